//! Bit tests for whether wilds cover a shape's need, and for its strongest layout. They save following its moves.

use super::assignment;
use super::assignment::BARRED;
use super::counts::RankCounts;
use super::played::PlayedRanks;
use crate::model::{Group, Pattern, RankSet, Shape, Window, descending, lowest};

/// Whether the shape can be made from these ranks and wilds.
#[inline(always)]
pub(crate) fn fits(shape: &Shape, counts: &RankCounts, wilds: usize) -> bool {
    match shape {
        Shape::Groups(groups) => groups_fit(groups, 0, counts, wilds),
        Shape::Run { width, windows, .. } => best_window(windows, *width, counts, wilds).is_some(),
        Shape::Cards { count, ranks } => {
            *count <= wilds
                || descending(counts.at_least(1) & ranks).map(|rank| counts.of(rank)).sum::<usize>() + wilds >= *count
        }
    }
}

/// The strongest way to make a pattern that [`fits`], whose run, if it is one, skips no rank.
#[inline(always)]
pub(crate) fn play(pattern: &Pattern, counts: &RankCounts, wilds: usize, rank_count: usize) -> PlayedRanks {
    let mut played = PlayedRanks::default();
    match pattern.shape() {
        Shape::Groups(groups) => play_groups(groups, counts, wilds, &mut played),
        Shape::Run { length, width, windows, .. } => {
            let top = best_window(windows, *width, counts, wilds).map_or(0, |window| window.top);
            for step in 0..*length {
                played.push_group(if step > top { top + rank_count - step } else { top - step }, *width, counts);
            }
        }
        Shape::Cards { count: 0, .. } => {}
        Shape::Cards { count, ranks } => play_cards(*count, *ranks, pattern.is_suited(), counts, wilds, &mut played),
    }
    played
}

#[inline(always)]
fn best_window<'a>(windows: &'a [Window], width: usize, counts: &RankCounts, wilds: usize) -> Option<&'a Window> {
    if wilds == 0 {
        let full = counts.at_least(width);
        return windows.iter().find(|window| window.ranks & !full == 0);
    }
    windows.iter().find(|window| missing(window, width, counts) <= wilds)
}

/// The cards that a run lacks in one of its windows.
#[inline(always)]
pub(super) fn missing(window: &Window, width: usize, counts: &RankCounts) -> usize {
    (1..width + 1).map(|depth| (window.ranks & !counts.at_least(depth)).count_ones()).sum::<u32>() as usize
}

/// The ranks that could take a group, if it had all the wilds to itself.
#[inline]
fn candidates(group: &Group, taken: RankSet, counts: &RankCounts, wilds: usize) -> RankSet {
    counts.at_least(group.size.saturating_sub(wilds)) & group.ranks & !taken
}

#[inline(always)]
fn groups_fit(groups: &[Group], taken: RankSet, counts: &RankCounts, wilds: usize) -> bool {
    let candidates = |group| candidates(group, taken, counts, wilds);
    match groups {
        [] => true,
        [only] => candidates(only) != 0,
        [one, other] if wilds == 0 => {
            let (one, other) = (candidates(one), candidates(other));
            one != 0 && other != 0 && !(one | other).is_power_of_two()
        }
        _ => groups.iter().all(|group| candidates(group) != 0) && shortfall(groups, taken, counts) <= wilds,
    }
}

/// The fewest wilds that give every group a rank of its own.
fn shortfall(groups: &[Group], taken: RankSet, counts: &RankCounts) -> usize {
    let free = groups[0].ranks & !taken;
    if groups.iter().any(|group| group.ranks != groups[0].ranks) {
        let cost = |index: usize, rank: usize| match groups[index] {
            Group { size, ranks } if (ranks & !taken) >> rank & 1 == 1 => size.saturating_sub(counts.of(rank)) as i32,
            _ => BARRED,
        };
        return assignment::cheapest(groups.len(), cost) as usize;
    } else if (free.count_ones() as usize) < groups.len() {
        return BARRED as usize;
    }
    // The largest groups take the fullest ranks, so each depth lacks just what it cannot supply.
    let demands = (1..).map(|depth| (depth, groups.iter().filter(|group| group.size >= depth).count()));
    let lacking =
        |(depth, demand): (usize, usize)| demand.saturating_sub((counts.at_least(depth) & free).count_ones() as usize);
    demands.take_while(|&(_, demand)| demand > 0).map(lacking).sum()
}

#[inline(always)]
fn play_groups(groups: &[Group], counts: &RankCounts, mut wilds: usize, played: &mut PlayedRanks) {
    let mut taken = 0;
    for (index, group) in groups.iter().enumerate() {
        let left_after = |rank: usize| wilds - group.size.saturating_sub(counts.of(rank));
        let rest_fits = |&rank: &usize| groups_fit(&groups[index + 1..], taken | 1 << rank, counts, left_after(rank));
        let mut ranks = descending(candidates(group, taken, counts, wilds));
        let Some(rank) = (if index + 1 == groups.len() { ranks.next() } else { ranks.find(rest_fits) }) else { return };
        wilds = left_after(rank);
        taken |= 1 << rank;
        played.push_group(rank, group.size, counts);
    }
}

/// Loose cards, from the highest down. With `Kh 9h 4h` and two wilds, a flush plays A-K-Q-9-4, and five unsuited cards
/// play A-A-K-9-4.
#[inline(always)]
fn play_cards(
    count: usize,
    allowed: RankSet,
    suited: bool,
    counts: &RankCounts,
    wilds: usize,
    played: &mut PlayedRanks,
) {
    let held = counts.at_least(1) & allowed;
    // In a flush each wild takes the highest rank that is lacking. Any other wild takes the highest of all.
    let lacking = descending(if suited { allowed & !held } else { 0 });
    let (filled, spare) = lacking.take(wilds).fold((0, wilds), |(set, spare), rank| (set | 1 << rank, spare - 1));
    // Once a flush lacks no rank, spare wilds take the highest too; but it must then keep a card of each.
    let top = allowed.ilog2() as usize;
    let has_every_rank = suited && spare > 0 && count >= allowed.count_ones() as usize + counts.of(top).max(1);
    let spare = if suited && !has_every_rank { 0 } else { spare };
    for rank in descending(held | filled | RankSet::from(spare > 0) << top) {
        let reserved = if has_every_rank { (allowed & lowest(rank)).count_ones() as usize } else { 0 };
        let room = count - played.len() - reserved;
        if room == 0 {
            break;
        }
        let naturals = counts.of(rank).min(room);
        let wilds = (filled >> rank & 1) as usize + if rank == top { spare } else { 0 };
        played.push(rank, naturals, wilds.min(room - naturals));
    }
}
