//! What a setup comes to once it is known to be sound.

use std::sync::Arc;

use super::game::Game;
use super::kind::{Kind, Listing, SetAside};
use super::luck::Luck;
use super::memos::Memos;
use super::name::Name;
use super::scoring::Scoring;
use crate::base::Message;
use crate::model::cards::Deck;
use crate::model::traits::Traits;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Checked {
    pub name: Name,
    pub deck: Deck,
    pub game: Game,
    pub own_cards: Vec<OwnCard>,
    pub looks: SuitLooks,
    pub ladder: Ladder,
    pub dealer: DealerTable,

    pub scoring: Scoring,
    pub traits: Traits,
    pub notes: Notes,
    pub memos: Memos,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ladder {
    /// Strongest first.
    pub kinds: Vec<Kind>,
    /// As the file has them, with those that are set aside. A rarity order starts from these.
    pub listed: Vec<Arc<Listing>>,
    pub set_aside: Vec<SetAside>,
}

/// A `[[card]]` table, as it is written back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OwnCard {
    pub id: String,
    pub name: Name,
    pub ranks: String,
    pub suits: String,
    pub wild_in: Vec<String>,
}

/// The symbols and colours that were chosen, each with its suit's place.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SuitLooks {
    pub symbols: Vec<(usize, String)>,
    pub colours: Vec<(usize, String)>,
}

/// A `[dealer]` table, as it is written back.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DealerTable {
    pub luck: Luck,
    /// By id. The rate of a kind that is set aside stays here.
    pub rates: Vec<(String, f64)>,
    /// An aim, with its kind by id, and the deals within which it comes.
    pub pity: Option<(String, u64)>,
}

/// Notes say how rules were written and not what they are, so any two lists of them are equal.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes(pub Vec<Message>);

impl PartialEq for Notes {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
