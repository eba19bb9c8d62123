//! What the deals of an equity question add up to.

use std::ops::{Add, AddAssign, Mul, Sub};

/// Some deals: how many, and what they weigh. Either may be negative along the way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Deals<N = i128> {
    pub count: N,
    pub weight: f64,
}

impl<N: Add<Output = N>> Add for Deals<N> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { count: self.count + other.count, weight: self.weight + other.weight }
    }
}

impl<N: Add<Output = N> + Copy> AddAssign for Deals<N> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<N: Sub<Output = N>> Sub for Deals<N> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { count: self.count - other.count, weight: self.weight - other.weight }
    }
}

impl<N: Mul<Output = N>> Mul for Deals<N> {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self { count: self.count * other.count, weight: self.weight * other.weight }
    }
}

impl Deals<i64> {
    /// `ways` deals that each weigh `weight`.
    #[inline]
    pub fn of(ways: i64, weight: f64) -> Self {
        Self { count: ways, weight: ways as f64 * weight }
    }

    #[inline]
    pub fn wide(self) -> Deals {
        Deals { count: self.count.into(), weight: self.weight }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sums {
    kinds: usize,
    /// By the set of players who share the pot.
    pub by_winners: Vec<Deals>,
    by_player_and_kind: Vec<Deals>,
}

impl Sums {
    pub fn new(players: usize, kinds: usize) -> Self {
        Self {
            kinds,
            by_winners: vec![Deals::default(); 1 << players],
            by_player_and_kind: vec![Deals::default(); players * kinds],
        }
    }

    /// The deals in which a player ends with each kind.
    #[inline]
    pub fn kinds(&mut self, player: usize) -> &mut [Deals] {
        &mut self.by_player_and_kind[player * self.kinds..][..self.kinds]
    }

    pub fn merge(&mut self, other: Self) {
        let ours = self.by_winners.iter_mut().chain(&mut self.by_player_and_kind);
        ours.zip(other.by_winners.into_iter().chain(other.by_player_and_kind)).for_each(|(sum, more)| *sum += more);
    }
}

/// The set of players whose strength is the highest.
#[inline(always)]
pub(super) fn winners<T: Ord + Copy>(strengths: &[T]) -> usize {
    let best = strengths.iter().copied().max();
    strengths.iter().enumerate().fold(0, |set, (player, &strength)| set | usize::from(Some(strength) == best) << player)
}
