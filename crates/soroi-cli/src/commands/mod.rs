//! One module for each command: its arguments, and the page that shows its report.

pub mod completions;
pub mod deal;
pub mod equity;
pub mod eval;
pub mod hold;
pub mod odds;
mod odds_tables;
mod order_map;
pub mod payback;
pub mod plan;
pub mod points;
pub mod price;
pub mod reach;
pub mod rules;
pub mod session;
pub mod showdown;
pub mod simulate;
pub mod strategy;
mod study;
pub mod sweep;
pub mod table;
pub mod tune;
