//! Scoring a play for points, cheaply enough for every frame.

use std::ffi::c_char;

use soroi::{Card, MarkedCard, limits};
use soroi_api::{ApiError, Result};

use crate::arguments::{array, output, room, shared, utf8};
use crate::cards::no_card;
use crate::status::guard;
use crate::{SoroiCard, SoroiRules, SoroiStatus};

/// A card with any marks, such as "Kh.glass.red".
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SoroiMarkedCard {
    /// The card.
    pub card: SoroiCard,
    /// A bit for each of its marks, or 0. soroi_parse_marked_cards gives the bits.
    pub marks: u32,
}

/// What a play scores, with its cards in their best order.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SoroiPlay {
    /// The chips at the end.
    pub chips: f64,
    /// The multiplier at the end.
    pub mult: f64,
    /// Their product, rounded down.
    pub points: f64,
    /// The place of the play's kind on the ladder.
    pub kind: usize,
    /// A bit for each played card that scores, from the lowest for the first.
    pub scored: u32,
}

/// Reads cards that may have marks, such as "Kh.glass 9s", into `cards`, and sets `count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_parse_marked_cards(
    rules: *const SoroiRules,
    text: *const c_char,
    cards: *mut SoroiMarkedCard,
    capacity: usize,
    count: *mut usize,
) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid.
    guard(|| unsafe {
        let count = output(count, "count")?.write(0);
        let parsed = shared(rules, "rules")?.rules.deck().parse_marked(utf8(text, "text")?)?;
        for (place, card) in room(cards, capacity, parsed.len(), "cards")?.iter_mut().zip(&parsed) {
            place.write(SoroiMarkedCard { card: card.card().code(), marks: card.marks() });
        }
        *count = parsed.len();
        Ok(())
    })
}

/// Scores some cards for points, while others are held. It allocates only to report an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_play(
    rules: *const SoroiRules,
    played: *const SoroiMarkedCard,
    played_count: usize,
    held: *const SoroiMarkedCard,
    held_count: usize,
    play: *mut SoroiPlay,
) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid.
    guard(|| unsafe {
        let [mut for_played, mut for_held] = [[Card::JOKER.into(); limits::PLAY_CARDS]; 2];
        let played = copy_into(&mut for_played, array(played, played_count, "played")?, "played")?;
        let held = copy_into(&mut for_held, array(held, held_count, "held")?, "held")?;
        let made = shared(rules, "rules")?.rules.play(played, held)?;
        let scored = made.scored().iter().fold(0, |set: u32, card| {
            let place = (0..played.len()).find(|&place| played[place] == *card && set >> place & 1 == 0);
            set | place.map_or(0, |place| 1 << place)
        });
        let (chips, mult, points, kind) = (made.chips(), made.mult(), made.points(), made.kind().index());
        output(play, "play")?.write(SoroiPlay { chips, mult, points, kind, scored });
        Ok(())
    })
}

fn copy_into<'a>(room: &'a mut [MarkedCard], cards: &[SoroiMarkedCard], name: &str) -> Result<&'a [MarkedCard]> {
    let (count, limit) = (cards.len(), room.len());
    let too_many = || ApiError::input(format!("`{name}` has {count} cards; the limit is {limit}"));
    let room = room.get_mut(..count).ok_or_else(too_many)?;
    for (place, &SoroiMarkedCard { card, marks }) in room.iter_mut().zip(cards) {
        *place = MarkedCard::new(Card::from_code(card).ok_or_else(|| no_card(name, card))?, marks);
    }
    Ok(room)
}
