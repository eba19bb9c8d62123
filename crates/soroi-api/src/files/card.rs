//! One card from several cells: a rank and a suit, and perhaps a name or a value besides.

use soroi::Card;
use soroi::ErrorCode::{BadLayout, UnknownCard};
use soroi::message::say;

use super::headings::{Heading, Meaning};
use super::words::{Vocabulary, is_among, is_number, is_out};
use crate::error::{Result, refusal};
use crate::text::quote;

/// The card that a cell names, alone or with this suit.
pub(super) fn paired(words: &Vocabulary, rank: &str, suit: &str) -> Option<Card> {
    let [rank, suit] = [rank, suit].map(|cell| cell.strip_suffix(".0").unwrap_or(cell));
    // Ranks that are numbered from 0 are not those numbered from 1, and this is surely no ten.
    if rank.is_empty() || (rank == "0" && words.deck.ranks().iter().all(|name| name != rank)) {
        return None;
    }
    let numbered = |number: usize| words.deck.suits().get(number.checked_sub(words.first_suit.unwrap_or(1))?);
    let suit = suit.parse().ok().and_then(numbered).map_or(suit, String::as_str);
    let with_suit = |gap| words.one_card(&[rank, gap, suit].concat());
    words.one_card(rank).or_else(|| with_suit("")).or_else(|| with_suit(" of "))
}

/// The name of the card that these cells give, or nothing if they are empty. Words beat numbers, which may be points:
/// `symbol` K and `value` 10 are a king. Any other disagreement is refused.
pub(super) fn name(words: &Vocabulary, cells: &[(&Heading, &str)], suit: &str) -> Result<String> {
    let is_headed = cells.iter().any(|(heading, _)| heading.meaning != Meaning::Unknown);
    let is_aside = |heading: &Heading| is_headed && heading.meaning == Meaning::Unknown;
    let is_whole = |(heading, cell): &(&Heading, &str)| !is_aside(heading) && words.one_card(cell).is_some();
    let suit = if is_number(suit) && cells.iter().any(is_whole) { "" } else { suit };
    let readings = cells.iter().filter_map(|&(heading, cell)| Some((heading, cell, paired(words, cell, suit)?)));
    let (asides, mut readings): (Vec<_>, Vec<_>) = readings.partition(|(heading, ..)| is_aside(heading));

    // A joker's code may read as a card, as `X1` does.
    if let Some(joker) =
        readings.iter().find(|(heading, _, card)| heading.meaning == Meaning::Rank && card.rank().is_none())
    {
        return Ok(words.deck.name(joker.2));
    }
    let is_high = |cell: &str| !is_number(cell) || is_among("1 11 12 13 14", cell);
    let is_points = |cell: &str, other: &str| cell == "10" && is_high(other) || cell == "11" && is_among("1 14", other);
    readings.sort_by_key(|&(_, cell, _)| (is_number(cell), cell == "10", cell == "11"));
    let is_unread = |&&(heading, cell): &&(&Heading, &str)| {
        let is_word = !is_number(cell) && !is_out(cell) && !words.is_suit(cell) && !is_among("true false", cell);
        heading.meaning == Meaning::Rank && is_word
    };
    let unread = cells.iter().find(is_unread);
    let Some(&(heading, cell, card)) = readings.first().filter(|(_, cell, _)| !is_number(cell) || unread.is_none())
    else {
        let rank = unread.or(cells.iter().find(|(heading, cell)| !is_aside(heading) && !is_out(cell)));
        return match words.one_card(suit).filter(|card| card.rank().is_none()) {
            Some(joker) => Ok(words.deck.name(joker)),
            None if rank.is_none() && is_out(suit) => Ok(String::new()),
            None => {
                let (rank, suit) = (quote(rank.map_or("", |rank| rank.1)), quote(suit));
                let cause = say!(
                    "rank {rank} and suit {suit} make no card of this deck",
                    "ランク {rank} とスート {suit} のカードは、このデッキにありません"
                );
                Err(refusal(UnknownCard, cause))
            }
        };
    };
    let is_outvoted = |other: &str, its: Card| {
        let is_same_suit = card.suit().is_none_or(|suit| its.suit() == Some(suit));
        is_same_suit && is_number(other) && (!is_number(cell) || is_points(other, cell))
    };
    let rival = readings.iter().find(|&&(_, other, its)| its != card && !is_outvoted(other, its));
    let may_be_court = |&&(_, other, its): &&(&Heading, &str, Card)| {
        is_among("10 11", cell) && !is_number(other) && its != card && its.suit() == card.suit()
    };
    let Some(&(other, _, its)) = rival.or(asides.iter().find(may_be_court)) else {
        return Ok(words.names(cell, &[card]).concat());
    };
    let [one, other] = [(heading, card), (other, its)].map(|(heading, card)| {
        format!("{} {}", quote(&heading.text), quote(&words.deck.name(card))).replace("`` ", "")
    });
    let cause = say!(
        "the card is either {one} or {other}; pick its columns with --columns",
        "カードが {one} とも {other} とも読めます。--columns で列を選んでください"
    );
    Err(refusal(BadLayout, cause))
}
