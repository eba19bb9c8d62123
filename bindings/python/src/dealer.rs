//! The seeded dealer.

use numpy::PyReadwriteArray1;
use pyo3::prelude::*;
use soroi::{Card, Luck};

use crate::job::{exception, interruptible};
use crate::rules::Rules;

#[pyclass(module = "soroi._native")]
pub struct Dealer(soroi::Dealer);

#[pymethods]
impl Dealer {
    #[new]
    fn new(rules: &Rules, seed: u64) -> Self {
        Self(soroi::Dealer::new(&rules.rules, seed))
    }

    fn luck(&self) -> f64 {
        self.0.luck().value()
    }

    fn set_luck(&mut self, py: Python<'_>, luck: f64) -> PyResult<()> {
        Luck::new(luck).map(|luck| self.0.set_luck(luck)).map_err(|error| exception(py, error))
    }

    fn remaining(&self) -> usize {
        self.0.remaining()
    }

    fn shuffle(&mut self) {
        self.0.shuffle();
    }

    fn draw(&mut self, py: Python<'_>, keep: &str) -> PyResult<Vec<String>> {
        let drawn = self.with_cards(py, keep, soroi::Dealer::draw)?;
        Ok(self.0.rules().deck().names(&drawn))
    }

    fn remove(&mut self, py: Python<'_>, cards: &str) -> PyResult<()> {
        self.with_cards(py, cards, soroi::Dealer::remove)
    }

    fn put_back(&mut self, py: Python<'_>, cards: &str) -> PyResult<()> {
        self.with_cards(py, cards, soroi::Dealer::put_back)
    }

    /// Fills `codes` with hands, each from a full deck.
    fn deal_into(&mut self, py: Python<'_>, mut codes: PyReadwriteArray1<'_, u16>) -> PyResult<()> {
        let (dealer, codes) = (&mut self.0, codes.as_slice_mut()?);
        interruptible(py, |control| {
            for hand in codes.chunks_mut(dealer.rules().deal()) {
                control.poll()?;
                dealer.shuffle();
                hand.iter_mut().zip(dealer.deal()?).for_each(|(code, card)| *code = card.code());
            }
            Ok(())
        })
    }
}

impl Dealer {
    fn with_cards<T>(
        &mut self,
        py: Python<'_>,
        text: &str,
        action: fn(&mut soroi::Dealer, &[Card]) -> soroi::Result<T>,
    ) -> PyResult<T> {
        let cards = self.0.rules().deck().parse(text);
        cards.and_then(|cards| action(&mut self.0, &cards)).map_err(|error| exception(py, error))
    }
}
