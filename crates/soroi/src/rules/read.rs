//! From a rules file to a [`Setup`], noting the place of every value.

use std::collections::HashMap;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};
use toml::de::{DeTable, DeValue};
use toml::{Table, Value};

use super::spec::{AllowedRanks, DeckSpec, Edit, Faults, GameSpec, Given, HandSpec, Names, PatternSpec};
use super::{FORMAT, Setup, check_ladder, presets};
use crate::error::Place;
use crate::message::{Message, say};
use crate::text::{printable, quote, suggest};
use crate::{Error, Result, limits};

pub(super) fn toml_text(text: &str) -> Result<Setup> {
    if text.len() > limits::RULES_BYTES {
        let limit = limits::RULES_BYTES;
        let message = say!(
            "the rules file is larger than the limit of {limit} bytes",
            "ルールファイルが上限の{limit}バイトを超えています"
        );
        return Err(Error::rules(vec![Place::default().fault(message)]));
    }
    // TOML knows neither a byte-order mark nor a lone carriage return.
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let table: Table = text.parse().map_err(|error| syntax_error(&text, error))?;
    let mut offsets = HashMap::new();
    if let Ok(spanned) = DeTable::parse(&text) {
        index_keys(spanned.get_ref(), "", &mut offsets);
    }
    Reader { lines: Lines::new(&text), offsets, faults: Faults::default() }.setup(&table, Setup::new)
}

pub(super) fn preset(name: &str, text: &str) -> Result<Setup> {
    let blank = || Setup {
        name: None,
        name_ja: None,
        deck: DeckSpec::default(),
        game: GameSpec::default(),
        hands: Vec::new(),
        faults: Faults::default(),
    };
    let table: Table = text.parse().map_err(|error| syntax_error(text, error))?;
    let mut setup = Reader::default().setup(&table, if name == presets::STANDARD { blank } else { Setup::new })?;
    setup.hands.iter_mut().for_each(|hand| hand.inherited = true);
    Ok(setup)
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Reader::default().setup(&Table::deserialize(deserializer)?, Setup::new).map_err(serde::de::Error::custom)
    }
}

/// Every fault of syntax, at most one to a line.
fn syntax_error(text: &str, first: toml::de::Error) -> Error {
    let lines = Lines::new(text);
    let mut errors = DeTable::parse_recoverable(text).1;
    errors.insert(0, first);
    let mut seen = Vec::new();
    let mut faults = Faults::default();
    for error in errors.iter().take(100) {
        let (line, column) = lines.position(error.span().map_or(0, |span| span.start));
        if !seen.contains(&line) {
            seen.push(line);
            let whole = text.lines().nth(line - 1).unwrap_or_default();
            let written = quote(whole.trim());
            let cause = lookalike(whole).unwrap_or_else(|| Message::untranslated(printable(error.message(), 200)));
            let message = say!("{written} is not TOML: {cause}", "{written} は TOML として読めません: {cause}", cause);
            faults.note(&Place { key: String::new(), position: Some((line, column)) }, message);
        }
    }
    Error::rules(faults.0)
}

/// Word processors and Japanese input methods type these in place of TOML's own signs, and they are hard to see.
fn lookalike(line: &str) -> Option<Message> {
    let mut outside_quotes = line.split('"').step_by(2).flat_map(str::chars).take_while(|&c| c != '#' && c != '\'');
    outside_quotes.find_map(|c| match c {
        '\u{a0}' | '\u{3000}' => Some(say!(
            "it has a full-width or no-break space; type a plain one",
            "全角などの空白を、半角の空白に直してください"
        )),
        '“' | '”' | '‘' | '’' => {
            Some(say!("it has curly quotes; type straight ones", "引用符を、半角の \" に直してください"))
        }
        '！'..='～' => {
            Some(say!("it has full-width signs or digits; type plain ones", "全角の記号や数字を、半角に直してください"))
        }
        _ => None,
    })
}

fn join(path: &str, key: &str) -> String {
    if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") }
}

fn index_keys(table: &DeTable<'_>, path: &str, offsets: &mut HashMap<String, usize>) {
    for (key, value) in table {
        let inner = join(path, &printable(key.get_ref(), 60));
        match value.get_ref() {
            DeValue::Table(table) if path.is_empty() => index_keys(table, &inner, offsets),
            DeValue::Array(items) if path.is_empty() => {
                for (index, item) in items.iter().enumerate().take(limits::KINDS + 1) {
                    let item_path = format!("{inner}[{index}]");
                    if let DeValue::Table(table) = item.get_ref() {
                        index_keys(table, &item_path, offsets);
                    }
                    offsets.insert(item_path, item.span().start);
                }
            }
            _ => {}
        }
        offsets.insert(inner, key.span().start);
    }
}

#[derive(Default)]
struct Lines<'a> {
    text: &'a str,
    breaks: Vec<usize>,
}

impl<'a> Lines<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, breaks: text.match_indices('\n').map(|(offset, _)| offset).collect() }
    }

    fn position(&self, offset: usize) -> (usize, usize) {
        let line = self.breaks.partition_point(|&end| end < offset);
        let start = if line == 0 { 0 } else { self.breaks[line - 1] + 1 };
        (line + 1, self.text.get(start..offset).map_or(0, |before| before.chars().count()) + 1)
    }
}

#[derive(Default)]
struct Reader<'a> {
    lines: Lines<'a>,
    offsets: HashMap<String, usize>,
    faults: Faults,
}

/// A table being read. It remembers the keys asked for, so that the others can be reported.
struct Section<'t> {
    table: &'t Table,
    path: String,
    asked: Vec<&'static str>,
}

impl<'t> Section<'t> {
    fn new(table: &'t Table, path: &str) -> Self {
        Self { table, path: path.to_owned(), asked: Vec::new() }
    }
}

/// What a key takes, in words, and how to read it.
type Form<T> = (Message, fn(&Value) -> Option<T>);

fn word(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_integer().map(|number| number.to_string()))
}

fn list<T>(value: &Value, item: fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    value.as_array()?.iter().map(item).collect()
}

const WHOLE: Form<i64> = (Message::new("a whole number", "整数"), Value::as_integer);
const SWITCH: Form<bool> = (Message::new("true or false", "true か false"), Value::as_bool);
const TEXT: Form<String> = (Message::new("text in quotes", "引用符で囲んだ文字列"), word);
const NUMBER: Form<f64> =
    (Message::new("a number", "数"), |value| value.as_float().or(value.as_integer().map(|whole| whole as f64)));
const SIZES: Form<Vec<i64>> =
    (Message::new("a list of whole numbers, such as [3, 2]", "[3, 2] のような整数のリスト"), |value| {
        list(value, Value::as_integer)
    });
const WORDS: Form<String> =
    (Message::new("text in quotes, or a list", "引用符で囲んだ文字列かリスト"), |value| {
        word(value).or_else(|| Some(list(value, word)?.join(" ")))
    });
const NAMES: Form<Names> = (
    Message::new("a number, text in quotes, or a list of names", "数、引用符で囲んだ文字列、または名前のリスト"),
    |value| match value {
        Value::Integer(count) => Some(Names::Count(*count)),
        Value::String(text) => Some(Names::Text(text.clone())),
        _ => list(value, word).map(Names::List),
    },
);
const ALLOWED: Form<AllowedRanks> = (
    Message::new(
        "ranks in quotes, or a list with ranks for each group",
        "引用符で囲んだランクか、組ごとのランクのリスト",
    ),
    |value| word(value).map(AllowedRanks::EveryCard).or_else(|| list(value, word).map(AllowedRanks::GroupByGroup)),
);

fn unexpected(written: &Value, expected: &Message) -> Message {
    let written = quote(&written.to_string());
    say!("expected {expected}, not {written}", "{written} ではなく、{expected}を書いてください", expected)
}

impl Reader<'_> {
    fn place(&self, key: String) -> Place {
        Place { position: self.offsets.get(&key).map(|&offset| self.lines.position(offset)), key }
    }

    fn get<'t, T>(
        &mut self,
        section: &mut Section<'t>,
        key: &'static str,
        (expected, read): (Message, impl Fn(&'t Value) -> Option<T>),
    ) -> Option<Given<T>> {
        section.asked.push(key);
        let written = section.table.get(key)?;
        let place = self.place(join(&section.path, key));
        match read(written) {
            Some(value) => Some(Given { value, place }),
            None => self.faults.add(&place, unexpected(written, &expected)),
        }
    }

    fn choice<T: FromStr<Err = Error>>(&mut self, section: &mut Section<'_>, key: &'static str) -> Option<T> {
        let given = self.get(section, key, TEXT)?;
        self.faults.check(&given.place, given.value.parse())
    }

    fn finish(&mut self, section: &Section<'_>) {
        for key in section.table.keys().filter(|key| !section.asked.contains(&key.as_str())).take(100) {
            let advice = suggest(key, section.asked.iter().copied());
            let place = self.place(join(&section.path, &printable(key, 60)));
            let key = quote(key);
            self.faults
                .note(&place, say!("unknown key {key}; {advice}", "{key} というキーはありません。{advice}", advice));
        }
    }

    fn setup(mut self, table: &Table, default_base: fn() -> Setup) -> Result<Setup> {
        let top = &mut Section::new(table, "");
        if table.is_empty() {
            let message = say!(
                "the rules file is empty; it starts with `format = 1`",
                "ルールファイルが空です。`format = 1` から書き始めてください"
            );
            self.faults.note(&Place::default(), message);
        }
        if let Some(format) = self.get(top, "format", WHOLE).filter(|format| format.value != FORMAT) {
            let given = format.value;
            let message = say!(
                "this release of Soroi reads format {FORMAT}, not format {given}",
                "この版の Soroi が読めるのは format {FORMAT} で、format {given} は読めません"
            );
            return Err(Error::rules(vec![format.place.fault(message)]));
        }
        let base = self.get(top, "base", TEXT);
        let base = base.and_then(|base| self.faults.check(&base.place, Setup::preset(&base.value)));
        let mut setup = base.unwrap_or_else(default_base);
        setup.name = self.get(top, "name", TEXT);
        setup.name_ja = self.get(top, "name_ja", TEXT);
        if let Some(deck) = self.get(top, "deck", (say!("a [deck] table", "[deck] テーブル"), Value::as_table)) {
            self.deck(&mut Section::new(deck.value, "deck"), &mut setup.deck);
        }
        if let Some(game) = self.get(top, "game", (say!("a [game] table", "[game] テーブル"), Value::as_table)) {
            self.game(&mut Section::new(game.value, "game"), &mut setup.game);
        }
        let tables = say!("[[hand]] tables, in double brackets", "二重の角括弧の [[hand]] テーブル");
        if let Some(hands) = self.get(top, "hand", (tables, Value::as_array)) {
            setup.hands = self.hands(&hands);
        }
        self.finish(top);
        setup.faults = self.faults;
        Ok(setup)
    }

    fn deck(&mut self, section: &mut Section<'_>, deck: &mut DeckSpec) {
        let cards = self.get(section, "cards", WORDS);
        let listed = cards.is_some();
        cards.into_iter().for_each(|cards| deck.list_cards(cards));
        replace(&mut deck.ranks, self.get(section, "ranks", NAMES));
        replace(&mut deck.suits, self.get(section, "suits", NAMES));
        replace(&mut deck.copies, self.get(section, "copies", WHOLE));
        replace(&mut deck.jokers, self.get(section, "jokers", WHOLE));
        replace(&mut deck.wild, self.get(section, "wild", WORDS));
        for (key, edit) in [("add", Edit::Add), ("remove", Edit::Remove)] {
            if let Some(cards) = self.get(section, key, WORDS) {
                deck.edits.retain(|&(other, _)| other != edit);
                deck.edits.push((edit, cards));
            }
        }
        deck.edits.sort_by_key(|&(edit, _)| edit == Edit::Remove);
        let edits = deck.edits.iter().filter(|(_, cards)| !cards.value.trim().is_empty());
        let clashes =
            edits.map(|(_, cards)| &cards.place).chain((deck.copies.value != 1).then_some(&deck.copies.place));
        for place in clashes.filter(|_| listed) {
            let message = say!(
                "`cards` lists the whole deck, so it cannot go with `copies`, `add` or `remove`",
                "`cards` はデッキ全体を表すため、`copies`、`add`、`remove` とは一緒に使えません"
            );
            self.faults.note(place, message);
        }
        self.finish(section);
    }

    fn game(&mut self, section: &mut Section<'_>, game: &mut GameSpec) {
        replace(&mut game.deal, self.get(section, "deal", WHOLE));
        replace(&mut game.score, self.get(section, "score", WHOLE));
        replace(&mut game.board, self.get(section, "board", WHOLE));
        replace(&mut game.use_hole, self.get(section, "use_hole", WHOLE).map(Some));
        replace(&mut game.max_discards, self.get(section, "max_discards", WHOLE).map(Some));
        replace(&mut game.ace_low, self.get(section, "ace_low", SWITCH).map(|given| Some(given.value)));
        replace(&mut game.wrap, self.get(section, "wrap", SWITCH).map(|given| given.value));
        replace(&mut game.suit_tiebreak, self.choice(section, "suit_tiebreak"));
        replace(&mut game.order, self.choice(section, "order"));
        self.finish(section);
    }

    fn hands(&mut self, hands: &Given<&Vec<Value>>) -> Vec<HandSpec> {
        if hands.value.len() > limits::KINDS + 1 {
            self.faults.within(&hands.place, check_ladder::KINDS, hands.value.len() as i64, 0, limits::KINDS);
            return Vec::new();
        }
        let read = |(index, hand): (usize, &Value)| {
            let place = self.place(format!("hand[{index}]"));
            match hand.as_table() {
                Some(table) => self.hand(&mut Section::new(table, &place.key), place),
                None => self.faults.add(&place, unexpected(hand, &say!("a [[hand]] table", "[[hand]] テーブル"))),
            }
        };
        hands.value.iter().enumerate().filter_map(read).collect()
    }

    fn hand(&mut self, section: &mut Section<'_>, place: Place) -> Option<HandSpec> {
        let id = self.get(section, "id", TEXT);
        let name = self.get(section, "name", TEXT);
        let name_ja = self.get(section, "name_ja", TEXT);
        let pay = self.get(section, "pay", NUMBER);
        let known_faults = self.faults.0.len();
        let pattern = PatternSpec {
            groups: value(self.get(section, "groups", SIZES)),
            run: value(self.get(section, "run", WHOLE)),
            width: value(self.get(section, "width", WHOLE)),
            cards: value(self.get(section, "cards", WHOLE)),
            suited: value(self.get(section, "suited", SWITCH)),
            suits: value(self.get(section, "suits", WORDS)),
            ranks: value(self.get(section, "ranks", ALLOWED)),
            top: value(self.get(section, "top", SWITCH)),
            natural: value(self.get(section, "natural", SWITCH)),
            wilds: value(self.get(section, "wilds", WHOLE)),
        };
        // Checking a pattern that was only half read would report faults that are not there.
        let pattern_was_read = self.faults.0.len() == known_faults;
        self.finish(section);
        if !section.table.contains_key("id") {
            let message = say!(
                "a hand kind needs an `id`, such as id = \"flush\"",
                "役には id = \"flush\" のような `id` が必要です"
            );
            self.faults.note(&place, message);
        }
        let written = section.asked.iter().filter(|&&key| section.table.contains_key(key));
        let key_places = written.map(|&key| (key, self.place(join(&section.path, key)))).collect();
        let hand = HandSpec { id: id?.value, name, name_ja, pay, pattern, inherited: false, place, key_places };
        pattern_was_read.then_some(hand)
    }
}

fn value<T>(given: Option<Given<T>>) -> Option<T> {
    given.map(|given| given.value)
}

fn replace<T>(setting: &mut T, given: Option<T>) {
    if let Some(given) = given {
        *setting = given;
    }
}
