//! From hands that are sums of words to the kernel.
//!
//! A **word** has sixteen bits for each suit: a count of its cards in the top three, and below them the kernel's bit for
//! each rank.

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u64x4};

use super::kernel;
use super::kernel::{HandBlock, IS_FLUSH, LANES, LOW_ACE, RANK_BITS, RANKS, where_none};
use crate::judge::strength::Grade;
use crate::model::Card;

const EVERY_RANK: u64 = RANK_BITS as u64 * 0x0001_0001_0001_0001;

/// What a card adds to a hand.
pub(crate) fn word(card: Card) -> u64 {
    (1 << RANKS | 1 << (usize::from(RANKS) - 1 - card.rank_index())) << (16 * card.suit_index())
}

/// The ranks of one suit of a hand, as an index below `1 << 13`.
#[inline(always)]
pub(crate) fn ranks_in_suit(hand: u64, suit: u32) -> usize {
    usize::from(hand.wrapping_shr(16 * suit) as u16 & RANK_BITS)
}

/// The hand that has just these ranks, all in one suit.
pub(crate) fn lone_suit(ranks: usize) -> u64 {
    u64::from(ranks.count_ones().min(7)) << RANKS | ranks as u64
}

/// A word without its suits' counts.
pub(crate) fn uncounted(word: u64) -> u64 {
    word & EVERY_RANK
}

/// What some cards of one rank add to a hand that can make no flush, as its suits go uncounted.
pub(crate) fn unsuited_word(rank: usize, cards: usize) -> u64 {
    (0..cards.min(4)).map(|suit| uncounted(word(Card::of(rank, suit)))).sum()
}

#[inline(always)]
pub(crate) fn judge<S: Simd>(simd: S, hands: &[u64; LANES], grades: &mut [Grade; LANES]) {
    kernel::judge(simd, &[block(simd, hands)], std::slice::from_mut(grades), hands.as_ptr().cast());
}

/// Finds pairs and the like by laying the suits over one another.
#[inline(always)]
pub(crate) fn block<S: Simd>(simd: S, hands: &[u64; LANES]) -> HandBlock {
    let quarter = |index: usize| u64x4::from_slice(simd, &hands[4 * index..][..4]).bitcast::<u16x16<S>>();
    let ((even, odd), (later_even, later_odd)) =
        (quarter(0).deinterleave(quarter(1)), quarter(2).deinterleave(quarter(3)));
    let ((a, c), (b, d)) = (even.deinterleave(later_even), odd.deinterleave(later_odd));
    let longest = a.max(b).max(c.max(d));
    let no_flush = where_none(longest.saturating_sub(u16x16::splat(simd, (5 << RANKS) - 1)));
    let (ab, cd, both_ab, both_cd, kept) = (a | b, c | d, a & b, c & d, no_flush & RANK_BITS);
    let ranks = ((ab | cd) & kept) | (longest & !no_flush & RANK_BITS);
    let (pairs, trips) = (both_ab | both_cd | (ab & cd), (both_ab & cd) | (both_cd & ab));
    let (ranks, quads) = (ranks | ((ranks & 1) * LOW_ACE), (both_ab & both_cd & kept) | (!no_flush & IS_FLUSH));
    HandBlock([ranks.into(), (pairs & kept).into(), (trips & kept).into(), quads.into()])
}
