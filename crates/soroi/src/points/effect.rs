//! What something does to the chips and the multiplier, and the best order for several such things.
//!
//! Whatever a card's bonuses do, it comes to "multiply by `times`, then add `mult`". Of two neighbours, the one that adds
//! more for what it multiplies goes first: +4 before ×2 takes 1 to 10, and the other way round to 6. So with each effect
//! drawn as an arrow to (`mult`, `times` − 1), the best order goes anticlockwise. Where nothing lowers the multiplier, all
//! arrows lie in one quarter, and it starts from the flattest. Otherwise each start is tried.

use crate::model::Bonus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Effect {
    pub chips: f64,
    pub times: f64,
    pub mult: f64,
}

/// What the card at some place does.
#[derive(Clone, Copy, Debug)]
pub(super) struct Act {
    pub place: usize,
    pub effect: Effect,
}

impl Effect {
    pub const NONE: Self = Self { chips: 0.0, times: 1.0, mult: 0.0 };

    /// The totals so far, which whatever follows builds on.
    pub fn start(chips: f64, mult: f64) -> Self {
        Self { chips, times: 0.0, mult }
    }

    /// A bonus adds before it multiplies.
    #[inline]
    pub fn of(bonus: &Bonus) -> Self {
        Self { chips: bonus.chips, times: bonus.times, mult: bonus.mult * bonus.times }
    }

    #[inline]
    pub fn then(self, next: Self) -> Self {
        Self {
            chips: self.chips + next.chips,
            times: self.times * next.times,
            mult: self.mult * next.times + next.mult,
        }
    }

    /// Chips times the multiplier, of which neither counts below 0. It is infinite where they have overflowed.
    #[inline]
    pub fn product(self) -> f64 {
        if (self.chips + self.mult).is_finite() { self.chips.max(0.0) * self.mult.max(0.0) } else { f64::INFINITY }
    }

    /// Rises with the arrow's angle, by 1 for each quarter turn.
    fn angle(self) -> f64 {
        let (across, up) = (self.mult, self.times - 1.0);
        let rise = if up == 0.0 { 0.0 } else { up / (across.abs() + up.abs()) };
        if across < 0.0 {
            2.0 - rise
        } else if up < 0.0 {
            4.0 + rise
        } else {
            rise
        }
    }
}

/// Puts some acts in the order that leaves the largest multiplier, whatever it was before, and gives their whole effect.
#[inline]
pub(super) fn in_best_order(acts: &mut [Act]) -> Effect {
    let whole = |acts: &[Act]| acts.iter().fold(Effect::NONE, |whole, act| whole.then(act.effect));
    if acts.iter().all(|act| act.effect.times == 1.0) {
        return whole(acts);
    }
    for sorted in 1..acts.len() {
        let angle = acts[sorted].effect.angle();
        let place = acts[..sorted].iter().rposition(|act| act.effect.angle() <= angle).map_or(0, |before| before + 1);
        acts[place..=sorted].rotate_right(1);
    }
    if acts[acts.len() - 1].effect.angle() > 1.0 {
        let mult = |start: usize| whole(&acts[start..]).then(whole(&acts[..start])).mult;
        let best = (1..acts.len()).fold(0, |best, start| if mult(start) > mult(best) { start } else { best });
        acts.rotate_left(best);
    }
    whole(acts)
}
