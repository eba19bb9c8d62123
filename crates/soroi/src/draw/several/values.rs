//! What keeps are worth through several draws: exactly where that is within budget, and otherwise by playing them out.

use super::ahead::DrawsAhead;
use super::merged::Merged;
use super::sampled::{ENOUGH, FINALISTS, PRECISE, Planner, Trials, race, thrown};
use crate::base::{Error, Result, counted, round_down, say};
use crate::deal::Simulation;
use crate::model::{Card, Position, Query, SampledPlay};

/// Steps of sampling for one question at normal effort.
const STEPS: f64 = 2.4e9;
/// The fewest games that show how a hold ends, where they are dear and where they are not.
const FEWEST_ENDINGS: std::ops::RangeInclusive<u64> = 200..=2000;
/// The most games for the return of a whole game.
const MOST_GAMES: u64 = 2_000_000;

/// What a keep is worth, and how that was sampled unless it is exact.
pub(crate) type Valued = (f64, Option<SampledPlay>);

/// Values keeps, and plans a strategy only if it has to.
pub(crate) struct KeepValues<'a> {
    ahead: &'a DrawsAhead<'a>,
    planner: Option<Planner>,
    trials: Option<Trials<'a>>,
    /// The steps that its answers have taken.
    spent: f64,
}

impl<'a> KeepValues<'a> {
    pub fn new(ahead: &'a DrawsAhead<'a>) -> Self {
        Self { ahead, planner: None, trials: None, spent: 0.0 }
    }

    /// With a strategy for the later draws that is planned already.
    pub fn following(self, planner: Option<Planner>) -> Self {
        Self { planner, ..self }
    }

    pub fn trials(&mut self) -> Result<&Trials<'a>> {
        let trials = self.trials.take().map_or_else(|| Trials::new(self.ahead, self.planner.take()), Ok)?;
        Ok(self.trials.insert(trials))
    }

    /// `share` is the part of a question's sampling that this may take. `floors` may know what each keep is worth at least.
    pub fn of(
        &mut self,
        keeps: &[Vec<Card>],
        share: f64,
        floors: impl FnOnce() -> Result<Option<Vec<f64>>>,
    ) -> Result<Vec<Valued>> {
        let (merged, control, is_fair) =
            (Merged::new(self.ahead, keeps), &self.ahead.query.control, self.ahead.bias.is_fair());
        if is_fair
            && !self.ahead.objective.is_rough
            && let Some((values, steps)) = merged.solve()?
        {
            self.spent += steps;
            return Ok(values.into_iter().map(|value| (value, None)).collect());
        }
        // Keeps of the same classes are worth the same, unless a dealer who goes by the whole ladder tells them apart.
        let places: Vec<usize> = if is_fair { merged.places } else { (0..keeps.len()).collect() };
        let floors = floors()?.unwrap_or_else(|| vec![f64::MIN; keeps.len()]);
        let (mut different, mut their_floors) = (Vec::new(), Vec::new());
        for (index, &place) in places.iter().enumerate() {
            if place == different.len() {
                different.push(keeps[index].as_slice());
                their_floors.push(floors[index]);
            }
        }
        let steps = control.allowance(STEPS * share);
        self.spent += steps;
        let trials = self.trials()?;
        let games = race(trials, &different, &their_floors, (steps / trials.cost()) as u64, control)?;
        let valued = games.iter().zip(their_floors);
        let valued: Vec<Valued> = valued
            .map(|(games, floor)| (games.mean().max(floor), Some(trials.estimate(games).at_least(floor))))
            .collect();
        Ok(places.iter().map(|&place| valued[place]).collect())
    }

    /// How the best few keeps end. This takes a fraction of the work that valuing them did.
    pub fn endings(&mut self, best_first: impl Iterator<Item = Vec<Card>>) -> Result<Vec<Simulation>> {
        let (control, spent) = (&self.ahead.query.control, self.spent);
        let trials = self.trials()?;
        let affordable = |steps: f64| (steps / trials.cost()) as u64 / FINALISTS as u64;
        let fewest = affordable(control.allowance(STEPS) / 4.0).clamp(*FEWEST_ENDINGS.start(), *FEWEST_ENDINGS.end());
        let count = round_down(affordable(spent / 4.0).clamp(fewest, ENOUGH));
        let endings = |keep: Vec<Card>| Ok(trials.endings(&trials.play(&keep, count, 0, control)?));
        best_first.take(FINALISTS).map(endings).collect()
    }

    /// As many games as a question can afford from the position's own cards: what they are worth, and how they end.
    pub fn whole_games(&mut self) -> Result<(SampledPlay, Simulation)> {
        let (control, own) = (&self.ahead.query.control, &self.ahead.position.own);
        let (count, trials) = (self.affordable_games()?, self.trials()?);
        let games = trials.play(own, count, 0, control)?;
        Ok((trials.estimate(&games), trials.endings(&games)))
    }

    pub fn affordable_games(&mut self) -> Result<u64> {
        let steps = 2.0 * self.ahead.query.control.allowance(STEPS);
        Ok(round_down(((steps / self.trials()?.cost()) as u64).clamp(PRECISE, MOST_GAMES)))
    }
}

impl Query {
    /// The rules do not say when a board is dealt, so play over several draws starts from a whole one.
    pub(crate) fn check_board(&self, position: &Position) -> Result<()> {
        if position.board.len() >= self.rules.board() {
            return Ok(());
        }
        let (board, given) = (counted(self.rules.board(), "board card"), position.board.len());
        Err(Error::unsupported(say!(
            "planning `draws` needs the whole board; these rules have {board}, and the board given has {given}",
            "`draws` を見越した計算にはボードがすべて必要です。このルールのボードは{board}枚で、指定は{given}枚です",
            board
        )))
    }
}

impl Planner {
    /// The cards to throw away at one of the planned draws, in the hand's order.
    pub(crate) fn discard(&self, draw: usize, hand: &[Card], gone: &[Card], stock: usize) -> Vec<Card> {
        thrown(hand, &self.keep(draw, hand, gone, stock)).to_vec()
    }
}
