//! Judging one view without a search, where each odd card is, kind by kind, of one rank, of none, or as good as wild.

use super::counts::RankCounts;
use super::views::{best_play, is_in_view};
use crate::judge::strength::Strength;
use crate::model::{Card, Rules, Traits, View};

const HANDLED: Traits = Traits::all_of(&[Traits::WILDS, Traits::ODD_CARDS, Traits::USE_HOLE]);

impl Strength {
    /// Whether [`of_odd_view`](Self::of_odd_view) answers for any of a deck's odd cards.
    pub(crate) fn has_odd_views(rules: &Rules) -> bool {
        let (deck, every_rank) = (rules.deck(), rules.deck().faces(Card::JOKER).ranks);
        let is_simple = |card| deck.faces(card).ranks.count_ones() <= 1 || deck.faces(card).ranks == every_rank;
        rules.traits().are_within(HANDLED) && deck.odd_cards().all(is_simple)
    }

    /// As [`of_view`](super::Outcome::of_view), with some odd cards besides. `None` if it takes a search.
    pub(crate) fn of_odd_view(
        rules: &Rules,
        counts: &RankCounts,
        wilds: usize,
        odd: &[Card],
        suit: Option<usize>,
    ) -> Option<Self> {
        if !rules.traits().are_within(HANDLED) {
            return None;
        }
        let (deck, view) = (rules.deck(), View { suits: suit.map(|suit| 1 << suit), natural: false });
        for kind in rules.kinds().iter().filter(|kind| kind.pattern().is_suited() == suit.is_some()) {
            let (mut counts, mut wilds) = (*counts, wilds);
            for ranks in odd.iter().map(|&card| kind.pattern().faces(deck, card).seen(view)) {
                match ranks {
                    0 => {}
                    _ if ranks.is_power_of_two() => counts.add(ranks.trailing_zeros() as usize),
                    _ if ranks == deck.faces(Card::JOKER).ranks => wilds += 1,
                    _ => return None,
                }
            }
            if is_in_view(rules, kind, &counts, wilds, suit) {
                let played = best_play(rules, kind.pattern(), &counts, &counts, wilds);
                return Some(Self::new(rules, kind, played.digits(rules.score())));
            }
        }
        Some(Self::WEAKEST)
    }
}
