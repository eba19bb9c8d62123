//! Picking some things out of several.

use super::limits;

/// The ways to pick `k` of `n` things: exact up to 2⁵³, and near enough for a budget beyond.
pub(crate) fn ways(n: usize, k: usize) -> f64 {
    if k > n { 0.0 } else { (0..k.min(n - k)).fold(1.0, |ways, done| ways * (n - done) as f64 / (done + 1) as f64) }
}

/// As [`ways`], where a thing may be picked again and again.
pub(crate) fn multisets(n: usize, k: usize) -> f64 {
    ways((n + k).saturating_sub(1), k)
}

/// The places of a word's bits, from the lowest.
#[inline(always)]
pub(crate) fn ascending(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// Calls `visit` with each way to pick `k` items, which is at most [`limits::SCORED`], keeping their order.
pub(crate) fn for_each_pick<T: Copy>(items: &[T], k: usize, mut visit: impl FnMut(&[T])) {
    if k == 0 {
        return visit(&[]);
    } else if k > items.len() {
        return;
    }
    let mut places: [usize; limits::SCORED] = std::array::from_fn(|slot| slot);
    let mut picked = [items[0]; limits::SCORED];
    let mut changed = 0;
    loop {
        (changed..k).for_each(|slot| picked[slot] = items[places[slot]]);
        visit(&picked[..k]);
        let Some(slot) = (0..k).rfind(|&slot| places[slot] + k - slot < items.len()) else { return };
        places[slot] += 1;
        (slot + 1..k).for_each(|later| places[later] = places[later - 1] + 1);
        changed = slot;
    }
}

/// Calls `visit` with each multiset of `size` symbols, in which symbol `s` stands at most `caps[s]` times.
///
/// `add` folds the symbols, from the lowest, into what `visit` is given. Prefixes share their work.
pub(crate) fn for_each_multiset<S>(
    caps: &[usize],
    size: usize,
    start: S,
    add: &impl Fn(&S, usize) -> S,
    visit: &mut impl FnMut(&S),
) {
    fn extend<S>(
        caps: &[usize],
        (last, repeats): (usize, usize),
        left: usize,
        so_far: &S,
        add: &impl Fn(&S, usize) -> S,
        visit: &mut impl FnMut(&S),
    ) {
        for symbol in last..caps.len() {
            let repeats = if symbol == last { repeats + 1 } else { 1 };
            match left {
                _ if repeats > caps[symbol] => {}
                1 => visit(&add(so_far, symbol)),
                _ => extend(caps, (symbol, repeats), left - 1, &add(so_far, symbol), add, visit),
            }
        }
    }
    if size == 0 { visit(&start) } else { extend(caps, (0, 0), size, &start, add, visit) }
}

/// For each size up to `most`, how many multisets [`for_each_multiset`] visits.
pub(crate) fn multiset_counts(caps: &[usize], most: usize) -> Vec<f64> {
    let mut counts = vec![0.0; most + 1];
    counts[0] = 1.0;
    for &cap in caps {
        for size in (1..=most).rev() {
            counts[size] += counts[size.saturating_sub(cap)..size].iter().sum::<f64>();
        }
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picks_come_once_each_in_order() {
        let mut picks = Vec::new();
        for_each_pick(&[1, 2, 3, 4], 2, |pick| picks.push(pick[0] * 10 + pick[1]));
        assert_eq!(picks, [12, 13, 14, 23, 24, 34]);
        assert_eq!(ways(52, 5), 2_598_960.0);
        assert_eq!([multisets(13, 5), multisets(0, 0), multisets(0, 2)], [6188.0, 1.0, 0.0]);
    }

    #[test]
    fn multisets_respect_their_caps() {
        let mut seen = Vec::new();
        for_each_multiset(&[1, 0, 2, 3], 3, 0, &|digits, symbol| digits * 10 + symbol + 1, &mut |&n| seen.push(n));
        assert_eq!(seen, [133, 134, 144, 334, 344, 444]);
        assert_eq!(multiset_counts(&[1, 0, 2, 3], 3), [1.0, 3.0, 5.0, 6.0]);
    }
}
