//! The judge for any rules and any number of cards. Every other judge is tested against it.
//!
//! It needs no set-up, so it wins for a few hands. Pattern by pattern, it takes the bit tests where they are sound, and
//! otherwise searches.

mod holding;
mod outcome;
mod shortcut;
mod size;
mod untangle;

pub(crate) use holding::{Holding, deal_contains, for_each_split};
pub(crate) use outcome::{Contained, Join, Outcome, Scored};
