//! What each hold of each deal is worth.

use super::parts::{Cards, Vocabulary};
use crate::base::{Engine, Result, ways};
use crate::draw::{Objective, keep_only};
use crate::enumerate::Draws;
use crate::judge::Judge;
use crate::model::{Card, Query};
use crate::payback::by_endings::{for_each_deal, value};
use crate::payback::by_pays::MOST_DEALS;
use crate::payback::subsets::{KEEPS, Subsets};

/// A deal, which stands for all those that only swap its suits.
pub(super) struct Valued {
    /// In the order that settles which part is kept.
    pub cards: Cards,
    pub chance: f64,
    /// By keep. One that the rules do not allow is worth the least that there is.
    pub values: [f64; KEEPS],
}

impl Valued {
    /// The same deal, with its cards in the order of some key.
    pub fn sorted_by(&self, key: &dyn Fn(Card) -> u32) -> Self {
        let mut places: smallvec::SmallVec<[u32; 8]> =
            (0..).zip(&self.cards).map(|(place, &card)| key(card) << 3 | place).collect();
        places.sort_unstable();
        let (mut keeps, mut values) = ([0; KEEPS], self.values);
        for (bit, place) in places.iter().enumerate() {
            for keep in 0..1 << bit {
                keeps[keep | 1 << bit] = keeps[keep] | 1 << (place & 7);
                values[keep | 1 << bit] = self.values[keeps[keep | 1 << bit] % KEEPS];
            }
        }
        Self {
            cards: places.iter().map(|place| self.cards[*place as usize & 7]).collect(),
            chance: self.chance,
            values,
        }
    }

    pub fn best(&self) -> f64 {
        self.values.iter().fold(f64::MIN, |best, &value| if value > best { value } else { best })
    }
}

/// The deals that [`for_each_value`] visits.
pub(super) fn deals(query: &Query, words: &Vocabulary) -> Result<f64> {
    query.afford_whole_game(&words.symmetry, MOST_DEALS)
}

pub(super) fn for_each_value(query: &Query, words: &Vocabulary, visit: &mut dyn FnMut(&Valued)) -> Result<()> {
    let (rules, pays) = (&query.rules, Objective::of_pays(&query.rules).by_kind);
    let mut visit = |cards: &[Card], chance: f64, values: [f64; KEEPS]| {
        visit(&Valued { cards: cards.into(), chance, values }.sorted_by(&|card| words.place(card)));
    };
    if !(query.bias.is_fair() && Engine::ByPays.is_taken(true)) {
        return for_each_deal(query, None, |deal| {
            let mut values = [f64::MIN; KEEPS];
            for (hold, prospect) in deal.prospects.chunks_exact(pays.len() + 1).enumerate() {
                values[deal.keep(hold)] = value(prospect, &pays);
            }
            visit(deal.cards, deal.chance, values);
            Ok(())
        });
    }
    let (deck, deal, deals) = (&rules.deck().pile, rules.deal(), deals(query, words)?);
    let (mut subsets, mut played) =
        (Subsets::new(rules, &words.symmetry, Judge::new(rules, 6.0 * deals), &pays), 0_u32);
    let draws = |kept: usize| (words.fewest_kept..=deal).contains(&kept).then(|| ways(deck.len() - deal, deal - kept));
    let (draws, all): ([_; KEEPS], _) =
        (std::array::from_fn(|keep| draws(keep.count_ones() as usize)), ways(deck.len(), deal));
    Draws::new(deck, &words.symmetry, deal).for_each(&[], &query.control, |cards, ways| {
        let (mut entries, mut sums, mut values) = ([0; KEEPS], [0.0; KEEPS], [f64::MIN; KEEPS]);
        subsets.of_deal(cards, &mut entries[..1 << deal]);
        sums.iter_mut().zip(entries).for_each(|(sum, entry)| *sum = subsets.pays[entry as usize]);
        keep_only(&mut sums);
        for keep in 0..1 << deal {
            values[keep] = draws[keep].map_or(f64::MIN, |draws| sums[keep] / draws);
        }
        visit(cards, ways as f64 / all, values);
        played += 1;
        if played.is_multiple_of(1 << 13) { query.control.report(f64::from(played) / deals) } else { Ok(()) }
    })
}
