//! The forms that a request's fields may take. Each type here serves as `#[serde(with = "...")]`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use soroi::message::{Message, say};
use soroi::{Effort, Lang, Order, Side, SuitTiebreak};
use unicode_normalization::UnicodeNormalization;

use crate::text::{quote, unknown};

type Read<T> = Result<T, Message>;

/// Serde passes an error on only as text, so its English and its Japanese travel with this between them.
pub(crate) const THEN_JAPANESE: char = '\0';

fn in_both(message: &Message) -> String {
    format!("{}{THEN_JAPANESE}{}", message.english, message.japanese)
}

/// Declares a form from its schema, its reader and its writer. Null always reads as the default.
macro_rules! form {
    ($name:ident: $field:ty, $schema:tt, $read:expr, $write:expr) => {
        pub(crate) struct $name;

        impl $name {
            pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<$field, D::Error> {
                let read: fn(&Value) -> Read<$field> = $read;
                match Value::deserialize(deserializer)? {
                    Value::Null => Ok(<$field>::default()),
                    value => read(&value).map_err(|message| D::Error::custom(in_both(&message))),
                }
            }

            pub fn serialize<S: Serializer>(field: &$field, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&$field) -> Value = $write;
                write(field).serialize(serializer)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}

form!(Words: String, { "type": ["string", "array", "null"], "items": { "type": "string" } }, words, plain);
form!(MaybeWords: Option<String>,
    { "type": ["string", "integer", "array", "null"], "items": { "type": ["string", "integer"] } },
    |value| words(value).map(Some), plain);
form!(Hands: Vec<String>,
    { "type": ["array", "null"], "items": { "type": ["string", "array"], "items": { "type": "string" } } },
    |value| items(value).iter().map(words).collect(), plain);
form!(Ids: Vec<String>, { "type": ["string", "array", "null"], "items": { "type": "string" } },
    |value| items(value).iter().map(word).collect(), plain);
form!(Whole: Option<u64>, { "type": ["integer", "string", "null"], "minimum": 0 },
    |value| whole(&word(value)?).map(Some), plain);
// A request's list of limits is read as `Limits`, under another name.
form!(Limit: Option<u64>,
    { "type": ["integer", "string", "array", "null"], "minimum": 0, "items": { "type": "integer", "minimum": 0 } },
    |value| whole(&word(value)?).map(Some), plain);
form!(Limits: Vec<u64>, { "type": ["array", "string", "null"], "items": { "type": "integer", "minimum": 0 } },
    |value| words(value)?.split(is_list_mark).filter(|limit| !limit.is_empty()).map(whole).collect(), plain);
form!(Real: Option<f64>, { "type": ["number", "string", "null"] }, |value| real(&word(value)?).map(Some), plain);
form!(Chance: Option<f64>, { "type": ["number", "string", "null"] }, |value| chance(&word(value)?).map(Some), plain);
form!(Share: Option<f64>, { "type": ["number", "string", "null"] }, |value| any_share(&word(value)?).map(Some), plain);
form!(Dials: Vec<(String, Vec<u64>)>,
    { "type": ["object", "array", "string", "null"], "items": { "type": "string" },
      "additionalProperties": { "type": ["array", "string", "integer"], "items": { "type": "integer" } } },
    dials, |dials| dials.iter().cloned().collect());
form!(Pays: Vec<(String, f64)>,
    { "type": ["object", "array", "string", "null"], "items": { "type": "string" },
      "additionalProperties": { "type": "number" } },
    pays, |pays| pays.iter().cloned().collect());
form!(Levels: Vec<(String, u64)>,
    { "type": ["object", "array", "string", "null"], "items": { "type": "string" }, "additionalProperties": { "type": "integer" } },
    levels, |levels| levels.iter().cloned().collect());
form!(Targets: Vec<f64>, { "type": ["number", "string", "array", "null"], "items": { "type": "number" } }, targets, plain);
form!(Chances: Vec<(String, f64)>,
    { "type": ["object", "array", "string", "null"], "items": { "type": "string" },
      "additionalProperties": { "type": ["number", "string"] } },
    rates, |rates| rates.iter().cloned().collect());
form!(Amount: Option<f64>, { "type": ["number", "string", "null"] },
    |value| real(&ungrouped(&word(value)?)).map(Some), plain);
form!(Promise: Option<(String, u64)>,
    { "type": ["object", "string", "null"], "additionalProperties": { "type": ["integer", "string"] } },
    promise, |pity| pity.as_ref().map(|pity| Value::from_iter([pity.clone()])).into());
form!(Ordering: Option<Order>, { "enum": ["listed", "rarity", "contains", null] },
    |value| choice(value).map(Some), |order| order.map(Order::as_str).into());
form!(Tiebreak: Option<SuitTiebreak>, { "enum": ["off", "after-kickers", "before-kickers", true, false, null] },
    |value| tiebreak(value).map(Some), |mode| mode.map(SuitTiebreak::as_str).into());
form!(PotSide: Option<Side>, { "enum": ["high", "low", null] },
    |value| choice(value).map(Some), |side| side.map(Side::as_str).into());
form!(Language: Lang, { "enum": ["en", "ja", null] },
    language, |&lang| say!(lang, "en", "ja").into());
form!(Budget: Effort, { "enum": ["normal", "quick", null] },
    effort, |&effort| if effort == Effort::Quick { "quick" } else { "normal" }.into());

fn plain(field: &impl Serialize) -> Value {
    serde_json::json!(field)
}

fn is_not(text: &str, wanted: Message) -> Message {
    let text = quote(text);
    say!("{text} is not {wanted}", "{text} は、{wanted}ではありません", wanted)
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn word(value: &Value) -> Read<String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(number) => Ok(number.to_string()),
        _ => {
            let value = quote(&value.to_string());
            Err(say!("expected text or a number, not {value}", "{value} ではなく、文字列か数を指定してください"))
        }
    }
}

fn words(value: &Value) -> Read<String> {
    Ok(items(value).iter().map(word).collect::<Read<Vec<_>>>()?.join(" "))
}

pub(crate) fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",、，".contains(c)
}

fn is_list_mark(c: char) -> bool {
    is_gap(c) || "[]".contains(c)
}

/// Whether a value is written as several, as `[3, 2]` and `"3,2"` are.
pub(crate) fn is_list(value: &Value) -> bool {
    value.is_array() || value.as_str().is_some_and(|text| text.trim().contains(is_list_mark))
}

/// Full-width digits and signs become ordinary ones.
pub(crate) fn narrow(text: &str) -> String {
    text.trim().nfkc().map(|c| if c == '−' { '-' } else { c }).collect()
}

/// A number without the marks between its thousands. Any other comma stays, since it may be a decimal point.
fn ungrouped(text: &str) -> String {
    let number = narrow(text).replace('_', "");
    let (whole, fraction) = number.split_at(number.find('.').unwrap_or(number.len()));
    let is_grouped = !whole.starts_with("0,") && whole.split(',').skip(1).all(|group| group.len() == 3);
    if is_grouped { whole.replace(',', "") + fraction } else { number }
}

/// Reads `100000000`, `100,000,000`, `100_000_000` or `1e8`.
pub(crate) fn whole(text: &str) -> Read<u64> {
    const LAST_EXACT_FLOAT: f64 = (1_u64 << 53) as f64;
    let digits = ungrouped(text);
    let is_whole = |number: &f64| number.fract() == 0.0 && (0.0..=LAST_EXACT_FLOAT).contains(number);
    let number = digits.parse().ok().or_else(|| digits.parse().ok().filter(is_whole).map(|number| number as u64));
    number.ok_or_else(|| {
        is_not(text, say!("a whole number from 0 to 18446744073709551615", "0 から 18446744073709551615 までの整数"))
    })
}

fn real(text: &str) -> Read<f64> {
    let number = narrow(text).parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| is_not(text, say!("a number such as 2 or -0.5", "2 や -0.5 のような数")))
}

/// Reads `25%` or `0.25`.
fn share(text: &str) -> Read<f64> {
    narrow(text).strip_suffix('%').map_or_else(|| real(text), |percent| Ok(real(percent)? / 100.0))
}

fn any_share(text: &str) -> Read<f64> {
    share(text).map_err(|_| is_not(text, say!("a share such as 97% or 0.97", "97% や 0.97 のような割合")))
}

fn chance(text: &str) -> Read<f64> {
    let chance = share(text).ok().filter(|chance| (0.0..=1.0).contains(chance));
    chance.ok_or_else(|| is_not(text, say!("a chance such as 25% or 0.25", "25% や 0.25 のような確率")))
}

fn pays(value: &Value) -> Read<Vec<(String, f64)>> {
    let form = say!("a pay written KIND=N, such as full-house=8", "full-house=8 のような配当（役=数）");
    by_kind(value, form, |pay| real(&ungrouped(pay)))
}

fn levels(value: &Value) -> Read<Vec<(String, u64)>> {
    by_kind(value, say!("a level written KIND=N, such as flush=3", "flush=3 のようなレベル（役=数）"), whole)
}

/// Reads `600`, `1,200`, `100,000` or `300,450,600`.
fn targets(value: &Value) -> Read<Vec<f64>> {
    let (text, mut targets) = (narrow(&words(value)?), Vec::new());
    for word in text
        .split(|c: char| c.is_whitespace() || "、[]".contains(c))
        .map(|word| word.trim_matches(','))
        .filter(|word| !word.is_empty())
    {
        let groups: Vec<&str> = word.split(',').collect();
        let may_be_one = groups[0].len() <= 3 && !ungrouped(word).contains(',');
        if may_be_one && (groups[0].len() == 1 || groups.iter().any(|group| group.starts_with('0'))) {
            targets.push(real(&ungrouped(word))?);
        } else if may_be_one && groups.len() == 2 {
            let (word, one, two) = (quote(word), groups.concat(), groups.join(", "));
            return Err(say!(
                "{word} could be one target or two; write {one}, or \"{two}\" with a space",
                "{word} は1つの目標点とも2つとも読めます。{one} か、空白を入れて \"{two}\" と書いてください"
            ));
        } else {
            targets.extend(groups.into_iter().map(|group| real(&ungrouped(group))).collect::<Read<Vec<f64>>>()?);
        }
    }
    Ok(targets)
}

fn rates(value: &Value) -> Read<Vec<(String, f64)>> {
    let form = say!("a rate written KIND=P, such as flush=10%", "flush=10% のような出現率（役=確率）");
    by_kind(value, form, |rate| {
        share(rate).map_err(|_| is_not(rate, say!("a rate such as 10% or 0.1", "10% や 0.1 のような出現率")))
    })
}

fn promise(value: &Value) -> Read<Option<(String, u64)>> {
    let form = say!("pity written AIM=N, such as two-pair+=10", "two-pair+=10 のような天井（狙い=回数）");
    match by_kind(value, form, |deals| Ok(whole(deals)? as f64))?.as_slice() {
        [] => Ok(None),
        [(aim, deals)] => Ok(Some((aim.clone(), *deals as u64))),
        _ => Err(say!("a dealer has pity for one aim, not for several", "天井に指定できる狙いは1つだけです")),
    }
}

/// Reads a map, or entries such as `royal flush=4,000, flush=6`. A name runs from one number to the next `=`.
fn by_kind<T>(value: &Value, form: Message, number: fn(&str) -> Read<T>) -> Read<Vec<(String, T)>> {
    if let Value::Object(map) = value {
        let given = map.iter().filter(|(_, value)| !value.is_null());
        return given.map(|(id, value)| Ok((id.clone(), number(&word(value)?)?))).collect();
    }
    let text = narrow(&words(value)?).replace(" %", "%");
    let (mut entries, mut rest) = (Vec::new(), text.trim_matches(is_gap));
    while !rest.is_empty() {
        let Some((name, after)) = rest.split_once('=') else { return Err(is_not(rest, form)) };
        let after = after.trim_start();
        let goes_on = |comma: &str| {
            let Some(rest) = comma.strip_prefix(',') else { return false };
            let (group, later) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
            // In `50,4 of a Kind=40` the 4 begins a name. Thousands come in threes.
            let begins_name = group.len() < 3 && later.starts_with(char::is_whitespace) && later.contains('=');
            !group.is_empty() && !begins_name && group.chars().all(|c| c.is_ascii_digit() || ".%".contains(c))
        };
        let end = after.match_indices(is_gap).find(|&(end, _)| !goes_on(&after[end..]));
        let (digits, later) = after.split_at(end.map_or(after.len(), |(end, _)| end));
        entries.push((name.trim().to_owned(), number(digits)?));
        rest = later.trim_start_matches(is_gap);
    }
    Ok(entries)
}

/// Reads a map, or entries such as `suits=3..8 ranks=7,10,13`. Values run up to the next name.
fn dials(value: &Value) -> Read<Vec<(String, Vec<u64>)>> {
    let mut entries: Vec<(String, String)> = Vec::new();
    if let Value::Object(map) = value {
        for (name, values) in map.iter().filter(|(_, values)| !values.is_null()) {
            entries.push((name.clone(), narrow(&words(values)?)));
        }
    } else {
        let text = narrow(&words(value)?).split('=').map(str::trim).collect::<Vec<_>>().join("=");
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            match (word.split_once('='), entries.last_mut()) {
                (Some((name, values)), _) => entries.push((name.into(), values.into())),
                (None, Some((_, values))) => values.extend([" ", word]),
                (None, None) => {
                    let form = say!("a setting with its values, such as suits=3..8", "suits=3..8 のような項目と値");
                    return Err(is_not(word, form));
                }
            }
        }
    }
    let mut room = 2 * soroi::limits::VARIANTS as u64;
    entries.into_iter().map(|(name, values)| Ok((name, numbers(&values, &mut room)?))).collect()
}

/// Reads `3..8`, `7,10,13` or both, and takes how many they are out of `room`. Both ends of a range are in it.
fn numbers(text: &str, room: &mut u64) -> Read<Vec<u64>> {
    let mut numbers = Vec::new();
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        let (first, last) =
            ["..=", "..", "-", "~", "〜"].iter().find_map(|mark| word.split_once(mark)).unwrap_or((word, word));
        let ends = first.parse::<u64>().ok().zip(last.parse().ok()).filter(|(first, last)| first <= last);
        let form =
            || say!("a whole number or a rising range, such as 5 or 3..8", "5 や 3..8 のような整数か、小さい順の範囲");
        let (first, last) = ends.ok_or_else(|| is_not(word, form()))?;
        if last - first >= *room {
            let limit = soroi::limits::VARIANTS;
            return Err(say!(
                "these values make more decks than the limit of {limit}",
                "値が多すぎて、デッキの数が上限の{limit}通りを超えます"
            ));
        }
        *room -= last - first + 1;
        numbers.extend(first..=last);
    }
    Ok(numbers)
}

fn choice<T: std::str::FromStr<Err = soroi::Error>>(value: &Value) -> Read<T> {
    word(value)?.parse().map_err(Message::from)
}

fn tiebreak(value: &Value) -> Read<SuitTiebreak> {
    match value {
        Value::Bool(true) => Ok(SuitTiebreak::AfterKickers),
        Value::Bool(false) => Ok(SuitTiebreak::Off),
        _ => choice(value),
    }
}

/// A tag such as `ja-JP` or `en_US.UTF-8` counts as its language.
pub(crate) fn language(value: &Value) -> Read<Lang> {
    let tag = word(value)?;
    match tag.to_lowercase().split(['-', '_']).next() {
        Some("en" | "english") => Ok(Lang::English),
        Some("ja" | "jp" | "japanese" | "日本語") => Ok(Lang::Japanese),
        _ => Err(unknown(say!("language", "言語"), &tag, &["en", "ja"])),
    }
}

fn effort(value: &Value) -> Read<Effort> {
    match word(value)?.as_str() {
        "normal" => Ok(Effort::Normal),
        "quick" => Ok(Effort::Quick),
        other => Err(unknown(say!("effort", "計算量"), other, &["normal", "quick"])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_exactly_or_refused() {
        for text in ["1e8", "100,000,000", "100_000_000", "１００００００００", "100000000.0"] {
            assert_eq!(whole(text), Ok(100_000_000), "{text}");
        }
        assert_eq!(whole("18446744073709551615"), Ok(u64::MAX));
        for text in ["1,5", "1.5", "-1", "1e19", "18446744073709551616", "NaN", ""] {
            assert!(whole(text).is_err(), "{text}");
        }
    }

    #[test]
    fn commas_in_targets_group_digits_or_part_them() {
        let read = |text: &str| targets(&text.into());
        assert_eq!(read("1,200 100,000 ６００"), Ok(vec![1200.0, 1e5, 600.0]));
        assert_eq!(
            [read("300,450,600"), read("300, 450, 600")],
            [Ok(vec![300.0, 450.0, 600.0]), Ok(vec![300.0, 450.0, 600.0])]
        );
        assert_eq!(read("800,1200"), Ok(vec![800.0, 1200.0]));
        assert!(read("112,500").unwrap_err().english.contains("write 112500"));
    }

    #[test]
    fn a_chance_is_a_percent_or_a_fraction() {
        assert_eq!([chance("25%"), chance("0.25"), chance("２５％")], [Ok(0.25), Ok(0.25), Ok(0.25)]);
        assert!(chance("25").unwrap_err().english.contains("25%"));
    }

    #[test]
    fn a_comma_in_a_pay_groups_its_digits_or_ends_it() {
        let read = |text: &str| pays(&text.into()).map(|pays| pays.into_iter().map(|(_, pay)| pay).collect::<Vec<_>>());
        assert_eq!(read("royal-flush=4,000"), Ok(vec![4000.0]));
        assert_eq!(read("a=1,250,000.5,b=2, c = ４，０００,3-of-a-kind=3"), Ok(vec![1_250_000.5, 2.0, 4000.0, 3.0]));
        assert!(read("flush=2,5").unwrap_err().english.starts_with("`2,5` is not a number"));
        assert!(read("flush=0,500").is_err());
    }
}
