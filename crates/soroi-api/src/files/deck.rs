//! Files that list a deck.

use std::io::Read;

use soroi::{Deck, Order, Setup};

use super::encoding::read_all;
use super::layout::Layout;
use super::likeness::{bare_count, is_number, words};
use super::rows::Row;
use super::sheet::Sheet;
use super::{headings, rank_and_suit};
use crate::error::bad_input;
use crate::text::quote;
use crate::{Result, Settings, limits, loose};

/// A deck that was read from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeckList {
    /// Every card, copies included, as [`Settings::deck`] takes them.
    pub cards: String,
    /// What was passed over, for the user to hear of.
    pub notes: Vec<String>,
}

/// Reads a list of cards, with or without a column of counts, in the ranks and suits that the settings give.
/// A card may also lie in two columns, headed `rank` and `suit`.
///
/// # Errors
/// A card or a count is bad, it is unclear which column holds the counts, or the file or the deck is too large.
pub fn read_deck(reader: impl Read, settings: &Settings) -> Result<DeckList> {
    let (bytes, deck) = (read_all(reader, limits::DECK_BYTES)?, every_card(settings)?);
    let bytes = rank_and_suit::joined(&bytes, &deck)?.map_or(bytes, String::into_bytes);
    let mut sheet = Sheet::new(bytes.as_slice(), &deck, 0)?;
    let (mut rows, mut row) = (Vec::new(), Row::default());
    while sheet.read(&mut row)? {
        rows.push(row.clone());
    }
    let layout = &mut sheet.layout;
    let counts = count_column(layout, &rows)?;
    refuse_times_sign(&rows)?;
    let mut cards = Vec::new();
    for row in &rows {
        add_row(&deck, layout, counts, &row.text, &mut cards).map_err(|error| error.at_line(row.number))?;
    }
    layout.passed_over.retain(|&(column, _)| Some(column) != counts);
    Ok(DeckList { cards: cards.join(" "), notes: layout.take_notes(settings.lang) })
}

/// A deck with each card that a list may name: the settings' own ranks and suits, the extra suits, and a joker.
fn every_card(settings: &Settings) -> Result<Deck> {
    let Settings { rules, rules_text, ranks, suits, .. } = settings.clone();
    let named = Settings { rules, rules_text, ranks, suits, ..Settings::default() }.setup("standard")?;
    let build = |setup: Setup| setup.order(Order::Listed).build().map(|rules| rules.deck().clone());
    let own = build(named.clone().jokers(soroi::limits::DEALT).decks(1))?;
    let with_suits = |extra: &[&str]| {
        let suits = own.suits().iter().map(String::as_str).chain(extra.iter().copied());
        let cards: Vec<String> =
            suits.flat_map(|suit| own.ranks().iter().map(move |rank| rank.clone() + suit)).collect();
        build(named.clone().cards(&cards.join(" ")).jokers(soroi::limits::DEALT))
    };
    // Where the ranks or suits have names of their own, the extra suits may clash with them.
    Ok(with_suits(&["x", "y", "z", "w"]).or_else(|_| with_suits(&[]))?)
}

fn count_column(layout: &Layout, rows: &[Row]) -> Result<Option<usize>> {
    let table: Vec<Vec<&str>> = rows.iter().map(|row| layout.cells(&row.text)).collect();
    let width = table.iter().map(Vec::len).max().unwrap_or(0);
    let is_headed = |&column: &usize| layout.heading(column).is_some_and(|word| headings::is_count(&word));
    if let Some(column) = (0..width).find(is_headed) {
        return Ok(Some(column));
    }
    let cells = |column: usize| table.iter().filter_map(move |row| row.get(column).copied());
    let holds_numbers = |&column: &usize| !layout.is_labelled(column) && cells(column).any(is_number);
    let counts_rows =
        |column| rows.len() > 2 && cells(column).zip(1..).all(|(cell, row)| loose::whole(cell) == Ok(row));
    match (0..width).filter(holds_numbers).take(2).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [column] if layout.heading(column).is_none() && !counts_rows(column) => Ok(Some(column)),
        [column, ..] => Err(bad_input!(
            "it is unclear whether the numbers in column {} are counts; head the counts `count`, or row numbers `id`",
            "{}列目の数が枚数かどうかわかりません。枚数なら `枚数`、行番号なら `番号` と見出しをつけてください",
            column + 1
        )),
    }
}

/// `2x As` is how other card games write two copies, but here `2x` is the two of stars.
fn refuse_times_sign(rows: &[Row]) -> Result<()> {
    let is_times = |word: &str| word.strip_prefix(['x', 'X']).or(word.strip_suffix(['x', 'X'])).is_some_and(is_number);
    let has_times = |row: &Row| match words(&row.text).take(3).collect::<Vec<_>>()[..] {
        [one, other] => is_times(one) != is_times(other) && !is_number(one) && !is_number(other),
        _ => false,
    };
    match rows.iter().find(|row| has_times(row)) {
        Some(row) => Err(bad_input!(
            "{} could be a count or a card of suit x; write a count as a bare number, or one card to a line",
            "{} は枚数にもスート x のカードにも読めます。枚数は数だけで書くか、1行に1枚ずつ書いてください",
            quote(&row.text)
        )
        .at_line(row.number)),
        None => Ok(()),
    }
}

fn add_row(deck: &Deck, layout: &mut Layout, counts: Option<usize>, text: &str, all: &mut Vec<String>) -> Result<()> {
    let mut count = counts.map(|column| layout.cells(text).get(column).copied().unwrap_or_default());
    let mut listed: Vec<&str> = layout.card_cells(text)?.into_iter().flat_map(words).collect();
    // A count may also share a cell with its one card, as in `As 2`.
    if let ([one, other], None) = (&listed[..], count)
        && let Some(place) = [one, other].iter().position(|word| is_number(word) && deck.parse(word).is_err())
    {
        count = Some(listed.remove(place));
    }
    if count == Some("") {
        return Err(bad_input!(
            "{} has no count; write one, such as 1",
            "{} に枚数がありません。1 のように書いてください",
            quote(text)
        ));
    }
    // Elsewhere `*` is a joker, but in `As*` or `**As**` it is surely a mark.
    if let Some(word) = listed.iter().find(|word| word.contains('*') && word.len() > 1) {
        return Err(bad_input!(
            "{} is not a card; write a joker as `Joker`",
            "{} はカードではありません。ジョーカーは `Joker` と書いてください",
            quote(word)
        ));
    }
    let copies = count.map_or(Ok(1), |count| {
        let unreadable = |_| {
            bad_input!(
                "{} is not a count; write a whole number, such as 2",
                "{} は枚数ではありません。2 のような整数を書いてください",
                quote(count)
            )
        };
        loose::whole(bare_count(count)).map_err(unreadable)
    })?;
    for word in listed {
        for name in deck.names(&deck.parse(word)?) {
            let limit = soroi::limits::CARDS;
            if copies > (limit - all.len()) as u64 {
                return Err(bad_input!(
                    "the deck has more than the limit of {limit} cards",
                    "デッキが上限の{limit}枚を超えています"
                ));
            }
            all.extend(std::iter::repeat_n(name, copies as usize));
        }
    }
    Ok(())
}
