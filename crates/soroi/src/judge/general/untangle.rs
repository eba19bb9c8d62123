//! Shortcuts for tangled patterns among ordinary cards and full wilds. They allocate nothing.

use super::holding::Holding;
use crate::base::{Engine, limits};
use crate::judge::bits::tangled::{NearFlush, rainbow_window};
use crate::judge::bits::{RankCounts, best_play};
use crate::judge::strength::Strength;
use crate::model::{Card, Kind, Pattern, Shape, SuitSet, SuitTiebreak, Traits, Window, descending};

impl Holding<'_> {
    /// Whether the cards contain a tangled pattern, unless it takes a search to tell.
    pub(super) fn holds_by_bits(&self, pattern: &Pattern) -> Option<bool> {
        if !pattern.is_tangled() || !self.are_all_plain() || !Engine::BitTests.is_taken(true) {
            return None;
        } else if self.is_rainbow_by_bits(pattern) {
            return match pattern.shape() {
                Shape::Run { width: 1, windows, .. } => Some(self.rainbow_window(windows).is_some()),
                Shape::Cards { count, ranks } => {
                    Some(self.suits_of(*ranks).count_ones() as usize + self.wilds >= *count)
                }
                _ => None,
            };
        }
        let near = NearFlush::of(pattern, self.rules.score())?;
        if !near.may_fit_by_ranks(&self.all, self.wilds) {
            return Some(false);
        }
        let sets = near.flush.filter.suit_sets.iter().copied();
        let mut long = sets
            .filter(|&suits| self.size_of(suits) + self.wilds >= near.flush.cards)
            .map(|suits| self.in_suits(suits));
        match near.settles(pattern, self.rules.deck().faces(Card::JOKER).ranks) {
            Some(is_there) => Some(long.any(|in_suit| is_there([&self.all, &in_suit], self.wilds))),
            None => (!long.any(|in_suit| near.may_fit(&in_suit, self.wilds))).then_some(false),
        }
    }

    /// The strength of the first tangled kind among some that the cards contain.
    pub(crate) fn tangled_strength(&self, kinds: &[Kind]) -> Option<Strength> {
        let is_held = |kind: &&Kind| kind.pattern().is_tangled() && self.contains(kind);
        kinds.iter().find(is_held).map(|kind| self.strength_as(kind))
    }

    /// The strength of a rainbow run that the cards contain. Without wilds or a tie-break, its ranks decide it.
    pub(super) fn rainbow_strength(&self, kind: &Kind) -> Option<Strength> {
        let (rules, pattern) = (self.rules, kind.pattern());
        let Shape::Run { width: 1, windows, .. } = pattern.shape() else { return None };
        let applies = self.is_rainbow_by_bits(pattern)
            && !pattern.traits.have(Traits::STEPS)
            && self.are_all_plain()
            && (self.wilds, rules.suit_tiebreak(), rules.is_low()) == (0, SuitTiebreak::Off, false);
        let window = (applies && Engine::BitTests.is_taken(true)).then(|| self.rainbow_window(windows))??;
        let run = descending(window.ranks).fold(RankCounts::default(), RankCounts::with);
        Some(Strength::new(rules, kind, best_play(rules, pattern, &run, &self.all, 0).digits(rules.score())))
    }

    fn is_rainbow_by_bits(&self, pattern: &Pattern) -> bool {
        pattern.is_plain_rainbow() && pattern.cards <= self.rules.deck().suits().len()
    }

    fn rainbow_window<'w>(&self, windows: &'w [Window]) -> Option<&'w Window> {
        let mut by_rank = [0; limits::RANKS];
        self.ordinary().for_each(|card| by_rank[card.rank_index() % limits::RANKS] |= 1 << card.suit_index());
        rainbow_window(windows, &self.all, self.wilds, &by_rank)
    }

    /// The suits of the ordinary cards of some ranks.
    fn suits_of(&self, ranks: u32) -> SuitSet {
        self.ordinary()
            .fold(0, |suits, card| suits | ((ranks >> card.rank_index() & 1) as SuitSet) << card.suit_index())
    }

    fn ordinary(&self) -> impl Iterator<Item = &Card> {
        self.cards.iter().filter(|&&card| self.wilds == 0 || !self.rules.deck().is_wild(card))
    }
}
