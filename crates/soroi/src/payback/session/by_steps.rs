//! A walk followed game by game, with the chance of each place at each count of misses. It takes any walk.

use std::collections::BTreeMap;

use super::walk::{Ends, Steps, Walk};
use crate::base::{Control, Result};

/// Chances that are moved in all, at normal effort, and that are held at once.
const MOST_MOVES: f64 = 4e10;
const MOST_HELD: f64 = 1e7;
/// Places at either edge with a smaller chance are dropped.
const NEGLIGIBLE: f64 = 1e-18;

/// Whether the walk can be followed so many times over.
pub(super) fn is_affordable(walk: &Walk, times: f64, control: &Control) -> bool {
    let ((first, last), (low, high)) = (walk.window(), walk.span());
    let held = (last as f64 - first as f64 + (high - low) as f64) * walk.pity.unwrap_or(1) as f64;
    let moves = held / 2.0 * (walk.steps[0].len() + 2) as f64 * walk.games as f64;
    held <= MOST_HELD && times * moves <= control.allowance(MOST_MOVES)
}

pub(super) fn ends_by_steps(walk: &Walk, depth: Option<i64>, control: &Control) -> Result<Ends> {
    let ((low, high), [miss, hit, forced]) = (walk.span(), &walk.steps);
    let counts = walk.pity.unwrap_or(1);
    // A row for each count of misses. Only the places in `live` are of use, and the first of those is `first`.
    let (mut rows, mut next) = (vec![vec![0.0]; counts], vec![Vec::new(); counts]);
    let (mut live, mut first, mut undue, mut broke) = (0..1, 0, Vec::new(), BTreeMap::new());
    rows[0][0] = 1.0;
    for game in 0..walk.games {
        if game.is_multiple_of(16) {
            control.report(game as f64 / walk.games as f64)?;
        }
        let width = live.len() + (high - low) as usize;
        for row in &mut next {
            row.clear();
            row.resize(width, 0.0);
        }
        let take = |steps: &Steps, from: &[f64], to: &mut [f64]| {
            for &(step, chance) in steps {
                to[(step - low) as usize..].iter_mut().zip(from).for_each(|(to, from)| *to += chance * from);
            }
        };
        if walk.pity.is_some() {
            undue.clear();
            undue.resize(live.len(), 0.0);
            for (row, next) in rows.iter().zip(&mut next[1..]) {
                undue.iter_mut().zip(&row[live.clone()]).for_each(|(sum, chance)| *sum += chance);
                take(miss, &row[live.clone()], next);
            }
            take(hit, &undue, &mut next[0]);
        }
        take(if walk.pity.is_some() { forced } else { miss }, &rows[counts - 1][live], &mut next[0]);
        std::mem::swap(&mut rows, &mut next);
        (live, first) = (0..width, first + low);
        let at = |place: usize| rows.iter().map(|row| row[place]).sum::<f64>();
        while !live.is_empty() {
            if depth.is_some_and(|depth| first <= -depth) {
                *broke.entry(first).or_insert(0.0) += at(live.start);
            } else if at(live.start) > NEGLIGIBLE {
                break;
            }
            (live.start, first) = (live.start + 1, first + 1);
        }
        match live.clone().rfind(|&place| at(place) > NEGLIGIBLE) {
            Some(last) => live.end = last + 1,
            None => break,
        }
    }
    let alive = (first..).zip(live.map(|place| rows.iter().map(|row| row[place]).sum::<f64>()));
    Ok(Ends { ruin: broke.values().sum(), places: broke.into_iter().chain(alive).collect() })
}
