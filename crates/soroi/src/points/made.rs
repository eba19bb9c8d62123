//! What the patterns make of a play, whatever its cards are worth.

use crate::base::{for_each_pick, limits};
use crate::judge::Holding;
use crate::model::{BonusSet, Card, Pattern, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Made {
    /// The place of the kind that it scores as.
    pub kind: u8,
    /// A bit for each of its cards that scores.
    pub scored: u16,
    /// Where several cards tie as the highest of a `high-card`, those. One of them scores too.
    pub highest: u16,
    /// The bonuses whose `contains` and `at_most` it meets.
    pub met: BonusSet,
}

impl Made {
    pub fn of(rules: &Rules, cards: &[Card]) -> Self {
        let (holding, scoring) = (Holding::new(rules, cards), rules.scoring());
        let (kind, top) = (holding.scored(), |card: &Card| rules.deck().faces(*card).ranks.checked_ilog2());
        let those =
            |wanted: Option<u32>| cards.iter().rev().fold(0_u16, |set, card| set << 1 | u16::from(top(card) == wanted));
        let (scored, highest) = if scoring.all_score {
            ((1 << cards.len()) - 1, 0)
        } else if kind.index() < rules.patterned_kinds().len() {
            (
                kind.pattern()
                    .entries()
                    .iter()
                    .fold(those(None), |scored, entry| scored | serving(rules, entry, cards)),
                0,
            )
        } else {
            match cards.iter().filter_map(top).max().map_or(0, |rank| those(Some(rank))) {
                alone if alone.is_power_of_two() => (those(None) | alone, 0),
                tied => (those(None), tied),
            }
        };
        let met = scoring.those(|bonus| {
            cards.len() <= bonus.at_most && bonus.contains.as_ref().is_none_or(|kind| holding.holds(&kind.pattern))
        });
        Self { kind: kind.index() as u8, scored, highest, met }
    }
}

/// The cards that are in some way of making a pattern which they contain. A way has as few cards as any has.
fn serving(rules: &Rules, pattern: &Pattern, cards: &[Card]) -> u16 {
    let (places, mut serving): ([usize; limits::SCORED], u16) = (std::array::from_fn(|place| place), 0);
    for size in pattern.size()..cards.len() {
        for_each_pick(&places[..cards.len()], size, |places| {
            let (mut way, mut set) = ([Card::JOKER; limits::SCORED], 0);
            for (card, &place) in way.iter_mut().zip(places) {
                (*card, set) = (cards[place], set | 1 << place);
            }
            if set & !serving != 0 && Holding::new(rules, &way[..size]).holds(pattern) {
                serving |= set;
            }
        });
        if serving != 0 {
            return serving;
        }
    }
    (1 << cards.len()) - 1
}
