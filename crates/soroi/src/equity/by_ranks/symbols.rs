//! What is left of a card once its suit is put aside.

use smallvec::SmallVec;

use crate::model::{Card, CardClasses, OddCards, Rules};

/// Some cards' symbols, from the lowest.
pub(crate) type Ranks = SmallVec<[u8; 16]>;

/// The deck's classes once suits are put aside. Each odd card has its own, as its suits matter to the view of a suit.
pub(crate) struct Symbols<'a> {
    rules: &'a Rules,
    classes: CardClasses,
    /// By symbol: a card that has it, and how many do.
    pub stand_ins: Vec<(Card, usize)>,
}

impl<'a> Symbols<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let classes = CardClasses::of_ranks(rules, OddCards::Never);
        let example =
            |symbol| Some(classes.example(symbol)).filter(|&card| !rules.deck().is_wild(card)).unwrap_or(Card::JOKER);
        let stand_ins = (0..classes.len()).map(|symbol| (example(symbol), classes.members(symbol).len())).collect();
        Self { rules, classes, stand_ins }
    }

    pub fn len(&self) -> usize {
        self.classes.len()
    }

    pub fn of(&self, card: Card) -> u8 {
        self.classes.of(card) as u8
    }

    /// A card that has the symbol, and that may be of the suit if one with that symbol may.
    pub fn stand_in(&self, symbol: usize, suit: Option<usize>) -> Card {
        let (card, _) = self.stand_ins[symbol];
        suit.filter(|_| card.is_on_grid()).map_or(card, |suit| Card::of(symbol, suit))
    }

    /// The symbols of those cards that may be of a suit, or of them all.
    pub fn in_suit(&self, cards: &[Card], suit: Option<usize>) -> Ranks {
        let seen =
            cards.iter().filter(|&&card| suit.is_none_or(|suit| self.rules.suits_in_any_kind(card) >> suit & 1 == 1));
        let mut symbols: Ranks = seen.map(|&card| self.of(card)).collect();
        symbols.sort_unstable();
        symbols
    }
}
