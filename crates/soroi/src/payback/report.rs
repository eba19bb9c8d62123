use crate::base::limits::BET;
use crate::base::{Error, Result, say};
use crate::model::{Kind, Rules, SampledPlay};

/// What a video-poker game returns under best play.
///
/// ```
/// let rules = soroi::Setup::preset("jacks-or-better")?.pay("full-house", 8.0).pay("flush", 5.0).build()?;
/// let payback = rules.query().payback()?;
/// assert_eq!(format!("{:.4}%", 100.0 * payback.expected_return()), "97.2984%");
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Payback {
    pub(crate) rows: Vec<PaybackRow>,
    /// For a bet of one.
    pub(crate) estimate: Option<SampledPlay>,
}

/// One kind's part in a [`Payback`].
#[derive(Clone, Debug, PartialEq)]
pub struct PaybackRow {
    pub(crate) kind: Kind,
    pub(crate) pay: f64,
    pub(crate) bet: f64,
    pub(crate) probability: f64,
    pub(crate) interval: Option<(f64, f64)>,
}

impl Payback {
    /// The mean pay for a stake of one.
    pub fn expected_return(&self) -> f64 {
        self.rows.iter().map(PaybackRow::contribution).sum()
    }

    /// The variance of the pay for a stake of one.
    pub fn variance(&self) -> f64 {
        let mean = self.expected_return();
        self.rows.iter().map(|row| row.probability * (row.pay / row.bet - mean).powi(2)).sum()
    }

    /// A row for each kind that some deal contains, strongest first.
    pub fn rows(&self) -> &[PaybackRow] {
        &self.rows
    }

    /// How the return was sampled, as it is where there are several draws.
    pub fn estimate(&self) -> Option<SampledPlay> {
        Some(self.estimate?.divided_by(self.rows[0].bet))
    }

    /// The same game, where the pays are for a bet of this many coins. The return and the variance are for each coin.
    ///
    /// # Errors
    /// The bet is not from 1 to [`BET`].
    pub fn for_bet(&self, coins: u64) -> Result<Self> {
        let bet = checked_bet(coins)?;
        Ok(Self { rows: self.rows.iter().map(|row| PaybackRow { bet, ..row.clone() }).collect(), ..*self })
    }

    /// From what each kind pays, and the chance that a game ends with it.
    pub(crate) fn of(rules: &Rules, pays: &[f64], endings: &[f64]) -> Self {
        let row = |kind: &Kind| PaybackRow {
            kind: kind.clone(),
            pay: pays[kind.index()],
            bet: 1.0,
            probability: endings[kind.index()],
            interval: None,
        };
        Self { rows: rules.kinds().iter().filter(|kind| rules.can_deal(kind)).map(row).collect(), estimate: None }
    }
}

pub(crate) fn checked_bet(coins: u64) -> Result<f64> {
    if (1..=BET).contains(&coins) {
        return Ok(coins as f64);
    }
    Err(Error::bad_value(say!(
        "a bet is from 1 to {BET} coins, not {coins}",
        "賭ける枚数は 1 から {BET} までです（指定は {coins}）"
    )))
}

impl PaybackRow {
    /// The kind.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// What it pays for the whole bet: 0 if the rules do not say.
    pub fn pay(&self) -> f64 {
        self.pay
    }

    /// The chance that a game ends with it.
    pub fn probability(&self) -> f64 {
        self.probability
    }

    /// The ends of a 95% interval for that chance, if it is sampled.
    pub fn interval(&self) -> Option<(f64, f64)> {
        self.interval
    }

    /// What it adds to the return.
    pub fn contribution(&self) -> f64 {
        self.pay / self.bet * self.probability
    }
}
