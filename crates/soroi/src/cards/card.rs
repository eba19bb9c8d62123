use std::fmt;

use crate::limits;

/// A rank and a suit, or a joker.
///
/// Ranks and suits are places in a [`Deck`](crate::Deck)'s lists, from 0 for the lowest, so the deck reads and
/// names a card. Cards sort by rank, then by suit, with jokers last.
///
/// ```
/// use soroi::{Card, Rules};
///
/// let rules = Rules::standard();
/// let ace_of_spades = Card::new(12, 3).unwrap();
/// assert_eq!(rules.deck().name(ace_of_spades), "As");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Card(u16);

impl Card {
    /// The joker, which is always wild.
    pub const JOKER: Self = Self((limits::RANKS * limits::SUITS) as u16);

    /// How many different cards there can be.
    pub(crate) const CODES: usize = Self::JOKER.index() + 1;

    /// The card of this rank and suit, if both are within the [`limits`].
    pub const fn new(rank: usize, suit: usize) -> Option<Self> {
        if rank < limits::RANKS && suit < limits::SUITS { Some(Self::of(rank, suit)) } else { None }
    }

    /// The card with this [`code`](Self::code), if there is one.
    #[inline]
    pub const fn from_code(code: u16) -> Option<Self> {
        if code <= Self::JOKER.0 { Some(Self(code)) } else { None }
    }

    /// The card as a number: 16 × rank + suit, or 512 for the joker.
    #[inline]
    pub const fn code(self) -> u16 {
        self.0
    }

    /// The rank's place in the deck's list. A joker has none.
    pub const fn rank(self) -> Option<usize> {
        if self.is_joker() { None } else { Some(self.rank_index()) }
    }

    /// The suit's place in the deck's list. A joker has none.
    pub const fn suit(self) -> Option<usize> {
        if self.is_joker() { None } else { Some(self.suit_index()) }
    }

    /// Whether this is the joker.
    pub const fn is_joker(self) -> bool {
        self.0 == Self::JOKER.0
    }

    pub(crate) const fn of(rank: usize, suit: usize) -> Self {
        Self((rank * limits::SUITS + suit) as u16)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn rank_index(self) -> usize {
        self.index() / limits::SUITS
    }

    pub(crate) const fn suit_index(self) -> usize {
        self.index() % limits::SUITS
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rank() {
            Some(rank) => write!(f, "Card({rank}, {})", self.suit_index()),
            None => f.write_str("Joker"),
        }
    }
}
