//! Dealing and judging hands by the batch.

use fearless_simd::{Level, Simd, dispatch};

use super::batch::{BatchDealer, LANES, Lanes};
use crate::base::{Control, Random, Result, check_trials, limits};
use crate::judge::{FiveCards, Judge, LookupTable, Outcome, Scored, WIDTH};
use crate::model::{Card, Luck, Position, Rules, descending};

/// Trials that share a random stream. Threads take whole blocks, so their number changes nothing.
pub(crate) const BLOCK: u64 = 1 << 16;

pub(crate) struct Sampler<T> {
    judge: Judge<T>,
    five_cards: Option<FiveCards<T>>,
    seed: u64,
    level: Level,
    stock: Vec<Card>,
    /// The table's key for each place in the stock.
    keys: Box<[u64; limits::CARDS]>,
    /// A whole deal, with the places that draws fill.
    template: Vec<Card>,
    gaps: Vec<usize>,
    known: Vec<Card>,
}

impl<T: Outcome> Sampler<T> {
    pub fn new(rules: &Rules, position: &Position, seed: u64, deals: f64, level: Level) -> Self {
        let judge = Judge::new(rules, deals);
        let stock: Vec<Card> = position.stock.cards().collect();
        let mut keys = Box::new([0; limits::CARDS]);
        if let Some(table) = judge.screening_table() {
            keys.iter_mut().zip(&stock).for_each(|(key, &card)| *key = table.card_key(card));
        }
        let own_draws = position.own_draws(rules);
        let blanks = |count| std::iter::repeat_n(None, count);
        let places = position.own.iter().copied().map(Some).chain(blanks(own_draws));
        let places: Vec<Option<Card>> =
            places.chain(position.board.iter().copied().map(Some)).chain(blanks(position.draws - own_draws)).collect();
        let gaps = (0..places.len()).filter(|&place| places[place].is_none()).collect();
        let template = places.iter().map(|card| card.unwrap_or(Card::JOKER)).collect();
        let known = position.known();
        let five_cards = judge.five_cards(&stock, &known);
        Self { judge, five_cards, seed, level, stock, keys, template, gaps, known }
    }

    /// Calls `block` with each block's dealer, and how many hands of each of its batches count.
    pub fn run<R: Send>(
        &self,
        trials: u64,
        control: &Control,
        block: impl Fn(&mut BatchDealer, &mut dyn Iterator<Item = usize>) -> Result<R> + Sync,
        merge: impl FnMut(R),
    ) -> Result<()> {
        check_trials(trials)?;
        let task = |number: u64| {
            let trials = BLOCK.min(trials - number * BLOCK) as usize;
            let mut dealer =
                BatchDealer::new(self.level, Random::new(self.seed, number), self.stock.len(), self.gaps.len());
            block(&mut dealer, &mut (0..trials).step_by(LANES).map(|done| LANES.min(trials - done)))
        };
        control.run(trials.div_ceil(BLOCK), task, merge)
    }

    pub fn judge(&self, dealer: &mut BatchDealer, control: &Control, outcomes: &mut [T; LANES]) -> Result<()> {
        let rows = dealer.deal();
        let mut hand = [Card::JOKER; limits::DEALT];
        let hand = &mut hand[..self.template.len()];
        hand.copy_from_slice(&self.template);
        match (&self.five_cards, self.judge.screening_table()) {
            (Some(five), _) => dispatch!(self.level, simd => self.look_up_five(simd, five, rows, hand, outcomes)),

            (None, Some(table)) => {
                self.look_up(table, rows, hand, outcomes);
                if self.judge.whole_table().is_none() {
                    control.poll()?;
                    for (lane, outcome) in outcomes.iter_mut().enumerate() {
                        *outcome = self.judge.settled(*outcome, || self.fill(hand, rows, lane));
                    }
                }
            }
            (None, None) => {
                control.poll()?;
                (0..LANES).for_each(|lane| outcomes[lane] = self.judge.judge(self.fill(hand, rows, lane)));
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn look_up_five<S: Simd>(
        &self,
        simd: S,
        five: &FiveCards<T>,
        rows: &[Lanes],
        hand: &mut [Card],
        outcomes: &mut [T; LANES],
    ) {
        let mut suspects = [0; LANES / WIDTH];
        for (vector, outcomes) in outcomes.as_chunks_mut().0.iter_mut().enumerate() {
            suspects[vector] = five.judge(simd, |row| &rows[row].as_chunks().0[vector], outcomes);
        }
        for (vector, suspects) in suspects.into_iter().enumerate() {
            for lane in descending(suspects).map(|bit| vector * WIDTH + bit) {
                outcomes[lane] = self.judge.judge(self.fill(hand, rows, lane));
            }
        }
    }

    #[inline(always)]
    fn look_up(&self, table: &LookupTable<T>, rows: &[Lanes], hand: &mut [Card], outcomes: &mut [T; LANES]) {
        let (known, unsuited) = (table.key_of(&self.known), table.unsuited_lookup());
        for (lane, outcome) in outcomes.iter_mut().enumerate() {
            let key =
                rows.iter().fold(known, |key, row| key.wrapping_add(self.keys[usize::from(row[lane]) % limits::CARDS]));
            *outcome = unsuited(key);
            if LookupTable::<T>::may_be_suited(key) {
                *outcome = table.judge_by_key(key, self.fill(hand, rows, lane));
            }
        }
    }

    #[inline(never)]
    fn fill<'h>(&self, hand: &'h mut [Card], rows: &[Lanes], lane: usize) -> &'h [Card] {
        self.gaps.iter().zip(rows).for_each(|(&gap, row)| hand[gap] = self.stock[usize::from(row[lane])]);
        hand
    }
}

impl Sampler<Scored> {
    pub fn judge_with_luck(
        &self,
        dealer: &mut BatchDealer,
        luck: Luck,
        control: &Control,
        best: &mut [Scored; LANES],
    ) -> Result<()> {
        self.judge(dealer, control, best)?;
        let (extra, one_more) = luck.extra_tries();
        for try_number in 0..extra + usize::from(one_more > 0.0) {
            control.poll()?;
            let mut tried = *best;
            self.judge(dealer, control, &mut tried)?;
            for (best, new) in best.iter_mut().zip(tried) {
                let is_made = try_number < extra || dealer.spare.fraction() < one_more;
                *best = if is_made && luck.prefers(new.0, best.0) { new } else { *best };
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::test_levels;
    use crate::model::Setup;

    #[test]
    fn every_back_end_tallies_as_the_general_judge_does() {
        let setups = [
            Setup::new(),
            Setup::new().suits(5),
            Setup::new().suits(9).jokers(3).wild("7"),
            Setup::preset("double-double-bonus").unwrap().decks(2),
            Setup::new().jokers(2).deal(7),
            Setup::new().suits(11).wild("2").deal(6),
        ];
        for rules in setups.map(|setup| setup.build().unwrap()) {
            let position = rules.query().position().unwrap();
            let general = Sampler::<Scored>::new(&rules, &position, 9, 0.0, test_levels()[0]);
            assert!(general.judge.whole_table().is_none());
            for level in test_levels() {
                let fast = Sampler::<Scored>::new(&rules, &position, 9, 1e9, level);
                assert!(fast.judge.whole_table().is_some());
                let dealer = |level| BatchDealer::new(level, Random::new(9, 0), fast.stock.len(), rules.deal());
                let (mut ours, mut theirs, control) = (dealer(level), dealer(test_levels()[0]), Control::new());
                for _ in 0..40 {
                    let [mut quick, mut sure] = [[Scored(0); LANES], [Scored(1); LANES]];
                    fast.judge(&mut ours, &control, &mut quick).unwrap();
                    general.judge(&mut theirs, &control, &mut sure).unwrap();
                    assert_eq!(quick, sure, "{level:?}");
                }
            }
        }
    }
}
