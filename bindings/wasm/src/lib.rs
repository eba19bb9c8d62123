//! The WebAssembly half of the npm package. Requests and reports cross as JSON, and so does a thrown error.

use soroi::{Card, Control, Luck};
use soroi_api::{ApiError, DealRequest, Request, RulesRequest};
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, String>;

fn thrown(error: impl Into<ApiError>) -> String {
    error.into().to_json()
}

/// Does nothing, and so throws only if the module has not been loaded.
#[wasm_bindgen]
pub fn is_loaded() {}

/// Answers a command under the rules that its request names.
#[wasm_bindgen]
pub fn call(command: &str, request: &str) -> Result<String> {
    soroi_api::call(command, request, &Control::new()).map_err(thrown)
}

/// Rules that are built once and asked many questions.
#[wasm_bindgen]
pub struct Rules(soroi::Rules);

#[wasm_bindgen]
impl Rules {
    /// Builds the rules that a request would.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self> {
        let request = Request::<RulesRequest>::from_json(request);
        request.and_then(|request| request.rules(&Control::new())).map(Self).map_err(thrown)
    }

    /// Answers a command under these rules.
    pub fn call(&self, command: &str, request: &str) -> Result<String> {
        soroi_api::call_with_rules(command, request, &self.0, &Control::new()).map_err(thrown)
    }
}

/// A seeded stock.
#[wasm_bindgen]
pub struct Dealer(soroi::Dealer);

#[wasm_bindgen]
impl Dealer {
    /// The rules' own dealer, with a full deck.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, seed: u64) -> Self {
        Self(soroi::Dealer::new(&rules.0, seed))
    }

    /// The luck of its deals and draws.
    pub fn luck(&self) -> f64 {
        self.0.luck().value()
    }

    /// Sets the luck.
    pub fn set_luck(&mut self, luck: f64) -> Result<()> {
        Luck::new(luck).map(|luck| self.0.set_luck(luck)).map_err(thrown)
    }

    /// The ids of the kinds that have rates.
    pub fn rated_kinds(&self) -> Vec<String> {
        self.0.rates().iter().flat_map(|rates| rates.named()).map(|(kind, _)| kind.id().to_owned()).collect()
    }

    /// Their rates.
    pub fn rates(&self) -> Vec<f64> {
        self.0.rates().iter().flat_map(|rates| rates.named()).map(|(_, rate)| rate).collect()
    }

    /// Takes the `rate` of a request, which may be in any of the command's forms. With none, any rates end.
    pub fn set_rates(&mut self, request: &str) -> Result<()> {
        let asked = Request::<DealRequest>::from_json(request).map_err(thrown)?.command.rate;
        if asked.is_empty() {
            return if self.0.rates().is_some() { self.set_luck(0.0) } else { Ok(()) };
        }
        self.0.rules().rates(&asked).and_then(|rates| self.0.set_rates(&rates)).map_err(thrown)
    }

    /// The aim of its pity, if it has any.
    pub fn pity_aim(&self) -> Option<String> {
        self.0.pity().map(|pity| pity.aim().to_string())
    }

    /// The deals within which that comes.
    pub fn pity_deals(&self) -> f64 {
        self.0.pity().map_or(0.0, |pity| pity.deals() as f64)
    }

    /// Takes the `pity` of a request, which may be in any of the command's forms. With none, any pity ends.
    pub fn set_pity(&mut self, request: &str) -> Result<()> {
        let Some((aim, deals)) = Request::<DealRequest>::from_json(request).map_err(thrown)?.command.pity else {
            return if self.0.pity().is_some() { self.set_luck(0.0) } else { Ok(()) };
        };
        self.0.rules().pity(&aim, deals).and_then(|pity| self.0.set_pity(&pity)).map_err(thrown)
    }

    /// How many deals in a row have missed that aim.
    pub fn misses(&self) -> f64 {
        self.0.misses() as f64
    }

    /// Sets that count.
    pub fn set_misses(&mut self, misses: f64) {
        self.0.set_misses(misses as u64);
    }

    /// How many cards are in the stock.
    pub fn remaining(&self) -> usize {
        self.0.remaining()
    }

    /// Brings every card back to the stock.
    pub fn shuffle(&mut self) {
        self.0.shuffle();
    }

    /// Deals a whole hand, to any aim.
    pub fn deal(&mut self, aim: Option<String>) -> Result<Vec<String>> {
        if aim.is_some() {
            return self.draw("", aim);
        }
        self.0.deal().map(|dealt| self.0.rules().deck().names(&dealt)).map_err(thrown)
    }

    /// Draws the cards that make a whole hand of those kept, to any aim.
    pub fn draw(&mut self, keep: &str, aim: Option<String>) -> Result<Vec<String>> {
        let keep = self.parse(keep)?;
        let drawn = match aim {
            Some(aim) => self.0.rules().aim(&aim).and_then(|aim| self.0.draw_to_aim(&keep, &aim)),
            None => self.0.draw(&keep),
        };
        drawn.map(|drawn| self.0.rules().deck().names(&drawn)).map_err(thrown)
    }

    /// Takes cards out of the stock.
    pub fn remove(&mut self, cards: &str) -> Result<()> {
        self.0.remove(&self.parse(cards)?).map_err(thrown)
    }

    /// Shuffles cards back into the stock.
    pub fn put_back(&mut self, cards: &str) -> Result<()> {
        self.0.put_back(&self.parse(cards)?).map_err(thrown)
    }

    fn parse(&self, text: &str) -> Result<Vec<Card>> {
        self.0.rules().deck().parse(text).map_err(thrown)
    }
}
