//! Which engine plans which round. Nothing else chooses.

use super::by_classes::Solver;
use super::last_turn::LastTurn;
use super::report::{Move, Plan, PlannedMove};
use super::sampled::Games;
use super::setting::{Choice, Setting, best_first};
use crate::base::{Engine, ErrorKind, Result, check_trials};
use crate::count::Budget;
use crate::model::{Query, SampledPlay};
use crate::points::play::finite;
use crate::points::scorer::Scorer;

/// An exact plan may cost as much as this many counts of odds.
const QUESTIONS: f64 = 3.0;

impl Query {
    /// Plans the rest of a round of plays, for the chance of so many more points or else for the most on average. With no
    /// cards held, it is of a round that is still to be dealt.
    ///
    /// It is exact for small decks, for rules that look only at suits, and for the last draw before the last play.
    /// Otherwise it is sampled from the query's seed, to about one point of chance or a two-hundredth of the mean.
    ///
    /// # Errors
    /// The rules give no points or have a board, the dealer is not fair, the cards do not fit the deck or the deal, or
    /// the target is not above 0.
    pub fn plan(&self, target: Option<f64>) -> Result<Plan> {
        let mut scorer = Scorer::new(&self.rules)?;
        let setting = &Setting::new(self, &scorer, target)?;
        let (start, mut points) = (&setting.start, Vec::new());
        scorer.score_all(&setting.pieces_of(&start.hand), &mut points);
        let mut choices = setting.choices(&start.hand, start.turn, &points);

        let budget = &Budget::for_questions(&self.control, QUESTIONS);
        if let Some(mut engine) = Engine::LastTurn.attempt(true, || LastTurn::new(setting, budget))
            && within_budget(engine.value(&mut scorer, &mut choices))?.is_some()
        {
            return exact(setting, choices);
        }
        let budget = &Budget::for_questions(&self.control, QUESTIONS);
        if let Some(mut solver) =
            Engine::ByClasses.attempt(Solver::may_finish(setting), || Solver::new(setting, scorer.clone(), budget))
        {
            if choices.is_empty() {
                if let Some(value) = within_budget(solver.value_before_deal())? {
                    let spread =
                        if target.is_none() { Games::by_best_play(setting, solver, self.seed)? } else { Vec::new() };
                    return Ok(Plan { value: finite(value)?, estimate: None, moves: Vec::new(), spread });
                }
            } else if within_budget(solver.value_each(start, &mut choices))?.is_some() {
                return exact(setting, choices);
            }
        }
        if choices.iter().any(|choice| choice.points >= start.need && target.is_some()) {
            choices.retain(|choice| choice.points >= start.need);
            return exact(setting, choices.into_iter().map(|choice| Choice { value: 1.0, ..choice }).collect());
        }
        self.sampled(setting, scorer, None)
    }

    /// As [`plan`](Self::plan), but always from a sample, of so many rounds for each move.
    ///
    /// # Errors
    /// As for `plan`, or the rounds are none or more than [`limits::TRIALS`](crate::limits::TRIALS).
    pub fn sample_plan(&self, target: Option<f64>, rounds: u64) -> Result<Plan> {
        check_trials(rounds)?;
        let scorer = Scorer::new(&self.rules)?;
        self.sampled(&Setting::new(self, &scorer, target)?, scorer, Some(rounds))
    }

    fn sampled(&self, setting: &Setting<'_>, scorer: Scorer, rounds: Option<u64>) -> Result<Plan> {
        let unlimited = &Budget::for_questions(&self.control, f64::INFINITY);
        let games = Games::new(setting, scorer, unlimited, self.seed)?;
        if setting.cards.is_empty() {
            let sample = games.whole_rounds(rounds)?;
            return Ok(Plan {
                value: finite(sample.mean())?,
                estimate: Some(sample.estimate()),
                moves: Vec::new(),
                spread: sample.spread(),
            });
        }
        let finalists = games.finalists(rounds)?;
        with_moves(finalists.iter().map(|(choice, sample)| planned(setting, choice, Some(sample.estimate()))).collect())
    }
}

fn within_budget<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::OverBudget => Ok(None),
        result => result.map(Some),
    }
}

fn exact(setting: &Setting<'_>, mut choices: Vec<Choice>) -> Result<Plan> {
    best_first(&mut choices);
    with_moves(choices.iter().map(|choice| planned(setting, choice, None)).collect())
}

fn with_moves(moves: Vec<PlannedMove>) -> Result<Plan> {
    moves.iter().try_for_each(|planned| finite(planned.value).map(drop))?;
    Ok(Plan { value: moves[0].value, estimate: moves[0].estimate, moves, spread: Vec::new() })
}

fn planned(setting: &Setting<'_>, choice: &Choice, estimate: Option<SampledPlay>) -> PlannedMove {
    let (mut cards, mut held) = (Vec::new(), Vec::new());
    for (place, &card) in setting.cards.iter().enumerate().rev() {
        if choice.places >> place & 1 == 1 { &mut cards } else { &mut held }.push(card);
    }
    PlannedMove {
        action: if choice.is_play { Move::Play(cards) } else { Move::Discard(cards) },
        held,
        value: choice.value,
        estimate,
    }
}
