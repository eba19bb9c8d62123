//! The vector judge, for hands that are sums of words: of cards, or of their ranks alone in all suits or in one.

use fearless_simd::{Level, dispatch};

use super::Grade;
use super::classic::{self, ClassicKinds, LANES};
use crate::{Card, Rules};

#[derive(Clone, Copy)]
pub(crate) struct ClassicViews {
    level: Level,
    kinds: ClassicKinds,
}

impl ClassicViews {
    /// `None` unless the rules are the usual ones.
    pub fn new(rules: &Rules) -> Option<Self> {
        classic::covers(rules).then(|| Self { level: Level::new(), kinds: ClassicKinds::new(rules) })
    }

    /// What some cards of one rank add to a hand. A hand in one suit must come to five cards or more.
    pub fn word(rank: usize, cards: usize, is_one_suit: bool) -> u64 {
        if is_one_suit {
            classic::word(Card::of(rank, 0)) * cards.min(1) as u64
        } else {
            classic::unsuited_word(rank, cards)
        }
    }

    /// What a card adds to a hand.
    pub fn card_word(card: Card) -> u64 {
        classic::word(card)
    }

    /// The least grade of each kind, from the lowest, with the kind's place.
    pub fn least_grades(self) -> Vec<(Grade, usize)> {
        (0..).zip(classic::BASES).map(|(below, base)| (Grade(base), self.kinds.place(below).into())).collect()
    }

    pub fn grade<const HANDS: usize>(self, hands: &[u64; HANDS], grades: &mut [Grade; HANDS]) {
        dispatch!(self.level, simd => {
            for (hands, grades) in hands.as_chunks().0.iter().zip(grades.as_chunks_mut().0) {
                classic::judge_words(simd, hands, grades);
            }
        });
    }

    /// Replaces each hand by a number that orders as its strength does, and whose low byte is its kind's place.
    pub fn judge(self, hands: &mut Vec<u64>) {
        let count = hands.len();
        hands.resize(count.next_multiple_of(LANES), 0);
        dispatch!(self.level, simd => {
            for hands in hands.as_chunks_mut::<LANES>().0 {
                let (mut codes, mut kinds) = ([Grade::default(); LANES], [0; LANES]);
                classic::judge_words(simd, hands, &mut codes);
                for (kind, &Grade(code)) in kinds.iter_mut().zip(&codes) {
                    let usual = self.kinds.high_card - classic::kinds_below(code);
                    *kind = if code == classic::ROYAL_FLUSH { self.kinds.royal_flush } else { usual };
                }
                for lane in 0..LANES {
                    hands[lane] = u64::from(u32::from(codes[lane].0) << 8 | u32::from(kinds[lane]));
                }
            }
        });
        hands.truncate(count);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Setup;
    use crate::choose::for_each_multiset;
    use crate::deal::test_levels;
    use crate::judge::{Outcome, RankCounts, Strength};

    #[test]
    fn every_back_end_orders_views_as_the_general_judge_does() {
        let setups = [Setup::new().deal(7), Setup::new().deal(6).without("royal-flush")];
        for (rules, suit) in setups.map(|setup| setup.build().unwrap()).iter().flat_map(|r| [(r, None), (r, Some(2))]) {
            let mut hands = Vec::new();
            let caps = [if suit.is_some() { 1 } else { 4 }; 13];
            let add = |counts: &RankCounts, rank| counts.with(rank);
            for_each_multiset(&caps, rules.deal(), RankCounts::default(), &add, &mut |counts| {
                let word: u64 = (0..13).map(|rank| ClassicViews::word(rank, counts.of(rank), suit.is_some())).sum();
                hands.push((Strength::of_view(rules, counts, 0, suit), word));
            });
            hands.sort();
            for level in test_levels() {
                let mut words: Vec<u64> = hands.iter().map(|hand| hand.1).collect();
                ClassicViews { level, ..ClassicViews::new(rules).unwrap() }.judge(&mut words);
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
            assert!(ClassicViews::new(&setup.build().unwrap()).is_none());
        }
    }
}
