//! Many games in a row: where the credits end, and how long an aim stays away.
//!
//! The credits take a `walk` over whole steps. `plan` follows it `by_frequencies`, whose cost hardly grows with the size of a
//! jackpot, or else `by_steps`, which takes any walk. Both are exact but for rounding, and for tails below 10⁻¹⁵.

mod by_frequencies;
mod by_steps;
mod droughts;
mod fourier;
mod plan;
mod report;
mod setup;
#[cfg(test)]
mod tests;
mod walk;

pub use report::{Band, Session, SessionAim, SessionCredits, SessionMargins};
pub use setup::SessionSetup;
