use serde::Serialize;
use soroi::message::say;
use soroi_api::{ResultBand, SessionAim, SessionReport, SessionRequest, SessionSample};

use crate::failure::Result;
use crate::flags::{BetFlag, LuckFlag, PityFlag, SeedFlag, ThreadsFlag};
use crate::language::LANG;
use crate::session::Session;
use crate::view::Align::{Left, Point, Right};
use crate::view::numbers::{as_typed, grouped, of_stake, percent, signed};
use crate::view::{Page, Table, Unfairness, Words};

const EXAMPLES: &str = "\
Examples:
  soroi session --rules jacks-or-better --games 1000 --bankroll 100
  soroi session --rules deuces-wild --games 5000 --risk 5% --aim four-deuces
  soroi session --draws 0 --games 200 --aim three-of-a-kind+ --pity three-of-a-kind+=20";

#[derive(clap::Args, Serialize)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = say!(*LANG,
        "How many games to play, at one credit each [default: 100]",
        "遊ぶゲーム数。1ゲームに 1 クレジットを賭けます [既定: 100]"))]
    #[arg(long, short = 'n', value_name = "N", allow_negative_numbers = true)]
    games: Option<String>,
    #[arg(help = say!(*LANG,
        "The credits at the start; play stops under one [default: they never run out]",
        "元手のクレジット。1 を下回ると終了します [既定: 尽きない]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    bankroll: Option<String>,
    #[arg(help = say!(*LANG,
        "Find the least bankroll that goes broke no more often than this, such as 5%",
        "破産する確率を 5% などの値以下に抑える、最小の元手を求めます"))]
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    risk: Option<String>,
    #[arg(help = say!(*LANG,
        "The hand to wait for: `flush` (contains one), `flush+` or `exactly:flush`",
        "待つ役。`flush`（含む）、`flush+`、`exactly:flush`"))]
    #[arg(long)]
    aim: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    bet: BetFlag,
    #[command(flatten)]
    #[serde(flatten)]
    luck: LuckFlag,
    #[command(flatten)]
    #[serde(flatten)]
    pity: PityFlag,
    #[command(flatten)]
    #[serde(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    #[serde(flatten)]
    threads: ThreadsFlag,
}

/// What a figure is, its value, and its margin if it is sampled.
type Fact = (String, String, Option<String>);

pub fn run(args: &Args, session: &Session) -> Result {
    let report = session.answer(&session.request::<SessionRequest>(args)?)?;
    match report.aim.as_ref().filter(|_| report.spread.is_empty()) {
        Some(aim) => session.show(&report, &aim.droughts, |words| page(&report, words)),
        None => session.show(&report, &report.spread, |words| page(&report, words)),
    }
}

fn page(report: &SessionReport, words: Words) -> Page {
    let (lang, games, plural) = (words.lang, grouped(report.games), if report.games == 1 { "" } else { "s" });
    let play = match (report.mean, report.bankroll.map(grouped)) {
        (None, _) if report.discard_limits.is_empty() => say!(lang, "{games} deal{plural}", "{games}ゲーム"),
        (None, _) => say!(lang, "{games} game{plural}, played for the aim", "{games}ゲーム、狙いを目指して交換"),
        (_, None) => say!(lang, "{games} game{plural} at one credit each", "{games}ゲーム、毎回 1 クレジット"),
        (_, Some(bankroll)) => say!(
            lang,
            "{games} game{plural} at one credit each, from a bankroll of {bankroll}",
            "{games}ゲーム、毎回 1 クレジット、元手 {bankroll}"
        ),
    };
    let tilt = words.tilt(Unfairness::of(report.luck, &report.rates).or_pity(&report.pity));
    let draws = words.draws(&report.discard_limits).map(Into::into);
    let page =
        Page::new().lines([Some(words.rules(&report.rules)), tilt, draws, Some(play.into())].into_iter().flatten());
    let page = with_credits(page, report, words);
    report.aim.iter().fold(page, |page, aim| with_aim(page, aim, report, words)).notes(&report.notes)
}

fn chance(label: String, chance: f64, report: &SessionReport, margin: fn(&SessionSample) -> f64) -> Fact {
    (label, percent(chance), report.sampled.as_ref().map(|sample| percent(margin(sample))))
}

fn with_facts(page: Page, heading: String, facts: &[Fact], words: Words) -> Page {
    let table = Table::of(facts).column(heading, Left, |fact| &fact.0).column("", Right, |fact| &fact.1).sparse_column(
        say!(words.lang, "Give or take", "誤差"),
        Right,
        |fact| fact.2.as_ref(),
    );
    page.table(table)
}

/// A result with its sign, and no more decimals than it needs.
fn credits(result: f64) -> String {
    let text = signed(result, 2);
    let text = text.trim_end_matches('0').trim_end_matches('.');
    text.strip_prefix('+').map_or_else(|| grouped(text), |gain| format!("+{}", grouped(gain)))
}

fn with_credits(page: Page, report: &SessionReport, words: Words) -> Page {
    let (Some(paid), Some(mean), Some(ahead)) = (report.expected_return, report.mean, report.ahead) else {
        return page;
    };
    let lang = words.lang;
    let mean_margin = report.sampled.as_ref().map(|sample| format!("{:.2}", sample.mean));
    let mut facts = vec![
        (say!(lang, "Return of one game", "1ゲームの還元率"), of_stake(paid, 3), None),
        (say!(lang, "Mean result", "平均の収支"), credits(mean), mean_margin),
        chance(say!(lang, "Chance of ending ahead", "勝ち越す確率"), ahead, report, |sample| sample.ahead),
    ];
    let broke = say!(lang, "Chance of going broke", "破産する確率");
    facts.extend(report.ruin.map(|ruin| chance(broke, ruin, report, |sample| sample.ruin)));
    facts.extend(report.risk.map(as_typed).zip(report.safe_bankroll).map(|(risk, bankroll)| {
        (say!(lang, "Bankroll for a risk of {risk}", "破産を {risk} 以下にする元手"), grouped(bankroll), None)
    }));
    let band = |band: &ResultBand| match (band.from.map(credits), band.to.map(credits)) {
        (Some(from), Some(to)) if from == to => from,
        (Some(from), Some(to)) => say!(lang, "{from} to {to}", "{from} 〜 {to}"),
        (Some(from), None) => say!(lang, "{from} or more", "{from} 以上"),
        (None, to) => {
            let to = to.unwrap_or_default();
            say!(lang, "{to} or less", "{to} 以下")
        }
    };
    let tallest = report.spread.iter().map(|band| band.probability).fold(0.0, f64::max);
    let chart = Table::of(&report.spread)
        .column(say!(lang, "Result", "収支"), Right, band)
        .column(words.chance(), Point, |band| of_stake(band.probability, 2))
        .bars("", |band| band.probability / tallest);
    let at = |percent| report.percentiles.iter().find(|row| row.percent == percent).map(|row| credits(row.result));
    let [low, middle, high] = [5, 50, 95].map(|percent| at(percent).unwrap_or_default());
    let summary = say!(
        lang,
        "The middle result is {middle}, and nine sessions in ten end from {low} to {high}.",
        "収支の中央値は {middle} で、10回に9回は {low} から {high} に収まります。"
    );
    with_facts(page, say!(lang, "Credits", "クレジット"), &facts, words).table(chart).notes([summary])
}

fn with_aim(page: Page, aim: &SessionAim, report: &SessionReport, words: Words) -> Page {
    let lang = words.lang;
    let in_one = match report.pity {
        None => say!(lang, "Chance in one game", "1ゲームで出る確率"),
        Some(_) => say!(lang, "Chance in one game, in the long run", "1ゲームで出る確率（長期の平均）"),
    };
    let once = say!(lang, "Chance of seeing it at least once", "1回以上出る確率");
    let facts = [
        chance(in_one, aim.probability, report, |sample| sample.probability),
        chance(once, aim.at_least_once, report, |sample| sample.at_least_once),
        (
            say!(lang, "Longest drought, half the time at most", "最大ハマり（半数はこれ以下）"),
            grouped(aim.drought_median),
            None,
        ),
        (
            say!(lang, "Longest drought, 95% of the time at most", "最大ハマり（95%はこれ以下）"),
            grouped(aim.drought_95),
            None,
        ),
    ];
    let chart = Table::of(&aim.droughts)
        .column(say!(lang, "Games in a row\nwithout it", "続けて出ない\nゲーム数"), Right, |row| {
            grouped(row.length)
        })
        .column(say!(lang, "Chance of a\nlonger drought", "これを超えて\nハマる確率"), Point, |row| {
            of_stake(1.0 - row.probability, 2)
        })
        .bars("", |row| 1.0 - row.probability);
    with_facts(page, aim.name.clone(), &facts, words).table(chart)
}
