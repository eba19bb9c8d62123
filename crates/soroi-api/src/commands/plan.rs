use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Control, ErrorCode, Lang, Move, Plan, PlannedMove, Query, Rules, limits};

use super::draws::{Sampled, strategy_note};
use super::points::{named_bonuses, rows_wanted};
use super::spread::PointsSpread;
use super::vs::other_rules;
use crate::error::refusal;
use crate::loose::{Ids, Targets, Whole, Words};
use crate::settings::object;
use crate::{ApiError, Command, Known, Result, RulesSource, RulesSummary, Settings, fresh_seed, known};

/// How many of the rules' own targets are tried, where a request has none.
const OWN_TARGETS: usize = 5;

/// Plans a round of plays and discards: the next move, and the chance of a target or the points to expect.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PlanRequest {
    /// The hand. Without one, the round is still to be dealt.
    #[serde(with = "Words")]
    pub cards: String,
    /// The points still needed. Of several, the moves are for the first. Without any, the goal is the most points.
    #[serde(with = "Targets")]
    pub target: Vec<f64>,
    /// Cards that are gone.
    #[serde(with = "Words")]
    pub dead: String,
    /// How many moves to report; all that were valued if absent.
    #[serde(with = "Whole")]
    pub top: Option<u64>,
    /// Other rules to set beside these, with the same plays, discards, cards and targets.
    pub vs: Option<RulesSource>,
    /// The bonuses that the other side has switched on, or `none`. Without `vs`, it has these rules otherwise.
    #[serde(with = "Ids")]
    pub vs_bonus: Vec<String>,
    /// Samples this many rounds for each figure, even where it could be exact.
    #[serde(with = "Whole")]
    pub trials: Option<u64>,
    /// The seed for any figure that is sampled. Without one, a seed is picked and reported.
    #[serde(with = "Whole")]
    pub seed: Option<u64>,
}

/// What the rest of a round is worth, and how to begin it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlanReport {
    /// Whether `value` is exactly that of best play.
    pub exact: bool,
    /// The chance of reaching the target or, without one, the mean points.
    pub value: f64,
    /// What `value` measures.
    pub goal: PlanGoal,
    /// The target, if there is one.
    pub target: Option<f64>,
    /// How `value` was sampled, unless it is exact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sampled: Option<Sampled>,
    /// How the rounds were played, if any figure is sampled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strategy: Option<String>,
    /// For a hand, its moves, best first. A sample has only the few that were best in a first trial.
    pub moves: Vec<PlanMove>,
    /// The chance of each target, when it is played for. With no hand and none given, they are the rules' own, and some
    /// round figures from the spread.
    pub targets: Vec<TargetRow>,
    /// With neither a hand nor a target, how a round's points are spread.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spread: Option<PointsSpread>,
    /// The plays that are left.
    pub plays: usize,
    /// The most cards that may be thrown at each discard that is left.
    pub discard_limits: Vec<usize>,
    /// The names of the bonuses that were switched on by name.
    pub bonuses: Vec<String>,
    /// The same round under the other rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vs: Option<Box<PlanReport>>,
    /// The rules, in brief.
    pub rules: RulesSummary,
    /// The cards that were given.
    pub known: Known,
    /// Sentences that a reader of the figures should see.
    pub notes: Vec<String>,
}

/// What a plan plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PlanGoal {
    /// The chance of reaching a target.
    Target,
    /// The mean points.
    Points,
}

/// What a move does with its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MoveKind {
    /// It scores them.
    Play,
    /// It throws them away.
    Discard,
}

/// A move, and what the round is then worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlanMove {
    /// What it does.
    pub action: MoveKind,
    /// The cards that leave the hand. Those of a play are in the order in which to lay them.
    pub cards: Vec<String>,
    /// Those that stay.
    pub keep: Vec<String>,
    /// The chance of the target, or the mean points with its own.
    pub value: f64,
    /// What it gives up against the best move.
    pub loss: f64,
    /// For a play, the id of its kind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand: Option<String>,
    /// Its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The play's own points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
    /// How `value` was sampled, unless it is exact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sampled: Option<Sampled>,
}

/// The chance of one target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TargetRow {
    /// The points.
    pub target: f64,
    /// The chance of reaching them.
    pub value: f64,
    /// Whether it is exactly that of best play.
    pub exact: bool,
    /// How it was sampled, unless it is exact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sampled: Option<Sampled>,
}

impl Command for PlanRequest {
    const NAME: &'static str = "plan";
    const PRESET: &'static str = "balatro";
    type Report = PlanReport;

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<PlanReport> {
        self.run_with(rules, &Settings { lang, ..Settings::default() }, control)
    }

    fn run_with(&self, rules: &Rules, settings: &Settings, control: &Control) -> Result<PlanReport> {
        let (count, limit) = (self.target.len(), limits::TARGETS);
        if count > limit {
            return Err(refusal(
                ErrorCode::PastLimit,
                say!(
                    "{count} targets are more than the limit of {limit}",
                    "目標点が{count}個あり、上限の{limit}個を超えています"
                ),
            ));
        }
        let (other, seed, lang) =
            (self.other_side(rules, settings, control)?, self.seed.unwrap_or_else(fresh_seed), settings.lang);
        let share = if other.is_some() { 0.5 } else { 1.0 };
        let mut report = self.report(rules, None, (seed, lang), &control.part(0.0, share))?;
        if let Some(other) = other {
            let targets = report.targets.iter().map(|row| row.target).collect();
            let theirs = self
                .report(&other, Some(targets), (seed, lang), &control.part(share, share))
                .map_err(|error| error.at("vs"))?;
            report.notes.extend(theirs.strategy.clone().filter(|_| report.strategy.is_none()));
            report.vs = Some(Box::new(theirs));
        }
        Ok(report)
    }
}

impl PlanRequest {
    fn other_side(&self, rules: &Rules, settings: &Settings, control: &Control) -> Result<Option<Rules>> {
        let other = self.vs.as_ref().map(|source| other_rules(source, settings, control)).transpose()?;
        if self.vs_bonus.is_empty() {
            return Ok(other);
        }
        let mut file = object(other.as_ref().unwrap_or(rules));
        file.get_mut("game").and_then(|game| game.as_object_mut()?.remove("bonuses"));
        let setup = RulesSource::File(file).setup()?;
        let bonus =
            if self.vs_bonus == ["none"] && !setup.knows_bonus("none") { Vec::new() } else { self.vs_bonus.clone() };
        let build = || Ok(Settings { bonus, ..Settings::default() }.change(setup)?.build_with(control)?);
        build().map(Some).map_err(|error: ApiError| error.at("vs_bonus"))
    }

    fn plan(&self, query: &Query, target: Option<f64>, control: Control) -> Result<Plan> {
        let query = query.clone().control(control);
        Ok(self.trials.map_or_else(|| query.plan(target), |rounds| query.sample_plan(target, rounds))?)
    }

    /// The other side of a comparison is given its `targets`.
    fn report(
        &self,
        rules: &Rules,
        targets: Option<Vec<f64>>,
        (seed, lang): (u64, Lang),
        control: &Control,
    ) -> Result<PlanReport> {
        let (most, (query, known)) =
            (rows_wanted(self.top, usize::MAX)?, known::query(rules, [&self.cards, "", &self.dead], control)?);
        let (query, target) = (query.seed(seed), self.target.first().copied());
        let first_share =
            if target.is_none() && known.held.is_empty() { 0.25 } else { 1.0 / self.target.len().max(1) as f64 };
        let plan = self.plan(&query, target, control.part(0.0, first_share))?;
        let spread = PointsSpread::new(plan.spread(), seed);
        let targets = targets
            .or(spread.as_ref().map(|spread| usual_targets(rules, spread)))
            .unwrap_or_else(|| self.target.clone());

        let (mut rows, mut estimate) = (Vec::new(), plan.estimate().copied());
        let share = (1.0 - first_share) / (targets.len() - usize::from(target.is_some())).max(1) as f64;
        for (place, &points) in targets.iter().enumerate() {
            let done = first_share + share * place.saturating_sub(usize::from(target.is_some())) as f64;
            let own = if Some(points) == target {
                plan.clone()
            } else {
                self.plan(&query, Some(points), control.part(done, share))?
            };
            estimate = estimate.or(own.estimate().copied());
            rows.push(TargetRow {
                target: points,
                value: own.value(),
                exact: own.is_exact(),
                sampled: own.estimate().map(|play| Sampled::new(play, seed)),
            });
        }
        let strategy = estimate.map(|play| strategy_note(&play, false, lang));
        Ok(PlanReport {
            exact: plan.is_exact(),
            value: plan.value(),
            goal: if target.is_some() { PlanGoal::Target } else { PlanGoal::Points },
            target,
            sampled: plan.estimate().map(|play| Sampled::new(play, seed)),
            notes: strategy.iter().cloned().collect(),
            strategy,
            moves: plan
                .moves()
                .iter()
                .take(most)
                .map(|planned| PlanMove::new(rules, planned, plan.value(), (seed, lang)))
                .collect::<Result<_>>()?,
            targets: rows,
            spread,
            plays: rules.plays(),
            discard_limits: rules.discard_limits(),
            bonuses: named_bonuses(rules, lang),
            vs: None,
            rules: RulesSummary::new(rules, lang),
            known,
        })
    }
}

/// The rules' first targets, and round figures from the spread that lie beyond them.
fn usual_targets(rules: &Rules, spread: &PointsSpread) -> Vec<f64> {
    let mut targets: Vec<f64> = rules.targets().iter().copied().take(OWN_TARGETS).collect();
    for figure in spread.round_figures() {
        targets.extend((figure > targets.iter().copied().fold(0.0, f64::max)).then_some(figure));
    }
    targets
}

impl PlanMove {
    fn new(rules: &Rules, planned: &PlannedMove, best: f64, (seed, lang): (u64, Lang)) -> Result<Self> {
        let (deck, cards) = (rules.deck(), planned.action().cards());
        let play = matches!(planned.action(), Move::Play(_)).then(|| rules.play(cards, planned.held())).transpose()?;
        Ok(Self {
            action: if play.is_some() { MoveKind::Play } else { MoveKind::Discard },
            cards: deck.marked_names(play.as_ref().map_or(cards, |play| play.cards())),
            keep: deck.marked_names(planned.held()),
            value: planned.value(),
            loss: best - planned.value(),
            hand: play.as_ref().map(|play| play.kind().id().to_owned()),
            name: play.as_ref().map(|play| play.kind().name(lang).to_owned()),
            points: play.map(|play| play.points()),
            sampled: planned.estimate().map(|play| Sampled::new(play, seed)),
        })
    }
}
