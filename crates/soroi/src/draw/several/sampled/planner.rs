//! Good play where best play is over budget.

use std::sync::Arc;

use smallvec::SmallVec;

use super::graph_play::GraphPlay;
use super::hand_graph::HandGraph;
use super::hold_tables::HoldTables;
use super::nearest::Nearest;
use crate::base::{Arrange, Result};
use crate::draw::endings::{Ending, PotJudge};
use crate::draw::objective::{cost_of_containing, cost_of_scoring};
use crate::draw::several::ahead::DrawsAhead;
use crate::judge::Holding;
use crate::model::{Card, CardClasses, Kind, PatternSight, Rules, Strategy, SuitSet};

/// What a planner's tables may take at normal effort.
const STEPS: f64 = 5e9;
const BYTES: f64 = (300 << 20) as f64;
/// From a pool of this many cards, a hold seldom turns on what was thrown at an earlier draw.
const FORGETFUL_POOL: usize = 40;

#[derive(Clone)]
pub(crate) struct Planner {
    pub(crate) strategy: Strategy,
    limits: Vec<usize>,
    /// How many of the draws that were planned are over.
    over: usize,
    size: usize,
    way: Arc<Way>,
}

impl std::fmt::Debug for Planner {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Planner").field("strategy", &self.strategy).finish_non_exhaustive()
    }
}

enum Way {
    Graph(GraphPlay),
    Plans(Vec<HoldTables>),
    Nearest(Nearest),
}

/// Some of the kinds that bear on the objective, and the suits of the cards that can make them.
struct KindGroup<'a> {
    suits: Option<SuitSet>,
    kinds: Vec<(&'a Kind, f64)>,
}

impl Planner {
    /// A planner for the later draws.
    pub(crate) fn new(ahead: &DrawsAhead<'_>) -> Result<Self> {
        let control = &ahead.query.control;
        // With one draw to come, a graph is best play.
        if let (Some(shares), [_]) = (ahead.objective.shares(), ahead.later)
            && ahead.objective.is_for_pot
            && ahead.bias.is_fair()
            && let Some(graph) = HandGraph::new(ahead)?
        {
            return Ok(Self::of_graph(GraphPlay::new(&Arc::new(graph), ahead.later, shares, control)?, ahead.later));
        }
        Self::within(ahead, control.allowance(STEPS))
    }

    pub fn of_graph(play: GraphPlay, limits: &[usize]) -> Self {
        let size = play.graph.size;
        Self { strategy: Strategy::Planned, limits: limits.to_vec(), over: 0, size, way: Arc::new(Way::Graph(play)) }
    }

    /// Whether a plan for a pool of so many cards may pass over earlier discards.
    pub fn may_forget(pool: usize) -> bool {
        pool >= FORGETFUL_POOL
    }

    /// The same plan for its last so many draws.
    pub fn for_last(&self, draws: usize) -> Self {
        let more = self.limits.len() - draws;
        Self { limits: self.limits[more..].to_vec(), over: self.over + more, ..self.clone() }
    }

    /// A planner whose tables take no more than some steps.
    pub fn within(ahead: &DrawsAhead<'_>, allowed: f64) -> Result<Self> {
        let (objective, size, limits) = (ahead.objective, ahead.size(), ahead.later);
        let (control, pool) = (&ahead.query.control, ahead.pool());
        let planner = |strategy, way| Ok(Self { strategy, limits: limits.to_vec(), over: 0, size, way: Arc::new(way) });
        let fits = |(steps, bytes): (f64, f64)| steps <= allowed && bytes <= BYTES;
        if limits.is_empty() {
            return planner(Strategy::Planned, Way::Plans(Vec::new()));
        }

        let (rules, is_fair) = (&objective.rules, ahead.bias.is_fair());
        let cost = |classes: &CardClasses, judging: f64| {
            HoldTables::cost(classes, size, limits, judging, if is_fair { 1 } else { rules.kinds().len() })
        };
        let plan = |classes, judge: &dyn Fn(&[Card]) -> (usize, f64)| {
            HoldTables::new(classes, (size, limits), (ahead.bias, rules.kinds().len()), judge, control)
        };

        let worth = |own: &[Card]| ahead.worth(own) - objective.least;

        // A dealer who is not fair goes by the whole ladder. Where that is too much, the objective's own kinds stand for it.
        let ladder = PatternSight::new(rules, &rules.patterns(), false);
        let whole = if is_fair || objective.counts_kickers() { objective.sight() } else { ladder }.classes(&pool);
        if fits(cost(&whole, objective.cost() + if is_fair { 0.0 } else { cost_of_scoring(rules) })) {
            let judge = |own: &[Card]| (if is_fair { 0 } else { ahead.scored(own) }, worth(own));
            return planner(Strategy::Planned, Way::Plans(vec![plan(whole, &judge)?]));
        }
        let (own_classes, own_kinds) =
            (objective.sight().classes(&pool), KindGroup { suits: None, kinds: objective.kinds().collect() });
        if !is_fair && fits(cost(&own_classes, objective.cost() + own_kinds.cost(ahead))) {
            let judge =
                |own: &[Card]| (own_kinds.best(ahead, own).map_or(rules.kinds().len() - 1, |best| best.0), worth(own));
            return planner(Strategy::Planned, Way::Plans(vec![plan(own_classes, &judge)?]));
        }

        let groups: Vec<_> =
            KindGroup::all(ahead).into_iter().map(|group| (group.classes(ahead, &pool), group)).collect();
        let costs = groups.iter().map(|(classes, group)| cost(classes, group.cost(ahead)));
        if !fits(costs.fold((0.0, 0.0), |sum, cost| (sum.0 + cost.0, sum.1 + cost.1))) {
            let kinds = objective.kinds().map(|(kind, worth)| (kind.clone(), worth)).collect();
            let (rules, board, bias) = (rules.clone(), ahead.position.board.clone(), ahead.bias.clone());
            return planner(
                Strategy::Nearest,
                Way::Nearest(Nearest { rules, board, kinds, floor: objective.floor(), bias }),
            );
        }
        let mut plans: Vec<HoldTables> = Vec::new();
        for (classes, group) in groups {
            // A hand that misses its suit is still worth what an ordinary deal is.
            let missed = plans.first().map_or(objective.floor() - objective.least, |unsuited| unsuited.mean);
            let judge = |own: &[Card]| match group.best_with_ranks(ahead, own) {
                Some((kind, worth)) => (kind, worth - objective.least),
                None => (rules.kinds().len() - 1, missed),
            };
            plans.push(plan(classes, &judge)?);
        }
        planner(Strategy::SuitsApart, Way::Plans(plans))
    }

    /// A quick guess at how good a keep is, to compare it with others by.
    pub(crate) fn promise(&self, keep: &[Card]) -> f64 {
        match &*self.way {
            Way::Graph(play) => play.promise(self.over, keep),
            Way::Nearest(nearest) => nearest.promise(self.size - keep.len() + self.limits.iter().sum::<usize>(), keep),
            Way::Plans(plans) => plans.iter().map(|plan| plan.promise(self.over, keep)).fold(0.0, f64::max),
        }
    }

    /// The cards to keep at one of the planned draws. `gone` are the cards known to be thrown away, and `stock` is how
    /// many can be drawn.
    pub fn keep(&self, draw: usize, cards: &[Card], gone: &[Card], stock: usize) -> SmallVec<[Card; 16]> {
        let limit = self.limits[draw].min(stock);
        match &*self.way {
            Way::Graph(play) if limit == self.limits[draw] => play.keep(self.over + draw, cards),
            Way::Graph(play) => play.keep_without(self.over + draw, limit, cards, &[]).unwrap_or_default(),
            Way::Nearest(nearest) => nearest.choose(limit, self.limits[draw..].iter().sum(), cards),
            Way::Plans(plans) => {
                let holds = plans.iter().map(|plan| plan.choose(self.over + draw, limit, cards, gone));
                holds
                    .reduce(|best, hold| if hold.1 > best.1 { hold } else { best })
                    .map_or_else(|| cards.into(), |best| best.0)
            }
        }
    }

    /// The keep at the first draw, with every card that is `gone` counted out, if this plan can do that.
    pub fn keep_without(&self, cards: &[Card], gone: &[Card]) -> Option<SmallVec<[Card; 16]>> {
        let Way::Graph(play) = &*self.way else { return None };
        play.keep_without(self.over, self.limits[0], cards, gone)
    }

    /// Roughly the steps that the choices of one game take.
    pub(crate) fn cost(&self) -> f64 {
        let of_draw = |&limit: &usize| match &*self.way {
            Way::Graph(play) => play.cost(),
            Way::Plans(plans) => plans.iter().map(|plan| plan.cost_of_choosing(self.size, limit)).sum::<f64>(),
            Way::Nearest(Nearest { rules, kinds, .. }) => {
                let needs: f64 = kinds.iter().map(|(kind, _)| 3.0 * cost_of_containing(rules, kind)).sum();
                needs * (1.0 + 2.0 * self.size as f64 / kinds.len().max(1) as f64)
            }
        };
        self.limits.iter().map(of_draw).sum()
    }
}

impl<'a> KindGroup<'a> {
    /// The one that is bound to no suits comes first.
    fn all(ahead: &DrawsAhead<'a>) -> Vec<Self> {
        let kinds: Vec<_> = ahead.objective.kinds().collect();
        let mut sets: Vec<SuitSet> =
            kinds.iter().flat_map(|(kind, _)| &kind.pattern().filter.suit_sets).copied().collect();
        sets.arrange();
        sets.dedup();
        let group = |suits: Option<SuitSet>| {
            let belongs = |(kind, _): &&(&Kind, f64)| match suits {
                Some(suits) => kind.pattern().filter.suit_sets.contains(&suits),
                None => !kind.pattern().is_suited(),
            };
            Self { suits, kinds: kinds.iter().filter(belongs).copied().collect() }
        };
        [None].into_iter().chain(sets.into_iter().map(Some)).map(group).collect()
    }

    fn sees(&self, ahead: &DrawsAhead<'_>, card: Card) -> bool {
        let deck = ahead.objective.rules.deck();
        self.suits
            .is_none_or(|suits| self.kinds.iter().any(|(kind, _)| kind.pattern().faces(deck, card).suits & suits != 0))
    }

    fn classes(&self, ahead: &DrawsAhead<'_>, pool: &[Card]) -> CardClasses {
        let patterns: Vec<_> = self.kinds.iter().map(|(kind, _)| kind.pattern()).collect();
        let sight = PatternSight::new(&ahead.objective.rules, &patterns, false);
        let ranks = |card: Card| ahead.objective.is_for_pot.then(|| ahead.objective.rules.deck().faces(card).ranks);
        CardClasses::new(pool.iter().copied(), |card| self.sees(ahead, card).then(|| (sight.look(card), ranks(card))))
    }

    /// The place and the worth of the best of its kinds that a hand has.
    fn best(&self, ahead: &DrawsAhead<'_>, own: &[Card]) -> Option<(usize, f64)> {
        let cards = own.iter().chain(&ahead.position.board).copied();
        let seen: SmallVec<[Card; 16]> = cards.filter(|&card| self.sees(ahead, card)).collect();
        let holding = Holding::new(&ahead.objective.rules, &seen);
        self.kinds.iter().find(|(kind, _)| holding.contains(kind)).map(|&(kind, worth)| (kind.index(), worth))
    }

    /// As [`best`](Self::best), but in a contest for the pot the hand's ranks bear on its worth.
    fn best_with_ranks(&self, ahead: &DrawsAhead<'_>, own: &[Card]) -> Option<(usize, f64)> {
        let (rules, board) = (&ahead.objective.rules, &ahead.position.board);
        let Some(shares) = ahead.objective.shares().filter(|_| ahead.objective.is_for_pot) else {
            return self.best(ahead, own);
        };
        let seen: SmallVec<[Card; 16]> =
            own.iter().chain(board).copied().filter(|&card| self.sees(ahead, card)).collect();
        let ending = if self.suits.is_some() {
            self.best(ahead, own)?;
            Ending { high: Holding::new(rules, &seen).strength(), low: None }
        } else {
            let of_ranks = |rules: &Rules| Holding::without_suits(rules, &seen).strength();
            let low = rules.low_half().and_then(|rules| Some(of_ranks(rules)).filter(|low| !low.is_floor(rules)));
            Ending { high: of_ranks(rules), low }
        };
        Some((ending.high.kind_index(), shares.of(ending)))
    }

    fn cost(&self, ahead: &DrawsAhead<'_>) -> f64 {
        let rules = &ahead.objective.rules;
        let ranking = if ahead.objective.is_for_pot { 10.0 * PotJudge::cost(rules, 0.0) / rules.splits() } else { 0.0 };
        self.kinds.iter().map(|(kind, _)| cost_of_containing(rules, kind) / 2.0).sum::<f64>() + ranking
    }
}
