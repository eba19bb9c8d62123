//! From arrays of cards to the vector judge, in vectors too.
//!
//! Thirty-two deals are turned on their side, so that one vector has the first card of each, the next the second, and so
//! on. Byte shuffles then look up each card's bit and its suit.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x8, u16x16};

use super::Grade;
use super::classic::{self, HandBlock, LANES};
use super::five_cards::{Lookup, WIDTH, look_up, lookup};
use crate::Card;

/// Cards that are read for each deal. Those past its end are the next deal's, and are dropped.
const READ: usize = 8;
/// Deals to a call of the judge: enough to repay it, and so few that memory fetches the next ones meanwhile.
const BATCH: usize = 2 * WIDTH;

/// What a card adds to a hand's [`classic::word`], which has two bytes for each suit.
struct CardBits {
    /// By byte, and then by rank.
    ranks: [Lookup; 2],
    /// For each suit, every bit for its own cards and none for others.
    suits: [Lookup; 4],
}

/// Grades whole batches of deals, up to any that holds a bad one, and says how many deals that was. `deck` has a bit for
/// each card that a hand may hold.
#[inline(always)]
pub(super) fn grade<S: Simd, const DEAL: usize>(simd: S, deck: u64, cards: &[Card], grades: &mut [Grade]) -> usize {
    let bit = |rank: usize| classic::rank_bit(rank).map_or(0, usize::from);
    let bits = CardBits {
        ranks: [0, 8].map(|shift| lookup(|rank| bit(rank) >> shift)),
        suits: [0, 1, 2, 3].map(|own| lookup(|suit| if suit == own { 0xff } else { 0 })),
    };
    let (mut blocks, mut done) = ([HandBlock::EMPTY; BATCH / LANES], 0);
    for grades in grades.as_chunks_mut::<BATCH>().0 {
        let Some(cards) = cards.get(DEAL * done..DEAL * (done + BATCH) + READ) else { break };
        let mut fewest = u16x16::splat(simd, DEAL as u16);
        for (vector, blocks) in blocks.as_chunks_mut::<2>().0.iter_mut().enumerate() {
            let halves = bits.of_hands(simd, &on_their_side::<S, DEAL>(simd, &cards[DEAL * WIDTH * vector..])[..DEAL]);
            for (block, suits) in blocks.iter_mut().zip(halves) {
                let different;
                (*block, different) = HandBlock::counted(simd, suits, deck);
                fewest = fewest.min(different);
            }
        }
        // A card that comes twice, or that the deck lacks, leaves too few bits.
        if !fewest.simd_eq(DEAL as u16).all_true() {
            break;
        }
        classic::judge(simd, &blocks, grades.as_chunks_mut().0);
        done += BATCH;
    }
    done
}

/// For each place in a deal, the card there in each of the first [`WIDTH`] deals. One that fits no byte becomes 255.
#[inline(always)]
fn on_their_side<S: Simd, const DEAL: usize>(simd: S, cards: &[Card]) -> [u8x32<S>; READ] {
    let mut rows = [u8x32::splat(simd, 0); READ];
    for (place, row) in rows.iter_mut().enumerate() {
        let mut deals = [u16x8::splat(simd, 0); 4];
        for (deal, codes) in deals.iter_mut().enumerate() {
            let cards = &cards[DEAL * (4 * place + deal)..][..READ];
            *codes = u16x8::from_slice(simd, &std::array::from_fn::<_, READ, _>(|card| cards[card].code()));
        }
        *row = deals[0].combine(deals[1]).saturating_narrow(deals[2].combine(deals[3]));
    }
    // Each round takes the even bytes to the front and the odd ones to the back.
    for _ in 0..READ.ilog2() {
        let before = rows;
        for pair in 0..READ / 2 {
            (rows[pair], rows[READ / 2 + pair]) = before[2 * pair].deinterleave(before[2 * pair + 1]);
        }
    }
    rows
}

impl CardBits {
    /// For each half of the deals and each suit, the ranks held.
    #[inline(always)]
    fn of_hands<S: Simd>(&self, simd: S, places: &[u8x32<S>]) -> [[u16x16<S>; 4]; 2] {
        let mut bytes = [[u8x32::splat(simd, 0); 2]; 4];
        for &cards in places {
            let (low, high) = (look_up(simd, &self.ranks[0], cards >> 4), look_up(simd, &self.ranks[1], cards >> 4));
            for (bytes, suit) in bytes.iter_mut().zip(&self.suits) {
                let is_its = look_up(simd, suit, cards & 0x0f);
                *bytes = [bytes[0] | (low & is_its), bytes[1] | (high & is_its)];
            }
        }
        let mut halves = [[u16x16::splat(simd, 0); 4]; 2];
        for (suit, [low, high]) in bytes.into_iter().enumerate() {
            let (first, second) = low.interleave(high);
            (halves[0][suit], halves[1][suit]) = (first.bitcast(), second.bitcast());
        }
        halves
    }
}
