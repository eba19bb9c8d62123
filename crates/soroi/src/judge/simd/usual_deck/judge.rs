//! The vector judge as the equity engines call it: on sums of words, or on rows of cards.

use fearless_simd::{Level, dispatch};

use super::from_rows;
use super::from_rows::{ROWS, StockBytes};
use super::from_words;
use super::kernel;
use super::kernel::{HandBlock, LANES};
use super::ladder::UsualKinds;
use crate::base::best_level;
use crate::judge::strength::Grade;
use crate::model::{Card, Rules};

/// Hands to a row.
const ROW: usize = 256;

#[derive(Clone, Copy)]
pub(crate) struct UsualDeck {
    level: Level,
    kinds: UsualKinds,
}

impl UsualDeck {
    /// For rules that it [covers](super::covers).
    pub fn new(rules: &Rules) -> Self {
        Self { level: best_level(), kinds: UsualKinds::new(rules) }
    }

    /// What some cards of one rank add to a hand. A hand in one suit must come to five cards or more.
    pub fn word(rank: usize, cards: usize, is_one_suit: bool) -> u64 {
        if is_one_suit {
            from_words::word(Card::of(rank, 0)) * cards.min(1) as u64
        } else {
            from_words::unsuited_word(rank, cards)
        }
    }

    /// The least grade of each kind, from the lowest, with the kind's place.
    pub fn least_grades(self) -> Vec<(Grade, usize)> {
        (0..).zip(kernel::BASES).map(|(below, base)| (Grade(base), self.kinds.place(below).into())).collect()
    }

    /// The row of the cards at some places of a stock.
    pub fn row(self, stock: &StockBytes, places: &[u16; ROW]) -> [u8; ROW] {
        dispatch!(self.level, simd => stock.at(simd, places))
    }

    /// Grades hands whose cards lie one in each row.
    pub fn grade<'a>(self, mut rows: impl Iterator<Item = &'a [u8; ROW]>, grades: &mut [Grade; ROW]) {
        let rows: [_; ROWS] = std::array::from_fn(|_| rows.next().unwrap_or(&[from_rows::NO_CARD; ROW]));
        let mut blocks = [HandBlock::EMPTY; ROW / LANES];
        dispatch!(self.level, simd => {
            from_rows::lay_out_all(simd, rows, &mut blocks);
            kernel::judge(simd, &blocks, grades.as_chunks_mut().0, blocks.as_ptr().cast());
        });
    }

    /// Replaces each hand by the [word](Grade::to_word) of its grade.
    pub fn judge(self, hands: &mut Vec<u64>) {
        let count = hands.len();
        hands.resize(count.next_multiple_of(LANES), 0);
        dispatch!(self.level, simd => {
            for hands in hands.as_chunks_mut::<LANES>().0 {
                let (mut codes, mut kinds) = ([Grade::default(); LANES], [0; LANES]);
                from_words::judge(simd, hands, &mut codes);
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
    use crate::judge::simd::covers;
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
            assert!(!covers(&setup.build().unwrap()));
        }
    }
}
