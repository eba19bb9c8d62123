//! Patterns, points and bonuses as a rules file writes them.

use serde::Serialize;

/// The pattern keys of a `[[hand]]` table.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct PatternSpec {
    pub groups: Option<Vec<i64>>,
    pub run: Option<i64>,
    pub width: Option<i64>,
    pub steps: Option<Vec<i64>>,
    pub cards: Option<i64>,
    pub parts: Option<Vec<PatternEntry>>,
    pub suited: Option<bool>,
    pub suits: Option<String>,
    pub suit_sets: Option<Vec<String>>,
    pub rainbow: Option<bool>,
    pub ranks: Option<AllowedRanks>,
    pub top: Option<bool>,
    pub natural: Option<bool>,
    pub wilds: Option<i64>,
    pub also: Option<Vec<PatternEntry>>,
    pub unless: Option<Vec<PatternEntry>>,
    pub all_of: Option<Vec<String>>,
}

impl PatternSpec {
    /// How many of the keys that give a shape are written.
    pub fn shapes(&self) -> usize {
        [self.groups.is_some(), self.run.is_some(), self.cards.is_some(), self.parts.is_some()]
            .map(usize::from)
            .iter()
            .sum()
    }

    /// Whether it asks for no cards at all.
    pub fn is_empty(&self) -> bool {
        self.shapes() == 0 && self.wilds.is_none_or(|wilds| wilds == 0) && self.all_of.is_none()
    }

    /// These keys, and those of an older pattern that they neither replace nor leave without a meaning.
    pub fn over(&self, old: Self) -> Self {
        let mut keys = self.clone();
        if self.all_of.is_some() {
            return keys;
        }
        let keeps_groups =
            self.shapes() == 0 || self.groups.as_ref().map(Vec::len) == old.groups.as_ref().map(Vec::len);
        if self.shapes() == 0 {
            (keys.groups, keys.run, keys.cards, keys.parts) = (old.groups, old.run, old.cards, old.parts);
            keys.all_of = old.all_of;
        }
        if keys.run.is_some() {
            (keys.width, keys.steps, keys.top) =
                (keys.width.or(old.width), keys.steps.or(old.steps), keys.top.or(old.top));
        }
        if self.suit_sets.is_none() {
            keys.suited = keys.suited.or(old.suited);
            keys.suits = keys.suits.or(old.suits.filter(|_| self.suited != Some(false)));
            keys.suit_sets = old.suit_sets.filter(|_| self.suited.is_none() && self.suits.is_none());
        }
        keys.ranks =
            keys.ranks.or(old.ranks.filter(|ranks| keeps_groups || matches!(ranks, AllowedRanks::EveryCard(_))));
        (keys.rainbow, keys.natural) = (keys.rainbow.or(old.rainbow), keys.natural.or(old.natural));
        (keys.wilds, keys.also, keys.unless) =
            (keys.wilds.or(old.wilds), keys.also.or(old.also), keys.unless.or(old.unless));
        keys
    }
}

/// One of the patterns in `parts`, `also` or `unless`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum PatternEntry {
    Id(String),
    Keys(Box<PatternSpec>),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum AllowedRanks {
    EveryCard(String),
    GroupByGroup(Vec<String>),
}

impl AllowedRanks {
    /// All the ranks in one list, for a shape that has no groups to give them to.
    pub fn joined(&self) -> String {
        match self {
            Self::EveryCard(text) => text.clone(),
            Self::GroupByGroup(list) => list.join(" "),
        }
    }
}

/// The keys of a `[[hand]]` table that give points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct PointKeys {
    pub chips: Option<f64>,
    pub mult: Option<f64>,
    pub level_chips: Option<f64>,
    pub level_mult: Option<f64>,
    pub level: Option<i64>,
}

impl PointKeys {
    pub fn over(self, old: Self) -> Self {
        Self {
            chips: self.chips.or(old.chips),
            mult: self.mult.or(old.mult),
            level_chips: self.level_chips.or(old.level_chips),
            level_mult: self.level_mult.or(old.level_mult),
            level: self.level.or(old.level),
        }
    }
}

/// A `[[bonus]]` table.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct BonusKeys {
    pub id: String,
    pub name: Option<String>,
    pub name_ja: Option<String>,
    pub each: Option<String>,
    pub first: Option<bool>,
    pub ranks: Option<String>,
    pub suits: Option<String>,
    pub card: Option<String>,
    pub mark: Option<String>,
    pub contains: Option<String>,
    pub at_most: Option<i64>,
    pub scored_suits: Option<Vec<String>>,
    pub held_suits: Option<String>,
    pub chips: Option<f64>,
    pub mult: Option<f64>,
    pub times: Option<f64>,
    pub again: Option<i64>,
    pub all_score: Option<bool>,
    pub same_suits: Option<Vec<String>>,
    pub extra_ranks: Option<String>,
    #[serde(skip_serializing_if = "std::collections::BTreeMap::is_empty")]
    pub edit: std::collections::BTreeMap<String, PatternSpec>,
    pub active: Option<bool>,
}

impl BonusKeys {
    /// The words of its `mark`.
    pub fn marks(&self) -> impl Iterator<Item = &str> {
        let words = self.mark.iter().flat_map(|marks| marks.split(|c: char| c.is_whitespace() || ",、".contains(c)));
        words.filter(|word| !word.is_empty())
    }
}
