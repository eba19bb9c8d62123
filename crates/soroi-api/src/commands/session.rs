use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Control, Lang, Rules, SessionCredits, SessionSetup};

use super::payback::check_bet;
use crate::loose::{Amount, Chance, Chances, Promise, Real, Whole};
use crate::rate::{Dealing, PityReport};
use crate::text::aim_name;
use crate::{Command, Digits, Rate, Result, RulesSummary, Settings, fresh_seed};

const GAMES: u64 = 100;

/// Follows many games in a row, each for one credit: where the credits end, and how long an aim stays away. The games are
/// played for the pays or, without any, for the aim.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SessionRequest {
    /// How many games to play; a hundred if absent.
    #[serde(with = "Whole")]
    pub games: Option<u64>,
    /// The credits at the start. Play stops when less than one is left; if absent, it never does.
    #[serde(with = "Amount")]
    pub bankroll: Option<f64>,
    /// A chance of going broke, such as 5%, to find the bankroll for. Unless another is given, the session starts with that.
    #[serde(with = "Chance")]
    pub risk: Option<f64>,
    /// An aim, such as `four-of-a-kind+`, whose droughts are wanted.
    pub aim: Option<String>,
    /// How many coins the pays are for, which together are one credit; one if absent.
    #[serde(with = "Whole")]
    pub bet: Option<u64>,
    /// The luck of the deal and of the draw, in place of the rules' `[dealer]`; 0 is fair.
    #[serde(with = "Real")]
    pub luck: Option<f64>,
    /// How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.
    #[serde(with = "Chances")]
    pub rate: Vec<(String, f64)>,
    /// An aim that is to come at least once in so many deals, in place of luck: `AIM=N`, or a map from the one to the other.
    #[serde(with = "Promise")]
    pub pity: Option<(String, u64)>,
    /// The seed for a game that has to be sampled. Without one, a seed is picked and reported.
    #[serde(with = "Whole")]
    pub seed: Option<u64>,
}

/// How many games in a row go. A result is the credits at the end, less those at the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SessionReport {
    /// How many games are played, unless the credits run out.
    pub games: u64,
    /// Whether every figure is exact. If not, there is `sampled`.
    pub exact: bool,
    /// With pays: what one game pays for its stake, in the long run.
    #[serde(rename = "return", default, skip_serializing_if = "Option::is_none")]
    pub expected_return: Option<f64>,
    /// With pays: the mean result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mean: Option<f64>,
    /// With pays: the chance of ending above the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ahead: Option<f64>,
    /// The bankroll that was given, or else the safe one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bankroll: Option<f64>,
    /// The chance of falling under one credit from that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruin: Option<f64>,
    /// The risk that was asked about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub risk: Option<f64>,
    /// The least whole bankroll that goes broke with no more than that chance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub safe_bankroll: Option<f64>,
    /// With pays: the results at 1, 5, 25, 50, 75, 95 and 99 sessions in a hundred.
    pub percentiles: Vec<ResultPercentile>,
    /// With pays: every result, in bands of one width from the lowest, for a chart.
    pub spread: Vec<ResultBand>,
    /// How the aim comes, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aim: Option<SessionAim>,
    /// How far off the figures may be, where one game is known only from a sample.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sampled: Option<SessionSample>,
    /// The rules, in brief.
    pub rules: RulesSummary,
    /// The most cards that may be exchanged at each draw.
    pub discard_limits: Vec<usize>,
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
}

/// A result that some share of sessions do not pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ResultPercentile {
    /// That share, in a hundred.
    pub percent: u32,
    /// The least such result.
    pub result: f64,
}

/// Some neighbouring results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ResultBand {
    /// The lowest of them, or null if the band takes all that are lower.
    pub from: Option<f64>,
    /// The highest, or null if it takes all that are higher.
    pub to: Option<f64>,
    /// The chance of ending with one of them.
    pub probability: f64,
}

/// How an aim comes in a session. A drought is the longest run of games without it, were all the games played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SessionAim {
    /// The aim, as a request takes it.
    pub id: String,
    /// The same in words.
    pub name: String,
    /// Its chance in one game, in the long run.
    pub probability: f64,
    /// The chance of meeting it before the games or the credits run out.
    pub at_least_once: f64,
    /// The least length that the drought stays within half the time.
    pub drought_median: u64,
    /// The same for 95% of the time.
    pub drought_95: u64,
    /// Evenly spaced lengths of drought, for a chart.
    pub droughts: Vec<DroughtRow>,
}

/// One length of drought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DroughtRow {
    /// The length, in games.
    pub length: u64,
    /// The chance that the drought is no longer.
    pub probability: f64,
}

/// The sample that a session rests on, and a 95% margin for each figure. One that the report lacks has 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SessionSample {
    /// The number of games in it.
    pub trials: Digits,
    /// The seed that gives them.
    pub seed: Digits,
    /// The margin of `mean`.
    pub mean: f64,
    /// That of `ahead`.
    pub ahead: f64,
    /// That of `ruin`.
    pub ruin: f64,
    /// That of the aim's `probability`.
    pub probability: f64,
    /// That of the aim's `at_least_once`.
    pub at_least_once: f64,
}

impl Command for SessionRequest {
    const NAME: &'static str = "session";
    type Report = SessionReport;

    fn run_with(&self, rules: &Rules, settings: &Settings, control: &Control) -> Result<SessionReport> {
        check_bet(self.bet, settings)?;
        self.run(rules, settings.lang, control)
    }

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<SessionReport> {
        let (games, seed) = (self.games.unwrap_or(GAMES), self.seed.unwrap_or_else(fresh_seed));
        let aim = self.aim.as_deref().map(|aim| rules.aim(aim)).transpose()?;
        let dealing = Dealing::read_with_pity(rules, (&self.rate, self.luck), &self.pity, control)?;
        let mut setup = dealing.tilt(rules.query().seed(seed).control(control.clone())).session(games);
        setup = self.bet.into_iter().fold(setup, SessionSetup::bet);
        setup = self.bankroll.into_iter().fold(setup, SessionSetup::bankroll);
        setup = self.risk.into_iter().fold(setup, SessionSetup::risk);
        let session = aim.iter().fold(setup, SessionSetup::aim).play()?;
        let credits = session.credits.as_ref();
        let figure = |figure: fn(&SessionCredits) -> Option<f64>| credits.and_then(figure);
        let percentiles = credits.iter().flat_map(|credits| &credits.percentiles);
        let bands = credits.iter().flat_map(|credits| &credits.bands);
        let aim = aim.zip(session.aim.as_ref()).map(|(aim, found)| SessionAim {
            id: aim.to_string(),
            name: aim_name(&aim, lang),
            probability: found.probability,
            at_least_once: found.at_least_once,
            drought_median: found.drought_median,
            drought_95: found.drought_95,
            droughts: found.droughts.iter().map(|&(length, probability)| DroughtRow { length, probability }).collect(),
        });
        let sampled = session.margins.as_ref().map(|margins| SessionSample {
            trials: margins.trials.into(),
            seed: seed.into(),
            mean: margins.mean,
            ahead: margins.ahead,
            ruin: margins.ruin,
            probability: margins.probability,
            at_least_once: margins.at_least_once,
        });
        let sample_note = sampled.as_ref().map(|SessionSample { trials, .. }| {
            say!(
                lang,
                "One game is known from a sample of {trials}, seed {seed}, played by a good strategy. Every figure rests on \
                 that sample, and the margins are for 95% confidence.",
                "1ゲームの確率は、良い打ち方による {trials}回の試行（シード {seed}）からの推定です。どの数値もこの推定に\
                 基づき、誤差は95%の信頼度のものです。"
            )
        });
        let drought_note = figure(|credits| credits.ruin).and(aim.as_ref()).map(|_| {
            say!(
                lang,
                "The droughts are those of all the games, as if the credits lasted.",
                "ハマりの長さは、クレジットが尽きずに全ゲームを遊んだ場合のものです。"
            )
        });
        Ok(SessionReport {
            games,
            exact: sampled.is_none(),
            expected_return: figure(|credits| Some(credits.expected_return)),
            mean: figure(|credits| Some(credits.mean)),
            ahead: figure(|credits| Some(credits.ahead)),
            bankroll: figure(|credits| credits.bankroll),
            ruin: figure(|credits| credits.ruin),
            risk: self.risk,
            safe_bankroll: figure(|credits| credits.safe_bankroll),
            percentiles: percentiles.map(|&(percent, result)| ResultPercentile { percent, result }).collect(),
            spread: bands
                .map(|band| ResultBand { from: band.from, to: band.to, probability: band.probability })
                .collect(),
            aim,
            sampled,
            rules: RulesSummary::new(rules, lang),
            discard_limits: rules.discard_limits(),
            luck: dealing.luck.value(),
            rates: dealing.report(lang),
            pity: dealing.pity_report(lang),
            notes: drought_note.into_iter().chain(sample_note).collect(),
        })
    }
}
