//! Counting deals by the first kind of a ladder that they contain.
//!
//! A stage's sweep counts the deals that hold none of the suited kinds so far, by their best other kind so far. What
//! the stage before left over and this one lacks is the count of its suited kind. So no sweep tracks a straight flush
//! together with the kinds far below it.

use std::num::Wrapping;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::diagram::{NOTHING, Node};
use super::overlap::Overlap;
use super::ranks::Sweep;
use super::roles::{Pool, Role, Roles, ViewSet, handfuls};
use super::stages::{Stage, Stages};
use super::view_states::{MADE, MISSED, ViewState, ViewStates};
use crate::base::{Arrange, Count, Result, Wide, multiset_counts};
use crate::count::budget::Budget;
use crate::count::costs;
use crate::model::{Card, Pattern, Pile, Rules, Traits};

/// The patterns that ask the same of all their cards, so that each view can be swept alone.
const PATTERNS_SWEPT: Traits = Traits::all_of(&[Traits::NATURE, Traits::STEPS, Traits::SUIT_SETS, Traits::PARTS]);
/// The rules under which such patterns can be swept.
const RULES_SWEPT: Traits = Traits::all_of(&[
    PATTERNS_SWEPT,
    Traits::PART_RULES,
    Traits::CONDITIONS,
    Traits::ALL_OF,
    Traits::RAINBOW,
    Traits::WILDS,
    Traits::ODD_CARDS,
    Traits::SHORT_SUITED,
    Traits::TIEBREAK,
    Traits::LOW,
]);

/// Some kinds in some order, compiled once to count any deal from the rules' deck.
pub(crate) struct SweptLadder {
    pub ranks: usize,
    pub kinds: usize,
    pub roles: Roles,
    pub stages: Stages,
}

/// The labels that deals end with, and how many end with each.
type Endings = Vec<(usize, Count)>;

/// The cards held, as far as they matter, and the number to draw.
type HoldKey = (SmallVec<[Role; 8]>, usize);

/// All that tells one sweep of a pool from another: its root, its first label, its views and their sorted states.
type SweepKey = (Node, usize, ViewSet, SmallVec<[ViewState; 8]>);

/// The ways to draw some number of fixed and blank cards. Handfuls that differ only by suit share their sweeps.
struct FixedDraws {
    draws: usize,
    total: Count,
    view_states: ViewStates,
    swept: FxHashMap<SweepKey, Endings>,
}

impl SweptLadder {
    /// Whether the sweep can count a pattern under some rules.
    pub fn handles(rules: &Rules, pattern: &Pattern) -> bool {
        rules.traits().are_within(RULES_SWEPT)
            && (pattern.traits.are_within(PATTERNS_SWEPT) || pattern.size() > rules.deal())
    }

    /// `order` lists places on the rules' ladder, without `high-card`, of kinds that it [`handles`](Self::handles).
    pub fn new(rules: &Rules, order: &[usize], budget: &Budget<'_>) -> Result<Self> {
        let patterns: Vec<&Pattern> = order.iter().map(|&index| rules.kinds()[index].pattern()).collect();
        let roles = Roles::new(rules.deck(), &patterns)?;
        let stages = Stages::new(rules, &patterns, &roles, budget)?;
        Ok(Self { ranks: rules.deck().ranks().len(), kinds: order.len(), roles, stages })
    }

    /// For each kind in order, and then for none, the ways to add `draws` cards of the stock to those held.
    pub fn count(&self, held: &[Card], stock: &Pile, draws: usize, budget: &Budget<'_>) -> Result<Vec<Count>> {
        let pool = self.roles.pool(held, stock);
        let others = usize::from(pool.all.stock.iter().sum::<u16>()) + pool.blanks;
        // The stages were afforded for fewer copies of each class than may be drawn.
        if pool.floating.len() > 1 {
            budget.afford(multiset_counts(&pool.floating, draws).iter().sum::<f64>() * costs::HANDFUL)?;
        }
        let mut handfuls = handfuls(&pool.floating, draws);
        handfuls.arrange_by_key(|handful| handful.iter().sum::<usize>());

        let mut counts = vec![Count::ZERO; self.kinds + 1];
        for alike in handfuls.chunk_by(|a, b| a.iter().sum::<usize>() == b.iter().sum::<usize>()) {
            let draws = draws - alike[0].iter().sum::<usize>();
            let (total, view_states) = (Count::choose(others, draws), ViewStates::new(draws));
            let mut fixed = FixedDraws { draws, total, view_states, swept: FxHashMap::default() };
            for handful in alike.iter().filter(|_| total != Count::ZERO) {
                let stages =
                    self.stages.for_handful(handful.iter().zip(&pool.floating_held).map(|(drawn, held)| drawn + held));
                let ways = pool.floating.iter().zip(handful).map(|(&copies, &drawn)| Count::choose(copies, drawn));
                let ways = ways.fold(Count::from(1), Count::times);
                let more = self.count_fixed(stages, &pool, &mut fixed, budget)?;
                counts.iter_mut().zip(more).for_each(|(count, more)| *count = count.plus(more.times(ways)));
            }
        }
        Ok(counts)
    }

    /// Deals with the same key have the same counts. A held card's suit is left out where it can make no kind.
    pub fn hold_key(&self, held: &[Card], draws: usize) -> HoldKey {
        let mut classes: SmallVec<[Role; 8]> = held.iter().map(|&card| self.roles.of(card)).collect();
        let sees = |view: usize, class: &Role| matches!(class, Role::Fixed { views, .. } if views >> view & 1 == 1);
        let is_live =
            |&view: &usize| classes.iter().filter(|class| sees(view, class)).count() + draws >= self.stages.shortest;
        let live: ViewSet = (0..self.roles.views.len()).filter(is_live).map(|view| 1 << view).sum();
        for class in &mut classes {
            if let Role::Fixed { views, .. } = class {
                *views &= live;
            }
        }
        classes.arrange();
        (classes, draws)
    }

    fn count_fixed(
        &self,
        stages: &[Stage],
        pool: &Pool,
        fixed: &mut FixedDraws,
        budget: &Budget<'_>,
    ) -> Result<Vec<Count>> {
        let starts = stages.iter().map(|stage| Ok((stage, self.starts(stage, pool, fixed, budget)?)));
        let starts: Vec<(&Stage, SmallVec<[ViewState; 8]>)> = starts.collect::<Result<_>>()?;

        let mut counts = vec![Count::ZERO; self.kinds + 1];
        let mut left_over = fixed.total;
        // A suited kind that changes no state scores nothing, so its stage joins the one before.
        for alike in starts.chunk_by(|a, b| a.1 == b.1) {
            let ((first, view_states), (last, _)) = (&alike[0], &alike[alike.len() - 1]);
            let endings = if left_over == Count::ZERO || view_states.contains(&MADE) {
                Vec::new()
            } else if last.root <= NOTHING && first.suited_kind.is_none() {
                vec![(last.root as usize, fixed.total)]
            } else {
                self.sweep(first, last.root, view_states, pool, fixed, budget)?
            };
            if let Some(place) = first.suited_kind {
                counts[place] = left_over.minus(Count::total(endings.iter().map(|&(_, count)| count)));
            }
            left_over = Count::ZERO;
            for (label, count) in endings {
                *(if label == NOTHING as usize { &mut left_over } else { &mut counts[label] }) = count;
            }
        }
        counts[self.kinds] = left_over;
        Ok(counts)
    }

    fn sweep(
        &self,
        stage: &Stage,
        root: Node,
        view_states: &[ViewState],
        pool: &Pool,
        fixed: &mut FixedDraws,
        budget: &Budget<'_>,
    ) -> Result<Endings> {
        let mut key = (root, stage.suited_kind.unwrap_or(0), stage.views, SmallVec::from_slice(view_states));
        key.3.sort_unstable();
        if let Some(endings) = fixed.swept.get(&key) {
            return Ok(endings.clone());
        }
        let sweep = Sweep {
            diagrams: &self.stages.main,
            root,
            first_label: key.1,
            view_states: &fixed.view_states,
            views: view_states,
            overlap: &Overlap::new(&pool.shared, stage.views),
            pool,
            ranks: self.ranks,
            draws: fixed.draws,
            budget,
        };
        let endings = match fixed.total.0.bit_len() {
            ..=64 => sweep.run::<Wrapping<u64>>()?,
            65..=128 => sweep.run::<Wrapping<u128>>()?,
            _ => sweep.run::<Wide>()?,
        };
        if pool.floating.len() > 1 {
            fixed.swept.insert(key, endings.clone());
        }
        Ok(endings)
    }

    /// Each view's state in a stage.
    fn starts(
        &self,
        stage: &Stage,
        pool: &Pool,
        fixed: &mut FixedDraws,
        budget: &Budget<'_>,
    ) -> Result<SmallVec<[ViewState; 8]>> {
        let overlap = Overlap::new(&pool.shared, stage.views);
        let mut starts = SmallVec::new();
        for (view, column) in pool.views.iter().enumerate() {
            let root = stage.view_roots[view];
            let is_alike = |&other: &usize| stage.view_roots[other] == root && pool.views[other] == *column;
            starts.push(if usize::from(column.held.iter().sum::<u16>()) + fixed.draws < stage.shortest {
                MISSED
            } else if let Some(other) = (0..view).find(is_alike).filter(|_| overlap.is_empty()) {
                starts[other]
            } else {
                fixed.view_states.start(&self.stages.in_views, root, column, view, overlap.of_view(view), budget)?
            });
        }
        Ok(starts)
    }
}
