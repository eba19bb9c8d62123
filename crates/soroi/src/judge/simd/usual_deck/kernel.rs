//! The usual ladder on one deck of up to four suits, judged without tables, sixteen hands to a vector.
//!
//! A hand comes as four sets of ranks: those that it holds, and those that it holds at least twice, three times and four
//! times. The highest rank is the lowest bit, because that is the cheap one to pick out. The hand is read in each of the ways
//! that some kind is, and the highest reading is its **code**. A reading that does not apply comes out too low to win.
//!
//! Take K-K-9-9-7-4-2. Its telling ranks are K, 9, 7 and 4, as digits in base 13. As one pair it reads all four of them, and as
//! two pair the first three, from a higher base. It has no trips, so its reading as a full house gets no base at all.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

use crate::judge::simd::nibbles::{Lookup, look_up};
use crate::judge::simd::x86::{CACHE_LINE, prefetch, prefetch_on};
use crate::judge::strength::{Grade, Strength};
use crate::model::Rules;

/// Hands to a vector.
pub(crate) const LANES: usize = 16;
pub(super) const RANKS: u16 = 13;
pub(super) const RANK_BITS: u16 = (1 << RANKS) - 1;
/// The first set has the ace twice, the second time below the deuce.
pub(super) const LOW_ACE: u16 = 1 << RANKS;
/// What a flush has for its last set. Its other cards are left out, as seven have no room for anything better.
pub(super) const IS_FLUSH: u16 = FLUSH;
/// The bytes that [`judge`] fetches ahead for each block.
pub(super) const FETCHED: usize = 2 * CACHE_LINE;
const GRADES_AHEAD: usize = 256;

// A code is its kind's base, plus either its telling ranks as digits, or a bit for each of them but the deuce.
const HIGH_CARD: u16 = 0;
const ONE_PAIR: u16 = 0x1000;
const TWO_PAIR: u16 = 0x8000;
const TRIPS: u16 = 0x9000;
const STRAIGHT: u16 = 0xa000;
const FLUSH: u16 = 0xc000;
const FULL_HOUSE: u16 = 0xd000;
const QUADS: u16 = 0xd800;
const STRAIGHT_FLUSH: u16 = STRAIGHT | FLUSH;
pub(crate) const ROYAL_FLUSH: u16 = STRAIGHT_FLUSH + (1 << (RANKS - 2));
pub(crate) const BASES: [u16; 10] =
    [HIGH_CARD, ONE_PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, ROYAL_FLUSH];

/// Hands laid out for vectors: the first set of each, then the next.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct HandBlock(pub(super) [[u16; LANES]; 4]);

impl HandBlock {
    pub const EMPTY: Self = Self([[0; LANES]; 4]);
}

/// A rank's bit, if it is one of the thirteen.
pub(super) const fn rank_bit(rank: usize) -> u16 {
    (1_u16 << (RANKS - 1)).unbounded_shr(rank as u32)
}

/// How many kinds are below that of a code. A royal flush counts as a straight flush.
#[inline(always)]
pub(crate) fn kinds_below(code: u16) -> u16 {
    BASES[1..9].iter().map(|&base| u16::from(code >= base)).sum()
}

/// The code that [`judge`] gives to a hand of this strength.
pub(crate) fn code(rules: &Rules, strength: Strength) -> u16 {
    let ranks: smallvec::SmallVec<[u16; 5]> = strength.ranks(rules).map(|rank| rank as u16).collect();
    let digits = |places: &[usize]| places.iter().fold(0, |code, &place| code * RANKS + ranks[place]);
    let bits = |ranks: &[u16]| ranks.iter().fold(0, |code, rank| code | 1 << rank) >> 1;
    match rules.kinds().len() - 1 - strength.kind_index() {
        0 => HIGH_CARD + bits(&ranks),
        1 => ONE_PAIR + digits(&[0, 2, 3, 4]),
        2 => TWO_PAIR + digits(&[0, 2, 4]),
        3 => TRIPS + digits(&[0, 3, 4]),
        4 => STRAIGHT + bits(&ranks[..1]),
        5 => FLUSH + bits(&ranks),
        6 => FULL_HOUSE + digits(&[0, 3]),
        7 => QUADS + digits(&[0, 4]),
        _ => STRAIGHT_FLUSH + bits(&ranks[..1]),
    }
}

/// Gives each hand its code, which orders as its strength does. Meanwhile it fetches what is `coming` from memory.
///
/// Each copy of the kernel costs seconds of every build, so all callers share one for each back end.
#[inline(never)]
pub(crate) fn judge<S: Simd>(simd: S, blocks: &[HandBlock], grades: &mut [[Grade; LANES]], mut coming: *const u8) {
    simd.vectorize(
        #[inline(always)]
        move || {
            for (block, grades) in blocks.iter().zip(grades) {
                coming = prefetch_on(simd, coming, FETCHED);
                prefetch(simd, grades.as_ptr().wrapping_add(GRADES_AHEAD).cast(), true);
                *grades = codes(simd, block).map(Grade);
            }
        },
    );
}

/// It masks and never selects, which costs three times as much under AVX2.
#[inline(always)]
fn codes<S: Simd>(simd: S, hands: &HandBlock) -> [u16; LANES] {
    let (ranks, pairs) = (u16x16::from_slice(simd, &hands.0[0]), u16x16::from_slice(simd, &hands.0[1]));
    let (trips, quads) = (u16x16::from_slice(simd, &hands.0[2]), u16x16::from_slice(simd, &hands.0[3]));
    let twos = ranks & (ranks >> 1);
    let runs = twos & (twos >> 2) & (ranks >> 4);
    let (no_run, no_pair, no_trips, no_quads) =
        (where_none(runs), where_none(pairs), where_none(trips), where_none(quads));

    let first = top(quads | (trips & no_quads) | (pairs & no_trips) | (ranks & no_pair));
    let other_pairs = pairs & !first;
    let is_one_group = where_none(other_pairs & no_quads);
    let second = top(other_pairs | ((ranks ^ first) & is_one_group));
    let after_two = ranks ^ first ^ second;
    let after_three = after_two & (after_two - 1);
    let after_four = after_three & (after_three - 1);
    let five = ranks ^ (after_four & (after_four - 1));

    let bits = (top(runs) | (five & no_run)).reverse_bits() >> u32::from(17 - RANKS);
    let by_bits = bits | (quads & IS_FLUSH) | (!no_run & STRAIGHT);

    let two_digits = digit::<S, RANKS>(first) + digit::<S, 1>(second);
    let three_digits = two_digits * RANKS + digit::<S, 1>(after_two ^ after_three);
    let four_digits = three_digits * RANKS + digit::<S, 1>(after_three ^ after_four);
    let by_three = three_digits ^ (!is_one_group & TWO_PAIR) ^ (!no_trips & TRIPS);
    let by_two = two_digits | (!(no_trips | is_one_group) & FULL_HOUSE) | (!no_quads & QUADS);
    by_bits.max((four_digits + ONE_PAIR).max(by_three).max(by_two).saturating_sub(no_pair)).into()
}

/// Every bit in the lanes that have no rank, and none in the others.
#[inline(always)]
pub(super) fn where_none<S: Simd>(ranks: u16x16<S>) -> u16x16<S> {
    ranks.simd_eq(0).to_vector().bitcast()
}

/// The highest of some ranks, alone.
#[inline(always)]
fn top<S: Simd>(ranks: u16x16<S>) -> u16x16<S> {
    ranks & (!ranks + 1)
}

/// The rank of a single bit, times a weight. Multiplying by a de Bruijn sequence leaves a different top nibble for each bit.
/// None of those is 0, which the high bytes look up.
#[inline(always)]
fn digit<S: Simd, const WEIGHT: u16>(bit: u16x16<S>) -> u16x16<S> {
    const SEQUENCE: u16 = 0x135e;
    let by_nibble: Lookup = const {
        let (mut table, mut rank) = ([0; 32], 0);
        while rank < RANKS {
            let (nibble, digit) =
                ((rank_bit(rank as usize).wrapping_mul(SEQUENCE) >> 12) as usize, (WEIGHT * rank) as u8);
            (table[nibble], table[nibble + 16]) = (digit, digit);
            rank += 1;
        }
        table
    };
    look_up(bit.simd, &by_nibble, ((bit * SEQUENCE) >> 12).bitcast::<u8x32<S>>()).bitcast()
}
