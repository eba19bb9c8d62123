//! Filling a [`FastJudge`](super::FastJudge)'s table of grades, and its list of the strength that each stands for.

use fearless_simd::{Level, dispatch};

use super::from_words;
use super::kernel;
use super::kernel::LANES;
use crate::base::{PerfectHash, for_each_multiset};
use crate::judge::bits::RankCounts;
use crate::judge::general::{Join, Outcome};
use crate::judge::strength::{Grade, Strength};
use crate::judge::table::{LookupTable, TableLayout};
use crate::model::Card;

type Graded = (LookupTable<Grade>, Vec<Strength>);

/// From the general judge. `None` if the strengths are too many for a grade.
pub(crate) fn grades(plan: &TableLayout<'_>) -> Option<Graded> {
    LookupTable::<Strength>::new(plan)?.numbered()
}

/// From the vector judge, whose codes the table must agree with. They leave gaps.
pub(crate) fn usual_grades(plan: &TableLayout<'_>, level: Level) -> Option<Graded> {
    let fill = |symbol_keys: &[u32], hash: &PerfectHash, suit: Option<usize>| {
        let (mut slots, mut hands) = (Vec::new(), Vec::new());
        let add = |&(key, hand, last, repeats): &(u32, u64, usize, usize), rank: usize| {
            let repeats = if rank == last { repeats + 1 } else { 0 };
            // Cards that are in no one suit go uncounted, so that they make no flush.
            let word = from_words::word(Card::of(rank, repeats));
            (
                key.wrapping_add(symbol_keys[rank]),
                hand + if suit.is_some() { word } else { from_words::uncounted(word) },
                rank,
                repeats,
            )
        };
        plan.domain(suit).for_each((0, 0, usize::MAX, 0), add, |&(key, hand, ..)| {
            slots.push(hash.slot(key));
            hands.push(hand);
        });
        hands.resize(hands.len().next_multiple_of(LANES), 0);
        let (mut values, mut grades) = (vec![Grade::NOTHING; hash.slots()], [Grade::NOTHING; LANES]);
        for (hands, slots) in hands.as_chunks().0.iter().zip(slots.chunks(LANES)) {
            dispatch!(level, simd => from_words::judge(simd, hands, &mut grades));
            slots.iter().zip(grades).for_each(|(&slot, grade)| values[slot] = grade);
        }
        values.into()
    };

    // Every strength is that of some five cards.
    let (rules, mut strengths) = (plan.rules, vec![Strength::NOTHING; usize::from(kernel::ROYAL_FLUSH) + 1]);
    for (copies, suit) in [(4, None), (1, Some(0))] {
        for_each_multiset(&[copies; 13], 5, RankCounts::default(), &|counts, rank| counts.with(rank), &mut |counts| {
            let strength = Strength::of_view(rules, counts, 0, suit);
            strengths[usize::from(kernel::code(rules, strength))] = strength;
        });
    }
    Some((LookupTable::filled(plan, true, fill)?, strengths))
}
