//! The second round of a search: a card for each place of a layout.

use std::ops::ControlFlow::{self, Continue};

use smallvec::SmallVec;

use super::layouts::{Opening, is_of_ranks};
use super::state::Search;
use crate::model::{Faces, Nature, Pattern, RankSet, Shape, SuitSet, Traits, descending};

/// The card in a slot, by its place among the search's cards, and the suits that it may take there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cast {
    pub card: u16,
    pub suits: SuitSet,
}

pub(crate) type Casting = SmallVec<[Cast; 16]>;

type VisitCasting<'v> = dyn FnMut(&Casting) -> ControlFlow<()> + 'v;

impl Search<'_> {
    /// Calls `visit` with each way to fill the slots, but for those that only swap cards which are alike.
    pub(crate) fn for_each_casting(&self, slots: &[Opening], visit: &mut VisitCasting<'_>) -> ControlFlow<()> {
        self.cast_next(slots, &mut Casting::new(), visit)
    }

    fn cast_next(&self, slots: &[Opening], casting: &mut Casting, visit: &mut VisitCasting<'_>) -> ControlFlow<()> {
        self.burn()?;
        let place = casting.len();
        let Some(slot) = slots.get(place) else {
            return if self.faces_meet_conditions(slots, casting) { visit(casting) } else { Continue(()) };
        };
        // Equal slots take their cards in order.
        let first = if place > 0 && slots[place - 1] == *slot { casting[place - 1].card + 1 } else { 0 };
        let free_suits = slot.view.suits.unwrap_or(SuitSet::MAX) & !self.suits_barred(slots, casting);
        let mut last_tried = None;
        for (card, &faces) in (first..).zip(&self.cards[first.into()..]) {
            if faces.seen(slot.view) >> slot.rank & 1 == 0 || casting.iter().any(|cast| cast.card == card) {
                continue;
            }
            let look = if self.pattern.looks_at_suits { faces } else { Faces { suits: 0, ..faces } };
            // Cards that are alike here may differ in the other entries of an `all_of`, if they are wild in some kinds.
            if last_tried.replace(look) == Some(look)
                && (faces.nature != Nature::Choice || self.pattern.all_of.is_empty())
            {
                continue;
            }
            let suits = faces.suits & free_suits;
            if self.pattern.settles_suits() && faces.suits != 0 {
                for suit in descending(suits.into()) {
                    casting.push(Cast { card, suits: 1 << suit });
                    self.cast_next(slots, casting, visit)?;
                    casting.pop();
                }
            } else {
                casting.push(Cast { card, suits });
                self.cast_next(slots, casting, visit)?;
                casting.pop();
            }
        }
        Continue(())
    }

    /// The suits that a rainbow keeps from the next slot.
    fn suits_barred(&self, slots: &[Opening], casting: &Casting) -> SuitSet {
        if !self.pattern.traits.have(Traits::RAINBOW) {
            return 0;
        }
        let part = slots[casting.len()].part;
        let binds = |slot: &Opening| {
            self.pattern.filter.rainbow || (slot.part == part && self.pattern.parts[usize::from(part)].filter.rainbow)
        };
        slots.iter().zip(casting).filter(|(slot, _)| binds(slot)).fold(0, |barred, (_, cast)| barred | cast.suits)
    }

    /// Whether the entries of `also` and `unless` hold that look at more than ranks.
    fn faces_meet_conditions(&self, slots: &[Opening], casting: &Casting) -> bool {
        if !self.pattern.traits.have(Traits::CONDITIONS) {
            return true;
        }
        let face = |(slot, cast): (&Opening, &Cast)| Faces {
            ranks: 1 << slot.rank,
            suits: cast.suits,
            ..self.cards[usize::from(cast.card)]
        };
        let own: SmallVec<[Faces; 16]> = slots.iter().zip(casting).map(face).collect();
        let holds = |entry: &Pattern| Search::new(entry, &own, self.rank_count).succeeds();
        self.pattern.also.iter().filter(|entry| !is_of_ranks(entry)).all(holds)
            && !self.pattern.unless.iter().filter(|entry| !is_of_ranks(entry)).any(holds)
    }

    /// Whether a card in a flush repeats a rank, though it could take one that the flush lacks.
    pub(crate) fn repeats_needlessly(&self, slots: &[Opening], casting: &Casting) -> bool {
        slots.iter().zip(casting).any(|(slot, cast)| {
            let part = &self.pattern.parts[usize::from(slot.part)];
            let Shape::Cards { ranks: allowed, .. } = part.shape else { return false };
            let flush = || slots.iter().filter(|other| other.part == slot.part).map(|other| other.rank);
            let lacking: RankSet = flush().fold(allowed, |lacking, rank| lacking & !(1 << rank));
            (self.pattern.is_suited() || !part.filter.suit_sets.is_empty())
                && self.cards[usize::from(cast.card)].ranks & lacking != 0
                && flush().filter(|&rank| rank == slot.rank).count() > 1
        })
    }
}
