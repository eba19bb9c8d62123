use crate::base::{Control, Result};
use crate::count::budget::Budget;
use crate::count::census::Census;
use crate::count::costs;
use crate::enumerate::{Draws, Symmetry};
use crate::judge::{Contained, Judge};
use crate::model::{Card, Partial, Pile, Rules};

/// So many deals are judged whatever each may cost, which takes in five cards of any deck of 65.
const ALWAYS_AFFORDED: f64 = 1e7;
/// The same for one deal from a fresh deck, which takes in eight cards of 52 in four alike suits.
const AFFORDED_FOR_ODDS: f64 = 4e7;
/// Fewer deals than this do not repay starting threads.
const WORTH_THREADS: f64 = 2e4;

impl Census {
    /// Judges every way to finish each deal, if that is within budget.
    pub(crate) fn take(rules: &Rules, stock: &Pile, deals: &[Partial], budget: &Budget<'_>) -> Result<Vec<Self>> {
        let of_stock = Symmetry::of_kinds(rules).fixing_pile(stock);
        let mut plans = Vec::new();
        let is_fresh = matches!(deals, [deal] if deal.known().is_empty()) && rules.use_hole().is_none();
        let (mut all_visits, afforded) =
            (0.0, budget.control.allowance(if is_fresh { AFFORDED_FOR_ODDS } else { ALWAYS_AFFORDED }));
        for deal in deals {
            let symmetry = of_stock.fixing(&deal.own).fixing(&deal.board);
            let later_symmetry = symmetry.refined(|_, _| deal.own_draws == 0);
            let visits = Draws::visits(stock, &symmetry, deal.own_draws)
                * Draws::visits(stock, &later_symmetry, deal.later_draws);
            all_visits += visits;
            if all_visits * rules.splits() > afforded {
                budget.afford(all_visits * costs::VISIT)?;
            }
            plans.push((deal, symmetry, visits));
        }
        if all_visits * rules.splits() > afforded {
            budget.afford(all_visits * (costs::VISIT + costs::LOOKUP * Judge::<Contained>::cost(rules, all_visits)))?;
        }
        let (judge, alone) = (Judge::new(rules, all_visits), budget.control.clone().threads(1));
        let take = |(deal, symmetry, visits): (&Partial, Symmetry, f64)| {
            let control = if visits >= WORTH_THREADS && deal.own_draws == 0 { budget.control } else { &alone };
            Self::of_deal(deal, stock, &symmetry, &judge, control)
        };
        plans.into_iter().map(take).collect()
    }

    fn of_deal(
        deal: &Partial,
        stock: &Pile,
        symmetry: &Symmetry,
        judge: &Judge<Contained>,
        control: &Control,
    ) -> Result<Self> {
        let mut census = Self::default();
        Draws::new(stock, symmetry, deal.own_draws).for_each(&deal.own, control, |hole, hole_ways| {
            let drawn = &hole[deal.own.len()..];
            let visit = |share: &mut Self, cards: &[Card], ways| {
                share.add(judge.judge(cards), u128::from(hole_ways) * u128::from(ways));
                Ok(())
            };
            let rest = Draws::new(&stock.without(drawn), &symmetry.fixing(drawn), deal.later_draws);
            rest.fold(&[hole, &deal.board].concat(), control, Self::default, visit, |share| census.merge(share))
        })?;
        Ok(census)
    }
}
