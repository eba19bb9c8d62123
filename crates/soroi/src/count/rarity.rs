//! Ordering a ladder so that the rarer kind ranks higher.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::plan::Counter;
use crate::base::{Arrange, Control, Count, Result};
use crate::model::{Order, Rules};

/// The rarity order of a fair deal from the full deck, as places on the listed ladder.
pub(crate) fn exact_order(rules: &Rules, by: Order, control: &Control) -> Result<Vec<usize>> {
    let position = rules.query().position()?;
    let counter = Counter::new(rules, &position, control);
    order(rules.patterned_kinds().len(), by, |order| counter.scored(order))
}

/// Starts from how often each kind is contained, then keeps swapping the highest neighbours that are out of
/// order and would be in order once swapped. Each swap lowers the count at its place, so it ends.
///
/// `scored` gives the count of each kind under an order of some of them, and then that of none.
pub(crate) fn order(kinds: usize, by: Order, scored: impl Fn(&[usize]) -> Result<Vec<Count>>) -> Result<Vec<usize>> {
    let contained: Vec<Count> = (0..kinds).map(|kind| Ok(scored(&[kind])?[0])).collect::<Result<_>>()?;
    let mut order: Vec<usize> = (0..kinds).collect();
    order.arrange_by_key(|&kind| contained[kind]);
    if by == Order::Contains {
        return Ok(order);
    }
    let mut counts = scored(&order)?;
    // A kind's count depends only on the set of kinds above it.
    let mut promoted: FxHashMap<(u64, usize), Count> = FxHashMap::default();
    let mut place = 0;
    while place + 1 < kinds {
        let (upper, lower) = (counts[place], counts[place + 1]);
        if upper > lower {
            let key = (order[..place].iter().map(|&kind| 1 << kind).sum(), order[place + 1]);
            let new_upper = match promoted.get(&key) {
                Some(&count) => count,
                None => {
                    // The deals that hold none of some kinds are the same in any order. With the commonest first, a flush
                    // saves following the straight flushes.
                    let mut above = [&order[..place], &[key.1]].concat();
                    above.arrange_by_key(|&kind| Reverse(contained[kind]));
                    Count::total(counts[place..].iter().copied()).minus(scored(&above)?[place + 1])
                }
            };
            promoted.insert(key, new_upper);
            let new_lower = upper.plus(lower).minus(new_upper);
            if new_upper <= new_lower {
                order.swap(place, place + 1);
                (counts[place], counts[place + 1]) = (new_upper, new_lower);
                place = place.saturating_sub(1);
                continue;
            }
        }
        place += 1;
    }
    Ok(order)
}
