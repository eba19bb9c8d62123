//! The cards that several views share: `9_` counts in every suit, and a heart both in hearts and in red.
//!
//! A card that every view sees is **common**, and leaves the views as alike as they were. One that only some see tells
//! them apart, so their states carry their view's number until the last such card is passed.

use smallvec::SmallVec;

use super::roles::{Cell, ViewSet, members};
use super::view_states::{ViewState, ViewStates};
use crate::base::Arrange;
use crate::base::limits::RANKS;

pub(crate) struct Overlap {
    /// From the lowest rank.
    cells: Vec<Cell>,
    every_view: ViewSet,
    /// For each view, the others that it shares cards with which are not common.
    neighbours: Vec<ViewSet>,
}

impl Overlap {
    /// The overlap among some of a pool's views.
    pub fn new(shared: &[Cell], every_view: ViewSet) -> Self {
        let cells = shared.iter().map(|cell| Cell { views: cell.views & every_view, ..*cell });
        let mut cells: Vec<Cell> = cells.filter(|cell| cell.views.count_ones() > 1).collect();
        cells.arrange_by_key(|cell| cell.rank);
        let mut neighbours = Vec::new();
        for cell in cells.iter().filter(|cell| cell.views != every_view) {
            neighbours.resize(every_view.ilog2() as usize + 1, 0);
            members(cell.views).for_each(|view| neighbours[view] |= cell.views);
        }
        Self { cells, every_view, neighbours }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The copies of each rank that a view shares, and the rank from which it needs no number.
    pub fn of_view(&self, view: usize) -> ([u16; RANKS], usize) {
        let (mut shared, mut numbered_below) = ([0; RANKS], 0);
        for cell in self.cells.iter().filter(|cell| cell.views >> view & 1 == 1) {
            shared[cell.rank] += cell.copies as u16;
            if cell.views != self.every_view {
                numbered_below = cell.rank + 1;
            }
        }
        (shared, numbered_below)
    }

    /// The shared cards of a rank that a term sees: a bit for each member that sees them, and their copies.
    pub fn cells_of(&self, term: &[ViewState], view_states: &ViewStates, rank: usize) -> SmallVec<[(u64, usize); 8]> {
        let mut seen = SmallVec::<[(u64, usize); 8]>::new();
        for cell in self.cells[self.cells.partition_point(|cell| cell.rank < rank)..]
            .iter()
            .take_while(|cell| cell.rank == rank)
        {
            let sees = |&state: &ViewState| {
                cell.views == self.every_view
                    || view_states.step(state).view.is_some_and(|view| cell.views >> view & 1 == 1)
            };
            let seers = term.iter().rev().fold(0, |seers, state| seers << 1 | u64::from(sees(state)));
            match seen.iter_mut().find(|(others, _)| *others == seers) {
                Some((_, copies)) => *copies += cell.copies,
                None if seers != 0 => seen.push((seers, cell.copies)),
                None => {}
            }
        }
        seen
    }

    /// No fewer cards than this, from `rank` up, let a whole term win.
    ///
    /// Members that share only common cards must each find their own, but for the common ones, which serve them all.
    pub fn need(&self, term: &[ViewState], view_states: &ViewStates, rank: usize) -> usize {
        if self.is_empty() {
            return term.iter().map(|&state| view_states.need(state)).sum();
        }
        let mut neediest_first = SmallVec::<[ViewState; 8]>::from_slice(term);
        neediest_first.arrange_by_key(|&state| std::cmp::Reverse((view_states.need(state), state)));
        let (mut apart, mut near): (SmallVec<[usize; 8]>, ViewSet) = (SmallVec::new(), 0);
        for state in neediest_first {
            let view = view_states.step(state).view.map(usize::from);
            if view.is_none_or(|view| near >> view & 1 == 0) {
                near |= view.map_or(0, |view| self.neighbours[view]);
                apart.push(view_states.need(state));
            }
        }
        let common = self.cells.iter().filter(|cell| cell.rank >= rank && cell.views == self.every_view);
        let used = common.map(|cell| cell.copies).sum::<usize>().min(apart.get(1).copied().unwrap_or(0));
        used + apart.iter().map(|need| need.saturating_sub(used)).sum::<usize>()
    }
}
