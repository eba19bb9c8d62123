//! Counting deals by the first kind of a ladder that they contain.
//!
//! A stage's sweep counts the deals that hold none of the chased kinds so far, by their best other kind so far. What
//! the stage before left over and this one lacks is the count of its chased kind. So no sweep tracks a straight flush
//! together with the kinds far below it.

use std::num::Wrapping;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::budget::{Budget, costs};
use super::chase::{Chase, Chases, LOST, WON};
use super::diagram::{NOTHING, Node};
use super::number::Wide;
use super::overlap::Overlap;
use super::sorting::{Pool, Sorting, SweptAs, ViewSet, handfuls};
use super::stages::{Stage, Stages};
use super::sweep::Sweep;
use super::{lone_kind, whole_hand};
use crate::cards::Pile;
use crate::choose::multiset_counts;
use crate::pattern::Pattern;
use crate::query::Partial;
use crate::traits::Traits;
use crate::{Card, Count, Result, Rules};

/// The patterns that ask the same of all their cards, so that each view can be swept alone.
const PATTERNS_SWEPT: Traits = Traits::all_of(&[Traits::NATURE, Traits::STEPS, Traits::SUIT_SETS, Traits::PARTS]);
/// The rules under which such patterns can be swept.
const RULES_SWEPT: Traits = Traits::all_of(&[
    PATTERNS_SWEPT,
    Traits::PART_RULES,
    Traits::CONDITIONS,
    Traits::RAINBOW,
    Traits::WILDS,
    Traits::ODD_CARDS,
    Traits::SHORT_SUITED,
    Traits::TIEBREAK,
    Traits::LOW,
]);

/// Some kinds in some order, compiled once to count any deal from the rules' deck.
pub(super) struct Counter {
    ranks: usize,
    kinds: usize,
    sorting: Sorting,
    stages: Stages,
}

/// The labels that deals end with, and how many end with each.
type Endings = Vec<(usize, Count)>;

/// The cards held, as far as they matter, and the number to draw.
type Likeness = (SmallVec<[SweptAs; 8]>, usize);

/// All that tells one sweep of a pool from another: its root, its first label, its views and their sorted chases.
type SweepKey = (Node, usize, ViewSet, SmallVec<[Chase; 8]>);

/// The ways to draw some number of fixed and blank cards. Handfuls that differ only by suit share their sweeps.
struct FixedDraws {
    draws: usize,
    total: Count,
    chases: Chases,
    swept: FxHashMap<SweepKey, Endings>,
}

impl Counter {
    /// Whether the sweep can count a pattern under some rules.
    pub fn handles(rules: &Rules, pattern: &Pattern) -> bool {
        rules.traits().are_within(RULES_SWEPT)
            && (pattern.traits.are_within(PATTERNS_SWEPT) || pattern.size() > rules.deal())
    }

    /// `order` lists places on the rules' ladder, without `high-card`, of kinds that it [`handles`](Self::handles).
    pub fn new(rules: &Rules, order: &[usize], budget: &Budget<'_>) -> Result<Self> {
        let patterns: Vec<&Pattern> = order.iter().map(|&index| rules.kinds()[index].pattern()).collect();
        let sorting = Sorting::new(rules.deck(), &patterns)?;
        let stages = Stages::new(rules, &patterns, &sorting, budget)?;
        Ok(Self { ranks: rules.deck().ranks().len(), kinds: order.len(), sorting, stages })
    }

    /// For each kind in order, and then for none, the ways to add `draws` cards of the stock to those held.
    pub fn count(&self, held: &[Card], stock: &Pile, draws: usize, budget: &Budget<'_>) -> Result<Vec<Count>> {
        let pool = self.sorting.pool(held, stock);
        let others = usize::from(pool.all.stock.iter().sum::<u16>()) + pool.blanks;
        // The stages were afforded for fewer copies of each sort than may be drawn.
        if pool.floating.len() > 1 {
            budget.afford(multiset_counts(&pool.floating, draws).iter().sum::<f64>() * costs::HANDFUL)?;
        }
        let mut handfuls = handfuls(&pool.floating, draws);
        handfuls.sort_by_key(|handful| handful.iter().sum::<usize>());

        let mut counts = vec![Count::ZERO; self.kinds + 1];
        for alike in handfuls.chunk_by(|a, b| a.iter().sum::<usize>() == b.iter().sum::<usize>()) {
            let draws = draws - alike[0].iter().sum::<usize>();
            let (total, chases) = (Count::choose(others, draws), Chases::new(draws));
            let mut fixed = FixedDraws { draws, total, chases, swept: FxHashMap::default() };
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

    /// Deals with the same likeness have the same counts. A held card's suit is left out where it can make no kind.
    pub fn likeness(&self, held: &[Card], draws: usize) -> Likeness {
        let mut sorts: SmallVec<[SweptAs; 8]> = held.iter().map(|&card| self.sorting.sort(card)).collect();
        let sees = |view: usize, sort: &SweptAs| matches!(sort, SweptAs::Fixed { views, .. } if views >> view & 1 == 1);
        let is_live =
            |&view: &usize| sorts.iter().filter(|sort| sees(view, sort)).count() + draws >= self.stages.shortest;
        let live: ViewSet = (0..self.sorting.views.len()).filter(is_live).map(|view| 1 << view).sum();
        for sort in &mut sorts {
            if let SweptAs::Fixed { views, .. } = sort {
                *views &= live;
            }
        }
        sorts.sort_unstable();
        (sorts, draws)
    }

    /// The counts of many deals at once, where the hands are short or there is just one kind, and the kinds allow it.
    pub fn count_together(
        &self,
        deals: &[Partial],
        stock: &Pile,
        budget: &Budget<'_>,
    ) -> Result<Option<Vec<Vec<Count>>>> {
        let most = deals.iter().map(Partial::draws).max().unwrap_or(0).min(stock.len() / 2);
        match Count::choose(stock.len(), most).0.bit_len() {
            _ if deals.len() <= 1 => Ok(None),
            _ if self.kinds != 1 => {
                whole_hand::count((&self.sorting, &self.stages), (self.ranks, self.kinds), deals, stock, budget)
            }
            ..=64 => lone_kind::count::<Wrapping<u64>>(&self.sorting, &self.stages, deals, stock, budget),
            65..=128 => lone_kind::count::<Wrapping<u128>>(&self.sorting, &self.stages, deals, stock, budget),
            _ => Ok(None),
        }
    }

    fn count_fixed(
        &self,
        stages: &[Stage],
        pool: &Pool,
        fixed: &mut FixedDraws,
        budget: &Budget<'_>,
    ) -> Result<Vec<Count>> {
        let starts = stages.iter().map(|stage| Ok((stage, self.starts(stage, pool, fixed, budget)?)));
        let starts: Vec<(&Stage, SmallVec<[Chase; 8]>)> = starts.collect::<Result<_>>()?;

        let mut counts = vec![Count::ZERO; self.kinds + 1];
        let mut left_over = fixed.total;
        // A chased kind that changes no chase scores nothing, so its stage joins the one before.
        for alike in starts.chunk_by(|a, b| a.1 == b.1) {
            let ((first, chases), (last, _)) = (&alike[0], &alike[alike.len() - 1]);
            let endings = if left_over == Count::ZERO || chases.contains(&WON) {
                Vec::new()
            } else if last.root <= NOTHING && first.chased_kind.is_none() {
                vec![(last.root as usize, fixed.total)]
            } else {
                self.sweep(first, last.root, chases, pool, fixed, budget)?
            };
            if let Some(place) = first.chased_kind {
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
        chases: &[Chase],
        pool: &Pool,
        fixed: &mut FixedDraws,
        budget: &Budget<'_>,
    ) -> Result<Endings> {
        let mut key = (root, stage.chased_kind.unwrap_or(0), stage.views, SmallVec::from_slice(chases));
        key.3.sort_unstable();
        if let Some(endings) = fixed.swept.get(&key) {
            return Ok(endings.clone());
        }
        let sweep = Sweep {
            diagrams: &self.stages.main,
            root,
            first_label: key.1,
            chases: &fixed.chases,
            views: chases,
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

    /// Each view's chase in a stage.
    fn starts(
        &self,
        stage: &Stage,
        pool: &Pool,
        fixed: &mut FixedDraws,
        budget: &Budget<'_>,
    ) -> Result<SmallVec<[Chase; 8]>> {
        let overlap = Overlap::new(&pool.shared, stage.views);
        let mut starts = SmallVec::new();
        for (view, column) in pool.views.iter().enumerate() {
            let root = stage.view_roots[view];
            let is_alike = |&other: &usize| stage.view_roots[other] == root && pool.views[other] == *column;
            starts.push(if usize::from(column.held.iter().sum::<u16>()) + fixed.draws < stage.shortest {
                LOST
            } else if let Some(other) = (0..view).find(is_alike).filter(|_| overlap.is_empty()) {
                starts[other]
            } else {
                fixed.chases.start(&self.stages.chased, root, column, view, &overlap, budget)?
            });
        }
        Ok(starts)
    }
}
