//! What becomes of every few cards of a deal, were the rest of the hand drawn from the whole deck.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::base::limits::PAYBACK_CARDS;
use crate::base::{Arrange, limits, multisets};
use crate::draw::select;
use crate::enumerate::Symmetry;
use crate::judge::{Judge, LookupTable, Scored};
use crate::model::{Card, Rules};

/// The keeps of the largest deal.
pub(crate) const KEEPS: usize = 1 << PAYBACK_CARDS;

/// An entry for each subset that is asked for, filled when it first is. Subsets that differ only by swapping
/// alike suits share one, and so do those of the same ranks that can make no suited kind.
pub(crate) struct Subsets<'a> {
    rules: &'a Rules,
    judge: Judge<Scored>,
    symmetry: &'a Symmetry,
    deck: Vec<(Card, u64)>,
    /// What a card adds to the number of a subset in which it comes last, last but one and so on. Deal after deal
    /// differs in its last card, and so finds its entries side by side.
    terms: Vec<[u32; PAYBACK_CARDS]>,
    /// By a subset's number: its entry, or 0 if it has none yet.
    entries: Vec<u32>,
    by_ranks: FxHashMap<SmallVec<[u32; PAYBACK_CARDS]>, u32>,
    /// By entry: the hands that score as each kind, and what they pay in all.
    counts: Vec<u64>,
    pub pays: Vec<f64>,
    pay_by_kind: &'a [f64],
    stem: Stem,
}

/// All of the latest deal but its last card, which is most often all that changes from one deal to the next.
#[derive(Default)]
struct Stem {
    cards: Option<[Card; PAYBACK_CARDS]>,
    /// By keep: its entry, and its number once the last card joins it, less that card's own term.
    entries: [u32; KEEPS / 2],
    numbers: [u32; KEEPS / 2],
}

/// The cards that can stand in a deal once alike suits are sorted, in the order that such a deal lists them.
fn leading_cards(rules: &Rules, symmetry: &Symmetry) -> Vec<Card> {
    let suits = symmetry.classes.iter().flat_map(|class| class.iter().take(rules.deal()));
    let suited = suits.flat_map(|&suit| (0..rules.deck().ranks().len()).map(move |rank| Card::of(rank, suit)));
    [Card::JOKER]
        .into_iter()
        .chain(rules.deck().odd_cards())
        .chain(suited)
        .filter(|&card| rules.deck().copies(card) > 0)
        .collect()
}

impl<'a> Subsets<'a> {
    /// How many subsets get a number.
    pub fn numbers(rules: &Rules, symmetry: &Symmetry) -> f64 {
        multisets(leading_cards(rules, symmetry).len() + 1, rules.deal() - 1)
    }

    pub fn new(rules: &'a Rules, symmetry: &'a Symmetry, judge: Judge<Scored>, pay_by_kind: &'a [f64]) -> Self {
        let cards = leading_cards(rules, symmetry);
        let count = |symbols: usize, size: usize| multisets(symbols, size) as u32;
        let mut terms = vec![[0; PAYBACK_CARDS]; Card::CODES];
        for (symbol, card) in cards.iter().rev().enumerate() {
            // The combinatorial number system, after all the subsets that are smaller.
            let term = |earlier: usize| count(symbol, earlier + 1).saturating_add(count(cards.len(), earlier));
            terms[card.index()] = std::array::from_fn(term);
        }
        let kinds = rules.kinds().len();
        let mut subsets = Self {
            rules,
            judge,
            symmetry,
            deck: rules.deck().pile.entries().map(|(card, copies)| (card, copies as u64)).collect(),
            terms,
            entries: vec![0; Self::numbers(rules, symmetry) as usize],
            by_ranks: FxHashMap::default(),
            counts: Vec::new(),
            pays: Vec::new(),
            pay_by_kind,
            stem: Stem::default(),
        };
        // The first entries are those of whole hands, one for each kind, after the unused 0.
        for entry in 0..=kinds {
            subsets.push((1..=kinds).map(|kind| u64::from(kind == entry)).collect());
        }
        subsets
    }

    pub fn counts(&self, entry: usize) -> &[u64] {
        let kinds = self.rules.kinds().len();
        &self.counts[entry * kinds..][..kinds]
    }

    /// The entry for each keep of a deal whose alike suits are sorted.
    #[inline(always)]
    pub fn of_deal(&mut self, deal: &[Card], entries: &mut [u32]) {
        let (last, mut cards) = (deal.len() - 1, [Card::JOKER; PAYBACK_CARDS]);
        cards[..last].copy_from_slice(&deal[..last]);
        if self.stem.cards != Some(cards) {
            self.take_stem(&deal[..last]);
            self.stem.cards = Some(cards);
        }
        let ((without, with), term) = (entries.split_at_mut(1 << last), self.terms[deal[last].index()][0]);
        without.copy_from_slice(&self.stem.entries[..1 << last]);
        for (keep, entry) in with[..(1 << last) - 1].iter_mut().enumerate() {
            *entry = self.numbered(self.stem.numbers[keep].wrapping_add(term), deal, keep | 1 << last);
        }
        with[(1 << last) - 1] = self.judge.judge(deal).index() as u32 + 1;
    }

    fn take_stem(&mut self, cards: &[Card]) {
        // A keep's number is made from its last card back, as the last of a subset or as the last but one.
        let mut numbers = [[0_u32; 2]; KEEPS / 2];
        for keep in 0..1_usize << cards.len() {
            if let Some(card) = cards.get(keep.trailing_zeros() as usize) {
                let later = keep & (keep - 1);
                let terms = &self.terms[card.index()][later.count_ones() as usize..];
                numbers[keep] = [0, 1].map(|more| numbers[later][more].wrapping_add(terms[more]));
            }
            self.stem.entries[keep] = self.numbered(numbers[keep][0], cards, keep);
            self.stem.numbers[keep] = numbers[keep][1];
        }
    }

    /// The entry for the keep that has this number.
    #[inline(always)]
    fn numbered(&mut self, number: u32, deal: &[Card], keep: usize) -> u32 {
        match self.entries[number as usize] {
            0 => self.first_sight(deal, keep as u32, number),
            entry => entry,
        }
    }

    #[cold]
    fn first_sight(&mut self, deal: &[Card], keep: u32, number: u32) -> u32 {
        let cards: Subset = select(deal, keep).collect();
        self.entries[number as usize] = self.entry(&cards);
        self.entries[number as usize]
    }

    fn entry(&mut self, cards: &[Card]) -> u32 {
        if let Some(ranks) = self.ranks_alone(cards) {
            if let Some(&entry) = self.by_ranks.get(&ranks) {
                return entry;
            }
            let counts = self.count(cards.into());
            let entry = self.push(counts);
            self.by_ranks.insert(ranks, entry);
            return entry;
        }
        let cards = self.sorted(cards);
        let number =
            cards.iter().rev().enumerate().map(|(place, card)| self.terms[card.index()][place]).sum::<u32>() as usize;
        if self.entries[number] == 0 {
            let counts = self.count(cards);
            self.entries[number] = self.push(counts);
        }
        self.entries[number]
    }

    /// The judge's keys for some cards' ranks, if their suits cannot come to matter.
    fn ranks_alone(&self, cards: &[Card]) -> Option<SmallVec<[u32; PAYBACK_CARDS]>> {
        let table = self.judge.whole_table()?;
        if LookupTable::<Scored>::may_become_suited(table.key_of(cards), self.rules.deal() - cards.len()) {
            return None;
        }
        let mut ranks: SmallVec<_> = cards.iter().map(|&card| (table.card_key(card) >> 32) as u32).collect();
        ranks.sort_unstable();
        Some(ranks)
    }

    /// A subset's counts, from those of the subsets that have one card more.
    fn count(&mut self, mut cards: Subset) -> Counts {
        let mut counts = Counts::from_elem(0, self.rules.kinds().len());
        let (held, missing) = (cards.len(), self.rules.deal() - cards.len());
        let key = self.judge.whole_table().map(|table| table.key_of(&cards));
        cards.push(Card::JOKER);
        for index in 0..self.deck.len() {
            let (card, copies) = self.deck[index];
            let ways = copies - cards[..held].iter().filter(|&&other| other == card).count() as u64;
            cards[held] = card;
            if ways > 0 && missing == 1 {
                let kind = match self.judge.whole_table().zip(key) {
                    Some((table, key)) => table.judge_by_key(key.wrapping_add(table.card_key(card)), &cards),
                    None => self.judge.judge(&cards),
                };
                counts[kind.index()] += ways;
            } else if ways > 0 {
                let entry = self.entry(&cards) as usize;
                counts.iter_mut().zip(self.counts(entry)).for_each(|(sum, count)| *sum += ways * count);
            }
        }
        // Each hand was reached once for each of its missing cards.
        if missing > 1 {
            counts.iter_mut().for_each(|count| *count /= missing as u64);
        }
        counts
    }

    fn push(&mut self, counts: Counts) -> u32 {
        self.pays.push(self.pay_by_kind.iter().zip(&counts).map(|(pay, &count)| pay * count as f64).sum());
        self.counts.extend(counts);
        self.pays.len() as u32 - 1
    }

    /// The one arrangement that stands for all those with alike suits swapped.
    fn sorted(&self, cards: &[Card]) -> Subset {
        const RANK_BITS: u32 = 6;
        let mut ascending = Subset::from_slice(cards);
        ascending.sort_unstable();
        let mut sorted: Subset = ascending.iter().copied().filter(|card| !card.is_on_grid()).collect();
        // Each suit's ranks as digits of a number, the lowest rank last.
        let mut parts = [0_u32; limits::SUITS];
        for card in ascending.iter().rev().filter(|card| card.is_on_grid()) {
            parts[card.suit_index()] = parts[card.suit_index()] << RANK_BITS | (card.rank_index() as u32 + 1);
        }
        for class in &self.symmetry.classes {
            let mut used: SmallVec<[u32; 8]> =
                class.iter().map(|&suit| parts[suit]).filter(|&part| part != 0).collect();
            used.arrange_by(|a, b| b.cmp(a));
            for (mut part, &suit) in used.into_iter().zip(class) {
                while part != 0 {
                    sorted.push(Card::of(part as usize % (1 << RANK_BITS) - 1, suit));
                    part >>= RANK_BITS;
                }
            }
        }
        sorted
    }
}

type Subset = SmallVec<[Card; 8]>;
type Counts = SmallVec<[u64; 16]>;
