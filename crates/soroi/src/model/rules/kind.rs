use std::sync::Arc;

use super::builtin::ids;
use super::keys::{PatternSpec, PointKeys};
use super::name::Name;
use crate::base::{Lang, Message, quote, say, suggest};
use crate::model::patterns::Pattern;

/// A hand kind at its place on a ladder: a flush, a full house, or one you invent. Cloning is cheap.
///
/// ```
/// use soroi::{Lang, Rules};
///
/// let rules = Rules::preset("jacks-or-better")?;
/// let quads = rules.kind("four-of-a-kind")?;
/// assert_eq!((quads.name(Lang::Japanese), quads.pay()), ("フォーカード", Some(25.0)));
/// # Ok::<(), soroi::Error>(())
/// ```
///
/// A kind serializes as its `[[hand]]` table, with the pattern spelled out even if it is built in.
#[derive(Clone, Debug, PartialEq)]
pub struct Kind {
    index: usize,
    pub(crate) definition: Arc<Definition>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Definition {
    pub listing: Arc<Listing>,
    pub pattern: Pattern,
    /// The pattern keys, with those of a built-in id filled in.
    pub spelled_out: PatternSpec,
}

/// A `[[hand]]` table, as it is written back.
#[derive(Debug, PartialEq)]
pub(crate) struct Listing {
    pub id: String,
    pub name: Name,
    pub pay: Option<f64>,
    pub points: PointKeys,
    pub keys: PatternSpec,
    pub optional: bool,
}

/// An `optional` hand that the deck or the deal has no room for. It stays in the rules file, and is never scored.
#[derive(Clone, Debug, PartialEq)]
pub struct SetAside {
    pub(crate) listing: Arc<Listing>,
    pub(crate) reason: Message,
}

impl SetAside {
    /// The hand's id.
    pub fn id(&self) -> &str {
        &self.listing.id
    }

    /// The name for people, in the language asked for if the hand has it.
    pub fn name(&self, lang: Lang) -> &str {
        self.listing.name.get(lang)
    }

    /// Why it does not fit.
    pub fn reason(&self, lang: Lang) -> &str {
        self.reason.get(lang)
    }
}

impl Kind {
    /// The id that rules files and flags use, such as `full-house`.
    pub fn id(&self) -> &str {
        &self.listing().id
    }

    /// The name for people, in the language asked for if the kind has it.
    pub fn name(&self, lang: Lang) -> &str {
        self.listing().name.get(lang)
    }

    /// The place in [`Rules::kinds`](crate::Rules::kinds): 0 is the strongest.
    #[inline]
    pub fn index(&self) -> usize {
        self.index
    }

    /// What it pays for a stake of one, if the rules say.
    pub fn pay(&self) -> Option<f64> {
        self.listing().pay
    }

    /// Its level, from 1.
    pub fn level(&self) -> usize {
        self.listing().points.level.unwrap_or(1) as usize
    }

    /// The chips that a play of it starts from, at its level.
    #[inline]
    pub fn chips(&self) -> f64 {
        let keys = &self.listing().points;
        keys.chips.unwrap_or(0.0) + (self.level() - 1) as f64 * keys.level_chips.unwrap_or(0.0)
    }

    /// The same for the multiplier.
    #[inline]
    pub fn mult(&self) -> f64 {
        let keys = &self.listing().points;
        keys.mult.unwrap_or(1.0) + (self.level() - 1) as f64 * keys.level_mult.unwrap_or(0.0)
    }

    /// The ids of the kinds that bring their own pattern.
    pub fn builtin_ids() -> impl Iterator<Item = &'static str> {
        ids()
    }

    #[inline]
    pub(crate) fn pattern(&self) -> &Pattern {
        &self.definition.pattern
    }

    pub(crate) fn listing(&self) -> &Arc<Listing> {
        &self.definition.listing
    }

    pub(crate) fn new(index: usize, definition: Definition) -> Self {
        Self { index, definition: Arc::new(definition) }
    }

    pub(crate) fn at(&self, index: usize) -> Self {
        Self { index, definition: Arc::clone(&self.definition) }
    }
}

pub(crate) fn no_such_kind<'a>(id: &str, known: impl IntoIterator<Item = &'a str>) -> Message {
    let (advice, id) = (suggest(id, known), quote(id));
    say!("the ladder has no hand kind {id}; {advice}", "{id} という役はありません。{advice}", advice)
}
