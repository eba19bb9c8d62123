use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::base::{Result, ascending, multiset_counts, ways};
use crate::count::Budget;
use crate::model::{Class, ClassList};
use crate::points::round::setting::{Choice, Setting, Standing, Turn, best_first, different_sets};
use crate::points::scorer::Scorer;
use crate::points::total::Places;

/// The most states that are remembered. They fill a table of about 200 MB.
const MOST_STATES: f64 = 7e6;
/// Those that each thread of a sample may keep.
const PASSING_STATES: f64 = 5e5;
/// The most plays that are remembered, of all hands together.
const MOST_PLAYS: usize = 1 << 22;
/// A key has this many bits for the points needed, and then this many for the turn. The cards have the rest.
const NEED_BITS: u32 = 20;
const TURN_BITS: u32 = 16;
/// Steps to look a state up, and to score a play.
const LOOKUP: usize = 60;
const PLAY: usize = 20;

/// Some cards of a hand, and the points for playing them.
type Plays = Arc<[(Places, f64)]>;

/// The points still needed, and their number among those that have been met.
#[derive(Clone, Copy)]
struct Need(f64, u32);

pub(crate) struct Solver<'a> {
    setting: &'a Setting<'a>,
    budget: &'a Budget<'a>,
    pub scorer: Scorer,
    /// By class, and in all.
    hand: Vec<usize>,
    stock: Vec<usize>,
    held: usize,
    left: usize,
    /// For each list of alike classes, the ways that one of them can lie in the hand and the stock.
    radixes: Vec<u128>,
    values: FxHashMap<[u64; 2], f64>,
    needs: FxHashMap<u64, u32>,
    /// By hand, its plays that score anything, or its best alone if that is all that was wanted.
    plays: FxHashMap<(ClassList, bool), Plays>,
    plays_kept: usize,
    points: Vec<f64>,
}

impl<'a> Solver<'a> {
    /// `None` if a state does not fit a key.
    pub fn new(setting: &'a Setting<'a>, scorer: Scorer, budget: &'a Budget<'a>) -> Option<Self> {
        let pool = setting.pool();
        let radix = |classes: &Vec<usize>| {
            classes.iter().map(|&class| ((pool[class] + 1) * (pool[class] + 2) / 2) as u128).fold(1, u128::max)
        };
        let radixes: Vec<u128> = setting.alike.iter().map(radix).collect();
        let mut digits =
            setting.alike.iter().zip(&radixes).flat_map(|(classes, &radix)| std::iter::repeat_n(radix, classes.len()));
        digits.try_fold(1 << (NEED_BITS + TURN_BITS), u128::checked_mul)?;
        let (hand, stock, values, needs, plays, points) = Default::default();
        Some(Self {
            setting,
            budget,
            scorer,
            hand,
            stock,
            held: 0,
            left: 0,
            radixes,
            values,
            needs,
            plays,
            plays_kept: 0,
            points,
        })
    }

    /// Whether the states may be few enough to be worth a try.
    pub fn may_finish(setting: &Setting<'_>) -> bool {
        // A known hand rules out most early states, which the estimate does not see.
        let most = setting.control.allowance(MOST_STATES);
        Self::has_branches_within(setting, &setting.start, 20.0 * most)
            || states(setting) <= most * if setting.cards.is_empty() { 1.0 } else { 15.0 }
    }

    /// Whether a whole round has so few states that a sample may as well be played perfectly.
    pub fn is_small(setting: &Setting<'_>) -> bool {
        states(setting) <= setting.control.allowance(PASSING_STATES)
    }

    /// Whether a round has, roughly, no more than so many ways to go on from a standing.
    pub fn has_branches_within(setting: &Setting<'_>, standing: &Standing, enough: f64) -> bool {
        let (deal, most) = (setting.rules.deal(), setting.most_moved);
        let (moves, classes) = (setting.moves, standing.stock.iter().filter(|&&copies| copies > 0).count());
        let picks = |left: usize, cards: usize| ways(left, cards).min(ways((classes + cards).max(1) - 1, cards));
        let first = if standing.hand.is_empty() { picks(standing.left, deal.min(standing.left)) } else { 1.0 };
        let draws = |turn: usize| {
            let left = standing.left.saturating_sub(turn);
            picks(left, most.min(left / 2))
        };
        let mut turns = 0..standing.turn.plays + standing.turn.discards - 1;
        turns
            .try_fold(first, |branches, turn| Some(branches * moves * draws(turn)).filter(|&more| more <= enough))
            .is_some_and(|branches| branches <= enough)
    }

    pub fn value_before_deal(&mut self) -> Result<f64> {
        let start = &self.setting.start;
        let need = self.stand_at(start)?;
        self.value(start.turn, need, 0)
    }

    /// Gives each of a standing's moves its value.
    pub fn value_each(&mut self, standing: &Standing, choices: &mut [Choice]) -> Result<()> {
        let need = self.stand_at(standing)?;
        for (done, choice) in choices.iter_mut().enumerate() {
            choice.value =
                self.after(&standing.hand, (choice.places, choice.points), standing.turn.after(choice.is_play), need)?;
            if done % 64 == 63 {
                self.setting.control.poll()?;
            }
        }
        Ok(())
    }

    /// The best move. It forgets what it knows, rather than run out of room.
    pub fn best(&mut self, standing: &Standing, is_passing: bool) -> Result<Choice> {
        if is_passing && self.values.len() as f64 > self.setting.control.allowance(PASSING_STATES) {
            (self.values, self.needs) = Default::default();
        }
        self.scorer.score_all(&self.setting.pieces_of(&standing.hand), &mut self.points);
        let mut choices = self.setting.choices(&standing.hand, standing.turn, &self.points);
        self.value_each(standing, &mut choices)?;
        best_first(&mut choices);
        Ok(choices[0])
    }

    fn stand_at(&mut self, standing: &Standing) -> Result<Need> {
        (self.hand, self.held, self.left) = (vec![0; standing.stock.len()], standing.hand.len(), standing.left);
        standing.hand.iter().for_each(|&class| self.hand[usize::from(class)] += 1);
        self.stock.clone_from(&standing.stock);
        self.need(standing.need)
    }

    fn need(&mut self, points: f64) -> Result<Need> {
        let next = self.needs.len() as u32;
        if next >> NEED_BITS > 0 {
            return Err(Budget::refusal());
        }
        Ok(Need(points, *self.needs.entry(points.to_bits()).or_insert(next)))
    }

    /// The value of moving some cards of the hand, for so many points, and going on to a turn.
    fn after(&mut self, hand: &[Class], (places, points): (Places, f64), turn: Turn, need: Need) -> Result<f64> {
        let (now, need) = match need.0 {
            f64::INFINITY => (points, need),
            _ if points >= need.0 => return Ok(1.0),
            _ => (0.0, self.need(need.0 - points)?),
        };
        ascending(places).for_each(|place| self.hand[usize::from(hand[place])] -= 1);
        self.held -= places.count_ones() as usize;
        let later = self.value(turn, need, 0)?;
        ascending(places).for_each(|place| self.hand[usize::from(hand[place])] += 1);
        self.held += places.count_ones() as usize;
        Ok(now + later)
    }

    /// The value of going on to a turn, once the hand is refilled. First, `more` of its cards may still be thrown.
    fn value(&mut self, turn: Turn, need: Need, more: usize) -> Result<f64> {
        let (more, is_full) = (more.min(self.held), self.held >= self.setting.rules.deal() || self.left == 0);
        if turn.plays == 0 {
            return Ok(0.0);
        } else if turn == (Turn { plays: 1, discards: 0 }) && is_full && more == 0 {
            return self.deciding(turn, need);
        }
        let key = self.key() << (NEED_BITS + TURN_BITS)
            | u128::from(need.1) << TURN_BITS
            | (turn.plays << 10 | turn.discards << 5 | more) as u128;
        let key = [key as u64, (key >> 64) as u64];
        if let Some(&value) = self.values.get(&key) {
            return Ok(value);
        }
        let value = match (more, is_full) {
            (1.., _) => self.value(turn, need, 0)?.max(self.throwing(turn, need, more)?),
            (0, false) => self.drawing(turn, need)?,
            (0, true) => self.deciding(turn, need)?,
        };
        self.budget.spend(LOOKUP * self.hand.len().min(12))?;
        if self.values.len() as f64 >= self.setting.control.allowance(MOST_STATES) {
            return Err(Budget::refusal());
        }
        self.values.insert(key, value);
        Ok(value)
    }

    fn key(&self) -> u128 {
        let digit = |class: usize| {
            let both = self.hand[class] + self.stock[class];
            both * (both + 1) / 2 + self.hand[class]
        };
        let mut key = 0;
        for (classes, radix) in self.setting.alike.iter().zip(&self.radixes) {
            if let [only] = classes[..] {
                key = key * radix + digit(only) as u128;
            } else {
                let mut digits: SmallVec<[usize; 16]> = classes.iter().map(|&class| digit(class)).collect();
                digits.sort_unstable();
                key = digits.iter().fold(key, |key, &digit| key * radix + digit as u128);
            }
        }
        key
    }

    fn drawing(&mut self, turn: Turn, need: Need) -> Result<f64> {
        let mut sum = 0.0;
        (self.held, self.left) = (self.held + 1, self.left - 1);
        for class in 0..self.stock.len() {
            if let copies @ 1.. = self.stock[class] {
                (self.hand[class], self.stock[class]) = (self.hand[class] + 1, copies - 1);
                sum += copies as f64 * self.value(turn, need, 0)?;
                (self.hand[class], self.stock[class]) = (self.hand[class] - 1, copies);
            }
        }
        (self.held, self.left) = (self.held - 1, self.left + 1);
        Ok(sum / self.left as f64)
    }

    /// The best of throwing 1 to `most` cards, for no points.
    fn throwing(&mut self, turn: Turn, need: Need, most: usize) -> Result<f64> {
        let mut best: f64 = 0.0;
        for class in 0..self.hand.len() {
            if self.hand[class] > 0 && (need.0.is_infinite() || best < 1.0) {
                (self.hand[class], self.held) = (self.hand[class] - 1, self.held - 1);
                best = best.max(self.value(turn, need, most - 1)?);
                (self.hand[class], self.held) = (self.hand[class] + 1, self.held + 1);
            }
        }
        Ok(best)
    }

    fn deciding(&mut self, turn: Turn, need: Need) -> Result<f64> {
        let hand: ClassList =
            (0..).zip(&self.hand).flat_map(|(class, &count)| std::iter::repeat_n(class, count)).collect();
        let (mut best, is_won) = (0.0_f64, |value: f64| need.0.is_finite() && value >= 1.0);
        for &play in self.plays(&hand, turn.plays == 1)?.iter() {
            best = best.max(self.after(&hand, play, turn.after(true), need)?);
            if is_won(best) {
                return Ok(best);
            }
        }
        // The plays that score nothing are as good as discards.
        for is_play in [true, false] {
            if if is_play { turn.plays > 1 } else { turn.discards > 0 } && !is_won(best) {
                best = best.max(self.throwing(turn.after(is_play), need, self.setting.most(turn, is_play))?);
            }
        }
        Ok(best)
    }

    /// A hand's plays that score anything, the best first.
    fn plays(&mut self, hand: &ClassList, is_last: bool) -> Result<Plays> {
        let key = (hand.clone(), is_last);
        if let Some(plays) = self.plays.get(&key) {
            self.budget.spend(LOOKUP * (1 + plays.len()))?;
            return Ok(Arc::clone(plays));
        }
        self.scorer.score_all(&self.setting.pieces_of(hand), &mut self.points);
        let mut plays: Vec<(Places, f64)> =
            different_sets(hand).map(|set| (set, self.points[set as usize])).filter(|play| play.1 > 0.0).collect();
        if let Some(best) = (0..plays.len()).max_by(|&one, &other| plays[one].1.total_cmp(&plays[other].1)) {
            plays.swap(0, best);
        }
        plays.truncate(if is_last { 1 } else { plays.len() });
        self.budget.spend(PLAY * self.points.len() + LOOKUP * plays.len())?;
        // A hand's own entry takes the room of several plays.
        self.plays_kept += plays.len() + 6;
        if self.plays_kept > MOST_PLAYS {
            (self.plays, self.plays_kept) = Default::default();
        }
        Ok(Arc::clone(self.plays.entry(key).or_insert(plays.into())))
    }
}

/// Roughly how many states a round has, if any cards of its pool could be in any of them.
fn states(setting: &Setting<'_>) -> f64 {
    let (Turn { plays, discards }, pool, most) = (setting.start.turn, setting.pool(), setting.most_moved);
    let (deal, gone) = (setting.rules.deal(), ((plays + discards - 1) * most).min(pool.iter().sum()));
    if multiset_counts(&pool, deal).iter().sum::<f64>() > 1e12 {
        return f64::INFINITY;
    }
    // By the cards held and the cards gone.
    let mut counts = vec![vec![0.0; gone + 1]; deal + 1];
    counts[0][0] = 1.0;
    for copies in pool {
        for (held, out) in (0..=deal).rev().flat_map(|held| (0..=gone).rev().map(move |out| (held, out))) {
            let of_held = |own: usize| counts[held - own][out.saturating_sub(copies - own)..=out].iter().sum::<f64>();
            counts[held][out] = (0..=held.min(copies)).map(of_held).sum();
        }
    }
    // Where cards differ in worth, the same cards may be gone for different points, and each need is a state.
    let differ = setting.pieces.iter().any(|piece| piece.worth != setting.pieces[0].worth);
    let needs_per_play: f64 = if differ && setting.start.need.is_finite() { 5.0 } else { 1.0 };
    let at_turn = |(played, thrown): (usize, usize)| -> f64 {
        let (turns, least_held) = (played + thrown, if played + thrown == 0 { 0 } else { deal - most });
        let hands = &counts[least_held..deal + usize::from(turns + 1 < plays + discards)];
        let cards: f64 = hands.iter().flat_map(|by_gone| &by_gone[turns.min(gone)..=gone.min(turns * most)]).sum();
        cards * needs_per_play.powi(played as i32)
    };
    let all: f64 = (0..plays).flat_map(|played| (0..=discards).map(move |thrown| (played, thrown))).map(at_turn).sum();
    all / setting.alike.iter().flat_map(|classes| 1..=classes.len()).map(|count| count as f64).product::<f64>()
}
