//! How the points of many rounds are spread.

use serde::{Deserialize, Serialize};

use crate::Digits;

const SHARES: [f64; 5] = [0.05, 0.25, 0.5, 0.75, 0.95];
/// About how many bars there are. The first and the last also hold this share of the rounds that lie beyond the others.
const BARS: f64 = 14.0;
const TAIL: f64 = 0.01;

/// The points of a sample of rounds, each played for the most points on average.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PointsSpread {
    /// The number of rounds.
    pub games: usize,
    /// The seed that gives them.
    pub seed: Digits,
    /// A 95% margin for the share of any one bar.
    pub margin: f64,
    /// Their mean points.
    pub mean: f64,
    /// The fewest.
    pub least: f64,
    /// The most.
    pub most: f64,
    /// The points that a twentieth of the rounds stay within, a quarter, and so on.
    pub quantiles: Vec<PointsQuantile>,
    /// The rounds by their points, from the fewest.
    pub bars: Vec<PointsBar>,
}

/// The points that some share of the rounds stay within.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PointsQuantile {
    /// The share.
    pub share: f64,
    /// The points.
    pub points: f64,
}

/// The rounds whose points lie between two figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PointsBar {
    /// The fewest points. The first bar starts at the least of all.
    pub from: f64,
    /// The most. The last bar ends at the most of all.
    pub to: f64,
    /// Their share of the rounds.
    pub probability: f64,
}

/// The power of ten that some points reach, or 1.
fn magnitude(points: f64) -> f64 {
    std::iter::successors(Some(1.0), |power| Some(power * 10.0)).find(|power| power * 10.0 > points).unwrap_or(1.0)
}

impl PointsSpread {
    /// `None` if there are no rounds. Their points run from the least.
    pub(super) fn new(points: &[f64], seed: u64) -> Option<Self> {
        let (games, least, most) = (points.len(), *points.first()?, *points.last()?);
        let within = |share: f64| points[((share * games as f64).ceil() as usize).clamp(1, games) - 1];
        let (low, high) = (within(TAIL), within(1.0 - TAIL));
        let wanted = (high - low) / BARS;
        let width =
            [1.0, 2.0, 5.0, 10.0].map(|step| step * magnitude(wanted)).into_iter().find(|&width| width >= wanted)?;
        let (first, mut bars, mut below) = ((low / width).floor(), Vec::new(), 0);
        for place in 0..=((high / width).floor() - first) as usize {
            let (from, next) = ((first + place as f64) * width, (first + place as f64 + 1.0) * width);
            let is_last = (first + place as f64) >= (high / width).floor();
            let end = if is_last { games } else { points.partition_point(|&points| points < next) };
            let (from, to) = (if place == 0 { least } else { from }, if is_last { most } else { next - 1.0 });
            bars.push(PointsBar { from, to, probability: (end - below) as f64 / games as f64 });
            below = end;
        }
        let quantiles = SHARES.map(|share| PointsQuantile { share, points: within(share) }).to_vec();
        let mean = points.iter().map(|points| points / games as f64).sum();
        Some(Self {
            games,
            seed: seed.into(),
            margin: 0.98 / (games as f64).sqrt(),
            mean,
            least,
            most,
            quantiles,
            bars,
        })
    }

    /// Round figures that most of these rounds reach, that half do, and that few do.
    pub(super) fn round_figures(&self) -> impl Iterator<Item = f64> {
        self.quantiles.iter().step_by(2).map(|quantile| {
            let step = (magnitude(quantile.points) / 10.0).max(1.0);
            (quantile.points / step).round() * step
        })
    }
}
