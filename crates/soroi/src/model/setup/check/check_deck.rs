//! From the settings for a deck to a [`Deck`].

use super::check_cards;
use super::check_cards::symbol_problem;
use crate::base::{Message, Place, Result, Source, fold, limits, quote, say};
use crate::model::cards::{Card, Deck, Form, MarkedCard, Notation, descending, names};
use crate::model::setup::spec::{DeckSpec, Edit, Faults, Given, Names};

/// The places among the usual suits of `x`, `y`, `z` and `w`, which a card added to any deck brings with it.
pub(crate) const ADDABLE_SUITS: std::ops::Range<usize> = 4..8;
const RANGE_MARKS: [char; 4] = ['-', '–', '~', '〜'];
const RANK: Message = Message::new("rank", "ランク");
const SUIT: Message = Message::new("suit", "スート");

pub(crate) fn notation(spec: &DeckSpec, marks: &[String], faults: &mut Faults) -> Option<Notation> {
    let ranks = faults.check(&spec.ranks.place, rank_names(&spec.ranks.value));
    let ranks = ranks.and_then(|ranks| sound_names(ranks, &RANK, limits::RANKS, &spec.ranks.place, faults));
    let suits = match &spec.suits.value {
        &Names::Count(count) => {
            faults.within(&spec.suits.place, number_of(&SUIT), count, 1, limits::SUITS).map(usual_suits)
        }
        Names::Text(text) => Some(split_names(text)),
        Names::List(list) => Some(list.clone()),
    };
    let suits = suits.and_then(|suits| sound_names(suits, &SUIT, limits::SUITS, &spec.suits.place, faults));
    let (ranks, mut suits) = (ranks?, suits?);
    suits.extend(added_suits(spec, &ranks, &suits, marks));
    let notation = Notation::new(ranks, suits);
    if !check_cards::check_ids(&spec.own_cards, &notation, faults) {
        return None;
    }
    let notation = notation.with_own_cards(own_ids(spec));
    match first_misread(&notation).as_deref().map(quote) {
        Some(name) => {
            let message = say!(
                "{name} could be read in two ways; rename a rank or a suit",
                "{name} は2通りに読めます。ランクかスートの名前を変えてください"
            );
            faults.add(&spec.suits.place, message)
        }
        None => Some(notation.with_marks(marks)),
    }
}

fn own_ids(spec: &DeckSpec) -> Vec<String> {
    spec.own_cards.iter().map(|card| card.id.value.clone()).collect()
}

fn number_of(noun: &Message) -> Message {
    say!("{noun}s", "{noun}の数", noun)
}

pub(crate) fn usual_suits(count: usize) -> Vec<String> {
    names::SUITS.iter().take(count).map(|&name| name.to_owned()).collect()
}

fn split_names(text: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || ",、，".contains(c);
    text.split(is_gap).filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

pub(crate) fn rank_names(ranks: &Names) -> Result<Vec<String>, Message> {
    let text = match ranks {
        Names::List(list) => return Ok(list.clone()),
        Names::Count(count) => &count.to_string(),
        Names::Text(text) => text,
    };
    if let Ok(count) = fold(text.trim()).parse() {
        return top_ranks(count);
    }
    let words = split_names(text);
    let is_spaced_range = |word: &String| fold(word).starts_with(RANGE_MARKS) || fold(word).ends_with(RANGE_MARKS);
    if words.len() == 1 || words.iter().any(is_spaced_range) {
        return rank_range(text);
    }
    let names = words
        .into_iter()
        .map(|word| if fold(&word).contains(RANGE_MARKS) { rank_range(&word) } else { Ok(vec![word]) });
    Ok(names.collect::<Result<Vec<_>, _>>()?.concat())
}

/// The highest of the usual ranks. Past 13, numbers from 11 stand between the ten and the jack, as in Five Hundred.
fn top_ranks(count: i64) -> Result<Vec<String>, Message> {
    let limit = limits::RANKS;
    let Some(count) = usize::try_from(count).ok().filter(|count| (1..=limit).contains(count)) else {
        return Err(say!(
            "ranks must be from 1 to {limit}, not {count}",
            "ランクの数は 1 から {limit} までです（指定は {count}）"
        ));
    };
    let mut ranks = names::RANKS.map(str::to_owned).to_vec();
    let jack = ranks.len() - 4;
    ranks.splice(jack..jack, (11..).take(count.saturating_sub(names::RANKS.len())).map(|rank: u32| rank.to_string()));
    Ok(ranks.split_off(ranks.len() - count))
}

fn rank_range(text: &str) -> Result<Vec<String>, Message> {
    let (range, limit) = (quote(text), limits::RANKS);
    let unreadable = || {
        say!(
            "{range} is no range of ranks; write one as \"6-A\" or \"1-10\", or list them",
            "{range} はランクの範囲ではありません。\"6-A\" や \"1-10\" と書くか、順に並べてください"
        )
    };
    let folded = fold(text);
    let (low, high) = folded.split_once(RANGE_MARKS).ok_or_else(unreadable)?;
    let (low, high) = (low.trim(), high.trim());
    if let (Ok(low), Ok(high)) = (low.parse::<u32>(), high.parse::<u32>()) {
        return match high.checked_sub(low) {
            Some(span) if (span as usize) < limit => Ok((low..=high).map(|rank| rank.to_string()).collect()),
            Some(_) => Err(say!(
                "{range} has more than the limit of {limit} ranks",
                "{range} はランク数の上限の {limit} を超えています"
            )),
            None => Err(say!(
                "{range} must climb from the low rank to the high one",
                "{range} は低いランクから高いランクの順に書いてください"
            )),
        };
    }
    let usual = |word| names::RANKS.iter().position(|name| fold(name) == word || (word == "10" && *name == "T"));
    let (low, high) = usual(low).zip(usual(high)).ok_or_else(unreadable)?;
    let length = (high + names::RANKS.len() - low) % names::RANKS.len() + 1;
    Ok(names::RANKS.iter().cycle().skip(low).take(length).map(|&name| name.to_owned()).collect())
}

fn sound_names(
    list: Vec<String>,
    noun: &Message,
    most: usize,
    place: &Place,
    faults: &mut Faults,
) -> Option<Vec<String>> {
    faults.within(place, number_of(noun), list.len() as i64, 1, most)?;
    let mut sound = true;
    for (index, name) in list.iter().enumerate() {
        if let Some(problem) = symbol_problem(name, &list[..index]) {
            let name = quote(name);
            faults.note(place, say!("the {noun} {name} {problem}", "{noun} {name} {problem}", noun, problem));
            sound = false;
        }
    }
    sound.then_some(list)
}

/// The usual suits that the deck lacks and that its added cards bring in.
fn added_suits(spec: &DeckSpec, ranks: &[String], suits: &[String], marks: &[String]) -> Vec<String> {
    let added = spec.edits.iter().filter(|(edit, _)| *edit == Edit::Add).map(|(_, cards)| cards);
    let lists: Vec<&Given<String>> = spec.cards.iter().chain(added).collect();
    if lists.is_empty() {
        return Vec::new();
    }
    let known = Notation::new(ranks.to_vec(), suits.to_vec()).with_own_cards(own_ids(spec)).with_marks(marks);
    // Among a designer's own suits, `Ac` is likelier a slip than a wish for clubs.
    let first = if suits.iter().all(|suit| names::SUITS.contains(&suit.as_str())) { 0 } else { ADDABLE_SUITS.start };
    let lacking =
        usual_suits(ADDABLE_SUITS.end).into_iter().skip(first).filter(|suit| known.suits.find(suit).is_none());
    let offered: Vec<String> = suits.iter().cloned().chain(lacking).take(limits::SUITS).collect();
    let wider = Notation::new(ranks.to_vec(), offered.clone()).with_marks(marks);
    let mut cards = Vec::new();
    for word in lists.iter().filter_map(|list| known.card_words(&list.value).ok()).flatten() {
        if known.read_word(word, &mut Vec::new()).is_err() {
            // A word that is still no card is reported when the deck is filled.
            wider.read_word(word, &mut cards).ok();
        }
    }
    let is_of =
        |card: &Card, wanted| matches!(card.form(), Form::Grid { suit, .. } | Form::AnyRank { suit } if suit == wanted);
    let is_used = |&suit: &usize| cards.iter().any(|card| is_of(card, suit));
    (suits.len()..offered.len()).filter(is_used).map(|suit| offered[suit].clone()).collect()
}

/// The name of a card that would not read back as that card alone.
fn first_misread(notation: &Notation) -> Option<String> {
    let suits = notation.suits.names.len();
    let grid = (0..notation.ranks.names.len()).flat_map(|rank| (0..suits).map(move |suit| Card::of(rank, suit)));
    let misread = |(card, name): &(Card, String)| {
        notation.read_list(name).ok() != Some(vec![*card]) || notation.ranks.find(name).is_some()
    };
    let own = (0..notation.own.names.len()).map(Card::own);
    grid.chain([Card::JOKER]).chain(own).map(|card| (card, notation.name(card))).find(misread).map(|(_, name)| name)
}

pub(crate) fn deck(spec: &DeckSpec, notation: Notation, faults: &mut Faults) -> Option<Deck> {
    let known_faults = faults.0.len();
    let copies = faults.number(&spec.copies, say!("copies", "同じカードの枚数"), 1, limits::CARDS).unwrap_or(1) as u16;
    let jokers = faults.number(&spec.jokers, say!("jokers", "ジョーカーの枚数"), 0, limits::CARDS).unwrap_or(0) as u16;
    let mut deck = Deck::empty(notation);
    check_cards::define(&spec.own_cards, &mut deck, faults);
    let one_deck = match &spec.cards {
        Some(list) => read_cards(&deck, list, faults),
        None => {
            let suits = own_suits(spec);
            (0..deck.ranks().len()).flat_map(|rank| (0..suits).map(move |suit| Card::of(rank, suit).into())).collect()
        }
    };
    // A number of jokers that was set by a call replaces those that `cards` lists.
    let has_own_jokers = spec.jokers.place.source == Source::Call;
    for card in one_deck.into_iter().filter(|card| !(card.card.is_joker() && has_own_jokers)) {
        deck.add(card, copies);
    }
    deck.pile[Card::JOKER] = deck.pile[Card::JOKER].saturating_add(jokers);
    for (card, own) in (0..).map(Card::own).zip(&spec.own_cards) {
        let count = match &own.count {
            Some(count) => {
                faults.number(count, say!("copies", "同じカードの枚数"), 0, limits::CARDS).unwrap_or(0) as u16
            }
            None => u16::from(deck.pile[card] == 0),
        };
        deck.pile[card] = deck.pile[card].saturating_add(count);
    }
    for (edit, list) in &spec.edits {
        match edit {
            Edit::Add => read_cards(&deck, list, faults).into_iter().for_each(|card| deck.add(card, 1)),
            Edit::Remove => remove(&mut deck, list, faults),
        }
    }
    make_wild(&mut deck, &spec.wild, faults);
    if faults.0.len() == known_faults {
        let place = spec.cards.as_ref().map_or(Place::key("deck"), |list| list.place.clone());
        let place = if copies > 1 { &spec.copies.place } else { &place };
        faults.within(place, say!("cards in the deck", "デッキの枚数"), deck.size() as i64, 1, limits::CARDS);
    }
    (faults.0.len() == known_faults).then_some(deck)
}

/// How many suits were asked for, before any came in with added cards.
fn own_suits(spec: &DeckSpec) -> usize {
    match &spec.suits.value {
        &Names::Count(count) => count as usize,
        Names::Text(text) => split_names(text).len(),
        Names::List(list) => list.len(),
    }
}

fn read_cards(deck: &Deck, list: &Given<String>, faults: &mut Faults) -> Vec<MarkedCard> {
    let mut cards = Vec::new();
    for word in faults.check(&list.place, deck.notation.card_words(&list.value)).into_iter().flatten() {
        faults.check(&list.place, deck.notation.read_marked_word(word, &mut cards));
    }
    cards
}

fn remove(deck: &mut Deck, list: &Given<String>, faults: &mut Faults) {
    let (ranks, cards) = faults.check(&list.place, deck.notation.read_ranks_and_cards(&list.value)).unwrap_or_default();
    for card in cards {
        if !deck.take_out(card) {
            let card = quote(&deck.marked_name(card));
            let message =
                say!("the deck has no {card} left to remove", "デッキに {card} が残っていないため、抜けません");
            faults.note(&list.place, message);
        }
    }
    deck.marked.retain(|marked| marked.card.rank().is_none_or(|rank| ranks >> rank & 1 == 0));
    for rank in descending(ranks) {
        (0..limits::SUITS).for_each(|suit| deck.pile[Card::of(rank, suit)] = 0);
    }
}

fn make_wild(deck: &mut Deck, list: &Given<String>, faults: &mut Faults) {
    let (ranks, cards) = faults.check(&list.place, deck.notation.read_ranks_and_cards(&list.value)).unwrap_or_default();
    let cards: Vec<Card> = cards.into_iter().map(MarkedCard::card).collect();
    for &card in cards.iter().filter(|&&card| deck.pile[card] == 0) {
        let card = quote(&deck.name(card));
        let message =
            say!("{card} is not in the deck, so it cannot be wild", "{card} はデッキにないため、ワイルドにできません");
        faults.note(&list.place, message);
    }
    for (card, _) in deck.pile.clone().entries() {
        if card.rank().is_some_and(|rank| ranks >> rank & 1 == 1) || cards.contains(&card) {
            deck.make_wild(card);
        }
    }
}
