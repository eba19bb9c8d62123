use serde::{Deserialize, Serialize};
use soroi::{Control, Lang, Rules};

use crate::{Command, Result, RulesSummary};

/// Finds what a video-poker game returns under best play. The rules must have pays.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PaybackRequest {}

/// What a video-poker game returns under best play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PaybackReport {
    /// The mean pay for a stake of one.
    #[serde(rename = "return")]
    pub expected_return: f64,
    /// The variance of that pay.
    pub variance: f64,
    /// A row for each kind that some deal contains, strongest first.
    pub hands: Vec<PaybackRow>,
    /// The rules, in brief.
    pub rules: RulesSummary,
}

/// One kind's part in the return.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PaybackRow {
    /// The kind's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// What it pays for a stake of one.
    pub pay: f64,
    /// The chance that a game ends with it.
    pub probability: f64,
    /// What it adds to the return.
    pub contribution: f64,
}

impl Command for PaybackRequest {
    const NAME: &'static str = "payback";
    type Report = PaybackReport;

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<PaybackReport> {
        let payback = rules.query().control(control.clone()).payback()?;
        let hands = payback.rows().iter().map(|row| PaybackRow {
            id: row.kind().id().to_owned(),
            name: row.kind().name(lang).to_owned(),
            pay: row.pay(),
            probability: row.probability(),
            contribution: row.contribution(),
        });
        Ok(PaybackReport {
            expected_return: payback.expected_return(),
            variance: payback.variance(),
            hands: hands.collect(),
            rules: RulesSummary::new(rules, lang),
        })
    }
}
