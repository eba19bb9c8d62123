#![no_main]

use soroi_api::files::{HandFile, read_deck};
use soroi_fuzz::{checked, pick_rules};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (rules, bytes) = pick_rules(input);
    checked(read_deck(bytes, &soroi_api::Settings::default()));
    for as_showdowns in [false, true] {
        let Some(mut file) = checked(HandFile::new(bytes, rules)) else { return };
        while let Some(Some(line)) = checked(if as_showdowns { file.next_showdown() } else { file.next_hand() }) {
            rules.deck().check(line.cards()).unwrap();
            checked(rules.showdown(&line.hands().collect::<Vec<_>>(), line.board()));
        }
        assert!(file.take_notes(soroi::Lang::English).iter().all(|note| !note.contains(char::is_control)));
    }
});
