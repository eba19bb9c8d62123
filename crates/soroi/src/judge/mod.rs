//! Which kind some cards make, how strong they are, and who wins.
//!
//! `search` is the definition at work, and `general` answers for any hand, by that or by the `bits`. For many hands, `plan`
//! picks one of the engines that are filled from it or checked against it: `table`, `memo`, `usual_hand` and `simd`.

mod bits;
mod deals;
mod evaluation;
mod fast;
mod general;
mod memo;
mod plan;
mod reason;
mod search;
mod showdown;
mod simd;
mod strength;
mod table;
mod usual_hand;

pub(crate) use bits::{RainbowChoice, RankCounts, rainbow_choices, strength_in_view};
pub(crate) use deals::Judge;
pub(crate) use evaluation::joined;
pub use evaluation::{Evaluation, PlayedCard};
pub use fast::{FastHand, FastHands, FastJudge};
pub(crate) use general::{Contained, Holding, Join, Outcome, Scored, deal_contains, for_each_split};
pub(crate) use plan::{Choice, Job, choose_judge};
pub(crate) use search::Witness;
pub use showdown::Showdown;
pub(crate) use simd::{FiveCards, LANES, StockBytes, UsualDeck, WIDTH};
pub use strength::{Grade, Strength};
pub(crate) use table::LookupTable;
