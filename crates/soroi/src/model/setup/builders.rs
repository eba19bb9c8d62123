//! The tables of a rules file, for a program to fill in. Each method sets the key of its name.

use super::spec::{Beside, BonusSpec, CardSpec, Given, HandSpec, signed};
use crate::base::Place;
use crate::model::rules::{AllowedRanks, BonusKeys, PatternEntry, PatternSpec, PointKeys, builtin};

/// A hand kind, for [`Setup::hands`](crate::Setup::hands) and [`Setup::edit`](crate::Setup::edit).
///
/// ```
/// use soroi::{KindSetup, PatternSetup, Setup};
///
/// let three_pairs = KindSetup::new("three-pairs").pattern(PatternSetup::new().groups(&[2, 2, 2]));
/// let short_flush = KindSetup::new("flush").pattern(PatternSetup::new().cards(4));
/// let rules = Setup::new().deal(6).score(6).hands([three_pairs.above("straight")]).edit(short_flush).build()?;
/// assert_eq!(rules.evaluate(&rules.deck().parse("2c 2d 5h 5s 9c 9d")?)?.kind().id(), "three-pairs");
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct KindSetup(pub(crate) HandSpec);

impl KindSetup {
    /// A kind with this id. A built-in id brings its pattern.
    pub fn new(id: &str) -> Self {
        Self(HandSpec::new(id, Place::key("hand")))
    }

    /// Its name for people.
    pub fn name(self, name: &str) -> Self {
        Self(HandSpec { name: Some(Given::new("name", name.to_owned())), ..self.0 })
    }

    /// The same, in Japanese.
    pub fn name_ja(self, name: &str) -> Self {
        Self(HandSpec { name_ja: Some(Given::new("name_ja", name.to_owned())), ..self.0 })
    }

    /// What it pays for a stake of one.
    pub fn pay(self, pay: f64) -> Self {
        Self(HandSpec { pay: Some(Given::new("pay", pay)), ..self.0 })
    }

    /// The chips and the multiplier that a play of it starts from.
    pub fn points(self, chips: f64, mult: f64) -> Self {
        self.with_points(PointKeys { chips: Some(chips), mult: Some(mult), ..PointKeys::default() })
    }

    /// What each level past the first adds to those.
    pub fn each_level(self, chips: f64, mult: f64) -> Self {
        self.with_points(PointKeys { level_chips: Some(chips), level_mult: Some(mult), ..PointKeys::default() })
    }

    fn with_points(self, keys: PointKeys) -> Self {
        Self(HandSpec { points: Given::new("hand", keys.over(self.0.points.value)), ..self.0 })
    }

    /// What cards must hold to contain it.
    pub fn pattern(self, pattern: PatternSetup) -> Self {
        Self(HandSpec { pattern: pattern.0, ..self.0 })
    }

    /// It is set aside, and is no fault, where it does not fit the deck or the deal.
    pub fn optional(self) -> Self {
        Self(HandSpec { optional: true, ..self.0 })
    }

    /// It stands just above another kind.
    pub fn above(self, other: &str) -> Self {
        Self(HandSpec { beside: Some((Beside::Above, Given::new("above", other.to_owned()))), ..self.0 })
    }

    /// It stands just below another kind.
    pub fn below(self, other: &str) -> Self {
        Self(HandSpec { beside: Some((Beside::Below, Given::new("below", other.to_owned()))), ..self.0 })
    }

    pub(crate) fn into_table(self) -> HandSpec {
        HandSpec { id: builtin::id_as_written(&self.0.id, !self.0.pattern.is_empty()), ..self.0 }
    }
}

/// The pattern keys of a [`KindSetup`], or of one entry of its `parts`, `also` or `unless`.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PatternSetup(PatternSpec, Option<String>);

fn numbers(numbers: &[usize]) -> Vec<i64> {
    numbers.iter().copied().map(signed).collect()
}

fn texts(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

fn entries(patterns: Vec<PatternSetup>) -> Vec<PatternEntry> {
    let entry = |PatternSetup(keys, id)| id.map_or_else(|| PatternEntry::Keys(Box::new(keys)), PatternEntry::Id);
    patterns.into_iter().map(entry).collect()
}

/// A method for each key, from its argument to the value that a file would give.
macro_rules! keys {
    ($($(#[$meaning:meta])* $method:ident($argument:ty) => $key:ident = $value:expr;)*) => {$(
        $(#[$meaning])*
        pub fn $method(self, $method: $argument) -> Self {
            Self(PatternSpec { $key: Some($value($method)), ..self.0 }, None)
        }
    )*};
}

impl PatternSetup {
    /// No keys yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// An entry that is a built-in id, such as `straight`. It takes no other keys.
    pub fn builtin(id: &str) -> Self {
        Self(PatternSpec::default(), Some(id.to_owned()))
    }

    keys! {
        /// Different ranks, with at least that many cards each.
        groups(&[usize]) => groups = numbers;
        /// This many consecutive ranks.
        run(usize) => run = signed;
        /// The cards at each rank of the run.
        width(usize) => width = signed;
        /// How far apart a run's neighbours may be.
        steps(&[usize]) => steps = numbers;
        /// Any cards.
        cards(usize) => cards = signed;
        /// Several shapes, made of different cards.
        parts(Vec<Self>) => parts = entries;
        /// All of one suit.
        suited(bool) => suited = bool::from;
        /// All of one suit, which is one of these.
        suits(&str) => suits = String::from;
        /// All the suits lie in one of these sets.
        suit_sets(&[&str]) => suit_sets = texts;
        /// Every card is of a different suit.
        rainbow(bool) => rainbow = bool::from;
        /// The ranks allowed for every card.
        ranks(&str) => ranks = |ranks: &str| AllowedRanks::EveryCard(ranks.to_owned());
        /// The ranks allowed, group by group.
        ranks_by_group(&[&str]) => ranks = |ranks| AllowedRanks::GroupByGroup(texts(ranks));
        /// The run ends at the deck's highest rank.
        top(bool) => top = bool::from;
        /// Made without cards that have a choice.
        natural(bool) => natural = bool::from;
        /// At least this many wilds are held.
        wilds(usize) => wilds = signed;
        /// The pattern's own cards contain each of these too.
        also(Vec<Self>) => also = entries;
        /// The pattern's own cards contain none of these.
        unless(Vec<Self>) => unless = entries;
        /// Some `score` cards contain each of these kinds of the ladder. It takes no other keys.
        all_of(&[&str]) => all_of = texts;
    }
}

/// A card of your own design, for [`Setup::card`](crate::Setup::card).
#[derive(Clone, Debug)]
#[must_use]
pub struct CardSetup(pub(crate) CardSpec);

impl CardSetup {
    /// A card that may be any of these ranks and suits. Each is a list, `any` or `none`.
    pub fn new(id: &str, ranks: &str, suits: &str) -> Self {
        let [id, ranks, suits] = [id, ranks, suits].map(|text| Given::new("card", text.to_owned()));
        Self(CardSpec { id, name: None, name_ja: None, count: None, ranks, suits, wild_in: Given::default() })
    }

    /// Its name for people.
    pub fn name(self, name: &str) -> Self {
        Self(CardSpec { name: Some(Given::new("name", name.to_owned())), ..self.0 })
    }

    /// The same, in Japanese.
    pub fn name_ja(self, name: &str) -> Self {
        Self(CardSpec { name_ja: Some(Given::new("name_ja", name.to_owned())), ..self.0 })
    }

    /// How many copies the deck has.
    pub fn count(self, copies: usize) -> Self {
        Self(CardSpec { count: Some(Given::new("count", signed(copies))), ..self.0 })
    }

    /// The kinds in which it has every face.
    pub fn wild_in(self, kinds: &[&str]) -> Self {
        Self(CardSpec { wild_in: Given::new("wild_in", texts(kinds)), ..self.0 })
    }
}

/// A bonus, for [`Setup::add_bonus`](crate::Setup::add_bonus).
///
/// ```
/// use soroi::{BonusSetup, Setup};
///
/// let sevens = BonusSetup::new("sevens").each("scored").ranks("7").times(3.0);
/// let rules = Setup::preset("balatro")?.add_bonus(sevens).build()?;
/// assert_eq!(rules.play(&rules.deck().parse_marked("7h 7s")?, &[])?.points(), 24.0 * 18.0);
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct BonusSetup(pub(crate) BonusSpec);

macro_rules! bonus_keys {
    ($($(#[$meaning:meta])* $key:ident($argument:ty) = $value:expr;)*) => {$(
        $(#[$meaning])*
        pub fn $key(mut self, $key: $argument) -> Self {
            self.0.keys.$key = Some($value($key));
            self
        }
    )*};
}

impl BonusSetup {
    /// A bonus with this id, which does nothing yet.
    pub fn new(id: &str) -> Self {
        Self(BonusSpec {
            keys: BonusKeys { id: id.to_owned(), ..BonusKeys::default() },
            place: Place::key("bonus"),
            ..BonusSpec::default()
        })
    }

    /// Changes the pattern of a kind while the bonus is on.
    pub fn edit(mut self, kind: &str, pattern: PatternSetup) -> Self {
        self.0.keys.edit.insert(kind.to_owned(), pattern.0);
        self
    }

    bonus_keys! {
        /// Its name for people.
        name(&str) = String::from;
        /// The same, in Japanese.
        name_ja(&str) = String::from;
        /// It acts for each `scored` card, or each `held` one.
        each(&str) = String::from;
        /// Only for the first scored card that it would act for.
        first(bool) = bool::from;
        /// Only for cards that may be of these ranks.
        ranks(&str) = String::from;
        /// Only for cards that may be of these suits.
        suits(&str) = String::from;
        /// Only for cards that may be one of these.
        card(&str) = String::from;
        /// Only for cards that have one of these marks.
        mark(&str) = String::from;
        /// Only if the play contains this kind.
        contains(&str) = String::from;
        /// Only if the play has at most this many cards.
        at_most(usize) = signed;
        /// Only if each of these sets of suits has a scored card of its own.
        scored_suits(&[&str]) = texts;
        /// Only if every held card may be of these suits.
        held_suits(&str) = String::from;
        /// Adds chips.
        chips(f64) = f64::from;
        /// Adds to the multiplier.
        mult(f64) = f64::from;
        /// Multiplies the multiplier.
        times(f64) = f64::from;
        /// The card acts this many more times.
        again(usize) = signed;
        /// Every card that is played scores.
        all_score(bool) = bool::from;
        /// The suits of each set count as one, for suited hands and for bonuses.
        same_suits(&[&str]) = texts;
        /// For bonuses, every card may also be of these ranks.
        extra_ranks(&str) = String::from;
        /// With `false`, it is off until [`Setup::bonus`](crate::Setup::bonus) names it.
        active(bool) = bool::from;
    }
}
