//! Reading `[[hand]]`, `[[low_hand]]` and `[edit.KIND]` tables.

use toml::{Table, Value};

use super::forms::{ALLOWED, FIGURE, IDS, NUMBER, SIZES, SWITCH, TEXT, TEXTS, WHOLE, WORDS, unexpected};
use super::reader::{Reader, Section};
use super::syntax::join;
use crate::base::{Message, Place, limits, printable, quote, say};
use crate::model::rules::{PatternEntry, PatternSpec, PointKeys, builtin};
use crate::model::setup::check::check_ladder;
use crate::model::setup::ladders::{Change, Ladders};
use crate::model::setup::spec::{Beside, Given, HandSpec};

impl Reader<'_> {
    /// Tables that say where they go change the ladder, and any others replace it first.
    pub(crate) fn ladder(&mut self, tables: &Given<&Vec<Value>>, is_low: bool, ladders: &mut Ladders) {
        if tables.value.len() > limits::KINDS + 1 {
            self.faults.within(&tables.place, check_ladder::KINDS, tables.value.len() as i64, 0, limits::KINDS);
            return;
        }
        let heading = if is_low { "[[low_hand]]" } else { "[[hand]]" };
        let hands = self.each_table(tables, heading, Self::hand);
        self.notes.extend(replacement_note(if is_low { &ladders.low } else { &ladders.high }, &hands, heading));
        ladders.prefers_low = is_low;
        for change in ladders.take_tables(hands, is_low) {
            ladders.apply(change, &mut self.faults);
        }
        ladders.prefers_low = false;
    }

    pub(crate) fn edits(&mut self, tables: &Table, ladders: &mut Ladders) {
        for (id, keys) in tables.iter().take(2 * limits::KINDS + 2) {
            let place = self.place(join("edit", &printable(id, 60)));
            let Some(keys) = keys.as_table() else {
                let expected = say!("a table such as [edit.flush]", "[edit.flush] のようなテーブル");
                self.faults.note(&place, unexpected(keys, &expected));
                continue;
            };
            if let Some(keys) = self.keys(&mut Section::new(keys, &place.key), place) {
                ladders.apply(Change::Edit(HandSpec { id: id.clone(), ..keys }), &mut self.faults);
            }
        }
    }

    fn hand(&mut self, section: &mut Section<'_>, place: Place) -> Option<HandSpec> {
        let id = value(self.get(section, "id", TEXT));
        if ["id", "name", "name_ja"].iter().all(|&key| !section.table.contains_key(key)) {
            let message = say!(
                "a hand kind needs an `id` or a `name`, such as id = \"flush\"",
                "役には id = \"flush\" のような `id` か、`name` が必要です"
            );
            self.faults.note(&place, message);
        }
        let mut hand = self.keys(section, place)?;
        let has_shape = !hand.pattern.is_empty();
        hand.id = match id {
            Some(id) if self.is_first_format && has_shape => id,
            Some(id) => builtin::id_as_written(&id, has_shape),
            None => builtin::id_for(&hand.name.as_ref().or(hand.name_ja.as_ref())?.value, has_shape),
        };
        if self.is_first_format {
            self.keep_first_format(&hand.id, &mut hand.pattern);
        }
        Some(hand)
    }

    /// All of a kind's keys but its id.
    fn keys(&mut self, section: &mut Section<'_>, place: Place) -> Option<HandSpec> {
        let name = self.get(section, "name", TEXT);
        let name_ja = self.get(section, "name_ja", TEXT);
        let pay = self.get(section, "pay", NUMBER);
        let points = PointKeys {
            chips: value(self.get(section, "chips", FIGURE)),
            mult: value(self.get(section, "mult", FIGURE)),
            level_chips: value(self.get(section, "level_chips", FIGURE)),
            level_mult: value(self.get(section, "level_mult", FIGURE)),
            level: value(self.get(section, "level", WHOLE)),
        };
        let points = Given { value: points, place: place.clone() };
        let optional = value(self.get(section, "optional", SWITCH)) == Some(true);
        let (above, below) = (self.get(section, "above", TEXT), self.get(section, "below", TEXT));
        if let (Some(_), Some(below)) = (&above, &below) {
            let message = say!("give `above` or `below`, not both", "`above` と `below` は、どちらか1つにしてください");
            self.faults.note(&below.place, message);
        }
        let known_faults = self.faults.0.len();
        let pattern = self.pattern(section, false);
        // Checking a pattern that was only half read would report faults that are not there.
        let pattern_was_read = self.faults.0.len() == known_faults;
        self.finish(section);
        let key_places = self.key_places(section);

        let beside = above.map(|other| (Beside::Above, other)).or(below.map(|other| (Beside::Below, other)));
        let id = String::new();
        pattern_was_read.then_some(HandSpec {
            id,
            name,
            name_ja,
            pay,
            points,
            pattern,
            optional,
            beside,
            place,
            key_places,
        })
    }

    /// In format 1, a built-in id that is given a shape loses its other keys. This says so in format 2's terms.
    fn keep_first_format(&mut self, id: &str, keys: &mut PatternSpec) {
        let Some(builtin) = builtin::pattern(id, 1).filter(|_| keys.shapes() > 0) else { return };
        let inherited = keys.over(builtin);
        let is_suited_anyway = keys.suits.is_some();
        let switches = [
            ("suited", &mut keys.suited, inherited.suited.filter(|_| !is_suited_anyway)),
            ("top", &mut keys.top, inherited.top),
            ("natural", &mut keys.natural, inherited.natural),
        ];
        for (key, written, _) in
            switches.into_iter().filter(|(_, written, inherited)| **written != *inherited && inherited.is_some())
        {
            *written = Some(false);
            let id = quote(id);
            self.notes.push(say!(
                "{id} has a shape of its own, so under `format = 1` it loses `{key}`. Write `{key} = true` to have \
                 it, or `{key} = false` if you mean this.",
                "{id} には形の指定があるため、`format = 1` では `{key}` が外れます。\
                 必要なら `{key} = true`、このままでよければ `{key} = false` と書いてください。"
            ));
        }
    }

    pub(crate) fn pattern(&mut self, section: &mut Section<'_>, is_entry: bool) -> PatternSpec {
        PatternSpec {
            groups: value(self.get(section, "groups", SIZES)),
            run: value(self.get(section, "run", WHOLE)),
            width: value(self.get(section, "width", WHOLE)),
            steps: value(self.get(section, "steps", SIZES)),
            cards: value(self.get(section, "cards", WHOLE)),
            parts: self.entries(section, "parts", is_entry),
            suited: value(self.get(section, "suited", SWITCH)),
            suits: value(self.get(section, "suits", WORDS)),
            suit_sets: value(self.get(section, "suit_sets", TEXTS)),
            rainbow: value(self.get(section, "rainbow", SWITCH)),
            ranks: value(self.get(section, "ranks", ALLOWED)),
            top: value(self.get(section, "top", SWITCH)),
            natural: value(self.get(section, "natural", SWITCH)),
            wilds: value(self.get(section, "wilds", WHOLE)),
            also: self.entries(section, "also", is_entry),
            unless: self.entries(section, "unless", is_entry),
            all_of: value(self.get(section, "all_of", IDS)),
        }
    }

    /// A lone entry needs no brackets. A list within an entry is refused later, so it is not read.
    fn entries(&mut self, section: &mut Section<'_>, key: &'static str, is_nested: bool) -> Option<Vec<PatternEntry>> {
        let expected = say!(
            "a built-in id in quotes, or a pattern such as {{ run = 4 }}",
            "引用符で囲んだ組み込みの役の id か、{{ run = 4 }} のような条件"
        );
        let list = self.get(section, key, (expected.clone(), Some))?;
        let items = list.value.as_array().map_or(std::slice::from_ref(list.value), Vec::as_slice);
        let mut entries = Vec::new();
        for (index, item) in items.iter().enumerate().take(if is_nested { 0 } else { limits::ENTRIES + 1 }) {
            let path =
                if list.value.is_array() { format!("{}[{index}]", list.place.key) } else { list.place.key.clone() };
            match item {
                Value::String(id) => entries.push(PatternEntry::Id(id.clone())),
                Value::Table(table) => {
                    let section = &mut Section::new(table, &path);
                    entries.push(PatternEntry::Keys(Box::new(self.pattern(section, true))));
                    self.finish(section);
                }
                _ => self.faults.note(&self.place(path), unexpected(item, &expected)),
            }
        }
        Some(entries)
    }
}

pub(crate) fn value<T>(given: Option<Given<T>>) -> Option<T> {
    given.map(|given| given.value)
}

/// For tables that replace a ladder, where their writer more likely meant to change it.
fn replacement_note(inherited: &[HandSpec], tables: &[HandSpec], heading: &str) -> Option<Message> {
    let listed: Vec<&HandSpec> = tables.iter().filter(|hand| hand.beside.is_none()).collect();
    let keeps_pay = |id: &str| listed.iter().any(|hand| hand.id == id && hand.pay.is_some());
    let loses_pays = inherited.iter().any(|hand| hand.pay.is_some() && !keeps_pay(&hand.id));
    let changed = listed.iter().find(|hand| inherited.iter().any(|old| old.id == hand.id));
    let id = changed.map_or("KIND".to_owned(), |hand| printable(&hand.id, 60));
    let lost = match (loses_pays, listed.len()) {
        (true, 1..) => say!("the ladder of its `base`, and the pays with it", "`base` の役と配当をすべて"),
        (false, 1) if inherited.len() > 1 => {
            say!("the whole ladder with one hand", "役の一覧すべてを、1つの役に")
        }
        _ => return None,
    };
    Some(say!(
        "This file's hands replace {lost}. To change one hand and keep the rest, write `[edit.{id}]` in place of \
         `{heading}`; to add one, give it an `above` or a `below`.",
        "このファイルの役は、{lost}置き換えます。ほかの役を残して1つだけ変えるには `{heading}` の代わりに `[edit.{id}]` と書き、\
         役を加えるには `above` か `below` を書いてください。",
        lost
    ))
}
