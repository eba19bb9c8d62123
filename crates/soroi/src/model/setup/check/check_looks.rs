//! The symbols and colours that a file chooses for its suits.

use crate::base::{Arrange, Message, is_unprintable, quote, say, suggest};
use crate::model::cards::Notation;
use crate::model::rules::SuitLooks;
use crate::model::setup::spec::{DeckSpec, Faults, Given};

pub(crate) fn looks(spec: &DeckSpec, notation: &Notation, faults: &mut Faults) -> SuitLooks {
    let suits = &notation.suits;
    let mut by_suit = |entries: &[(String, Given<String>)], problem: fn(&str) -> Option<Message>| {
        let mut sound = Vec::new();
        for (name, Given { value, place }) in entries {
            match (suits.find(name), problem(value)) {
                (_, Some(problem)) => faults.note(place, problem),
                (Some(suit), None) => sound.push((suit, value.clone())),
                // A flag has taken that suit away.
                (None, None) if spec.suits.place.source > place.source => {}
                (None, None) => {
                    let (advice, name) = (suggest(name, suits.names.iter().map(String::as_str)), quote(name));
                    faults.note(
                        place,
                        say!("there is no suit {name}; {advice}", "{name} というスートはありません。{advice}", advice),
                    );
                }
            }
        }
        sound.arrange_by_key(|&(suit, _)| suit);
        sound
    };
    SuitLooks { symbols: by_suit(&spec.symbols, symbol_problem), colours: by_suit(&spec.colours, colour_problem) }
}

/// An emoji may be followed by the mark that asks for its colours.
fn symbol_problem(symbol: &str) -> Option<Message> {
    let mut signs = symbol.strip_suffix('\u{fe0f}').unwrap_or(symbol).chars();
    let is_sound = signs.next().is_some_and(|c| !is_unprintable(c) && !c.is_whitespace()) && signs.next().is_none();
    let symbol = quote(symbol);
    (!is_sound).then(|| {
        say!("a symbol is one character, such as ★, not {symbol}", "記号は ★ のような1文字です（指定は {symbol}）")
    })
}

fn colour_problem(colour: &str) -> Option<Message> {
    let is_sound =
        colour.strip_prefix('#').is_some_and(|hex| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()));
    let colour = quote(colour);
    (!is_sound).then(|| {
        say!("a colour is written as \"#a86400\", not {colour}", "色は \"#a86400\" のように書きます（指定は {colour}）")
    })
}
