//! Dealing and tallying five-card hands. Our time includes filling the tables.

use std::time::Duration;

use soroi::{Control, Rules, Setup, Simulation};

use crate::peer::{self, Tally};
use crate::race::{Timing, alone, race, race_for};

const TRIALS: u64 = 10_000_000;
const PAIRS: usize = 15;
const SEED: u64 = 7;

fn tally(sample: &Simulation) -> Tally {
    peer::tally(sample.rows().iter().map(|row| (row.kind().id(), row.count())))
}

/// Every count must lie within five standard deviations of the exact odds.
fn assert_likely(sample: Tally, rules: &Rules) {
    let odds = rules.query().odds().unwrap();
    let exact = peer::tally(odds.rows().iter().map(|row| (row.kind().id(), row.count().to_f64() as u64)));
    for (count, exact) in sample.into_iter().zip(exact) {
        let expected = TRIALS as f64 * exact as f64 / odds.total().to_f64();
        assert!((count as f64 - expected).abs() <= 5.0 * expected.sqrt(), "{count} hands where {expected} were due");
    }
}

fn against_peer(setup: Setup) -> Timing {
    let (rules, standard) = (setup.build().unwrap(), Rules::standard());
    race(
        PAIRS,
        || peer::simulate(TRIALS, SEED),
        || alone(&rules).simulate(TRIALS, SEED).unwrap(),
        |theirs, ours| {
            assert_likely(theirs, &standard);
            assert_likely(tally(&ours), &rules);
        },
    )
}

pub fn standard() -> Timing {
    against_peer(Setup::new())
}

pub fn five_suits() -> Timing {
    against_peer(Setup::new().suits(5))
}

pub fn jokers() -> Timing {
    against_peer(Setup::new().jokers(2))
}

pub fn rates() -> Timing {
    let rules = Rules::standard();
    let at_rates = || {
        let rates = rules.rates(&[("flush", 0.1), ("full-house", 0.05), ("one-pair", 0.3)]).unwrap();
        alone(&rules).rates(&rates).simulate(TRIALS, SEED).unwrap()
    };
    race(
        PAIRS,
        || alone(&rules).simulate(TRIALS, SEED).unwrap(),
        at_rates,
        |fair, tilted| {
            assert_likely(tally(&fair), &rules);
            assert!((tilted.row("flush").unwrap().probability() - 0.1).abs() < 0.0005);
        },
    )
}

pub fn threads() -> Timing {
    let rules = Rules::standard();
    let on = |threads| rules.query().control(Control::new().threads(threads)).simulate(10 * TRIALS, SEED).unwrap();
    // Other work on the host takes one of the two cores for seconds at a time.
    race_for(Duration::from_secs(15), 31, || on(1), || on(2), |one, two| assert_eq!(one, two))
}
