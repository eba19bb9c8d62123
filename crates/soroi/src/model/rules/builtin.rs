//! The kinds whose id alone brings a pattern.

use super::keys::PatternSpec;
use super::name::Name;
use crate::base::{fold, is_name};

pub(crate) const HIGH_CARD: &str = "high-card";

pub(crate) const BUG_IS_WILD_IN: [&str; 5] = ["straight", "flush", "straight-flush", "royal-flush", "wild-royal"];

const NAMES: [(&str, &str, &str); 15] = [
    ("flush-five", "Flush five", "フラッシュファイブ"),
    ("flush-house", "Flush house", "フラッシュハウス"),
    ("five-of-a-kind", "Five of a kind", "ファイブカード"),
    ("natural-royal", "Natural royal flush", "ナチュラルロイヤルフラッシュ"),
    ("wild-royal", "Wild royal flush", "ワイルドロイヤルフラッシュ"),
    ("royal-flush", "Royal flush", "ロイヤルストレートフラッシュ"),
    ("straight-flush", "Straight flush", "ストレートフラッシュ"),
    ("four-of-a-kind", "Four of a kind", "フォーカード"),
    ("full-house", "Full house", "フルハウス"),
    ("flush", "Flush", "フラッシュ"),
    ("straight", "Straight", "ストレート"),
    ("three-of-a-kind", "Three of a kind", "スリーカード"),
    ("two-pair", "Two pair", "ツーペア"),
    ("one-pair", "One pair", "ワンペア"),
    (HIGH_CARD, "High card", "ノーペア"),
];

pub(crate) fn ids() -> impl Iterator<Item = &'static str> {
    NAMES.iter().map(|&(id, ..)| id).filter(|&id| id != HIGH_CARD)
}

/// The name of a kind that was given none: the built-in one, or its id in words.
pub(crate) fn default_name(id: &str, is_low: bool) -> Name {
    if is_low && id == HIGH_CARD {
        return Name { plain: "No low".to_owned(), japanese: Some("ローなし".to_owned()) };
    }
    if let Some(&(_, plain, japanese)) = NAMES.iter().find(|&&(known, ..)| known == id) {
        return Name { plain: plain.to_owned(), japanese: Some(japanese.to_owned()) };
    }
    Name { plain: id_in_words(id), japanese: None }
}

pub(crate) fn id_in_words(id: &str) -> String {
    let mut letters = id.chars().map(|c| if matches!(c, '-' | '_') { ' ' } else { c });
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// The id of the built-in kind that has this id or name.
pub(crate) fn named(words: &str) -> Option<&'static str> {
    let kinds = NAMES.map(|(id, ..)| (id, default_name(id, false)));
    find(words, kinds.iter().map(|(id, name)| (*id, name))).map(|place| kinds[place].0)
}

/// The place of the kind that some words mean: by its id, else by its name, else as a pay table prints either.
pub(crate) fn find<'a>(words: &str, kinds: impl Iterator<Item = (&'a str, &'a Name)> + Clone) -> Option<usize> {
    let (folded, spoken_words) = (fold(words), spoken(words));
    let names = |name: &'a Name| [name.plain.as_str()].into_iter().chain(name.japanese.as_deref());
    let by_id = kinds.clone().position(|(id, _)| fold(id) == folded);
    by_id.or_else(|| kinds.clone().position(|(_, name)| names(name).any(|name| is_name(words, name)))).or_else(|| {
        kinds.clone().position(|(id, name)| names(name).chain([id]).any(|name| spoken(name) == spoken_words))
    })
}

/// One spelling for `4 of a Kind`, `four-of-a-kind` and `Quads`.
fn spoken(words: &str) -> String {
    const WORDS: [(&str, &str); 6] =
        [("1", "one"), ("2", "two"), ("3", "three"), ("4", "four"), ("5", "five"), ("pairs", "pair")];
    const NICKNAMES: [(&str, &str); 4] =
        [("pair", "onepair"), ("trips", "threeofakind"), ("quads", "fourofakind"), ("royal", "royalflush")];
    fn usual<'a>(word: &'a str, others: &[(&str, &'static str)]) -> &'a str {
        others.iter().find(|(other, _)| *other == word).map_or(word, |&(_, usual)| usual)
    }
    let folded = fold(words);
    let words = folded.split(|c: char| c.is_whitespace() || "-_".contains(c));
    usual(&words.map(|word| usual(word, &WORDS)).collect::<String>(), &NICKNAMES).to_owned()
}

/// The id for a table whose `id` is these words. One that is a pattern's own name stays so, unless it is a built-in id.
pub(crate) fn id_as_written(words: &str, has_shape: bool) -> String {
    let is_meant = |id: &&str| *id == fold(words) || !has_shape || words.contains(char::is_whitespace);
    named(words).filter(is_meant).unwrap_or(words).to_owned()
}

/// The id of a kind that was given only a name: that of the built-in kind so named, or the name with hyphens.
pub(crate) fn id_for(name: &str, has_shape: bool) -> String {
    let name = fold(name.trim());
    match NAMES.iter().find(|&&(_, plain, japanese)| fold(plain) == name || fold(japanese) == name) {
        Some(&(id, ..)) => id.to_owned(),
        None => {
            let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
            id_as_written(&words.join("-"), has_shape)
        }
    }
}

/// The pattern of a built-in kind when `score` cards count.
pub(crate) fn pattern(id: &str, score: i64) -> Option<PatternSpec> {
    let groups = |sizes: &[i64]| PatternSpec { groups: Some(sizes.to_vec()), ..PatternSpec::default() };
    let suited = |shape| PatternSpec { suited: Some(true), ..shape };
    let run = || PatternSpec { run: Some(score), ..PatternSpec::default() };
    let royal = || PatternSpec { top: Some(true), ..suited(run()) };
    Some(match id {
        "flush-five" => suited(groups(&[5])),
        "flush-house" => suited(groups(&[3, 2])),
        "five-of-a-kind" => groups(&[5]),
        "natural-royal" => PatternSpec { natural: Some(true), ..royal() },
        "royal-flush" | "wild-royal" => royal(),
        "straight-flush" => suited(run()),
        "four-of-a-kind" => groups(&[4]),
        "full-house" => groups(&[3, 2]),
        "flush" => suited(PatternSpec { cards: Some(score), ..PatternSpec::default() }),
        "straight" => run(),
        "three-of-a-kind" => groups(&[3]),
        "two-pair" => groups(&[2, 2]),
        "one-pair" => groups(&[2]),
        _ => return None,
    })
}
