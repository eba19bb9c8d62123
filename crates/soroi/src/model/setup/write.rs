//! From [`Rules`] back to a rules file.
//!
//! A change should act on the file as it would on the settings that made it, so the file leaves out what follows
//! from other keys, and says that a whole rank or most of a suit is missing in the way that people do.

use std::fmt::Write;

use serde::{Serialize, Serializer};
use toml::{Table, Value};

use super::builders::KindSetup;
use super::check::{check_deck, check_game};
use super::presets::FORMAT;
use super::spec::{HandSpec, Names};
use crate::base::{Arrange, Result};
use crate::model::cards::{Card, Deck, Form};
use crate::model::rules::{DealerTable, Kind, Listing, Name, OwnCard, PatternSpec, Reshuffle, Rules, builtin};

const HINTS: [(&str, &str); 19] = [
    ("plays", "in a round; the draws are its discards"),
    ("targets", "the points that rounds ask for"),
    ("bonuses", "switched on, in order"),
    ("ranks", "low to high: a range or a list"),
    ("suits", "how many, or a list from low to high"),
    ("copies", "of each card"),
    ("wild", "ranks or cards"),
    ("remove", "one copy of each card, or all of a rank"),
    ("deal", "cards a player has in the end"),
    ("score", "cards that count; straights and flushes are this long"),
    ("board", "how many of the cards dealt are shared"),
    ("use_hole", "exactly this many of a player's own cards play"),
    ("ace_low", "the top rank also plays below the lowest"),
    ("wrap", "runs go round the corner"),
    ("low", "within a kind the lower ranks win"),
    ("suit_tiebreak", "off, after-kickers or before-kickers"),
    ("draws", "times a player may exchange cards"),
    ("reshuffle", "whose discards a player may be dealt: all or others"),
    ("order", "listed, rarity or contains"),
];

impl Rules {
    /// A rules file to edit. It needs no preset, and loads back to equal rules.
    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        for (key, value) in &self.to_table() {
            match value {
                Value::Table(table) => {
                    write_table(&mut text, &format!("[{key}]"), table, &HINTS);
                    if key == "game" && !table.contains_key("ace_low") {
                        write_line(&mut text, "# ", "ace_low", &self.ace_low().into(), &HINTS);
                    }
                }
                Value::Array(tables) if !tables.is_empty() => {
                    for table in tables.iter().filter_map(Value::as_table) {
                        write_table(&mut text, &format!("[[{key}]]"), table, &[]);
                    }
                }
                // An empty ladder is a plain key, which TOML wants above the tables.
                Value::Array(_) => text.insert_str(text.find("\n[").unwrap_or(0), "hand = []\n"),
                _ => text += &format!("{key} = {value}\n"),
            }
        }
        text
    }

    fn to_table(&self) -> Table {
        let game = &self.checked.game;
        let number = |number: usize| Value::from(number as i64);
        let discards = |limits: &[usize]| match limits.iter().all(|&limit| limit == limits[0]) {
            true => number(limits[0]),
            false => Value::Array(limits.iter().copied().map(number).collect()),
        };
        let scoring = self.scoring();
        let figures = |figures: &[f64]| {
            (!figures.is_empty()).then(|| Value::Array(figures.iter().copied().map(plain_number).collect()))
        };
        let bonuses: Vec<Table> = scoring.bonuses.iter().map(|bonus| keys_table(&*bonus.keys)).collect();
        let game = table([
            ("deal", Some(number(game.deal))),
            ("score", Some(number(game.score))),
            ("board", Some(number(game.board))),
            ("use_hole", game.use_hole.map(number)),
            ("plays", (scoring.plays > 1).then(|| number(scoring.plays))),
            ("draws", (game.draws != 1).then(|| number(game.draws))),
            ("max_discards", game.max_discards.as_ref().map(|limits| discards(&limits[..game.draws]))),
            (
                "ace_low",
                (game.ace_low != check_game::has_ace_on_top(&self.deck().notation)).then(|| game.ace_low.into()),
            ),
            ("wrap", Some(game.wrap.into())),
            ("low", game.low.then_some(true.into())),
            ("suit_tiebreak", Some(game.suit_tiebreak.as_str().into())),
            ("reshuffle", (game.reshuffle != Reshuffle::All).then(|| game.reshuffle.as_str().into())),
            ("order", Some(game.order.as_str().into())),
            ("targets", figures(&scoring.targets)),
            ("bonuses", (!scoring.named.is_empty()).then(|| scoring.named.clone().into())),
        ]);
        let dealer = dealer_table(&self.checked.dealer);
        let own_cards = (0..).map(Card::own).zip(&self.checked.own_cards);
        let own_cards: Vec<Table> =
            own_cards.map(|(card, own)| card_table(own, plain_copies(self.deck(), card))).collect();
        let by_suit = |looks: &[(usize, String)]| {
            let entries = looks.iter().map(|(suit, look)| (self.deck().suits()[*suit].clone(), look.as_str().into()));
            (!looks.is_empty()).then(|| Value::Table(entries.collect()))
        };
        let (mut deck, looks) = (deck_table(self.deck()), &self.checked.looks);
        deck.extend(table([
            ("chips", figures(&scoring.rank_chips)),
            ("symbols", by_suit(&looks.symbols)),
            ("colours", by_suit(&looks.colours)),
        ]));
        let mut file = table([("format", Some(FORMAT.into()))]);
        file.extend(name_keys(&self.checked.name, &Name::default()));
        file.extend(table([
            ("deck", Some(deck.into())),
            ("game", Some(game.into())),
            ("dealer", (!dealer.is_empty()).then(|| dealer.into())),
            ("card", (!own_cards.is_empty()).then(|| own_cards.into())),
            ("hand", Some(self.hand_tables().into())),
            ("low_hand", self.low_half().map(|low| low.hand_tables().into())),
            ("bonus", (!bonuses.is_empty()).then(|| bonuses.into())),
        ]));
        file
    }

    fn hand_tables(&self) -> Vec<Table> {
        let hands = self.checked.ladder.listed.iter().map(|hand| hand_table(hand, &hand.keys, self.is_low()));
        let is_bare_floor = |hand: &Table| hand.len() == 1 && hand["id"].as_str() == Some(builtin::HIGH_CARD);
        hands.filter(|hand| !is_bare_floor(hand)).collect()
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_table().serialize(serializer)
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        hand_table(self.listing(), &self.definition.spelled_out, false).serialize(serializer)
    }
}

impl Serialize for KindSetup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let HandSpec { id, pay, points, pattern, optional, .. } = &self.0;
        let pay = pay.as_ref().map(|pay| pay.value);
        let listing = Listing {
            id: id.clone(),
            name: self.0.known_name(),
            pay,
            points: points.value,
            keys: pattern.clone(),
            optional: *optional,
        };
        hand_table(&listing, pattern, false).serialize(serializer)
    }
}

fn dealer_table(DealerTable { luck, rates, pity }: &DealerTable) -> Table {
    // The shortest percentage that reads back as the very same rate.
    let percentage = |rate: f64| {
        let mut texts = (0..12).map(|digits| format!("{:.digits$}", 100.0 * rate));
        texts.find(|text| format!("{text}e-2").parse() == Ok(rate)).map_or(rate.into(), |text| Value::from(text + "%"))
    };
    let rates: Table = rates.iter().map(|(id, rate)| (id.clone(), percentage(*rate))).collect();
    table([
        ("luck", (!luck.is_fair()).then(|| plain_number(luck.value()))),
        ("rates", (!rates.is_empty()).then(|| rates.into())),
        ("pity", pity.clone().map(|(aim, deals)| Table::from_iter([(aim, Value::from(deals as i64))]).into())),
    ])
}

fn plain_number(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 1e15 { Value::from(number as i64) } else { number.into() }
}

/// The keys that are given, with whole numbers written as such.
fn keys_table(keys: &impl Serialize) -> Table {
    let keys = Table::try_from(keys).expect("keys are plain values");
    keys.into_iter().map(|(key, value)| (key, value.as_float().map_or(value, plain_number))).collect()
}

/// The copies of a card that have no marks.
fn plain_copies(deck: &Deck, card: Card) -> usize {
    deck.copies(card) - deck.marked.iter().filter(|marked| marked.card == card).count()
}

fn table<const N: usize>(entries: [(&str, Option<Value>); N]) -> Table {
    entries.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
}

fn write_table(text: &mut String, heading: &str, table: &Table, hints: &[(&str, &str)]) {
    writeln!(text, "\n{heading}").ok();
    table.iter().for_each(|(key, value)| write_line(text, "", key, value, hints));
}

fn write_line(text: &mut String, lead: &str, key: &str, value: &Value, hints: &[(&str, &str)]) {
    let line = format!("{lead}{key} = {value}");
    match hints.iter().find(|&&(known, _)| known == key) {
        Some((_, hint)) => writeln!(text, "{line:<24} # {hint}"),
        None => writeln!(text, "{line}"),
    }
    .ok();
}

/// The keys that turn the `usual` name into `name`.
fn name_keys(name: &Name, usual: &Name) -> Table {
    let is_renamed = name.plain != usual.plain;
    let japanese = name.japanese.clone().filter(|_| is_renamed || name.japanese != usual.japanese);
    table([("name", is_renamed.then(|| name.plain.as_str().into())), ("name_ja", japanese.map(Value::from))])
}

fn hand_table(listing: &Listing, pattern: &PatternSpec, is_low: bool) -> Table {
    let Listing { id, name, pay, points, keys: _, optional } = listing;
    let mut hand = table([("id", Some(id.as_str().into()))]);
    hand.extend(name_keys(name, &builtin::default_name(id, is_low)));
    hand.extend(keys_table(pattern).into_iter().chain(keys_table(points)));
    hand.extend(table([("pay", pay.map(plain_number)), ("optional", optional.then_some(true.into()))]));
    hand
}

fn card_table(OwnCard { id, name, ranks, suits, wild_in }: &OwnCard, copies: usize) -> Table {
    let mut card = table([("id", Some(id.as_str().into()))]);
    card.extend(name_keys(name, &Name { plain: id.clone(), japanese: None }));
    card.extend(table([
        ("count", Some((copies as i64).into())),
        ("ranks", Some(ranks.as_str().into())),
        ("suits", Some(suits.as_str().into())),
        ("wild_in", (!wild_in.is_empty()).then(|| wild_in.clone().into())),
    ]));
    card
}

fn deck_table(deck: &Deck) -> Table {
    let (ranks, suits) = (deck.ranks(), &deck.suits()[..whole_suits(deck)]);
    let range = format!("{}-{}", ranks[0], ranks[ranks.len() - 1]);
    let is_range = check_deck::rank_names(&Names::Text(range.clone())).is_ok_and(|names| names == ranks);
    let is_count = check_deck::usual_suits(suits.len()) == suits;
    let grid = |suits: usize| (0..suits).flat_map(|suit| (0..ranks.len()).map(move |rank| Card::of(rank, suit)));

    let mut copies: Vec<usize> = grid(suits.len()).map(|card| plain_copies(deck, card)).collect();
    copies.arrange();
    // The median needs the fewest cards added and removed. Where most cards are missing, a list is shorter.
    let usual = copies[copies.len() / 2];
    let expected = |card: Card| if card.suit_index() < suits.len() { usual } else { 0 };
    let listed = |copies: &dyn Fn(Card) -> usize| {
        let cards = grid(deck.suits().len()).flat_map(|card| std::iter::repeat_n(deck.name(card), copies(card)));
        cards.collect::<Vec<_>>()
    };
    let is_gap = |rank: usize| (0..deck.suits().len()).all(|suit| deck.copies(Card::of(rank, suit)) == 0);
    let gaps = (0..ranks.len()).filter(|&rank| is_gap(rank)).map(|rank| ranks[rank].clone());
    let lacking = |card: Card| {
        if is_gap(card.rank_index()) { 0 } else { expected(card).saturating_sub(plain_copies(deck, card)) }
    };
    let removed: Vec<String> = gaps.chain(listed(&lacking)).collect();
    let mut added = listed(&|card| plain_copies(deck, card).saturating_sub(expected(card)));
    for card in deck.odd_cards().filter(|card| !matches!(card.form(), Form::Own(_))) {
        added.extend(std::iter::repeat_n(deck.name(card), plain_copies(deck, card)));
    }
    added.extend(deck.marked_names(&deck.marked));

    let added = added.join(" ");
    table([
        ("ranks", Some(if is_range { range.into() } else { ranks.to_vec().into() })),
        ("suits", Some(if is_count { (suits.len() as i64).into() } else { suits.to_vec().into() })),
        ("copies", (usual > 0).then(|| (usual as i64).into())),
        ("jokers", Some((plain_copies(deck, Card::JOKER) as i64).into())),
        ("wild", Some(wild_words(deck).join(" ").into())),
        ("add", (usual > 0).then(|| added.as_str().into())),
        ("remove", (usual > 0).then(|| removed.join(" ").into())),
        ("cards", (usual == 0).then(|| added.as_str().into())),
    ])
}

/// The suits to list. Those after them have so few cards that adding the cards brings the suit.
fn whole_suits(deck: &Deck) -> usize {
    let (ranks, suits) = (deck.ranks().len(), deck.suits().len());
    let different = |suit| (0..ranks).filter(|&rank| deck.copies(Card::of(rank, suit)) > 0).count();
    let can_be_added = suits <= check_deck::ADDABLE_SUITS.end && check_deck::usual_suits(suits) == deck.suits();
    let sparse = (check_deck::ADDABLE_SUITS.start..suits)
        .rev()
        .take_while(|&suit| can_be_added && (1..=ranks / 2).contains(&different(suit)));
    suits - sparse.count()
}

fn wild_words(deck: &Deck) -> Vec<String> {
    let words = |(rank, name): (usize, &String)| {
        let cards = (0..deck.suits().len()).map(|suit| Card::of(rank, suit));
        let wild: Vec<Card> = cards.filter(|&card| deck.is_wild(card)).collect();
        let is_whole_rank = !wild.is_empty() && deck.naturals_of_rank(&deck.pile, rank) == 0;
        if is_whole_rank { vec![name.clone()] } else { deck.names(&wild) }
    };
    let odd = deck.odd_cards().filter(|&card| deck.is_wild(card)).map(|card| deck.name(card));
    deck.ranks().iter().enumerate().flat_map(words).chain(odd).collect()
}
