//! Words in reports and messages.

use soroi::message::{Message, say};
use soroi::{Aim, Lang};

/// Text with every character that could command a terminal, or reorder a line, spelled out.
///
/// ```
/// assert_eq!(soroi_api::printable("\x1b[2J"), r"\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                safe.extend(c.escape_unicode());
            }
            _ if c.is_control() => safe.extend(c.escape_default()),
            _ => safe.push(c),
        }
    }
    safe
}

/// The start of a user's text, ready to stand in a message.
pub(crate) fn quote(text: &str) -> String {
    let end = text.char_indices().nth(60).map_or(text.len(), |(end, _)| end);
    format!("`{}{}`", printable(&text[..end]), if end < text.len() { "…" } else { "" })
}

/// The words for a name that is not among those known.
pub(crate) fn unknown(what: Message, word: &str, known: &[&str]) -> Message {
    let start: String = word.chars().take(60).collect();
    let nearest = known.iter().map(|name| (strsim::damerau_levenshtein(&start, name), name)).min();
    let (word, all) = (quote(word), known.join(", "));
    let advice = match nearest.filter(|(distance, name)| *distance <= name.len().div_ceil(4)) {
        Some((_, name)) => say!("did you mean `{name}`?", "`{name}` の間違いではありませんか"),
        None => say!("choose from {all}", "{all} から選んでください"),
    };
    say!("unknown {what} {word}; {advice}", "{word} という{what}はありません。{advice}", what, advice)
}

pub(crate) fn aim_name(aim: &Aim, lang: Lang) -> String {
    let kind = aim.kind().name(lang);
    if aim.is_or_better() {
        say!(lang, "{kind} or better", "{kind}以上")
    } else if aim.is_exact() {
        say!(lang, "{kind} exactly", "ちょうど{kind}")
    } else {
        kind.to_owned()
    }
}

/// Whether some text stands for no cards at all.
pub(crate) fn is_nothing(text: &str) -> bool {
    ["", "-", "—", "none", "nothing", "なし"].iter().any(|word| text.trim().eq_ignore_ascii_case(word))
}
