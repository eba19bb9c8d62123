//! How many passes a ladder takes.

use super::pass::count_in_one_pass;
use crate::base::{Count, Result};
use crate::count::budget::Budget;
use crate::model::{Partial, Pile, Rules};

/// For each deal, the ways to finish it that score as each kind in `order`, and then as none. The first `merged` kinds
/// are counted as one, under the first of them, which takes far fewer states. `None` if the method does not apply.
///
/// Straight flushes and flushes multiply each other's states, unless they are merged. So a large deal takes one pass with all
/// that is down to the flush merged, and another for just the kinds above it. The flushes are the difference.
pub(crate) fn count_by_columns(
    rules: &Rules,
    (order, merged): (&[usize], usize),
    (stock, deals): (&Pile, &[Partial]),
    budget: &Budget<'_>,
) -> Result<Option<Vec<Vec<Count>>>> {
    let pass = |order, merged| count_in_one_pass(rules, (order, merged), (stock, deals), budget);
    let is_large = deals.iter().any(|deal| deal.draws() > 2 * rules.score());
    let is_flush = |&place: &usize| {
        let pattern = rules.kinds()[order[place]].pattern();
        pattern.is_suited() && !pattern.is_tangled()
    };
    let Some(flush) = (merged + 1..order.len()).rfind(is_flush).filter(|_| is_large) else {
        return pass(order, merged);
    };
    let (Some(mut all), Some(above)) = (pass(order, flush + 1)?, pass(&order[..flush], merged)?) else {
        return Ok(None);
    };
    for (counts, above) in all.iter_mut().zip(above) {
        counts[flush] = counts[0].minus(Count::total(above[..flush].iter().copied()));
        counts[..flush].copy_from_slice(&above[..flush]);
    }
    Ok(Some(all))
}
