//! A sweep of one diagram for many holds, in which those that keep the same cards below a rank share the work up to it.
//!
//! A state is a node and a number of cards, held or drawn. One that has all the cards of a hand leaves at once with its
//! label, and counts for each hold that keeps no higher card.

use crate::base::limits::{KINDS, RANKS};
use crate::base::{Arrange, Count, Result, Ways};
use crate::count::budget::Budget;
use crate::count::costs;
use crate::count::sweep::{Binomials, Diagrams, Node, RankColumn};

pub(crate) type Narrow = std::num::Wrapping<u64>;

/// The most cards in a hand. No deck has too many ways to draw them for a [`Narrow`].
pub(crate) const MOST_CARDS: usize = 7;

/// Where the states with each number of cards start, and last where they end.
type Layer = [usize; MOST_CARDS + 1];

pub(crate) struct HeldCards<'a> {
    pub deal: usize,
    pub by_rank: &'a [u8; RANKS],
    /// Its cards of the ranks to come.
    pub above: usize,
    /// What each way to finish it counts for.
    pub ways: Narrow,
}

pub(crate) struct SharedSweep<'a> {
    binomials: &'a Binomials<Narrow>,
    ranks: usize,
    kinds: usize,
    budget: &'a Budget<'a>,
    /// By deal and then by label, with one more for no kind.
    counts: Vec<Narrow>,
    /// The layers from the lowest rank to the one in hand.
    states: Vec<(Node, Narrow)>,
    /// By node, the ways to reach it, and the nodes that are reached. They are empty between steps.
    sums: Vec<Narrow>,
    reached: Vec<Node>,
}

/// One diagram, the cards that it reads, and how many make a hand.
struct Route<'a>(&'a Diagrams, &'a RankColumn, usize);

impl<'a> SharedSweep<'a> {
    pub fn new(
        binomials: &'a Binomials<Narrow>,
        (ranks, kinds): (usize, usize),
        deals: usize,
        budget: &'a Budget<'a>,
    ) -> Self {
        let (counts, (states, sums, reached)) = (vec![Narrow::default(); deals * (kinds + 1)], Default::default());
        Self { binomials, ranks, kinds, budget, counts, states, sums, reached }
    }

    /// Counts the ways to fill each hold to `size` cards from a column's stock.
    pub fn add(
        &mut self,
        diagrams: &Diagrams,
        root: Node,
        column: &RankColumn,
        size: usize,
        mut holds: Vec<HeldCards<'_>>,
    ) -> Result<()> {
        self.sums.resize(diagrams.len().max(self.sums.len()), Narrow::default());
        self.reached.resize(self.sums.len() + 1, 0);
        self.states.clear();
        self.states.push((root, Narrow::ONE));
        holds.arrange_by_key(|hold| hold.by_rank);
        self.climb(&Route(diagrams, column, size), 0, &std::array::from_fn(|cards| cards.min(1)), &mut holds)
    }

    pub fn counts(self) -> Vec<Vec<Count>> {
        self.counts.chunks(self.kinds + 1).map(|counts| counts.iter().map(|ways| ways.to_count()).collect()).collect()
    }

    /// Takes some holds that agree below a rank through that rank, and on to the top.
    fn climb(&mut self, route: &Route<'_>, rank: usize, layer: &Layer, holds: &mut [HeldCards<'_>]) -> Result<()> {
        let (&Route(diagrams, _, size), start) = (route, self.states.len());
        for alike in holds.chunk_by_mut(|a, b| a.by_rank[rank] == b.by_rank[rank]) {
            let held = usize::from(alike[0].by_rank[rank]);
            alike.iter_mut().for_each(|hold| hold.above -= held);
            let room = size - alike.iter().map(|hold| hold.above).min().unwrap_or(0);
            if room == size {
                let mut endings = [Narrow::default(); KINDS + 1];
                let (moves, kinds) = (Moves(self.binomials, &self.states, route, layer), self.kinds);
                moves.for_each(rank, held, size, |node, ways| endings[diagrams.secured(node).min(kinds)] += ways);
                for hold in alike.iter().filter(|hold| hold.above == 0) {
                    let counts = &mut self.counts[hold.deal * (kinds + 1)..][..=kinds];
                    counts.iter_mut().zip(&endings).for_each(|(count, &ways)| *count += ways * hold.ways);
                }
            }
            if rank + 1 < self.ranks {
                let mut next = [start; _];
                for cards in 0..size {
                    if (held..=room).contains(&cards) {
                        self.gather(route, rank, layer, held, cards);
                    }
                    next[cards + 1] = self.states.len();
                }
                self.budget.spend(costs::STATE * (self.states.len() - start))?;
                self.climb(route, rank + 1, &next, alike)?;
                self.states.truncate(start);
            }
        }
        Ok(())
    }

    /// Adds the states that have so many cards after a rank.
    #[inline]
    fn gather(&mut self, route: &Route<'_>, rank: usize, layer: &Layer, held: usize, cards: usize) {
        let (sums, reached, mut count) = (self.sums.as_mut_slice(), self.reached.as_mut_slice(), 0);
        Moves(self.binomials, &self.states, route, layer).for_each(rank, held, cards, |node, ways| {
            reached[count] = node;
            count += usize::from(sums[node as usize] == Narrow::default());
            sums[node as usize] += ways;
        });
        self.states.extend(reached[..count].iter().map(|&node| (node, std::mem::take(&mut sums[node as usize]))));
    }
}

/// The moves from one layer of states.
struct Moves<'a>(&'a Binomials<Narrow>, &'a [(Node, Narrow)], &'a Route<'a>, &'a Layer);

impl Moves<'_> {
    /// Visits each that ends a rank with so many cards, with the node that it leads to and its ways.
    #[inline(always)]
    fn for_each(&self, rank: usize, held: usize, cards: usize, mut visit: impl FnMut(Node, Narrow)) {
        let &Self(binomials, states, &Route(diagrams, column, size), layer) = self;
        let copies = usize::from(column.stock[rank]);
        for before in cards.saturating_sub(held + copies)..size.min(cards + 1 - held) {
            let here = binomials.choose(copies, cards - before - held);
            for &(node, ways) in &states[layer[before]..layer[before + 1]] {
                visit(diagrams.child(node, cards - before), ways * here);
            }
        }
    }
}
