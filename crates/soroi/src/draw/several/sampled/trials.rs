//! Playing the draws out, again and again, from a seed.

use smallvec::SmallVec;

use super::planner::Planner;
use super::stock::{Cards, Stock};
use crate::base::{Control, Random, Result, Z, interval};
use crate::count::Counter;
use crate::deal::Simulation;
use crate::draw::endings::Endings;
use crate::draw::objective::Goal;
use crate::draw::several::ahead::DrawsAhead;
use crate::model::{Aim, Bias, Card, SampledPlay};

/// Games that share a random stream. Threads take whole blocks, so their number changes nothing.
const BLOCK: u64 = 1000;

pub(crate) type GameSorter<'a> = dyn Fn(&[Card], &[Card]) -> usize + Sync + 'a;

/// What some games came to.
#[derive(Clone, Debug)]
pub(crate) struct Games {
    /// How many ended as each kind.
    endings: Vec<u64>,
    sum: f64,
    sum_of_squares: f64,
}

impl Games {
    pub fn trials(&self) -> u64 {
        self.endings.iter().sum()
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.trials() as f64
    }
}

pub(crate) struct Trials<'a> {
    pub ahead: &'a DrawsAhead<'a>,
    pub planner: Planner,
    /// That of the draw which fills the keep. It differs where that is a whole deal from less than the deck.
    first_bias: Bias,
}

impl<'a> Trials<'a> {
    /// Without a planner for the later draws, one is made.
    pub fn new(ahead: &'a DrawsAhead<'a>, planner: Option<Planner>) -> Result<Self> {
        let (query, position) = (ahead.query, ahead.position);
        let first_bias = match ahead.bias {
            Bias::Rates(_) if position.draws == query.rules.deal() => {
                ahead.bias.of_whole_deal(&Counter::new(&query.rules, position, &query.control).ladder()?)?
            }
            bias => bias.clone(),
        };
        Ok(Self { ahead, planner: planner.map_or_else(|| Planner::new(ahead), Ok)?, first_bias })
    }

    /// Roughly the steps that one game takes.
    pub fn cost(&self) -> f64 {
        let draw = Stock::cost(&self.ahead.query.rules, self.ahead.bias);
        let judging = 2.0 * self.ahead.objective.cost();
        self.planner.cost() + (draw + judging) * (self.ahead.later.len() + 1) as f64
    }

    /// Plays games from a keep. Those of one `series` meet the same shuffles, whatever is kept.
    pub fn play(&self, keep: &[Card], trials: u64, series: u64, control: &Control) -> Result<Games> {
        let query = self.ahead.query;
        let none = || Games { endings: vec![0; query.rules.kinds().len()], sum: 0.0, sum_of_squares: 0.0 };
        let block = |number: u64| {
            let (mut games, mut stock) = (none(), self.stock(series, number));
            for game in 0..BLOCK.min(trials - number * BLOCK) {
                let (hand, worth) = self.play_one(keep, &mut stock)?;
                games.endings[self.ahead.scored(&hand)] += 1;
                games.sum += worth;
                games.sum_of_squares += worth * worth;
                if game.is_multiple_of(32) {
                    control.poll()?;
                }
            }
            Ok(games)
        };
        let mut all = none();
        control.run(trials.div_ceil(BLOCK), block, |games: Games| {
            all.endings.iter_mut().zip(games.endings).for_each(|(all, count)| *all += count);
            all.sum += games.sum;
            all.sum_of_squares += games.sum_of_squares;
        })?;
        Ok(all)
    }

    /// How so many games end from the position's own cards.
    pub fn sample_endings(&self, games: u64, series: u64) -> Result<Endings> {
        let DrawsAhead { query, position, objective, .. } = self.ahead;
        let block = |number: u64| {
            let (mut endings, mut stock) = (Vec::new(), self.stock(series, number));
            for _ in 0..BLOCK.min(games - number * BLOCK) {
                endings.push(objective.ending(&self.play_one(&position.own, &mut stock)?.0, &position.board));
            }
            Ok(endings)
        };
        let mut all = Endings::default();
        query
            .control
            .run(games.div_ceil(BLOCK), block, |endings| endings.into_iter().for_each(|one| all.add(one, 1.0)))?;
        all.noise = 1.0 / games as f64;
        Ok(all)
    }

    /// Plays games from the position's own cards, dealt to an aim if there is one, and counts them by `sort`, which takes the
    /// player's cards as dealt and at the end.
    pub fn tally(&self, games: u64, dealt_to: Option<&Aim>, sort: &GameSorter<'_>, counts: &mut [f64]) -> Result<()> {
        let DrawsAhead { query, position, .. } = self.ahead;
        let block = |number: u64| {
            let (mut sorts, mut stock) = (Vec::new(), self.stock(dealt_to.is_some().into(), number));
            for _ in 0..BLOCK.min(games - number * BLOCK) {
                stock.start_game();
                let mut hand = match dealt_to {
                    Some(aim) => stock.deal_to_aim(position, aim)?,
                    None => Cards::from_slice(&position.own),
                };
                stock.fill(&mut hand, &position.board, &self.first_bias)?;
                sorts.push(sort(&hand, &self.play_on(hand.clone(), &[], &mut stock)?.0));
            }
            Ok(sorts)
        };
        query.control.run(games.div_ceil(BLOCK), block, |sorts| sorts.into_iter().for_each(|sort| counts[sort] += 1.0))
    }

    fn stock(&self, series: u64, block: u64) -> Stock<'a> {
        let DrawsAhead { query, position, objective, .. } = self.ahead;
        Stock::new(objective, &position.stock, Random::new(query.seed, series << 32 | block), &query.control)
    }

    fn play_one(&self, keep: &[Card], stock: &mut Stock<'_>) -> Result<(Cards, f64)> {
        let (position, mut hand) = (self.ahead.position, Cards::from_slice(keep));
        stock.start_game();
        stock.fill(&mut hand, &position.board, &self.first_bias)?;
        self.play_on(hand, &thrown(&position.own, keep), stock)
    }

    fn play_on(&self, mut hand: Cards, gone: &[Card], stock: &mut Stock<'_>) -> Result<(Cards, f64)> {
        let (ahead, mut gone) = (self.ahead, SmallVec::<[Card; 32]>::from_slice(gone));
        let mut worth = ahead.worth(&hand);
        for draw in 0..ahead.later.len() {
            if worth >= ahead.objective.most {
                break;
            }
            let kept = self.planner.keep(draw, &hand, &gone, stock.left);
            gone.extend(thrown(&hand, &kept));
            hand = kept;
            stock.fill(&mut hand, &ahead.position.board, ahead.bias)?;
            worth = ahead.worth(&hand);
        }
        Ok((hand, worth))
    }

    pub fn estimate(&self, games: &Games) -> SampledPlay {
        let (objective, trials, mean) = (self.ahead.objective, games.trials(), games.mean());
        let (low, high) = if objective.goal == Goal::Aim {
            interval(games.sum as u64, trials)
        } else {
            let margin = Z * ((games.sum_of_squares / trials as f64 - mean * mean).max(0.0) / trials as f64).sqrt();
            // A sample that has missed a rare prize also understates its spread, so room is left for two more of them.
            let missed = |worth: f64| 2.0 * (worth - mean) / trials as f64;
            (
                (mean - margin + missed(objective.least)).max(objective.least),
                (mean + margin + missed(objective.most)).min(objective.most),
            )
        };
        SampledPlay::new((low, high), trials, self.planner.strategy)
    }

    pub fn endings(&self, games: &Games) -> Simulation {
        Simulation::of_counts(&self.ahead.query.rules, &games.endings, self.ahead.query.seed)
    }
}

/// The cards of a hand that a keep lacks.
pub(crate) fn thrown(hand: &[Card], keep: &[Card]) -> SmallVec<[Card; 16]> {
    let mut rest = SmallVec::<[Card; 16]>::from_slice(hand);
    for card in keep {
        if let Some(place) = rest.iter().position(|other| other == card) {
            rest.remove(place);
        }
    }
    rest
}
