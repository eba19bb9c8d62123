//! At each limit there is an answer, and one past it a refusal that names the limit.

use std::ops::ControlFlow;

use serde_json::{Value, json};
use soroi::{Control, limits};
use soroi_api::{ApiErrorKind, limits as api_limits};

use crate::{folder_with, soroi, text};

/// A constant's name and value.
macro_rules! limit {
    ($module:ident::$name:ident) => {
        (stringify!($name), $module::$name as u64)
    };
}

type Limit = (&'static str, u64);

fn tables(count: u64, table: impl Fn(u64) -> Value) -> Value {
    (0..count).map(table).collect()
}

fn padded(start: &str, bytes: u64) -> String {
    start.to_owned() + &" ".repeat(bytes as usize - start.len())
}

fn cards(count: u64) -> Vec<String> {
    ["s", "h"]
        .iter()
        .flat_map(|suit| "AKQJT98".chars().map(move |rank| format!("{rank}{suit}")))
        .take(count as usize)
        .collect()
}

/// A limit, a command, and a request that has some size.
#[expect(clippy::type_complexity)]
fn requests() -> Vec<(Limit, &'static str, fn(u64) -> Value)> {
    vec![
        (limit!(limits::RANKS), "odds", |n| json!({"ranks": n})),
        (limit!(limits::SUITS), "odds", |n| json!({"suits": n})),
        (limit!(limits::CARDS), "deal", |n| json!({"jokers": n - 52})),
        (limit!(limits::DEALT), "deal", |n| json!({"deal": n, "decks": 2})),
        (limit!(limits::SCORED), "deal", |n| json!({"score": n, "deal": 14})),
        (
            limit!(limits::KINDS),
            "deal",
            |n| json!({"rules": {"hand": tables(n, |place| json!({"id": format!("k{place}"), "groups": [2]}))}}),
        ),
        (limit!(limits::OWN_CARDS), "deal", |n| {
            let card = |place| json!({"id": format!("Imp{place}x"), "ranks": "A", "suits": "none"});
            json!({"rules": {"card": tables(n, card)}})
        }),
        (
            limit!(limits::ENTRIES),
            "deal",
            |n| json!({"rules": {"hand": [{"id": "flush", "also": tables(n, |_| json!("one-pair"))}]}}),
        ),
        (limit!(limits::SYMBOL_LENGTH), "deal", |n| json!({"suits": ["cups", "z".repeat(n as usize)]})),
        (limit!(limits::NAME_LENGTH), "deal", |n| json!({"rules": {"name": "x".repeat(n as usize)}})),
        (limit!(limits::RULES_BYTES), "deal", |n| json!({"rules_text": padded("name = 'x'", n)})),
        (limit!(limits::TEXT_BYTES), "eval", |n| json!({"cards": padded("As", n - 2) + "Ks"})),
        (limit!(limits::PAY), "deal", |n| json!({"pay": {"flush": n}})),
        (
            limit!(limits::BONUSES),
            "deal",
            |n| json!({"rules": {"bonus": tables(n, |place| json!({"id": format!("b{place}"), "mult": 1}))}}),
        ),
        (limit!(limits::BONUSES), "deal", |n| json!({"rules": "balatro", "bonus": vec!["joker"; n as usize - 10]})),
        (limit!(limits::MARKS), "deal", |n| {
            let bonus = |place| json!({"each": "scored", "mark": format!("m{place}"), "mult": 1});
            json!({"rules": {"bonus": tables(n, bonus)}})
        }),
        (
            limit!(limits::AGAIN),
            "points",
            |n| json!({"cards": "As", "rules": {"bonus": [{"each": "scored", "again": n}, {"chips": 1}]}}),
        ),
        (limit!(limits::LEVEL), "points", |n| json!({"cards": "As", "level": {"high-card": n}})),
        (limit!(limits::PLAYS), "points-round", |n| json!({"plays": n, "seed": 1})),
        (
            limit!(limits::TARGETS),
            "plan",
            |n| json!({"target": tables(n, |place| json!(place + 1)), "deal": 1, "score": 1, "plays": 1, "draws": 0}),
        ),
        (limit!(limits::PLAY_CARDS), "points", |n| json!({"cards": vec!["As"; n as usize], "decks": 17})),
        (limit!(limits::ORDERED_CARDS), "points", |n| json!({"cards": "As", "score": n, "bonus": "hanging-chad"})),
        (limit!(limits::TRIALS), "simulate", |n| json!({"trials": n})),
        (limit!(limits::THREADS), "odds", |n| json!({"threads": n})),
        (limit!(limits::LUCK), "odds", |n| json!({"luck": n})),
        (
            limit!(limits::HOLD_CARDS),
            "hold",
            |n| json!({"cards": cards(n), "deal": n, "max_discards": 1, "aim": "flush"}),
        ),
        (limit!(limits::REACH_CARDS), "reach", |n| json!({"cards": cards(n), "deal": n, "max_discards": 1})),
        (limit!(limits::DRAWS), "deal", |n| json!({"draws": n})),
        (limit!(limits::PAYBACK_CARDS), "payback", |n| json!({"deal": n, "ranks": 5, "pay": "flush=1"})),
        (limit!(limits::BET), "payback", |n| json!({"bet": n, "ranks": 5, "pay": "flush=1"})),
        (limit!(limits::GAMES), "session", |n| json!({"games": n, "draws": 0, "aim": "high-card"})),
        (limit!(limits::GAMES), "deal", |n| json!({"pity": {"flush": n}})),
        (limit!(limits::CARD_LINES), "strategy", |n| json!({"lines": n, "ranks": 5, "pay": "flush=1"})),
        (limit!(limits::RETURN), "price", |n| json!({"return": n, "rules": "three-card", "ranks": 5})),
        (limit!(limits::VARIANTS), "sweep", |n| json!({"vary": format!("ranks=13,34..{}", 32 + n)})),
        (
            limit!(limits::PLAYERS),
            "equity",
            |n| json!({"ranges": vec!["random"; n as usize], "decks": 2, "rules": "holdem", "trials": 10}),
        ),
        (limit!(limits::PLAYERS), "table", |n| json!({"players": n, "decks": 2, "rules": "holdem", "trials": 10})),
        (limit!(limits::SEATS), "round", |n| json!({"seats": n, "seed": 1})),
        (limit!(api_limits::DEALS), "deal", |n| json!({"count": n, "deal": 1, "score": 1})),
        (limit!(api_limits::REQUEST_BYTES), "odds", |n| padded("{}", n).into()),
    ]
}

/// Limits that no request meets exactly, with one on each side.
fn near_misses() -> [(Limit, [Value; 2]); 3] {
    let omaha =
        |hole: u64, board: u64| json!({"rules": {"game": {"deal": hole + board, "board": board, "use_hole": 2}}});
    let run = |length: u64| {
        json!({"ranks": 32, "deal": length, "rules": {"game": {"deal": length, "score": length},
            "hand": [{"id": "gapped", "run": length, "steps": [1, 2]}]}})
    };
    let parts = |count: u64| {
        let hand = json!({"id": "many", "parts": tables(count, |_| json!({"run": 2, "suited": true}))});
        json!({"rules": {"game": {"deal": 52, "score": 13}, "hand": [hand]}})
    };
    [
        // 45 × 220 ways, and 120 × 84.
        (limit!(limits::HOLE_CHOICES), [omaha(10, 12), omaha(16, 9)]),
        (limit!(limits::RUN_PLACES), [run(8), run(9)]),
        (limit!(limits::TRIES), [parts(2), parts(6)]),
    ]
}

/// A limit, the arguments that read a file, and a file that has some size.
#[expect(clippy::type_complexity)]
fn files() -> Vec<(Limit, &'static str, fn(u64) -> String)> {
    vec![
        (limit!(api_limits::LINE_BYTES), "eval --file", |n| padded("As", n - 2) + "Ks\n"),
        (limit!(api_limits::COLUMNS), "eval --file", |n| {
            let others = n as usize - 1;
            format!("hand{}\nAs Ks{}\n", ",note".repeat(others), ",-".repeat(others))
        }),
        (limit!(api_limits::TITLE_LINES), "eval --file", |n| "My game\n".repeat(n as usize) + "As Ks\n"),
        (limit!(api_limits::JSON_BYTES), "eval --file", |n| padded("[\n[\"As\", \"Ks\"]\n", n - 1) + "]"),
        (limit!(api_limits::DECK_BYTES), "deal --deck", |n| {
            "As Ks Qs Js Ts".to_owned() + &"\n".repeat(n as usize - 14)
        }),
    ]
}

/// Whether a message has the number, in any of the ways that sizes are written.
fn names(message: &str, limit: u64) -> bool {
    let message = message.replace(',', "");
    let forms = [
        limit.to_string(),
        format!("{}%", limit.saturating_mul(100)),
        format!("{} KiB", limit >> 10),
        format!("{} MiB", limit >> 20),
    ];
    forms.iter().any(|form| message.contains(form))
}

fn ask(command: &str, request: &Value, control: &Control) -> soroi_api::Result<String> {
    soroi_api::call(command, &request.as_str().map_or(request.to_string(), str::to_owned), control)
}

/// Stops any job as soon as it tells of progress, so that a refusal which comes late is seen as a cancellation.
fn impatient() -> Control {
    Control::new().on_progress(|_| ControlFlow::Break(()))
}

#[test]
fn a_request_is_answered_at_a_limit_and_refused_at_once_past_it() {
    let exact = requests()
        .into_iter()
        .map(|(limit, command, request)| (limit, command, [0, 1].map(|more| request(limit.1 + more))));
    let near = near_misses().map(|(limit, requests)| (limit, "deal", requests));
    let mut wrong = Vec::new();
    for ((name, limit), command, [within, past]) in exact.chain(near) {
        // The most trials would take hours, so it is enough that they start.
        match ask(command, &within, &if name == "TRIALS" { impatient() } else { Control::new() }) {
            Err(error) if error.kind != ApiErrorKind::Cancelled => wrong.push(format!("at {name}: {error}")),
            _ => {}
        }
        match ask(command, &past, &impatient()) {
            Err(error) if names(&error.message, limit) => {}
            other => wrong.push(format!("past {name}: {:?}", other.err().map(|error| error.message))),
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_file_is_read_at_a_limit_and_refused_past_it() {
    let mut wrong = Vec::new();
    for ((name, limit), arguments, contents) in files() {
        let [within, past] = [limit, limit + 1].map(|size| {
            let folder = folder_with("file", contents(size));
            soroi(&format!("{arguments} file")).current_dir(&folder).output().unwrap()
        });
        if !within.status.success() || past.status.code() != Some(2) || !names(&text(&past.stderr), limit) {
            wrong.push(format!("{name}: {:.300} / {:.300}", text(&within.stderr), text(&past.stderr)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_limit_is_walked_and_stands_in_the_manual() {
    let read = |path: &str| std::fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let walked = requests().into_iter().map(|(limit, ..)| limit).chain(files().into_iter().map(|(limit, ..)| limit));
    let walked: Vec<Limit> = walked.chain(near_misses().map(|(limit, _)| limit)).collect();
    let sources = read("crates/soroi/src/base/limits.rs") + &read("crates/soroi-api/src/limits.rs");
    for name in sources.lines().filter_map(|line| line.strip_prefix("pub const ")?.split(':').next()) {
        assert!(walked.iter().any(|(walked, _)| *walked == name), "{name} needs a case");
    }
    let powers = [("10¹²", 12), ("10⁹", 9), ("10⁸", 8), ("10⁶", 6)];
    let page = powers
        .iter()
        .fold(read("docs/limits.md"), |page, (power, zeros)| page.replace(power, &10_u64.pow(*zeros).to_string()));
    for (name, limit) in walked {
        assert!(names(&page, limit), "{name}");
    }
}
