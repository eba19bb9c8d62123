use std::sync::OnceLock;

use super::{Budget, Census, Counter};
use crate::message::say;
use crate::query::Position;
use crate::{Control, Count, Error, ErrorKind, Result, Rules};

/// Counts the ways to finish one deal, under any order of any of the kinds.
///
/// It sweeps where it can. `use_hole` is past the sweep, and so is a ladder of many unrelated kinds, whose
/// diagram grows too large; for those it judges every deal, if they are few enough.
pub(crate) struct Tally<'a> {
    rules: &'a Rules,
    position: &'a Position,
    budget: Budget<'a>,
    census: OnceLock<Census>,
}

impl<'a> Tally<'a> {
    pub fn new(rules: &'a Rules, position: &'a Position, control: &'a Control) -> Self {
        Self { rules, position, budget: Budget::new(control), census: OnceLock::new() }
    }

    /// The deals that score as each kind in `order`, and then as none.
    pub fn scored(&self, order: &[usize]) -> Result<Vec<Count>> {
        if let Some(census) = self.census.get() {
            return Ok(census.scored(order));
        }
        if self.rules.use_hole().is_none() {
            match Counter::new(self.rules, order, &self.budget) {
                Ok(counter) => {
                    return counter.count(
                        &self.position.known(),
                        &self.position.stock,
                        self.position.draws,
                        &self.budget,
                    );
                }
                Err(error) if error.kind() != ErrorKind::OverBudget => return Err(error),
                Err(_) => {}
            }
        }
        let census = Census::take(self.rules, self.position, &Budget::new(self.budget.control));
        let census = census.map_err(|error| match (error.kind(), self.rules.use_hole()) {
            (ErrorKind::OverBudget, Some(used)) => Error::over_budget(say!(
                "where exactly {used} hole cards play, exact odds mean judging every deal, and these are too many; \
                 name the hole cards as held, or use `simulate` for an estimate",
                "手札をちょうど{used}枚使うルールでは配り方をすべて判定しますが、数が多すぎます。\
                 手札を指定するか、`simulate` で推定してください"
            )),
            _ => error,
        })?;
        Ok(self.census.get_or_init(|| census).scored(order))
    }

    /// The deals that score as each kind on the ladder, `high-card` included.
    pub fn ladder(&self) -> Result<Vec<Count>> {
        self.scored(&(0..self.rules.patterned_kinds().len()).collect::<Vec<_>>())
    }

    /// The deals that contain the kind at this place, which is above `high-card`.
    pub fn contained(&self, kind: usize) -> Result<Count> {
        Ok(self.scored(&[kind])?[0])
    }
}
