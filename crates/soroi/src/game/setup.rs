use super::round::{Action, Round};
use crate::base::{Error, Result, counted, limits, say};
use crate::deal::Dealer;
use crate::model::{Bias, Card, Luck, Pity, Rates, Rules};

/// How a [`Round`] starts. With a list of actions, it replays the round exactly.
#[derive(Clone, Debug)]
#[must_use]
pub struct RoundSetup {
    rules: Rules,
    seed: u64,
    seats: usize,
    bias: Bias,
    dead: Vec<Card>,
    misses: Vec<u64>,
}

impl Rules {
    /// Sets up a round for two seats, from a full deck and with the rules' own dealer.
    pub fn round(&self, seed: u64) -> RoundSetup {
        RoundSetup {
            rules: self.clone(),
            seed,
            seats: 2,
            bias: self.bias().clone(),
            dead: Vec::new(),
            misses: Vec::new(),
        }
    }
}

impl RoundSetup {
    /// Sets the number of players, from 1 to [`limits::SEATS`].
    pub fn seats(mut self, seats: usize) -> Self {
        self.seats = seats;
        self
    }

    /// Sets the luck of every seat's deal and draw, in place of any rates or pity. A board is dealt fairly.
    pub fn luck(mut self, luck: Luck) -> Self {
        self.bias = Bias::Luck(luck);
        self
    }

    /// Sets the rates of every seat's deal and draw, in place of any luck or pity. Seats that share a board cannot all have
    /// them exactly: the first does, and the others are dealt to the board as a draw is.
    pub fn rates(mut self, rates: &Rates) -> Self {
        self.bias = Bias::Rates(rates.clone());
        self
    }

    /// Sets the pity of every seat's deal, in place of any luck or rates. Each seat has its own [`misses`](Self::misses).
    /// Seats that are due are dealt first, and one for which the cards left fall short stays due.
    pub fn pity(mut self, pity: &Pity) -> Self {
        self.bias = Bias::Pity(pity.clone());
        self
    }

    /// Sets how many deals in a row have missed the aim of the pity, seat by seat, as the last round's
    /// [seats](crate::Seat::misses) had it. Any more seats have missed none.
    pub fn misses(mut self, misses: &[u64]) -> Self {
        self.misses = misses.to_vec();
        self
    }

    /// Leaves out cards that everyone knows are gone, as from a deck that runs down over several rounds.
    pub fn dead(mut self, cards: &[Card]) -> Self {
        self.dead = cards.to_vec();
        self
    }

    /// The round, before any action.
    ///
    /// # Errors
    /// The number of seats is out of range, or the deck lacks the dead cards or enough others to deal.
    pub fn start(&self) -> Result<Round> {
        let (rules, seats) = (&self.rules, self.seats);
        if !(1..=limits::SEATS).contains(&seats) {
            let limit = limits::SEATS;
            return Err(Error::player_count(say!(
                "a round has 1 to {limit} seats, not {seats}",
                "人数は1人から{limit}人までです（指定は{seats}人）"
            )));
        }
        let (needed, left) = (seats * rules.hole() + rules.board(), rules.deck().less(&[&self.dead])?.len());
        if needed > left {
            let seats = counted(seats, "seat");
            return Err(Error::card_count(say!(
                "a deal to {seats} takes {needed} cards, but the stock has {left}",
                "{seats}人に配るには{needed}枚必要ですが、山札は{left}枚です",
                seats
            )));
        }
        if self.misses.len() > if self.bias.pity().is_some() { seats } else { 0 } {
            return Err(Error::conflict(say!(
                "`misses` goes with `pity`, and has at most one count for each seat",
                "`misses` は `pity` と一緒に、席ごとに1つまで指定してください"
            )));
        }
        let mut dealer = Dealer::new(rules, self.seed);
        dealer.remove(&self.dead)?;
        dealer.set_bias(self.bias.clone())?;
        Ok(Round::new(dealer, seats, &self.misses, self.dead.clone()))
    }

    /// The round after these actions.
    ///
    /// # Errors
    /// As for [`start`](Self::start), or an action is illegal.
    pub fn replay(&self, actions: &[Action]) -> Result<Round> {
        let mut round = self.start()?;
        actions.iter().try_for_each(|action| round.apply(action.clone()))?;
        Ok(round)
    }
}
