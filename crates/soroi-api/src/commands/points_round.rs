use serde::{Deserialize, Serialize};
use soroi::{Control, Lang, Move, PointsPhase, PointsRound, Rules};

use super::plan::MoveKind;
use super::points::PlayReport;
use crate::loose::{Real, Whole, Words};
use crate::{ApiError, Command, Digits, Result, fresh_seed};

/// Replays a round of plays and discards from its seed and the moves so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PointsRoundRequest {
    /// The same seed gives the same cards. Without one, a seed is picked and reported.
    #[serde(with = "Whole")]
    pub seed: Option<u64>,
    /// The points that win the round. Without them, it goes on to the last play.
    #[serde(with = "Real")]
    pub target: Option<f64>,
    /// Cards that are out of the deck from the start.
    #[serde(with = "Words")]
    pub dead: String,
    /// What has been done so far, in order.
    pub actions: Vec<PointsAction>,
}

/// A move of a round of plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PointsAction {
    /// What it does.
    pub action: MoveKind,
    /// The cards that leave the hand.
    #[serde(with = "Words")]
    pub cards: String,
}

/// Where a round of plays stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PointsRoundPhase {
    /// It waits for a move.
    Turn,
    /// The target is reached.
    Won,
    /// The plays or the cards ran out short of the target.
    Lost,
    /// They ran out, and there was no target.
    Over,
}

/// A round of plays, as its player sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PointsRoundReport {
    /// The seed that gives this round. Whoever has it can work out every card.
    pub seed: Digits,
    /// Whether it goes on, and how it ended.
    pub phase: PointsRoundPhase,
    /// The cards held. One that was drawn lies where the one that it replaced did.
    pub hand: Vec<String>,
    /// Those of them that came last.
    pub drawn: Vec<String>,
    /// How many cards are in the stock.
    pub stock: usize,
    /// The cards that are gone, as `plan` takes them.
    pub dead: Vec<String>,
    /// How many plays are left. `plan` takes this as `plays`.
    pub plays_left: usize,
    /// The most cards that may be thrown at each discard that is left. `plan` takes the list as `discard_limits`, with its
    /// length as `draws`.
    pub discards_left: Vec<usize>,
    /// The points so far.
    pub points: f64,
    /// The target, if there is one.
    pub target: Option<f64>,
    /// The points that it still needs.
    pub needed: Option<f64>,
    /// The plays so far.
    pub history: Vec<PlayReport>,
}

impl Command for PointsRoundRequest {
    const NAME: &'static str = "points-round";
    const PRESET: &'static str = "balatro";
    type Report = PointsRoundReport;

    fn run(&self, rules: &Rules, lang: Lang, _: &Control) -> Result<PointsRoundReport> {
        let (deck, seed) = (rules.deck(), self.seed.unwrap_or_else(fresh_seed));
        let mut round = PointsRound::new(rules, seed, self.target, &deck.parse_marked(&self.dead)?)?;
        for (place, PointsAction { action, cards }) in self.actions.iter().enumerate() {
            let made = deck.parse_marked(cards).map(if *action == MoveKind::Play { Move::Play } else { Move::Discard });
            made.and_then(|made| round.apply(&made))
                .map_err(|error| ApiError::from(error).at(format!("actions[{place}]")))?;
        }
        Ok(PointsRoundReport {
            seed: seed.into(),
            phase: match round.phase() {
                PointsPhase::Turn => PointsRoundPhase::Turn,
                PointsPhase::Won => PointsRoundPhase::Won,
                PointsPhase::Lost => PointsRoundPhase::Lost,
                _ => PointsRoundPhase::Over,
            },
            hand: deck.marked_names(round.hand()),
            drawn: deck.marked_names(round.drawn()),
            stock: round.remaining(),
            dead: deck.marked_names(round.gone()),
            plays_left: round.plays_left(),
            discards_left: round.discards_left(),
            points: round.points(),
            target: self.target,
            needed: round.needed(),
            history: PlayReport::all(rules, round.plays(), lang),
        })
    }
}
