//! The usual ladder on one deck of up to four suits, sixteen hands to a vector.
//!
//! It needs no table, so it wins for batches of any size. `kernel` is the judge: it reads a hand's sets of ranks with no
//! branch. `from_rows` and `from_words` find those sets, and `from_cards` turns a user's arrays into rows.

pub(crate) mod from_cards;
mod from_rows;
pub(crate) mod from_words;
mod grades;
mod judge;
pub(crate) mod kernel;
mod ladder;

pub(crate) use from_rows::StockBytes;
pub(crate) use grades::{grades, usual_grades};
pub(crate) use judge::UsualDeck;
pub(crate) use kernel::{HandBlock, LANES};
pub(crate) use ladder::{UsualKinds, covers};
