//! Judging without a search, for patterns of one shape among ordinary cards and full wilds.
//!
//! A hand's ranks are kept as sets: those held once or more, twice or more, and so on. `K K 7 7 2` is {K, 7, 2} and {K, 7}, so it
//! has two pair because the second set has two members, and a straight would be five neighbours in the first. Wilds make up
//! whatever those sets lack.

mod assignment;
mod counts;
pub(crate) mod fit;
mod odd_view;
mod played;
mod rainbow_choices;
pub(crate) mod tangled;
pub(crate) mod views;

pub(crate) use counts::RankCounts;
pub(crate) use played::PlayedRanks;
pub(crate) use rainbow_choices::{RainbowChoice, rainbow_choices};
pub(crate) use views::{best_play, holds, strength_in_view};
