//! Choosing how to value the holds of a hand: by counting one draw, or by playing on through several.

use super::holds::{Hold, HoldRow, Holds};
use super::keeps::Keeps;
use super::objective::{Goal, Objective};
use super::once::OneDraw;
use super::several::{DrawsAhead, KeepValues, Planner, Valued};
use crate::base::{Arrange, Count, Engine, ErrorKind, Result, limits};
use crate::model::{Against, Aim, Bias, Card, Kind, Query, SampledPlay};

/// A hand of up to this many cards always has the outcomes of its one draw counted, and so does one with this few holds.
pub(crate) const COUNTED_CARDS: usize = 10;

const COUNTED_HOLDS: usize = 2400;

/// Values that are nearer than this share of their size differ only by rounding.
const ROUNDING: f64 = 1e-11;

impl Query {
    /// Ranks every hold by the chance of an aim. Without one it goes by the points of one play, as [`plan`](Self::plan) does;
    /// without chips, by expected pay; and without pays, by the share of the pot against the query's [rivals](Self::against).
    ///
    /// Under rules with several draws, a hold is valued by best play through them all. Where that is over budget, or the
    /// dealer is not fair, it is sampled from the query's seed.
    ///
    /// ```
    /// let rules = soroi::Setup::preset("eight-card")?.draws(3).build()?;
    /// let hand = rules.deck().parse("As Ks 7s 4s 9h 9d 3c 2d")?;
    /// let holds = rules.query().held(&hand).holds(Some(&rules.aim("flush")?))?;
    /// assert!(holds.is_exact() && (holds.best().value() - 0.9604).abs() < 1e-4);
    /// # Ok::<(), soroi::Error>(())
    /// ```
    ///
    /// # Errors
    /// The cards do not fit the deck or the deal, there are more than [`limits::HOLD_CARDS`], the deck cannot serve the
    /// players, or the count of a single draw is over budget.
    pub fn holds(&self, aim: Option<&Aim>) -> Result<Holds> {
        if aim.is_none() && self.rules.has_points() && !self.held.is_empty() {
            return self.after_the_deal().holds_for_points();
        }
        self.holds_without_points(aim)
    }

    /// As [`holds`](Self::holds), but chips count for nothing, as in payback and a strategy card.
    ///
    /// # Errors
    /// As for `holds`.
    pub fn holds_without_points(&self, aim: Option<&Aim>) -> Result<Holds> {
        if self.bias.pity().is_some() {
            return self.after_the_deal().holds_without_points(aim);
        }
        let keeps = Keeps::of(self, "hold", limits::HOLD_CARDS)?;
        if !self.later_draws().is_empty() {
            self.check_board(&keeps.position)?;
        }
        if let Some(aim) = aim {
            return self.rank_holds(&Objective::of_aim(&self.rules, aim)?, None, &keeps);
        } else if self.rules.has_pays() {
            return self.rank_holds(&Objective::of_pays(&self.rules), None, &keeps);
        } else if self.players != 2 {
            self.check_players()?;
        }
        if keeps.position.board.len() < self.rules.board() {
            return self.holds_on_any_board(&keeps);
        }
        let rivals = self.rivals(&keeps.position.board, &Bias::FAIR)?;
        let (later, pool) = (self.later_draws().len(), keeps.position.stock.len() + keeps.position.own.len());
        let is_like_theirs =
            self.against == Against::Good && Planner::may_forget(pool) && 4 * pool >= 3 * self.rules.deck().size();
        let planner = (is_like_theirs && later > 0).then(|| rivals.planner.for_last(later));
        let mut holds = self.rank_holds(&rivals.objective, planner, &keeps)?;
        if let Some(doubt) = rivals.objective.doubt {
            for hold in &mut holds.all {
                hold.estimate = Some(SampledPlay::with_doubt((hold.value, hold.estimate), doubt));
                hold.fair_estimate = Some(SampledPlay::with_doubt((hold.fair_value, hold.fair_estimate), doubt));
            }
        }
        Ok(holds)
    }

    /// `planner` is good play for the later draws of a fair game, if that is known.
    pub(crate) fn rank_holds(&self, objective: &Objective, planner: Option<Planner>, keeps: &Keeps) -> Result<Holds> {
        let later = self.later_draws();
        let is_small = keeps.position.known().len() <= COUNTED_CARDS;
        let one_draw = || match Engine::Once.is_taken(is_small || keeps.all.len() <= COUNTED_HOLDS) {
            true => match OneDraw::count(self, objective, keeps) {
                Err(error)
                    if error.kind() == ErrorKind::OverBudget
                        && (!is_small || !later.is_empty() || objective.is_for_pot) =>
                {
                    Ok(None)
                }
                counted => counted.map(Some),
            },
            false => Ok(None),
        };
        if !later.is_empty() {
            return self.planned_holds((objective, planner), keeps, &later, one_draw);
        }
        match one_draw()?.filter(|_| !objective.is_rough) {
            Some(counted) if counted.goal == objective.goal || !objective.is_for_pot => {
                let mut all: Vec<Hold> = (0..keeps.all.len()).map(|place| self.hold(keeps, place, &counted)).collect();
                all.arrange_by(|a, b| b.value.total_cmp(&a.value));
                Ok(Holds { goal: counted.goal, all })
            }
            counted => {
                let mut holds = self.planned_holds((objective, None), keeps, &later, || Ok(None))?;
                self.add_rows(&mut holds, keeps, counted);
                Ok(holds)
            }
        }
    }

    fn holds_on_any_board(&self, keeps: &Keeps) -> Result<Holds> {
        let kept: Vec<Vec<Card>> = keeps.all.iter().map(|&keep| keeps.kept(keep)).collect();
        let biased = self.shares_on_any_board(&keeps.position, &kept, &self.bias)?;
        let fair = if self.bias.is_fair() {
            biased.clone()
        } else {
            self.shares_on_any_board(&keeps.position, &kept, &Bias::FAIR)?
        };
        let mut holds = Holds { goal: Goal::Winning, all: self.in_order(keeps, &biased, &fair) };
        let counted = match OneDraw::count(self, &Objective::of_pays(&self.rules), keeps) {
            Err(error) if error.kind() == ErrorKind::OverBudget => None,
            counted => Some(counted?),
        };
        self.add_rows(&mut holds, keeps, counted);
        Ok(holds)
    }

    /// How the holds end may be counted even where their values are sampled.
    fn add_rows(&self, holds: &mut Holds, keeps: &Keeps, counted: Option<OneDraw>) {
        let Some(counted) = counted else { return };
        let kept: Vec<Vec<Card>> = keeps.all.iter().map(|&keep| keeps.kept(keep)).collect();
        for hold in &mut holds.all {
            let place = kept.iter().position(|keep| *keep == hold.keep).unwrap_or(0);
            (hold.rows, hold.endings) = (self.hold(keeps, place, &counted).rows, None);
        }
    }

    /// A player may stand pat after `one_draw`, so no hold is worth less than it is then.
    fn planned_holds(
        &self,
        (objective, planner): (&Objective, Option<Planner>),
        keeps: &Keeps,
        later: &[usize],
        one_draw: impl Fn() -> Result<Option<OneDraw>>,
    ) -> Result<Holds> {
        let position = &keeps.position;
        self.check_board(position)?;
        let kept: Vec<Vec<Card>> = keeps.all.iter().map(|&keep| keeps.kept(keep)).collect();
        let floors = |bias: &Bias| {
            let counted = one_draw()?.filter(|counted| counted.goal == objective.goal);
            Ok(counted.map(|counted| (0..kept.len()).map(|keep| counted.value(keep, bias)).collect()))
        };
        let ahead = |bias| DrawsAhead { query: self, position, objective, later, bias };
        let (ours, fair) = (ahead(&self.bias), ahead(&Bias::FAIR));
        let mut values = KeepValues::new(&ours).following(planner.clone().filter(|_| self.bias.is_fair()));
        let biased = values.of(&kept, 1.0, || floors(&self.bias))?;
        let fair = if self.bias.is_fair() {
            biased.clone()
        } else {
            KeepValues::new(&fair).following(planner).of(&kept, 1.0, || floors(&Bias::FAIR))?
        };

        let mut all = self.in_order(keeps, &biased, &fair);
        let endings = values.endings(all.iter().map(|hold| hold.keep.clone()))?;
        all.iter_mut().zip(endings).for_each(|(hold, endings)| hold.endings = Some(endings));
        Ok(Holds { goal: objective.goal, all })
    }

    /// The holds, best first, from each keep's value with the query's dealer and with a fair one.
    fn in_order(&self, keeps: &Keeps, biased: &[Valued], fair: &[Valued]) -> Vec<Hold> {
        let mut order: Vec<(usize, f64)> = biased.iter().map(|valued| valued.0).enumerate().collect();
        order.arrange_by(|a, b| b.1.total_cmp(&a.1));
        for place in 1..order.len() {
            if order[place - 1].1 - order[place].1 <= ROUNDING * order[place].1.abs() {
                order[place].1 = order[place - 1].1;
            }
        }
        order.arrange_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));

        let hold = |(index, value): (usize, f64)| Hold {
            keep: keeps.kept(keeps.all[index]),
            discard: keeps.kept(!keeps.all[index]),
            value,
            fair_value: if self.bias.is_fair() { value } else { fair[index].0 },
            total: Count::choose(keeps.position.stock.len(), keeps.draws(keeps.all[index])),
            rows: Vec::new(),
            estimate: biased[index].1,
            fair_estimate: fair[index].1,
            endings: None,
            marks: Default::default(),
        };
        order.into_iter().map(hold).collect()
    }

    fn hold(&self, keeps: &Keeps, place: usize, counted: &OneDraw) -> Hold {
        let (keep, scored) = (keeps.all[place], &counted.scored[place]);
        let total = Count::total(scored.iter().copied());
        let fair: Vec<f64> = scored.iter().map(|count| count.share_of(total)).collect();
        let adjusted = self.bias.adjust(&fair);
        let row = |kind: &Kind| {
            let index = kind.index();
            HoldRow {
                kind: kind.clone(),
                count: scored[index],
                probability: adjusted[index],
                fair_probability: fair[index],
            }
        };
        Hold {
            keep: keeps.kept(keep),
            discard: keeps.kept(!keep),
            value: counted.value(place, &self.bias),
            fair_value: counted.value(place, &Bias::FAIR),
            total,
            rows: self.rules.kinds().iter().filter(|kind| scored[kind.index()] != Count::ZERO).map(row).collect(),
            estimate: None,
            fair_estimate: None,
            endings: None,
            marks: Default::default(),
        }
    }
}
