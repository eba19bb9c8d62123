//! Reading `[[bonus]]` tables.

use toml::Value;

use super::forms::{FIGURE, SWITCH, TEXT, TEXTS, WHOLE, WORDS, unexpected};
use super::hands::value;
use super::reader::{Reader, Section};
use super::syntax::join;
use crate::base::{Place, limits, printable, say};
use crate::model::rules::{BonusKeys, builtin};
use crate::model::setup::check::check_points::BONUSES;
use crate::model::setup::spec::{BonusSpec, Given, PointsSpec};

impl Reader<'_> {
    /// Tables join the bonuses of the base, and an empty list clears those.
    pub(crate) fn bonuses(&mut self, tables: &Given<&Vec<Value>>, points: &mut PointsSpec) {
        if tables.value.is_empty() {
            points.bonuses.clear();
        } else if self.faults.within(&tables.place, BONUSES, tables.value.len() as i64, 0, limits::BONUSES).is_some() {
            for mut bonus in self.each_table(tables, "[[bonus]]", Self::bonus) {
                if bonus.keys.id.is_empty() {
                    let named = bonus.keys.name.as_deref().map(|name| builtin::id_for(name, true));
                    bonus.keys.id = named.unwrap_or_else(|| format!("bonus-{}", points.bonuses.len() + 1));
                }
                points.add(bonus);
            }
        }
    }

    fn bonus(&mut self, section: &mut Section<'_>, place: Place) -> Option<BonusSpec> {
        let mut keys = BonusKeys {
            id: value(self.get(section, "id", TEXT)).unwrap_or_default(),
            name: value(self.get(section, "name", TEXT)),
            name_ja: value(self.get(section, "name_ja", TEXT)),
            each: value(self.get(section, "each", TEXT)),
            first: value(self.get(section, "first", SWITCH)),
            ranks: value(self.get(section, "ranks", WORDS)),
            suits: value(self.get(section, "suits", WORDS)),
            card: value(self.get(section, "card", WORDS)),
            mark: value(self.get(section, "mark", WORDS)),
            contains: value(self.get(section, "contains", TEXT)),
            at_most: value(self.get(section, "at_most", WHOLE)),
            scored_suits: value(self.get(section, "scored_suits", TEXTS)),
            held_suits: value(self.get(section, "held_suits", WORDS)),
            chips: value(self.get(section, "chips", FIGURE)),
            mult: value(self.get(section, "mult", FIGURE)),
            times: value(self.get(section, "times", FIGURE)),
            again: value(self.get(section, "again", WHOLE)),
            all_score: value(self.get(section, "all_score", SWITCH)),
            same_suits: value(self.get(section, "same_suits", TEXTS)),
            extra_ranks: value(self.get(section, "extra_ranks", WORDS)),
            edit: Default::default(),
            active: value(self.get(section, "active", SWITCH)),
        };
        let expected =
            say!("pattern keys, as in edit.flush = {{ cards = 4 }}", "edit.flush = {{ cards = 4 }} のような役の条件");
        let edits = value(self.get(section, "edit", (expected.clone(), Value::as_table)));
        for (kind, pattern) in edits.into_iter().flatten().take(2 * limits::KINDS + 2) {
            let path = join(&join(&section.path, "edit"), &printable(kind, 60));
            match pattern.as_table().map(|table| Section::new(table, &path)) {
                Some(mut section) => {
                    keys.edit.insert(kind.clone(), self.pattern(&mut section, false));
                    self.finish(&section);
                }
                None => self.faults.note(&self.place(path), unexpected(pattern, &expected)),
            }
        }
        self.finish(section);
        Some(BonusSpec { keys, place, key_places: self.key_places(section) })
    }
}
