//! What the page is handed, so that it is read as the command reads it: a rules file, a deck list, or typed cards.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use soroi::message::say;
use soroi::{Control, ErrorCode, Lang, Rules};

use crate::entry::call_typed;
use crate::error::refusal;
use crate::files::{self, Choices};
use crate::{Command, Result, Settings};

/// The requests that only the page makes. They are not among [`commands`](crate::commands), and may change.
pub const PAGE_REQUESTS: [&str; 3] = [Upload::NAME, DeckUpload::NAME, Typed::NAME];

/// Answers one of [`PAGE_REQUESTS`], and no other.
pub(crate) fn call(name: &str, request: &str, control: &Control) -> Option<Result<String>> {
    match name {
        Upload::NAME => Some(call_typed::<Upload>(request, None, control)),
        DeckUpload::NAME => Some(call_typed::<DeckUpload>(request, None, control)),
        Typed::NAME => Some(call_typed::<Typed>(request, None, control)),
        _ => None,
    }
}

fn bytes(base64: &str) -> Result<Vec<u8>> {
    let bytes = BASE64_STANDARD.decode(base64);
    bytes.map_err(|_| refusal(ErrorCode::BadValue, say!("this is not Base64", "Base64 ではありません")))
}

/// A rules file in any encoding. The answer is its `text`, and `notes` on the reading.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Upload {
    base64: String,
}

impl Command for Upload {
    const NAME: &'static str = "decode";
    type Report = Value;

    fn run(&self, _: &Rules, lang: Lang, _: &Control) -> Result<Value> {
        let rules = files::read_rules(bytes(&self.base64)?.as_slice(), &Choices::default(), lang)?;
        Ok(json!({ "text": rules.text, "notes": rules.note.as_slice() }))
    }
}

/// A deck list in the ranks and suits of the request's rules. The answer is its `cards`, and `notes` on the reading.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DeckUpload {
    base64: String,
}

impl Command for DeckUpload {
    const NAME: &'static str = "read-deck";
    type Report = Value;

    fn run(&self, rules: &Rules, lang: Lang, _: &Control) -> Result<Value> {
        let settings = Settings { rules: Some(rules.into()), lang, ..Settings::default() };
        let list = files::read_deck(bytes(&self.base64)?.as_slice(), &settings, &Choices::default())?;
        Ok(json!({ "cards": list.text, "notes": list.note.as_slice() }))
    }
}

/// Cards in any spelling. The answer is `cards` as Soroi writes them, or else the `starting_hands` of a range.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Typed {
    text: String,
    may_be_range: bool,
}

impl Command for Typed {
    const NAME: &'static str = "read-cards";
    type Report = Value;

    fn run(&self, rules: &Rules, _: Lang, control: &Control) -> Result<Value> {
        let deck = rules.deck();
        let cards = match self.may_be_range.then(|| rules.range_with(&self.text, control)) {
            None => return Ok(json!({ "cards": deck.marked_names(&deck.parse_marked(&self.text)?) })),
            Some(Ok(range)) if range.known().is_empty() => {
                // Only hands of two cards have a grid to show them.
                let hands = (rules.deal() - rules.board() == 2).then(|| range.starting_hands());
                return Ok(json!({ "cards": null, "starting_hands": hands }));
            }
            Some(Ok(range)) => range.known().to_vec(),
            // A hand may still be a card or two short.
            Some(Err(error)) => deck.parse(&self.text).map_err(|_| error)?,
        };
        Ok(json!({ "cards": deck.names(&cards) }))
    }
}
