//! What can be asked of a hand: the kind that it scores as, the kinds that it contains, or its strength.

use super::holding::{HAS_SHORTCUT, Holding, for_each_split};
use crate::base::limits;
use crate::judge::bits::{RankCounts, views};
use crate::judge::strength::{Grade, Strength};
use crate::model::{Card, Rules, Traits};

/// A rainbow, and a tie-break, are all that can look at the suits of a hand that has no long suit.
const SEES_ONLY_LONG_SUITS: Traits = Traits::all_of(&[
    Traits::WILDS,
    Traits::ODD_CARDS,
    Traits::NATURE,
    Traits::STEPS,
    Traits::SUIT_SETS,
    Traits::PARTS,
    Traits::PART_RULES,
    Traits::CONDITIONS,
    Traits::ALL_OF,
    Traits::SHORT_SUITED,
    Traits::USE_HOLE,
    Traits::LOW,
]);
/// A result for a hand that is put together from its views: all suits, and each suit alone.
pub(crate) trait Join: Copy + Send + Sync {
    /// What a view that holds no kind gives. Joining it changes nothing.
    const NOTHING: Self;

    /// The result for a hand that has both.
    fn join(self, other: Self) -> Self;
}

/// Something that the general judge can say about a hand.
pub(crate) trait Outcome: Join {
    /// Rules under which joining the views gives the whole truth.
    const FOLLOWS_FROM_VIEWS: Traits = HAS_SHORTCUT.and(Traits::STEPS).and(Traits::LOW);
    /// Rules under which, for a hand with no long suit, the view of all suits and [`with_suits`](Self::with_suits) do.
    const FOLLOWS_FROM_RANKS: Traits = Self::FOLLOWS_FROM_VIEWS;
    /// Rules under which such a hand may as well have no suits.
    const IGNORES_SHORT_SUITS: Traits = SEES_ONLY_LONG_SUITS.and(Traits::TIEBREAK);

    fn of_holding(rules: &Rules, holding: &Holding<'_>) -> Self;

    /// What the unsuited kinds, or those of one suit, make of these ranks.
    fn of_view(rules: &Rules, counts: &RankCounts, wilds: usize, suit: Option<usize>) -> Self;

    /// Whether it names any of some kinds, which have a bit each.
    fn names_any(self, kinds: u64) -> bool;

    /// The truth about a hand, of which a screen has said this.
    fn settled(self, rules: &Rules, cards: &[Card]) -> Self {
        Self::of_holding(rules, &Holding::new(rules, cards))
    }

    fn follows_from_views(rules: &Rules) -> bool {
        rules.traits().are_within(Self::FOLLOWS_FROM_VIEWS)
    }

    /// The outcome of a hand that holds no suited kind, from what its ranks alone make.
    fn with_suits(self, _: &Rules, _: &[Card]) -> Self {
        self
    }

    /// What a hand that has no long suit makes, before [`with_suits`](Self::with_suits).
    fn of_ranks(rules: &Rules, cards: &[Card]) -> Self {
        let holding = Holding::without_suits(rules, cards);
        match rules.traits().are_within(Self::FOLLOWS_FROM_RANKS) {
            true => Self::of_view(rules, &holding.all, holding.wilds, None),
            false => Self::of_holding(rules, &holding),
        }
    }

    /// False if [`with_suits`](Self::with_suits) could add nothing to `best`.
    fn may_add_to(self, _best: Self, _: &Rules) -> bool {
        true
    }

    /// The general judge's answer. Under `use_hole`, the player's own cards come first.
    fn of_cards(rules: &Rules, cards: &[Card]) -> Self {
        let judge = |hand: &[Card]| Self::of_holding(rules, &Holding::new(rules, hand));
        let Some(used) = rules.use_hole() else { return judge(cards) };
        let (own, board) = cards.split_at(rules.hole().min(cards.len()));
        let mut best = Self::NOTHING;
        for_each_split(rules, used, own, board, |hand| best = best.join(judge(hand)));
        best
    }
}

/// The place on the ladder of the kind scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scored(pub u8);

impl Scored {
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Join for Scored {
    const NOTHING: Self = Self(u8::MAX);

    #[inline]
    fn join(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }
}

impl Outcome for Scored {
    /// The kinds above have been ruled out.
    fn settled(self, rules: &Rules, cards: &[Card]) -> Self {
        Self(Holding::new(rules, cards).scored_from(self.index()).index() as u8)
    }
    #[inline(always)]
    fn names_any(self, kinds: u64) -> bool {
        kinds.unbounded_shr(self.0.into()) & 1 == 1
    }
    fn of_holding(_: &Rules, holding: &Holding<'_>) -> Self {
        Self(holding.scored().index() as u8)
    }

    fn of_view(rules: &Rules, counts: &RankCounts, wilds: usize, suit: Option<usize>) -> Self {
        rules
            .kinds()
            .iter()
            .find(|kind| views::is_in_view(rules, kind, counts, wilds, suit))
            .map_or(Self::NOTHING, |kind| Self(kind.index() as u8))
    }
}

/// A bit for each kind above `high-card` that is contained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Contained(pub u64);

impl Contained {
    pub fn has(self, kind_index: usize) -> bool {
        self.0 >> kind_index & 1 == 1
    }
}

impl Join for Contained {
    const NOTHING: Self = Self(0);

    #[inline]
    fn join(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Outcome for Contained {
    #[inline(always)]
    fn names_any(self, kinds: u64) -> bool {
        self.0 & kinds != 0
    }
    fn of_holding(rules: &Rules, holding: &Holding<'_>) -> Self {
        Self(rules.patterned_kinds().iter().filter(|kind| holding.contains(kind)).map(|kind| 1 << kind.index()).sum())
    }

    fn of_view(rules: &Rules, counts: &RankCounts, wilds: usize, suit: Option<usize>) -> Self {
        let held = rules.patterned_kinds().iter().filter(|kind| views::is_in_view(rules, kind, counts, wilds, suit));
        Self(held.map(|kind| 1 << kind.index()).sum())
    }
}

impl Join for Strength {
    const NOTHING: Self = Self::WEAKEST;

    #[inline]
    fn join(self, other: Self) -> Self {
        self.max(other)
    }
}

impl Outcome for Strength {
    /// A tie-break looks at suits, and a short suited kind takes kickers from other suits.
    const FOLLOWS_FROM_VIEWS: Traits = Traits::all_of(&[Traits::WILDS, Traits::NATURE, Traits::USE_HOLE]);
    const FOLLOWS_FROM_RANKS: Traits = HAS_SHORTCUT;
    const IGNORES_SHORT_SUITS: Traits = SEES_ONLY_LONG_SUITS;

    #[inline(always)]
    fn names_any(self, kinds: u64) -> bool {
        Scored(self.kind_index() as u8).names_any(kinds)
    }

    /// The kinds above have been ruled out.
    fn settled(self, rules: &Rules, cards: &[Card]) -> Self {
        let holding = Holding::new(rules, cards);
        holding.strength_as(holding.scored_from(self.kind_index()))
    }

    fn of_holding(_: &Rules, holding: &Holding<'_>) -> Self {
        holding.strength()
    }

    #[inline]
    fn of_view(rules: &Rules, counts: &RankCounts, wilds: usize, suit: Option<usize>) -> Self {
        views::strength_in_view(rules, rules.kinds(), counts, wilds, suit)
    }

    #[inline]
    fn with_suits(self, rules: &Rules, cards: &[Card]) -> Self {
        self.break_tie(rules, cards)
    }

    #[inline]
    fn may_add_to(self, best: Self, rules: &Rules) -> bool {
        self.with_suit(rules, Some(limits::SUITS - 1)) > best
    }
}

impl Join for Grade {
    const NOTHING: Self = Self(0);

    #[inline(always)]
    fn join(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}
