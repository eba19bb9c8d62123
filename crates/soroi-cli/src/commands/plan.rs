use std::path::PathBuf;

use serde::Serialize;
use soroi::message::say;
use soroi_api::{MoveKind, PlanGoal, PlanMove, PlanReport, PlanRequest, PointsSpread, Sampled};

use crate::failure::Result;
use crate::flags::{Format, SeedFlag, ThreadsFlag};
use crate::language::LANG;
use crate::session::Session;
use crate::view::Align::{Left, Point, Right};
use crate::view::draws::interval;
use crate::view::numbers::{figure, grouped, mean_points, percent, signed};
use crate::view::{Page, Table, Text, Words};

const EXAMPLES: &str = "\
Examples:
  soroi plan As Ks 7s 4s 9h 9d 3c 2d --target 600
  soroi plan As Ks 7s 4s 9h 9d 3c 2d --target 260 --plays 1 --draws 1 --dead \"2s Qs\"
  soroi plan --bonus four-fingers --vs-bonus shortcut
  soroi plan --remove \"2 3\" --vs balatro --target 800,1000,1200";

/// The moves in a table by default.
const SHOWN: u64 = 5;

#[derive(clap::Args, Serialize)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = say!(*LANG, "The hand; with none, the round is still to be dealt. The rules are `balatro` unless you name others",
        "手札。省くと、配る前のラウンド全体を調べます。ルールの既定は `balatro` です"))]
    cards: Vec<String>,
    #[arg(help = say!(*LANG, "The points still needed, or several such [default: play for the most points]",
        "あと必要な得点。複数も指定できます [既定: 平均得点を最大にする]"))]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    target: Vec<String>,
    #[arg(help = say!(*LANG, "Cards that are gone", "すでに使ったカード"))]
    #[arg(long, value_name = "CARDS")]
    dead: Vec<String>,
    #[arg(help = say!(*LANG, "How many moves to show [default: 5 in a table, all that were valued in JSON and CSV]",
        "表示する手の数 [既定: 表では 5、JSON と CSV では評価したものすべて]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    top: Option<String>,
    #[arg(help = say!(*LANG, "Set the same round under other rules, or another deck's file, beside it", "別のルールかデッキのファイルでの同じラウンドと比べます"))]
    #[arg(long, value_name = "PRESET|FILE")]
    #[serde(skip)]
    vs: Option<PathBuf>,
    #[arg(help = say!(*LANG, "Compare with these bonuses switched on in place of yours, or with `none`", "いまのボーナスの代わりに、このボーナス（なしなら `none`）を使う場合と比べます"))]
    #[arg(long, value_name = "LIST")]
    vs_bonus: Vec<String>,
    #[arg(help = say!(*LANG, "Sample this many rounds for each figure, even where it could be exact", "厳密に求められる場合でも、この回数の試行で推定します"))]
    #[arg(long, short = 'n', value_name = "N", allow_negative_numbers = true)]
    trials: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    #[serde(flatten)]
    threads: ThreadsFlag,
}

/// A figure for a whole round: its mean points, or its chance of a target.
#[derive(Serialize)]
struct Figure<'a> {
    target: Option<f64>,
    value: f64,
    exact: bool,
    sampled: Option<&'a Sampled>,
    vs: Option<Box<Figure<'a>>>,
}

fn figures(report: &PlanReport) -> Vec<Figure<'_>> {
    let mean = (report.goal == PlanGoal::Points).then_some((None, report.value, &report.sampled));
    let all = mean.into_iter().chain(report.targets.iter().map(|row| (Some(row.target), row.value, &row.sampled)));
    let mut theirs = report.vs.iter().flat_map(|other| figures(other)).map(Box::new);
    all.map(|(target, value, sampled)| Figure {
        target,
        value,
        exact: sampled.is_none(),
        sampled: sampled.as_ref(),
        vs: theirs.next(),
    })
    .collect()
}

pub fn run(args: &Args, session: &Session) -> Result {
    let mut request = session.request::<PlanRequest>(args)?;
    request.command.vs =
        args.vs.as_deref().map(|source| session.other_rules::<PlanRequest>(args, source)).transpose()?;
    if matches!(session.format, Format::Table | Format::Markdown) {
        request.command.top.get_or_insert(SHOWN);
    }
    let report = session.answer(&request)?;
    let figures = figures(&report);
    let page = |words| page(&report, &figures, words);
    if report.moves.is_empty() || report.vs.is_some() {
        session.show(&report, &figures, page)
    } else {
        session.show(&report, &report.moves, page)
    }
}

/// A chance or a mean, with no more digits than a sample can bear.
fn shown(value: f64, is_chance: bool, is_sampled: bool) -> String {
    match (is_chance, is_sampled) {
        (true, true) if value > 0.0 && value < 1.0 && !(0.001..=0.999).contains(&value) => percent(value),
        (true, true) => format!("{:.1}%", 100.0 * value),
        (true, false) => percent(value),
        (false, _) => mean_points(value),
    }
}

fn page(report: &PlanReport, figures: &[Figure<'_>], words: Words) -> Page {
    let (lang, plays, discards) = (words.lang, report.plays, report.discard_limits.len());
    let [plays_s, discards_s] = [plays, discards].map(|count| if count == 1 { "" } else { "s" });
    let turns = say!(
        lang,
        "Left: {plays} play{plays_s}, {discards} discard{discards_s}",
        "残り：出す {plays}回、捨てる {discards}回"
    );
    let heading = words.heading(&report.rules, &report.known, 0.0).into_iter().chain(words.bonuses(&report.bonuses));
    let mut page = Page::new().lines(heading.chain([turns.into()])).table(moves(report, words));
    if let Some(other) = &report.vs {
        let none = words.bonuses(&[say!(lang, "none", "なし")]).filter(|_| !report.bonuses.is_empty());
        page = page
            .lines(
                words.other_rules(&other.rules, 0.0.into()).into_iter().chain(words.bonuses(&other.bonuses).or(none)),
            )
            .table(moves(other, words));
    }
    if report.moves.is_empty() || figures.len() > 1 || report.vs.is_some() {
        page = page.table(overview(figures, words));
    }
    if let Some(spread) = &report.spread {
        page = with_spread(page, spread, report.vs.as_ref().and_then(|other| other.spread.as_ref()), words);
    }
    let sampled =
        figures.iter().flat_map(|figure| [Some(figure), figure.vs.as_deref()]).find_map(|figure| figure?.sampled);
    let method = match sampled.map(|sampled| (grouped(&sampled.trials), &sampled.seed)) {
        Some((rounds, seed)) => say!(
            lang,
            "A sampled figure is of {rounds} rounds, from seed {seed}.",
            "推定値は、それぞれ {rounds}ラウンドの試行（シード {seed}）によるものです。"
        ),
        None => say!(lang, "Chances and means are exact, for best play.", "確率と平均は、最善手での厳密値です。"),
    };
    page.notes([method].iter().chain(&report.notes))
}

fn moves(report: &PlanReport, words: Words) -> Table<'_, PlanMove> {
    let (lang, value) = (words.lang, |value| shown(value, report.goal == PlanGoal::Target, !report.exact));
    let worth = match report.target.map(|target| figure(target, 4)) {
        Some(target) => say!(lang, "Chance\nof {target}", "{target}点に\n届く確率"),
        None => say!(lang, "Mean\npoints", "平均得点"),
    };
    Table::of(&report.moves)
        .column(say!(lang, "Move", "手"), Left, |planned| {
            let action = if planned.action == MoveKind::Play {
                say!(lang, "Play    ", "出す   ")
            } else {
                say!(lang, "Discard ", "捨てる ")
            };
            Text::from(action).and(Text::cards(&planned.cards))
        })
        .column(say!(lang, "Keep", "残す"), Left, |planned| words.cards(&planned.keep))
        .spare()
        .sparse_column(say!(lang, "Scores\nnow", "いまの\n得点"), Right, |planned| {
            planned.points.map(|points| figure(points, 0))
        })
        .column(worth, Point, |planned| value(planned.value))
        .sparse_column(words.sampled_interval(), Left, |planned| Some(interval(planned.sampled.as_ref()?, value)))
}

fn overview<'a>(figures: &'a [Figure<'a>], words: Words) -> Table<'a, Figure<'a>> {
    let (lang, has_other) = (words.lang, figures.iter().any(|figure| figure.vs.is_some()));
    let value = |figure: &Figure<'_>, value| shown(value, figure.target.is_some(), !figure.exact);
    let goal = |row: &Figure<'_>| match row.target.map(|target| figure(target, 4)) {
        Some(target) => say!(lang, "Reach {target}", "{target}点に届く"),
        None => say!(lang, "Mean points", "平均得点"),
    };
    let table = Table::of(figures).column(say!(lang, "Playing for", "目標"), Left, goal);
    if !has_other {
        return table
            .column(say!(lang, "Comes to", "結果"), Point, |figure| value(figure, figure.value))
            .sparse_column(words.sampled_interval(), Left, |figure| {
                Some(interval(figure.sampled?, |end| value(figure, end)))
            });
    }
    let with_margin = |figure: &Figure<'_>| {
        let margin = figure.sampled.map(|sampled| (sampled.high - figure.value).max(figure.value - sampled.low));
        let margin = margin.map(|margin| {
            if figure.target.is_some() {
                format!(" ±{:.1}", 100.0 * margin)
            } else {
                format!(" ±{}", mean_points(margin))
            }
        });
        value(figure, figure.value) + &margin.unwrap_or_default()
    };
    let gain = |figure: &Figure<'_>| {
        let other = figure.vs.as_ref().map_or(0.0, |other| other.value);
        match figure.target {
            Some(_) => signed(100.0 * (figure.value - other), 1) + &say!(lang, " in 100", " ポイント"),
            None if other > 0.0 => signed(100.0 * (figure.value / other - 1.0), 1) + "%",
            None => "-".to_owned(),
        }
    };
    table
        .column(say!(lang, "These rules", "このルール"), Point, with_margin)
        .column(say!(lang, "Other rules", "比較対象"), Point, |figure| {
            figure.vs.as_deref().map(with_margin).unwrap_or_default()
        })
        .column(say!(lang, "These gain", "差"), Point, gain)
}

fn with_spread(page: Page, spread: &PointsSpread, other: Option<&PointsSpread>, words: Words) -> Page {
    let (lang, tallest) = (words.lang, spread.bars.iter().map(|bar| bar.probability).fold(0.0, f64::max));
    let bars = Table::of(&spread.bars)
        .column(say!(lang, "A round's points", "1ラウンドの得点"), Right, |bar| match bar.from < bar.to {
            true => format!("{} - {}", figure(bar.from, 0), figure(bar.to, 0)),
            false => figure(bar.from, 0),
        })
        .column(say!(lang, "Rounds", "割合"), Point, |bar| format!("{:.1}%", 100.0 * bar.probability))
        .bars("", |bar| bar.probability / tallest);
    let middle = |spread: &PointsSpread| {
        let [low, middle, high] = [0, 2, 4].map(|place| figure(spread.quantiles[place].points, 0));
        say!(
            lang,
            "half of the rounds end within {middle}, and nine in ten from {low} to {high}",
            "半数は {middle}点以下、9割は {low}〜{high}点です"
        )
    };
    let (games, seed, margin, ours) = (grouped(spread.games), &spread.seed, 100.0 * spread.margin, middle(spread));
    let theirs = other
        .map(middle)
        .map(|theirs| say!(lang, " Under the other rules, {theirs}.", "比較対象では、{theirs}。"))
        .unwrap_or_default();
    page.table(bars).notes([say!(
        lang,
        "Played for the most points, {ours}.{theirs} The spread is a sample of {games} rounds, seed {seed}; each share is within {margin:.1} points, with 95% confidence.",
        "平均得点を狙って打つと、{ours}。{theirs}この分布は {games}ラウンドの試行（シード {seed}）で、各割合の誤差は95%の信頼度で {margin:.1} ポイント以内です。"
    )])
}
