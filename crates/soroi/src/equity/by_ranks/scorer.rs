//! What a hand makes of each board, seen as symbols alone.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::parts::{BoardParts, Key, crossed, growth, key};
use super::symbols::{Ranks, Symbols};
use crate::base::limits::RANKS;
use crate::base::{Engine, for_each_pick, multisets};
use crate::enumerate::Symmetry;
use crate::judge::{Choice, Holding, Job, RankCounts, Strength, UsualDeck, choose_judge, strength_in_view};
use crate::model::{Card, Kind, Rules, SuitTiebreak};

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

/// What a hand makes of each whole draw, if suits did not matter.
#[derive(Default)]
pub(crate) struct Strengths {
    pub best: Vec<u64>,
    /// Under `use_hole` with a tie-break: the best in which a card of the leading rank is the hand's own, and in which one is
    /// the board's. It is 0 where there is none.
    pub with_own_lead: Vec<u64>,
    pub with_shared_lead: Vec<u64>,
}

/// Which picks count under `use_hole`, by their strength, the hand's own cards and the board's.
type Admits<'f> = &'f dyn Fn(u64, Key, Key) -> bool;

/// Finds strengths in one view: of the unsuited kinds, before any tie-break, or of the suited kinds within one suit.
/// Rainbows are in neither.
pub(crate) struct Scorer<'a> {
    rules: &'a Rules,
    symbols: &'a Symbols<'a>,
    suit: Option<usize>,
    kinds: Vec<Kind>,
    /// The board's cards so far, in this view.
    board: Ranks,
    usual: Option<UsualDeck>,
    /// Added to a [`Key`], the first carries into the second's bits if the view has too few cards of some symbol.
    excess: (Key, Key),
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

/// The scorers of the suits. Those that the rules and the board treat alike share one, and so what it has found.
pub(crate) struct SuitScorers<'a>(Vec<(Vec<usize>, Scorer<'a>)>);

impl<'a> SuitScorers<'a> {
    pub fn new(unsuited: &Scorer<'a>, board: &[Card]) -> Self {
        let classes = Symmetry::of_strengths(unsuited.rules).fixing(board).classes;
        Self(classes.into_iter().map(|alike| (alike.clone(), unsuited.in_suit(alike[0], board))).collect())
    }

    pub fn of(&mut self, suit: usize) -> &mut Scorer<'a> {
        let place = self.0.iter().position(|(alike, _)| alike.contains(&suit)).unwrap_or(0);
        &mut self.0[place].1
    }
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
        let kinds = rules.kinds().iter().filter(|kind| !kind.pattern().looks_at_suits).cloned().collect();
        Self { rules, symbols, suit: None, kinds, board, usual, excess: (0, 0), known: FxHashMap::default(), listed }
    }

    fn in_suit(&self, suit: usize, board: &[Card]) -> Self {
        let (cards, mut excess) =
            (self.symbols.in_suit(&self.rules.deck().cards().collect::<Vec<_>>(), Some(suit)), (0, 0));
        for copies in cards.chunk_by(|one, other| one == other).filter(|copies| copies.len() < 8) {
            excess = (excess.0 + key(&copies[..1]) * (7 - copies.len() as Key), excess.1 + key(&copies[..1]) * 8);
        }
        Self {
            excess,
            suit: Some(suit),
            kinds: self.rules.kinds().iter().filter(|kind| kind.pattern().is_suited()).cloned().collect(),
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

    pub fn on_whole_draws(&mut self, own: &[u8], whole: &BoardParts) -> Strengths {
        let (rules, best) = (self.rules, self.strengths(own, &[whole]));
        let Some(used) = rules.use_hole().filter(|_| rules.suit_tiebreak() != SuitTiebreak::Off) else {
            return Strengths { best, ..Strengths::default() };
        };
        let leads = |strength: u64, cards: Key| {
            Strength::from_word(strength).leading_rank(rules).is_some_and(|rank| cards >> (4 * rank) & 15 != 0)
        };
        Strengths {
            best,
            with_own_lead: self.best_picks(own, used, &[whole], &|strength, own, _| leads(strength, own)),
            with_shared_lead: self.best_picks(own, used, &[whole], &|strength, _, board| leads(strength, board)),
        }
    }

    /// The strength of a hand with the board so far and some more cards.
    pub fn strength_with(&mut self, own: &[u8], drawn: &[u8]) -> u64 {
        let Some(used) = self.rules.use_hole() else { return self.strength(key(own) + key(&self.board) + key(drawn)) };
        let (board, shared, mut best) =
            (self.board.iter().chain(drawn).copied().collect::<Ranks>(), self.rules.score() - used, 0);
        for_each_pick(own, used, |own| {
            for_each_pick(&board, shared, |board| best = self.strength(key(own) + key(board)).max(best));
        });
        best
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
        match (self.rules.use_hole(), key(own)) {
            (Some(used), _) => self.best_picks(own, used, groups, &|_, _, _| true),
            (None, own) => self.boards(groups).into_iter().map(|board| self.strength(own + board)).collect(),
        }
    }

    fn boards(&self, groups: &[&BoardParts]) -> Vec<Key> {
        groups
            .iter()
            .fold(vec![key(&self.board)], |boards, parts| crossed(&boards, parts.keys(), |board, part| board + part))
    }

    fn best_picks(&mut self, own: &[u8], used: usize, groups: &[&BoardParts], admits: Admits<'_>) -> Vec<u64> {
        let (boards, cards) =
            (self.boards(groups), self.board.len() + groups.iter().map(|parts| parts.size()).sum::<usize>());
        let Some(spare) = cards.checked_sub(self.rules.score() - used) else { return vec![0; boards.len()] };
        let (mut playing, mut known) = (Vec::new(), FxHashMap::default());
        for_each_pick(own, used, |own| playing.push(key(own)));
        boards.into_iter().map(|board| self.best_on(board, spare, (&playing, admits), &mut known)).collect()
    }

    fn listed_strengths(&self, listed: &mut ListedDeals, own: &[u8], whole: &BoardParts) -> Vec<u64> {
        let mut places: Vec<u64> = (0..whole.len() as u64).collect();
        for (grown, &symbol) in listed.growth.iter().zip(own.iter().chain(&self.board)) {
            let grown = grown[usize::from(symbol)].as_slice();
            places.iter_mut().for_each(|place| *place = grown[*place as usize].into());
        }
        for (slot, drawn) in places.iter_mut().zip(whole.iter()) {
            let strength = &mut listed.strengths[*slot as usize];
            if *strength == UNJUDGED {
                *strength = self.judge([own, &self.board, drawn]).to_word();
            }
            *slot = *strength;
        }
        places
    }

    /// The best that any of the `playing` own cards make with all but `spare` cards of a board. Many boards are the same
    /// without a card, so what those make is kept in `known`.
    fn best_on(
        &mut self,
        board: Key,
        spare: usize,
        (playing, admits): (&[Key], Admits<'_>),
        known: &mut FxHashMap<Key, u64>,
    ) -> u64 {
        if spare == 0 {
            let admitted =
                |&own: &Key| Some(self.strength(board + own)).filter(|&strength| admits(strength, own, board));
            return playing.iter().filter_map(admitted).max().unwrap_or(0);
        }
        let without = |(symbol, _): (usize, usize)| {
            let fewer = board - key(&[symbol as u8]);
            known.get(&fewer).copied().unwrap_or_else(|| {
                let best = self.best_on(fewer, spare - 1, (playing, admits), known);
                known.insert(fewer, best);
                best
            })
        };
        runs(board).map(without).max().unwrap_or(0)
    }

    #[inline]
    fn strength(&mut self, hand: Key) -> u64 {
        if hand.wrapping_add(self.excess.0) & self.excess.1 != 0 {
            return 0;
        } else if let Some(&strength) = self.known.get(&hand) {
            return strength;
        }
        let mut symbols = Ranks::new();
        runs(hand).for_each(|(symbol, cards)| (0..cards).for_each(|_| symbols.push(symbol as u8)));
        let strength = self.judge([&symbols, &[], &[]]).to_word();
        self.known.insert(hand, strength);
        strength
    }

    /// The hand's symbols come in three parts.
    fn judge(&self, hand: [&[u8]; 3]) -> Strength {
        let (rules, mut counts, mut wilds) = (self.rules, RankCounts::default(), 0);
        let (mut odd, mut held) = (SmallVec::<[Card; 8]>::new(), [0_u8; RANKS]);
        let breaks_tie = self.suit.is_some() && rules.suit_tiebreak() != SuitTiebreak::Off;
        for part in hand {
            for symbol in part.iter().map(|&symbol| usize::from(symbol)) {
                held[symbol] += 1;
                match self.symbols.stand_ins[symbol] {
                    // Such hands are listed, but never dealt.
                    (_, copies) if usize::from(held[symbol]) > copies => return Strength::WEAKEST,
                    (card, _) if card.is_on_grid() => counts.add(symbol),
                    (Card::JOKER, _) => wilds += 1,
                    (card, _) => odd.push(card),
                }
            }
        }
        if !rules.is_low() && odd.is_empty() && (!breaks_tie || wilds == 0) {
            let strength = strength_in_view(rules, &self.kinds, &counts, wilds, self.suit);
            return strength.with_suit(rules, self.suit.filter(|_| breaks_tie && strength != Strength::WEAKEST));
        } else if let Some(strength) = Strength::of_odd_view(rules, &counts, wilds, &odd, self.suit) {
            return strength;
        }
        let cards: SmallVec<[Card; 16]> =
            hand.into_iter().flatten().map(|&symbol| self.symbols.stand_in(symbol.into(), self.suit)).collect();
        if self.suit.is_none() {
            return Holding::without_suits(rules, &cards).strength();
        }
        // An unsuited kind that beats the suit's own is also found, at its best, in the view of all suits.
        let strength = Holding::new(rules, &cards).strength();
        if rules.kinds()[strength.kind_index()].pattern().is_suited() { strength } else { Strength::WEAKEST }
    }
}
