//! One line's cards, and how they part into hands and a board.

use std::borrow::Cow;

use soroi::ErrorCode::{BadLayout, CardCount, MissingCard};
use soroi::message::say;
use soroi::{Card, Deck, Rules};

use super::headings::{Heading, Meaning};
use super::plan::{Deal, out_of_play};
use super::words::{Vocabulary, is_out, pieces};
use crate::error::{Result, refusal};
use crate::text::{is_nothing, quote};

/// The cards on one line of a [`HandFile`](super::HandFile). The deck has them all at once.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub(super) number: u64,
    cards: Vec<Card>,
    /// Where each hand ends, and its seat. The board follows the last.
    hands: Vec<(usize, usize)>,
    pub(super) has_board: bool,
    /// What set the hands apart, if anything did.
    gap: Option<u8>,
    kept: Vec<Card>,
}

impl Line {
    /// The line's number in the file, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Every card on the line: each hand's, then the board's.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The own cards of each player who is in.
    pub fn hands(&self) -> impl ExactSizeIterator<Item = &[Card]> {
        let start = |hand: usize| hand.checked_sub(1).map_or(0, |before| self.hands[before].0);
        self.hands.iter().enumerate().map(move |(hand, &(end, _))| &self.cards[start(hand)..end])
    }

    /// The seat, from 0, of each of the [`hands`](Self::hands). A seat that is out leaves a gap.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = usize> {
        self.hands.iter().map(|&(_, seat)| seat)
    }

    /// The shared cards.
    pub fn board(&self) -> &[Card] {
        &self.cards[self.hands.last().map_or(0, |&(end, _)| end)..]
    }

    /// In a file of holds, the cards that were kept.
    pub fn kept(&self) -> &[Card] {
        &self.kept
    }

    /// Reads a hand and its hold. Without a mark or a column to tell where the hold starts, it follows a whole hand.
    pub(super) fn read_hold(&mut self, deal: &Deal, row: &str, words: &Vocabulary) -> Result<()> {
        let text =
            ["->", "=>", "→", "｜", "/", "／"].iter().fold(deal.own.clone(), |text, mark| text.replace(mark, "|"));
        let read = |text: &str| {
            let cells = text.split(['\n', '|']).filter(|cell| !is_nothing(cell)).collect::<Vec<_>>().join(" ");
            words.cards(&cells).map_or_else(|| words.deck.parse(&cells), Ok)
        };
        (self.cards, self.kept) = match (&deal.hold, text.split_once('|')) {
            ([Some(kept), _], _) => (read(&text)?, read(kept)?),
            ([_, Some(thrown)], _) => {
                let (hand, mut kept) = (read(&text)?, read(&text)?);
                for card in read(thrown)? {
                    let name = quote(&words.deck.name(card));
                    let cause =
                        say!("{name} is discarded, but is not in the hand", "捨てたカードの {name} が手札にありません");
                    kept.remove(kept.iter().position(|&other| other == card).ok_or(refusal(MissingCard, cause))?);
                }
                (hand, kept)
            }
            (_, Some((hand, kept))) => (read(hand)?, read(kept)?),
            _ if !deal.board.is_empty() => (read(&text)?, read(&deal.board)?),
            _ => {
                let (mut hand, last) = (read(&text)?, row.rsplit_once([',', ';', '\t', '\n', '|']));
                if hand.len() <= words.hole && !last.is_some_and(|(_, last)| is_nothing(last.trim_matches('"'))) {
                    let cause = say!(
                        "the hand has no hold; write the cards kept after `|`, as in `Ah Kh 9c 5d 2s | Ah Kh`, or `| none`",
                        "残したカードがありません。`Ah Kh 9c 5d 2s | Ah Kh` や `| なし` のように `|` の後ろに書いてください"
                    );
                    return Err(refusal(BadLayout, cause));
                }
                let kept = hand.split_off(words.hole.min(hand.len()));
                (hand, kept)
            }
        };
        self.hands = vec![(self.cards.len(), 0)];
        Ok(words.deck.check(&self.cards)?)
    }

    pub(super) fn has_bars(&self) -> bool {
        self.gap == Some(b'|')
    }

    /// Reads a line such as `As Kd 9h` or `As,Kd,9h`, which most files are made of, and cuts it into hands of a size
    /// if one is given. It is false for any other line.
    #[inline]
    pub(super) fn try_plain_list(&mut self, text: &str, deck: &Deck, size: Option<usize>) -> bool {
        let (bytes, cards) = (text.as_bytes(), text.len() / 3 + 1);
        let gap = bytes.get(2).copied().unwrap_or(b' ');
        self.cards.clear();
        self.hands.clear();
        let is_read = matches!(gap, b' ' | b',' | b';' | b'\t')
            && bytes.len() % 3 == 2
            && bytes.chunks_exact(3).all(|card| card[2] == gap)
            && size.is_none_or(|size| cards >= 2 * size && cards.is_multiple_of(size))
            && deck.parse_into(text, &mut self.cards).is_ok()
            && self.cards.len() == cards;
        let size = size.unwrap_or(cards);
        self.hands.extend((0..cards / size).map(|seat| ((seat + 1) * size, seat)));
        is_read
    }

    /// Reads hands apart by `|`, or else by labels or in cells, and then any board after `/`.
    pub(super) fn read(&mut self, deal: &Deal, has_seats: bool, words: &Vocabulary) -> Result<()> {
        self.cards.clear();
        self.hands.clear();
        let mut text = Cow::from(&deal.own);
        // 0xef starts the full-width marks.
        if memchr::memchr2(b':', 0xef, text.as_bytes()).is_some() {
            let narrow = text.replace('｜', "|").replace('／', "/").replace('：', ":");
            let gap = if has_seats && !narrow.contains('|') { "\n" } else { "|" };
            text = if narrow.contains(':') { without_labels(&narrow, gap, words)? } else { narrow }.into();
        }
        let (own, board) =
            memchr::memchr(b'/', text.as_bytes()).map_or((&*text, ""), |at| (&text[..at], &text[at + 1..]));
        self.has_board = own.len() < text.len() || !deal.board.is_empty();
        let has_cells = has_seats && own.contains('\n');
        let own =
            if has_seats && !has_cells && !own.contains('|') { with_groups_apart(own, words)? } else { own.into() };
        self.gap = [b'|', b'\n']
            .into_iter()
            .find(|&gap| memchr::memchr(gap, own.as_bytes()).is_some() && (has_seats || gap == b'|'));
        for (seat, hand) in pieces(&own, [self.gap.unwrap_or(b'|'); 2]).enumerate() {
            if !is_out(hand) {
                self.add(hand, words)?;
            }
            if !self.board().is_empty() {
                self.hands.push((self.cards.len(), seat));
            } else if self.has_bars() && hand.trim().is_empty() {
                let player = seat + 1;
                return Err(refusal(CardCount, say!("hand {player} has no cards", "{player}人目の手札がありません")));
            }
        }
        let mut flop = None;
        for part in
            [board, &deal.board].into_iter().flat_map(|board| pieces(board, *b"|/")).filter(|part| !is_out(part))
        {
            if self.add(part, words)? > 1
                && let Some(first) = flop.replace(part)
            {
                let (first, second) = (quote(first.trim()), quote(part.trim()));
                let cause = say!(
                    "{first} and {second} both stand as the board; write one board, last, or pick with --columns",
                    "ボードが {first} と {second} の2つあります。最後に1つだけ書くか、--columns で選んでください"
                );
                return Err(refusal(BadLayout, cause));
            }
        }
        Ok(())
    }

    /// Appends some cards, and says how many.
    fn add(&mut self, text: &str, words: &Vocabulary) -> Result<usize> {
        let before = self.cards.len();
        if let Err(error) = words.deck.parse_into(text, &mut self.cards) {
            words.cards(text).ok_or(error)?;
            words.deck.parse_into(&words.glued(text), &mut self.cards)?;
        }
        Ok(self.cards.len() - before)
    }

    /// Cuts a mere list of cards into hands, and checks that the hands fit the rules.
    pub(super) fn seat(&mut self, rules: &Rules, has_header: bool) -> Result<()> {
        let cards = self.cards.len() - self.board().len();
        let is_one_list = self.hands.len() == 1 && (self.gap.is_none() || (!has_header && cards > rules.hole()));
        if !self.has_bars() && (is_one_list || self.hands.len() == cards) {
            self.cut(if self.has_board { rules.hole().max(1) } else { rules.deal() }, has_header)?;
        }
        // Seats that only cells or labels set apart must be alike, or a card may have strayed from one to the next.
        let (first, has_board) = (self.hands[0].0, !self.board().is_empty());
        let is_any_size = rules.board() == 0 && (self.hands.len() > 1 || first < rules.deal());
        let size = if is_any_size || (!has_board && first == rules.deal()) { first } else { rules.hole() };
        let misfits = |hand: &[Card]| match self.has_bars() {
            true => rules.board() > 0 && has_board && hand.len() > size,
            false => hand.len() != size,
        };
        let cause = if let Some((hand, seat)) = self.hands().zip(self.seats()).find(|(hand, _)| misfits(hand)) {
            let (player, cards) = (seat + 1, hand.len());
            say!(
                "hand {player} has {cards} cards, not {size}; head a board `board` or put it after `/`, or use --columns",
                "{player}人目の手札が{size}枚ではなく{cards}枚です。ボードは `ボード` の列か `/` の後ろに書くか、--columns で選んでください"
            )
        } else if (1..self.board().len()).contains(&rules.board()) {
            let (cards, most) = (self.board().len(), rules.board());
            say!(
                "the board has {cards} cards, but these rules deal {most}",
                "ボードが{cards}枚あります。このルールでは{most}枚までです"
            )
        } else {
            return Ok(());
        };
        Err(refusal(CardCount, cause))
    }

    /// Cuts one list into hands. Where each card had a cell, a whole hand of empty cells is a seat that is out.
    fn cut(&mut self, size: usize, has_header: bool) -> Result<()> {
        let cards = self.cards.len() - self.board().len();
        let is_seat = |cells: &[(usize, usize)]| cells.len() == size && cells[0].1 / size == cells[size - 1].1 / size;
        let has_seats =
            self.hands.len() == cards && self.hands.chunks(size).all(is_seat) && (has_header || cards > size);
        if has_seats {
            self.hands = self.hands.chunks(size).map(|cells| (cells[size - 1].0, cells[0].1 / size)).collect();
        } else if cards >= 2 * size && cards.is_multiple_of(size) && !(has_header && self.gap.is_some()) {
            self.hands.clear();
            self.hands.extend((size..=cards).step_by(size).zip(0..));
        } else {
            let cause = say!(
                "{cards} cards do not make two or more hands of {size}; set hands apart with `|`",
                "{cards}枚は、{size}枚ずつの手札2人分以上に分けられません。手札を `|` で区切ってください"
            );
            return Err(refusal(CardCount, cause));
        }
        Ok(())
    }
}

/// A list such as `AsKs QhQd` or `[As Ks] [Qh Qd]` with a line feed between its groups, which are never cut again.
fn with_groups_apart<'a>(text: &'a str, words: &Vocabulary) -> Result<Cow<'a, str>> {
    for gap in ["]", ")", ",", ";", "、", "\t", "  ", " - ", " "] {
        let groups = || text.split(gap).filter(|group| group.contains(|c: char| c.is_alphanumeric() || !c.is_ascii()));
        if !text.contains(gap) || groups().nth(1).is_none() || groups().all(|group| group.len() <= 3) {
            continue;
        }
        let sizes: Vec<usize> = groups().map(|group| words.count(group)).collect();
        if sizes.contains(&0) || sizes.iter().all(|&size| size == 1) {
            continue;
        } else if sizes.iter().all(|&size| size == sizes[0]) {
            return Ok(groups().collect::<Vec<_>>().join("\n").into());
        }
        let text = quote(text.trim());
        let cause = say!(
            "{text} has groups of cards that differ in size; set hands apart with `|`, and put a board last, after `/`",
            "{text} のカードのまとまりは枚数がそろっていません。手札は `|` で区切り、ボードは最後に `/` に続けて書いてください"
        );
        return Err(refusal(CardCount, cause));
    }
    Ok(text.into())
}

/// `North: As Ks South: Qh Qd Board: 2c 3c 4c` with `gap` between its seats, and `/` before its board.
fn without_labels(text: &str, gap: &str, words: &Vocabulary) -> Result<String> {
    const GAPS: [char; 7] = [' ', '\t', '\n', ',', ';', '|', '/'];
    let (text, mut marked, mut board) = (text.replace('\n', " "), Vec::new(), String::new());
    let (parts, mut label): (Vec<&str>, _) = (text.split(':').collect(), Heading::default());
    for (place, piece) in parts.iter().enumerate() {
        // A label is the last few words before its colon.
        let mut starts = piece.trim_end().rmatch_indices(GAPS).map(|(gap, _)| gap + 1).take(3).peekable();
        let last_word = starts.peek().copied().unwrap_or(0);
        let is_hand = |hand: &str| is_out(hand.trim_matches(GAPS)) || words.count(hand) > 0;
        let end = match place + 1 < parts.len() {
            true => starts.find(|&start| is_hand(&piece[..start])).unwrap_or(if place == 0 { 0 } else { last_word }),
            false => piece.len(),
        };
        let (hand, shared) = piece[..end].split_once('/').unwrap_or((&piece[..end], ""));
        let hand = hand.trim_matches(GAPS);
        match label.meaning {
            Meaning::Board | Meaning::Table if parts.len() > 2 => board.extend(["/", hand]),
            Meaning::Out | Meaning::Status => return Err(out_of_play(&quote(label.text.trim()), hand)),
            Meaning::Label | Meaning::Deck if parts.len() > 2 => {}
            _ if place == 0 && hand.is_empty() => {}
            _ => marked.push(hand),
        }
        board.extend([if shared.is_empty() { "" } else { "/" }, shared]);
        label = Heading::new(&piece[end..]);
    }
    // Prose with a colon is left whole, to be quoted as it stands.
    Ok(if marked.iter().any(|hand| words.rough_count(hand) > 0) { marked.join(gap) + &board } else { text.clone() })
}
