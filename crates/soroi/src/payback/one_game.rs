//! All that the games after it need to know of one game: what it paid, whether it met an aim, and whether its deal met pity's.

use super::by_endings::{HoldPolicy, for_each_deal};
use crate::base::{Count, ErrorKind, Result, interval};
use crate::count::Counter;
use crate::draw::{DrawsAhead, KeepValues, Objective, Valued};
use crate::model::{Aim, Card, Pity, Position, Query, SampledPlay, Strategy};

/// One way for a game to go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Way {
    /// Unless the deal is forced.
    pub chance: f64,
    pub pay: f64,
    pub meets_aim: bool,
    pub meets_pity: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct OneGame {
    pub ways: Vec<Way>,
    pub pity: Option<Pity>,
    /// The games that were played, if the chances come from a sample.
    pub sample: Option<(u64, Strategy)>,
}

impl OneGame {
    pub fn chance_that(&self, holds: impl Fn(&Way) -> bool) -> f64 {
        self.ways.iter().filter(|way| holds(way)).fold(0.0, |sum, way| sum + way.chance)
    }

    /// The mean of something over the long run, forced deals included.
    pub fn long_run(&self, worth: impl Fn(&Way) -> f64) -> f64 {
        let promised = self.chance_that(|way| way.meets_pity);
        let forced = self.pity.as_ref().map_or(0.0, |pity| pity.forced_share(promised));
        let weight = |way: &Way| 1.0 - forced + if way.meets_pity { forced / promised } else { 0.0 };
        self.ways.iter().fold(0.0, |sum, way| sum + weight(way) * way.chance * worth(way))
    }

    pub fn aim_chance(&self) -> Valued {
        let chance = self.long_run(|way| way.meets_aim.into()).min(1.0);
        let estimate = |(games, strategy)| {
            SampledPlay::new(interval((chance * games as f64).round() as u64, games), games, strategy)
        };
        (chance, self.sample.map(estimate))
    }
}

/// Chances are kept in four cells for each kind.
fn cell(kind: usize, meets_aim: bool, meets_pity: bool) -> usize {
    4 * kind + usize::from(meets_aim) + 2 * usize::from(meets_pity)
}

type Cells = (Vec<f64>, Option<(u64, Strategy)>);

/// A game to find the cells of.
struct Asked<'a> {
    /// Without its pity.
    query: Query,
    position: &'a Position,
    aim: Option<&'a Aim>,
    pity: Option<&'a Pity>,
    is_for_pays: bool,
    limits: &'a [usize],
}

impl Query {
    /// A game of so many draws, played for the pays or else for the aim.
    pub(crate) fn one_game(&self, aim: Option<&Aim>, is_for_pays: bool, draws: usize) -> Result<OneGame> {
        let (position, limits) = (&self.position()?, &self.discard_limits()[..draws]);
        let pity = self.pity_at(position);
        let (cells, sample) =
            Asked { query: self.after_the_deal(), position, aim, pity, is_for_pays, limits }.cells()?;
        let total: f64 = cells.iter().sum();
        let way = |(cell, chance): (usize, &f64)| Way {
            chance: chance / total,
            pay: self.rules.kinds()[cell / 4].pay().filter(|_| is_for_pays).unwrap_or(0.0),
            meets_aim: cell & 1 != 0,
            meets_pity: cell & 2 != 0,
        };
        let ways = cells.iter().enumerate().map(way).filter(|way| way.chance > 0.0).collect();
        Ok(OneGame { ways, pity: pity.cloned(), sample })
    }
}

impl Asked<'_> {
    fn cells(&self) -> Result<Cells> {
        let Self { query, aim, limits, .. } = self;
        let dealt = (limits.is_empty() || self.pity.is_some()).then(|| self.as_dealt()).transpose()?;
        let dealt = match dealt {
            Some(dealt) if limits.is_empty() => return Ok((dealt, None)),
            dealt => dealt.unwrap_or_default(),
        };
        let dealt_with = |place: usize| dealt.iter().skip(place).step_by(4).sum::<f64>();
        let promised = dealt_with(2) + dealt_with(3);
        let is_one_draw = limits[1..].iter().all(|&limit| limit == 0);
        match aim {
            // A deal that meets pity's aim meets the player's too, who then stands pat.
            Some(aim) if !self.is_for_pays && dealt_with(2) == 0.0 => {
                let (chance, estimate) = query.chance_after(aim, limits.len(), None)?.0;
                let sample = estimate.map(|estimate| (estimate.trials(), estimate.strategy()));
                let drawn = Some(chance - promised).filter(|&drawn| drawn > 1e-12 * chance).unwrap_or(0.0);
                return Ok((vec![1.0 - chance, drawn, 0.0, promised], sample));
            }
            _ if is_one_draw && self.pity.is_none() && aim.is_none_or(|aim| !aim.is_contained()) => {
                let mut cells = self.no_cells();
                for row in query.payback()?.rows() {
                    let kind = row.kind().index();
                    cells[cell(kind, aim.is_some_and(|aim| aim.is_met_by(kind)), false)] = row.probability();
                }
                return Ok((cells, None));
            }
            _ => {}
        }
        match (is_one_draw && query.check_first_draw("session").is_ok()).then(|| self.played()) {
            Some(Ok(cells)) => Ok((cells, None)),
            Some(Err(error)) if error.kind() != ErrorKind::OverBudget => Err(error),
            _ => self.sampled(promised),
        }
    }

    fn no_cells(&self) -> Vec<f64> {
        vec![0.0; 4 * self.query.rules.kinds().len()]
    }

    fn as_dealt(&self) -> Result<Vec<f64>> {
        let (rules, mut cells) = (&self.query.rules, Vec::new());
        let counter = Counter::new(rules, self.position, &self.query.control);
        let (scored, promised) = (counter.ladder()?, self.pity.map(Pity::aim));
        let none = || Ok(vec![Count::ZERO; scored.len()]);
        let hits = |aim: Option<&Aim>| aim.map_or_else(none, |aim| aim.count(rules, &counter).map(|counts| counts.1));
        let both = self.aim.zip(promised).map_or_else(none, |(aim, other)| aim.count_with(other, rules, &counter))?;
        let (aimed, promised) = (hits(self.aim)?, hits(promised)?);
        self.pity.map(|pity| pity.fair_chance(&scored, &promised)).transpose()?;
        for (kind, chance) in self.query.bias.adjust(&Count::shares(&scored)).into_iter().enumerate() {
            let [all, aimed, promised, both] = [&scored, &aimed, &promised, &both].map(|counts| counts[kind]);
            let neither = all.plus(both).minus(aimed).minus(promised);
            cells.extend(
                [neither, aimed.minus(both), promised.minus(both), both].map(|ways| chance * ways.share_of(all)),
            );
        }
        Ok(cells)
    }

    /// Plays every deal through its one draw.
    fn played(&self) -> Result<Vec<f64>> {
        let (rules, mut cells) = (&self.query.rules, self.no_cells());
        let (kinds, pays) = (rules.kinds().len(), &Objective::of_pays(rules));
        let policy = HoldPolicy { aim: self.aim.filter(|_| !self.is_for_pays), pays };
        for_each_deal(&self.query, self.aim, |deal| {
            let (hold, meets_pity) = (policy.choose(deal.prospects), self.meets_pity(deal.cards));
            let meeting = self.aim.map_or_else(|| vec![0.0; kinds], |aim| deal.shares_meeting(hold, aim, kinds));
            for (kind, (chance, meeting)) in deal.prospects[hold * (kinds + 1)..].iter().zip(meeting).enumerate() {
                cells[cell(kind, true, meets_pity)] += deal.chance * chance * meeting;
                cells[cell(kind, false, meets_pity)] += deal.chance * chance * (1.0 - meeting);
            }
            Ok(())
        })?;
        Ok(cells)
    }

    /// The deals that meet pity's aim, which have this chance, may be rare and yet often forced. So they get a sample of their own.
    fn sampled(&self, promised: f64) -> Result<Cells> {
        let Self { query, position, aim, limits, .. } = self;
        query.check_board(position)?;
        let objective = &match aim.filter(|_| !self.is_for_pays) {
            Some(aim) => Objective::of_aim(&query.rules, aim)?,
            None => Objective::of_pays(&query.rules),
        };
        let ahead = DrawsAhead { query, position, objective, later: limits, bias: &query.bias };
        let whole = |own: &[Card]| [own, &position.board].concat();
        let sort = |dealt: &[Card], last: &[Card]| {
            let meets_aim = aim.is_some_and(|aim| aim.is_met(&query.rules, &whole(last)));
            cell(ahead.scored(last), meets_aim, self.meets_pity(&whole(dealt)))
        };
        let (mut values, [mut cells, mut forced]) = (KeepValues::new(&ahead), [self.no_cells(), self.no_cells()]);
        let (games, trials) = (values.affordable_games()?, values.trials()?);
        trials.tally(games, None, &sort, &mut cells)?;
        if let Some(pity) = self.pity {
            trials.tally(games, Some(pity.aim()), &sort, &mut forced)?;
            let unpromised: f64 = cells.chunks(4).map(|kind| kind[0] + kind[1]).sum();
            for (place, (cell, forced)) in cells.iter_mut().zip(forced).enumerate() {
                let missing = (1.0 - promised) * *cell / unpromised.max(1.0);
                *cell = if place & 2 == 0 { missing } else { promised * forced / games as f64 };
            }
        }
        Ok((cells, Some((games, trials.planner.strategy))))
    }

    fn meets_pity(&self, deal: &[Card]) -> bool {
        self.pity.is_some_and(|pity| pity.aim().is_met(&self.query.rules, deal))
    }
}
