use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Card, Control, Lamp, Lang, Reach, Rules};

use super::draws::one_draw_note;
use crate::loose::{Chances, Ids, Real, Words};
use crate::only::Only;
use crate::rate::Dealing;
use crate::{Command, Digits, Fraction, Known, Rate, Result, RulesSummary, known};

/// Finds what a hand is close to, which cards help, and what to keep.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ReachRequest {
    /// The cards held.
    #[serde(with = "Words")]
    pub cards: String,
    /// The shared cards dealt so far.
    #[serde(with = "Words")]
    pub board: String,
    /// Cards that are out of the deck.
    #[serde(with = "Words")]
    pub dead: String,
    /// The dealer's luck, in place of the rules' `[dealer]`; 0 is fair.
    #[serde(with = "Real")]
    pub luck: Option<f64>,
    /// How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.
    #[serde(with = "Chances")]
    pub rate: Vec<(String, f64)>,
    /// The kinds whose rows to keep; all of them if absent. No figure changes.
    #[serde(with = "Ids")]
    pub only: Vec<String>,
    /// Whether exact chances also come as fractions in lowest terms.
    pub fractions: bool,
}

/// What a hand is close to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReachReport {
    /// The id of the kind that the hand scores as it stands.
    pub hand: String,
    /// That kind's name.
    pub name: String,
    /// Each stronger kind within two cards, strongest first.
    pub reaches: Vec<ReachRow>,
    /// The ids of the lamps that are lit, in the order that they claim an out.
    pub lamps: Vec<String>,
    /// For each unseen card that is an out, the id of the first lamp that it is an out for.
    pub marks: BTreeMap<String, String>,
    /// More on each of `lamps`, in the same order.
    pub lamp_details: Vec<LampRow>,
    /// The rules, in brief.
    pub rules: RulesSummary,
    /// The cards that were given.
    pub known: Known,
    /// The dealer's luck; 0 is fair.
    pub luck: f64,
    /// The dealer's rates, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rates: Option<Vec<Rate>>,
    /// Sentences that a reader of the figures should see.
    #[serde(default)]
    pub notes: Vec<String>,
}

/// A kind above the one scored that needs only one or two more cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReachRow {
    /// The kind's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The fewest unseen cards that would make it: 1 or 2.
    pub need: usize,
    /// The held cards that serve in some nearest way to make it.
    pub using: Vec<String>,
    /// The unseen cards that lower the need. Copies are listed once.
    pub outs: Vec<String>,
    /// How many unseen cards those are, counting each copy.
    pub outs_left: usize,
    /// The best hold for it.
    pub keep: Vec<String>,
    /// The chance that one draw to that hold contains it, under the luck or the rates asked for.
    pub probability: f64,
    /// The same chance in a fair draw: `ways` out of `total`.
    pub fair_probability: f64,
    /// The draws to that hold that contain it.
    pub ways: Digits,
    /// All the draws to that hold.
    pub total: Digits,
    /// The id of the lamp that it lights, if it is near enough to light one.
    pub lamp: Option<String>,
    /// With `fractions`: `ways` out of `total`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fraction: Option<Fraction>,
}

/// A hint to light.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LampRow {
    /// `straight-flush`, `flush`, `straight`, `bigger-group`, `second-group`, `pair`, or another kind's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The ids of the reaches that light it.
    pub reaches: Vec<String>,
    /// The outs of those reaches.
    pub outs: Vec<String>,
    /// How many unseen cards those are, counting each copy.
    pub outs_left: usize,
    /// The held cards that serve them.
    pub using: Vec<String>,
}

impl Command for ReachRequest {
    const NAME: &'static str = "reach";
    type Report = ReachReport;

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<ReachReport> {
        let (deck, only) = (rules.deck(), Only::read(&self.only, rules, None)?);
        let (query, known) = known::query(rules, [&self.cards, &self.board, &self.dead], control)?;
        let mut dealing = Dealing::read(rules, &self.rate, self.luck, control)?;
        let pity_note = dealing.drop_pity(lang);
        let query = dealing.tilt(query);
        let reaches = query.reach()?;
        let (all, lamps) = (reaches.all(), reaches.lamps());
        let seen = || known.held.iter().chain(&known.board).chain(&known.dead);
        let left = |&card: &Card| {
            let name = deck.name(card);
            deck.copies(card) - seen().filter(|&other| *other == name).count()
        };
        let unseen = |outs: &[Card]| outs.iter().map(left).sum();
        let reach_row = |(place, reach): (usize, &Reach)| ReachRow {
            id: reach.kind().id().to_owned(),
            name: reach.kind().name(lang).to_owned(),
            need: reach.need(),
            using: deck.names(reach.using()),
            outs: deck.names(reach.outs()),
            outs_left: unseen(reach.outs()),
            keep: deck.names(reach.keep()),
            probability: reach.probability(),
            fair_probability: reach.fair_probability(),
            ways: reach.ways().into(),
            total: reach.total().into(),
            lamp: lamps.iter().find(|lamp| lamp.reaches().contains(&place)).map(|lamp| lamp.id().to_owned()),
            fraction: self.fractions.then(|| Fraction::new(reach.ways(), reach.total())),
        };
        let lamp_row = |lamp: &Lamp| LampRow {
            id: lamp.id().to_owned(),
            name: lamp_name(lamp, all, lang),
            reaches: lamp.reaches().iter().map(|&place| all[place].kind().id().to_owned()).collect(),
            outs: deck.names(lamp.outs()),
            outs_left: unseen(lamp.outs()),
            using: deck.names(lamp.using()),
        };
        let mut marks = BTreeMap::new();
        marks.extend(deck.cards().filter_map(|card| Some((deck.name(card), reaches.mark(card)?.id().to_owned()))));
        let rows: Vec<ReachRow> = all.iter().enumerate().map(reach_row).filter(|row| only.has(&row.id)).collect();
        let left_out = only.note(rows.iter().map(|row| &row.id), lang);
        Ok(ReachReport {
            hand: reaches.hand().kind().id().to_owned(),
            name: reaches.hand().kind().name(lang).to_owned(),
            reaches: rows,
            lamps: lamps.iter().map(|lamp| lamp.id().to_owned()).collect(),
            marks,
            lamp_details: lamps.iter().map(lamp_row).collect(),
            rules: RulesSummary::new(rules, lang),
            known,
            luck: dealing.luck.value(),
            rates: dealing.report(lang),
            notes: one_draw_note(rules, lang).into_iter().chain(pity_note).chain(left_out).collect(),
        })
    }
}

fn lamp_name(lamp: &Lamp, reaches: &[Reach], lang: Lang) -> String {
    match lamp.id() {
        "straight-flush" => say!(lang, "Straight flush", "ストレートフラッシュ"),
        "bigger-group" => say!(lang, "Three or more of a kind", "スリーカード以上"),
        "second-group" => say!(lang, "Two pair or full house", "ツーペアかフルハウス"),
        "pair" => say!(lang, "Pair", "ペア"),
        _ => reaches[lamp.reaches()[0]].kind().name(lang).to_owned(),
    }
}
