//! What a last hand is worth. Holds, several draws, payback and the computer all play for one of these.

use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::endings::{Ending, Endings, PotJudge, Shares};
use super::finish::Finish;
use crate::base::{Control, Count, ErrorKind, Result, Z};
use crate::count::Counter;
use crate::judge::{Judge, Outcome, Scored, deal_contains, joined};
use crate::model::{Aim, Card, Kind, Luck, PatternSight, Query, Rules, Traits};

/// About how many hands a question judges, which decides whether a table repays.
const HANDS: f64 = 2e6;
/// Deals that stand in for a count of the fresh ones, where that is over budget.
const FRESH_TRIALS: u64 = 100_000;
/// Against a fresh deal, kickers count when no more cards than this are dealt, and judging the deals takes no more steps than this.
const MOST_DEALT: usize = 5;
const JUDGING_STEPS: f64 = 1e9;

/// What the value of a hold measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The chance of the aim.
    Aim,
    /// The expected pay for a stake of one.
    Pay,
    /// The share of the pot against some rivals, ranks and kickers counted.
    Winning,
    /// The mean points of one play, after any discards.
    Points,
    /// The chance of beating a fresh deal, comparing kinds alone. Only the [first computer](crate::Round::first_computer_action)
    /// plays for it.
    WinningKind,
}

pub(crate) struct Objective {
    pub rules: Rules,
    pub goal: Goal,
    pub measure: Measure,
    /// By kind, the mean worth of a hand that scores as it. For an aim that is only contained, that kind has 1.
    pub by_kind: Vec<f64>,
    /// The least and the most that any hand is worth.
    pub least: f64,
    pub most: f64,
    /// Whether the worths come from so small a sample that nothing is gained by counting.
    pub is_rough: bool,
    /// Where the rivals' endings were sampled: a 95% margin for any value, and the games that it rests on.
    pub doubt: Option<(f64, u64)>,
    /// Whether it is the share of a pot at a table. Every plan for one minds ranks.
    pub is_for_pot: bool,
    /// It is made when it is first wanted.
    kind_judge: OnceLock<Judge<Scored>>,
}

/// What must be known of a hand to tell its worth. Every engine takes all of these, so a new goal is only a new way to
/// fill one in.
pub(crate) enum Measure {
    Contains(Aim),
    Kind,
    Strength(Box<Shares>, Arc<PotJudge>),
}

impl Objective {
    pub fn of_aim(rules: &Rules, aim: &Aim) -> Result<Self> {
        aim.check(rules)?;
        let (aimed_at, is_contained) = (aim.kind().index(), aim.probe(rules).is_some());
        let hits = |kind: usize| kind == aimed_at || (kind < aimed_at && !aim.is_exact() && !is_contained);
        let by_kind = Self::of_kinds(rules, Goal::Aim, (0..rules.kinds().len()).map(hits).map(f64::from).collect());
        Ok(if is_contained { Self { measure: Measure::Contains(aim.clone()), ..by_kind } } else { by_kind })
    }

    pub fn of_pays(rules: &Rules) -> Self {
        Self::of_kinds(rules, Goal::Pay, rules.kinds().iter().map(|kind| kind.pay().unwrap_or(0.0)).collect())
    }

    pub fn of_kinds(rules: &Rules, goal: Goal, by_kind: Vec<f64>) -> Self {
        let least = by_kind.iter().copied().fold(f64::MAX, f64::min);
        let (most, kind_judge) = (by_kind.iter().copied().fold(f64::MIN, f64::max), OnceLock::new());
        let (rules, measure) = (rules.clone(), Measure::Kind);
        Self { rules, goal, measure, by_kind, least, most, is_rough: false, doubt: None, is_for_pot: false, kind_judge }
    }

    /// The share of the pot against some rivals, each of whom ends so.
    pub fn of_share(rules: &Rules, judge: &Arc<PotJudge>, endings: &Endings, rivals: usize) -> Self {
        let shares = Box::new(Shares::new(endings, rivals));
        let by_kind = Self::of_kinds(rules, Goal::Winning, shares.by_kind(rules.kinds().len()));
        let doubt = (endings.noise > 0.0)
            .then(|| (Z / 2.0 * (rivals as f64 * endings.noise).sqrt(), (1.0 / endings.noise).round() as u64));
        let measure = Measure::Strength(shares, Arc::clone(judge));
        Self { measure, least: 0.0, most: 1.0, doubt, is_for_pot: true, ..by_kind }
    }

    /// Beating a fresh deal from a full deck with the high hand, ties halved. Stored rounds rest on every detail of it.
    pub fn of_fresh_deal(query: &Query) -> Result<Self> {
        let (rules, control) = (&query.rules.with_low_half(None), &query.control);
        let fresh = Finish::of_fresh_deal(rules);
        if rules.deal() > MOST_DEALT || rules.use_hole().is_some() || !can_judge(rules, fresh.visits(), control) {
            let whole_deck = rules.query().luck(Luck::FAIR).control(control.clone());
            let (deals, is_rough) = match Counter::new(rules, &whole_deck.position()?, control).ladder() {
                Err(error) if error.kind() == ErrorKind::OverBudget => {
                    (whole_deck.sample_kinds(FRESH_TRIALS, query.seed)?.into_iter().map(Into::into).collect(), true)
                }
                deals => (deals?, false),
            };
            return Ok(Self { is_rough, ..Self::of_kinds(rules, Goal::WinningKind, beating_kinds(&deals)) });
        }
        let (judge, mut deals) = (PotJudge::new(rules, HANDS), vec![Count::ZERO; rules.kinds().len()]);
        let mut endings = Endings::default();
        for (high, ways) in fresh.strengths(&judge.high, control)? {
            endings.add(Ending { high, low: None }, ways as f64);
            deals[high.kind_index()] = deals[high.kind_index()].plus(ways.into());
        }
        let shares = Box::new(Shares::new(&endings, 1));
        let ((least, most), by_kind) = (shares.span(), Self::of_kinds(rules, Goal::Winning, beating_kinds(&deals)));
        Ok(Self { measure: Measure::Strength(shares, Arc::new(judge)), least, most, ..by_kind })
    }

    /// The same objective without its kickers, for a question that has too many hands to judge.
    pub fn by_kinds_alone(&self) -> Self {
        Self::of_kinds(&self.rules, Goal::WinningKind, self.by_kind.clone())
    }

    pub fn worth(&self, own: &[Card], board: &[Card]) -> f64 {
        if !board.is_empty() {
            return self.worth(&own.iter().chain(board).copied().collect::<SmallVec<[Card; 16]>>(), &[]);
        }
        match &self.measure {
            Measure::Contains(aim) => f64::from(deal_contains(&self.rules, aim.kind(), own)),
            Measure::Kind => self.by_kind[self.kind_judge().judge(own).index()],
            Measure::Strength(shares, judge) => shares.of(judge.judge(own)),
        }
    }

    pub fn shares(&self) -> Option<&Shares> {
        if let Measure::Strength(shares, _) = &self.measure { Some(shares) } else { None }
    }

    pub fn ending(&self, own: &[Card], board: &[Card]) -> Ending {
        match &self.measure {
            Measure::Strength(_, judge) if board.is_empty() => judge.judge(own),
            Measure::Strength(_, judge) => judge.judge(&joined(own, board)),
            _ => PotJudge::new(&self.rules, 0.0).judge(&joined(own, board)),
        }
    }

    /// The place of the kind that a hand scores as.
    pub fn scored(&self, own: &[Card], board: &[Card]) -> usize {
        let deal = joined(own, board);
        // A few thousand endings do not repay a table that nothing else needs.
        match (&self.measure, self.kind_judge.get()) {
            (Measure::Strength(_, judge), _) => judge.high.judge(&deal).kind_index(),
            (Measure::Contains(_), None) => Scored::of_cards(&self.rules, &deal).index(),
            _ => self.kind_judge().judge(&deal).index(),
        }
    }

    pub fn kind_judge(&self) -> &Judge<Scored> {
        self.kind_judge.get_or_init(|| Judge::new(&self.rules, HANDS))
    }

    /// The worth of a hand that has none of the [`kinds`](Self::kinds).
    pub fn floor(&self) -> f64 {
        self.by_kind[self.by_kind.len() - 1]
    }

    /// The kinds that bear on it, strongest first, each with its worth.
    pub fn kinds(&self) -> impl Iterator<Item = (&Kind, f64)> {
        let last = self.by_kind.iter().rposition(|&worth| worth != self.floor()).map_or(0, |last| last + 1);
        let first = if let Measure::Contains(aim) = &self.measure { aim.kind().index() } else { 0 };
        self.rules.kinds().iter().zip(self.by_kind.iter().copied()).take(last).skip(first)
    }

    /// What it sees of a card.
    pub fn sight(&self) -> PatternSight<'_> {
        let patterns: Vec<_> = match self.counts_kickers() {
            true => [&self.rules].into_iter().chain(self.rules.low_half()).flat_map(Rules::patterns).collect(),
            false => self.kinds().map(|(kind, _)| kind.pattern()).collect(),
        };
        PatternSight::new(&self.rules, &patterns, self.counts_kickers())
    }

    pub fn counts_kickers(&self) -> bool {
        matches!(self.measure, Measure::Strength(..))
    }

    /// Roughly the steps that [`worth`](Self::worth) takes.
    pub fn cost(&self) -> f64 {
        20.0 + match &self.measure {
            Measure::Contains(aim) => self.rules.splits() * cost_of_containing(&self.rules, aim.kind()),
            Measure::Kind => cost_of_scoring(&self.rules),
            Measure::Strength(..) => 10.0 * PotJudge::cost(&self.rules, HANDS),
        }
    }
}

/// Roughly the steps that it takes to tell which kind a hand scores as.
pub(crate) fn cost_of_scoring(rules: &Rules) -> f64 {
    10.0 * Judge::<Scored>::cost(rules, HANDS)
}

/// Whether the strengths of so many hands are within budget.
pub(crate) fn can_judge(rules: &Rules, hands: f64, control: &Control) -> bool {
    hands * (5.0 + PotJudge::cost(rules, hands)) <= control.allowance(JUDGING_STEPS)
}

/// Roughly the steps that it takes to tell whether a hand contains a kind.
pub(crate) fn cost_of_containing(rules: &Rules, kind: &Kind) -> f64 {
    let has_bit_test =
        kind.pattern().traits.are_within(Traits::all_of(&[Traits::NATURE, Traits::STEPS, Traits::SUIT_SETS]));
    rules.deal() as f64 * if has_bit_test { 8.0 } else { 200.0 }
}

/// For each kind, the chance of beating one of these deals when kinds alone are compared.
fn beating_kinds(deals: &[Count]) -> Vec<f64> {
    let total = Count::total(deals.iter().copied());
    let chance = |kind: usize| {
        Count::total(deals[kind + 1..].iter().copied()).share_of(total) + deals[kind].share_of(total) / 2.0
    };
    (0..deals.len()).map(chance).collect()
}
