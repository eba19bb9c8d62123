//! How JSON requests are read, and how they are refused.

use serde_json::{Value, json};
use soroi::{Control, Rules, Setup};
use soroi_api::{ApiError, ApiErrorKind, call, call_with_rules, limits};

fn ask(command: &str, request: Value) -> Value {
    serde_json::from_str(&call(command, &request.to_string(), &Control::new()).unwrap()).unwrap()
}

fn refusal(command: &str, request: Value) -> ApiError {
    call(command, &request.to_string(), &Control::new()).unwrap_err()
}

fn ids(report: &Value) -> Vec<&str> {
    report["hands"].as_array().unwrap().iter().map(|row| row["id"].as_str().unwrap()).collect()
}

#[test]
fn rules_come_as_a_preset_as_json_as_toml_or_as_changes() {
    let requests = [
        json!({"rules": "five-suit"}),
        json!({"rules": {"deck": {"suits": 5, "wild": null}}}),
        json!({"rules_text": "[deck]\nsuits = 5"}),
        json!({"suits": 5, "rules": null}),
        json!({"suits": "５"}),
        json!({"suits": ["c", "d", "h", "s", "x"]}),
    ];
    for request in requests {
        assert_eq!(ask("odds", request.clone())["total"], "8259888", "{request}");
    }
}

#[test]
fn fields_take_every_usual_form() {
    let plain = json!({"trials": 1000, "seed": 7, "held": "As Ks", "without": ["flush"], "suit_tiebreak": "off"});
    let loose = json!({"trials": "1e3", "seed": "7", "held": ["As", "Ks"], "without": "flush", "suit-tiebreak": false});
    assert_eq!(ask("simulate", plain), ask("simulate", loose));

    for pay in [json!({"flush": 5}), json!(["flush=5"]), json!("straight=1,flush=5")] {
        assert_eq!(ask("eval", json!({"cards": "2h 5h 7h 9h Jh", "pay": pay}))["pay"], 5.0);
    }
}

#[test]
fn a_refusal_names_the_field() {
    let cases = [
        (json!({"siuts": 5}), "did you mean `suits`?"),
        (json!({"trials": "many"}), "trials: `many`"),
        (json!({"luck": true}), "luck: "),
        (json!({"wrap": "yes"}), "wrap: invalid type"),
        (json!({"suits": "five"}), "suits: `five`"),
        (json!({"rules": 5}), "rules: expected a preset"),
        (json!({"rules": "/etc/rules.toml"}), "there is no preset"),
        (json!({"rules": "standard", "rules_text": ""}), "not both"),
        (json!({"max_discards": 1, "max-discards": 2}), "given twice"),
        (json!({"\u{1b}[2J": 1}), r"`\u{1b}[2J`"),
        (json!([1]), "a JSON object"),
        (json!({"held": " ".repeat(limits::REQUEST_BYTES)}), "larger than the limit"),
    ];
    for (request, cause) in cases {
        let error = refusal("simulate", request);
        assert!(error.message.contains(cause), "{error}");
    }
    assert!(refusal("ods", json!({})).message.contains("did you mean `odds`?"));
}

#[test]
fn a_refusal_has_a_code_and_the_language_asked_for() {
    let cases = [
        (json!({"siuts": 5}), "bad-request", "`siuts` という項目はありません"),
        (json!({"trials": "many"}), "bad-value", "trials: `many` は、"),
        (json!({"csv": 3}), "bad-value", "csv: この項目に使えない形です"),
        (json!({"rules": "standard", "rules_text": ""}), "conflict", "同時に指定できません"),
        (json!({"deal": 99}), "rules", "99"),
    ];
    for (mut request, code, cause) in cases {
        request["lang"] = "ja".into();
        let error = refusal("simulate", request);
        assert!(error.code == code && error.message.contains(cause), "{error:?}");
    }
}

#[cfg(feature = "files")]
#[test]
fn an_uploaded_file_is_decoded() {
    assert_eq!(ask("decode", json!({"base64": "IyCJ1I5E"}))["text"], "# 花札");
    assert_eq!(refusal("decode", json!({"base64": "UEsDBBQA"})).code, "wrong-file");
    assert_eq!(refusal("decode", json!({"base64": "?"})).code, "bad-value");
    assert_eq!(ask("read-deck", json!({"base64": "MnggQXMKS2g="}))["cards"], "As As Kh");
    let typed = |text: &str| json!({"rules": "holdem", "text": text, "may_be_range": true});
    assert_eq!(ask("read-cards", typed("as10h"))["cards"], json!(["As", "Th"]));
    assert_eq!(ask("read-cards", typed("as"))["cards"], json!(["As"]));
    assert_eq!(ask("read-cards", typed("AsKs,QhQd"))["cards"], json!(null));
    assert_eq!(refusal("read-cards", typed("QQ+,AZ")).code, "bad-range");
}

#[test]
fn faults_in_rules_keep_their_places() {
    let error = refusal("odds", json!({"rules_text": "[deck]\nsiuts = 5\njokers = -1"}));
    let sent: Value = serde_json::from_str(&error.to_json()).unwrap();
    assert_eq!(sent["error"]["kind"], "rules");
    let places: Vec<_> = error.faults.iter().map(|fault| (fault.key.as_str(), fault.line)).collect();
    assert_eq!(places, [("deck.siuts", Some(2)), ("deck.jokers", Some(3))]);
}

#[test]
fn built_rules_serve_as_they_are_or_as_a_base() {
    let rules = Setup::new().suits(5).build().unwrap();
    let total = |request| {
        let report = call_with_rules("odds", request, &rules, &Control::new())?;
        Ok::<_, ApiError>(serde_json::from_str::<Value>(&report).unwrap()["total"].clone())
    };
    assert_eq!(total("{}").unwrap(), "8259888");
    assert_eq!(total(r#"{"jokers": 1}"#).unwrap(), "8936928");
    assert_eq!(total(r#"{"rules": "holdem"}"#).unwrap_err().kind, ApiErrorKind::Input);
}

#[test]
fn the_rules_report_loads_back() {
    for preset in Setup::presets() {
        let report = ask("rules", json!({"rules": preset}));
        assert_eq!(Rules::from_toml(report["toml"].as_str().unwrap()).unwrap(), Rules::preset(preset).unwrap());
        assert_eq!(ask("rules", json!({"rules": report["file"]})), report);
    }
}

#[test]
fn a_picked_seed_is_reported_and_replays() {
    let first = ask("deal", json!({"count": 3}));
    assert_eq!(ask("deal", json!({"count": 3, "seed": first["seed"]})), first);
    assert_ne!(ask("deal", json!({"count": 3}))["seed"], first["seed"]);
}

#[test]
fn a_comparison_marks_the_kinds_that_change_places() {
    let report = ask("odds", json!({"rules": "five-suit", "vs": "standard"}));
    let rows = report["hands"].as_array().unwrap().iter();
    let moves = rows.filter_map(|row| Some((row["id"].as_str()?, row["vs"]["moved"].as_i64()?)));
    assert_eq!(moves.filter(|&(_, moved)| moved != 0).collect::<Vec<_>>(), [("flush", 1), ("full-house", -1)]);
}

#[test]
fn outs_are_listed_once_and_counted_by_the_copy() {
    let report = ask("reach", json!({"decks": 2, "cards": "As Ks Qs 9s 2d", "dead": "3s"}));
    let flush = report["reaches"].as_array().unwrap().iter().find(|row| row["id"] == "flush").unwrap();
    assert_eq!((flush["outs"].as_array().unwrap().len(), &flush["outs_left"]), (13, &json!(21)));
}

#[test]
fn the_text_of_a_rules_file_may_be_json() {
    assert_eq!(ask("odds", json!({"rules_text": r#" {"deck": {"suits": 5}}"#}))["total"], "8259888");
}

#[test]
fn only_the_rarity_flag_ranks_from_a_sample() {
    let sampled = ask("simulate", json!({"suits": 5, "order": "rarity", "seed": 1}));
    assert_eq!(sampled["ranked_by_sample"], true);
    assert_eq!(ids(&sampled)[4..6], ["flush", "full-house"]);
    assert_eq!(ask("simulate", json!({"rules": "five-suit", "trials": 10}))["ranked_by_sample"], false);
}

#[test]
fn a_name_never_becomes_a_formula() {
    let rules = json!({"hand": [{"id": "one-pair", "name": "=SUM(A1), \"two\""}]});
    let report = ask("odds", json!({"rules": rules, "csv": true}));
    let row = report["csv"].as_str().unwrap().lines().nth(1).unwrap();
    assert!(row.starts_with(r#"one-pair,"'=SUM(A1), ""two""",1281072,"#), "{row}");
}

#[test]
fn a_round_takes_rates() {
    let request = r#"{"seed": 7, "seats": 1, "rate": {"Full house": "100%"}, "actions": [{"action": "deal"}]}"#;
    let answer = soroi_api::call("round", request, &Control::new()).unwrap();
    assert!(answer.contains(r#""hand":"full-house""#), "{answer}");
}

#[test]
fn a_sweep_is_the_same_from_built_rules_and_from_any_form_of_its_values() {
    let rules = soroi::Rules::preset("joker-poker").unwrap();
    let listed = r#"{"vary": ["suits = 3..5", "jokers=0,2"]}"#;
    let mapped = r#"{"rules": "joker-poker", "vary": {"suits": [3, 4, 5], "jokers": "0 2"}}"#;
    let from_built = soroi_api::call_with_rules("sweep", listed, &rules, &Control::new()).unwrap();
    assert_eq!(from_built, soroi_api::call("sweep", mapped, &Control::new()).unwrap());
}
