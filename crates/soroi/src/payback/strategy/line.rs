//! What a line of a card asks of a part.

use smallvec::SmallVec;

use super::parts::{Family, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Test {
    Kind(u8),
    KindOrBetter(u8),
    Wilds(u8),
    /// The place of an odd card that it has.
    Odd(u8),
    Suit(u8),
    Suited,
    Paired,
    MostGaps(u8),
    FewestHighs(u8),
    /// These three name the rank that starts a zone.
    AllFrom(u8),
    AllBelow(u8),
    OneFrom(u8),
    /// These two only put into words what the lines above have left.
    NoHighs,
    SomeGap,
}

impl Test {
    pub fn holds(self, sight: &Sight) -> bool {
        match self {
            Self::Kind(kind) => sight.kind == kind,
            Self::KindOrBetter(kind) => sight.kind <= kind,
            Self::Wilds(wilds) => sight.wilds == wilds,
            Self::Odd(place) => sight.odd >> place & 1 == 1,
            Self::Suit(class) => sight.suit == Some(class),
            Self::Suited => sight.is_suited,
            Self::Paired => sight.has_pair,
            Self::MostGaps(gaps) => sight.gaps <= gaps,
            Self::FewestHighs(highs) => sight.highs >= highs,
            Self::AllFrom(rank) => sight.zones.is_some_and(|(lowest, _)| lowest >= rank),
            Self::AllBelow(rank) => sight.zones.is_some_and(|(_, highest)| highest < rank),
            Self::OneFrom(rank) => sight.zones.is_some_and(|(_, highest)| highest >= rank),
            Self::NoHighs => sight.highs == 0,
            Self::SomeGap => sight.gaps > 0,
        }
    }

    pub fn is_of_ranks(self) -> bool {
        !matches!(
            self,
            Self::Kind(_)
                | Self::KindOrBetter(_)
                | Self::Wilds(_)
                | Self::Odd(_)
                | Self::Suit(_)
                | Self::Suited
                | Self::Paired
        )
    }

    /// How much it adds to what a player must learn.
    fn burden(self) -> u32 {
        match self {
            Self::KindOrBetter(_) | Self::NoHighs | Self::SomeGap => 0,
            Self::Kind(_) => 1,
            Self::Wilds(_) | Self::Odd(_) | Self::FewestHighs(_) => 4,
            Self::MostGaps(_) | Self::Suited | Self::Paired => 5,
            Self::AllFrom(_) | Self::AllBelow(_) | Self::Suit(_) => 7,
            Self::OneFrom(_) => 8,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Line {
    pub family: Family,
    pub tests: SmallVec<[Test; 8]>,
}

impl Line {
    pub fn of(family: Family) -> Self {
        Self { family, tests: SmallVec::new() }
    }

    pub fn and(&self, test: Test) -> Self {
        Self { family: self.family, tests: self.tests.iter().copied().chain([test]).collect() }
    }

    pub fn fits(&self, sight: &Sight) -> bool {
        sight.family == self.family && self.tests.iter().all(|test| test.holds(sight))
    }

    pub fn burden(&self) -> u32 {
        let of_family = if matches!(self.family, Family::Draw { .. }) { 2 } else { 0 };
        self.tests.iter().map(|test| test.burden()).sum::<u32>() + of_family
    }
}
