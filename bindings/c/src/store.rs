use std::ffi::c_char;

use soroi::Card;

use crate::status::c_text;
use crate::{SoroiCard, SoroiCards};

/// Keeps alive the text and the cards that a handle lends out.
#[derive(Default)]
pub(crate) struct Store {
    texts: Vec<Vec<u8>>,
    cards: Vec<Vec<SoroiCard>>,
}

impl Store {
    pub fn text(&mut self, text: &str) -> *const c_char {
        let bytes = c_text(text).into_bytes_with_nul();
        let start = bytes.as_ptr().cast();
        self.texts.push(bytes);
        start
    }

    pub fn cards(&mut self, cards: &[Card]) -> SoroiCards {
        let codes: Vec<_> = cards.iter().map(|card| card.code()).collect();
        let list = SoroiCards { cards: codes.as_ptr(), count: codes.len() };
        self.cards.push(codes);
        list
    }
}
