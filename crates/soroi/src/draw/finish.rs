//! The ways to finish a hand, and their strengths.

use rustc_hash::FxHashMap;

use crate::base::{Arrange, Control, Result};
use crate::enumerate::{Draws, Symmetry};
use crate::judge::{Judge, Strength, joined};
use crate::model::{Card, Pile, Rules};

pub(crate) struct Finish {
    pub held: Vec<Card>,
    pub stock: Pile,
    pub symmetry: Symmetry,
    pub draws: usize,
}

impl Finish {
    /// `symmetry` is that of the rules' strengths.
    pub fn new(held: Vec<Card>, stock: Pile, symmetry: &Symmetry, draws: usize) -> Self {
        Self { symmetry: symmetry.fixing_pile(&stock).fixing(&held), held, stock, draws }
    }

    /// The ways to deal a hand from the full deck.
    pub fn of_fresh_deal(rules: &Rules) -> Self {
        Self::new(Vec::new(), rules.deck().pile.clone(), &Symmetry::of_strengths(rules), rules.deal())
    }

    pub fn visits(&self) -> f64 {
        Draws::visits(&self.stock, &self.symmetry, self.draws)
    }

    /// Under `use_hole` the cards drawn are the player's own, and so come first.
    pub fn for_each(&self, rules: &Rules, control: &Control, mut visit: impl FnMut(&[Card], u64)) -> Result<()> {
        Draws::new(&self.stock, &self.symmetry, self.draws).for_each(&self.held, control, |cards, ways| {
            match rules.use_hole() {
                None => visit(cards, ways),
                Some(_) => visit(&joined(&cards[self.held.len()..], &self.held), ways),
            }
            Ok(())
        })
    }

    /// How many ways have each strength, weakest first.
    pub fn strengths(&self, judge: &Judge<Strength>, control: &Control) -> Result<Vec<(Strength, u64)>> {
        let mut deals = FxHashMap::<Strength, u64>::default();
        Draws::new(&self.stock, &self.symmetry, self.draws).for_each(&self.held, control, |cards, ways| {
            *deals.entry(judge.judge(cards)).or_default() += ways;
            Ok(())
        })?;
        let mut weakest_first: Vec<_> = deals.into_iter().collect();
        weakest_first.arrange();
        Ok(weakest_first)
    }
}
