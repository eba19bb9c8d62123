use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Actor, Control, ErrorCode, Lang, Play, Rules, Scorer, Step};

use crate::error::refusal;
use crate::loose::{MaybeWords, Whole, Words};
use crate::settings::size;
use crate::{Command, Result, RulesSummary};

/// The plays in a report by default.
const LISTED: usize = 10;
/// Once a report has this many steps, later plays have none.
const MOST_STEPS: usize = 100_000;

/// Lists the plays of a hand that score most, each with its arithmetic.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PointsRequest {
    /// The hand. A card may have marks, as in `Kh.glass`.
    #[serde(with = "Words")]
    pub cards: String,
    /// Some of those cards, to score that play alone.
    #[serde(with = "MaybeWords")]
    pub play: Option<String>,
    /// How many plays to report; ten if absent.
    #[serde(with = "Whole")]
    pub top: Option<u64>,
}

/// The best plays of a hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PointsReport {
    /// The plays, best first. One that only adds idle cards to another is left out.
    pub plays: Vec<PlayReport>,
    /// The hand.
    pub cards: Vec<String>,
    /// The names of the bonuses that were switched on by name.
    pub bonuses: Vec<String>,
    /// The rules, in brief.
    pub rules: RulesSummary,
    /// Sentences that a reader of the figures should see.
    pub notes: Vec<String>,
}

/// Some cards that are played for points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlayReport {
    /// The cards played, in the order in which to lay them. Those that score come first.
    pub cards: Vec<String>,
    /// The id of the kind that they score as.
    pub hand: String,
    /// Its name.
    pub name: String,
    /// Chips times the multiplier, rounded down.
    pub points: f64,
    /// The chips in the end.
    pub chips: f64,
    /// The multiplier in the end.
    pub mult: f64,
    /// The kind's level.
    pub level: usize,
    /// Whether the points are at most 2^53. Past that only their first 13 digits or so are right.
    pub exact: bool,
    /// The cards that score.
    pub scored: Vec<String>,
    /// The cards held, in the order in which to hold them.
    pub held: Vec<String>,
    /// The arithmetic, from the kind to the last bonus.
    pub steps: Vec<PlayStep>,
}

/// What acts in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StepBy {
    /// The kind, which the totals start from.
    Hand,
    /// A scored card.
    Scored,
    /// A held card.
    Held,
    /// A bonus that acts once for the play.
    Bonus,
}

/// One line of a play's arithmetic. It adds chips, adds to the multiplier, and then multiplies that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlayStep {
    /// What acts.
    pub by: StepBy,
    /// The card, if one acts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
    /// Its place in the play's `cards`, or in `held`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
    /// The id of the bonus, if one acts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bonus: Option<String>,
    /// The name of the kind or the bonus. It is empty for a card's own chips.
    pub name: String,
    /// How many times the card has acted before.
    pub again: usize,
    /// 1, or more where a card's many repeats stand as one step. That has only totals.
    pub acts: usize,
    /// The chips added.
    pub add_chips: f64,
    /// What is added to the multiplier.
    pub add_mult: f64,
    /// What the multiplier is multiplied by.
    pub times: f64,
    /// The chips so far.
    pub chips: f64,
    /// The multiplier so far.
    pub mult: f64,
}

impl PlayReport {
    /// Describes some plays that these rules have scored.
    pub fn all(rules: &Rules, plays: &[Play], lang: Lang) -> Vec<Self> {
        let (deck, mut steps_left) = (rules.deck(), MOST_STEPS);
        let report = |play: &Play| {
            let steps = if steps_left > 0 { play.steps() } else { Vec::new() };
            steps_left = steps_left.saturating_sub(steps.len());
            Self {
                cards: deck.marked_names(play.cards()),
                hand: play.kind().id().to_owned(),
                name: play.kind().name(lang).to_owned(),
                points: play.points(),
                chips: play.chips(),
                mult: play.mult(),
                level: play.kind().level(),
                exact: play.is_exact(),
                scored: deck.marked_names(play.scored()),
                held: deck.marked_names(play.held()),
                steps: steps.iter().map(|step| PlayStep::new(rules, play, step, lang)).collect(),
            }
        };
        plays.iter().map(report).collect()
    }
}

impl PlayStep {
    fn new(rules: &Rules, play: &Play, step: &Step<'_>, lang: Lang) -> Self {
        let (by, card) = match step.actor {
            Actor::Kind => (StepBy::Hand, None),
            Actor::Scored(place) => (StepBy::Scored, Some((place, play.cards()[place]))),
            Actor::Held(place) => (StepBy::Held, Some((place, play.held()[place]))),
            _ => (StepBy::Bonus, None),
        };
        let name =
            step.bonus.map_or(if by == StepBy::Hand { play.kind().name(lang) } else { "" }, |bonus| bonus.name(lang));
        let Step { again, acts, add_chips, add_mult, times, chips, mult, .. } = *step;
        let (place, card) = card.map(|(place, card)| (place, rules.deck().marked_name(card))).unzip();
        Self {
            by,
            card,
            place,
            bonus: step.bonus.map(|bonus| bonus.id().to_owned()),
            name: name.to_owned(),
            again,
            acts,
            add_chips,
            add_mult,
            times,
            chips,
            mult,
        }
    }
}

/// The names of the bonuses that are on only because they were named.
pub(super) fn named_bonuses(rules: &Rules, lang: Lang) -> Vec<String> {
    let active = rules.bonuses().iter().filter(|bonus| bonus.is_active()).count();
    rules.bonuses_on().iter().skip(active).map(|bonus| bonus.name(lang).to_owned()).collect()
}

/// How many rows to report.
pub(super) fn rows_wanted(top: Option<u64>, usual: usize) -> Result<usize> {
    if top == Some(0) {
        return Err(refusal(
            ErrorCode::BadValue,
            say!("top: ask for at least 1, not 0", "top: 0 ではなく、1 以上を指定してください"),
        ));
    }
    Ok(top.map_or(usual, size))
}

impl Command for PointsRequest {
    const NAME: &'static str = "points";
    const PRESET: &'static str = "balatro";
    type Report = PointsReport;

    fn run(&self, rules: &Rules, lang: Lang, _: &Control) -> Result<PointsReport> {
        let (deck, most, mut scorer) = (rules.deck(), rows_wanted(self.top, LISTED)?, Scorer::new(rules)?);
        let hand = deck.parse_marked(&self.cards)?;
        let plays = match &self.play {
            Some(cards) => vec![rules.play_from(&deck.parse_marked(cards)?, &hand)?],
            None => scorer.plays(&hand, most)?,
        };
        let rough = say!(
            lang,
            "Past 9,007,199,254,740,992 points, only the first 13 digits or so are exact.",
            "9,007,199,254,740,992 点を超えると、正確なのは先頭の13桁ほどです。"
        );
        Ok(PointsReport {
            notes: (!plays[0].is_exact()).then_some(rough).into_iter().collect(),
            plays: PlayReport::all(rules, &plays, lang),
            cards: deck.marked_names(&hand),
            bonuses: named_bonuses(rules, lang),
            rules: RulesSummary::new(rules, lang),
        })
    }
}
