//! Which kind some cards make, how strong they are, and who wins.
//!
//! `search` is the definition at work, and `holding` chooses between it and the bit tests of `fit` and `shortcut`.
//! `table`, `five_cards` and `classic` judge many hands at once, for the rules whose traits they handle,
//! and `memo` remembers for a caller who asks about one at a time.

mod assignment;
mod classic;
mod classic_call;
mod classic_cards;
mod classic_tables;
mod classic_views;
mod counts;
mod evaluation;
mod fast;
mod fit;
pub(crate) mod five_cards;
mod grading;
mod holding;
mod memo;
mod numbered;
mod odd_view;
mod outcome;
mod perfect_hash;
mod play;
mod played;
mod reason;
mod search;
mod shortcut;
mod showdown;
mod strength;
mod strength_places;
mod table;
mod table_plan;
mod views;

pub(crate) use classic_views::ClassicViews;
pub(crate) use counts::RankCounts;
pub use evaluation::{Evaluation, PlayedCard};
pub use fast::{FastHand, FastHands, FastJudge, Grade};
pub(crate) use holding::{Holding, for_each_split};
pub(crate) use memo::Memos;
pub(crate) use outcome::{Contained, Join, Judge, Outcome, Scored};
use played::PlayedRanks;
pub(crate) use search::Witness;
pub use showdown::Showdown;
pub use strength::Strength;
pub(crate) use table::LookupTable;
