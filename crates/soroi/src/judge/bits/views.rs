//! Judging ordinary cards and full wilds by their ranks in one view: all suits, or a single one. Tables are filled so.

use super::counts::RankCounts;
use super::fit;
use super::played::PlayedRanks;
use super::tangled::may_be_in_view;
use crate::judge::strength::Strength;
use crate::model::{Kind, Pattern, Rules};

/// Whether the ranks of one view, all suits or one, make a pattern when `wilds` are held.
#[inline(always)]
pub(crate) fn holds(pattern: &Pattern, counts: &RankCounts, wilds: usize) -> bool {
    pattern.usable_wilds(wilds).is_some_and(|usable| fit::fits(pattern.shape(), counts, usable))
}

#[inline(always)]
pub(crate) fn best_play(
    rules: &Rules,
    pattern: &Pattern,
    view: &RankCounts,
    all: &RankCounts,
    wilds: usize,
) -> PlayedRanks {
    let rank_count = rules.deck().ranks().len();
    let mut played = fit::play(pattern, view, pattern.usable_wilds(wilds).unwrap_or(0), rank_count);
    if pattern.looks_at_suits {
        played.widen();
    }
    played.add_kickers(all, wilds, rank_count - 1, rules.score());
    played
}

/// Whether one view holds a kind. The view of all suits holds only unsuited kinds, and a suit's only its own. A tangled kind
/// is only screened.
#[inline(always)]
pub(crate) fn is_in_view(rules: &Rules, kind: &Kind, counts: &RankCounts, wilds: usize, suit: Option<usize>) -> bool {
    let pattern = kind.pattern();
    if pattern.is_tangled() {
        return may_be_in_view(pattern, rules.score(), (counts, wilds), suit);
    }
    suit.map_or(!pattern.is_suited(), |suit| pattern.lone_suits >> suit & 1 == 1) && holds(pattern, counts, wilds)
}

/// The strength of the first of some kinds that one view holds, with kickers from that view alone.
pub(crate) fn strength_in_view(
    rules: &Rules,
    kinds: &[Kind],
    counts: &RankCounts,
    wilds: usize,
    suit: Option<usize>,
) -> Strength {
    #[inline(always)]
    fn strength(rules: &Rules, kinds: &[Kind], counts: &RankCounts, wilds: usize, suit: Option<usize>) -> Strength {
        for kind in kinds {
            if is_in_view(rules, kind, counts, wilds, suit) {
                if kind.pattern().is_tangled() {
                    return Strength::above_all_of(rules, kind);
                }
                let played = best_play(rules, kind.pattern(), counts, counts, wilds);
                return Strength::new(rules, kind, played.digits(rules.score()));
            }
        }
        Strength::WEAKEST
    }
    // The usual case gets a copy of its own, with all thought of wilds compiled away.
    if wilds == 0 { strength(rules, kinds, counts, 0, suit) } else { strength(rules, kinds, counts, wilds, suit) }
}
