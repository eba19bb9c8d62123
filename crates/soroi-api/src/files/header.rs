//! Finding a table's header, and the row where its data starts.

use soroi::ErrorCode::WrongFile;
use soroi::message::say;

use super::card::paired;
use super::choices::Choices;
use super::headings::{Heading, Meaning};
use super::plan::numbers;
use super::rows::{DELIMITERS, Row};
use super::words::{Vocabulary, is_number, is_out, is_total, words as words_of};
use crate::error::{ApiError, Result, refusal};

/// The places of the header, if there is one, and of the first row of data.
pub(super) fn find(rows: &[Row], words: &Vocabulary, choices: &Choices) -> (Option<usize>, usize) {
    let names =
        || choices.columns.iter().map(|(entry, _)| entry.to_lowercase()).filter(|entry| numbers(entry).is_none());
    let has_names = |row: &Row| names().all(|name| row.cells.iter().any(|cell| cell.to_lowercase() == name));
    if let Some(header) = names().next().and_then(|_| rows.iter().position(has_names)) {
        return (Some(header), header + 1);
    }
    let is_data = |&at: &usize| {
        has_cards(&rows[at], words) && !rows.get(at + 1).is_some_and(|next| heads(&rows[at], next, words))
    };
    let is_numbers = |row: &Row| row.cells.len() > 1 && row.cells.iter().all(|cell| is_number(cell));
    let start = (0..rows.len()).find(is_data).or(rows.iter().position(is_numbers)).unwrap_or(rows.len());
    // What lies between a header that names the cards and the first of them is a bad row, and no title.
    let names_cards = |row: &Row| row.cells.len() > 1 && row.cells.iter().any(|cell| Heading::new(cell).names_cards());
    let names_suits =
        |row: &Row| row.cells.len() > 1 && row.cells.iter().any(|cell| Heading::new(cell).has(Meaning::Suit));
    if let Some(header) = rows[..start].iter().position(names_suits).or(rows[..start].iter().rposition(names_cards)) {
        return (Some(header), header + 1);
    }
    let is_header = |&above: &usize| match &rows[above].cells[..] {
        [only] => rows.get(start).is_some_and(|row| row.cells.len() == 1) && Heading::new(only).is_just_cards(),
        _ => start < rows.len(),
    };
    (start.checked_sub(1).filter(is_header), start)
}

fn has_cards(row: &Row, words: &Vocabulary) -> bool {
    let is_pair = |rank: &str, suit: &str| words.is_suit(suit) && paired(words, rank, suit).is_some();
    row.cells.iter().any(|cell| words.rough_count(cell) > 0)
        || words_of(&row.text).all(|word| words.is_slip(word))
        || row.cells.windows(2).any(|pair| is_pair(&pair[0], &pair[1]) || is_pair(&pair[1], &pair[0]))
}

/// Whether a row is a header though some of it reads as cards, as `c1,c2,c3` and `UTG,HJ,CO` do.
fn heads(row: &Row, next: &Row, words: &Vocabulary) -> bool {
    if is_numbered(&row.text, words) {
        // The case of the suit of the first card, if that is written suit first.
        let style = |row: &Row| {
            let card = words_of(&row.text).find(|word| words.count(word) > 0).filter(|card| words.is_suit_first(card));
            card.map(|card| card.starts_with(char::is_uppercase))
        };
        return style(row).is_none() || style(row) != style(next);
    }
    let (mut headings, mut cards) = (0, 0);
    for (column, below) in next.cells.iter().enumerate() {
        match (row.cell(column), words.count(below)) {
            (_, 0) => {}
            (cell, below) if words.rough_count(cell) > 0 => cards += usize::from(below == 1),
            (cell, _) => headings += usize::from(!is_out(cell) && !words.is_slip(cell)),
        }
    }
    headings > cards && row.cells.iter().all(|cell| words.rough_count(cell) < 2)
}

/// Whether all the words that read as cards are labels that count up, as in `c1,c2,c3` or `S1,C1,S2,C2`.
fn is_numbered(line: &str, words: &Vocabulary) -> bool {
    let label =
        |word: &str| Some((word.chars().next().filter(char::is_ascii_alphabetic)?, word[1..].parse::<usize>().ok()?));
    let labels = words_of(line).filter(|word| label(word).is_some() || words.count(word) > 0).map(label);
    let mut labels: Vec<(char, usize)> = labels.collect::<Option<_>>().unwrap_or_default();
    labels.sort_by_cached_key(|&(_, number)| number);
    // `H2,H3,H4` is how cards are often written, but `h2,h3,h4` and `C1,C2,C3` are not.
    matches!(labels[..], [(letter, least), _, ..] if least <= 1 || letter.is_lowercase())
        && labels.windows(2).all(|pair| pair[1].1 - pair[0].1 <= 1)
}

/// Whether a first line is surely cards and nothing else, so that it can be answered before any other comes.
pub(super) fn is_plain(line: &str, words: &Vocabulary) -> bool {
    let suit_first = || line.split(DELIMITERS).map(|cell| words.is_suit_first(cell.trim_matches(['"', ' '])));
    let is_one_style = suit_first().all(|is| is) || !suit_first().any(|is| is);
    words.count(line) > 0 && !line.starts_with('|') && is_one_style && !is_numbered(line, words)
}

/// Whether a row only sums up the others.
pub(super) fn is_sum(row: &Row, words: &Vocabulary) -> bool {
    // Each word for a total has an `o`, a `u` or 計, and few rows of cards do.
    let has = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, row.text.as_bytes()).is_some();
    (has(*b"oOu") || has(*b"UU\xe8"))
        && words_of(&row.text).filter(|word| !is_number(word)).take(2).any(is_total)
        && row.cells.iter().all(|cell| words.rough_count(cell) == 0)
}

/// Rewrites a grid of counts, with suits across and ranks down or the other way round, as a header and a row for each
/// card. It gives the place of that header.
pub(super) fn unfold_grid(rows: &mut Vec<Row>, words: &Vocabulary) -> Option<usize> {
    let is_card =
        |rank: &str, suit: &str| words.is_suit(suit) && words.count(rank) == 0 && paired(words, rank, suit).is_some();
    let (top, side, across) = rows.windows(2).enumerate().find_map(|(top, pair)| {
        let [header, first] = pair else { return None };
        let side = first.cells.iter().position(|cell| !cell.is_empty())?;
        let across =
            (side + 1..header.cells.len()).filter(|&at| !header.cell(at).is_empty() && !is_total(header.cell(at)));
        let crosses = |cell, at| is_card(cell, header.cell(at)) || is_card(header.cell(at), cell);
        let is_in_grid = |&at: &usize| {
            crosses(first.cell(side), at)
                && !crosses(header.cell(side), at)
                && !first.cell(at).contains(char::is_alphabetic)
        };
        let across: Vec<usize> = across.take(64).collect();
        (across.len() > 1 && across.iter().all(is_in_grid)).then_some((top, side, across))
    })?;
    let header = std::mem::replace(&mut rows[top].cells, ["rank", "suit", "count"].map(String::from).into());
    for row in rows.split_off(top + 1).iter().filter(|row| !is_total(row.cell(side))) {
        for &at in across.iter().filter(|&&at| !is_out(row.cell(at))) {
            let mut cells = vec![row.cell(side).to_owned(), header[at].clone(), row.cell(at).to_owned()];
            cells.swap(0, usize::from(!words.is_suit(&header[at])));
            rows.push(Row { number: row.number, text: row.cell(side).to_owned(), cells, comment: None });
        }
    }
    Some(top)
}

/// Poker rooms, PHH and ACPC each show themselves in their first lines.
pub(super) fn refuse_history(line: &str) -> Result<()> {
    const STARTS: &str = "pokerstars hand #|poker hand #|state:0|state:1|variant = |<session|dealt to ";
    const SIGNS: &str = "*** hole cards|*** flop|** dealing |hand history for| in chips|small blind ";
    let line = line.trim_start().chars().take(200).collect::<String>().to_lowercase();
    let is_prose = !line.contains(DELIMITERS) || line.contains(['[', ':']);
    let has_sign =
        STARTS.split('|').any(|start| line.starts_with(start)) || SIGNS.split('|').any(|sign| line.contains(sign));
    if is_prose && has_sign { Err(history()) } else { Ok(()) }
}

pub(super) fn history() -> ApiError {
    let cause = say!(
        "this is a hand history; Soroi reads a hand or a showdown on each line, as in `As Ks | Qh Qd / Ah 7c 2d`",
        "これはハンド履歴です。Soroi が読むのは、`As Ks | Qh Qd / Ah 7c 2d` のように1行に1勝負のカードです"
    );
    refusal(WrongFile, cause)
}
