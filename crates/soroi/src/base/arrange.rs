//! Stable sorts for lists that are short, or that are sorted once in a job.
//!
//! The standard sorts are compiled afresh for each type and each closure, and so many copies took an eighth of every build.
//! These share one. A long list in a hot loop is still better off with the standard ones.

use std::cmp::Ordering;

/// Up to this length, moving each item back to its place is quickest.
const SHORT: usize = 20;

pub(crate) trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_by(|one, other| key(one).cmp(&key(other)));
    }

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let swaps = swaps_to_sort(self.len(), &|one, other| compare(&self[one], &self[other]));
            return swaps.into_iter().enumerate().for_each(|(place, from)| self.swap(place, from));
        }
        for mut place in 1..self.len() {
            while place > 0 && compare(&self[place], &self[place - 1]).is_lt() {
                self.swap(place, place - 1);
                place -= 1;
            }
        }
    }
}

/// For each place in turn, the one to swap it with.
fn swaps_to_sort(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut swaps: Vec<usize> = (0..len).collect();
    swaps.sort_by(|&one, &other| compare(one, other));
    // An item whose place is already filled has been swapped onward.
    let mut places: Vec<usize> = (0..len).collect();
    let mut items = places.clone();
    for (place, swap) in swaps.iter_mut().enumerate() {
        *swap = places[*swap];
        (places[items[place]], items[*swap]) = (*swap, items[place]);
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn lists_come_out_as_from_a_stable_sort() {
        let mut random = Random::new(1, 0);
        for len in 0..100 {
            let mut ours: Vec<(usize, usize)> = (0..len).map(|place| (random.below(12), place)).collect();
            let mut theirs = ours.clone();
            ours.arrange_by_key(|item| item.0);
            theirs.sort();
            assert_eq!(ours, theirs);
        }
    }
}
