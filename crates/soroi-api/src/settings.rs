use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use soroi::message::say;
use soroi::{Control, Effort, ErrorCode, Lang, Order, Setup, Side, SuitTiebreak};

use crate::error::refusal;
use crate::loose::{
    self, Budget, Ids, Language, Levels, Limit, Limits, MaybeWords, Ordering, Pays, PotSide, Tiebreak, Whole,
};
use crate::text::{printable, quote};
use crate::{ApiError, ApiErrorKind, Result};

/// What every request may hold: the rules, changes to them, and how to answer. Changes apply in this order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// A preset's name, or a rules file written as JSON.
    pub rules: Option<RulesSource>,
    /// The text of a rules file, TOML or JSON, in place of `rules`.
    pub rules_text: Option<String>,
    /// The ranks: a range such as `6-A`, names from low to high, or how many with the ace on top.
    #[serde(with = "MaybeWords")]
    pub ranks: Option<String>,
    /// The suits: how many, or names from low to high.
    #[serde(with = "MaybeWords")]
    pub suits: Option<String>,
    /// The whole deck, card by card.
    #[serde(with = "MaybeWords")]
    pub deck: Option<String>,
    /// How many copies there are of each card.
    #[serde(with = "Whole")]
    pub decks: Option<u64>,
    /// How many jokers there are.
    #[serde(with = "Whole")]
    pub jokers: Option<u64>,
    /// Cards to add to the deck, odd ones such as `9_`, `_h`, `Bug` and `Blank` too.
    #[serde(with = "MaybeWords")]
    pub add: Option<String>,
    /// Cards, or whole ranks, to take out of the deck.
    #[serde(with = "MaybeWords")]
    pub remove: Option<String>,
    /// The ranks or cards that are wild.
    #[serde(with = "MaybeWords")]
    pub wild: Option<String>,
    /// The cards that a player has in the end.
    #[serde(with = "Whole")]
    pub deal: Option<u64>,
    /// The cards that count.
    #[serde(with = "Whole")]
    pub score: Option<u64>,
    /// How many times a player may exchange cards; 0 is never.
    #[serde(with = "Whole")]
    pub draws: Option<u64>,
    /// The most cards that a player may exchange at a draw. In JSON, a list here stands for `discard_limits`.
    #[serde(with = "Limit")]
    pub max_discards: Option<u64>,
    /// The most cards that a player may exchange, draw by draw.
    #[serde(with = "Limits")]
    pub discard_limits: Vec<u64>,
    /// Whether the top rank also plays below the lowest in a run.
    pub ace_low: Option<bool>,
    /// Whether runs go round the corner.
    pub wrap: Option<bool>,
    /// Built-in kinds to put on top of the ladder, one after another.
    #[serde(with = "Ids")]
    pub with: Vec<String>,
    /// Kinds to take off the ladder.
    #[serde(with = "Ids")]
    pub without: Vec<String>,
    /// Kinds to move, or built-in ones to add, such as `flush above full-house`.
    #[serde(with = "Ids")]
    pub place: Vec<String>,
    /// What kinds pay: a map from id to pay, or a list of `KIND=N`.
    #[serde(with = "Pays")]
    pub pay: Vec<(String, f64)>,
    /// Whether the pays are as a table game posts them, so that the stake comes back too.
    pub to_one: bool,
    /// How many plays a round for points has. The draws are then its discards.
    #[serde(with = "Whole")]
    pub plays: Option<u64>,
    /// The levels of kinds, for points: a map from id to level, or a list of `KIND=N`.
    #[serde(with = "Levels")]
    pub level: Vec<(String, u64)>,
    /// Bonuses to switch on, in the order that they act. One may be named twice.
    #[serde(with = "Ids")]
    pub bonus: Vec<String>,
    /// Whether to deal fairly, whatever the rules' `[dealer]` says.
    pub fair: bool,
    /// How the ladder is ordered.
    #[serde(with = "Ordering")]
    pub order: Option<Order>,
    /// Whether suits break ties. `true` is `after-kickers`.
    #[serde(with = "Tiebreak")]
    pub suit_tiebreak: Option<SuitTiebreak>,
    /// The half of a split pot to keep. Without it, a command that shows one ladder shows the high one.
    #[serde(with = "PotSide")]
    pub side: Option<Side>,
    /// The language of names, notes and errors.
    #[serde(with = "Language")]
    pub lang: Lang,
    /// `quick` refuses, or samples, what would take too long to follow a user's edits.
    #[serde(with = "Budget")]
    pub effort: Effort,
    /// How many threads to use; 0 is one for each core. Answers never depend on it.
    #[serde(with = "Whole")]
    pub threads: Option<u64>,
}

/// Where rules come from. It is never a path.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a preset's name, or a rules file written as a JSON object")]
#[non_exhaustive]
pub enum RulesSource {
    /// A preset's name.
    Preset(String),
    /// A rules file written as JSON.
    File(Map<String, Value>),
}

impl RulesSource {
    pub(crate) fn setup(&self) -> Result<Setup> {
        match self {
            Self::Preset(name) => Ok(Setup::preset(name)?),
            Self::File(file) => Setup::deserialize(without_nulls(&Value::Object(file.clone())))
                .map_err(|error| ApiError::new(ApiErrorKind::Rules, printable(&error.to_string()))),
        }
    }
}

impl From<&soroi::Rules> for RulesSource {
    fn from(rules: &soroi::Rules) -> Self {
        Self::File(object(rules))
    }
}

/// The fields of something that serializes as a JSON object.
pub(crate) fn object(value: &impl Serialize) -> Map<String, Value> {
    match serde_json::json!(value) {
        Value::Object(fields) => fields,
        _ => Map::new(),
    }
}

/// TOML has no null, and a key set to null is as good as absent.
fn without_nulls(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            let given = fields.iter().filter(|(_, value)| !value.is_null());
            given.map(|(key, value)| (key.clone(), without_nulls(value))).collect()
        }
        Value::Array(items) => items.iter().map(without_nulls).collect(),
        other => other.clone(),
    }
}

impl Settings {
    /// The rules that these settings name, or else `preset`, with every change made.
    pub fn setup(&self, preset: &str) -> Result<Setup> {
        self.change(self.base(preset)?)
    }

    /// The rules before any change.
    pub(crate) fn base(&self, preset: &str) -> Result<Setup> {
        Ok(match (&self.rules, &self.rules_text) {
            (Some(_), Some(_)) => {
                return Err(refusal(
                    ErrorCode::Conflict,
                    say!("give `rules` or `rules_text`, not both", "`rules` と `rules_text` は同時に指定できません"),
                ));
            }
            (Some(source), None) => source.setup()?,
            (None, Some(text)) if text.trim_start().starts_with('{') => {
                let not_json = |error| {
                    refusal(
                        ErrorCode::Rules,
                        say!("the file is not JSON: {error}", "ファイルが JSON として読めません: {error}"),
                    )
                };
                RulesSource::File(serde_json::from_str(text).map_err(not_json)?).setup()?
            }
            (None, Some(text)) => Setup::from_toml(text)?,
            (None, None) => Setup::preset(preset)?,
        })
    }

    /// A front end's control, with the effort and the threads that these settings ask for.
    pub fn control(&self, control: &Control) -> Control {
        let control = self.threads.into_iter().map(size).fold(control.clone(), Control::threads);
        if self.effort == Effort::Quick { control.effort(Effort::Quick) } else { control }
    }

    /// Whether the settings name rules or change them.
    pub(crate) fn touch_rules(&self) -> bool {
        *self != Self { lang: self.lang, effort: self.effort, threads: self.threads, ..Self::default() }
    }

    pub(crate) fn change(&self, mut setup: Setup) -> Result<Setup> {
        setup = self.ranks.as_deref().into_iter().fold(setup, Setup::ranks);
        setup = self.suits.as_deref().into_iter().try_fold(setup, suits)?;
        setup = self.deck.as_deref().into_iter().fold(setup, Setup::cards);
        setup = self.decks.into_iter().map(size).fold(setup, Setup::decks);
        setup = self.jokers.into_iter().map(size).fold(setup, Setup::jokers);
        setup = self.add.as_deref().into_iter().fold(setup, Setup::add_cards);
        setup = self.remove.as_deref().into_iter().fold(setup, Setup::remove_cards);
        setup = self.wild.as_deref().into_iter().fold(setup, Setup::wild);
        setup = self.deal.into_iter().map(size).fold(setup, Setup::deal);
        setup = self.score.into_iter().map(size).fold(setup, Setup::score);
        setup = self.draws.into_iter().map(size).fold(setup, Setup::draws);
        setup = match (self.max_discards, self.discard_limits.as_slice()) {
            (None, []) => setup,
            (Some(most), []) => setup.max_discards(size(most)),
            (None, limits) => setup.discard_limits(&limits.iter().copied().map(size).collect::<Vec<_>>()),
            (Some(_), _) => {
                let cause = say!(
                    "give `max_discards` or `discard_limits`, not both",
                    "`max_discards` と `discard_limits` は同時に指定できません"
                );
                return Err(refusal(ErrorCode::Conflict, cause));
            }
        };
        setup = self.ace_low.into_iter().fold(setup, Setup::ace_low);
        setup = self.wrap.into_iter().fold(setup, Setup::wrap);
        setup = kind_words(&self.with, &setup).into_iter().fold(setup, Setup::with);
        setup = kind_words(&self.without, &setup).into_iter().fold(setup, Setup::without);
        setup = kind_words(&self.place, &setup).chunks(3).try_fold(setup, place)?;
        setup = self.pay.iter().fold(setup, |setup, (id, pay)| setup.pay(id, *pay));
        setup = if self.to_one { setup.to_one() } else { setup };
        setup = self.plays.into_iter().map(size).fold(setup, Setup::plays);
        setup = self.level.iter().fold(setup, |setup, (id, level)| setup.level(id, size(*level)));
        setup = bonus_words(&self.bonus, &setup)?.into_iter().fold(setup, Setup::bonus);
        setup = if self.fair { setup.luck(0.0) } else { setup };
        setup = self.order.into_iter().fold(setup, Setup::order);
        setup = self.suit_tiebreak.into_iter().fold(setup, Setup::suit_tiebreak);
        Ok(self.side.into_iter().fold(setup, Setup::side))
    }
}

/// The words of some lists, where the longest run that names a kind, such as `full house`, is one.
pub(crate) fn kind_words<'a>(lists: &'a [String], setup: &Setup) -> Vec<&'a str> {
    kind_words_where(lists, |words| setup.knows_kind(words))
}

/// The same for bonuses. Their number is checked first, as looking for their names is slow.
fn bonus_words<'a>(lists: &'a [String], setup: &Setup) -> Result<Vec<&'a str>> {
    let (words, limit) = (kind_words_where(lists, |_| false), soroi::limits::BONUSES);
    if words.len() > 4 * limit {
        return Err(refusal(
            ErrorCode::PastLimit,
            say!("bonus: more than the limit of {limit} are named", "bonus: 上限の{limit}個を超えています"),
        ));
    }
    Ok(if words.iter().all(|word| setup.knows_bonus(word)) {
        words
    } else {
        kind_words_where(lists, |words| !words.contains(',') && setup.knows_bonus(words))
    })
}

pub(crate) fn kind_words_where(lists: &[String], is_kind: impl Fn(&str) -> bool) -> Vec<&str> {
    const LONGEST_NAME: usize = 4 * soroi::limits::NAME_LENGTH;
    let mut words = Vec::new();
    for list in lists {
        let mut rest = list.trim_matches(loose::is_gap);
        while !rest.is_empty() {
            let mut ends = rest.match_indices(loose::is_gap).map(|(end, _)| end).chain([rest.len()]);
            let first = ends.next().unwrap_or(rest.len());
            let names = ends.take_while(|&end| end <= LONGEST_NAME).filter(|&end| is_kind(&rest[..end]));
            let (word, later) = rest.split_at(names.last().unwrap_or(first));
            words.push(word.trim_end());
            rest = later.trim_start_matches(loose::is_gap);
        }
    }
    words
}

fn place(setup: Setup, words: &[&str]) -> Result<Setup> {
    match words {
        [id, side, other] if side.eq_ignore_ascii_case("above") => Ok(setup.above(id, other)),
        [id, side, other] if side.eq_ignore_ascii_case("below") => Ok(setup.below(id, other)),
        _ => {
            let words = quote(&words.join(" "));
            let cause = say!(
                "place: {words} is no place; write one such as \"flush above full-house\" or \"flush below straight\"",
                "place: {words} が読めません。\"flush above full-house\" や \"flush below straight\" と書いてください"
            );
            Err(refusal(ErrorCode::BadValue, cause))
        }
    }
}

fn suits(setup: Setup, suits: &str) -> Result<Setup> {
    match loose::whole(suits) {
        Ok(count) => Ok(setup.suits(size(count))),
        Err(_) if suits.trim().contains(loose::is_gap) => Ok(setup.suit_names(suits)),
        // One word is likelier a slip, such as `five`, than the name of a deck's only suit.
        Err(_) => {
            let suits = quote(suits);
            Err(refusal(
                ErrorCode::BadValue,
                say!(
                    "suits: {suits} is neither a number of suits nor a list of names, such as `cups coins swords`; \
                     `sweep` compares several numbers of suits",
                    "suits: {suits} はスートの数でも、`cups coins swords` のような名前の並びでもありません。\
                     スートの数を変えて比べるには `sweep` を使ってください"
                ),
            ))
        }
    }
}

/// A number too large for this platform is past every limit anyway.
pub(crate) fn size(number: u64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}
