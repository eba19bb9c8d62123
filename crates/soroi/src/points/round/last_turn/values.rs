//! The best play after each draw.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::draws::Draws;
use crate::base::{Result, ascending, for_each_multiset, limits, multiset_counts, ways};
use crate::count::Budget;
use crate::model::{Class, ClassList};
use crate::points::round::setting::{Choice, Setting, different_sets, worth};
use crate::points::scorer::Scorer;

/// The most draws of one size, and the most endings of all the moves together. Two decks have about half as many.
const MOST_DRAWS: f64 = 4e6;
const MOST_ENDINGS: f64 = 4e8;
/// The most points that are remembered.
const MOST_KEPT: usize = 20_000_000;
/// Steps to score a play, and to take the better of two.
const PLAY: usize = 70;
const STEP: usize = 1;

pub(crate) struct LastTurn<'a> {
    setting: &'a Setting<'a>,
    budget: &'a Budget<'a>,
    /// The classes that the stock has, and its draws by size.
    classes: Vec<Class>,
    draws: Vec<Draws>,
    /// By class, the first that does the same when it is held.
    held_as: Vec<Class>,
    /// The points of each draw of some size, by that size, the kept cards that join it, and the held cards that matter.
    points: FxHashMap<(usize, ClassList, ClassList), Rc<[f64]>>,
    kept: usize,
}

impl<'a> LastTurn<'a> {
    /// `None` unless the hand is known, at most one draw is left, and its endings are few enough.
    pub fn new(setting: &'a Setting<'a>, budget: &'a Budget<'a>) -> Option<Self> {
        let (start, turns) = (&setting.start, setting.start.turn.plays + setting.start.turn.discards);
        let (classes, copies): (Vec<Class>, Vec<usize>) =
            (0..).zip(start.stock.iter().copied()).filter(|&(_, copies)| copies > 0).unzip();
        let (held, deal) = (start.hand.len(), setting.rules.deal());
        let moved = if turns == 2 { setting.most(start.turn, start.turn.plays == 2).min(held) } else { 0 };
        let (drawn, counts) = (|moved: usize| (deal - held + moved).min(start.left), multiset_counts(&copies, deal));
        let endings: f64 = (1..=moved).map(|moved| ways(held, moved) * counts[drawn(moved)]).sum();
        let most = if moved == 0 { 0 } else { drawn(moved) };
        if held == 0
            || turns > 2
            || endings > setting.control.allowance(MOST_ENDINGS)
            || counts[..=most].iter().any(|&draws| draws > MOST_DRAWS)
        {
            return None;
        }
        let when_held: Vec<_> =
            setting.pieces.iter().map(|piece| piece.worth.when_held(setting.rules.scoring())).collect();
        let held_as =
            when_held.iter().map(|own| when_held.iter().position(|other| other == own).unwrap_or(0) as Class).collect();
        Some(Self {
            setting,
            budget,
            classes,
            draws: Draws::up_to(most, &copies),
            held_as,
            points: FxHashMap::default(),
            kept: 0,
        })
    }

    /// Gives each move its value.
    pub fn value(&mut self, scorer: &mut Scorer, choices: &mut [Choice]) -> Result<()> {
        let (start, count) = (&self.setting.start, choices.len());
        for (done, choice) in choices.iter_mut().enumerate() {
            let mut later = Ok(());
            choice.value = worth(start.need, choice.points, |need| match start.turn.after(choice.is_play).plays {
                0 => 0.0,
                _ => self.after(scorer, choice, need).unwrap_or_else(|error| {
                    later = Err(error);
                    0.0
                }),
            });
            later?;
            self.setting.control.report((done + 1) as f64 / count as f64)?;
        }
        Ok(())
    }

    /// The mean worth of the last play after a move.
    fn after(&mut self, scorer: &mut Scorer, choice: &Choice, need: f64) -> Result<f64> {
        let start = &self.setting.start;
        let keep: ClassList =
            ascending(((1 << start.hand.len()) - 1) ^ choice.places).map(|place| start.hand[place]).collect();
        let size = (self.setting.rules.deal() - keep.len()).min(start.left);
        let mut copies = vec![0; self.held_as.len()];
        self.held_as.iter().zip(&start.stock).for_each(|(&class, more)| copies[usize::from(class)] += more);

        // For the draws of one size and each set of held cards still to come: the best play after each draw.
        let mut smaller: Vec<(ClassList, Vec<f64>)> = Vec::new();
        for drawn in 0..=size {
            let (mut to_come, add) =
                (Vec::new(), |list: &ClassList, class| list.iter().copied().chain([class as Class]).collect());
            for_each_multiset(&copies, size - drawn, ClassList::new(), &add, &mut |list| to_come.push(list.clone()));
            self.budget.hold_states(to_come.len() * self.draws[drawn].ways.len() * size_of::<f64>())?;
            let best =
                to_come.into_iter().map(|list| Ok((list.clone(), self.best(scorer, &keep, drawn, &list, &smaller)?)));
            smaller = best.collect::<Result<_>>()?;
        }
        let (best, draws) = (&smaller[0].1, &self.draws[size].ways);
        Ok(best.iter().zip(draws).map(|(&best, ways)| ways * worth(need, best, |_| 0.0)).sum::<f64>()
            / draws.iter().sum::<f64>())
    }

    fn best(
        &mut self,
        scorer: &mut Scorer,
        keep: &[Class],
        drawn: usize,
        to_come: &[Class],
        smaller: &[(ClassList, Vec<f64>)],
    ) -> Result<Vec<f64>> {
        let (draws, mut best) = (&self.draws[drawn], vec![0.0; self.draws[drawn].ways.len()]);
        self.budget.spend(STEP * best.len() * (drawn + 1))?;
        if drawn > 0 {
            // A drawn card that is not played is one more held card to the smaller draw. Where the stock lacks that many, so
            // does it lack this draw, and any list will do.
            let source = |&class: &Class| {
                let mut list: ClassList = to_come.iter().copied().chain([self.held_as[usize::from(class)]]).collect();
                list.sort_unstable();
                smaller.iter().find(|(other, _)| *other == list).unwrap_or(&smaller[0]).1.as_slice()
            };
            let sources: Vec<&[f64]> = self.classes.iter().map(source).collect();
            for ((best, classes), without) in
                best.iter_mut().zip(draws.classes.chunks_exact(drawn)).zip(draws.without.chunks_exact(drawn))
            {
                let within =
                    classes.iter().zip(without).map(|(&class, &draw)| sources[usize::from(class)][draw as usize]);
                *best = within.fold(0.0, larger);
            }
        }
        for joining in different_sets(keep)
            .filter(|set| (1..=self.setting.rules.score()).contains(&(set.count_ones() as usize + drawn)))
        {
            let stay = ascending(((1 << keep.len()) - 1) ^ joining).map(|place| self.held_as[usize::from(keep[place])]);
            let mut held: ClassList = stay
                .chain(to_come.iter().copied())
                .filter(|&class| self.setting.pieces[usize::from(class)].acts_when_held)
                .collect();
            held.sort_unstable();
            let points = self.points(scorer, (drawn, ascending(joining).map(|place| keep[place]).collect(), held))?;
            best.iter_mut().zip(points.iter()).for_each(|(best, &points)| *best = larger(*best, points));
            self.budget.spend(STEP * best.len() + PLAY)?;
        }
        Ok(best)
    }

    fn points(&mut self, scorer: &mut Scorer, key: (usize, ClassList, ClassList)) -> Result<Rc<[f64]>> {
        if let Some(points) = self.points.get(&key) {
            return Ok(Rc::clone(points));
        }
        let ((size, joining, held), pieces) = (&key, &self.setting.pieces);
        let (draws, played, mut hand) = (&self.draws[*size], size + joining.len(), [&pieces[0]; limits::PLAY_CARDS]);
        hand[played..].iter_mut().zip(held).for_each(|(piece, &class)| *piece = &pieces[usize::from(class)]);
        let mut points = Vec::with_capacity(draws.ways.len());
        for draw in 0..draws.ways.len() {
            if draw % 4096 == 0 {
                self.budget.spend(PLAY * (draws.ways.len() - draw).min(4096))?;
            }
            let (mut old, mut new) = (
                joining.iter().copied().peekable(),
                draws.classes[draw * size..][..*size].iter().map(|&class| self.classes[usize::from(class)]).peekable(),
            );
            for piece in &mut hand[..played] {
                let lower = old.next_if(|old| new.peek().is_none_or(|new| old <= new)).or_else(|| new.next());
                *piece = &pieces[usize::from(lower.unwrap_or(0))];
            }
            points.push(scorer.points(&hand[..played + held.len()], played));
        }
        // An entry of its own takes the room of some points.
        self.kept += points.len() + 20;
        if self.kept > MOST_KEPT {
            (self.points, self.kept) = Default::default();
        }
        Ok(Rc::clone(self.points.entry(key).or_insert(points.into())))
    }
}

/// Points are never NaN, and this is one instruction.
#[inline(always)]
fn larger(one: f64, other: f64) -> f64 {
    if other > one { other } else { one }
}
