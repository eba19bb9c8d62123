//! A round of plays and discards: the next move, and what the round is worth.
//!
//! `setting` sorts the cards into the classes that points can tell apart. `plan` then takes `last_turn` for the draw before the
//! last play, `by_classes` where the whole round has few enough states, and otherwise a `sampled` strategy.

mod by_classes;
mod last_turn;
mod plan;
mod report;
mod sampled;
mod setting;

pub use report::{Move, Plan, PlannedMove};
pub(crate) use setting::check_round;
