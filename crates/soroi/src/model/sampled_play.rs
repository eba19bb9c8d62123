//! What is said of a figure that comes from playing games.

/// How a figure was found by playing games from a seed. Best play can only do better than its strategy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SampledPlay {
    low: f64,
    high: f64,
    trials: u64,
    strategy: Strategy,
}

impl SampledPlay {
    /// The ends of a 95% interval for what the strategy is truly worth.
    pub fn interval(&self) -> (f64, f64) {
        (self.low, self.high)
    }

    /// The number of games.
    pub fn trials(&self) -> u64 {
        self.trials
    }

    /// How they were played.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub(crate) fn new((low, high): (f64, f64), trials: u64, strategy: Strategy) -> Self {
        Self { low, high, trials, strategy }
    }

    /// The estimate for a share of the pot, once the margin and the games of the rivals' own sample are allowed for.
    pub(crate) fn with_doubt((value, own): (f64, Option<Self>), (margin, games): (f64, u64)) -> Self {
        let own = own.unwrap_or(Self::new((value, value), games, Strategy::Best));
        let widened = |reach: f64| (reach * reach + margin * margin).sqrt();
        Self {
            low: (value - widened(value - own.low)).max(0.0),
            high: (value + widened(own.high - value)).min(1.0),
            ..own
        }
    }

    /// The same sample, of a game in which some other strategy is known to be worth this much.
    pub(crate) fn at_least(self, floor: f64) -> Self {
        Self { low: self.low.max(floor), high: self.high.max(floor), ..self }
    }

    pub(crate) fn divided_by(self, coins: f64) -> Self {
        Self { low: self.low / coins, high: self.high / coins, ..self }
    }
}

/// How sampled games are played. For holds, the first of these whose tables fit the budget is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Best play as if discards went back to the deck, with the best few holds weighed again against the cards left.
    Planned,
    /// The same, planned apart for the kinds of each suit and for the other kinds. The most promising plan is followed.
    SuitsApart,
    /// Keeping the kind that the hand has, and the cards that bring the most promising better kind nearest.
    Nearest,
    /// Best play. Only the rivals' hands, or the rest of the board, are sampled.
    Best,
    /// In a round of plays: weighing each hand that could be drawn to, by its points and the cards left.
    Prospects,
}
