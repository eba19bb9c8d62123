//! Picking a card's lines, and their order.
//!
//! Putting a line in at some place changes the deals that fit it and now go by a line below. So for each line on the card, and
//! each that could be, `savings` has what the second would save on the deals of the first. Adding those up from the bottom finds
//! the best line to put in, and where. The search takes each line out in turn and puts the best one in, until nothing is gained.

use std::cell::Cell;
use std::rc::Rc;

use super::choices::Choices;
use super::line::{Line, Test};
use crate::base::{Control, Result, limits};

/// Unless a length is asked for, a card has at most so many lines, and each must save this share of the return.
const USUAL_LINES: usize = 60;
const LINE_PRICE: f64 = 2e-6;
/// The same for each step of a line's burden, which settles ties in favour of plain words.
const BURDEN_PRICE: f64 = 1e-8;
const MOST_ROUNDS: usize = 12;
/// Savings that are updated, at normal effort, in finding a card and again in fitting it to a length. Past that the search
/// settles for what it has.
const MOST_STEPS: f64 = 2e9;

#[derive(Clone)]
struct Draft<'a> {
    choices: &'a Choices,
    steps_left: &'a Cell<f64>,
    /// Places in the choices' lines. The last keeps nothing.
    lines: Vec<u32>,
    /// By case: the line that it goes by, and what it then loses.
    plays: Vec<(u32, f32)>,
    loss: f64,
    /// By place on the card, and then by line. There are none in a draft that is only being weighed. Drafts share the rows
    /// that neither has changed.
    savings: Vec<Rc<Vec<f64>>>,
    /// By line.
    burdens: Rc<[f64]>,
}

impl<'a> Draft<'a> {
    fn new(choices: &'a Choices, steps_left: &'a Cell<f64>) -> Self {
        let lines: Vec<u32> = choices.plain.iter().copied().chain([0]).collect();
        let savings = lines.iter().map(|_| Rc::new(vec![0.0; choices.lines.len()])).collect();
        let burdens =
            choices.lines.iter().map(|line| f64::from(line.burden()) * BURDEN_PRICE * choices.scale).collect();
        let mut draft = Self {
            choices,
            steps_left,
            lines,
            plays: vec![(u32::MAX, 0.0); choices.cases.len()],
            loss: 0.0,
            savings,
            burdens,
        };
        draft.replay(|_| true);
        draft
    }

    /// By line: its place on the card, if it is there.
    fn places(&self) -> Vec<usize> {
        let mut places = vec![usize::MAX; self.choices.lines.len()];
        self.lines.iter().enumerate().for_each(|(place, &line)| places[line as usize] = place);
        places
    }

    /// Finds afresh the line of each case that goes by one of some lines.
    fn replay(&mut self, may_change: impl Fn(u32) -> bool) {
        let (choices, places) = (self.choices, self.places());
        let first = |lines: &Vec<u32>| lines.iter().map(|&line| places[line as usize]).min().unwrap_or(usize::MAX);
        let (first_fits, mut met) =
            (choices.fitting.iter().map(first).collect::<Vec<_>>(), vec![usize::MAX; places.len()]);
        for (index, (case, play)) in
            choices.cases.iter().zip(&mut self.plays).enumerate().filter(|(_, (_, play))| may_change(play.0))
        {
            let Some(&(sight, loss)) = case.options.iter().min_by_key(|option| first_fits[option.0 as usize]) else {
                continue;
            };
            let place = first_fits[sight as usize];
            let (old_line, old_loss) = std::mem::replace(play, (self.lines[place], loss));
            self.loss += f64::from(loss) - f64::from(old_loss);
            if old_line == play.0 || self.savings.is_empty() {
                continue;
            }
            let (new, mut old) =
                match places.get(old_line as usize).map(|&old| self.savings.get_disjoint_mut([place, old])) {
                    Some(Ok([new, old])) => (Rc::make_mut(new).as_mut_slice(), Some(Rc::make_mut(old).as_mut_slice())),
                    _ => (Rc::make_mut(&mut self.savings[place]).as_mut_slice(), None),
                };
            for &(sight, other) in &case.options {
                self.steps_left.set(self.steps_left.get() - 5.0 - choices.fitting[sight as usize].len() as f64);
                let (gained, lost) = (f64::from(loss - other), f64::from(old_loss - other));
                for line in choices.fitting[sight as usize].iter().map(|&line| line as usize) {
                    if std::mem::replace(&mut met[line], index) != index {
                        new[line] += gained;
                        old.iter_mut().for_each(|old| old[line] -= lost);
                    }
                }
            }
        }
    }

    fn without(&self, place: usize, has_savings: bool) -> Self {
        let savings =
            if has_savings { [&self.savings[..place], &self.savings[place + 1..]].concat() } else { Vec::new() };
        let mut draft = Self {
            lines: self.lines.clone(),
            plays: self.plays.clone(),
            savings,
            burdens: Rc::clone(&self.burdens),
            ..*self
        };
        let gone = draft.lines.remove(place);
        draft.replay(|line| line == gone);
        draft
    }

    /// What the best line to put in saves beyond its burden, that line, and its place.
    fn best_addition(&self) -> (f64, u32, usize) {
        /// Lines whose sums are compared at once, as few of them beat the best so far.
        const TOGETHER: usize = 32;
        let (mut sums, mut best): (Vec<f64>, _) =
            (self.burdens.iter().map(|burden| -burden).collect(), (f64::MIN, 0, 0));
        self.lines.iter().for_each(|&line| sums[line as usize] = f64::MIN);
        let noise = 1e-13 * self.choices.scale;
        for (place, savings) in self.savings.iter().enumerate().rev() {
            sums.iter_mut().zip(savings.iter()).for_each(|(sum, saving)| *sum += saving);
            for (first, sums) in (0..).step_by(TOGETHER).zip(sums.chunks(TOGETHER)) {
                if sums.iter().fold(false, |any, &sum| any | (sum > best.0)) {
                    for (line, &sum) in (first..).zip(sums) {
                        best = if sum > best.0 + noise { (sum, line, place) } else { best };
                    }
                }
            }
        }
        best
    }

    fn add(&mut self, line: u32, place: usize) {
        self.lines.insert(place, line);
        self.savings.insert(place, Rc::new(vec![0.0; self.choices.lines.len()]));
        let places = self.places();
        self.replay(|other| places[other as usize] > place);
    }

    fn is_spent(&self) -> bool {
        self.steps_left.get() < 0.0
    }

    /// Improves it, and starts afresh from a [spread](Self::spread) for as long as that does better.
    fn settle(&mut self, price: f64, control: &Control) -> Result<()> {
        let total = |draft: &Self| draft.loss + price * draft.lines.len() as f64;
        self.improve(price, 2 * limits::CARD_LINES, control)?;
        for _ in 0..MOST_ROUNDS {
            if self.is_spent() {
                break;
            }
            let mut other = self.clone();
            other.spread(price < LINE_PRICE * self.choices.scale);
            other.improve(price, 2 * limits::CARD_LINES, control)?;
            if total(&other) > total(self) - price {
                break;
            }
            *self = other;
        }
        Ok(())
    }

    /// Adds, swaps and drops lines for as long as that pays, where each line costs `price`.
    fn improve(&mut self, price: f64, most_lines: usize, control: &Control) -> Result<()> {
        let noise = 0.1 * BURDEN_PRICE * self.choices.scale;
        for _ in 0..MOST_ROUNDS {
            while self.lines.len() < most_lines
                && let (saved, line, place) = self.best_addition()
                && saved > price + noise
            {
                control.poll()?;
                self.add(line, place);
            }
            let before = self.lines.clone();
            for &old in &before[..before.len() - 1] {
                control.poll()?;
                if self.is_spent() {
                    return Ok(());
                }
                let mut draft = self.without(self.places()[old as usize], true);
                let (cost, (saved, line, place)) =
                    (draft.loss - self.loss - self.burdens[old as usize], draft.best_addition());
                if saved > cost.max(price) + noise {
                    draft.add(line, place);
                    *self = draft;
                } else if cost < price + noise {
                    *self = draft;
                }
            }
            if self.lines == before {
                break;
            }
        }
        Ok(())
    }

    /// Puts back each plain line, and each that counts gaps or, for a long card, high cards, as high as it does no harm. That
    /// saves nothing, but may make room for a line that does: three to a royal can go above `a high pair or better` only once
    /// `three of a kind` is above both.
    fn spread(&mut self, has_highs: bool) {
        let is_tier = |line: &Line| match line.tests[..] {
            [Test::MostGaps(_)] | [Test::Wilds(_), Test::MostGaps(_)] => true,
            [.., Test::FewestHighs(_)] => has_highs,
            _ => false,
        };
        let tiers = (0..).zip(&self.choices.lines).filter(|(_, line)| is_tier(line)).map(|(place, _)| place);
        for line in self.choices.plain.iter().copied().chain(tiers) {
            let (mut saved, mut best) = (0.0, (-BURDEN_PRICE * self.choices.scale, None));
            for place in (0..self.lines.len()).rev() {
                saved += self.savings[place][line as usize];
                if saved >= best.0 {
                    best = (saved - BURDEN_PRICE * self.choices.scale, Some(place));
                }
            }
            if let Some(place) = best.1.filter(|_| !self.lines.contains(&line)) {
                self.add(line, place);
            }
        }
    }

    /// Drops the line that is missed least, once the others have made up for it.
    fn shorten(&mut self, control: &Control) -> Result<()> {
        let tried = if self.is_spent() { 1 } else { 3 };
        let mut costs: Vec<f64> = (0..self.lines.len() - 1).map(|place| self.without(place, false).loss).collect();
        let mut best: Option<Self> = None;
        for _ in 0..tried.min(costs.len()) {
            let place = (0..costs.len()).min_by(|&one, &other| costs[one].total_cmp(&costs[other])).unwrap_or(0);
            costs[place] = f64::MAX;
            let mut draft = self.without(place, true);
            draft.improve(0.0, self.lines.len() - 1, control)?;
            best = best.filter(|best| best.loss <= draft.loss).or(Some(draft));
        }
        *self = best.unwrap_or_else(|| self.clone());
        Ok(())
    }

    /// The lines as players expect them, as far as that changes no play: those with more wilds first, and then the more valuable.
    fn tidied(&self) -> Vec<Line> {
        let (Choices { cases, sights, fitting, lines, .. }, places, count) =
            (self.choices, self.places(), self.lines.len());
        let on_card =
            |lines: &Vec<u32>| lines.iter().map(|&line| places[line as usize]).filter(|&place| place < count).collect();
        let (fitting, mut is_above): (Vec<Vec<usize>>, _) =
            (fitting.iter().map(on_card).collect(), vec![vec![false; count]; count]);
        let (mut wilds, mut chances, mut worths) = (vec![u8::MAX; count], vec![0.0; count], vec![0.0; count]);
        for (case, &(line, loss)) in cases.iter().zip(&self.plays) {
            let place = places[line as usize];
            (chances[place], worths[place]) = (chances[place] + case.chance, worths[place] + case.worth - loss);
            for &(sight, _) in &case.options {
                fitting[sight as usize].iter().for_each(|&other| is_above[place][other] = other != place);
                if fitting[sight as usize].contains(&place) {
                    wilds[place] = wilds[place].min(sights[sight as usize].wilds);
                }
            }
        }
        let (mut left, mut tidy): (Vec<usize>, _) = ((0..count - 1).collect(), Vec::new());
        let standing = |place: usize| (wilds[place], worths[place] / chances[place]);
        while !left.is_empty() {
            let free = left.iter().copied().filter(|&place| left.iter().all(|&other| !is_above[other][place]));
            let next = free
                .reduce(|best, place| if standing(place) > standing(best) { place } else { best })
                .unwrap_or(left[0]);
            left.retain(|&place| place != next);
            tidy.push(lines[self.lines[next] as usize].clone());
        }
        tidy.push(lines[0].clone());
        tidy
    }
}

pub(super) fn best_lines(choices: &Choices, length: Option<usize>, control: &Control) -> Result<Vec<Line>> {
    /// The last lines are dropped one by one, and any before those by raising the price of a line.
    const DROPPED_SINGLY: usize = 6;
    let (steps, most) = (Cell::new(control.allowance(MOST_STEPS)), length.unwrap_or(USUAL_LINES));
    let (mut draft, mut price) = (Draft::new(choices, &steps), LINE_PRICE * choices.scale);
    draft.settle(price, control)?;
    steps.set(control.allowance(MOST_STEPS));
    if length.is_some_and(|length| length > draft.lines.len()) {
        draft.settle(BURDEN_PRICE * choices.scale, control)?;
    }
    while draft.lines.len() > most + DROPPED_SINGLY && !draft.is_spent() && price < choices.scale {
        price *= 3.0;
        draft.improve(price, 0, control)?;
    }
    while draft.lines.len() > most {
        control.poll()?;
        draft.shorten(control)?;
    }
    if length.is_some() {
        draft.improve(0.0, most, control)?;
    }
    Ok(draft.tidied())
}
