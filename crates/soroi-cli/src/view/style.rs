//! The colours. Nothing is told by colour alone.

use anstyle::{Ansi256Color, AnsiColor, Style};

pub const PLAIN: Style = Style::new();
pub const HEADING: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dimmed();
pub const ACCENT: Style = AnsiColor::Cyan.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();

/// The colours of a four-colour deck, for a card of one of the usual suits.
pub fn of_card(name: &str) -> Style {
    match name.split('.').next().unwrap_or(name).as_bytes() {
        [_, b'c'] => AnsiColor::Green.on_default(),
        [_, b'd'] => AnsiColor::BrightBlue.on_default(),
        [_, b'h'] => AnsiColor::Red.on_default(),
        [_, b'x'] => AnsiColor::Yellow.on_default(),
        b"Joker" => AnsiColor::Magenta.on_default(),
        _ => PLAIN,
    }
}

/// A colour for each region of a map, until they come round again.
pub fn of_region(place: usize) -> Style {
    use AnsiColor::{BrightBlue, Cyan, Green, Magenta, Red, Yellow};
    [Green, BrightBlue, Yellow, Magenta, Cyan, Red][place % 6].on_default()
}

/// The letter and the colour of one of the usual lamps.
pub fn of_lamp(id: &str) -> Option<(&'static str, Style)> {
    const ORANGE: Ansi256Color = Ansi256Color(208);
    let (letter, style) = match id {
        "straight-flush" => ("R", AnsiColor::BrightYellow.on_default()),
        "flush" => ("F", AnsiColor::Red.on_default()),
        "straight" => ("S", ORANGE.on_default()),
        "bigger-group" => ("B", AnsiColor::Green.on_default()),
        "second-group" => ("G", AnsiColor::BrightBlue.on_default()),
        "pair" => ("P", AnsiColor::Magenta.on_default()),
        _ => return None,
    };
    Some((letter, style.bold()))
}
