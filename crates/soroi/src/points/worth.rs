//! What the bonuses make of one card.

use super::effect::Effect;
use crate::model::{Bonus, BonusSet, Card, MarkedCard, Rules, Scoring, SuitSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Worth {
    pub chips: f64,
    /// The bonuses that may act for it.
    pub bonuses: BonusSet,
    /// The suits that it may be of, where some bonus goes by those of a whole play.
    pub suits: SuitSet,
    /// What it does by the bonuses that act on every play.
    scored: Effect,
    held: Effect,
}

impl Worth {
    pub fn of(rules: &Rules, card: MarkedCard) -> Self {
        let (scoring, faces) = (rules.scoring(), rules.deck().faces(card.card()));
        let (ranks, suits) = (faces.ranks | scoring.extra_ranks, Scoring::widened(&scoring.same_suits, faces.suits));
        let may_be = |other: &Card| match other.rank().zip(other.suit()) {
            Some((rank, suit)) => *other == card.card() || (ranks >> rank & 1 == 1 && suits >> suit & 1 == 1),
            None => *other == card.card(),
        };
        let bonuses = scoring.those(|bonus: &Bonus| {
            bonus.each.is_some()
                && bonus.marks.is_none_or(|marks| marks & card.marks() != 0)
                && bonus.ranks.is_none_or(|wanted| wanted & ranks != 0)
                && bonus.suits.is_none_or(|wanted| wanted & suits != 0)
                && bonus.cards.as_ref().is_none_or(|cards| cards.iter().any(may_be))
        });
        let chips = faces.only_rank().and_then(|rank| scoring.rank_chips.get(rank)).copied().unwrap_or(0.0);
        let always = bonuses & !scoring.conditional;
        let (scored, held) =
            (acting(scoring, always & scoring.for_scored, chips), acting(scoring, always & scoring.for_held, 0.0));
        Self { chips, bonuses, suits: if scoring.by_suits == 0 { 0 } else { suits }, scored, held }
    }

    /// What it does as a scored card, when the conditions of some bonuses are met.
    #[inline]
    pub fn scored(&self, scoring: &Scoring, met: BonusSet) -> Effect {
        let bonuses = self.bonuses & met & scoring.for_scored;
        if bonuses & scoring.conditional == 0 { self.scored } else { acting(scoring, bonuses, self.chips) }
    }

    #[inline]
    pub fn held(&self, scoring: &Scoring, met: BonusSet) -> Effect {
        let bonuses = self.bonuses & met & scoring.for_held;
        if bonuses & scoring.conditional == 0 { self.held } else { acting(scoring, bonuses, 0.0) }
    }

    /// All that matters of it as a held card: the bonuses that it may set off, and those that it stops.
    pub fn when_held(&self, scoring: &Scoring) -> [BonusSet; 2] {
        let bonuses = self.bonuses & scoring.for_held;
        let acts = scoring.members(bonuses).any(|(_, bonus)| bonus.has_effect());
        let stopped = scoring
            .members(scoring.by_suits)
            .filter(|(_, bonus)| bonus.held_suits.is_some_and(|suits| suits & self.suits == 0));
        [if acts { bonuses } else { 0 }, stopped.map(|(bit, _)| bit).sum()]
    }
}

/// What a card does once by some bonuses, and how many times it acts.
pub(super) fn one_act(scoring: &Scoring, bonuses: BonusSet, chips: f64) -> (Effect, usize) {
    let add =
        |(effect, acts): (Effect, usize), (_, bonus): (_, &Bonus)| (effect.then(Effect::of(bonus)), acts + bonus.again);
    scoring.members(bonuses).fold((Effect { chips, ..Effect::NONE }, 1), add)
}

fn acting(scoring: &Scoring, bonuses: BonusSet, chips: f64) -> Effect {
    let (once, acts) = one_act(scoring, bonuses, chips);
    if once == Effect::NONE { once } else { (1..acts).fold(once, |so_far, _| so_far.then(once)) }
}
