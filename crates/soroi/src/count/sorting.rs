//! A deck's cards as the sweep sees them.
//!
//! A card of one rank is **fixed**: the sweep meets it at that rank, in each view that sees it. A card that may take
//! several ranks is **floating**. Those are drawn before the sweep starts, sort by sort, and a diagram is compiled for
//! each handful of them. A card with no rank is **blank**, and only takes up a place in the deal.

use smallvec::SmallVec;

use super::Budget;
use super::chase::RankColumn;
use super::compile::Floating;
use crate::cards::{Nature, Pile, View};
use crate::pattern::Pattern;
use crate::{Card, Deck, Result};

/// A bit for each view in [`Sorting::views`].
pub(super) type ViewSet = u64;
/// How many there are of each sort of floating card.
pub(super) type Handful = SmallVec<[usize; 4]>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum SweptAs {
    Fixed { rank: usize, views: ViewSet },
    Floating(usize),
    Blank,
}

pub(super) struct Sorting {
    /// The views that leave out some fixed cards. Each has a chase of its own.
    pub views: Vec<View>,
    /// A card of each floating sort.
    pub floating: Vec<Card>,
    /// Each different card of the deck, from the lowest.
    cards: Vec<(Card, SweptAs)>,
    has_fixed_choices: bool,
}

/// Fixed cards of one rank that several views see.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub rank: usize,
    pub views: ViewSet,
    pub copies: usize,
}

/// The cards held and the stock, sorted.
pub(super) struct Pool {
    pub all: RankColumn,
    pub views: Vec<RankColumn>,
    pub shared: Vec<Cell>,
    pub floating_held: Handful,
    /// These are of the stock.
    pub floating: Handful,
    pub blanks: usize,
}

impl Sorting {
    pub fn new(deck: &Deck, patterns: &[&Pattern]) -> Result<Self> {
        let is_wild_somewhere =
            |card: Card| !card.is_on_grid() && patterns.iter().any(|pattern| pattern.wild_cards.has(card));
        let floats =
            |card: Card| deck.faces(card).ranks.count_ones() > 1 || deck.is_wild(card) || is_wild_somewhere(card);
        let cards: Vec<Card> = deck.pile.entries().map(|(card, _)| card).collect();
        let has_fixed_choices = cards.iter().any(|&card| deck.faces(card).nature != Nature::Natural && !floats(card));
        let mut sorting = Self { views: Vec::new(), floating: Vec::new(), cards: Vec::new(), has_fixed_choices };
        for view in patterns.iter().flat_map(|pattern| pattern.filter.views()) {
            if sorting.of_fixed_cards(view) != View::EVERY_CARD && sorting.place_of(view).is_none() {
                sorting.views.push(sorting.of_fixed_cards(view));
            }
        }
        if sorting.views.len() > ViewSet::BITS as usize {
            return Err(Budget::refusal());
        }
        let mut sort = |card: Card| {
            let faces = deck.faces(card);
            if floats(card) {
                let is_alike =
                    |&other: &Card| deck.faces(other) == faces && !is_wild_somewhere(card) && !is_wild_somewhere(other);
                return SweptAs::Floating(sorting.floating.iter().position(is_alike).unwrap_or_else(|| {
                    sorting.floating.push(card);
                    sorting.floating.len() - 1
                }));
            }
            let views =
                sorting.views.iter().rev().fold(0, |views, &view| views << 1 | ViewSet::from(faces.seen(view) != 0));
            faces.only_rank().map_or(SweptAs::Blank, |rank| SweptAs::Fixed { rank, views })
        };
        sorting.cards = cards.into_iter().map(|card| (card, sort(card))).collect();
        Ok(sorting)
    }

    /// Where every fixed card is natural, a natural view sees the same ones as any other.
    fn of_fixed_cards(&self, view: View) -> View {
        View { natural: view.natural && self.has_fixed_choices, ..view }
    }

    /// The place of a view among [`views`](Self::views). One that sees every fixed card has none.
    pub fn place_of(&self, view: View) -> Option<usize> {
        self.views.iter().position(|&other| other == self.of_fixed_cards(view))
    }

    /// The sort of one of the deck's cards.
    pub fn sort(&self, card: Card) -> SweptAs {
        self.cards[self.cards.partition_point(|&(other, _)| other < card)].1
    }

    pub fn has_blanks_or_shared_cards(&self) -> bool {
        self.cards.iter().any(|(_, sort)| match sort {
            SweptAs::Fixed { views, .. } => views.count_ones() > 1,
            SweptAs::Floating(_) => false,
            SweptAs::Blank => true,
        })
    }

    /// The full wilds in a handful.
    pub fn wilds(&self, deck: &Deck, handful: &Handful) -> usize {
        self.floating.iter().zip(handful).filter(|&(&card, _)| deck.is_wild(card)).map(|(_, count)| count).sum()
    }

    /// What a pattern can use of a handful, in one view.
    pub fn seen(&self, deck: &Deck, pattern: &Pattern, view: View, handful: &Handful) -> Floating {
        let mut floating = Floating::new();
        for (&card, &count) in self.floating.iter().zip(handful).filter(|&(_, &count)| count > 0) {
            let ranks = pattern.faces(deck, card).seen(view);
            match floating.binary_search_by_key(&ranks, |&(ranks, _)| ranks) {
                _ if ranks == 0 => {}
                Ok(sort) => floating[sort].1 = (usize::from(floating[sort].1) + count).min(pattern.cards) as u8,
                Err(sort) => floating.insert(sort, (ranks, count.min(pattern.cards) as u8)),
            }
        }
        floating
    }

    pub fn pool(&self, held: &[Card], stock: &Pile) -> Pool {
        let none = Handful::from_elem(0, self.floating.len());
        let mut pool = Pool {
            all: RankColumn::default(),
            views: vec![RankColumn::default(); self.views.len()],
            shared: Vec::new(),
            floating_held: none.clone(),
            floating: none,
            blanks: 0,
        };
        for &(card, sort) in self.cards.iter().filter(|&&(card, _)| stock[card] > 0) {
            match sort {
                SweptAs::Fixed { rank, views } => {
                    pool.all.stock[rank] += stock[card];
                    members(views).for_each(|view| pool.views[view].stock[rank] += stock[card]);
                    pool.shared.extend((views.count_ones() > 1).then(|| Cell {
                        rank,
                        views,
                        copies: stock[card].into(),
                    }));
                }
                SweptAs::Floating(sort) => pool.floating[sort] += usize::from(stock[card]),
                SweptAs::Blank => pool.blanks += usize::from(stock[card]),
            }
        }
        for &card in held {
            match self.sort(card) {
                SweptAs::Fixed { rank, views } => {
                    pool.all.held[rank] += 1;
                    members(views).for_each(|view| pool.views[view].held[rank] += 1);
                }
                SweptAs::Floating(sort) => pool.floating_held[sort] += 1,
                SweptAs::Blank => {}
            }
        }
        pool
    }
}

pub(super) fn members(mut views: ViewSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (views != 0).then(|| views.trailing_zeros() as usize)?;
        views &= views - 1;
        Some(lowest)
    })
}

/// Every handful of at most `most` cards, with at most `caps[sort]` of each sort.
pub(super) fn handfuls(caps: &[usize], most: usize) -> Vec<Handful> {
    let mut handfuls = vec![Handful::new()];
    for &cap in caps {
        let longer = |handful: &Handful| {
            let (handful, room) = (handful.clone(), most - handful.iter().sum::<usize>());
            (0..=cap.min(room)).map(move |count| handful.iter().copied().chain([count]).collect())
        };
        handfuls = handfuls.iter().flat_map(longer).collect();
    }
    handfuls
}
