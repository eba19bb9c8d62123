//! What gives points, besides the kinds: the ranks' chips, and the bonuses.

use std::sync::Arc;

use super::keys::BonusKeys;
use super::kind::Definition;
use super::name::Name;
use crate::base::{Lang, limits};
use crate::model::cards::{Card, RankSet, SuitSet};

/// A bit for each bonus in [`Scoring::on`].
pub(crate) type BonusSet = u128;

const _: () = assert!(limits::BONUSES <= BonusSet::BITS as usize);

/// The cards that a bonus acts for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Each {
    Scored,
    Held,
}

/// Something that adds to a play's points, or changes the hands: a `[[bonus]]` table.
#[derive(Clone, Debug, PartialEq)]
pub struct Bonus {
    pub(crate) keys: Arc<BonusKeys>,
    pub(crate) name: Name,
    pub(crate) each: Option<Each>,
    /// A card must pass each of these four that is given.
    pub(crate) ranks: Option<RankSet>,
    pub(crate) suits: Option<SuitSet>,
    pub(crate) cards: Option<Vec<Card>>,
    pub(crate) marks: Option<u32>,
    pub(crate) contains: Option<Arc<Definition>>,
    /// It is 0 for a bonus that waits for a kind which the ladder lacks.
    pub(crate) at_most: usize,
    pub(crate) scored_suits: Vec<SuitSet>,
    pub(crate) held_suits: Option<SuitSet>,
    pub(crate) chips: f64,
    pub(crate) mult: f64,
    pub(crate) times: f64,
    pub(crate) again: usize,
    pub(crate) extra_ranks: RankSet,
}

impl Bonus {
    /// The id that [`Setup::bonus`](crate::Setup::bonus) takes.
    pub fn id(&self) -> &str {
        &self.keys.id
    }

    /// The name for people, in the language asked for if the bonus has it.
    pub fn name(&self, lang: Lang) -> &str {
        self.name.get(lang)
    }

    /// The marks that it is for, as a bit for each of [`Deck::marks`](crate::Deck::marks).
    pub fn marks(&self) -> u32 {
        self.marks.unwrap_or(0)
    }

    /// Whether it is on without being named.
    pub fn is_active(&self) -> bool {
        self.keys.active != Some(false)
    }

    /// Whether it changes the chips or the multiplier itself.
    pub(crate) fn has_effect(&self) -> bool {
        (self.chips, self.mult, self.times) != (0.0, 0.0, 1.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scoring {
    pub rank_chips: Vec<f64>,
    pub plays: usize,
    pub targets: Vec<f64>,
    pub bonuses: Vec<Bonus>,
    /// The ids that switched bonuses on.
    pub named: Vec<String>,
    pub on: Vec<Bonus>,
    /// The rest follows from those. Of the bonuses that are on: the ones for scored cards, for held ones, and for neither.
    pub for_scored: BonusSet,
    pub for_held: BonusSet,
    pub for_play: BonusSet,
    /// Those that go by the first card, those that go by the suits of all, and those that do not act on every play.
    pub by_first: BonusSet,
    pub by_suits: BonusSet,
    pub conditional: BonusSet,
    pub all_score: bool,
    pub same_suits: Vec<SuitSet>,
    pub extra_ranks: RankSet,
    pub has_chips: bool,
    /// Whether some figure, such as 1.1, is no exact binary fraction.
    pub has_decimals: bool,
}

impl Scoring {
    /// The bonuses that are on and pass a test.
    pub fn those(&self, test: impl Fn(&Bonus) -> bool) -> BonusSet {
        self.on.iter().rev().fold(0, |set, bonus| set << 1 | BonusSet::from(test(bonus)))
    }

    /// The bonuses of a set, in order, each with its bit.
    #[inline]
    pub fn members(&self, mut set: BonusSet) -> impl Iterator<Item = (BonusSet, &Bonus)> {
        std::iter::from_fn(move || {
            let bonus = self.on.get((set != 0).then(|| set.trailing_zeros() as usize)?)?;
            let bit = set & set.wrapping_neg();
            set ^= bit;
            Some((bit, bonus))
        })
    }

    /// Some suits, with all that count as the same as one of them.
    pub fn widened(same_suits: &[SuitSet], suits: SuitSet) -> SuitSet {
        let wider = same_suits.iter().filter(|&&same| same & suits != 0).fold(suits, |all, same| all | same);
        if wider == suits { suits } else { Self::widened(same_suits, wider) }
    }
}
