//! The states between two ranks, numbered as they are met.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) struct State<'a> {
    /// The best kind that is certain.
    pub label: u8,
    /// The cards to come, held or drawn.
    pub left: u8,
    /// A bit for each thread that is of a better kind, can finish with the cards to come, and is covered by no other.
    pub threads: &'a [u64],
}

#[derive(Default)]
pub(super) struct Layer {
    /// For each state: its label, its cards to come, and where its threads start and end.
    heads: Vec<(u8, u8, u32, u32)>,
    threads: Vec<u64>,
    /// Each with some of its state's hash.
    numbers: HashTable<(u32, u32)>,
}

impl Layer {
    pub fn len(&self) -> usize {
        self.heads.len()
    }

    /// The bytes that it holds, roughly.
    pub fn bytes(&self) -> usize {
        32 * self.heads.len() + size_of_val(self.threads.as_slice())
    }

    #[inline]
    pub fn state(&self, number: u32) -> State<'_> {
        let (label, left, start, end) = self.heads[number as usize];
        State { label, left, threads: &self.threads[start as usize..end as usize] }
    }

    #[inline]
    pub fn number(&mut self, state: State<'_>) -> u32 {
        let (hash, widened) =
            (FxBuildHasher.hash_one(state) as u32, |hash: u32| u64::from(hash) << 32 | u64::from(hash));
        let is_equal = |&(number, other): &(u32, u32)| other == hash && self.state(number) == state;
        if let Some(&(number, _)) = self.numbers.find(widened(hash), is_equal) {
            return number;
        }
        let (number, start) = (self.heads.len() as u32, self.threads.len() as u32);
        self.threads.extend(state.threads);
        self.heads.push((state.label, state.left, start, self.threads.len() as u32));
        self.numbers.insert_unique(widened(hash), (number, hash), |&(_, hash)| widened(hash));
        number
    }
}
