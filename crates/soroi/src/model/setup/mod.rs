//! Rules in the making: read from a file or set by calls, checked all at once, and written back.

mod builders;
mod check;
mod ladders;
mod low_ladder;
mod presets;
mod read;
mod settings;
mod spec;
mod surprises;
mod validate;
mod write;

pub use builders::{BonusSetup, CardSetup, KindSetup, PatternSetup};
pub use settings::Setup;
