use super::aim::{mean_worth, to_floats};
use super::keeps::Keeps;
use super::{Aim, winning};
use crate::count::{Budget, Counter};
use crate::{Card, Count, Kind, Luck, Query, Result, limits};

/// Every way to hold a hand, best first.
///
/// ```
/// let rules = soroi::Rules::preset("jacks-or-better")?;
/// let holds = rules.query().held(&rules.deck().parse("Ah Kh Qh Jh 9h")?).holds(None)?;
///
/// // Breaking the flush to draw at a royal is worth three times as much.
/// assert_eq!(rules.deck().names(holds.best().discard()), ["9h"]);
/// assert!(holds.best().value() > 3.0 * holds.all()[1].value());
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Holds {
    goal: Goal,
    all: Vec<Hold>,
}

/// What the value of a hold measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The chance of the aim.
    Aim,
    /// The expected pay for a stake of one.
    Pay,
    /// The chance of beating a fresh deal from a full deck, kickers counted and ties halved.
    Winning,
    /// The same, comparing kinds alone. It serves where more than five cards are dealt, or the deck is huge.
    WinningKind,
}

/// One choice of cards to keep, and all that can come of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Hold {
    keep: Vec<Card>,
    discard: Vec<Card>,
    value: f64,
    fair_value: f64,
    total: Count,
    rows: Vec<HoldRow>,
}

/// How often a [`Hold`] ends as one kind.
#[derive(Clone, Debug, PartialEq)]
pub struct HoldRow {
    kind: Kind,
    count: Count,
    probability: f64,
    fair_probability: f64,
}

impl Holds {
    /// What the holds are ranked by.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The holds, best first. Of equal ones, the one that keeps more cards comes first, and then the one
    /// that keeps higher cards.
    pub fn all(&self) -> &[Hold] {
        &self.all
    }

    /// The first of [`all`](Self::all).
    pub fn best(&self) -> &Hold {
        &self.all[0]
    }
}

impl Hold {
    /// The cards kept, in the order they were given.
    pub fn keep(&self) -> &[Card] {
        &self.keep
    }

    /// The cards thrown away. They are not drawn again.
    pub fn discard(&self) -> &[Card] {
        &self.discard
    }

    /// What the hold is worth by the [`Goal`], under the luck asked for.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// What the hold is worth in a fair draw.
    pub fn fair_value(&self) -> f64 {
        self.fair_value
    }

    /// The number of draws.
    pub fn total(&self) -> Count {
        self.total
    }

    /// A row for each kind that some draw scores as, strongest first.
    pub fn rows(&self) -> &[HoldRow] {
        &self.rows
    }
}

impl HoldRow {
    /// The kind.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The fair draws that score as this kind.
    pub fn count(&self) -> Count {
        self.count
    }

    /// The chance of this kind, under the luck asked for.
    pub fn probability(&self) -> f64 {
        self.probability
    }

    /// The chance of this kind in a fair draw.
    pub fn fair_probability(&self) -> f64 {
        self.fair_probability
    }
}

/// How to find what a hold's draws are worth, kind by kind.
enum Valuer<'a> {
    Aim(&'a Aim, Option<Box<Counter<'a>>>),
    /// The same worth for every draw of a kind.
    ByKind(Vec<f64>),
    /// Worked out for each keep beforehand.
    ByKeep(Vec<Vec<f64>>),
}

impl Query {
    /// Ranks every hold by the chance of an aim; without one, by expected pay; without pays, by the chance
    /// of winning.
    ///
    /// # Errors
    /// The cards do not fit the deck or the deal, there are more than [`limits::HOLD_CARDS`], the rules
    /// have `use_hole`, or the count is over budget.
    pub fn holds(&self, aim: Option<&Aim>) -> Result<Holds> {
        let keeps = Keeps::of(self, "hold", limits::HOLD_CARDS)?;
        let budget = keeps.budget();
        let ladder = Counter::of_ladder(&self.rules, &budget)?;
        let (goal, valuer) = self.valuer(aim, &keeps, &ladder, &budget)?;
        let mut all = keeps.control.map(&keeps.all, |&keep| {
            let scored = keeps.count(&ladder, keep, &budget)?;
            let worths = match &valuer {
                Valuer::Aim(aim, probe) => {
                    let probed = probe.as_ref().map(|probe| keeps.count(probe, keep, &budget)).transpose()?;
                    to_floats(&aim.hits(&scored, probed.as_deref()))
                }
                Valuer::ByKind(worths) => {
                    scored.iter().zip(worths).map(|(count, worth)| count.to_f64() * worth).collect()
                }
                Valuer::ByKeep(worths) => worths[keep as usize].clone(),
            };
            Ok(self.hold(&keeps, keep, &scored, &worths))
        })?;
        all.sort_by(|a, b| b.value.total_cmp(&a.value));
        Ok(Holds { goal, all })
    }

    fn valuer<'a>(
        &'a self,
        aim: Option<&'a Aim>,
        keeps: &Keeps,
        ladder: &Counter<'_>,
        budget: &Budget<'_>,
    ) -> Result<(Goal, Valuer<'a>)> {
        let rules = &self.rules;
        Ok(if let Some(aim) = aim {
            aim.check(rules)?;
            let probe = aim.probe(rules).map(|order| Counter::new(rules, &order, budget)).transpose()?;
            (Goal::Aim, Valuer::Aim(aim, probe.map(Box::new)))
        } else if rules.has_pays() {
            (Goal::Pay, Valuer::ByKind(rules.kinds().iter().map(|kind| kind.pay().unwrap_or(0.0)).collect()))
        } else if let Some(worths) = winning::with_kickers(rules, keeps, &self.control)? {
            (Goal::Winning, Valuer::ByKeep(worths))
        } else {
            let fresh = ladder.count(&[], &rules.deck().pile, rules.deal(), budget)?;
            (Goal::WinningKind, Valuer::ByKind(winning::by_kind(&fresh)))
        })
    }

    fn hold(&self, keeps: &Keeps, keep: u32, scored: &[Count], worths: &[f64]) -> Hold {
        let total = Count::total(scored.iter().copied());
        let fair: Vec<f64> = scored.iter().map(|count| count.share_of(total)).collect();
        let adjusted = self.luck.adjust(&fair);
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
            // Adding zero turns the -0 of an empty sum into 0.
            value: mean_worth(scored, worths, self.luck) + 0.0,
            fair_value: mean_worth(scored, worths, Luck::FAIR) + 0.0,
            total,
            rows: self.rules.kinds().iter().filter(|kind| scored[kind.index()] != Count::ZERO).map(row).collect(),
        }
    }
}
