use super::line::Line;
use super::parts::{Cards, PartMemo, Vocabulary};
use crate::base::{Arrange, Error, Result, counted, say};
use crate::draw::select;
use crate::model::Card;

/// What a [`StrategyCard`](crate::StrategyCard) says of one hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The place of the line that applies, from 0.
    pub line: usize,
    /// The cards to keep, in the order they were given.
    pub keep: Vec<Card>,
}

/// Reads a card for hand after hand. It remembers the parts that it has seen, and so gets quicker.
#[derive(Debug)]
pub struct CardReader<'a> {
    words: &'a Vocabulary,
    lines: &'a [Line],
    memo: PartMemo,
}

impl<'a> CardReader<'a> {
    pub(super) fn new(words: &'a Vocabulary, lines: &'a [Line]) -> Self {
        Self { words, lines, memo: PartMemo::default() }
    }

    /// The line that applies to a hand, and what it keeps. The order of the cards makes no difference.
    ///
    /// # Errors
    /// The cards are not a whole deal from the deck.
    pub fn advise(&mut self, hand: &[Card]) -> Result<Advice> {
        let rules = &self.words.rules;
        rules.deck().check(hand)?;
        if hand.len() != rules.deal() {
            let (deal, given) = (counted(rules.deal(), "card"), hand.len());
            return Err(Error::card_count(say!(
                "a strategy card is for a whole hand of {deal}, not {given}",
                "戦略表を引くには、手札{deal}枚がすべて必要です（指定は{given}枚）",
                deal
            )));
        } else if self.words.fewest_kept == hand.len() {
            return Ok(Advice { line: 0, keep: hand.to_vec() });
        }
        let mut sorted = Cards::from_slice(hand);
        sorted.arrange_by_key(|&card| self.words.place(card));
        let (line, _, keep) = self.read(&sorted);
        let mut left: Cards = select(&sorted, keep as u32).collect();
        let mut take = |card: &Card| left.iter().position(|kept| kept == card).map(|place| left.swap_remove(place));
        Ok(Advice { line, keep: hand.iter().filter_map(&mut take).collect() })
    }

    /// For a hand in the order that settles which part is kept: the line, the part that fits it, and all that is kept.
    pub(super) fn read(&mut self, hand: &[Card]) -> (usize, usize, usize) {
        let (words, lines) = (self.words, self.lines);
        let standings = self.memo.look_up(words, hand, u32::MAX, &mut |part| {
            let standing =
                |sight| Some((lines.iter().position(|line| line.fits(sight))? as u32) << 8 | u32::from(sight.kind));
            words.sights(part).iter().filter_map(standing).min().unwrap_or(u32::MAX)
        });
        let (first, choosers) = (standings.into_iter().min().unwrap_or(0), words.choosers(hand));
        let fitting = (0..standings.len()).filter(|&part| standings[part] == first);
        let part = fitting.min_by_key(|part| (choosers & !part).count_ones()).unwrap_or(0);
        (first as usize >> 8, part, words.padded(part, choosers))
    }
}
