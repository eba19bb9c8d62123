//! Best play on a [`HandGraph`], for a player who never draws back the cards just thrown, but may meet those of earlier draws.
//! With one draw, that is best play.
//!
//! For each part of a hand, a table has the total worth of all the hands that hold it. Keeping `A K` of `A K 7` is then worth
//! the total for `A K` less that for `A K 7`, over the ways to draw.

use std::sync::Arc;

use super::hand_graph::{HandGraph, MOST_CARDS};
use super::stock::Cards;
use crate::base::{Arrange, Control, Result, ways};
use crate::draw::endings::{Ending, Endings, Shares};
use crate::draw::keeps::{keep_only, select};
use crate::model::{Card, Class, ClassList};

/// Values that differ by less than this are equal, and the keep that has more and higher cards is played.
const ROUNDING: f64 = 1e-12;
/// The most cards, known to be gone, that a choice can take into account.
const MOST_REMEMBERED: usize = 12;

pub(crate) struct GraphPlay {
    pub graph: Arc<HandGraph>,
    draws: Vec<GraphDraw>,
    /// The mean worth of a deal.
    pub mean: f64,
}

struct GraphDraw {
    /// By node: what the hands that hold it are worth after this draw, in all.
    totals: Vec<f64>,
    /// By keep: the chance of any one draw to it. It is NaN for a keep that is not allowed, which no comparison picks.
    chances: Vec<f64>,
    /// By whole hand, the best keep of its classes in order.
    keeps: Vec<u8>,
}

fn chances(size: usize, stock: usize, limit: usize) -> Vec<f64> {
    let chance = |thrown: usize| if thrown <= limit.min(stock) { 1.0 / ways(stock, thrown) } else { f64::NAN };
    (0..1_usize << size).map(|keep| chance(size - keep.count_ones() as usize)).collect()
}

/// The best keep and its value, from the totals of the hands that hold each.
#[inline(always)]
fn best_keep(totals: &mut [f64], chances: &[f64]) -> (usize, f64) {
    keep_only(totals);
    totals.iter_mut().zip(chances).for_each(|(total, chance)| *total *= chance);
    // Keeps with and without the first card are compared apart, which a processor does at once.
    let larger = |most: f64, value: f64| if value > most { value } else { most };
    let most =
        totals.chunks_exact(2).fold([f64::MIN; 2], |[one, other], two| [larger(one, two[0]), larger(other, two[1])]);
    let most = larger(most[0], most[1]);
    (totals.iter().rposition(|&value| value >= most - ROUNDING).unwrap_or(0), most)
}

impl HandGraph {
    /// Gives each keep of a whole hand its node. The hand's classes are in order.
    #[inline(always)]
    fn find_keeps(&self, hand: &[Class], whole: usize, nodes: &mut [u32]) {
        nodes[0] = 0;
        for (place, &class) in hand.iter().enumerate() {
            for kept in 0..1_usize << place {
                nodes[kept | 1 << place] = nodes[kept] + self.numbering.term(kept.count_ones() as usize, class) as u32;
            }
        }
        let last = nodes.len() - 1;
        nodes[..last].iter_mut().for_each(|node| *node = self.by_number[*node as usize]);
        nodes[last] = whole as u32;
    }

    #[inline(always)]
    fn best_among<const KEEPS: usize>(&self, draw: &GraphDraw, hand: &[Class], whole: usize) -> (usize, f64) {
        let (mut nodes, mut totals, keeps) = ([0; KEEPS], [0.0; KEEPS], 1 << hand.len());
        self.find_keeps(hand, whole, &mut nodes[..keeps]);
        (0..keeps).for_each(|keep| totals[keep] = draw.totals[nodes[keep] as usize]);
        best_keep(&mut totals[..keeps], &draw.chances[..keeps])
    }

    fn best(&self, draw: &GraphDraw, hand: &[Class], whole: usize) -> (usize, f64) {
        // A size that is known lets the loops over keeps unroll.
        match *hand {
            [a, b, c, d, e] => self.best_among::<32>(draw, &[a, b, c, d, e], whole),
            [_, _, _, _, _, _, _, ..] => self.best_among::<{ 1 << MOST_CARDS }>(draw, hand, whole),
            _ => self.best_among::<64>(draw, hand, whole),
        }
    }

    fn totals(&self, worths: &[f64]) -> Vec<f64> {
        let mut totals = [&vec![0.0; self.nodes(self.size).start], worths].concat();
        for cards in (1..=self.size).rev() {
            for node in self.nodes(cards) {
                let of_all = totals[node] * self.ways[node];
                self.for_each_smaller(node, cards, |fewer, held| totals[fewer] += held * of_all);
            }
            // Each hand was reached once for each card that the part lacks.
            self.nodes(cards - 1).for_each(|node| totals[node] /= self.ways[node] * (self.size + 1 - cards) as f64);
        }
        totals
    }

    /// The chance of each whole hand after a draw, from those before it. This is [`totals`](Self::totals) run backwards.
    fn after(&self, draw: &GraphDraw, before: &[f64]) -> Vec<f64> {
        let (mut sums, mut nodes) = (vec![0.0; self.ways.len()], vec![0; 1 << self.size]);
        for ((node, &keep), chance) in self.nodes(self.size).zip(&draw.keeps).zip(before) {
            let (keep, each) = (usize::from(keep), chance * draw.chances[usize::from(keep)]);
            match *self.hand(node, self.size) {
                [a, b, c, d, e] => self.find_keeps(&[a, b, c, d, e], node, &mut nodes[..32]),
                ref hand => self.find_keeps(hand, node, &mut nodes),
            }
            let mut wider = keep;
            while wider < nodes.len() {
                sums[nodes[wider] as usize] += if (wider ^ keep).count_ones().is_multiple_of(2) { each } else { -each };
                wider = (wider + 1) | keep;
            }
        }
        for cards in 0..=self.size {
            for node in self.nodes(cards) {
                let mut of_parts = 0.0;
                self.for_each_smaller(node, cards, |fewer, held| of_parts += held * sums[fewer]);
                sums[node] = sums[node] / self.ways[node] + of_parts / (self.size + 1 - cards) as f64;
            }
        }
        self.nodes(self.size).map(|node| (sums[node] * self.ways[node]).max(0.0)).collect()
    }
}

impl GraphPlay {
    pub fn new(graph: &Arc<HandGraph>, limits: &[usize], shares: &Shares, control: &Control) -> Result<Self> {
        let mean = |alike: &[Ending]| alike.iter().map(|&ending| shares.of(ending)).sum::<f64>() / alike.len() as f64;
        let by_ending: Vec<f64> = graph.endings.iter().map(|alike| mean(alike)).collect();
        let mut worths: Vec<f64> = graph.ending_of.iter().map(|&ending| by_ending[ending as usize]).collect();
        let mut draws = Vec::new();
        for &limit in limits.iter().rev() {
            let chances = chances(graph.size, graph.pool - graph.size, limit);
            let mut draw =
                GraphDraw { totals: graph.totals(&worths), chances, keeps: Vec::with_capacity(worths.len()) };
            for (node, worth) in graph.nodes(graph.size).zip(&mut worths) {
                let (keep, value) = graph.best(&draw, graph.hand(node, graph.size), node);
                draw.keeps.push(keep as u8);
                *worth = value;
                if node.is_multiple_of(1 << 16) {
                    control.poll()?;
                }
            }
            draws.insert(0, draw);
        }
        let mean = worths.iter().zip(graph.dealt()).map(|(worth, chance)| worth * chance).sum();
        Ok(Self { graph: Arc::clone(graph), draws, mean })
    }

    /// How the deals end that are played so.
    pub fn endings(&self) -> Endings {
        let graph = &self.graph;
        graph.endings_of(&self.draws.iter().fold(graph.dealt(), |before, draw| graph.after(draw, &before)))
    }

    /// Roughly the steps that a choice takes.
    pub fn cost(&self) -> f64 {
        100.0 + f64::from(5 << self.graph.size)
    }

    /// What a keep is worth at a draw, if its discards could come back.
    pub fn promise(&self, draw: usize, keep: &[Card]) -> f64 {
        let HandGraph { pool, size, classes, .. } = &*self.graph;
        self.draws[draw].totals[self.graph.node(&classes.list(keep))] / ways(pool - keep.len(), size - keep.len())
    }

    fn in_order(&self, cards: &[Card]) -> (Cards, ClassList) {
        let (classes, mut cards) = (&self.graph.classes, Cards::from_slice(cards));
        cards.arrange_by_key(|&card| (classes.of(card), card));
        let hand = cards.iter().map(|&card| classes.of(card)).collect();
        (cards, hand)
    }

    pub fn keep(&self, draw: usize, cards: &[Card]) -> Cards {
        let (cards, hand) = self.in_order(cards);
        select(&cards, self.graph.best(&self.draws[draw], &hand, self.graph.node(&hand)).0 as u32).collect()
    }

    /// The same choice where some cards are known to be gone, which takes far longer. `None` if they are too many.
    pub fn keep_without(&self, draw: usize, limit: usize, cards: &[Card], gone: &[Card]) -> Option<Cards> {
        let (graph, (cards, hand)) = (&self.graph, self.in_order(cards));
        let gone = (gone.len() <= MOST_REMEMBERED).then(|| graph.classes.list(gone))?;
        let total = |keep: usize| {
            let mut part: ClassList =
                (0..hand.len()).filter(|place| keep >> place & 1 == 1).map(|place| hand[place]).collect();
            self.total_without(&self.draws[draw].totals, &mut part, &gone)
        };
        let mut totals: Vec<f64> = (0..1 << hand.len()).map(total).collect();
        let chances = chances(graph.size, graph.pool - graph.size - gone.len(), limit);
        Some(select(&cards, best_keep(&mut totals, &chances).0 as u32).collect())
    }

    /// The total of the hands that hold a part, less those whose first card of the `gone` is each in turn.
    fn total_without(&self, totals: &[f64], part: &mut ClassList, gone: &[Class]) -> f64 {
        let mut total = totals[self.graph.node(part)];
        for (place, &class) in gone.iter().enumerate().take(if part.len() < self.graph.size { gone.len() } else { 0 }) {
            part.push(class);
            total -= self.total_without(totals, part, &gone[..place]);
            part.pop();
        }
        total
    }
}
