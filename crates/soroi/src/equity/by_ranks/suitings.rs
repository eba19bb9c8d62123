//! Sets of the ways to give suits to the cards that a board draws, with a bit for each way.
//!
//! Five cards in four suits have 1,024 **suitings**, which is sixteen words. A suiting's number has a digit for each card.

use crate::model::descending;

pub(super) struct Suitings {
    /// By suiting, the suit of each card.
    pub suits: Vec<[u8; 8]>,
    pub all: Vec<u64>,
    /// By card and by suit: those in which it is of another.
    pub avoiding: Vec<Vec<Vec<u64>>>,
    /// By a set of cards: those in which they all differ.
    pub differing: Vec<Vec<u64>>,
    /// By card: those in which its suit is below the next one's. Cards of one rank are drawn in that order only.
    pub rising: Vec<Vec<u64>>,
}

impl Suitings {
    pub fn new(suits: usize, cards: usize) -> Self {
        let digits = |number: usize| std::array::from_fn(|card| (number / suits.pow(card as u32) % suits) as u8);
        let listed: Vec<[u8; 8]> = (0..suits.pow(cards as u32)).map(digits).collect();
        let those = |test: &dyn Fn(&[u8; 8]) -> bool| those(&listed, test);
        let differ = |set: u32, its: &[u8; 8]| {
            descending(set).fold(0_u32, |seen, card| seen | 1 << its[card]).count_ones() == set.count_ones()
        };
        let avoiding = |card: usize| (0..suits as u8).map(|suit| those(&|its| its[card] != suit)).collect();
        Self {
            all: those(&|_| true),
            avoiding: (0..cards).map(avoiding).collect(),
            differing: (0..1 << cards).map(|set| those(&|its| differ(set, its))).collect(),
            rising: (0..cards).map(|card| those(&|its| its[card] < its[card + 1])).collect(),
            suits: listed,
        }
    }
}

/// The set of the suitings that pass a test.
pub(super) fn those(suitings: &[[u8; 8]], test: &dyn Fn(&[u8; 8]) -> bool) -> Vec<u64> {
    let word = |some: &[[u8; 8]]| some.iter().rev().fold(0, |word, its| word << 1 | u64::from(test(its)));
    suitings.chunks(u64::BITS as usize).map(word).collect()
}

#[inline]
pub(super) fn keep_within(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word &= other);
}
