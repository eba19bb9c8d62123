//! The starting hands of some rules, in order of their equity against a random hand.

use std::sync::{Arc, Mutex, PoisonError};

use super::plan::winnings_by_class;
use super::range::{HandClass, Hole, Range};
use super::spot::Spot;
use super::study::rounded;
use crate::base::{Arrange, Control, Result};
use crate::model::{Luck, Rules};

/// Each class with its hands, best first.
pub(crate) type Standings = Arc<Vec<(HandClass, Vec<Hole>)>>;

/// They take a second, and are mostly wanted again under the same rules.
static LATEST: Mutex<Option<(Rules, Standings)>> = Mutex::new(None);

/// `None` if they are over budget.
pub(crate) fn standings(rules: &Rules, control: &Control) -> Result<Option<Standings>> {
    let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, standings)) = latest().as_ref().filter(|(theirs, _)| theirs == rules) {
        return Ok(Some(Arc::clone(standings)));
    }
    let (query, ranges) = (rules.query().luck(Luck::FAIR), vec![Range::random(rules); 2]);
    let Ok(spot) = Spot::new(&query, &ranges)?.studied() else { return Ok(None) };
    let spot = Spot { exchanges: Vec::new(), ..spot };
    let Some(winnings) = winnings_by_class(&spot, control)? else { return Ok(None) };
    let player = &spot.players[0];
    let mut hands = vec![Vec::new(); winnings.len()];
    player.combos.iter().for_each(|combo| hands[combo.class].push(combo.cards.clone()));
    let equities = winnings.iter().map(|winnings| rounded(winnings.pots / winnings.deals.weight));
    let mut ranked: Vec<_> = equities.zip(player.classes.iter().cloned().zip(hands)).collect();
    ranked.arrange_by(|a, b| b.cmp(a));
    let standings = Arc::new(ranked.into_iter().map(|(_, class)| class).collect());
    *latest() = Some((rules.clone(), Arc::clone(&standings)));
    Ok(Some(standings))
}
