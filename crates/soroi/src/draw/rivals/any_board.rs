//! The shares of holds where some of the board is still to come, from games that are played out.
//!
//! The holder chooses before the board is dealt. Rivals share it, and see all of it when they draw.

use std::sync::Arc;

use crate::base::{Random, Result, round_down, share_interval};
use crate::draw::endings::{Ending, PotJudge};
use crate::draw::objective::Objective;
use crate::draw::several::{Cards, Stock, Valued};
use crate::judge::{Strength, joined};
use crate::model::{Bias, Card, Pile, Position, Query, SampledPlay, Strategy};

const STEPS: f64 = 1e9;
const GAMES: std::ops::RangeInclusive<u64> = 200..=1_000_000;
/// Games that share a random stream.
const BLOCK: u64 = 100;

impl Query {
    pub(crate) fn shares_on_any_board(
        &self,
        position: &Position,
        keeps: &[Vec<Card>],
        bias: &Bias,
    ) -> Result<Vec<Valued>> {
        let (rules, draws) = (&self.rules, self.rivals_draws());
        let hands = (keeps.len() + self.players - 1) as f64;
        let cost = self.cost_of_planning_in_haste()
            + hands * (150.0 + 10.0 * PotJudge::cost(rules, 1e6))
            + Stock::cost(rules, bias);
        let games = round_down(((self.control.allowance(STEPS) / cost) as u64).clamp(*GAMES.start(), *GAMES.end()));
        let judge = Arc::new(PotJudge::new(rules, 1e6));
        let dealing = Objective::of_pays(rules);
        let block = |number: u64| {
            let stock = |cards: &Pile, stream| {
                Stock::new(&dealing, cards, Random::new(self.seed, 2 * number + stream), &self.control)
            };
            let (mut ours, mut theirs) = (stock(&position.stock, 0), stock(&rules.deck().pile, 1));
            let mut sums = vec![[0.0; 2]; keeps.len()];
            for _ in 0..BLOCK {
                ours.start_game();
                let board = [&position.board, ours.deal(rules.board() - position.board.len())].concat();
                let planner = (!draws.is_empty()).then(|| self.plan_in_haste(&board, &judge)).transpose()?;
                let mut endings = Vec::with_capacity(self.players);
                for _ in 1..self.players {
                    theirs.start_game();
                    theirs.take(&board);
                    let mut hand = Cards::from_slice(theirs.deal(rules.hole()));
                    for (draw, planner) in (0..draws.len()).zip(planner.iter().cycle()) {
                        hand = planner.keep(draw, &hand, &[], theirs.left);
                        theirs.fill(&mut hand, &board, &Bias::FAIR)?;
                    }
                    endings.push(judge.judge(&joined(&hand, &board)));
                }
                let left = ours.left;
                for (keep, sums) in keeps.iter().zip(&mut sums) {
                    let mut hand = Cards::from_slice(keep);
                    ours.left = left;
                    ours.fill(&mut hand, &board, bias)?;
                    let share = share_against(judge.judge(&joined(&hand, &board)), &endings);
                    *sums = [sums[0] + share, sums[1] + share * share];
                }
            }
            Ok(sums)
        };
        let mut sums = vec![[0.0; 2]; keeps.len()];
        self.control.run(games / BLOCK, block, |more| {
            sums.as_flattened_mut().iter_mut().zip(more.as_flattened()).for_each(|(sum, more)| *sum += more);
        })?;
        let valued = |[sum, squares]: [f64; 2]| {
            let (mean, count) = (sum / games as f64, games as f64);
            let interval = share_interval(mean, (squares / count - mean * mean).max(0.0), count);
            (mean, Some(SampledPlay::new(interval, games, Strategy::Best)))
        };
        Ok(sums.into_iter().map(valued).collect())
    }
}

fn share_against(ours: Ending, rivals: &[Ending]) -> f64 {
    let half = |strength: fn(&Ending) -> Option<Strength>| {
        let best = rivals.iter().map(strength).max().flatten().max(strength(&ours))?;
        let equals = rivals.iter().filter(|rival| strength(rival) == Some(best)).count();
        Some(if strength(&ours) == Some(best) { 1.0 / (1 + equals) as f64 } else { 0.0 })
    };
    let high = half(|ending| Some(ending.high)).unwrap_or(0.0);
    half(|ending| ending.low).map_or(high, |low| (high + low) / 2.0)
}
