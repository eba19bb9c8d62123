//! Which games can be played deal by deal.

use super::subsets::Subsets;
use crate::base::limits::PAYBACK_CARDS;
use crate::base::{Error, Result, say};
use crate::enumerate::{Draws, Symmetry};
use crate::model::Query;

/// Subsets to number, at normal effort.
const MOST_SUBSETS: f64 = 6e7;

impl Query {
    /// The deals to play, if they are within a budget.
    pub(crate) fn afford_whole_game(&self, symmetry: &Symmetry, most_deals: f64) -> Result<f64> {
        let deals = Draws::visits(&self.rules.deck().pile, symmetry, self.rules.deal());
        if deals > self.control.allowance(most_deals)
            || Subsets::numbers(&self.rules, symmetry) > self.control.allowance(MOST_SUBSETS)
        {
            return Err(Error::over_budget(say!(
                "this deck has too many different cards for an exact payback; try fewer ranks or suits",
                "カードの種類が多すぎて、還元率を厳密に計算できません。ランクかスートを減らしてください"
            )));
        }
        Ok(deals)
    }

    pub(crate) fn check_pays(&self) -> Result<()> {
        if self.rules.has_pays() {
            return Ok(());
        }
        Err(Error::incomplete(say!(
            "these rules have no pays; take a preset such as `jacks-or-better`, or give some kind a pay",
            "配当がありません。`jacks-or-better` などのプリセットを選ぶか、役に配当をつけてください"
        )))
    }

    pub(crate) fn check_whole_game(&self, question: &str) -> Result<()> {
        if let draws @ 2.. = 1 + self.later_draws().len() {
            return Err(Error::unsupported(say!(
                "{question} needs exact returns, which games with one draw have, and these rules have {draws} `draws`; \
                 a plain `payback` estimates theirs",
                "この計算には厳密な還元率が必要ですが、このルールの交換（`draws`）は{draws}回です。\
                 狙いを指定しない `payback` なら推定できます"
            )));
        }
        self.check_first_draw(question)
    }

    /// Whether every deal can be played through its first draw.
    pub(crate) fn check_first_draw(&self, question: &str) -> Result<()> {
        let deal = self.rules.deal();
        if deal > PAYBACK_CARDS {
            return Err(Error::unsupported(say!(
                "{question} is for deals of at most {PAYBACK_CARDS} cards, not {deal}",
                "還元率を計算できるのは{PAYBACK_CARDS}枚配るゲームまでです（このルールは{deal}枚）"
            )));
        }
        self.check_draw_game(question)
    }

    pub(crate) fn check_draw_game(&self, question: &str) -> Result<()> {
        let rules = &self.rules;
        self.bias.check(&rules.checked)?;
        self.refuse_pity(question)?;
        if rules.board() > 0 || rules.use_hole().is_some() {
            Err(Error::unsupported(say!(
                "{question} is for draw games, and these rules have a board or `use_hole`",
                "ボードか `use_hole` のあるルールでは還元率を計算できません"
            )))
        } else if [&self.held, &self.board, &self.dead].iter().any(|cards| !cards.is_empty()) {
            Err(Error::conflict(say!(
                "{question} is about a whole game, so it takes no known cards",
                "還元率はゲーム全体の値なので、カードは指定できません"
            )))
        } else {
            rules.refuse_split_pot(question)
        }
    }
}
