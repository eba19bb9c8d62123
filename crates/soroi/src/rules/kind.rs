use std::sync::Arc;

use super::Name;
use super::pattern::Pattern;
use super::spec::PatternSpec;
use crate::Lang;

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
    pub(super) definition: Arc<Definition>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Definition {
    pub id: String,
    pub name: Name,
    pub pay: Option<f64>,
    pub pattern: Pattern,
    /// The pattern keys that were written, and those keys with a built-in pattern filled in.
    pub written: PatternSpec,
    pub spelled_out: PatternSpec,
}

impl Kind {
    /// The id that rules files and flags use, such as `full-house`.
    pub fn id(&self) -> &str {
        &self.definition.id
    }

    /// The name for people, in the language asked for if the kind has it.
    pub fn name(&self, lang: Lang) -> &str {
        self.definition.name.get(lang)
    }

    /// The place in [`Rules::kinds`](crate::Rules::kinds): 0 is the strongest.
    #[inline]
    pub fn index(&self) -> usize {
        self.index
    }

    /// What it pays for a stake of one, if the rules say.
    pub fn pay(&self) -> Option<f64> {
        self.definition.pay
    }

    /// The ids of the kinds that bring their own pattern.
    pub fn builtin_ids() -> impl Iterator<Item = &'static str> {
        super::builtin::ids()
    }

    #[inline]
    pub(crate) fn pattern(&self) -> &Pattern {
        &self.definition.pattern
    }

    pub(super) fn new(index: usize, definition: Definition) -> Self {
        Self { index, definition: Arc::new(definition) }
    }

    pub(super) fn at(&self, index: usize) -> Self {
        Self { index, definition: Arc::clone(&self.definition) }
    }
}
