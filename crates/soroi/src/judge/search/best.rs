//! Whether a search succeeds, and the best hand that it finds.

use std::cell::Cell;
use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};

use smallvec::SmallVec;

use super::casting::Casting;
use super::layouts::Opening;
use super::play::{CardRole, Play};
use super::state::Search;
use crate::base::Arrange;
use crate::judge::strength::{RANK_BITS, Strength};
use crate::model::{Card, Faces, Kind, Nature, Pattern, Rules, SuitTiebreak};

type VisitHand<'v> = dyn FnMut(&[Card]) -> ControlFlow<()> + 'v;

/// What a search of limited length came to.
pub(crate) enum Witness {
    Found(Vec<Card>),
    Impossible,
    GaveUp,
}

/// Cards in the order that they should be tried, and what each may be in a pattern. Natural cards come first, from the
/// highest suit, so that a choice is saved where it can be.
fn lined_up(rules: &Rules, pattern: &Pattern, cards: &[Card]) -> (SmallVec<[Card; 16]>, SmallVec<[Faces; 16]>) {
    let mut cards = SmallVec::<[Card; 16]>::from_slice(cards);
    cards.arrange_by_key(|&card| {
        let Faces { ranks, suits, nature } = rules.deck().faces(card);
        (nature, Reverse(((nature == Nature::Natural).then_some((ranks, suits)), card)))
    });
    let faces = cards.iter().map(|&card| pattern.faces(rules.deck(), card)).collect();
    (cards, faces)
}

impl Search<'_> {
    /// Whether the cards contain the pattern.
    pub fn succeeds(&self) -> bool {
        self.for_each_layout(&mut |slots| self.for_each_casting(slots, &mut |_| Break(()))).is_break()
    }

    fn first(&self) -> Option<Casting> {
        let mut first = None;
        let _ = self.for_each_layout(&mut |slots| {
            self.for_each_casting(slots, &mut |casting| {
                first = Some(casting.clone());
                Break(())
            })
        });
        first
    }

    /// Some of the cards that make a pattern, if about `steps` are enough to tell. It is for whole decks, where a
    /// pattern that cannot be made has no end of ways to fail.
    pub fn witness(rules: &Rules, pattern: &Pattern, cards: &[Card], steps: u64) -> Witness {
        let (cards, faces) = lined_up(rules, pattern, cards);
        let search = Search { fuel: Cell::new(steps), ..Search::new(pattern, &faces, rules.deck().ranks().len()) };
        match search.first() {
            Some(casting) => Witness::Found(casting.iter().map(|cast| cards[usize::from(cast.card)]).collect()),
            None if search.fuel.get() == 0 => Witness::GaveUp,
            None => Witness::Impossible,
        }
    }

    /// Calls `visit` with each way to make a pattern, filled up with other cards in every way, to `score` of them or all that
    /// there are. It also breaks off after about so many steps.
    pub fn for_each_hand(
        rules: &Rules,
        pattern: &Pattern,
        (cards, hides_suits): (&[Card], bool),
        steps: u64,
        visit: &mut VisitHand<'_>,
    ) -> ControlFlow<()> {
        let (cards, mut faces) = lined_up(rules, pattern, cards);
        faces.iter_mut().filter(|_| hides_suits).for_each(|faces| faces.suits = 0);
        let search = Search { fuel: Cell::new(steps), ..Search::new(pattern, &faces, rules.deck().ranks().len()) };
        search.for_each_layout(&mut |slots| {
            search.for_each_casting(slots, &mut |casting| {
                let others = (0..cards.len()).filter(|&card| casting.iter().all(|cast| usize::from(cast.card) != card));
                let others: SmallVec<[Card; 16]> = others.map(|card| cards[card]).collect();
                let mut hand = casting.iter().map(|cast| cards[usize::from(cast.card)]).collect();
                search.fill_up(&mut hand, &others, rules.score().min(cards.len()), visit)
            })
        })
    }

    fn fill_up(
        &self,
        hand: &mut SmallVec<[Card; 16]>,
        others: &[Card],
        size: usize,
        visit: &mut VisitHand<'_>,
    ) -> ControlFlow<()> {
        self.burn()?;
        if hand.len() >= size {
            return visit(hand);
        }
        for (place, &card) in others.iter().enumerate().take((others.len() + 1).saturating_sub(size - hand.len())) {
            hand.push(card);
            self.fill_up(hand, &others[place + 1..], size, visit)?;
            hand.pop();
        }
        Continue(())
    }

    /// The strongest hand of a kind that the cards contain. Of an `all_of`, only the first entry is looked for.
    pub fn best(rules: &Rules, kind: &Kind, cards: &[Card], hides_suits: bool) -> Play {
        let (cards, mut faces) = lined_up(rules, kind.pattern(), cards);
        faces.iter_mut().filter(|_| hides_suits).for_each(|faces| faces.suits = 0);
        let top_is_lowest = rules.is_low() && rules.ace_low();
        let search =
            Search { top_is_lowest, ..Search::new(&kind.pattern().entries()[0], &faces, rules.deck().ranks().len()) };
        // A flush repeats a rank needlessly only where `also` or `unless` leaves it no other way.
        let best = [false, true].into_iter().find_map(|may_repeat| search.strongest(rules, kind, &cards, may_repeat));
        best.expect("the cards contain the kind")
    }

    fn strongest(&self, rules: &Rules, kind: &Kind, cards: &[Card], may_repeat: bool) -> Option<Play> {
        // Past these places, a layout that reads lower may still win by its suit.
        let telling = if rules.suit_tiebreak() == SuitTiebreak::BeforeKickers { 1 } else { self.pattern.cards };
        let has_kickers = self.pattern.cards < rules.score() && !rules.is_low();
        let has_more_to_compare = has_kickers || rules.suit_tiebreak() != SuitTiebreak::Off;
        let mut best: Option<(u128, Play)> = None;
        let _ = self.for_each_layout(&mut |slots| {
            let opening = digits(rules, slots.iter().take(telling).map(|slot| slot.height));
            if best.as_ref().is_some_and(|&(best, _)| opening < best || (opening == best && !has_more_to_compare)) {
                return Continue(());
            }
            let _ = self.for_each_casting(slots, &mut |casting| {
                if !may_repeat && self.repeats_needlessly(slots, casting) {
                    return Continue(());
                }
                let play = self.finish(rules, kind, cards, slots, casting);
                if best.as_ref().is_none_or(|(_, best)| play.strength > best.strength) {
                    best = Some((opening, play));
                }
                if has_more_to_compare { Continue(()) } else { Break(()) }
            });
            Continue(())
        });
        best.map(|(_, play)| play)
    }

    /// Adds any kickers, each at its highest rank, and any tie-break.
    fn finish(&self, rules: &Rules, kind: &Kind, cards: &[Card], slots: &[Opening], casting: &Casting) -> Play {
        let in_pattern =
            slots.iter().zip(casting).map(|(slot, cast)| (cast.card.into(), slot.rank.into(), slot.height, cast.suits));
        let spare = (0..cards.len()).filter(|&card| casting.iter().all(|cast| usize::from(cast.card) != card));
        let kicker = |card: usize| {
            let top = self.cards[card].ranks.checked_ilog2()? as usize;
            Some((card, top, top as u8, self.cards[card].suits))
        };
        let mut played: SmallVec<[_; 16]> = in_pattern.chain(spare.filter_map(kicker)).collect();
        played[slots.len()..].arrange_by_key(|&(_, rank, ..)| Reverse(rank));
        played.truncate(if rules.is_low() { slots.len() } else { rules.score() });

        let leading = played
            .iter()
            .filter(|&&(card, rank, ..)| rank == played[0].1 && self.cards[card].nature == Nature::Natural);
        let leading_suit = leading.filter_map(|&(.., suits)| suits.checked_ilog2()).max().map(|suit| suit as usize);
        let leading_suit = leading_suit.filter(|_| rules.suit_tiebreak() != SuitTiebreak::Off);
        let digits = digits(rules, played.iter().map(|&(_, _, height, _)| height))
            << (RANK_BITS * (rules.score() - played.len()));
        Play {
            strength: Strength::new(rules, kind, digits).with_suit(rules, leading_suit),
            roles: played.iter().map(|&(card, rank, _, suits)| CardRole { card: cards[card], rank, suits }).collect(),
            leading_suit,
        }
    }
}

/// Heights as the digits of a strength, in which 0 is a missing card. A low hand counts them from the top.
fn digits(rules: &Rules, heights: impl Iterator<Item = u8>) -> u128 {
    let (is_low, ranks) = (rules.is_low(), rules.deck().ranks().len() as u8);
    heights.fold(0, |digits, height| digits << RANK_BITS | u128::from(if is_low { ranks - height } else { height + 1 }))
}
