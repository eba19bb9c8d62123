//! Files of hands to look up on a strategy card, and of holds to grade.

use serde_json::{Value, json};

use crate::{answer, refusal, soroi};

const GAME: &str = "--rules jacks-or-better --ranks 8-A";

fn rows(command: &str, file: &str) -> Vec<Value> {
    let lines = answer(soroi(&format!("{command} {GAME} --file - --json")).write_stdin(file));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn holds_read_alike_however_they_are_saved() {
    let grades = |file: &str| -> Vec<Value> {
        rows("hold", file).iter().map(|row| json!([row["keep"], row["best"], row["cost"], row["best_keep"]])).collect()
    };
    let clean = grades("Ah Kh Qh Jh 9c | Ah Kh Qh Jh\nAh Ac 8d 9s Jd | none\n");
    assert_eq!((&clean[0][1], &clean[1][1]), (&json!(true), &json!(false)));
    let asked = crate::json(&format!("hold Ah Ac 8d 9s Jd --keep none {GAME}"));
    assert_eq!(clean[1][2], asked["grade"]["cost"]);
    for file in [
        "Ah Kh Qh Jh 9c -> Jh Qh Kh Ah\nAh Ac 8d 9s Jd |\n",
        "Ah Kh Qh Jh 9c,Ah Kh Qh Jh\nAh Ac 8d 9s Jd,\n",
        "time;kept;hand\r\n1;Ah Kh Qh Jh;Ah Kh Qh Jh 9c\r\n2;;Ah Ac 8d 9s Jd\r\n",
        "hand,discards\nAh Kh Qh Jh 9c,9c\nAh Ac 8d 9s Jd,Ah Ac 8d 9s Jd\n",
        "\u{feff}手札,残したカード\n♥A ♥K ♥Q ♥J ♣9,♥A ♥K ♥Q ♥J\n♥A ♣A ♦8 ♠9 ♦J,なし\n",
        r#"[{"cards": "Ah Kh Qh Jh 9c", "keep": ["Ah", "Kh", "Qh", "Jh"]}, {"cards": "Ah Ac 8d 9s Jd", "keep": []}]"#,
    ] {
        assert_eq!(grades(file), clean, "{file}");
    }
}

#[test]
fn a_hold_that_cannot_be_is_refused_with_its_line() {
    for (file, flags, cause) in [
        ("Ah Kh Qh Jh 9c\n", "", "line 1: the hand has no hold"),
        ("Ah Kh Qh Jh 9c | As\n", "", "line 1: `As` is kept"),
        ("hand,discard\nAh Kh Qh Jh 9c,As\n", "", "line 2: `As` is discarded"),
        ("Ah Kh Qh Jh 9c | Ah\n", "--max-discards 3", "at most 3"),
    ] {
        let said = refusal(soroi(&format!("hold {GAME} {flags} --file -")).write_stdin(file));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_file_gets_each_line_of_the_card_for_its_example() {
    let card = crate::json(&format!("strategy {GAME}"));
    // In so short a deck, no hand gets as far as the last line.
    let (_, lines) = card["lines"].as_array().unwrap().split_last().unwrap();
    let file: String = lines.iter().map(|line| format!("{}\n", line["example"])).collect();
    let advice = rows("strategy", &file);
    assert!(lines.len() > 5 && advice.len() == lines.len());
    for (advice, line) in advice.iter().zip(lines) {
        assert_eq!((&advice["line"], &advice["keep"]), (&line["line"], &line["keep"]));
    }
    // What it prints is a file of holds.
    assert_eq!(rows("hold", &format!("{}\n", advice[0]))[0]["best"], true);
}
