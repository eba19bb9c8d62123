//! The baselines: `pokers`, used as fast as its public API allows.

use std::hint::black_box;
use std::sync::Arc;

use pokers::{CARDS, Hand, HandRange, SimulationResults};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Hands by the peer's kind: 1 is high card, and 9 is a straight flush, royal or not.
pub type Tally = [u64; 16];

/// The peer's number for the kind with this id.
pub fn kind(id: &str) -> Option<usize> {
    const IDS: [&str; 9] = [
        "high-card",
        "one-pair",
        "two-pair",
        "three-of-a-kind",
        "straight",
        "flush",
        "full-house",
        "four-of-a-kind",
        "straight-flush",
    ];
    IDS.iter().position(|&known| known == id.replace("royal", "straight")).map(|place| place + 1)
}

pub fn tally<'a>(counts: impl Iterator<Item = (&'a str, u64)>) -> Tally {
    let mut tally = Tally::default();
    counts.for_each(|(id, count)| tally[kind(id).unwrap_or(0)] += count);
    tally
}

/// W: every seven-card hand, with each prefix summed once.
pub fn walk() -> Tally {
    let mut tally = Tally::default();
    let cards = black_box(&CARDS);
    let more =
        |hand: Hand, below: usize| cards[..below].iter().enumerate().map(move |(place, &card)| (hand + card, place));
    for (hand, below) in more(Hand::default(), 52) {
        for (hand, below) in more(hand, below) {
            for (hand, below) in more(hand, below) {
                for (hand, below) in more(hand, below) {
                    for (hand, below) in more(hand, below) {
                        for (hand, below) in more(hand, below) {
                            more(hand, below).for_each(|(hand, _)| tally[usize::from(hand.evaluate() >> 12)] += 1);
                        }
                    }
                }
            }
        }
    }
    tally
}

/// Five of 52 by a partial Fisher-Yates shuffle. One random word serves all five draws, with no rejection.
pub fn simulate(trials: u64, seed: u64) -> Tally {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut deck, mut tally) = (CARDS, Tally::default());
    for _ in 0..trials {
        let (mut word, mut hand) = (random.next_u64(), Hand::default());
        for dealt in 0..5 {
            let product = u128::from(word) * (52 - dealt) as u128;
            word = product as u64;
            deck.swap(dealt, dealt + (product >> 64) as usize);
            hand += deck[dealt];
        }
        tally[usize::from(hand.evaluate() >> 12)] += 1;
    }
    tally
}

pub fn equity(ranges: [&str; 2]) -> SimulationResults {
    let ranges = HandRange::from_strings(ranges.map(str::to_owned).to_vec());
    pokers::exact_equity(&ranges, 0, 0, 1, Arc::default(), |_| {}).expect("the ranges are sound")
}
