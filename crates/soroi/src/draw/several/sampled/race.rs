//! Finding the best of many keeps by sampling, with most of the games spent on those still in the running.

use super::trials::{Games, Trials};
use crate::base::{Arrange, Control, Result, round_down};
use crate::model::Card;

/// Games that put any chance within half a point, within two points, and within about four.
pub(crate) const ENOUGH: u64 = 40_000;
pub(crate) const PRECISE: u64 = 3000;
const TELLING: u64 = 600;
/// The fewest games that a figure ever rests on.
const FEWEST: u64 = 8;
/// How far the best keep's interval may reach each way.
const MARGIN: f64 = 0.02;
/// How many of the best keeps are sampled in full, and how many such samples the contest among them may take.
pub(crate) const FINALISTS: usize = 3;
const FULL_SAMPLES: u64 = 12;
/// No keep is among so many of the best on less than a telling sample.
const LEADERS: usize = 5;
/// So many keeps get one on their promise alone.
const PROMISING: usize = 10;

/// Samples every keep a little, and then whichever look best again and at more length, within about `budget` games.
/// `floors` are what each is known to be worth at least.
///
/// Each sample replaces the one before, so a keep's figure owes nothing to the luck that promoted it. Whatever the budget,
/// the race goes on until the keep that leads it has earned its place.
pub(crate) fn race(
    trials: &Trials<'_>,
    keeps: &[&[Card]],
    floors: &[f64],
    budget: u64,
    control: &Control,
) -> Result<Vec<Games>> {
    const GROWTH: u64 = 6;
    let count = keeps.len() as u64;
    let full = round_down((budget / count.min(FULL_SAMPLES)).clamp(TELLING, ENOUGH));
    let mut sizes = vec![
        if count <= FULL_SAMPLES { full } else { round_down((budget / 4 / count).clamp(FEWEST, full)) };
        keeps.len()
    ];
    let mut order: Vec<usize> = (0..keeps.len()).collect();
    if sizes[0] < TELLING {
        // A few games cannot be trusted to notice a good keep.
        let promises: Vec<f64> = keeps.iter().map(|keep| trials.planner.promise(keep)).collect();
        order.arrange_by(|&one, &other| promises[other].total_cmp(&promises[one]));
        order.iter().take(PROMISING).for_each(|&keep| sizes[keep] = TELLING);
    }
    let (alone, starts) = (control.clone().threads(1).part(0.0, 0.0), keeps.iter().zip(&sizes).collect::<Vec<_>>());
    let mut games = match starts[..] {
        [(only, &size)] => vec![trials.play(only, size, size, control)?],
        _ => control.part(0.0, 0.25).map(&starts, |&(keep, &size)| trials.play(keep, size, size, &alone))?,
    };
    let mut played: u64 = sizes.iter().sum();
    loop {
        let value = |keep: usize| games[keep].mean().max(floors[keep]);
        order.arrange_by(|&one, &other| value(other).total_cmp(&value(one)).then(one.cmp(&other)));
        let (low, high) = trials.estimate(&games[order[0]]).interval();
        let is_precise = (high - games[order[0]].mean()).max(games[order[0]].mean() - low) <= MARGIN;
        let wanted = |place: usize| match place {
            // Only a rare large pay can keep a precise sample's interval wide, and no budget is sure to narrow that.
            0 if !is_precise => round_down(budget / 2).max(PRECISE),
            0 if played < 2 * budget => full,
            ..FINALISTS if played < budget => full,
            _ => TELLING,
        };
        let mut leaders = order.iter().take(LEADERS).enumerate();
        let Some((place, &next)) = leaders.find(|&(place, &keep)| games[keep].trials() < wanted(place)) else {
            return Ok(games);
        };
        let more = round_down(games[next].trials() * GROWTH).min(wanted(place));
        let done = (played as f64 / budget as f64).clamp(0.25, 1.0);
        games[next] = trials.play(keeps[next], more, more, &control.part(done, 0.0))?;
        played += more;
    }
}
