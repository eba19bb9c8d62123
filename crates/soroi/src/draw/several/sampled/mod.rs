//! Good play where best play is over budget, valued by playing games out from a seed.
//!
//! It serves any objective and any dealer. `planner` picks the best strategy that it can afford, from `hold_tables` down to
//! `nearest`. `trials` plays it, and `race` spends the games on the keeps that may still be best.

mod graph_play;
mod hand_graph;
mod hold_tables;
mod nearest;
mod planner;
mod race;
mod stock;
mod trials;

pub(crate) use graph_play::GraphPlay;
pub(crate) use hand_graph::HandGraph;
pub(crate) use planner::Planner;
pub(crate) use race::{ENOUGH, FINALISTS, PRECISE, race};
pub(crate) use stock::{Cards, Stock};
pub(crate) use trials::{Trials, thrown};
