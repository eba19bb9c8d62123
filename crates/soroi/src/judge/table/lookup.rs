//! A judge that adds one key for each card and looks the sum up, in tables filled from the general judge.

use super::layout::{COUNTERS, TableLayout};
use crate::base::{FixedLookup, PerfectHash};
use crate::judge::general::{Join, Outcome};
use crate::model::{CODE_SPACE, Card};

/// The top bit of each counter in a key, which comes on once its suits may be long enough to matter.
const LONG_SUIT: u64 = 0x8888_8888;

/// An outcome for each hand of a fixed number of cards.
#[derive(Clone, Debug)]
pub(crate) struct LookupTable<T> {
    /// The high half is a random number for the card's symbol, so a sum stands for a multiset.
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

impl<T: Outcome> LookupTable<T> {
    /// `None` in the unlikely case that no keys are found which tell all hands apart.
    pub(crate) fn new(plan: &TableLayout<'_>) -> Option<Self> {
        Self::filled(plan, plan.traits.are_within(T::FOLLOWS_FROM_VIEWS), |keys, hash, suit| {
            plan.fill(keys, hash, suit)
        })
    }
}

impl<T: Join> LookupTable<T> {
    /// `fill` is as [`TableLayout::fill`].
    pub(crate) fn filled(
        plan: &TableLayout<'_>,
        has_suits: bool,
        fill: impl Fn(&[u32], &PerfectHash, Option<usize>) -> Box<[T]>,
    ) -> Option<Self> {
        let (rules, deck) = (plan.rules, plan.rules.deck());
        let (symbol_keys, unsuited_hash, suited_hash) = plan.hashes()?;
        let (keys, empty_key) = (plan.card_keys(&symbol_keys), plan.empty_key());

        let (mut suited, mut suits) = (Vec::new(), Vec::<Suit>::new());
        for suit in (0..deck.suits().len()).filter(|_| has_suits) {
            let is_alike = |&other: &usize| rules.kinds().iter().all(|kind| kind.pattern().treats_alike(other, suit));
            let values = (0..suit).find(is_alike).map_or(suited.len(), |other| suits[other].values);
            if values == suited.len() {
                suited.push(fill(&symbol_keys, &suited_hash, Some(suit)));
            }
            let keys = plan.keys(&symbol_keys, |card| (deck.faces(card).suits >> suit & 1 == 1).then_some(1));
            suits.push(Suit { keys, values });
        }
        let unsuited = fill(&symbol_keys, &unsuited_hash, None);
        Some(Self { keys, empty_key, unsuited_hash, unsuited, shortest: plan.shortest, suited_hash, suited, suits })
    }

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

    /// The half of a key that tells whole hands apart by their ranks.
    #[inline(always)]
    pub fn ranks_of(key: u64) -> u64 {
        key >> 32
    }

    /// Whether some suit may be long enough to matter, once a hand has `more` cards of any suits.
    #[inline]
    pub fn may_become_suited(key: u64, more: usize) -> bool {
        Self::may_be_suited(key.wrapping_add(more as u64 * (LONG_SUIT >> 3)))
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
    pub(crate) fn fixed_unsuited(&self) -> Option<Box<FixedLookup<T>>> {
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
    pub(crate) fn values(&self) -> impl Iterator<Item = T> {
        self.unsuited.iter().chain(self.suited.iter().flatten()).copied()
    }

    pub(crate) fn map<U>(self, convert: impl Fn(T) -> U) -> LookupTable<U> {
        let Self { keys, empty_key, unsuited_hash, unsuited, shortest, suited_hash, suited, suits } = self;
        let convert = |values: Box<[T]>| values.iter().copied().map(&convert).collect();
        let (unsuited, suited) = (convert(unsuited), suited.into_iter().map(convert).collect());
        LookupTable { keys, empty_key, unsuited_hash, unsuited, shortest, suited_hash, suited, suits }
    }
}
