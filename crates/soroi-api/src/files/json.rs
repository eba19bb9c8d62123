//! JSON and JSON Lines, read by shape: a list of cards is a hand, and a list of hands is a showdown.

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Map, Value};
use soroi::ErrorCode::BadLayout;
use soroi::message::say;

use super::choices::Choices;
use super::headings::{Heading, Meaning};
use super::plan::{self, Column, Deal, Holds, Purpose, Role};
use super::rows::{check_width, is_blank};
use super::text::Text;
use super::words::{MARKS, Vocabulary, is_out, is_total};
use super::{header, roles};
use crate::error::{ApiError, Result, refusal};
use crate::limits;
use crate::text::quote;

/// What a value holds, if it has to do with cards.
enum Shape {
    Card(Deal),
    /// With no cards, it is a seat that is out.
    Hand(Deal),
    /// Several hands, or one with its board.
    Showdown(Deal),
    Many(Vec<Shape>),
}

impl Shape {
    fn deals(self, add: &mut dyn FnMut(Deal)) {
        match self {
            Self::Card(deal) | Self::Hand(deal) | Self::Showdown(deal) => add(deal),
            Self::Many(shapes) => shapes.into_iter().for_each(|shape| shape.deals(add)),
        }
    }

    fn is_out(&self) -> bool {
        matches!(self, Self::Hand(deal) if deal.own.is_empty())
    }

    /// All its cards, as one cell would have them.
    fn cell(&self) -> String {
        match self {
            Self::Card(Deal { own, count, .. }) => {
                let copies = count.as_ref().and_then(|count| count.parse::<u8>().ok());
                vec![own.as_str(); copies.map_or(1, usize::from)].join(" ")
            }
            Self::Hand(deal) => deal.own.clone(),
            Self::Showdown(deal) => [&deal.own, "|", &deal.board].concat().replace('\n', "|"),
            Self::Many(shapes) => shapes.iter().map(Self::cell).collect::<Vec<_>>().join("|"),
        }
    }
}

fn own(cards: String) -> Deal {
    Deal { own: cards, ..Deal::default() }
}

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().replace('\n', " "))
}

/// Whether a line opens JSON, and is not just cards in brackets.
pub(super) fn is_json(line: &str) -> bool {
    let opens_list = |rest: &str| rest.is_empty() || rest.starts_with(['[', ']', '{', '"']) || rest.starts_with("null");
    let line = line.trim();
    line.starts_with('{') || line.strip_prefix('[').map(str::trim_start).is_some_and(opens_list)
}

pub(super) struct Json<'a> {
    pub text: Text<'a>,
    /// A line that has been read, and not yet parsed.
    line: String,
    purpose: Purpose,
    choices: Choices,
    /// Whether an object has had the chosen keys, and else the refusal that the last one earned.
    chosen: Result<bool>,
    /// Deals that are parsed and not yet given, each with its line.
    ahead: VecDeque<(u64, Deal)>,
}

impl<'a> Json<'a> {
    pub fn new(text: Text<'a>, line: String, purpose: Purpose, choices: &Choices) -> Self {
        Self { text, line, purpose, choices: choices.clone(), chosen: Ok(false), ahead: VecDeque::new() }
    }

    pub fn next(&mut self, words: &mut Vocabulary) -> Result<Option<(u64, Deal)>> {
        while self.ahead.is_empty() && (!self.line.is_empty() || self.text.append_line(&mut self.line)?) {
            let line = std::mem::take(&mut self.line);
            if !is_blank(&line) {
                self.parse(line, words)?;
            }
        }
        Ok(self.ahead.pop_front())
    }

    /// Parses one line, or the rest of the file if the line only opens a document.
    fn parse(&mut self, mut text: String, words: &mut Vocabulary) -> Result<()> {
        let first = self.text.lines;
        if self.purpose == Purpose::Deck || serde_json::from_str::<&RawValue>(&text).is_err_and(|error| error.is_eof())
        {
            let rest = self.text.rest(limits::JSON_BYTES)?;
            if text.len() + 1 + rest.len() > limits::JSON_BYTES {
                return Err(super::text::too_large(limits::JSON_BYTES));
            }
            // A fence of Markdown may close it.
            text.extend(["\n", rest.trim_end().trim_end_matches('`')]);
        }
        let broken = |error: serde_json::Error| unsound(&error).at_line(first + error.line().max(1) as u64 - 1);
        let (mut documents, mut counted, mut line) = (Vec::new(), 0, first);
        for whole in Deserializer::from_str(text.trim_end()).into_iter::<&RawValue>() {
            // The items of a list are taken one by one, so that each knows its line.
            let whole = whole.map_err(broken)?;
            let list = Vec::<&RawValue>::deserialize(whole).ok().filter(|items| !items.is_empty());
            let (is_list, mut items) = (list.is_some(), Vec::new());
            for item in list.unwrap_or(vec![whole]) {
                let start = item.get().as_ptr().addr() - text.as_ptr().addr();
                line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count() as u64;
                items.push((line, Value::deserialize(item).map_err(|error| unsound(&error).at_line(line))?));
            }
            documents.push((is_list, items));
        }
        let values = documents.iter().flat_map(|(_, items)| items).map(|(_, value)| value);
        words.first_suit = words.first_suit.or_else(|| values.filter_map(least_suit).min());
        for (is_list, items) in documents {
            let shape = |(line, value): &(u64, Value)| self.item(value, words).map_err(|error| error.at_line(*line));
            let mut shapes = items.iter().map(shape).collect::<Result<Vec<_>>>()?;
            if is_list {
                shapes = match self.list(shapes, words).map_err(|error| error.at_line(items[0].0))? {
                    Shape::Many(shapes) => shapes,
                    one => vec![one],
                };
            }
            for (shape, (line, _)) in shapes.into_iter().zip(&items) {
                shape.deals(&mut |deal| self.ahead.push_back((*line, deal)));
            }
        }
        self.chosen.clone().map(drop)
    }

    /// A value that stands where cards must. Text is kept, for the reader of cards to say what is wrong with it.
    fn item(&mut self, value: &Value, words: &Vocabulary) -> Result<Shape> {
        match (self.shape(value, words)?, value) {
            (Some(shape), _) => Ok(shape),
            (None, Value::Array(items)) => self.item(&items[0], words),
            (None, Value::Object(_)) => {
                let value = quote(&value.to_string());
                let cause = say!(
                    "{value} has no cards, under a key such as `cards`, or `rank` and `suit`",
                    "{value} には、`cards` や、`rank` と `suit` のようなカードの項目がありません"
                );
                Err(self.chosen.clone().err().unwrap_or(refusal(BadLayout, cause)))
            }
            (None, _) => Ok(Shape::Card(own(text_of(value)))),
        }
    }

    fn shape(&mut self, value: &Value, words: &Vocabulary) -> Result<Option<Shape>> {
        Ok(match value {
            Value::Bool(_) | Value::Number(_) => None,
            Value::Null => Some(Shape::Hand(Deal::default())),
            Value::String(text) if is_out(text) => Some(Shape::Hand(Deal::default())),
            Value::String(text) => match words.rough_count(text) {
                0 => None,
                1 => Some(Shape::Card(own(text_of(value)))),
                cards => Some(self.hand(text_of(value), cards, words)),
            },
            Value::Array(items) => {
                let shapes = items.iter().map(|item| self.shape(item, words)).collect::<Result<Vec<_>>>()?;
                if shapes.iter().any(Option::is_none) && shapes.iter().flatten().all(Shape::is_out) {
                    return Ok(None);
                }
                let shapes =
                    shapes.into_iter().zip(items).map(|(shape, item)| shape.map_or_else(|| self.item(item, words), Ok));
                let shapes = shapes.collect::<Result<_>>()?;
                Some(self.list(shapes, words)?)
            }
            Value::Object(fields) if fields.contains_key("ohh") => return Err(header::history()),
            Value::Object(fields) => self.object(fields, words)?,
        })
    }

    /// A list of cards is a hand, unless it is long enough to be cut into several.
    fn hand(&self, cards: String, size: usize, words: &Vocabulary) -> Shape {
        let is_showdown = cards.contains(MARKS) || (self.purpose == Purpose::Showdowns && size >= 2 * words.deal);
        if is_showdown { Shape::Showdown(own(cards)) } else { Shape::Hand(own(cards)) }
    }

    fn list(&self, shapes: Vec<Shape>, words: &Vocabulary) -> Result<Shape> {
        let is_card = |shape: &&Shape| matches!(shape, Shape::Card(_));
        if self.purpose == Purpose::Deck && !shapes.is_empty() {
            return Ok(Shape::Many(shapes));
        } else if shapes.iter().all(|shape| is_card(&shape) || shape.is_out()) {
            let cards: Vec<String> = shapes.iter().filter(is_card).map(Shape::cell).collect();
            return Ok(self.hand(cards.join(" "), cards.len(), words));
        } else if let Some(card) = shapes.iter().find(is_card).map(|card| quote(&card.cell())) {
            let cause = say!(
                "{card} stands alone among hands; pick the hands with --columns",
                "手札の間に、手札ではない {card} があります。--columns で手札を選んでください"
            );
            return Err(refusal(BadLayout, cause));
        } else if matches!(self.purpose, Purpose::Hands | Purpose::Holds)
            || !shapes.iter().all(|shape| matches!(shape, Shape::Hand(_)))
        {
            return Ok(Shape::Many(shapes));
        }
        Ok(Shape::Showdown(own(shapes.iter().map(Shape::cell).collect::<Vec<_>>().join("\n"))))
    }

    fn object(&mut self, fields: &Map<String, Value>, words: &Vocabulary) -> Result<Option<Shape>> {
        check_width(fields.len())?;
        // A fault under a key matters only if that key is read.
        let mut shapes: Vec<_> = fields.values().map(|value| self.shape(value, words)).collect();
        let column = |(index, (key, shape)): (usize, (&String, &Result<Option<Shape>>))| {
            let holds = match shape {
                Ok(None) => Holds::Text,
                Ok(Some(shape)) if shape.is_out() => Holds::Nothing,
                Ok(Some(Shape::Card(_))) => Holds::Cards(1),
                Ok(Some(Shape::Hand(deal))) => Holds::Cards(deal.own.split(' ').count().max(2)),
                _ => Holds::Cards(soroi::limits::CARDS),
            };
            Column::new(index, Heading::new(key), holds)
        };
        let columns: Vec<Column> = fields.keys().zip(&shapes).enumerate().map(column).collect();
        let is_counted = |(card, count): (&String, &Value)| words.count(card) == 1 && !count.is_string();
        let has_list = columns.iter().any(|column| column.heading.names_cards() && column.has_cards());
        if self.purpose == Purpose::Deck && !has_list && fields.iter().any(is_counted) {
            return Ok(Some(copies_by_card(fields)));
        }
        let (columns, cells) = (self.plan(columns, words), fields.values().map(text_of).collect::<Vec<_>>());
        let with_role = |role| columns.iter().filter(move |column| column.role == role);
        let seats: Vec<&Column> = with_role(Role::Own).collect();
        if let Some(out) = with_role(Role::Out).find(|column| column.heading.may_put_out(&cells[column.index])) {
            let cell = &cells[out.index];
            if self.purpose == Purpose::Showdowns && seats.len() < 2 && (cell == "true" || is_out(cell)) {
                return Ok(Some(Shape::Hand(Deal::default())));
            } else if !seats.is_empty() {
                return Err(plan::out_of_play(&out.name(), cell));
            }
        }
        let mut take = |column: &Column| match column.merged(&cells, words) {
            Some(name) => {
                name.map(|name| if name.is_empty() { Shape::Hand(own(name)) } else { Shape::Card(own(name)) })
            }
            None => Ok(std::mem::replace(&mut shapes[column.index], Ok(None))?
                .unwrap_or(Shape::Card(own(cells[column.index].clone())))),
        };
        let board = with_role(Role::Board).map(|column| Ok(take(column)?.cell())).collect::<Result<Vec<_>>>()?;
        let board = board.into_iter().filter(|cards| !cards.is_empty()).collect::<Vec<_>>().join("|");
        let mut hold = [None::<String>, None];
        for column in with_role(Role::Kept).chain(with_role(Role::Thrown)) {
            hold[usize::from(column.role == Role::Thrown)]
                .get_or_insert_default()
                .extend([&take(column)?.cell(), "\n"]);
        }
        let (hands, mut parts): (Vec<_>, _) = (seats.chunk_by(|_, next| next.joins).collect(), Vec::new());
        for hand in &hands {
            let mut cards = hand.iter().map(|column| take(column)).collect::<Result<Vec<_>>>()?;
            parts.push(if cards.len() == 1 { cards.remove(0) } else { self.list(cards, words)? });
        }
        let count = columns.iter().find(|column| column.is(Meaning::Count)).map(|count| cells[count.index].clone());
        let shape = match parts.len() {
            0 if board.is_empty() => return Ok(None),
            1 => parts.remove(0),
            _ => match self.list(parts, words)? {
                Shape::Many(_) => return Err(two_keys(&hands[0][0].name(), &hands[hands.len() - 1][0].name())),
                shape => shape,
            },
        };
        Ok(Some(match shape {
            Shape::Card(deal) | Shape::Hand(deal) if hold != [None, None] => Shape::Showdown(Deal { hold, ..deal }),
            Shape::Card(card) if board.is_empty() => Shape::Card(Deal { count: card.count.or(count), ..card }),
            shape if board.is_empty() => shape,
            Shape::Many(_) => return Err(two_keys(&seats[0].name(), "`board`")),
            Shape::Card(deal) | Shape::Hand(deal) | Shape::Showdown(deal) => {
                Shape::Showdown(Deal { board: deal.board + "|" + &board, ..deal })
            }
        }))
    }

    fn plan(&mut self, mut columns: Vec<Column>, words: &Vocabulary) -> Vec<Column> {
        let mut is_chosen = false;
        match plan::chosen(&columns, &self.choices) {
            Ok(chosen) if !chosen.is_empty() => (columns, is_chosen, self.chosen) = (chosen, true, Ok(true)),
            Err(error) if self.chosen != Ok(true) => self.chosen = Err(error),
            _ => {}
        }
        if self.purpose == Purpose::Holds {
            roles::mark_holds(&mut columns);
        }
        roles::pair_by_headings(&mut columns);
        if !is_chosen {
            roles::assign(&mut columns, self.purpose, words.hole);
        }
        roles::join_by_owner(&mut columns);
        columns
    }
}

/// A deck such as `{"As": 3, "Kh": 2}`.
fn copies_by_card(fields: &Map<String, Value>) -> Shape {
    let is_entry = |key: &str| Heading::new(key).meaning == Meaning::Unknown && !is_total(key);
    let entries = fields.iter().filter(|(key, count)| is_entry(key) && !count.is_string());
    Shape::Many(
        entries.map(|(card, count)| Shape::Card(Deal { count: Some(text_of(count)), ..own(card.clone()) })).collect(),
    )
}

/// 0 if a suit is numbered 0, else 1 if any is a number.
fn least_suit(value: &Value) -> Option<usize> {
    let suit = |(key, value): (&String, &Value)| match value.as_f64().or_else(|| value.as_str()?.parse().ok()) {
        Some(number) => Heading::new(key).names_suit().then_some(usize::from(number >= 1.0)),
        None => least_suit(value),
    };
    match value {
        Value::Array(items) => items.iter().filter_map(least_suit).min(),
        Value::Object(fields) => fields.iter().filter_map(suit).min(),
        _ => None,
    }
}

fn two_keys(one: &str, other: &str) -> ApiError {
    let cause = say!(
        "both {one} and {other} hold cards; pick with --columns",
        "{one} にも {other} にもカードがあります。--columns で選んでください"
    );
    refusal(BadLayout, cause)
}

fn unsound(error: &serde_json::Error) -> ApiError {
    let cause = error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
    refusal(BadLayout, say!("this is not sound JSON: {cause}", "JSON が壊れています: {cause}"))
}
