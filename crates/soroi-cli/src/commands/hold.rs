use std::path::PathBuf;

use serde::Serialize;
use soroi::message::say;
use soroi::{Aim, Rules};
use soroi_api::{HoldGoal, HoldOutcome, HoldReport, HoldRequest, HoldRow};

use crate::batch;
use crate::failure::Result;
use crate::flags::{Format, FractionsFlag, KeepFlag, LuckFlag, OnlyFlag, SeedFlag, SeenFlags, ThreadsFlag};
use crate::language::LANG;
use crate::session::Session;
use crate::view::Align::{Left, Point, Right};
use crate::view::draws::interval;
use crate::view::numbers::{exactly, grouped, mean_points, percent};
use crate::view::{Page, Table, Unfairness, Words, with_endings};

const EXAMPLES: &str = "\
Examples:
  soroi hold Ah Kh Qh Jh 9h --rules jacks-or-better
  soroi hold Jc 7d 4h 3s 2c --rules triple-draw --players 3
  soroi hold Ad 3h 5d 7s 8d --aim straight+
  soroi hold As Ks 7s 4s 9h 9d 3c 2d --rules eight-card --aim flush --draws 3
  soroi hold --file my-holds.csv --rules jacks-or-better";

/// The holds in a table by default, and the most whose outcomes fit side by side.
const SHOWN: usize = 5;

#[derive(clap::Args, Serialize)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = say!(*LANG, "The cards to choose from", "残すかどうかを選ぶカード"))]
    #[arg(required_unless_present = "file")]
    cards: Vec<String>,
    #[command(flatten)]
    #[serde(flatten)]
    keep: KeepFlag,
    #[arg(help = say!(*LANG,
        "Grade each line of a file: a hand, then | and the cards kept; - is standard input",
        "ファイルの各行（手札、| の後ろに残したカード）を採点します。- は標準入力"))]
    #[arg(long, short, conflicts_with_all = ["cards", "top", "only", "fractions"])]
    #[serde(skip)]
    file: Option<PathBuf>,
    #[arg(help = say!(*LANG,
        "`flush` (contains one), `flush+` (that or better) or `exactly:flush` [default: points, pay or the pot]",
        "`flush`（含む）、`flush+`（それ以上）、`exactly:flush`（その役） [既定: 得点、配当、ポットの取り分]"))]
    #[arg(long)]
    aim: Option<String>,
    #[arg(help = say!(*LANG, "How many play for the pot, with you [default: 2]", "自分を含めた人数 [既定: 2]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    players: Option<String>,
    #[arg(help = say!(*LANG,
        "The rivals: `good` ones draw well, and `dealt` ones keep what they are dealt [default: good]",
        "相手の打ち方。`good` はうまく交換し、`dealt` は配られたまま勝負します [既定: good]"))]
    #[arg(long, value_name = "MODE", value_parser = ["good", "dealt"], hide_possible_values = true)]
    against: Option<String>,
    #[arg(help = say!(*LANG,
        "How many of the rules' draws you have made already; give your discards as --dead",
        "すでに済ませた交換の回数。捨てたカードは --dead で指定します"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    draws_made: Option<String>,
    #[arg(help = say!(*LANG,
        "How many holds to show [default: 5 in a table, all in JSON and CSV]",
        "表示する残し方の数 [既定: 表では 5、JSON と CSV ではすべて]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    top: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    seen: SeenFlags,
    #[command(flatten)]
    #[serde(flatten)]
    luck: LuckFlag,
    #[command(flatten)]
    #[serde(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    #[serde(flatten)]
    only: OnlyFlag,
    #[command(flatten)]
    #[serde(flatten)]
    fractions: FractionsFlag,
    #[command(flatten)]
    #[serde(flatten)]
    threads: ThreadsFlag,
}

pub fn run(args: &Args, session: &Session) -> Result {
    if let Some(path) = &args.file {
        let request = session.request_for_file::<HoldRequest>(args)?;
        return batch::grades(path, &session.build_rules(&request)?, &request, session);
    }
    let mut request = session.request::<HoldRequest>(args)?;
    if matches!(session.format, Format::Table | Format::Markdown) {
        request.command.top.get_or_insert(SHOWN as u64);
    }
    let (report, rules) = session.answer_with_rules(&request)?;
    let aim = request.command.aim.as_deref().map(|aim| rules.aim(aim)).transpose()?;
    session.show(&report, &report.holds, |words| page(&report, aim.as_ref(), &rules, words))
}

fn page(report: &HoldReport, aim: Option<&Aim>, rules: &Rules, words: Words) -> Page {
    let value = |value: f64| match report.goal {
        HoldGoal::Pay => format!("{value:.4}"),
        HoldGoal::Points => mean_points(value),
        _ => percent(value),
    };
    let holds: Vec<(usize, &HoldRow)> = (1..).zip(&report.holds).collect();
    let tilt = Unfairness::of(report.luck, &report.rates);
    let goal = aim.map(|aim| words.labelled(say!(words.lang, "Aim", "目標"), words.aim(aim)));
    let goal = goal.or(words.stake_included().filter(|_| report.goal == HoldGoal::Pay));
    let worth = if aim.is_some() { words.chance_of_aim() } else { report.goal_name.clone() };
    let ranking = Table::of(&holds)
        .column(say!(words.lang, "Hold", "残し方"), Right, |(place, _)| place.to_string())
        .column(say!(words.lang, "Keep", "残す"), Left, |(_, hold)| words.cards(&hold.keep))
        .column(say!(words.lang, "Discard", "捨てる"), Left, |(_, hold)| words.cards(&hold.discard))
        .column(words.as_dealt(worth.clone(), tilt), Point, |(_, hold)| {
            hold.fraction.as_ref().filter(|_| tilt.is_fair()).map_or_else(|| value(hold.value), ToString::to_string)
        })
        .sparse_column(words.as_dealt(words.sampled_interval(), tilt), Left, |(_, hold)| {
            Some(interval(hold.sampled.as_ref()?, value))
        })
        .sparse_column(words.if_fair(worth, tilt), Point, |(_, hold)| {
            let fraction = hold.fraction.as_ref().map(ToString::to_string);
            (!tilt.is_fair()).then(|| fraction.unwrap_or_else(|| value(hold.fair_value)))
        })
        .sparse_column(
            words.as_dealt(say!(words.lang, "Behind\nthe best", "最善との差"), tilt),
            Point,
            |(place, hold)| (*place > 1).then(|| value(hold.loss)),
        )
        .sparse_column(words.games(), Right, |(_, hold)| Some(grouped(&hold.sampled.as_ref()?.trials)));
    let ranking = match report.holds.iter().all(|hold| hold.hands.is_empty()) {
        true => ranking,
        false => {
            let heading = say!(words.lang, "Ways the draw\ncan fall", "引き方の数");
            ranking.column(heading, Right, |(_, hold)| grouped(&hold.total)).spare()
        }
    };

    let (shown, all) = (holds.len(), grouped(report.choices));
    let more = say!(
        words.lang,
        "These are the best {shown} of {all} holds; --top shows more.",
        "全{all}通りのうち上位{shown}通りです。--top で増やせます。"
    );
    let heading = words.heading(&report.rules, &report.known, tilt);
    let page = Page::new()
        .lines(heading.into_iter().chain(words.draws(&report.discard_limits).map(Into::into)).chain(goal))
        .table(ranking)
        .notes(report.grade.as_ref().map(|grade| words.grade(grade, value)));
    let seed = report.holds[0].sampled.as_ref().map(|sampled| words.seed_of(sampled));
    with_outcomes(page, report, rules, words)
        .notes(report.notes.iter().chain(&seed).chain((shown < report.choices).then_some(&more)))
}

/// Adds how the best holds end: as counted, or else as sampled.
fn with_outcomes(page: Page, report: &HoldReport, rules: &Rules, words: Words) -> Page {
    let holds = report.holds.iter().take(SHOWN);
    let tilt = Unfairness::of(report.luck, &report.rates);
    let headings = (1..).map(|place: usize| say!(words.lang, "Hold {place}", "残し方{place}"));
    if report.goal == HoldGoal::Points {
        return page;
    }
    let Some(first) = &report.holds[0].endings else {
        let chance = |row: &HoldOutcome| exactly(row.fraction.as_ref().filter(|_| tilt.is_fair()), row.probability);
        let counted = holds.map(|hold| hold.hands.iter().map(|row| (row.id.as_str(), chance(row))).collect());
        return with_endings(page, words.as_dealt(words.ends_as(), tilt), rules, headings.zip(counted), words);
    };
    let samples = holds.filter_map(|hold| hold.endings.as_ref());
    let margins = samples
        .clone()
        .flat_map(|sample| &sample.hands)
        .map(|row| (row.high - row.probability).max(row.probability - row.low));
    let (margin, games, seed) = (100.0 * margins.fold(0.0, f64::max), grouped(&first.trials), &first.seed);
    let note = say!(
        words.lang,
        "The endings are a sample of {games} games for each hold, seed {seed}, played on by a good strategy. Each share \
         is within {margin:.1} points, with 95% confidence.",
        "最後の役は、残し方ごとに {games}回（シード {seed}）を良い打ち方で続けた推定です。各割合の誤差は95%の信頼度で \
         {margin:.1} ポイント以内です。"
    );
    let sampled =
        samples.map(|sample| sample.hands.iter().map(|row| (row.id.as_str(), percent(row.probability))).collect());
    let heading = words.as_dealt(say!(words.lang, "Sampled chance to end as", "最後の役と推定の確率"), tilt);
    with_endings(page, heading, rules, headings.zip(sampled), words).notes([note])
}
