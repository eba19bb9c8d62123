use crate::base::limits;
use crate::model::{Card, Pile, Rules, SuitTiebreak};

/// The suits, in classes whose members could swap without changing an answer.
#[derive(Clone, Debug)]
pub(crate) struct Symmetry {
    pub classes: Vec<Vec<usize>>,
}

impl Symmetry {
    /// Suits are alike when the deck and every pattern treat them alike. An odd card must have both or neither.
    pub fn of_kinds(rules: &Rules) -> Self {
        let deck = rules.deck();
        let odd_suits: Vec<_> = deck.odd_cards().map(|card| deck.faces(card).suits).collect();
        let everything = Self { classes: vec![(0..deck.suits().len()).collect()] };
        everything.refined(|a, b| {
            same_cards(&deck.pile, a, b)
                && (0..deck.ranks().len())
                    .all(|rank| deck.is_wild(Card::of(rank, a)) == deck.is_wild(Card::of(rank, b)))
                && odd_suits.iter().all(|suits| suits >> a & 1 == suits >> b & 1)
                && rules.kinds().iter().all(|kind| kind.pattern().treats_alike(a, b))
        })
    }

    /// As [`of_kinds`](Self::of_kinds), for both halves of a split pot. A suit tie-break tells all suits apart.
    pub fn of_strengths(rules: &Rules) -> Self {
        let lows = rules.low_half().map_or(&[][..], Rules::kinds);
        let is_alike = |a, b| lows.iter().all(|kind| kind.pattern().treats_alike(a, b));
        Self::of_kinds(rules).refined(|a, b| rules.suit_tiebreak() == SuitTiebreak::Off && is_alike(a, b))
    }

    /// Also tells apart the suits that these cards do.
    pub fn fixing(&self, cards: &[Card]) -> Self {
        let mut pile = Pile::EMPTY;
        pile.add(cards);
        self.fixing_pile(&pile)
    }

    pub fn fixing_pile(&self, pile: &Pile) -> Self {
        self.refined(|a, b| same_cards(pile, a, b))
    }

    /// Each way to swap alike suits, as the new place of every suit. `None` if there are more than `most`.
    pub fn swaps(&self, most: usize) -> Option<Vec<[usize; limits::SUITS]>> {
        let mut swaps = vec![std::array::from_fn(|suit| suit)];
        for class in &self.classes {
            for (place, &suit) in class.iter().enumerate() {
                for (swap, &earlier) in
                    (0..swaps.len()).flat_map(|swap| class[..place].iter().map(move |earlier| (swap, earlier)))
                {
                    let mut further = swaps[swap];
                    further.swap(suit, earlier);
                    swaps.push(further);
                }
                if swaps.len() > most {
                    return None;
                }
            }
        }
        Some(swaps)
    }

    /// Keeps together only the suits that are `alike`, which must be an equivalence.
    pub fn refined(&self, alike: impl Fn(usize, usize) -> bool) -> Self {
        let mut classes: Vec<Vec<usize>> = Vec::new();
        for class in &self.classes {
            let first_new = classes.len();
            for &suit in class {
                match classes[first_new..].iter_mut().find(|class| alike(class[0], suit)) {
                    Some(class) => class.push(suit),
                    None => classes.push(vec![suit]),
                }
            }
        }
        Self { classes }
    }
}

fn same_cards(pile: &Pile, a: usize, b: usize) -> bool {
    (0..limits::RANKS).all(|rank| pile[Card::of(rank, a)] == pile[Card::of(rank, b)])
}
