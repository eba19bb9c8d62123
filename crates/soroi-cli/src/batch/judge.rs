//! Strengths for a run of hands whose length is not known.

use soroi::{Card, FastJudge, Result, Rules, Strength};

/// A file with this many hands is long enough to repay filling the fast judge's tables.
const HANDS_BEFORE_TABLES: u64 = 20_000;

pub struct Judge<'a> {
    rules: &'a Rules,
    fast: Option<FastJudge>,
    judged: u64,
    /// Kept only to save allocating.
    cards: Vec<Card>,
}

impl<'a> Judge<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, fast: None, judged: 0, cards: Vec::new() }
    }

    pub fn strength(&mut self, own: &[Card], board: &[Card]) -> Result<Strength> {
        let rules = self.rules;
        if rules.use_hole().is_some() && !board.is_empty() && own.len() != rules.hole() {
            return Ok(rules.evaluate_with_board(own, board)?.strength());
        }
        self.judged += 1;
        if self.judged == HANDS_BEFORE_TABLES {
            self.fast = FastJudge::new(rules).ok();
        }
        self.cards.clear();
        self.cards.extend_from_slice(own);
        self.cards.extend_from_slice(board);
        match &self.fast {
            Some(fast) if self.cards.len() == rules.deal() => Ok(fast.strength(fast.grade(fast.hand(&self.cards)?))),
            _ => rules.strength(&self.cards),
        }
    }
}
