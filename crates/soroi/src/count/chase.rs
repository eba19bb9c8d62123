//! A chase is one suit's way toward a suited kind, given the cards that the suit really has.
//!
//! Equal chases are stored once, so suits that are alike from some rank on need no telling apart.

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Budget;
use super::diagram::{Children, Diagrams, NOTHING, Node, hash};
use crate::{Result, limits};

pub(super) type Chase = u32;

/// The suit holds the kind.
pub(super) const WON: Chase = 0;
/// The suit cannot get it with the cards left to draw.
pub(super) const LOST: Chase = 1;
const USUAL_CHASES: usize = 200;

/// The natural cards of one suit, or of all: how many of each rank are held, and how many can be drawn.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Column {
    pub held: [u16; limits::RANKS],
    pub stock: [u16; limits::RANKS],
}

#[derive(Clone)]
pub(super) struct Step {
    /// The copies to draw from at this rank.
    pub copies: usize,
    /// The chase that follows for each number drawn.
    pub next: Children,
}

pub(super) struct Chases {
    draws: usize,
    steps: Vec<Step>,
    /// The fewest cards that win each chase.
    needs: Vec<usize>,
    /// Found by their steps.
    known: HashTable<Chase>,
    fitted: FxHashMap<(usize, Node), Chase>,
}

impl Chases {
    pub fn new(draws: usize) -> Self {
        let ended = Step { copies: 0, next: Children::new() };
        let (mut steps, mut needs) = (Vec::with_capacity(USUAL_CHASES), Vec::with_capacity(USUAL_CHASES));
        steps.extend([ended.clone(), ended]);
        needs.extend([0, draws + 1]);
        let fitted = FxHashMap::with_capacity_and_hasher(USUAL_CHASES, FxBuildHasher);
        Self { draws, steps, needs, known: HashTable::with_capacity(USUAL_CHASES), fitted }
    }

    #[inline]
    pub fn step(&self, chase: Chase) -> &Step {
        &self.steps[chase as usize]
    }

    #[inline]
    pub fn need(&self, chase: Chase) -> usize {
        self.needs[chase as usize]
    }

    /// The chase of a diagram in one suit.
    pub fn start(&mut self, diagrams: &Diagrams, root: Node, column: &Column, budget: &Budget<'_>) -> Result<Chase> {
        self.fitted.clear();
        let chase = self.fit(diagrams, root, column, 0);
        budget.spend(100 * self.fitted.len())?;
        budget.hold_nodes(self.steps.len())?;
        Ok(chase)
    }

    fn fit(&mut self, diagrams: &Diagrams, node: Node, column: &Column, rank: usize) -> Chase {
        if node <= NOTHING {
            return if node == NOTHING { LOST } else { WON };
        } else if let Some(&chase) = self.fitted.get(&(rank, node)) {
            return chase;
        }
        let (held, copies) = (usize::from(column.held[rank]), usize::from(column.stock[rank]));
        let most = copies.min(self.draws);
        let (mut next, mut need) = (Children::new(), usize::MAX);
        for drawn in 0..=most {
            let chase = self.fit(diagrams, diagrams.child(node, held + drawn), column, rank + 1);
            need = need.min(drawn + self.need(chase));
            next.push(chase);
        }
        let chase = match need {
            0 => WON,
            _ if need > self.draws => LOST,
            _ => self.number(Step { copies, next }, need),
        };
        self.fitted.insert((rank, node), chase);
        chase
    }

    fn number(&mut self, step: Step, need: usize) -> Chase {
        let of = |chase: &Chase| &self.steps[*chase as usize];
        let is_same = |chase: &Chase| of(chase).copies == step.copies && of(chase).next.iter().eq(&step.next);
        let entry = self.known.entry(hash(&step.next), is_same, |chase| hash(&of(chase).next));
        let add = || {
            self.steps.push(step);
            self.needs.push(need);
            self.steps.len() as Chase - 1
        };
        *entry.or_insert_with(add).get()
    }
}
