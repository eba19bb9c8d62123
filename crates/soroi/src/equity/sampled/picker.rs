//! Picking by weight in constant time, by Walker's alias method.
//!
//! Each item owns a slot of equal chance, and lends what it does not need of it to one heavier item. For the weights
//! 1, 1 and 4, the first two keep half of their slots, and the third has the rest of them and all of its own.

use crate::base::Random;

pub(crate) struct Picker {
    /// The part of each slot that its owner keeps, out of 2⁶⁴, and who has the rest.
    slots: Vec<(u64, usize)>,
    /// Whether all weigh the same, so that nothing is lent.
    is_even: bool,
}

impl Picker {
    pub fn new(weights: &[f64]) -> Self {
        let total: f64 = weights.iter().sum();
        let mut needs: Vec<f64> = weights.iter().map(|weight| weight / total * weights.len() as f64).collect();
        let mut slots: Vec<_> = (0..weights.len()).map(|item| (u64::MAX, item)).collect();
        let (mut light, mut heavy): (Vec<usize>, Vec<_>) = (0..weights.len()).partition(|&item| needs[item] < 1.0);
        while let (Some(owner), Some(&borrower)) = (light.pop(), heavy.last()) {
            slots[owner] = ((needs[owner] * u64::MAX as f64) as u64, borrower);
            needs[borrower] -= 1.0 - needs[owner];
            if needs[borrower] < 1.0 {
                light.extend(heavy.pop());
            }
        }
        Self { slots, is_even: weights.iter().all(|&weight| weight == weights[0]) }
    }

    #[inline(always)]
    pub fn pick(&self, random: &mut Random) -> usize {
        let point = u128::from(random.word()) * self.slots.len() as u128;
        let owner = (point >> 64) as usize;
        if self.is_even {
            return owner;
        }
        let (kept, borrower) = self.slots[owner];
        std::hint::select_unpredictable((point as u64) < kept, owner, borrower)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_item_has_slots_for_just_its_weight() {
        let mut random = Random::new(1, 0);
        for items in 1..60 {
            let weights: Vec<f64> = (0..items).map(|_| [1.0, 1e-6, 0.3, 6.0][random.below(4)]).collect();
            let mut chances = vec![0.0; items];
            for (owner, &(kept, borrower)) in Picker::new(&weights).slots.iter().enumerate() {
                chances[owner] += kept as f64 / u64::MAX as f64 / items as f64;
                chances[borrower] += (1.0 - kept as f64 / u64::MAX as f64) / items as f64;
            }
            let total: f64 = weights.iter().sum();
            assert!(chances.iter().zip(&weights).all(|(chance, weight)| (chance - weight / total).abs() < 1e-12));
        }
    }
}
