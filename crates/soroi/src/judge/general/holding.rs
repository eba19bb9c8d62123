use std::ops::ControlFlow::{self, Break, Continue};

use smallvec::SmallVec;

use crate::base::{Engine, for_each_pick, limits};
use crate::judge::bits::{RankCounts, fit, holds};
use crate::judge::search::{Play, Search, Witness};
use crate::judge::strength::Strength;
use crate::model::{Card, Faces, Filter, Kind, Nature, Pattern, Rules, Shape, SuitSet, Traits, View, descending};

/// The patterns whose strength the shortcut finds, those that it can tell are contained, and those
/// that can be told view by view.
const RANKS_BY_SHORTCUT: Traits = Traits::NATURE;
const FOUND_BY_SHORTCUT: Traits = RANKS_BY_SHORTCUT.and(Traits::STEPS);
const FOUND_BY_VIEWS: Traits = FOUND_BY_SHORTCUT.and(Traits::SUIT_SETS);
/// Rules that never need a search.
pub(crate) const HAS_SHORTCUT: Traits =
    Traits::all_of(&[RANKS_BY_SHORTCUT, Traits::WILDS, Traits::SHORT_SUITED, Traits::TIEBREAK, Traits::USE_HOLE]);

/// Some cards, sorted out for judging.
pub(crate) struct Holding<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) cards: &'a [Card],
    /// The ordinary cards, the full wilds, and the rest.
    pub(crate) all: RankCounts,
    pub(crate) wilds: usize,
    odd: usize,
    suit_sizes: [u16; limits::SUITS],
    longest_suit: usize,
    hides_suits: bool,
}

impl<'a> Holding<'a> {
    #[inline]
    pub fn new(rules: &'a Rules, cards: &'a [Card]) -> Self {
        let (mut all, mut wilds, mut odd, mut suit_sizes) = (RankCounts::default(), 0, 0, [0_u16; limits::SUITS]);
        let mut longest_suit = 0;
        for &card in cards {
            if rules.deck().is_wild(card) {
                wilds += 1;
            } else if card.is_on_grid() {
                all.add(card.rank_index());
                let size = &mut suit_sizes[card.suit_index()];
                *size = size.saturating_add(1);
                longest_suit = longest_suit.max(usize::from(*size));
            } else {
                odd += 1;
            }
        }
        Self { rules, cards, all, wilds, odd, suit_sizes, longest_suit, hides_suits: false }
    }

    /// The same cards as if they had no suits, which is how they play wherever no suit is long enough to matter.
    pub fn without_suits(rules: &'a Rules, cards: &'a [Card]) -> Self {
        Self { suit_sizes: [0; _], longest_suit: 0, hides_suits: true, ..Self::new(rules, cards) }
    }

    #[inline]
    fn has_shortcut(&self, pattern: &Pattern, handled: Traits) -> bool {
        // With its suit hidden, a wild is no longer a full one.
        let applies = self.odd == 0 && pattern.traits.are_within(handled) && !(self.hides_suits && pattern.is_suited());
        applies && Engine::BitTests.is_taken(true)
    }

    #[inline]
    fn ranks_by_shortcut(&self, pattern: &Pattern) -> bool {
        self.has_shortcut(pattern, RANKS_BY_SHORTCUT) && !self.rules.is_low()
    }

    #[inline]
    pub fn contains(&self, kind: &Kind) -> bool {
        self.holds(kind.pattern())
    }

    #[inline]
    pub fn holds(&self, pattern: &Pattern) -> bool {
        if !self.has_shortcut(pattern, FOUND_BY_SHORTCUT) {
            self.may_contain_by_length(pattern)
                && self.holds_by_bits(pattern).unwrap_or_else(|| self.contains_by_faces(pattern))
        } else if pattern.is_suited() {
            self.long_suits(pattern).any(|suit| holds(pattern, &self.in_suits(1 << suit), self.wilds))
        } else {
            holds(pattern, &self.all, self.wilds)
        }
    }

    /// Whether each card is an ordinary one with its suit in sight, or a full wild.
    pub(super) fn are_all_plain(&self) -> bool {
        self.odd == 0 && !self.hides_suits
    }

    /// How many ordinary cards are of some suits.
    pub(super) fn size_of(&self, suits: SuitSet) -> usize {
        descending(suits.into()).map(|suit| usize::from(self.suit_sizes[suit])).sum()
    }

    /// A quick test that rules out most suited kinds.
    #[inline]
    fn may_contain_by_length(&self, pattern: &Pattern) -> bool {
        let is_of_one_suit = pattern.is_suited() && !pattern.traits.have(Traits::SUIT_SETS);
        !is_of_one_suit || self.longest_suit + self.wilds + self.odd >= pattern.cards
    }

    fn contains_by_faces(&self, pattern: &Pattern) -> bool {
        if !pattern.all_of.is_empty() {
            let are_all_played = self.cards.len() <= self.rules.score();
            return pattern.all_of.iter().rev().all(|entry| self.holds(entry))
                && (are_all_played || self.for_each_hand_of_all(pattern, u64::MAX, &mut |_| Break(())).is_break());
        }
        let deck = self.rules.deck();
        let shown = if self.hides_suits { 0 } else { SuitSet::MAX };
        let faces = || {
            let faces = self.cards.iter().map(|&card| pattern.faces(deck, card));
            faces.map(|faces| Faces { suits: faces.suits & shown, ..faces })
        };
        // In one view, a card is often of one rank or else as good as wild, and then the bit tests do.
        let fits_in = |view: View| {
            let (mut counts, mut free) = (RankCounts::default(), 0);
            for ranks in faces().map(|faces| faces.seen(view)).filter(|&ranks| ranks != 0) {
                match ranks {
                    _ if ranks.is_power_of_two() => counts.add(ranks.trailing_zeros() as usize),
                    _ if ranks == deck.faces(Card::JOKER).ranks => free += 1,
                    _ => return None,
                }
            }
            Some(fit::fits(pattern.shape(), &counts, limits::SCORED.min(free)))
        };
        if pattern.traits.are_within(FOUND_BY_VIEWS) {
            match pattern.filter.views().map(fits_in).find(|&fits| fits != Some(false)) {
                Some(None) => {}
                found => return found.is_some() && self.wilds >= pattern.wilds,
            }
        }
        self.could_hold(pattern, 0)
            && Search::new(pattern, &faces().collect::<SmallVec<[Faces; 16]>>(), deck.ranks().len()).succeeds()
    }

    /// Calls `visit` with sets of `score` cards that contain every entry of an `all_of`, the best of them included. It also
    /// breaks off after about so many steps.
    fn for_each_hand_of_all(
        &self,
        pattern: &Pattern,
        steps: u64,
        visit: &mut dyn FnMut(&[Card]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        Search::for_each_hand(self.rules, pattern, (self.cards, self.hides_suits), steps, &mut |cards| {
            let hand = if self.hides_suits {
                Holding::without_suits(self.rules, cards)
            } else {
                Holding::new(self.rules, cards)
            };
            if pattern.all_of.iter().rev().all(|entry| hand.holds(entry)) { visit(cards) } else { Continue(()) }
        })
    }

    /// The strongest hand of a kind that the cards contain, by a search.
    fn searched(&self, kind: &Kind) -> Play {
        let best_of = |cards: &[Card]| Search::best(self.rules, kind, cards, self.hides_suits);
        let mut best: Option<Play> = None;
        if !kind.pattern().all_of.is_empty() {
            let _ = self.for_each_hand_of_all(kind.pattern(), u64::MAX, &mut |cards| {
                let play = best_of(cards);
                best = best.take().filter(|best| best.strength >= play.strength).or(Some(play));
                Continue(())
            });
        }
        best.unwrap_or_else(|| best_of(self.cards))
    }

    /// False only if the kind's need is above `more`, whatever cards come. It is exact for ordinary cards and wilds in
    /// a pattern of one shape; otherwise it takes each odd card for a wild, and each part or condition alone.
    pub fn could_contain(&self, kind: &Kind, more: usize) -> bool {
        kind.pattern().entries().iter().all(|entry| self.could_hold(entry, more))
    }

    fn could_hold(&self, pattern: &Pattern, more: usize) -> bool {
        let outer = &pattern.filter;
        let may_fit = |shape: &Shape, filter: &Filter| {
            let wilds = if filter.natural || outer.natural { 0 } else { self.wilds };
            let free = (more + self.odd + wilds).min(limits::SCORED);
            let sets = if filter.suit_sets.is_empty() { &outer.suit_sets } else { &filter.suit_sets };
            let fits_in = |&suits: &SuitSet| {
                self.size_of(suits) + free >= shape.cards() && fit::fits(shape, &self.in_suits(suits), free)
            };
            let has_suits = || self.suit_sizes.iter().filter(|&&size| size > 0).count() + free >= shape.cards();
            (!(filter.rainbow || outer.rainbow) || has_suits())
                && fit::fits(shape, &self.all, free)
                && (sets.is_empty() || sets.iter().any(fits_in))
        };
        self.wilds + more >= pattern.wilds
            && self.cards.len() + more >= pattern.cards
            && pattern.also.iter().all(|entry| may_fit(entry.shape(), &entry.filter))
            && pattern.parts.iter().all(|part| may_fit(&part.shape, &part.filter))
    }

    /// The first kind on the ladder that the cards contain.
    pub fn scored(&self) -> &'a Kind {
        self.scored_from(0)
    }

    /// The same, from some place on the ladder down.
    #[inline]
    pub fn scored_from(&self, place: usize) -> &'a Kind {
        let (floor, above) = self.rules.kinds()[place..].split_last().expect("every ladder has a floor");
        above.iter().find(|kind| self.contains(kind)).unwrap_or(floor)
    }

    pub fn strength(&self) -> Strength {
        let by_view = (self.hides_suits && self.odd > 0).then(|| self.strength_with_odd_cards(None));
        by_view.flatten().unwrap_or_else(|| self.strength_as(self.scored()))
    }

    /// What the unsuited kinds make of the cards, or those of one suit, unless it takes a search.
    pub fn strength_with_odd_cards(&self, suit: Option<usize>) -> Option<Strength> {
        let mut odd = SmallVec::<[Card; 8]>::new();
        for &card in self.cards.iter().filter(|&&card| !card.is_on_grid() && !self.rules.deck().is_wild(card)) {
            odd.push(card);
        }
        let counts = suit.map_or(self.all, |suit| self.in_suits(1 << suit));
        Engine::BitTests.attempt(true, || Strength::of_odd_view(self.rules, &counts, self.wilds, &odd, suit))
    }

    /// The strength of a kind that the cards contain.
    #[inline]
    pub(super) fn strength_as(&self, kind: &Kind) -> Strength {
        match self.ranks_by_shortcut(kind.pattern()) {
            true => self.verdict(kind).strength,
            false => self.rainbow_strength(kind).unwrap_or_else(|| self.searched(kind).strength),
        }
    }

    /// The strongest hand of a kind that the cards contain.
    pub(crate) fn play(&self, kind: &Kind) -> Play {
        match self.ranks_by_shortcut(kind.pattern()) {
            true => self.play_by_shortcut(kind),
            false => self.searched(kind),
        }
    }

    /// Cards that make a kind, without kickers. Unlike the other questions, this one is safe to ask of a whole deck.
    pub fn witness(&self, kind: &Kind, steps: u64) -> Witness {
        let pattern = kind.pattern();
        if !self.could_contain(kind, 0) {
            Witness::Impossible
        } else if self.has_shortcut(pattern, RANKS_BY_SHORTCUT) {
            Witness::Found(self.play_by_shortcut(kind).roles.iter().take(pattern.cards).map(|role| role.card).collect())
        } else if !pattern.all_of.is_empty() {
            let mut witness = Witness::GaveUp;
            let search = self.for_each_hand_of_all(pattern, steps, &mut |cards| {
                witness = Witness::Found(cards.to_vec());
                Break(())
            });
            if search.is_break() { witness } else { Witness::Impossible }
        } else {
            Search::witness(self.rules, pattern, self.cards, steps)
        }
    }

    /// The suits that can make a pattern alone and that hold enough cards for it, from the highest.
    pub(crate) fn long_suits(&self, pattern: &Pattern) -> impl Iterator<Item = usize> {
        let least = pattern.cards.saturating_sub(self.wilds);
        let allowed = if self.longest_suit >= least { pattern.lone_suits } else { 0 };
        descending(allowed.into()).filter(move |&suit| usize::from(self.suit_sizes[suit]) >= least)
    }

    /// The ordinary cards of some suits.
    pub(crate) fn in_suits(&self, suits: SuitSet) -> RankCounts {
        let mut counts = RankCounts::default();
        for &card in self.cards.iter().filter(|card| card.is_on_grid() && suits >> card.suit_index() & 1 == 1) {
            if self.rules.deck().faces(card).nature == Nature::Natural {
                counts.add(card.rank_index());
            }
        }
        counts
    }
}

/// Calls `visit` with each hand of exactly `used` own cards and the rest from the board, as far as it goes.
#[inline]
pub(crate) fn for_each_split(rules: &Rules, used: usize, own: &[Card], board: &[Card], mut visit: impl FnMut(&[Card])) {
    let (used, shared) = (used.min(own.len()), (rules.score() - used).min(board.len()));
    let mut hand = [Card::JOKER; limits::SCORED];
    for_each_pick(own, used, |own| {
        hand[..used].copy_from_slice(own);
        for_each_pick(board, shared, |board| {
            hand[used..used + shared].copy_from_slice(board);
            visit(&hand[..used + shared]);
        });
    });
}

/// Under `use_hole`, the player's own cards come first.
pub(crate) fn deal_contains(rules: &Rules, kind: &Kind, deal: &[Card]) -> bool {
    let Some(used) = rules.use_hole() else { return Holding::new(rules, deal).contains(kind) };
    let ((own, board), mut found) = (deal.split_at(rules.hole()), false);
    for_each_split(rules, used, own, board, |hand| found = found || Holding::new(rules, hand).contains(kind));
    found
}
