//! From bytes to text.

use std::borrow::Cow;
use std::io::{self, BufReader, Chain, Cursor, Read};

use encoding_rs::{SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::bad_input;
use crate::{ApiError, Result};

/// How files begin that are not text, and what they are in English and in Japanese.
const NOT_TEXT: [(&[u8], &str, &str); 6] = [
    (b"PK\x03\x04", "a workbook or a zip archive", "ブックか zip"),
    (b"\xd0\xcf\x11\xe0", "an Office document", "Office 文書"),
    (b"\x1f\x8b", "compressed", "圧縮ファイル"),
    (b"{\\rt", "rich text", "リッチテキスト"),
    (b"\xff\xfe\0\0", "in UTF-32", "UTF-32"),
    (b"\0\0\xfe\xff", "in UTF-32", "UTF-32"),
];

pub(super) type Bytes<R> = BufReader<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>>;

/// A file's bytes without a byte-order mark, and with UTF-16 turned into UTF-8.
pub(super) fn open<R: Read>(mut reader: R) -> Result<Bytes<R>> {
    let mut start = Vec::new();
    reader.by_ref().take(4).read_to_end(&mut start).map_err(unreadable)?;
    if let Some((_, english, japanese)) = NOT_TEXT.iter().find(|(magic, ..)| start.starts_with(magic)) {
        return Err(bad_input!(
            "the file is {english}; save it as plain text or CSV, in UTF-8",
            "この形式（{japanese}）は読めません。UTF-8 のテキストか CSV で保存してください"
        ));
    }
    let unmarked = match start[..] {
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(unmarked).utf8_passthru(true).strip_bom(true);
    Ok(BufReader::with_capacity(1 << 16, decoder.build(Cursor::new(start).chain(reader))))
}

pub(super) fn unreadable(error: io::Error) -> ApiError {
    bad_input!("cannot read the file: {error}", "ファイルを読めません: {error}")
}

/// All of a file, or an error if it is larger than `limit` bytes.
pub(super) fn read_all(reader: impl Read, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > limit {
        return Err(bad_input!(
            "the file is larger than the limit of {limit} bytes",
            "ファイルが上限の{limit}バイトを超えています"
        ));
    }
    Ok(bytes)
}

/// Reads the text of a rules file.
///
/// # Errors
/// The file is larger than [`soroi::limits::RULES_BYTES`], or is not in UTF-8, UTF-16 or Shift_JIS.
pub fn read_rules(reader: impl Read) -> Result<String> {
    let bytes = read_all(open(reader)?, soroi::limits::RULES_BYTES)?;
    match str::from_utf8(&bytes) {
        Ok(text) => Ok(text.to_owned()),
        Err(error) => shift_jis(&bytes).map(Cow::into_owned).ok_or_else(|| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            bad_input!(
                "line {line} is not in UTF-8, UTF-16 or Shift_JIS; save the file in UTF-8",
                "{line}行目は UTF-8、UTF-16、Shift_JIS のどれでもありません。UTF-8 で保存してください"
            )
        }),
    }
}

/// A line of cards that is not UTF-8. A wrong guess can garble a note, but never turns one card into another.
pub(super) fn legacy_line(bytes: &[u8]) -> Cow<'_, str> {
    shift_jis(bytes).unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Western text often passes for Shift_JIS too, but then it has no kana, and no two characters side by side.
fn shift_jis(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let is_japanese = |text: &Cow<'_, str>| {
        let is_kana_or_sign = |c| matches!(c, '\u{2500}'..='\u{30ff}' | '\u{ff01}'..='\u{ff5e}');
        let is_lone_letter = |run: &str| run.chars().count() == 1 && !run.chars().all(is_kana_or_sign);
        let runs = || text.split(|c: char| c.is_ascii()).filter(|run| !run.is_empty());
        let is_inside_word = |run: &str| {
            let (before, after) = text.split_once(run).unwrap_or_default();
            before.ends_with(|c: char| c.is_ascii_alphabetic()) || after.starts_with(|c: char| c.is_ascii_lowercase())
        };
        !runs().take(100).all(|run| is_lone_letter(run) && is_inside_word(run))
    };
    SHIFT_JIS.decode_without_bom_handling_and_without_replacement(bytes).filter(is_japanese)
}
