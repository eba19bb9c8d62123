//! Rules that are known to be sound, and what they say.

mod aim;
mod bias;
pub(crate) mod builtin;
mod checked;
mod explain;
mod explain_bonus;
mod game;
mod keys;
mod kind;
mod luck;
mod memo_places;
mod memos;
mod name;
mod pity;
mod rates;
mod rule_set;
mod scoring;

pub use aim::Aim;
pub(crate) use aim::AimTest;
pub(crate) use bias::{Bias, mean_worth};
pub(crate) use checked::{Checked, DealerTable, Ladder, Notes, OwnCard, SuitLooks};
pub(crate) use game::Game;
pub use game::{Order, Reshuffle, Side, SuitTiebreak};
pub(crate) use keys::{AllowedRanks, BonusKeys, PatternEntry, PatternSpec, PointKeys};
pub(crate) use kind::{Definition, Listing, no_such_kind};
pub use kind::{Kind, SetAside};
pub use luck::Luck;
pub(crate) use memo_places::StrengthPlaces;
pub(crate) use memos::{CardWords, MOST_NUMBERED, Memo, MemoIndex, Memos, UsualCall};
pub(crate) use name::Name;
pub use pity::Pity;
pub(crate) use rates::ROUNDING;
pub use rates::Rates;
pub use rule_set::Rules;
pub use scoring::Bonus;
pub(crate) use scoring::{BonusSet, Each, Scoring};
