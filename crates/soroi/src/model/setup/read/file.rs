//! From a preset or a rules file to a [`Setup`].

use serde::{Deserialize, Deserializer};
use toml::{Table, Value};

use super::forms::{CHANCE, DISCARDS, FIGURES, IDS, NAMES, NUMBER, SWITCH, TEXT, WHOLE, WORDS, unexpected};
use super::reader::{Reader, Section};
use super::syntax;
use super::syntax::{LineStarts, join, syntax_error};
use crate::base::{Arrange, Error, Place, Result, Source, fold, limits, printable, quote, say, suggest};
use crate::model::setup::presets;
use crate::model::setup::presets::FORMAT;
use crate::model::setup::settings::Setup;
use crate::model::setup::spec::{DealerSpec, DeckSpec, Edit, GameSpec, Given, PointsSpec};

impl Default for Setup {
    fn default() -> Self {
        Self::new()
    }
}

impl Setup {
    /// The standard rules: five cards from 52.
    pub fn new() -> Self {
        Self::preset(presets::STANDARD).expect("the standard preset is sound")
    }

    /// The names of the presets.
    pub fn presets() -> impl Iterator<Item = &'static str> {
        presets::PRESETS.iter().map(|&(name, _)| name)
    }

    /// Starts from a preset.
    ///
    /// # Errors
    /// There is no such preset. The message suggests the nearest.
    pub fn preset(name: &str) -> Result<Self> {
        match presets::PRESETS.iter().find(|&&(known, _)| known == fold(name)) {
            Some(&(name, text)) => preset(name, text),
            None => {
                let (advice, name) = (suggest(name, Self::presets()), quote(name));
                Err(Error::unknown_name(say!(
                    "there is no preset {name}; {advice}",
                    "{name} というプリセットはありません。{advice}",
                    advice
                )))
            }
        }
    }

    /// Starts from the text of a rules file.
    ///
    /// # Errors
    /// The text is not TOML, or is in a format from a later release. Other faults wait for [`build`](Self::build).
    pub fn from_toml(text: &str) -> Result<Self> {
        toml_text(text)
    }
}

fn toml_text(text: &str) -> Result<Setup> {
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
    Reader { lines: LineStarts::new(&text), offsets: syntax::offsets(&text), ..Reader::new(Source::File) }
        .setup(&table, Setup::new)
}

fn preset(name: &str, text: &str) -> Result<Setup> {
    let table: Table = text.parse().map_err(|error| syntax_error(text, error))?;
    let base = if name == presets::STANDARD { Setup::blank } else { Setup::new };
    Ok(Setup { notes: Vec::new(), ..Reader::new(Source::Preset).setup(&table, base)? })
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Reader::new(Source::File)
            .setup(&Table::deserialize(deserializer)?, Setup::new)
            .map_err(serde::de::Error::custom)
    }
}

impl Reader<'_> {
    fn setup(mut self, table: &Table, default_base: fn() -> Setup) -> Result<Setup> {
        let top = &mut Section::new(table, "");
        if table.is_empty() {
            let message = say!(
                "the rules file is empty; it starts with `format = {FORMAT}`",
                "ルールファイルが空です。`format = {FORMAT}` から書き始めてください"
            );
            self.faults.note(&Place::default(), message);
        }
        let format = self.get(top, "format", WHOLE);
        self.is_first_format = format.as_ref().is_some_and(|format| format.value == 1);
        if let Some(format) = format.filter(|format| !(1..=FORMAT).contains(&format.value)) {
            let given = format.value;
            let message = say!(
                "this release of Soroi reads formats 1 to {FORMAT}, not format {given}",
                "この版の Soroi が読めるのは format 1 から {FORMAT} までで、format {given} は読めません"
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
            self.game(&mut Section::new(game.value, "game"), &mut setup.game, &mut setup.points);
        }
        let tables = say!("[[card]] tables, in double brackets", "二重の角括弧の [[card]] テーブル");
        if let Some(cards) = self.get(top, "card", (tables, Value::as_array)) {
            setup.deck.own_cards = self.own_cards(&cards);
        }
        let tables = say!("[[hand]] tables, in double brackets", "二重の角括弧の [[hand]] テーブル");
        if let Some(hands) = self.get(top, "hand", (tables, Value::as_array)) {
            self.ladder(&hands, false, &mut setup.ladders);
        }
        let tables = say!("[[low_hand]] tables, in double brackets", "二重の角括弧の [[low_hand]] テーブル");
        if let Some(hands) = self.get(top, "low_hand", (tables, Value::as_array)) {
            self.ladder(&hands, true, &mut setup.ladders);
        }
        let tables = say!("tables such as [edit.flush]", "[edit.flush] のようなテーブル");
        if let Some(edits) = self.get(top, "edit", (tables, Value::as_table)) {
            self.edits(edits.value, &mut setup.ladders);
        }
        let tables = say!("[[bonus]] tables, in double brackets", "二重の角括弧の [[bonus]] テーブル");
        if let Some(bonuses) = self.get(top, "bonus", (tables, Value::as_array)) {
            self.bonuses(&bonuses, &mut setup.points);
        }
        if let Some(dealer) = self.get(top, "dealer", (say!("a [dealer] table", "[dealer] テーブル"), Value::as_table))
        {
            setup.dealer = self.dealer(&mut Section::new(dealer.value, "dealer"));
        }
        self.finish(top);
        (setup.faults, setup.notes) = (self.faults, self.notes);
        Ok(setup)
    }

    fn deck(&mut self, section: &mut Section<'_>, deck: &mut DeckSpec) {
        let listed = self.get(section, "cards", WORDS).map(|cards| deck.list_cards(cards)).is_some();
        replace(&mut deck.ranks, self.get(section, "ranks", NAMES));
        replace(&mut deck.suits, self.get(section, "suits", NAMES));
        replace(&mut deck.copies, self.get(section, "copies", WHOLE));
        replace(&mut deck.jokers, self.get(section, "jokers", WHOLE));
        replace(&mut deck.wild, self.get(section, "wild", WORDS));
        replace(
            &mut deck.chips,
            self.get(section, "chips", FIGURES).map(|chips| Some((chips, Some(deck.ranks.value.clone())))),
        );
        replace(&mut deck.symbols, self.by_suit(section, "symbols", "★"));
        replace(&mut deck.colours, self.by_suit(section, "colours", "#a86400"));
        for (key, edit) in [("add", Edit::Add), ("remove", Edit::Remove)] {
            if let Some(cards) = self.get(section, key, WORDS) {
                deck.edits.retain(|&(other, _)| other != edit);
                deck.edits.push((edit, cards));
            }
        }
        deck.edits.arrange_by_key(|&(edit, _)| edit == Edit::Remove);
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

    fn by_suit(
        &mut self,
        section: &mut Section<'_>,
        key: &'static str,
        example: &str,
    ) -> Option<Vec<(String, Given<String>)>> {
        let table = say!("a table such as {{ s = \"{example}\" }}", "{{ s = \"{example}\" }} のようなテーブル");
        let written = self.get(section, key, (table, Value::as_table))?;
        let entry = |(suit, text): (&String, &Value)| {
            let place = self.place(join(&written.place.key, &printable(suit, 60)));
            let value = TEXT.1(text).or_else(|| self.faults.add(&place, unexpected(text, &TEXT.0)))?;
            Some((suit.clone(), Given { value, place }))
        };
        Some(written.value.iter().take(limits::SUITS + 1).filter_map(entry).collect())
    }

    fn game(&mut self, section: &mut Section<'_>, game: &mut GameSpec, points: &mut PointsSpec) {
        replace(&mut game.deal, self.get(section, "deal", WHOLE));
        replace(&mut game.score, self.get(section, "score", WHOLE));
        replace(&mut game.board, self.get(section, "board", WHOLE));
        replace(&mut game.use_hole, self.get(section, "use_hole", WHOLE).map(Some));
        replace(&mut game.draws, self.get(section, "draws", WHOLE).map(Some));
        replace(&mut game.max_discards, self.get(section, "max_discards", DISCARDS).map(Some));
        replace(&mut game.ace_low, self.get(section, "ace_low", SWITCH).map(|given| Some(given.value)));
        replace(&mut game.wrap, self.get(section, "wrap", SWITCH).map(|given| given.value));
        replace(&mut game.low, self.get(section, "low", SWITCH).map(|given| given.value));
        replace(&mut game.suit_tiebreak, self.choice(section, "suit_tiebreak").map(|given| given.value));
        replace(&mut game.reshuffle, self.choice(section, "reshuffle").map(|given| given.value));
        replace(&mut game.order, self.choice(section, "order"));
        replace(&mut points.plays, self.get(section, "plays", WHOLE).map(Some));
        replace(&mut points.targets, self.get(section, "targets", FIGURES));
        if let Some(Given { value: ids, place }) = self.get(section, "bonuses", IDS) {
            points.named = ids.into_iter().map(|value| Given { value, place: place.clone() }).collect();
        }
        self.finish(section);
    }

    fn dealer(&mut self, section: &mut Section<'_>) -> DealerSpec {
        let luck = self.get(section, "luck", NUMBER).unwrap_or_default();
        let table = say!("a table such as {{ flush = \"10%\" }}", "{{ flush = \"10%\" }} のようなテーブル");
        let written = self.get(section, "rates", (table, Value::as_table)).map(|rates| rates.value);
        let table = say!("a table such as {{ \"two-pair+\" = 10 }}", "{{ \"two-pair+\" = 10 }} のようなテーブル");
        let promised = self.get(section, "pity", (table, Value::as_table)).map(|pity| pity.value);
        self.finish(section);
        let promise = |(aim, deals): (&String, &Value)| {
            let place = self.place(join("dealer.pity", &printable(aim, 60)));
            let value = WHOLE.1(deals).or_else(|| self.faults.add(&place, unexpected(deals, &WHOLE.0)))?;
            Some((aim.clone(), Given { value, place }))
        };
        let pity = promised.into_iter().flatten().take(2).filter_map(promise).collect();
        let rate = |(kind, rate): (&String, &Value)| {
            let place = self.place(join("dealer.rates", &printable(kind, 60)));
            let value = CHANCE.1(rate).or_else(|| self.faults.add(&place, unexpected(rate, &CHANCE.0)))?;
            Some((kind.clone(), Given { value, place }))
        };
        DealerSpec {
            luck,
            pity,
            rates: written.into_iter().flatten().take(limits::KINDS + 2).filter_map(rate).collect(),
        }
    }
}

fn replace<T>(setting: &mut T, given: Option<T>) {
    if let Some(given) = given {
        *setting = given;
    }
}
