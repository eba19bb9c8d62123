//! The JSON answers are a promise: a change in a snapshot may add a field, and nothing else.

use serde_json::{Value, json};
use soroi::Control;

fn ask(command: &str, request: &Value) -> Value {
    let answer = soroi_api::call(command, &request.to_string(), &Control::new());
    serde_json::from_str(&answer.unwrap_or_else(|error| error.to_json())).unwrap()
}

/// The last digits of a float differ between platforms.
fn rounded(value: Value) -> Value {
    match value {
        Value::Number(number) if number.is_f64() => {
            format!("{:.9e}", number.as_f64().unwrap()).parse::<f64>().unwrap().into()
        }
        Value::Array(items) => items.into_iter().map(rounded).collect(),
        Value::Object(fields) => fields.into_iter().map(|(name, value)| (name, rounded(value))).collect(),
        other => other,
    }
}

/// A field to a line, and an item to a line in lists of objects.
fn laid_out(answer: Value) -> String {
    let field = |(name, value): (&String, &Value)| match value.as_array() {
        Some(items) if items.iter().any(Value::is_object) => {
            format!("{name}:\n{}", items.iter().map(|item| format!("  {item}\n")).collect::<String>())
        }
        _ => format!("{name}: {value}\n"),
    };
    rounded(answer).as_object().unwrap().iter().map(field).collect()
}

fn request(command: &str) -> Value {
    match command {
        "odds" => json!({"rules": "three-card", "jokers": 1, "luck": 1, "vs": "three-card", "dead": "2c"}),
        "table" => json!({"rules": "three-card", "players": 3, "trials": 1000, "seed": 7, "bad_beat": "flush"}),
        "simulate" => json!({"rules": "three-card", "trials": 1000, "seed": 7, "order": "rarity"}),
        "eval" => json!({"cards": "Ah 9h 9c 3h Joker 2c", "rules": "joker-poker", "lang": "ja"}),
        "showdown" => json!({"hands": ["Qc 5h", "5d Jd"], "board": "9c Kh Kd 9s Ah"}),
        "reach" => json!({"cards": "5c 6d 7h 8s Kd", "dead": "4c"}),
        "hold" => json!({"cards": "Ah Kh Qh Jh 9h", "rules": "jacks-or-better", "top": 2}),
        "payback" => json!({"rules": "three-card", "draws": 1, "pay": {"straight-flush": 20, "flush": 2}}),
        "price" => {
            json!({"rules": "three-card", "draws": 1, "return": "95%", "pay": {"straight-flush": 20}, "vary": "three-of-a-kind"})
        }
        "session" => {
            json!({"rules": "three-card", "pay": {"flush": 9}, "games": 20, "risk": "50%", "aim": "straight", "pity": "flush=9"})
        }
        "strategy" => {
            json!({"rules": "three-card", "draws": 1, "pay": "straight=6,flush=2", "lines": 4, "cards": "9h 8h 2c", "keep": []})
        }
        "sweep" => json!({"rules": "three-card", "vary": {"ranks": [5, 13], "suits": "0,4"}}),
        "deal" => json!({"seed": 7, "count": 2, "luck": 0.5}),
        "tune" => json!({"aim": "two-pair+", "chance": "25%"}),
        "equity" => json!({"ranges": ["AsKs", "QhQd"], "board": "Qs 7s 2d 3c"}),
        "rules" => json!({"rules": "three-card", "ranks": "Q-A", "suits": 2}),
        "round" => json!({"seed": 7, "actions": [
            {"action": "deal"}, {"action": "computer", "seat": 0}, {"action": "computer", "seat": 1},
            {"action": "showdown"},
        ]}),
        "points" => json!({"cards": "Kh.glass Kd 9s Qc.steel", "bonus": ["duo"], "level": {"one-pair": 2}, "top": 2}),
        "plan" => {
            json!({"cards": "As Ks 9h", "ranks": "9-A", "deal": 3, "score": 3, "plays": 1, "draws": 1, "target": 150, "top": 2})
        }
        "points-round" => json!({"seed": 7, "target": 300}),
        _ => panic!("`{command}` needs a request here"),
    }
}

#[test]
fn every_command_answers_as_it_did() {
    for command in soroi_api::commands() {
        let answer = ask(command, &request(command));
        assert!(answer.get("error").is_none(), "{answer}");
        insta::assert_snapshot!(command, laid_out(answer));
    }
}

#[test]
fn a_refusal_keeps_its_form() {
    insta::assert_snapshot!("error", laid_out(ask("odds", &json!({"rules_text": "[deck]\nsiuts = 5"}))));
}

#[test]
fn a_format_1_file_always_loads_and_counts_the_same() {
    let odds = ask("odds", &json!({"rules_text": include_str!("stored/format-1.toml")}));
    let rows = odds["hands"].as_array().unwrap_or_else(|| panic!("{odds}")).iter();
    let counts: String = rows.map(|row| format!("{} {} {}\n", row["name"], row["count"], row["contained"])).collect();
    insta::assert_snapshot!("format-1", counts);
}
