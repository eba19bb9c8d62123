//! A judge that adds one key for each card and looks the sum up, in tables filled from the general judge.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::perfect_hash::{FixedLookup, PerfectHash};
use super::{Join, Outcome, RankCounts};
use crate::choose::{for_each_multiset, multiset_counts};
use crate::{Card, Rules};

/// More entries than this would fall out of the processor's caches, and 32-bit keys would start to collide.
const MOST_ENTRIES: f64 = 500_000.0;
/// A power of two above every card's code, so that a mask stands in for a bounds check.
pub(super) const CODE_SPACE: usize = Card::CODES.next_power_of_two();

/// The low half of a key counts suits, four bits each. Suits 8 apart share a counter.
const COUNTERS: usize = 8;
const EVERY_COUNTER: u64 = 0x1111_1111;
/// Counters start so that this bit comes on once a suit may be long enough for a suited kind.
const LONG_SUIT: u64 = 8 * EVERY_COUNTER;

/// An outcome for each hand of a fixed number of cards.
#[derive(Clone, Debug)]
pub(crate) struct Table<T> {
    /// The high half is a random number for the card's rank, or for a wild, so a sum stands for a multiset.
    keys: Box<[u64; CODE_SPACE]>,
    empty_key: u64,
    unsuited_hash: PerfectHash,
    unsuited: Box<[T]>,
    /// The fewest cards in a suited kind.
    shortest: usize,
    suited_hash: PerfectHash,
    /// Suits that allow the same kinds share their values.
    suited: Vec<Box<[T]>>,
    suits: Vec<Suit>,
}

#[derive(Clone, Debug)]
struct Suit {
    /// The keys of the suit's own cards and of wilds, with a low half that counts them. Other cards have 0.
    keys: Box<[u64; CODE_SPACE]>,
    /// Its place among the suited values.
    values: usize,
}

/// The multisets of ranks and wilds that a table covers. The last symbol is the wild.
struct Domain {
    caps: Vec<usize>,
    sizes: std::ops::RangeInclusive<usize>,
}

impl Domain {
    fn entries(&self) -> f64 {
        multiset_counts(&self.caps, *self.sizes.end()).iter().skip(*self.sizes.start()).sum()
    }

    fn hash(&self, symbol_keys: &[u32]) -> Option<PerfectHash> {
        let mut keys = Vec::new();
        let add = |key: &u32, symbol: usize| key.wrapping_add(symbol_keys[symbol]);
        self.sizes.clone().for_each(|size| for_each_multiset(&self.caps, size, 0, &add, &mut |&key| keys.push(key)));
        PerfectHash::new(&keys)
    }

    fn fill<T: Outcome>(
        &self,
        rules: &Rules,
        symbol_keys: &[u32],
        hash: &PerfectHash,
        suit: Option<usize>,
    ) -> Box<[T]> {
        let mut values = vec![T::NOTHING; hash.slots()];
        let add = |&(key, counts, wilds): &(u32, RankCounts, usize), symbol: usize| {
            let key = key.wrapping_add(symbol_keys[symbol]);
            if symbol + 1 == self.caps.len() { (key, counts, wilds + 1) } else { (key, counts.with(symbol), wilds) }
        };
        for size in self.sizes.clone() {
            for_each_multiset(&self.caps, size, (0, RankCounts::default(), 0), &add, &mut |(key, counts, wilds)| {
                values[hash.slot(*key)] = T::of_view(rules, counts, *wilds, suit);
            });
        }
        values.into()
    }
}

/// What a table for hands of some size must hold.
pub(super) struct Layout<'a> {
    rules: &'a Rules,
    whole: Domain,
    one_suit: Domain,
    shortest: usize,
    counter_start: usize,
}

impl<'a> Layout<'a> {
    /// `None` if the table would be too large, or its suit counters could overflow.
    pub fn new(rules: &'a Rules, cards: usize) -> Option<Self> {
        let deck = rules.deck();
        let suited = rules.kinds().iter().map(|kind| kind.pattern()).filter(|pattern| pattern.suits.is_some());
        let shortest = suited.map(|pattern| pattern.cards).min().unwrap_or(cards + 1);
        let caps = |copies: &dyn Fn(usize) -> usize| {
            (0..deck.ranks().len()).map(copies).chain([deck.wilds_in(&deck.pile)]).collect()
        };
        let most_in_a_suit =
            |rank| (0..deck.suits().len()).map(|suit| deck.naturals(&deck.pile, rank, suit)).max().unwrap_or(0);
        let layout = Self {
            rules,
            whole: Domain { caps: caps(&|rank| deck.naturals_of_rank(&deck.pile, rank)), sizes: cards..=cards },
            one_suit: Domain { caps: caps(&most_in_a_suit), sizes: shortest..=cards },
            shortest,
            counter_start: 8 - shortest.min(8),
        };
        (layout.counter_start + cards < 16 && layout.entries() <= MOST_ENTRIES).then_some(layout)
    }

    pub fn entries(&self) -> f64 {
        self.whole.entries() + self.one_suit.entries()
    }
}

impl<T: Outcome> Table<T> {
    /// `None` in the unlikely case that no keys are found which tell all hands apart.
    pub(super) fn new(layout: &Layout<'_>) -> Option<Self> {
        let &Layout { rules, ref whole, ref one_suit, shortest, counter_start } = layout;
        let deck = rules.deck();
        let ranks = deck.ranks().len();
        let patterns = || rules.kinds().iter().map(|kind| kind.pattern());
        let mut random = SplitMix64::seed_from_u64(0);
        let (symbol_keys, unsuited_hash, suited_hash) = (0..64).find_map(|_| {
            let symbol_keys: Vec<u32> = (0..=ranks).map(|_| random.next_u32()).collect();
            let hashes = (whole.hash(&symbol_keys)?, one_suit.hash(&symbol_keys)?);
            Some((symbol_keys, hashes.0, hashes.1))
        })?;

        // `low_half` is given a natural card's suit, and says how the card counts, if it does at all.
        let keys_for = |low_half: &dyn Fn(Option<usize>) -> Option<u64>| {
            let mut keys = Box::new([0; CODE_SPACE]);
            for (card, _) in deck.pile.entries() {
                let suit = card.suit().filter(|_| !deck.is_wild(card));
                let symbol = suit.map_or(ranks, |_| card.rank_index());
                keys[card.index()] = low_half(suit).map_or(0, |low| u64::from(symbol_keys[symbol]) << 32 | low);
            }
            keys
        };
        let keys = keys_for(&|suit| Some(suit.map_or(EVERY_COUNTER, |suit| 1 << (4 * (suit % COUNTERS)))));

        let (mut suited, mut suits) = (Vec::new(), Vec::<Suit>::new());
        for suit in 0..deck.suits().len() {
            let is_alike =
                |&other: &usize| patterns().all(|pattern| pattern.allows_suit(other) == pattern.allows_suit(suit));
            let values = (0..suit).find(is_alike).map_or(suited.len(), |other| suits[other].values);
            if values == suited.len() {
                suited.push(one_suit.fill(rules, &symbol_keys, &suited_hash, Some(suit)));
            }
            suits.push(Suit {
                keys: keys_for(&|its_suit| its_suit.is_none_or(|its_suit| its_suit == suit).then_some(1)),
                values,
            });
        }
        let unsuited = whole.fill(rules, &symbol_keys, &unsuited_hash, None);
        let empty_key = counter_start as u64 * EVERY_COUNTER;
        Some(Self { keys, empty_key, unsuited_hash, unsuited, shortest, suited_hash, suited, suits })
    }
}

impl<T: Join> Table<T> {
    #[inline]
    pub fn judge(&self, cards: &[Card]) -> T {
        self.judge_by_key(self.key_of(cards), cards)
    }

    /// Judges cards whose key is known.
    #[inline(always)]
    pub fn judge_by_key(&self, key: u64, cards: &[Card]) -> T {
        let outcome = self.unsuited(key);
        if Self::may_be_suited(key) { outcome.join(self.suited(key, cards)) } else { outcome }
    }

    #[inline(always)]
    pub fn card_key(&self, card: Card) -> u64 {
        self.keys[card.index() % CODE_SPACE]
    }

    /// The key of a hand. Adding a [`card_key`](Self::card_key) adds the card.
    #[inline(always)]
    pub fn key_of(&self, cards: &[Card]) -> u64 {
        cards.iter().fold(self.empty_key, |key, &card| key.wrapping_add(self.card_key(card)))
    }

    #[inline(always)]
    pub fn may_be_suited(key: u64) -> bool {
        key & LONG_SUIT != 0
    }

    /// What the unsuited kinds make of the cards whose key this is.
    #[inline(always)]
    pub fn unsuited(&self, key: u64) -> T {
        self.unsuited_lookup()(key)
    }

    /// [`unsuited`](Self::unsuited) for a loop, which can then keep the tables' addresses in registers.
    #[inline(always)]
    pub fn unsuited_lookup(&self) -> impl Fn(u64) -> T {
        self.unsuited_hash.lookup(&self.unsuited)
    }

    /// [`unsuited`](Self::unsuited) for single calls, if the table is small enough.
    pub(super) fn fixed_unsuited(&self) -> Option<Box<FixedLookup<T>>> {
        FixedLookup::new(&self.unsuited_hash, &self.unsuited)
    }

    /// The lowest suit that may be long enough for a suited kind.
    #[inline(always)]
    pub fn first_long_suit(key: u64) -> u32 {
        (key & LONG_SUIT).trailing_zeros() / 4
    }

    /// What the suited kinds make of the cards whose key this is.
    #[inline(never)]
    pub fn suited(&self, key: u64, cards: &[Card]) -> T {
        let mut outcome = T::NOTHING;
        let mut long = key & LONG_SUIT;
        while long != 0 {
            let mut suit = Self::first_long_suit(long) as usize;
            long &= long - 1;
            while let Some(Suit { keys, values }) = self.suits.get(suit) {
                let sum = cards.iter().fold(0_u64, |sum, card| sum.wrapping_add(keys[card.index() % CODE_SPACE]));
                if sum as u32 as usize >= self.shortest {
                    outcome = outcome.join(self.suited_hash.lookup(&self.suited[*values])(sum));
                }
                suit += COUNTERS;
            }
        }
        outcome
    }

    /// Every value, some of them many times.
    pub(super) fn values(&self) -> impl Iterator<Item = T> {
        self.unsuited.iter().chain(self.suited.iter().flatten()).copied()
    }

    pub(super) fn map<U>(self, convert: impl Fn(T) -> U) -> Table<U> {
        let Self { keys, empty_key, unsuited_hash, unsuited, shortest, suited_hash, suited, suits } = self;
        let convert = |values: Box<[T]>| values.iter().copied().map(&convert).collect();
        let (unsuited, suited) = (convert(unsuited), suited.into_iter().map(convert).collect());
        Table { keys, empty_key, unsuited_hash, unsuited, shortest, suited_hash, suited, suits }
    }
}
