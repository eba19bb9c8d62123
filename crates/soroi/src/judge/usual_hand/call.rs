use super::rank_sets::{EVERY_RANK, RANKS, SUIT_COUNTS, TABLES, repeated, top_digit};
use crate::judge::simd::UsualKinds;
use crate::judge::strength::{RANK_BITS, Strength};
use crate::model::{Card, Rules, UsualCall};

/// How many kinds are below each of these.
const TWO_PAIR: usize = 2;
const STRAIGHT: usize = 4;
const FLUSH: usize = 5;
const FULL_HOUSE: usize = 6;
const FOUR_OF_A_KIND: usize = 7;
const STRAIGHT_FLUSH: usize = 8;
const ROYAL_FLUSH: usize = 9;

impl UsualCall {
    pub fn new(rules: &Rules) -> Self {
        let (places, mut kinds, mut straights) = (UsualKinds::new(rules), [0; 256], [0; 256]);
        for (below, least) in (0..).zip(&mut kinds[..=ROYAL_FLUSH]) {
            *least = Strength::new(rules, &rules.kinds()[usize::from(places.place(below))], 0).to_word();
        }
        for (number, strength) in (1..).zip(&mut straights[1..=10]) {
            *strength = with_digits(kinds[STRAIGHT], straight_digits(number));
        }
        let mut cards = [0; 256];
        for card in rules.deck().cards() {
            let (rank, suit) = (card.rank_index(), card.suit_index());
            cards[card.index()] = 1 << (RANKS * suit + rank) | 1 << (SUIT_COUNTS + 3 * suit);
        }
        Self { cards, kinds, straights }
    }

    /// `None` unless the cards are five to seven different ones of the deck.
    #[inline(always)]
    pub fn strength(&self, cards: &[Card]) -> Option<u64> {
        if !(5..=7).contains(&cards.len()) {
            return None;
        }
        let mut hand = 0_u64;
        for card in cards {
            hand = hand.wrapping_add(*self.cards.get(card.index())?);
        }
        if let Some(suit) = TABLES.flushes[(hand >> SUIT_COUNTS) as usize].checked_sub(1) {
            return self.rare_strength(hand, cards.len(), |suits| best_flush(suits[usize::from(suit)] as usize));
        }
        // Clubs are laid over hearts and diamonds over spades, and then those two halves over each other.
        let either = (hand | hand >> (2 * RANKS)) as u32 & ((1 << (2 * RANKS)) - 1);
        let both = (hand & hand >> (2 * RANKS)) as u32;
        let (in_each_half, twice_in_a_half) = (either & either >> RANKS, both | both >> RANKS);
        let ranks = ((either | either >> RANKS) & EVERY_RANK) as usize;
        let (pairs, trips) = (((in_each_half | twice_in_a_half) & EVERY_RANK) as usize, in_each_half & twice_in_a_half);
        let (groups, singles) = (TABLES.groups(pairs, trips as usize), ranks ^ pairs);
        // Other hands leave cards unaccounted for. So does a card that comes twice, whose bits carry.
        if TABLES.bits[singles].wrapping_add(groups.bits) != (RANK_BITS * cards.len()) as u8 {
            return self.rare_strength(hand, cards.len(), large_groups);
        }
        let digits = groups.digits | TABLES.highest[singles].wrapping_shr(groups.bits.into());
        let grouped = with_digits(self.kinds[usize::from(groups.kinds_below)], digits);
        Some(grouped.max(self.straights[usize::from(TABLES.straights[ranks])]))
    }

    /// `judge` is given the suits of a hand that is sound, and finds the kind and the digits.
    #[cold]
    fn rare_strength(&self, hand: u64, cards: usize, judge: impl Fn([u32; 4]) -> (usize, u32)) -> Option<u64> {
        let suits = [0, 1, 2, 3].map(|suit| (hand >> (RANKS * suit)) as u32 & EVERY_RANK);
        let bits: usize = suits.iter().map(|&suit| usize::from(TABLES.bits[suit as usize])).sum();
        (bits == RANK_BITS * cards).then(|| judge(suits)).map(|(kind, digits)| with_digits(self.kinds[kind], digits))
    }
}

#[inline(always)]
fn with_digits(least: u64, digits: u32) -> u64 {
    Strength::from_word(least).with_digits(digits.into()).to_word()
}

#[inline]
fn best_flush(ranks: usize) -> (usize, u32) {
    match TABLES.straights[ranks] {
        0 => (FLUSH, TABLES.highest[ranks]),
        10 => (ROYAL_FLUSH, straight_digits(10)),
        number => (STRAIGHT_FLUSH, straight_digits(number)),
    }
}

/// Four of a kind, two threes or three pairs. Among seven cards, these leave no room for a straight.
#[inline]
fn large_groups([a, b, c, d]: [u32; 4]) -> (usize, u32) {
    let (ranks, pairs) = (a | b | c | d, (a & b) | (c & d) | ((a | b) & (c | d)));
    let (trips, quads) = ((a & b & (c | d)) | (c & d & (a | b)), a & b & c & d);
    let without = |ranks: u32, digit: u32| ranks ^ 1 << (digit - 1);
    let lead = top_digit([quads, trips, pairs].into_iter().find(|&ranks| ranks != 0).unwrap_or(0));
    let next = top_digit(without(pairs, lead));
    match (quads, trips) {
        (0, 0) => {
            (TWO_PAIR, repeated(lead, 0, 2) | repeated(next, 2, 2) | top_digit(without(without(ranks, lead), next)))
        }
        (0, _) => (FULL_HOUSE, repeated(lead, 0, 3) | repeated(next, 3, 2)),
        _ => (FOUR_OF_A_KIND, repeated(lead, 0, 4) | top_digit(ranks ^ quads)),
    }
}

/// The ace of the first straight comes last.
#[inline]
fn straight_digits(number: u8) -> u32 {
    TABLES.highest[0b11111 << number >> 2] | if number == 1 { RANKS as u32 } else { 0 }
}
