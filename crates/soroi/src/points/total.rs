//! The points of a play, with its cards in their best order.

use smallvec::SmallVec;

use super::effect::{Act, Effect, in_best_order};
use super::made::Made;
use super::worth::Worth;
use crate::base::{Seats, ascending, limits};
use crate::model::{BonusSet, Rules, Scoring, SuitSet};

/// Past this, the nudge that puts decimals right could be a whole point.
const MOST_NUDGED: f64 = 1e12;
/// More than the rounding that some dozens of steps leave.
const NUDGE: f64 = 1.0 + 1e-14;

/// A bit for each place in a hand.
pub(super) type Places = u32;

#[inline]
pub(super) fn in_hand(cards: u16, played: Places) -> Places {
    ascending(played).enumerate().fold(0, |places, (card, place)| places | Places::from(cards >> card & 1) << place)
}

type Acts = SmallVec<[Act; limits::PLAY_CARDS]>;

/// How the last play was added up.
#[derive(Clone, Debug)]
pub(super) struct Total {
    /// In order. Held cards that do nothing are left out.
    pub scored: Acts,
    pub held: Acts,
    /// The bonuses whose conditions are met.
    pub met: BonusSet,
    pub end: Effect,
}

/// What stays the same while the scored cards are tried in several orders.
struct Around<'a> {
    scoring: &'a Scoring,
    hand: &'a [&'a Worth],
    /// Without those that go by the first card.
    met: BonusSet,
    /// All that follows the scored cards.
    after: Effect,
}

impl Total {
    pub fn new() -> Self {
        Self { scored: Acts::new(), held: Acts::new(), met: 0, end: Effect::NONE }
    }

    /// Adds up some cards of a hand, with others held, and gives the points.
    #[inline]
    pub fn add_up(&mut self, rules: &Rules, made: &Made, hand: &[&Worth], played: Places, held: Places) -> f64 {
        let mut scored = in_hand(made.scored, played);
        if made.highest != 0 {
            let mut best = (0, -1.0);
            for highest in ascending(in_hand(made.highest, played)) {
                let product = self.with_scored(rules, made, hand, scored | 1 << highest, held);
                best = if product > best.1 { (1 << highest, product) } else { best };
            }
            scored |= best.0;
        }
        let product = self.with_scored(rules, made, hand, scored, held);
        // 100 × 1.15 is a hair under 115 in binary.
        let product = if rules.scoring().has_decimals && product < MOST_NUDGED { product * NUDGE } else { product };
        if product < MOST_NUDGED { product as i64 as f64 } else { product.floor() }
    }

    fn with_scored(&mut self, rules: &Rules, made: &Made, hand: &[&Worth], scored: Places, held: Places) -> f64 {
        let (scoring, kind) = (rules.scoring(), &rules.kinds()[usize::from(made.kind)]);
        self.met = made.met;
        for (bit, bonus) in scoring.members(made.met & scoring.by_suits) {
            let are_held =
                bonus.held_suits.is_none_or(|suits| ascending(held).all(|place| hand[place].suits & suits != 0));
            self.met ^= if are_held && has_one_each(&bonus.scored_suits, hand, scored) { 0 } else { bit };
        }
        self.held.clear();
        for place in ascending(held) {
            let effect = hand[place].held(scoring, self.met);
            if effect != Effect::NONE {
                self.held.push(Act { place, effect });
            }
        }
        let after = in_best_order(&mut self.held);
        let after =
            scoring.members(self.met & scoring.for_play).fold(after, |after, (_, bonus)| after.then(Effect::of(bonus)));
        let around = Around { scoring, hand, met: self.met & !scoring.by_first, after };
        self.scored.clear();
        ascending(scored)
            .for_each(|place| self.scored.push(Act { place, effect: hand[place].scored(scoring, around.met) }));
        self.end = around.lay(&mut self.scored, Effect::start(kind.chips(), kind.mult()), self.met & scoring.by_first);
        self.end.product()
    }
}

impl Around<'_> {
    /// Orders the scored cards that are still to be laid, and gives the totals at the very end. While some bonuses are
    /// `waiting` for the first of them, each is tried next.
    fn lay(&self, acts: &mut [Act], so_far: Effect, waiting: BonusSet) -> Effect {
        if waiting == 0 || acts.iter().all(|act| self.hand[act.place].bonuses & waiting == 0) {
            return so_far.then(in_best_order(acts)).then(self.after);
        }
        let (given, mut best) = (Acts::from_slice(acts), None::<Effect>);
        for next in 0..given.len() {
            let (mut order, worth) = (given.clone(), self.hand[given[next].place]);
            order[..=next].rotate_right(1);
            let end = self.lay(
                &mut order[1..],
                so_far.then(worth.scored(self.scoring, self.met | waiting)),
                waiting & !worth.bonuses,
            );
            if best.is_none_or(|best| end.product() > best.product()) {
                acts.copy_from_slice(&order);
                best = Some(end);
            }
        }
        best.unwrap_or(so_far)
    }
}

/// Whether each set of suits can be given a card of its own.
fn has_one_each(sets: &[SuitSet], hand: &[&Worth], cards: Places) -> bool {
    let mut seats = Seats::default();
    let sets_of = |card: usize| sets.iter().rev().fold(0, |all, set| all << 1 | u16::from(hand[card].suits & set != 0));
    ascending(cards).filter(|&card| seats.take(sets_of(card))).count() == sets.len()
}
