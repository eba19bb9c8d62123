use std::sync::{Mutex, PoisonError};

use super::hand::Hand;
use super::play_out::PlayOut;
use super::row_judge::{KindTally, Learnt, RowJudge};
use super::spot_dealer::SpotDealer;
use crate::base::{Control, Random, Result, best_level};
use crate::deal::{LANES, Lanes};
use crate::draw::Endings;
use crate::equity::deals::Deals;
use crate::equity::play::TablePlay;
use crate::equity::tally::{Pot, Tally};
use crate::model::SuitTiebreak;

/// Trials that share a random stream.
const BLOCK: u64 = 1 << 13;
/// The same where each takes more than some steps, so that threads have blocks to share.
const SHORT_BLOCK: u64 = 32;
const DEAR_STEPS: f64 = 1e5;

/// Deals are always made side by side. They are judged so too, unless there is some `play` to settle them one by one.
pub(crate) fn sample(
    dealer: &SpotDealer<'_>,
    play: Option<&TablePlay<'_>>,
    (trials, seed): (u64, u64),
    control: &Control,
) -> Result<Tally> {
    let (spot, level, seats) = (dealer.spot, best_level(), dealer.spot.players.len());
    let halves = spot.halves().enumerate().filter(|_| play.is_none());
    let judges: Vec<RowJudge<'_>> =
        halves.map(|half| RowJudge::new(half, dealer, trials as f64 * seats as f64)).collect();
    // What one task has learnt is handed on to a later one.
    let spare = Mutex::new(Vec::<[Learnt; 2]>::new());
    let spare = || spare.lock().unwrap_or_else(PoisonError::into_inner);
    let size = if play.is_some_and(|play| play.cost() > DEAR_STEPS && !spot.exchanges.is_empty()) {
        SHORT_BLOCK
    } else {
        BLOCK
    };
    // Each task has a tally of its own, which a study makes large.
    let (blocks, in_a_task) = (trials.div_ceil(size), if spot.is_studied { 1 + trials / size / 64 } else { 1 });
    let compares_kinds = spot.rules.suit_tiebreak() == SuitTiebreak::BeforeKickers;
    let task = |task: u64| {
        let (tally, learnt) = (Tally::new(spot), spare().pop().unwrap_or_default());
        let kinds = [spot.is_table || compares_kinds, compares_kinds].map(|is_kept| KindTally {
            counts: vec![[0; _]; seats],
            latest: vec![[0; _]; if is_kept { seats } else { 0 }],
        });
        let by_winners = vec![0; tally.by_winners.len()];
        let mut worker = Worker { dealer, tally, learnt, kinds, by_winners };
        for block in task * in_a_task..blocks.min((task + 1) * in_a_task) {
            let mut batch = dealer.start(level, seed, block);
            let mut one_by_one = play.map(|play| PlayOut::new(play, Random::new(seed, !block), control));
            let end = trials.min((block + 1) * size);
            for first in (block * size..end).step_by(LANES) {
                let lanes = (end - first).min(LANES as u64) as usize;
                dealer.deal(&mut batch, lanes, control)?;
                match &mut one_by_one {
                    Some(one_by_one) => one_by_one.settle(dealer, &batch.rows, lanes, &mut worker.tally)?,
                    None => worker.show_down(&judges, &batch.rows, lanes),
                }
                control.poll()?;
            }
        }
        spare().push(std::mem::take(&mut worker.learnt));
        Ok(worker.into_tally())
    };
    let mut tally = Tally::new(spot);
    control.run(blocks.div_ceil(in_a_task), task, |more| tally.merge(more))?;
    Ok(tally)
}

/// How the best of the hands that stand pat ends. It bears only on how to play, so no seed changes it.
pub(crate) fn sample_others(dealer: &SpotDealer<'_>, play: &TablePlay<'_>, control: &Control) -> Result<Endings> {
    let (mut batch, mut endings) = (dealer.start(best_level(), 0, 0), Endings::default());
    let mut deals = PlayOut::new(play, Random::new(0, 0), control);
    for _ in 0..BLOCK / LANES as u64 {
        dealer.deal(&mut batch, LANES, control)?;
        deals.add_others(dealer, &batch.rows, &mut endings)?;
    }
    Ok(endings)
}

fn trials_of(count: u32) -> Deals {
    Deals::of(count.into(), 1.0).wide()
}

struct Worker<'a> {
    dealer: &'a SpotDealer<'a>,
    tally: Tally,
    /// By half of the pot.
    learnt: [Learnt; 2],
    /// Hands and pots that are not in the tally yet.
    kinds: [KindTally; 2],
    by_winners: Vec<u32>,
}

impl Worker<'_> {
    fn show_down(&mut self, judges: &[RowJudge<'_>], rows: &[Lanes], lanes: usize) {
        let (spot, mut winners) = (self.dealer.spot, [[0; LANES]; 2]);
        for (half, judge) in judges.iter().enumerate() {
            winners[half] = judge.show_down(rows, lanes, &mut self.learnt[half], &mut self.kinds[half]);
        }
        let pot = |(&high, &low): (&u16, &u16)| Pot { high: high.into(), low: low.into() };
        let pots = || winners[0].iter().zip(&winners[1]).take(lanes).map(pot);
        for pot in pots() {
            match self.by_winners.get_mut(pot.high) {
                Some(count) if pot.low == 0 => *count += 1,
                _ => self.tally.add_pot(pot, trials_of(1)),
            }
        }
        if let Some(table) = &mut self.tally.table {
            let latest = &self.kinds[0].latest;
            for (lane, pot) in pots().enumerate() {
                table.add_kinds(0, latest.iter().map(|kinds| kinds[lane % LANES].into()), pot.high, 1.0);
                table.by_kind[0][usize::from(latest[pot.high.trailing_zeros() as usize][lane % LANES])].pots += 1.0;
            }
        }
        if spot.is_studied {
            self.add_to_classes(rows, pots());
        }
    }

    fn into_tally(mut self) -> Tally {
        let add = |sums: &mut [Deals], counts: &[u32]| {
            sums.iter_mut().zip(counts).for_each(|(sum, &count)| *sum += trials_of(count))
        };
        add(&mut self.tally.by_winners, &self.by_winners);
        for seat in 0..self.dealer.spot.players.len() {
            add(self.tally.kinds(seat), &self.kinds[0].counts[seat]);
            add(self.tally.low_kinds(seat), &self.kinds[1].counts[seat]);
        }
        self.tally
    }

    fn add_to_classes(&mut self, rows: &[Lanes], pots: impl Iterator<Item = Pot>) {
        let dealer = self.dealer;
        let mut hands: Vec<_> =
            dealer.own_rows.iter().map(|own| Hand::new(dealer, [(&[], &rows[own.clone()])])).collect();
        for (lane, pot) in pots.enumerate() {
            let classes =
                hands.iter_mut().zip(&dealer.spot.players).map(|(hand, player)| player.class_of(hand.at(lane)));
            self.tally.add_to_classes(classes, pot, trials_of(1));
        }
    }
}
