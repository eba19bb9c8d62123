//! Telling cards, and slips of the finger among them, from titles and notes.

use std::sync::LazyLock;

use soroi::{Card, Deck, Rules, Setup};

/// They set seats and the board apart, or else the cards of one cell.
pub(super) const MARKS: [char; 4] = ['|', '/', '｜', '／'];

/// What an empty cell may hold. The last is how DOS ended a file.
pub(super) fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'' | '\u{200b}' | '\u{feff}' | '\u{1a}')
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_filler(c) || MARKS.contains(&c) || "-[](){}:=、，：".contains(c)).filter(|word| !word.is_empty())
}

/// As `text.split`, at either of two ASCII marks, and several times as fast.
pub(super) fn pieces(text: &str, [one, other]: [u8; 2]) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = memchr::memchr2(one, other, text.as_bytes());
        rest = end.map(|end| &text[end + 1..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}

pub(super) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn is_number(text: &str) -> bool {
    text.contains(char::is_numeric) && text.chars().all(|c| c.is_numeric() || ".,-×枚".contains(c))
}

/// The number in a count such as `3`, `3x`, `x3`, `×3` or `3枚`.
pub(super) fn bare(count: &str) -> &str {
    count.trim_matches(['x', 'X', '×', '枚', ' '])
}

pub(super) fn is_count(word: &str) -> bool {
    is_number(bare(word))
}

pub(super) fn is_total(word: &str) -> bool {
    is_among("total totals sum 合計 計", word)
}

/// Whether a seat is out of the hand, or a card is not dealt.
pub(super) fn is_out(text: &str) -> bool {
    const OUT: [&str; 10] = ["", "-", "—", "fold", "folds", "folded", "muck", "mucked", "n/a", "フォールド"];
    let text = text.trim_ascii();
    text == "NA"
        || (text.len() != 2
            && text.as_bytes().get(2) != Some(&b' ')
            && OUT.iter().any(|out| text.eq_ignore_ascii_case(out)))
}

/// What the words of a file mean, given its deck.
pub(super) struct Vocabulary {
    pub deck: Deck,
    /// How many cards a player ends with, and how many of those are not the board's.
    pub deal: usize,
    pub hole: usize,
    /// The number of the lowest suit, once the file has given a suit as a number.
    pub first_suit: Option<usize>,
}

impl Vocabulary {
    pub fn new(rules: &Rules) -> Self {
        Self { deck: rules.deck().clone(), deal: rules.deal(), hole: rules.hole(), first_suit: None }
    }

    /// The text with each card that is two words, such as `Club A` or `10 hearts`, as one.
    pub fn glued(&self, text: &str) -> String {
        let (mut glued, mut words) = (String::new(), words(text).peekable());
        while let Some(word) = words.next() {
            let is_half = |next: &&str| {
                [word, next].iter().any(|half| half.len() > 1 && self.is_suit(half))
                    && self.deck.parse_any(&[word, next].concat()).is_some_and(|cards| cards.len() == 1)
            };
            glued.extend([word, words.next_if(is_half).unwrap_or(""), " "]);
        }
        glued
    }

    pub fn cards(&self, text: &str) -> Option<Vec<Card>> {
        let glued = || self.deck.parse_any(&self.glued(text)).filter(|_| !text.contains([':', '：', '=']));
        self.deck.parse_any(text).or_else(|| text.contains([' ', '\u{3000}']).then(glued)?)
    }

    /// The names of the cards that a text was read as, with any marks that it gives them.
    pub fn names(&self, text: &str, cards: &[Card]) -> Vec<String> {
        let marked = (!self.deck.marks().is_empty()).then(|| self.deck.parse_any_marked(text)).flatten();
        marked
            .filter(|marked| marked.len() == cards.len())
            .map_or_else(|| self.deck.names(cards), |marked| self.deck.marked_names(&marked))
    }

    pub fn one_card(&self, text: &str) -> Option<Card> {
        self.cards(text).filter(|cards| cards.len() == 1 && !is_number(text)).map(|cards| cards[0])
    }

    pub fn is_suit(&self, text: &str) -> bool {
        let cards = self.deck.parse_any(&[&self.deck.ranks()[0], text].concat());
        !is_number(text) && cards.is_some_and(|cards| matches!(cards[..], [card] if card.suit().is_some()))
    }

    /// How many cards a text holds, or 0 if it holds anything else. Cards that this deck lacks count too, or a row or
    /// a column of them would be passed over.
    pub fn count(&self, text: &str) -> usize {
        static USUAL: LazyLock<Option<Rules>> = LazyLock::new(|| Setup::new().suits(6).build().ok());
        // Unless the deck says otherwise, `*` is a mark, and `x1` and `TX` are words.
        let may_be_foreign = |part: &str| !part.starts_with(['x', 'y']) && !part.contains(['X', 'Y', '*']);
        let cards = |part: &str| match self.cards(part) {
            Some(cards) if !part.contains('*') || self.deck.copies(Card::JOKER) > 0 => Some(cards.len()),
            _ if is_out(part) => Some(0),
            _ => Some(USUAL.as_ref().filter(|_| may_be_foreign(part))?.deck().parse_any(part)?.len()),
        };
        if is_number(text) { 0 } else { text.split(MARKS).map(cards).sum::<Option<usize>>().unwrap_or(0) }
    }

    /// As [`count`](Self::count), for text that is more likely cards than prose, though it has labels, counts or a
    /// bad card among them.
    pub fn rough_count(&self, text: &str) -> usize {
        let exact = self.count(text);
        if exact > 0 || is_number(text) {
            return exact;
        } else if text.split_once([':', '：']).is_some_and(|(_, seat)| seat.len() > 3 && is_out(seat)) {
            return 1;
        }
        let text = self.glued(text).to_lowercase().replace(" of ", "_of_");
        let words: Vec<&str> = words(&text).filter(|word| !is_number(word) && word.len() > 1).take(32).collect();
        let cards = words.iter().map(|word| self.count(word).max(self.cards_around_a_slip(word)));
        let (card_words, cards) = cards.fold((0, 0), |(words, all), cards| (words + cards.min(1), all + cards));
        if card_words >= 3 || 2 * card_words >= words.len() { cards } else { 0 }
    }

    /// The cards in a word such as `askdoc5d9h` or `3xas`, which has a digit and is nearly all cards.
    fn cards_around_a_slip(&self, word: &str) -> usize {
        let is_card = |pair: &&[u8]| str::from_utf8(pair).is_ok_and(|pair| self.is_rank_first(pair));
        let cards = word.as_bytes().windows(2).take(128).filter(is_card).count();
        let is_near = cards >= 3 || (cards == 2 && word.contains(char::is_numeric));
        if is_near && 4 * cards >= word.len() { cards } else { 0 }
    }

    pub fn is_rank_first(&self, word: &str) -> bool {
        self.count(word) == 1 && !self.is_suit_first(word)
    }

    /// Whether a word is a card written as labels often are: `H2`, `D7`, `HJ`.
    pub fn is_suit_first(&self, word: &str) -> bool {
        let suit = word.get(..1).filter(|letter| word.len() <= 3 && self.is_suit(letter));
        suit.is_some() && self.count(word) == 1
    }

    /// Whether a word that is not a card is shaped like one, as `Oc` and `9hh` are.
    pub fn is_slip(&self, word: &str) -> bool {
        let is_near = match word.chars().take(4).collect::<Vec<_>>()[..] {
            [rank, suit] => "23456789TJQKA?".contains(rank) && !suit.is_numeric() || "cdhs♣♦♥♠".contains(suit),
            [rank, suit, _] => word.starts_with("10") || self.is_rank_first(&String::from_iter([rank, suit])),
            _ => false,
        };
        is_near && !is_number(word) && word != "id"
    }
}
