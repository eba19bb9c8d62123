//! What cards must hold to contain a kind.

use crate::cards::{RankSet, SuitSet};
use crate::limits;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pattern {
    pub shape: Shape,
    /// The suits that the shape may be made in, or `None` if it may mix them.
    pub suits: Option<SuitSet>,
    pub natural: bool,
    /// The fewest wilds that must be held.
    pub wilds: usize,
    /// The cards in the shape.
    pub cards: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Groups(Vec<Group>),
    /// Windows run from the strongest down.
    Run {
        length: usize,
        width: usize,
        windows: Vec<Window>,
    },
    Cards {
        count: usize,
        ranks: RankSet,
    },
}

/// Some cards of one rank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Group {
    pub size: usize,
    pub ranks: RankSet,
}

/// One place where a run can lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    pub top: usize,
    pub ranks: RankSet,
}

impl Window {
    /// The run down from `top`. Below the lowest of the deck's `ranks` comes the highest.
    pub fn new(top: usize, length: usize, ranks: usize) -> Self {
        Self { top, ranks: (0..length).fold(0, |set, step| set | 1 << ((top + ranks - step) % ranks)) }
    }
}

impl Pattern {
    pub fn new(shape: Shape, suits: Option<SuitSet>, natural: bool, wilds: usize) -> Self {
        let cards = match &shape {
            Shape::Groups(groups) => groups.iter().map(|group| group.size).sum(),
            Shape::Run { length, width, .. } => length * width,
            Shape::Cards { count, .. } => *count,
        };
        Self { shape, suits, natural, wilds, cards }
    }

    /// The fewest cards that can contain the pattern.
    pub fn size(&self) -> usize {
        if self.natural { self.cards + self.wilds } else { self.cards.max(self.wilds) }
    }

    /// How many of the wilds held may fill the shape, or `None` if too few are held.
    #[inline]
    pub fn usable_wilds(&self, held: usize) -> Option<usize> {
        (held >= self.wilds).then_some(if self.natural { 0 } else { held.min(limits::SCORED) })
    }

    pub fn allows_suit(&self, suit: usize) -> bool {
        self.suits.is_some_and(|suits| suits >> suit & 1 == 1)
    }

    /// The most cards of one rank that can matter.
    pub fn deepest(&self) -> usize {
        match &self.shape {
            Shape::Groups(groups) => groups.iter().map(|group| group.size).max().unwrap_or(0),
            Shape::Run { width, .. } => *width,
            Shape::Cards { count, .. } => *count,
        }
    }
}
