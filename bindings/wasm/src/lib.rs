//! The WebAssembly half of the npm package. Requests and reports cross as JSON, and so does a thrown error.

use soroi::{Card, Control, Luck};
use soroi_api::{ApiError, Request, RulesRequest};
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, String>;

fn thrown(error: impl Into<ApiError>) -> String {
    error.into().to_json()
}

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
    /// A fair dealer with a full deck.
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

    /// How many cards are in the stock.
    pub fn remaining(&self) -> usize {
        self.0.remaining()
    }

    /// Brings every card back to the stock.
    pub fn shuffle(&mut self) {
        self.0.shuffle();
    }

    /// Draws the cards that make a whole hand of those kept.
    pub fn draw(&mut self, keep: &str) -> Result<Vec<String>> {
        let drawn = self.0.draw(&self.parse(keep)?).map_err(thrown)?;
        Ok(self.0.rules().deck().names(&drawn))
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
