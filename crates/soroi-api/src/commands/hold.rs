use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Against, Control, ErrorCode, Hold, Lang, Rules};

use super::draws::{Sampled, SampledEndings, strategy_note};
use super::grade::{HoldGrade, kept};
use crate::error::refusal;
use crate::loose::{Chances, Ids, MaybeWords, Real, Whole, Words};
use crate::only::Only;
use crate::rate::Dealing;
use crate::settings::size;
use crate::text::aim_name;
use crate::{Command, Digits, Fraction, Known, Rate, Result, RulesSummary, fresh_seed, known};

/// Ranks every way to hold a hand: by an aim; without one, by points or else by pay; without those, by the share of the pot.
/// With several draws, a hold is valued by best play through them all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct HoldRequest {
    /// The cards to choose from.
    #[serde(with = "Words")]
    pub cards: String,
    /// The cards that someone kept of them, to be graded. An empty list, or `none`, keeps nothing.
    #[serde(with = "MaybeWords")]
    pub keep: Option<String>,
    /// `flush` is a hand that contains a flush, `flush+` scores that or better, and `exactly:flush` just that.
    pub aim: Option<String>,
    /// How many play for the pot, the holder included; two if absent.
    #[serde(with = "Whole")]
    pub players: Option<u64>,
    /// How the rivals for the pot play; well if absent.
    pub against: Option<Rivals>,
    /// How many of the rules' draws the holder has made already. Rivals still make them all.
    #[serde(with = "Whole")]
    pub draws_made: Option<u64>,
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
    /// How many holds to report; all of them if absent.
    #[serde(with = "Whole")]
    pub top: Option<u64>,
    /// The seed for any figure that has to be sampled. Without one, a seed is picked and reported.
    #[serde(with = "Whole")]
    pub seed: Option<u64>,
    /// The kinds whose rows to keep; all of them if absent. No figure changes.
    #[serde(with = "Ids")]
    pub only: Vec<String>,
    /// Whether exact chances also come as fractions in lowest terms.
    pub fractions: bool,
}

/// How the rivals for a pot play. They draw from a full deck, and share any board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rivals {
    /// Each takes the hold with the largest share against rivals who do the same.
    #[default]
    Good,
    /// They keep what they are dealt.
    Dealt,
}

/// The ways to hold a hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HoldReport {
    /// The holds, best first. Of equal ones, the one that keeps more cards is first, then the one with higher cards.
    pub holds: Vec<HoldRow>,
    /// How many holds there are, whatever `top` left out.
    pub choices: usize,
    /// With `keep`: how that hold compares with the best.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<HoldGrade>,
    /// Whether every value is exactly that of best play. If not, each hold has `sampled`.
    #[serde(default = "super::draws::unless_said_exact")]
    pub exact: bool,
    /// The most cards that may be exchanged at each draw, the first being this one.
    #[serde(default)]
    pub discard_limits: Vec<usize>,
    /// What `value` measures.
    pub goal: HoldGoal,
    /// The same in words.
    pub goal_name: String,
    /// Where the goal is the pot: how many play, the holder included.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub players: Option<usize>,
    /// How the rivals for it play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub against: Option<Rivals>,
    /// The rules, in brief.
    pub rules: RulesSummary,
    /// The cards that were given.
    pub known: Known,
    /// The dealer's luck; 0 is fair.
    pub luck: f64,
    /// The dealer's rates, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rates: Option<Vec<Rate>>,
    /// Sentences that a reader of the figures should see.
    pub notes: Vec<String>,
}

/// What the value of a hold measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HoldGoal {
    /// The chance of the aim.
    Aim,
    /// The expected pay for a stake of one.
    Pay,
    /// The mean points of one play, after any discards.
    Points,
    /// The share of the pot, ranks and kickers counted.
    Winning,
}

/// One choice of cards to keep, and all that can come of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HoldRow {
    /// The cards kept.
    pub keep: Vec<String>,
    /// The cards thrown away. They are not drawn again.
    pub discard: Vec<String>,
    /// What the hold is worth, under the luck or the rates asked for.
    pub value: f64,
    /// What it is worth in a fair draw.
    pub fair_value: f64,
    /// What it gives up against the best hold.
    pub loss: f64,
    /// The ways that the next draw can fall.
    pub total: Digits,
    /// A row for each kind that some draw scores as, strongest first. There are none if more draws follow, or if a hand
    /// of over ten cards has too many holds to count them.
    pub hands: Vec<HoldOutcome>,
    /// How `value` was sampled, unless it is exact. The best holds get the most games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sampled: Option<Sampled>,
    /// How `fair_value` was sampled, where the dealer is not fair and it is not exact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fair_sampled: Option<Sampled>,
    /// Where there are no `hands`, the best three holds have a sample of how they end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub endings: Option<SampledEndings>,
    /// With `fractions`, an aim and one draw: `fair_value` in lowest terms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fraction: Option<Fraction>,
}

/// How often a hold ends as one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HoldOutcome {
    /// The kind's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The fair draws that score as this kind.
    pub count: Digits,
    /// Its chance, under the luck or the rates asked for.
    pub probability: f64,
    /// Its chance in a fair draw.
    pub fair_probability: f64,
    /// With `fractions`: `count` out of all draws.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fraction: Option<Fraction>,
}

impl Command for HoldRequest {
    const NAME: &'static str = "hold";
    type Report = HoldReport;

    fn shows_both_halves(&self, rules: &Rules) -> bool {
        self.is_for_pot(rules)
    }

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<HoldReport> {
        if self.top == Some(0) {
            return Err(refusal(
                ErrorCode::BadValue,
                say!("top: ask for at least 1 hold, not 0", "top: 0 ではなく、1 以上を指定してください"),
            ));
        }
        let aim = self.aim.as_deref().map(|aim| rules.aim(aim)).transpose()?;
        let only = Only::read(&self.only, rules, None)?;
        let (query, known) = known::query(rules, [&self.cards, &self.board, &self.dead], control)?;
        let mut dealing = Dealing::read(rules, &self.rate, self.luck, control)?;
        let pity_note = dealing.drop_pity(lang);
        let (seed, is_tilted) = (self.seed.unwrap_or_else(fresh_seed), !dealing.is_fair());
        let (rivals, made) = (self.rivals(rules)?, self.draws_made.map_or(0, size));
        let (players, against) = rivals.unwrap_or((2, Rivals::Good));
        let against = if against == Rivals::Dealt { Against::Dealt } else { Against::Good };
        let query = dealing.tilt(query).seed(seed).draws_made(made).players(players).against(against);
        let keep = self.keep.as_deref().map(|keep| kept(rules, keep)).transpose()?;
        let holds = query.holds(aim.as_ref())?;
        let is_counted = self.fractions && aim.is_some() && holds.is_exact() && rules.draws() <= made + 1;
        let outcome = |hold: &Hold, row: &soroi::HoldRow| HoldOutcome {
            id: row.kind().id().to_owned(),
            name: row.kind().name(lang).to_owned(),
            count: row.count().into(),
            probability: row.probability(),
            fair_probability: row.fair_probability(),
            fraction: self.fractions.then(|| Fraction::new(row.count(), hold.total())),
        };
        let row = |hold: &Hold| HoldRow {
            keep: rules.deck().marked_names(&hold.marked()[0]),
            discard: rules.deck().marked_names(&hold.marked()[1]),
            value: hold.value(),
            fair_value: hold.fair_value(),
            loss: holds.best().value() - hold.value(),
            total: hold.total().into(),
            hands: hold.rows().iter().map(|row| outcome(hold, row)).filter(|row| only.has(&row.id)).collect(),
            sampled: hold.estimate().map(|play| Sampled::new(play, seed)),
            fair_sampled: hold.fair_estimate().filter(|_| is_tilted).map(|play| Sampled::new(play, seed)),
            endings: hold.endings().map(|games| SampledEndings::new(games, &only, lang)),
            fraction: is_counted.then(|| Fraction::of_chance(hold.fair_value(), hold.total())).flatten(),
        };
        let (goal, goal_name) = match &aim {
            Some(aim) => (HoldGoal::Aim, aim_name(aim, lang)),
            None if rules.has_points() => (HoldGoal::Points, say!(lang, "Mean points", "平均得点")),
            None if rivals.is_none() => (HoldGoal::Pay, say!(lang, "Expected pay", "期待配当")),
            None => (HoldGoal::Winning, say!(lang, "Pot share", "ポットの取り分")),
        };
        let sampling_note = holds.best().estimate().map(|play| strategy_note(play, is_tilted, lang));
        Ok(HoldReport {
            holds: holds.all().iter().take(self.top.map_or(usize::MAX, size)).map(row).collect(),
            choices: holds.all().len(),
            grade: keep.map(|keep| HoldGrade::new(rules, &holds, &keep, 1.0)).transpose()?,
            exact: holds.is_exact(),
            discard_limits: rules.discard_limits().split_off(made),
            players: rivals.map(|(players, _)| players),
            against: rivals.map(|(_, against)| against),
            goal,
            goal_name,
            rules: RulesSummary::new(rules, lang),
            known,
            luck: dealing.luck.value(),
            rates: dealing.report(lang),
            notes: rivals
                .map(|rivals| rivals_note(rules, rivals, lang))
                .into_iter()
                .chain(sampling_note)
                .chain(pity_note)
                .collect(),
        })
    }
}

impl HoldRequest {
    fn is_for_pot(&self, rules: &Rules) -> bool {
        self.aim.is_none() && !rules.has_pays() && !rules.has_points()
    }

    /// The players and how the others play, if the holds are for the pot.
    fn rivals(&self, rules: &Rules) -> Result<Option<(usize, Rivals)>> {
        if self.is_for_pot(rules) {
            return Ok(Some((self.players.map_or(2, size), self.against.unwrap_or_default())));
        } else if self.players.is_none() && self.against.is_none() {
            return Ok(None);
        }
        let goal = match self.aim {
            Some(_) => say!("the `aim`", "`aim`"),
            None if rules.has_points() => say!("points", "得点"),
            None => say!("the rules' pays", "ルールの配当"),
        };
        let cause = say!(
            "`players` and `against` are for holds that play for a pot, and these go by {goal}",
            "`players` と `against` はポットを争う場合の指定ですが、ここでは{goal}で残し方を決めます",
            goal
        );
        Err(refusal(ErrorCode::Conflict, cause))
    }
}

fn rivals_note(rules: &Rules, (players, against): (usize, Rivals), lang: Lang) -> String {
    let rivals = players - 1;
    let who = if rivals == 1 { say!("one rival", "1人") } else { say!("{rivals} rivals", "{rivals}人") };
    let how = match (rules.draws(), against) {
        (0, _) => say!("dealt from a full deck", "新しいデッキから配られる"),
        (_, Rivals::Good) => say!("drawing well from a full deck", "新しいデッキからうまく交換する"),
        (_, Rivals::Dealt) => {
            say!("dealt from a full deck and never drawing", "新しいデッキから配られたまま交換しない")
        }
    };
    let board =
        if rules.board() > 0 { say!(" The board is shared.", "ボードは共通です。") } else { say!("", "") };
    say!(
        lang,
        "The pot share is against {who}, {how}.{board}",
        "取り分は、{how}相手{who}に対するものです。{board}",
        who,
        how,
        board
    )
}
