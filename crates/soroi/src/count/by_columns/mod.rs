//! A sweep that sees every suit at once, for patterns whose cards are tied across suits: `all_of`, `also`, `unless`,
//! `rainbow` and suited parts.
//!
//! It serves any pattern, and wins once there are too many deals to judge. The plain sweep is far quicker where it applies,
//! as that follows one suit at a time.
//!
//! A deal's cards of one rank are its **column** there, such as "a club and a heart". `making` says what a pattern has left
//! to find after a column, and `compile` turns that into diagrams that read a deal's columns from the lowest rank. A ladder
//! has one diagram for its unsuited kinds, one for each suit, and some `tracks` for each rainbow. A **state** is where a deal
//! stands in each of them.
//!
//! Take four cards of a run and four of a suit, within five cards, in a deal of eight. After `5h 6h 7c`, the diagram for
//! hearts knows that it wants the eight of hearts and one more heart. If the deal has only one card left to come, that
//! cannot happen, and `states` trims it to nothing. States that differ only by swapping suits are one, so `5s 6s 7d`
//! joins it. That leaves some thousands of states at a rank, where there were millions of deals. `pass` carries the ways
//! to reach each through the ranks.

mod bundle;
mod columns;
mod compile;
mod making;
mod pass;
mod states;
mod tracks;

pub(crate) use pass::count_by_columns;
