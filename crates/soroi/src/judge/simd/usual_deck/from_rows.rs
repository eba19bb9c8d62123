//! From rows of cards to the kernel. A **row** has one card of every hand, as a byte: its rank, and below that its suit.
//!
//! Byte shuffles look up each card's bit, in two bytes, and adders count the cards of all ranks at once. A suit that has five
//! of seven cards has three of the first five, so only the middle suit of those five can make a flush.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, u8x32, u16x16, u64x4};

use super::kernel::{HandBlock, IS_FLUSH, LANES, LOW_ACE, RANK_BITS, rank_bit};
use crate::judge::simd::nibbles::{Lookup, NIBBLE, WIDTH, look_up, lookup, where_equal};
use crate::judge::simd::x86::high_nibbles;
use crate::model::Card;

/// The most cards in a hand, and what stands for those that a shorter one lacks.
pub(super) const ROWS: usize = 7;
pub(super) const NO_CARD: u8 = 0xff;

/// The low byte of each rank's bit, and the high byte.
pub(super) struct RankBits([Lookup; 2]);

impl RankBits {
    /// Any rank past the ace gets `other`.
    pub const fn new(other: u16) -> Self {
        let (mut bytes, mut place) = ([[0; WIDTH]; 2], 0);
        while place < WIDTH {
            let bits = match rank_bit(place % NIBBLE) {
                0 => other,
                1 => 1 | LOW_ACE,
                bit => bit,
            };
            [bytes[0][place], bytes[1][place]] = bits.to_le_bytes();
            place += 1;
        }
        Self(bytes)
    }
}

/// The cards of a stock as bytes, sixteen to a lookup.
pub(crate) struct StockBytes([Lookup; 4]);

impl StockBytes {
    pub fn new(stock: &[Card]) -> Self {
        let byte = |place: usize| stock.get(place).map_or(0, |card| card.index());
        Self(std::array::from_fn(|part| lookup(|place| byte(NIBBLE * part + place))))
    }

    #[inline(always)]
    pub(super) fn at<S: Simd, const HANDS: usize>(&self, simd: S, places: &[u16; HANDS]) -> [u8; HANDS] {
        let mut row = [0; HANDS];
        for (places, cards) in places.as_chunks::<WIDTH>().0.iter().zip(row.as_chunks_mut::<WIDTH>().0) {
            let (earlier, later) =
                (u16x16::from_slice(simd, &places[..LANES]), u16x16::from_slice(simd, &places[LANES..]));
            let (places, mut found) = (earlier.narrow(later), u8x32::splat(simd, 0));
            for (part, lookup) in (0..).zip(&self.0) {
                found |= look_up(simd, lookup, places & 0x0f) & where_equal(places >> 4, u8x32::splat(simd, part));
            }
            *cards = found.into();
        }
        row
    }
}

#[inline(always)]
pub(super) fn lay_out_all<S: Simd, const HANDS: usize>(simd: S, rows: [&[u8; HANDS]; ROWS], blocks: &mut [HandBlock]) {
    for (vector, blocks) in (0..HANDS / WIDTH).zip(blocks.as_chunks_mut().0) {
        let mut cards = [u8x32::splat(simd, 0); ROWS];
        for (cards, row) in cards.iter_mut().zip(rows) {
            // `lay_out` wants the middle quarters swapped.
            let quarters = u8x32::from_slice(simd, &row.as_chunks::<WIDTH>().0[vector]).bitcast::<u64x4<S>>();
            *cards = u64x4::from_slice(simd, &[quarters[0], quarters[2], quarters[1], quarters[3]]).bitcast();
        }
        lay_out(simd, &const { RankBits::new(0) }, &cards, blocks);
    }
}

/// The first block gets the first eight hands of each half of the vectors, and the second block the others. It gives the
/// high byte of the ranks that each hand holds.
#[inline(always)]
pub(super) fn lay_out<S: Simd>(simd: S, ranks: &RankBits, rows: &[u8x32<S>], blocks: &mut [HandBlock; 2]) -> u8x32<S> {
    let zero = u8x32::splat(simd, 0);
    let [a, b, c, d, e] = [rows[0] & 0x0f, rows[1] & 0x0f, rows[2] & 0x0f, rows[3] & 0x0f, rows[4] & 0x0f];
    let (one, other) = (a.min(b).max(c.min(d)), a.max(b).min(c.max(d)));
    let suit = e.min(one.max(other)).max(one.min(other));

    let (mut bits, mut in_suit, mut length) = ([[zero; ROWS]; 2], [zero; 2], zero);
    for (row, &cards) in rows.iter().enumerate() {
        let is_in_suit = where_equal(cards & 0x0f, suit);
        length -= is_in_suit;
        for byte in 0..2 {
            bits[byte][row] = look_up(simd, &ranks.0[byte], high_nibbles(cards));
            in_suit[byte] |= bits[byte][row] & is_in_suit;
        }
    }
    let no_flush: u8x32<S> = length.bitcast::<i8x32<S>>().simd_lt(5).to_vector().bitcast();
    let [low_ranks, high_ranks] = RANK_BITS.to_le_bytes();
    let (low, _) = sets(bits[0], low_ranks, in_suit[0], no_flush);
    let (mut high, held) = sets(bits[1], high_ranks, in_suit[1], no_flush);
    high[3] |= !no_flush & IS_FLUSH.to_le_bytes()[1];
    for set in 0..4 {
        let (low, high) = (low[set].split(), high[set].split());
        let (lower, upper) = (low.0.interleave(high.0), low.1.interleave(high.1));
        blocks[0].0[set] = lower.0.combine(upper.0).bitcast::<u16x16<S>>().into();
        blocks[1].0[set] = lower.1.combine(upper.1).bitcast::<u16x16<S>>().into();
    }
    held
}

/// One byte of each of the kernel's sets, and of all the ranks held. No rank is held more than four times, so at most two of the adders carry.
#[inline(always)]
fn sets<S: Simd>(
    [a, b, c, d, e, f, g]: [u8x32<S>; ROWS],
    ranks: u8,
    in_suit: u8x32<S>,
    no_flush: u8x32<S>,
) -> ([u8x32<S>; 4], u8x32<S>) {
    let ((first, first_carry), (second, second_carry)) = (add_three(a, b, c), add_three(d, e, f));
    let (odd, third_carry) = add_three(first, second, g);
    let either_carry = first_carry | second_carry;
    let (held, pairs) = (odd | either_carry | third_carry, (either_carry | third_carry) & no_flush & ranks);
    let quads = ((first_carry & second_carry) | (either_carry & third_carry)) & ranks;
    ([(held & no_flush) | in_suit, pairs, quads | (odd & pairs), quads], held)
}

/// For each bit, the sum and the carry.
#[inline(always)]
fn add_three<S: Simd>(a: u8x32<S>, b: u8x32<S>, c: u8x32<S>) -> (u8x32<S>, u8x32<S>) {
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}
