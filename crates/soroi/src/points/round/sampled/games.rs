//! Playing rounds out.

use std::sync::{Mutex, PoisonError};

use super::forecast::Forecast;
use super::prospects::Scout;
use super::sample::Sample;
use crate::base::{Control, Engine, Random, Result, round_down};
use crate::count::Budget;
use crate::model::Class;
use crate::points::round::by_classes::Solver;
use crate::points::round::setting::{Choice, Setting, Standing, best_first, worth};
use crate::points::scorer::Scorer;

/// Rounds in one task.
const BLOCK: u64 = 100;
/// A round that takes more steps than this gets a smaller sample, and so does a quick effort.
const ROUND_STEPS: f64 = 2e5;
const QUICK: f64 = 0.1;
/// At full size: the rounds for a whole game, and the fewest and the most for a move.
const WHOLE_ROUNDS: f64 = 10_000.0;
const ROUNDS: (f64, f64) = (2000.0, 11_000.0);
/// The stages of the race: the moves in each, and the rounds that each plays. The last few are then valued afresh.
const HEATS: [(usize, f64); 2] = [(20, 200.0), (10, 400.0)];
const FINALISTS: usize = 5;
/// A round is solved once it has no more ways to go than this.
const FEW_BRANCHES: f64 = 5000.0;
/// The rounds in the spread of an exact plan.
const SOLVED_ROUNDS: u64 = 4000;

/// What one thread needs to play.
enum Player<'a> {
    Solving(Box<Solver<'a>>),
    Scoring(Box<Scorer>),
}

pub(crate) struct Games<'a> {
    setting: &'a Setting<'a>,
    budget: &'a Budget<'a>,
    forecast: Forecast<'a>,
    scorer: Scorer,
    seed: u64,
    /// The part of a full-sized sample that is taken.
    scale: f64,
    is_small: bool,
    /// Those that no thread has. What they remember changes no answer.
    idle: Mutex<Vec<Player<'a>>>,
}

impl<'a> Games<'a> {
    pub fn new(setting: &'a Setting<'a>, mut scorer: Scorer, budget: &'a Budget<'a>, seed: u64) -> Result<Self> {
        let (rules, turn, scout) = (setting.rules, setting.start.turn, Scout::new(setting, &mut scorer));
        let plays = setting.moves / 2.0;
        let for_play = if rules.scoring().by_first == 0 { 40.0 } else { 200.0 };
        let steps =
            (turn.plays + turn.discards) as f64 * (for_play * plays + 8.0 * scout.recipes.all.len() as f64 + 5000.0);
        let scale = (ROUND_STEPS / steps).min(1.0) * setting.control.allowance(1.0).max(QUICK);
        let forecast = Forecast::new(scout, &mut scorer, scale)?;
        // The forecast is blind to a deck that runs down, as a small one does.
        let is_small = Engine::ByClasses.is_taken(Solver::is_small(setting));
        Ok(Self { setting, budget, forecast, scorer, seed, scale, is_small, idle: Mutex::default() })
    }

    /// The points of some rounds under best play, from a solver that has valued them all.
    pub fn by_best_play(setting: &Setting<'_>, mut solver: Solver<'_>, seed: u64) -> Result<Vec<f64>> {
        let mut sample = Sample::new(false);
        for round in 0..(SOLVED_ROUNDS as f64 * setting.control.allowance(1.0).max(QUICK)) as u64 {
            setting.control.poll()?;
            sample
                .add(play_out(setting, Random::new(seed, round), None, &mut |standing| solver.best(standing, false))?);
        }
        Ok(sample.spread())
    }

    fn scaled(&self, rounds: f64) -> u64 {
        (rounds * self.scale).max(20.0) as u64
    }

    /// Rounds from a fresh deal.
    pub fn whole_rounds(&self, rounds: Option<u64>) -> Result<Sample> {
        let rounds = rounds.unwrap_or(round_down(self.scaled(WHOLE_ROUNDS)));
        let mut sample = Sample::new(self.setting.start.need.is_finite());
        self.play(None, 0..rounds, &mut sample, self.setting.control)?;
        Ok(sample)
    }

    /// The best few first moves, best first.
    pub fn finalists(&self, rounds: Option<u64>) -> Result<Vec<(Choice, Sample)>> {
        let (Setting { start, control, .. }, mut points) = (self.setting, Vec::new());
        let options = self.forecast.scout.options(&mut self.scorer.clone(), start, &mut points);
        let mut choices = self.setting.choices(&start.hand, start.turn, &points);
        for choice in &mut choices {
            choice.value =
                self.forecast.value(&options, start.turn, start.need, (choice.is_play, choice.places, choice.points));
        }
        best_first(&mut choices);
        let empty = Sample::new(start.need.is_finite());
        let mut runners: Vec<(Choice, Sample)> = choices.into_iter().map(|choice| (choice, empty.clone())).collect();
        let mut played = 0;
        for (heat, (moves, rounds)) in HEATS.into_iter().enumerate() {
            runners.truncate(moves);
            let rounds = played..played + self.scaled(rounds);
            played = rounds.end;
            self.race(&mut runners, rounds, &control.part(0.15 * heat as f64, 0.15))?;
        }
        // The rounds that chose the finalists flatter them.
        let wanted = self.scaled(ROUNDS.1.min(ROUNDS.0.max(runners[0].1.rounds_wanted())));
        let wanted = wanted.next_multiple_of(10_u64.pow(wanted.ilog10() - 1));
        runners.truncate(FINALISTS);
        runners.iter_mut().for_each(|(_, sample)| sample.clone_from(&empty));
        self.race(&mut runners, played..played + rounds.unwrap_or(wanted), &control.part(0.3, 0.7))?;
        Ok(runners)
    }

    /// Plays the same shuffles after each move, and puts the moves in order.
    fn race(&self, runners: &mut [(Choice, Sample)], rounds: std::ops::Range<u64>, control: &Control) -> Result<()> {
        let share = 1.0 / runners.len() as f64;
        for (done, (choice, sample)) in runners.iter_mut().enumerate() {
            self.play(Some(*choice), rounds.clone(), sample, &control.part(share * done as f64, share))?;
            choice.value = sample.mean();
        }
        // Of moves that did equally well, the one that was ahead before stays so.
        for sorted in 1..runners.len() {
            let place = runners[..sorted].partition_point(|other| other.0.value >= runners[sorted].0.value);
            runners[place..=sorted].rotate_right(1);
        }
        Ok(())
    }

    fn play(
        &self,
        first: Option<Choice>,
        rounds: std::ops::Range<u64>,
        sample: &mut Sample,
        control: &Control,
    ) -> Result<()> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let block = |block: u64| {
            let (kept, mut points) = (idle().pop(), Vec::new());
            let mut player =
                kept.unwrap_or_else(|| match Solver::new(self.setting, self.scorer.clone(), self.budget) {
                    Some(solver) => Player::Solving(Box::new(solver)),
                    None => Player::Scoring(Box::new(self.scorer.clone())),
                });
            let start = rounds.start + block * BLOCK;
            let round = |round| {
                control.poll()?;
                play_out(self.setting, Random::new(self.seed, round), first, &mut |standing| {
                    self.choose(&mut player, standing, &mut points)
                })
            };
            let values = (start..rounds.end.min(start + BLOCK)).map(round).collect::<Result<Vec<f64>>>();
            idle().push(player);
            values
        };
        control.run((rounds.end - rounds.start).div_ceil(BLOCK), block, |values| {
            values.into_iter().for_each(|value| sample.add(value))
        })
    }

    fn choose(&self, player: &mut Player<'_>, standing: &Standing, points: &mut Vec<f64>) -> Result<Choice> {
        let is_last = standing.turn.plays + standing.turn.discards == 1;
        let scorer = match player {
            Player::Solving(solver)
                if !is_last && (self.is_small || Solver::has_branches_within(self.setting, standing, FEW_BRANCHES)) =>
            {
                return solver.best(standing, !self.is_small);
            }
            Player::Solving(solver) => &mut solver.scorer,
            Player::Scoring(scorer) => scorer,
        };
        Ok(self.forecast.best(&self.forecast.scout.options(scorer, standing, points), standing.turn, standing.need))
    }
}

/// What one round comes to. The stock comes in the same order whatever the moves.
fn play_out(
    setting: &Setting<'_>,
    mut random: Random,
    mut first: Option<Choice>,
    choose: &mut dyn FnMut(&Standing) -> Result<Choice>,
) -> Result<f64> {
    let (mut standing, mut points) = (setting.start.clone(), 0.0);
    let mut stock: Vec<Class> =
        (0..).zip(&standing.stock).flat_map(|(class, &copies)| std::iter::repeat_n(class, copies)).collect();
    while standing.turn.plays > 0 && points < setting.start.need {
        while first.is_none() && standing.hand.len() < setting.rules.deal() && standing.left > 0 {
            let class = stock.swap_remove(random.below(standing.left));
            standing.hand.insert(standing.hand.partition_point(|&other| other < class), class);
            (standing.stock[usize::from(class)], standing.left) =
                (standing.stock[usize::from(class)] - 1, standing.left - 1);
        }
        if standing.hand.is_empty() {
            break;
        }
        let choice = first.take().map_or_else(|| choose(&standing), Ok)?;
        standing.hand = standing
            .hand
            .iter()
            .enumerate()
            .filter(|(place, _)| choice.places >> place & 1 == 0)
            .map(|(_, &class)| class)
            .collect();
        points += choice.points;
        standing.turn = standing.turn.after(choice.is_play);
        standing.need = if setting.start.need.is_finite() { setting.start.need - points } else { standing.need };
    }
    Ok(worth(setting.start.need, points, |_| 0.0))
}
