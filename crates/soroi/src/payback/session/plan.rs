//! Choosing how to follow a walk.

use super::by_frequencies::{can_stop, ends_by_frequencies, safe_depth, total};
use super::by_steps::{ends_by_steps, is_affordable};
use super::walk::{Ends, Walk};
use crate::base::{Control, Engine, Error, Result, say};

impl Walk {
    /// Where it ends, if it stops so many steps down.
    pub fn ends(&self, depth: Option<i64>, control: &Control) -> Result<Ends> {
        let (walk, jackpot) = self.with_jackpot_shrunk();
        let quick = walk.has_frequencies(depth).then(|| ends_by_frequencies(&walk, depth, control)).transpose()?;
        let mut ends = quick.flatten().map_or_else(|| walk.by_steps(&walk, depth, 1.0, control), Ok)?;
        if let Some((lowest, shrunk, full)) = jackpot {
            ends.places.iter_mut().for_each(|(place, _)| *place += (*place - lowest).max(0) / shrunk * (full - shrunk));
        }
        Ok(ends)
    }

    /// The chance that all its games keep to the steps of `part`, which has some of its own.
    pub fn chance_of_only(&self, part: &Self, depth: i64, control: &Control) -> Result<f64> {
        let (whole, part) = (self.with_jackpot_capped(), part.with_jackpot_capped());
        let quick = part.has_frequencies(Some(depth)).then(|| total(&part, depth, control)).transpose()?;
        let slow = || Ok(whole.by_steps(&part, Some(depth), 1.0, control)?.places.iter().map(|end| end.1).sum());
        quick.flatten().map_or_else(slow, Ok)
    }

    /// The least whole bankroll that goes broke with at most this chance.
    pub fn safe_bankroll(&self, risk: f64, control: &Control) -> Result<f64> {
        let walk = self.with_jackpot_capped();
        let quick = walk.has_frequencies(Some(1)).then(|| safe_depth(&walk, risk, control)).transpose()?;
        let is_safe =
            |depth: u64| Ok(walk.by_steps(&walk, Some(depth as i64 + 1), 12.0, control)?.ruin <= risk + 1e-12);
        let steps = match quick.flatten() {
            Some(depth) => depth - 1,
            None => least(is_safe)? as i64,
        };
        Ok(1.0 + (self.credits(steps) - 1e-9).ceil())
    }

    fn has_frequencies(&self, depth: Option<i64>) -> bool {
        (depth.is_none() || can_stop(self)) && Engine::ByFrequencies.is_taken(true)
    }

    /// Follows a part of it, which costs no more than the whole.
    fn by_steps(&self, part: &Self, depth: Option<i64>, times: f64, control: &Control) -> Result<Ends> {
        if is_affordable(self, times, control) { ends_by_steps(part, depth, control) } else { Err(too_long()) }
    }

    fn with_steps(&self, change: impl Fn(i64) -> i64) -> Self {
        let mut walk = self.clone();
        walk.steps.iter_mut().flatten().for_each(|(step, _)| *step = change(*step));
        walk
    }

    /// For going broke, all wins that pay for every game are alike.
    fn with_jackpot_capped(&self) -> Self {
        let enough = (self.games as i64).saturating_mul(-self.span().0);
        self.with_steps(|step| step.min(enough))
    }

    /// A jackpot that is larger than all else that can happen need only be just so large: the result still tells how many were
    /// won. With the walk come its lowest place, and the jackpot's two sizes.
    fn with_jackpot_shrunk(&self) -> (Self, Option<(i64, i64, i64)>) {
        let (low, full) = self.span();
        let (lowest, swap) =
            ((self.games as i64).saturating_mul(low), |to| move |step| if step == full { to } else { step });
        let shrunk = (full > -lowest).then(|| self.with_steps(swap(0)).window().1.max(0).saturating_sub(lowest - 1));
        match shrunk.filter(|&shrunk| shrunk < full) {
            Some(shrunk) => (self.with_steps(swap(shrunk)), Some((lowest, shrunk, full))),
            None => (self.clone(), None),
        }
    }
}

/// The least number that passes a test which all larger ones pass too.
pub(super) fn least(mut passes: impl FnMut(u64) -> Result<bool>) -> Result<u64> {
    let (mut low, mut high) = (0, 0);
    while !passes(high)? {
        (low, high) = (high + 1, 2 * high + 1);
    }
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if passes(middle)? { (low, middle) } else { (middle + 1, high) };
    }
    Ok(low)
}

pub(super) fn too_long() -> Error {
    Error::over_budget(say!(
        "so many games are too much to follow exactly here; try fewer `games`, whole pays, or no `pity`",
        "この条件では、ゲーム数が多すぎて厳密に計算できません。`games` を減らすか、配当を整数にするか、`pity` を外してください"
    ))
}
