//! No command ignores a flag. Each flag in its help changes its answer, is refused by name, or is excused here.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{answer, folder_with, soroi, text};

/// The commands, the flags that do not bear on them, and why. `*` is every command.
const EXCUSED: &[(&str, &str, &str)] = &[
    ("*", "threads", "an answer never depends on it, which also shows that no question here is left to chance"),
    ("eval showdown points", "draws max-discards", "a hand is judged as it stands"),
    ("eval showdown points", "plays", "a hand is judged as it stands"),
    (
        "odds simulate sweep reach payback price deal tune equity table session strategy",
        "plays level",
        "they are of the kinds in one hand, and not of points",
    ),
    ("eval showdown", "level", "they name a hand's kind, and `points` scores it"),
    ("hold", "plays", "it plans for one play, and says so"),
    ("simulate sweep deal", "draws max-discards", "they are of hands as dealt"),
    ("reach", "draws", "it looks one draw ahead, and says so"),
    ("odds simulate sweep reach tune equity table points plan", "pay to-one", "their answers do not depend on pays"),
    ("eval showdown points", "fair", "they deal nothing"),
    ("tune", "fair", "it finds a dealer in place of the rules' own"),
    ("eval showdown points", "deal", "they judge any number of cards"),
    (
        "odds simulate sweep reach payback price tune session strategy points plan",
        "suit-tiebreak",
        "they tell kinds apart, and not ties",
    ),
    ("completions play", "color", "they print plain text"),
    ("completions play", "lang", "it words their errors, as the page follows the browser"),
];

/// A small game, in which every question is quick. Others add a low half or a dealer to it.
const GAME: &str = "[deck]\nranks = '9-A'\nsuits = 3\n[game]\ndeal = 3\nscore = 3\n\
    [[hand]]\nid = 'straight'\npay = 4\n[[hand]]\nid = 'flush'\npay = 2\n[[hand]]\nid = 'one-pair'\npay = 1\n";
/// The same game for points, with a bonus that changes a kind.
const POINTS: &str = "[deck]\nranks = '9-A'\nsuits = 3\nchips = [0, 0, 0, 0, 0, 10]\n[game]\ndeal = 3\nscore = 3\n\
    [[hand]]\nid = 'straight'\nchips = 4\npay = 4\n[[hand]]\nid = 'flush'\nchips = 2\nlevel_chips = 1\npay = 2\n\
    [[hand]]\nid = 'one-pair'\nchips = 1\npay = 1\n\
    [[bonus]]\nid = 'easy'\nedit.flush = { cards = 2 }\nactive = false\n";
const LOW_HALF: &str = "[[low_hand]]\nid = 'low'\ngroups = [1, 1, 1]\n";

/// The questions that a command is asked. A flag need bear on only one, as `--jokers` does by allowing a joker.
fn questions(command: &str) -> &'static [&'static str] {
    match command {
        "odds" => &["--aim flush"],
        "simulate" => &["--trials 300 --seed 1"],
        "sweep" => &["--vary decks=1,2", "--vary jokers=0,1"],
        "eval" => &["Ah 9h Th", "Ah Kh 9h", "Kh Ah 9c", "Ah Ac Ad", "Ah Ah", "As", "Joker", "-f hands.csv"],
        "showdown" => &[
            "Ah9hTh KcAc9d",
            "AhKh9h QcQd",
            "AhKd AcKh",
            "AhAcAd 9c",
            "Ah Ah",
            "As Kh",
            "Joker Kh",
            "KhAh9c 9d",
            "-f hands.csv",
        ],
        "reach" => &["Ah Kh 9c", "Ah Ac 9d", "Ah Kh"],
        "hold" => &["Ah Kh 9c", "Ah Kh 9c -r unpaid.toml", "Ah Kh", "Ah Kh 9c --draws 2 --seed 1", "-f holds.csv"],
        "payback" | "play" => &[""],
        "price" => &["--return 300% --vary straight"],
        "deal" => &["--seed 1 --count 200", "--seed 1 --luck 1"],
        "tune" => &["--aim flush --chance 10%", "--aim flush --chance 50% --draws 1"],
        "equity" => &["AhKh random --seed 1", "AhKh9c random --seed 1", "AhKh random --trials 99 --seed 1 --draws 2"],
        "table" => &["--trials 300 --seed 1", "--trials 300 --seed 1 --bad-beat one-pair", "--draws 0"],
        "session" => &["--games 9", "--games 9 --aim flush"],
        "strategy" => &["", "Ah Kh 9c", "-f deals.csv"],
        "points" => &["Ah 9h Th", "Ah Kh 9h", "Kh Ah 9c", "Ah Ac Ad", "Ah Ah", "As", "Joker", "Ah Ac Kh Qc"],
        "plan" => &["Ah Kh 9c --draws 1", "Ah Ac 9c --draws 1", "Ah Kh"],
        "rules" => &["", "--explain"],
        "completions" => &["bash"],
        _ => panic!("`{command}` needs a question here"),
    }
}

/// A question whose answer is a sample, for `--seed` to bear on.
fn sampled_question(command: &str) -> &'static [&'static str] {
    match command {
        "odds" => &["--aim flush --luck 1 --draws 2 --seed 1"],
        "hold" => &["Ah Kh 9c --aim flush --luck 1 --draws 2 --seed 1"],
        "payback" | "session" => &["--draws 2 --seed 1"],
        "tune" => &["--aim flush --chance 50% --draws 2 --seed 1"],
        "equity" => &["AhKh random --trials 99 --seed 1"],
        "plan" => &["--trials 99 --seed 1"],
        _ => questions(command),
    }
}

/// The values that a flag is tried with. One that names a file's part comes with that file.
fn values(flag: &str) -> &'static [&'static str] {
    match flag {
        "rules" | "vs" => &["other.toml", "other-points.toml"],
        "ranks" => &["8-A", "T-A"],
        "suits" | "deal" => &["4"],
        "deck" => &["deck.csv"],
        "columns" => &["2 --deck deck.csv", "2"],
        "encoding" => &["utf-16le"],
        "decks" | "score" | "draws" | "bet" | "luck" | "top" | "count" | "seed" | "threads" => &["2"],
        "plays" | "target" => &["2"],
        "level" => &["flush=3"],
        "bonus" | "vs-bonus" => &["easy"],
        "jokers" | "max-discards" | "draws-made" => &["1"],
        "players" => &["3"],
        "against" => &["dealt"],
        "add" => &["Joker"],
        "remove" | "wild" | "held" | "keep" | "dead" | "board" | "play" => &["Qd", "Ah"],
        "ace-low" => &["false"],
        "with" => &["three-of-a-kind"],
        "without" | "only" | "aim" | "bad-beat" => &["flush", "one-pair"],
        "place" => &["'flush above straight'"],
        "pay" => &["flush=3"],
        "order" => &["rarity"],
        "side" => &["low", "high"],
        "rate" => &["flush=30%"],
        "pity" => &["flush=2"],
        "games" | "bankroll" | "lines" => &["2"],
        "risk" => &["5%"],
        "by" => &["contains"],
        "trials" => &["7"],
        "vary" => &["suits=4", "flush"],
        "return" | "chance" => &["20%", "200%"],
        "file" => &["hands.csv"],
        "output" => &["answer.txt"],
        "lang" => &["ja"],
        "color" => &["always"],
        _ => &[""],
    }
}

/// The first word of each entry under some headings of a help page.
fn listed(arguments: &str, first_word: impl Fn(&str) -> Option<&str>) -> Vec<String> {
    answer(&mut soroi(arguments)).lines().filter_map(|line| first_word(line).map(str::to_owned)).collect()
}

fn flags_of(command: &str) -> Vec<String> {
    let mut flags = listed(&format!("{command} --help"), |line| {
        let (lead, rest) = line.split_once("--")?;
        (lead.len() == 6).then(|| rest.split([' ', '[', '=']).next())?
    });
    // These say where `play` listens, which the server's own tests cover.
    flags.retain(|flag| !["help", "port", "host", "no-open"].contains(&flag.as_str()));
    flags
}

/// Every report repeats its rules, and has notes on them. Neither is an answer.
fn without_echoes(value: Value) -> Value {
    match value {
        Value::Object(fields) => {
            let answers = fields.into_iter().filter(|(name, _)| !ECHOES.contains(&name.as_str()));
            answers.map(|(name, value)| (name, without_echoes(value))).collect()
        }
        Value::Array(items) => items.into_iter().map(without_echoes).collect(),
        other => other,
    }
}
const ECHOES: [&str; 9] = ["rules", "notes", "known", "file", "discard_limits", "luck", "rates", "pity", "seed"];

/// What a run answers, or else why it refuses.
fn outcome(command: &str, arguments: &str, is_about_form: bool, folder: &Path) -> Result<String, String> {
    if command == "play" {
        let mut server = Command::new(env!("CARGO_BIN_EXE_soroi"));
        server.args(["play", "--port", "0", "--no-open"]).args(shlex::split(arguments).unwrap()).current_dir(folder);
        let mut server = server.env_remove("SOROI_LANG").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let said = BufReader::new(server.stderr.take().unwrap()).lines().map(Result::unwrap);
        let last = said.into_iter().find(|line| line.contains("Ctrl-C") || line.starts_with("error")).unwrap();
        server.kill().unwrap();
        let address = text(&server.wait_with_output().unwrap().stdout);
        return if last.starts_with("error") { Err(last) } else { Ok(address.split('#').skip(1).collect()) };
    }
    let form = if is_about_form || command == "rules" { "" } else { "--json" };
    let ended = soroi(&format!("{command} {arguments} {form}")).current_dir(folder).output().unwrap();
    let lines =
        |line: &str| serde_json::from_str(line).map_or(line.to_owned(), |json| without_echoes(json).to_string());
    match ended.status.code() {
        Some(0) if is_about_form => Ok(text(&ended.stdout)),
        Some(0) => Ok(text(&ended.stdout).lines().map(lines).collect()),
        Some(2) => Err(text(&ended.stderr)),
        _ => panic!("{command} {arguments}: {ended:?}"),
    }
}

/// A question with a flag given this value, in place of any other.
fn with_flag(question: &str, flag: &str, value: &str) -> String {
    let words: Vec<&str> = question.split(' ').collect();
    let is_replaced = |place: usize| words[place.saturating_sub(1)..=place].contains(&format!("--{flag}").as_str());
    let kept = (0..words.len()).filter(|&place| !is_replaced(place)).map(|place| words[place]);
    format!("{} --{flag} {value}", kept.collect::<Vec<_>>().join(" "))
}

/// The outcome of each question without a flag, which is found once.
type Plain = HashMap<(String, bool), Result<String, String>>;

fn bears_or_is_refused(command: &str, flag: &str, folder: &Path, known: &mut Plain) -> bool {
    let is_about_form = ["json", "csv", "markdown", "output", "lang", "color"].contains(&flag);
    let questions = if flag == "seed" { sampled_question(command) } else { questions(command) };
    questions.iter().any(|question| {
        let rules = match flag {
            "plays" | "level" | "bonus" => "--rules points.toml",
            _ if command == "completions" || question.contains("-r ") => "",
            "side" if ["points", "plan"].contains(&command) => "--rules split-points.toml",
            "side" => "--rules split.toml",
            "fair" => "--rules lucky.toml",
            _ if ["points", "plan"].contains(&command) => "--rules points.toml",
            _ => "--rules game.toml",
        };
        let question = format!(
            "{} {rules}",
            question.replace("-r unpaid.toml", if rules.is_empty() { "-r unpaid.toml" } else { "" })
        );
        let ask = |arguments: &str| outcome(command, arguments, is_about_form, folder);
        let plain = &*known.entry((question.clone(), is_about_form)).or_insert_with(|| ask(&question));
        values(flag).iter().any(|value| match (ask(&with_flag(&question, flag, value)), plain) {
            (Ok(flagged), plain) => plain.as_ref() != Ok(&flagged),
            (Err(cause), Ok(_)) => {
                cause.contains(flag) || cause.contains(value.trim_matches('\'')) && !value.is_empty()
            }
            (Err(_), Err(_)) => false,
        })
    })
}

#[test]
fn each_flag_bears_on_each_command_or_is_refused_or_excused() {
    let folder = folder_with("game.toml", GAME);
    for (name, contents) in [
        ("points.toml", POINTS.to_owned()),
        ("other-points.toml", POINTS.replace("10]", "20]")),
        ("split.toml", format!("{GAME}{LOW_HALF}")),
        ("split-points.toml", format!("{POINTS}{LOW_HALF}")),
        ("lucky.toml", format!("{POINTS}[dealer]\nluck = 1\n")),
        ("other.toml", GAME.replace("id = 'flush'", "id = 'flush'\nname = 'Other'").replace("suits = 3", "suits = 4")),
        ("unpaid.toml", GAME.lines().filter(|line| !line.starts_with("pay")).map(|line| format!("{line}\n")).collect()),
        ("deck.csv", "card,count\nAh,2\nKh,2\nTh,1\n9h,1\n9c,2\nQd,3\nKc,1\nAc,1\nJd,2\n".to_owned()),
        ("deals.csv", "Ah Kh 9c\n".to_owned()),
        ("holds.csv", "Ah Kh 9c | Ah\n".to_owned()),
        ("hands.csv", "Ah Kh | 9c 9d\n".to_owned()),
    ] {
        std::fs::write(folder.path().join(name), contents).unwrap();
    }
    let commands = listed("--help", |line| line.strip_prefix("  ")?.split(' ').next());
    let commands = commands.iter().take_while(|command| *command != "help");
    let (mut wrong, mut pairs) = (Vec::new(), 0);
    for command in commands {
        let mut known = Plain::new();
        for flag in flags_of(command) {
            let has = |list: &str, word: &str| list == "*" || list.split(' ').any(|listed| listed == word);
            let is_excused = EXCUSED.iter().any(|(commands, flags, _)| has(commands, command) && has(flags, &flag));
            pairs += 1;
            match (bears_or_is_refused(command, &flag, folder.path(), &mut known), is_excused) {
                (false, false) => wrong.push(format!("{command} ignores --{flag}")),
                (true, true) => wrong.push(format!("{command} --{flag} needs no excuse")),
                _ => {}
            }
        }
    }
    assert!(wrong.is_empty() && pairs > 400, "of {pairs} pairs:\n{}", wrong.join("\n"));
}
