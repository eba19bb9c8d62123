//! A draw game boiled down so that it can be played again and again under other pays.
//!
//! A deal's **shortlist** is the prospects that could be its best. Dealt four to a royal, and told that the royal pays at
//! least 250 and a straight at most 4, no pays make it right to hold just two of those cards, so that prospect is struck
//! off. With few rows open most shortlists have one line, and thousands of deals share it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::base::{Arrange, Error, Result, say};
use crate::model::Query;
use crate::payback::by_endings::{Dealt, for_each_deal, value};
use crate::payback::subsets::KEEPS;

/// Bytes of prospects and shortlists, at normal effort.
const MOST_BYTES: f64 = (150 << 20) as f64;
/// Sums of chances that are equal on paper may differ by this much.
const ROUNDING: f64 = 1e-15;

/// The tables of pays that shortlists must serve.
#[derive(Clone, Copy)]
pub(crate) enum Tables<'a> {
    /// Each kind pays from what it does in the first table to what it does in the second.
    Between(&'a [f64], &'a [f64]),
    /// Any whose pays never rise down the ladder.
    Falling,
}

impl Tables<'_> {
    /// Whether one prospect is worth more than another under some table.
    fn may_prefer(self, one: &[f64], other: &[f64]) -> bool {
        let mut leads = one.iter().zip(other).map(|(one, other)| one - other);
        match self {
            Self::Between(least, most) => {
                let gains = leads.zip(least).zip(most).map(|((lead, least), most)| (lead * least).max(lead * most));
                gains.sum::<f64>() > 0.0
            }
            // It must be likelier to end as some kind or a better one.
            Self::Falling => {
                let mut lead_so_far = 0.0;
                leads.any(|lead| {
                    lead_so_far += lead;
                    lead_so_far > ROUNDING
                })
            }
        }
    }
}

pub(crate) struct Shortlists {
    kinds: usize,
    /// The prospects that some shortlist lists, one after another.
    prospects: Vec<f64>,
    /// Each shortlist's chance of being dealt, and the places of its prospects.
    shortlists: Vec<(f64, Shortlist)>,
}

type Shortlist = SmallVec<[u32; 4]>;

impl Shortlists {
    pub fn new(query: &Query, tables: Tables<'_>) -> Result<Self> {
        let (kinds, mut bytes) = (query.rules.kinds().len(), 0);
        let (mut places, mut shortlists) =
            (FxHashMap::<Box<[u64]>, u32>::default(), FxHashMap::<Shortlist, f64>::default());
        for_each_deal(query, None, |&Dealt { chance, prospects: holds, .. }| {
            let mut candidates = SmallVec::<[&[f64]; KEEPS]>::new();
            for hold in holds.chunks_exact(kinds + 1).map(|prospect| &prospect[..kinds]) {
                if candidates.iter().all(|listed| tables.may_prefer(hold, listed)) {
                    candidates.retain(|listed| tables.may_prefer(listed, hold));
                    candidates.push(hold);
                }
            }
            let mut shortlist = Shortlist::new();
            for prospect in candidates {
                let bits: SmallVec<[u64; 16]> = prospect.iter().map(|chance| chance.to_bits()).collect();
                let place = places.get(bits.as_slice()).copied().unwrap_or(places.len() as u32);
                if place as usize == places.len() {
                    places.insert(bits.as_slice().into(), place);
                    bytes += 64 + 2 * size_of_val(prospect);
                }
                shortlist.push(place);
            }
            shortlist.sort_unstable();
            *shortlists.entry(shortlist).or_insert_with_key(|shortlist| {
                bytes += 112 + size_of_val(shortlist.as_slice());
                0.0
            }) += chance;
            if bytes as f64 > query.control.allowance(MOST_BYTES) {
                return Err(Error::over_budget(say!(
                    "this deck has too many different holds to price; try fewer ranks or suits, or vary just a few rows",
                    "残し方の種類が多すぎて、配当を求められません。ランクかスートを減らすか、変える役を絞ってください"
                )));
            }
            Ok(())
        })?;
        let mut prospects = vec![0.0; places.len() * kinds];
        for (bits, place) in places {
            let chances = prospects[place as usize * kinds..].iter_mut();
            chances.zip(bits).for_each(|(chance, bits)| *chance = f64::from_bits(bits));
        }
        // A hash's order differs between platforms, and with it the last digits of a sum.
        let mut shortlists: Vec<(f64, Shortlist)> =
            shortlists.into_iter().map(|(shortlist, chance)| (chance, shortlist)).collect();
        shortlists.arrange_by(|(_, one), (_, other)| one.cmp(other));
        Ok(Self { kinds, prospects, shortlists })
    }

    /// Roughly the steps that playing every shortlist takes.
    pub fn cost(&self) -> f64 {
        (300 + self.prospects.len()
            + self.shortlists.iter().map(|(_, shortlist)| 4 + 2 * shortlist.len()).sum::<usize>()) as f64
    }

    /// The return under best play.
    pub fn expected_return(&self, pays: &[f64]) -> f64 {
        let values = self.values(pays);
        let best =
            |shortlist: &Shortlist| shortlist.iter().fold(f64::MIN, |best, &place| best.max(values[place as usize]));
        self.shortlists.iter().map(|(chance, shortlist)| chance * best(shortlist)).sum()
    }

    /// The chance of ending as each kind under best play, with ties settled anyhow.
    pub fn endings(&self, pays: &[f64]) -> Vec<f64> {
        let (values, mut endings) = (self.values(pays), vec![0.0; self.kinds]);
        for (chance, shortlist) in &self.shortlists {
            let best = shortlist.iter().map(|&place| place as usize).max_by(|&a, &b| values[a].total_cmp(&values[b]));
            let prospect = &self.prospects[best.unwrap_or(0) * self.kinds..];
            endings.iter_mut().zip(prospect).for_each(|(ending, share)| *ending += chance * share);
        }
        endings
    }

    fn values(&self, pays: &[f64]) -> Vec<f64> {
        self.prospects.chunks_exact(self.kinds).map(|prospect| value(prospect, pays)).collect()
    }
}
