//! Boards that play alike.
//!
//! On `Ks 9s 4s 7h 2d` nobody can make a flush but in spades. So the other suits are **dead**: a player's `Ah` is as good
//! as `Ac`, and the board plays just as `Ks 9s 4s 7c 2c` does. A **fold** is the deck's classes once the dead suits are out of
//! sight. That leaves 26 classes of 52 cards here, and about 43,000 different boards of 2,598,960.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::draws::Draws;
use crate::base::{Arrange, Control, Result};
use crate::model::{Card, CardClasses, Class, ClassList, FaceSight, Nature, OddCards, Rules, SuitSet, Traits};

/// Rules that see a suit only where enough cards share it.
const FOLDABLE: Traits = Traits::all_of(&[
    Traits::WILDS,
    Traits::ODD_CARDS,
    Traits::NATURE,
    Traits::STEPS,
    Traits::SUIT_SETS,
    Traits::PARTS,
    Traits::PART_RULES,
    Traits::CONDITIONS,
    Traits::ALL_OF,
    Traits::SHORT_SUITED,
    Traits::USE_HOLE,
    Traits::LOW,
]);

pub(crate) type Board = SmallVec<[Card; 8]>;
/// Boards that play alike, each with the number of boards that it stands for.
pub(crate) struct AlikeBoards {
    pub fold: usize,
    pub boards: Vec<(Board, u64)>,
}

pub(crate) struct FoldedBoards {
    pub folds: Vec<CardClasses>,
    pub groups: Vec<AlikeBoards>,
}

/// The classes of dead suits come last.
fn fold_of(rules: &Rules, live: SuitSet) -> CardClasses {
    let sight = FaceSight { deck: rules.deck(), patterns: &[], suits: live, odd_cards: OddCards::Never };
    let mut cards: Vec<Card> = rules.deck().cards().collect();
    cards.arrange_by_key(|&card| rules.deck().faces(card).suits & live == 0);
    CardClasses::new(cards, |card| sight.look(card))
}

impl FoldedBoards {
    /// The boards that start with some cards, grouped by how they play for strengths or else for kinds alone.
    pub fn new(rules: &Rules, draws: &Draws, start: &[Card], minds_strength: bool, control: &Control) -> Result<Self> {
        let handled = FOLDABLE.and(Traits::TIEBREAK.when(!minds_strength));
        if !rules.traits().are_within(handled) {
            return Self::grouped(rules, draws, start, control, |_| SuitSet::MAX);
        }
        let filters = rules.kinds().iter().flat_map(|kind| kind.pattern().filters());
        let filters: Vec<_> = filters.filter(|(filter, _)| filter.looks_at_suits()).collect();
        let shortest = filters.iter().map(|&(_, cards)| cards).min().unwrap_or(usize::MAX);
        let lone_suits = (0..rules.deck().suits().len()).map(|suit| 1 << suit);
        let mut sets: Vec<SuitSet> =
            filters.iter().flat_map(|(filter, _)| filter.suit_sets.iter().copied()).chain(lone_suits).collect();
        sets.arrange();
        sets.dedup();
        let own = rules.use_hole().unwrap_or(rules.hole());
        let may_be = |card: Card, suits: SuitSet| {
            let faces = rules.deck().faces(card);
            faces.suits & suits != 0 || faces.nature != Nature::Natural
        };
        Self::grouped(rules, draws, start, control, |board| {
            let is_live =
                |&suits: &SuitSet| own + board.iter().filter(|&&card| may_be(card, suits)).count() >= shortest;
            sets.iter().copied().filter(is_live).fold(0, |live, suits| live | suits)
        })
    }

    /// The same boards, grouped as if every suit were dead.
    pub fn by_ranks(rules: &Rules, draws: &Draws, start: &[Card], control: &Control) -> Result<Self> {
        Self::grouped(rules, draws, start, control, |_| 0)
    }

    fn grouped(
        rules: &Rules,
        draws: &Draws,
        start: &[Card],
        control: &Control,
        live_suits: impl Fn(&[Card]) -> SuitSet,
    ) -> Result<Self> {
        let (mut lives, mut folds, mut groups) = (Vec::new(), Vec::new(), Vec::new());
        let mut known = FxHashMap::<(usize, ClassList), usize>::default();
        draws.for_each(start, control, |board, ways| {
            let live = live_suits(board);
            let fold = lives.iter().position(|&other| other == live).unwrap_or(folds.len());
            if fold == folds.len() {
                lives.push(live);
                folds.push(fold_of(rules, live));
            }
            let group = *known.entry((fold, folds[fold].list(board))).or_insert_with(|| {
                groups.push(AlikeBoards { fold, boards: Vec::new() });
                groups.len() - 1
            });
            groups[group].boards.push((Board::from_slice(board), ways));
            Ok(())
        })?;
        Ok(Self { folds, groups })
    }

    /// The groups in a few dozen runs, one for each task.
    pub fn batches(&self) -> Vec<&[AlikeBoards]> {
        self.groups.chunks(self.groups.len().div_ceil(48).max(32)).collect()
    }
}

impl AlikeBoards {
    /// One of them, which plays as they all do.
    pub fn example(&self) -> &[Card] {
        &self.boards[0].0
    }

    /// The example's cards that are of some of its classes.
    pub fn cards_of(&self, fold: &CardClasses, classes: &[Class]) -> Board {
        let mut left = Board::from_slice(self.example());
        let take = |&class: &Class| Some(left.remove(left.iter().position(|&card| fold.of(card) == class)?));
        classes.iter().filter_map(take).collect()
    }

    pub fn ways(&self) -> u64 {
        self.boards.iter().map(|(_, ways)| ways).sum()
    }
}
