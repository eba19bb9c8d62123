//! What a [`LookupTable`](super::LookupTable) for hands of some size must hold.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::base::{PerfectHash, for_each_multiset, multiset_counts};
use crate::judge::bits::RankCounts;
use crate::judge::bits::tangled::suited_need;
use crate::judge::general::{Holding, Outcome};
use crate::model::{CODE_SPACE, Card, CardClasses, Kind, OddCards, Rules, SuitSet, Traits};

/// More entries than this would fall out of the processor's caches, and 32-bit keys would start to collide.
const MOST_ENTRIES: f64 = 500_000.0;
/// The low half of a key is this many counters of four bits. Where there are more sets of suits, some share one.
pub(crate) const COUNTERS: usize = 8;
/// A counter starts so that it reaches this once its suits may be long enough to matter.
const LONG: usize = 8;

/// The multisets of symbols that a table covers.
pub(crate) struct Domain {
    caps: Vec<usize>,
    sizes: std::ops::RangeInclusive<usize>,
}

impl Domain {
    fn entries(&self) -> f64 {
        multiset_counts(&self.caps, *self.sizes.end()).iter().skip(*self.sizes.start()).sum()
    }

    pub fn for_each<S: Clone>(&self, start: S, add: impl Fn(&S, usize) -> S, mut visit: impl FnMut(&S)) {
        self.sizes.clone().for_each(|size| for_each_multiset(&self.caps, size, start.clone(), &add, &mut visit));
    }

    fn hash(&self, symbol_keys: &[u32]) -> Option<PerfectHash> {
        let mut keys = Vec::new();
        self.for_each(0, |key: &u32, symbol| key.wrapping_add(symbol_keys[symbol]), |&key| keys.push(key));
        PerfectHash::new(&keys)
    }
}

/// A table counts cards by their **symbols**, which are their classes once suits are put aside.
pub(crate) struct TableLayout<'a> {
    pub rules: &'a Rules,
    /// Those of the rules, less any that are only screened.
    pub traits: Traits,
    pub symbols: CardClasses,
    pub whole: Domain,
    /// Empty unless a suit's own view can be judged alone.
    pub one_suit: Domain,
    /// The fewest cards that any rule about suits binds.
    pub shortest: usize,
    /// For each counter, the suits that it counts and where it starts.
    pub counters: [(SuitSet, usize); COUNTERS],
}

impl<'a> TableLayout<'a> {
    /// `None` if the table would be unsound or too large, or its counters could overflow.
    pub fn new<T: Outcome>(rules: &'a Rules, cards: usize) -> Option<Self> {
        Self::for_traits::<T>(rules, rules.traits(), cards)
    }

    /// A table that gives a tangled kind to every hand that may have it. `None` also if the plain table does better, as it does
    /// with a kind that it can settle by ranks alone.
    pub fn screened<T: Outcome>(rules: &'a Rules, cards: usize) -> Option<Self> {
        let traits = rules.traits().without(Traits::TANGLED);
        let mut tangled = rules.kinds().iter().map(Kind::pattern).filter(|pattern| pattern.is_tangled());
        let is_better = rules.traits().have(Traits::RAINBOW)
            || (traits.are_within(T::FOLLOWS_FROM_VIEWS) && tangled.all(|pattern| suited_need(pattern).is_some()));
        let applies = traits != rules.traits() && traits.are_within(T::FOLLOWS_FROM_RANKS);
        (applies && is_better).then(|| Self::for_traits::<T>(rules, traits, cards))?
    }

    fn for_traits<T: Outcome>(rules: &'a Rules, traits: Traits, cards: usize) -> Option<Self> {
        let deck = rules.deck();
        if !traits.are_within(T::FOLLOWS_FROM_RANKS) && !traits.are_within(T::IGNORES_SHORT_SUITS) {
            return None;
        }
        let odd_cards = if traits.have(Traits::NATURE) { OddCards::ByNature } else { OddCards::ByFaces };
        let symbols = CardClasses::of_ranks(rules, odd_cards);
        let (caps, mut caps_in_a_suit) = (symbols.copies(), vec![0; symbols.len()]);
        for (card, copies) in deck.pile.entries() {
            let most = &mut caps_in_a_suit[usize::from(symbols.of(card))];
            *most = if deck.is_wild(card) { *most + copies } else { copies.max(*most) };
        }
        let (mut counters, mut mixed_sets, mut shortest) = ([(0, 0); COUNTERS], Vec::new(), cards + 1);
        for (filter, size) in rules.kinds().iter().flat_map(|kind| kind.pattern().filters()) {
            for &suits in &filter.suit_sets {
                if !suits.is_power_of_two() && !mixed_sets.contains(&suits) {
                    mixed_sets.push(suits);
                }
                let place = mixed_sets.iter().position(|&set| set == suits).map(|place| deck.suits().len() + place);
                let (counted, start) = &mut counters[place.unwrap_or(suits.ilog2() as usize) % COUNTERS];
                (*counted, *start, shortest) =
                    (*counted | suits, LONG.saturating_sub(size).max(*start), size.min(shortest));
            }
        }
        let least_in_a_suit = if traits.are_within(T::FOLLOWS_FROM_VIEWS) { shortest } else { cards + 1 };
        let (whole, one_suit) =
            (Domain { caps, sizes: cards..=cards }, Domain { caps: caps_in_a_suit, sizes: least_in_a_suit..=cards });
        let plan = Self { rules, traits, symbols, whole, one_suit, shortest, counters };
        let counters_fit = counters.iter().all(|&(_, start)| start + cards < 2 * LONG);
        (counters_fit && plan.entries() <= MOST_ENTRIES).then_some(plan)
    }

    pub fn entries(&self) -> f64 {
        self.whole.entries() + self.one_suit.entries()
    }

    pub fn domain(&self, suit: Option<usize>) -> &Domain {
        if suit.is_some() { &self.one_suit } else { &self.whole }
    }

    /// A key for each symbol, and hashes for whole hands and for one suit. `None` in the unlikely case that no keys are
    /// found which tell all hands apart.
    pub fn hashes(&self) -> Option<(Vec<u32>, PerfectHash, PerfectHash)> {
        let mut random = SplitMix64::seed_from_u64(0);
        (0..64).find_map(|_| {
            let symbol_keys: Vec<u32> = (0..self.symbols.len()).map(|_| random.next_u32()).collect();
            let (whole, one_suit) = (self.whole.hash(&symbol_keys)?, self.one_suit.hash(&symbol_keys)?);
            Some((symbol_keys, whole, one_suit))
        })
    }

    /// Each card's key in a whole hand.
    pub fn card_keys(&self, symbol_keys: &[u32]) -> Box<[u64; CODE_SPACE]> {
        self.keys(symbol_keys, |card| Some(self.counted(card)))
    }

    /// `low_half` says how a card counts, if it does at all.
    pub fn keys(&self, symbol_keys: &[u32], low_half: impl Fn(Card) -> Option<u64>) -> Box<[u64; CODE_SPACE]> {
        let mut keys = Box::new([0; CODE_SPACE]);
        for (card, _) in self.rules.deck().pile.entries() {
            let symbol = usize::from(self.symbols.of(card));
            keys[card.index()] = low_half(card).map_or(0, |low| u64::from(symbol_keys[symbol]) << 32 | low);
        }
        keys
    }

    /// The key of a hand before its first card.
    pub fn empty_key(&self) -> u64 {
        self.counters.iter().rev().fold(0, |low, &(_, start)| low << 4 | start as u64)
    }

    /// A 1 in each counter that a card may add to.
    fn counted(&self, card: Card) -> u64 {
        let suits = self.rules.suits_in_any_kind(card);
        self.counters.iter().rev().fold(0, |low, &(counted, _)| low << 4 | u64::from(counted & suits != 0))
    }

    /// What the kinds of one suit make of each of its multisets, or what any kinds make of those of a hand that has no
    /// long suit.
    pub fn fill<T: Outcome>(&self, symbol_keys: &[u32], hash: &PerfectHash, suit: Option<usize>) -> Box<[T]> {
        let (rules, mut values) = (self.rules, vec![T::NOTHING; hash.slots()]);
        let domain = self.domain(suit);
        if self.traits.are_within(T::FOLLOWS_FROM_RANKS) {
            let wild = rules.deck().ranks().len();
            let add = |&(key, counts, wilds): &(u32, RankCounts, usize), symbol: usize| {
                let key = key.wrapping_add(symbol_keys[symbol]);
                if symbol == wild { (key, counts, wilds + 1) } else { (key, counts.with(symbol), wilds) }
            };
            domain.for_each((0, RankCounts::default(), 0), add, |(key, counts, wilds)| {
                values[hash.slot(*key)] = T::of_view(rules, counts, *wilds, suit);
            });
        } else {
            let add = |&(key, mut cards, held): &(u32, [Card; 2 * LONG], usize), symbol: usize| {
                cards[held] = self.symbols.example(symbol);
                (key.wrapping_add(symbol_keys[symbol]), cards, held + 1)
            };
            domain.for_each((0, [Card::JOKER; _], 0), add, |(key, cards, held)| {
                values[hash.slot(*key)] = T::of_holding(rules, &Holding::without_suits(rules, &cards[..*held]));
            });
        }
        values.into()
    }
}
