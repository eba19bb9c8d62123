//! Counting deals by the first kind of a ladder that they contain.
//!
//! Each suited kind starts a new stage. A stage's sweep counts the deals that hold none of the suited kinds
//! so far, by their best unsuited kind so far. What the stage before left over and this one lacks is the
//! count of its suited kind. So no sweep tracks a suited kind together with the kinds far below it.

use std::num::Wrapping;
use std::ops::RangeInclusive;

use super::Budget;
use super::chase::{Chase, Chases, Column, LOST, WON};
use super::compile::compile;
use super::diagram::{Diagrams, NOTHING, Node};
use super::number::Wide;
use super::sweep::Sweep;
use crate::cards::Pile;
use crate::rules::pattern::Pattern;
use crate::{Card, Count, Deck, Result, Rules, limits};

/// Some kinds in some order, compiled once to count any deal from the rules' deck.
pub(crate) struct Counter<'a> {
    deck: &'a Deck,
    kinds: usize,
    unsuited: Diagrams,
    suited: Diagrams,
    /// The stages for each number of wilds in a deal. The last serve for any more.
    stages: Vec<Vec<Stage>>,
}

#[derive(Clone)]
struct Stage {
    /// The place of the suited kind that starts it. The first stage has none.
    suited_kind: Option<usize>,
    /// The fewest natural cards of a suit that make any suited kind so far.
    shortest: usize,
    suit_roots: [Node; limits::SUITS],
    root: Node,
}

impl<'a> Counter<'a> {
    /// `order` lists places on the rules' ladder, without `high-card`.
    pub fn new(rules: &'a Rules, order: &[usize], budget: &Budget<'_>) -> Result<Self> {
        let deck = rules.deck();
        let patterns: Vec<&Pattern> = order.iter().map(|&index| rules.kinds()[index].pattern()).collect();
        let deepest = |suited: bool, available: usize| {
            let patterns = patterns.iter().filter(|pattern| pattern.suits.is_some() == suited);
            patterns.map(|pattern| pattern.deepest()).max().unwrap_or(0).min(available).min(rules.deal())
        };
        let most_of_a_rank = (0..deck.ranks().len()).map(|rank| deck.naturals_of_rank(&deck.pile, rank)).max();
        let most_of_a_card = deck.pile.entries().filter(|&(card, _)| !deck.is_wild(card)).map(|entry| entry.1).max();
        let mut counter = Self {
            deck,
            kinds: order.len(),
            unsuited: Diagrams::new(deepest(false, most_of_a_rank.unwrap_or(0))),
            suited: Diagrams::new(deepest(true, most_of_a_card.unwrap_or(0))),
            stages: Vec::new(),
        };
        for wilds in 0..=deck.wilds_in(&deck.pile).min(rules.deal()).min(rules.score()) {
            let stages = counter.compile(&patterns, wilds, rules.deal(), budget)?;
            counter.stages.push(stages);
        }
        Ok(counter)
    }

    /// The whole ladder, in its order.
    pub fn of_ladder(rules: &'a Rules, budget: &Budget<'_>) -> Result<Self> {
        Self::new(rules, &(0..rules.patterned_kinds().len()).collect::<Vec<_>>(), budget)
    }

    fn compile(&mut self, patterns: &[&Pattern], wilds: usize, deal: usize, budget: &Budget<'_>) -> Result<Vec<Stage>> {
        let ranks = self.deck.ranks().len();
        let mut stage =
            Stage { suited_kind: None, shortest: usize::MAX, suit_roots: [NOTHING; limits::SUITS], root: NOTHING };
        let mut stages = Vec::new();
        for (place, pattern) in patterns.iter().enumerate().filter(|(_, pattern)| pattern.size() <= deal) {
            if pattern.suits.is_none() {
                let kind = compile(&mut self.unsuited, pattern, wilds, place as Node, ranks, budget)?;
                stage.root = self.unsuited.union(stage.root, kind, budget)?;
                continue;
            }
            // One label for all suited kinds, so that a flush swallows the straight flush above it.
            let kind = compile(&mut self.suited, pattern, wilds, 0, ranks, budget)?;
            stages.push(stage.clone());
            stage.suited_kind = Some(place);
            stage.shortest = stage.shortest.min(pattern.cards.saturating_sub(wilds));
            for suit in (0..limits::SUITS).filter(|&suit| pattern.allows_suit(suit)) {
                stage.suit_roots[suit] = self.suited.union(stage.suit_roots[suit], kind, budget)?;
            }
        }
        stages.push(stage);
        Ok(stages)
    }

    /// For each kind in order, and then for none, the ways to add `draws` cards of the stock to those held.
    pub fn count(&self, held: &[Card], stock: &Pile, draws: usize, budget: &Budget<'_>) -> Result<Vec<Count>> {
        let pool = Pool::new(self.deck, held, stock);
        let mut counts = vec![Count::ZERO; self.kinds + 1];
        for wilds in pool.wilds_drawn(draws) {
            let stages = &self.stages[(pool.wilds_held + wilds).min(self.stages.len() - 1)];
            let ways = Count::choose(pool.wilds, wilds);
            let naturals = self.count_naturals(stages, &pool, draws - wilds, budget)?;
            counts.iter_mut().zip(naturals).for_each(|(count, more)| *count = count.plus(more.times(ways)));
        }
        Ok(counts)
    }

    fn count_naturals(&self, stages: &[Stage], pool: &Pool, draws: usize, budget: &Budget<'_>) -> Result<Vec<Count>> {
        let total = Count::choose(pool.naturals, draws);
        let mut chases = Chases::new(draws);
        let starts = stages.iter().map(|stage| Ok((stage, self.starts(stage, pool, draws, &mut chases, budget)?)));
        let starts: Vec<(&Stage, Vec<Chase>)> = starts.collect::<Result<_>>()?;

        let mut counts = vec![Count::ZERO; self.kinds + 1];
        let mut left_over = total;
        // A suited kind that changes no chase scores nothing, so its stage joins the one before.
        for alike in starts.chunk_by(|a, b| a.1 == b.1) {
            let ((first, suits), (last, _)) = (&alike[0], &alike[alike.len() - 1]);
            let sweep = Sweep {
                diagrams: &self.unsuited,
                root: last.root,
                first_label: first.suited_kind.unwrap_or(0),
                chases: &chases,
                suits,
                column: &pool.all,
                ranks: self.deck.ranks().len(),
                draws,
            };
            let endings = match total.0.bit_len() {
                _ if left_over == Count::ZERO || suits.contains(&WON) => Vec::new(),
                _ if last.root <= NOTHING && first.suited_kind.is_none() => vec![(last.root as usize, total)],
                ..=64 => sweep.run::<Wrapping<u64>>(budget)?,
                65..=128 => sweep.run::<Wrapping<u128>>(budget)?,
                _ => sweep.run::<Wide>(budget)?,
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

    /// Each suit's chase in a stage.
    fn starts(
        &self,
        stage: &Stage,
        pool: &Pool,
        draws: usize,
        chases: &mut Chases,
        budget: &Budget<'_>,
    ) -> Result<Vec<Chase>> {
        let mut starts: Vec<Chase> = Vec::with_capacity(pool.suits.len());
        for (suit, column) in pool.suits.iter().enumerate() {
            let root = stage.suit_roots[suit];
            let is_alike = |&other: &usize| stage.suit_roots[other] == root && pool.suits[other] == *column;
            starts.push(if usize::from(column.held.iter().sum::<u16>()) + draws < stage.shortest {
                LOST
            } else if let Some(other) = (0..suit).find(is_alike) {
                starts[other]
            } else {
                chases.start(&self.suited, root, column, budget)?
            });
        }
        Ok(starts)
    }
}

/// The cards held and the stock, sorted into wilds and columns of natural cards.
struct Pool {
    all: Column,
    suits: Vec<Column>,
    wilds_held: usize,
    /// In the stock.
    wilds: usize,
    naturals: usize,
}

impl Pool {
    fn new(deck: &Deck, held: &[Card], stock: &Pile) -> Self {
        let (mut all, mut suits) = (Column::default(), vec![Column::default(); deck.suits().len()]);
        for (suit, column) in suits.iter_mut().enumerate() {
            for rank in 0..deck.ranks().len() {
                column.stock[rank] = deck.naturals(stock, rank, suit) as u16;
                all.stock[rank] += column.stock[rank];
            }
        }
        for card in held.iter().filter(|&&card| !deck.is_wild(card)) {
            all.held[card.rank_index()] += 1;
            suits[card.suit_index()].held[card.rank_index()] += 1;
        }
        let naturals = usize::from(all.stock.iter().sum::<u16>());
        let wilds_held = held.iter().filter(|&&card| deck.is_wild(card)).count();
        Self { all, suits, wilds_held, wilds: stock.len() - naturals, naturals }
    }

    /// How many of the cards drawn can be wild.
    fn wilds_drawn(&self, draws: usize) -> RangeInclusive<usize> {
        draws.saturating_sub(self.naturals)..=draws.min(self.wilds)
    }
}
