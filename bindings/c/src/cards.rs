//! Cards as numbers, and their names.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use soroi::Card;
use soroi_api::{ApiError, Result};

use crate::arguments::{array, output, room, shared, utf8};
use crate::status::{guard, lend};
use crate::{SoroiRules, SoroiStatus};

/// A card: 16 * rank + suit, where each is a place in the deck's list, from 0 for the lowest; or SOROI_JOKER.
/// Odd cards, such as "9_" and "Blank", are above SOROI_JOKER; soroi_parse_cards gives their numbers.
pub type SoroiCard = u16;

/// The joker.
pub const SOROI_JOKER: SoroiCard = 512;
const _: () = assert!(SOROI_JOKER == Card::JOKER.code());

/// A list of cards.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SoroiCards {
    /// The first card.
    pub cards: *const SoroiCard,
    /// How many there are.
    pub count: usize,
}

/// Reads cards in any notation, such as "As 10h Joker", into `cards`, and sets `count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_parse_cards(
    rules: *const SoroiRules,
    text: *const c_char,
    cards: *mut SoroiCard,
    capacity: usize,
    count: *mut usize,
) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid.
    guard(|| unsafe {
        let count = output(count, "count")?.write(0);
        let parsed = shared(rules, "rules")?.rules.deck().parse(utf8(text, "text")?)?;
        *count = fill(room(cards, capacity, parsed.len(), "cards")?, &parsed);
        Ok(())
    })
}

/// A card's name, such as "As", or NULL if the deck has no such rank or suit. It does not allocate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_card_name(rules: *const SoroiRules, card: SoroiCard) -> *const c_char {
    // SAFETY: the header's contract makes the pointer null or valid, and a name lives as long as its rules.
    unsafe {
        let name = lend(|| Ok(shared(rules, "rules")?.card_names.get(&card)));
        name.as_ref().copied().unwrap_or(std::ptr::null())
    }
}

/// Reads C's array as cards, in place.
pub(crate) unsafe fn card_array<'a>(pointer: *const SoroiCard, count: usize, name: &str) -> Result<&'a [Card]> {
    // SAFETY: the caller's pointer is null or valid.
    let codes = unsafe { array(pointer, count, name) }?;
    if let Some(code) = codes.iter().find(|&&code| Card::from_code(code).is_none()) {
        return Err(no_card(name, *code));
    }
    // SAFETY: a `Card` is a transparent wrapper of its code, and every code has been checked.
    Ok(unsafe { std::slice::from_raw_parts(codes.as_ptr().cast(), codes.len()) })
}

pub(crate) fn no_card(name: &str, code: SoroiCard) -> ApiError {
    ApiError::input(format!("`{name}` holds {code}, which is no card"))
}

/// Writes cards out, and says how many.
pub(crate) fn fill(places: &mut [MaybeUninit<SoroiCard>], cards: &[Card]) -> usize {
    for (place, card) in places.iter_mut().zip(cards) {
        place.write(card.code());
    }
    cards.len()
}
