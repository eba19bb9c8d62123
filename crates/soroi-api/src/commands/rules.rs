use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use soroi::{Bonus, Card, Control, Kind, Lang, Order, Rules, SetAside, Setup};

use crate::settings::object;
use crate::{Command, Result, RulesSummary};

/// Describes the rules in force, and lists the presets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RulesRequest {}

/// The rules in force: as a file to edit, and spelled out for a user interface.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RulesReport {
    /// The name and the sizes of the deck and the deal.
    #[serde(flatten)]
    pub summary: RulesSummary,
    /// The most cards that a player may exchange at the first draw.
    pub max_discards: usize,
    /// The same for each draw that the rules have.
    #[serde(default)]
    pub discard_limits: Vec<usize>,
    /// Whether the top rank also plays below the lowest.
    pub ace_low: bool,
    /// The rules file, which loads back to the same rules.
    pub toml: String,
    /// The same file as JSON, as a request's `rules` takes it.
    pub file: Map<String, Value>,
    /// The names of the ranks, from low to high.
    pub ranks: Vec<String>,
    /// The suits, from low to high.
    pub suits: Vec<SuitInfo>,
    /// Every rank of every suit, suit by suit, then the joker and any odd cards. A card that the deck lacks has no copies.
    pub cards: Vec<CardInfo>,
    /// The ladder, strongest first. It ends with `high-card`.
    pub hands: Vec<KindInfo>,
    /// The ladder that takes the low half of a split pot, if there is one.
    #[serde(default)]
    pub low_hands: Vec<KindInfo>,
    /// Ladders of low hands made for this deck and size of hand, to put in a rules file.
    #[serde(default)]
    pub usual_ladders: UsualLadders,
    /// The `optional` hands that do not fit the deck or the deal. They stay in `toml` and `file`.
    #[serde(default)]
    pub set_aside: Vec<SetAsideInfo>,
    /// The conventions in force, a sentence each: the length of a straight, the low ace, ties and odd cards.
    #[serde(default)]
    pub conventions: Vec<String>,
    /// Whether anything gives chips, so that a play has points.
    #[serde(default)]
    pub has_points: bool,
    /// How many plays a round for points has.
    #[serde(default)]
    pub plays: usize,
    /// The points that its rounds ask for, if the rules say.
    #[serde(default)]
    pub targets: Vec<f64>,
    /// The chips of each rank, if the ranks have any.
    #[serde(default)]
    pub chips: Vec<f64>,
    /// The marks that a card may have, each with the name of its first bonus.
    #[serde(default)]
    pub marks: Vec<Named>,
    /// The deck's cards that have marks.
    #[serde(default)]
    pub marked_cards: Vec<String>,
    /// Every bonus, on or off.
    #[serde(default)]
    pub bonuses: Vec<BonusInfo>,
    /// The kinds whose id alone brings a pattern.
    pub builtin_hands: Vec<Named>,
    /// The presets.
    pub presets: Vec<Named>,
    /// The ids of the presets that have pays, as video poker does.
    pub priced_presets: Vec<String>,
    /// The ids of those that have points.
    #[serde(default)]
    pub points_presets: Vec<String>,
}

/// A `[[bonus]]` table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BonusInfo {
    /// The id that `bonus` takes.
    pub id: String,
    /// Its name.
    pub name: String,
    /// What it does, in a sentence or two.
    pub meaning: String,
    /// The marks that it is for.
    pub marks: Vec<String>,
    /// Whether it is on without being named.
    pub active: bool,
    /// How many times it is on.
    pub times_on: usize,
}

/// What a play of some kind starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct KindPoints {
    /// The chips, at its level.
    pub chips: f64,
    /// The multiplier, at its level.
    pub mult: f64,
    /// The level, from 1.
    pub level: usize,
}

/// Low hands as a rules file's tables.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct UsualLadders {
    /// The `hand` tables of a game in which the lowest hand wins. They go with `game.low`.
    pub low: Vec<Map<String, Value>>,
    /// The `low_hand` tables of a split pot.
    pub low_half: Vec<Map<String, Value>>,
}

/// Something to pick from a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Named {
    /// The id that requests and files use.
    pub id: String,
    /// The name for people.
    pub name: String,
}

/// A suit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SuitInfo {
    /// Its name in a card, such as `s`.
    pub name: String,
    /// Its symbol, such as ♠ or ★, if it has one.
    pub symbol: Option<String>,
}

/// A card, and how many of it the deck has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CardInfo {
    /// The card as Soroi writes it.
    pub name: String,
    /// Its rank's place in `ranks`. A joker or an odd card has none.
    pub rank: Option<usize>,
    /// Its suit's place in `suits`. A joker or an odd card has none.
    pub suit: Option<usize>,
    /// How many the deck has.
    pub copies: usize,
    /// Whether it is wild.
    pub wild: bool,
    /// Its name for people: that of its `[[card]]` table, or else `name`.
    #[serde(default)]
    pub label: String,
    /// The places in `ranks` of those that it may stand for.
    #[serde(default)]
    pub ranks: Vec<usize>,
    /// The places in `suits` of those that it may stand for.
    #[serde(default)]
    pub suits: Vec<usize>,
}

/// A hand that is kept in the rules, but is not on the ladder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SetAsideInfo {
    /// The hand's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Why it does not fit.
    pub reason: String,
}

/// A kind on the ladder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct KindInfo {
    /// The kind's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// What it pays for a stake of one, where the rules say.
    pub pay: Option<f64>,
    /// What a play of it starts from, where the rules give points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<KindPoints>,
    /// Its pattern keys, spelled out even if it is built in.
    pub pattern: Map<String, Value>,
    /// Cards that make it. There are none if no deal contains it.
    pub example: Option<Vec<String>>,
    /// What it takes, in a sentence.
    #[serde(default)]
    pub meaning: String,
}

impl Command for RulesRequest {
    const NAME: &'static str = "rules";
    const SHOWS_BOTH_HALVES: bool = true;
    type Report = RulesReport;

    fn run(&self, rules: &Rules, lang: Lang, _: &Control) -> Result<RulesReport> {
        let deck = rules.deck();
        let suit = |(suit, name): (usize, &String)| SuitInfo {
            name: name.clone(),
            symbol: deck.suit_symbol(suit).map(str::to_owned),
        };
        let set_aside = |hand: &SetAside| SetAsideInfo {
            id: hand.id().to_owned(),
            name: hand.name(lang).to_owned(),
            reason: hand.reason(lang).to_owned(),
        };
        let presets: Vec<_> = Setup::presets().map(|id| Ok((id, preset(id)?))).collect::<Result<_>>()?;
        let named = |(id, rules): &(&str, Rules)| Named { id: (*id).to_owned(), name: rules.name(lang).to_owned() };
        let priced = presets.iter().filter(|(_, rules)| rules.has_pays());
        let ladder = |rules: &Rules| rules.kinds().iter().map(|kind| kind_info(rules, kind, lang)).collect();
        Ok(RulesReport {
            summary: RulesSummary::new(rules, lang),
            max_discards: rules.max_discards(),
            discard_limits: rules.discard_limits(),
            ace_low: rules.ace_low(),
            toml: rules.to_toml(),
            file: object(rules),
            ranks: deck.ranks().to_vec(),
            suits: deck.suits().iter().enumerate().map(suit).collect(),
            cards: cards(rules, lang),
            hands: ladder(rules),
            low_hands: rules.low_half().map(ladder).unwrap_or_default(),
            usual_ladders: UsualLadders {
                low: rules.low_ladder().iter().map(object).collect(),
                low_half: rules.low_half_ladder().iter().map(object).collect(),
            },
            set_aside: [rules].into_iter().chain(rules.low_half()).flat_map(Rules::set_aside).map(set_aside).collect(),
            conventions: rules.conventions(lang),
            has_points: rules.has_points(),
            plays: rules.plays(),
            targets: rules.targets().to_vec(),
            chips: rules.rank_chips().to_vec(),
            marks: marks(rules, lang),
            marked_cards: deck
                .marked_cards()
                .into_iter()
                .filter(|card| card.marks() != 0)
                .map(|card| deck.marked_name(card))
                .collect(),
            bonuses: rules.bonuses().iter().map(|bonus| bonus_info(rules, bonus, lang)).collect(),
            points_presets: presets
                .iter()
                .filter(|(_, rules)| rules.has_points())
                .map(|&(id, _)| id.to_owned())
                .collect(),
            builtin_hands: builtin_hands(lang)?,
            presets: presets.iter().map(named).collect(),
            priced_presets: priced.map(|&(id, _)| id.to_owned()).collect(),
        })
    }
}

fn cards(rules: &Rules, lang: Lang) -> Vec<CardInfo> {
    let deck = rules.deck();
    let of_suit = |suit| (0..deck.ranks().len()).filter_map(move |rank| Card::new(rank, suit));
    let info = |card: Card| CardInfo {
        name: deck.name(card),
        rank: card.rank(),
        suit: card.suit(),
        copies: deck.copies(card),
        wild: deck.is_wild(card),
        label: rules.card_label(card, lang),
        ranks: deck.ranks_of(card),
        suits: deck.suits_of(card),
    };
    (0..deck.suits().len()).flat_map(of_suit).chain([Card::JOKER]).chain(deck.odd_cards()).map(info).collect()
}

fn marks(rules: &Rules, lang: Lang) -> Vec<Named> {
    let named = |(place, mark): (usize, &String)| {
        let own = rules.bonuses().iter().find(|bonus| bonus.marks() == 1 << place);
        Named { id: mark.clone(), name: own.map_or(mark.as_str(), |bonus| bonus.name(lang)).to_owned() }
    };
    rules.deck().marks().iter().enumerate().map(named).collect()
}

fn bonus_info(rules: &Rules, bonus: &Bonus, lang: Lang) -> BonusInfo {
    let marks = rules.deck().marks().iter().enumerate().filter(|(place, _)| bonus.marks() >> place & 1 == 1);
    BonusInfo {
        id: bonus.id().to_owned(),
        name: bonus.name(lang).to_owned(),
        meaning: rules.explain_bonus(bonus, lang),
        marks: marks.map(|(_, mark)| mark.clone()).collect(),
        active: bonus.is_active(),
        times_on: rules.bonuses_on().iter().filter(|on| on.id() == bonus.id()).count(),
    }
}

fn kind_info(rules: &Rules, kind: &Kind, lang: Lang) -> KindInfo {
    const NO_PATTERN: [&str; 10] =
        ["id", "name", "name_ja", "pay", "optional", "chips", "mult", "level_chips", "level_mult", "level"];
    let mut pattern = object(kind);
    pattern.retain(|key, _| !NO_PATTERN.contains(&key.as_str()));
    KindInfo {
        id: kind.id().to_owned(),
        name: kind.name(lang).to_owned(),
        pay: kind.pay(),
        points: rules.has_points().then(|| KindPoints { chips: kind.chips(), mult: kind.mult(), level: kind.level() }),
        pattern,
        example: rules.example(kind).map(|cards| rules.deck().names(&cards)),
        meaning: rules.explain(kind, lang),
    }
}

fn builtin_hands(lang: Lang) -> Result<Vec<Named>> {
    let all = Kind::builtin_ids().fold(Setup::new(), Setup::with).build()?;
    Kind::builtin_ids().map(|id| Ok(Named { id: id.to_owned(), name: all.kind(id)?.name(lang).to_owned() })).collect()
}

fn preset(id: &str) -> Result<Rules> {
    // Its order is not wanted, so a rarity order need not be counted.
    Ok(Setup::preset(id)?.order(Order::Listed).build()?)
}
