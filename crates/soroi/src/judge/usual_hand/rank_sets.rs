//! What every set of thirteen ranks comes to, worked out by the compiler.
//!
//! A **digit** is a rank counted from 1, so that 0 can mean no card. A strength has five digits, the most telling first:
//! kings and sevens with an ace are 12 12 6 6 13.

use crate::judge::strength::RANK_BITS;

pub(crate) const RANKS: usize = 13;
pub(crate) const EVERY_RANK: u32 = (1 << RANKS) - 1;
/// A hand has thirteen bits for each suit. From this bit up, it has three bits that count each suit's cards.
pub(crate) const SUIT_COUNTS: usize = 4 * RANKS;
const SETS: usize = 1 << RANKS;
/// Room for the 92 sets of at most two ranks, and a last place for any larger one.
const PAIR_SETS: usize = 96;

pub(crate) static TABLES: Tables = Tables::new();

pub(crate) struct Tables {
    /// By the twelve bits of the suits' counts: 0 for no flush, and otherwise one more than its suit.
    pub flushes: [u8; 1 << 12],
    /// By a set of ranks: the bits that a digit for each would take.
    pub bits: [u8; SETS],
    /// Its best straight: 0 for none, 1 for five-high, and so on up to 10 for ace-high.
    pub straights: [u8; SETS],
    /// The digits of its highest five ranks.
    pub highest: [u32; SETS],
    /// For the set of ranks held three times: where its row of `groups` starts, divided by 8 to fit a byte.
    rows: [u8; SETS],
    /// For the set of ranks held twice or more: its column there.
    pair_sets: [u8; SETS],
    /// A row for no three of a kind and for that of each rank. It is as long as those two bytes could reach, so that a
    /// lookup needs no bounds check.
    groups: [Groups; 9 * 256],
}

/// The groups of a hand: up to two pairs, or three of a kind and up to one pair. Such hands follow one another at random,
/// so a lookup beats a branch.
#[derive(Clone, Copy)]
pub(crate) struct Groups {
    pub digits: u32,
    pub kinds_below: u8,

    /// The bits that the digits take, which the kickers come after.
    pub bits: u8,
}

impl Tables {
    const fn new() -> Self {
        let mut tables = Self {
            flushes: [0; _],
            bits: [0; _],
            straights: [0; _],
            highest: [0; _],
            rows: [0; _],
            pair_sets: [PAIR_SETS as u8 - 1; _],
            groups: [Groups::new(0, 0); _],
        };
        let (mut set, mut pair_sets) = (0, 0);
        while set < SETS {
            let (ranks, top) = (set as u32, top_digit(set as u32));
            tables.bits[set] = ranks.count_ones() as u8 * RANK_BITS as u8;
            tables.rows[set] = (top * PAIR_SETS as u32 / 8) as u8;
            tables.straights[set] = top_digit(straights(ranks)) as u8;
            tables.highest[set] = top << (4 * RANK_BITS) | tables.highest[set ^ bit(top) as usize] >> RANK_BITS;
            if ranks.count_ones() <= 2 {
                tables.add_pair_set(ranks, pair_sets);
                pair_sets += 1;
            }
            set += 1;
        }
        let mut suit = 0;
        while suit < 4 {
            tables.add_flushes(suit);
            suit += 1;
        }
        tables
    }

    const fn add_pair_set(&mut self, pairs: u32, number: usize) {
        let mut trips = 0;
        while trips <= RANKS {
            self.groups[PAIR_SETS * trips + number] = Groups::new(trips as u32, pairs);
            trips += 1;
        }
        self.pair_sets[pairs as usize] = number as u8;
    }

    const fn add_flushes(&mut self, suit: usize) {
        let mut counts = 0;
        while counts < self.flushes.len() {
            if counts >> (3 * suit) & 7 >= 5 {
                self.flushes[counts] = 1 + suit as u8;
            }
            counts += 1;
        }
    }

    /// From the ranks held twice or more, and three times or more. For a hand with more than [`Groups`] can hold, the
    /// answer accounts for too few cards, and that is how the caller notices.
    #[inline(always)]
    pub fn groups(&self, pairs: usize, trips: usize) -> &Groups {
        &self.groups[8 * usize::from(self.rows[trips]) + usize::from(self.pair_sets[pairs])]
    }
}

impl Groups {
    const fn new(trips: u32, pairs: u32) -> Self {
        let best = top_digit(pairs & !bit(trips));
        let (kinds_below, cards, digits) = match (trips, best, top_digit(pairs & !bit(best))) {
            (0, 0, _) => (0, 0, 0),
            (0, _, 0) => (1, 2, repeated(best, 0, 2)),
            (0, _, next) => (2, 4, repeated(best, 0, 2) | repeated(next, 2, 2)),
            (_, 0, _) => (3, 3, repeated(trips, 0, 3)),
            _ => (6, 5, repeated(trips, 0, 3) | repeated(best, 3, 2)),
        };
        Self { digits, kinds_below, bits: cards * RANK_BITS as u8 }
    }
}

/// The digit of the highest of some ranks, or 0 for none.
pub(crate) const fn top_digit(ranks: u32) -> u32 {
    u32::BITS - ranks.leading_zeros()
}

/// The rank of a digit, as a set.
const fn bit(digit: u32) -> u32 {
    1 << digit >> 1
}

/// A digit in so many of a strength's five places, from one of them on.
pub(crate) const fn repeated(digit: u32, from: usize, times: usize) -> u32 {
    const ONES: u32 = ((1 << (5 * RANK_BITS)) - 1) / ((1 << RANK_BITS) - 1);
    (digit * (ONES >> ((5 - times) * RANK_BITS))) << ((5 - from - times) * RANK_BITS)
}

/// A bit for the lowest digit of each straight, where a low ace is 0.
const fn straights(ranks: u32) -> u32 {
    let digits = ranks << 1 | ranks >> (RANKS - 1);
    let twos = digits & digits >> 1;
    twos & twos >> 2 & digits >> 4
}
