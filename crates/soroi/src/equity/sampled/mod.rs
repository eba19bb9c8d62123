//! Equity from independent trials, where counting is over budget.
//!
//! `spot_dealer` makes 256 deals side by side. `row_judge` settles them side by side too, each hand by one lookup or by the
//! vector judge.

mod hand;
mod picker;
mod play_out;
mod row_judge;
mod sample;
mod spot_dealer;
mod tiebreak;

pub(crate) use row_judge::SEATS_IN_ROWS;
pub(crate) use sample::{sample, sample_others};
pub(crate) use spot_dealer::SpotDealer;
