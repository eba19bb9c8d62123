//! Best play over several draws.
//!
//! `DrawsAhead` is a keep's future: the hand is filled from the stock, and then come the later draws. `merged` is that game among
//! the classes of cards that the objective can tell apart. `plan` picks one of three ways to solve it: `by_layers` for few
//! classes, `by_symmetry` for classes that could swap, and `by_subsets` for one later draw. Past their budget it is `sampled`.

mod ahead;
mod by_layers;
mod by_subsets;
mod by_symmetry;
mod hands;
mod merged;
mod plan;
mod sampled;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use ahead::DrawsAhead;
pub(crate) use sampled::{Cards, GraphPlay, HandGraph, Planner, Stock, Trials, thrown};
pub(crate) use values::{KeepValues, Valued};
