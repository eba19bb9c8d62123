//! A plan of which columns are read as what, and the reading of a row by it. The keys of a JSON object are columns too.

use std::ops::Range;

use soroi::ErrorCode::{BadLayout, UnknownName};
use soroi::message::say;

use super::card;
use super::choices::Choices;
use super::headings::{Heading, Meaning};
use super::words::{MARKS, Vocabulary, is_out, pieces};
use crate::error::{ApiError, Result, refusal};
use crate::limits;
use crate::text::quote;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Deck,
    Hands,
    Showdowns,
    /// Hands, each with the cards that were kept.
    Holds,
}

/// One row or object, as text.
#[derive(Clone, Default)]
pub(super) struct Deal {
    /// The cards that are not the board's, with a line feed between seats.
    pub own: String,
    pub board: String,
    /// How many copies there are of the cards, if it says.
    pub count: Option<String>,
    /// The cards kept and those thrown away, where they have columns of their own.
    pub hold: [Option<String>; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Holds {
    Nothing,
    Text,
    /// At most this many in a cell.
    Cards(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Own,
    Board,
    Count,
    Kept,
    Thrown,
    /// Checked for what it puts out of play.
    Out,
    /// Passed over whatever it holds.
    Ignored,
    /// Passed over for having no cards, so a card here means that a row has slipped sideways.
    Watched,
}

#[derive(Clone)]
pub(super) struct Column {
    pub index: usize,
    pub heading: Heading,
    pub holds: Holds,
    pub role: Role,
    /// The column of this card's suit, and others that may give its rank or its name.
    pub suit: Option<(usize, Heading)>,
    pub others: Vec<(usize, Heading)>,
    /// Whether its card is of the same hand as that of the column before it.
    pub joins: bool,
}

impl Column {
    pub fn new(index: usize, heading: Heading, holds: Holds) -> Self {
        Self { index, heading, holds, role: Role::Ignored, suit: None, others: Vec::new(), joins: false }
    }

    pub fn cards(&self) -> usize {
        if let Holds::Cards(cards) = self.holds { cards } else { 0 }
    }

    pub fn suit_index(&self) -> Option<usize> {
        self.suit.as_ref().map(|(index, _)| *index)
    }

    /// The name of a row's card, if several cells make it.
    pub fn merged(&self, cells: &[String], words: &Vocabulary) -> Option<Result<String>> {
        let cell = |index: usize| cells.get(index).map_or("", String::as_str);
        let others = self.others.iter().map(|(index, heading)| (heading, cell(*index)));
        let ranks = || [(&self.heading, cell(self.index))].into_iter().chain(others).collect::<Vec<_>>();
        let is_merged = self.suit.is_some() || !self.others.is_empty();
        is_merged.then(|| card::name(words, &ranks(), self.suit_index().map_or("", cell)))
    }

    pub fn has_cards(&self) -> bool {
        self.holds > Holds::Text
    }

    pub fn has_several(&self) -> bool {
        self.holds > Holds::Cards(1)
    }

    pub fn is(&self, meaning: Meaning) -> bool {
        self.heading.meaning == meaning
    }

    pub fn name(&self) -> String {
        self.heading.name(self.index)
    }
}

/// The columns of an entry such as `3` or `4-8`.
pub(super) fn numbers(entry: &str) -> Option<Range<usize>> {
    let (first, last) = entry.split_once('-').unwrap_or((entry, entry));
    Some(first.parse::<usize>().ok()?.checked_sub(1)?..last.parse().ok().filter(|&last| last <= limits::COLUMNS)?)
}

/// The columns that the user names, in that order. A heading still tells a board or a count.
pub(super) fn chosen(columns: &[Column], choices: &Choices) -> Result<Vec<Column>> {
    let mut chosen = Vec::new();
    for (entry, is_board) in &choices.columns {
        let named = columns.iter().filter(|column| column.heading.text.to_lowercase() == entry.to_lowercase());
        let numbered = numbers(entry).map(|range| columns.get(range).unwrap_or_default().iter().collect());
        let found: Vec<&Column> = numbered.unwrap_or_else(|| named.collect());
        if found.is_empty() || chosen.len() > limits::COLUMNS {
            let names: Vec<&str> = columns.iter().map(|column| column.heading.text.as_str()).collect();
            let (entry, width, names) = (quote(entry), columns.len(), quote(names.join(" ").trim()));
            let cause = say!(
                "there is no column {entry}; the file has 1 to {width}, headed {names}",
                "{entry} という列はありません。列は 1 から {width} で、見出しは {names} です"
            );
            return Err(refusal(UnknownName, cause));
        }
        let role = |column: &Column| match column.heading.meaning {
            _ if *is_board => Role::Board,
            Meaning::Board if choices.columns.len() > 1 => Role::Board,
            Meaning::Count if column.holds == Holds::Text => Role::Count,
            _ => Role::Own,
        };
        chosen.extend(found.into_iter().map(|column| Column { role: role(column), ..column.clone() }));
    }
    Ok(chosen)
}

/// Makes one column of a suit's, if there is one, and those at these indices.
pub(super) fn merge(columns: &mut Vec<Column>, ranks: &[usize], suit: Option<&Column>) {
    let part = |column: &Column| (column.index, column.heading.clone());
    let (suit, others) =
        (suit.map(part), columns.iter().filter(|other| ranks[1..].contains(&other.index)).map(part).collect());
    // A column with no known heading only warns of a second reading, and may have a role besides.
    let stays = |other: &Column| !ranks[1..].contains(&other.index) || !other.has_cards() && other.is(Meaning::Unknown);
    columns.retain(|column| suit.as_ref().is_none_or(|suit| suit.0 != column.index) && stays(column));
    if let Some(first) = columns.iter_mut().find(|column| column.index == ranks[0]) {
        (first.suit, first.others, first.holds) = (suit, others, Holds::Cards(1));
    }
}

pub(super) fn two_readings(one: &str, other: &str, columns: [&str; 2]) -> ApiError {
    let (one, other, [first, both]) = (quote(one), quote(other), columns);
    let cause = say!(
        "{one} and {other} may or may not be one hand; pick with --columns {first} or --columns {both}",
        "{one} と {other} が1つの手札かどうかわかりません。--columns {first} か --columns {both} で選んでください"
    );
    refusal(BadLayout, cause)
}

/// The numbers of some columns, as `--columns` takes them.
pub(super) fn flag<'a>(columns: impl Iterator<Item = &'a Column>) -> String {
    let indices = columns.flat_map(|column| [column.index].into_iter().chain(column.suit_index()));
    indices.take(16).map(|index| (index + 1).to_string()).collect::<Vec<_>>().join(",")
}

pub(super) struct Plan {
    pub columns: Vec<Column>,
    pub purpose: Purpose,
    /// Whether the user chose the columns.
    pub is_chosen: bool,
}

impl Plan {
    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Column> + Clone {
        self.columns.iter().filter(move |column| column.role == role)
    }

    /// Reads one row's cells.
    pub fn read(&self, cells: &[String], words: &Vocabulary, deal: &mut Deal) -> Result<()> {
        let (Deal { own, board, count, hold }, mut gap) = (deal, "");
        own.clear();
        board.clear();
        *hold = [None, None];
        for column in self.columns.iter().filter(|column| !matches!(column.role, Role::Ignored | Role::Watched)) {
            let merged = column.merged(cells, words).transpose()?;
            let text = merged.as_ref().or(cells.get(column.index)).map_or("", String::as_str);
            match column.role {
                Role::Count => *count = Some(text.to_owned()),
                Role::Kept | Role::Thrown => {
                    hold[usize::from(column.role == Role::Thrown)].get_or_insert_default().extend([text, "\n"])
                }
                Role::Out if column.heading.may_put_out(text) => return Err(out_of_play(&column.name(), text)),
                Role::Board if !text.is_ascii() && text.contains(MARKS) => {
                    board.extend([&text.replace(MARKS, "|"), "|"])
                }
                Role::Board if !is_out(text) => board.extend([text, if self.is_chosen { " " } else { "|" }]),
                // Where there is no header, a short row has fewer seats.
                Role::Own if column.index < cells.len() || !column.heading.text.is_empty() => {
                    own.extend([if column.joins { " " } else { gap }, if is_out(text) { "" } else { text }]);
                    gap = "\n";
                }
                _ => {}
            }
        }
        self.drop_inner_marks(own, words);
        if self.purpose == Purpose::Hands && !self.is_chosen { self.check_one_hand(own, words) } else { Ok(()) }
    }

    /// In `As|Kd,Qh|Qd` the marks are mere gaps, which in `As,Kd|Qh,Qd` and in a showdown's `As|Kd` they are not.
    fn drop_inner_marks(&self, own: &mut String, words: &Vocabulary) {
        let Some(mark) = ['|', '/'].into_iter().find(|&mark| memchr::memchr(mark as u8, own.as_bytes()).is_some())
        else {
            return;
        };
        let is_list = |cell: &str| cell.contains(mark) && cell.split(MARKS).all(|card| words.count(card) == 1);
        let sets_seats_apart = self.purpose == Purpose::Showdowns && mark == '|' && !own.contains('\n');
        let starts_with_hand =
            || pieces(own, *b"|/").take(1).any(|first| words.deck.parse(first).is_ok_and(|cards| cards.len() > 1));
        if !sets_seats_apart && !starts_with_hand() && own.lines().all(|cell| cell.is_empty() || is_list(cell)) {
            *own = own.replace(mark, " ");
        }
    }

    /// A cell of several cards is a whole hand, unless hole cards come first, a cell each, with no header.
    fn check_one_hand(&self, own: &str, words: &Vocabulary) -> Result<()> {
        let columns = || self.with_role(Role::Own);
        let cells = || {
            own.split(['/', '／'])
                .next()
                .unwrap_or_default()
                .split('\n')
                .enumerate()
                .filter(|(_, cell)| !cell.trim_ascii().is_empty())
        };
        if !own.contains('\n') || cells().nth(1).is_none() {
            return Ok(());
        }
        let mut several = cells().enumerate().filter(|(_, (_, cell))| cell.len() > 3 && words.count(cell) > 1);
        let Some((before, (seat, hand))) = several.next() else { return Ok(()) };
        let other = several.next().map(|(_, cell)| cell);
        if other.is_none() && before >= 2 && columns().all(|column| column.heading.text.is_empty()) {
            return Ok(());
        }
        let other = other.or(cells().find(|(other, _)| *other != seat)).map_or("", |(_, cell)| cell);
        let all: Vec<&Column> = columns().collect();
        let first = all.chunk_by(|_, next| next.joins).nth(seat).unwrap_or_default();
        Err(two_readings(hand, other, [&flag(first.iter().copied()), &flag(columns())]))
    }
}

pub(super) fn out_of_play(name: &str, cell: &str) -> ApiError {
    let cell = quote(cell);
    let cause = say!(
        "{cell} under {name} may put a player or cards out of play; pick the columns that are in play with --columns",
        "{name} の {cell} は、降りた人か使わないカードかもしれません。勝負に残る列を --columns で選んでください"
    );
    refusal(BadLayout, cause)
}
