//! A hold that someone made, beside the best.

use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Card, ErrorCode, Holds, Rules};

use crate::Result;
use crate::error::refusal;
use crate::text::{is_nothing, quote};

/// How a hold compares with the best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HoldGrade {
    /// The cards kept.
    pub keep: Vec<String>,
    /// Whether no hold is worth more. Where values are sampled, it is whether the sample cannot tell the two apart.
    pub best: bool,
    /// What the hold is worth.
    pub value: f64,
    /// What it gives up against the best.
    pub cost: f64,
    /// What the best hold keeps.
    pub best_keep: Vec<String>,
    /// What that is worth.
    pub best_value: f64,
}

/// The cards of a hold, which may be a word for none.
pub(super) fn kept(rules: &Rules, text: &str) -> Result<Vec<Card>> {
    Ok(if is_nothing(text) { Vec::new() } else { rules.deck().parse(text)? })
}

impl HoldGrade {
    /// Values are divided by the coins of the `bet`.
    pub(super) fn new(rules: &Rules, holds: &Holds, keep: &[Card], bet: f64) -> Result<Self> {
        let (deck, best) = (rules.deck(), holds.best());
        let Some(hold) = holds.keeping(keep) else {
            let hand = [best.keep(), best.discard()].concat();
            let copies = |cards: &[Card], card: &Card| cards.iter().filter(|&other| other == card).count();
            if let Some(&card) = keep.iter().find(|card| copies(keep, card) > copies(&hand, card)) {
                let card = quote(&deck.name(card));
                let cause = say!("{card} is kept, but is not in the hand", "残すカードの {card} が手札にありません");
                return Err(refusal(ErrorCode::MissingCard, cause));
            }
            let most = holds.all().iter().map(|hold| hold.discard().len()).max().unwrap_or(0);
            let thrown = hand.len() - keep.len();
            if holds.goal() == soroi::Goal::Points && thrown <= rules.max_discards() {
                let cause = say!(
                    "a plan for points values only its leading holds, and one of those that are alike, so `keep` cannot grade this one",
                    "得点の計画では有力な残し方（同等のものは1つ）だけを評価するため、この残し方は `keep` で採点できません"
                );
                return Err(refusal(ErrorCode::Unsupported, cause));
            }
            let cause = say!(
                "that hold discards {thrown}, and the rules allow at most {most}",
                "この残し方では{thrown}枚交換しますが、交換できるのは{most}枚までです"
            );
            return Err(refusal(ErrorCode::CardCount, cause));
        };
        let cost = Some(best.value() - hold.value()).filter(|&cost| cost > 1e-12 * best.value().abs()).unwrap_or(0.0);
        let is_near =
            hold.estimate().zip(best.estimate()).is_some_and(|(own, best)| own.interval().1 >= best.interval().0);
        Ok(Self {
            keep: deck.names(hold.keep()),
            best: cost == 0.0 || is_near,
            value: hold.value() / bet,
            cost: cost / bet,
            best_keep: deck.names(best.keep()),
            best_value: best.value() / bet,
        })
    }
}
