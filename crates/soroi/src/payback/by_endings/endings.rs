use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::base::{Arrange, Count, Result, to_floats, ways};
use crate::count::Counter;
use crate::draw::keep_only_in_rows;
use crate::enumerate::{Draws, Symmetry};
use crate::judge::Judge;
use crate::model::{Aim, Bias, Card, Query, Rules, mean_worth};
use crate::payback::subsets::{KEEPS, Subsets};

/// Deals that differ by more than their suits, at normal effort.
const MOST_DEALS: f64 = 1e7;
/// The memory for prospects that are remembered.
const REMEMBERED_BYTES: usize = 64 << 20;

/// A deal, which stands for all those that only swap its suits.
pub(crate) struct Dealt<'a> {
    pub cards: &'a [Card],
    pub chance: f64,
    /// Those of its holds, one after another in the order that settles ties.
    pub prospects: &'a [f64],
    keeps: &'a [usize],
    unsorted: [usize; KEEPS],
    counts: &'a [u64],
}

impl Dealt<'_> {
    /// A bit for each of the cards that the hold at this place keeps.
    pub fn keep(&self, hold: usize) -> usize {
        self.unsorted[self.keeps[hold]]
    }

    /// Of that hold's draws that score as each kind, the share that meet the aim which the deals are visited for.
    pub fn shares_meeting(&self, hold: usize, aim: &Aim, kinds: usize) -> Vec<f64> {
        let width = self.counts.len() >> self.cards.len();
        let counts: Vec<Count> =
            self.counts[self.keep(hold) * width..][..width].iter().map(|&ways| ways.into()).collect();
        let (scored, probed) = counts.split_at(kinds);
        let hits = aim.hits(scored, (!probed.is_empty()).then_some(probed));
        hits.iter().zip(scored).map(|(hits, &all)| hits.share_of(all)).collect()
    }
}

pub(crate) fn for_each_deal(
    query: &Query,
    aim: Option<&Aim>,
    mut visit: impl FnMut(&Dealt<'_>) -> Result<()>,
) -> Result<()> {
    let (rules, control) = (&query.rules, &query.control);
    let (deck, deal, symmetry) = (&rules.deck().pile, rules.deal(), Symmetry::of_kinds(rules));
    let deals = query.afford_whole_game(&symmetry, MOST_DEALS)?;
    // The draws that contain an aim are told apart by a second ladder, which has it on top.
    let with_aim_on_top = aim.and_then(|aim| aim.probe(rules)).map(|mut order| {
        order.extend(order.len()..rules.patterned_kinds().len());
        rules.reordered(&order)
    });
    let ladders = [rules].into_iter().chain(&with_aim_on_top);
    let mut subsets: Vec<_> =
        ladders.map(|rules| Subsets::new(rules, &symmetry, Judge::new(rules, 6.0 * deals), &[])).collect();
    let (chance_of_one, keeps, kinds) = (deal_chances(query)?, allowed_keeps(rules), rules.kinds().len());
    let mut cache = ChanceCache { bias: &query.bias, aim, kinds, remembered: FxHashMap::default() };
    let width = subsets.len() * kinds;
    let (mut counts, mut prospects, mut played) = (vec![0; width << deal], vec![0.0; keeps.len() * (kinds + 1)], 0_u32);
    Draws::new(deck, &symmetry, deal).for_each(&[], control, |cards, ways| {
        let (scored, unsorted) = (count_draws(&mut subsets, cards, &mut counts), unsorted_keeps(cards));
        for (&keep, prospect) in keeps.iter().zip(prospects.chunks_exact_mut(kinds + 1)) {
            cache.fill(prospect, &counts[unsorted[keep] * width..][..width]);
        }
        let chance = ways as f64 * chance_of_one[scored];
        visit(&Dealt { cards, chance, prospects: &prospects, keeps: &keeps, unsorted, counts: &counts })?;
        played += 1;
        if played.is_multiple_of(1 << 13) { control.report(f64::from(played) / deals) } else { Ok(()) }
    })
}

/// The mean pay of a prospect.
pub(crate) fn value(prospect: &[f64], pays: &[f64]) -> f64 {
    prospect.iter().zip(pays).map(|(chance, pay)| chance * pay).sum()
}

/// Turns counts of draws into prospects.
struct ChanceCache<'a> {
    bias: &'a Bias,
    aim: Option<&'a Aim>,
    kinds: usize,
    /// Luck is slow to apply, and the same counts come again and again.
    remembered: FxHashMap<Box<[u64]>, Box<[f64]>>,
}

impl ChanceCache<'_> {
    fn fill(&mut self, prospect: &mut [f64], counts: &[u64]) {
        if self.aim.is_none() && self.bias.is_fair() {
            let total = counts.iter().sum::<u64>() as f64;
            prospect.iter_mut().zip(counts).for_each(|(chance, &count)| *chance = count as f64 / total);
        } else if let Some(known) = self.remembered.get(counts) {
            prospect.copy_from_slice(known);
        } else {
            let exact: Vec<Count> = counts.iter().map(|&count| count.into()).collect();
            let (scored, probed) = exact.split_at(self.kinds);
            prospect[..self.kinds].copy_from_slice(&self.bias.adjust(&Count::shares(scored)));
            if let Some(aim) = self.aim {
                let hits = aim.hits(scored, (!probed.is_empty()).then_some(probed));
                prospect[self.kinds] = mean_worth(scored, &to_floats(&hits), self.bias);
            }
            if self.remembered.len() * (64 + size_of_val(counts) + size_of_val(prospect)) > REMEMBERED_BYTES {
                self.remembered.clear();
            }
            self.remembered.insert(counts.into(), (*prospect).into());
        }
    }
}

/// By kind: the chance of any one deal that scores as it.
fn deal_chances(query: &Query) -> Result<Vec<f64>> {
    let rules = &query.rules;
    if query.bias.is_fair() {
        return Ok(vec![1.0 / ways(rules.deck().size(), rules.deal()); rules.kinds().len()]);
    }
    let scored = Counter::new(rules, &query.position()?, &query.control).ladder()?;
    let chances = query.bias.adjust(&Count::shares(&scored));
    Ok(chances.iter().zip(&scored).map(|(chance, deals)| chance / deals.to_f64().max(1.0)).collect())
}

/// The keeps of a deal whose cards ascend, in the order that settles ties: more cards first, and then higher ones.
fn allowed_keeps(rules: &Rules) -> Vec<usize> {
    let most_discards = rules.max_discards().min(rules.deck().size() - rules.deal());
    let is_allowed = |keep: &usize| rules.deal() - keep.count_ones() as usize <= most_discards;
    let mut keeps: Vec<usize> = (0..1 << rules.deal()).filter(is_allowed).collect();
    keeps.arrange_by_key(|&keep| Reverse((keep.count_ones(), keep)));
    keeps
}

/// For each keep of the deal's cards in ascending order, the same keep of the cards as they stand.
fn unsorted_keeps(deal: &[Card]) -> [usize; KEEPS] {
    let mut places: SmallVec<[usize; 8]> = (0..deal.len()).collect();
    places.arrange_by_key(|&place| deal[place]);
    let mut keeps = [0; KEEPS];
    for (bit, place) in places.into_iter().enumerate() {
        (0..1 << bit).for_each(|keep| keeps[keep | 1 << bit] = keeps[keep] | 1 << place);
    }
    keeps
}

/// Fills in a row for each keep, of the draws that score as each kind of each ladder. Gives the kind of the deal itself.
fn count_draws(subsets: &mut [Subsets<'_>], deal: &[Card], counts: &mut [u64]) -> usize {
    let (width, mut entries) = (counts.len() >> deal.len(), [0; KEEPS]);
    let (kinds, entries) = (width / subsets.len(), &mut entries[..1 << deal.len()]);
    for (ladder, subsets) in subsets.iter_mut().enumerate() {
        subsets.of_deal(deal, entries);
        for (row, &entry) in counts.chunks_exact_mut(width).zip(&*entries) {
            row[ladder * kinds..][..kinds].copy_from_slice(subsets.counts(entry as usize));
        }
    }
    keep_only_in_rows(counts, width);
    counts[counts.len() - width..].iter().position(|&count| count > 0).unwrap_or(0)
}
