//! From arrays of cards to rows, checking them on the way.
//!
//! Thirty-two deals are turned on their side, so that one vector has the first card of each, the next the second, and so on.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x8, u16x16};

use super::from_rows::{RankBits, lay_out};
use super::kernel;
use super::kernel::{FETCHED, HandBlock, LANES};
use crate::judge::simd::nibbles::{Lookup, WIDTH, look_up, lookup};
use crate::judge::simd::x86::{CACHE_LINE, interleave_halves, prefetch_on};
use crate::judge::strength::Grade;
use crate::model::{Card, Deck};

/// Cards that are read for each deal. Those of its neighbour are dropped.
const READ: usize = 8;
/// Deals to a call of the kernel, and how many bytes ahead the cards are fetched from memory.
const BATCH: usize = 8 * WIDTH;
const AHEAD: usize = 4096;
/// The bit of a rank past the ace.
const NO_RANK: u16 = 1 << 14;

/// Which cards a deck has, where it lacks some of the 52.
#[derive(Clone, Debug)]
pub(crate) struct Gaps {
    /// A bit for each suit: those that a rank comes in, and the one that a suit is.
    by_rank: Lookup,
    by_suit: Lookup,
}

impl Gaps {
    pub fn of(deck: &Deck) -> Option<Self> {
        let suits = |rank| (0..4).map(|suit| deck.copies(Card::of(rank, suit)) << suit).sum();
        (deck.size() < 52).then(|| Self { by_rank: lookup(suits), by_suit: lookup(|suit| 1 << suit) })
    }

    /// Not 0 if the deck lacks some of the cards.
    #[inline(always)]
    fn among<S: Simd, C: Copy + Into<u16>>(&self, simd: S, cards: &[C]) -> u8x32<S> {
        let mut lacked = u8x32::splat(simd, 0);
        for cards in cards.chunks_exact(2 * READ) {
            let codes = read(simd, cards).combine(read(simd, &cards[READ..]));
            let bytes: u8x32<S> = (codes * 0x0101).bitcast();
            lacked |= look_up(simd, &self.by_suit, bytes & 0x0f) & !look_up(simd, &self.by_rank, bytes >> 4);
        }
        lacked
    }
}

/// Grades whole vectors of deals, up to any batch that holds a bad one, and says how many deals that was.
#[inline(always)]
pub(crate) fn grade<S: Simd, C: Copy + Into<u16>, const DEAL: usize>(
    simd: S,
    gaps: Option<&Gaps>,
    cards: &[C],
    grades: &mut [Grade],
) -> usize {
    let (mut blocks, mut done) = ([HandBlock::EMPTY; BATCH / LANES], 0);
    let (mut vectors, whole) = ([[u8x32::splat(simd, 0); DEAL]; BATCH / WIDTH], grades.len() - grades.len() % WIDTH);
    for (cards, grades) in cards[..DEAL * whole].chunks(DEAL * BATCH).zip(grades[..whole].chunks_mut(BATCH)) {
        let (mut codes, mut faults) = (u16x16::splat(simd, 0), u8x32::splat(simd, 0));

        let vectors = &mut vectors[..grades.len() / WIDTH];
        // Memory keeps up only if it is asked at an even pace, so each of the three loops takes its share.
        let mut coming = cards.as_ptr().cast::<u8>().wrapping_add(AHEAD);
        for (vector, rows) in vectors.iter_mut().enumerate() {
            coming = prefetch_on(simd, coming, CACHE_LINE);
            *rows = on_their_side(simd, &cards[DEAL * WIDTH * vector..][..DEAL * WIDTH], &mut codes);
        }
        let mut nearest = u8x32::splat(simd, 1);
        for (rows, blocks) in vectors.iter().zip(blocks.as_chunks_mut().0) {
            coming =
                prefetch_on(simd, coming, (DEAL * WIDTH * size_of::<C>()).saturating_sub(CACHE_LINE + 2 * FETCHED));
            nearest = nearest.min(least_difference(rows));
            faults |= lay_out(simd, &const { RankBits::new(NO_RANK) }, rows, blocks) & NO_RANK.to_le_bytes()[1];
        }
        faults |= nearest ^ 1;
        if let Some(gaps) = gaps {
            faults |= gaps.among(simd, cards);
        }
        // These bits are those of a fifth suit, and of a code that is no byte.
        if !(faults | (codes & 0xff0c).bitcast::<u8x32<S>>()).simd_eq(0).all_true() {
            break;
        }
        kernel::judge(simd, &blocks, grades.as_chunks_mut().0, coming);
        done += grades.len();
    }
    done
}

/// The rows of some deals, in the order of hands that [`lay_out`] wants. It adds the bits of every card to `codes`.
#[inline(always)]
fn on_their_side<S: Simd, C: Copy + Into<u16>, const DEAL: usize>(
    simd: S,
    cards: &[C],
    codes: &mut u16x16<S>,
) -> [u8x32<S>; DEAL] {
    let mut rows = [u16x16::splat(simd, 0); READ];
    for (place, row) in rows.iter_mut().enumerate() {
        let deal = 2 * place + place / 4 * 8;
        let (one, next) = (read_two::<S, C, DEAL>(simd, cards, deal), read_two::<S, C, DEAL>(simd, cards, deal + 1));
        (*row, *codes) = (one | next << 8, *codes | one | next);
    }
    // Three perfect shuffles turn a square of eight. Each half of the vectors has its own, as crossing over is slow.
    for _ in 0..READ.ilog2() {
        let before = rows;
        for row in 0..READ / 2 {
            (rows[2 * row], rows[2 * row + 1]) = interleave_halves(before[row], before[READ / 2 + row]);
        }
    }
    let lower_half = u16x8::splat(simd, u16::MAX).combine(u16x8::splat(simd, 0));
    for row in 0..READ - DEAL {
        rows[row] = (rows[row] & lower_half) | (rows[DEAL + row] & !lower_half);
    }
    let mut bytes = [u8x32::splat(simd, 0); DEAL];
    for (bytes, row) in bytes.iter_mut().zip(rows) {
        *bytes = row.bitcast();
    }
    bytes
}

/// A deal, and the eighth after it. That one is read up to its end, so that nothing is read past the last.
#[inline(always)]
fn read_two<S: Simd, C: Copy + Into<u16>, const DEAL: usize>(simd: S, cards: &[C], deal: usize) -> u16x16<S> {
    read(simd, &cards[DEAL * deal..]).combine(read(simd, &cards[DEAL * (deal + 9) - READ..]))
}

#[inline(always)]
fn read<S: Simd, C: Copy + Into<u16>>(simd: S, cards: &[C]) -> u16x8<S> {
    u16x8::from_slice(simd, &cards.as_chunks::<READ>().0[0].map(Into::into))
}

/// It is 0 for the hands that hold a card twice.
#[inline(always)]
fn least_difference<S: Simd>(rows: &[u8x32<S>]) -> u8x32<S> {
    let mut least = rows[0] ^ rows[1];
    for row in 2..rows.len() {
        for earlier in 0..row {
            least = least.min(rows[row] ^ rows[earlier]);
        }
    }
    least
}
