//! Soroi as a C library. `include/soroi.h` is generated from this crate, and opens with the contract that every
//! function here relies on: a pointer is null or valid.

mod arguments;
mod bias;
mod call;
mod cards;
mod dealer;
mod holds;
mod judge;
mod points;
mod position;
mod reach;
mod rules;
mod showdown;
mod status;
mod store;

pub use bias::*;
pub use call::*;
pub use cards::*;
pub use dealer::*;
pub use holds::*;
pub use judge::*;
pub use points::*;
pub use position::*;
pub use reach::*;
pub use rules::*;
pub use showdown::*;
pub use status::*;
