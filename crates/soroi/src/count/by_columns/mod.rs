//! A sweep that sees every suit at once, for patterns whose cards are tied across suits: `all_of`, `also`, `unless`,
//! `rainbow` and suited parts.
//!
//! It serves any pattern, and wins once there are too many deals to judge. The plain sweep is far quicker where it applies,
//! as that follows one suit at a time.
//!
//! A deal's cards of one rank are its **column** there, such as "a club and a heart". `making` says what one way of making a pattern
//! has left to find after a column, and `compile` reduces each making to a **thread**: the cards that it may take at a rank, and
//! the thread that it then becomes. A **state** is the threads that a deal has under way. `pass` carries the ways to reach each
//! state through the ranks, from the lowest.
//!
//! Take a rainbow run of three, below a straight of three, in a deal of five. After `5c 5d`, two of the rainbow's threads want a 6
//! and a 7: one with no club, and one with no diamond. `stepper` then makes the state as plain as it can.
//!
//! - The straight's thread wants any 6 and any 7. It finishes whenever those two do, and ranks higher, so it **covers** them and
//!   they are dropped.
//! - So is any thread that needs more than the three cards to come, such as a flush of five in hearts.
//! - States that differ only by swapping suits are one, so `5h 5s` joins it.
//!
//! That leaves some thousands of states at a rank, where there were millions of deals.

mod bits;
mod bundle;
mod columns;
mod compile;
mod ladder;
mod layer;
mod making;
mod pass;
mod stepper;
mod threads;

pub(crate) use ladder::count_by_columns;
