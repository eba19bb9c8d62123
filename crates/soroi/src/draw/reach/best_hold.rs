//! The hold that is likeliest to draw a kind.
//!
//! A bias goes by the kind scored, so it needs the whole ladder counted for a hold, which is a hundred times dearer than one kind.
//! But it can do only so much: with one more try, a hold that makes a flush 30% of the time makes it at most 51%. So holds are
//! tried from the best under a fair dealer down, until none of the rest could win.

use crate::base::{Arrange, Count, Engine, Result, to_floats};
use crate::count::Counter;
use crate::model::{Aim, Bias, Kind, Rules, mean_worth};

/// Holds to try at once. With fewer than four times as many, all are.
const AT_ONCE: usize = 64;
/// More than a chance can lose by rounding.
const SLACK: f64 = 1.0 + 1e-9;

pub(crate) struct BestHold {
    /// Its place among the counter's deals.
    pub place: usize,
    pub probability: f64,
    /// The draws that contain the kind, and all of them.
    pub ways: Count,
    pub total: Count,
}

pub(crate) struct HoldFinder<'a> {
    rules: &'a Rules,
    bias: &'a Bias,
    counter: Counter<'a>,
    /// By hold, the draws that score as each kind. It is empty until they are needed.
    scored: Vec<Vec<Count>>,
}

impl<'a> HoldFinder<'a> {
    pub fn new(rules: &'a Rules, bias: &'a Bias, counter: Counter<'a>) -> Self {
        Self { rules, bias, counter, scored: Vec::new() }
    }

    /// Of equal holds, the first.
    pub fn best_for(&mut self, kind: &Kind) -> Result<BestHold> {
        let counts = self.counter.each_scored(&[kind.index()])?;
        let total = |place: usize| Count::total(counts[place].iter().copied());
        let fair: Vec<f64> = (0..counts.len()).map(|place| counts[place][0].share_of(total(place))).collect();
        let chances = if self.bias.is_fair() { fair } else { self.biased_chances(kind, &fair)? };
        let (place, probability) =
            chances.into_iter().enumerate().fold((0, -1.0), |best, next| if next.1 > best.1 { next } else { best });
        Ok(BestHold { place, probability, ways: counts[place][0], total: total(place) })
    }

    /// Those of holds that cannot be the best may be left at 0.
    fn biased_chances(&mut self, kind: &Kind, fair: &[f64]) -> Result<Vec<f64>> {
        let (aim, mut chances, mut best) = (Aim::containing(kind), vec![0.0; fair.len()], 0.0_f64);
        let probe = aim.probe(self.rules).unwrap_or_default();
        let is_bounded = Engine::Ceilings.is_taken(fair.len() > 4 * AT_ONCE && self.counter.counts_apart());
        if !is_bounded {
            if self.scored.iter().any(Vec::is_empty) || self.scored.is_empty() {
                self.scored = self.counter.each_on_ladder()?;
            }
            let probed = self.counter.each_scored(&probe)?;
            return Ok(probed.iter().enumerate().map(|(place, probed)| self.chance(&aim, place, probed)).collect());
        }
        self.scored.resize(fair.len(), Vec::new());
        let mut order: Vec<usize> = (0..fair.len()).collect();
        order.arrange_by(|&one, &other| fair[other].total_cmp(&fair[one]));
        for places in order.chunks(AT_ONCE.min(1 + fair.len() / 4)) {
            if self.ceiling(kind, fair[places[0]]) * SLACK < best {
                break;
            }
            let mut some: Vec<usize> = places.iter().copied().filter(|&place| self.scored[place].is_empty()).collect();
            if !some.is_empty() {
                let scored = self.counter.among(&some).each_on_ladder()?;
                some.iter().zip(scored).for_each(|(&place, scored)| self.scored[place] = scored);
            }
            some = places.to_vec();
            some.retain(|&place| self.ceiling_once_scored(kind, fair[place], &self.scored[place]) * SLACK >= best);
            if !some.is_empty() {
                for (&place, probed) in some.iter().zip(self.counter.among(&some).each_scored(&probe)?) {
                    chances[place] = self.chance(&aim, place, &probed);
                    best = best.max(chances[place]);
                }
            }
        }
        Ok(chances)
    }

    fn chance(&self, aim: &Aim, place: usize, probed: &[Count]) -> f64 {
        let scored = &self.scored[place];
        mean_worth(scored, &to_floats(&aim.hits(scored, Some(probed))), self.bias)
    }

    /// The most that the bias can make of a fair chance: when the draws that contain the kind all score as the one that it
    /// favours most, and the others as the one that it favours least.
    fn ceiling(&self, kind: &Kind, fair: f64) -> f64 {
        let (kinds, mut most) = (self.rules.kinds().len(), fair);
        for hit in 0..=kind.index() {
            for miss in (0..kinds).filter(|&miss| miss != hit) {
                let mut chances = vec![0.0; kinds];
                (chances[hit], chances[miss]) = (fair, 1.0 - fair);
                most = most.max(self.bias.adjust(&chances)[hit]);
            }
        }
        most
    }

    /// The same once it is known how the draws score: those that contain the kind and score higher fill the most favoured
    /// kinds first.
    fn ceiling_once_scored(&self, kind: &Kind, fair: f64, scored: &[Count]) -> f64 {
        let shares = Count::shares(scored);
        let biased = self.bias.adjust(&shares);
        let mut higher: Vec<usize> = (0..kind.index()).filter(|&higher| shares[higher] > 0.0).collect();
        higher.arrange_by(|&one, &other| (biased[other] / shares[other]).total_cmp(&(biased[one] / shares[one])));
        let (mut left, mut most) = (fair * SLACK - shares[kind.index()], biased[kind.index()]);
        for higher in higher {
            most += biased[higher] * (left / shares[higher]).clamp(0.0, 1.0);
            left -= shares[higher];
        }
        most
    }
}
