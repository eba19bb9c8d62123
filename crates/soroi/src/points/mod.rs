//! Chips times a multiplier: what a play scores, and how to play a round of them.
//!
//! `made` is what the patterns make of a play, `worth` what the bonuses make of a card, and `total` adds them up with the
//! cards in their best order. `play` does that once, and `scorer` remembers enough to do it for every play of a hand.
//! `round` plans over all the plays and discards left.

mod effect;
mod made;
mod play;
mod round;
mod scorer;
mod total;
mod worth;

pub(crate) use play::finite;
pub use play::{Actor, Play, Step};
pub(crate) use round::check_round;
pub use round::{Move, Plan, PlannedMove};
pub use scorer::Scorer;
