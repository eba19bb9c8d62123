//! Files with a hand, or a showdown, on each line.

use std::io::Read;

use soroi::ErrorCode::BadLayout;
use soroi::message::say;
use soroi::{Lang, Rules};

use super::choices::Choices;
use super::line::Line;
use super::plan::{Purpose, Role};
use super::source::{Format, Source};
use super::words::Vocabulary;
use crate::error::{Result, refusal};
use crate::text::quote;

/// Reads hands or showdowns line by line, in constant memory.
///
/// Blank lines, comments, a title or header, and columns that hold no cards are passed over. A bad card is an error
/// that gives its line.
pub struct HandFile<'a> {
    source: Source<'a>,
    rules: Rules,
    purpose: Purpose,
    line: Line,
}

impl<'a> HandFile<'a> {
    /// Opens a file with one hand of any size on each line, with or without a board after `/`.
    ///
    /// # Errors
    /// The file cannot be read, is not text, has no cards near its start, or has columns with two readings.
    pub fn hands(reader: impl Read + 'a, rules: &Rules, choices: &Choices) -> Result<Self> {
        Self::new(reader, rules, Purpose::Hands, choices)
    }

    /// Opens a file whose lines have hands apart by `|`, by labels or in cells, then any board. A mere list of cards
    /// is cut into whole deals, or into hole cards if the line has a board.
    ///
    /// # Errors
    /// As for [`hands`](Self::hands).
    pub fn showdowns(reader: impl Read + 'a, rules: &Rules, choices: &Choices) -> Result<Self> {
        Self::new(reader, rules, Purpose::Showdowns, choices)
    }

    /// Opens a file whose lines have a hand and then the cards that were [kept](Line::kept): after `|`, `/` or `->`, in the next
    /// cells, or under a heading such as `kept` or `discards`.
    ///
    /// # Errors
    /// As for [`hands`](Self::hands).
    pub fn holds(reader: impl Read + 'a, rules: &Rules, choices: &Choices) -> Result<Self> {
        Self::new(reader, rules, Purpose::Holds, choices)
    }

    fn new(reader: impl Read + 'a, rules: &Rules, purpose: Purpose, choices: &Choices) -> Result<Self> {
        let source = Source::new(reader, Vocabulary::new(rules), purpose, choices)?;
        Ok(Self { source, rules: rules.clone(), purpose, line: Line::default() })
    }

    /// The next line, or none at the end of the file.
    pub fn next_line(&mut self) -> Result<Option<&Line>> {
        let (line, rules, mut is_read) = (&mut self.line, &self.rules, false);
        let hand = (self.purpose == Purpose::Showdowns).then(|| rules.deal());
        let has_holds = self.purpose == Purpose::Holds;
        let Some(number) = self.source.next(|text| {
            is_read = !has_holds && line.try_plain_list(text, rules.deck(), hand);
            is_read
        })?
        else {
            return Ok(None);
        };
        line.number = number;
        if !is_read {
            self.read_deal().map_err(|error| error.at_line(number))?;
        }
        Ok(Some(&self.line))
    }

    /// One short note on how the file is read, if there is news since the last call.
    #[inline]
    pub fn take_note(&mut self, lang: Lang) -> Option<String> {
        self.source.take_note(lang)
    }

    fn read_deal(&mut self) -> Result<()> {
        if self.purpose == Purpose::Holds {
            return self.line.read_hold(&self.source.deal, self.source.written(), &self.source.words);
        }
        let (has_seats, Self { source, rules, line, .. }) = (self.purpose == Purpose::Showdowns, self);
        let (has_header, has_board_column) = match &source.format {
            Format::Table(table) => (table.header.is_some(), table.plan.with_role(Role::Board).next().is_some()),
            Format::Json(_) => (true, false),
        };
        line.read(&source.deal, has_seats, &source.words)?;
        line.has_board |= has_board_column;
        let cause = if line.hands().len() == 0 {
            let row = quote(source.written());
            say!(
                "{row} has no cards; to pass it over, start it with #",
                "{row} にカードがありません。読み飛ばすなら行頭に # をつけてください"
            )
        } else if !has_seats && line.hands().len() > 1 {
            say!("there are several hands, as for `showdown`", "`showdown` 用のように手札が複数あります")
        } else if has_seats && has_board_column && rules.board() == 0 && !line.has_bars() {
            say!(
                "the file has a board, but these rules have none; use rules such as `holdem`",
                "ファイルにはボードがありますが、このルールにはありません。`holdem` などのルールを使ってください"
            )
        } else {
            return if has_seats { line.seat(rules, has_header) } else { Ok(()) };
        };
        Err(refusal(BadLayout, cause))
    }
}
