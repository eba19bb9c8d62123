//! Equity before the flop. Both sides read the ranges on the clock.

use soroi::{Equity, Method, Rules, Setup, SuitTiebreak};

use crate::counting::against_walk;
use crate::peer;
use crate::race::{Timing, alone, race};

const TWO_RANGES: [&str; 2] = ["QQ+,AKs", "22+,A2s+,KQo"];

fn answer(rules: &Rules, ranges: &[&str], method: Method) -> Equity {
    let ranges: Vec<_> = ranges.iter().map(|text| rules.range(text).unwrap()).collect();
    alone(rules).equity(&ranges, method).unwrap()
}

fn ours(rules: &Rules, ranges: [&str; 2]) -> Equity {
    answer(rules, &ranges, Method::Exact)
}

/// Our time is the mean of so many `repeats`.
fn against_peer(pairs: usize, repeats: u32, ranges: [&str; 2]) -> Timing {
    let rules = Rules::preset("holdem").unwrap();
    let timing = race(
        pairs,
        || peer::equity(ranges),
        || (1..repeats).fold(ours(&rules, ranges), |_, _| ours(&rules, ranges)),
        |theirs, ours| {
            assert!(
                ours.players()
                    .iter()
                    .zip(theirs.equities)
                    .all(|(player, equity)| (player.equity() - equity).abs() < 1e-12)
            );
        },
    );
    Timing { ours: timing.ours / f64::from(repeats), ratio: timing.ratio * f64::from(repeats), ..timing }
}

pub fn hands() -> Timing {
    against_peer(101, 1, ["AsKs", "QhQd"])
}

pub fn ranges() -> Timing {
    // The peer takes seconds, so there are few pairs, and one stall of ours would decide them.
    against_peer(3, 10, TWO_RANGES)
}

pub fn all() -> Timing {
    let rules = Rules::preset("holdem").unwrap();
    against_walk(
        || ours(&rules, ["random", "random"]),
        |exact| {
            // Either player's seven cards are any seven, of which 41,584 are a straight flush or a royal one.
            let best: f64 = exact.players()[1]
                .kinds()
                .filter(|(kind, _)| peer::kind(kind.id()) == Some(9))
                .map(|(_, chance)| chance)
                .sum();
            assert!((best - 41_584.0 / 133_784_560.0).abs() < 1e-12);
            assert_eq!(exact.total(), (1326 * 1225 * 1_712_304_u64).into());
        },
    )
}

pub fn omaha() -> Timing {
    heads_up("omaha", ["AsAhKsKh", "JdTd9c8c"])
}

pub fn omaha_hi_lo() -> Timing {
    heads_up("omaha-hi-lo", ["AsAh2s3h", "Ad4d5cKc"])
}

fn heads_up(preset: &str, ranges: [&str; 2]) -> Timing {
    let rules = Rules::preset(preset).unwrap();
    let hands = ranges.map(|text| rules.range(text).unwrap());
    let sample = rules.query().equity(&hands, Method::Sample { trials: 1_000_000, seed: 1 }).unwrap();
    against_walk(
        || ours(&rules, ranges),
        |exact| {
            assert_eq!(exact.total(), 1_086_008.into());
            assert!(
                (exact.players()[0].equity() - sample.players()[0].equity()).abs() < 2.0 * sample.margin().unwrap()
            );
        },
    )
}

pub fn sampled_three() -> Timing {
    sampled(&["AsKs", "random", "random"])
}

pub fn sampled_six() -> Timing {
    sampled(&["QQ+,AKs", "22+,A2s+", "22+,KTs+", "random", "random", "random"])
}

/// It is checked against a plain sample that the peer judges.
fn sampled(ranges: &[&str]) -> Timing {
    const TRIALS: u64 = 10_000_000;
    let rules = Rules::preset("holdem").unwrap();
    let theirs = peer::sampled_equity(ranges);
    against_walk(
        || answer(&rules, ranges, Method::Sample { trials: TRIALS, seed: 1 }),
        |ours| {
            assert_eq!(ours.total(), TRIALS.into());
            assert!(ours.players().iter().zip(&theirs).all(|(ours, theirs)| (ours.equity() - theirs).abs() < 0.0015));
        },
    )
}

pub fn joker() -> Timing {
    against_plain(Setup::preset("holdem").unwrap().jokers(1), ["AsKs", "random"])
}

pub fn tiebreak() -> Timing {
    against_plain(Setup::preset("holdem").unwrap().suit_tiebreak(SuitTiebreak::AfterKickers), TWO_RANGES)
}

pub fn tangled() -> Timing {
    let rules = "base = 'holdem'\n[[hand]]\nid = 'rainbow-run'\nrun = 4\nrainbow = true\nbelow = 'straight'";
    against_plain(Setup::from_toml(rules).unwrap(), ["AsKs", "QQ+"])
}

/// An exact answer against that of plain hold'em. It is checked against a sample.
fn against_plain(setup: Setup, ranges: [&str; 2]) -> Timing {
    let (plain, rules) = (Rules::preset("holdem").unwrap(), setup.build().unwrap());
    let sample = answer(&rules, &ranges, Method::Sample { trials: 10_000_000, seed: 1 });
    race(
        11,
        || ours(&plain, ranges),
        || ours(&rules, ranges),
        |_, exact| {
            for (exact, sampled) in exact.players().iter().zip(sample.players()) {
                let errors = [exact.equity() - sampled.equity(), exact.tie_probability() - sampled.tie_probability()];
                assert!(errors.iter().all(|error| error.abs() < 2.0 * sample.margin().unwrap()));
            }
        },
    )
}
