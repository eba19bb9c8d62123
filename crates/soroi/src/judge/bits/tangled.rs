//! Bit tests for patterns that tie suits to ranks, among ordinary cards and full wilds.
//!
//! Some settle the matter. The others are **screens**: a hand that fails one lacks the pattern, and one that passes is searched.

use super::counts::RankCounts;
use super::fit::{fits, missing};
use crate::base::{Seats, limits};
use crate::model::{Filter, Pattern, RankSet, Shape, SuitSet, Traits, Window, descending};

/// Each shape that a pattern cannot do without, and the filter that binds its suits.
fn needs(pattern: &Pattern) -> impl Iterator<Item = (&Shape, &Filter)> {
    pattern.entries().iter().flat_map(|entry| {
        let parts = entry.parts.iter().map(|part| (&part.shape, &part.filter));
        let also = entry.also.iter().map(|also| (also.shape(), &also.filter));
        parts.chain(also).map(|(shape, own)| (shape, if own.suit_sets.is_empty() { &entry.filter } else { own }))
    })
}

/// A shape that the pattern needs in one suit.
pub(crate) fn suited_need(pattern: &Pattern) -> Option<(&Shape, &Filter)> {
    needs(pattern).find(|(_, filter)| !filter.suit_sets.is_empty())
}

/// The screen by the ranks of one view. Any hand that has the pattern passes it in all suits or in one.
pub(crate) fn may_be_in_view(
    pattern: &Pattern,
    score: usize,
    (counts, wilds): (&RankCounts, usize),
    suit: Option<usize>,
) -> bool {
    let wilds = wilds.min(limits::SCORED);
    match (suited_need(pattern), suit) {
        (None, None) => needs(pattern).all(|(shape, _)| fits(shape, counts, wilds)),
        (Some((shape, filter)), Some(suit)) => {
            let near = NearFlush::of(pattern, score).filter(|near| std::ptr::eq(near.flush.shape(), shape));
            filter.suit_sets.contains(&(1 << suit))
                && fits(shape, counts, wilds)
                && near.is_none_or(|near| near.may_fit(counts, wilds))
        }
        _ => false,
    }
}

/// A shape and a flush that must share a few cards, so that only some **strays** of the shape can be of other suits.
///
/// Five cards hold a run of four and a flush of four if the run has at most one stray, as `5h 6h 7h 8c Ah` does.
pub(crate) struct NearFlush<'a> {
    shaped: &'a Pattern,
    pub flush: &'a Pattern,
    strays: usize,
}

impl<'a> NearFlush<'a> {
    #[inline]
    pub fn of(pattern: &'a Pattern, score: usize) -> Option<Self> {
        let (entries, room) =
            if pattern.all_of.is_empty() { (&pattern.also, pattern.cards) } else { (&pattern.all_of, score) };
        let flush = entries.iter().find(|entry| entry.is_suited() && !entry.shape().matches_ranks())?;
        let shaped = [pattern].into_iter().chain(entries).find(|entry| entry.shape().matches_ranks())?;
        Some(Self { shaped, flush, strays: room.saturating_sub(flush.cards) })
    }

    /// A quicker screen, by the ranks of all suits.
    #[inline]
    pub fn may_fit_by_ranks(&self, all: &RankCounts, wilds: usize) -> bool {
        fits(self.shaped.shape(), all, wilds.min(limits::SCORED))
    }

    /// The screen, by the ranks of a suit that is long enough for the flush.
    #[inline]
    pub fn may_fit(&self, in_suit: &RankCounts, wilds: usize) -> bool {
        fits(self.shaped.shape(), in_suit, (wilds + self.strays).min(limits::SCORED))
    }

    /// Whether the pattern is there, where it is no more than a run and a flush of any ranks.
    #[inline]
    pub fn settles(&self, pattern: &Pattern, every_rank: RankSet) -> Option<impl Fn([&RankCounts; 2], usize) -> bool> {
        let is_plain = pattern.all_of.len() == 2
            && pattern.traits.are_within(Traits::all_of(&[Traits::ALL_OF, Traits::STEPS, Traits::SUIT_SETS]))
            && !pattern.all_of[0].looks_at_suits
            && matches!(self.flush.shape(), Shape::Cards { ranks, .. } if *ranks == every_rank);
        let (true, Shape::Run { width, windows, .. }) = (is_plain, pattern.shape()) else { return None };
        let strays = self.strays;
        Some(move |[all, in_suit]: [&RankCounts; 2], wilds| {
            windows.iter().any(|window| {
                missing(window, *width, all) <= wilds && missing(window, *width, in_suit) <= wilds + strays
            })
        })
    }
}

/// The strongest of some windows in which each rank can have a suit to itself, or else a wild.
pub(crate) fn rainbow_window<'a>(
    windows: &'a [Window],
    all: &RankCounts,
    wilds: usize,
    suits_by_rank: &[SuitSet],
) -> Option<&'a Window> {
    let is_near = |window: &&Window| {
        if wilds == 0 { window.ranks & !all.at_least(1) == 0 } else { missing(window, 1, all) <= wilds }
    };
    let suits_of = |ranks: RankSet| descending(ranks).fold(0, |suits, rank| suits | suits_by_rank[rank]);
    let has_enough_suits =
        |window: &&Window| suits_of(window.ranks).count_ones() + wilds as u32 >= window.ranks.count_ones();
    windows.iter().filter(is_near).filter(has_enough_suits).find(|window| {
        let mut suits = Seats::default();
        descending(window.ranks).filter(|&rank| !suits.take(suits_by_rank[rank])).count() <= wilds
    })
}
