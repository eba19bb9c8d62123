//! Measures Soroi against the `pokers` and `aya_poker` crates, one thread each, in one process. It fails if a row is short.
//!
//! `cargo run --release -p soroi-bench -- [--json] [--avx2] [ID...]`, or `-- --matches ROUNDS PRESET...`

mod calling;
mod counting;
mod designing;
mod drawing;
mod equity;
mod files;
mod judging;
mod peer;
mod points;
mod race;
mod rivals;
mod simulating;

use std::io::Write;
use std::process::ExitCode;

use race::Timing;
use serde_json::json;

/// One line of the table.
struct Row {
    id: &'static str,
    work: &'static str,
    /// The ratio that Soroi must reach and the one that it aims for. Rows that only inform have neither.
    targets: Option<(f64, f64)>,
    measure: fn() -> Timing,
}

const fn row(id: &'static str, work: &'static str, must: f64, aim: f64, measure: fn() -> Timing) -> Row {
    Row { id, work, targets: Some((must, aim)), measure }
}

#[rustfmt::skip]
const ROWS: &[Row] = &[
    row("eval7-batch", "a million packed 7-card hands", 2.0, 4.0, judging::batch),
    row("eval7-cards", "the same from arrays of cards", 2.0, 3.0, judging::from_cards),
    row("eval7-cold", "eval7-cards, with the set-up too", 0.8, 1.5, judging::cold),
    row("eval7-call", "Rules::strength each, on fresh rules", 0.5, 1.0, calling::holdem),
    row("eval7-suits", "eval7-batch, 7 of 65 against 7 of 52", 1.3, 1.5, judging::five_suits),
    row("eval-omaha", "Rules::strength, against aya_poker", 1.21, 3.0, calling::omaha),
    row("eval-razz", "Rules::strength, against aya_poker", 1.42, 2.0, calling::razz),
    row("eval-deuce", "Rules::strength, against aya_poker", 1.7, 2.0, calling::deuce),
    row("eval-badugi", "Rules::strength, against aya_poker", 3.2, 3.8, calling::badugi),
    row("eval7-one", "packed hands, one call each", 0.8, 1.1, judging::one_by_one),
    row("simulate5", "deal and tally 5 of 52", 2.4, 4.0, simulating::standard),
    row("simulate5-suits", "5 of 65, against 5 of 52", 2.4, 3.0, simulating::five_suits),
    row("simulate5-jokers", "5 of 54, against 5 of 52", 2.3, 3.5, simulating::jokers),
    row("simulate5-rates", "5 of 52 at rates, against ours fair", 1.3, 1.8, simulating::rates),
    row("odds7", "7 of 52, against W", 456.0, 500.0, counting::odds7),
    row("odds8-uneven", "8 of an uneven 56, against W", 40.0, 54.0, counting::odds8_uneven),
    row("odds13", "13 of 52, against W", 164.0, 210.0, counting::odds13),
    row("odds13-large", "13 of 116, against W", 8.8, 11.0, counting::odds13_large),
    row("odds8-odd", "8 of 52 with twelve odd, against W", 1.35, 5.0, counting::odds8_odd),
    row("odds7-bug", "7 of 53 with the bug, against W", 187.0, 260.0, counting::odds7_bug),
    row("odds-omaha", "every deal of Omaha, against W", 1.17, 3.0, counting::omaha),
    row("odds-razz", "7 of 52 for low, against W", 350.0, 500.0, counting::razz),
    row("draws-flush", "8 cards, three draws, against W", 14.8, 20.0, drawing::flush),
    row("draws-full-house", "8 cards, three draws, against W", 1.89, 2.3, drawing::full_house),
    row("draws-jacks", "Jacks or Better, two draws, against W", 0.4, 0.5, drawing::video_poker),
    row("draws-sampled", "a straight, three draws, against W", 0.146, 0.3, drawing::sampled_straight),
    row("hold5", "all 32 holds, against W", 600.0, 2000.0, counting::holds),
    row("reach13", "13 of 108 with four jokers, against W", 1.25, 2.0, counting::reach13),
    row("reach13-luck", "13 of 52 under luck, against W", 0.31, 1.0, counting::reach13_luck),
    row("payback", "9/6 Jacks or Better, against W", 7.4, 12.0, counting::payback),
    row("sweep", "6 suits by 15 ranks, against W", 2.7, 4.0, designing::sweep),
    row("price-rows", "two rows of 9/6, against W", 0.41, 0.5, designing::price_rows),
    row("price-nothing", "the guide's deck, against W", 2.42, 3.3, designing::price_from_nothing),
    row("strategy", "the card for 9/6, against W", 0.64, 1.0, designing::strategy),
    row("session", "10,000 games of 9/6 from 200 credits", 3.9, 5.8, designing::session),
    row("equity-hands", "AsKs, QhQd", 5.7, 10.0, equity::hands),
    row("equity-ranges", "QQ+,AKs, 22+,A2s+,KQo", 210.0, 380.0, equity::ranges),
    row("equity-all", "random, random, against W", 0.3, 1.0, equity::all),
    row("equity-omaha", "AsAhKsKh, JdTd9c8c, against W", 87.0, 130.0, equity::omaha),
    row("equity-hi-lo", "AsAh2s3h, Ad4d5cKc, against W", 32.0, 47.0, equity::omaha_hi_lo),
    row("equity-sampled3", "10^7 trials, three players, against W", 1.6, 2.4, equity::sampled_three),
    row("equity-sampled6", "the same for six, three with ranges", 0.55, 1.0, equity::sampled_six),
    row("equity-joker", "AsKs, random, against ours without", 0.5, 0.7, equity::joker),
    row("equity-tiebreak", "the two ranges, against ours without", 0.5, 0.7, equity::tiebreak),
    row("table-holdem6", "a million six-seat tables, against W", 3.1, 5.0, rivals::table),
    row("hold-rival", "a hold and its rival's play, against W", 1.47, 4.0, rivals::hold),
    row("hold-triple", "the same in triple draw", 0.122, 0.5, rivals::hold_triple),
    row("equity-draws", "two hands with three draws, against W", 0.228, 0.5, rivals::equity),
    row("points8", "10,000 best plays, against W", 1.8, 10.0, points::best_plays),
    row("plan-last", "every last discard, against W", 0.185, 0.5, points::last_discard),
    row("plan-round", "a round's first move, against W", 0.13, 0.25, points::whole_round),
    row("odds8-tangled", "8 of 52, Four Fingers, against W", 5.1, 8.0, points::tangled_odds),
    row("hold8-tangled", "all its holds, against W", 2.02, 3.0, points::tangled_holds),
    row("simulate8-tangled", "its deals, against ours without", 0.2, 0.5, points::tangled_simulation),
    row("equity-tangled", "a rainbow run, against ours without", 0.12, 0.5, equity::tangled),
    row("threads", "simulate5 on two threads, against one", 1.7, 1.95, simulating::threads),
    Row { id: "files", work: "a million hands, against one second", targets: None, measure: files::hands },
    Row { id: "files-showdown", work: "a million showdowns, the same", targets: None, measure: files::showdowns },
];

fn main() -> ExitCode {
    let (flags, ids): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word == "--json" || word == "--avx2");
    let has_flag = |flag: &str| flags.iter().any(|given| given == flag);
    if has_flag("--avx2") {
        soroi::hold_to_avx2();
    }
    if let [flag, rounds, presets @ ..] = ids.as_slice()
        && let ("--matches", Ok(rounds)) = (flag.as_str(), rounds.parse())
    {
        rivals::play_matches(presets, rounds);
        return ExitCode::SUCCESS;
    }
    if let Some(unknown) = ids.iter().find(|id| ROWS.iter().all(|row| row.id != *id)) {
        let known: Vec<&str> = ROWS.iter().map(|row| row.id).collect();
        eprintln!("unknown argument {unknown:?}; give --json, --avx2, or any of these rows: {}", known.join(" "));
        return ExitCode::from(2);
    }
    if cfg!(debug_assertions) {
        eprintln!("this is a debug build, so its ratios mean little; add --release");
    }
    let rows = ROWS.iter().filter(|row| ids.is_empty() || ids.iter().any(|id| id == row.id));
    let mut short = Vec::new();
    let measured = rows.map(|row| (row, (row.measure)()));
    let measured = measured.inspect(|(row, timing)| short.extend(row.is_short(timing).then_some(row.id)));
    let printed = if has_flag("--json") { print_json(measured) } else { print_table(measured) };
    if !short.is_empty() {
        eprintln!("short of their targets: {}", short.join(" "));
    }
    if printed.is_ok() && short.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

impl Row {
    fn is_short(&self, timing: &Timing) -> bool {
        self.targets.is_some_and(|(must, _)| timing.ratio < must)
    }
}

fn print_table<'a>(rows: impl Iterator<Item = (&'a Row, Timing)>) -> std::io::Result<()> {
    let out = &mut std::io::stdout();
    writeln!(
        out,
        "{:<17} {:<38} {:>11} {:>10} {:>8} {:>6} {:>6}",
        "id", "work", "baseline ms", "ours ms", "ratio", "must", "aim"
    )?;
    for (row, timing) in rows {
        let Timing { baseline, ours, ratio } = timing;
        write!(out, "{:<17} {:<38} {:>11.2} {:>10.2} {ratio:>8.2}", row.id, row.work, baseline * 1e3, ours * 1e3)?;
        match row.targets {
            Some((must, aim)) => {
                writeln!(out, " {must:>6.2} {aim:>6}{}", if row.is_short(&timing) { "  short" } else { "" })?
            }
            None => writeln!(out)?,
        }
    }
    writeln!(out, "\nA ratio is the baseline's time over ours: the median of interleaved pairs.")?;
    writeln!(out, "W is pokers walking all 133,784,560 seven-card hands into a tally by kind.")
}

fn print_json<'a>(rows: impl Iterator<Item = (&'a Row, Timing)>) -> std::io::Result<()> {
    let measured = |(row, Timing { baseline, ours, ratio }): (&Row, Timing)| {
        let (must, aim) = row.targets.unzip();
        json!({"id": row.id, "ratio": ratio, "baseline_seconds": baseline, "seconds": ours, "must": must, "aim": aim})
    };
    writeln!(std::io::stdout(), "{:#}", json!({"rows": rows.map(measured).collect::<Vec<_>>()}))
}
