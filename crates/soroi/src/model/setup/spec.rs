//! Settings as they were given, before they are checked.

use crate::base::{Fault, Message, Place, Result, fold, is_unprintable, limits, quote, say};
use crate::model::rules::{BonusKeys, Name, Order, PatternSpec, PointKeys, Reshuffle, SuitTiebreak, builtin};

/// A value and where it came from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Given<T> {
    pub value: T,
    pub place: Place,
}

impl<T> Given<T> {
    pub fn new(key: &str, value: T) -> Self {
        Self { value, place: Place::key(key) }
    }
}

/// The ranks or the suits of a deck.
#[derive(Clone, Debug)]
pub(crate) enum Names {
    Count(i64),
    Text(String),
    List(Vec<String>),
}

impl Default for Names {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    Add,
    Remove,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct DeckSpec {
    pub ranks: Given<Names>,
    pub suits: Given<Names>,
    pub copies: Given<i64>,
    pub jokers: Given<i64>,

    pub cards: Option<Given<String>>,
    /// Applied in order.
    pub edits: Vec<(Edit, Given<String>)>,
    pub wild: Given<String>,
    pub own_cards: Vec<CardSpec>,
    /// By rank, with the ranks of the file that gave them.
    pub chips: Option<(Given<Vec<f64>>, Option<Names>)>,
    /// Each suit, in the user's words, and its symbol.
    pub symbols: Vec<(String, Given<String>)>,
    pub colours: Vec<(String, Given<String>)>,
}

/// A `[[card]]` table.
#[derive(Clone, Debug)]
pub(crate) struct CardSpec {
    pub id: Given<String>,
    pub name: Option<Given<String>>,
    pub name_ja: Option<Given<String>>,
    /// Without one, the deck has one copy, or as many as its list of `cards` names.
    pub count: Option<Given<i64>>,
    pub ranks: Given<String>,
    pub suits: Given<String>,
    pub wild_in: Given<Vec<String>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct GameSpec {
    pub deal: Given<i64>,
    pub score: Given<i64>,
    pub board: Given<i64>,
    pub use_hole: Option<Given<i64>>,
    pub draws: Option<Given<i64>>,
    pub max_discards: Option<Given<Discards>>,
    pub ace_low: Option<bool>,
    pub wrap: bool,
    pub low: bool,
    pub suit_tiebreak: SuitTiebreak,
    pub reshuffle: Reshuffle,
    pub order: Given<Order>,
}

/// The `[game]` keys of a round of plays, and the `[[bonus]]` tables.
#[derive(Clone, Debug, Default)]
pub(crate) struct PointsSpec {
    pub plays: Option<Given<i64>>,
    pub targets: Given<Vec<f64>>,
    pub bonuses: Vec<BonusSpec>,
    /// The bonuses that are switched on, in the user's words.
    pub named: Vec<Given<String>>,
}

impl PointsSpec {
    /// The place of the bonus that some words name.
    pub fn find(&self, words: &str) -> Option<usize> {
        let names: Vec<Name> = self.bonuses.iter().map(BonusSpec::name).collect();
        builtin::find(words, self.bonuses.iter().map(|bonus| bonus.keys.id.as_str()).zip(&names))
    }

    /// A bonus takes the place of one that an earlier source gave under its id.
    pub fn add(&mut self, bonus: BonusSpec) {
        let is_replaced =
            |old: &&mut BonusSpec| fold(&old.keys.id) == fold(&bonus.keys.id) && old.place.source < bonus.place.source;
        match self.bonuses.iter_mut().find(is_replaced) {
            Some(old) => *old = bonus,
            None => self.bonuses.push(bonus),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct BonusSpec {
    pub keys: BonusKeys,
    pub place: Place,
    pub key_places: Vec<(&'static str, Place)>,
}

impl BonusSpec {
    pub fn name(&self) -> Name {
        let plain = self.keys.name.clone().unwrap_or_else(|| builtin::id_in_words(&self.keys.id));
        Name { plain, japanese: self.keys.name_ja.clone() }
    }
    pub fn place_of(&self, key: &str) -> &Place {
        self.key_places.iter().find(|(written, _)| *written == key).map_or(&self.place, |(_, place)| place)
    }
}

/// A `[dealer]` table.
#[derive(Clone, Debug, Default)]
pub(crate) struct DealerSpec {
    pub luck: Given<f64>,
    /// Each kind, in the user's words, and its rate.
    pub rates: Vec<(String, Given<f64>)>,
    /// Each aim, in the user's words, and its deals. Only one is sound.
    pub pity: Vec<(String, Given<i64>)>,
}

/// The limits on discards.
#[derive(Clone, Debug)]
pub(crate) enum Discards {
    EveryDraw(i64),
    DrawByDraw(Vec<i64>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct HandSpec {
    pub id: String,
    pub name: Option<Given<String>>,
    pub name_ja: Option<Given<String>>,
    pub pay: Option<Given<f64>>,
    pub points: Given<PointKeys>,
    pub pattern: PatternSpec,
    /// It is set aside, and is no fault, where it does not fit the deck or `score`.
    pub optional: bool,
    /// The kind that it asks to stand next to.
    pub beside: Option<(Beside, Given<String>)>,
    pub place: Place,
    pub key_places: Vec<(&'static str, Place)>,
}

impl HandSpec {
    pub fn new(id: &str, place: Place) -> Self {
        Self { id: id.to_owned(), place, ..Self::default() }
    }

    /// The name that it was given, or else its usual one.
    pub fn known_name(&self) -> Name {
        let (usual, given) = (builtin::default_name(&self.id, false), |name: &Given<String>| name.value.clone());
        let japanese = self.name_ja.as_ref().map(given).or(usual.japanese);
        Name { plain: self.name.as_ref().map_or(usual.plain, given), japanese }
    }

    /// Takes the keys that another table gives, and keeps its own for the rest.
    pub fn edit(&mut self, keys: Self) {
        self.name = keys.name.or(self.name.take());
        self.name_ja = keys.name_ja.or(self.name_ja.take());
        self.pay = keys.pay.or(self.pay.take());
        self.optional |= keys.optional;
        if keys.points.value != PointKeys::default() {
            self.points = Given { value: keys.points.value.over(self.points.value), place: keys.points.place };
        }
        if keys.pattern != PatternSpec::default() {
            self.pattern = keys.pattern.over(std::mem::take(&mut self.pattern));
            (self.place, self.key_places) = (keys.place, keys.key_places);
        }
    }

    pub fn place_of(&self, key: &str) -> &Place {
        self.key_places.iter().find(|(written, _)| *written == key).map_or(&self.place, |(_, place)| place)
    }
}

/// Where a kind goes, next to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Beside {
    Above,
    Below,
}

/// The faults found so far. Each check gives `None` once it has added one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn add<T>(&mut self, place: &Place, message: Message) -> Option<T> {
        // Enough for any real file, and a bound on the message for a hostile one.
        if self.0.len() < 200 {
            self.0.push(place.fault(message));
        }
        None
    }

    pub fn note(&mut self, place: &Place, message: Message) {
        self.add::<()>(place, message);
    }

    pub fn check<T>(&mut self, place: &Place, result: Result<T, impl Into<Message>>) -> Option<T> {
        result.map_or_else(|error| self.add(place, error.into()), Some)
    }

    pub fn within(&mut self, place: &Place, what: Message, value: i64, least: usize, most: usize) -> Option<usize> {
        match usize::try_from(value) {
            Ok(value) if (least..=most).contains(&value) => Some(value),
            _ => self.add(
                place,
                say!(
                    "the number of {what} must be from {least} to {most}, not {value}",
                    "{what}は {least} から {most} までです（指定は {value}）",
                    what
                ),
            ),
        }
    }

    pub fn number(&mut self, given: &Given<i64>, what: Message, least: usize, most: usize) -> Option<usize> {
        self.within(&given.place, what, given.value, least, most)
    }

    /// A name for people, which must be one short line of text.
    pub fn name(&mut self, given: Option<&Given<String>>) -> Option<String> {
        let Given { value, place } = given?;
        let (name, limit) = (quote(value), limits::NAME_LENGTH);
        if value.chars().any(is_unprintable) {
            self.add(
                place,
                say!(
                    "the name {name} holds a control character; use plain text",
                    "名前 {name} に制御文字があります。普通の文字にしてください"
                ),
            )
        } else if value.chars().count() > limit {
            self.add(
                place,
                say!("the name {name} is over {limit} characters long", "名前 {name} は{limit}文字を超えています"),
            )
        } else {
            Some(value.clone()).filter(|name| !name.trim().is_empty())
        }
    }
}

/// A builder's number as a file would hold it.
pub(crate) fn signed(number: usize) -> i64 {
    i64::try_from(number).unwrap_or(i64::MAX)
}
