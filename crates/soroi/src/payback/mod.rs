//! Whole games of one player: what they return, what pays give a wanted return, what luck gives a wanted chance, how to
//! play them from a card, and how many in a row go.
//!
//! Each deal is played once for all those that only swap its suits. `subsets` has what every few cards come to, and a hold's
//! draws follow from those by inclusion and exclusion. `plan` picks `by_pays` or `by_endings`.

mod after_draws;
mod by_endings;
mod by_pays;
mod checks;
mod one_game;
mod plan;
mod price;
mod pursuit;
mod report;
mod session;
mod strategy;
mod subsets;
mod tune;

pub use after_draws::AimChance;
pub use price::Prices;
pub use pursuit::Pursuit;
pub use report::{Payback, PaybackRow};
pub use session::{Band, Session, SessionAim, SessionCredits, SessionMargins, SessionSetup};
pub use strategy::{Advice, CardReader, Slip, StrategyCard, StrategyLine};
