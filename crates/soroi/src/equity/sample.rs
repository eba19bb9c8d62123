//! Equity from independent trials, a batch at a time.

use std::sync::{Mutex, PoisonError};

use fearless_simd::Level;

use super::range::Hole;
use super::row_judge::{Hand, KindTally, LongSuits, RowJudge};
use super::spot_dealer::SpotDealer;
use super::sums::{Deals, Pot, Sums};
use crate::deal::{LANES, Lanes};
use crate::limits::PLAYERS;
use crate::{Control, Result};

/// Trials that share a random stream.
const BLOCK: u64 = 1 << 13;

pub(super) fn sample(dealer: &SpotDealer<'_>, trials: u64, seed: u64, control: &Control) -> Result<Sums> {
    let (spot, level) = (dealer.spot, Level::new());
    let hands = trials as f64 * spot.players.len() as f64;
    let judges: Vec<RowJudge<'_>> = spot.halves().enumerate().map(|half| RowJudge::new(half, dealer, hands)).collect();
    // What one task has learnt is handed on to a later one.
    let learnt = Mutex::new(Vec::<[LongSuits; 2]>::new());
    let learnt = || learnt.lock().unwrap_or_else(PoisonError::into_inner);
    // Each task has sums of its own, which a study makes large.
    let (blocks, in_a_task) = (trials.div_ceil(BLOCK), if spot.is_studied { 1 + trials / BLOCK / 64 } else { 1 });
    let task = |task: u64| {
        let (sums, long_suits) = (Sums::new(spot), learnt().pop().unwrap_or_default());
        let (kinds, by_winners) = ([[[0; _]; _]; 2], vec![0; 1 << spot.players.len()]);
        let mut tally = Tally { dealer, sums, long_suits, kinds, by_winners };
        for block in task * in_a_task..blocks.min((task + 1) * in_a_task) {
            let mut batch = dealer.start(level, seed, block);
            for first in (block * BLOCK..trials.min((block + 1) * BLOCK)).step_by(LANES) {
                let lanes = (trials - first).min(LANES as u64) as usize;
                dealer.deal(&mut batch, lanes, control)?;
                tally.show_down(&judges, &batch.rows, lanes);
                control.poll()?;
            }
        }
        learnt().push(std::mem::take(&mut tally.long_suits));
        Ok(tally.into_sums())
    };
    let mut sums = Sums::new(spot);
    control.run(blocks.div_ceil(in_a_task), task, |more| sums.merge(more))?;
    Ok(sums)
}

fn trials_of(count: u32) -> Deals {
    Deals::of(count.into(), 1.0).wide()
}

struct Tally<'a> {
    dealer: &'a SpotDealer<'a>,
    sums: Sums,
    /// By half of the pot.
    long_suits: [LongSuits; 2],
    /// Hands and pots that are not in the sums yet.
    kinds: [KindTally; 2],
    by_winners: Vec<u32>,
}

impl Tally<'_> {
    fn show_down(&mut self, judges: &[RowJudge<'_>], rows: &[Lanes], lanes: usize) {
        let (spot, mut winners) = (self.dealer.spot, [[0; LANES]; 2]);
        for (half, judge) in judges.iter().enumerate() {
            winners[half] = judge.show_down(rows, lanes, &mut self.long_suits[half], &mut self.kinds[half]);
        }
        let pot = |(&high, &low): (&u16, &u16)| Pot { high: high.into(), low: low.into() };
        let pots = || winners[0].iter().zip(&winners[1]).take(lanes).map(pot);
        for pot in pots() {
            match pot.low {
                0 => self.by_winners[pot.high] += 1,
                _ => self.sums.add_pot(pot, trials_of(1)),
            }
        }
        if spot.is_studied {
            self.add_to_classes(rows, pots());
        }
    }

    fn into_sums(mut self) -> Sums {
        let add = |sums: &mut [Deals], counts: &[u32]| {
            sums.iter_mut().zip(counts).for_each(|(sum, &count)| *sum += trials_of(count))
        };
        add(&mut self.sums.by_winners, &self.by_winners);
        for seat in 0..self.dealer.spot.players.len() {
            add(self.sums.kinds(seat), &self.kinds[0][seat]);
            add(self.sums.low_kinds(seat), &self.kinds[1][seat]);
        }
        self.sums
    }

    fn add_to_classes(&mut self, rows: &[Lanes], pots: impl Iterator<Item = Pot>) {
        let dealer = self.dealer;
        let mut hands: Vec<_> =
            dealer.own_rows.iter().map(|own| Hand::new(dealer, [(&[], &rows[own.clone()])])).collect();
        for (lane, pot) in pots.enumerate() {
            let mut classes = [0; PLAYERS];
            for ((class, hand), player) in classes.iter_mut().zip(&mut hands).zip(&dealer.spot.players) {
                let mut own = Hole::from_slice(hand.at(lane));
                own.sort_unstable();
                *class = player.combo(&own).map_or(0, |combo| combo.class);
            }
            self.sums.add_to_classes(&classes, pot, trials_of(1));
        }
    }
}
