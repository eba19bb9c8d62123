//! What a player knows before the draw.

use soroi::{Control, Luck, Query, Rules};
use soroi_api::Result;

use crate::SoroiCards;
use crate::arguments::shared;
use crate::cards::card_array;

/// What a player knows before the draw. Fields left at zero mean no board, no dead cards and a fair dealer.
#[repr(C)]
pub struct SoroiPosition {
    /// The cards held.
    pub held: SoroiCards,
    /// The shared cards dealt so far.
    pub board: SoroiCards,
    /// The cards that are out of the deck.
    pub dead: SoroiCards,
    /// The dealer's luck.
    pub luck: f64,
}

pub(crate) unsafe fn query(rules: &Rules, position: *const SoroiPosition) -> Result<Query> {
    // SAFETY: the caller's pointer, and those inside it, are null or valid.
    unsafe {
        let SoroiPosition { held, board, dead, luck } = shared(position, "position")?;
        let cards = |list: &SoroiCards, name| card_array(list.cards, list.count, name);
        // A game has its own uses for the other cores.
        let query = rules.query().control(Control::new().threads(1));
        let query = query.held(cards(held, "held")?).board(cards(board, "board")?).dead(cards(dead, "dead")?);
        Ok(query.luck(Luck::new(*luck)?))
    }
}
