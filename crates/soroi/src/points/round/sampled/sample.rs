//! What some rounds came to.

use crate::base::{Arrange, Z, interval};
use crate::model::{SampledPlay, Strategy};

/// The most rounds whose points are kept.
const MOST_KEPT: usize = 100_000;
/// The margins that a sample aims at: of a chance, and as a part of the mean points.
const CHANCE_MARGIN: f64 = 0.0095;
const POINTS_MARGIN: f64 = 0.005;

#[derive(Clone)]
pub(crate) struct Sample {
    /// If so, each round came to 0 or 1.
    has_target: bool,
    rounds: u64,
    sum: f64,
    /// The root of the sum of squares, which cannot overflow where the sum does not.
    norm: f64,
    kept: Vec<f64>,
}

impl Sample {
    pub fn new(has_target: bool) -> Self {
        Self { has_target, rounds: 0, sum: 0.0, norm: 0.0, kept: Vec::new() }
    }

    pub fn add(&mut self, value: f64) {
        (self.rounds, self.sum, self.norm) = (self.rounds + 1, self.sum + value, self.norm.hypot(value));
        self.kept.extend((!self.has_target && self.kept.len() < MOST_KEPT).then_some(value));
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.rounds as f64
    }

    fn deviation(&self) -> f64 {
        let (size, mean) = (self.norm / (self.rounds as f64).sqrt(), self.mean());
        (size - mean).max(0.0).sqrt() * (size + mean).sqrt()
    }

    pub fn estimate(&self) -> SampledPlay {
        let margin = Z * self.deviation() / ((self.rounds - 1).max(1) as f64).sqrt();
        let ends = if self.has_target {
            interval(self.sum as u64, self.rounds)
        } else {
            ((self.mean() - margin).max(0.0), self.mean() + margin)
        };
        SampledPlay::new(ends, self.rounds, Strategy::Prospects)
    }

    /// How many rounds like these would bring the margin down to its aim.
    pub fn rounds_wanted(&self) -> f64 {
        // The true chance may be nearer to even, which takes more.
        let chance = ((self.mean() - 0.5).abs() - Z * self.deviation() / (self.rounds as f64).sqrt()).max(0.0) + 0.5;
        let ratio = if self.has_target {
            (chance * (1.0 - chance)).sqrt() / CHANCE_MARGIN
        } else {
            self.deviation() / (POINTS_MARGIN * self.mean())
        };
        (Z * ratio).powi(2)
    }

    /// The points of the rounds, from the least. With a target there are none.
    pub fn spread(mut self) -> Vec<f64> {
        self.kept.arrange_by(f64::total_cmp);
        self.kept
    }
}
