use std::fmt;

use super::kind::Kind;
use crate::base::{Count, fold};

/// What a player is after: `flush` is a hand that contains a flush, `flush+` scores a flush or better, and
/// `exactly:flush` scores a flush.
///
/// ```
/// let aim = soroi::Rules::standard().aim("two-pair+")?;
/// assert_eq!((aim.kind().id(), aim.is_or_better()), ("two-pair", true));
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    kind: Kind,
    test: AimTest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AimTest {
    Contains,
    OrBetter,
    Exactly,
}

const EXACTLY: &str = "exactly:";

impl AimTest {
    /// The words that name an aim's kind, and what the rest asks of it.
    pub fn read(text: &str) -> (String, Self) {
        let is_plus = |c: char| fold(&c.to_string()) == "+";
        match (fold(text).strip_prefix(EXACTLY), text.strip_suffix(is_plus)) {
            (Some(name), _) => (name.trim().to_owned(), Self::Exactly),
            (None, Some(name)) => (name.trim().to_owned(), Self::OrBetter),
            (None, None) => (text.to_owned(), Self::Contains),
        }
    }

    pub fn write(self, id: &str) -> String {
        match self {
            Self::Contains => id.to_owned(),
            Self::OrBetter => format!("{id}+"),
            Self::Exactly => format!("{EXACTLY}{id}"),
        }
    }
}

impl Aim {
    pub(crate) fn new(kind: &Kind, test: AimTest) -> Self {
        Self { kind: kind.clone(), test }
    }

    /// The kind aimed at.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// Whether any better kind will do too.
    pub fn is_or_better(&self) -> bool {
        self.test == AimTest::OrBetter
    }

    /// Whether the hand must score as this very kind.
    pub fn is_exact(&self) -> bool {
        self.test == AimTest::Exactly
    }

    pub(crate) fn is_contained(&self) -> bool {
        self.test == AimTest::Contains
    }

    pub(crate) fn exactly(kind: &Kind) -> Self {
        Self { kind: kind.clone(), test: AimTest::Exactly }
    }

    pub(crate) fn containing(kind: &Kind) -> Self {
        Self { kind: kind.clone(), test: AimTest::Contains }
    }

    /// Whether scoring as the kind at this place is enough to meet it.
    pub(crate) fn is_met_by(&self, kind: usize) -> bool {
        kind == self.kind.index() || (kind < self.kind.index() && self.is_or_better())
    }

    /// Of the deals that score as each kind, those that meet the aim.
    pub(crate) fn hits(&self, scored: &[Count], probed: Option<&[Count]>) -> Vec<Count> {
        let hits = |(index, &count): (usize, &Count)| match probed {
            _ if index > self.kind.index() || (index < self.kind.index() && self.is_exact()) => Count::ZERO,
            // With the aim on top, a kind keeps only the deals that miss the aim.
            Some(probed) if index < self.kind.index() => count.minus(probed[index + 1]),
            _ => count,
        };
        scored.iter().enumerate().map(hits).collect()
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.test.write(self.kind.id()))
    }
}
