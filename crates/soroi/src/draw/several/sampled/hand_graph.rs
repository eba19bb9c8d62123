//! Every hand of a pool and every part of one, with one node for all those that only swap alike suits.
//!
//! Five cards of 52 are 134,459 nodes, and their parts 18,370 more. So a pass over all of them takes milliseconds, and can be
//! made again and again as what the hands are worth changes.
//!
//! A suit tie-break would make every hand a node of its own. In a large pool, hands still share a node, which ends as each of
//! them does for its share of the time. Play on such a graph knows that suits break ties, but not which suits it holds.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::base::{Arrange, Control, Random, Result, limits, multisets, ways};
use crate::draw::endings::{Ending, Endings, PotJudge};
use crate::draw::several::ahead::DrawsAhead;
use crate::draw::several::hands::{Numbering, for_each_hand};
use crate::enumerate::{Draws, Symmetry};
use crate::model::{Card, CardClasses, Class, Pile, Rules, SuitTiebreak};

/// The most cards in a hand, whole hands, and numbers for their parts.
pub(super) const MOST_CARDS: usize = 8;
const MOST_HANDS: f64 = 3.2e6;
const MOST_NUMBERS: f64 = 5e6;
/// The most keeps of all the hands at all the draws.
const MOST_KEEPS: f64 = 2.6e8;
/// Under a tie-break, the most hands that are told apart by it, and the most ways to swap suits that are tried for each of more.
const MOST_TOLD_APART: f64 = 1e5;
const MOST_SWAPS: usize = 120;

pub(crate) struct HandGraph {
    pub classes: CardClasses,
    pub numbering: Numbering,
    /// The cards in a hand, and in the pool.
    pub size: usize,
    pub pool: usize,
    /// By class: its suit, or the place after the suits, and its rank's random word.
    words: Vec<(usize, u64)>,
    /// For each of those places, a random word that alike suits share.
    salts: Vec<u64>,
    by_key: FxHashMap<u64, u32>,
    /// The nodes of the parts, by their numbers.
    pub by_number: Vec<u32>,
    /// By node: `size` places for its classes, and how many real sets of cards it stands for.
    hands: Vec<Class>,
    pub ways: Vec<f64>,
    /// Where the nodes of each size start, and last where they end.
    starts: Vec<usize>,
    /// The different ways that whole hands end, and which of them each has. Those in one list are all as likely.
    pub endings: Vec<SmallVec<[Ending; 1]>>,
    pub ending_of: Vec<u32>,
}

/// A card for each class. One that has several different cards is no card of any suit.
fn stand_ins(classes: &CardClasses) -> Option<Vec<Card>> {
    let mut suitless = Card::all().filter(|card| !card.is_on_grid());
    let stand_in = |class: usize| match classes.members(class) {
        [first, rest @ ..] if first.is_on_grid() && rest.iter().all(|card| card == first) => Some(*first),
        _ => suitless.next(),
    };
    (0..classes.len()).map(stand_in).collect()
}

impl HandGraph {
    /// `None` if it would be too large for the draws ahead.
    pub fn new(ahead: &DrawsAhead<'_>) -> Result<Option<Self>> {
        let (rules, size, pool) = (&ahead.objective.rules, ahead.size(), ahead.pool());
        let classes = ahead.objective.sight().classes(&pool);
        let Some(stand_ins) = stand_ins(&classes).filter(|_| (1..=MOST_CARDS).contains(&size)) else { return Ok(None) };
        let (mut real, mut pile, mut class_of) = (Pile::EMPTY, Pile::EMPTY, vec![0; Card::CODES]);
        real.add(&pool);
        for (class, &card) in stand_ins.iter().enumerate() {
            (pile[card], class_of[card.index()]) = (classes.members(class).len() as u16, class as Class);
        }
        let in_pool = |rules: &Rules| {
            Symmetry::of_strengths(rules).fixing(&ahead.position.board).fixing_pile(&real).fixing_pile(&pile)
        };
        let (mut symmetry, mut swaps) = (in_pool(rules), Vec::new());
        if rules.suit_tiebreak() != SuitTiebreak::Off && Draws::visits(&pile, &symmetry, size) > MOST_TOLD_APART {
            let blind = in_pool(&rules.without_tiebreak());
            if let Some(all) = blind.swaps(MOST_SWAPS) {
                (symmetry, swaps) = (blind, all);
            }
        }
        let (hands, numbers) = (Draws::visits(&pile, &symmetry, size), multisets(classes.len() + 1, size - 1));
        let keeps = hands
            * (f64::from(1 << size) * ahead.later.len() as f64
                + PotJudge::cost(rules, hands) * swaps.len().max(1) as f64);
        if hands > MOST_HANDS || numbers > MOST_NUMBERS || keeps > MOST_KEEPS {
            return Ok(None);
        }

        let word = |number: usize| Random::new(0, number as u64).word();
        let suits = rules.deck().suits().len();
        let place_and_word = |card: &Card| match card.suit() {
            Some(suit) => (suit, word(Card::of(card.rank_index(), 0).index())),
            None => (suits, word(card.index())),
        };
        let class_of_suit = |suit: usize| symmetry.classes.iter().position(|alike| alike.contains(&suit));
        let mut graph = Self {
            numbering: Numbering::new(classes.len(), size),
            classes,
            size,
            pool: pool.len(),
            words: stand_ins.iter().map(place_and_word).collect(),
            salts: (0..=suits).map(|suit| word(Card::CODES + class_of_suit(suit).unwrap_or(suits))).collect(),
            by_key: FxHashMap::with_capacity_and_hasher((1.2 * hands) as usize, Default::default()),
            by_number: vec![0; numbers as usize],
            hands: Vec::new(),
            ways: Vec::new(),
            starts: vec![0],
            endings: Vec::new(),
            ending_of: Vec::new(),
        };
        graph.add_nodes(&pile, &symmetry, &class_of, &ahead.query.control)?;
        graph.judge_hands(ahead, &swaps)?;
        Ok(Some(graph))
    }

    fn add_nodes(&mut self, pile: &Pile, symmetry: &Symmetry, class_of: &[Class], control: &Control) -> Result<()> {
        let copies = self.classes.copies();
        for cards in 0..=self.size {
            Draws::new(pile, symmetry, cards).for_each(&[], control, |stand_ins, ways| {
                let mut hand = [0; MOST_CARDS];
                hand.iter_mut().zip(stand_ins).for_each(|(class, card)| *class = class_of[card.index()]);
                hand[..cards].sort_unstable();
                self.by_key.insert(self.key(&hand[..cards]), self.ways.len() as u32);
                self.hands.extend(&hand[..self.size]);
                self.ways.push(ways as f64);
                Ok(())
            })?;
            self.starts.push(self.ways.len());
            if cards < self.size {
                for_each_hand(&copies, &[], cards, control, |part| {
                    let (number, node) = (self.numbering.number(part), self.node(part));
                    self.by_number[number] = node as u32;
                })?;
            }
        }
        Ok(())
    }

    fn judge_hands(&mut self, ahead: &DrawsAhead<'_>, swaps: &[[usize; limits::SUITS]]) -> Result<()> {
        let (mut known, board) = (FxHashMap::default(), &ahead.position.board);
        for node in self.nodes(self.size) {
            let mut endings: SmallVec<[Ending; 1]> = self.classes.with_example(self.hand(node, self.size), |own| {
                let swapped = |swap: &[usize; limits::SUITS]| {
                    let moved = |&card: &Card| card.suit().map_or(card, |suit| Card::of(card.rank_index(), swap[suit]));
                    ahead.objective.ending(&own.iter().map(moved).collect::<SmallVec<[Card; MOST_CARDS]>>(), board)
                };
                match swaps {
                    [] => SmallVec::from_buf([ahead.objective.ending(own, board)]),
                    _ => swaps.iter().map(swapped).collect(),
                }
            });

            endings.arrange();
            self.ending_of.push(*known.entry(endings).or_insert_with_key(|endings| {
                self.endings.push(endings.clone());
                self.endings.len() as u32 - 1
            }));
            if node.is_multiple_of(1 << 12) {
                ahead.query.control.poll()?;
            }
        }
        Ok(())
    }

    /// Each suit's ranks are scrambled together, and the suits are then added, so their order is lost. The chance that two
    /// different nodes of the largest graph share a key is under one in a million.
    #[inline]
    fn key(&self, hand: &[Class]) -> u64 {
        let mut sums = SmallVec::<[u64; 8]>::from_slice(&self.salts);
        for &(suit, word) in hand.iter().map(|&class| &self.words[usize::from(class)]) {
            sums[suit] = sums[suit].wrapping_add(word);
        }
        let scrambled = |&sum: &u64| u128::from(sum) * u128::from(sum.rotate_left(29) | 1);
        sums.iter()
            .map(scrambled)
            .fold(0, |key: u64, product| key.wrapping_add((product >> 64) as u64 ^ product as u64))
    }

    /// The node of some of the pool's cards, which may come in any order.
    #[inline]
    pub fn node(&self, hand: &[Class]) -> usize {
        self.by_key[&self.key(hand)] as usize
    }

    pub fn nodes(&self, cards: usize) -> std::ops::Range<usize> {
        self.starts[cards]..self.starts[cards + 1]
    }

    #[inline(always)]
    pub fn hand(&self, node: usize, cards: usize) -> &[Class] {
        &self.hands[node * self.size..][..cards]
    }

    /// Visits the node of each part that has one card fewer, with how many of the node's cards could be that one.
    #[inline(always)]
    pub fn for_each_smaller(&self, node: usize, cards: usize, mut visit: impl FnMut(usize, f64)) {
        let hand = self.hand(node, cards);
        self.numbering.for_each_smaller(hand, |_, held, fewer| visit(self.by_number[fewer] as usize, held as f64));
    }

    /// The chance that each whole hand is dealt.
    pub fn dealt(&self) -> Vec<f64> {
        let all = ways(self.pool, self.size);
        self.ways[self.nodes(self.size)].iter().map(|ways| ways / all).collect()
    }

    /// The endings, given the weight of each whole hand.
    pub fn endings_of(&self, weights: &[f64]) -> Endings {
        let (mut sums, mut endings) = (vec![0.0; self.endings.len()], Endings::default());
        self.ending_of.iter().zip(weights).for_each(|(&ending, weight)| sums[ending as usize] += weight);
        for (alike, sum) in self.endings.iter().zip(sums) {
            alike.iter().for_each(|&ending| endings.add(ending, sum / alike.len() as f64));
        }
        endings
    }
}
