use super::against::Against;
use super::cards::{Card, MarkedCard};
use super::position::Position;
use super::rules::{Bias, Luck, Pity, Rates, Rules};
use crate::base::{Control, Count, Error, Result, counted, limits, say};

/// What is known of a deal, from which to ask a question: [`odds`](Self::odds), [`simulate`](Self::simulate),
/// [`reach`](Self::reach), [`holds`](Self::holds), [`payback`](Self::payback), [`tune`](Self::tune),
/// [`equity`](Self::equity) or [`table`](Self::table).
///
/// ```
/// let rules = soroi::Rules::standard();
/// let deck = rules.deck();
/// let odds = rules.query().held(&deck.parse("2h 6h 9h Kh")?).dead(&deck.parse("4c")?).odds()?;
///
/// assert_eq!(odds.total(), 47.into());
/// assert_eq!(odds.row("flush").unwrap().count(), 9.into());
/// # Ok::<(), soroi::Error>(())
/// ```
///
/// A question that cannot use a setting refuses it; none is ignored.
#[derive(Clone, Debug)]
#[must_use]
pub struct Query {
    pub(crate) rules: Rules,
    pub(crate) held: Vec<Card>,
    pub(crate) board: Vec<Card>,
    pub(crate) dead: Vec<Card>,
    /// Those of the cards held and dead, as far as they were given.
    pub(crate) held_marks: Vec<u32>,
    pub(crate) dead_marks: Vec<u32>,
    pub(crate) plays_made: usize,
    pub(crate) bias: Bias,
    pub(crate) seed: u64,
    pub(crate) draws_made: usize,
    pub(crate) players: usize,
    pub(crate) against: Against,
    pub(crate) control: Control,
}

impl Rules {
    /// Starts a question about a deal from the full deck, by the rules' own dealer.
    pub fn query(&self) -> Query {
        let none = Vec::new;
        Query {
            rules: self.clone(),
            held: none(),
            board: none(),
            dead: none(),
            held_marks: Vec::new(),
            dead_marks: Vec::new(),
            plays_made: 0,
            bias: self.bias().clone(),
            seed: 0,
            draws_made: 0,
            players: 2,
            against: Against::Good,
            control: Control::new(),
        }
    }
}

impl Query {
    /// Sets the cards that the player holds. Where the rules have a board and none is set, any cards
    /// past the player's own are the board's.
    pub fn held(mut self, cards: &[Card]) -> Self {
        (self.held, self.held_marks) = (cards.to_vec(), Vec::new());
        self
    }

    /// As [`held`](Self::held), with the marks that bear on points.
    pub fn held_marked(mut self, cards: &[MarkedCard]) -> Self {
        (self.held, self.held_marks) = cards.iter().map(|card| (card.card, card.marks)).unzip();
        self
    }

    /// The same for [`dead`](Self::dead).
    pub fn dead_marked(mut self, cards: &[MarkedCard]) -> Self {
        (self.dead, self.dead_marks) = cards.iter().map(|card| (card.card, card.marks)).unzip();
        self
    }

    /// Sets how many of a round's plays the player has made already.
    pub fn plays_made(mut self, plays: usize) -> Self {
        self.plays_made = plays;
        self
    }

    /// The cards held and those that are dead, with their marks.
    pub(crate) fn marked(&self) -> [Vec<MarkedCard>; 2] {
        [(&self.held, &self.held_marks), (&self.dead, &self.dead_marks)]
            .map(|(cards, marks)| MarkedCard::zipped(cards, marks))
    }

    /// Sets the shared cards dealt so far. They are part of the deal, and are never discarded.
    pub fn board(mut self, cards: &[Card]) -> Self {
        self.board = cards.to_vec();
        self
    }

    /// Sets the cards that are known to be out of the deck.
    pub fn dead(mut self, cards: &[Card]) -> Self {
        (self.dead, self.dead_marks) = (cards.to_vec(), Vec::new());
        self
    }

    /// Sets the dealer's luck, in place of any rates or pity.
    pub fn luck(mut self, luck: Luck) -> Self {
        self.bias = Bias::Luck(luck);
        self
    }

    /// Sets the dealer's rates, in place of any luck or pity.
    pub fn rates(mut self, rates: &Rates) -> Self {
        self.bias = Bias::Rates(rates.clone());
        self
    }

    /// Sets the dealer's pity, in place of any luck or rates. Odds, a simulation and a session follow it. Holds and reaches are
    /// about a draw, which it leaves fair. Other questions refuse it.
    pub fn pity(mut self, pity: &Pity) -> Self {
        self.bias = Bias::Pity(pity.clone());
        self
    }

    /// Sets how many play, for a [`table`](Self::table) and for [`holds`](Self::holds) that play for the pot. It starts as 2.
    pub fn players(mut self, players: usize) -> Self {
        self.players = players;
        self
    }

    /// Sets the rivals for holds that play for the pot.
    pub fn against(mut self, rivals: Against) -> Self {
        self.against = rivals;
        self
    }

    /// Sets how many of the rules' draws the player has made already. Rivals still make them all.
    pub fn draws_made(mut self, draws: usize) -> Self {
        self.draws_made = draws;
        self
    }

    /// Whether the dealer has no luck, rates or pity.
    pub fn is_fair(&self) -> bool {
        self.bias.is_fair()
    }

    /// Sets the seed for every figure that is sampled. It starts as 0. A question that also takes a seed of its own goes by
    /// that one, unless it is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Sets the threads, the budget and the progress callback.
    pub fn control(mut self, control: Control) -> Self {
        self.control = control;
        self
    }

    pub(crate) fn seed_unless(&self, own: u64) -> u64 {
        if own == 0 { self.seed } else { own }
    }

    /// The limit on discards at each draw that is left.
    pub(crate) fn discard_limits(&self) -> Vec<usize> {
        self.rules.discard_limits().into_iter().skip(self.draws_made).collect()
    }

    /// Whether the deck can serve the players.
    pub(crate) fn check_players(&self) -> Result<()> {
        let (players, limit, rules) = (self.players, limits::PLAYERS, &self.rules);
        if !(2..=limit).contains(&players) {
            return Err(Error::player_count(say!(
                "a table has 2 to {limit} players, not {players}",
                "人数は2人から{limit}人までです（指定は{players}人）"
            )));
        }
        let (needed, cards) = (players * rules.hole() + rules.board(), rules.deck().size());
        if needed > cards {
            let most = cards.saturating_sub(rules.board()) / rules.hole().max(1);
            return Err(Error::player_count(say!(
                "{players} players take {needed} cards, but the deck has {cards}, which serves at most {most}",
                "{players}人には{needed}枚必要ですが、デッキは{cards}枚で、配れるのは{most}人までです"
            )));
        }
        Ok(())
    }

    /// The same for the draws after the next that allow any.
    pub(crate) fn later_draws(&self) -> Vec<usize> {
        self.discard_limits().into_iter().skip(1).filter(|&limit| limit > 0).collect()
    }

    /// The pity on finishing a position, unless no card is left to deal.
    pub(crate) fn pity_at(&self, position: &Position) -> Option<&Pity> {
        self.bias.pity().filter(|_| position.draws > 0)
    }

    /// The same question of a dealer whose pity has done its part.
    pub(crate) fn after_the_deal(&self) -> Self {
        Self { bias: self.bias.of_draws(), ..self.clone() }
    }

    /// For a question about one game alone.
    pub(crate) fn refuse_pity(&self, question: &str) -> Result<()> {
        match self.bias.pity() {
            None => Ok(()),
            Some(_) => Err(Error::unsupported(say!(
                "`{question}` is about one game, and `pity` goes by the deals before it; `session` follows pity, and \
                 `fair` leaves it out",
                "`{question}` は1回のゲームの計算なので、それまでの配り方で決まる天井（`pity`）は扱えません。\
                 `session` を使うか、`fair` を指定してください"
            ))),
        }
    }

    /// The bias on finishing a position, given the ways that score as each kind.
    pub(crate) fn bias_at(&self, position: &Position, scored: &[Count]) -> Result<Bias> {
        if position.draws == self.rules.deal() { self.bias.of_whole_deal(scored) } else { Ok(self.bias.clone()) }
    }

    /// Checks the cards against the deck and the deal.
    pub(crate) fn position(&self) -> Result<Position> {
        let rules = &self.rules;
        self.control.check_threads()?;
        self.bias.check(&rules.checked)?;
        if self.draws_made > 0 && self.draws_made >= rules.draws() {
            let (made, draws) = (self.draws_made, counted(rules.draws(), "draw"));
            return Err(Error::bad_value(say!(
                "these rules have {draws}, so none is left after {made}",
                "このルールの交換は{draws}回なので、{made}回の後には残りません",
                draws
            )));
        }
        let stock = rules.deck().less(&[&self.held, &self.board, &self.dead])?;
        let known = self.held.len() + self.board.len();
        if known > rules.deal() {
            let deal = counted(rules.deal(), "card");
            return Err(Error::card_count(say!(
                "{known} cards are held, but a deal is {deal}; hold fewer or deal more",
                "手札が{known}枚ありますが、配るのは{deal}枚です。手札を減らすか、配る枚数を増やしてください",
                deal
            )));
        }
        let own = if self.board.is_empty() { self.held.len().min(rules.hole()) } else { self.held.len() };
        let (own, board) = (self.held[..own].to_vec(), [&self.held[own..], &self.board].concat());
        rules.check_places(own.len(), board.len())?;
        let draws = rules.deal() - known;
        if stock.len() < draws {
            let (draws, left) = (counted(draws, "more card"), stock.len());
            return Err(Error::card_count(say!(
                "the deal needs {draws}, but the dead cards leave only {left}",
                "あと{draws}枚配りますが、除外したカードを除くと{left}枚しか残りません",
                draws
            )));
        }
        Ok(Position { own, board, stock, draws })
    }
}
