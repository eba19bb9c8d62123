//! What a heading, or a key in JSON, says of what is under it. The manual has the same table.

use super::words::is_among;
use crate::loose::narrow;
use crate::text::quote;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Meaning {
    /// Cards that are out of play, or whether a player is.
    Out,
    /// Whether a player is still in.
    Status,
    /// About the cards and not of them, even if a cell reads as some: `H1`, `7s`.
    Label,
    Board,
    /// In a file of holds, the cards that were kept or thrown away.
    Hold,
    Count,
    Suit,
    Rank,
    Cards,
    /// A player's name, which may read as a card, or else that player's hand.
    Name,
    /// A table's name, or else its board.
    Table,
    Deck,
    #[default]
    Unknown,
}

/// The first meaning with a word in the heading is the heading's, so `best hand` is a label.
const WORDS: [(Meaning, &str); 11] = [
    (Meaning::Out, "dead muck mucked burn burned burnt discard discards discarded fold folded out 捨て札 フォールド"),
    (Meaning::Status, "status state active action 状態"),
    (
        Meaning::Label,
        "id no index note notes comment time date position best winner winners winning result points score cost order \
         番号 備考 メモ 時間 日付 勝者 結果 点数",
    ),
    (Meaning::Board, "board community shared flop turn river ボード フロップ ターン リバー 場札"),
    (Meaning::Count, "count copies qty quantity amount 枚数"),
    (Meaning::Suit, "suit マーク スート"),
    (Meaning::Rank, "rank face symbol value number 数字 ランク"),
    (Meaning::Table, "table"),
    (Meaning::Cards, "hand hands card cards hole pocket dealt given code 手札 ハンド カード"),
    (Meaning::Name, "name player seat 名前 プレイヤー"),
    (Meaning::Deck, "deck stock デッキ 山札"),
];

/// The first words of the cells that put nobody out of play, under [`Meaning::Out`] and under [`Meaning::Status`].
const NOT_OUT: &str = "false no 0 none null [] いいえ";
const STILL_IN: &str = "true null yes 1 ok success active in live playing all allin check call bet raise show showdown won lost finished complete";

#[derive(Clone, Default)]
pub(super) struct Heading {
    pub text: String,
    pub meaning: Meaning,
    /// Whose card it is, if it is numbered: the same for `p2 card1` and `p2 card2`, or for `hero1` and `hero2`.
    pub owner: Option<String>,
    /// In lower case, with numbers apart: `holeCard1` is `hole`, `card` and `1`.
    words: Vec<String>,
}

fn means(word: &str, meaning: Meaning) -> bool {
    let mut known = WORDS.iter().filter(|entry| entry.0 == meaning).flat_map(|entry| entry.1.split(' '));
    // Japanese has no spaces between its words.
    known.any(|known| word == known || (!word.is_ascii() && !known.is_ascii() && word.contains(known)))
}

fn is_digits(word: &str) -> bool {
    word.starts_with(char::is_numeric)
}

/// Whether a word only says which part of a card a column has, as `suit` does, and the letters of `S1` and `C1`.
fn is_part_of_card(word: &str) -> bool {
    is_among("c s", word) || [Meaning::Cards, Meaning::Rank, Meaning::Suit].iter().any(|&part| is_exactly(word, part))
}

fn is_exactly(word: &str, meaning: Meaning) -> bool {
    WORDS.iter().any(|entry| entry.0 == meaning && is_among(entry.1, word))
}

/// All the words but those of the card and its number.
fn owner(words: &[String]) -> Option<String> {
    let after_card = words.windows(2).rposition(|pair| is_part_of_card(&pair[0]) && is_digits(&pair[1]));
    let number =
        after_card.map(|card| card + 1).or(words.len().checked_sub(1).filter(|&last| is_digits(&words[last])))?;
    let others = words.iter().enumerate().filter(|&(place, word)| place != number && !is_part_of_card(word));
    Some(others.map(|(_, word)| word.as_str()).collect())
}

impl Heading {
    pub fn new(text: &str) -> Self {
        let letters: Vec<char> = narrow(text).chars().take(100).collect();
        let class = |c: &char| (c.is_alphabetic(), c.is_numeric(), c.is_ascii());
        let words = letters.chunk_by(|a, b| class(a) == class(b) && !(a.is_lowercase() && b.is_uppercase()));
        let words = words.filter(|word| word[0].is_alphanumeric()).map(|word| String::from_iter(word).to_lowercase());
        let words: Vec<String> = words.collect();
        let mut heading = Self { text: text.to_owned(), meaning: Meaning::Unknown, owner: owner(&words), words };
        heading.meaning = match WORDS.iter().find(|entry| heading.has(entry.0)).map(|entry| entry.0) {
            _ if text.ends_with('#') => Meaning::Label,
            _ if heading.words == ["in", "hand"] => Meaning::Status,
            Some(Meaning::Name) if heading.is_numbered() => Meaning::Unknown,
            meaning => meaning.unwrap_or_default(),
        };
        heading
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.words.iter().any(|word| means(word, meaning))
    }

    pub fn has_word(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_among(list, word))
    }

    pub fn is_numbered(&self) -> bool {
        self.owner.is_some()
    }

    /// Whether it says no more than that these are the cards, as `hole cards` does and `kept cards` does not.
    pub fn is_just_cards(&self) -> bool {
        self.meaning == Meaning::Cards
            && self.words.iter().all(|word| is_digits(word) || is_exactly(word, self.meaning))
    }

    pub fn names_cards(&self) -> bool {
        matches!(self.meaning, Meaning::Cards | Meaning::Board | Meaning::Suit)
    }

    pub fn names_suit(&self) -> bool {
        self.has(Meaning::Suit) || (self.has_word("s") && self.is_numbered())
    }

    /// Which card it is of: the same for `card2_rank` and `suit2`.
    pub fn card(&self) -> impl Iterator<Item = &String> {
        self.words.iter().filter(|word| !is_part_of_card(word))
    }

    /// Whether a cell under it may put something out of play.
    pub fn may_put_out(&self, cell: &str) -> bool {
        let (harmless, start) =
            (if self.meaning == Meaning::Out { NOT_OUT } else { STILL_IN }, cell.split([' ', '_', '-']));
        !cell.is_empty() && !start.take(1).any(|word| word.is_empty() || is_among(harmless, word))
    }

    /// As a message names the column at this index.
    pub fn name(&self, index: usize) -> String {
        if self.text.is_empty() { (index + 1).to_string() } else { quote(&self.text) }
    }
}
