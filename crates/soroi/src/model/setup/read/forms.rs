//! The forms that a key's value may take.

use toml::Value;

use crate::base::{Message, fold, quote, say};
use crate::model::rules::AllowedRanks;
use crate::model::setup::spec::{Discards, Names};

/// What a key takes, in words, and how to read it.
type ValueForm<T> = (Message, fn(&Value) -> Option<T>);

fn word(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_integer().map(|number| number.to_string()))
}

fn list<T>(value: &Value, item: fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    value.as_array()?.iter().map(item).collect()
}

/// A number in quotes is that number.
fn quoted<T: std::str::FromStr>(value: &Value) -> Option<T> {
    fold(value.as_str()?).trim().parse().ok()
}

fn whole(value: &Value) -> Option<i64> {
    value.as_integer().or_else(|| quoted(value))
}

fn number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64)).or_else(|| quoted(value))
}

/// The point is moved in the text, so that `"0.7%"` is the very same number as 0.007.
fn percentage(value: &Value) -> Option<f64> {
    format!("{}e-2", fold(value.as_str()?).trim().strip_suffix('%')?.trim()).parse().ok()
}

pub(crate) const WHOLE: ValueForm<i64> = (Message::new("a whole number", "整数"), whole);
pub(crate) const CHANCE: ValueForm<f64> =
    (Message::new("a chance, such as \"10%\" or 0.1", "\"10%\" や 0.1 のような確率"), |value| {
        percentage(value).or(number(value))
    });
pub(crate) const SWITCH: ValueForm<bool> = (Message::new("true or false", "true か false"), Value::as_bool);
pub(crate) const TEXT: ValueForm<String> = (Message::new("text in quotes", "引用符で囲んだ文字列"), word);
pub(crate) const NUMBER: ValueForm<f64> = (Message::new("a number", "数"), number);
pub(crate) const SIZES: ValueForm<Vec<i64>> =
    (Message::new("a list of whole numbers, such as [3, 2]", "[3, 2] のような整数のリスト"), |value| {
        list(value, whole)
    });
pub(crate) const FIGURE: ValueForm<f64> =
    (Message::new("a number", "数"), |value| number(value).filter(|number| number.is_finite()));
pub(crate) const FIGURES: ValueForm<Vec<f64>> =
    (Message::new("a list of numbers, such as [2, 3, 4]", "[2, 3, 4] のような数のリスト"), |value| {
        list(value, FIGURE.1)
    });
pub(crate) const IDS: ValueForm<Vec<String>> =
    (Message::new("a list of ids in quotes", "引用符で囲んだ id のリスト"), |value| list(value, word));
pub(crate) const DISCARDS: ValueForm<Discards> = (
    Message::new("a whole number, or a list with one for each draw", "整数か、交換ごとの整数のリスト"),
    |value| whole(value).map(Discards::EveryDraw).or_else(|| SIZES.1(value).map(Discards::DrawByDraw)),
);
pub(crate) const WORDS: ValueForm<String> =
    (Message::new("text in quotes, or a list", "引用符で囲んだ文字列かリスト"), |value| {
        word(value).or_else(|| Some(list(value, word)?.join(" ")))
    });
pub(crate) const TEXTS: ValueForm<Vec<String>> = (
    Message::new("a list of sets, such as [\"d h\", \"c s\"]", "[\"d h\", \"c s\"] のような組のリスト"),
    |value| list(value, WORDS.1),
);
pub(crate) const NAMES: ValueForm<Names> = (
    Message::new("a number, text in quotes, or a list of names", "数、引用符で囲んだ文字列、または名前のリスト"),
    |value| match value {
        Value::Integer(count) => Some(Names::Count(*count)),
        Value::String(text) => Some(whole(value).map_or_else(|| Names::Text(text.clone()), Names::Count)),
        _ => list(value, word).map(Names::List),
    },
);
pub(crate) const ALLOWED: ValueForm<AllowedRanks> = (
    Message::new(
        "ranks in quotes, or a list with ranks for each group",
        "引用符で囲んだランクか、組ごとのランクのリスト",
    ),
    |value| word(value).map(AllowedRanks::EveryCard).or_else(|| list(value, word).map(AllowedRanks::GroupByGroup)),
);

pub(crate) fn unexpected(written: &Value, expected: &Message) -> Message {
    let written = quote(&written.to_string());
    say!("expected {expected}, not {written}", "{written} ではなく、{expected}を書いてください", expected)
}
