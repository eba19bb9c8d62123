use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Control, ErrorCode, Lang, Query, Rules, Slip, StrategyCard, StrategyLine};

use super::grade::{HoldGrade, kept};
use super::payback::check_bet;
use crate::error::refusal;
use crate::loose::{Chances, MaybeWords, Real, Whole, Words};
use crate::rate::Dealing;
use crate::settings::size;
use crate::{Command, Rate, Result, RulesSummary, Settings};

/// Makes a strategy card for a video-poker game, and says which of its lines applies to a hand. The rules must have pays.
/// The last few cards are remembered, so asking about hand after hand is quick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct StrategyRequest {
    /// The most lines that the card may have; as many as are worth learning if absent.
    #[serde(with = "Whole")]
    pub lines: Option<u64>,
    /// A hand to look up on the card.
    #[serde(with = "Words")]
    pub cards: String,
    /// The cards that someone kept of it, to be graded in place of the card's own hold. An empty list, or `none`, keeps nothing.
    #[serde(with = "MaybeWords")]
    pub keep: Option<String>,
    /// How many coins the pays are for; one if absent.
    #[serde(with = "Whole")]
    pub bet: Option<u64>,
    /// The luck of the deal and of the draw, in place of the rules' `[dealer]`; 0 is fair.
    #[serde(with = "Real")]
    pub luck: Option<f64>,
    /// How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.
    #[serde(with = "Chances")]
    pub rate: Vec<(String, f64)>,
}

/// A strategy card. The player takes the first line that any part of the hand fits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StrategyReport {
    /// With `cards`: the line that applies, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// Its words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The cards that it keeps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keep: Option<Vec<String>>,
    /// How the request's `keep`, or else the card's, compares with best play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<HoldGrade>,
    /// The lines. The last keeps as little as the rules allow.
    pub lines: Vec<StrategyRow>,
    /// The mean pay for a stake of one, exactly, to a player who follows the card to the letter.
    #[serde(rename = "return")]
    pub expected_return: f64,
    /// The same under best play.
    pub best_return: f64,
    /// The few hands on which the card loses most, the worst first.
    pub slips: Vec<StrategySlip>,
    /// The rules, in brief.
    pub rules: RulesSummary,
    /// The dealer's luck; 0 is fair.
    pub luck: f64,
    /// The dealer's rates, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rates: Option<Vec<Rate>>,
    /// How to read the card: which part to keep when several fit a line, and what its words mean.
    pub notes: Vec<String>,
}

/// One line of a strategy card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StrategyRow {
    /// Its number, from 1.
    pub line: usize,
    /// The cards to keep, in a player's words.
    pub text: String,
    /// A hand that goes by it, with the cards to keep first. It is empty for a last line that no hand reaches.
    pub example: Vec<String>,
    /// Those cards.
    pub keep: Vec<String>,
    /// The chance that a deal goes by it.
    pub probability: f64,
}

/// A hand on which a card does worse than best play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StrategySlip {
    /// The hand.
    pub cards: Vec<String>,
    /// The line that applies, from 1.
    pub line: usize,
    /// What that keeps.
    pub keep: Vec<String>,
    /// What best play keeps.
    pub best_keep: Vec<String>,
    /// How much less the card's hold pays on average, for a stake of one.
    pub cost: f64,
}

impl StrategyRequest {
    /// The card itself, to [read](StrategyCard::reader) for any number of hands.
    pub fn card(&self, rules: &Rules, control: &Control) -> Result<StrategyCard> {
        self.card_for(
            &Dealing::read(rules, &self.rate, self.luck, control)?.tilt(rules.query().control(control.clone())),
        )
    }

    fn card_for(&self, query: &Query) -> Result<StrategyCard> {
        Ok(query.strategy(self.lines.map(size))?.for_bet(self.bet.unwrap_or(1))?)
    }
}

impl Command for StrategyRequest {
    const NAME: &'static str = "strategy";
    type Report = StrategyReport;

    fn run_with(&self, rules: &Rules, settings: &Settings, control: &Control) -> Result<StrategyReport> {
        check_bet(self.bet, settings)?;
        self.run(rules, settings.lang, control)
    }

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<StrategyReport> {
        let (deck, dealing) = (rules.deck(), Dealing::read(rules, &self.rate, self.luck, control)?);
        let (hand, keep) = (deck.parse(&self.cards)?, self.keep.as_deref().map(|keep| kept(rules, keep)).transpose()?);
        if hand.is_empty() && keep.is_some() {
            let cause =
                say!("`keep` needs the `cards` that it is kept from", "`keep` には、元の手札（`cards`）が必要です");
            return Err(refusal(ErrorCode::Incomplete, cause));
        }
        let query = dealing.tilt(rules.query().control(control.clone()));
        let card = self.card_for(&query)?;
        let advice = (!hand.is_empty()).then(|| card.reader().advise(&hand)).transpose()?;
        let grade = advice.as_ref().map(|advice| {
            let keep = keep.as_ref().unwrap_or(&advice.keep);
            HoldGrade::new(rules, &query.held(&hand).holds_without_points(None)?, keep, self.bet.unwrap_or(1) as f64)
        });
        let row = |(line, row): (usize, &StrategyLine)| StrategyRow {
            line,
            text: row.text(lang).to_owned(),
            example: deck.names(row.example()),
            keep: deck.names(row.keep()),
            probability: row.probability(),
        };
        let slip = |slip: &Slip| StrategySlip {
            cards: deck.names(&slip.cards),
            line: slip.line + 1,
            keep: deck.names(&slip.keep),
            best_keep: deck.names(&slip.best_keep),
            cost: slip.cost,
        };
        Ok(StrategyReport {
            line: advice.as_ref().map(|advice| advice.line + 1),
            text: advice.as_ref().map(|advice| card.lines()[advice.line].text(lang).to_owned()),
            keep: advice.as_ref().map(|advice| deck.names(&advice.keep)),
            grade: grade.transpose()?,
            lines: (1..).zip(card.lines()).map(row).collect(),
            expected_return: card.expected_return(),
            best_return: card.best_return(),
            slips: card.slips().iter().map(slip).collect(),
            rules: RulesSummary::new(rules, lang),
            luck: dealing.luck.value(),
            rates: dealing.report(lang),
            notes: card.notes(lang).map(str::to_owned).collect(),
        })
    }
}
