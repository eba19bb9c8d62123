//! A table with its plan, which comes from `--columns`, else from the header, else from the cells.

use std::collections::VecDeque;

use soroi::ErrorCode::BadLayout;
use soroi::message::{Message, say};

use super::choices::Choices;
use super::header;
use super::headings::{Heading, Meaning};
use super::plan::{self, Column, Deal, Holds, Plan, Purpose, Role};
use super::roles;
use super::rows::{Row, Rows};
use super::sample::Sample;
use super::text::Text;
use super::words::{Vocabulary, is_count, is_out};
use crate::error::{ApiError, Result, refusal};
use crate::limits;
use crate::text::quote;

/// The rows of a file of hands by which its columns are told apart.
const SAMPLE: usize = 32;

pub(super) struct Table<'a> {
    pub rows: Rows<'a>,
    /// The first rows of data, until they are read.
    ahead: VecDeque<Row>,
    pub row: Row,
    is_split: bool,
    pub header: Option<Row>,
    pub plan: Plan,
    /// How many columns the plan knows, and the role of any more.
    width: usize,
    later: Role,
    /// Whether every cell is cards as it stands, so that a row may be tried whole.
    pub is_plain: bool,
    pub notes: Vec<Message>,
}

impl<'a> Table<'a> {
    /// Goes on from the first line that is not blank.
    pub fn new(
        text: Text<'a>,
        first: String,
        words: &mut Vocabulary,
        purpose: Purpose,
        choices: &Choices,
    ) -> Result<Self> {
        let (is_deck, is_chosen) = (purpose == Purpose::Deck, !choices.columns.is_empty());
        let sampled = if is_deck { 2 * soroi::limits::CARDS } else { SAMPLE };
        let wanted =
            if !is_deck && !is_chosen && header::is_plain(&first, words) { 1 } else { limits::TITLE_LINES + sampled };
        let (rows, mut titles) = Rows::start(text, first, wanted, words)?;
        titles.iter().take(SAMPLE).try_for_each(|row| header::refuse_history(&row.text))?;
        let grid = if is_deck { header::unfold_grid(&mut titles, words) } else { None };
        let (header, start) = grid.map_or_else(|| header::find(&titles, words, choices), |top| (Some(top), top + 1));
        let mut data = titles.split_off(start);
        let header = header.and_then(|_| titles.pop());
        data.retain_mut(|row| is_data(row, header.as_ref(), words));
        let no_cards = || no_cards(data.first().or(titles.get(1)).or(titles.first()));
        if data.is_empty() || titles.len() > limits::TITLE_LINES {
            return Err(no_cards());
        }

        let sample = Sample { rows: &data[..data.len().min(sampled)], words };
        let mut columns = sample.columns(header.as_ref().map_or(&[], |header| &header.cells));
        let width = columns.len();
        if is_chosen {
            columns = plan::chosen(&columns, choices)?;
        }
        if purpose == Purpose::Holds {
            roles::mark_holds(&mut columns);
        }
        roles::pair_by_headings(&mut columns);
        sample.pair_by_cells(&mut columns, is_deck)?;
        let (later, label) = if is_chosen {
            let has_counts =
                |column: &&mut Column| is_deck && column.suit.is_none() && sample.cells(column.index).all(is_count);
            columns.iter_mut().filter(has_counts).for_each(|column| column.role = Role::Count);
            (Role::Ignored, None)
        } else {
            settle(&mut columns, &sample, purpose, header.is_some())?
        };
        roles::join_by_owner(&mut columns);
        let plan = Plan { columns, purpose, is_chosen };
        if plan.with_role(Role::Own).next().is_none() {
            return Err(no_cards());
        }
        let notes = if is_chosen { Vec::new() } else { notes(&plan, &titles, header.is_some(), label) };
        let suits = plan.columns.iter().filter_map(Column::suit_index).flat_map(|suit| sample.cells(suit));
        words.first_suit = suits.filter_map(|cell| cell.parse::<f64>().ok()).map(|suit| usize::from(suit >= 1.0)).min();
        let is_bare = |column: &Column| column.role == Role::Own && column.suit.is_none() && !column.joins;
        let is_plain = later == Role::Own && plan.columns.len() == width && plan.columns.iter().all(is_bare);
        // A plan that the first row refuses is not worth a note.
        plan.read(&data[0].cells, words, &mut Deal::default()).map_err(|error| error.at_line(data[0].number))?;
        let (ahead, row) = (data.into(), Row::default());
        Ok(Self { rows, ahead, row, is_split: false, header, plan, width, later, is_plain, notes })
    }

    /// Goes to the next row. It is false at the end of the file.
    pub fn advance(&mut self) -> Result<bool> {
        self.is_split = !self.ahead.is_empty();
        match self.ahead.pop_front() {
            Some(row) => self.row = row,
            None => return self.rows.next(&mut self.row),
        }
        Ok(true)
    }

    /// Reads that row. It is false if the row is not data after all.
    pub fn read(&mut self, words: &Vocabulary, deal: &mut Deal) -> Result<bool> {
        let Self { row, plan, .. } = self;
        if !self.is_split {
            self.rows.split(row, words)?;
            if !is_data(row, self.header.as_ref(), words) {
                return Ok(false);
            }
        }
        for index in self.width..row.cells.len() {
            plan.columns.push(Column { role: self.later, ..Column::new(index, Heading::default(), Holds::Nothing) });
            self.width += 1;
        }
        for column in &mut plan.columns {
            let cell = row.cell(column.index);
            // A column that has been empty, and that only its cells speak for, is settled by the first of them.
            if column.holds == Holds::Nothing && column.role == Role::Own && self.later == Role::Own && !is_out(cell) {
                column.holds = Holds::Cards(1);
                if words.rough_count(cell) == 0 && !words.is_slip(cell) && !column.is(Meaning::Cards) {
                    (column.role, self.is_plain) = (Role::Watched, false);
                    let column = listed([&*column].into_iter());
                    self.notes.push(say!("passed over {column}", "{column}は読み飛ばしました", column));
                }
            } else if column.role == Role::Watched && words.count(cell) > 0 {
                let (cell, column) = (quote(cell), column.name());
                let cause = say!(
                    "{cell} is in column {column}, which is not one of the cards'; line up the cells, or use --columns",
                    "{cell} は、カードの列ではない列 {column} にあります。列をそろえるか、--columns で選んでください"
                );
                return Err(refusal(BadLayout, cause));
            }
        }
        plan.read(&row.cells, words, deal).map(|()| true)
    }
}

fn no_cards(row: Option<&Row>) -> ApiError {
    let Some(Row { number, text, .. }) = row else {
        return refusal(BadLayout, say!("the file holds no cards", "ファイルにカードがありません"));
    };
    let (text, limit) = (quote(text), limits::TITLE_LINES);
    let cause = say!(
        "the file has no cards, such as `As Td`, near its start, where {limit} lines of title may stand; \
         line {number} is {text}; --columns names their columns",
        "ファイルの初めに `As Td` のようなカードがありません（題名は{limit}行までです）。\
         {number}行目は {text} です。列は --columns で選べます"
    );
    refusal(BadLayout, cause)
}

/// Whether a row is neither a total nor the header again. With no header, a comment is cut off with all its cells.
fn is_data(row: &mut Row, header: Option<&Row>, words: &Vocabulary) -> bool {
    if let (Some(last), None) = (row.comment, header) {
        row.cells.truncate(last + 1);
    }
    header.is_none_or(|header| header.cells != row.cells) && !header::is_sum(row, words)
}

/// Gives each column its role. It returns the role of columns yet to be seen, and any label that could be a card.
fn settle(
    columns: &mut Vec<Column>,
    sample: &Sample<'_>,
    purpose: Purpose,
    has_header: bool,
) -> Result<(Role, Option<(String, String)>)> {
    let is_named = roles::assign(columns, purpose, sample.words.hole);
    let mut before = Role::Ignored;
    for column in columns.iter_mut() {
        let is_margin = has_header && column.heading.text.is_empty();
        // A heading in a merged cell stands over the first of its cards alone.
        if is_margin && column.holds == Holds::Cards(1) && matches!(before, Role::Own | Role::Board) {
            column.role = before;
        }
        before = if column.holds == Holds::Cards(1) { column.role } else { Role::Ignored };
        let is_unexplained = is_margin || (!is_named && column.is(Meaning::Unknown));
        if (column.role == Role::Ignored && is_unexplained) || (is_margin && column.holds == Holds::Nothing) {
            column.role = Role::Watched;
        }
    }
    if purpose == Purpose::Deck {
        sample.find_counts(columns, has_header)?;
    }
    if is_named { Ok((Role::Watched, None)) } else { Ok((Role::Own, sample.drop_labels(columns)?)) }
}

/// What is read and what is passed over, unless the file is plain cards.
fn notes(plan: &Plan, titles: &[Row], has_header: bool, label: Option<(String, String)>) -> Vec<Message> {
    let is_passed = |column: &&Column| {
        matches!(column.role, Role::Ignored | Role::Watched | Role::Out) && column.holds != Holds::Nothing
    };
    let (lines, columns) =
        (shortened(titles.iter().map(|row| quote(&row.text)).collect()), listed(plan.columns.iter().filter(is_passed)));
    let passed = match (titles.is_empty(), plan.columns.iter().any(|column| is_passed(&column))) {
        (true, false) => None,
        (true, true) => Some(columns),
        (false, false) => Some(say!("{lines} above", "上の {lines} ")),
        (false, true) => Some(say!("{lines} above, and {columns}", "上の {lines} と{columns}", columns)),
    };
    if !has_header
        && passed.is_none()
        && plan.columns.iter().all(|column| column.role != Role::Count && column.suit.is_none())
    {
        return Vec::new();
    }
    let own = match plan.purpose {
        Purpose::Hands | Purpose::Holds => say!("the hand", "手札"),
        Purpose::Showdowns => say!("the players' hands", "各プレイヤーの手札"),
        Purpose::Deck => say!("the cards", "カード"),
    };
    let uses = [
        (Role::Own, own),
        (Role::Board, say!("the board", "ボード")),
        (Role::Count, say!("counts", "枚数")),
        (Role::Kept, say!("the cards kept", "残したカード")),
        (Role::Thrown, say!("the discards", "捨てたカード")),
    ];
    let read = uses.into_iter().filter(|(role, _)| plan.with_role(*role).next().is_some()).map(|(role, what)| {
        let columns = listed(plan.with_role(role));
        say!("read {columns} as {what}", "{columns}を{what}として読みました", columns, what)
    });
    let passed = passed.map(|what| say!("passed over {what}", "{what}は読み飛ばしました", what));
    let label = label.map(|(label, all)| {
        let label = quote(&label);
        say!("to read {label} as a card, use --columns {all}", "{label} も読むには --columns {all} とします")
    });
    read.chain(passed).chain(label).collect()
}

fn listed<'a>(columns: impl Iterator<Item = &'a Column>) -> Message {
    let names = |column: &Column| [Some(column.name()), column.suit.as_ref().map(|(index, suit)| suit.name(*index))];
    let mut names: Vec<String> = columns.flat_map(names).flatten().collect();
    names.dedup();
    let (plural, names) = (if names.len() > 1 { "s" } else { "" }, shortened(names));
    say!("column{plural} {names}", "列 {names} ")
}

fn shortened(names: Vec<String>) -> String {
    if let [first, _, _, _, .., last] = &names[..] { format!("{first} … {last}") } else { names.join(", ") }
}
