use crate::base::limits::PAYBACK_CARDS;
use crate::base::{Result, ways};
use crate::draw::{Objective, keep_only, precedence};
use crate::enumerate::{Draws, Symmetry};
use crate::judge::Judge;
use crate::model::{Card, Kind, Query, descending};
use crate::payback::report::Payback;
use crate::payback::subsets::{KEEPS, Subsets};

/// Deals that differ by more than their suits, at normal effort.
pub(crate) const MOST_DEALS: f64 = 1e8;

impl Query {
    pub(crate) fn fair_payback(&self, pays: &Objective) -> Result<Payback> {
        let (rules, deck, deal) = (&self.rules, &self.rules.deck().pile, self.rules.deal());
        let symmetry = Symmetry::of_kinds(rules);
        let deals = self.afford_whole_game(&symmetry, MOST_DEALS)?;
        let stock = deck.len() - deal;
        let draws = |kept: usize| if deal - kept <= rules.max_discards() { ways(stock, deal - kept) } else { 0.0 };
        let by_keep = std::array::from_fn(|keep| draws((keep.count_ones() as usize).min(deal)));
        let mut player = BestPlay {
            subsets: Subsets::new(rules, &symmetry, Judge::new(rules, 6.0 * deals), &pays.by_kind),
            draws: by_keep,
            chances: by_keep.map(|draws| if draws > 0.0 { 1.0 / draws } else { f64::NAN }),
            uses: Vec::new(),
        };
        let mut played = 0_u32;
        Draws::new(deck, &symmetry, deal).for_each(&[], &self.control, |cards, ways| {
            // A fixed length lets the loops over keeps unroll.
            match <&[Card; PAYBACK_CARDS]>::try_from(cards) {
                Ok(cards) => player.play(cards, ways),
                Err(_) => player.play(cards, ways),
            }
            played += 1;
            if played.is_multiple_of(1 << 14) { self.control.report(f64::from(played) / deals) } else { Ok(()) }
        })?;

        let chance = |kind: &Kind| {
            let kept = (0..=deal).filter(|&kept| draws(kept) > 0.0);
            let deals: f64 = kept.map(|kept| player.endings(kind.index(), kept) as f64 / draws(kept)).sum();
            deals / ways(deck.len(), deal)
        };
        Ok(Payback::of(rules, &pays.by_kind, &rules.kinds().iter().map(chance).collect::<Vec<_>>()))
    }
}

/// Plays deals, and notes which subsets' counts add up to the endings.
struct BestPlay<'a> {
    subsets: Subsets<'a>,
    /// By keep: the ways to draw, or 0 if the keep is not allowed.
    draws: [f64; KEEPS],
    /// The chance of each of those ways. Where there are none it is NaN, which no comparison picks.
    chances: [f64; KEEPS],
    /// By entry and by the number of cards kept: how often its counts are added, less how often taken away.
    uses: Vec<[i64; PAYBACK_CARDS + 1]>,
}

impl BestPlay<'_> {
    #[inline(always)]
    fn play(&mut self, deal: &[Card], ways: u64) {
        let keeps = 1 << deal.len();
        let (mut entries, mut values) = ([0; KEEPS], [0.0; KEEPS]);
        let (entries, values) = (&mut entries[..keeps], &mut values[..keeps]);
        self.subsets.of_deal(deal, entries);
        values.iter_mut().zip(&*entries).for_each(|(value, &entry)| *value = self.subsets.pays[entry as usize]);
        keep_only(values);
        let best = self.best_keep(deal, values);

        if self.uses.len() < self.subsets.pays.len() {
            self.uses.resize(2 * self.subsets.pays.len(), [0; PAYBACK_CARDS + 1]);
        }
        let (kept, mut wider) = (best.count_ones(), best);
        while wider < keeps {
            let sign = if (wider ^ best).count_ones().is_multiple_of(2) { 1 } else { -1 };
            self.uses[entries[wider] as usize][kept as usize] += sign * ways as i64;
            wider = (wider + 1) | best;
        }
    }

    /// From what each keep's draws pay in all. Dividing is slow, so only the keeps that are nearly best are divided.
    #[inline(always)]
    fn best_keep(&self, deal: &[Card], pays: &[f64]) -> usize {
        let (mut means, mut tops) = ([f64::NAN; KEEPS], [f64::MIN; 4]);
        means.iter_mut().zip(pays.iter().zip(&self.chances)).for_each(|(mean, (pay, chance))| *mean = pay * chance);
        let higher = |top: f64, mean: f64| if mean > top { mean } else { top };
        for means in means.as_chunks::<4>().0 {
            tops = std::array::from_fn(|lane| higher(tops[lane], means[lane]));
        }
        let top = tops.into_iter().fold(f64::MIN, higher);
        let least = top - 8.0 * f64::EPSILON * top.abs();
        let near = means.iter().enumerate().fold(0_u32, |set, (keep, &mean)| set | u32::from(mean >= least) << keep);
        if near.is_power_of_two() {
            return near.ilog2() as usize;
        }
        let mean = |keep: usize| pays[keep] / self.draws[keep];
        let top = descending(near).map(mean).fold(f64::MIN, higher);
        descending(near)
            .filter(|&keep| mean(keep) == top)
            .min_by_key(|&keep| precedence(deal, keep as u32))
            .unwrap_or(0)
    }

    /// The pairs of a deal and a draw that end as a kind after keeping this many cards.
    fn endings(&self, kind: usize, kept: usize) -> i128 {
        let used = self.uses.iter().enumerate().filter(|(_, uses)| uses[kept] != 0);
        used.map(|(entry, uses)| i128::from(uses[kept]) * i128::from(self.subsets.counts(entry)[kind])).sum()
    }
}
