//! The judge for any rules and any number of cards. It allocates nothing, and fills every table.

use super::{Played, RankCounts, Strength, fit};
use crate::cards::descending;
use crate::choose::for_each_pick;
use crate::rules::pattern::Pattern;
use crate::{Card, Kind, Rules, SuitTiebreak, limits};

/// Some cards, sorted out for judging.
pub(crate) struct Holding<'a> {
    rules: &'a Rules,
    cards: &'a [Card],
    all: RankCounts,
    wilds: usize,
    suit_sizes: [u16; limits::SUITS],
    longest_suit: usize,
}

/// The best hand among some cards.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub strength: Strength,
    pub played: Played,
    /// The suit of a suited kind.
    pub suit: Option<usize>,
}

impl<'a> Holding<'a> {
    pub fn new(rules: &'a Rules, cards: &'a [Card]) -> Self {
        let (mut all, mut wilds, mut suit_sizes) = (RankCounts::default(), 0, [0_u16; limits::SUITS]);
        let mut longest_suit = 0;
        for &card in cards {
            if rules.deck().is_wild(card) {
                wilds += 1;
            } else {
                all.add(card.rank_index());
                let size = &mut suit_sizes[card.suit_index()];
                *size = size.saturating_add(1);
                longest_suit = longest_suit.max(usize::from(*size));
            }
        }
        Self { rules, cards, all, wilds, suit_sizes, longest_suit }
    }

    pub fn contains(&self, kind: &Kind) -> bool {
        let pattern = kind.pattern();
        match pattern.suits {
            None => holds(pattern, &self.all, self.wilds),
            Some(_) => self.long_suits(pattern).any(|suit| holds(pattern, &self.in_suit(suit), self.wilds)),
        }
    }

    /// Whether `more` cards of one's choosing could complete a kind, whatever the deck has left.
    pub fn could_contain(&self, kind: &Kind, more: usize) -> bool {
        let pattern = kind.pattern();
        let free = if pattern.natural { more } else { more + self.wilds };
        let fits = |counts: &RankCounts| fit::fits(&pattern.shape, counts, free);
        let fits_in =
            |suit: usize| usize::from(self.suit_sizes[suit]) + free >= pattern.cards && fits(&self.in_suit(suit));
        self.wilds + more >= pattern.wilds
            && pattern.suits.map_or_else(|| fits(&self.all), |suits| descending(suits.into()).any(fits_in))
    }

    /// The first kind on the ladder that the cards contain.
    pub fn scored(&self) -> &'a Kind {
        let kinds = self.rules.kinds();
        kinds.iter().find(|kind| self.contains(kind)).unwrap_or(&kinds[kinds.len() - 1])
    }

    pub fn strength(&self) -> Strength {
        self.verdict(self.scored()).strength
    }

    /// The cards that make the strongest hand of a kind that they contain, without kickers.
    pub fn making(&self, kind: &Kind) -> Vec<Card> {
        self.cast(&self.verdict(kind), kind).take(kind.pattern().cards).collect()
    }

    /// The strongest hand of a kind that the cards contain.
    pub(super) fn verdict(&self, kind: &Kind) -> Verdict {
        let judge = |counts: &RankCounts, suit: Option<usize>| {
            let played = best_play(self.rules, kind.pattern(), counts, &self.all, self.wilds);
            let mut verdict = Verdict { strength: Strength::new(self.rules, kind, &played), played, suit };
            if self.rules.suit_tiebreak() != SuitTiebreak::Off {
                verdict.strength = verdict.strength.with_suit(self.rules, self.leading_suit(&verdict, kind));
            }
            verdict
        };
        let views = self.long_suits(kind.pattern()).map(|suit| (self.in_suit(suit), suit));
        let made = views.filter(|(counts, _)| holds(kind.pattern(), counts, self.wilds));
        let suited = made.map(|(counts, suit)| judge(&counts, Some(suit)));
        suited
            .reduce(|best, next| if next.strength > best.strength { next } else { best })
            .unwrap_or_else(|| judge(&self.all, None))
    }

    /// The card that fills each place of a verdict. Among equal ranks the higher suit plays.
    pub(super) fn cast(&self, verdict: &Verdict, kind: &Kind) -> impl Iterator<Item = Card> {
        let (deck, in_pattern) = (self.rules.deck(), kind.pattern().cards);
        let mut suits_left = [0_u32; limits::RANKS];
        self.cards
            .iter()
            .filter(|&&card| !deck.is_wild(card))
            .for_each(|card| suits_left[card.rank_index()] |= 1 << card.suit_index());
        let mut cast = [Card::JOKER; limits::SCORED];
        (0..verdict.played.len()).filter_map(move |place| {
            let copies = |cards: &[Card], card: Card| cards.iter().filter(|&&other| other == card).count();
            let uncast = |card: Card| copies(self.cards, card) - copies(&cast[..place], card);
            cast[place] = if verdict.played.is_wild(place) {
                self.cards.iter().copied().filter(|&card| deck.is_wild(card) && uncast(card) > 0).max()?
            } else {
                let rank = verdict.played.rank(place);
                let allowed = verdict.suit.filter(|_| place < in_pattern).map_or(u32::MAX, |suit| 1 << suit);
                let card = Card::of(rank, descending(suits_left[rank] & allowed).next()?);
                if deck.copies(card) == 1 || uncast(card) == 1 {
                    suits_left[rank] &= !(1 << card.suit_index());
                }
                card
            };
            Some(cast[place])
        })
    }

    /// The highest suit among the natural cards played of the leading rank.
    pub(super) fn leading_suit(&self, verdict: &Verdict, kind: &Kind) -> Option<usize> {
        let leading = (verdict.played.len() > 0).then(|| verdict.played.rank(0))?;
        let naturals = self.cast(verdict, kind).filter(|&card| !self.rules.deck().is_wild(card));
        naturals.filter(|card| card.rank_index() == leading).map(Card::suit_index).max()
    }

    /// The suits that a pattern allows and that hold enough cards for it, from the highest.
    fn long_suits(&self, pattern: &Pattern) -> impl Iterator<Item = usize> {
        let least = pattern.cards.saturating_sub(self.wilds);
        let allowed = pattern.suits.filter(|_| self.longest_suit >= least).unwrap_or(0);
        descending(allowed.into()).filter(move |&suit| usize::from(self.suit_sizes[suit]) >= least)
    }

    fn in_suit(&self, suit: usize) -> RankCounts {
        let mut counts = RankCounts::default();
        let naturals = self.cards.iter().filter(|&&card| card.suit_index() == suit && !self.rules.deck().is_wild(card));
        naturals.for_each(|card| counts.add(card.rank_index()));
        counts
    }
}

/// Whether the ranks of one view, all suits or one, make a pattern when `wilds` are held.
#[inline(always)]
pub(crate) fn holds(pattern: &Pattern, counts: &RankCounts, wilds: usize) -> bool {
    pattern.usable_wilds(wilds).is_some_and(|usable| fit::fits(&pattern.shape, counts, usable))
}

#[inline(always)]
fn best_play(rules: &Rules, pattern: &Pattern, view: &RankCounts, all: &RankCounts, wilds: usize) -> Played {
    let rank_count = rules.deck().ranks().len();
    let mut played = fit::play(pattern, view, pattern.usable_wilds(wilds).unwrap_or(0), rank_count);
    if pattern.suits.is_some() {
        played.widen();
    }
    played.add_kickers(all, wilds, rank_count - 1, rules.score());
    played
}

/// Whether one view holds a kind. The view of all suits holds only unsuited kinds, and a suit's only its own.
#[inline(always)]
pub(super) fn is_in_view(kind: &Kind, counts: &RankCounts, wilds: usize, suit: Option<usize>) -> bool {
    let pattern = kind.pattern();
    suit.map_or(pattern.suits.is_none(), |suit| pattern.allows_suit(suit)) && holds(pattern, counts, wilds)
}

/// The strength of the best kind that one view holds, with kickers from that view alone.
pub(super) fn strength_in_view(rules: &Rules, counts: &RankCounts, wilds: usize, suit: Option<usize>) -> Strength {
    #[inline(always)]
    fn strength(rules: &Rules, counts: &RankCounts, wilds: usize, suit: Option<usize>) -> Strength {
        for kind in rules.kinds() {
            if is_in_view(kind, counts, wilds, suit) {
                return Strength::new(rules, kind, &best_play(rules, kind.pattern(), counts, counts, wilds));
            }
        }
        Strength::WEAKEST
    }
    // The usual case gets a copy of its own, with all thought of wilds compiled away.
    if wilds == 0 { strength(rules, counts, 0, suit) } else { strength(rules, counts, wilds, suit) }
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
