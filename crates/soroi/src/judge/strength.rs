//! How strong a hand is, and every conversion between the forms that this takes.
//!
//! A [`Strength`] spells the hand out: its kind, the rank of each card played, and any suit that breaks a tie. A [`Grade`]
//! only numbers the strengths of one judge in order, so that sixteen fit a vector. A hot loop holds either as a **word**:
//! 64 bits that order as the hands do, and whose lowest byte is the kind's place.

use std::fmt;

use crate::model::{Card, Kind, Rules, Shape, SuitTiebreak};

const KIND_BITS: u32 = 8;
const SUIT_BITS: u32 = 5;

/// How strong a hand is: the higher wins, and equals split. Any suit tie-break is included.
///
/// Strengths compare only under the same rules. They display as [`to_u128`](Self::to_u128) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u128);

impl Strength {
    /// Below every real hand.
    pub(crate) const WEAKEST: Self = Self(0);

    /// With no more cards scored than this, a strength fits one word.
    pub(crate) const MOST_SCORED_IN_A_WORD: usize = 7;

    /// The place of the hand's kind in [`Rules::kinds`].
    #[inline]
    pub fn kind_index(self) -> usize {
        usize::from(self.0 as u8)
    }

    /// A number that orders as the strength does. It fits 64 bits when at most eight cards are scored.
    #[inline]
    pub fn to_u128(self) -> u128 {
        self.0 >> KIND_BITS
    }

    /// Whether the hand contains none of the ladder's kinds.
    #[inline]
    pub(crate) fn is_floor(self, rules: &Rules) -> bool {
        self.kind_index() + 1 == rules.kinds().len()
    }

    /// The whole strength in one word, where it fits.
    #[inline]
    pub(crate) fn to_word(self) -> u64 {
        self.0 as u64
    }

    #[inline]
    pub(crate) fn from_word(word: u64) -> Self {
        Self(word.into())
    }

    /// The bits of a [word](Self::to_word) that do not count before its suit.
    pub(crate) fn bits_below_suit(rules: &Rules) -> u32 {
        KIND_BITS + SUIT_BITS + bits_below_suit(rules) as u32
    }

    /// The rank whose suit breaks ties, if the hand has one.
    #[inline]
    pub(crate) fn leading_rank(self, rules: &Rules) -> Option<usize> {
        let digit = (self.to_u128() >> SUIT_BITS >> (RANK_BITS * (rules.score() - 1))) as usize % (1 << RANK_BITS);
        let (height, ranks) = (digit.checked_sub(1)?, rules.deck().ranks().len());
        if !rules.is_low() {
            return Some(height);
        }
        // A low hand counts from the top, and outside a run its ace may stand below the lowest rank.
        let is_run = matches!(rules.kinds()[self.kind_index()].pattern().shape(), Shape::Run { .. });
        Some((2 * ranks - digit - usize::from(rules.ace_low() && !is_run)) % ranks)
    }

    /// The ranks as played, for a full hand under rules that break no tie before the kickers.
    pub(crate) fn ranks(self, rules: &Rules) -> impl Iterator<Item = usize> {
        (0..rules.score()).rev().map(move |from_end| rank_at(self.to_u128() >> SUIT_BITS, from_end))
    }

    /// The strength of a hand before any tie-break, for which it leaves room. There is a digit for each card scored.
    #[inline(always)]
    pub(crate) fn new(rules: &Rules, kind: &Kind, digits: u128) -> Self {
        let level = (rules.kinds().len() - 1 - kind.index()) as u128;
        let value = level << (RANK_BITS * rules.score()) | digits;
        let value = match bits_below_suit(rules) {
            0 => value << SUIT_BITS,
            below => (value >> below) << SUIT_BITS << below | value & ((1 << below) - 1),
        };
        Self(value << KIND_BITS | kind.index() as u128)
    }

    /// At least that of any hand of a kind, and of that kind.
    pub(crate) fn above_all_of(rules: &Rules, kind: &Kind) -> Self {
        Self::new(rules, kind, (1 << (RANK_BITS * rules.score())) - 1)
    }

    /// Adds the digits to a strength that was made without any, under rules without a suit tie-break.
    #[inline(always)]
    pub(crate) fn with_digits(self, digits: u128) -> Self {
        Self(self.0 | digits << SUIT_BITS << KIND_BITS)
    }

    /// Adds the suit that breaks ties. No suit counts below every real one.
    #[inline]
    pub(crate) fn with_suit(self, rules: &Rules, suit: Option<usize>) -> Self {
        Self(self.0 | suit.map_or(0, |suit| suit as u128 + 1) << KIND_BITS << bits_below_suit(rules))
    }

    /// Adds any tie-break to the strength of an unsuited kind, in which the highest suit of a rank plays.
    #[inline]
    pub(crate) fn break_tie(self, rules: &Rules, cards: &[Card]) -> Self {
        if rules.suit_tiebreak() == SuitTiebreak::Off {
            return self;
        }
        let leading = rank_at(self.to_u128() >> SUIT_BITS, rules.score() - 1);
        let naturals = cards.iter().filter(|&&card| card.rank_index() == leading && !rules.deck().is_wild(card));
        self.with_suit(rules, naturals.map(|card| card.suit_index()).max())
    }
}

/// Before kickers, the suit stands just below the leading rank. Otherwise it comes last.
#[inline(always)]
fn bits_below_suit(rules: &Rules) -> usize {
    if rules.suit_tiebreak() == SuitTiebreak::BeforeKickers { RANK_BITS * (rules.score() - 1) } else { 0 }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_u128().fmt(f)
    }
}

pub(crate) const RANK_BITS: usize = 6;

/// The rank that one digit stands for, counting from the last.
pub(crate) fn rank_at(digits: u128, from_end: usize) -> usize {
    (digits >> (RANK_BITS * from_end)) as usize % (1 << RANK_BITS) - 1
}

/// A hand's [`Strength`] in two bytes. Grades from one [`FastJudge`](crate::FastJudge) order as their strengths do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grade(pub(crate) u16);

impl Grade {
    #[inline(always)]
    pub(crate) fn to_word(self, kind: u16) -> u64 {
        u64::from(u32::from(self.0) << KIND_BITS | u32::from(kind))
    }
    /// From the lowest, with the kind's place. Grade 0 is that of no hand.
    pub(crate) fn least_of_each_kind(by_grade: &[Strength]) -> Vec<(Self, usize)> {
        let mut least: Vec<_> =
            (0..=u16::MAX).map(Self).zip(by_grade.iter().map(|strength| strength.kind_index())).skip(1).collect();
        least.dedup_by_key(|&mut (_, kind)| kind);
        least
    }

    #[inline(always)]
    pub(crate) fn number(self) -> usize {
        self.0.into()
    }
}
