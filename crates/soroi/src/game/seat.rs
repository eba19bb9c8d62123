use crate::base::Result;
use crate::model::Card;

/// One player's cards in a [`Round`](crate::Round). Until the showdown, only that player may see them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub(crate) hand: Vec<Card>,
    pub(crate) discarded: Vec<Card>,
    pub(crate) drawn: Vec<Card>,
    pub(crate) exchanges: Vec<usize>,
    /// Its discards, as far as they are known to be out of the stock.
    pub(crate) gone: Vec<Card>,
    /// Those that were shuffled back.
    pub(crate) reshuffled: Vec<Card>,
    pub(crate) misses: u64,
}

impl Seat {
    /// Under pity, how many of its deals in a row have missed the aim. Once the cards are dealt, that includes this round's.
    pub fn misses(&self) -> u64 {
        self.misses
    }

    /// The player's own cards now. A card that was drawn lies where the discard did.
    pub fn hand(&self) -> &[Card] {
        &self.hand
    }

    /// The cards that the player threw away in their last exchange.
    pub fn discarded(&self) -> &[Card] {
        &self.discarded
    }

    /// The cards that replaced them, in the same order.
    pub fn drawn(&self) -> &[Card] {
        &self.drawn
    }

    /// How many cards the player has exchanged at each of their turns so far.
    pub fn exchanges(&self) -> &[usize] {
        &self.exchanges
    }

    /// The places in the hand of these cards, or the first of them that it lacks.
    pub(crate) fn places_of(&self, cards: &[Card]) -> Result<Vec<usize>, Card> {
        let mut places = Vec::new();
        for &card in cards {
            let place = (0..self.hand.len()).find(|place| self.hand[*place] == card && !places.contains(place));
            places.push(place.ok_or(card)?);
        }
        Ok(places)
    }
}
