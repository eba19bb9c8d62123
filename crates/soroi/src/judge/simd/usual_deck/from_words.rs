//! The vector judge, for hands that are sums of words: of cards, or of their ranks alone in all suits or in one.

use fearless_simd::{Level, dispatch};

use super::kernel;
use super::kernel::{LANES, UsualKinds};
use crate::base::best_level;
use crate::judge::strength::Grade;
use crate::model::{Card, Rules};

#[derive(Clone, Copy)]
pub(crate) struct UsualDeck {
    level: Level,
    kinds: UsualKinds,
}

impl UsualDeck {
    /// For rules that the kernel [covers](kernel::covers).
    pub fn new(rules: &Rules) -> Self {
        Self { level: best_level(), kinds: UsualKinds::new(rules) }
    }

    /// What some cards of one rank add to a hand. A hand in one suit must come to five cards or more.
    pub fn word(rank: usize, cards: usize, is_one_suit: bool) -> u64 {
        if is_one_suit {
            kernel::word(Card::of(rank, 0)) * cards.min(1) as u64
        } else {
            kernel::unsuited_word(rank, cards)
        }
    }

    /// What a card adds to a hand.
    pub fn card_word(card: Card) -> u64 {
        kernel::word(card)
    }

    /// The least grade of each kind, from the lowest, with the kind's place.
    pub fn least_grades(self) -> Vec<(Grade, usize)> {
        (0..).zip(kernel::BASES).map(|(below, base)| (Grade(base), self.kinds.place(below).into())).collect()
    }

    pub fn grade<const HANDS: usize>(self, hands: &[u64; HANDS], grades: &mut [Grade; HANDS]) {
        dispatch!(self.level, simd => {
            for (hands, grades) in hands.as_chunks().0.iter().zip(grades.as_chunks_mut().0) {
                kernel::judge_words(simd, hands, grades);
            }
        });
    }

    /// Replaces each hand by the [word](Grade::to_word) of its grade.
    pub fn judge(self, hands: &mut Vec<u64>) {
        let count = hands.len();
        hands.resize(count.next_multiple_of(LANES), 0);
        dispatch!(self.level, simd => {
            for hands in hands.as_chunks_mut::<LANES>().0 {
                let (mut codes, mut kinds) = ([Grade::default(); LANES], [0; LANES]);
                kernel::judge_words(simd, hands, &mut codes);
                for (kind, &Grade(code)) in kinds.iter_mut().zip(&codes) {
                    let usual = self.kinds.high_card - kernel::kinds_below(code);
                    *kind = if code == kernel::ROYAL_FLUSH { self.kinds.royal_flush } else { usual };
                }
                for lane in 0..LANES {
                    hands[lane] = codes[lane].to_word(kinds[lane]);
                }
            }
        });
        hands.truncate(count);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{for_each_multiset, test_levels};
    use crate::judge::bits::RankCounts;
    use crate::judge::general::Outcome;
    use crate::judge::strength::Strength;
    use crate::model::Setup;

    #[test]
    fn every_back_end_orders_views_as_the_general_judge_does() {
        let setups = [Setup::new().deal(7), Setup::new().deal(6).without("royal-flush")];
        for (rules, suit) in setups.map(|setup| setup.build().unwrap()).iter().flat_map(|r| [(r, None), (r, Some(2))]) {
            let mut hands = Vec::new();
            let caps = [if suit.is_some() { 1 } else { 4 }; 13];
            let add = |counts: &RankCounts, rank| counts.with(rank);
            for_each_multiset(&caps, rules.deal(), RankCounts::default(), &add, &mut |counts| {
                let word: u64 = (0..13).map(|rank| UsualDeck::word(rank, counts.of(rank), suit.is_some())).sum();
                hands.push((Strength::of_view(rules, counts, 0, suit), word));
            });
            hands.sort();
            for level in test_levels() {
                let mut words: Vec<u64> = hands.iter().map(|hand| hand.1).collect();
                UsualDeck { level, ..UsualDeck::new(rules) }.judge(&mut words);
                assert!(words.iter().zip(&hands).all(|(&word, hand)| word as u8 as usize == hand.0.kind_index()));
                let in_step = |(words, hands): (&[u64], &[(Strength, u64)])| {
                    words[0].cmp(&words[1]) == hands[0].0.cmp(&hands[1].0)
                };
                assert!(words.windows(2).zip(hands.windows(2)).all(in_step), "{level:?}");
            }
        }
    }

    #[test]
    fn other_rules_are_left_to_the_general_judge() {
        let wrapping = Setup::from_toml("[game]\nwrap = true").unwrap();
        let omaha = Setup::from_toml("[game]\ndeal = 7\nboard = 4\nuse_hole = 2").unwrap();
        for setup in [wrapping, omaha, Setup::new().without("straight"), Setup::new().wild("2"), Setup::new().decks(2)]
        {
            assert!(!kernel::covers(&setup.build().unwrap()));
        }
    }
}
