use super::card::{Card, Form};
use super::faces::{Faces, Nature};
use super::marked::MarkedCard;
use super::names;
use super::notation::Notation;
use super::pile::Pile;
use super::sets::{RankSet, SuitSet, descending, lowest};
use crate::base::{Error, Result, limits, quote, say};
use crate::model::traits::Traits;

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
    /// Those of the pile's cards that have marks, from the lowest.
    pub(crate) marked: Vec<MarkedCard>,
    /// By card code.
    faces: Box<[Faces; Card::CODES]>,
}

impl Deck {
    /// A deck with no cards yet, in which only jokers are wild.
    pub(crate) fn empty(notation: Notation) -> Self {
        let (ranks, suits) = (lowest(notation.ranks.names.len()), lowest(notation.suits.names.len()) as SuitSet);
        let mut deck =
            Self { notation, pile: Pile::EMPTY, marked: Vec::new(), faces: Box::new([Faces::default(); Card::CODES]) };
        deck.faces[Card::JOKER.index()] = Faces { ranks, suits, nature: Nature::Wild };
        for card in Card::all() {
            match card.form() {
                Form::Grid { rank, suit } => {
                    deck.faces[card.index()] = Faces { ranks: 1 << rank, suits: 1 << suit, nature: Nature::Natural };
                }
                Form::Bug => deck.define(card, 1 << ranks.ilog2(), suits, true),
                Form::AnyRank { suit } => deck.define(card, ranks, 1 << suit, false),
                Form::AnySuit { rank } => deck.define(card, 1 << rank, suits, false),
                Form::Joker | Form::Blank | Form::Own(_) => {}
            }
        }
        deck
    }

    /// Gives an odd card its faces. `is_wild_in_some` kinds gives it a choice, whatever they are.
    pub(crate) fn define(&mut self, card: Card, ranks: RankSet, suits: SuitSet, is_wild_in_some: bool) {
        let joker = self.faces(Card::JOKER);
        let nature = match ranks.count_ones() * suits.count_ones().max(1) {
            0 | 1 if !is_wild_in_some => Nature::Natural,
            _ if (ranks, suits) == (joker.ranks, joker.suits) => Nature::Wild,
            _ => Nature::Choice,
        };
        self.faces[card.index()] = Faces { ranks, suits, nature };
    }

    pub(crate) fn make_wild(&mut self, card: Card) {
        self.faces[card.index()] = self.faces(Card::JOKER);
    }

    #[inline]
    pub(crate) fn faces(&self, card: Card) -> Faces {
        self.faces[card.index()]
    }

    pub(crate) fn traits(&self) -> Traits {
        let of_card = |(card, _): (Card, usize)| match self.faces(card).nature {
            Nature::Wild => Traits::WILDS,
            Nature::Natural if card.is_on_grid() => Traits::NONE,
            Nature::Natural | Nature::Choice => Traits::ODD_CARDS,
        };
        self.pile.entries().map(of_card).fold(Traits::NONE, Traits::and)
    }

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

    /// Whether a card stands for any other, in every kind.
    #[inline]
    pub fn is_wild(&self, card: Card) -> bool {
        self.faces(card).nature == Nature::Wild
    }

    /// The different cards in the deck that are neither a rank and a suit nor the joker, such as `9_` and `Blank`.
    ///
    /// ```
    /// let rules = soroi::Setup::new().add_cards("9_ 9_").build()?;
    /// let deck = rules.deck();
    /// let nine = deck.odd_cards().next().unwrap();
    /// assert_eq!((deck.name(nine), deck.copies(nine)), ("9_".into(), 2));
    /// assert_eq!((deck.ranks_of(nine), deck.suits_of(nine)), (vec![7], vec![0, 1, 2, 3]));
    /// # Ok::<(), soroi::Error>(())
    /// ```
    pub fn odd_cards(&self) -> impl Iterator<Item = Card> + '_ {
        self.pile.entries().map(|(card, _)| card).filter(|&card| card > Card::JOKER)
    }

    /// The ranks that a card may stand for, as places in [`ranks`](Self::ranks), outside any kinds that it is wild in.
    pub fn ranks_of(&self, card: Card) -> Vec<usize> {
        ascending(self.faces(card).ranks)
    }

    /// The suits that a card may stand for, as for [`ranks_of`](Self::ranks_of).
    pub fn suits_of(&self, card: Card) -> Vec<usize> {
        ascending(self.faces(card).suits.into())
    }

    /// A card as Soroi writes it: rank then suit, `Joker`, or an odd card's id.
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
        let read = self.notation.card_words(text)?.try_for_each(|word| {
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
        self.notation.card_words(text).ok()?.all(|word| self.notation.try_word(word, &mut cards)).then_some(cards)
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
        let mut seen = [0_u16; Card::CODES.div_ceil(limits::SUITS)];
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
        let error = if self.copies(card) == 0 { Error::missing_card } else { Error::repeated_card };
        error(match self.copies(card) {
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

fn ascending(set: u32) -> Vec<usize> {
    let mut members: Vec<usize> = descending(set).collect();
    members.reverse();
    members
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    use crate::model::setup::Setup;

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
