//! Cards and decks: what a card may be, and how it is written.

mod card;
mod deck;
mod faces;
mod marked;
mod marked_deck;
pub(crate) mod names;
mod notation;
mod pile;
mod sets;

pub use card::Card;
pub(crate) use card::{CODE_SPACE, Form, OddSet};
pub use deck::Deck;
pub(crate) use faces::{Faces, Nature, View};
pub use marked::MarkedCard;
pub(crate) use names::RANKS;
pub(crate) use notation::Notation;
pub(crate) use pile::Pile;
pub(crate) use sets::{RankSet, SuitSet, descending, lowest};
