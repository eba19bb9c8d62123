//! Commands that answer the same question agree, on seeded random rules.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{folder_with, json};

fn pick<'a>(random: &mut Xoshiro256PlusPlus, choices: &[&'a str]) -> &'a str {
    choices[random.next_u64() as usize % choices.len()]
}

fn rules_file(random: &mut Xoshiro256PlusPlus) -> tempfile::TempDir {
    let (ranks, suits, jokers) = (pick(random, &["5", "6"]), pick(random, &["3", "4"]), pick(random, &["0", "1"]));
    let (draws, pay) = (pick(random, &["1", "2"]), pick(random, &["2", "7"]));
    let deck = format!("[deck]\nranks = {ranks}\nsuits = {suits}\njokers = {jokers}");
    let hands = format!("[[hand]]\nid = 'flush'\npay = {pay}\n[[hand]]\nid = 'one-pair'\npay = 1");
    folder_with("r.toml", format!("{deck}\n[game]\ndeal = 3\nscore = 3\ndraws = {draws}\n{hands}"))
}

#[test]
fn vs_gives_what_the_two_runs_give_apart() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..8 {
        let folders = [rules_file(random), rules_file(random)];
        let [ours, theirs] = folders.each_ref().map(|folder| format!("'{}'", folder.path().join("r.toml").display()));
        let draws = pick(random, &["", "--draws 0", "--draws 3", "--draws 2 --max-discards 2,1", "--max-discards 1"]);
        let dealer = pick(random, &["", "", "--luck 0.5", "--rate flush=20%"]);
        // Several draws are sampled, which is slow, under such a dealer and in `payback`.
        let draws = if dealer.is_empty() { draws } else { "--draws 1" };
        let odds = format!("odds --aim {} {}", pick(random, &["flush", "one-pair+"]), pick(random, &["", "--dead Ac"]));
        let payback = format!("payback --draws 1 {}", pick(random, &["", "--max-discards 1"]));
        for (command, fields) in [(format!("{odds} {draws}"), ["total", "aim"]), (payback, ["return", "variance"])] {
            let command = format!("{command} {dealer} --seed 1");
            let both = json(&format!("{command} -r {ours} --vs {theirs}"));
            for (side, rules) in [(&both, &ours), (&both["vs"], &theirs)] {
                let alone = json(&format!("{command} -r {rules}"));
                let chances = |report: &serde_json::Value| {
                    report["hands"].as_array().unwrap().iter().map(|row| row["probability"].clone()).collect::<Vec<_>>()
                };
                assert_eq!(chances(side), chances(&alone), "{command}");
                assert_eq!(fields.map(|name| &side[name]), fields.map(|name| &alone[name]), "{command}");
            }
        }
    }
}
