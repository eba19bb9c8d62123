use super::Random;
use crate::judge::general::Holding;
use crate::{Card, Kind, Rules};

impl Rules {
    /// Cards from the deck that make one of the ladder's kinds, to show what it looks like.
    ///
    /// It prefers a hand that scores as the kind and has no more wilds than it needs. Kickers are left out,
    /// except for `high-card`. There is none if no deal contains the kind.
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
        if !self.can_deal(kind) {
            return None;
        }
        let (wilds, mut naturals): (Vec<Card>, Vec<Card>) =
            self.deck().cards().partition(|&card| self.deck().is_wild(card));
        let mut random = Random::new(0, 0);
        let mut cards = Vec::new();
        for attempt in 0..TRIES {
            // Wilds come last, unless the kind demands them or natural cards keep scoring as something higher.
            let (early, late) =
                wilds.split_at(wilds.len().min(kind.pattern().wilds + usize::from(attempt >= TRIES / 2)));
            let count = naturals.len();
            cards = self.first_made(kind, &[early, random.pick(&mut naturals, count), late].concat());
            if Holding::new(self, &cards).scored() == kind {
                break;
            }
        }
        Some(cards)
    }

    /// Whether some deal contains one of the ladder's kinds.
    pub(crate) fn can_deal(&self, kind: &Kind) -> bool {
        let deck: Vec<Card> = self.deck().cards().collect();
        self.kinds().get(kind.index()) == Some(kind)
            && kind.pattern().size() <= self.deal()
            && Holding::new(self, &deck).contains(kind)
    }

    /// The cards that make a kind, from the shortest start of a shuffled deck that contains it.
    fn first_made(&self, kind: &Kind, shuffled: &[Card]) -> Vec<Card> {
        let pattern = kind.pattern();
        if pattern.size() == 0 {
            let mut cards = shuffled[..self.score().min(self.deal())].to_vec();
            cards.sort_unstable_by(|a, b| b.cmp(a));
            return cards;
        }
        let lengths: Vec<usize> = (0..shuffled.len()).collect();
        let length = lengths.partition_point(|&length| !Holding::new(self, &shuffled[..length]).contains(kind));
        let mut cards = Holding::new(self, &shuffled[..length]).making(kind);
        let is_wild = |card: &Card| self.deck().is_wild(*card);
        let lacking = pattern.wilds.saturating_sub(cards.iter().filter(|card| is_wild(card)).count());
        cards.extend(self.deck().pile.without(&cards).cards().filter(is_wild).take(lacking));
        cards
    }
}
