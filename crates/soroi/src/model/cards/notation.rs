use super::card::{Card, Form};
use super::marked::MarkedCard;
use super::names;
use super::sets::{RankSet, SuitSet};
use crate::base::{Arrange, Error, Message, Result, fold, limits, printable, quote, say, suggest};

/// A deck's names for its ranks and suits, and the reading of text in those names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notation {
    pub ranks: Spellings,
    pub suits: Spellings,
    /// The ids of the `[[card]]` tables.
    pub own: Spellings,
    /// The words that may follow a card, each after a dot.
    pub marks: Vec<String>,
}

/// A list of names, and every folded word that means one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spellings {
    pub names: Vec<String>,
    /// Longest first, so that `S13` is not read as `S1` and a stray 3.
    words: Vec<(String, usize)>,
    /// The one-letter words again, for speed.
    letters: [Option<u8>; 128],
}

/// Ten, in data that gives each card two letters.
const ZERO: &str = "0";

impl Spellings {
    fn new(names: Vec<String>, aliases: impl Fn(&str) -> Vec<&'static str>) -> Self {
        let mut words: Vec<(String, usize)> = names.iter().map(|name| fold(name)).zip(0..).collect();
        for (index, name) in names.iter().enumerate() {
            for alias in aliases(name) {
                if words.iter().all(|(word, _)| word != alias) {
                    words.push((alias.to_owned(), index));
                }
            }
        }
        words.arrange_by_key(|(word, _)| std::cmp::Reverse(word.len()));
        let mut letters = [None; 128];
        for (word, index) in &words {
            if let &[letter] = word.as_bytes() {
                letters[usize::from(letter)] = Some(*index as u8);
                letters[usize::from(letter.to_ascii_uppercase())] = Some(*index as u8);
            }
        }
        Self { names, words, letters }
    }

    pub fn find(&self, word: &str) -> Option<usize> {
        let word = fold(word);
        let found = self.words.iter().find(|(known, _)| *known == word).map(|&(_, index)| index);
        // With no suit, as in `--wild 0`, it is likelier to mean none than to mean tens.
        found.filter(|&index| word != ZERO || self.names[index] == ZERO)
    }

    fn letter(&self, byte: u8) -> Option<usize> {
        self.letters.get(usize::from(byte)).copied().flatten().map(usize::from)
    }

    /// Each name that folded text starts with, and the text after it.
    pub fn prefixes<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        let alike = self.words.iter().filter(|(word, _)| word.as_bytes().first() == text.as_bytes().first());
        alike.filter_map(|(word, index)| Some((*index, text.strip_prefix(word.as_str())?)))
    }

    pub fn listed(&self) -> String {
        printable(&self.names.join(" "), 120)
    }
}

/// One word is read in one order throughout, or `2s3s` could hide an `s3`.
#[derive(Clone, Copy)]
enum WordOrder {
    RankFirst,
    SuitFirst,
}

/// A way to read a word. The built-in odd cards are tried last, so that a deck's own names win over them.
#[derive(Clone, Copy)]
struct Reading {
    order: WordOrder,
    takes_odd_cards: bool,
}

const READINGS: [Reading; 4] = [
    Reading { order: WordOrder::RankFirst, takes_odd_cards: false },
    Reading { order: WordOrder::SuitFirst, takes_odd_cards: false },
    Reading { order: WordOrder::RankFirst, takes_odd_cards: true },
    Reading { order: WordOrder::SuitFirst, takes_odd_cards: true },
];

impl Notation {
    pub fn new(ranks: Vec<String>, suits: Vec<String>) -> Self {
        Self {
            ranks: Spellings::new(ranks, |name| {
                let mut aliases = names::rank_aliases(name);
                aliases.extend((name == "10" || aliases.contains(&"10")).then_some(ZERO));
                aliases
            }),
            suits: Spellings::new(suits, |name| names::suit_aliases(name).to_vec()),
            own: Spellings::new(Vec::new(), |_| Vec::new()),
            marks: Vec::new(),
        }
    }

    #[must_use]
    pub fn with_own_cards(self, ids: Vec<String>) -> Self {
        Self { own: Spellings::new(ids, |_| Vec::new()), ..self }
    }

    #[must_use]
    pub fn with_marks(self, marks: &[String]) -> Self {
        Self { marks: marks.to_vec(), ..self }
    }

    pub fn name(&self, card: Card) -> String {
        let (ranks, suits) = (&self.ranks.names, &self.suits.names);
        let name = match card.form() {
            Form::Grid { rank, suit } => {
                ranks.get(rank).zip(suits.get(suit)).map(|(rank, suit)| format!("{rank}{suit}"))
            }
            Form::Joker => Some("Joker".to_owned()),
            Form::Blank => Some("Blank".to_owned()),
            Form::Bug => Some("Bug".to_owned()),
            Form::AnyRank { suit } => suits.get(suit).map(|suit| format!("{}{suit}", names::ANY)),
            Form::AnySuit { rank } => ranks.get(rank).map(|rank| format!("{rank}{}", names::ANY)),
            Form::Own(place) => self.own.names.get(place).cloned(),
        };
        name.unwrap_or_else(|| match card.form() {
            Form::Grid { rank, suit } => format!("rank {rank} of suit {suit}"),
            _ => format!("card {}", card.code()),
        })
    }

    #[inline]
    pub fn check_length(text: &str) -> Result<()> {
        if text.len() > limits::TEXT_BYTES {
            let (start, limit) = (quote(text), limits::TEXT_BYTES);
            return Err(Error::past_limit(say!(
                "{start} is longer than the limit of {limit} bytes",
                "{start} は上限の{limit}バイトを超えています"
            )));
        }
        Ok(())
    }

    /// The words of a list of cards.
    pub fn words(text: &str) -> Result<impl Iterator<Item = &str>> {
        Self::check_length(text)?;
        Ok(text.split(names::is_separator).filter(|word| !word.is_empty()))
    }

    /// As [`words`](Self::words), but a card such as `ace of spades` is one, unless this deck has a card `of`.
    pub fn card_words<'a>(&self, text: &'a str) -> Result<impl Iterator<Item = &'a str>> {
        Self::check_length(text)?;
        Ok(self.phrases(text, names::is_separator))
    }

    fn phrases<'a>(&self, text: &'a str, is_gap: fn(char) -> bool) -> impl Iterator<Item = &'a str> {
        let is_card = |word: &str| self.try_word(word, &mut Vec::new());
        names::phrases(text, is_gap).flat_map(move |phrase| {
            let is_apart = phrase.len() > 4 && phrase.contains(is_gap) && (is_card("of") || is_card("red"));
            phrase.split(move |c| is_apart && is_gap(c)).filter(|word| !word.is_empty())
        })
    }

    /// The cards in a list, whether or not a deck has them.
    pub fn read_list(&self, text: &str) -> Result<Vec<Card>> {
        let mut cards = Vec::new();
        self.card_words(text)?.try_for_each(|word| self.read_word(word, &mut cards))?;
        Ok(cards)
    }

    /// The same with their marks.
    pub fn read_marked_list(&self, text: &str) -> Result<Vec<MarkedCard>> {
        let mut cards = Vec::new();
        self.card_words(text)?.try_for_each(|word| self.read_marked_word(word, &mut cards))?;
        Ok(cards)
    }

    /// Appends the cards of a list such as `As Kd, 9h`. It gives up, part way, at a word of any other form.
    #[inline]
    pub fn try_plain_list(&self, text: &str, cards: &mut Vec<Card>) -> bool {
        let is_gap = |byte: &u8| matches!(byte, b' ' | b',' | b'\t');
        let mut rest = text.as_bytes();
        loop {
            rest = match rest {
                [] => return text.len() <= limits::TEXT_BYTES,
                [gap, rest @ ..] if is_gap(gap) => rest,
                [rank, suit, rest @ ..] if rest.first().is_none_or(is_gap) => {
                    let Some(card) = self.two_letters(*rank, *suit) else { return false };
                    cards.push(card);
                    rest
                }
                _ => return false,
            }
        }
    }

    #[inline]
    fn two_letters(&self, rank: u8, suit: u8) -> Option<Card> {
        Some(Card::of(self.ranks.letter(rank)?, self.suits.letter(suit)?))
    }

    /// Appends the cards that one word holds.
    pub fn read_word(&self, word: &str, cards: &mut Vec<Card>) -> Result<()> {
        if self.try_word(word, cards) { Ok(()) } else { Err(self.no_card(word)) }
    }

    /// As [`read_word`](Self::read_word), but only says whether the word was cards.
    #[inline]
    pub fn try_word(&self, word: &str, cards: &mut Vec<Card>) -> bool {
        if let &[rank, suit] = word.as_bytes()
            && let Some(card) = self.two_letters(rank, suit)
        {
            cards.push(card);
            return true;
        }
        self.try_unmarked(word, cards)
            || (!self.marks.is_empty() && self.try_marked(word, cards).is_some_and(|marks| marks.is_ok()))
    }

    /// As [`read_word`](Self::read_word), with the marks. They belong to the word's last card.
    pub fn read_marked_word(&self, word: &str, cards: &mut Vec<MarkedCard>) -> Result<()> {
        let mut plain = Vec::new();
        let marks = match self.try_unmarked(word, &mut plain) {
            true => 0,
            false => self.try_marked(word, &mut plain).unwrap_or_else(|| Err(self.no_card(word)))?,
        };
        let last = plain.pop().map(|card| MarkedCard::new(card, marks));
        cards.extend(plain.into_iter().map(MarkedCard::from).chain(last));
        Ok(())
    }

    /// `None` unless the word is cards, a dot and more. The cards are appended only if the rest is marks.
    fn try_marked(&self, word: &str, cards: &mut Vec<Card>) -> Option<Result<u32>> {
        let (folded, mut read) = (fold(word), Vec::new());
        // The last dot is tried first, as a deck's own names may have dots.
        let (dot, _) = folded
            .rmatch_indices('.')
            .take(limits::MARKS + 1)
            .find(|&(dot, _)| self.try_unmarked(&folded[..dot], &mut read))?;
        let marks = folded[dot + 1..].split('.').try_fold(0, |marks, mark| {
            match self.marks.iter().position(|known| fold(known) == mark) {
                Some(place) => Ok(marks | 1 << place),
                None => Err(self.no_mark(mark, word)),
            }
        });
        cards.extend(read.into_iter().filter(|_| marks.is_ok()));
        (dot + 1 < folded.len()).then_some(marks)
    }

    fn no_mark(&self, mark: &str, word: &str) -> Error {
        let advice = match self.marks.is_empty() {
            true => say!(
                "these rules have no `[[bonus]]` with a `mark`",
                "このルールには `mark` のある `[[bonus]]` がありません"
            ),
            false => suggest(mark, self.marks.iter().map(String::as_str)),
        };
        let (mark, word) = (quote(mark), quote(word));
        Error::unknown_card(say!(
            "{word} is not a card, as there is no mark {mark}; {advice}",
            "{word} の {mark} という印はありません。{advice}",
            advice
        ))
    }

    fn try_unmarked(&self, word: &str, cards: &mut Vec<Card>) -> bool {
        let mut folded = fold(word);
        if folded.contains(names::is_separator) {
            folded = folded.split(names::is_separator).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("_");
        }
        !folded.is_empty() && READINGS.iter().any(|&reading| self.read_run(&folded, reading, cards))
    }

    #[cold]
    fn no_card(&self, word: &str) -> Error {
        if let Some(Err(error)) = self.try_marked(word, &mut Vec::new()) {
            return error;
        }
        let (hint, word, ranks, suits) = (odd_card_hint(word), quote(word), self.ranks.listed(), self.suits.listed());
        Error::unknown_card(say!(
            "{word} is not a card of this deck; {hint}write a rank ({ranks}), then a suit ({suits})",
            "{word} はこのデッキのカードではありません。{hint}ランク（{ranks}）とスート（{suits}）を続けて書いてください",
            hint
        ))
    }

    /// Reads cards with nothing between them, if the whole text can be read so.
    fn read_run(&self, text: &str, reading: Reading, cards: &mut Vec<Card>) -> bool {
        if let Some((card, _)) = self.first_card(text, reading, str::is_empty) {
            cards.push(card);
            return true;
        }
        if self.first_card(text, reading, |_| true).is_none() {
            return false;
        }
        // From the end backwards, so that each choice is known to leave a readable rest.
        let mut steps: Vec<Option<(Card, usize)>> = vec![None; text.len() + 1];
        for (start, _) in text.char_indices().rev() {
            let readable = |rest: &str| rest.is_empty() || steps[text.len() - rest.len()].is_some();
            let step = self.first_card(&text[start..], reading, readable);
            steps[start] = step.map(|(card, rest)| (card, text.len() - rest.len()));
        }
        cards.extend(std::iter::successors(steps[0], |&(_, next)| steps[next]).map(|(card, _)| card));
        steps[0].is_some()
    }

    /// The card at the start of the text that leaves a rest which `accept` takes.
    fn first_card<'a>(
        &'a self,
        text: &'a str,
        reading: Reading,
        accept: impl Fn(&str) -> bool,
    ) -> Option<(Card, &'a str)> {
        let Reading { order, takes_odd_cards } = reading;
        let (first, second) = match order {
            WordOrder::RankFirst => (&self.ranks, &self.suits),
            WordOrder::SuitFirst => (&self.suits, &self.ranks),
        };
        let spelled = first.prefixes(text).flat_map(|(one, rest)| {
            let joined = rest.strip_prefix('の').into_iter().flat_map(|rest| second.prefixes(rest));
            second.prefixes(rest).chain(joined).map(move |(other, rest)| match order {
                WordOrder::RankFirst => (Card::of(one, other), rest),
                WordOrder::SuitFirst => (Card::of(other, one), rest),
            })
        });
        let jokers = names::JOKERS.iter().filter_map(|joker| Some((Card::JOKER, text.strip_prefix(joker)?)));
        let worded = self.in_english(text);
        let own = self.own.prefixes(text).map(|(place, rest)| (Card::own(place), rest));
        let usual =
            jokers.chain(spelled).chain(own).chain(worded).chain(self.pictured(text)).find(|(_, rest)| accept(rest));
        usual.or_else(|| takes_odd_cards.then(|| self.odd_cards(text, order).find(|(_, rest)| accept(rest))).flatten())
    }

    /// Each card that the text starts with in English, such as `7_of_hearts` or `tenspades`, and the text after it.
    fn in_english<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (Card, &'a str)> {
        let numbers = names::number_words(text).filter_map(|(n, rest)| Some((self.ranks.find(&n.to_string())?, rest)));
        numbers.chain(self.ranks.prefixes(text)).flat_map(|(rank, rest)| {
            let suit = names::after_of(rest).unwrap_or(rest);
            // A mere letter needs the `of`, or `tens` would be a card.
            let suits = self.suits.prefixes(suit).filter(move |(_, after)| rest.len() - after.len() > 1);
            suits.map(move |(suit, after)| (Card::of(rank, suit), after))
        })
    }

    /// Each built-in odd card that the text starts with, and the text after it.
    fn odd_cards<'a>(&'a self, text: &'a str, order: WordOrder) -> impl Iterator<Item = (Card, &'a str)> {
        type Half<'a> = (&'a Spellings, fn(usize) -> Card);
        let (by_rank, by_suit): (Half<'a>, Half<'a>) = ((&self.ranks, Card::any_suit), (&self.suits, Card::any_rank));
        let (first, second) = match order {
            WordOrder::RankFirst => (by_rank, by_suit),
            WordOrder::SuitFirst => (by_suit, by_rank),
        };
        let name_first = first
            .0
            .prefixes(text)
            .filter_map(move |(place, rest)| Some((first.1(place), rest.strip_prefix(names::ANY)?)));
        let name_last = text.strip_prefix(names::ANY).into_iter().flat_map(move |rest| second.0.prefixes(rest));
        let named = [(Card::BUG, "bug"), (Card::BLANK, "blank")].into_iter();
        let named = named.filter_map(move |(card, word)| Some((card, text.strip_prefix(word)?)));
        named.chain(name_first).chain(name_last.map(move |(place, rest)| (second.1(place), rest)))
    }

    fn pictured<'a>(&self, text: &'a str) -> Option<(Card, &'a str)> {
        let mut chars = text.chars();
        let (rank, suit) = names::unicode_card(chars.next()?)?;
        Some((Card::of(self.ranks.find(rank)?, self.suits.find(suit)?), chars.as_str()))
    }

    /// The ranks that a word such as `7` or `J-A` names. A range climbs, and goes round the top.
    pub fn rank_span(&self, word: &str) -> Option<RankSet> {
        let word = fold(word);
        let (low, high) = word.split_once(['-', '–', '~', '〜']).unwrap_or((&word, &word));
        let (low, high, count) = (self.ranks.find(low)?, self.ranks.find(high)?, self.ranks.names.len());
        let length = (high + count - low) % count + 1;
        Some((0..length).fold(0, |set, step| set | 1 << ((low + step) % count)))
    }

    /// The ranks in a list of ranks and ranges, if it is one and is not empty.
    pub fn rank_set(&self, text: &str) -> Option<RankSet> {
        let (ranks, cards) = self.read_ranks_and_cards(text).ok()?;
        (ranks != 0 && cards.is_empty()).then_some(ranks)
    }

    /// The suits in a list such as `h s` or `hs`, if it is one and is not empty.
    pub fn suit_set(&self, text: &str) -> Option<SuitSet> {
        let mut suits = 0;
        for word in Self::words(text).ok()? {
            match self.suits.find(word) {
                Some(suit) => suits |= 1 << suit,
                None => {
                    for letter in fold(word).chars() {
                        suits |= 1 << self.suits.find(&letter.to_string())?;
                    }
                }
            }
        }
        (suits != 0).then_some(suits)
    }

    /// Reads a list that mixes ranks, ranges of ranks and cards.
    pub fn read_ranks_and_cards(&self, text: &str) -> Result<(RankSet, Vec<MarkedCard>)> {
        let (mut ranks, mut cards) = (0, Vec::new());
        fn is_dash(c: char) -> bool {
            "-－–".contains(c)
        }
        // `J - K` is a range too, and must not be read as two ranks.
        let text = text.split(is_dash).map(str::trim).collect::<Vec<_>>().join("-");
        for chunk in self.phrases(&text, |c| names::is_separator(c) && !is_dash(c)) {
            if let Some(span) = self.rank_span(chunk) {
                ranks |= span;
                continue;
            }
            for word in self.card_words(chunk)? {
                match self.ranks.find(word) {
                    Some(rank) => ranks |= 1 << rank,
                    None if self.read_marked_word(word, &mut cards).is_ok() => {}
                    None => return Err(self.no_rank_or_card(word)),
                }
            }
        }
        Ok((ranks, cards))
    }

    fn no_rank_or_card(&self, word: &str) -> Error {
        if odd_card_hint(word) != Message::default() || self.try_marked(word, &mut Vec::new()).is_some() {
            return self.no_card(word);
        }
        let (word, ranks, suits) = (quote(word), self.ranks.listed(), self.suits.listed());
        Error::unknown_card(say!(
            "{word} is no rank or card of this deck, which has ranks {ranks} and suits {suits}",
            "{word} はこのデッキのランクでもカードでもありません。ランクは {ranks}、スートは {suits} です"
        ))
    }
}

/// For the words that other games have for odd cards.
fn odd_card_hint(word: &str) -> Message {
    let starts_with = |names: &[&str]| names.iter().any(|name| fold(word).starts_with(name));
    if starts_with(&["stone", "ストーン"]) {
        say!(
            "one with no rank and no suit is `Blank`; for any other, ",
            "ランクもスートもないカードは `Blank` です。ほかは"
        )
    } else if starts_with(&["wild", "ワイルド"]) {
        say!(
            "a nine of any suit is `9_`, and a card that can be anything is `Joker`; for any other, ",
            "どのスートにもなる9は `9_`、どのカードにもなるものは `Joker` です。ほかは"
        )
    } else {
        Message::default()
    }
}
