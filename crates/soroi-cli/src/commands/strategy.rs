use std::path::PathBuf;

use serde::Serialize;
use soroi::message::say;
use soroi_api::{StrategyReport, StrategyRequest};

use crate::batch;
use crate::failure::Result;
use crate::flags::{BetFlag, KeepFlag, LuckFlag};
use crate::language::LANG;
use crate::progress;
use crate::session::Session;
use crate::view::Align::{Left, Point, Right};
use crate::view::numbers::{of_stake, one_in};
use crate::view::{Page, Table, Text, Unfairness, Words, style};

const EXAMPLES: &str = "\
Examples:
  soroi strategy --rules jacks-or-better --lines 16
  soroi strategy --rules deuces-wild --markdown --output card.md
  soroi strategy Jh Th 9h 9c 2s --rules jacks-or-better
  soroi strategy --file hands.csv --rules joker-poker --json";

#[derive(clap::Args, Serialize)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = say!(*LANG, "A hand to look up on the card", "戦略表で調べる手札"))]
    cards: Vec<String>,
    #[arg(help = say!(*LANG,
        "The most lines on the card [default: as many as are worth learning]",
        "戦略表の最大の行数 [既定: 覚える価値のある行すべて]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    lines: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    keep: KeepFlag,
    #[arg(help = say!(*LANG,
        "Look up the hand on each line of a file; - is standard input",
        "ファイルの各行の手札を戦略表で調べます。- は標準入力"))]
    #[arg(long, short, conflicts_with = "cards")]
    #[serde(skip)]
    file: Option<PathBuf>,
    #[command(flatten)]
    #[serde(flatten)]
    bet: BetFlag,
    #[command(flatten)]
    #[serde(flatten)]
    luck: LuckFlag,
}

pub fn run(args: &Args, session: &Session) -> Result {
    if let Some(path) = &args.file {
        let request = session.request_for_file::<StrategyRequest>(args)?;
        let rules = session.build_rules(&request)?;
        return batch::advice(
            path,
            &rules,
            &progress::watch(|control| request.command.card(&rules, control))?,
            session,
        );
    }
    let request = session.request::<StrategyRequest>(args)?;
    let report = session.answer(&request)?;
    match &report.grade {
        Some(_) => session.show(&report, &[&report], |words| hand_page(&report, words)),
        None => session.show(&report, &report.lines, |words| card_page(&report, words)),
    }
}

fn heading(report: &StrategyReport, words: Words) -> impl Iterator<Item = Text> {
    [words.rules(&report.rules)].into_iter().chain(words.tilt(Unfairness::of(report.luck, &report.rates)))
}

fn hand_page(report: &StrategyReport, words: Words) -> Page {
    let (line, lines) = (report.line.unwrap_or(0), report.lines.len());
    let facts = [
        words.labelled(
            say!(words.lang, "Line {line} of {lines}", "全{lines}行の{line}行目"),
            report.text.clone().unwrap_or_default(),
        ),
        words.labelled(say!(words.lang, "Keep", "残す"), words.cards(report.keep.as_deref().unwrap_or_default())),
    ];
    let grade = report.grade.as_ref().map(|grade| words.grade(grade, |value| format!("{value:.4}")));
    Page::new().lines(heading(report, words).chain(facts)).notes(grade)
}

fn card_page(report: &StrategyReport, words: Words) -> Page {
    let (lang, [paid, best]) = (words.lang, [report.expected_return, report.best_return].map(|paid| of_stake(paid, 4)));
    let returns =
        say!(lang, "This card returns {paid}, and best play {best}", "この表の還元率は {paid}（最善手では {best}）");
    let card = Table::of(&report.lines)
        .column(say!(lang, "Line", "行"), Right, |row| row.line.to_string())
        .column(say!(lang, "Keep", "残すカード"), Left, |row| &row.text)
        .names_the_rows()
        .column(say!(lang, "Example\n(discards)", "例（捨てる札）"), Left, |row| {
            if row.example.is_empty() {
                return Text::styled(say!(lang, "never needed", "該当する手なし"), style::QUIET);
            }
            let thrown = &row.example[row.keep.len()..];
            let thrown = (!thrown.is_empty()).then(|| Text::styled(format!("({})", thrown.join(" ")), style::QUIET));
            Text::joined((!row.keep.is_empty()).then(|| Text::cards(&row.keep)).into_iter().chain(thrown), " ")
        })
        .column(words.one_in(), Point, |row| one_in(row.probability))
        .spare();
    let slips = Table::of(&report.slips)
        .column(say!(lang, "Where the card\nloses most", "この表で最も\n損をする手"), Left, |slip| {
            Text::cards(&slip.cards)
        })
        .column(say!(lang, "Line", "行"), Right, |slip| slip.line.to_string())
        .column(say!(lang, "It keeps", "表では残す"), Left, |slip| words.cards(&slip.keep))
        .column(say!(lang, "Best play\nkeeps", "最善では残す"), Left, |slip| words.cards(&slip.best_keep))
        .column(say!(lang, "Cost,\nin bets", "損失\n（賭け金比）"), Point, |slip| format!("{:.4}", slip.cost));
    Page::new().lines(heading(report, words).chain([returns.into()])).table(card).notes(&report.notes).table(slips)
}
