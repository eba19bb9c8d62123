//! Rules that are built once and asked many questions.

use std::sync::OnceLock;

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use soroi::{Card, Control, FastJudge};
use soroi_api::{Request, RulesRequest};

use crate::batch::{self, Verdicts};
use crate::job::{exception, interruptible};

/// Commands that end too soon to repay a thread.
const INSTANT: [&str; 2] = ["eval", "showdown"];
/// The size of a batch that repays filling the fast judge's tables.
const FAST_FROM: usize = 10_000;

#[pyclass(frozen, module = "soroi._native")]
pub struct Rules {
    pub rules: soroi::Rules,
    fast: OnceLock<Option<FastJudge>>,
}

#[derive(FromPyObject)]
enum Codes<'py> {
    Narrow(PyReadonlyArray1<'py, u16>),
    Wide(PyReadonlyArray1<'py, i64>),
}

#[pymethods]
impl Rules {
    #[new]
    fn new(py: Python<'_>, request: &str) -> PyResult<Self> {
        let rules = interruptible(py, |control| Request::<RulesRequest>::from_json(request)?.rules(control))?;
        Ok(Self { rules, fast: OnceLock::new() })
    }

    fn call(&self, py: Python<'_>, command: &str, request: &str) -> PyResult<String> {
        let job = |control: &Control| soroi_api::call_with_rules(command, request, &self.rules, control);
        if INSTANT.contains(&command) {
            py.detach(|| job(&Control::new())).map_err(|error| exception(py, error))
        } else {
            interruptible(py, job)
        }
    }

    fn to_toml(&self) -> String {
        self.rules.to_toml()
    }

    fn kinds(&self) -> Vec<&str> {
        self.rules.kinds().iter().map(soroi::Kind::id).collect()
    }

    fn deal(&self) -> usize {
        self.rules.deal()
    }

    fn deck(&self) -> Vec<u16> {
        self.rules.deck().cards().map(Card::code).collect()
    }

    fn encode(&self, py: Python<'_>, text: &str) -> PyResult<Vec<u16>> {
        let cards = self.rules.deck().parse(text).map_err(|error| exception(py, error))?;
        Ok(cards.into_iter().map(Card::code).collect())
    }

    fn decode(&self, py: Python<'_>, codes: Vec<i64>) -> PyResult<Vec<String>> {
        let deck = self.rules.deck();
        let name = |code| {
            let card = batch::card(code)?;
            deck.check(&[card])?;
            Ok(deck.name(card))
        };
        codes.into_iter().map(name).collect::<soroi_api::Result<_>>().map_err(|error| exception(py, error))
    }

    /// Fills `kinds` and `low`, and `high` unless it is empty.
    fn judge(
        &self,
        py: Python<'_>,
        codes: Codes<'_>,
        mut kinds: PyReadwriteArray1<'_, u8>,
        mut low: PyReadwriteArray1<'_, u64>,
        mut high: PyReadwriteArray1<'_, u64>,
    ) -> PyResult<()> {
        let verdicts = Verdicts { kinds: kinds.as_slice_mut()?, low: low.as_slice_mut()?, high: high.as_slice_mut()? };
        match codes {
            Codes::Narrow(codes) => self.judge_codes(py, codes.as_slice()?, verdicts),
            Codes::Wide(codes) => self.judge_codes(py, codes.as_slice()?, verdicts),
        }
    }

    fn has_wide_strengths(&self) -> bool {
        self.rules.score() > batch::SCORED_IN_64_BITS
    }
}

impl Rules {
    fn judge_codes<T: batch::Code>(&self, py: Python<'_>, codes: &[T], verdicts: Verdicts<'_>) -> PyResult<()> {
        interruptible(py, |control| {
            let hands = verdicts.kinds.len();
            let wants_fast = hands >= FAST_FROM && codes.len() == hands * self.rules.deal();
            let fast = wants_fast.then(|| self.fast.get_or_init(|| FastJudge::new(&self.rules).ok()).as_ref());
            batch::judge(&self.rules, fast.flatten(), codes, verdicts, control)
        })
    }
}
