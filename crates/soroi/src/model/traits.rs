//! What is unusual about a pattern or a set of rules.
//!
//! Each fast path lists the traits that it handles, and is off for rules that have any other. Patterns and games are
//! classed by taking them apart field by field, so a new field does not compile until it has been classed.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Traits(u16);

impl Traits {
    pub const NONE: Self = Self(0);

    /// The deck has full wilds.
    pub const WILDS: Self = Self(1 << 0);
    /// The deck has cards that are neither ordinary nor full wilds.
    pub const ODD_CARDS: Self = Self(1 << 1);

    /// A pattern tells natural cards from others, or counts wilds.
    pub const NATURE: Self = Self(1 << 2);
    /// A run may skip ranks.
    pub const STEPS: Self = Self(1 << 3);
    /// A pattern may mix the suits of a set.
    pub const SUIT_SETS: Self = Self(1 << 4);
    /// A pattern has several parts.
    pub const PARTS: Self = Self(1 << 5);
    /// A part asks more of its cards' suits or nature than the whole pattern does.
    pub const PART_RULES: Self = Self(1 << 6);
    /// A pattern has `also` or `unless`.
    pub const CONDITIONS: Self = Self(1 << 7);
    /// Some cards must all differ in suit.
    pub const RAINBOW: Self = Self(1 << 8);

    /// A suited kind is shorter than `score`, and so takes kickers from other suits.
    pub const SHORT_SUITED: Self = Self(1 << 9);
    /// Suits break ties.
    pub const TIEBREAK: Self = Self(1 << 10);
    /// A fixed number of a player's own cards play.
    pub const USE_HOLE: Self = Self(1 << 11);
    /// Within a kind the lower ranks win.
    pub const LOW: Self = Self(1 << 12);

    /// A pattern has `all_of`.
    pub const ALL_OF: Self = Self(1 << 13);

    pub const TANGLED: Self =
        Self::all_of(&[Self::PARTS, Self::PART_RULES, Self::CONDITIONS, Self::RAINBOW, Self::ALL_OF]);

    pub const fn all_of(traits: &[Self]) -> Self {
        match traits {
            [] => Self::NONE,
            [first, rest @ ..] => first.and(Self::all_of(rest)),
        }
    }

    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// These traits if they apply, and otherwise none.
    #[must_use]
    pub const fn when(self, applies: bool) -> Self {
        if applies { self } else { Self::NONE }
    }

    #[inline(always)]
    pub const fn are_within(self, handled: Self) -> bool {
        self.0 & !handled.0 == 0
    }

    #[inline(always)]
    pub const fn have(self, other: Self) -> bool {
        other.are_within(self)
    }
}
