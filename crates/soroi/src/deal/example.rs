use crate::base::{Arrange, Random};
use crate::judge::{Holding, Witness};
use crate::model::{Card, Kind, Rules};

/// Steps of a search among the whole deck, and among the start of a shuffled one.
const DECK_STEPS: u64 = 1_000_000;
const SHUFFLE_STEPS: u64 = 5000;

impl Rules {
    /// Cards from the deck that make one of the ladder's kinds, to show what it looks like.
    ///
    /// It prefers a hand that scores as the kind and has no more wilds than it needs. Kickers are left out,
    /// except for `high-card`. There is none if no deal contains the kind, or if its `also` and `unless` leave so
    /// few that a short search finds none.
    ///
    /// ```
    /// let rules = soroi::Rules::standard();
    /// let cards = rules.example(rules.kind("full-house")?).unwrap();
    /// assert_eq!(rules.evaluate(&cards)?.kind().id(), "full-house");
    /// assert_eq!(rules.example(rules.kind("five-of-a-kind")?), None);
    /// # Ok::<(), soroi::Error>(())
    /// ```
    pub fn example(&self, kind: &Kind) -> Option<Vec<Card>> {
        const TRIES: usize = 40;
        let Witness::Found(made) = self.witness(kind) else { return None };
        let mut cards = self.with_wilds_demanded(kind, made);
        let (mut unusual, mut ordinary): (Vec<Card>, Vec<Card>) =
            self.deck().cards().partition(|&card| self.deck().is_wild(card) || !card.is_on_grid());
        unusual.arrange_by_key(|&card| (!self.deck().is_wild(card), self.deck().faces(card).ranks == 0));
        let mut random = Random::new(0, 0);
        for attempt in 0..TRIES {
            // Wilds come last, unless the kind demands them or natural cards keep scoring as something higher.
            let (early, late) =
                unusual.split_at(unusual.len().min(kind.pattern().wilds + usize::from(attempt >= TRIES / 2)));
            let count = ordinary.len();
            cards = self.first_made(kind, &[early, random.pick(&mut ordinary, count), late].concat()).unwrap_or(cards);
            if Holding::new(self, &cards).scored() == kind {
                return Some(cards);
            }
        }
        // Where every deal makes some low hand, "no low" has nothing to show.
        (!self.is_low() || kind.pattern().size() > 0).then_some(cards)
    }

    /// Whether some deal may contain one of the ladder's kinds.
    pub(crate) fn can_deal(&self, kind: &Kind) -> bool {
        !matches!(self.witness(kind), Witness::Impossible)
    }

    fn witness(&self, kind: &Kind) -> Witness {
        if self.kinds().get(kind.index()) != Some(kind) || kind.pattern().size() > self.deal() {
            return Witness::Impossible;
        }
        Holding::new(self, &self.deck().cards().collect::<Vec<_>>()).witness(kind, DECK_STEPS)
    }

    /// The cards that make a kind, from the shortest start of a shuffled deck in which they are found.
    fn first_made(&self, kind: &Kind, shuffled: &[Card]) -> Option<Vec<Card>> {
        if kind.pattern().size() == 0 {
            let mut cards = shuffled[..self.score().min(self.deal())].to_vec();
            cards.arrange_by(|a, b| b.cmp(a));
            return Some(cards);
        }
        let witness = |length: usize| Holding::new(self, &shuffled[..length]).witness(kind, SHUFFLE_STEPS);
        let lengths: Vec<usize> = (0..shuffled.len()).collect();
        match witness(lengths.partition_point(|&length| matches!(witness(length), Witness::Impossible))) {
            Witness::Found(cards) => Some(self.with_wilds_demanded(kind, cards)),
            Witness::Impossible | Witness::GaveUp => None,
        }
    }

    fn with_wilds_demanded(&self, kind: &Kind, mut cards: Vec<Card>) -> Vec<Card> {
        let is_wild = |card: &Card| self.deck().is_wild(*card);
        let lacking = kind.pattern().wilds.saturating_sub(cards.iter().filter(|card| is_wild(card)).count());
        cards.extend(self.deck().pile.without(&cards).cards().filter(is_wild).take(lacking));
        cards
    }
}
