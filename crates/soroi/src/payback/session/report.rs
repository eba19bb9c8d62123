use super::walk::{Ends, Walk};
use crate::model::Strategy;

/// The shares of sessions whose results are given as [`SessionCredits::percentiles`].
const PERCENTILES: [u32; 7] = [1, 5, 25, 50, 75, 95, 99];
/// About the most bars in a chart.
const BARS: i64 = 14;

/// How many games in a row go. [`Query::session`](crate::Query::session) has an example.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Session {
    /// Where the credits end, if the rules have pays.
    pub credits: Option<SessionCredits>,
    /// How the aim comes, if there is one.
    pub aim: Option<SessionAim>,
    /// How far off the figures may be, where one game is known only from a sample.
    pub margins: Option<SessionMargins>,
}

/// The result of a session: the credits at its end, less those at its start.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SessionCredits {
    /// What one game pays for its stake, in the long run.
    pub expected_return: f64,
    /// The mean result.
    pub mean: f64,
    /// The chance that it is above nothing.
    pub ahead: f64,
    /// The bankroll that was given, or else the safe one.
    pub bankroll: Option<f64>,
    /// The chance of falling under one credit from that.
    pub ruin: Option<f64>,
    /// The least whole bankroll that goes broke with no more than the risk asked for.
    pub safe_bankroll: Option<f64>,
    /// For 1, 5, 25, 50, 75, 95 and 99: the least result that so many sessions in a hundred do not pass.
    pub percentiles: Vec<(u32, f64)>,
    /// Every result, in bands of one width from the lowest.
    pub bands: Vec<Band>,
}

/// Some neighbouring results.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Band {
    /// The lowest of them, unless the band takes all that are lower.
    pub from: Option<f64>,
    /// The highest, unless it takes all that are higher.
    pub to: Option<f64>,
    /// The chance of ending with one of them.
    pub probability: f64,
}

/// How an aim comes in a session. A drought is the longest run of games without it, were all the games played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SessionAim {
    /// Its chance in one game, in the long run.
    pub probability: f64,
    /// The chance of meeting it before the games or the credits run out.
    pub at_least_once: f64,
    /// The least length that the drought stays within half the time.
    pub drought_median: u64,
    /// The same for 95% of the time.
    pub drought_95: u64,
    /// Evenly spaced lengths, each with the chance that the drought stays within it.
    pub droughts: Vec<(u64, f64)>,
}

/// How far each figure of a session may be from the truth for the strategy played, with 95% confidence.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SessionMargins {
    /// The games in the sample.
    pub trials: u64,
    /// How they were played.
    pub strategy: Strategy,
    /// For [`SessionCredits::mean`].
    pub mean: f64,
    /// For [`SessionCredits::ahead`].
    pub ahead: f64,
    /// For [`SessionCredits::ruin`].
    pub ruin: f64,
    /// For [`SessionAim::probability`].
    pub probability: f64,
    /// For [`SessionAim::at_least_once`].
    pub at_least_once: f64,
}

impl Ends {
    pub fn chance_within(&self, from: i64, to: i64) -> f64 {
        let within = self.places.iter().filter(|(place, _)| (from..=to).contains(place));
        within.fold(0.0, |sum, (_, chance)| sum + chance).clamp(0.0, 1.0)
    }

    fn percentile(&self, percent: u32) -> i64 {
        let mut so_far = 0.0;
        let reaches = |&&(_, chance): &&(i64, f64)| {
            so_far += chance;
            so_far >= f64::from(percent) / 100.0 - 1e-10
        };
        self.places.iter().find(reaches).map_or(0, |&(place, _)| place)
    }

    pub fn percentiles(&self, walk: &Walk) -> Vec<(u32, f64)> {
        PERCENTILES.iter().map(|&percent| (percent, walk.credits(self.percentile(percent)))).collect()
    }

    /// A band takes the places above one multiple of the width, up to the next. Those at the edges take the tails too.
    pub fn bands(&self, walk: &Walk) -> Vec<Band> {
        // A rare jackpot is left to the last band, or all else would be squeezed into two.
        let (low, usual) = (self.percentile(1), self.percentile(95));
        let width = round_width(usual - low);
        let high = self.percentile(99).min(usual + 3 * width);
        let band_of = |place: i64| (place + width - 1).div_euclid(width);
        let has_beyond = |from, to| i64::from(self.chance_within(from, to) > 1e-9);
        let (first, last) = (band_of(low), band_of(high) + has_beyond(band_of(high) * width + 1, i64::MAX));
        let is_open = [has_beyond(i64::MIN, (first - 1) * width) == 1, last > band_of(high)];
        let first = if is_open[0] { first - 1 } else { first };
        let band = |band: i64| {
            let from = Some((band - 1) * width + 1).filter(|_| band > first || !is_open[0]);
            let to = Some(band * width).filter(|_| band < last || !is_open[1]);
            let probability = self.chance_within(from.unwrap_or(i64::MIN), to.unwrap_or(i64::MAX));
            let from = from.map(|from| from.max(self.places[0].0));
            Band { from: from.map(|from| walk.credits(from)), to: to.map(|to| walk.credits(to)), probability }
        };
        (first..=last).map(band).collect()
    }
}

/// A width such as 1, 20 or 500 that cuts a range into few enough bars.
pub(super) fn round_width(range: i64) -> i64 {
    let mut widths = (0..18).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_i64.pow(zeros)));
    widths.find(|width| range / width < BARS).unwrap_or(range)
}
