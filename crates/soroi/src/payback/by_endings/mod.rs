//! Every deal of a draw game, with all that each of its holds may come to.
//!
//! A hold's **prospect** is its chance of ending as each kind, and last its chance of the aim, if there is one. Fair
//! play for pays needs only a hold's mean pay, which is quicker to find; a bias, an aim or a search for pays needs these.

mod endings;
mod policy;

pub(crate) use endings::{Dealt, for_each_deal, value};
pub(crate) use policy::{HoldPolicy, PolicyResult, ROUNDING};
