use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Control, Effort, ErrorKind, Lang, Order, Rules, SimulationRow};

use super::draws::as_dealt_note;
use crate::loose::{Chances, Ids, Promise, Real, Whole, Words};
use crate::only::Only;
use crate::rate::{Dealing, PityReport};
use crate::{Command, Digits, Known, Rate, Result, RulesSummary, Settings, fresh_seed, known, to_csv};

const TRIALS: u64 = 1_000_000;

/// Deals at random and tallies the kinds. With `order: "rarity"`, the ladder is ranked from the sample.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SimulateRequest {
    /// How many deals to make; a million if absent.
    #[serde(with = "Whole")]
    pub trials: Option<u64>,
    /// The same seed gives the same cards. Without one, a seed is picked and reported.
    #[serde(with = "Whole")]
    pub seed: Option<u64>,
    /// Cards that are part of the deal; the rest is drawn.
    #[serde(with = "Words")]
    pub held: String,
    /// The shared cards dealt so far.
    #[serde(with = "Words")]
    pub board: String,
    /// Cards that are out of the deck.
    #[serde(with = "Words")]
    pub dead: String,
    /// The dealer's luck, in place of the rules' `[dealer]`; 0 is fair.
    #[serde(with = "Real")]
    pub luck: Option<f64>,
    /// How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.
    #[serde(with = "Chances")]
    pub rate: Vec<(String, f64)>,
    /// An aim that is to come at least once in so many deals, in place of luck: `AIM=N`, or a map from the one to the other.
    #[serde(with = "Promise")]
    pub pity: Option<(String, u64)>,
    /// Whether the report also holds its rows as CSV.
    pub csv: bool,
    /// The kinds whose rows to keep; all of them if absent. No figure changes.
    #[serde(with = "Ids")]
    pub only: Vec<String>,
}

/// How often each kind came in a seeded sample.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SimulateReport {
    /// The number of deals.
    pub trials: Digits,
    /// The seed that gives these deals.
    pub seed: Digits,
    /// A row for each kind that some deal contains, strongest first.
    pub hands: Vec<SimulateRow>,
    /// Whether the ladder's order came from a sample, and not from exact counts.
    pub ranked_by_sample: bool,
    /// The rules, in brief.
    pub rules: RulesSummary,
    /// The cards that were given.
    pub known: Known,
    /// The dealer's luck; 0 is fair.
    pub luck: f64,
    /// The dealer's rates, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rates: Option<Vec<Rate>>,
    /// The dealer's pity, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pity: Option<PityReport>,
    /// Sentences that a reader of the figures should see.
    pub notes: Vec<String>,
    /// The rows as CSV, if asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub csv: Option<String>,
}

/// One kind's share of a sample.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SimulateRow {
    /// The kind's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The trials that scored as this kind.
    pub count: Digits,
    /// Their share of the trials.
    pub probability: f64,
    /// The low end of a 95% interval for the true chance.
    pub low: f64,
    /// The high end of that interval.
    pub high: f64,
    /// The exact chance under the luck, the rates or the pity asked for, where it is quick to count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exact_probability: Option<f64>,
    /// The exact chance in a fair deal, where it is quick to count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exact_fair_probability: Option<f64>,
    /// A fair sample of the same size, where the deal is not fair and there is no exact chance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fair: Option<Estimate>,
}

/// A chance found by sampling.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Estimate {
    /// The share of the sample.
    pub probability: f64,
    /// The low end of a 95% interval for the true chance.
    pub low: f64,
    /// The high end of that interval.
    pub high: f64,
}

impl Estimate {
    fn of(row: &SimulationRow) -> Self {
        let (low, high) = row.interval();
        Self { probability: row.probability(), low, high }
    }
}

impl Command for SimulateRequest {
    const NAME: &'static str = "simulate";
    type Report = SimulateReport;

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<SimulateReport> {
        self.sample(rules, false, lang, control)
    }

    fn answer(&self, settings: &Settings, control: &Control) -> Result<SimulateReport> {
        let (setup, control) = (settings.setup(Self::PRESET)?, settings.control(control));
        if settings.order != Some(Order::Rarity)
            && let Some(rules) = within_budget(setup.build_with(&control))?
        {
            return self.sample(&rules, false, settings.lang, &control);
        }
        let (trials, seed) = (self.trials.unwrap_or(TRIALS), self.seed.unwrap_or_else(fresh_seed));
        let ranked = setup.build_by_sample(trials, seed, &control)?;
        Self { seed: Some(seed), ..self.clone() }.sample(&ranked, true, settings.lang, &control)
    }
}

impl SimulateRequest {
    fn sample(&self, rules: &Rules, ranked_by_sample: bool, lang: Lang, control: &Control) -> Result<SimulateReport> {
        let (trials, seed) = (self.trials.unwrap_or(TRIALS), self.seed.unwrap_or_else(fresh_seed));
        let only = Only::read(&self.only, rules, None)?;
        let cards = [self.held.as_str(), &self.board, &self.dead];
        let (query, known) = known::query(rules, cards, control)?;
        let dealing = Dealing::read_with_pity(rules, (&self.rate, self.luck), &self.pity, control)?;
        let query = dealing.tilt(query);
        let sample = query.simulate(trials, seed)?;
        let exact = within_budget(query.clone().control(control.clone().effort(Effort::Quick)).odds())?;
        let needs_fair = exact.is_none() && !dealing.is_fair();
        let fair = needs_fair.then(|| query.luck(soroi::Luck::FAIR).simulate(trials, seed)).transpose()?;

        let row = |row: &SimulationRow| {
            let (id, Estimate { probability, low, high }) = (row.kind().id(), Estimate::of(row));
            // An exact count leaves out the kinds that the known cards rule out.
            let counted = exact.as_ref().map(|odds| odds.row(id));
            (!matches!(counted, Some(None))).then(|| SimulateRow {
                id: id.to_owned(),
                name: row.kind().name(lang).to_owned(),
                count: row.count().into(),
                probability,
                low,
                high,
                exact_probability: counted.flatten().map(soroi::OddsRow::probability),
                exact_fair_probability: counted.flatten().map(soroi::OddsRow::fair_probability),
                fair: fair.as_ref().and_then(|fair| fair.row(id)).map(Estimate::of),
            })
        };
        let hands: Vec<SimulateRow> = sample.rows().iter().filter_map(row).filter(|row| only.has(&row.id)).collect();
        let left_out = only.note(hands.iter().map(|row| &row.id), lang);
        let note = say!(
            lang,
            "The ladder is ranked from this sample, so kinds whose intervals overlap may really rank the other way.",
            "役の順位はこの標本から決めています。区間が重なる役どうしは、実際には逆の順かもしれません。"
        );
        Ok(SimulateReport {
            trials: trials.into(),
            seed: seed.into(),
            csv: self.csv.then(|| to_csv(&hands)),
            hands,
            ranked_by_sample,
            rules: RulesSummary::new(rules, lang),
            known,
            luck: dealing.luck.value(),
            rates: dealing.report(lang),
            pity: dealing.pity_report(lang),
            notes: [ranked_by_sample.then_some(note), rules.low_ace_note(lang), as_dealt_note(rules, lang), left_out]
                .into_iter()
                .flatten()
                .collect(),
        })
    }
}

/// An exact answer, or none if it cannot be had. Any other error stands.
pub(super) fn within_budget<T>(answer: soroi::Result<T>) -> Result<Option<T>> {
    match answer {
        Err(error) if matches!(error.kind(), ErrorKind::OverBudget | ErrorKind::Unsupported) => Ok(None),
        answer => Ok(Some(answer?)),
    }
}
