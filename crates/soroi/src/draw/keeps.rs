//! The ways to keep some cards of a hand, and the counting of what each leads to.

use std::cmp::Reverse;
use std::ops::SubAssign;

use crate::base::{Arrange, Error, Result, say};
use crate::count::Counter;
use crate::model::{Card, Partial, Position, Query};

/// All the holds of a hand may cost as much as this many counts of odds.
const QUESTIONS: f64 = 8.0;

/// A hand to draw to. A keep is a bit for each of the player's own cards that stays.
pub(crate) struct Keeps {
    pub position: Position,
    /// Those that the rules and the stock allow, in the order that settles ties.
    pub all: Vec<u32>,
}

impl Keeps {
    pub fn of(query: &Query, question: &str, most_cards: usize) -> Result<Self> {
        let position = query.position()?;
        let (own, known) = (position.own.len(), position.own.len() + position.board.len());
        if known == 0 {
            return Err(Error::card_count(say!(
                "`{question}` needs the cards held, such as `Ad 3h 5d 7s 8d`",
                "`{question}` には `Ad 3h 5d 7s 8d` のような手札が必要です"
            )));
        } else if known > most_cards {
            return Err(Error::past_limit(say!(
                "`{question}` takes at most {most_cards} cards, not {known}",
                "`{question}` で扱えるのは{most_cards}枚までです（指定は{known}枚）"
            )));
        }
        let most_discards =
            query.discard_limits().first().map_or(0, |&limit| limit).min(position.stock.len() - position.draws);
        let mut all: Vec<u32> =
            (0..1_u32 << own).filter(|keep| own - keep.count_ones() as usize <= most_discards).collect();
        all.sort_by_cached_key(|&keep| precedence(&position.own, keep));
        Ok(Self { position, all })
    }

    /// The cards kept, in the order they were given.
    pub fn kept(&self, keep: u32) -> Vec<Card> {
        select(&self.position.own, keep).collect()
    }

    pub fn draws(&self, keep: u32) -> usize {
        self.position.draws + self.position.own.len() - keep.count_ones() as usize
    }

    /// The counts of what each keep leads to, in the order of [`all`](Self::all).
    pub fn counter<'a>(&'a self, query: &'a Query) -> Counter<'a> {
        let deals =
            self.all.iter().map(|&keep| Partial::new(&query.rules, self.kept(keep), self.position.board.clone()));
        Counter::of_many(&query.rules, &self.position.stock, deals.collect(), QUESTIONS, &query.control)
    }
}

pub(crate) fn select(cards: &[Card], keep: u32) -> impl Iterator<Item = Card> {
    cards.iter().enumerate().filter(move |(place, _)| keep >> place & 1 == 1).map(|(_, &card)| card)
}

/// Of equal holds, the one that keeps more cards comes first, and then the one that keeps higher cards.
pub(crate) fn precedence(cards: &[Card], keep: u32) -> impl Ord + use<> {
    let mut kept: smallvec::SmallVec<[Card; 8]> = select(cards, keep).collect();
    kept.arrange_by_key(|&card| Reverse(card));
    Reverse((kept.len(), kept))
}

/// Turns sums over the hands that include a keep into sums over those that also lack the other cards.
#[inline(always)]
pub(crate) fn keep_only<T: Copy + SubAssign>(by_keep: &mut [T]) {
    keep_only_in_rows(by_keep, 1);
}

/// As [`keep_only`], where each keep has a row of sums.
#[inline(always)]
pub(crate) fn keep_only_in_rows<T: Copy + SubAssign>(rows: &mut [T], width: usize) {
    for card in 0..(rows.len() / width).ilog2() {
        for block in rows.chunks_exact_mut((2 * width) << card) {
            let (without, with) = block.split_at_mut(width << card);
            without.iter_mut().zip(with).for_each(|(without, with)| *without -= *with);
        }
    }
}
