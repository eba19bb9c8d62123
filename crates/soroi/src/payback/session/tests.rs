//! Both engines and the droughts, against a list of every state that a session can be in.

use std::collections::BTreeMap;

use super::droughts::Droughts;
use super::walk::Walk;
use crate::base::{Control, Engine, Random};
use crate::model::Rules;
use crate::payback::one_game::{OneGame, Way};

fn random_game(random: &mut Random) -> OneGame {
    let tables: [&[f64]; 5] =
        [&[0.0, 1.0, 2.0, 5.0], &[0.0, 2.0], &[0.0, 0.5, 2.5], &[-1.0, 0.0, 3.0], &[0.0, 0.0, 2.0, 1e9]];
    let (pays, has_pity, are_one) = (tables[random.below(5)], random.below(2) == 0, random.below(3) == 0);
    let way = |place: usize| {
        let meets_pity = has_pity && place % 3 == 1;
        let meets_aim = if has_pity && are_one { meets_pity } else { random.below(3) == 0 };
        Way { chance: random.fraction() + 0.01, pay: pays[place % pays.len()], meets_aim, meets_pity }
    };
    let mut ways: Vec<Way> = (0..6).map(way).collect();
    let total: f64 = ways.iter().map(|way| way.chance).sum();
    ways.iter_mut().for_each(|way| way.chance /= total);
    let pity = has_pity.then(|| Rules::standard().pity("flush", 1 + random.below(5) as u64).unwrap());
    OneGame { ways, pity, sample: None }
}

/// The chance of each state after the games. `step` gives the state after a way.
fn every_state<S: Ord + Copy>(game: &OneGame, games: usize, start: S, step: impl Fn(S, &Way) -> S) -> Vec<(S, f64)> {
    let (mut states, promised) = (BTreeMap::from([((start, 0), 1.0)]), game.chance_that(|way| way.meets_pity));
    for _ in 0..games {
        for ((state, misses), chance) in std::mem::take(&mut states) {
            let is_due = game.pity.as_ref().is_some_and(|pity| misses + 1 == pity.deals());
            for way in game.ways.iter().filter(|way| way.meets_pity || !is_due) {
                let misses = if way.meets_pity || game.pity.is_none() { 0 } else { misses + 1 };
                *states.entry((step(state, way), misses)).or_default() +=
                    chance * way.chance / if is_due { promised } else { 1.0 };
            }
        }
    }
    states.into_iter().map(|((state, _), chance)| (state, chance)).collect()
}

fn chance_that<S>(states: &[(S, f64)], holds: impl Fn(&S) -> bool) -> f64 {
    states.iter().filter(|(state, _)| holds(state)).map(|(_, chance)| chance).sum()
}

#[test]
fn both_engines_end_as_every_state_does() {
    let (control, mut by_frequencies) = (Control::new(), 0);
    for seed in 0..120 {
        let random = &mut Random::new(seed, 0);
        let (game, games) = (random_game(random), 1 + random.below(24));
        let bankroll = [f64::INFINITY, 1.0, 2.5, 6.0][random.below(4)];
        // In half credits, with whether the aim has come.
        let from = |bankroll: f64| {
            every_state(&game, games, (0, false), |(net, seen): (i64, bool), way| {
                match bankroll + net as f64 / 2.0 < 1.0 {
                    true => (net, seen),
                    false => (net + (2.0 * way.pay) as i64 - 2, seen || way.meets_aim),
                }
            })
        };
        let ruin = |bankroll: f64| chance_that(&from(bankroll), |&(net, _)| bankroll + net as f64 / 2.0 < 1.0);
        let (states, walk) = (from(bankroll), Walk::new(&game, games, false).unwrap());
        let near = |got: f64, want: f64| assert!((got - want).abs() < 1e-10, "seed {seed}: {got}, not {want}");
        for engines in [&[][..], &[Engine::ByFrequencies]] {
            let ((), ran) = Engine::forcing(engines, || {
                let ends = walk.ends(walk.depth(bankroll), &control).unwrap();
                near(ends.ruin, ruin(bankroll));
                near(ends.places.iter().map(|end| end.1).sum(), 1.0);
                for &((net, _), _) in states.iter().step_by(3) {
                    let found = chance_that(&ends.places, |&place| 2.0 * walk.credits(place) == net as f64);
                    near(found, chance_that(&states, |state| state.0 == net));
                }
                if let Some(depth) = walk.depth(bankroll) {
                    let never = walk.chance_of_only(&Walk::new(&game, games, true).unwrap(), depth, &control).unwrap();
                    near(never, chance_that(&states, |state| !state.1));
                }
                let safe = walk.safe_bankroll(0.03, &control).unwrap();
                assert!(ruin(safe) <= 0.03 && (safe == 1.0 || ruin(safe - 1.0) > 0.03), "seed {seed}: {safe}");
            });
            by_frequencies += usize::from(ran) * engines.len();
        }
    }
    assert!(by_frequencies > 50, "{by_frequencies}");
}

#[test]
fn long_walks_end_alike_by_both_engines() {
    for (seed, lost) in [(1, 0.3), (2, 0.62), (3, 0.8)] {
        let way = |chance, pay| Way { chance, pay, meets_aim: false, meets_pity: false };
        let game =
            OneGame { ways: vec![way(lost, 0.0), way(0.999 - lost, 2.0), way(0.001, 250.0)], pity: None, sample: None };
        let walk = Walk::new(&game, 1500, false).unwrap();
        let [slow, quick] = [&[][..], &[Engine::ByFrequencies]].map(|engines| {
            let ends = Engine::forcing(engines, || walk.ends(Some(20 * seed), &Control::new())).0.unwrap();
            [ends.ruin, ends.chance_within(1, 300), ends.chance_within(301, i64::MAX)]
        });
        assert!(slow.iter().zip(quick).all(|(slow, quick)| (slow - quick).abs() < 1e-10), "{slow:?} {quick:?}");
    }
}

#[test]
fn droughts_are_as_in_every_state() {
    for seed in 0..60 {
        let random = &mut Random::new(seed, 1);
        let (game, games, control) = (random_game(random), [1, 9, 400][random.below(3)], Control::new());
        let mut droughts = Droughts::new(&game, games, &control);
        for length in [0, 1, 3, 8, 14, games - 1].into_iter().filter(|&length| length < 20) {
            let runs = every_state(&game, games, 0, |run, way| {
                if run <= length && way.meets_aim { 0 } else { (run + 1).min(length + 1) }
            });
            let (got, want) = (droughts.within(length).unwrap(), chance_that(&runs, |&run| run <= length));
            assert!((got - want).abs() < 1e-10, "seed {seed}, {length} of {games}: {got}, not {want}");
        }
        let seen = every_state(&game, games, false, |seen, way| seen || way.meets_aim);
        assert!((droughts.never().unwrap() - chance_that(&seen, |seen| !seen)).abs() < 1e-12, "seed {seed}");
    }
}
