//! Answers written from names that were spelled once, because building a report for each line is too slow.

use serde_json::json;
use soroi::{Card, Evaluation, Lang, Rules, Showdown};
use soroi_api::files::Line;

pub struct Spelling {
    lang: Lang,
    /// By card code.
    cards: Vec<SpelledCard>,
    /// As JSON.
    ranks: Vec<String>,
    /// By kind: the JSON fields that come before the ranks, and those that come last.
    kinds: Vec<(String, String)>,
    low_half: Option<Box<Spelling>>,
}

struct SpelledCard {
    name: String,
    json: String,
    /// Its entry in `played` when it is not wild: as part of the kind, and as a kicker.
    natural: [String; 2],
}

impl SpelledCard {
    fn new(name: String) -> Self {
        let json = json!(name).to_string();
        Self { natural: [false, true].map(|is_kicker| played_json(&json, &json, false, is_kicker)), name, json }
    }
}

fn played_json(card: &str, plays_as: &str, is_wild: bool, is_kicker: bool) -> String {
    format!(r#"{{"card":{card},"plays_as":{plays_as},"wild":{is_wild},"kicker":{is_kicker}}}"#)
}

impl Spelling {
    pub fn new(rules: &Rules, lang: Lang) -> Self {
        let deck = rules.deck();
        let names = (0..).map_while(Card::from_code).map(|card| deck.name(card));
        let kinds = rules.kinds().iter().map(|kind| {
            let pay = kind.pay().map(|pay| format!(r#","pay":{}"#, json!(pay)));
            (format!(r#""hand":{},"name":{}"#, json!(kind.id()), json!(kind.name(lang))), pay.unwrap_or_default())
        });
        Self {
            lang,
            cards: names.map(SpelledCard::new).collect(),
            ranks: deck.ranks().iter().map(|rank| json!(rank).to_string()).collect(),
            kinds: kinds.collect(),
            low_half: rules.low_half().map(|low| Box::new(Self::new(low, lang))),
        }
    }

    /// Some cards as a JSON list, or else with spaces between them.
    pub fn list(&self, text: &mut String, cards: &[Card], is_json: bool) {
        if is_json {
            text.push('[');
            join(text, ',', cards, |text, card| text.push_str(&self.card(*card).json));
            text.push(']');
        } else {
            join(text, ' ', cards, |text, card| text.push_str(&self.card(*card).name));
        }
    }

    /// A line's cards, in the form that reads back.
    pub fn given(&self, text: &mut String, line: &Line) {
        let cards = |text: &mut String, cards: &[Card]| {
            join(text, ' ', cards, |text, card| text.push_str(&self.card(*card).name));
        };
        for (place, (outs, hand)) in outs_before(line).zip(line.hands()).enumerate() {
            if place > 0 {
                text.push_str(" | ");
            }
            text.extend(std::iter::repeat_n("fold | ", outs));
            cards(text, hand);
        }
        if !line.board().is_empty() {
            text.push_str(" / ");
            cards(text, line.board());
        }
    }

    /// The JSON of a `HandReport`, and the line's number.
    pub fn hand_line(&self, text: &mut String, number: u64, hand: &Evaluation) {
        self.hand_fields(text, hand);
        close(text, number);
    }

    /// The JSON of a `ShowdownReport`, and the line's number. A seat that is out is null.
    pub fn showdown_line(&self, text: &mut String, line: &Line, showdown: &Showdown) {
        let seats = |text: &mut String, opening: &str, players: &[usize]| {
            text.push_str(opening);
            let seats = players.iter().filter_map(|&player| line.seats().nth(player));
            join(text, ',', seats, |text, seat| text.push_str(itoa::Buffer::new().format(seat)));
        };
        seats(text, r#"{"winners":["#, showdown.winners());
        if self.low_half.is_some() {
            seats(text, r#"],"low_winners":["#, showdown.low_winners());
            text.push_str(r#"],"shares":["#);
            join(text, ',', shares_by_seat(line, showdown), |text, share| text.push_str(&json!(share).to_string()));
        }
        text.push_str(r#"],"players":["#);
        join(text, ',', outs_before(line).zip(showdown.players()), |text, (outs, hand)| {
            text.extend(std::iter::repeat_n("null,", outs));
            self.hand_fields(text, hand);
            text.push('}');
        });
        text.extend([r#"],"reason":"#, &json!(showdown.reason(self.lang)).to_string()]);
        close(text, line.number());
    }

    fn card(&self, card: Card) -> &SpelledCard {
        &self.cards[usize::from(card.code())]
    }

    fn hand_fields(&self, text: &mut String, hand: &Evaluation) {
        let played = hand.played();
        let (kind, pay) = &self.kinds[hand.kind().index()];
        text.extend(["{", kind, r#","ranks":["#]);
        join(text, ',', played, |text, played| text.push_str(&self.ranks[played.rank()]));
        text.push_str(r#"],"cards":["#);
        join(text, ',', played, |text, played| text.push_str(&self.card(played.card()).json));
        text.extend([r#"],"strength":""#, itoa::Buffer::new().format(hand.strength().to_u128()), r#"","played":["#]);
        join(text, ',', played, |text, played| {
            let card = self.card(played.card());
            if played.is_wild() {
                text.push_str(&played_json(&card.json, &self.card(played.plays_as()).json, true, played.is_kicker()));
            } else {
                text.push_str(&card.natural[usize::from(played.is_kicker())]);
            }
        });
        text.extend(["]", pay]);
        match (&self.low_half, hand.low()) {
            (Some(spelling), Some(low)) => {
                text.push_str(r#","low":"#);
                spelling.hand_fields(text, low);
                text.push('}');
            }
            (Some(_), None) => text.push_str(r#","low":null"#),
            (None, _) => {}
        }
    }
}

/// A seat that is out has none of the pot.
pub fn shares_by_seat(line: &Line, showdown: &Showdown) -> impl Iterator<Item = f64> {
    outs_before(line).zip(showdown.shares()).flat_map(|(outs, share)| std::iter::repeat_n(0.0, outs).chain([share]))
}

/// For each hand, how many seats just before it are out.
fn outs_before(line: &Line) -> impl Iterator<Item = usize> {
    let mut next = 0;
    line.seats().map(move |seat| seat - std::mem::replace(&mut next, seat + 1))
}

fn close(text: &mut String, number: u64) {
    text.extend([r#","line":"#, itoa::Buffer::new().format(number), "}"]);
}

fn join<T>(text: &mut String, gap: char, items: impl IntoIterator<Item = T>, write: impl Fn(&mut String, T)) {
    for (place, item) in items.into_iter().enumerate() {
        if place > 0 {
            text.push(gap);
        }
        write(text, item);
    }
}
