//! Which engine answers an equity question. Nothing else chooses.

use super::by_boards::{ByBoards, Duel, PickTable};
use super::by_folded_boards::by_folded_boards;
use super::by_ranks::ByRanks;
use super::by_turns::count_by_turns;
use super::clashes::{check_dealable, ranges_in_words};
use super::play::TablePlay;
use super::sampled::{SEATS_IN_ROWS, SpotDealer, sample, sample_others};
use super::spot::{Player, Spot};
use super::tally::{Tally, Winnings};
use crate::base::{Control, Engine, Error, Result, check_trials, round_down, say, ways};
use crate::model::{Query, Traits};

/// Steps, each about a nanosecond, that an exact answer may take: by default, for two ranges of two cards under
/// plain rules, and when it is demanded.
const STEPS: f64 = 5e9;
const DUEL_STEPS: f64 = 4e11;
const DEMANDED_STEPS: f64 = 1e13;
/// The same for a table whose draws are counted, where the cost is known only by trying.
const TURNS_STEPS: f64 = 1e11;
/// The same for the order of the starting hands, which no sample can stand in for.
const STANDINGS_STEPS: f64 = 3e10;
const FOLDED_STANDINGS_STEPS: f64 = 1e11;
/// Trials when the number is left to Soroi, and the hands that may be tried and judged for them.
const TRIALS: f64 = 2e6;
const TRIES: f64 = 1e8;
/// Where deals are played out one by one: the steps for them, and the fewest and the most trials.
const PLAYING_STEPS: f64 = 4e9;
const PLAYED_TRIALS: std::ops::RangeInclusive<f64> = 200.0..=1e6;
/// A table where nobody draws gets this many trials, if they take no more than some steps. A bad beat is rare, and gets more.
const TABLE_TRIALS: f64 = 1e6;
const TABLE_STEPS: f64 = 2e12;
const BAD_BEAT_TRIALS: f64 = 1e7;

/// Whether equity, or a table, is counted or sampled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Exact if that is within budget, and otherwise sampled.
    Auto {
        /// The seed for a sample.
        seed: u64,
    },
    /// Exact, even if that takes an hour.
    Exact,
    /// Sampled.
    Sample {
        /// The number of deals.
        trials: u64,
        /// The same seed gives the same deals at any number of threads.
        seed: u64,
    },
}

/// The tally of a spot, and the seed if it is a sample. It may take some `share` of a question's budget.
pub(crate) fn tally_spot(query: &Query, spot: &Spot<'_>, method: Method, share: f64) -> Result<(Tally, Option<u64>)> {
    let (control, fitting) = (&query.control, SpotDealer::new(spot, false).acceptance());
    if fitting == 0.0 {
        check_dealable(spot)?;
    }
    let dealer = || {
        let dealer = SpotDealer::new(spot, true);
        match dealer.acceptance() {
            0.0 => Err(too_seldom(spot)),
            acceptance => Ok((dealer, acceptance)),
        }
    };
    let is_played = !spot.exchanges.is_empty() || !query.bias.is_fair();
    let needs_each = spot.bad_beat.is_some() || (spot.is_table && spot.rules.low_half().is_some());
    let play = || TablePlay::new(query, spot, |play| sample_others(&dealer()?.0, play, control));
    let played = is_played.then(play).transpose()?;

    let steps = match method {
        Method::Sample { .. } => None,
        Method::Exact => Some(DEMANDED_STEPS),
        Method::Auto { .. } => Some(share * control.allowance(if is_plain_duel(spot) { DUEL_STEPS } else { STEPS })),
    };
    let counted = match (steps, &played) {
        (Some(steps), None) => match count_folded(spot, steps, control)? {
            None => count_exactly(spot, fitting, steps, control)?,
            tally => tally,
        },
        (Some(steps), Some(play)) if spot.is_table && query.bias.is_fair() => {
            count_by_turns(play, steps.min(TURNS_STEPS), control)?
        }
        _ => None,
    };
    let (trials, seed) = match (counted, method) {
        (Some(tally), _) => return Ok((tally, None)),
        (None, Method::Auto { seed }) => (None, query.seed_unless(seed)),
        (None, Method::Sample { trials, seed }) => (Some(trials), query.seed_unless(seed)),
        (None, _) => return Err(too_dear_to_count(is_played)),
    };

    let (dealer, acceptance) = dealer()?;
    let in_rows = !is_played && !needs_each && spot.players.len() <= SEATS_IN_ROWS && Engine::Batches.is_taken(true);
    let played = if in_rows || is_played { played } else { Some(play()?) };
    let trials =
        trials.unwrap_or_else(|| round_down((share * usual_trials(spot, played.as_ref(), acceptance, control)) as u64));
    check_trials(trials)?;
    Ok((sample(&dealer, played.as_ref(), (trials, seed), control)?, Some(seed)))
}

fn usual_trials(spot: &Spot<'_>, played: Option<&TablePlay<'_>>, acceptance: f64, control: &Control) -> f64 {
    let tries = (1.0 / acceptance + spot.judging_cost(TRIALS) / 4.0) * spot.players.len() as f64;
    let steps = played.map_or(0.0, TablePlay::cost) + 10.0 * tries;
    if spot.is_table && spot.exchanges.is_empty() {
        let wanted = if spot.bad_beat.is_some() {
            (PLAYING_STEPS / steps).clamp(TABLE_TRIALS, BAD_BEAT_TRIALS)
        } else {
            TABLE_TRIALS
        };
        control.allowance(wanted.min(TABLE_STEPS / steps))
    } else if spot.exchanges.is_empty() {
        control.allowance(TRIALS.min(TRIES / tries))
    } else {
        control.allowance((PLAYING_STEPS / steps).min(*PLAYED_TRIALS.end())).max(*PLAYED_TRIALS.start())
    }
}

fn too_seldom(spot: &Spot<'_>) -> Error {
    let ranges = ranges_in_words(spot);
    Error::over_budget(say!(
        "{ranges} fit together too seldom to sample; widen one",
        "{ranges} は同時に配れることがまれで、推定できません。どれかを広げてください",
        ranges
    ))
}

fn too_dear_to_count(is_played: bool) -> Error {
    Error::over_budget(match is_played {
        true => say!(
            "these draws, or this dealer, can only be sampled; leave out `exact`",
            "この交換や補正は、試行からの推定しかできません。`exact` を外してください"
        ),
        false => say!(
            "an exact equity would take hours here; ask for trials instead",
            "厳密なエクイティには何時間もかかります。試行回数を指定してください"
        ),
    })
}

/// What the first of two random hands wins with each class, if that is within budget.
pub(crate) fn winnings_by_class(spot: &Spot<'_>, control: &Control) -> Result<Option<Vec<Winnings>>> {
    let tally = match count_folded(spot, control.allowance(FOLDED_STANDINGS_STEPS), control)? {
        None => count_exactly(spot, 1.0, control.allowance(STANDINGS_STEPS), control)?,
        tally => tally,
    };
    Ok(tally.map(|mut tally| tally.by_class.swap_remove(0)))
}

fn count_folded(spot: &Spot<'_>, steps: f64, control: &Control) -> Result<Option<Tally>> {
    Engine::FoldedBoards.attempt(true, || by_folded_boards(spot, steps, control).transpose()).transpose()
}

/// Whether it is two ranges of two cards, with no wild or odd card and no tie-break, in a deck no larger than the usual one.
fn is_plain_duel(spot: &Spot<'_>) -> bool {
    Duel::applies(spot)
        && Duel::repays(spot)
        && spot.rules.traits().are_within(Traits::NONE)
        && spot.rules.deck().size() <= 52
}

/// The exact tally, if some engine can find it within `steps`.
fn count_exactly(spot: &Spot<'_>, fitting: f64, steps: f64, control: &Control) -> Result<Option<Tally>> {
    // Where few tries fit, a search still wanders through many that do not.
    let fitting = fitting.max(1e-4);
    let (listed, random): (Vec<&Player<'_>>, Vec<_>) = spot.unknown().partition(|player| !player.is_random());
    let random_ways = random.iter().scan(spot.stock.len() - spot.rules.hole() * listed.len(), |left, player| {
        *left -= player.lacking();
        Some(ways(*left + player.lacking(), player.lacking()))
    });
    let ways = fitting * listed.iter().map(|player| player.live).chain(random_ways).product::<f64>();
    // Copies of a hand are counted together.
    let listed = spot.unknown().filter(|player| !player.combos.is_empty());
    let matchups = ways * listed.map(|player| player.combos.len() as f64 / player.live).product::<f64>();
    let counts_fit = spot.unknown().map(|player| player.live).product::<f64>().max(spot.boards()) < 2_f64.powi(56);
    if !counts_fit {
        return Ok(None);
    }
    let mut by_boards = ByBoards::new(spot, matchups);
    by_boards.is_duel = Duel::applies(spot) && Engine::Duel.is_taken(Duel::repays(spot));
    by_boards.has_pick_table =
        PickTable::fits(spot, by_boards.hands) && Engine::PickTable.is_taken(PickTable::repays(spot, by_boards.boards));
    let cost = by_boards.cost();
    let by_ranks =
        || ByRanks::within(Engine::ByRanks.steps_to_beat(cost).min(steps), spot, matchups, control).transpose();
    match Engine::ByRanks.attempt(true, by_ranks) {
        Some(by_ranks) => by_ranks?.count(control).map(Some),
        None => (cost <= steps).then(|| by_boards.count(control)).transpose(),
    }
}
