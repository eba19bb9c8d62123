//! A strategy card: a short list of lines, of which a player takes the first that any part of the hand fits.
//!
//! `parts` says what a few cards are, in terms of the rules' own patterns, and a `line` asks some of that. `values` has what
//! every hold of every deal is worth. From those, `choices` finds the lines worth trying and what each would lose on each deal,
//! and `search` picks and orders them. The finished `card` is then measured by the same `reader` that players ask, and put into
//! words by `wording`, with a `legend`.

mod card;
mod choices;
mod legend;
mod line;
mod meaning;
mod parts;
mod reader;
mod search;
mod values;
mod wording;

pub use card::{Slip, StrategyCard, StrategyLine};
pub use reader::{Advice, CardReader};
