//! Each player's share of the pot, for hands and ranges.
//!
//! A `spot` is a question, checked and laid out. `plan` has one engine fill its `tally`: `by_ranks` where suits matter only to
//! flushes and ties, `by_boards` for any rules, and `sampled` where neither is affordable. `report` reads the figures from it.

mod bad_beat;
mod by_boards;
mod by_folded_boards;
mod by_ranks;
mod by_turns;
mod clashes;
mod deals;
mod lead;
mod plan;
mod play;
mod questions;
mod range;
mod read_range;
mod report;
mod sampled;
mod spot;
mod standings;
mod study;
mod table;
mod tally;

pub use bad_beat::BadBeat;
pub use plan::Method;
pub use range::Range;
pub use report::{Equity, PlayerEquity, SplitEquity};
pub use study::{NextCard, StartingHand, Study};
pub use table::{BadBeatChance, Table, TableRow};
