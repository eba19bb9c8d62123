use std::fmt;

use crate::base::{Error, ErrorCode, limits, say};

/// A rank and a suit, a joker, or an odd card such as `9_` or `Blank`.
///
/// Ranks and suits are places in a [`Deck`](crate::Deck)'s lists, from 0 for the lowest, so the deck reads and
/// names a card. Cards sort by rank, then by suit, with jokers and then odd cards last.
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

    /// The odd cards follow the joker, in this order.
    pub(crate) const BLANK: Self = Self(Self::JOKER.0 + 1);
    pub(crate) const BUG: Self = Self(Self::JOKER.0 + 2);
    const ANY_RANK: usize = Self::BUG.index() + 1;
    const ANY_SUIT: usize = Self::ANY_RANK + limits::SUITS;
    const OWN: usize = Self::ANY_SUIT + limits::RANKS;

    /// How many different cards there can be.
    pub(crate) const CODES: usize = Self::OWN + limits::OWN_CARDS;

    /// The card of this rank and suit, if both are within the [`limits`].
    pub const fn new(rank: usize, suit: usize) -> Option<Self> {
        if rank < limits::RANKS && suit < limits::SUITS { Some(Self::of(rank, suit)) } else { None }
    }

    /// The card with this [`code`](Self::code), if there is one.
    #[inline]
    pub const fn from_code(code: u16) -> Option<Self> {
        if (code as usize) < Self::CODES { Some(Self(code)) } else { None }
    }

    /// The card as a number: 16 × rank + suit, 512 for the joker, and more for an odd card.
    #[inline]
    pub const fn code(self) -> u16 {
        self.0
    }

    /// The rank's place in the deck's list. A joker or an odd card has none.
    pub const fn rank(self) -> Option<usize> {
        if self.is_on_grid() { Some(self.rank_index()) } else { None }
    }

    /// The suit's place in the deck's list. A joker or an odd card has none.
    pub const fn suit(self) -> Option<usize> {
        if self.is_on_grid() { Some(self.suit_index()) } else { None }
    }

    /// Whether this is the joker.
    pub const fn is_joker(self) -> bool {
        self.0 == Self::JOKER.0
    }

    /// Whether it is written as a rank and a suit.
    #[inline]
    pub(crate) const fn is_on_grid(self) -> bool {
        self.0 < Self::JOKER.0
    }

    /// `_h`: a card of this suit and any rank.
    pub(crate) const fn any_rank(suit: usize) -> Self {
        Self((Self::ANY_RANK + suit) as u16)
    }

    /// `9_`: a card of this rank and any suit.
    pub(crate) const fn any_suit(rank: usize) -> Self {
        Self((Self::ANY_SUIT + rank) as u16)
    }

    /// The card of the `[[card]]` table at this place.
    pub(crate) const fn own(place: usize) -> Self {
        Self((Self::OWN + place) as u16)
    }

    pub(crate) fn form(self) -> Form {
        match self {
            _ if self.is_on_grid() => Form::Grid { rank: self.rank_index(), suit: self.suit_index() },
            Self::JOKER => Form::Joker,
            Self::BLANK => Form::Blank,
            Self::BUG => Form::Bug,
            _ if self.index() < Self::ANY_SUIT => Form::AnyRank { suit: self.index() - Self::ANY_RANK },
            _ if self.index() < Self::OWN => Form::AnySuit { rank: self.index() - Self::ANY_SUIT },
            _ => Form::Own(self.index() - Self::OWN),
        }
    }

    /// A card of the lowest suit, moved to another.
    #[inline]
    pub(crate) const fn in_suit(self, suit: usize) -> Self {
        Self(self.0 + suit as u16)
    }

    /// Every card that there can be, from the lowest.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::CODES as u16).map(Self)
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

impl From<Card> for u16 {
    #[inline]
    fn from(card: Card) -> Self {
        card.code()
    }
}

impl TryFrom<u16> for Card {
    type Error = Error;

    #[inline]
    fn try_from(code: u16) -> Result<Self, Error> {
        let cause = || say!("{code} is not the code of a card", "{code} はカードのコードではありません");
        Self::from_code(code).ok_or_else(|| Error::new(ErrorCode::UnknownCard, cause()))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.form() {
            Form::Grid { rank, suit } => write!(f, "Card({rank}, {suit})"),
            other => other.fmt(f),
        }
    }
}

/// How a card is written.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Form {
    Grid { rank: usize, suit: usize },
    Joker,
    Blank,
    Bug,
    AnyRank { suit: usize },
    AnySuit { rank: usize },
    Own(usize),
}

/// A set of odd cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct OddSet(u128);

const _: () = assert!(Card::CODES - Card::BLANK.index() <= u128::BITS as usize);

impl OddSet {
    #[inline]
    pub fn has(self, card: Card) -> bool {
        card.0.checked_sub(Card::BLANK.0).is_some_and(|bit| self.0 >> bit & 1 == 1)
    }
}

impl std::ops::BitOr for OddSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Card> for OddSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |set, card| set | 1 << (card.0 - Card::BLANK.0)))
    }
}

/// A power of two above every card's code, so that a mask stands in for a bounds check.
pub(crate) const CODE_SPACE: usize = Card::CODES.next_power_of_two();
