use super::aim::Aim;
use crate::base::{Count, Error, Result, limits, quote, say};

/// A promise that an aim comes at least once in so many deals.
///
/// After one fewer in a row have missed it, the next is picked evenly from the deals that meet it. Every other deal is
/// fair, and so is every draw. Chances under pity are those of the long run.
///
/// ```
/// let rules = soroi::Rules::standard();
/// let aim = rules.aim("three-of-a-kind+")?;
/// let fair = rules.query().chance(&aim)?;
/// let kind = rules.query().pity(&rules.pity("three-of-a-kind+", 20)?).chance(&aim)?;
/// assert!((kind - fair / (1.0 - (1.0 - fair).powi(20))).abs() < 1e-12);
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Pity {
    aim: Aim,
    deals: u64,
}

impl Pity {
    /// What is promised.
    pub fn aim(&self) -> &Aim {
        &self.aim
    }

    /// Any so many deals in a row have one that meets the aim.
    pub fn deals(&self) -> u64 {
        self.deals
    }

    pub(crate) fn new(aim: Aim, deals: u64) -> Result<Self> {
        Ok(Self { aim, deals: Self::checked_deals(deals.into())? })
    }

    pub(crate) fn checked_deals(deals: i128) -> Result<u64> {
        let limit = limits::GAMES;
        u64::try_from(deals).ok().filter(|deals| (1..=limit).contains(deals)).ok_or_else(|| {
            Error::bad_value(say!(
                "pity comes within 1 to {limit} deals, not {deals}",
                "天井（pity）の回数は 1 から {limit} までです（指定は {deals}）"
            ))
        })
    }

    /// Whether the deal after so many misses must meet the aim.
    pub(crate) fn is_due(&self, misses: u64) -> bool {
        misses >= self.deals - 1
    }

    /// The share of all deals that are forced, in the long run, where a fair one meets the aim with this chance.
    ///
    /// A run of deals up to a hit lasts (1 - (1 - p)^N) / p on average, and ends by force if its first N - 1 miss.
    pub(crate) fn forced_share(&self, chance: f64) -> f64 {
        let (misses, deals) = ((-chance.min(1.0 - f64::EPSILON)).ln_1p(), self.deals as f64);
        ((deals - 1.0) * misses).exp() * chance / -(deals * misses).exp_m1()
    }

    /// The long-run chance of each kind, from the fair deals that score as each and those of them that meet the aim.
    pub(crate) fn adjust(&self, scored: &[Count], hits: &[Count]) -> Result<Vec<f64>> {
        let forced = self.forced_share(self.fair_chance(scored, hits)?);
        let both = Count::shares(scored).into_iter().zip(Count::shares(hits));
        Ok(both.map(|(fair, aimed)| (1.0 - forced) * fair + forced * aimed).collect())
    }

    pub(crate) fn fair_chance(&self, scored: &[Count], hits: &[Count]) -> Result<f64> {
        let [all, hits] = [scored, hits].map(|deals| Count::total(deals.iter().copied()));
        if hits == Count::ZERO { Err(self.out_of_reach()) } else { Ok(hits.share_of(all)) }
    }

    pub(crate) fn out_of_reach(&self) -> Error {
        let aim = quote(&self.aim.to_string());
        Error::impossible(say!(
            "pity cannot promise {aim}, because no deal from these cards meets it",
            "このカードではどう配っても {aim} にならないので、天井（pity）にはできません"
        ))
    }
}
