//! Which judge serves which job. Nothing else chooses.

use super::general::Outcome;
use super::simd::{FiveCards, UsualDeck, covers};
use super::table::{LookupTable, TableLayout};
use crate::base::Engine;
use crate::model::{Card, Rules, Traits};

/// What judging by a search costs, in lookups.
const SEARCH_COST: f64 = 150.0;

/// About one hand in this many has a long suit, where a table cannot judge those.
const HANDS_TO_A_LONG_SUIT: f64 = 8.0;

/// The same for those that pass a tangled kind's screen.
const HANDS_TO_A_SUSPECT: f64 = 4.0;

/// The same for the picks under `use_hole`, in rules where every card of a pick must be of the one suit.
const PICKS_TO_A_LONG_SUIT: f64 = 50.0;

/// Rules in which a suited kind takes one suit, and all the cards that are scored.
const HAS_ONLY_FLUSHES: Traits = Traits::all_of(&[Traits::WILDS, Traits::ODD_CARDS, Traits::NATURE, Traits::USE_HOLE]);

#[derive(Clone, Copy)]
pub(crate) enum Job {
    /// One call after another, about hands of so many cards. A table for these is filled as they come.
    Calls(usize),
    /// About so many deals in a loop.
    Deals(f64),
    /// About so many deals, which can be laid side by side in vectors.
    Batches(f64),
}

#[expect(clippy::large_enum_variant, reason = "one is made for a whole job, and is never stored")]
pub(crate) enum Choice<'a> {
    General,
    Table(TableLayout<'a>),
    UsualHand,
    UsualDeck(UsualDeck),
}

pub(crate) fn choose_judge<T: Outcome>(rules: &Rules, job: Job) -> Choice<'_> {
    let (cards, deals) = match job {
        Job::Calls(_) if covers(rules) && Engine::UsualHand.is_taken(true) => return Choice::UsualHand,
        Job::Batches(_) if covers(rules) && Engine::UsualDeck.is_taken(true) => {
            return Choice::UsualDeck(UsualDeck::new(rules));
        }
        Job::Deals(0.0) | Job::Batches(0.0) => return Choice::General,
        Job::Calls(cards) => (cards, f64::INFINITY),
        Job::Deals(deals) | Job::Batches(deals) => (rules.use_hole().map_or(rules.deal(), |_| rules.score()), deals),
    };
    // Filling an entry costs about as much as judging a hand or two.
    let repays = |layout: &TableLayout<'_>| Engine::Table.is_taken(2.0 * layout.entries() <= deals * rules.splits());
    let screened = if matches!(job, Job::Calls(_)) { None } else { TableLayout::screened::<T>(rules, cards) };
    screened.or_else(|| TableLayout::new::<T>(rules, cards)).filter(repays).map_or(Choice::General, Choice::Table)
}

/// Once there is a table, five cards are always quicker side by side.
pub(crate) fn five_cards<T: Outcome>(
    rules: &Rules,
    table: &LookupTable<T>,
    stock: &[Card],
    known: &[Card],
) -> Option<FiveCards<T>> {
    Engine::FiveCards.attempt(true, || FiveCards::new(rules, table, stock, known))
}

/// The lookups that each of so many deals in a loop would take.
pub(crate) fn judging_cost<T: Outcome>(rules: &Rules, deals: f64) -> f64 {
    let is_rare = rules.use_hole().is_some() && rules.score() >= 5 && rules.traits().are_within(HAS_ONLY_FLUSHES);
    let to_a_long_suit = if is_rare { PICKS_TO_A_LONG_SUIT } else { HANDS_TO_A_LONG_SUIT };
    let for_each_split = match choose_judge::<T>(rules, Job::Deals(deals)) {
        Choice::Table(_) if T::follows_from_views(rules) => 1.0,
        Choice::Table(layout) if layout.traits != rules.traits() => 1.0 + general_cost::<T>(rules) / HANDS_TO_A_SUSPECT,
        Choice::Table(_) => 1.0 + general_cost::<T>(rules) / to_a_long_suit,
        _ => general_cost::<T>(rules),
    };
    rules.splits() * for_each_split
}

/// What the general judge takes for one hand, in lookups.
fn general_cost<T: Outcome>(rules: &Rules) -> f64 {
    let searching = if rules.traits().are_within(T::FOLLOWS_FROM_RANKS) { 0.0 } else { SEARCH_COST };
    (rules.kinds().len() + 2 * rules.deal()) as f64 + searching
}
