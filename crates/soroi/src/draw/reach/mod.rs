//! The kinds that one or two more cards would make, with their outs and the best hold for each.
//!
//! `need` asks the judge about each card and each two that could help. `best_hold` then counts the holds for that one kind.

mod best_hold;
mod lamps;
mod nearby;
mod need;
mod reaches;

pub use lamps::Lamp;
pub use nearby::Reach;
pub use reaches::Reaches;
