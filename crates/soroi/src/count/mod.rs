//! Exact counts of deals, by the kind that they score as.
//!
//! `plan` picks the engine. `sweep` serves most rules, and `one_kind` and `short_holds` share its work among the holds of a
//! hand. Patterns that it cannot take go `by_columns`. What is left becomes a `census`, by `hole_pairs` for Omaha and otherwise
//! `by_deals`.

mod aims;
mod budget;
mod by_columns;
mod by_deals;
mod census;
pub(crate) mod costs;
mod fit_rates;
mod hole_pairs;
mod odds;
mod one_kind;
mod plan;
pub(crate) mod rarity;
mod short_holds;
mod sweep;

pub(crate) use budget::Budget;
pub(crate) use census::Census;
pub use odds::{Odds, OddsRow};
pub(crate) use plan::Counter;
pub(crate) use rarity::exact_order;
pub(crate) use sweep::{Diagrams, Floating, Handful, NOTHING, Node, Role, Roles, SweptLadder, compile, handfuls};
