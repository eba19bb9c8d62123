//! Checks against other projects' published answers, in the folder that `SOROI_DATA` names.
//!
//! `SOROI_DATA=folder cargo test -p soroi --test outside`
//!
//! The CSV files are test data of PokerHandEvaluator, by Henry Lee and Benedikt Óskarsson. The showdowns are
//! Pluribus and 2023 WSOP hands recorded in PokerKit, by Juho Kim.

use soroi::{Card, FastJudge, Grade, Rules, Strength};

fn read(name: &str) -> String {
    let folder = std::env::var("SOROI_DATA").expect("SOROI_DATA names the folder of answers");
    std::fs::read_to_string(std::path::Path::new(&folder).join(name)).unwrap()
}

/// Each row's cards, and its rank from 1 for the best.
fn ranked(rules: &Rules, name: &str) -> Vec<(Vec<Card>, u32)> {
    let row = |line: &str| {
        let (cards, rank) = line.rsplit_once(',').unwrap();
        (rules.deck().parse(cards).unwrap(), rank.trim().parse().unwrap())
    };
    read(name).lines().skip(1).map(row).collect()
}

fn assert_same_order(mut hands: Vec<(u32, Strength)>) {
    assert!(hands.len() > 500);
    hands.sort();
    for pair in hands.windows(2) {
        assert_eq!(pair[0].0.cmp(&pair[1].0), pair[1].1.cmp(&pair[0].1), "ranks {} and {}", pair[0].0, pair[1].0);
    }
}

#[test]
fn five_and_seven_card_hands_order_as_their_ranks() {
    for (preset, name) in [("standard", "phe_five.csv"), ("holdem", "phe_seven.csv")] {
        let rules = Rules::preset(preset).unwrap();
        let hands = ranked(&rules, name);
        assert_same_order(hands.iter().map(|(cards, rank)| (*rank, rules.strength(cards).unwrap())).collect());

        let (judge, mut grades) = (FastJudge::new(&rules).unwrap(), vec![Grade::default(); hands.len()]);
        judge.grade_cards(&hands.iter().flat_map(|(cards, _)| cards.clone()).collect::<Vec<_>>(), &mut grades).unwrap();
        assert_same_order(hands.iter().zip(grades).map(|((_, rank), grade)| (*rank, judge.strength(grade))).collect());
    }
}

#[test]
fn omaha_hands_order_as_their_ranks() {
    let rules = Rules::preset("omaha").unwrap();
    let strength = |cards: &[Card]| rules.evaluate_with_board(&cards[5..], &cards[..5]).unwrap().strength();
    assert_same_order(ranked(&rules, "phe_plo4.csv").iter().map(|(cards, rank)| (*rank, strength(cards))).collect());
}

#[test]
fn real_showdowns_pay_the_same_seats() {
    let rules = Rules::preset("holdem").unwrap();
    let cards = |list: &serde_json::Value| rules.deck().parse(&list.to_string()).unwrap();
    let lines = read("showdowns.jsonl");
    assert!(lines.lines().count() > 1000);
    for line in lines.lines() {
        let hand: serde_json::Value = serde_json::from_str(line).unwrap();
        let holes: Vec<Vec<Card>> = hand["hole"].as_array().unwrap().iter().map(cards).collect();
        let showdown = rules.showdown(&holes, &cards(&hand["board"])).unwrap();
        assert_eq!(serde_json::json!(showdown.winners()), hand["winners"], "{line}");
    }
}
