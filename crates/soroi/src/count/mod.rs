//! Exact counts of deals.
//!
//! `sorting` tells fixed cards from floating ones. `compile` and `diagram` turn patterns into automata that read a deal
//! rank by rank, `stages` puts a ladder's together, and `chase` fits those of suited kinds to each suit. `sweep` runs
//! them over every deal at once, with `team` and `overlap` for the suits, and `ladder` adds the runs up. `census` judges
//! deals one by one, for what the sweep cannot take, with `hole_pairs` and `hole_walk` for Omaha, and `tally` chooses
//! between the two. `lone_kind` counts one kind for thousands of holds at once, and `whole_hand` a ladder for the holds
//! of a short hand, by `shared_sweep`. `proposals` walks a diagram at random, for dealing a chosen hand.

mod budget;
mod census;
mod chase;
mod compile;
mod diagram;
mod hole_pairs;
mod hole_walk;
mod ladder;
mod lone_kind;
mod number;
mod odds;
mod overlap;
mod proposals;
pub(crate) mod rarity;
mod shared_sweep;
mod sorting;
mod stages;
mod sweep;
mod tally;
mod team;
mod whole_hand;

use budget::Budget;
pub(crate) use census::Census;
use ladder::Counter;
pub use number::Count;
pub use odds::{Odds, OddsRow};
pub(crate) use proposals::Proposals;
pub(crate) use tally::Tally;
