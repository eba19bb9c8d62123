//! A census of a game in which exactly two hole cards play, as in Omaha.
//!
//! A deal contains a kind if some two of its hole cards do, with some of the board. So each board gets a table of what
//! every two cards make with it, and a deal's kinds are the union of its pairs' entries. Boards that play alike share
//! the work. All the deals are first counted by their ranks alone. Then only those that hold two cards of a live suit are
//! visited again, and moved to the kinds that they really contain.

mod boards;
mod hole_table;
mod holes;

pub(crate) use boards::census_by_hole_pairs;
