#![no_main]

use soroi_fuzz::{checked, pick_rules};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (rules, text) = pick_rules(input);
    let deck = rules.deck();
    if let Some(cards) = checked(deck.parse(&String::from_utf8_lossy(text))) {
        assert_eq!(deck.parse(&deck.names(&cards).join(" ")).unwrap(), cards);
        checked(rules.evaluate(&cards));
    }
});
