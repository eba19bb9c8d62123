//! What answers look like.

use std::process::Stdio;

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::{answer, folder_with, soroi};

pub const EVERY_COMMAND: [&str; 20] = [
    "odds --luck -1 --vs five-suit",
    "simulate --trials 1e3 --seed 1",
    "eval As Ad 3c 5d 9h",
    "showdown AsAd3c5d9h 2h5h7h9cJh",
    "reach As Kd 3c 5d 9h",
    "hold As Ad 3c 5d 9h --aim one-pair+",
    "payback --ranks 9-A --pay one-pair=5 --bet 5 --aim flush --vs jacks-or-better",
    "price --ranks 9-A --return 95% --bet 5",
    "sweep --vary suits=0,4..5 --vary ranks=9,13",
    "sweep --vary jokers=0..2",
    "strategy --rules jacks-or-better --ranks 9-A --lines 9",
    "session --ranks 9-A --pay flush=9 --risk 5% --aim one-pair+ --pity straight=5",
    "deal --seed 7 --luck 9",
    "tune --aim one-pair --chance 60%",
    "equity AsKs QhQd --board Qs7s2d3c --deal 7",
    "table --players 3 --ranks 9-A --trials 1e3 --bad-beat flush --vs three-card --seed 1",
    "points Kh.glass.red Kd Ks 9h 9c Qh.steel --bonus joker,baron",
    "plan Kh Kd Qh --ranks Q-A --deal 3 --score 3 --plays 2 --draws 0 --target 600 --trials 20 --seed 1",
    "plan --ranks 9-A --deal 5 --draws 0 --vs-bonus joker --trials 20 --seed 1",
    "rules",
];

#[test]
fn every_command_answers_in_every_format_and_language() {
    for command in EVERY_COMMAND {
        let json: Value = serde_json::from_str(&answer(&mut soroi(&format!("{command} --json")))).unwrap();
        assert!(json.is_object(), "{command}");
        assert!(answer(&mut soroi(&format!("{command} --csv"))).lines().count() >= 2, "{command}");
        assert!(!answer(&mut soroi(&format!("{command} --markdown"))).contains('─'), "{command}");
        let japanese = answer(soroi(command).env("SOROI_LANG", "ja"));
        assert!(japanese.contains(|c| ('ァ'..='ン').contains(&c)), "{japanese}");
        assert!(!["Hand", "Chance", "One pair"].iter().any(|word| japanese.contains(word)), "{japanese}");
    }
}

#[test]
fn every_table_fits_eighty_columns() {
    let widest = [
        "odds",
        "odds --suits 5 --order rarity --vs standard --rate flush=10%",
        "odds --deal 13 --fractions",
        "odds --deal 13 --by contains --luck 2",
        "simulate --luck 1 --trials 1e4",
        "reach Ad Kd Qd 7s 8d --luck 1",
        "hold As Ks 7s 4s 9h 9d 3c 2d -r eight-card --aim straight-flush --luck 1",
        "payback --ranks 9-A --pay flush=5 --luck 1 --vs jacks-or-better",
        "showdown As2s3dKh AhAd4c5c --board 6s7s8dKdQs -r omaha-hi-lo",
        "equity AA KK QQ JJ TT 99 88 77 22+,A2s+,K2s+,Q2s+,J2s+,T2s+,92s+,82s+ --trials 1e3",
        "equity As2s3dKh AAxxds -r omaha-hi-lo --trials 1e3",
        "equity random JhJd --board Qs8h3d --by-hand",
        "equity As2s 2c3d4h5h -r badugi --ranks A-6 --trials 1e3",
        "table --players 9 -r omaha-hi-lo --trials 1e3",
        "sweep --vary ranks=5..15",
        "sweep --vary suits=3..4 --vary ranks=3..30 --deal 3 --score 3",
        "rules deuces-wild --explain",
        "rules balatro --explain",
        "points Kh.glass.red.poly Kd.glass.red.poly Ks.glass.red.poly Qh.steel.red --bonus sock-and-buskin,triboulet,mime",
        "plan --trials 50 --seed 1 --level flush=1000",
        "deal -r stud-hi-lo --luck 1 --count 3",
    ];
    for command in EVERY_COMMAND.into_iter().chain(widest) {
        for lang in ["en", "ja"] {
            let page = answer(soroi(command).env("SOROI_LANG", lang));
            // Flags to copy stay on one line.
            assert!(page.lines().all(|line| line.width() <= 80 || line.starts_with("--pay ")), "{command}\n{page}");
        }
    }
}

#[test]
fn japanese_columns_line_up() {
    let table = answer(&mut soroi("odds --by contains --lang ja"));
    let rows: Vec<&str> = table.lines().filter(|line| line.contains('█')).collect();
    let bars_start: Vec<usize> =
        rows.iter().map(|row| row.trim_end_matches(|c| ('█'..='▏').contains(&c)).width()).collect();
    assert!(rows[0].starts_with("ロイヤルストレートフラッシュ"));
    assert_eq!(bars_start, [bars_start[0]; 10]);
}

#[test]
fn colour_is_for_terminals_unless_asked_for() {
    let has_colour = |command: &mut assert_cmd::Command| answer(command).contains('\x1b');
    assert!(!has_colour(&mut soroi("odds")));
    assert!(has_colour(&mut soroi("odds --color always")));
    assert!(has_colour(soroi("odds").env("CLICOLOR_FORCE", "1")));
    assert!(!has_colour(soroi("odds").env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1")));
}

#[test]
fn names_stay_text_in_markdown_and_csv() {
    let rules = "name = '1. <b>'\n[[hand]]\nid = 'one-pair'\nname = '=A1|[x](y)'";
    let folder = folder_with("r.toml", rules);
    let run = |arguments: &str| answer(soroi(arguments).current_dir(&folder).write_stdin("As Ad"));
    assert!(run("odds -r r.toml --markdown").starts_with(r"1\. \<b\>"));
    for command in ["odds", "eval As Ad", "eval --file -", "deal --luck 99 --seed 1"] {
        assert!(run(&format!("{command} -r r.toml --markdown")).contains(r"=A1\|\[x\](y)"), "{command}");
        assert!(run(&format!("{command} -r r.toml --csv")).contains(",'=A1|"), "{command}");
    }
}

#[test]
fn printed_rules_load_back() {
    let changes =
        "--suits 5 --remove 2 --jokers 1 --wild 3c --deal 6 --with flush-house --pay flush=2.5 --suit-tiebreak";
    let file = answer(&mut soroi(&format!("rules {changes}")));
    assert_eq!(answer(soroi("rules --rules -").write_stdin(file.clone())), file);
}

#[test]
fn a_seed_gives_the_same_sample_on_any_threads() {
    let sample = |threads| answer(&mut soroi(&format!("simulate --trials 3e5 --seed 7 --threads {threads} --json")));
    assert_eq!(sample(1), sample(3));
}

#[test]
fn cards_after_a_flag_need_no_quotes_where_that_is_clear() {
    assert_eq!(answer(&mut soroi("odds --held 2h 6h 9h")), answer(&mut soroi("odds --held '2h 6h 9h'")));
    assert_eq!(answer(&mut soroi("eval --board Ah7c2d As Ks")), answer(&mut soroi("eval As Ks --board Ah7c2d")));
}

#[test]
fn a_tie_break_takes_its_mode_with_or_without_an_equals_sign() {
    let showdown = |flag: &str| answer(&mut soroi(&format!("showdown {flag} AsKd AhKs --json")));
    assert_eq!(showdown("--suit-tiebreak before-kickers"), showdown("--suit-tiebreak=before-kickers"));
    assert_eq!(showdown("--suit-tiebreak"), showdown("--suit-tiebreak=after-kickers"));
    assert_ne!(showdown("--suit-tiebreak"), showdown("--suit-tiebreak before-kickers"));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_soroi"));
    command.args(["deal", "--count", "1e12", "--csv"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(answer(&mut soroi(&format!("completions {shell}"))).contains("suit-tiebreak"), "{shell}");
    }
}
