//! Sweeps, prices, strategy cards and sessions, timed against W.

use soroi::{Control, Dial, Prices, Rules, Setup};

use crate::counting::against_walk;
use crate::race::{Timing, alone};
use crate::rivals::on_fresh_rules;

const TARGET: f64 = 0.97;

pub fn sweep() -> Timing {
    let dials = [(Dial::Suits, (3..=8).collect()), (Dial::Ranks, (6..=20).collect())];
    against_walk(
        || Setup::new().sweep(&dials, &Control::new().threads(1)).unwrap(),
        |variants| {
            assert_eq!(variants.len(), 6 * 15);
            for variant in variants {
                let cards = variant.values().iter().product::<usize>() as u64;
                let deals = (cards - 4..=cards).product::<u64>() / 120;
                assert_eq!(variant.odds().unwrap().1.total(), deals.into());
            }
        },
    )
}

fn price(rules: &Rules, vary: &[&str], most_short: f64) -> Timing {
    against_walk(
        || alone(rules).price(TARGET, vary).unwrap(),
        |prices: Prices| assert!((0.0..=most_short).contains(&(TARGET - prices.tables()[0].expected_return()))),
    )
}

pub fn price_rows() -> Timing {
    price(&Rules::preset("jacks-or-better").unwrap(), &["full-house", "flush"], 0.01)
}

/// The deck of the guide.
pub fn price_from_nothing() -> Timing {
    const STARS: &str = r#"
        hand = [
            { id = "five-of-a-kind" },
            { id = "straight-flush" },
            { id = "flush" },
            { id = "four-of-a-kind" },
            { id = "full-house" },
            { id = "straight" },
            { id = "neighbours", run = 2, width = 2 },
            { id = "three-of-a-kind" },
        ]
        deck = { ranks = "7-A", suits = 5, jokers = 1 }"#;
    price(&Rules::from_toml(STARS).unwrap(), &[], 0.005)
}

pub fn strategy() -> Timing {
    on_fresh_rules(
        "jacks-or-better",
        |rules| alone(rules).strategy(None).unwrap(),
        |card| assert!(card.lines().len() <= 36 && card.expected_return() >= 0.9954),
    )
}

pub fn session() -> Timing {
    let rules = Rules::preset("jacks-or-better").unwrap();
    against_walk(
        || alone(&rules).session(10_000).bankroll(200.0).play().unwrap().credits.unwrap(),
        |credits| assert!(credits.mean < 0.0 && (0.5..0.7).contains(&credits.ruin.unwrap())),
    )
}
