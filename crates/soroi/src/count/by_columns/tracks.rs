//! Which makings share a diagram.
//!
//! A diagram is as large as all that it must remember at once. A rainbow remembers the suits that it has taken, and A-2-3-4
//! remembers those of 2-3-4 all the way up to the ace. So each rainbow is kept apart from other kinds, and a run that wraps is
//! kept with just those that wait for the same high ranks.

use super::bundle::bundled;
use crate::model::{Pattern, RankSet, Shape, Traits, lowest};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Track {
    Plain,
    Rainbow { kind: usize, waits_for: RankSet },
}

/// A pattern for each track. A deal has the kind if it has any of them.
pub(super) fn split_by_track(kind: usize, pattern: &Pattern) -> Vec<(Track, Pattern)> {
    if !pattern.traits.have(Traits::RAINBOW) {
        return vec![(Track::Plain, pattern.clone())];
    }
    let parts = split_by_wrap(pattern).unwrap_or_else(|| vec![(0, pattern.clone())]);
    parts.into_iter().map(|(waits_for, pattern)| (Track::Rainbow { kind, waits_for }, pattern)).collect()
}

/// Shares out the windows of the first run that the pattern needs, if it needs one.
fn split_by_wrap(pattern: &Pattern) -> Option<Vec<(RankSet, Pattern)>> {
    let mut narrowed = pattern.clone();
    for (place, part) in pattern.parts.iter().enumerate().filter(|_| pattern.all_of.is_empty()) {
        let Shape::Run { length, width, ref windows, steps } = part.shape else { continue };
        let wrapped = |window: usize| windows[window].ranks & !lowest(windows[window].top + 1);
        let with_windows = |(waits_for, some): (RankSet, Vec<usize>)| {
            let windows = some.iter().map(|&window| windows[window]).collect();
            narrowed.parts[place].shape = Shape::Run { length, width, windows, steps };
            (waits_for, narrowed.clone())
        };
        return Some(bundled(&(0..windows.len()).collect::<Vec<_>>(), wrapped).into_iter().map(with_windows).collect());
    }
    let entries = if pattern.all_of.is_empty() { &pattern.also } else { &pattern.all_of };
    let (place, parts) = entries.iter().enumerate().find_map(|(place, entry)| Some((place, split_by_wrap(entry)?)))?;
    let with_entry = |(waits_for, entry): (RankSet, Pattern)| {
        (if pattern.all_of.is_empty() { &mut narrowed.also } else { &mut narrowed.all_of })[place] = entry;
        (waits_for, narrowed.clone())
    };
    Some(parts.into_iter().map(with_entry).collect())
}
