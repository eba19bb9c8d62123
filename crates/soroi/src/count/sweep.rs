//! The sweep: every deal at once, one rank at a time.
//!
//! A state is a team of suits and a node of the unsuited kinds' diagram. It holds the number of ways to
//! reach it for each number of cards drawn so far.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Budget;
use super::chase::{Chase, Chases, Column};
use super::diagram::{Diagrams, NOTHING, Node};
use super::number::Ways;
use super::team::{self, Binomials, Mover, Roster};
use crate::{Count, Result};

pub(super) struct Sweep<'a> {
    pub diagrams: &'a Diagrams,
    pub root: Node,
    /// Deals that secure a label below this one are left out.
    pub first_label: usize,
    pub chases: &'a Chases,
    /// Each suit's chase. Deals in which one is won are left out.
    pub suits: &'a [Chase],
    /// All suits together.
    pub column: &'a Column,
    pub ranks: usize,
    pub draws: usize,
}

/// The states between two ranks.
struct Layer<W> {
    roster: Roster,
    /// Team, node, and where the state's ways start.
    states: Vec<(u32, Node, usize)>,
    places: FxHashMap<(u32, Node), usize>,
    ways: Vec<W>,
}

impl<W: Ways> Layer<W> {
    fn new() -> Self {
        const USUAL_STATES: usize = 100;
        Self {
            roster: Roster::default(),
            states: Vec::with_capacity(USUAL_STATES),
            places: FxHashMap::with_capacity_and_hasher(USUAL_STATES, FxBuildHasher),
            ways: Vec::with_capacity(4 * USUAL_STATES),
        }
    }

    /// The ways of a state, by cards drawn. A team that still needs cards has a shorter row.
    #[inline]
    fn row(&mut self, team: u32, node: Node, length: usize) -> &mut [W] {
        let start = *self.places.entry((team, node)).or_insert_with(|| {
            let start = self.ways.len();
            self.states.push((team, node, start));
            self.ways.resize(start + length, W::default());
            start
        });
        &mut self.ways[start..start + length]
    }

    fn bytes(&self) -> usize {
        self.ways.len() * size_of::<W>() + self.states.len() * 48 + self.roster.teams.len() * 96
    }

    fn clear(&mut self) {
        self.roster.clear();
        self.states.clear();
        self.places.clear();
        self.ways.clear();
    }
}

impl Sweep<'_> {
    /// The labels that deals end with, and how many end with each.
    pub fn run<W: Ways>(&self, budget: &Budget<'_>) -> Result<Vec<(usize, Count)>> {
        let stock = || self.column.stock[..self.ranks].iter().map(|&copies| usize::from(copies));
        let binomials = Binomials::<W>::new(stock().max().unwrap_or(0), self.draws);
        let mut mover = Mover::new(self.chases, &binomials);
        let (mut layer, mut next) = (Layer::<W>::new(), Layer::new());
        for opening in team::opening::<W>(self.chases, self.suits, self.draws) {
            let team = layer.roster.number(opening.team);
            layer.row(team, self.root, self.draws - opening.need + 1)[0] = opening.ways;
        }
        let mut cards_above: usize = stock().sum();
        for (rank, copies) in stock().enumerate() {
            cards_above -= copies;
            layer.states.sort_unstable_by_key(|state| state.0);
            next.clear();
            self.advance(rank, self.draws.saturating_sub(cards_above), &layer, &mut next, &mut mover, budget)?;
            std::mem::swap(&mut layer, &mut next);
        }
        // Every team has won or lost by now, and every diagram has reached a leaf.
        debug_assert!(layer.states.iter().all(|&(_, node, _)| node <= NOTHING));
        Ok(layer
            .states
            .iter()
            .map(|&(_, leaf, start)| (leaf as usize, layer.ways[start + self.draws].to_count()))
            .collect())
    }

    /// Takes every state through one rank. A deal with fewer than `least` cards after it cannot be finished.
    fn advance<W: Ways>(
        &self,
        rank: usize,
        least: usize,
        layer: &Layer<W>,
        next: &mut Layer<W>,
        mover: &mut Mover<'_, W>,
        budget: &Budget<'_>,
    ) -> Result<()> {
        let (held, copies) = (usize::from(self.column.held[rank]), usize::from(self.column.stock[rank]));
        let word_cost = size_of::<W>().pow(2) / 64;
        let (mut steps, mut spent) = (0, 0);
        for states in layer.states.chunk_by(|a, b| a.0 == b.0) {
            let team = &layer.roster.teams[states[0].0 as usize];
            let length = self.draws + 1 - team.iter().map(|&chase| self.chases.need(chase)).sum::<usize>();
            let row = |start: usize| &layer.ways[start..start + length];
            let first_used = |start: usize| row(start).iter().position(|&ways| ways != W::default());
            let Some(fewest) = states.iter().filter_map(|state| first_used(state.2)).min() else { continue };
            let moves = mover.moves(team, copies, self.draws - fewest, &mut next.roster, budget)?;
            for &(_, node, start) in states {
                let Some(first) = first_used(start) else { continue };
                for step in moves {
                    let most = self.draws - step.need;
                    let from = first.max(least.saturating_sub(step.drawn));
                    let child = self.diagrams.child(node, held + step.drawn);
                    if from + step.drawn > most || from >= length || self.diagrams.secured(child) < self.first_label {
                        continue;
                    }
                    let target = &mut next.row(step.team, child, most + 1)[from + step.drawn..];
                    steps += 30 + target.len() * word_cost;
                    target.iter_mut().zip(&row(start)[from..]).for_each(|(sum, &ways)| *sum += ways * step.ways);
                }
                steps += 2 * moves.len();
                if steps > 1 << 16 {
                    spent += steps;
                    budget.spend(std::mem::take(&mut steps))?;
                    // Most ranks to come will cost at least as much, so a sweep that cannot finish stops now.
                    budget.afford(spent as f64 * (self.ranks - rank) as f64)?;
                    budget.hold_states(next.bytes())?;
                }
            }
        }
        budget.spend(steps)
    }
}
