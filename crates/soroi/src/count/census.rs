use rustc_hash::FxHashMap;

use super::{Budget, Draws, Symmetry};
use crate::judge::{Contained, Judge};
use crate::query::Position;
use crate::{Card, Count, Result, Rules};

/// How many deals contain each set of kinds. From it, any order of the ladder can be counted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Census(FxHashMap<Contained, u128>);

impl Census {
    /// Judges every way to finish a deal, if that is within budget.
    pub fn take(rules: &Rules, position: &Position, budget: &Budget<'_>) -> Result<Self> {
        let Position { own, board, stock, draws } = position;
        let own_draws = if rules.use_hole().is_some() { position.own_draws(rules) } else { 0 };
        let symmetry = Symmetry::of_kinds(rules).fixing_pile(stock).fixing(own).fixing(board);
        let later_symmetry = symmetry.refined(|_, _| own_draws == 0);
        let visits =
            Draws::visits(stock, &symmetry, own_draws) * Draws::visits(stock, &later_symmetry, draws - own_draws);
        budget.afford(visits * (20.0 + 5.0 * Judge::<Contained>::cost(rules, visits)))?;
        let judge = Judge::<Contained>::new(rules, visits);

        let mut census = Self::default();
        Draws::new(stock, &symmetry, own_draws).for_each(own, budget.control, |hole, hole_ways| {
            let drawn = &hole[own.len()..];
            let rest = Draws::new(&stock.without(drawn), &symmetry.fixing(drawn), draws - own_draws);
            rest.for_each(&[hole, board].concat(), budget.control, |cards: &[Card], ways| {
                census.add(judge.judge(cards), u128::from(hole_ways) * u128::from(ways));
                Ok(())
            })?;
            budget.spend(200_000)
        })?;
        Ok(census)
    }

    #[inline]
    pub fn add(&mut self, kinds: Contained, deals: u128) {
        *self.0.entry(kinds).or_default() += deals;
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(kinds, deals)| self.add(kinds, deals));
    }

    /// The deals that score as each kind in `order`, and then as none.
    pub fn scored(&self, order: &[usize]) -> Vec<Count> {
        let mut counts = vec![0; order.len() + 1];
        for (kinds, deals) in &self.0 {
            counts[order.iter().position(|&kind| kinds.has(kind)).unwrap_or(order.len())] += deals;
        }
        counts.into_iter().map(Count::of).collect()
    }
}
