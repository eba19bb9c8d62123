//! From what a setup says to what rules hold, with a fault for each thing that is unsound.

mod check_bonus;
pub(crate) mod check_cards;
pub(crate) mod check_dealer;
pub(crate) mod check_deck;
pub(crate) mod check_game;
pub(crate) mod check_ladder;
pub(crate) mod check_looks;
mod check_pattern;
pub(crate) mod check_points;

pub(crate) use check_ladder::LadderChecker;
