//! Taking values out of a file's tables, and noting the place of each.

use std::collections::HashMap;
use std::str::FromStr;

use toml::{Table, Value};

use super::forms::{TEXT, unexpected};
use super::syntax::{LineStarts, join};
use crate::base::{Error, Message, Place, Source, printable, quote, say, suggest};
use crate::model::setup::spec::{Faults, Given};

#[derive(Default)]
pub(crate) struct Reader<'a> {
    pub lines: LineStarts<'a>,
    pub offsets: HashMap<String, usize>,
    pub source: Source,
    pub is_first_format: bool,
    pub faults: Faults,
    pub notes: Vec<Message>,
}

/// A table being read. It remembers the keys asked for, so that the others can be reported.
pub(crate) struct Section<'t> {
    pub table: &'t Table,
    pub path: String,
    pub asked: Vec<&'static str>,
}

impl<'t> Section<'t> {
    pub fn new(table: &'t Table, path: &str) -> Self {
        Self { table, path: path.to_owned(), asked: Vec::new() }
    }
}

impl Reader<'_> {
    pub fn new(source: Source) -> Self {
        Self { source, ..Self::default() }
    }

    pub fn place(&self, key: String) -> Place {
        Place { position: self.offsets.get(&key).map(|&offset| self.lines.position(offset)), key, source: self.source }
    }

    pub fn get<'t, T>(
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

    pub fn choice<T: FromStr<Err = Error>>(
        &mut self,
        section: &mut Section<'_>,
        key: &'static str,
    ) -> Option<Given<T>> {
        let Given { value, place } = self.get(section, key, TEXT)?;
        Some(Given { value: self.faults.check(&place, value.parse())?, place })
    }

    pub fn finish(&mut self, section: &Section<'_>) {
        for key in section.table.keys().filter(|key| !section.asked.contains(&key.as_str())).take(100) {
            let advice = suggest(key, section.asked.iter().copied());
            let place = self.place(join(&section.path, &printable(key, 60)));
            let key = quote(key);
            self.faults
                .note(&place, say!("unknown key {key}; {advice}", "{key} というキーはありません。{advice}", advice));
        }
    }

    /// Where each key that was read stands.
    pub fn key_places(&self, section: &Section<'_>) -> Vec<(&'static str, Place)> {
        let written = section.asked.iter().filter(|&&key| section.table.contains_key(key));
        written.map(|&key| (key, self.place(join(&section.path, key)))).collect()
    }

    /// Reads each of a list of tables, which a file heads as `heading`.
    pub fn each_table<T>(
        &mut self,
        tables: &Given<&Vec<Value>>,
        heading: &str,
        read: fn(&mut Self, &mut Section<'_>, Place) -> Option<T>,
    ) -> Vec<T> {
        let read_one = |(index, item): (usize, &Value)| {
            let place = self.place(format!("{}[{index}]", tables.place.key));
            match item.as_table() {
                Some(table) => read(self, &mut Section::new(table, &place.key), place),
                None => self.faults.add(&place, unexpected(item, &say!("a {heading} table", "{heading} テーブル"))),
            }
        };
        tables.value.iter().enumerate().filter_map(read_one).collect()
    }
}
