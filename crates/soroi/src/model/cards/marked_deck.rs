//! What a deck knows of marks.

use smallvec::SmallVec;

use super::card::Card;
use super::deck::Deck;
use super::marked::MarkedCard;
use crate::base::{Error, Result, quote, say};

impl Deck {
    /// The marks that a card may have: the words that the rules' bonuses name.
    pub fn marks(&self) -> &[String] {
        &self.notation.marks
    }

    /// Every card with its marks, copies included, from the lowest.
    pub fn marked_cards(&self) -> Vec<MarkedCard> {
        let mut cards = Vec::with_capacity(self.size());
        for (card, copies) in self.pile.entries() {
            let marked = self.marked.iter().filter(|marked| marked.card == card);
            cards.extend(
                std::iter::repeat_n(MarkedCard::from(card), copies - marked.clone().count()).chain(marked.copied()),
            );
        }
        cards
    }

    /// As [`parse`](Self::parse), which reads marks but leaves them out. A card that is written without marks has none,
    /// unless the deck has no plain copy of it left.
    ///
    /// ```
    /// let rules = soroi::Setup::preset("balatro")?.remove_cards("As").add_cards("As.steel").build()?;
    /// let cards = rules.deck().parse_marked("Kh.glass.red As 2c")?;
    /// assert_eq!(rules.deck().marked_names(&cards), ["Kh.glass.red", "As.steel", "2c"]);
    /// # Ok::<(), soroi::Error>(())
    /// ```
    pub fn parse_marked(&self, text: &str) -> Result<Vec<MarkedCard>> {
        self.parse(text)?;
        let mut cards = self.notation.read_marked_list(text)?;
        if !self.marked.is_empty() {
            let deck = self.marked_cards();
            let places = MarkedCard::places(&cards, &deck, |_, _| true).unwrap_or_default();
            for (card, place) in cards.iter_mut().zip(places).filter(|(card, _)| card.marks == 0) {
                *card = deck[place];
            }
        }
        Ok(cards)
    }

    /// As [`parse_any`](Self::parse_any), with the marks as they are written.
    pub fn parse_any_marked(&self, text: &str) -> Option<Vec<MarkedCard>> {
        self.notation.read_marked_list(text).ok()
    }

    /// A card as Soroi writes it, with each mark after a dot.
    pub fn marked_name(&self, card: MarkedCard) -> String {
        let marks = self.marks().iter().enumerate().filter(|(place, _)| card.marks >> place & 1 == 1);
        marks.fold(self.name(card.card), |name, (_, mark)| format!("{name}.{mark}"))
    }

    /// The [`marked_name`](Self::marked_name) of each card.
    pub fn marked_names(&self, cards: &[MarkedCard]) -> Vec<String> {
        cards.iter().map(|&card| self.marked_name(card)).collect()
    }

    /// As [`check`](Self::check), and that every mark is known.
    pub(crate) fn check_marked(&self, cards: &[MarkedCard]) -> Result<()> {
        self.check(&cards.iter().map(|card| card.card).collect::<SmallVec<[Card; 16]>>())?;
        match cards.iter().find(|card| u64::from(card.marks) >> self.marks().len() != 0) {
            Some(card) => {
                let card = quote(&self.name(card.card));
                Err(Error::unknown_name(say!(
                    "{card} has a mark that no bonus names",
                    "{card} に、どのボーナスにもない印があります"
                )))
            }
            None => Ok(()),
        }
    }

    /// The deck without some cards. One whose marks the deck lacks stands in for a plain copy, or else for any.
    pub(crate) fn marked_less(&self, gone: &[MarkedCard]) -> Result<Vec<MarkedCard>> {
        self.check_marked(gone)?;
        let deck = self.marked_cards();
        let places = MarkedCard::places(gone, &deck, |_, _| true).unwrap_or_default();
        Ok((0..deck.len()).filter(|place| !places.contains(place)).map(|place| deck[place]).collect())
    }

    /// Where some cards lie in a hand. Their marks may be left out.
    pub(crate) fn places_in_hand(&self, cards: &[MarkedCard], hand: &[MarkedCard]) -> Result<Vec<usize>> {
        MarkedCard::places(cards, hand, |wanted, held| wanted.marks & !held.marks == 0).map_err(|card| {
            let card = quote(&self.marked_name(card));
            Error::missing_card(say!("{card} is not in the hand", "{card} は手札にありません"))
        })
    }

    pub(crate) fn add(&mut self, card: MarkedCard, copies: u16) {
        let added = copies.min(u16::MAX - self.pile[card.card]);
        self.pile[card.card] += added;
        // A deck past the limit is refused, so its marks need not be kept.
        if card.marks != 0 && self.marked.len() <= crate::base::limits::CARDS {
            let place = self.marked.partition_point(|&other| other < card);
            self.marked.splice(place..place, std::iter::repeat_n(card, added.into()));
        }
    }

    /// Takes out a card, if it is there. A plain one stands for a marked copy once there is no other.
    pub(crate) fn take_out(&mut self, card: MarkedCard) -> bool {
        let marked = self.marked.iter().filter(|other| other.card == card.card).count();
        if card.marks != 0 || self.copies(card.card) <= marked {
            let is_meant = |other: &MarkedCard| *other == card || (card.marks == 0 && other.card == card.card);
            let Some(place) = self.marked.iter().position(is_meant) else { return false };
            self.marked.remove(place);
        }
        self.pile[card.card] -= 1;
        true
    }
}
