//! From text to rows and cells, in constant memory.

use std::io::{BufRead, Read};

use super::encoding::{self, Bytes};
use crate::error::bad_input;
use crate::{Result, limits};

/// What may stand between cells, the least likely to turn up inside one first.
pub(super) const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// A line, or several where a quoted cell runs on.
#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    /// The line that it starts on, from 1.
    pub number: u64,
    pub text: String,
}

pub(super) struct Rows<R> {
    bytes: Bytes<R>,
    line: Vec<u8>,
    lines_read: u64,
    /// Whether a line feed would only finish the last line's end.
    follows_return: bool,
}

impl<R: Read> Rows<R> {
    pub fn new(reader: R) -> Result<Self> {
        Ok(Self { bytes: encoding::open(reader)?, line: Vec::new(), lines_read: 0, follows_return: false })
    }

    /// Reads the next row that is neither blank nor a comment. It is false at the end of the file.
    pub fn read(&mut self, row: &mut Row) -> Result<bool> {
        loop {
            row.text.clear();
            row.number = self.lines_read + 1;
            if !self.append_line(row)? {
                return Ok(false);
            }
            if !row.text.chars().all(is_filler) && !is_comment(&row.text) {
                self.close_quotes(row)?;
                return Ok(true);
            }
        }
    }

    fn close_quotes(&mut self, row: &mut Row) -> Result<()> {
        let mut scanned = 0;
        while row.text[scanned..].contains('"') && ends_in_quotes(&row.text[scanned..]) {
            let line = row.number;
            let unclosed =
                || bad_input!("a quote opens a cell and is never closed", "セルの引用符が閉じていません").at_line(line);
            scanned = loop {
                let start = row.text.len();
                row.text.push('\n');
                if !self.append_line(row)? {
                    return Err(unclosed());
                }
                if let Some(end) = closing_quote(&row.text[start..]) {
                    break start + end + 1;
                }
            };
            // A stray quote would otherwise swallow every line up to the next quoted cell.
            if row.text[scanned..].starts_with(|c| !DELIMITERS.contains(&c)) {
                return Err(unclosed());
            }
        }
        Ok(())
    }

    fn append_line(&mut self, row: &mut Row) -> Result<bool> {
        self.line.clear();
        loop {
            let buffer = self.bytes.fill_buf().map_err(encoding::unreadable)?;
            if std::mem::take(&mut self.follows_return) && buffer.first() == Some(&b'\n') {
                self.bytes.consume(1);
                continue;
            }
            let end = memchr::memchr3(b'\n', b'\r', 0, buffer);
            let (length, last) = (end.unwrap_or(buffer.len()), end.map(|end| buffer[end]));
            self.line.extend_from_slice(&buffer[..length]);
            self.bytes.consume(length + usize::from(end.is_some()));
            self.follows_return = last == Some(b'\r');
            if last == Some(0) {
                let error = bad_input!(
                    "this is not text, or it is UTF-16 without a byte-order mark; save the file in UTF-8",
                    "テキストではないか、BOM のない UTF-16 です。UTF-8 で保存してください"
                );
                return Err(error.at_line(row.number));
            } else if row.text.len() + self.line.len() > limits::LINE_BYTES {
                let error = bad_input!(
                    "the row is longer than the limit of {} bytes",
                    "行が上限の{}バイトを超えています",
                    limits::LINE_BYTES
                );
                return Err(error.at_line(row.number));
            } else if end.is_none() && length == 0 && self.line.is_empty() {
                return Ok(false);
            } else if end.is_some() || length == 0 {
                break;
            }
        }
        self.lines_read += 1;
        match str::from_utf8(&self.line) {
            Ok(text) => row.text.push_str(text),
            Err(_) => row.text.push_str(&encoding::legacy_line(&self.line)),
        }
        Ok(true)
    }
}

/// What an empty row or cell may hold. The last is how DOS ended a file.
pub(super) fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'' | '-' | '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// A spreadsheet may have put the comment in quotes. Its own errors start with `#` too, and head rows of data.
fn is_comment(line: &str) -> bool {
    const ERRORS: [&str; 9] =
        ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"];
    let line = line.trim_start_matches([' ', '\t', '"', '\u{3000}', '\u{feff}']);
    line.starts_with(['#', '＃']) && !ERRORS.iter().any(|error| line.starts_with(error))
}

/// The place of the quote that ends a quoted cell. A doubled quote does not.
fn closing_quote(inside: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let quote = from + inside[from..].find('"')?;
        if !inside[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}

/// The length of the first cell, or none if its quote stays open.
fn first_cell(text: &str, is_delimiter: impl Fn(char) -> bool) -> Option<usize> {
    let after_quotes = match text.trim_start_matches(' ').strip_prefix('"') {
        Some(inside) => text.len() - inside.len() + closing_quote(inside)?,
        None => 0,
    };
    Some(text[after_quotes..].find(is_delimiter).map_or(text.len(), |end| after_quotes + end))
}

fn ends_in_quotes(mut text: &str) -> bool {
    while let Some(length) = first_cell(text, |c| DELIMITERS.contains(&c)) {
        match text.get(length + 1..) {
            Some(rest) => text = rest,
            None => return false,
        }
    }
    true
}

/// A row's cells, without the quotes and spaces around them.
pub(super) fn cells(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let length = first_cell(text, |c| c == delimiter).unwrap_or(text.len());
        rest = text.get(length + 1..);
        Some(text[..length].trim_matches(|c| c != '-' && is_filler(c)))
    })
}
