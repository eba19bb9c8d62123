//! The stock of game after game, drawn from as the query's dealer would, but with a table to judge its tries.

use smallvec::SmallVec;

use crate::base::{Control, Random, Result};
use crate::deal::Prepared;
use crate::draw::objective::{Objective, cost_of_scoring};
use crate::model::{Aim, Bias, Card, Pile, Position, Rates, Rules};

/// The steps that a fair draw takes, and one that is picked by counting.
const FAIR_DRAW: f64 = 150.0;
const COUNTED_DRAW: f64 = 2e5;
/// At rates, fair draws are tried until one is accepted, unless some kind counts more times over than this.
const HEAVIEST_TRIED: f64 = 2000.0;

pub(crate) type Cards = SmallVec<[Card; 16]>;

pub(crate) struct Stock<'a> {
    /// Its rules, and its judge of kinds.
    objective: &'a Objective,
    control: &'a Control,
    /// Those that have been drawn in this game lie at the end.
    cards: Vec<Card>,
    pub left: usize,
    random: Random,
    prepared: Prepared,
}

fn heaviest(rates: &Rates, kinds: usize) -> f64 {
    (0..kinds).map(|kind| rates.weight(kind)).fold(0.0, f64::max)
}

impl<'a> Stock<'a> {
    pub fn new(objective: &'a Objective, cards: &Pile, random: Random, control: &'a Control) -> Self {
        let cards: Vec<Card> = cards.cards().collect();
        Self { objective, control, left: cards.len(), cards, random, prepared: Prepared::default() }
    }

    /// Roughly the steps that one draw takes.
    pub fn cost(rules: &Rules, bias: &Bias) -> f64 {
        let one_try = || FAIR_DRAW / 3.0 + cost_of_scoring(rules);
        match bias {
            Bias::Luck(luck) => FAIR_DRAW + if luck.is_fair() { 0.0 } else { one_try() * (luck.value().abs() + 1.0) },
            Bias::Rates(rates) => COUNTED_DRAW.min(one_try() * heaviest(rates, rules.kinds().len())),
            Bias::Pity(_) => FAIR_DRAW,
        }
    }

    pub fn start_game(&mut self) {
        self.left = self.cards.len();
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.left]
    }

    /// Deals some cards fairly.
    #[inline]
    pub fn deal(&mut self, count: usize) -> &[Card] {
        self.left -= count;
        self.random.pick(&mut self.cards[..self.left + count], count)
    }

    /// Takes out cards that are in the stock.
    pub fn take(&mut self, cards: &[Card]) {
        for card in cards {
            let place = self.cards[..self.left].iter().rposition(|other| other == card).unwrap_or(0);
            self.left -= 1;
            self.cards.swap(place, self.left);
        }
    }

    /// Shuffles back cards that are out of it.
    pub fn put_back(&mut self, cards: &[Card]) {
        for &card in cards {
            let place = self.cards[self.left..].iter().position(|&other| other == card).unwrap_or(0);
            self.cards.swap(self.left, self.left + place);
            self.left += 1;
        }
    }

    /// Fills a hand. `bias` is the query's, or that of a whole deal.
    pub fn fill(&mut self, hand: &mut Cards, board: &[Card], bias: &Bias) -> Result<()> {
        let (kept, count) = (hand.len(), self.objective.rules.deal() - board.len() - hand.len());
        match bias {
            _ if bias.is_fair() || count == 0 => {
                hand.extend_from_slice(self.deal(count));
                return Ok(());
            }
            Bias::Luck(luck) => {
                let (extra, one_more) = luck.extra_tries();
                let (mut best, mut tried) = (self.try_draw(hand, kept, board), hand.clone());
                for _ in 0..extra + usize::from(self.random.fraction() < one_more) {
                    let kind = self.try_draw(&mut tried, kept, board);
                    if luck.prefers(kind as u8, best as u8) {
                        (best, *hand) = (kind, tried.clone());
                    }
                }
            }
            Bias::Rates(rates) => self.draw_at_rates(hand, board, rates)?,
            Bias::Pity(_) => return self.fill(hand, board, &Bias::FAIR),
        }
        self.take(&hand[kept..]);
        Ok(())
    }

    /// Starts a game from a position with a deal that meets an aim.
    pub fn deal_to_aim(&mut self, position: &Position, aim: &Aim) -> Result<Cards> {
        let drawn = self.prepared.draw_to_aim(&self.objective.rules, position, aim, &mut self.random, self.control)?;
        self.take(&drawn);
        Ok(position.own.iter().copied().chain(drawn).collect())
    }

    /// Puts a fair draw after the cards kept, leaves it in the stock, and gives its kind.
    fn try_draw(&mut self, hand: &mut Cards, kept: usize, board: &[Card]) -> usize {
        let count = self.objective.rules.deal() - board.len() - kept;
        hand.truncate(kept);
        hand.extend_from_slice(self.random.pick(&mut self.cards[..self.left], count));
        self.objective.scored(hand, board)
    }

    /// A try that is accepted in proportion to its weight comes at the rates. So does a draw that is picked by counting,
    /// and so it does not matter when the tries are given up.
    fn draw_at_rates(&mut self, hand: &mut Cards, board: &[Card], rates: &Rates) -> Result<()> {
        let (rules, kept) = (&self.objective.rules, hand.len());
        let heaviest = heaviest(rates, rules.kinds().len());
        for _ in 0..if heaviest <= HEAVIEST_TRIED { (8.0 * heaviest) as usize + 100 } else { 0 } {
            let weight = rates.weight(self.try_draw(hand, kept, board));
            if self.random.fraction() * heaviest < weight {
                return Ok(());
            }
        }
        hand.truncate(kept);
        let (mut stock, board) = (Pile::EMPTY, board.to_vec());
        stock.add(&self.cards[..self.left]);
        let position = Position { own: hand.to_vec(), draws: rules.deal() - board.len() - kept, board, stock };
        hand.extend(self.prepared.draw_at_rates(rules, &position, (rates, false), &mut self.random, self.control)?);
        Ok(())
    }
}
