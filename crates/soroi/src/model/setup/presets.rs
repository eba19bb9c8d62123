//! The rules files that ship with Soroi.

macro_rules! presets {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../presets/", $name, ".toml")))),*]
    };
}

pub(crate) const STANDARD: &str = "standard";

/// Each preset's name and text.
pub(crate) const PRESETS: &[(&str, &str)] = presets![
    "standard",
    "five-suit",
    "five-suit-faces",
    "three-card",
    "short-deck",
    "holdem",
    "omaha",
    "omaha5",
    "omaha6",
    "omaha-hi-lo",
    "omaha5-hi-lo",
    "stud",
    "stud-hi-lo",
    "ace-to-five",
    "razz",
    "deuce-to-seven",
    "triple-draw",
    "badugi",
    "eight-card",
    "balatro",
    "jacks-or-better",
    "bonus-poker",
    "double-bonus",
    "double-double-bonus",
    "deuces-wild",
    "joker-poker",
];

/// The version of the rules format that this release writes.
pub(crate) const FORMAT: i64 = 2;
