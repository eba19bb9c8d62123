use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::base::{Control, Error, Result, say};

/// Steps for one question at normal effort. A step is about a nanosecond.
const STEPS: f64 = 3e9;
/// The memory for one rank's states. A sweep holds two ranks at a time.
const STATE_BYTES: f64 = (160 << 20) as f64;
/// Nodes and remembered unions in one set of diagrams.
const NODES: f64 = 3e6;

/// What a count may still spend. Threads share one, and so do its clones.
#[derive(Clone)]
pub(crate) struct Budget<'a> {
    pub control: &'a Control,
    steps: u64,
    spent: Arc<AtomicU64>,
}

impl<'a> Budget<'a> {
    /// A budget for a job that is worth some number of questions.
    pub fn for_questions(control: &'a Control, questions: f64) -> Self {
        Self { control, steps: control.allowance(STEPS * questions) as u64, spent: Arc::default() }
    }

    pub fn spend(&self, steps: usize) -> Result<()> {
        const POLL_SHIFT: u32 = 22;
        let before = self.spent.fetch_add(steps as u64, Ordering::Relaxed);
        let after = before + steps as u64;
        if after > self.steps {
            Err(Self::refusal())
        } else if before >> POLL_SHIFT != after >> POLL_SHIFT {
            self.control.poll()
        } else {
            Ok(())
        }
    }

    /// Refuses at once a job whose cost is known to be too high.
    pub fn afford(&self, steps: f64) -> Result<()> {
        if steps > self.steps as f64 { Err(Self::refusal()) } else { Ok(()) }
    }

    /// Tries one of so many alike parts of a job, free of charge, and refuses the job if it would surely cost too much.
    /// Nothing else may spend meanwhile.
    pub fn try_part<T>(&self, parts: usize, part: impl FnOnce() -> Result<T>) -> Result<()> {
        /// One part may be dearer than the others by chance.
        const SURELY: f64 = 0.9;
        let before = self.spent.load(Ordering::Relaxed);
        part()?;
        let cost = self.spent.swap(before, Ordering::Relaxed) - before;
        self.afford(before as f64 + SURELY * parts as f64 * cost as f64)
    }

    pub fn hold_states(&self, bytes: usize) -> Result<()> {
        if bytes as f64 > self.control.allowance(STATE_BYTES) { Err(Self::refusal()) } else { Ok(()) }
    }

    pub fn hold_nodes(&self, nodes: usize) -> Result<()> {
        if nodes as f64 > self.control.allowance(NODES) { Err(Self::refusal()) } else { Ok(()) }
    }

    pub fn refusal() -> Error {
        Error::over_budget(say!(
            "an exact count is over its budget of states here; `simulate` estimates the odds of any deal",
            "厳密に数えると計算量の上限を超えます。`simulate` ならどんな配り方でも確率を推定できます"
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trial_is_free_and_refuses_only_what_is_surely_too_dear() {
        let control = Control::new();
        let (budget, tenth) = (Budget::for_questions(&control, 1.0), STEPS as usize / 10);
        assert!(budget.try_part(11, || budget.spend(tenth)).is_ok());
        assert!(budget.try_part(12, || budget.spend(tenth)).is_err());
        assert!(budget.spend(10 * tenth).is_ok());
        assert!(budget.try_part(1, || Ok(())).is_ok() && budget.spend(1).is_err());
    }
}
