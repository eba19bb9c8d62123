use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Control, ErrorCode, Lang, Luck, Payback, Rules};

use super::draws::{Sampled, strategy_note};
use super::vs::other_rules;
use crate::error::refusal;
use crate::loose::{Chances, Ids, Real, Whole};
use crate::only::Only;
use crate::rate::Dealing;
use crate::text::aim_name;
use crate::{Command, Rate, Result, RulesSource, RulesSummary, Settings, fresh_seed};

/// Finds what a video-poker game returns under best play. The rules must have pays.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PaybackRequest {
    /// How many coins the pays are for; one if absent.
    #[serde(with = "Whole")]
    pub bet: Option<u64>,
    /// The luck of the deal and of the draw, in place of the rules' `[dealer]`; 0 is fair.
    #[serde(with = "Real")]
    pub luck: Option<f64>,
    /// How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.
    #[serde(with = "Chances")]
    pub rate: Vec<(String, f64)>,
    /// An aim, such as `royal-flush`, to find what always holding for it costs.
    pub aim: Option<String>,
    /// Other rules to set beside these, with the same luck and rates, and any change to the draws.
    /// The bet is theirs too, unless they are a preset.
    pub vs: Option<RulesSource>,
    /// The seed for the sample that several draws call for. Without one, a seed is picked and reported.
    #[serde(with = "Whole")]
    pub seed: Option<u64>,
    /// The kinds whose rows to keep; all of them if absent. No figure changes.
    #[serde(with = "Ids")]
    pub only: Vec<String>,
}

/// What a video-poker game returns under best play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PaybackReport {
    /// The mean pay for a stake of one.
    #[serde(rename = "return")]
    pub expected_return: f64,
    /// How it was sampled, as it is where there are several draws.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sampled: Option<Sampled>,
    /// The variance of that pay.
    pub variance: f64,
    /// A row for each kind that some deal contains, strongest first.
    pub hands: Vec<PaybackRow>,
    /// The rules, in brief.
    pub rules: RulesSummary,
    /// Whether the figures are exactly those of best play.
    #[serde(default = "super::draws::unless_said_exact")]
    pub exact: bool,
    /// The most cards that may be exchanged at each draw.
    #[serde(default)]
    pub discard_limits: Vec<usize>,
    /// How many coins the pays are for.
    #[serde(default = "one_coin")]
    pub bet: u64,
    /// The dealer's luck; 0 is fair.
    #[serde(default)]
    pub luck: f64,
    /// The dealer's rates, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rates: Option<Vec<Rate>>,
    /// Under luck or rates, the return without them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fair_return: Option<f64>,
    /// How that was sampled, if it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fair_sampled: Option<Sampled>,
    /// The game as played for the aim.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aim: Option<PaybackAim>,
    /// The game under the other rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vs: Option<PaybackComparison>,
    /// Sentences that a reader of the figures should see.
    #[serde(default)]
    pub notes: Vec<String>,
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
    /// What it pays for the whole bet.
    pub pay: f64,
    /// The chance that a game ends with it.
    pub probability: f64,
    /// The low end of a 95% interval for that chance, if it is sampled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub low: Option<f64>,
    /// The high end of that interval.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub high: Option<f64>,
    /// What it adds to the return.
    pub contribution: f64,
    /// Under luck or rates, its chance without them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fair_probability: Option<f64>,
}

/// A game in which every hold is the likeliest to meet an aim, and of equal ones the one that pays best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PaybackAim {
    /// The aim, such as `straight-flush+`.
    pub aim: String,
    /// The aim in words.
    pub name: String,
    /// The chance that such a game ends with it.
    pub probability: f64,
    /// The same chance under best play.
    pub best_play_probability: f64,
    /// The mean pay for a stake of one.
    #[serde(rename = "return")]
    pub expected_return: f64,
    /// How much less that is than under best play.
    pub cost: f64,
    /// The variance of the pay.
    pub variance: f64,
    /// The same rows as under best play.
    pub hands: Vec<PaybackRow>,
}

/// What a second set of rules returns under best play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PaybackComparison {
    /// The mean pay for a stake of one.
    #[serde(rename = "return")]
    pub expected_return: f64,
    /// How it was sampled, as it is where there are several draws.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sampled: Option<Sampled>,
    /// The variance of that pay.
    pub variance: f64,
    /// A row for each kind that some deal contains, in these rules' own order.
    pub hands: Vec<PaybackRow>,
    /// The rules, in brief.
    pub rules: RulesSummary,
    /// How many coins their pays are for.
    pub bet: u64,
    /// The luck of their dealer; 0 is fair.
    #[serde(default)]
    pub luck: f64,
    /// Their dealer's rates, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rates: Option<Vec<Rate>>,
}

fn one_coin() -> u64 {
    1
}

impl Command for PaybackRequest {
    const NAME: &'static str = "payback";
    type Report = PaybackReport;

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<PaybackReport> {
        self.run_with(rules, &Settings { lang, ..Settings::default() }, control)
    }

    fn run_with(&self, rules: &Rules, settings: &Settings, control: &Control) -> Result<PaybackReport> {
        let lang = settings.lang;
        check_bet(self.bet, settings)?;
        let other = self.vs.as_ref().map(|source| other_rules(source, settings, control)).transpose()?;
        let only = Only::read(&self.only, rules, other.as_ref())?;
        let (bet, dealing) = (self.bet.unwrap_or(1), Dealing::read(rules, &self.rate, self.luck, control)?);
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let fair_query = rules.query().luck(Luck::FAIR).seed(seed).control(control.clone());
        let query = dealing.tilt(fair_query.clone());
        let (payback, mut aim) = match &self.aim {
            None => (query.payback()?.for_bet(bet)?, None),
            Some(aim) => {
                let aim = rules.aim(aim)?;
                let pursuit = query.pursue(&aim)?;
                let (best, chasing) = (pursuit.best_play().for_bet(bet)?, pursuit.payback().for_bet(bet)?);
                let aim = PaybackAim {
                    aim: aim.to_string(),
                    name: aim_name(&aim, lang),
                    probability: pursuit.chance(),
                    best_play_probability: pursuit.best_play_chance(),
                    expected_return: chasing.expected_return(),
                    cost: (best.expected_return() - chasing.expected_return()).max(0.0),
                    variance: chasing.variance(),
                    hands: rows(&chasing, lang),
                };
                (best, Some(aim))
            }
        };
        let is_tilted = !dealing.is_fair();
        let fair = is_tilted.then(|| fair_query.payback()?.for_bet(bet)).transpose()?;
        let mut hands = rows(&payback, lang);
        for (row, fair) in hands.iter_mut().zip(fair.iter().flat_map(Payback::rows)) {
            row.fair_probability = Some(fair.probability());
        }
        let vs = other.map(|other| self.compare(&other, seed, lang, control).map_err(|error| error.at("vs")));
        let mut vs = vs.transpose()?;
        let beside = aim.iter_mut().map(|aim| &mut aim.hands).chain(vs.iter_mut().map(|vs| &mut vs.hands));
        beside.chain([&mut hands]).for_each(|rows| rows.retain(|row| only.has(&row.id)));
        let left_out = only.note(hands.iter().chain(vs.iter().flat_map(|vs| &vs.hands)).map(|row| &row.id), lang);
        let bet_note = self.bet_note(fair.as_ref().unwrap_or(&payback), lang);
        let sampling_note = payback.estimate().map(|play| strategy_note(&play, is_tilted, lang));
        Ok(PaybackReport {
            expected_return: payback.expected_return(),
            sampled: sampled(&payback, seed),
            variance: payback.variance(),
            hands,
            rules: RulesSummary::new(rules, lang),
            exact: payback.estimate().is_none(),
            discard_limits: rules.discard_limits(),
            bet,
            luck: dealing.luck.value(),
            rates: dealing.report(lang),
            fair_return: fair.as_ref().map(Payback::expected_return),
            fair_sampled: fair.as_ref().and_then(|fair| sampled(fair, seed)),
            aim,
            vs,
            notes: [bet_note, sampling_note, left_out].into_iter().flatten().collect(),
        })
    }
}

impl PaybackRequest {
    fn compare(&self, rules: &Rules, seed: u64, lang: Lang, control: &Control) -> Result<PaybackComparison> {
        let bet = if matches!(self.vs, Some(RulesSource::Preset(_))) { 1 } else { self.bet.unwrap_or(1) };
        let query = rules.query().seed(seed).control(control.clone());
        let dealing = Dealing::read(rules, &self.rate, self.luck, control)?;
        let payback = dealing.tilt(query).payback()?.for_bet(bet)?;
        Ok(PaybackComparison {
            expected_return: payback.expected_return(),
            sampled: sampled(&payback, seed),
            variance: payback.variance(),
            hands: rows(&payback, lang),
            rules: RulesSummary::new(rules, lang),
            bet,
            luck: dealing.luck.value(),
            rates: dealing.report(lang),
        })
    }

    /// Machines show their pays for five coins, and Soroi's presets for one, so the two get mixed up.
    fn bet_note(&self, fair: &Payback, lang: Lang) -> Option<String> {
        let least_pay = fair.rows().iter().map(soroi::PaybackRow::pay).filter(|&pay| pay > 0.0).reduce(f64::min)?;
        let percent = 100.0 * fair.expected_return();
        match self.bet {
            None if least_pay % 5.0 == 0.0 && (250.0..750.0).contains(&percent) => {
                let each = percent / 5.0;
                Some(say!(
                    lang,
                    "These look like pays for five coins. If so, give --bet 5, and a fair game returns {each:.4}%.",
                    "5枚賭けたときの配当のようです。そうであれば --bet 5 を指定してください。補正なしの還元率は {each:.4}% になります。"
                ))
            }
            Some(bet) if least_pay < bet as f64 && percent < 60.0 => Some(say!(
                lang,
                "Some hands pay less than the bet of {bet}. It applies to every pay, a preset's too, and those are for \
                 one coin.",
                "賭けた{bet}枚より配当の少ない役があります。--bet はすべての配当に適用しますが、プリセットの配当は\
                 1枚あたりのものです。"
            )),
            _ => None,
        }
    }
}

/// A pay to one is for one coin, so the stake that it adds would be wrong for a larger bet.
pub(super) fn check_bet(bet: Option<u64>, settings: &Settings) -> Result<()> {
    if settings.to_one && bet.is_some_and(|bet| bet > 1) {
        let cause = say!(
            "give `to_one` or `bet`, not both; pays to one are already for each coin",
            "`to_one` と `bet` は同時に指定できません。to 1 の配当は、もともと1枚あたりのものです"
        );
        return Err(refusal(ErrorCode::Conflict, cause));
    }
    Ok(())
}

fn sampled(payback: &Payback, seed: u64) -> Option<Sampled> {
    payback.estimate().map(|play| Sampled::new(&play, seed))
}

pub(super) fn rows(payback: &Payback, lang: Lang) -> Vec<PaybackRow> {
    let row = |row: &soroi::PaybackRow| PaybackRow {
        id: row.kind().id().to_owned(),
        name: row.kind().name(lang).to_owned(),
        pay: row.pay(),
        probability: row.probability(),
        low: row.interval().map(|(low, _)| low),
        high: row.interval().map(|(_, high)| high),
        contribution: row.contribution(),
        fair_probability: None,
    };
    payback.rows().iter().map(row).collect()
}
