//! Files that list a deck.

use std::io::Read;

use soroi::ErrorCode::{BadLayout, BadValue, PastLimit, UnknownCard};
use soroi::message::say;
use soroi::{Order, Rules, Setup};

use super::choices::Choices;
use super::plan::Purpose;
use super::source::Source;
use super::text::{Contents, read_all};
use super::words::{MARKS, Vocabulary, bare, is_count, is_number, words as words_of};
use crate::error::{Result, refusal};
use crate::settings::Settings;
use crate::text::quote;
use crate::{limits, loose};

/// Reads a list of cards, with or without counts, in the ranks and suits that the settings give. A card may lie in two
/// columns, of a rank and a suit, and counts may be a grid of ranks by suits.
///
/// # Errors
/// A card or a count is bad, it is unclear which column holds the counts, or the file or the deck is too large.
pub fn read_deck(reader: impl Read, settings: &Settings, choices: &Choices) -> Result<Contents> {
    let bytes = read_all(reader, limits::DECK_BYTES)?;
    let words = Vocabulary { deal: 1, hole: 1, ..Vocabulary::new(&every_card(settings)?) };
    let (mut source, mut cards) = (Source::new(bytes.as_slice(), words, Purpose::Deck, choices)?, Vec::new());
    while let Some(line) = source.next(|_| false)? {
        add_row(&source, &mut cards).map_err(|error| error.at_line(line))?;
    }
    if cards.is_empty() {
        return Err(refusal(BadLayout, say!("the file holds no cards", "ファイルにカードがありません")));
    }
    Ok(Contents { text: cards.join(" "), note: source.take_note(settings.lang) })
}

fn every_card(settings: &Settings) -> Result<Rules> {
    let Settings { rules, rules_text, ranks, suits, .. } = settings.clone();
    with_any_deck(Settings { rules, rules_text, ranks, suits, ..Settings::default() }.setup("standard")?)
}

/// These rules with each card that a list may name in place of their deck: their own ranks and suits, the extra
/// suits, and a joker.
///
/// # Errors
/// The rules have a fault that no other deck would mend.
pub fn with_any_deck(setup: Setup) -> Result<Rules> {
    let build = |cards: &str| setup.clone().cards(cards).jokers(soroi::limits::DEALT).order(Order::Listed).build();
    let own = build("Joker")?;
    let with_suits = |extra: &[&str]| {
        let suits = own.deck().suits().iter().map(String::as_str).chain(extra.iter().copied());
        let cards = suits.flat_map(|suit| own.deck().ranks().iter().map(move |rank| rank.clone() + suit));
        build(&cards.collect::<Vec<_>>().join(" "))
    };
    // Where the ranks or suits have names of their own, the extra suits may clash with them.
    Ok(with_suits(&["x", "y", "z", "w"]).or_else(|_| with_suits(&[]))?)
}

fn add_row(source: &Source<'_>, all: &mut Vec<String>) -> Result<()> {
    let (Source { words, deal, .. }, row) = (source, source.written());
    let mut cells: Vec<&str> = deal.own.lines().filter(|cell| !cell.is_empty()).collect();
    // `AS,Ace of Spades` is one card, and `As,As` is two.
    cells.dedup_by(|one, other| {
        !one.eq_ignore_ascii_case(other) && words.one_card(one).is_some_and(|card| words.one_card(other) == Some(card))
    });
    if cells.is_empty() {
        cells.push(row);
    }
    let times = deal.count.as_ref().map_or(Ok(1), |count| copies(count, row))?;
    for (cards, count) in
        cells.into_iter().flat_map(|cell| with_counts(cell, words).unwrap_or(vec![(cell.to_owned(), "1".into())]))
    {
        // Elsewhere `*` is a joker, but in `As*` or `**As**` it is surely a mark.
        if let Some(word) = words_of(&cards).find(|word| word.contains('*') && word.len() > 1).map(quote) {
            return Err(refusal(UnknownCard, say!("{word} is not a card", "{word} はカードではありません")));
        }
        let (cards, copies) = (cards.replace(MARKS, " "), times.saturating_mul(copies(&count, row)?));
        for name in words.names(&cards, &words.cards(&cards).map_or_else(|| words.deck.parse(&cards), Ok)?) {
            let limit = soroi::limits::CARDS;
            if copies > (limit - all.len()) as u64 {
                let cause = say!("the deck is over the limit of {limit} cards", "上限の{limit}枚を超えています");
                return Err(refusal(PastLimit, cause));
            }
            all.extend(std::iter::repeat_n(name, copies as usize));
        }
    }
    Ok(())
}

/// A cell's cards with the counts beside them, as in `3x As`, `As: 3` or `As x3 Kh x2`, if it has such counts.
fn with_counts(cell: &str, words: &Vocabulary) -> Option<Vec<(String, String)>> {
    // The numbers of a list, as in `2. Kh`, are no counts.
    if let Some((_, card)) =
        cell.split_once(['.', ')']).filter(|(number, card)| is_number(number) && card.starts_with(' '))
    {
        return with_counts(card, words).or(Some(vec![(card.to_owned(), "1".into())]));
    }
    let entry = |entry: &[&str]| {
        let ends = [entry.split_last(), entry.split_first()].into_iter().flatten();
        let ends = ends.filter(|(count, _)| is_count(count)).map(|(count, card)| (card.join(" "), (*count).to_owned()));
        // Stars are cards too, so `2x 3x` is two of them.
        let mut ends = ends.filter(|(card, count)| words.count(card) == 1 && !(is_count(card) && count.ends_with('x')));
        // `3 Heart 10` may have its count at either end.
        ends.next().filter(|_| ends.next().is_none())
    };
    let parts: Vec<&str> = match cell.split_once(['x', '×']).filter(|_| !cell.contains(' ')) {
        Some((count, card)) if is_number(count) && !is_count(card) && words.count(card) == 1 => vec![count, card],
        Some((card, count)) if is_number(count) && words.count(card) == 1 => vec![card, count],
        _ => words_of(cell).filter(|word| !bare(word).is_empty()).collect(),
    };
    let entries = entry(&parts).map(|entry| vec![entry]).or_else(|| parts.chunks(2).map(entry).collect());
    // A sign is lost among the words, and `As -1` is not one ace.
    entries
        .filter(|entries| !entries.is_empty() && !cell.split(' ').any(|word| word.starts_with('-') && is_number(word)))
}

fn copies(count: &str, row: &str) -> Result<u64> {
    loose::whole(bare(count)).map_err(|_| {
        let (text, row) = (quote(count), quote(row));
        let cause = match count {
            "" => say!("{row} has no count; write one, such as 1", "{row} に 1 のような枚数がありません"),
            _ => say!("{text} is not a count, such as 2", "{text} は 2 のような枚数ではありません"),
        };
        refusal(BadValue, cause)
    })
}
