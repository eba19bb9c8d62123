//! The usual ladder on one deck of up to four suits, judged without tables, sixteen hands to a vector.
//!
//! A hand is a word for each suit: a count of its cards in the top three bits, and below them a bit for each
//! rank. The highest rank is the lowest bit, because that is the cheap one to pick out.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u8x32, u16x16, u64x4};

use crate::judge::bits::RankCounts;
use crate::judge::general::Outcome;
use crate::judge::strength::{Grade, Strength};
use crate::model::{
    ADJACENT, Card, Ends, Filter, Group, Kind, Pattern, RankSet, Rules, Shape, SuitSet, Traits, Window, lowest,
};

/// Hands to a vector.
pub(crate) const LANES: usize = 16;
const RANKS: u16 = 13;
const RANK_BITS: u16 = (1 << RANKS) - 1;
const EVERY_RANK: u64 = RANK_BITS as u64 * 0x0001_0001_0001_0001;

// A code is its kind's base, plus either its five ranks as bits or its telling ranks as digits.
const HIGH_CARD: u16 = 0;
const ONE_PAIR: u16 = HIGH_CARD + (1 << RANKS);
const TWO_PAIR: u16 = ONE_PAIR + RANKS.pow(4);
const TRIPS: u16 = TWO_PAIR + RANKS.pow(3);
const STRAIGHT: u16 = TRIPS + RANKS.pow(3);
const FLUSH: u16 = STRAIGHT + RANKS;
const FULL_HOUSE: u16 = FLUSH + (1 << RANKS);
const QUADS: u16 = FULL_HOUSE + RANKS.pow(2);
const STRAIGHT_FLUSH: u16 = QUADS + RANKS.pow(2);
pub(crate) const ROYAL_FLUSH: u16 = STRAIGHT_FLUSH + RANKS - 1;
pub(crate) const BASES: [u16; 10] =
    [HIGH_CARD, ONE_PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, ROYAL_FLUSH];

/// Whether the rules are usual: 13 ranks, no copies, no wilds, the usual ladder, and five of up to seven cards.
pub(crate) fn covers(rules: &Rules) -> bool {
    let deck = rules.deck();
    let is_plain = rules.traits().are_within(Traits::NONE) && deck.pile.entries().all(|(_, copies)| copies == 1);
    let is_sized = deck.ranks().len() == usize::from(RANKS) && deck.suits().len() <= 4 && rules.score() == 5;
    is_plain && is_sized && (5..=7).contains(&rules.deal()) && has_usual_ladder(rules)
}

fn has_usual_ladder(rules: &Rules) -> bool {
    let (ranks, top) = (RankSet::from(RANK_BITS), usize::from(RANKS) - 1);
    let mixed = |shape| Pattern::simple(shape, Filter::default());
    let suited = |shape| Pattern::simple(shape, Filter::suited(lowest(rules.deck().suits().len()) as SuitSet));
    let groups = |sizes: &[usize]| mixed(Shape::Groups(sizes.iter().map(|&size| Group { size, ranks }).collect()));
    let run = |tops: RankSet| {
        let windows =
            Window::all(5, ADJACENT, ranks, tops, Ends { ranks: RANKS.into(), ace_low: true, wrap: false, low: false });
        Shape::Run { length: 5, width: 1, windows: windows.unwrap_or_default(), steps: ADJACENT }
    };
    // A royal flush is the best straight flush either way, and five of a kind cannot be dealt.
    let optional = [suited(run(1 << top)), groups(&[5])];
    let usual = [
        suited(run(ranks)),
        groups(&[4]),
        groups(&[3, 2]),
        suited(Shape::Cards { count: 5, ranks }),
        mixed(run(ranks)),
        groups(&[3]),
        groups(&[2, 2]),
        groups(&[2]),
    ];
    rules.patterned_kinds().iter().map(Kind::pattern).skip_while(|pattern| optional.contains(pattern)).eq(&usual)
}

/// Where the usual kinds stand on a usual ladder.
#[derive(Clone, Copy)]
pub(crate) struct UsualKinds {
    pub high_card: u16,
    pub royal_flush: u16,
}

impl UsualKinds {
    pub fn new(rules: &Rules) -> Self {
        let royal = (8..13).fold(RankCounts::default(), RankCounts::with);
        let royal_flush = Strength::of_view(rules, &royal, 0, Some(0)).kind_index() as u16;
        Self { high_card: rules.patterned_kinds().len() as u16, royal_flush }
    }

    /// The place of the kind that has this many below it. A royal flush has nine, even where it is no kind of its own.
    pub fn place(self, kinds_below: u16) -> u16 {
        if kinds_below == 9 { self.royal_flush } else { self.high_card - kinds_below }
    }
}

/// What a card adds to a hand.
pub(crate) fn word(card: Card) -> u64 {
    (1 << RANKS | 1 << (usize::from(RANKS) - 1 - card.rank_index())) << (16 * card.suit_index())
}

/// A rank's bit in the word of its suit, if it is one of the thirteen.
pub(crate) fn rank_bit(rank: usize) -> Option<u16> {
    (rank < RANKS.into()).then(|| 1 << (usize::from(RANKS) - 1 - rank))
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

/// How many kinds are below that of a code. A royal flush counts as a straight flush.
#[inline(always)]
pub(crate) fn kinds_below(code: u16) -> u16 {
    BASES[1..9].iter().map(|&base| u16::from(code >= base)).sum()
}

/// The code that [`judge`] gives to a hand of this strength.
pub(crate) fn code(rules: &Rules, strength: Strength) -> u16 {
    let ranks: smallvec::SmallVec<[u16; 5]> = strength.ranks(rules).map(|rank| rank as u16).collect();
    let digits = |places: &[usize]| places.iter().fold(0, |code, &place| code * RANKS + ranks[place]);
    let bits = ranks.iter().fold(0, |code, rank| code | 1 << rank);
    match rules.kinds().len() - 1 - strength.kind_index() {
        0 => HIGH_CARD + bits,
        1 => ONE_PAIR + digits(&[0, 2, 3, 4]),
        2 => TWO_PAIR + digits(&[0, 2, 4]),
        3 => TRIPS + digits(&[0, 3, 4]),
        4 => STRAIGHT + digits(&[0]),
        5 => FLUSH + bits,
        6 => FULL_HOUSE + digits(&[0, 3]),
        7 => QUADS + digits(&[0, 4]),
        _ => STRAIGHT_FLUSH + digits(&[0]),
    }
}

/// Gives each hand its code, which orders as its strength does.
///
/// Each copy of the kernel costs seconds of every build, so all callers share one for each back end.
#[inline(never)]
pub(crate) fn judge<S: Simd>(simd: S, blocks: &[HandBlock], grades: &mut [[Grade; LANES]]) {
    simd.vectorize(
        #[inline(always)]
        || {
            for (block, grades) in blocks.iter().zip(grades) {
                *grades = codes(simd, block).map(Grade);
            }
        },
    );
}

/// As [`judge`], for hands that are not laid out yet.
#[inline(always)]
pub(crate) fn judge_words<S: Simd>(simd: S, hands: &[u64; LANES], grades: &mut [Grade; LANES]) {
    judge(simd, &[block(simd, hands)], std::slice::from_mut(grades));
}

#[inline(always)]
fn codes<S: Simd>(simd: S, hands: &HandBlock) -> [u16; LANES] {
    let [a, b, c, d] = hands.0.map(|suit| u16x16::from_slice(simd, &suit));
    let longest = a.max(b).max(c.max(d));
    let is_flush = (longest >> u32::from(RANKS)).simd_gt(4);
    let (ab, cd) = ((a | b) & RANK_BITS, (c | d) & RANK_BITS);
    let (both_ab, both_cd) = (a & b & RANK_BITS, c & d & RANK_BITS);
    let (pairs, trips, quads) = (both_ab | both_cd | (ab & cd), (both_ab & cd) | (both_cd & ab), both_ab & both_cd);

    // Among seven cards, a flush or a straight leaves no room for a full house or four of a kind.
    let ranks = is_flush.select(longest & RANK_BITS, ab | cd);
    let with_low_ace = ranks | ((ranks & 1) << u32::from(RANKS));
    let twos = with_low_ace & (with_low_ace >> 1);
    let runs = twos & (twos >> 2) & (with_low_ace >> 4);
    let (no_run, no_pair, no_trips, no_quads) = (none(runs), none(pairs), none(trips), none(quads));

    let groups = no_quads.select(no_trips.select(no_pair.select(ranks, pairs), trips), quads);
    let first = top(no_run.select(is_flush.select(ranks, groups), runs));
    let other_pairs = pairs & !first;
    let is_one_group = none(other_pairs) | !no_quads | is_flush;
    let second = top(is_one_group.select(ranks ^ first, other_pairs));
    let after_two = ranks ^ first ^ second;
    let (third, after_three) = (top(after_two), after_two & (after_two - 1));
    let (fourth, after_four) = (top(after_three), after_three & (after_three - 1));
    let bits = (ranks ^ (after_four & (after_four - 1))).reverse_bits() >> (16 - u32::from(RANKS));

    // These digits count down from the ace, so they are taken from the last code of a kind.
    let one_digit = below_ace(simd, first);
    let two_digits = one_digit * RANKS + below_ace(simd, second);
    let three_digits = two_digits * RANKS + below_ace(simd, third);
    let four_digits = three_digits * RANKS + below_ace(simd, fourth);
    let paired = is_one_group.select(!four_digits + TWO_PAIR, !three_digits + TRIPS);
    let tripled = is_one_group.select(!three_digits + STRAIGHT, !two_digits + QUADS);
    let grouped = no_quads.select(no_trips.select(no_pair.select(bits, paired), tripled), !two_digits + STRAIGHT_FLUSH);
    let run = is_flush.select(!one_digit + (ROYAL_FLUSH + 1), !one_digit + FLUSH);
    no_run.select(is_flush.select(bits + FLUSH, grouped), run).into()
}

/// Hands laid out for vectors: one suit's word of each, then the next suit's.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct HandBlock([[u16; LANES]; 4]);

impl HandBlock {
    pub const EMPTY: Self = Self([[0; LANES]; 4]);

    #[inline(always)]
    pub fn set_suit<S: Simd>(&mut self, suit: usize, words: u16x16<S>) {
        self.0[suit] = words.into();
    }
}

#[inline(always)]
pub(crate) fn block<S: Simd>(simd: S, hands: &[u64; LANES]) -> HandBlock {
    let quarter = |index: usize| u64x4::from_slice(simd, &hands[4 * index..][..4]).bitcast::<u16x16<S>>();
    let ((even, odd), (later_even, later_odd)) =
        (quarter(0).deinterleave(quarter(1)), quarter(2).deinterleave(quarter(3)));
    let ((a, c), (b, d)) = (even.deinterleave(later_even), odd.deinterleave(later_odd));
    HandBlock([a.into(), b.into(), c.into(), d.into()])
}

#[inline(always)]
fn none<S: Simd>(ranks: u16x16<S>) -> mask16x16<S> {
    ranks.simd_eq(0)
}

/// The highest of some ranks, alone.
#[inline(always)]
fn top<S: Simd>(ranks: u16x16<S>) -> u16x16<S> {
    ranks & (!ranks + 1)
}

/// How far the rank of a single bit is below the ace. Multiplying by a de Bruijn sequence leaves a different top nibble for each.
#[inline(always)]
fn below_ace<S: Simd>(simd: S, bit: u16x16<S>) -> u16x16<S> {
    const SEQUENCE: u16 = 0x09af;
    const BY_NIBBLE: [u8; 32] = {
        let (mut table, mut bit) = ([0; 32], 0);
        while bit < RANKS {
            let nibble = (SEQUENCE << bit >> 12) as usize;
            (table[nibble], table[nibble + 16]) = (bit as u8, bit as u8);
            bit += 1;
        }
        table
    };
    // The high bytes look up the nibble 0, which is the ace's.
    let nibbles = ((bit * SEQUENCE) >> 12).bitcast::<u8x32<S>>();
    u8x32::from_slice(simd, &BY_NIBBLE).swizzle_dyn_within_blocks(nibbles).bitcast()
}
