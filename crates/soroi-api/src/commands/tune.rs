use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Control, ErrorCode, Lang, Luck, Rules};

use super::draws::{Sampled, strategy_note};
use crate::error::refusal;
use crate::loose::{Chance, Whole, Words};
use crate::text::aim_name;
use crate::{Command, Known, Result, RulesSummary, Settings, fresh_seed, known};

/// Finds the luck at which an aim has a wanted chance: after the draws if the request gives `draws` or `max_discards`,
/// and otherwise in the deal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TuneRequest {
    /// `flush` is a hand that contains a flush, `flush+` scores that or better, and `exactly:flush` just that. It is required.
    pub aim: Option<String>,
    /// The wanted chance, as `0.25` or `25%`. It is required.
    #[serde(with = "Chance")]
    pub chance: Option<f64>,
    /// Cards that are part of the deal; the rest is drawn.
    #[serde(with = "Words")]
    pub held: String,
    /// The shared cards dealt so far.
    #[serde(with = "Words")]
    pub board: String,
    /// Cards that are out of the deck.
    #[serde(with = "Words")]
    pub dead: String,
    /// The seed for a chance that has to be sampled. Without one, a seed is picked and reported.
    #[serde(with = "Whole")]
    pub seed: Option<u64>,
}

/// The luck at which an aim has a wanted chance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TuneReport {
    /// The luck, nearest to 0, that gives the chance.
    pub luck: f64,
    /// The aim, such as `two-pair+`.
    pub aim: String,
    /// The aim in words.
    pub name: String,
    /// The aim's chance at that luck.
    pub probability: f64,
    /// Its chance in a fair deal.
    pub fair_probability: f64,
    /// How the chance at that luck was sampled, unless it is exact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sampled: Option<Sampled>,
    /// The same for the fair chance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fair_sampled: Option<Sampled>,
    /// The limit on discards at each draw that comes before these chances. It is empty where they are those of the deal.
    #[serde(default)]
    pub discard_limits: Vec<usize>,
    /// Sentences on what was tuned, and how.
    #[serde(default)]
    pub notes: Vec<String>,
    /// The rules, in brief.
    pub rules: RulesSummary,
    /// The cards that were given.
    pub known: Known,
}

impl Command for TuneRequest {
    const NAME: &'static str = "tune";
    type Report = TuneReport;

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<TuneReport> {
        self.run_with(rules, &Settings { lang, ..Settings::default() }, control)
    }

    fn run_with(&self, rules: &Rules, settings: &Settings, control: &Control) -> Result<TuneReport> {
        let (Some(aim), Some(chance)) = (&self.aim, self.chance) else {
            return Err(refusal(
                ErrorCode::Incomplete,
                say!(
                    "tuning needs an `aim`, such as two-pair+, and a `chance`, such as 25%",
                    "two-pair+ のような `aim` と、25% のような `chance` を指定してください"
                ),
            ));
        };
        let (aim, lang, seed) = (rules.aim(aim)?, settings.lang, self.seed.unwrap_or_else(fresh_seed));
        let (query, known) = known::query(rules, [&self.held, &self.board, &self.dead], control)?;
        let fair = query.luck(Luck::FAIR).seed(seed);
        let names_draws =
            settings.draws.is_some() || settings.max_discards.is_some() || !settings.discard_limits.is_empty();
        let discard_limits = if names_draws { rules.discard_limits() } else { Vec::new() };

        let (luck, [fair, tuned]) = if discard_limits.is_empty() {
            let luck = fair.tune(&aim, chance)?;
            (luck, [(fair.chance(&aim)?, None), (fair.luck(luck).chance(&aim)?, None)])
        } else {
            let (luck, tuned) = fair.tune_after_draws(&aim, chance)?;
            let fair = fair.aim_by_draws(&aim)?[discard_limits.len()];
            (luck, [fair, tuned].map(|chance| (chance.probability(), chance.estimate().copied())))
        };
        let timing = match (discard_limits.len(), rules.draws()) {
            (0, 0) => None,
            (0, draws) => Some(say!(
                lang,
                "This tunes the deal, before any draw. --draws {draws} tunes the chance at the end of the game.",
                "これは交換する前の、配られた手の確率です。交換後の確率を合わせるには --draws {draws} を指定してください。"
            )),
            _ => Some(say!(
                lang,
                "This tunes the chance after the draws, for a player who goes for the aim. Luck acts on each draw too.",
                "これは目標を狙って交換したあとの確率です。運は交換のたびにも働きます。"
            )),
        };
        Ok(TuneReport {
            luck: luck.value(),
            aim: aim.to_string(),
            name: aim_name(&aim, lang),
            fair_probability: fair.0,
            probability: tuned.0,
            sampled: tuned.1.map(|play| Sampled::new(&play, seed)),
            fair_sampled: fair.1.map(|play| Sampled::new(&play, seed)),
            discard_limits,
            notes: timing.into_iter().chain(tuned.1.map(|play| strategy_note(&play, !luck.is_fair(), lang))).collect(),
            rules: RulesSummary::new(rules, lang),
            known,
        })
    }
}
