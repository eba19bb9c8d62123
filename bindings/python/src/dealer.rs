//! The seeded dealer.

use numpy::PyReadwriteArray1;
use pyo3::prelude::*;
use soroi::{Aim, Card, Control, Luck};
use soroi_api::{DealRequest, Request};

use crate::job::{exception, interruptible, run};
use crate::rules::Rules;

#[pyclass(module = "soroi._native")]
pub struct Dealer(soroi::Dealer);

#[pymethods]
impl Dealer {
    #[new]
    fn new(rules: &Rules, seed: u64) -> Self {
        Self(soroi::Dealer::new(&rules.rules, seed))
    }

    #[staticmethod]
    fn restore(py: Python<'_>, rules: &Rules, saved: &[u8]) -> PyResult<Self> {
        soroi::Dealer::restore(&rules.rules, saved).map(Self).map_err(|error| exception(py, error))
    }

    fn save(&self) -> Vec<u8> {
        self.0.save()
    }

    fn rates(&self) -> Vec<(&str, f64)> {
        self.0.rates().iter().flat_map(|rates| rates.named()).map(|(kind, rate)| (kind.id(), rate)).collect()
    }

    /// Takes the `rate` of a request, which may be in any of the command's forms.
    fn set_rates(&mut self, py: Python<'_>, request: &str) -> PyResult<()> {
        interruptible(py, |control| {
            let asked = Request::<DealRequest>::from_json(request)?.command.rate;
            let rates = self.0.rules().rates_with(&asked, control)?;
            Ok(self.0.set_rates(&rates)?)
        })
    }

    fn pity(&self) -> Option<(String, u64)> {
        self.0.pity().map(|pity| (pity.aim().to_string(), pity.deals()))
    }

    /// Takes the `pity` of a request, which may be in any of the command's forms.
    fn set_pity(&mut self, py: Python<'_>, request: &str) -> PyResult<()> {
        interruptible(py, |control| {
            let (aim, deals) = Request::<DealRequest>::from_json(request)?.command.pity.unwrap_or_default();
            let pity = self.0.rules().pity_with(&aim, deals, control)?;
            Ok(self.0.set_pity(&pity)?)
        })
    }

    fn misses(&self) -> u64 {
        self.0.misses()
    }

    fn set_misses(&mut self, misses: u64) {
        self.0.set_misses(misses);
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

    /// Without `keep`, it is a deal.
    fn draw(&mut self, py: Python<'_>, keep: Option<&str>, aim: Option<&str>) -> PyResult<Vec<String>> {
        run(py, aim.is_none() && self.0.rates().is_none() && self.0.pity().is_none(), |control| {
            let keep = keep.map(|keep| self.0.rules().deck().parse(keep)).transpose()?;
            let aim = self.prepare(aim, control)?;
            let drawn = self.finish(keep.as_deref(), aim.as_ref())?;
            Ok(self.0.rules().deck().names(&drawn))
        })
    }

    fn remove(&mut self, py: Python<'_>, cards: &str) -> PyResult<()> {
        self.with_cards(py, cards, soroi::Dealer::remove)
    }

    fn put_back(&mut self, py: Python<'_>, cards: &str) -> PyResult<()> {
        self.with_cards(py, cards, soroi::Dealer::put_back)
    }

    /// Fills `codes` with hands, each from the stock as it is now.
    fn deal_into(&mut self, py: Python<'_>, mut codes: PyReadwriteArray1<'_, u16>, aim: Option<&str>) -> PyResult<()> {
        let codes = codes.as_slice_mut()?;
        interruptible(py, |control| {
            let (aim, out) = (self.prepare(aim, control)?, self.cards_out());
            self.restock(&out)?;
            for hand in codes.chunks_mut(self.0.rules().deal()) {
                control.poll()?;
                hand.iter_mut().zip(self.finish(None, aim.as_ref())?).for_each(|(code, card)| *code = card.code());
                self.restock(&out)?;
            }
            Ok(())
        })
    }
}

impl Dealer {
    fn prepare(&mut self, aim: Option<&str>, control: &Control) -> soroi::Result<Option<Aim>> {
        self.0.set_control(control.clone());
        aim.map(|aim| self.0.rules().aim(aim)).transpose()
    }

    fn finish(&mut self, keep: Option<&[Card]>, aim: Option<&Aim>) -> soroi::Result<Vec<Card>> {
        match (keep, aim) {
            (keep, Some(aim)) => self.0.draw_to_aim(keep.unwrap_or_default(), aim),
            (Some(keep), None) => self.0.draw(keep),
            (None, None) => self.0.deal(),
        }
    }

    fn cards_out(&self) -> Vec<Card> {
        let mut out: Vec<Card> = self.0.rules().deck().cards().collect();
        for card in self.0.stock() {
            if let Ok(place) = out.binary_search(card) {
                out.remove(place);
            }
        }
        out
    }

    fn restock(&mut self, out: &[Card]) -> soroi::Result<()> {
        self.0.shuffle();
        if out.is_empty() { Ok(()) } else { self.0.remove(out) }
    }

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
