//! Files with a hand, or a showdown, on each line.

use std::io::Read;

use soroi::{Card, Deck, Lang, Rules};

use super::likeness::{BOARD, NEXT_HAND};
use super::rows::Row;
use super::sheet::Sheet;
use crate::Result;
use crate::error::bad_input;

/// Reads hands or showdowns line by line, in constant memory.
///
/// Blank lines, `#` comments, a title or header, and columns that hold no cards are passed over. A bad card is
/// an error that gives its line.
pub struct HandFile<R> {
    sheet: Sheet<R>,
    rules: Rules,
    row: Row,
    line: Line,
}

/// The cards on one line of a [`HandFile`]. The deck has them all at once.
#[derive(Clone, Debug, Default)]
pub struct Line {
    number: u64,
    cards: Vec<Card>,
    /// Where each hand ends. The board follows the last.
    ends: Vec<usize>,
    has_board: bool,
}

impl Line {
    /// The line's number in the file, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Every card on the line: each hand's, then the board's.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Each player's own cards.
    pub fn hands(&self) -> impl ExactSizeIterator<Item = &[Card]> {
        let start = |seat: usize| seat.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.ends.iter().enumerate().map(move |(seat, &end)| &self.cards[start(seat)..end])
    }

    /// The cards after `/`.
    pub fn board(&self) -> &[Card] {
        &self.cards[self.ends.last().copied().unwrap_or(0)..]
    }

    fn read<'a>(&mut self, deck: &Deck, cells: impl IntoIterator<Item = &'a str>) -> Result<()> {
        self.cards.clear();
        self.ends.clear();
        self.has_board = false;
        for mut text in cells {
            while let Some((end, mark)) = first_mark(text) {
                deck.parse_into(&text[..end], &mut self.cards)?;
                if self.has_board {
                    return Err(bad_input!(
                        "`{mark}` follows the board, which must come last",
                        "ボードの後ろに `{mark}` があります。ボードは最後に書いてください"
                    ));
                }
                self.end_hand()?;
                self.has_board = BOARD.contains(&mark);
                text = &text[end + mark.len_utf8()..];
            }
            deck.parse_into(text, &mut self.cards)?;
        }
        if self.has_board { Ok(()) } else { self.end_hand() }
    }

    fn end_hand(&mut self) -> Result<()> {
        if self.board().is_empty() {
            return Err(bad_input!("hand {} has no cards", "{}人目の手札がありません", self.ends.len() + 1));
        }
        self.ends.push(self.cards.len());
        Ok(())
    }

    fn cut_into_hands(&mut self, size: usize) -> Result<()> {
        let cards = self.ends[0];
        if cards < 2 * size || !cards.is_multiple_of(size) {
            return Err(bad_input!(
                "{cards} cards do not make two or more hands of {size}; set hands apart with `|`",
                "{cards}枚は、{size}枚ずつの手札2人分以上に分けられません。手札を `|` で区切ってください"
            ));
        }
        self.ends.splice(.., (size..=cards).step_by(size));
        Ok(())
    }
}

fn first_mark(text: &str) -> Option<(usize, char)> {
    if text.is_ascii() {
        return memchr::memchr2(b'|', b'/', text.as_bytes()).map(|end| (end, text.as_bytes()[end].into()));
    }
    text.char_indices().find(|(_, c)| NEXT_HAND.contains(c) || BOARD.contains(c))
}

impl<R: Read> HandFile<R> {
    /// Reads as far as it takes to find the data.
    ///
    /// # Errors
    /// The file cannot be read, is not text, or has no cards near its start.
    pub fn new(reader: R, rules: &Rules) -> Result<Self> {
        let sheet = Sheet::new(reader, rules.deck(), rules.deal())?;
        Ok(Self { sheet, rules: rules.clone(), row: Row::default(), line: Line::default() })
    }

    /// The next line as one hand of any size, with or without a board after `/`.
    pub fn next_hand(&mut self) -> Result<Option<&Line>> {
        self.next(|line, _| match line.ends.len() {
            1 => Ok(()),
            _ => Err(bad_input!(
                "`|` sets hands apart for a showdown, but one hand is wanted here",
                "`|` は showdown で手札を区切る記号です。ここには1人分だけ書いてください"
            )),
        })
    }

    /// The next line as hands apart by `|`, then any board after `/`. Without `|` it is cut into whole deals,
    /// or into hole cards if both the line and the rules have a board.
    pub fn next_showdown(&mut self) -> Result<Option<&Line>> {
        let names_board = self.sheet.layout.names_board;
        self.next(|line, rules| match line.ends.len() {
            1 if names_board && rules.board() == 0 => Err(bad_input!(
                "the header names a board, but these rules have none; use rules such as `holdem`, or set hands \
                 apart with `|`",
                "見出しにボードがありますが、このルールにはありません。\
                 `holdem` などのルールを使うか、手札を `|` で区切ってください"
            )),
            1 => line.cut_into_hands(if line.has_board { rules.hole().max(1) } else { rules.deal() }),
            _ => Ok(()),
        })
    }

    /// What has been passed over since the last call, for the user to hear of.
    pub fn take_notes(&mut self, lang: Lang) -> Vec<String> {
        self.sheet.layout.take_notes(lang)
    }

    fn next(&mut self, shape: impl FnOnce(&mut Line, &Rules) -> Result<()>) -> Result<Option<&Line>> {
        if !self.sheet.read(&mut self.row)? {
            return Ok(None);
        }
        self.line.number = self.row.number;
        let read = self.read_row().and_then(|()| shape(&mut self.line, &self.rules));
        read.map_err(|error| error.at_line(self.row.number))?;
        Ok(Some(&self.line))
    }

    fn read_row(&mut self) -> Result<()> {
        let (deck, layout, text) = (self.rules.deck(), &mut self.sheet.layout, self.row.text.as_str());
        // A list of cards may hold delimiters and quotes, so most rows need no cutting into cells.
        if layout.is_all_cards() && self.line.read(deck, [text]).is_ok() {
            return Ok(());
        }
        self.line.read(deck, layout.card_cells(text)?)
    }
}
