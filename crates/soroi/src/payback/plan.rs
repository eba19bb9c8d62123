//! Choosing how to find what a game returns.

use super::by_endings::HoldPolicy;
use super::report::{Payback, PaybackRow};
use crate::base::{Count, Engine, ErrorKind, Result};
use crate::count::Counter;
use crate::deal::SimulationRow;
use crate::draw::{DrawsAhead, KeepValues, Objective};
use crate::model::{Query, SampledPlay};

impl Query {
    /// Plays every deal with its best hold. Equal holds are settled as in [`Holds::all`](crate::Holds::all).
    ///
    /// Luck or rates act on the deal and on the draw, and the player holds with them in mind. With several draws, the
    /// game is sampled from the query's seed. Then, and with no draw at all, it may deal any number of cards.
    ///
    /// # Errors
    /// The rules have no pays, deal more than [`PAYBACK_CARDS`](crate::limits::PAYBACK_CARDS) or have a board; the query has cards;
    /// or the deck is over budget.
    pub fn payback(&self) -> Result<Payback> {
        self.check_pays()?;
        let pays = &Objective::of_pays(&self.rules);
        if self.rules.draws() == 0 {
            self.check_draw_game("payback")?;
            let dealt = self
                .bias
                .adjust(&Count::shares(&Counter::new(&self.rules, &self.position()?, &self.control).ladder()?));
            return Ok(Payback::of(&self.rules, &pays.by_kind, &dealt));
        } else if self.later_draws().is_empty() {
            self.check_whole_game("payback")?;
            return self.payback_of_first_draw(pays);
        }
        let (estimate, sampled) = self.sampled_payback(pays)?;
        // A player may stand pat after the first draw, so a sample that returns less than that was only unlucky.
        match self.check_first_draw("payback").and_then(|()| self.payback_of_first_draw(pays)) {
            Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
            Ok(sooner) if sooner.expected_return() > sampled.expected_return() => {
                Ok(Payback { estimate: Some(estimate.at_least(sooner.expected_return())), ..sooner })
            }
            _ => Ok(sampled),
        }
    }

    fn payback_of_first_draw(&self, pays: &Objective) -> Result<Payback> {
        if self.bias.is_fair() && Engine::ByPays.is_taken(true) {
            return self.fair_payback(pays);
        }
        Ok(self.play(&[HoldPolicy { aim: None, pays }], None)?.remove(0).payback)
    }

    fn sampled_payback(&self, objective: &Objective) -> Result<(SampledPlay, Payback)> {
        self.check_draw_game("payback")?;
        let (position, later) = (&self.position()?, &self.discard_limits());
        let (estimate, games) =
            KeepValues::new(&DrawsAhead { query: self, position, objective, later, bias: &self.bias }).whole_games()?;
        let row = |row: &SimulationRow| PaybackRow {
            kind: row.kind().clone(),
            pay: objective.by_kind[row.kind().index()],
            bet: 1.0,
            probability: row.probability(),
            interval: Some(row.interval()),
        };
        Ok((estimate, Payback { rows: games.rows().iter().map(row).collect(), estimate: Some(estimate) }))
    }
}
