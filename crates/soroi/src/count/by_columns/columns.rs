//! The columns that a rank can give a deal, numbered.

use smallvec::SmallVec;

use crate::base::{Result, limits};
use crate::count::budget::Budget;
use crate::count::sweep::{Role, Roles};
use crate::model::{Card, Faces, Nature, Pattern, Rules, SuitSet, Traits, descending};

/// Every state takes a step for each column.
const MOST_COLUMNS: usize = 4096;

/// A column's number has a digit for each **sort** of card: its suits and nature, as far as the patterns see them.
pub(super) struct Columns {
    /// By suit, the lowest that no pattern tells from it.
    stand_ins: [SuitSet; limits::SUITS],
    sees_nature: bool,
    sorts: Vec<Faces>,
    /// By sort: the most that a column has, and the worth of its digit.
    pub caps: Vec<usize>,
    pub strides: Vec<usize>,
    /// By column, the sort of each of its cards.
    pub cards: Vec<SmallVec<[u8; 16]>>,
    /// By column, and by sort: its digit.
    counts: Vec<u8>,
    /// By column, a bit for each of its cards.
    masks: Vec<u128>,
}

impl Columns {
    pub fn new(rules: &Rules, patterns: &[&Pattern], roles: &Roles) -> Result<Self> {
        let filters: Vec<_> = patterns.iter().flat_map(|pattern| pattern.filters()).map(|(filter, _)| filter).collect();
        let are_alike = |one: usize, other: usize| {
            let is_blind = |sets: &[SuitSet]| sets.iter().all(|set| set >> one & 1 == set >> other & 1);
            filters.iter().all(|filter| !filter.rainbow && is_blind(&filter.suit_sets))
        };
        let mut columns = Self {
            stand_ins: std::array::from_fn(|suit| 1 << (0..suit).find(|&lower| are_alike(lower, suit)).unwrap_or(suit)),
            sees_nature: patterns.iter().any(|pattern| pattern.traits.have(Traits::NATURE)),
            sorts: Vec::new(),
            caps: Vec::new(),
            strides: Vec::new(),
            cards: vec![SmallVec::new()],
            counts: Vec::new(),
            masks: vec![0],
        };
        let mut copies: Vec<[usize; limits::RANKS]> = Vec::new();
        for (card, more) in rules.deck().pile.entries() {
            let Role::Fixed { rank, .. } = roles.of(card) else { continue };
            let sort = columns.sort_of(rules, card);
            if sort == copies.len() {
                columns.sorts.push(Faces { ranks: 0, ..columns.as_seen(rules.deck().faces(card)) });
                copies.push([0; _]);
            }
            copies[sort][rank] += more;
        }
        for (sort, by_rank) in copies.iter().enumerate() {
            let (cap, stride) = (by_rank.iter().copied().fold(0, usize::max).min(rules.deal()), columns.cards.len());
            if stride * (cap + 1) > MOST_COLUMNS {
                return Err(Budget::refusal());
            }
            for fewer in 0..stride * cap {
                columns.cards.push(columns.cards[fewer].iter().copied().chain([sort as u8]).collect());
                columns.masks.push(columns.masks[fewer] | 1 << (columns.caps.iter().sum::<usize>() + fewer / stride));
            }
            columns.caps.push(cap);
            columns.strides.push(stride);
        }
        for cards in &columns.cards {
            columns
                .counts
                .extend((0..copies.len() as u8).map(|sort| cards.iter().filter(|&&card| card == sort).count() as u8));
        }
        Ok(columns)
    }

    /// Some faces, without what no pattern looks at.
    pub fn as_seen(&self, faces: Faces) -> Faces {
        let suits = descending(faces.suits.into()).fold(0, |suits, suit| suits | self.stand_ins[suit]);
        Faces { suits, nature: if self.sees_nature { faces.nature } else { Nature::Natural }, ..faces }
    }

    /// The sort of a card of one rank.
    pub fn sort_of(&self, rules: &Rules, card: Card) -> usize {
        let seen = Faces { ranks: 0, ..self.as_seen(rules.deck().faces(card)) };
        self.sorts.iter().position(|&sort| sort == seen).unwrap_or(self.sorts.len())
    }

    pub fn faces(&self, column: usize, rank: usize) -> SmallVec<[Faces; 8]> {
        self.cards[column].iter().map(|&sort| Faces { ranks: 1 << rank, ..self.sorts[usize::from(sort)] }).collect()
    }

    /// How many cards of a sort a column has.
    #[inline]
    pub fn count(&self, column: usize, sort: usize) -> usize {
        self.counts[column * self.caps.len() + sort].into()
    }

    /// Whether a column has all the cards of another.
    #[inline]
    pub fn holds(&self, column: usize, other: usize) -> bool {
        self.masks[other] & !self.masks[column] == 0
    }

    /// The column in which two sorts of one cap have changed places.
    #[inline]
    pub fn swapped(&self, column: usize, one: usize, other: usize) -> usize {
        let (ones, others) = (self.count(column, one), self.count(column, other));
        column + others * self.strides[one] + ones * self.strides[other]
            - ones * self.strides[one]
            - others * self.strides[other]
    }
}
