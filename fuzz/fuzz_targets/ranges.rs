#![no_main]

use soroi::{Method, Range};
use soroi_fuzz::{checked, impatient, pick_rules};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (rules, text) = pick_rules(input);
    let text = String::from_utf8_lossy(text);
    let (ranges, board) = text.split_once('#').unwrap_or((&text, ""));
    let ranges: Option<Vec<Range>> = ranges.split('|').take(4).map(|range| checked(rules.range(range))).collect();
    let (Some(ranges), Some(board)) = (ranges, checked(rules.deck().parse(board))) else { return };
    let method = if board.len() > 3 { Method::Auto { seed: 1 } } else { Method::Sample { trials: 20, seed: 1 } };
    if let Some(equity) = checked(rules.query().board(&board).control(impatient()).equity(&ranges, method)) {
        assert!((equity.players().iter().map(|player| player.equity()).sum::<f64>() - 1.0).abs() < 1e-6);
    }
});
