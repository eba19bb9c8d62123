//! Finding the columns of a file that hold cards.

use soroi::{Deck, Lang};

use super::headings;
use super::likeness::{self, BOARD, Likeness, is_number, words};
use super::rows::{self, DELIMITERS, Row};
use crate::error::bad_input;
use crate::text::{quote, say};
use crate::{Result, limits};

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
    /// Labels for the rows, which may read as cards: `H1`, `H2`.
    Numbered,
    /// Headed as something else.
    Label,
}

pub(super) struct Layout {
    pub likeness: Likeness,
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

impl Layout {
    pub fn new(deck: &Deck, usual_cards: usize) -> Self {
        let (header, names_board, roles, titles, passed_over) = Default::default();
        Self {
            likeness: Likeness::new(deck),
            usual_cards,
            delimiter: ',',
            header,
            names_board,
            roles,
            titles,
            passed_over,
        }
    }

    /// Takes the last title for the header, and tells the columns apart by it and by the first rows of data.
    pub fn settle(&mut self, titles: Vec<Row>, sample: &[Row]) {
        self.header = titles.last().map(|row| row.text.clone());
        let names_board = self.header_cells().any(|cell| headings::is_board(&cell.to_lowercase()));
        (self.names_board, self.titles) = (names_board, titles);
        let rows: Vec<Vec<&str>> = sample.iter().map(|row| self.cells(&row.text)).collect();
        self.roles = vec![Role::Unknown; rows.iter().map(Vec::len).max().unwrap_or(0)];
        (0..self.roles.len()).for_each(|column| self.assign_role(column, &rows));
    }

    pub fn is_header(&self, row: &Row) -> bool {
        self.header.as_deref() == Some(row.text.trim_start_matches('\u{feff}'))
    }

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
                Role::Numbered if likeness::label_number(cell).is_some() => {}
                Role::Other | Role::Numbered if self.holds_cards(cell) => {
                    return Err(bad_input!(
                        "{} is in column {}, where other rows have no cards; line the columns up, or head this one \
                         `note` to pass it over",
                        "{} は、ほかの行にカードのない{}列目にあります。\
                         列をそろえるか、読み飛ばすなら `備考` と見出しをつけてください",
                        quote(cell),
                        column + 1
                    ));
                }
                Role::Other | Role::Numbered | Role::Label => {}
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

    pub fn cells_by<'a>(&self, text: &'a str, delimiter: char) -> Vec<&'a str> {
        let has_cards = |text: &str| words(text).any(|word| self.likeness.cards_in_word(word) > 0);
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

    pub fn holds_cards(&self, cell: &str) -> bool {
        !is_number(cell) && self.likeness.only_cards(cell).is_some_and(|cards| cards > 0)
    }

    /// Takes the delimiter that sets the most cards apart from other text, and then makes the most cells.
    pub fn choose_delimiter(&mut self, sample: &[Row]) {
        let score = |&delimiter: &char| {
            let cells = sample.iter().flat_map(|row| self.cells_by(&row.text, delimiter));
            let cards = cells.filter_map(|cell| self.likeness.only_cards(cell)).sum::<usize>();
            (cards, sample.iter().filter(|row| row.text.contains(delimiter)).count())
        };
        // Of equals the last is taken, and with no delimiter in sight that should be the comma.
        let present = DELIMITERS.into_iter().rev().filter(|&c| sample.iter().any(|row| row.text.contains(c)));
        self.delimiter = present.max_by_key(score).unwrap_or(',');
    }

    fn assign_role(&mut self, column: usize, rows: &[Vec<&str>]) {
        let is_filled = |row: &&Vec<&str>| row.get(column).is_some_and(|cell| !cell.chars().all(rows::is_filler));
        let filled: Vec<&Vec<&str>> = rows.iter().filter(is_filled).collect();
        let cells = || filled.iter().map(|row| row[column]);
        // A cell with no words holds `|` or `/`.
        let is_cards = |cell: &&str| self.likeness.only_cards(cell).is_some() || self.likeness.is_mostly_cards(cell);
        let role = match filled[..] {
            [] => Role::Unknown,
            _ if self.is_labelled(column) => Role::Label,
            _ if self.numbers_rows(column, &filled) => Role::Numbered,
            _ if 2 * cells().filter(is_cards).count() >= filled.len() => Role::Cards,
            _ if cells().any(|cell| self.holds_cards(cell)) => Role::Cards,
            _ if filled.len() <= MOST_SLIPS && cells().all(|cell| self.likeness.is_slip(cell)) => Role::Cards,
            [row] if self.stands_for_card(column, row) => Role::Cards,
            _ => Role::Other,
        };
        let is_board = role == Role::Cards && self.heading(column).is_some_and(|heading| headings::is_board(&heading));
        self.roles[column] = if is_board { Role::Board } else { role };
        if matches!(role, Role::Other | Role::Numbered | Role::Label) {
            self.passed_over.push((column, quote(filled[0][column])));
        }
    }

    /// Whether a column names its rows, as `P1`, `P2` or `H1`, `H2` do, and the cards stand beside it.
    fn numbers_rows(&self, column: usize, rows: &[&Vec<&str>]) -> bool {
        let labels: Vec<&str> = rows.iter().map(|row| row[column]).collect();
        let has_own_cards = |row: &&Vec<&str>| {
            let (before, after) = (&row[..column], &row[column + 1..]);
            !before.iter().any(|cell| self.holds_cards(cell))
                && after.iter().any(|cell| self.holds_cards(cell))
                && self.likeness.starts_with_label(labels[..1].iter().chain(after).flat_map(|cell| words(cell)))
        };
        likeness::counts_up(&labels) && rows.iter().all(has_own_cards)
    }

    /// With one row to go by: whether a cell lies between cards, or is just the one that the row lacks.
    fn stands_for_card(&self, column: usize, row: &[&str]) -> bool {
        let cards = |cells: &[&str]| cells.iter().filter_map(|cell| self.likeness.only_cards(cell)).sum::<usize>();
        let (before, after) = (cards(&row[..column]), cards(&row[column + 1..]));
        let is_row_number = before == 0 && is_number(row[column]);
        (before > 0 && after > 0) || (before + after + 1 == self.usual_cards && !is_row_number)
    }
}
