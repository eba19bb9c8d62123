use std::path::PathBuf;

use soroi::message::say;
use soroi_api::{BonusInfo, KindInfo, RulesReport, RulesRequest, RulesSource, Settings};

use crate::failure::Result;
use crate::flags::{Format, OutputFlags, RulesFlags};
use crate::input::named_after;
use crate::language::LANG;
use crate::session::Session;
use crate::view::Align::{Left, Right};
use crate::view::numbers::figure;
use crate::view::{Page, Table, Text, Words, style};

const EXAMPLES: &str = "\
Examples:
  soroi rules
  soroi rules deuces-wild
  soroi rules mine.toml --explain
  soroi rules --suits 5 --jokers 1 --output mine.toml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = say!(*LANG,
        "The preset or file to print; with neither this nor a change, the presets are listed",
        "出力するプリセットかファイル。変更もなければ一覧を表示します"))]
    #[arg(conflicts_with = "rules")]
    preset: Option<PathBuf>,
    #[arg(help = say!(*LANG,
        "Say what each hand takes, with an example, what each bonus does, and the conventions in force",
        "各役の条件と例、ボーナスの効果、使われている決まりを文で示します"))]
    #[arg(long)]
    explain: bool,
}

pub fn run(args: &Args, mut flags: RulesFlags, output: &OutputFlags) -> Result {
    flags.rules = flags.rules.or_else(|| args.preset.clone());
    let wants_list = flags == RulesFlags::default();
    // Whatever a rules file is called, it must load back.
    let format =
        if wants_list || args.explain { output.format() } else { output.flagged_format().unwrap_or(Format::Table) };
    let session = Session::new(flags, output, format)?;
    let mut request = session.request::<RulesRequest>(&())?;
    let mut report = session.answer(&request)?;
    if let Some(deck) = session.deck_file() {
        request.settings = Settings::default();
        request.settings.lang = session.lang();
        request.settings.rules = Some(named_after(deck, RulesSource::File(report.file)));
        report = session.answer(&request)?;
    }
    if args.explain {
        let hands: Vec<&KindInfo> = report.hands.iter().chain(&report.low_hands).collect();
        session.show(&report, &hands, |words| explanation(&report, words))?;
    } else if wants_list {
        session.show(&report, &report.presets, |words| presets(&report, words))?;
    } else {
        session.show(&report, &report.hands, |_| Page::new().verbatim("toml", &report.toml))?;
    }
    Ok(session.output.finish()?)
}

fn explanation(report: &RulesReport, words: Words) -> Page {
    let example = |hand: &KindInfo| match &hand.example {
        Some(cards) => Text::cards(cards),
        None => Text::styled(say!(words.lang, "none in this deck", "このデッキではできません"), style::QUIET),
    };
    let table = |hands, heading: String| {
        Table::of(hands)
            .column(heading, Left, |hand: &KindInfo| &hand.name)
            .sparse_column(say!(words.lang, "Chips\n× mult", "チップ\n×倍率"), Right, |hand| {
                hand.points.as_ref().map(|points| format!("{} × {}", figure(points.chips, 4), figure(points.mult, 4)))
            })
            .column(say!(words.lang, "Example", "例"), Left, example)
            .column(say!(words.lang, "What it takes", "条件"), Left, |hand| &hand.meaning)
    };
    let page = Page::new().lines([words.rules(&report.summary)]).table(table(&report.hands, words.hand()));
    let page = if report.low_hands.is_empty() { page } else { page.table(table(&report.low_hands, words.low())) };
    let by_rank = report.ranks.iter().zip(&report.chips).map(|(rank, &chips)| format!("{rank}={}", figure(chips, 4)));
    let by_rank = Some(by_rank.collect::<Vec<_>>().join(" ")).filter(|chips| !chips.is_empty());
    let chips =
        by_rank.map(|chips| words.labelled(say!(words.lang, "A scored card's chips", "得点するカードのチップ"), chips));
    let (on, off): (Vec<&BonusInfo>, Vec<&BonusInfo>) = report.bonuses.iter().partition(|bonus| bonus.times_on > 0);
    let bonuses = |bonuses, heading: String| {
        let id = |bonus: &&BonusInfo| {
            if bonus.times_on > 1 { format!("{} ×{}", bonus.id, bonus.times_on) } else { bonus.id.clone() }
        };
        Table::of(bonuses)
            .column(heading, Left, id)
            .column(say!(words.lang, "What it does", "効果"), Left, |bonus| &bonus.meaning)
    };
    page.lines(chips)
        .table(bonuses(&on, say!(words.lang, "Bonus", "ボーナス")))
        .table(bonuses(&off, say!(words.lang, "Off until\n--bonus names it", "--bonus で\n有効になるもの")))
        .lines(report.conventions.iter().map(Text::from))
}

fn presets(report: &RulesReport, words: Words) -> Page {
    let table = Table::of(&report.presets)
        .column(say!(words.lang, "Preset", "プリセット"), Left, |preset| &preset.id)
        .column(say!(words.lang, "Name", "名前"), Left, |preset| &preset.name);
    Page::new().table(table).notes([say!(
        words.lang,
        "Use one with --rules PRESET, or print it as a file to edit with: soroi rules PRESET",
        "--rules プリセット名 で使えます。編集用のファイルは soroi rules プリセット名 で出力します。"
    )])
}
