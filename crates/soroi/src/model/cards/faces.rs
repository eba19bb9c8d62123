//! What a card may be. Everything that asks whether a card is wild, or can fill a place, asks here.

use super::sets::{RankSet, SuitSet};

/// The ranks and suits that a card may stand for. In a hand it takes one of each, which is its face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Faces {
    pub ranks: RankSet,
    pub suits: SuitSet,
    pub nature: Nature,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Nature {
    /// It has no choice.
    #[default]
    Natural,
    /// It has a choice, but is no full wild.
    Choice,
    /// It has every face in every kind.
    Wild,
}

/// The cards that a pattern may use: those that can be of certain suits, and perhaps only natural ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct View {
    /// `None` does not look at suits, and so sees cards that have none.
    pub suits: Option<SuitSet>,
    pub natural: bool,
}

impl View {
    pub const EVERY_CARD: Self = Self { suits: None, natural: false };

    /// The view of what both views see.
    pub fn within(self, outer: Self) -> Self {
        let suits = match (self.suits, outer.suits) {
            (Some(own), Some(outer)) => Some(own & outer),
            (own, outer) => own.or(outer),
        };
        Self { suits, natural: self.natural || outer.natural }
    }
}

impl Faces {
    /// The ranks that the card may stand for in a view: none if it is out of sight.
    #[inline]
    pub fn seen(self, view: View) -> RankSet {
        let is_in_suit = view.suits.is_none_or(|suits| suits & self.suits != 0);
        if is_in_suit && (!view.natural || self.nature == Nature::Natural) { self.ranks } else { 0 }
    }

    /// The rank, if there is just one.
    #[inline]
    pub fn only_rank(self) -> Option<usize> {
        self.ranks.is_power_of_two().then(|| self.ranks.trailing_zeros() as usize)
    }
}
