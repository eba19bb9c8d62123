//! The holds of a hand under rules with chips: the moves of a round that has one play.

use super::holds::{Hold, Holds};
use super::objective::Goal;
use crate::base::{Count, Result};
use crate::model::{MarkedCard, Query};
use crate::points::{Move, PlannedMove};

impl Query {
    pub(super) fn holds_for_points(&self) -> Result<Holds> {
        let ([hand, dead], plan) = (self.marked(), self.clone().plays_made(self.rules.plays() - 1).plan(None)?);
        let left = self.rules.deck().size() - hand.len() - dead.len();
        let hold = |planned: &PlannedMove| {
            let is_play = matches!(planned.action(), Move::Play(_));
            let thrown =
                self.rules.deck().places_in_hand(if is_play { &[] } else { planned.action().cards() }, &hand)?;
            let [(keep, kept_marks), (discard, thrown_marks)] = [false, true].map(|is_thrown| {
                let cards = hand.iter().enumerate().filter(|(place, _)| thrown.contains(place) == is_thrown);
                cards.map(|(_, &card): (_, &MarkedCard)| (card.card(), card.marks())).unzip::<_, _, Vec<_>, Vec<_>>()
            });
            let (value, estimate) = (planned.value(), planned.estimate().copied());
            let total = Count::choose(left, if is_play { 0 } else { left.min(self.rules.deal() - keep.len()) });
            let marks = [kept_marks, thrown_marks];
            Ok(Hold {
                keep,
                discard,
                marks,
                value,
                fair_value: value,
                total,
                rows: Vec::new(),
                estimate,
                fair_estimate: estimate,
                endings: None,
            })
        };
        // To stand pat is to make the best play now.
        let pat = plan.moves().iter().position(|planned| matches!(planned.action(), Move::Play(_)));
        let moves = plan
            .moves()
            .iter()
            .enumerate()
            .filter(|(place, planned)| Some(*place) == pat || matches!(planned.action(), Move::Discard(_)));
        Ok(Holds { goal: Goal::Points, all: moves.map(|(_, planned)| hold(planned)).collect::<Result<_>>()? })
    }
}
