use super::seat::Seat;
use crate::base::{Control, Effort, Error, ErrorKind, Result, counted, say};
use crate::deal::Dealer;
use crate::draw::COUNTED_CARDS;
use crate::judge::Showdown;
use crate::model::{Card, Query, Reshuffle, Rules};

/// A round of draw poker: a deal, at each draw an exchange for each seat in turn, and a showdown.
///
/// ```
/// use soroi::{Action, Control, Phase, Rules};
///
/// let setup = Rules::standard().round(7).seats(3);
/// let mut round = setup.start()?;
/// round.apply(Action::Deal)?;
/// while let Phase::Exchange { .. } = round.phase() {
///     round.apply(round.best_action(&Control::new())?)?;
/// }
/// round.apply(Action::Showdown)?;
///
/// let again = setup.replay(round.actions())?;
/// assert_eq!(again.showdown(), round.showdown());
/// # Ok::<(), soroi::Error>(())
/// ```
///
/// When a seat wants more cards than the stock has, all earlier discards are shuffled into it. If it is still short,
/// so are those that the seat is making. Under [`Reshuffle::Others`] the seat is dealt none of its own, as long as there
/// are enough other cards. A draw that allows no discards is passed over.
#[derive(Clone, Debug)]
pub struct Round {
    dealer: Dealer,
    seats: Vec<Seat>,
    board: Vec<Card>,
    dead: Vec<Card>,
    /// Discards that have not gone back to the stock.
    muck: Vec<Card>,
    phase: Phase,
    /// The place of the draw that is under way, or is next.
    draw: usize,
    actions: Vec<Action>,
    showdown: Option<Showdown>,
}

/// A step of a [`Round`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Deals the board, if the rules have one, and then each seat's hand.
    Deal,
    /// A seat throws away some cards, or none, and draws as many.
    Exchange {
        /// The seat, from 0.
        seat: usize,
        /// The cards that it throws away.
        discard: Vec<Card>,
    },
    /// Compares the hands and ends the round.
    Showdown,
}

/// What a [`Round`] is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The deal.
    Deal,
    /// A seat's exchange.
    Exchange {
        /// The seat, from 0.
        seat: usize,
    },
    /// The showdown.
    Showdown,
    /// Nothing.
    Over,
}

impl Round {
    pub(crate) fn new(dealer: Dealer, seats: usize, misses: &[u64], dead: Vec<Card>) -> Self {
        let mut seats = vec![Seat::default(); seats];
        seats.iter_mut().zip(misses).for_each(|(seat, &misses)| seat.misses = misses);
        let (board, muck, actions) = Default::default();
        Self { dealer, seats, board, dead, muck, phase: Phase::Deal, draw: 0, actions, showdown: None }
    }

    /// The rules of the round.
    pub fn rules(&self) -> &Rules {
        self.dealer.rules()
    }

    /// What the round is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The limit on discards at each draw that a seat has yet to make.
    pub fn draws_left(&self, seat: usize) -> Vec<usize> {
        self.rules().discard_limits().into_iter().skip(self.next_draw(seat)).filter(|&limit| limit > 0).collect()
    }

    fn next_draw(&self, seat: usize) -> usize {
        let has_drawn = matches!(self.phase, Phase::Exchange { seat: turn } if seat < turn);
        self.open_draw(self.draw + usize::from(has_drawn))
    }

    /// The first draw from this one on that allows discards, or the number of draws.
    fn open_draw(&self, first: usize) -> usize {
        let limits = self.rules().discard_limits();
        (first..limits.len()).find(|&draw| limits[draw] > 0).unwrap_or(limits.len())
    }

    /// Every seat's cards. A game shows each player only their own.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The shared cards.
    pub fn board(&self) -> &[Card] {
        &self.board
    }

    /// How many cards are in the stock.
    pub fn remaining(&self) -> usize {
        self.dealer.remaining()
    }

    /// The actions so far, which replay the round.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The result, once the round is over.
    pub fn showdown(&self) -> Option<&Showdown> {
        self.showdown.as_ref()
    }

    /// The cards that a seat knows it cannot draw: the round's dead cards and its own discards. With several draws,
    /// discards are left out once they have been shuffled back.
    ///
    /// # Errors
    /// There is no such seat.
    pub fn dead_to(&self, seat: usize) -> Result<Vec<Card>> {
        let Seat { hand, gone, .. } = self.seat(seat)?;
        let mut unseen = self.rules().deck().less(&[hand, &self.board, &self.dead])?;
        let mut dead = self.dead.clone();
        // A discard that was reshuffled may be back in the hand.
        for &card in gone {
            if unseen[card] > 0 {
                unseen[card] -= 1;
                dead.push(card);
            }
        }
        Ok(dead)
    }

    /// A question that knows only what a seat can see, for its hints.
    ///
    /// # Errors
    /// There is no such seat.
    pub fn query(&self, seat: usize) -> Result<Query> {
        let query = self.rules().query().held(&self.seat(seat)?.hand).board(&self.board);
        let draws_made = self.next_draw(seat).min(self.rules().draws().saturating_sub(1));
        let query = query.dead(&self.dead_to(seat)?).draws_made(draws_made).players(self.seats.len().max(2));
        Ok(Query { bias: self.dealer.bias().of_draws(), ..query })
    }

    /// What a computer would do now. In an exchange it plays well for the pot against the other seats, from what its own
    /// can see; or, under rules with pays, for those. While more draws follow, it plays as if the dealer were fair.
    ///
    /// # Errors
    /// The round is over, or it has pays and one draw, and the holds are too many to count.
    pub fn best_action(&self, control: &Control) -> Result<Action> {
        match self.phase {
            Phase::Exchange { seat } if !self.rules().has_pays() => {
                Ok(Action::Exchange { seat, discard: self.query(seat)?.control(control.clone()).good_discard()? })
            }
            _ => self.first_computer_action(control),
        }
    }

    /// What the first computer would do now. It holds to beat a rival who never draws, and with more than five cards it
    /// looks at kinds alone. Rounds that were stored as its moves, and not as the cards that it threw, replay by this.
    ///
    /// # Errors
    /// The round is over, or it has one draw and the holds are too many to count.
    pub fn first_computer_action(&self, control: &Control) -> Result<Action> {
        match self.phase {
            Phase::Deal => Ok(Action::Deal),
            Phase::Exchange { seat } => Ok(Action::Exchange { seat, discard: self.first_discard(seat, control)? }),
            Phase::Showdown => Ok(Action::Showdown),
            Phase::Over => Err(self.out_of_turn()),
        }
    }

    fn first_discard(&self, index: usize, control: &Control) -> Result<Vec<Card>> {
        let (rules, query) = (self.rules(), self.query(index)?.control(control.clone()));
        if rules.draws() == 1 {
            return query.first_discard();
        } else if self.draws_left(index).len() == 1 && rules.deal() <= COUNTED_CARDS {
            match query.first_discard() {
                Err(error) if error.kind() == ErrorKind::OverBudget => {}
                discard => return discard,
            }
        }
        let control = control.clone().effort(Effort::Normal);
        let planner = rules.query().board(&self.board).dead(&self.dead).control(control).first_planner()?;
        let (gone, unseen) = (&query.dead[self.dead.len()..], query.position()?.stock.len());
        Ok(planner.discard(self.draw, &self.seats[index].hand, gone, unseen))
    }

    /// Whether an action is legal now.
    ///
    /// # Errors
    /// It is not, and the message says why.
    pub fn check(&self, action: &Action) -> Result<()> {
        match (action, self.phase) {
            (Action::Deal, Phase::Deal) | (Action::Showdown, Phase::Showdown) => Ok(()),
            (Action::Exchange { seat, discard }, Phase::Exchange { seat: turn }) if *seat == turn => {
                self.places_of(turn, discard).map(drop)
            }
            _ => Err(self.out_of_turn()),
        }
    }

    /// Takes an action.
    ///
    /// # Errors
    /// It is illegal, as [`check`](Self::check) would say. Then nothing changes.
    pub fn apply(&mut self, action: Action) -> Result<()> {
        self.check(&action)?;
        self.phase = match &action {
            Action::Deal => self.deal()?,
            Action::Exchange { seat, discard } => self.exchange(*seat, discard)?,
            Action::Showdown => {
                let hands: Vec<&[Card]> = self.seats.iter().map(Seat::hand).collect();
                self.showdown = Some(self.rules().showdown(&hands, &self.board)?);
                Phase::Over
            }
        };
        self.actions.push(action);
        Ok(())
    }

    fn deal(&mut self) -> Result<Phase> {
        let is_due = |seat: &&mut Seat| self.dealer.pity().is_some_and(|pity| pity.is_due(seat.misses));
        let (due, others): (Vec<_>, Vec<_>) = self.seats.iter_mut().partition(is_due);
        self.dealer.set_misses(due.first().map_or(0, |seat| seat.misses));
        self.board = self.dealer.deal_board()?;
        for seat in due.into_iter().chain(others) {
            self.dealer.set_misses(seat.misses);
            (seat.hand, seat.misses) = (self.dealer.deal_hole(&self.board)?, self.dealer.misses());
        }
        Ok(self.begin_draw(0))
    }

    fn begin_draw(&mut self, first: usize) -> Phase {
        self.draw = self.open_draw(first);
        if self.draw < self.rules().draws() { Phase::Exchange { seat: 0 } } else { Phase::Showdown }
    }

    fn exchange(&mut self, index: usize, discard: &[Card]) -> Result<Phase> {
        let places = self.places_of(index, discard)?;
        let has_later_use = self.rules().draws() > 1;
        if self.dealer.remaining() < discard.len() + self.barred_to(index).len() {
            self.dealer.put_back(&std::mem::take(&mut self.muck))?;
            self.seats.iter_mut().filter(|_| has_later_use).for_each(|seat| seat.reshuffled.append(&mut seat.gone));
        }
        let goes_back = self.dealer.remaining() < discard.len();
        if goes_back {
            self.dealer.put_back(discard)?;
        } else {
            self.muck.extend(discard);
        }
        let hand = &self.seats[index].hand;
        let kept: Vec<Card> =
            (0..hand.len()).filter(|place| !places.contains(place)).map(|place| hand[place]).collect();
        let drawn = self.draw_for(index, &kept, discard.len())?;
        let seat = &mut self.seats[index];
        seat.drawn = drawn;
        seat.discarded = discard.to_vec();
        seat.gone.extend(discard.iter().filter(|_| !(goes_back && has_later_use)));
        seat.exchanges.push(discard.len());
        places.iter().zip(&seat.drawn).for_each(|(&place, &card)| seat.hand[place] = card);
        Ok(if index + 1 < self.seats.len() {
            Phase::Exchange { seat: index + 1 }
        } else {
            self.begin_draw(self.draw + 1)
        })
    }

    fn draw_for(&mut self, index: usize, kept: &[Card], count: usize) -> Result<Vec<Card>> {
        let own = self.barred_to(index);
        let is_barred = self.dealer.remaining() >= own.len() + count;
        let mut drawn = self.dealer.draw_between(kept, count, &self.board)?;
        if is_barred && drawn.iter().any(|card| own.contains(card)) {
            self.dealer.put_back(&drawn)?;
            self.dealer.remove(&own)?;
            drawn = self.dealer.draw_between(kept, count, &self.board)?;
            self.dealer.put_back(&own)?;
        }
        Ok(drawn)
    }

    /// The cards of the stock that the rules keep from a seat, as it once threw them away.
    fn barred_to(&self, index: usize) -> Vec<Card> {
        if self.rules().reshuffle() == Reshuffle::All {
            return Vec::new();
        }
        let mut thrown = self.seats[index].reshuffled.clone();
        let mut take = |card: &Card| thrown.iter().position(|own| own == card).map(|place| thrown.swap_remove(place));
        self.dealer.stock().iter().filter_map(&mut take).collect()
    }

    fn seat(&self, seat: usize) -> Result<&Seat> {
        let last = self.seats.len() - 1;
        self.seats.get(seat).ok_or_else(|| {
            Error::bad_action(say!(
                "there is no seat {seat}; they run from 0 to {last}",
                "席 {seat} はありません。席は 0 から {last} までです"
            ))
        })
    }

    fn places_of(&self, seat: usize, discard: &[Card]) -> Result<Vec<usize>> {
        let (most, deck) = (self.rules().discard_limits()[self.draw], self.rules().deck());
        if discard.len() > most {
            let (most, given) = (counted(most, "card"), discard.len());
            return Err(Error::bad_action(say!(
                "at most {most} may be exchanged, not {given}",
                "交換できるのは{most}枚までです（指定は{given}枚）",
                most
            )));
        }
        self.seat(seat)?.places_of(discard).map_err(|card| {
            let card = deck.name(card);
            Error::missing_card(say!(
                "seat {seat} has no `{card}` left to discard",
                "席 {seat} の手札に、捨てられる `{card}` がありません"
            ))
        })
    }

    fn out_of_turn(&self) -> Error {
        Error::bad_action(match self.phase {
            Phase::Deal => say!("the cards must be dealt first", "先にカードを配ってください"),
            Phase::Exchange { seat } => say!("it is the turn of seat {seat} to exchange", "席 {seat} が交換する番です"),
            Phase::Showdown => say!("only the showdown is left", "あとは勝負するだけです"),
            Phase::Over => say!("the round is over", "このラウンドは終わりました"),
        })
    }
}
