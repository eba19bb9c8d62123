use super::card::Card;

/// A card with any marks, such as `Kh.glass.red`. Marks are the words that bonuses name, and bear on points alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MarkedCard {
    pub(crate) card: Card,
    pub(crate) marks: u32,
}

impl MarkedCard {
    /// A card with a bit for each of its marks, by their places in [`Deck::marks`](crate::Deck::marks).
    pub const fn new(card: Card, marks: u32) -> Self {
        Self { card, marks }
    }

    /// The card without its marks.
    pub const fn card(self) -> Card {
        self.card
    }

    /// A bit for each of its marks.
    pub const fn marks(self) -> u32 {
        self.marks
    }

    /// Some cards with their marks, as far as those go.
    pub(crate) fn zipped(cards: &[Card], marks: &[u32]) -> Vec<Self> {
        cards.iter().enumerate().map(|(place, &card)| Self::new(card, marks.get(place).copied().unwrap_or(0))).collect()
    }

    /// Takes each wanted card out of some others, and says where each stood. One that is not there as it is written is
    /// the first that it `may_be`. The error is a card that is not there at all.
    pub(crate) fn places(wanted: &[Self], among: &[Self], may_be: fn(Self, Self) -> bool) -> Result<Vec<usize>, Self> {
        let mut places = vec![usize::MAX; wanted.len()];
        for is_exact in [true, false] {
            for (slot, &card) in wanted.iter().enumerate() {
                let fits = |other: Self| other == card || (!is_exact && other.card == card.card && may_be(card, other));
                if places[slot] == usize::MAX {
                    let found = (0..among.len()).find(|place| fits(among[*place]) && !places.contains(place));
                    places[slot] = if is_exact { found.unwrap_or(usize::MAX) } else { found.ok_or(card)? };
                }
            }
        }
        Ok(places)
    }
}

impl From<Card> for MarkedCard {
    fn from(card: Card) -> Self {
        Self::new(card, 0)
    }
}
