//! A whole table, at which everyone plays well and nobody folds.

use super::bad_beat::BadBeat;
use super::plan::{Method, tally_spot};
use super::range::Range;
use super::spot::Spot;
use super::tally::Tally;
use crate::base::{Result, interval, margin};
use crate::model::{Kind, Query};

/// Which hands come at a table, which win, and how far each can be trusted.
///
/// ```
/// use soroi::{Method, Rules};
///
/// let table = Rules::preset("holdem")?.query().players(6).table(Method::Sample { trials: 100_000, seed: 1 }, None)?;
/// let flush = table.row("flush").unwrap();
/// assert!((flush.holds_up() - 0.6).abs() < 0.03 && flush.wins() < flush.someone());
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    players: usize,
    sample: Option<(u64, u64)>,
    split: f64,
    /// For each half of the pot.
    rows: [Vec<TableRow>; 2],
    drawn: Vec<f64>,
    bad_beat: Option<BadBeatChance>,
}

/// One kind's line in a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct TableRow {
    kind: Kind,
    probability: f64,
    someone: f64,
    wins: f64,
    beaten: f64,
    holds_up: f64,
    holds_up_margin: Option<f64>,
}

/// How often a [`BadBeat`] comes at a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BadBeatChance {
    probability: f64,
    interval: Option<(f64, f64)>,
}

impl Query {
    /// Deals the query's [`players`](Self::players) from one deck, again and again or in every way. Each makes the draws
    /// with good play, and all go to the showdown. Luck or rates act on every seat, as in a [round](crate::Round).
    ///
    /// # Errors
    /// The deck cannot serve the players, cards are held, or the method asked for is over budget.
    pub fn table(&self, method: Method, bad_beat: Option<&BadBeat>) -> Result<Table> {
        self.check_players()?;
        self.refuse_pity("table")?;
        bad_beat.map(|bad_beat| bad_beat.check(&self.rules)).transpose()?;
        let ranges = vec![Range::random(&self.rules); self.players];
        let spot = Spot::of_table(self, &ranges, bad_beat)?;
        let (tally, seed) = tally_spot(self, &spot, method, 1.0)?;
        Ok(Table::new(&spot, tally, seed))
    }
}

impl Table {
    fn new(spot: &Spot<'_>, mut tally: Tally, seed: Option<u64>) -> Self {
        let (pots, players, sums) = (tally.pots(), spot.players.len(), tally.table.take().unwrap_or_default());
        let total: f64 = pots.iter().map(|(_, deals)| deals.weight).sum();
        let shared = pots.iter().filter(|(pot, _)| !pot.takers().is_power_of_two()).map(|(_, deals)| deals.weight);
        let mut rows = [Vec::new(), Vec::new()];
        for ((half, rules), rows) in spot.halves().enumerate().zip(&mut rows) {
            for (kind, sums) in rules.kinds().iter().zip(&sums.by_kind[half]).filter(|(_, sums)| sums.someone > 0.0) {
                let of_seat =
                    |seat| if half == 0 { tally.kinds(seat) } else { tally.low_kinds(seat) }[kind.index()].weight;
                let hands: f64 = (0..players).map(of_seat).sum();
                rows.push(TableRow {
                    kind: kind.clone(),
                    probability: hands / total / players as f64,
                    someone: sums.someone / total,
                    wins: sums.wins / total,
                    beaten: sums.beaten / total,
                    holds_up: sums.pots / hands,
                    holds_up_margin: seed.map(|_| margin(0.25, sums.someone).min(1.0)),
                });
            }
        }
        let mean_drawn =
            |draw: usize| (0..players).map(|seat| tally.drawn[seat][draw]).sum::<f64>() / total / players as f64;
        Self {
            players,
            sample: seed.map(|seed| (seed, total as u64)),
            split: shared.sum::<f64>() / total + 0.0,
            rows,
            drawn: (0..spot.exchanges.len()).map(mean_drawn).collect(),
            bad_beat: spot.bad_beat.map(|_| BadBeatChance {
                probability: sums.bad_beats / total,
                interval: seed.map(|_| interval(sums.bad_beats as u64, total as u64)),
            }),
        }
    }

    /// How many play.
    pub fn players(&self) -> usize {
        self.players
    }

    /// Whether every table was counted.
    pub fn is_exact(&self) -> bool {
        self.sample.is_none()
    }

    /// The seed of a sample.
    pub fn seed(&self) -> Option<u64> {
        self.sample.map(|(seed, _)| seed)
    }

    /// The tables in a sample.
    pub fn trials(&self) -> Option<u64> {
        self.sample.map(|(_, trials)| trials)
    }

    /// For a sample, a 95% margin that holds for any one of its chances.
    pub fn margin(&self) -> Option<f64> {
        self.trials().map(|trials| margin(0.25, trials as f64).min(1.0))
    }

    /// The chance that more than one player takes some of the pot.
    pub fn split(&self) -> f64 {
        self.split
    }

    /// A row for each kind that someone ended with, strongest first.
    pub fn rows(&self) -> &[TableRow] {
        &self.rows[0]
    }

    /// The same for the low half of a split pot. The last row is of the hands that have no low.
    pub fn low_rows(&self) -> &[TableRow] {
        &self.rows[1]
    }

    /// The row of the kind with this id.
    pub fn row(&self, id: &str) -> Option<&TableRow> {
        self.rows().iter().find(|row| row.kind.id() == id)
    }

    /// The cards that a player takes at each draw, on average.
    pub fn drawn(&self) -> &[f64] {
        &self.drawn
    }

    /// How often the bad beat comes, if one was asked about.
    pub fn bad_beat(&self) -> Option<BadBeatChance> {
        self.bad_beat
    }
}

impl TableRow {
    /// The kind.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The chance that a given player ends with it.
    pub fn probability(&self) -> f64 {
        self.probability
    }

    /// The chance that at least one player does.
    pub fn someone(&self) -> f64 {
        self.someone
    }

    /// The chance that the best hand at the table is of this kind.
    pub fn wins(&self) -> f64 {
        self.wins
    }

    /// The chance that someone has it and loses.
    pub fn beaten(&self) -> f64 {
        self.beaten
    }

    /// The mean share of the whole pot of a player who has it.
    pub fn holds_up(&self) -> f64 {
        self.holds_up
    }

    /// For a sample, a 95% margin for that share. It is wide for a kind that came seldom.
    pub fn holds_up_margin(&self) -> Option<f64> {
        self.holds_up_margin
    }
}

impl BadBeatChance {
    /// The chance at one table that such a hand, or a better one, loses.
    pub fn probability(self) -> f64 {
        self.probability
    }

    /// For a sample, the ends of a 95% interval for it.
    pub fn interval(self) -> Option<(f64, f64)> {
        self.interval
    }
}
