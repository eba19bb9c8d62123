use smallvec::SmallVec;

use super::shape::Shape;
use crate::base::limits;
use crate::model::cards::{Card, Deck, Faces, Nature, OddSet, RankSet, SuitSet, View, descending};
use crate::model::traits::Traits;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pattern {
    /// Each is made of different cards.
    pub parts: SmallVec<[Part; 1]>,
    pub filter: Filter,
    /// The fewest full wilds that must be held.
    pub wilds: usize,
    /// Patterns that its own cards must contain too, and those that they must not.
    pub also: Vec<Pattern>,
    pub unless: Vec<Pattern>,
    /// Some `score` cards must contain each of these. The fields above are then those of the first, which is compared.
    pub all_of: Vec<Pattern>,
    /// The odd cards that have every face in this pattern.
    pub wild_cards: OddSet,
    /// These follow from the rest: the cards in its parts, whether any of it looks at suits, the suits that can make it
    /// alone, and its traits.
    pub cards: usize,
    pub looks_at_suits: bool,
    pub lone_suits: SuitSet,
    pub traits: Traits,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Part {
    pub shape: Shape,
    pub filter: Filter,
}

/// What some cards must be, besides their ranks.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Filter {
    /// Their suits must all lie in one of these sets, unless there are none.
    pub suit_sets: Vec<SuitSet>,
    /// Their suits must all differ.
    pub rainbow: bool,
    pub natural: bool,
}

impl Filter {
    /// All of one suit, which is one of these.
    pub fn suited(suits: SuitSet) -> Self {
        Self { suit_sets: descending(suits.into()).map(|suit| 1 << suit).collect(), ..Self::default() }
    }

    /// The cards must all be seen in one of these views.
    pub fn views(&self) -> impl Iterator<Item = View> {
        let unbound = self.suit_sets.is_empty().then_some(self.rainbow.then_some(SuitSet::MAX));
        self.suit_sets.iter().copied().map(Some).chain(unbound).map(|suits| View { suits, natural: self.natural })
    }

    pub fn looks_at_suits(&self) -> bool {
        self.rainbow || !self.suit_sets.is_empty()
    }

    fn traits(&self) -> Traits {
        let Self { suit_sets, rainbow, natural } = self;
        Traits::all_of(&[
            Traits::SUIT_SETS.when(suit_sets.iter().any(|suits| !suits.is_power_of_two())),
            Traits::RAINBOW.when(*rainbow),
            Traits::NATURE.when(*natural),
        ])
    }
}

impl Pattern {
    /// A pattern of one shape, and nothing else.
    pub fn simple(shape: Shape, filter: Filter) -> Self {
        Self::new(vec![Part { shape, filter: Filter::default() }], filter, 0, Vec::new(), Vec::new())
    }

    pub fn new(parts: Vec<Part>, filter: Filter, wilds: usize, also: Vec<Self>, unless: Vec<Self>) -> Self {
        let cards = parts.iter().map(|part| part.shape.cards()).sum();
        let lone_suits = filter.suit_sets.iter().filter(|suits| suits.is_power_of_two()).fold(0, |all, one| all | one);
        let (parts, wild_cards, traits) = (parts.into(), OddSet::default(), Traits::NONE);
        let pattern = Self {
            parts,
            filter,
            wilds,
            also,
            unless,
            all_of: Vec::new(),
            wild_cards,
            cards,
            looks_at_suits: false,
            lone_suits,
            traits,
        };
        let looks_at_suits = pattern.filters().iter().any(|(filter, _)| filter.looks_at_suits());
        Self { traits: pattern.classify(), looks_at_suits, ..pattern }
    }

    /// The pattern of an `all_of`, in which `wild_cards` have every face.
    pub fn of_all(kinds: &[&Self], wild_cards: OddSet, score: usize, every_rank: RankSet) -> Self {
        let mut all_of = Vec::new();
        for entry in kinds.iter().flat_map(|kind| kind.entries()) {
            let entry = Self { wild_cards: entry.wild_cards | wild_cards, ..entry.clone() };
            all_of.extend((!all_of.contains(&entry)).then_some(entry));
        }
        match all_of.as_slice() {
            // A full house and a flush of the same five cards are a suited full house, which every engine takes.
            [shape, flush] if shape.can_take_suits_of(flush, score, every_rank) => {
                let filter = Filter { natural: shape.filter.natural || flush.filter.natural, ..flush.filter.clone() };
                let suited = Self::new(shape.parts.to_vec(), filter, 0, Vec::new(), Vec::new());
                Self { wild_cards: shape.wild_cards, ..suited }
            }
            entries => Self {
                traits: entries.iter().fold(Traits::ALL_OF, |traits, entry| traits.and(entry.traits)),
                looks_at_suits: entries.iter().any(|entry| entry.looks_at_suits),
                all_of: all_of.clone(),
                ..entries[0].clone()
            },
        }
    }

    fn can_take_suits_of(&self, flush: &Self, score: usize, every_rank: RankSet) -> bool {
        let is_plain =
            |pattern: &Self| pattern.cards == score && pattern.wilds == 0 && !pattern.traits.have(Traits::CONDITIONS);
        is_plain(self)
            && is_plain(flush)
            && self.wild_cards == flush.wild_cards
            && !self.looks_at_suits
            && self.parts.iter().all(|part| part.shape.matches_ranks())
            && !flush.filter.rainbow
            && flush.parts[..]
                == [Part { shape: Shape::Cards { count: score, ranks: every_rank }, filter: Filter::default() }]
    }

    /// The entries of its `all_of`, or else the pattern itself.
    #[inline]
    pub fn entries(&self) -> &[Self] {
        if self.all_of.is_empty() { std::slice::from_ref(self) } else { &self.all_of }
    }

    fn classify(&self) -> Traits {
        // Wild cards are a trait of the deck that has them.
        let Self {
            parts,
            filter,
            wilds,
            also,
            unless,
            all_of: _,
            wild_cards: _,
            cards: _,
            looks_at_suits: _,
            lone_suits: _,
            traits: _,
        } = self;
        let of_part = |Part { shape, filter }: &Part| {
            shape.traits().and(filter.traits()).and(Traits::PART_RULES.when(*filter != Filter::default()))
        };
        let of_conditions = also.iter().chain(unless).map(|entry| entry.traits.and(Traits::CONDITIONS));
        let own = [filter.traits(), Traits::NATURE.when(*wilds > 0), Traits::PARTS.when(parts.len() > 1)];
        parts.iter().map(of_part).chain(of_conditions).chain(own).fold(Traits::NONE, Traits::and)
    }

    /// What a card may be in this pattern.
    #[inline]
    pub fn faces(&self, deck: &Deck, card: Card) -> Faces {
        if self.wild_cards.has(card) {
            Faces { nature: Nature::Choice, ..deck.faces(Card::JOKER) }
        } else {
            deck.faces(card)
        }
    }

    /// The shape of a pattern that has one part.
    #[inline(always)]
    pub fn shape(&self) -> &Shape {
        &self.parts[0].shape
    }

    /// The fewest cards that can contain the pattern. A wild that must be held cannot fill a natural place.
    pub fn size(&self) -> usize {
        let natural_parts = self.parts.iter().filter(|part| self.filter.natural || part.filter.natural);
        let own = self.cards.max(natural_parts.map(|part| part.shape.cards()).sum::<usize>() + self.wilds);
        self.all_of.iter().map(Self::size).fold(own, usize::max)
    }

    /// How many of the full wilds held may fill the shape, or `None` if too few are held.
    #[inline]
    pub fn usable_wilds(&self, held: usize) -> Option<usize> {
        (held >= self.wilds).then_some(if self.filter.natural { 0 } else { held.min(limits::SCORED) })
    }

    /// Whether all its cards must lie in a suit, or in a set of suits.
    #[inline(always)]
    pub fn is_suited(&self) -> bool {
        !self.filter.suit_sets.is_empty()
    }

    /// Whether it is more than one shape in one view.
    #[inline(always)]
    pub fn is_tangled(&self) -> bool {
        self.traits.without(Traits::TANGLED) != self.traits
    }

    /// Whether it is one shape in cards that differ in suit, and nothing more.
    pub fn is_plain_rainbow(&self) -> bool {
        self.filter.rainbow && self.traits.are_within(Traits::RAINBOW.and(Traits::STEPS)) && !self.is_suited()
    }

    /// Each filter in the pattern and its conditions, with the number of cards that it binds.
    pub fn filters(&self) -> Vec<(&Filter, usize)> {
        let of_parts = self.parts.iter().map(|part| (&part.filter, part.shape.cards()));
        let of_conditions = self.also.iter().chain(&self.unless).chain(&self.all_of).flat_map(Self::filters);
        [(&self.filter, self.cards)].into_iter().chain(of_parts).chain(of_conditions).collect()
    }

    /// Each shape in the pattern and its conditions.
    pub fn shapes(&self) -> Vec<&Shape> {
        let of_conditions = self.also.iter().chain(&self.unless).chain(&self.all_of).flat_map(Self::shapes);
        self.parts.iter().map(|part| &part.shape).chain(of_conditions).collect()
    }

    /// Whether it matters which of several suits a card takes, and not only that one of them will do.
    pub fn settles_suits(&self) -> bool {
        self.traits.have(Traits::RAINBOW)
            || self.also.iter().chain(&self.unless).any(|entry| entry.filter.looks_at_suits())
    }

    /// Whether swapping two suits would leave the pattern as it is.
    pub fn treats_alike(&self, one: usize, other: usize) -> bool {
        let both: SuitSet = 1 << one | 1 << other;
        let swapped = |suits: SuitSet| if (suits & both).count_ones() == 1 { suits ^ both } else { suits };
        let is_closed = |sets: &[SuitSet]| sets.iter().all(|&suits| sets.contains(&swapped(suits)));
        one == other || self.filters().iter().all(|(filter, _)| is_closed(&filter.suit_sets))
    }

    /// The most cards of one rank that can matter.
    pub fn deepest(&self) -> usize {
        self.parts.iter().map(|part| part.shape.deepest()).sum()
    }
}
