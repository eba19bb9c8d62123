use fearless_simd::dispatch;

use super::batch::{BatchDealer, LANES};
use super::sampler::{BLOCK, Sampler};
use crate::base::{Count, Random, Result, best_level, check_trials, interval};
use crate::count::{Census, Counter, rarity};
use crate::deal::chosen::Prepared;
use crate::judge::{Contained, Join, Outcome, Scored};
use crate::model::{Bias, Kind, Order, Pity, Position, Query, Rules};

/// How often each kind came in a seeded sample.
///
/// ```
/// let rules = soroi::Rules::standard();
/// let sample = rules.query().simulate(100_000, 7)?;
/// let (low, high) = sample.row("one-pair").unwrap().interval();
/// assert!(low < 0.4226 && 0.4226 < high);
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Simulation {
    trials: u64,
    seed: u64,
    rows: Vec<SimulationRow>,
}

/// One kind's line in a [`Simulation`].
#[derive(Clone, Debug, PartialEq)]
pub struct SimulationRow {
    kind: Kind,
    count: u64,
    trials: u64,
}

impl Simulation {
    /// From the trials that scored as each kind on the ladder.
    pub(crate) fn of_counts(rules: &Rules, counts: &[u64], seed: u64) -> Self {
        let (kinds, trials) = (rules.kinds().iter().filter(|kind| rules.can_deal(kind)), counts.iter().sum());
        let rows = kinds.map(|kind| SimulationRow { kind: kind.clone(), count: counts[kind.index()], trials });
        Self { trials, seed, rows: rows.collect() }
    }

    /// The number of deals.
    pub fn trials(&self) -> u64 {
        self.trials
    }

    /// The seed that gives these deals.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A row for each kind that some deal from the full deck contains, strongest first.
    pub fn rows(&self) -> &[SimulationRow] {
        &self.rows
    }

    /// The row of the kind with this id.
    pub fn row(&self, id: &str) -> Option<&SimulationRow> {
        self.rows.iter().find(|row| row.kind.id() == id)
    }
}

impl SimulationRow {
    /// The kind.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The trials that scored as this kind.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Their share of the trials.
    pub fn probability(&self) -> f64 {
        self.count as f64 / self.trials as f64
    }

    /// The ends of a 95% interval for the true chance. It stays honest for a kind that came seldom or never.
    pub fn interval(&self) -> (f64, f64) {
        interval(self.count, self.trials)
    }
}

impl Query {
    /// Finishes the deal `trials` times at random. A seed gives the same counts at any number of threads.
    ///
    /// # Errors
    /// The cards do not fit the deck or the deal, or `trials` is not from 1 to [`TRIALS`](crate::limits::TRIALS).
    pub fn simulate(&self, trials: u64, seed: u64) -> Result<Simulation> {
        let seed = self.seed_unless(seed);
        Ok(Simulation::of_counts(&self.rules, &self.sample_kinds(trials, seed)?, seed))
    }

    pub(crate) fn sampled_order(&self, by: Order, trials: u64, seed: u64) -> Result<Vec<usize>> {
        let (position, seed) = (self.rules.query().position()?, self.seed_unless(seed));
        let sampler = Sampler::<Contained>::new(&self.rules, &position, seed, trials as f64, best_level());
        let mut census = Census::default();
        let block = |dealer: &mut BatchDealer, sizes: &mut dyn Iterator<Item = usize>| {
            let (mut census, mut batch) = (Census::default(), [Contained::NOTHING; LANES]);
            for size in sizes {
                sampler.judge(dealer, &self.control, &mut batch)?;
                batch[..size].iter().for_each(|&kinds| census.add(kinds, 1));
            }
            Ok(census)
        };
        sampler.run(trials, &self.control, block, |block| census.merge(block))?;
        rarity::order(self.rules.patterned_kinds().len(), by, |order| Ok(census.scored(order)))
    }

    pub(crate) fn sample_kinds(&self, trials: u64, seed: u64) -> Result<Vec<u64>> {
        let position = self.position()?;
        if let Some(pity) = self.pity_at(&position) {
            return self.sample_with_pity(&position, pity, trials, seed);
        }
        let Bias::Luck(luck) = self.bias.of_draws() else { return self.sample_at_rates(&position, trials, seed) };
        let level = best_level();
        let deals = trials as f64 * (1.0 + luck.value().abs().ceil());
        let sampler = Sampler::<Scored>::new(&self.rules, &position, seed, deals, level);
        let kinds = self.rules.kinds().len();
        let block = |dealer: &mut BatchDealer, sizes: &mut dyn Iterator<Item = usize>| {
            let (mut counts, mut batch) = (vec![0; kinds], [Scored::NOTHING; LANES]);
            for size in sizes {
                sampler.judge_with_luck(dealer, luck, &self.control, &mut batch)?;
                dispatch!(level, _simd => count_kinds(&batch[..size], &mut counts));
            }
            Ok(counts)
        };
        let mut totals = vec![0; kinds];
        let add = |counts: Vec<u64>| totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        sampler.run(trials, &self.control, block, add)?;
        Ok(totals)
    }

    /// Each deal hangs on those before it, so the trials are one run, on one thread.
    fn sample_with_pity(&self, position: &Position, pity: &Pity, trials: u64, seed: u64) -> Result<Vec<u64>> {
        check_trials(trials)?;
        let (rules, aim, control, level) = (&self.rules, pity.aim(), &self.control, best_level());
        let sampler = Sampler::<Contained>::new(rules, position, seed, trials as f64, level);
        let mut dealer = BatchDealer::new(level, Random::new(seed, 0), position.stock.len(), position.draws);
        let (mut prepared, floor) = (Prepared::default(), rules.patterned_kinds().len());
        let (mut counts, mut batch, mut misses) = (vec![0; floor + 1], [Contained::NOTHING; LANES], 0);
        for done in (0..trials).step_by(LANES) {
            if done.is_multiple_of(BLOCK / 16) {
                control.report(done as f64 / trials as f64)?;
            }
            sampler.judge(&mut dealer, control, &mut batch)?;
            for mut kinds in batch.into_iter().take((trials - done).min(LANES as u64) as usize) {
                if pity.is_due(misses) {
                    let drawn = prepared.draw_to_aim(rules, position, aim, &mut dealer.spare, control)?;
                    kinds = Contained::of_cards(rules, &position.finished(rules, &drawn));
                }
                let has = |kind: usize| kind == floor || kinds.has(kind);
                let scored = (0..floor).find(|&kind| has(kind)).unwrap_or(floor);
                let is_met = if aim.is_contained() { has(aim.kind().index()) } else { aim.is_met_by(scored) };
                counts[scored] += 1;
                misses = if is_met { 0 } else { misses + 1 };
            }
        }
        Ok(counts)
    }

    /// A dealer with rates picks the kind first and the cards after, so a tally of kinds needs only the first step.
    fn sample_at_rates(&self, position: &Position, trials: u64, seed: u64) -> Result<Vec<u64>> {
        check_trials(trials)?;
        let scored = Counter::new(&self.rules, position, &self.control).ladder()?;
        let chances = self.bias_at(position, &scored)?.adjust(&Count::shares(&scored));
        let last = chances.iter().rposition(|&chance| chance > 0.0).unwrap_or(0);
        // A trial is a point below 2⁶³, and each kind but the last ends at a mark.
        let mark = |kind: usize| (chances[..=kind].iter().sum::<f64>() * 2_f64.powi(63)) as i64;
        let (marks, level) = ((0..last).map(mark).collect::<Vec<_>>(), best_level());
        let block = |number: u64| {
            let (mut random, mut or_better) = (Random::new(seed, number), vec![0; last]);
            let (size, mut points) = (BLOCK.min(trials - number * BLOCK) as usize, [0; LANES]);
            for done in (0..size).step_by(LANES) {
                let points = &mut points[..LANES.min(size - done)];
                points.fill_with(|| (random.word() >> 1) as i64);
                dispatch!(level, _simd => count_below(points, &marks, &mut or_better));
            }
            Ok(or_better)
        };
        let mut totals = vec![0; chances.len()];
        let add = |counts: Vec<u64>| totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        self.control.run(trials.div_ceil(BLOCK), block, add)?;
        totals[last] = trials;
        (1..=last).rev().for_each(|kind| totals[kind] -= totals[kind - 1]);
        Ok(totals)
    }
}

#[inline(always)]
fn count_below(points: &[i64], marks: &[i64], counts: &mut [u64]) {
    for (count, &mark) in counts.iter_mut().zip(marks) {
        // The sign of a difference, since not every vector unit compares 64 bits.
        *count = points.iter().fold(*count, |count, point| count.wrapping_add(point.wrapping_sub(mark) as u64 >> 63));
    }
}

/// Comparing whole vectors with each kind beats adding to counters that wait on one another.
#[inline(always)]
fn count_kinds(kinds: &[Scored], counts: &mut [u64]) {
    let (vectors, rest) = kinds.as_chunks::<128>();
    for (index, count) in counts.iter_mut().enumerate() {
        let hits =
            |kinds: &[Scored]| u64::from(kinds.iter().fold(0_u8, |hits, kind| hits + u8::from(kind.0 == index as u8)));
        *count += vectors.iter().map(|kinds| hits(kinds)).sum::<u64>() + hits(rest);
    }
}
