//! Judges that take many hands side by side, in vector lanes. They win wherever hands come in batches.

mod five_cards;
mod nibbles;
mod usual_deck;
mod x86;

pub(crate) use five_cards::FiveCards;
pub(crate) use nibbles::WIDTH;
pub(crate) use usual_deck::{
    HandBlock, LANES, StockBytes, UsualDeck, UsualKinds, covers, from_cards, from_words, grades, kernel, usual_grades,
};
