use super::{Card, Notation, Pile, RankSet, names};
use crate::message::say;
use crate::text::quote;
use crate::{Error, Result, limits};

/// Any multiset of cards, with the names of its ranks and suits. It is part of a set of [`Rules`](crate::Rules).
///
/// ```
/// let rules = soroi::Rules::preset("five-suit")?;
/// let deck = rules.deck();
/// assert_eq!(deck.size(), 65);
///
/// let cards = deck.parse("A★, ♠10 スペードのK")?;
/// assert_eq!(deck.names(&cards), ["Ax", "Ts", "Ks"]);
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    pub(crate) notation: Notation,
    pub(crate) pile: Pile,
    /// For each suit, the ranks that are wild.
    pub(crate) wild: [RankSet; limits::SUITS],
}

impl Deck {
    /// The names of the ranks, from low to high.
    pub fn ranks(&self) -> &[String] {
        &self.notation.ranks.names
    }

    /// The names of the suits, from low to high.
    pub fn suits(&self) -> &[String] {
        &self.notation.suits.names
    }

    /// The symbol of a suit, such as ♠ or ★, if it has one.
    pub fn suit_symbol(&self, suit: usize) -> Option<&'static str> {
        names::suit_symbol(self.suits().get(suit)?)
    }

    /// The number of cards, copies and jokers included.
    pub fn size(&self) -> usize {
        self.pile.len()
    }

    /// How many of this card the deck has.
    #[inline]
    pub fn copies(&self, card: Card) -> usize {
        usize::from(self.pile[card])
    }

    /// Every card, copies and jokers included, from the lowest.
    pub fn cards(&self) -> impl Iterator<Item = Card> + '_ {
        self.pile.cards()
    }

    /// Whether a card stands for any other.
    #[inline]
    pub fn is_wild(&self, card: Card) -> bool {
        card.is_joker() || self.wild[card.suit_index()] >> card.rank_index() & 1 == 1
    }

    /// A card as Soroi writes it: rank then suit, or `Joker`.
    pub fn name(&self, card: Card) -> String {
        self.notation.name(card)
    }

    /// The [`name`](Self::name) of each card.
    pub fn names(&self, cards: &[Card]) -> Vec<String> {
        cards.iter().map(|&card| self.name(card)).collect()
    }

    /// Reads a list of cards in any notation.
    ///
    /// # Errors
    /// A word is no card, a card is not in the deck, or there are more copies of it than the deck has.
    pub fn parse(&self, text: &str) -> Result<Vec<Card>> {
        let mut cards = Vec::with_capacity(8);
        self.parse_into(text, &mut cards)?;
        Ok(cards)
    }

    /// As [`parse`](Self::parse), but appends to `cards`, whose copies count too. An error leaves them as they were.
    pub fn parse_into(&self, text: &str, cards: &mut Vec<Card>) -> Result<()> {
        let before = cards.len();
        if self.notation.try_plain_list(text, cards) && self.has_each_once(cards) {
            return Ok(());
        }
        cards.truncate(before);
        self.parse_word_by_word(text, cards)
    }

    fn parse_word_by_word(&self, text: &str, cards: &mut Vec<Card>) -> Result<()> {
        let before = cards.len();
        let read = Notation::words(text)?.try_for_each(|word| {
            let known = cards.len();
            self.notation.read_word(word, cards)?;
            match (known..cards.len()).find(|&index| !self.has_spare(cards[index], &cards[..index])) {
                Some(index) => Err(self.too_many(cards[index], Some(word))),
                None => Ok(()),
            }
        });
        read.inspect_err(|_| cards.truncate(before))
    }

    /// The cards that a list names in this deck's ranks and suits, whether or not the deck has them.
    ///
    /// ```
    /// let rules = soroi::Rules::standard();
    /// assert_eq!(rules.deck().parse_any("As As Joker").map(|cards| cards.len()), Some(3));
    /// assert_eq!(rules.deck().parse_any("As of May"), None);
    /// ```
    pub fn parse_any(&self, text: &str) -> Option<Vec<Card>> {
        let mut cards = Vec::new();
        Notation::words(text).ok()?.all(|word| self.notation.try_word(word, &mut cards)).then_some(cards)
    }

    /// Checks that the deck has all these cards at once. It allocates only to report an error.
    #[inline]
    pub fn check(&self, cards: &[Card]) -> Result<()> {
        if self.has_each_once(cards) {
            return Ok(());
        }
        match (0..cards.len()).find(|&index| !self.has_spare(cards[index], &cards[..index])) {
            Some(index) => Err(self.too_many(cards[index], None)),
            None => Ok(()),
        }
    }

    /// What is left of the deck once these groups of cards are out of it.
    pub(crate) fn less(&self, groups: &[&[Card]]) -> Result<Pile> {
        let mut rest = self.pile.clone();
        for &card in groups.iter().copied().flatten() {
            rest[card] = rest[card].checked_sub(1).ok_or_else(|| self.too_many(card, None))?;
        }
        Ok(rest)
    }

    /// How many wild cards a pile holds.
    pub(crate) fn wilds_in(&self, pile: &Pile) -> usize {
        pile.entries().filter(|&(card, _)| self.is_wild(card)).map(|(_, copies)| copies).sum()
    }

    /// The copies in a pile of one rank and suit, or 0 if that card is wild.
    pub(crate) fn naturals(&self, pile: &Pile, rank: usize, suit: usize) -> usize {
        let card = Card::of(rank, suit);
        if self.is_wild(card) { 0 } else { usize::from(pile[card]) }
    }

    /// The cards of one rank in a pile that are not wild.
    pub(crate) fn naturals_of_rank(&self, pile: &Pile, rank: usize) -> usize {
        (0..self.suits().len()).map(|suit| self.naturals(pile, rank, suit)).sum()
    }

    /// Whether the cards are all different and all in the deck, which is the usual case and quick to tell.
    #[inline]
    fn has_each_once(&self, cards: &[Card]) -> bool {
        let mut seen = [0_u16; limits::RANKS + 1];
        cards.iter().fold(true, |so_far, &card| {
            let (suits, suit) = (&mut seen[card.rank_index()], 1 << card.suit_index());
            let is_new = *suits & suit == 0;
            *suits |= suit;
            so_far & is_new & (self.pile[card] > 0)
        })
    }

    #[inline]
    fn has_spare(&self, card: Card, taken: &[Card]) -> bool {
        taken.iter().filter(|&&other| other == card).count() < self.copies(card)
    }

    #[cold]
    fn too_many(&self, card: Card, as_written: Option<&str>) -> Error {
        let name = self.name(card);
        let (word, name) = (as_written.filter(|word| !word.eq_ignore_ascii_case(&name)).map(quote), quote(&name));
        let shown = match word {
            Some(word) => say!("{name} (in {word})", "{word} の {name}"),
            None => say!("{name}", "{name}"),
        };
        Error::input(match self.copies(card) {
            0 if card.is_joker() => say!(
                "{shown} is not in this deck; add jokers to the rules first",
                "{shown} はこのデッキにありません。先にルールへジョーカーを加えてください",
                shown
            ),
            0 => say!(
                "{shown} is not in this deck; add it to the rules first",
                "{shown} はこのデッキにありません。先にルールへ加えてください",
                shown
            ),
            1 => say!(
                "{shown} is used twice, but the deck has only one",
                "{shown} が2回使われていますが、デッキには1枚しかありません",
                shown
            ),
            copies => say!(
                "{shown} is used more than {copies} times, but the deck has only {copies}",
                "{shown} が、デッキにある{copies}枚より多く使われています",
                shown
            ),
        })
    }
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    use crate::Setup;

    #[test]
    fn plain_lists_read_as_they_do_word_by_word() {
        let pieces = ["As ", "kd,", "9H\t", "Ts ", "7c", "2d ", "Qh ", "3x ", " ", "s", "10c ", "Joker ", "A♠ ", "-"];
        let mut random = SplitMix64::seed_from_u64(1);
        let mut below = |end: usize| random.next_u32() as usize % end;
        for setup in [Setup::new(), Setup::new().suits(5).decks(2).jokers(1), Setup::new().remove_cards("Ts")] {
            let (rules, mut read) = (setup.build().unwrap(), 0);
            for _ in 0..3000 {
                let text: String = (0..below(7)).map(|_| pieces[below(pieces.len())]).collect();
                let mut quick = rules.deck().parse(["", "Qh"][below(2)]).unwrap();
                let mut slow = quick.clone();
                let outcome = rules.deck().parse_into(&text, &mut quick);
                assert_eq!((&outcome, &quick), (&rules.deck().parse_word_by_word(&text, &mut slow), &slow), "{text:?}");
                read += usize::from(outcome.is_ok());
            }
            assert!((500..2900).contains(&read), "{read}");
        }
    }
}
