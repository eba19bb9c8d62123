//! From arrays of cards to the vector judge, in vectors too.
//!
//! Thirty-two deals are turned on their side, so that one vector has the first card of each, the next the second, and so
//! on. Byte shuffles then look up each card's bit and its suit. A lane's two bytes are of deals that lie sixteen apart.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x8, u16x16};

use super::kernel;
use super::kernel::{HandBlock, LANES};
use crate::judge::simd::nibbles::{Lookup, WIDTH, look_up, lookup};
use crate::judge::strength::Grade;
use crate::model::Card;

/// Cards that are read for each deal. Those past its end are the next deal's, and are dropped.
const READ: usize = 8;
/// Deals to a call of the judge: enough to repay it, and so few that memory fetches the next ones meanwhile.
const BATCH: usize = 2 * WIDTH;

/// What a card adds to a hand's [`kernel::word`], which has two bytes for each suit.
struct CardBits {
    /// By byte, and then by rank.
    ranks: [Lookup; 2],
    /// For each bit of a suit's number, every bit for the cards that have it and none for others.
    suits: [Lookup; 2],
}

/// Grades whole batches of deals, up to any that holds a bad one, and says how many deals that was. `deck` has a bit for
/// each card that a hand may hold.
#[inline(always)]
pub(crate) fn grade<S: Simd, const DEAL: usize>(simd: S, deck: u64, cards: &[Card], grades: &mut [Grade]) -> usize {
    let bit = |rank: usize| kernel::rank_bit(rank).map_or(0, usize::from);
    let bits = CardBits {
        ranks: [0, 8].map(|shift| lookup(|rank| bit(rank) >> shift)),
        suits: [1, 2].map(|bit| lookup(|suit| if suit & bit != 0 { 0xff } else { 0 })),
    };
    let (mut blocks, mut pairs, mut done) = ([HandBlock::EMPTY; BATCH / LANES], [[0; READ * LANES]; BATCH / WIDTH], 0);
    for (cards, grades) in cards.chunks_exact(DEAL * BATCH).zip(grades.as_chunks_mut::<BATCH>().0) {
        let (mut codes, mut fewest) = (u16x16::splat(simd, 0), u8x32::splat(simd, DEAL as u8));
        for (cards, pairs) in cards.chunks_exact(DEAL * WIDTH).zip(&mut pairs) {
            codes |= pair_up(simd, cards, pairs);
        }
        for (pairs, blocks) in pairs.iter().zip(blocks.as_chunks_mut::<2>().0) {
            let suits = bits.of_hands(simd, &on_their_side::<S, DEAL>(simd, pairs)[..DEAL]);
            fewest = fewest.min(lay_out(simd, suits, deck, blocks));
        }
        // A card that comes twice, or that the deck lacks, leaves too few bits, unless its rank or suit is far too high.
        if !(fewest.simd_eq(DEAL as u8).all_true() && (codes & 0xff0c).simd_eq(0).all_true()) {
            break;
        }
        kernel::judge(simd, &blocks, grades.as_chunks_mut().0);
        done += BATCH;
    }
    done
}

/// Lays the later half of some cards over the earlier, a byte each, and gives the union of their codes.
#[inline(always)]
fn pair_up<S: Simd>(simd: S, cards: &[Card], pairs: &mut [u16]) -> u16x16<S> {
    let ((earlier, later), mut codes) = (cards.split_at(cards.len() / 2), u16x16::splat(simd, 0));
    for ((low, high), pairs) in
        earlier.as_chunks::<LANES>().0.iter().zip(later.as_chunks::<LANES>().0).zip(pairs.as_chunks_mut().0)
    {
        let (low, high) =
            (u16x16::from_slice(simd, &low.map(Card::code)), u16x16::from_slice(simd, &high.map(Card::code)));
        (*pairs, codes) = ((low | high << 8).into(), codes | low | high);
    }
    codes
}

/// For each place in a deal, the card there in each of [`LANES`] pairs of deals.
#[inline(always)]
fn on_their_side<S: Simd, const DEAL: usize>(simd: S, pairs: &[u16; READ * LANES]) -> [u16x16<S>; READ] {
    let mut rows = [u16x16::splat(simd, 0); READ];
    for (deal, row) in rows.iter_mut().enumerate() {
        let (first, second) = (&pairs[DEAL * deal..][..READ], &pairs[DEAL * (READ + deal)..][..READ]);
        *row = u16x8::from_slice(simd, first).combine(u16x8::from_slice(simd, second));
    }
    // Three perfect shuffles turn a square of eight. Each half of the vectors has its own, as crossing over is slow.
    for _ in 0..READ.ilog2() {
        let before = rows;
        for row in 0..READ / 2 {
            let (upper, lower) = (before[row].split(), before[READ / 2 + row].split());
            let (left, right) = (upper.0.interleave(lower.0), upper.1.interleave(lower.1));
            (rows[2 * row], rows[2 * row + 1]) = (left.0.combine(right.0), left.1.combine(right.1));
        }
    }
    rows
}

impl CardBits {
    /// For each suit, the two bytes of the ranks held. They are gathered for all cards, for those that have each bit of a
    /// suit's number, and for those that have both. Those overlap, and exclusive or takes them apart.
    #[inline(always)]
    fn of_hands<S: Simd>(&self, simd: S, places: &[u16x16<S>]) -> [[u8x32<S>; 2]; 4] {
        let mut bytes = [[u8x32::splat(simd, 0); 4]; 2];
        for cards in places {
            let cards: u8x32<S> = cards.bitcast();
            let (is_odd, is_high) =
                (look_up(simd, &self.suits[0], cards & 0x0f), look_up(simd, &self.suits[1], cards & 0x0f));
            for ([all, odd, high, both], ranks) in bytes.iter_mut().zip(&self.ranks) {
                let bit = look_up(simd, ranks, cards >> 4);
                (*all, *odd, *high, *both) =
                    (*all ^ bit, *odd ^ (bit & is_odd), *high ^ (bit & is_high), *both ^ (bit & is_odd & is_high));
            }
        }
        let mut suits = [[u8x32::splat(simd, 0); 2]; 4];
        for (byte, [all, odd, high, both]) in bytes.into_iter().enumerate() {
            (suits[0][byte], suits[1][byte]) = (all ^ odd ^ high ^ both, odd ^ both);
            (suits[2][byte], suits[3][byte]) = (high ^ both, both);
        }
        suits
    }
}

/// Writes the hands that hold those of these ranks that the deck has, and gives how many cards each is.
#[inline(always)]
fn lay_out<S: Simd>(simd: S, suits: [[u8x32<S>; 2]; 4], deck: u64, blocks: &mut [HandBlock; 2]) -> u8x32<S> {
    let mut cards = u8x32::splat(simd, 0);
    for (suit, [low, high]) in suits.into_iter().enumerate() {
        let (low, high) = (low & (deck >> (16 * suit)) as u8, high & (deck >> (16 * suit + 8)) as u8);
        let count = low.count_ones() + high.count_ones();
        // A count is below 8, so none of it spills into the other byte.
        let (low, high) = (low.bitcast::<u16x16<S>>(), high.bitcast::<u16x16<S>>() | count.bitcast::<u16x16<S>>() << 5);
        blocks[0].set_suit(suit, (low & 0xff) | high << 8);
        blocks[1].set_suit(suit, low >> 8 | (high & 0xff00));
        cards += count;
    }
    cards
}
