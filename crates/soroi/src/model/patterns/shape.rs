//! The one definition of a shape: what it may take at each rank, and the order in which its cards are read.
//!
//! A shape walks the ranks from the lowest, and takes some cards of each. A walk that finishes is a **layout**. A full
//! house starts with both its groups to place; at the sevens it may take none, two or three, and if it takes three,
//! only the pair is left. Its **need** is the fewest cards that a hand lacks for any layout, so a hand contains it when
//! its wilds cover the need. The judge follows these moves over one hand, and the sweep over all deals at once.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::window::Window;
use crate::base::Arrange;
use crate::model::cards::{RankSet, descending, lowest};
use crate::model::traits::Traits;

/// The steps of a run that skips no rank.
pub(crate) const ADJACENT: u32 = 1 << 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Groups(Vec<Group>),
    /// Windows run from the strongest down.
    Run {
        length: usize,
        width: usize,
        windows: Vec<Window>,
        /// A bit for each distance that neighbours may be apart. A `bool` here is miscompiled for Arm by Rust 1.94,
        /// which reads it from the other shapes too.
        steps: u32,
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

/// What a shape has left to place: a set of its groups, the ranks of its run, or a number of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Unplaced(u32);

impl Unplaced {
    pub const DONE: Self = Self(0);
    /// A run that has not chosen its window.
    const UNBEGUN: Self = Self(u32::MAX);
}

/// The cards that a shape takes at one rank, and which of its groups they are.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pick {
    rank: u8,
    cards: u8,
    group: u8,
}

impl Pick {
    #[inline]
    pub fn rank(self) -> usize {
        self.rank.into()
    }

    #[inline]
    pub fn cards(self) -> usize {
        self.cards.into()
    }
}

impl Shape {
    pub fn cards(&self) -> usize {
        match self {
            Self::Groups(groups) => groups.iter().map(|group| group.size).sum(),
            Self::Run { length, width, .. } => length * width,
            Self::Cards { count, .. } => *count,
        }
    }

    /// The most cards that it takes at one rank.
    pub fn deepest(&self) -> usize {
        match self {
            Self::Groups(groups) => groups.iter().map(|group| group.size).max().unwrap_or(0),
            Self::Run { width, .. } => *width,
            Self::Cards { count, .. } => *count,
        }
    }

    /// The sets of ranks that it names. It treats ranks that lie in just the same ones alike.
    pub fn rank_sets(&self) -> Vec<RankSet> {
        match self {
            Self::Groups(groups) => groups.iter().map(|group| group.ranks).collect(),
            Self::Run { windows, .. } => windows.iter().map(|window| window.ranks).collect(),
            Self::Cards { ranks, .. } => vec![*ranks],
        }
    }

    /// Whether it matters which of its cards are of one rank.
    pub fn matches_ranks(&self) -> bool {
        match self {
            Self::Groups(_) | Self::Run { .. } => true,
            Self::Cards { .. } => false,
        }
    }

    pub(crate) fn traits(&self) -> Traits {
        match self {
            Self::Groups(_) | Self::Cards { count: _, ranks: _ } => Traits::NONE,
            Self::Run { length: _, width: _, windows: _, steps } => Traits::STEPS.when(*steps != ADJACENT),
        }
    }

    pub fn start(&self) -> Unplaced {
        match self {
            Self::Groups(groups) => Unplaced(lowest(groups.len())),
            Self::Run { .. } => Unplaced::UNBEGUN,
            Self::Cards { count, .. } => Unplaced(*count as u32),
        }
    }

    /// How many cards it has yet to take.
    pub fn lacking(&self, Unplaced(left): Unplaced) -> usize {
        match self {
            Self::Groups(groups) => descending(left).map(|index| groups[index].size).sum(),
            Self::Run { length, width, .. } => width * (left.count_ones() as usize).min(*length),
            Self::Cards { .. } => left as usize,
        }
    }

    /// What the shape may take at a rank, fewest cards first, and what is then left. There is no move past the last
    /// rank that could finish it.
    #[inline(always)]
    pub fn moves(&self, Unplaced(left): Unplaced, rank: usize) -> SmallVec<[(Pick, Unplaced); 8]> {
        let mut moves = SmallVec::new();
        let mut take = |cards: usize, group: usize, left| {
            moves.push((Pick { rank: rank as u8, cards: cards as u8, group: group as u8 }, Unplaced(left)));
        };
        let (here, above) = (1 << rank, !lowest(rank + 1));
        match self {
            _ if left == 0 => take(0, 0, 0),
            Self::Groups(groups) => {
                let can_wait = |left: u32| descending(left).all(|index| groups[index].ranks & above != 0);
                if can_wait(left) {
                    take(0, 0, left);
                }
                for index in descending(left).filter(|&index| groups[index].ranks & here != 0) {
                    // Of equal groups only the first is tried, as the others would lead to the same layouts.
                    let is_first = descending(left & lowest(index)).all(|other| groups[other] != groups[index]);
                    if is_first && can_wait(left ^ 1 << index) {
                        take(groups[index].size, index, left ^ 1 << index);
                    }
                }
            }
            Self::Run { width, windows, .. } if left == Unplaced::UNBEGUN.0 => {
                if windows.iter().any(|window| window.ranks & !above == 0) {
                    take(0, 0, left);
                }
                for window in windows.iter().filter(|window| window.ranks & !above == here) {
                    take(*width, 0, window.ranks & above);
                }
            }
            Self::Run { width, .. } => take(if left & here == 0 { 0 } else { *width }, 0, left & above),
            Self::Cards { ranks, .. } => {
                let least = if ranks & above == 0 { left } else { 0 };
                let most = if ranks & here == 0 { 0 } else { left };
                (least..=most).for_each(|cards| take(cards as usize, 0, left - cards));
            }
        }
        moves
    }

    /// How many layouts it has.
    pub fn layouts(&self, ranks: usize) -> f64 {
        let mut walks = FxHashMap::from_iter([(self.start(), 1.0)]);
        for rank in 0..ranks {
            for (unplaced, count) in std::mem::take(&mut walks) {
                self.moves(unplaced, rank).iter().for_each(|&(_, next)| *walks.entry(next).or_default() += count);
            }
        }
        walks.get(&Unplaced::DONE).copied().unwrap_or(0.0)
    }

    /// Puts a layout's picks in the order that they are compared, and gives each a height to compare by.
    ///
    /// `top_is_lowest` is for a low hand's ace. A run is still as high as the rank at its upper end.
    pub fn read(&self, picks: &[Pick], ranks: usize, top_is_lowest: bool) -> SmallVec<[(Pick, u8); 16]> {
        let turn = u8::from(top_is_lowest && !matches!(self, Self::Run { .. }));
        let height = |pick: Pick| if usize::from(pick.rank + turn) == ranks { 0 } else { pick.rank + turn };
        let mut read: SmallVec<[(Pick, u8); 16]> = picks.iter().map(|&pick| (pick, height(pick))).collect();
        read.arrange_by_key(|&(_, height)| std::cmp::Reverse(height));
        match self {
            // Each group in turn has the highest pick that is left of its own or of an equal group.
            Self::Groups(groups) => {
                for (place, group) in groups.iter().enumerate() {
                    let its = read[place..].iter().position(|(pick, _)| groups[usize::from(pick.group)] == *group);
                    read[place..=place + its.unwrap_or(0)].rotate_right(1);
                }
            }
            Self::Run { windows, steps, .. } => {
                let taken = picks.iter().fold(0, |taken, pick| taken | 1 << pick.rank);
                let top = windows.iter().find(|window| window.ranks == taken).map_or(0, |window| window.top);
                let fall = |pick: &Pick| (top + ranks - pick.rank()) % ranks;
                read.arrange_by_key(|(pick, _)| fall(pick));
                // Below the same top, the run that falls less is higher, even if it ends in a low ace.
                for (pick, height) in read.iter_mut().skip(1).filter(|_| *steps != ADJACENT) {
                    *height = (ranks - fall(pick)) as u8;
                }
            }
            Self::Cards { .. } => {}
        }
        read
    }
}
