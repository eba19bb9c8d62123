//! Telling cards, and slips of the finger among them, from titles and notes.

use std::cell::Cell;
use std::sync::LazyLock;

use soroi::{Deck, Rules, Setup};

use super::rows::{DELIMITERS, is_filler};

/// Longer words are not tried as slips, which keeps the trying short.
const LONGEST_SLIP: usize = 40;
/// The letters that may be read in trying one file's words as slips. Past them, only sound cards count.
const LETTERS_TO_TRY: usize = 2_000_000;

/// What marks off hands, and the board, in a line.
pub(super) const NEXT_HAND: [char; 2] = ['|', '｜'];
pub(super) const BOARD: [char; 2] = ['/', '／'];

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c| is_filler(c) || NEXT_HAND.contains(&c) || BOARD.contains(&c) || "[](){}、，".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// The number in a count such as `×2` or `2枚`.
pub(super) fn bare_count(text: &str) -> &str {
    text.trim_matches(['×', '枚'])
}

pub(super) fn is_number(text: &str) -> bool {
    let text = bare_count(text);
    text.contains(char::is_numeric) && text.chars().all(|c| c.is_numeric() || ".,-".contains(c))
}

/// The number in a label such as `c2`.
pub(super) fn label_number(word: &str) -> Option<usize> {
    word.strip_prefix(|c: char| c.is_ascii_alphabetic())?.parse().ok()
}

/// Whether labels have one letter and count up by one, as `P1`, `P2` and `P3` do.
pub(super) fn counts_up(labels: &[&str]) -> bool {
    let follows = |pair: &[&str]| match (label_number(pair[0]), label_number(pair[1])) {
        (Some(one), Some(next)) => next.checked_sub(one) == Some(1) && pair[0][..1] == pair[1][..1],
        _ => false,
    };
    labels.len() > 1 && labels.windows(2).all(follows)
}

/// What the words of one file look like, given its deck.
pub(super) struct Likeness {
    deck: Deck,
    letters_left: Cell<usize>,
}

impl Likeness {
    pub fn new(deck: &Deck) -> Self {
        Self { deck: deck.clone(), letters_left: Cell::new(LETTERS_TO_TRY) }
    }

    /// How many cards a word holds; 0 if it is not cards. Cards that this deck lacks count too, or a row or a column
    /// of them would be passed over.
    pub fn cards_in_word(&self, word: &str) -> usize {
        static USUAL: LazyLock<Option<Rules>> = LazyLock::new(|| Setup::new().suits(5).build().ok());
        // Unless the deck says otherwise, `*` is a mark, and `x1` and `TX` are words.
        let may_be_foreign = !word.starts_with('x') && !word.contains(['X', '*']);
        let cards = match self.deck.parse_any(word) {
            Some(cards) if !word.contains('*') || self.deck.check(&cards).is_ok() => Some(cards),
            _ => USUAL.as_ref().filter(|_| may_be_foreign).and_then(|usual| usual.deck().parse_any(word)),
        };
        cards.map_or(0, |cards| cards.len())
    }

    /// How many cards a text holds, if it holds nothing else.
    pub fn only_cards(&self, text: &str) -> Option<usize> {
        words(text).map(|word| Some(self.cards_in_word(word)).filter(|&cards| cards > 0)).sum()
    }

    /// Whether text is more likely cards, perhaps with a bad one among them, than prose.
    pub fn is_mostly_cards(&self, text: &str) -> bool {
        let (mut all, mut cards, mut slips) = (0, 0, 0);
        for word in words(text).take(32) {
            all += 1;
            match self.cards_in_word(word) {
                0 if word.chars().count() < 4 => slips += usize::from(self.is_slip(word)),
                // A longer slip has sound cards in it.
                0 => cards += usize::from(self.is_slip(word)),
                _ => cards += 1,
            }
        }
        cards >= 3 || (cards > 0 && 2 * (cards + slips) >= all)
    }

    /// Whether text is several words that are each shaped like a card, as in `Ay Ky 10y`.
    pub fn is_all_slips(&self, text: &str) -> bool {
        let is_bad_card = |word: &str| (word.chars().count() == 2 || word.starts_with("10")) && self.is_slip(word);
        words(text).nth(1).is_some() && words(text).take(32).all(is_bad_card)
    }

    /// Whether a word that is not cards nearly is, as `Oc`, `9hh` or `AsKdOc5d9h` are.
    pub fn is_slip(&self, word: &str) -> bool {
        let letters: Vec<char> = word.chars().take(LONGEST_SLIP + 1).collect();
        if !(2..=LONGEST_SLIP).contains(&letters.len()) || is_number(word) || self.letters_left.get() == 0 {
            return false;
        }
        // Too many plain words, such as `ok` and `card1`, are one letter from cards that are written suit first.
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_plain_word =
            stem.len() < 6 && stem.chars().all(|c| c.is_ascii_alphabetic()) && (stem == word || stem.len() > 2);
        let is_mended = |text: String| {
            self.letters_left.set(self.letters_left.get().saturating_sub(letters.len()));
            self.cards_in_word(&text) > 0 && !(is_plain_word && self.starts_with_suit(&text))
        };
        let (rank, suit) = (self.deck.ranks()[0].as_str(), self.deck.suits()[0].as_str());
        let edits = [("", 1), (rank, 1), (suit, 1), (rank, 0), (suit, 0)];
        let is_one_edit_away = (0..=letters.len()).any(|place| {
            edits.iter().any(|&(put, taken)| {
                let (before, after) = (letters[..place].iter().copied(), letters.iter().copied().skip(place + taken));
                is_mended(before.chain(put.chars()).chain(after).collect())
            })
        });
        is_one_edit_away || self.is_run_of_cards(&letters)
    }

    /// Cards with nothing between them, of which several are bad.
    fn is_run_of_cards(&self, letters: &[char]) -> bool {
        let is_prose = letters[1..].iter().all(char::is_ascii_lowercase);
        let cards = letters.chunks(2).filter(|pair| self.cards_in_word(&pair.iter().collect::<String>()) > 0).count();
        !is_prose && cards >= 2 && 5 * cards >= letters.len()
    }

    /// Whether a word starts with a suit's letter, as `SA` and `c1` do.
    pub fn starts_with_suit(&self, word: &str) -> bool {
        word.get(..1).is_some_and(|letter| self.deck.suits().iter().any(|suit| suit.eq_ignore_ascii_case(letter)))
    }

    /// Whether the words that read as cards are labels that count up, as in `c1,c2,c3` or `S1,C1,S2,C2`.
    pub fn is_numbered(&self, text: &str) -> bool {
        let labels: Vec<&str> =
            words(text).filter(|word| label_number(word).is_some() || self.cards_in_word(word) > 0).collect();
        let mut highest = 0;
        let counts_from_one = labels.iter().copied().map(label_number).all(|number| {
            let is_next = number.is_some_and(|number| number <= highest + 1);
            highest = highest.max(number.unwrap_or(0));
            is_next
        });
        // `H2 H3 H4` is how cards are often written, and `h2,h3,h4` is not.
        let are_headings = text.contains(DELIMITERS) && counts_up(&labels) && labels[0].starts_with(char::is_lowercase);
        (counts_from_one && highest >= 2) || are_headings
    }

    /// Whether a row's words start with a label such as `H1`, which the cards beside it are not written like.
    pub fn starts_with_label<'a>(&self, mut words: impl Iterator<Item = &'a str>) -> bool {
        words.next().and_then(label_number).is_some_and(|number| number <= 1)
            && words.all(|word| !self.starts_with_suit(word) || self.cards_in_word(word) == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_for_slips_ends_with_its_budget_and_cards_still_count() {
        let likeness = Likeness::new(Rules::standard().deck());
        likeness.letters_left.set(1000);
        assert!(likeness.is_slip("Oc"));
        assert!(!likeness.is_slip("supercalifragilistic"));
        assert!(!likeness.is_slip("Oc"));
        assert!(likeness.is_mostly_cards("As Kd Oc"));
    }
}
