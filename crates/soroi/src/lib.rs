//! Poker for any deck: who wins and why, how often each hand comes, how hands should rank, what a hand is
//! close to, and what to hold.
//!
//! A [`Setup`] is edited freely and validated once into [`Rules`]. Rules [judge](Rules::evaluate) cards, and
//! start a [`Query`] for everything that is counted.
//!
//! ```
//! use soroi::{Order, Setup};
//!
//! // With a fifth suit, a flush is rarer than a full house.
//! let rules = Setup::new().suits(5).order(Order::Rarity).build()?;
//! let odds = rules.query().odds()?;
//! assert_eq!(odds.row("flush").unwrap().count(), 6_385.into());
//! assert_eq!(odds.row("full-house").unwrap().count(), 15_600.into());
//!
//! let deck = rules.deck();
//! let showdown = rules.showdown(&[deck.parse("2x 5x 7x 9x Jx")?, deck.parse("Ac Ad Ah Kc Kd")?], &[])?;
//! assert_eq!(showdown.winners(), [0]);
//! # Ok::<(), soroi::Error>(())
//! ```
//!
//! The library prints nothing and touches neither files nor the network. Its one feature, `threads`, is on
//! by default and spreads long jobs over all cores.

#![forbid(unsafe_code)]

mod base;
mod build;
mod count;
mod deal;
mod draw;
mod enumerate;
mod equity;
mod game;
mod judge;
mod model;
mod payback;
mod points;

#[doc(hidden)]
pub use base::hold_to_avx2;
pub use base::limits;
#[doc(hidden)]
pub use base::message;
pub use base::{Control, Count, Effort, Error, ErrorCode, ErrorKind, Fault, Lang, Progress, Result};
pub use build::{Dial, Variant};
pub use count::{Odds, OddsRow};
pub use deal::{Dealer, Simulation, SimulationRow};
pub use draw::{Goal, Hold, HoldRow, Holds, Lamp, Reach, Reaches, Versus};
pub use equity::{
    BadBeat, BadBeatChance, Equity, Method, NextCard, PlayerEquity, Range, SplitEquity, StartingHand, Study, Table,
    TableRow,
};
pub use game::{Action, Phase, PointsPhase, PointsRound, Round, RoundSetup, Seat};
pub use judge::{Evaluation, FastHand, FastHands, FastJudge, Grade, PlayedCard, Showdown, Strength};
pub use model::{
    Against, Aim, Bonus, BonusSetup, Card, CardSetup, Deck, Kind, KindSetup, Luck, MarkedCard, Order, PatternSetup,
    Pity, Query, Rates, Reshuffle, Rules, SampledPlay, SetAside, Setup, Side, Strategy, SuitTiebreak,
};
pub use payback::{Advice, CardReader, Slip, StrategyCard, StrategyLine};
pub use payback::{AimChance, Payback, PaybackRow, Prices, Pursuit};
pub use payback::{Band, Session, SessionAim, SessionCredits, SessionMargins, SessionSetup};

pub use points::{Actor, Move, Plan, PlannedMove, Play, Scorer, Step};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("CARGO_PKG_README")))]
struct Readme;

// The random games of the tests know the library by its name.
#[cfg(test)]
extern crate self as soroi;
#[cfg(test)]
#[path = "../tests/forced/mod.rs"]
mod forced;
