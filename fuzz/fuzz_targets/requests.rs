#![no_main]

use soroi_fuzz::{checked, impatient};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (command, request) = input.split_once(' ').unwrap_or((input, "{}"));
    if let Some(report) = checked(soroi_api::call(command, request, &impatient())) {
        assert!(serde_json::from_str::<serde_json::Value>(&report).unwrap().is_object());
    }
});
