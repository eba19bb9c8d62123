use std::path::PathBuf;

use serde::Serialize;
use soroi::message::say;
use soroi::{Control, Effort, Kind, Order, Rules};
use soroi_api::{AimReport, Beats, CountBy, Known, OddsReport, OddsRequest, OutOfOrder, Request, Sampled};

use super::odds_tables::{self, OUT_OF_ORDER};
use crate::failure::Result;
use crate::flags::{ByFlag, FractionsFlag, HeldFlag, LuckFlag, OnlyFlag, PityFlag, SeedFlag, SeenFlags, ThreadsFlag};
use crate::language::LANG;
use crate::session::Session;
use crate::view::draws::with_aim;
use crate::view::numbers::{grouped, percent};
use crate::view::{Page, Unfairness, Words};

const EXAMPLES: &str = "\
Examples:
  soroi odds --suits 5 --order rarity
  soroi odds --jokers 2 --deal 7 --vs holdem
  soroi odds --deal 8 --by contains --only flush,straight --fractions
  soroi odds --held \"2h 6h 9h Kh\" --dead 4c
  soroi odds --rules eight-card --aim flush --draws 3
  soroi odds --rules mine.toml --csv";

#[derive(clap::Args, Serialize)]
#[command(after_help = EXAMPLES)]
pub struct Args {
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
    #[arg(help = say!(*LANG,
        "Also give the chance of `flush`, `flush+` or `exactly:flush` under best play after each draw",
        "`flush`、`flush+`、`exactly:flush` などを狙って最善に交換した確率も、交換の回数ごとに示します"))]
    #[arg(long)]
    aim: Option<String>,
    #[arg(help = say!(*LANG,
        "Set other rules, or another deck's file, beside these, and find how often a deal beats theirs",
        "別のルールかデッキのファイルと比べ、その手に勝つ確率も求めます"))]
    #[arg(long, value_name = "PRESET|FILE")]
    #[serde(skip)]
    vs: Option<PathBuf>,
    #[command(flatten)]
    #[serde(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    #[serde(flatten)]
    by: ByFlag,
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
    let mut request = session.request::<OddsRequest>(args)?;
    request.command.vs =
        args.vs.as_deref().map(|source| session.other_rules::<OddsRequest>(args, source)).transpose()?;
    let (report, rules) = session.answer_with_rules(&request)?;
    let aim = request.command.aim.as_deref().map(|aim| rules.aim(aim)).transpose()?;
    let page = |words| {
        let page = page(&report, &rules, rarity_helps(&request, &report), words);
        let theirs = report.vs.as_ref().and_then(|vs| vs.aim.as_ref());
        match aim.as_ref().zip(report.aim.as_ref()) {
            Some((aim, ours)) => with_aim(page, aim, (ours, theirs), odds_tables::dealers(&report), words),
            None => page,
        }
    };
    match &report.aim {
        Some(ours) => session.show(&report, &aim_rows(ours, report.vs.as_ref().and_then(|vs| vs.aim.as_ref())), page),
        None => session.show(&report, &report.hands, page),
    }
}

/// A line of CSV for an aim.
#[derive(Serialize)]
struct AimRow<'a> {
    draws: usize,
    probability: Option<f64>,
    sampled: Option<&'a Sampled>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vs_probability: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vs_sampled: Option<&'a Sampled>,
}

fn aim_rows<'a>(ours: &'a AimReport, theirs: Option<&'a AimReport>) -> Vec<AimRow<'a>> {
    let row = |draws: usize| AimRow {
        draws,
        probability: ours.after.get(draws).copied(),
        sampled: ours.sampled.get(draws).and_then(Option::as_ref),
        vs_probability: theirs.and_then(|theirs| theirs.after.get(draws).copied()),
        vs_sampled: theirs.and_then(|theirs| theirs.sampled.get(draws)?.as_ref()),
    };
    (0..ours.after.len().max(theirs.map_or(0, |theirs| theirs.after.len()))).map(row).collect()
}

/// Whether a third kind would come between two that are out of order, if all were ranked by the deals that contain them.
fn is_far_out_of_order(pair: &OutOfOrder, report: &OddsReport) -> bool {
    let contained = |id: &str| report.hands.iter().find(|row| row.id == id).map(|row| row.contained_probability);
    let (Some(upper), Some(lower)) = (contained(&pair.upper), contained(&pair.lower)) else { return false };
    report.hands.iter().any(|row| lower < row.contained_probability && row.contained_probability < upper)
}

/// Whether ranking by rarity would put right some pair that is out of order. For a close pair, the only way to know is to try.
fn rarity_helps(request: &Request<OddsRequest>, report: &OddsReport) -> bool {
    let shown = shown_out_of_order(report);
    if shown.is_empty() || report.paradox {
        return false;
    } else if shown.iter().any(|pair| is_far_out_of_order(pair, report)) {
        return true;
    }
    let mut trial = request.clone();
    (trial.settings.order, trial.settings.effort) = (Some(Order::Rarity), Effort::Quick);
    let control = trial.settings.control(&Control::new());
    let Ok(ranked) = trial.rules(&control) else { return false };
    let are_both = |pair: &OutOfOrder, kinds: [&Kind; 2]| {
        kinds.iter().all(|kind| kind.id() == pair.upper || kind.id() == pair.lower)
    };
    let is_parted = |pair: &&OutOfOrder| !ranked.kinds().windows(2).any(|two| are_both(pair, [&two[0], &two[1]]));
    shown.iter().any(is_parted)
        || ranked.query().control(control).odds().is_ok_and(|odds| {
            !shown
                .iter()
                .all(|pair| odds.out_of_order().any(|(upper, lower)| are_both(pair, [upper.kind(), lower.kind()])))
        })
}

/// With cards known, the odds say nothing of how hands should rank. Nor do they in a low game, which goes by ranks.
fn shown_out_of_order(report: &OddsReport) -> Vec<&OutOfOrder> {
    let Known { held, board, dead, .. } = &report.known;
    let is_about_ranking = report.by != Some(CountBy::Contains)
        && !report.rules.low
        && [held, board, dead].iter().all(|cards| cards.is_empty());
    let is_shown = |pair: &&OutOfOrder| report.hands.iter().any(|row| row.id == pair.upper || row.id == pair.lower);
    report.out_of_order.iter().filter(|_| is_about_ranking).filter(is_shown).collect()
}

fn page(report: &OddsReport, rules: &Rules, rarity_helps: bool, words: Words) -> Page {
    let heading =
        words.heading(&report.rules, &report.known, Unfairness::of(report.luck, &report.rates).or_pity(&report.pity));
    let page = Page::new().lines(heading.into_iter().chain(words.before_any_draw(&report.rules, Some(&report.known))));
    let out_of_order = shown_out_of_order(report);
    let page = if report.by == Some(CountBy::Contains) {
        page.table(odds_tables::contained(report, words)).notes([words.chances_are_contained()])
    } else {
        let other_way = say!(
            words.lang,
            " --by contains counts it for every hand that it contains.",
            "含むすべての役に数えるには --by contains を指定します。"
        );
        page.table(odds_tables::scored(report, rules.order(), &out_of_order, words))
            .notes([words.chances_are_scored() + &other_way])
    };
    let after_the_draw = (rules.has_pays() && rules.draws() > 0 && report.aim.is_none()).then(|| {
        say!(words.lang, "`payback` gives the chances after the draw.", "交換した後の確率は `payback` で分かります。")
    });
    // The first notes are one for each pair that is out of order.
    let (on_order, others) = report.notes.split_at(out_of_order.len());
    let advice =
        say!(words.lang, "Rank them by rarity with --order rarity.", "--order rarity で出にくい順に並べ替えられます。");
    let on_order = on_order.iter().map(|note| format!("{OUT_OF_ORDER} {note}"));
    let page = page.notes(on_order.chain(rarity_helps.then_some(advice))).notes(others).notes(after_the_draw);
    let Some(other) = &report.vs else { return page };
    let rows = odds_tables::side_by_side(report, other);
    page.lines(words.other_rules(&other.rules, Unfairness::of(other.luck, &other.rates).or_pity(&other.pity)))
        .table(odds_tables::comparison(report, &rows, words))
        .notes(other.beats.as_ref().map(|beats| showdown(beats, words)))
}

fn showdown(beats: &Beats, words: Words) -> String {
    let [wins, ties, losses] = [beats.win_probability, beats.tie_probability, beats.loss_probability].map(percent);
    let chances = say!(
        words.lang,
        "A deal under these rules beats one under the other rules {wins} of the time, ties {ties} and loses {losses}.",
        "こちらの手が比較対象の手に勝つ確率は {wins}、引き分けは {ties}、負けは {losses} です。"
    );
    match (beats.trials.as_ref().map(grouped), &beats.seed, beats.margin.map(percent)) {
        (Some(trials), Some(seed), Some(margin)) => say!(
            words.lang,
            "{chances} That is from a sample of {trials}, seed {seed}; each chance is within {margin}, with 95% confidence.",
            "{chances}試行 {trials}回、シード {seed} による推定で、各確率の誤差は95%の信頼度で {margin} 以内です。"
        ),
        _ => chances,
    }
}
