//! Finding the row where a file's data starts.

use std::collections::VecDeque;
use std::io::Read;

use soroi::Deck;

use super::layout::Layout;
use super::likeness::{is_number, words};
use super::rows::{DELIMITERS, Row, Rows};
use crate::error::bad_input;
use crate::text::quote;
use crate::{Result, limits};

/// The rows that are read ahead to tell the columns apart.
const SAMPLE: usize = 32;

/// A file read as rows of cells, of which some hold cards.
pub(super) struct Sheet<R> {
    rows: Rows<R>,
    ahead: VecDeque<Row>,
    pub layout: Layout,
}

impl<R: Read> Sheet<R> {
    pub fn new(reader: R, deck: &Deck, usual_cards: usize) -> Result<Self> {
        let layout = Layout::new(deck, usual_cards);
        let mut sheet = Self { rows: Rows::new(reader)?, ahead: VecDeque::new(), layout };
        let mut titles = sheet.read_titles()?;
        let (first, likeness) = (&sheet.ahead[0].text, &sheet.layout.likeness);
        // Plain input is answered as it comes, with no waiting for more.
        let has_labels =
            likeness.is_numbered(first) || (first.contains(DELIMITERS) && likeness.starts_with_label(words(first)));
        if !titles.is_empty() || likeness.only_cards(first).is_none() || has_labels {
            let mut row = Row::default();
            while sheet.ahead.len() < SAMPLE && sheet.rows.read(&mut row)? {
                sheet.ahead.push_back(row.clone());
            }
        }
        let layout = &mut sheet.layout;
        layout.choose_delimiter(sheet.ahead.make_contiguous());
        if starts_with_header(layout, sheet.ahead.make_contiguous()) {
            titles.extend(sheet.ahead.pop_front());
        }
        // Between a header and the data, a row that is shaped like the data is a bad row and no title.
        while titles.len() > 1
            && let Some(row) = titles.pop_if(|row| are_alike(layout, row, &sheet.ahead[0]))
        {
            sheet.ahead.push_front(row);
        }
        layout.settle(titles, sheet.ahead.make_contiguous());
        Ok(sheet)
    }

    /// Reads the next row of data. It is false at the end of the file.
    pub fn read(&mut self, row: &mut Row) -> Result<bool> {
        loop {
            if let Some(next) = self.ahead.pop_front() {
                *row = next;
            } else if !self.rows.read(row)? {
                return Ok(false);
            }
            // Files that were joined end to end repeat their header.
            if !self.layout.is_header(row) {
                return Ok(true);
            }
        }
    }

    /// Reads up to the first row that looks like cards, and gives the rows above it.
    fn read_titles(&mut self) -> Result<Vec<Row>> {
        let (mut titles, mut row) = (Vec::new(), Row::default());
        while titles.len() <= limits::TITLE_LINES && self.rows.read(&mut row)? {
            if may_be_data(&self.layout, &row.text) {
                self.ahead.push_back(row);
                return Ok(titles);
            }
            titles.push(row.clone());
        }
        Err(match titles.last() {
            None => bad_input!("the file holds no cards", "ファイルにカードがありません"),
            Some(Row { number, text }) => bad_input!(
                "there are no cards up to line {number}, which is {}; write them as in `As Td 9h`, each in one cell",
                "{number}行目（{}）までにカードがありません。`As Td 9h` のように書き、1枚をセルに分けないでください",
                quote(text)
            ),
        })
    }
}

fn may_be_data(layout: &Layout, text: &str) -> bool {
    let has_cards = |&delimiter: &char| {
        // Looking for slips is slow, so in a very wide row only sound cards count.
        let cells = layout.cells_by(text, delimiter);
        cells.iter().any(|cell| layout.holds_cards(cell))
            || cells.iter().take(16).any(|cell| layout.likeness.is_mostly_cards(cell))
    };
    DELIMITERS.iter().any(has_cards) || words(text).take(32).all(|word| layout.likeness.is_slip(word))
}

/// Whether two rows have as many cells, and numbers in the same ones.
fn are_alike(layout: &Layout, one: &Row, other: &Row) -> bool {
    let numbers = |row: &Row| layout.cells(&row.text).into_iter().map(is_number).collect::<Vec<_>>();
    numbers(one).contains(&true) && numbers(one) == numbers(other)
}

/// Whether the first row is a header that happens to read as cards.
fn starts_with_header(layout: &Layout, sample: &[Row]) -> bool {
    let [first, next, ..] = sample else { return false };
    let likeness = &layout.likeness;
    let form = |row: &Row| {
        let card = words(&row.text).find(|word| likeness.cards_in_word(word) > 0)?;
        likeness.starts_with_suit(card).then(|| card.starts_with(char::is_uppercase))
    };
    if likeness.is_numbered(&first.text) {
        return form(first).is_none() || form(first) != form(next);
    }
    // A heading such as `ts` is a card, but stands over a column that has none. `2nd` is nearly one.
    let (above, below) = (layout.cells(&first.text), layout.cells(&next.text));
    let over_cards = || above.iter().zip(&below).filter(|(_, cell)| layout.holds_cards(cell)).map(|(&above, _)| above);
    let is_word =
        |cell: &str| cell.chars().count() > 3 && !likeness.is_mostly_cards(cell) && !likeness.is_all_slips(cell);
    let is_ordinal = |(place, cell): (u8, &str)| {
        !layout.holds_cards(cell) && cell.trim_matches(char::is_alphabetic).parse() == Ok(place)
    };
    let are_ordinals = over_cards().count() > 1 && (1..=u8::MAX).zip(over_cards()).all(is_ordinal);
    over_cards().next().is_some() && (over_cards().all(is_word) || are_ordinals)
}
