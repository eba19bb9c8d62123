//! Counting the deals that meet an aim.

use super::plan::Counter;
use crate::base::{Control, Count, ErrorKind, Result, to_floats};
use crate::judge::{Outcome, Scored, deal_contains};
use crate::model::{Aim, Card, Pity, Query, Rules, mean_worth};

impl Aim {
    /// For a counter of one deal: the ways that score as each kind, and those of them that meet the aim.
    pub(crate) fn count(&self, rules: &Rules, counter: &Counter<'_>) -> Result<(Vec<Count>, Vec<Count>)> {
        let scored = counter.ladder()?;
        let probed = self.probe(rules).map(|order| counter.scored(&order)).transpose()?;
        let hits = self.hits(&scored, probed.as_deref());
        Ok((scored, hits))
    }

    /// Of the ways that score as each kind, those that meet both this aim and another.
    pub(crate) fn count_with(&self, other: &Self, rules: &Rules, counter: &Counter<'_>) -> Result<Vec<Count>> {
        let ((scored, ours), (_, theirs)) = (self.count(rules, counter)?, other.count(rules, counter)?);
        // Wherever one aim takes all of a kind's deals or none, the fewer meet both.
        let mut both: Vec<Count> = ours.iter().zip(&theirs).map(|(ours, theirs)| *ours.min(theirs)).collect();
        if self != other && self.probe(rules).is_some() && other.probe(rules).is_some() {
            let aimed_at = [self, other].map(|aim| aim.kind().index());
            let above = aimed_at[0].min(aimed_at[1]);
            let neither = counter.scored(&aimed_at.into_iter().chain(0..above).collect::<Vec<_>>())?;
            for kind in 0..above {
                both[kind] = ours[kind].plus(theirs[kind]).plus(neither[kind + 2]).minus(scored[kind]);
            }
        }
        Ok(both)
    }

    /// Whether a whole deal meets it, the player's own cards first.
    pub(crate) fn is_met(&self, rules: &Rules, deal: &[Card]) -> bool {
        match self.is_contained() {
            true => self.kind().index() == rules.patterned_kinds().len() || deal_contains(rules, self.kind(), deal),
            false => self.is_met_by(Scored::of_cards(rules, deal).index()),
        }
    }
}

impl Rules {
    /// Promises an [aim](Self::aim) at least once in so many deals.
    ///
    /// # Errors
    /// The aim cannot be read or no deal meets it, or the deals are not from 1 to [`GAMES`](crate::limits::GAMES).
    pub fn pity(&self, aim: &str, deals: u64) -> Result<Pity> {
        self.pity_with(aim, deals, &Control::new())
    }

    /// As [`pity`](Self::pity), with a say in the counting.
    pub fn pity_with(&self, aim: &str, deals: u64, control: &Control) -> Result<Pity> {
        let (pity, position) = (Pity::new(self.aim(aim)?, deals)?, self.query().position()?);
        match pity.aim().count(self, &Counter::new(self, &position, control)) {
            // A dealer needs no count, and finds out for itself.
            Err(error) if matches!(error.kind(), ErrorKind::OverBudget | ErrorKind::Unsupported) => Ok(pity),
            counted => counted.and_then(|(scored, hits)| pity.fair_chance(&scored, &hits)).map(|_| pity),
        }
    }
}

impl Query {
    /// The chance that the finished deal meets an aim, under the luck, the rates or the pity asked for.
    ///
    /// # Errors
    /// As for [`odds`](Self::odds).
    pub fn chance(&self, aim: &Aim) -> Result<f64> {
        let ((scored, hits), position) = (self.count_aim(aim)?, self.position()?);
        let unforced = mean_worth(&scored, &hits, &self.bias_at(&position, &scored)?.of_draws());
        let Some(pity) = self.pity_at(&position) else { return Ok(unforced) };
        let counter = Counter::new(&self.rules, &position, &self.control);
        let (promised, both) =
            (pity.aim().count(&self.rules, &counter)?.1, aim.count_with(pity.aim(), &self.rules, &counter)?);
        let forced = pity.forced_share(pity.fair_chance(&scored, &promised)?);
        Ok((1.0 - forced) * unforced + forced * Count::total(both).share_of(Count::total(promised)))
    }

    /// The deals that score as each kind, and those of them that meet the aim.
    pub(crate) fn count_aim(&self, aim: &Aim) -> Result<(Vec<Count>, Vec<f64>)> {
        aim.check(&self.rules)?;
        let position = self.position()?;
        let (scored, hits) = aim.count(&self.rules, &Counter::new(&self.rules, &position, &self.control))?;
        Ok((scored, to_floats(&hits)))
    }
}
