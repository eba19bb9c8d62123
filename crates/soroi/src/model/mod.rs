//! What a game is: its cards, patterns and rules, how its dealer departs from fair, and what is known of a deal.
//!
//! Nothing here judges or counts. `Rules` and `Query` are the library's public face, and each later room adds its own methods
//! to them.

mod against;
mod aim;
mod cards;
mod classes;
mod patterns;
mod position;
mod query;
mod rules;
mod sampled_play;
mod setup;
mod traits;

pub use against::Against;
pub(crate) use cards::{CODE_SPACE, Faces, Nature, Notation, Pile, RankSet, SuitSet, View, descending, lowest};
pub use cards::{Card, Deck, MarkedCard};
pub(crate) use classes::{CardClasses, Class, ClassList, FaceSight, OddCards, PatternSight};
pub(crate) use patterns::{ADJACENT, Ends, Filter, Group, Pattern, Pick, Shape, Unplaced, Window};
pub(crate) use position::{Partial, Position};
pub use query::Query;
pub use rules::{Aim, Bonus, Kind, Luck, Order, Pity, Rates, Reshuffle, Rules, SetAside, Side, SuitTiebreak};
pub(crate) use rules::{
    Bias, BonusSet, CardWords, MOST_NUMBERED, Memo, MemoIndex, Memos, ROUNDING, Scoring, StrengthPlaces, UsualCall,
    mean_worth,
};
pub use sampled_play::{SampledPlay, Strategy};
pub use setup::{BonusSetup, CardSetup, KindSetup, PatternSetup, Setup};
pub(crate) use traits::Traits;
