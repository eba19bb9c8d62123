//! One play: its points, and their arithmetic.

use smallvec::SmallVec;

use super::effect::Effect;
use super::made::Made;
use super::total::{Places, Total};
use super::worth::{Worth, one_act};
use crate::base::{Error, Result, counted, limits, say};
use crate::model::{Bonus, BonusSet, Card, Kind, MarkedCard, Rules};

/// A card that acts more often than this has its repeats shown as one step.
const MOST_ACTS_SHOWN: usize = 8;
/// Every whole number up to this is a float.
const MOST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

type Cards = SmallVec<[MarkedCard; limits::PLAY_CARDS]>;

/// Some cards that are played for points, while others are held.
///
/// ```
/// let rules = soroi::Setup::preset("balatro")?.bonus("joker").build()?;
/// let deck = rules.deck();
/// let play = rules.play(&deck.parse_marked("Kh.glass Kd.mult 2c")?, &deck.parse_marked("9s.steel")?)?;
///
/// // The king that adds goes before the one that multiplies.
/// assert_eq!(deck.marked_names(play.scored()), ["Kd.mult", "Kh.glass"]);
/// assert_eq!((play.kind().id(), play.chips(), play.mult(), play.points()), ("one-pair", 30.0, 22.0, 660.0));
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    rules: Rules,
    kind: usize,
    /// The scored cards, the others that are played, and the held ones.
    cards: Cards,
    scored: usize,
    played: usize,
    met: BonusSet,
    end: Effect,
    points: f64,
}

/// What acts in a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Actor {
    /// The kind, which the totals start from.
    Kind,
    /// The card at this place in [`Play::cards`].
    Scored(usize),
    /// The card at this place in [`Play::held`].
    Held(usize),
    /// A bonus that acts once for the play.
    Play,
}

/// One line of a play's arithmetic. Chips and `add_mult` are added, and the multiplier is then multiplied by `times`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step<'a> {
    /// What acts.
    pub actor: Actor,
    /// The bonus, unless it is the kind or a card's own chips.
    pub bonus: Option<&'a Bonus>,
    /// How many times the card has acted before.
    pub again: usize,
    /// 1, or more where a card's many repeats stand as one step. That has only totals.
    pub acts: usize,
    /// The chips added.
    pub add_chips: f64,
    /// What is added to the multiplier.
    pub add_mult: f64,
    /// What the multiplier is multiplied by.
    pub times: f64,
    /// The chips so far.
    pub chips: f64,
    /// The multiplier so far.
    pub mult: f64,
}

impl Rules {
    /// Scores some cards, with others held, in the order that is best. It allocates only to report an error.
    ///
    /// # Errors
    /// The rules give no points or have a board; the play is not 1 to `score` cards; the deck does not have all the cards,
    /// or they are more than [`limits::PLAY_CARDS`]; or the points are past what a float holds.
    pub fn play(&self, played: &[MarkedCard], held: &[MarkedCard]) -> Result<Play> {
        self.check_points(played.len() + held.len())?;
        if !(1..=self.score()).contains(&played.len()) {
            let (most, given) = (counted(self.score(), "card"), played.len());
            return Err(Error::card_count(say!(
                "a play is 1 to {most}, not {given}",
                "出せるのは1枚から{most}枚までです（指定は{given}枚）",
                most
            )));
        }
        let hand: Cards = played.iter().chain(held).copied().collect();
        self.deck().check_marked(&hand)?;
        let made = Made::of(self, &played.iter().map(|card| card.card()).collect::<SmallVec<[Card; 16]>>());
        let worths: SmallVec<[Worth; limits::PLAY_CARDS]> = hand.iter().map(|&card| Worth::of(self, card)).collect();
        let (mut total, all, own) = (Total::new(), (1 << hand.len()) - 1, (1 << played.len()) - 1);
        let points =
            total.add_up(self, &made, &worths.iter().collect::<SmallVec<[_; limits::PLAY_CARDS]>>(), own, all ^ own);

        let (mut cards, mut laid): (Cards, Places) = (Cards::new(), 0);
        let acting = [&total.scored, &total.held].map(|acts| acts.iter().map(|act| act.place));
        for (acting, all) in acting.into_iter().zip([0..played.len(), played.len()..hand.len()]) {
            for place in acting.chain(all) {
                cards.extend((laid >> place & 1 == 0).then_some(hand[place]));
                laid |= 1 << place;
            }
        }
        let (rules, kind, scored) = (self.clone(), made.kind.into(), total.scored.len());
        Ok(Play {
            rules,
            kind,
            cards,
            scored,
            played: played.len(),
            met: total.met,
            end: total.end,
            points: finite(points)?,
        })
    }

    /// As [`play`](Self::play), for some cards of a whole hand. Their marks may be left out.
    ///
    /// # Errors
    /// As for `play`, or the hand lacks a card.
    pub fn play_from(&self, played: &[MarkedCard], hand: &[MarkedCard]) -> Result<Play> {
        let places = self.deck().places_in_hand(played, hand)?;
        let held: Cards = (0..hand.len()).filter(|place| !places.contains(place)).map(|place| hand[place]).collect();
        self.play(&places.iter().map(|&place| hand[place]).collect::<Cards>(), &held)
    }

    /// Whether a hand of so many cards can be played for points.
    pub(crate) fn check_points(&self, cards: usize) -> Result<()> {
        let limit = limits::PLAY_CARDS;
        self.refuse_split_pot("points")?;
        if !self.has_points() {
            Err(Error::incomplete(say!(
                "nothing in these rules gives `chips`, so a play has no points; give some to the ranks or the hands, or start from the preset `balatro`",
                "このルールには `chips` がないため、得点がありません。ランクか役にチップをつけるか、プリセット `balatro` を使ってください"
            )))
        } else if self.board() > 0 || self.use_hole().is_some() {
            Err(Error::unsupported(say!(
                "points are for one player's own cards, so they go with neither `board` nor `use_hole`",
                "得点は自分の手札だけで数えるため、`board` や `use_hole` とは一緒に使えません"
            )))
        } else if cards > limit {
            Err(Error::past_limit(say!(
                "a hand that plays for points has at most {limit} cards, not {cards}",
                "得点を数える手札は{limit}枚までです（指定は{cards}枚）"
            )))
        } else {
            Ok(())
        }
    }
}

/// Some points, unless they have overflowed.
pub(crate) fn finite(points: f64) -> Result<f64> {
    if points.is_finite() {
        return Ok(points);
    }
    Err(Error::past_limit(say!("the points are past the limit of 1.79e308", "得点が上限の 1.79e308 を超えています")))
}

impl Play {
    /// The kind that it scores as.
    pub fn kind(&self) -> &Kind {
        &self.rules.kinds()[self.kind]
    }

    /// The cards played, in the order in which to lay them. Those that score come first.
    pub fn cards(&self) -> &[MarkedCard] {
        &self.cards[..self.played]
    }

    /// Those of them that score.
    pub fn scored(&self) -> &[MarkedCard] {
        &self.cards[..self.scored]
    }

    /// The cards held, in the order in which to hold them.
    pub fn held(&self) -> &[MarkedCard] {
        &self.cards[self.played..]
    }

    /// The chips in the end.
    pub fn chips(&self) -> f64 {
        self.end.chips
    }

    /// The multiplier in the end.
    pub fn mult(&self) -> f64 {
        self.end.mult
    }

    /// Chips times the multiplier, rounded down. If either is below 0, there are none.
    pub fn points(&self) -> f64 {
        self.points
    }

    /// Whether the points are at most 2⁵³. Past that only their first 13 digits or so are right.
    pub fn is_exact(&self) -> bool {
        self.points <= MOST_EXACT
    }

    /// The arithmetic, from the kind to the last bonus.
    pub fn steps(&self) -> Vec<Step<'_>> {
        let (scoring, (chips, mult)) = (self.rules.scoring(), (self.kind().chips(), self.kind().mult()));
        let start = Step {
            actor: Actor::Kind,
            bonus: None,
            again: 0,
            acts: 1,
            add_chips: chips,
            add_mult: mult,
            times: 1.0,
            chips,
            mult,
        };
        let (mut steps, mut met) = (vec![start], self.met);
        for (place, &card) in self.scored().iter().enumerate() {
            let worth = Worth::of(&self.rules, card);
            self.act(&mut steps, Actor::Scored(place), worth.bonuses & met & scoring.for_scored, worth.chips);
            met &= !(worth.bonuses & scoring.by_first);
        }
        for (place, &card) in self.held().iter().enumerate() {
            self.act(
                &mut steps,
                Actor::Held(place),
                Worth::of(&self.rules, card).bonuses & met & scoring.for_held,
                0.0,
            );
        }
        self.act(&mut steps, Actor::Play, met & scoring.for_play, 0.0);
        steps
    }

    fn act<'a>(&'a self, steps: &mut Vec<Step<'a>>, actor: Actor, bonuses: BonusSet, chips: f64) {
        let scoring = self.rules.scoring();
        let (once, acts) = one_act(scoring, bonuses, chips);
        let mut add = |bonus: Option<&'a Bonus>, (again, acts), effect: Effect| {
            let before = &steps[steps.len() - 1];
            let Effect { chips, mult, .. } = Effect::start(before.chips, before.mult).then(effect);
            let (add_mult, times) = bonus.map_or((0.0, 1.0), |bonus| (bonus.mult, bonus.times));
            steps.push(Step {
                actor,
                bonus,
                again,
                acts,
                add_chips: if acts == 1 { effect.chips } else { 0.0 },
                add_mult,
                times,
                chips,
                mult,
            });
        };
        for again in 0..if acts > MOST_ACTS_SHOWN { 1 } else { acts } {
            if chips != 0.0 {
                add(None, (again, 1), Effect { chips, ..Effect::NONE });
            }
            for (_, bonus) in scoring.members(bonuses).filter(|(_, bonus)| bonus.has_effect()) {
                add(Some(bonus), (again, 1), Effect::of(bonus));
            }
        }
        if acts > MOST_ACTS_SHOWN && once != Effect::NONE {
            add(None, (1, acts - 1), (2..acts).fold(once, |so_far, _| so_far.then(once)));
        }
    }
}
