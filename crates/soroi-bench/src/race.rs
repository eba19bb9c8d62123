//! Timing two sides in turn.

use std::hint::black_box;
use std::time::{Duration, Instant};

use soroi::{Control, Query, Rules};

/// Medians, in seconds, and the median of the pairs' ratios.
pub struct Timing {
    pub baseline: f64,
    pub ours: f64,
    pub ratio: f64,
}

/// A slow race ends after so many pairs, once it has taken so long.
const FEWEST_PAIRS: usize = 5;
const LONG_ENOUGH: Duration = Duration::from_secs(2);

/// Runs both sides up to `pairs` times, taking turns to go first, and has `compare` check every pair of answers.
pub fn race<A, B>(
    pairs: usize,
    baseline: impl FnMut() -> A,
    ours: impl FnMut() -> B,
    compare: impl Fn(A, B),
) -> Timing {
    race_for(LONG_ENOUGH, pairs, baseline, ours, compare)
}

pub fn race_for<A, B>(
    long_enough: Duration,
    pairs: usize,
    mut baseline: impl FnMut() -> A,
    mut ours: impl FnMut() -> B,
    compare: impl Fn(A, B),
) -> Timing {
    let (mut times, start) = (Vec::new(), Instant::now());
    for pair in (0..pairs).take_while(|&pair| pair < FEWEST_PAIRS || pair % 2 == 0 || start.elapsed() < long_enough) {
        let (theirs, mine) = if pair % 2 == 0 {
            (timed(&mut baseline), timed(&mut ours))
        } else {
            let mine = timed(&mut ours);
            (timed(&mut baseline), mine)
        };
        compare(theirs.0, mine.0);
        times.push((theirs.1, mine.1));
    }
    let median = |value: fn(&(f64, f64)) -> f64| {
        let mut values: Vec<f64> = times.iter().map(value).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    };
    Timing { baseline: median(|pair| pair.0), ours: median(|pair| pair.1), ratio: median(|pair| pair.0 / pair.1) }
}

fn timed<T>(work: &mut impl FnMut() -> T) -> (T, f64) {
    let start = Instant::now();
    let answer = black_box(work());
    (answer, start.elapsed().as_secs_f64())
}

/// A question on one thread. Rules keep no counts, so each starts from scratch.
pub fn alone(rules: &Rules) -> Query {
    black_box(rules).query().control(Control::new().threads(1))
}
