//! A term is a set of views that must all make a suited kind. A view that does so is said to win.
//!
//! By inclusion and exclusion, the deals in which no view wins are all deals, less those in which one given view wins,
//! plus those in which two given views win, and so on. With ten cards from 52, the deals without a flush are all deals,
//! less 4 times those with five clubs or more, plus 6 times those with five clubs and five diamonds. So three terms do:
//! none, one suit and two. Few views can win at once, so terms are small, and the views outside a term need no memory
//! at all. A view that has won leaves its term.

use hashbrown::HashTable;
use smallvec::SmallVec;

use super::binomials::Binomials;
use super::diagram::hash;
use super::overlap::Overlap;
use super::roles::members;
use super::view_states::{MADE, MISSED, ViewState, ViewStates};
use crate::base::{Result, Ways};
use crate::count::budget::Budget;
use crate::count::costs;

/// The states of a term, sorted.
pub(crate) type Term = SmallVec<[ViewState; 4]>;

/// One way for a term to get through a rank.
#[derive(Clone)]
pub(crate) struct Move<T, W> {
    pub term: T,
    /// The cards drawn of this rank, and the fewest that the term needs afterwards.
    pub drawn: usize,
    pub need: usize,
    pub ways: W,
}

fn joined(term: &Term, state: ViewState) -> Term {
    // A copy of the slice is several times quicker than a clone.
    let mut term = Term::from_slice(term);
    if state != MADE {
        term.insert(term.partition_point(|&other| other < state), state);
    }
    term
}

/// Adds up the moves that lead to the same place.
fn merge<T: Ord, W: Ways>(moves: &mut Vec<Move<T, W>>) {
    moves.sort_unstable_by(|a, b| (&a.term, a.drawn).cmp(&(&b.term, b.drawn)));
    moves.dedup_by(|later, kept| {
        let is_same = (&later.term, later.drawn) == (&kept.term, kept.drawn);
        if is_same {
            kept.ways += later.ways;
        }
        is_same
    });
}

/// Every term that may win within `draws` cards, with its sign and its number in `ways`.
pub(crate) fn opening<W: Ways>(
    view_states: &ViewStates,
    views: &[ViewState],
    overlap: &Overlap,
    draws: usize,
    budget: &Budget<'_>,
) -> Result<Vec<Move<Term, W>>> {
    let mut terms = vec![Move { term: Term::new(), drawn: 0, need: 0, ways: W::ONE }];
    for &state in views.iter().filter(|&&state| state != MISSED) {
        for index in 0..terms.len() {
            let term = joined(&terms[index].term, state);
            let need = overlap.need(&term, view_states, 0);
            if need <= draws {
                terms.push(Move { term, drawn: 0, need, ways: W::default() - terms[index].ways });
            }
        }
        budget.spend(costs::MOVE * terms.len())?;
        budget.hold_states(4 * terms.len() * size_of::<Move<Term, W>>())?;
        merge(&mut terms);
    }
    Ok(terms)
}

/// The terms in play at one rank, numbered as they are met. The empty term is always the first.
pub(crate) struct Terms {
    /// Each with the fewest cards that it needs.
    pub all: Vec<(Term, usize)>,
    numbers: HashTable<u32>,
}

impl Default for Terms {
    fn default() -> Self {
        Self { all: vec![(Term::new(), 0)], numbers: HashTable::new() }
    }
}

impl Terms {
    /// A term's number and its need, which is worked out when it is first met.
    #[inline]
    pub fn number(&mut self, term: Term, need: impl FnOnce(&Term) -> usize) -> (u32, usize) {
        if term.is_empty() {
            return (0, 0);
        }
        let of = |number: &u32| &self.all[*number as usize].0;
        let entry = self.numbers.entry(hash(&term), |number| of(number).iter().eq(&term), |number| hash(of(number)));
        let add = || {
            let need = need(&term);
            self.all.push((term, need));
            self.all.len() as u32 - 1
        };
        let number = *entry.or_insert_with(add).get();
        (number, self.all[number as usize].1)
    }

    pub fn clear(&mut self) {
        self.all.truncate(1);
        self.numbers.clear();
    }
}

/// A draw among a rank's shared cards: how many each member of a term gets from it, and how many cards it is.
#[derive(Clone)]
struct SharedDraw<W> {
    by_member: SmallVec<[u8; 16]>,
    drawn: usize,
    ways: W,
}

/// Works out terms' moves, keeping its buffers from one to the next.
pub(crate) struct MoveFinder<'a, W> {
    view_states: &'a ViewStates,
    overlap: &'a Overlap,
    binomials: &'a Binomials<W>,
    budget: &'a Budget<'a>,
    partial: Vec<Move<Term, W>>,
    longer: Vec<Move<Term, W>>,
    moves: Vec<Move<u32, W>>,
}

impl<'a, W: Ways> MoveFinder<'a, W> {
    pub fn new(
        view_states: &'a ViewStates,
        overlap: &'a Overlap,
        binomials: &'a Binomials<W>,
        budget: &'a Budget<'a>,
    ) -> Self {
        Self { view_states, overlap, binomials, budget, partial: Vec::new(), longer: Vec::new(), moves: Vec::new() }
    }

    /// The ways through a rank that has `copies` fixed cards in all, when `room` cards are left to draw.
    pub fn moves(
        &mut self,
        term: &Term,
        rank: usize,
        copies: usize,
        room: usize,
        terms: &mut Terms,
    ) -> Result<&[Move<u32, W>]> {
        self.moves.clear();
        if term.is_empty() {
            let draw = |drawn| Move { term: 0, drawn, need: 0, ways: self.binomials.choose(copies, drawn) };
            self.moves.extend((0..=copies.min(room)).map(draw));
            return Ok(&self.moves);
        }
        let mut outside = copies - term.iter().map(|&state| self.view_states.step(state).copies).sum::<usize>();
        let mut outcomes = 0;
        if self.overlap.is_empty() {
            self.draw_own_cards::<false>(
                term,
                &SharedDraw { by_member: SmallVec::new(), drawn: 0, ways: W::ONE },
                room,
            )?;
            outcomes += self.draw_outside(rank, outside, room, terms);
        } else {
            let cells = self.overlap.cells_of(term, self.view_states, rank);
            outside -= cells.iter().map(|&(_, copies)| copies).sum::<usize>();
            for shared in self.shared_draws(term.len(), &cells, room)? {
                self.draw_own_cards::<true>(term, &shared, room)?;
                outcomes += self.draw_outside(rank, outside, room, terms);
            }
        }
        if outcomes > 1 && self.moves.len() > 8 {
            merge(&mut self.moves);
        }
        Ok(&self.moves)
    }

    fn shared_draws(&self, views: usize, cells: &[(u64, usize)], room: usize) -> Result<Vec<SharedDraw<W>>> {
        let mut draws = vec![SharedDraw { by_member: SmallVec::from_elem(0, views), drawn: 0, ways: W::ONE }];
        for &(seers, copies) in cells {
            for index in 0..draws.len() {
                for taken in 1..=copies.min(room - draws[index].drawn) {
                    let mut draw = draws[index].clone();
                    members(seers).for_each(|member| draw.by_member[member] += taken as u8);
                    draws.push(SharedDraw {
                        drawn: draw.drawn + taken,
                        ways: draw.ways * self.binomials.choose(copies, taken),
                        ..draw
                    });
                }
            }
            self.budget.spend(costs::MOVE * draws.len())?;
            self.budget.hold_states(4 * draws.len() * size_of::<SharedDraw<W>>())?;
        }
        Ok(draws)
    }

    /// Fills `partial` with what the term may become. Its members' needs add up unless they share cards.
    #[inline]
    fn draw_own_cards<const SHARES: bool>(&mut self, term: &Term, shared: &SharedDraw<W>, room: usize) -> Result<()> {
        let Self { view_states, binomials, budget, partial, longer, .. } = self;
        let mut need_of_rest: usize = term.iter().map(|&state| view_states.need(state)).sum();
        partial.clear();
        partial.push(Move { term: Term::new(), drawn: shared.drawn, need: 0, ways: shared.ways });
        for (member, &state) in term.iter().enumerate() {
            let step = view_states.step(state);
            let nexts = if SHARES { &step.next[shared.by_member[member].into()..] } else { &step.next[..] };
            need_of_rest -= view_states.need(state);
            longer.clear();
            for so_far in partial.iter() {
                for (taken, &next) in nexts.iter().enumerate().take(step.copies + 1) {
                    let drawn = so_far.drawn + taken;
                    let need = if SHARES {
                        so_far.need.max(view_states.need(next))
                    } else {
                        so_far.need + view_states.need(next)
                    };
                    if drawn + need + if SHARES { 0 } else { need_of_rest } <= room {
                        let ways = so_far.ways * binomials.choose(step.copies, taken);
                        longer.push(Move { term: joined(&so_far.term, next), drawn, need, ways });
                    }
                }
            }
            if longer.len() > 4 {
                budget.spend(costs::MOVE * longer.len())?;
                budget.hold_states(4 * longer.len() * size_of::<Move<Term, W>>())?;
                merge(longer);
            }
            std::mem::swap(partial, longer);
        }
        Ok(())
    }

    /// Turns `partial` into moves, with any number of the cards that no member sees. Says how many it held.
    #[inline]
    fn draw_outside(&mut self, rank: usize, outside: usize, room: usize, terms: &mut Terms) -> usize {
        let Self { view_states, overlap, binomials, partial, moves, .. } = self;
        let outcomes = partial.len();
        for Move { term, drawn, need, ways } in partial.drain(..) {
            let need = |term: &Term| if overlap.is_empty() { need } else { overlap.need(term, view_states, rank + 1) };
            let (term, need) = terms.number(term, need);
            let Some(spare) = room.checked_sub(drawn + need) else { continue };
            moves.extend((0..=outside.min(spare)).map(|extra| Move {
                term,
                drawn: drawn + extra,
                need,
                ways: ways * binomials.choose(outside, extra),
            }));
        }
        outcomes
    }
}
