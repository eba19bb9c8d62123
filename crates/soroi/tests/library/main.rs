//! The library's tests: known answers, and seeded random games checked against brute force.

mod all_of;
mod choosing;
mod counting;
mod dealing;
mod drawing;
mod equity;
mod good_play;
mod judging;
mod language;
mod low;
mod naive;
mod notation;
mod paying;
mod pity;
mod planning;
mod points;
mod pricing;
mod random_game;
mod random_points;
mod rooms;
mod rounds;
mod rules_files;
mod rules_text;
mod setups;
mod several_draws;
mod strategy;
mod sweeping;

use soroi::{Card, Rules};

fn cards(rules: &Rules, text: &str) -> Vec<Card> {
    rules.deck().parse(text).unwrap()
}

#[track_caller]
fn assert_near(got: f64, want: f64, context: impl std::fmt::Display) {
    assert!((got - want).abs() <= 1e-10 * want.abs().max(1.0), "got {got}, want {want}\n{context}");
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: soroi::Result<T>, naming: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(naming), "{message:?} does not name {naming:?}");
}
