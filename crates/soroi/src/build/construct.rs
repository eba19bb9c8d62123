//! The last step from a setup to rules.

use crate::base::{Control, Error, ErrorKind, Message, Result, say};
use crate::count::exact_order;
use crate::judge::Holding;
use crate::model::{Bias, Card, Kind, Order, Query, Rules, Setup};

impl Setup {
    /// Checks the setup and orders its ladder.
    ///
    /// # Errors
    /// The setup has faults, all of which the error lists; or its rarity order is over budget, in which
    /// case [`build_by_sample`](Self::build_by_sample) can estimate it.
    pub fn build(&self) -> Result<Rules> {
        self.build_with(&Control::new())
    }

    /// As [`build`](Self::build), with a say in the counting that a rarity order takes.
    pub fn build_with(&self, control: &Control) -> Result<Rules> {
        self.settled().construct(control, |rules| exact_order(rules, rules.order(), control))
    }

    /// As [`build_with`](Self::build_with), but an order that takes counting is found from a sample of fair deals: those
    /// that [`simulate`](crate::Query::simulate) makes from the same seed. The rules then list their ladder as ranked.
    pub fn build_by_sample(&self, trials: u64, seed: u64, control: &Control) -> Result<Rules> {
        let sampled = |rules: &Rules| rules.query().control(control.clone()).sampled_order(rules.order(), trials, seed);
        self.settled().construct(control, sampled)?.listed_as_is().with_own_dealer(control)
    }

    fn construct(&self, control: &Control, order: impl Fn(&Rules) -> Result<Vec<usize>>) -> Result<Rules> {
        control.check_threads()?;
        let rules = self.validate()?;
        let low_half = rules.low_half().map(|low| self.finish(low, true, &order)).transpose()?;
        let rules = self.finish(&rules, false, &order)?.with_low_half(low_half);
        rules.with_own_dealer(control).map_err(|error| match error.kind() {
            ErrorKind::Input => Error::rules(vec![self.place_of_dealer().fault(error.into())]),
            _ => error,
        })
    }

    fn finish(&self, rules: &Rules, is_low_half: bool, order: impl Fn(&Rules) -> Result<Vec<usize>>) -> Result<Rules> {
        let judged = rules.use_hole().map_or(rules.deal(), |_| rules.score());
        if let Some((kind, problem)) = rules.too_hard_to_judge(judged).or_else(|| no_low_to_make(rules)) {
            return Err(Error::rules(vec![self.place_of(kind.id(), is_low_half).fault(problem)]));
        }
        if rules.order() == Order::Listed {
            return Ok(rules.clone());
        }
        let counted = order(rules)?;
        let mut placed = counted.clone();
        self.keep_placed(rules, &mut placed);
        Ok(if placed == counted { rules.reordered(&placed) } else { rules.reordered(&placed).listed_as_is() })
    }
}

/// Low hands that contain no kind all tie, so a low ladder that no deal can make would decide nothing.
fn no_low_to_make(rules: &Rules) -> Option<(&Kind, Message)> {
    let cards: Vec<Card> = rules.is_low().then(|| rules.deck().cards().collect())?;
    let (deck, deal) = (Holding::new(rules, &cards), rules.deal());
    let can_be_made = |kind: &Kind| kind.pattern().size() <= deal && deck.could_contain(kind, 0);
    (!rules.patterned_kinds().iter().any(can_be_made)).then(|| {
        let ranks = rules.deck().notation.ranks.listed();
        let problem = say!(
            "no low hand can be made in {deal} cards of this deck, whose ranks are {ranks}; allow the low hands more \
             ranks, or make them shorter",
            "このデッキ（ランクは {ranks}）の{deal}枚では、ローの役がひとつもできません。\
             ローの役に使えるランクを増やすか、役を短くしてください"
        );
        (&rules.kinds()[0], problem)
    })
}

impl Rules {
    /// These rules, ready to judge without allocating, and dealing as their `[dealer]` says.
    fn with_own_dealer(&self, control: &Control) -> Result<Self> {
        self.memos().prepare(self);
        Ok(self.with_bias(match (&self.checked.dealer.pity, self.wanted_rates().as_slice()) {
            (Some((aim, deals)), _) => Bias::Pity(self.pity_with(aim, *deals, control)?),
            (None, []) => Bias::Luck(self.luck()),
            (None, rates) => Bias::Rates(self.rates_with(rates, control)?),
        }))
    }

    /// Five cards from 52, with the usual ladder.
    pub fn standard() -> Self {
        Setup::new().build().expect("the standard preset is sound")
    }

    /// A preset, unchanged. [`Setup::presets`] lists them.
    pub fn preset(name: &str) -> Result<Self> {
        Setup::preset(name)?.build()
    }

    /// The rules in the text of a rules file, unchanged.
    pub fn from_toml(text: &str) -> Result<Self> {
        Setup::from_toml(text)?.build()
    }
}

impl Query {
    /// The rules with their ladder in the rarity order of a sample, for when the exact order is over budget.
    ///
    /// Like the exact order, it comes from fair deals of the full deck, whatever is held. They are the deals
    /// that [`simulate`](Self::simulate) makes from the same seed. The new rules list their ladder as ranked.
    pub fn rank_by_sample(&self, trials: u64, seed: u64) -> Result<Rules> {
        self.rules
            .reordered(&self.sampled_order(Order::Rarity, trials, seed)?)
            .listed_as_is()
            .with_own_dealer(&self.control)
    }
}
