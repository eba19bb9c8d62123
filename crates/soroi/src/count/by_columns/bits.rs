use crate::base::ascending;

/// A set of threads, by their numbers.
#[derive(Clone, Default)]
pub(super) struct Bits(pub Vec<u64>);

impl Bits {
    #[inline]
    pub fn add(&mut self, number: u32) {
        let word = number as usize / 64;
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        self.0[word] |= 1 << (number % 64);
    }

    #[inline]
    pub fn has(&self, number: u32) -> bool {
        self.0.get(number as usize / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }
}

/// Visits the numbers whose bits are set, from the lowest.
#[inline(always)]
pub(super) fn for_each_bit(words: impl Iterator<Item = u64>, mut visit: impl FnMut(u32)) {
    for (place, word) in words.enumerate() {
        ascending(word).for_each(|bit| visit((64 * place + bit) as u32));
    }
}
