//! From the settings for a deal to a sound [`Game`].

use super::Game;
use super::spec::{Faults, GameSpec};
use crate::cards::Notation;
use crate::choose::ways;
use crate::text::counted;
use crate::{Deck, limits};

/// The default for `ace_low`.
pub(super) fn has_ace_on_top(notation: &Notation) -> bool {
    notation.ranks.find("A") == Some(notation.ranks.names.len() - 1)
}

/// A faulty number is noted and replaced by its limit, so that it causes no faults further on.
pub(super) fn game(spec: &GameSpec, notation: Option<&Notation>, deck: Option<&Deck>, faults: &mut Faults) -> Game {
    let deal = faults.number(&spec.deal, "cards dealt", 1, limits::DEALT);
    let score = faults.number(&spec.score, "cards scored", 1, limits::SCORED);
    let board = faults.number(&spec.board, "board cards", 0, deal.unwrap_or(limits::DEALT));
    if let (Some(deal), Some(size)) = (deal, deck.map(Deck::size))
        && deal > size
    {
        faults.note(&spec.deal.place, format!("cannot deal {deal} cards from a deck of {size}"));
    }
    let use_hole = spec.use_hole.as_ref().and_then(|given| {
        let (board, score) = (board?, score?);
        let hole = deal? - board;
        let used = faults.number(given, "hole cards that play", 1, score.min(hole).max(1))?;
        if used > hole || score - used > board {
            let (hole, board) = (counted(hole, "hole card"), counted(board, "board card"));
            faults.add(&given.place, format!("{hole} and {board} cannot give a hand of {used} and {}", score - used))
        } else if ways(hole, used) * ways(board, score - used) > limits::HOLE_CHOICES as f64 {
            let limit = limits::HOLE_CHOICES;
            faults.add(&given.place, format!("a hand could be picked in more than the limit of {limit} ways"))
        } else {
            Some(used)
        }
    });
    Game {
        deal: deal.unwrap_or(limits::DEALT),
        score: score.unwrap_or(limits::SCORED),
        board: board.unwrap_or(0),
        use_hole,
        max_discards: spec.max_discards.as_ref().and_then(|most| faults.number(most, "discards", 0, limits::DEALT)),
        ace_low: spec.ace_low.unwrap_or_else(|| notation.is_some_and(has_ace_on_top)),
        wrap: spec.wrap,
        suit_tiebreak: spec.suit_tiebreak,
        order: spec.order,
    }
}
