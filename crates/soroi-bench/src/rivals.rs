//! Rivals who draw and whole tables, timed against W; and good play against the first computer.

use std::cell::Cell;

use soroi::{Control, Holds, Method, Phase, Round, Rules, Setup};

use crate::counting::against_walk;
use crate::race::{Timing, alone};

/// Good play and strategy cards are kept for rules that are equal, so each run gets rules with a name of their own.
pub fn on_fresh_rules<T>(preset: &str, work: impl Fn(&Rules) -> T, check: impl Fn(T)) -> Timing {
    let runs = Cell::new(0);
    let fresh =
        || Setup::preset(preset).unwrap().name(&format!("Run {}", runs.replace(runs.get() + 1))).build().unwrap();
    against_walk(|| work(&fresh()), check)
}

fn holds(rules: &Rules, cards: &str) -> Holds {
    alone(rules).held(&rules.deck().parse(cards).unwrap()).holds(None).unwrap()
}

pub fn table() -> Timing {
    let table =
        |rules: &Rules| alone(rules).players(6).table(Method::Sample { trials: 1_000_000, seed: 1 }, None).unwrap();
    // 58,627,800 of the 133,784,560 seven-card hands are one pair.
    on_fresh_rules("holdem", table, |table| {
        assert!((table.row("one-pair").unwrap().probability() - 0.438_225).abs() < 1e-3)
    })
}

pub fn hold() -> Timing {
    on_fresh_rules(
        "standard",
        |rules| holds(rules, "As Ad 7h 4c 2d"),
        |holds| assert!(holds.is_exact() && holds.best().keep().len() == 2),
    )
}

pub fn hold_triple() -> Timing {
    on_fresh_rules(
        "triple-draw",
        |rules| holds(rules, "Jc 7d 4h 3s 2c"),
        |holds| assert_eq!(holds.best().keep().len(), 4),
    )
}

pub fn equity() -> Timing {
    let equity = |rules: &Rules| {
        let ranges = ["2c 3d 4h 7s", "2d 3h 5s 8c"].map(|text| rules.range(text).unwrap());
        alone(rules).equity(&ranges, Method::Sample { trials: 40_000, seed: 1 }).unwrap()
    };
    on_fresh_rules("triple-draw", equity, |equity| {
        assert!(equity.margin().unwrap() <= 0.005 && equity.players()[0].equity() > 0.5)
    })
}

/// Prints the share of the pots that good play takes from the first computer, in so many rounds of each game.
pub fn play_matches(presets: &[String], rounds: u64) {
    for preset in presets {
        let (rules, control) = (Rules::preset(preset).unwrap(), Control::new().threads(1));
        let play = |&seed: &u64| {
            let (mut round, ours) = (rules.round(seed).start()?, seed as usize % 2);
            while round.phase() != Phase::Over {
                let is_ours = round.phase() == Phase::Exchange { seat: ours };
                round.apply(if is_ours { Round::best_action } else { Round::first_computer_action }(
                    &round, &control,
                )?)?;
            }
            let showdown = round.showdown().unwrap();
            Ok((showdown.shares()[ours], showdown.players()[ours].kind().index()))
        };
        let results = Control::new().map(&(0..rounds).collect::<Vec<_>>(), play).unwrap();
        let percent = |sum: f64| 100.0 * sum / rounds as f64;
        let share = percent(results.iter().map(|result| result.0).sum());
        println!("{preset}: good play takes {share:.2}% ± {:.2} of the pots", percent(0.98 * (rounds as f64).sqrt()));
        for kind in rules.kinds().iter().take(4) {
            let as_good = results.iter().filter(|result| result.1 <= kind.index()).count();
            println!("  {} or better: {:.2}%", kind.id(), percent(as_good as f64));
        }
    }
}
