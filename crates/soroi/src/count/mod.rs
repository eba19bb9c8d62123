//! Exact counts of deals.
//!
//! `diagram` and `compile` turn patterns into automata that read a deal rank by rank, `chase` fits those of
//! suited kinds to each suit, `sweep` runs them over every deal at once, and `ladder` puts the runs together.
//! `draws` and `census` visit deals one by one, for the few questions that the sweep cannot take.

mod budget;
mod census;
mod chase;
mod compile;
mod diagram;
mod draws;
mod ladder;
mod number;
mod odds;
pub(crate) mod rarity;
mod sweep;
mod tally;
mod team;

pub(crate) use budget::Budget;
pub(crate) use census::Census;
pub(crate) use draws::{Draws, Symmetry};
pub(crate) use ladder::Counter;
pub use number::Count;
pub use odds::{Odds, OddsRow};
pub(crate) use tally::Tally;
