//! Ranges that need the same cards.

use super::spot::{Player, Spot};
use crate::base::{Arrange, Error, Message, Result, quote, say};
use crate::model::Pile;

/// Searches, for a bounded time, for one way to deal every range.
pub(crate) fn check_dealable(spot: &Spot<'_>) -> Result<()> {
    fn search(players: &[&Player<'_>], stock: &mut Pile, steps: &mut usize) -> Option<bool> {
        let Some((player, rest)) = players.split_first() else { return Some(true) };
        *steps = steps.checked_sub(player.combos.len())?;
        for combo in &player.combos {
            if stock.ways(&combo.cards) > 0 {
                stock.remove(&combo.cards);
                if search(rest, stock, steps)? {
                    return Some(true);
                }
                stock.add(&combo.cards);
            }
        }
        Some(false)
    }
    let mut players: Vec<&Player<'_>> = spot.unknown().filter(|player| !player.is_random()).collect();
    players.arrange_by_key(|player| player.combos.len());
    let ranges = ranges_in_words(spot);
    match search(&players, &mut spot.stock.clone(), &mut 30_000_000) {
        Some(true) => Ok(()),
        Some(false) => Err(Error::impossible(say!(
            "{ranges} cannot be dealt together: they need the same cards",
            "{ranges} は同じカードを使うため、同時に配れません",
            ranges
        ))),
        None => Err(Error::impossible(say!(
            "no way was found to deal {ranges} together: they need the same cards",
            "{ranges} は同じカードを使うため、同時に配る方法が見つかりません",
            ranges
        ))),
    }
}

pub(crate) fn ranges_in_words(spot: &Spot<'_>) -> Message {
    let ranges = spot.unknown().filter(|player| !player.is_random()).map(|player| quote(player.range.text()));
    let ranges = ranges.collect::<Vec<_>>().join(", ");
    say!("the ranges {ranges}", "レンジ {ranges}")
}
