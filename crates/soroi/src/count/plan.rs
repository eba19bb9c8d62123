//! Which engine counts which deals. Nothing else chooses.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use std::num::Wrapping;

use super::budget::Budget;
use super::by_columns::count_by_columns;
use super::census::Census;
use super::hole_pairs::census_by_hole_pairs;
use super::one_kind::count_one_kind;
use super::short_holds::count_short_holds;
use super::sweep::SweptLadder;
use crate::base::{Control, Count, Engine, Error, ErrorKind, Result, quote, say, ways};
use crate::enumerate::{Draws, Symmetry};
use crate::model::{Card, Partial, Pile, Position, Rules};

/// Of many deals, one in this many is counted first, to see whether they are all within budget.
const TRIAL_STRIDE: usize = 31;
/// Fewer deals than this, once alike suits are sorted, are judged sooner than columns are counted.
const REPAYS_COLUMNS: f64 = 2e5;
/// Up to eight cards of 52, the budget for columns grows with the deals, as judging them all would take longer still.
const ALWAYS_COUNTED: f64 = 8e8;
const DEALS_IN_A_QUESTION: f64 = 4e7;

/// Counts the ways to finish some deals from one stock, under any order of any of the kinds.
///
/// It sweeps where it can, and goes by columns for kinds that the sweep cannot take. Where the deals are few, or the states
/// grow too many, it takes a census. That then serves for every order.
pub(crate) struct Counter<'a> {
    rules: &'a Rules,
    stock: &'a Pile,
    deals: Vec<Partial>,
    /// How many questions' budgets it may spend.
    questions: f64,
    budget: Budget<'a>,
    censuses: OnceLock<Vec<Census>>,
}

impl<'a> Counter<'a> {
    pub fn new(rules: &'a Rules, position: &'a Position, control: &'a Control) -> Self {
        let mut counter = Self::of_many(rules, &position.stock, vec![position.partial(rules)], 1.0, control);
        let deals = ways(position.stock.len(), position.draws);
        if deals <= control.allowance(ALWAYS_COUNTED) && !counter.counts_apart() {
            counter.budget = Budget::for_questions(control, (deals / DEALS_IN_A_QUESTION).max(1.0));
        }
        counter
    }

    pub fn of_many(
        rules: &'a Rules,
        stock: &'a Pile,
        deals: Vec<Partial>,
        questions: f64,
        control: &'a Control,
    ) -> Self {
        let budget = Budget::for_questions(control, questions);
        Self { rules, stock, deals, questions, budget, censuses: OnceLock::new() }
    }

    /// For each deal, the ways to finish it that score as each kind in `order`, and then as none.
    pub fn each_scored(&self, order: &[usize]) -> Result<Vec<Vec<Count>>> {
        let are_many = || {
            let symmetry = Symmetry::of_kinds(self.rules).fixing_pile(self.stock);
            let mut visits =
                self.deals.iter().map(|deal| Draws::visits(self.stock, &symmetry.fixing(&deal.known()), deal.draws()));
            visits.try_fold(0.0, |sum, more| Some(sum + more).filter(|&sum| sum <= REPAYS_COLUMNS)).is_none()
        };
        let counts = match self.first_unswept(order) {
            _ if self.censuses.get().is_some() => None,
            None => Engine::Sweep.attempt(true, || Some(self.sweep(order))),
            Some(_) => Engine::ByColumns.attempt(are_many(), || self.by_columns(order).transpose()),
        };
        match counts {
            Some(Err(error)) if error.kind() == ErrorKind::OverBudget => {}
            Some(counts) => return counts,
            None => {}
        }
        let censuses = match self.censuses.get() {
            Some(censuses) => censuses,
            None => {
                let taken = self.take_censuses().map_err(|error| self.explained(error, order))?;
                self.censuses.get_or_init(|| taken)
            }
        };
        Ok(censuses.iter().map(|census| census.scored(order)).collect())
    }

    /// A counter of the deals at some places, which spends from the same budget.
    pub fn among(&self, places: &[usize]) -> Self {
        let deals = places.iter().map(|&place| self.deals[place].clone()).collect();
        Self { deals, budget: self.budget.clone(), censuses: OnceLock::new(), ..*self }
    }

    /// Whether the deals are counted each by itself, so that some of them cost less than all.
    pub fn counts_apart(&self) -> bool {
        let ladder: Vec<usize> = (0..self.rules.patterned_kinds().len()).collect();
        self.censuses.get().is_none() && self.first_unswept(&ladder).is_none()
    }

    /// For each deal, the ways that score as each kind on the ladder, `high-card` included.
    pub fn each_on_ladder(&self) -> Result<Vec<Vec<Count>>> {
        self.each_scored(&(0..self.rules.patterned_kinds().len()).collect::<Vec<_>>())
    }

    /// As [`each_scored`](Self::each_scored), for a counter of one deal.
    pub fn scored(&self, order: &[usize]) -> Result<Vec<Count>> {
        Ok(self.each_scored(order)?.swap_remove(0))
    }

    /// As [`each_on_ladder`](Self::each_on_ladder), for a counter of one deal.
    pub fn ladder(&self) -> Result<Vec<Count>> {
        Ok(self.each_on_ladder()?.swap_remove(0))
    }

    /// The ways that contain the kind at this place, which is above `high-card`, for a counter of one deal.
    pub fn contained(&self, kind: usize) -> Result<Count> {
        Ok(self.scored(&[kind])?[0])
    }

    fn first_unswept(&self, order: &[usize]) -> Option<usize> {
        order.iter().copied().find(|&kind| !SweptLadder::handles(self.rules, self.rules.kinds()[kind].pattern()))
    }

    /// The kinds above the first that the sweep cannot take are still swept, and are one kind to the columns.
    fn by_columns(&self, order: &[usize]) -> Result<Option<Vec<Vec<Count>>>> {
        let first = self.first_unswept(order);
        let merged = order.iter().take_while(|&&kind| Some(kind) != first).count();
        let plain: Vec<usize> = order.iter().copied().filter(|&kind| self.first_unswept(&[kind]).is_none()).collect();
        // Sweeping the lower kinds too would not repay for each of many deals.
        let plain = if self.deals.len() == 1 { &plain } else { &plain[..merged] };
        let swept = if plain.is_empty() { Vec::new() } else { self.sweep(plain)? };
        // Seventeen cards of four suits always hold a flush, so it takes all that are left, and need not be followed.
        let takes_the_rest = |&place: &usize| {
            swept.iter().all(|counts| Count::total(counts[place + 1..].iter().copied()) == Count::ZERO)
        };
        let last = (0..plain.len()).find(takes_the_rest).map(|place| plain[place]);
        let followed = order.iter().take_while(|&&kind| Some(kind) != last).count();
        let mut counts = match followed < merged {
            true => Some(swept.clone()),
            false => {
                count_by_columns(self.rules, (&order[..followed], merged), (self.stock, &self.deals), &self.budget)?
            }
        };
        for (place, counts) in counts.iter_mut().flatten().enumerate() {
            counts.resize(order.len() + 1, Count::ZERO);
            (0..merged).for_each(|kind| counts[kind] = swept[place][kind]);
        }
        Ok(counts)
    }

    fn take_censuses(&self) -> Result<Vec<Census>> {
        let (Self { rules, stock, deals, .. }, control) = (self, self.budget.control);
        let by_hole_pairs = || match deals.as_slice() {
            [deal] => census_by_hole_pairs(rules, stock, deal, control).transpose(),
            _ => None,
        };
        match Engine::HolePairs.attempt(true, by_hole_pairs) {
            Some(census) => Ok(vec![census?]),
            None => Census::take(rules, stock, deals, &Budget::for_questions(control, self.questions)),
        }
    }

    /// The counts of many deals at once, if some engine can share the work among them.
    fn count_together(&self, ladder: &SweptLadder) -> Option<Result<Vec<Vec<Count>>>> {
        let (Self { stock, deals, budget, .. }, are_many) = (self, self.deals.len() > 1);
        if ladder.kinds != 1 {
            return Engine::ShortHolds
                .attempt(are_many, || count_short_holds(ladder, deals, stock, budget).transpose());
        }
        let most = deals.iter().map(Partial::draws).max().unwrap_or(0).min(stock.len() / 2);
        Engine::OneKind.attempt(are_many, || match Count::choose(stock.len(), most).0.bit_len() {
            ..=64 => count_one_kind::<Wrapping<u64>>(ladder, deals, stock, budget).transpose(),
            65..=128 => count_one_kind::<Wrapping<u128>>(ladder, deals, stock, budget).transpose(),
            _ => None,
        })
    }

    fn sweep(&self, order: &[usize]) -> Result<Vec<Vec<Count>>> {
        let counter = SweptLadder::new(self.rules, order, &self.budget)?;
        if let Some(counts) = self.count_together(&counter) {
            return counts;
        }
        let (mut different, mut known) = (Vec::new(), FxHashMap::default());
        let place = |deal: &Partial| {
            let (held, draws) = (deal.known(), deal.draws());
            *known.entry(counter.hold_key(&held, draws)).or_insert_with(|| {
                different.push((held, draws));
                different.len() - 1
            })
        };
        let places: Vec<usize> = self.deals.iter().map(place).collect();
        let count = |(held, draws): &(Vec<Card>, usize)| counter.count(held, self.stock, *draws, &self.budget);
        let counts = match different.as_slice() {
            [only] => vec![count(only)?],
            // Starting threads costs more than the holds of five cards do.
            few if few.len() <= 32 => self.budget.control.clone().threads(1).map(few, count)?,
            some if some.len() <= TRIAL_STRIDE.pow(2) => self.budget.control.map(some, count)?,
            many => {
                let (control, trial): (_, Vec<_>) = (self.budget.control, many.iter().step_by(TRIAL_STRIDE).collect());
                self.budget.try_part(TRIAL_STRIDE, || control.map(&trial, |deal| count(deal)))?;
                control.map(many, count)?
            }
        };
        Ok(places.into_iter().map(|place| counts[place].clone()).collect())
    }

    fn explained(&self, error: Error, order: &[usize]) -> Error {
        match (error.kind(), self.rules.use_hole(), self.first_unswept(order)) {
            (ErrorKind::OverBudget, Some(used), _) if self.deals.iter().all(|deal| deal.own_draws == 0) => {
                Error::over_budget(say!(
                    "where exactly {used} hole cards play, exact odds mean judging every board, and these are too \
                     many; name some of the board, or use `simulate` for an estimate",
                    "手札をちょうど{used}枚使うルールではボードをすべて判定しますが、数が多すぎます。\
                     ボードの一部を指定するか、`simulate` で推定してください"
                ))
            }
            (ErrorKind::OverBudget, Some(used), _) => Error::over_budget(say!(
                "where exactly {used} hole cards play, exact odds mean judging every deal, and these are too many; \
                 name the hole cards as held, or use `simulate` for an estimate",
                "手札をちょうど{used}枚使うルールでは配り方をすべて判定しますが、数が多すぎます。\
                 手札を指定するか、`simulate` で推定してください"
            )),
            (ErrorKind::OverBudget, None, Some(kind)) => {
                let id = quote(self.rules.kinds()[kind].id());
                Error::over_budget(say!(
                    "{id} ties its cards across suits, and counting it is over budget here; `simulate` estimates \
                     the odds of any deal",
                    "{id} はスートをまたぐ条件があり、厳密に数えると計算量の上限を超えます。\
                     `simulate` ならどんな配り方でも確率を推定できます"
                ))
            }
            _ => error,
        }
    }
}
