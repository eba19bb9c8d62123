//! A round of draw poker as a state machine: a seed and actions go in, and hands come out.

mod round;
mod seat;
mod setup;

pub use round::{Action, Phase, Round};
pub use seat::Seat;
pub use setup::RoundSetup;
