use crate::base::{Error, Random, Result, counted, say};
use crate::model::{MarkedCard, Query, Rules};
use crate::points::{Move, Play, check_round, finite};

/// A round of plays and discards for one player, from a seed. No card comes back.
///
/// The same seed and the same moves give the same cards on every platform and in every release.
///
/// ```
/// use soroi::{Move, PointsPhase, PointsRound, Rules, Scorer};
///
/// let rules = Rules::preset("balatro")?;
/// let (mut round, mut scorer) = (PointsRound::new(&rules, 7, Some(100.0), &[])?, Scorer::new(&rules)?);
/// while round.phase() == PointsPhase::Turn {
///     let best = scorer.best(round.hand())?;
///     round.apply(&Move::Play(best.cards().to_vec()))?;
/// }
/// assert_eq!(round.phase(), PointsPhase::Won);
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PointsRound {
    rules: Rules,
    target: Option<f64>,
    /// The next card is last.
    stock: Vec<MarkedCard>,
    hand: Vec<MarkedCard>,
    drawn: Vec<MarkedCard>,
    gone: Vec<MarkedCard>,
    plays: Vec<Play>,
    /// The place among the rules' draws of the next discard.
    draws_made: usize,
}

/// Where a [`PointsRound`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PointsPhase {
    /// It waits for a move.
    Turn,
    /// The target is reached.
    Won,
    /// The plays or the cards ran out short of the target.
    Lost,
    /// They ran out, and there was no target.
    Over,
}

impl PointsRound {
    /// Shuffles the deck, without any cards that are `dead`, and deals a hand. The round ends when it reaches the target.
    ///
    /// # Errors
    /// The rules give no points, or have a board or a dealer who is not fair; the deck lacks the dead cards; or the target is
    /// not above 0.
    pub fn new(rules: &Rules, seed: u64, target: Option<f64>, dead: &[MarkedCard]) -> Result<Self> {
        check_round(&rules.query(), target)?;
        let mut stock = rules.deck().marked_less(dead)?;
        let size = stock.len();
        Random::new(seed, 0).pick(&mut stock, size);
        let hand = stock.split_off(size.saturating_sub(rules.deal()));
        Ok(Self {
            rules: rules.clone(),
            target,
            stock,
            drawn: hand.clone(),
            hand,
            gone: dead.to_vec(),
            plays: Vec::new(),
            draws_made: 0,
        })
    }

    /// Whether it goes on, and how it ended.
    pub fn phase(&self) -> PointsPhase {
        match self.needed() {
            Some(0.0) => PointsPhase::Won,
            _ if self.plays_left() > 0 && !self.hand.is_empty() => PointsPhase::Turn,
            Some(_) => PointsPhase::Lost,
            None => PointsPhase::Over,
        }
    }

    /// The cards held. One that was drawn lies where the one that it replaced did.
    pub fn hand(&self) -> &[MarkedCard] {
        &self.hand
    }

    /// Those of them that came last.
    pub fn drawn(&self) -> &[MarkedCard] {
        &self.drawn
    }

    /// The cards that were played or discarded, or dead from the start.
    pub fn gone(&self) -> &[MarkedCard] {
        &self.gone
    }

    /// How many cards are in the stock.
    pub fn remaining(&self) -> usize {
        self.stock.len()
    }

    /// The plays so far.
    pub fn plays(&self) -> &[Play] {
        &self.plays
    }

    /// Their points.
    pub fn points(&self) -> f64 {
        self.plays.iter().fold(0.0, |sum, play| sum + play.points())
    }

    /// The points that the target still needs, if there is one.
    pub fn needed(&self) -> Option<f64> {
        self.target.map(|target| (target - self.points()).max(0.0))
    }

    /// How many plays are left.
    pub fn plays_left(&self) -> usize {
        self.rules.plays() - self.plays.len()
    }

    /// The most cards that may be thrown at each discard that is left.
    pub fn discards_left(&self) -> Vec<usize> {
        self.rules.discard_limits().into_iter().skip(self.draws_made).filter(|&limit| limit > 0).collect()
    }

    /// A question that knows what the player does. Its [`plan`](Query::plan) for what is [`needed`](Self::needed) is a hint.
    pub fn query(&self) -> Query {
        self.rules
            .query()
            .held_marked(&self.hand)
            .dead_marked(&self.gone)
            .plays_made(self.plays.len())
            .draws_made(self.draws_made)
    }

    /// Makes a move and refills the hand, unless the round is then over. A card's marks may be left out.
    ///
    /// # Errors
    /// The round is over, the hand lacks a card, the move has too few cards or too many, or no discard is left. Then nothing
    /// changes.
    pub fn apply(&mut self, action: &Move) -> Result<()> {
        if self.phase() != PointsPhase::Turn {
            return Err(Error::bad_action(say!("the round is over", "このラウンドは終わりました")));
        }
        let places = self.rules.deck().places_in_hand(action.cards(), &self.hand)?;
        match action {
            Move::Play(cards) => {
                let play = self.rules.play_from(cards, &self.hand)?;
                finite(self.points() + play.points())?;
                self.plays.push(play);
            }
            Move::Discard(cards) => self.spend_discard(cards.len())?,
        }
        self.gone.extend(places.iter().map(|&place| self.hand[place]));
        let goes_on = self.plays_left() > 0 && self.needed() != Some(0.0);
        let mut hand: Vec<Option<MarkedCard>> = self.hand.iter().copied().map(Some).collect();
        self.drawn.clear();
        for (_, card) in hand.iter_mut().enumerate().filter(|(place, _)| places.contains(place)) {
            *card = self.stock.pop_if(|_| goes_on);
            self.drawn.extend(*card);
        }
        self.hand = hand.into_iter().flatten().collect();
        Ok(())
    }

    fn spend_discard(&mut self, given: usize) -> Result<()> {
        let limits = self.rules.discard_limits();
        let Some(draw) = (self.draws_made..limits.len()).find(|&draw| limits[draw] > 0) else {
            return Err(Error::bad_action(say!("no discard is left", "もう捨てられません")));
        };
        if !(1..=limits[draw]).contains(&given) {
            let most = counted(limits[draw], "card");
            return Err(Error::bad_action(say!(
                "a discard is 1 to {most}, not {given}",
                "捨てられるのは1枚から{most}枚までです（指定は{given}枚）",
                most
            )));
        }
        self.draws_made = draw + 1;
        Ok(())
    }
}
