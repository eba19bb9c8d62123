//! Finding the data in a file: the row where it starts, and the columns that hold cards.

use std::collections::VecDeque;
use std::io::Read;

use soroi::{Deck, Lang};

use super::headings;
use super::likeness::{self, BOARD, cards_in_word, is_mostly_cards, is_number, is_slip, only_cards, words};
use super::rows::{self, DELIMITERS, Row, Rows};
use crate::error::bad_input;
use crate::text::{quote, say};
use crate::{Result, limits};

/// The rows that are read ahead to tell the columns apart.
const SAMPLE: usize = 32;
/// A column with no cards in more cells than this is not a run of slips.
const MOST_SLIPS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// Empty so far.
    Unknown,
    Cards,
    /// Cards, under a heading that says they are shared.
    Board,
    /// No cards so far, so a card here means that a row has slipped sideways.
    Other,
    /// Headed as something else.
    Label,
}

/// A file read as rows of cells, of which some hold cards.
pub(super) struct Sheet<R> {
    rows: Rows<R>,
    ahead: VecDeque<Row>,
    pub layout: Layout,
}

pub(super) struct Layout {
    deck: Deck,
    /// The cards that a row usually has, or 0 if there is no telling.
    usual_cards: usize,
    delimiter: char,
    header: Option<String>,
    pub names_board: bool,
    roles: Vec<Role>,
    /// The titles, and the columns with a cell of each, that the user has yet to hear of.
    titles: Vec<Row>,
    pub passed_over: Vec<(usize, String)>,
}

impl<R: Read> Sheet<R> {
    pub fn new(reader: R, deck: &Deck, usual_cards: usize) -> Result<Self> {
        let (header, names_board, roles, titles, passed_over) = Default::default();
        let layout =
            Layout { deck: deck.clone(), usual_cards, delimiter: ',', header, names_board, roles, titles, passed_over };
        let mut sheet = Self { rows: Rows::new(reader)?, ahead: VecDeque::new(), layout };
        let mut titles = sheet.read_titles()?;
        let first = &sheet.ahead[0].text;
        // Plain input is answered as it comes, with no waiting for more.
        if !titles.is_empty() || only_cards(deck, first).is_none() || likeness::is_numbered(deck, first) {
            let mut row = Row::default();
            while sheet.ahead.len() < SAMPLE && sheet.rows.read(&mut row)? {
                sheet.ahead.push_back(row.clone());
            }
        }
        let layout = &mut sheet.layout;
        layout.delimiter = layout.best_delimiter(sheet.ahead.make_contiguous());
        if layout.starts_with_header(sheet.ahead.make_contiguous()) {
            titles.extend(sheet.ahead.pop_front());
        }
        // Between a header and the data, a row that is shaped like the data is a bad row and no title.
        while titles.len() > 1
            && let Some(row) = titles.pop_if(|row| layout.are_alike(row, &sheet.ahead[0]))
        {
            sheet.ahead.push_front(row);
        }
        layout.header = titles.last().map(|row| row.text.clone());
        let names_board = layout.header_cells().any(|cell| headings::is_board(&cell.to_lowercase()));
        layout.names_board = names_board;
        layout.titles = titles;
        layout.assign_roles(sheet.ahead.make_contiguous());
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
            if self.layout.header.as_deref() != Some(row.text.trim_start_matches('\u{feff}')) {
                return Ok(true);
            }
        }
    }

    /// Reads up to the first row that looks like cards, and gives the rows above it.
    fn read_titles(&mut self) -> Result<Vec<Row>> {
        let (mut titles, mut row) = (Vec::new(), Row::default());
        while titles.len() <= limits::TITLE_LINES && self.rows.read(&mut row)? {
            if self.layout.may_be_data(&row.text) {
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

impl Layout {
    #[inline]
    pub fn take_notes(&mut self, lang: Lang) -> Vec<String> {
        if self.titles.is_empty() && self.passed_over.is_empty() {
            return Vec::new();
        }
        let title = |row: Row| {
            let (line, text) = (row.number, quote(&row.text));
            say(
                lang,
                format!("passed over line {line} as a title or header: {text}"),
                format!("{line}行目は見出しとして読み飛ばしました: {text}"),
            )
        };
        let column = |(column, cell)| {
            let column = column + 1;
            say(
                lang,
                format!("passed over column {column}, which holds no cards: {cell}"),
                format!("{column}列目はカードがないため読み飛ばしました: {cell}"),
            )
        };
        self.titles.drain(..).map(title).chain(self.passed_over.drain(..).map(column)).collect()
    }

    /// The row's cells, up to a comment that follows cards.
    pub fn cells<'a>(&self, text: &'a str) -> Vec<&'a str> {
        self.cells_by(text, self.delimiter)
    }

    /// The header's word for a column, in lower case, if the header has columns.
    pub fn heading(&self, column: usize) -> Option<String> {
        self.header_cells().nth(column).filter(|cell| !cell.is_empty()).map(str::to_lowercase)
    }

    fn header_cells(&self) -> impl Iterator<Item = &str> {
        let header = self.header.iter().filter(|header| header.contains(self.delimiter));
        header.flat_map(|header| rows::cells(header, self.delimiter))
    }

    pub fn is_labelled(&self, column: usize) -> bool {
        self.heading(column).is_some_and(|heading| headings::is_label(&heading))
    }

    /// Whether no column is passed over or moved, so that a row may be tried whole.
    pub fn is_all_cards(&self) -> bool {
        !self.names_board && self.roles.iter().all(|role| matches!(role, Role::Cards | Role::Unknown))
    }

    /// The cells of a row that are to be read as cards, with any board last, after its mark.
    pub fn card_cells<'a>(&mut self, text: &'a str) -> Result<Vec<&'a str>> {
        let cells = self.cells(text);
        if cells.len() > limits::COLUMNS {
            return Err(bad_input!(
                "the row has more than the limit of {} columns",
                "列の数が上限の {} を超えています",
                limits::COLUMNS
            ));
        }
        self.roles.resize(cells.len().max(self.roles.len()), Role::Unknown);
        let (mut chosen, mut board) = (Vec::with_capacity(cells.len()), Vec::new());
        for (column, &cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            if self.roles[column] == Role::Unknown {
                self.assign_role(column, std::slice::from_ref(&cells));
            }
            match self.roles[column] {
                Role::Cards | Role::Unknown => chosen.push(cell),
                Role::Board => board.push(cell),
                Role::Other if self.holds_cards(cell) => {
                    return Err(bad_input!(
                        "{} is in column {}, where other rows have no cards; line the columns up, or head this one \
                         `note` to pass it over",
                        "{} は、ほかの行にカードのない{}列目にあります。\
                         列をそろえるか、読み飛ばすなら `備考` と見出しをつけてください",
                        quote(cell),
                        column + 1
                    ));
                }
                Role::Other | Role::Label => {}
            }
        }
        if !board.is_empty() && !chosen.iter().chain(&board).any(|cell| cell.contains(BOARD)) {
            chosen.push("/");
        }
        chosen.append(&mut board);
        if chosen.is_empty() {
            return Err(bad_input!(
                "{} has no cards; to pass it over, start it with #",
                "{} にカードがありません。読み飛ばすなら行頭に # をつけてください",
                quote(text)
            ));
        }
        Ok(chosen)
    }

    fn cells_by<'a>(&self, text: &'a str, delimiter: char) -> Vec<&'a str> {
        let has_cards = |text: &str| words(text).any(|word| cards_in_word(&self.deck, word) > 0);
        let mut cells = Vec::new();
        for cell in rows::cells(text, delimiter).take(limits::COLUMNS + 1) {
            if let Some((cards, _)) = cell.split_once(['#', '＃']).filter(|(before, _)| has_cards(before)) {
                cells.push(cards);
                break;
            }
            cells.push(cell);
        }
        cells
    }

    fn holds_cards(&self, cell: &str) -> bool {
        !is_number(cell) && only_cards(&self.deck, cell).is_some_and(|cards| cards > 0)
    }

    fn may_be_data(&self, text: &str) -> bool {
        let has_cards = |&delimiter: &char| {
            // Looking for slips is slow, so in a very wide row only sound cards count.
            let cells = self.cells_by(text, delimiter);
            cells.iter().any(|cell| self.holds_cards(cell))
                || cells.iter().take(16).any(|cell| is_mostly_cards(&self.deck, cell))
        };
        DELIMITERS.iter().any(has_cards) || words(text).take(32).all(|word| is_slip(&self.deck, word))
    }

    /// The delimiter that sets the most cards apart from other text, and then makes the most cells.
    fn best_delimiter(&self, sample: &[Row]) -> char {
        let score = |&delimiter: &char| {
            let cells = sample.iter().flat_map(|row| self.cells_by(&row.text, delimiter));
            let cards = cells.filter_map(|cell| only_cards(&self.deck, cell)).sum::<usize>();
            (cards, sample.iter().filter(|row| row.text.contains(delimiter)).count())
        };
        // Of equals the last is taken, and with no delimiter in sight that should be the comma.
        let present = DELIMITERS.into_iter().rev().filter(|&c| sample.iter().any(|row| row.text.contains(c)));
        present.max_by_key(score).unwrap_or(',')
    }

    /// Whether two rows have as many cells, and numbers in the same ones.
    fn are_alike(&self, one: &Row, other: &Row) -> bool {
        let numbers = |row: &Row| self.cells(&row.text).into_iter().map(is_number).collect::<Vec<_>>();
        numbers(one).contains(&true) && numbers(one) == numbers(other)
    }

    /// Whether the first row is a header that happens to read as cards.
    fn starts_with_header(&self, sample: &[Row]) -> bool {
        let [first, next, ..] = sample else { return false };
        let deck = &self.deck;
        let form = |row: &Row| {
            let card = words(&row.text).find(|word| cards_in_word(deck, word) > 0)?;
            likeness::starts_with_suit(deck, card).then(|| card.starts_with(char::is_uppercase))
        };
        if likeness::is_numbered(deck, &first.text) {
            return form(first).is_none() || form(first) != form(next);
        }
        // A heading such as `ts` is a card, but stands over a column that has none. `2nd` is nearly one.
        let (above, below) = (self.cells(&first.text), self.cells(&next.text));
        let over_cards =
            || above.iter().zip(&below).filter(|(_, cell)| self.holds_cards(cell)).map(|(&above, _)| above);
        let is_word = |cell: &str| cell.chars().count() > 3 && !is_mostly_cards(deck, cell);
        let is_ordinal = |(place, cell): (u8, &str)| {
            !self.holds_cards(cell) && cell.trim_matches(char::is_alphabetic).parse() == Ok(place)
        };
        let are_ordinals = over_cards().count() > 1 && (1..=u8::MAX).zip(over_cards()).all(is_ordinal);
        over_cards().next().is_some() && (over_cards().all(is_word) || are_ordinals)
    }

    fn assign_roles(&mut self, sample: &[Row]) {
        let rows: Vec<Vec<&str>> = sample.iter().map(|row| self.cells(&row.text)).collect();
        self.roles = vec![Role::Unknown; rows.iter().map(Vec::len).max().unwrap_or(0)];
        (0..self.roles.len()).for_each(|column| self.assign_role(column, &rows));
    }

    fn assign_role(&mut self, column: usize, rows: &[Vec<&str>]) {
        let is_filled = |row: &&Vec<&str>| row.get(column).is_some_and(|cell| !cell.chars().all(rows::is_filler));
        let filled: Vec<&Vec<&str>> = rows.iter().filter(is_filled).collect();
        let cells = || filled.iter().map(|row| row[column]);
        // A cell with no words holds `|` or `/`.
        let is_cards = |cell: &&str| only_cards(&self.deck, cell).is_some() || is_mostly_cards(&self.deck, cell);
        let role = match filled[..] {
            [] => Role::Unknown,
            _ if self.is_labelled(column) => Role::Label,
            _ if 2 * cells().filter(is_cards).count() >= filled.len() => Role::Cards,
            _ if cells().any(|cell| self.holds_cards(cell)) => Role::Cards,
            _ if filled.len() <= MOST_SLIPS && cells().all(|cell| is_slip(&self.deck, cell)) => Role::Cards,
            [row] if self.stands_for_card(column, row) => Role::Cards,
            _ => Role::Other,
        };
        let is_board = role == Role::Cards && self.heading(column).is_some_and(|heading| headings::is_board(&heading));
        self.roles[column] = if is_board { Role::Board } else { role };
        if matches!(role, Role::Other | Role::Label) {
            self.passed_over.push((column, quote(filled[0][column])));
        }
    }

    /// With one row to go by: whether a cell lies between cards, or is just the one that the row lacks.
    fn stands_for_card(&self, column: usize, row: &[&str]) -> bool {
        let cards = |cells: &[&str]| cells.iter().filter_map(|cell| only_cards(&self.deck, cell)).sum::<usize>();
        let (before, after) = (cards(&row[..column]), cards(&row[column + 1..]));
        let is_row_number = before == 0 && is_number(row[column]);
        (before > 0 && after > 0) || (before + after + 1 == self.usual_cards && !is_row_number)
    }
}
