//! Which kind some cards make, how strong they are, and who wins.

mod assignment;
mod classic;
mod classic_views;
mod counts;
mod evaluation;
mod fast;
mod fit;
pub(crate) mod five_cards;
pub(crate) mod general;
mod outcome;
mod perfect_hash;
mod played;
mod reason;
mod showdown;
mod strength;
mod table;

pub(crate) use classic_views::ClassicViews;
pub(crate) use counts::RankCounts;
pub use evaluation::{Evaluation, PlayedCard};
pub use fast::{FastHand, FastHands, FastJudge, Grade};
pub(crate) use outcome::{Contained, Join, Judge, Outcome, Scored};
use played::Played;
pub use showdown::Showdown;
pub use strength::Strength;
pub(crate) use table::Table;
