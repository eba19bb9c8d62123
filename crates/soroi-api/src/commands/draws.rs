//! What the reports on several draws share.

use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Aim, Lang, Query, Rules, SampledPlay, Simulation, Strategy};

use crate::only::Only;
use crate::text::aim_name;
use crate::{Digits, Result};

/// The chance of an aim under best play, draw by draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AimReport {
    /// The aim, as a request takes it.
    pub id: String,
    /// The same in words.
    pub name: String,
    /// Whether every chance is exactly that of best play.
    pub exact: bool,
    /// The chance with no draw, with one, and so on.
    pub after: Vec<f64>,
    /// For each of those, how it was sampled, or null if it is exact.
    pub sampled: Vec<Option<Sampled>>,
    /// The same chances in a fair game, where the dealer is not fair.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fair: Option<Box<AimReport>>,
    /// The most cards that may be exchanged at each draw.
    pub discard_limits: Vec<usize>,
}

/// How a figure was found by playing games from a seed. Best play can only do better than its strategy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Sampled {
    /// The low end of a 95% interval for what the strategy is truly worth.
    pub low: f64,
    /// The high end of that interval.
    pub high: f64,
    /// The number of games.
    pub trials: Digits,
    /// The seed that gives them.
    pub seed: Digits,
}

/// How a sample of games ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SampledEndings {
    /// The number of games.
    pub trials: Digits,
    /// The seed that gives them.
    pub seed: Digits,
    /// A row for each kind that some game ended as, strongest first.
    pub hands: Vec<SampledEnding>,
}

/// How often a sample of games ended as one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SampledEnding {
    /// The kind's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its share of the games.
    pub probability: f64,
    /// The low end of a 95% interval for the true chance.
    pub low: f64,
    /// The high end of that interval.
    pub high: f64,
}

impl AimReport {
    /// `fair` is the same query with a fair dealer, if it has another. Any notes that the figures need join `notes`.
    pub(super) fn new(
        rules: &Rules,
        (query, fair): (&Query, Option<&Query>),
        aim: &Aim,
        (seed, lang): (u64, Lang),
        notes: &mut Vec<String>,
    ) -> Result<Self> {
        let after = query.aim_by_draws(aim)?;
        for note in after.iter().filter_map(|chance| Some(strategy_note(chance.estimate()?, fair.is_some(), lang))) {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        let fair = fair.map(|fair| Self::new(rules, (fair, None), aim, (seed, lang), &mut Vec::new()).map(Box::new));
        Ok(Self {
            id: aim.to_string(),
            name: aim_name(aim, lang),
            exact: after.iter().all(|chance| chance.estimate().is_none()),
            after: after.iter().map(|chance| chance.probability()).collect(),
            sampled: after.iter().map(|chance| chance.estimate().map(|play| Sampled::new(play, seed))).collect(),
            fair: fair.transpose()?,
            discard_limits: rules.discard_limits(),
        })
    }
}

impl Sampled {
    pub(super) fn new(play: &SampledPlay, seed: u64) -> Self {
        let (low, high) = play.interval();
        Self { low, high, trials: play.trials().into(), seed: seed.into() }
    }
}

impl SampledEndings {
    pub(super) fn new(games: &Simulation, only: &Only, lang: Lang) -> Self {
        let ending = |row: &soroi::SimulationRow| {
            let ((low, high), kind) = (row.interval(), row.kind());
            SampledEnding {
                id: kind.id().into(),
                name: kind.name(lang).into(),
                probability: row.probability(),
                low,
                high,
            }
        };
        let hands =
            games.rows().iter().filter(|row| row.count() > 0 && only.has(row.kind().id())).map(ending).collect();
        Self { trials: games.trials().into(), seed: games.seed().into(), hands }
    }
}

/// A stored report that does not say whether it is exact, is.
pub(super) fn unless_said_exact() -> bool {
    true
}

/// Why a figure is sampled, and how its games were played.
pub(super) fn strategy_note(play: &SampledPlay, is_tilted: bool, lang: Lang) -> String {
    if play.strategy() == Strategy::Best {
        return say!(
            lang,
            "The rivals' hands, and any board still to come, are too many to count, so they are sampled.",
            "相手の手とこの後のボードは数えきれないため、試行から推定しています。"
        );
    } else if play.strategy() == Strategy::Prospects {
        return say!(
            lang,
            "Rounds are sampled. At each turn the strategy weighs its best play against drawing to each hand within three cards, \
         by the cards left and by what later turns tend to bring. Best play can only do better.",
            "ラウンドの試行から推定しています。打ち方は、毎回、いま最も高い役を出す場合と、あと3枚以内でできる役を狙う場合を、\
         残りのカードと以後の見込みから比べるものです。最善手がこれを下回ることはありません。"
        );
    }
    let cause = match is_tilted {
        true => say!(
            "Under luck, rates or pity, play is planned for that dealer, and sampled.",
            "運、出現率、天井の補正があるときは、その補正を見込んで打った試行から推定します。"
        ),
        false => say!(
            "Best play is over budget here, so play is sampled.",
            "最善手の計算が上限を超えるため、試行から推定しています。"
        ),
    };
    let strategy = match play.strategy() {
        Strategy::Planned => say!(
            "The strategy is best play as if discards went back to the deck, corrected for the cards really left.",
            "打ち方は、捨て札が山に戻るとみなした最善手を、実際に残るカードで補正したものです。"
        ),
        Strategy::SuitsApart => say!(
            "The strategy plans apart for each suit and for ranks, and follows the most promising plan.",
            "打ち方は、スートごとの役とランクの役を別々に計画し、最も見込みのあるものを狙います。"
        ),
        _ => say!(
            "The strategy keeps the hand that is made, and draws to the most promising better one.",
            "打ち方は、できている役を残し、最も見込みのある上の役を狙います。"
        ),
    };
    say!(
        lang,
        "{cause} {strategy} Best play can only do better.",
        "{cause}{strategy}最善手がこれを下回ることはありません。",
        cause,
        strategy
    )
}

/// For a command that looks one draw ahead, under rules that have more.
pub(super) fn one_draw_note(rules: &Rules, lang: Lang) -> Option<String> {
    let draws = rules.draws();
    (draws > 1).then(|| {
        say!(
            lang,
            "These rules have {draws} draws, and these chances are for one. `hold` plans through them all.",
            "このルールの交換は{draws}回ですが、ここでの確率は1回分です。すべての交換を見越すには `hold` を使ってください。"
        )
    })
}

/// For a command that looks at hands as they are dealt, under rules that have several draws.
pub(super) fn as_dealt_note(rules: &Rules, lang: Lang) -> Option<String> {
    let draws = rules.draws();
    (draws > 1).then(|| {
        say!(
            lang,
            "These are hands as dealt, before any of the {draws} draws. `odds` with an `aim` gives the chance after each.",
            "これは{draws}回の交換をする前の、配られたままの手です。交換後の確率は、`odds` に `aim` を指定すると分かります。"
        )
    })
}
