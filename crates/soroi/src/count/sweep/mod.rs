//! Counting without dealing: every deal at once, one rank at a time.
//!
//! It wins at any size of deck, and serves each pattern that asks the same of all its cards.
//!
//! Take the 2, 3 and 4 of two suits, and deal three. How many deals hold a pair? A rank gives no card in one way, one card in
//! two ways, and both in one way. The sweep keeps, for each state, the ways to reach it with 0, 1, 2 and 3 cards:
//!
//! | after | no pair yet | a pair |
//! |---|---|---|
//! | nothing | 1, 0, 0, 0 | 0, 0, 0, 0 |
//! | the twos | 1, 2, 0, 0 | 0, 0, 1, 0 |
//! | the threes | 1, 4, 4, 0 | 0, 0, 2, 4 |
//! | the fours | 1, 6, 12, **8** | 0, 0, 3, **12** |
//!
//! The last 12 is 4 × 1 for a pair and no four, 2 × 2 for a pair and one four, and 4 × 1 for one card and both fours. Now put a
//! three-card flush on top. A second sweep follows one suit, and finds 1 deal that has all its cards. There are two suits and no
//! deal has both, so 2 deals are flushes. Neither has a pair, which leaves 12 pairs and 6 high cards.
//!
//! 1. `roles` tells cards of one rank from those that float among several. The floating ones are drawn first.
//! 2. For each handful of those, `compile` turns a pattern into a `diagram`, which reads how many cards a deal has of each rank.
//!    `stages` merges a ladder's unsuited kinds into one, and starts a stage at each suited kind.
//! 3. Suited kinds go by inclusion and exclusion. `view_states` fits their diagrams to each suit, and `terms` follows only the
//!    few suits that could make them together. `overlap` minds the cards that suits share.
//! 4. `ranks` makes one pass for a stage, and `ladder` adds the passes up.
//!
//! Ways are added in wrapping integers of 64, 128 or 320 bits, the narrowest that holds the total, so the result is exact.

mod binomials;
mod compile;
mod diagram;
mod ladder;
mod overlap;
mod ranks;
mod roles;
mod stages;
mod terms;
mod view_states;

pub(crate) use binomials::Binomials;
pub(crate) use compile::{Floating, compile};
pub(crate) use diagram::{Diagrams, NOTHING, Node};
pub(crate) use ladder::SweptLadder;
pub(crate) use roles::{Handful, RankColumn, Role, Roles, ViewSet, handfuls, members};
pub(crate) use stages::{Stage, Stages};
