//! Drawing to a hand: what it is close to, and what to hold.
//!
//! An `objective` says what a last hand is worth. `plan` then values each hold by counting it `once`, or through `several` draws.

mod computer;
mod endings;
mod finish;
mod for_points;
mod holds;
mod keeps;
mod objective;
mod once;
mod plan;
mod reach;
mod rivals;
mod several;
mod versus;

pub(crate) use endings::{Ending, Endings, PotJudge};
pub use holds::{Hold, HoldRow, Holds};
pub(crate) use keeps::{Keeps, keep_only, keep_only_in_rows, precedence, select};
pub use objective::Goal;
pub(crate) use objective::Objective;
pub(crate) use once::OneDraw;
pub(crate) use plan::COUNTED_CARDS;
pub use reach::{Lamp, Reach, Reaches};
pub(crate) use several::{Cards, DrawsAhead, KeepValues, Planner, Stock, Valued, thrown};
pub use versus::Versus;
