//! Parts of a board, seen as ranks alone. Any other symbol counts as one more rank.
//!
//! Five cards from 48 make 1,712,304 boards but only 6,188 multisets of ranks, and each stands for a product of
//! binomials: with three kings and four sevens left, K-K-7 comes in 3 × 4 ways. For a flush, a board is split into a part
//! inside the suit and a part outside it. The strength of their sum is already known from the whole multisets, so
//! `places_of_sums` finds where it is listed, by growing one part a rank at a time.

use std::sync::OnceLock;

use crate::base::for_each_multiset;
use crate::base::limits::RANKS;

/// A value for each run: that of rank `r` and `n` cards is at `8 * r + n`.
type ByRun<T> = [T; 8 * RANKS];

/// A multiset of symbols: four bits count each.
pub(crate) type Key = u128;

pub(crate) fn key(symbols: &[u8]) -> Key {
    symbols.iter().map(|&symbol| 1 << (4 * symbol)).sum()
}

/// Every multiset of ranks of one size, in rising order.
pub(crate) struct BoardParts {
    copies: Vec<usize>,
    size: usize,
    /// A byte for each card: its rank.
    ranks: Vec<[u8; 8]>,
    /// A byte for each run of equal ranks, and then zeros.
    runs: Vec<[u8; 8]>,
    grown: OnceLock<Vec<Vec<u32>>>,
    keys: OnceLock<Vec<Key>>,
}

impl BoardParts {
    pub const LARGEST: usize = 7;

    /// Those that these copies of each rank can give.
    pub fn possible(copies: &[usize], size: usize) -> Self {
        Self::within(copies, copies, size)
    }

    /// Those that the copies cannot give are listed too, so that [`places_of_sums`](Self::places_of_sums) works.
    pub fn all(copies: &[usize], size: usize) -> Self {
        Self::within(&vec![size; copies.len()], copies, size)
    }

    fn within(caps: &[usize], copies: &[usize], size: usize) -> Self {
        let (mut ranks, mut runs) = (Vec::new(), Vec::new());
        let add = |&(ranks, runs): &(u64, u64), rank: usize| {
            let (rank, is_repeat) = (rank as u64, runs != 0 && ranks as u8 == rank as u8);
            (ranks << 8 | rank, if is_repeat { runs } else { runs << 8 | (8 * rank) } + 1)
        };
        for_each_multiset(caps, size, (0, 0), &add, &mut |part| {
            ranks.push(part.0.to_le_bytes());
            runs.push(part.1.to_le_bytes());
        });
        Self { copies: copies.to_vec(), size, ranks, runs, grown: OnceLock::new(), keys: OnceLock::new() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.ranks.iter().map(|ranks| &ranks[..self.size])
    }

    pub fn keys(&self) -> &[Key] {
        self.keys.get_or_init(|| self.iter().map(key).collect())
    }

    pub fn len(&self) -> usize {
        self.ranks.len()
    }

    /// The cards in each part.
    pub fn size(&self) -> usize {
        self.size
    }

    /// How many cards of a rank one part has.
    #[inline]
    pub fn cards_of(&self, part: usize, rank: usize) -> usize {
        self.runs[part].iter().map(|&run| if usize::from(run / 8) == rank { run % 8 } else { 0 }).sum::<u8>().into()
    }

    /// The ways to draw each part once some cards of each rank are `taken`.
    pub fn ways(&self, taken: &[usize; RANKS]) -> Vec<i64> {
        let mut choose: ByRun<i64> = [1; _];
        for ((row, copies), taken) in choose.chunks_mut(8).zip(&self.copies).zip(taken) {
            (1..=self.size)
                .for_each(|k| row[k] = row[k - 1] * (copies - taken + 1).saturating_sub(k) as i64 / k as i64);
        }
        self.fold_runs(1, |ways, run| ways * choose[run])
    }

    /// For each part, the sum over all ranks of `term(rank, cards of it)`.
    pub fn sums(&self, term: impl Fn(usize, usize) -> u64) -> Vec<u64> {
        let (mut empty, mut gains): (u64, ByRun<u64>) = (0, [0; _]);
        for (rank, row) in gains.chunks_mut(8).take(self.copies.len()).enumerate() {
            empty += term(rank, 0);
            (1..=self.size).for_each(|cards| row[cards] = term(rank, cards) - term(rank, 0));
        }
        self.fold_runs(empty, |sum, run| sum + gains[run])
    }

    /// `step` is also given the run 0, of no cards, so that the loop has a fixed length.
    #[inline(always)]
    fn fold_runs<T: Copy>(&self, start: T, step: impl Fn(T, usize) -> T) -> Vec<T> {
        let fold = |runs: &[u8]| runs.iter().fold(start, |value, &run| step(value, run.into()));
        if self.size <= 5 {
            self.runs.iter().map(|runs| fold(&runs[..5])).collect()
        } else {
            self.runs.iter().map(|runs| fold(runs)).collect()
        }
    }

    /// For each way to take a part of each group, the place here of them all together. The last group changes fastest.
    pub fn places_of_sums(&self, groups: &[Self]) -> Vec<u32> {
        let ranks = self.copies.len();
        let grow = |place: u32, (grown, &rank): (&Vec<u32>, &u8)| grown[place as usize * ranks + usize::from(rank)];
        let (mut places, mut tables) = (vec![0], self.grown.get_or_init(|| growth(ranks, self.size)).as_slice());
        for group in groups {
            let own;
            (own, tables) = tables.split_at(group.size);
            let join = |own: &[Vec<u32>], start, part: [u8; 8]| own.iter().zip(&part).fold(start, grow);
            // Most boards have two cards outside the suit, and a fixed length lets that loop unroll.
            places = match own {
                [_, _] => crossed(&places, &group.ranks, |start, part| join(&own[..2], start, part)),
                _ => crossed(&places, &group.ranks, |start, part| join(own, start, part)),
            };
        }
        places
    }
}

/// Each of `one` joined with each of `other`, which changes fastest.
#[inline]
pub(crate) fn crossed<A: Copy, B: Copy, T>(one: &[A], other: &[B], join: impl Fn(A, B) -> T) -> Vec<T> {
    let mut all = Vec::with_capacity(one.len() * other.len());
    one.iter().for_each(|&one| all.extend(other.iter().map(|&other| join(one, other))));
    all
}

/// For each size below this one, by a multiset's place and then a rank: its place once it has that rank too.
pub(crate) fn growth(ranks: usize, size: usize) -> Vec<Vec<u32>> {
    let mut tables: Vec<Vec<u32>> = Vec::new();
    // Each multiset is a smaller one, by its place, and a highest rank.
    let mut multisets = vec![(0, 0)];
    while tables.len() < size {
        let (mut grown, mut larger, mut count) = (Vec::with_capacity(multisets.len() * ranks), Vec::new(), 0);
        for (place, &(smaller, highest)) in multisets.iter().enumerate() {
            // A lower rank joins the smaller multiset first, which then comes earlier here.
            for &lower in tables.last().map_or(&[][..], |table| &table[smaller * ranks..][..highest]) {
                grown.push(grown[lower as usize * ranks + highest]);
            }
            grown.extend(count..count + (ranks - highest) as u32);
            count += (ranks - highest) as u32;
            if tables.len() + 1 < size {
                larger.extend((highest..ranks).map(|rank| (place, rank)));
            }
        }
        tables.push(grown);
        multisets = larger;
    }
    tables
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_parts_are_found_together_among_the_whole() {
        let copies = [2, 0, 3, 1, 4];
        let (whole, sorted) = (BoardParts::all(&copies, 6), |mut ranks: Vec<u8>| (ranks.sort(), ranks).1);
        let wholes: Vec<&[u8]> = whole.iter().collect();
        for size in 0..=6 {
            let groups = [size, 6 - size].map(|size| BoardParts::possible(&copies, size));
            let [one, other] = &groups;
            let joined = one.iter().flat_map(|one| other.iter().map(move |other| sorted([one, other].concat())));
            let found = whole.places_of_sums(&groups).into_iter().map(|place| wholes[place as usize].to_vec());
            assert!(joined.eq(found.map(sorted)), "{size}");
        }
    }
}
