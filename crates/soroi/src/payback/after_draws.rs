//! How often an aim is made, draw by draw.

use super::by_endings::HoldPolicy;
use crate::base::{ErrorKind, Result};
use crate::draw::{COUNTED_CARDS, DrawsAhead, KeepValues, Keeps, Objective, OneDraw, Valued};
use crate::model::{Aim, Position, Query, SampledPlay};

/// The chance of an aim after some number of draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimChance(pub(crate) Valued);

impl AimChance {
    /// The chance under best play, or under a good strategy if it is sampled.
    pub fn probability(&self) -> f64 {
        self.0.0
    }

    /// How it was sampled, unless it is exact.
    pub fn estimate(&self) -> Option<&SampledPlay> {
        self.0.1.as_ref()
    }
}

impl Query {
    /// The chance of an aim under best play with no draw, with one, and so on up to the rules' [`draws`](crate::Rules::draws).
    /// Any held cards are part of the deal, and may be thrown away like the rest.
    ///
    /// ```
    /// let rules = soroi::Setup::preset("eight-card")?.draws(3).build()?;
    /// let after = rules.query().aim_by_draws(&rules.aim("flush")?)?;
    /// let percents: Vec<String> = after.iter().map(|chance| format!("{:.1}", 100.0 * chance.probability())).collect();
    /// assert_eq!(percents, ["7.0", "44.7", "76.7", "92.5"]);
    /// # Ok::<(), soroi::Error>(())
    /// ```
    ///
    /// Where best play is over budget, a chance is sampled from the query's seed. So is that of several draws from a dealer
    /// who is not fair.
    ///
    /// # Errors
    /// The cards do not fit the deck or the deal, or the rules allow discards and some of their board is not given.
    pub fn aim_by_draws(&self, aim: &Aim) -> Result<Vec<AimChance>> {
        let limits = self.discard_limits();
        let (mut after, share) = (Vec::<AimChance>::new(), 1.0 / (limits.len() + 1) as f64);
        for draws in 0..=limits.len() {
            let query = self.clone().control(self.control.part(draws as f64 * share, share));
            after.push(match after.last() {
                Some(&before) if limits[draws - 1] == 0 => before,
                before => query.chance_after(aim, draws, before.map(AimChance::probability))?,
            });
        }
        Ok(after)
    }

    /// A player may stand pat, so the chance is no less than the one `before` the last of these draws.
    pub(crate) fn chance_after(&self, aim: &Aim, draws: usize, before: Option<f64>) -> Result<AimChance> {
        let (position, objective, limits) =
            (&self.position()?, &Objective::of_aim(&self.rules, aim)?, self.discard_limits());
        if draws > 0 && self.pity_at(position).is_some() {
            return Ok(AimChance(self.one_game(Some(aim), false, draws)?.aim_chance()));
        } else if draws > 0 && self.bias.pity().is_some() {
            return self.after_the_deal().chance_after(aim, draws, before);
        }
        match self.counted_chance(aim, objective, position, draws) {
            Ok(Some(chance)) => return Ok(AimChance((chance, None))),
            Err(error) if error.kind() != ErrorKind::OverBudget || self.check_board(position).is_err() => {
                return Err(error);
            }
            _ => self.check_board(position)?,
        }
        let ahead = DrawsAhead { query: self, position, objective, later: &limits[..draws], bias: &self.bias };
        let (keeps, share) = (std::slice::from_ref(&position.own), 1.0 / (limits.len() + 1) as f64);
        Ok(AimChance(KeepValues::new(&ahead).of(keeps, share, || Ok(before.map(|chance| vec![chance])))?[0]))
    }

    /// The deal is counted, and so is one draw from a dealer who is not fair, if it follows a whole hand or a whole deal.
    fn counted_chance(
        &self,
        aim: &Aim,
        objective: &Objective,
        position: &Position,
        draws: usize,
    ) -> Result<Option<f64>> {
        if draws == 0 {
            return self.chance(aim).map(Some);
        } else if draws > 1 || self.bias.is_fair() {
            return Ok(None);
        }
        if position.draws == 0 && position.own.len() <= COUNTED_CARDS {
            let keeps = Keeps::of(self, "odds", COUNTED_CARDS + self.rules.board())?;
            let counted = OneDraw::count(self, objective, &keeps)?;
            return Ok((0..keeps.all.len()).map(|keep| counted.value(keep, &self.bias)).reduce(f64::max));
        }
        let play = || Ok(self.play(&[HoldPolicy { aim: Some(aim), pays: objective }], Some(aim))?[0].aim_chance);
        self.check_first_draw("odds").is_ok().then(play).transpose()
    }
}
