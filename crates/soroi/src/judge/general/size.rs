//! How long a search can take. Judging has no budget to run out of, so hands that could take too long are refused.

use super::holding::HAS_SHORTCUT;
use crate::base::{Message, limits, multisets, quote, say, ways};
use crate::model::{Deck, Kind, Nature, Rules};

impl Rules {
    /// The first kind that could take too long to judge among so many cards, and why.
    pub(crate) fn too_hard_to_judge(&self, cards: usize) -> Option<(&Kind, Message)> {
        if self.traits().are_within(HAS_SHORTCUT) {
            return None;
        }
        let kind = self
            .kinds()
            .iter()
            .find(|kind| most_tries(kind, self.deck(), cards) * self.ways_to_fill(kind, cards) > limits::TRIES)?;
        let (id, limit) = (quote(kind.id()), limits::TRIES);
        let problem = say!(
            "{id} could take more than the limit of {limit} tries to judge among {cards} cards; use fewer cards or \
             fewer wilds, or shorten the hand",
            "{id} は、{cards}枚の中から判定すると上限の{limit}回を超えることがあります。\
             枚数かワイルドを減らすか、役を短くしてください"
        );
        Some((kind, problem))
    }

    /// The ways to bring the first entry of an `all_of` up to `score` cards.
    fn ways_to_fill(&self, kind: &Kind, cards: usize) -> f64 {
        let made = if kind.pattern().all_of.is_empty() { self.score() } else { kind.pattern().cards };
        ways(cards.saturating_sub(made), self.score() - made).max(1.0)
    }
}

/// The lesser of two bounds: every pick of cards with every face for those that have a choice, and every layout with
/// every suit for its cards.
fn most_tries(kind: &Kind, deck: &Deck, cards: usize) -> f64 {
    let (pattern, ranks) = (kind.pattern(), deck.ranks().len());
    let suits = if pattern.settles_suits() { deck.suits().len() } else { 1 };
    let choices = deck.cards().filter(|&card| deck.faces(card).nature != Nature::Natural).count();
    let with_choices =
        |used: usize| ways(cards.saturating_sub(used), pattern.cards - used) * multisets(ranks * suits, used);
    let by_cards: f64 = (0..=choices.min(pattern.cards)).map(with_choices).sum();
    if by_cards <= limits::TRIES {
        return by_cards;
    }
    let layouts = pattern.parts.iter().map(|part| part.shape.layouts(ranks) * part.filter.views().count() as f64);
    by_cards.min(layouts.product::<f64>() * (suits as f64).powi(pattern.cards as i32))
}
