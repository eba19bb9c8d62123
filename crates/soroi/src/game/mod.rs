//! Rounds as state machines, of draw poker and of plays for points: a seed and actions go in, and hands come out.

mod points_round;
mod round;
mod seat;
mod setup;

pub use points_round::{PointsPhase, PointsRound};
pub use round::{Action, Phase, Round};
pub use seat::Seat;
pub use setup::RoundSetup;
