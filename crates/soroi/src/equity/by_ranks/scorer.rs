//! What a hand makes of each board, seen as symbols alone.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::parts::{BoardParts, Key, crossed, growth, key};
use super::symbols::{Ranks, Symbols};
use crate::base::{Engine, for_each_pick, multisets};
use crate::judge::{Choice, Holding, Job, Outcome, RankCounts, Strength, UsualDeck, choose_judge};
use crate::model::{Card, Rules, SuitTiebreak};

/// Each symbol of a multiset, with its number of cards.
#[inline(always)]
fn runs(mut key: Key) -> impl Iterator<Item = (usize, usize)> {
    std::iter::from_fn(move || {
        let shift = (key != 0).then(|| key.trailing_zeros() & !3)?;
        let cards = key >> shift & 15;
        key ^= cards << shift;
        Some((shift as usize / 4, cards as usize))
    })
}

/// Finds strengths in one view: of the unsuited kinds, before any tie-break, or of the suited kinds within one suit.
pub(crate) struct Scorer<'a> {
    rules: &'a Rules,
    symbols: &'a Symbols<'a>,
    suit: Option<usize>,
    /// The board's cards so far, in this view.
    board: Ranks,
    usual: Option<UsualDeck>,
    /// Many a hand and board come to the same cards.
    known: FxHashMap<Key, u64>,
    listed: Option<ListedDeals>,
}

/// The same for many hands on every whole draw, where a list is several times quicker than a map.
struct ListedDeals {
    /// The [`growth`] from a whole draw to a whole deal, by the symbol first, so that a hand reads it straight through.
    growth: Vec<Vec<Vec<u32>>>,
    /// By the place of a deal.
    strengths: Vec<u64>,
}

const UNJUDGED: u64 = u64::MAX;
/// Deals to list, at most.
const MOST_LISTED: f64 = 1e6;

impl<'a> Scorer<'a> {
    /// The cards that a [`Key`] can count.
    pub const MOST_JUDGED: usize = 15;

    /// The view of all suits, for about so many hands on every whole draw.
    pub fn new(rules: &'a Rules, symbols: &'a Symbols<'a>, board: &[Card], hands: f64) -> Self {
        let (draws, deals) = (rules.board() - board.len(), multisets(symbols.len(), rules.deal()));
        let repays = deals <= MOST_LISTED.min(hands * multisets(symbols.len(), draws) / 2.0);
        let board = symbols.in_suit(board, None);
        let usual = match choose_judge::<Strength>(rules, Job::Batches(0.0)) {
            Choice::UsualDeck(usual) => Some(usual),
            _ => None,
        };
        let by_symbol = |grown: &Vec<u32>| {
            (0..symbols.len())
                .map(|symbol| grown.chunks_exact(symbols.len()).map(|row| row[symbol]).collect())
                .collect()
        };
        let listed = Engine::ListedDeals.attempt(repays, || {
            (usual.is_none() && rules.use_hole().is_none()).then(|| ListedDeals {
                growth: growth(symbols.len(), rules.deal())[draws..].iter().map(by_symbol).collect(),
                strengths: vec![UNJUDGED; deals as usize],
            })
        });
        Self { rules, symbols, suit: None, board, usual, known: FxHashMap::default(), listed }
    }

    pub fn in_suit(&self, suit: usize, board: &[Card]) -> Self {
        Self {
            suit: Some(suit),
            board: self.symbols.in_suit(board, Some(suit)),
            known: FxHashMap::default(),
            listed: None,
            ..*self
        }
    }

    #[inline]
    pub fn kind_index(strength: u64) -> usize {
        Strength::from_word(strength).kind_index()
    }

    /// The strength of a hand with the board so far and a part of each group. The last group changes fastest.
    pub fn strengths(&mut self, own: &[u8], groups: &[&BoardParts]) -> Vec<u64> {
        if let (Some(usual), [parts]) = (self.usual, groups) {
            let known = own.iter().chain(&self.board).fold(RankCounts::default(), |all, &rank| all.with(rank.into()));
            let mut hands =
                parts.sums(|rank, drawn| UsualDeck::word(rank, known.of(rank) + drawn, self.suit.is_some()));
            usual.judge(&mut hands);
            return hands;
        }
        if let Some(mut listed) = self.listed.take() {
            let strengths = self.listed_strengths(&mut listed, own, groups[0]);
            self.listed = Some(listed);
            return strengths;
        }
        let boards = groups
            .iter()
            .fold(vec![key(&self.board)], |boards, parts| crossed(&boards, parts.keys(), |board, part| board + part));
        let Some(used) = self.rules.use_hole() else {
            let own = key(own);
            return boards.into_iter().map(|board| self.strength(own + board)).collect();
        };
        let cards = self.board.len() + groups.iter().map(|parts| parts.size()).sum::<usize>();
        let Some(spare) = cards.checked_sub(self.rules.score() - used) else { return vec![0; boards.len()] };
        let (mut playing, mut known) = (Vec::new(), FxHashMap::default());
        for_each_pick(own, used, |own| playing.push(key(own)));
        boards.into_iter().map(|board| self.best_on(board, spare, &playing, &mut known)).collect()
    }

    fn listed_strengths(&self, listed: &mut ListedDeals, own: &[u8], whole: &BoardParts) -> Vec<u64> {
        let mut places: Vec<u64> = (0..whole.len() as u64).collect();
        for (grown, &symbol) in listed.growth.iter().zip(own.iter().chain(&self.board)) {
            let grown = grown[usize::from(symbol)].as_slice();
            places.iter_mut().for_each(|place| *place = grown[*place as usize].into());
        }
        let known = key(own) + key(&self.board);
        for (slot, drawn) in places.iter_mut().zip(whole.keys()) {
            let strength = &mut listed.strengths[*slot as usize];
            if *strength == UNJUDGED {
                *strength = self.judge(known + drawn).to_word();
            }
            *slot = *strength;
        }
        places
    }

    /// The best that any of the `playing` own cards make with all but `spare` cards of a board. Many boards are the same
    /// without a card, so what those make is kept in `known`.
    fn best_on(&mut self, board: Key, spare: usize, playing: &[Key], known: &mut FxHashMap<Key, u64>) -> u64 {
        if spare == 0 {
            return playing.iter().map(|own| self.strength(board + own)).max().unwrap_or(0);
        }
        let without = |(symbol, _): (usize, usize)| {
            let fewer = board - key(&[symbol as u8]);
            known.get(&fewer).copied().unwrap_or_else(|| {
                let best = self.best_on(fewer, spare - 1, playing, known);
                known.insert(fewer, best);
                best
            })
        };
        runs(board).map(without).max().unwrap_or(0)
    }

    #[inline]
    fn strength(&mut self, hand: Key) -> u64 {
        if let Some(&strength) = self.known.get(&hand) {
            return strength;
        }
        let strength = self.judge(hand).to_word();
        self.known.insert(hand, strength);
        strength
    }

    fn judge(&self, hand: Key) -> Strength {
        let (rules, mut counts, mut wilds) = (self.rules, RankCounts::default(), 0);
        let mut odd = SmallVec::<[Card; 8]>::new();
        let breaks_tie = self.suit.is_some() && rules.suit_tiebreak() != SuitTiebreak::Off;
        for (symbol, cards) in runs(hand) {
            match self.symbols.stand_ins[symbol] {
                // Such hands are listed, but never dealt.
                (_, copies) if cards > copies => return Strength::WEAKEST,
                (Card::JOKER, _) => wilds = cards,
                (card, _) if card.is_on_grid() => (0..cards).for_each(|_| counts.add(symbol)),
                (card, _) => (0..cards).for_each(|_| odd.push(card)),
            }
        }
        if !rules.is_low() && odd.is_empty() && (!breaks_tie || wilds == 0) {
            let strength = Strength::of_view(rules, &counts, wilds, self.suit);
            return strength.with_suit(rules, self.suit.filter(|_| breaks_tie && strength != Strength::WEAKEST));
        } else if let Some(strength) = Strength::of_odd_view(rules, &counts, wilds, &odd, self.suit) {
            return strength;
        }
        let cards =
            runs(hand).flat_map(|(symbol, cards)| std::iter::repeat_n(self.symbols.stand_in(symbol, self.suit), cards));
        let cards: SmallVec<[Card; 16]> = cards.collect();
        if self.suit.is_none() {
            return Holding::without_suits(rules, &cards).strength();
        }
        // An unsuited kind that beats the suit's own is also found, at its best, in the view of all suits.
        let strength = Holding::new(rules, &cards).strength();
        if rules.kinds()[strength.kind_index()].pattern().is_suited() { strength } else { Strength::WEAKEST }
    }
}
