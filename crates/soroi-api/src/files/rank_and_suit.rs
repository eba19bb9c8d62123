//! Deck lists that give each card's rank and suit in columns of their own.

use soroi::Deck;

use super::headings;
use super::likeness::words;
use super::rows::{self, DELIMITERS, Row, Rows};
use crate::error::bad_input;
use crate::text::quote;
use crate::{Result, limits};

struct Columns {
    delimiter: char,
    rank: usize,
    suit: usize,
}

/// The file with each suit moved into its rank's cell, if a header names such columns. Lines and columns keep
/// their numbers.
pub(super) fn joined(bytes: &[u8], deck: &Deck) -> Result<Option<String>> {
    let (mut rows, mut row) = (Rows::new(bytes)?, Row::default());
    let (mut text, mut line, mut titles, mut columns) = (String::new(), 1, 0, None::<Columns>);
    while titles <= limits::TITLE_LINES && rows.read(&mut row)? {
        if let Some(columns) = &columns {
            row.text = columns.join(&row.text, deck).map_err(|error| error.at_line(row.number))?;
        } else {
            columns = Columns::named_in(&row.text);
            titles += usize::from(columns.is_none());
        }
        text.extend((line..row.number).map(|_| '\n'));
        text.push_str(&row.text);
        line = row.number + row.text.matches('\n').count() as u64;
    }
    Ok(columns.map(|_| text))
}

impl Columns {
    fn named_in(header: &str) -> Option<Self> {
        let header = header.to_lowercase();
        DELIMITERS.into_iter().find_map(|delimiter| {
            let find = |is_wanted: fn(&str) -> bool| rows::cells(&header, delimiter).position(is_wanted);
            let columns = Self { delimiter, rank: find(headings::is_rank)?, suit: find(headings::is_suit)? };
            // Beside whole cards, a rank may be anything, such as a place in a list.
            find(headings::is_card).is_none().then_some(columns)
        })
    }

    fn join(&self, row: &str, deck: &Deck) -> Result<String> {
        if Self::named_in(row).is_some() {
            return Ok(row.to_owned());
        }
        let mut cells: Vec<String> = rows::cells(row, self.delimiter).map(str::to_owned).collect();
        cells.resize(cells.len().max(self.rank + 1).max(self.suit + 1), String::new());
        if let Some(cell) = [&cells[self.rank], &cells[self.suit]].into_iter().find(|cell| words(cell).count() > 1) {
            return Err(bad_input!(
                "{} is more than one rank or suit; give each card a row of its own",
                "{} には複数のランクかスートがあります。1行に1種類ずつ書いてください",
                quote(cell)
            ));
        }
        let suit = std::mem::take(&mut cells[self.suit]);
        cells[self.rank].push_str(&suit);
        // Later on, a bad card in the first row could pass for a title.
        deck.parse(&cells[self.rank])?;
        let written = cells.iter().map(|cell| match cell.replace('"', "") {
            cell if cell.contains(DELIMITERS) || cell.contains('\n') => format!("\"{cell}\""),
            cell => cell,
        });
        Ok(written.collect::<Vec<_>>().join(&self.delimiter.to_string()))
    }
}
