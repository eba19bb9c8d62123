use smallvec::SmallVec;

use super::spot_dealer::SpotDealer;
use crate::deal::Lanes;
use crate::model::Card;

/// One player's cards in any lane, own cards first.
pub(crate) struct Hand<'a> {
    stock: &'a [Card],
    cards: SmallVec<[Card; 16]>,
    /// Where each row's card goes.
    rows: SmallVec<[(usize, &'a Lanes); 16]>,
}

impl<'a> Hand<'a> {
    /// Each part is some known cards, and the rows that follow them.
    pub fn new<const PARTS: usize>(dealer: &'a SpotDealer<'_>, parts: [(&[Card], &'a [Lanes]); PARTS]) -> Self {
        let mut hand = Self { stock: &dealer.cards, cards: SmallVec::new(), rows: SmallVec::new() };
        for (known, rows) in parts {
            hand.cards.extend_from_slice(known);
            hand.rows.extend((hand.cards.len()..).zip(rows));
            hand.cards.extend(rows.iter().map(|_| Card::JOKER));
        }
        hand
    }

    #[inline]
    pub fn at(&mut self, lane: usize) -> &[Card] {
        let cards = self.cards.as_mut_slice();
        self.rows.iter().for_each(|&(slot, row)| cards[slot] = self.stock[usize::from(row[lane])]);
        cards
    }
}
