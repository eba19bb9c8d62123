use serde::{Deserialize, Serialize};
use soroi::{Control, Query, Rules};

use crate::Result;

/// What a request said of the deal, with cards as Soroi writes them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Known {
    /// The cards that the player holds.
    pub held: Vec<String>,
    /// The shared cards dealt so far.
    pub board: Vec<String>,
    /// The cards that are out of the deck.
    pub dead: Vec<String>,
}

/// Reads the cards that are held, on the board and dead, and starts a query from them.
pub(crate) fn query(rules: &Rules, cards: [&str; 3], control: &Control) -> Result<(Query, Known)> {
    let deck = rules.deck();
    let (held, board, dead) = (deck.parse_marked(cards[0])?, deck.parse(cards[1])?, deck.parse_marked(cards[2])?);
    let query = rules.query().held_marked(&held).board(&board).dead_marked(&dead).control(control.clone());
    Ok((query, Known { held: deck.marked_names(&held), board: deck.names(&board), dead: deck.marked_names(&dead) }))
}
