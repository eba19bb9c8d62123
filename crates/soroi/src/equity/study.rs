//! A closer look at a spot: hand by hand, kind by kind, and card by card.

use super::range::Suiting;
use super::spot::{Player, Spot};
use super::tally::Winnings;
use crate::base::{Arrange, share_interval};
use crate::judge::{Outcome, Scored};
use crate::model::{Card, Kind, Rules};

/// One player's part in [`Query::study`](crate::Query::study).
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    starting_hands: Vec<StartingHand>,
    /// For each half of the pot.
    made: Vec<Vec<(Kind, f64)>>,
    pub(crate) next_cards: Vec<NextCard>,
}

/// The equity of a class of hands, such as `AKs`, `77` or `AAKKds`.
#[derive(Clone, Debug, PartialEq)]
pub struct StartingHand {
    name: String,
    cell: Option<(usize, usize)>,
    combinations: u64,
    pub(crate) equity: f64,
    pub(crate) interval: Option<(f64, f64)>,
}

/// A player's equity once one more card is on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextCard {
    pub(crate) card: Card,
    pub(crate) equity: f64,
    pub(crate) interval: Option<(f64, f64)>,
}

impl Study {
    pub(crate) fn new(spot: &Spot<'_>, player: &Player<'_>, winnings: &[Winnings], is_sampled: bool) -> Self {
        let mut combinations = vec![0; winnings.len()];
        for combo in player.combos.iter().filter(|_| !winnings.is_empty()) {
            combinations[combo.class] += spot.stock.ways(&combo.cards);
        }
        let classes = player.classes.iter().zip(winnings).zip(combinations).rev();
        let dealt = classes.filter(|((_, winnings), _)| winnings.deals.count > 0);
        let hands = dealt.map(|((class, Winnings { deals, pots }), combinations)| {
            let equity = (pots / deals.weight).clamp(0.0, 1.0);
            let cell = match (class.ranks.as_slice(), class.unranked.is_empty(), class.suiting) {
                (&[high, low], true, Some(Suiting::Suited)) => Some((high.into(), low.into())),
                (&[high, low], true, _) => Some((low.into(), high.into())),
                _ => None,
            };
            // No share of a pot varies more than one that is all or nothing.
            let interval = is_sampled.then(|| share_interval(equity, equity * (1.0 - equity), deals.weight));
            StartingHand { name: class.name(spot.rules.deck()), cell, combinations, equity, interval }
        });
        let mut starting_hands: Vec<StartingHand> = hands.collect();
        starting_hands.arrange_by_key(|hand| std::cmp::Reverse(rounded(hand.equity)));
        let made = spot.halves().filter(|_| !spot.board.is_empty()).map(|rules| made(rules, spot, player)).collect();
        Self { starting_hands, made, next_cards: Vec::new() }
    }

    /// Each class of hand in a range, best first. A player with known cards has none, and a sample leaves out any that
    /// it never dealt.
    pub fn starting_hands(&self) -> &[StartingHand] {
        &self.starting_hands
    }

    /// What the player has on the board so far: each kind, strongest first, and its share of the hands that the known
    /// cards leave in the range. It is always exact, and is empty without a board.
    pub fn made(&self) -> impl Iterator<Item = (&Kind, f64)> {
        self.made_in(0)
    }

    /// The same for the low half of a split pot.
    pub fn low_made(&self) -> impl Iterator<Item = (&Kind, f64)> {
        self.made_in(1)
    }

    /// The equity after each card that can come next, from the lowest, if the board is begun but not finished.
    pub fn next_cards(&self) -> &[NextCard] {
        &self.next_cards
    }

    fn made_in(&self, half: usize) -> impl Iterator<Item = (&Kind, f64)> {
        self.made.get(half).into_iter().flatten().map(|(kind, share)| (kind, *share))
    }
}

/// Equities that differ only by the order of their sums come out the same.
pub(crate) fn rounded(equity: f64) -> u64 {
    (equity * 1e11).round() as u64
}

fn made(rules: &Rules, spot: &Spot<'_>, player: &Player<'_>) -> Vec<(Kind, f64)> {
    let mut weights = vec![0.0; rules.kinds().len()];
    for combo in &player.combos {
        let kind = Scored::of_cards(rules, &[&player.hand(combo), spot.board].concat());
        weights[kind.index()] += spot.stock.ways(&combo.cards) as f64 * combo.weight;
    }
    let total: f64 = weights.iter().sum();
    let made = rules.kinds().iter().zip(weights).filter(|&(_, weight)| weight > 0.0);
    made.map(|(kind, weight)| (kind.clone(), weight / total)).collect()
}

impl StartingHand {
    /// The word for it in a range.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// For two ordinary cards, the ranks of its row and its column in the usual grid. Suited hands have the higher rank
    /// as their row, and offsuit ones as their column.
    pub fn cell(&self) -> Option<(usize, usize)> {
        self.cell
    }

    /// The ways to deal those of its hands that are in the range, once the known cards are out.
    pub fn combinations(&self) -> u64 {
        self.combinations
    }

    /// The share of the pot that the player wins with it.
    pub fn equity(&self) -> f64 {
        self.equity
    }

    /// For a sample, the ends of a 95% interval for that share.
    pub fn interval(&self) -> Option<(f64, f64)> {
        self.interval
    }
}

impl NextCard {
    /// The card.
    pub fn card(self) -> Card {
        self.card
    }

    /// The player's share of the pot once it has come.
    pub fn equity(self) -> f64 {
        self.equity
    }

    /// The ends of a 95% interval for that share, if it was sampled.
    pub fn interval(self) -> Option<(f64, f64)> {
        self.interval
    }
}
