//! What every room needs and none of it poker: errors, messages, limits, threads and budgets, exact numbers and seeds.

mod arrange;
mod choose;
mod control;
mod engine;
mod error;
mod fault;
mod lang;
pub mod limits;
#[doc(hidden)]
pub mod message;
mod number;
mod perfect_hash;
mod random;
mod recent;
mod sampling;
mod seats;
mod text;
mod vectors;

pub(crate) use arrange::Arrange;
pub(crate) use choose::{ascending, for_each_multiset, for_each_pick, multiset_counts, multisets, ways};
pub use control::{Control, Effort, Progress};
pub(crate) use engine::Engine;
#[cfg(test)]
pub(crate) use engine::test_levels;
pub use error::{Error, ErrorCode, ErrorKind, Result};
pub use fault::Fault;
pub(crate) use fault::{Place, Source};
pub use lang::Lang;
pub(crate) use message::{Message, say};
pub use number::Count;
pub(crate) use number::{Ways, Wide, to_floats};
pub(crate) use perfect_hash::{FixedHash, FixedLookup, PerfectHash};
pub(crate) use random::Random;
pub(crate) use recent::Recent;
pub(crate) use sampling::{Z, check_trials, interval, margin, round_down, share_interval};
pub(crate) use seats::Seats;
pub(crate) use text::{counted, fold, is_name, is_unprintable, percent, printable, quote, suggest};
pub(crate) use vectors::best_level;
pub use vectors::hold_to_avx2;
