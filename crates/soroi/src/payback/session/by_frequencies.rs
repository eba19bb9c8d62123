//! A walk as waves on a circle. A game multiplies each wave by a number, so N games take one power, and one transform then gives
//! the chance of every result.
//!
//! A bankroll stops the walk. That can be followed here too if no step loses more than one, and there is no pity. Of the walks
//! that stand d down after n games, exactly d in n are there for the first time: with d = 1 and n = 3, of `up down down`,
//! `down up down` and `down down up`, only the first. That gives the chance of going broke at each game, and what those walks
//! would have gone on to do is taken out of each wave. All but the slowest waves die away in a few games, which is the saving.

use super::fourier::{Circle, Complex};
use super::walk::{Ends, NEVER, Steps, Walk, farthest, rates};
use crate::base::{Control, Result};

const MOST_PLACES: f64 = (1 << 22) as f64;
/// Games that the waves go through in all, at normal effort.
const MOST_TURNS: f64 = 4e9;

pub(super) fn can_stop(walk: &Walk) -> bool {
    walk.pity.is_none() && walk.span().0 == -1
}

/// The waves of one fair game, each with the games, up to some most, that it lasts.
struct Waves {
    circle: Circle,
    all: Vec<(Complex, usize)>,
}

impl Waves {
    /// There are none if they are over budget. `most` is 0 where a power will do.
    fn new(walk: &Walk, places: f64, most: usize, control: &Control) -> Option<Self> {
        let circle = Circle::new((places < MOST_PLACES).then_some(places as usize + 1)?);
        let wave = |frequency: usize| {
            let turns = walk.steps[..2].iter().flatten().map(|&(step, chance)| circle.turn(frequency, step) * chance);
            let wave = turns.fold(Complex::default(), |sum, turn| sum + turn);
            let fading = -wave.size_squared().ln() / 2.0;
            (wave, ((NEVER / fading.max(1e-12)) as usize).saturating_add(1).min(most))
        };
        let all: Vec<_> = circle.frequencies().map(wave).collect();
        let turns = all.iter().map(|&(_, life)| (life + walk.pity.unwrap_or(0)) as f64).sum::<f64>();
        (turns <= control.allowance(MOST_TURNS)).then_some(Self { circle, all })
    }

    /// Calls `visit` with each frequency, its wave and how long that lasts.
    fn for_each(&self, control: &Control, visit: &mut dyn FnMut(usize, Complex, usize)) -> Result<()> {
        for (frequency, &(wave, life)) in self.all.iter().enumerate() {
            if life > 1 << 14 || frequency.is_multiple_of(256) {
                control.poll()?;
            }
            visit(frequency, wave, life);
        }
        Ok(())
    }
}

fn log_mean(steps: &Steps, rate: f64) -> f64 {
    steps.iter().map(|&(step, chance)| chance * (rate * step as f64).exp()).sum::<f64>().ln()
}

/// The farthest down and up that a walk without pity gets, at any time in so many games.
fn reach(walk: &Walk, games: usize) -> [f64; 2] {
    let [down, up] =
        [-1.0, 1.0].map(|sign| farthest(|rate| games as f64 * log_mean(&walk.steps[0], sign * rate).max(0.0)));
    [down.min(games as f64), up.min(games as f64 * walk.span().1 as f64)]
}

/// The chance of going broke at each game, from the first to the last at which that may happen.
fn ruin_by_game(walk: &Walk, depth: i64, control: &Control) -> Result<Option<Vec<f64>>> {
    // A walk that drifts either way is, in the end, never seen at the depth.
    let last_seen = |rate: f64| (NEVER + rate * depth as f64).max(0.0) / -log_mean(&walk.steps[0], rate);
    let lasts = rates().flat_map(|rate| [rate, -rate]).filter(|&rate| log_mean(&walk.steps[0], rate) < 0.0);
    let games = lasts.map(last_seen).fold(walk.games as f64, f64::min).ceil() as usize;
    let [down, up] = reach(walk, games);
    let Some(waves) = Waves::new(walk, (up + depth as f64).max(down), games, control) else { return Ok(None) };
    let (mut at_depth, places) = (vec![0.0; games], waves.circle.places());
    waves.for_each(control, &mut |frequency, wave, life| {
        let mirrors = if frequency == 0 || 2 * frequency == places { 1.0 } else { 2.0 };
        let mut term = waves.circle.turn(frequency, depth) * (mirrors / places as f64);
        for chance in &mut at_depth[..life] {
            term = term * wave;
            *chance += term.re;
        }
    })?;
    let first_time = |(game, chance): (i64, f64)| if game < depth { 0.0 } else { chance * depth as f64 / game as f64 };
    Ok(Some((1..).zip(at_depth).map(first_time).collect()))
}

/// What the walks that went broke would have made of a wave by the last game.
fn gone_on(ruins: &[f64], games: usize, wave: Complex, life: usize) -> Complex {
    let lately = ruins.iter().skip(games.saturating_sub(life));
    lately.fold(Complex::default(), |sum, &ruin| sum * wave + Complex::real(ruin)) * wave.power(games - ruins.len())
}

pub(super) fn ends_by_frequencies(walk: &Walk, depth: Option<i64>, control: &Control) -> Result<Option<Ends>> {
    let ((first, last), is_stepped) = (walk.window(), depth.is_some() || walk.pity.is_some());
    let waves = Waves::new(walk, last as f64 - first as f64, if is_stepped { walk.games } else { 0 }, control);
    let Some(waves) = waves else { return Ok(None) };
    let Some(ruins) = depth.map_or(Ok(Some(Vec::new())), |depth| ruin_by_game(walk, depth, control))? else {
        return Ok(None);
    };
    let (circle, mut at_end) = (&waves.circle, Vec::new());
    waves.for_each(control, &mut |frequency, wave, life| {
        let stopped = depth.map(|depth| circle.turn(frequency, -depth) * gone_on(&ruins, walk.games, wave, life));
        at_end.push(walk.mean_product(|step| circle.turn(frequency, step)) - stopped.unwrap_or_default());
    })?;
    let ruin = ruins.iter().sum::<f64>();
    let alive = (first..=last)
        .zip(circle.chances(at_end, first))
        .filter(|&(place, _)| depth.is_none_or(|depth| place > -depth));
    Ok(Some(Ends { places: depth.map(|depth| (-depth, ruin)).into_iter().chain(alive).collect(), ruin }))
}

/// What the chances of all its ends add up to, for a walk that lacks some of its steps.
pub(super) fn total(walk: &Walk, depth: i64, control: &Control) -> Result<Option<f64>> {
    let game = Complex::real(walk.steps[0].iter().map(|&(_, chance)| chance).sum());
    let total = |ruins: Vec<f64>| {
        ruins.iter().sum::<f64>() + (game.power(walk.games) - gone_on(&ruins, walk.games, game, walk.games)).re
    };
    Ok(ruin_by_game(walk, depth, control)?.map(total))
}

/// The least depth that is reached with at most this chance. Summed over the games, the chances of a first visit differ from
/// depth to depth only by a turn of each wave, so one transform has them all.
pub(super) fn safe_depth(walk: &Walk, risk: f64, control: &Control) -> Result<Option<i64>> {
    let [down, up] = reach(walk, walk.games);
    let Some(waves) = Waves::new(walk, down + up + 2.0, walk.games, control) else { return Ok(None) };
    let (mut sums, deepest) = (Vec::new(), down as i64 + 1);
    waves.for_each(control, &mut |_, wave, life| {
        sums.push(
            (1..=life).rev().fold(Complex::default(), |sum, game| (sum + Complex::real(1.0 / game as f64)) * wave),
        );
    })?;
    let visits = waves.circle.chances(sums, -deepest);
    let is_safe = |&depth: &i64| depth as f64 * visits[(deepest - depth) as usize] <= risk + 1e-12;
    Ok(Some((1..deepest).find(is_safe).unwrap_or(deepest)))
}
