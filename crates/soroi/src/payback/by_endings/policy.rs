//! Playing every deal by a policy: for the best pay, or for an aim at any cost.

use smallvec::SmallVec;

use super::endings::{Dealt, for_each_deal, value};
use crate::base::Result;
use crate::draw::Objective;
use crate::model::{Aim, Query};
use crate::payback::report::Payback;
use crate::payback::subsets::KEEPS;

/// Values that differ by a smaller part than this are equal but for rounding.
pub(crate) const ROUNDING: f64 = 1e-13;

impl Query {
    /// What comes of each policy, from one pass over the deals.
    pub(crate) fn play(&self, policies: &[HoldPolicy<'_>], aim: Option<&Aim>) -> Result<Vec<PolicyResult>> {
        let kinds = self.rules.kinds().len();
        let mut endings = vec![vec![0.0; kinds + 1]; policies.len()];
        for_each_deal(self, aim, |&Dealt { chance, prospects, .. }| {
            for (policy, endings) in policies.iter().zip(&mut endings) {
                let chosen = &prospects[policy.choose(prospects) * (kinds + 1)..];
                endings.iter_mut().zip(chosen).for_each(|(ending, share)| *ending += chance * share);
            }
            Ok(())
        })?;
        let played = |(policy, endings): (&HoldPolicy<'_>, Vec<f64>)| PolicyResult {
            payback: Payback::of(&self.rules, &policy.pays.by_kind, &endings),
            aim_chance: endings[kinds].min(1.0),
        };
        Ok(policies.iter().zip(endings).map(played).collect())
    }
}

pub(crate) struct HoldPolicy<'a> {
    /// It comes before the pays.
    pub aim: Option<&'a Aim>,
    pub pays: &'a Objective,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PolicyResult {
    pub payback: Payback,
    pub aim_chance: f64,
}

impl HoldPolicy<'_> {
    /// The place of the hold to take.
    pub fn choose(&self, prospects: &[f64]) -> usize {
        let pays = &self.pays.by_kind;
        let (kinds, is_as_good) = (pays.len(), |worth: f64, best: f64| worth >= best - ROUNDING * best.abs());
        let holds = || prospects.chunks_exact(kinds + 1);
        let surest = if self.aim.is_some() { holds().map(|hold| hold[kinds]).fold(0.0, f64::max) } else { 0.0 };
        let worth = |hold: &[f64]| if is_as_good(hold[kinds], surest) { value(hold, pays) } else { f64::MIN };
        let worths: SmallVec<[f64; KEEPS]> = holds().map(worth).collect();
        let best = worths.iter().copied().fold(f64::MIN, f64::max);
        worths.iter().position(|&worth| is_as_good(worth, best)).unwrap_or(0)
    }
}
