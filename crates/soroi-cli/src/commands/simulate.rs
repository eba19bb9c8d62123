use serde::Serialize;
use soroi::message::say;
use soroi_api::{SimulateReport, SimulateRequest};

use crate::failure::Result;
use crate::flags::{HeldFlag, LuckFlag, OnlyFlag, PityFlag, SeedFlag, SeenFlags, ThreadsFlag};
use crate::language::LANG;
use crate::session::Session;
use crate::view::Align::{Left, Point, Right};
use crate::view::numbers::{grouped, percent};
use crate::view::{Page, Table, Unfairness, Words};

const EXAMPLES: &str = "\
Examples:
  soroi simulate --suits 5 --trials 1e8
  soroi simulate --decks 4 --jokers 8 --deal 13 --order rarity --seed 7";

#[derive(clap::Args, Serialize)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = say!(*LANG,
        "How many deals to make, such as 1e8 [default: 1,000,000]",
        "1e8 のような配る回数 [既定: 1,000,000]"))]
    #[arg(long, short = 'n', value_name = "N", allow_negative_numbers = true)]
    trials: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    #[serde(flatten)]
    held: HeldFlag,
    #[command(flatten)]
    #[serde(flatten)]
    seen: SeenFlags,
    #[command(flatten)]
    #[serde(flatten)]
    luck: LuckFlag,
    #[command(flatten)]
    #[serde(flatten)]
    pity: PityFlag,
    #[command(flatten)]
    #[serde(flatten)]
    only: OnlyFlag,
    #[command(flatten)]
    #[serde(flatten)]
    threads: ThreadsFlag,
}

pub fn run(args: &Args, session: &Session) -> Result {
    let report = session.answer(&session.request::<SimulateRequest>(args)?)?;
    session.show(&report, &report.hands, |words| page(&report, words))
}

fn page(report: &SimulateReport, words: Words) -> Page {
    let (trials, seed, tilt) =
        (grouped(&report.trials), &report.seed, Unfairness::of(report.luck, &report.rates).or_pity(&report.pity));
    let sample = say!(words.lang, "A sample of {trials}, seed {seed}", "試行 {trials}回、シード {seed}");
    let least = say!(words.lang, "95% sure:\nat least", "95%区間\n下限");
    let most = say!(words.lang, "95% sure:\nat most", "95%区間\n上限");
    let exact = say!(words.lang, "Exact\nchance", "正確な確率");
    let table = Table::of(&report.hands)
        .column(words.hand(), Left, |row| &row.name)
        .column(words.as_dealt(say!(words.lang, "Times\ndealt", "出た回数"), tilt), Right, |row| {
            grouped(&row.count)
        })
        .spare()
        .column(words.as_dealt(say!(words.lang, "Sampled\nchance", "推定の確率"), tilt), Point, |row| {
            percent(row.probability)
        })
        .column(words.as_dealt(least.clone(), tilt), Point, |row| percent(row.low))
        .column(words.as_dealt(most.clone(), tilt), Point, |row| percent(row.high))
        .sparse_column(words.as_dealt(exact.clone(), tilt), Point, |row| row.exact_probability.map(percent))
        .sparse_column(words.if_fair(exact, tilt), Point, |row| {
            row.exact_fair_probability.filter(|_| !tilt.is_fair()).map(percent)
        })
        .sparse_column(words.if_fair(least, tilt), Point, |row| row.fair.as_ref().map(|fair| percent(fair.low)))
        .sparse_column(words.if_fair(most, tilt), Point, |row| row.fair.as_ref().map(|fair| percent(fair.high)))
        .log_bars(words.how_common(), |row| row.probability);
    let heading = words.heading(&report.rules, &report.known, tilt).into_iter();
    let heading = heading.chain(words.before_any_draw(&report.rules, Some(&report.known))).chain([sample.into()]);
    Page::new().lines(heading).table(table).notes([words.chances_are_scored()]).notes(&report.notes)
}
