//! What a job sees of a card if it looks only for some patterns.
//!
//! A flush sees only a card's suit, so 52 cards are four classes, and a joker and a `9_` together make a fifth. A full
//! house sees thirteen. A royal flush sees twenty cards, and one class for all the rest.

use smallvec::SmallVec;

use super::card_classes::CardClasses;
use crate::model::cards::{Card, Deck, Faces, Nature, RankSet, SuitSet, descending};
use crate::model::patterns::{Pattern, Shape};
use crate::model::rules::{Rules, SuitTiebreak};
use crate::model::traits::Traits;

pub(crate) struct PatternSight<'a> {
    deck: &'a Deck,
    lenses: Vec<Lens<'a>>,
    /// Where kickers count, every rank matters, and so do these suits.
    kickers: Option<SuitSet>,
}

impl<'a> PatternSight<'a> {
    pub fn new(rules: &'a Rules, patterns: &[&'a Pattern], kickers: bool) -> Self {
        let suits = if rules.suit_tiebreak() == SuitTiebreak::Off { 0 } else { SuitSet::MAX };
        let lenses =
            patterns.iter().flat_map(|pattern| pattern.entries()).map(|pattern| Lens::new(pattern, kickers)).collect();
        Self { deck: rules.deck(), lenses, kickers: kickers.then_some(suits) }
    }

    /// What each pattern makes of a card, and then what it is as a kicker.
    pub fn look(&self, card: Card) -> Vec<Faces> {
        let faces = self.deck.faces(card);
        let as_kicker = self.kickers.map(|suits| Faces { suits: faces.suits & suits, ..faces });
        self.lenses.iter().map(|lens| lens.look(self.deck, card)).chain(as_kicker).collect()
    }

    pub fn classes(&self, cards: &[Card]) -> CardClasses {
        CardClasses::new(cards.iter().copied(), |card| self.look(card))
    }

    /// For each class, the first that it could change places with. Two classes can if the patterns treat two ranks or two
    /// suits alike, and swapping those moves no other class.
    pub fn alike(&self, classes: &CardClasses) -> Vec<usize> {
        let (deck, patterns) = (self.deck, self.lenses.iter().map(|lens| lens.pattern).collect::<Vec<_>>());
        let looks: Vec<_> = (0..classes.len()).map(|class| self.look(classes.example(class))).collect();
        let pairs = |count: usize| (0..count).flat_map(|one| (0..one).map(move |other| (one, other)));
        let rank_sets: Vec<RankSet> =
            patterns.iter().flat_map(|pattern| pattern.shapes()).flat_map(Shape::rank_sets).collect();
        let ranks = pairs(deck.ranks().len()).filter(|(a, b)| rank_sets.iter().all(|set| set >> a & 1 == set >> b & 1));
        let suits =
            pairs(deck.suits().len()).filter(|&(a, b)| patterns.iter().all(|pattern| pattern.treats_alike(a, b)));
        let both = |(a, b): (usize, usize)| 1_u32 << a | 1 << b;
        let swapped = |set: u32, both: u32| if (set & both).count_ones() == 1 { set ^ both } else { set };

        let mut first: Vec<usize> = (0..classes.len()).collect();
        for (ranks, suits) in ranks.map(|pair| (both(pair), 0)).chain(suits.map(|pair| (0, both(pair)))) {
            let swap = |faces: &Faces| Faces {
                ranks: swapped(faces.ranks, ranks),
                suits: swapped(faces.suits.into(), suits) as SuitSet,
                ..*faces
            };
            let becomes = |from: usize, to: usize| looks[from].iter().map(swap).eq(looks[to].iter().copied());
            let moved: SmallVec<[usize; 3]> =
                (0..classes.len()).filter(|&class| !becomes(class, class)).take(3).collect();
            if let [one, other] = moved[..]
                && becomes(one, other)
            {
                let (low, high) = (first[one].min(first[other]), first[one].max(first[other]));
                first.iter_mut().filter(|first| **first == high).for_each(|first| *first = low);
            }
        }
        first
    }
}

/// How much of a card one pattern sees.
struct Lens<'a> {
    pattern: &'a Pattern,
    usable_ranks: RankSet,
    /// The sets that the pattern names, where all that matters of a rank or a suit is which of them hold it.
    rank_sets: Option<Vec<u32>>,
    suit_sets: Option<Vec<u32>>,
    sees_nature: bool,
}

impl<'a> Lens<'a> {
    fn new(pattern: &'a Pattern, kickers: bool) -> Self {
        let (shapes, filters) = (pattern.shapes(), pattern.filters());
        let blurs_ranks = !kickers && !shapes.iter().any(|shape| shape.matches_ranks());
        let suit_sets = filters.iter().flat_map(|(filter, _)| &filter.suit_sets).map(|&suits| suits.into());
        Self {
            pattern,
            usable_ranks: pattern.parts.iter().flat_map(|part| part.shape.rank_sets()).fold(0, |all, set| all | set),
            rank_sets: blurs_ranks.then(|| shapes.into_iter().flat_map(Shape::rank_sets).collect()),
            suit_sets: (!pattern.traits.have(Traits::RAINBOW)).then(|| suit_sets.collect()),
            sees_nature: kickers || pattern.traits.have(Traits::NATURE),
        }
    }

    fn look(&self, deck: &Deck, card: Card) -> Faces {
        let faces = self.pattern.faces(deck, card);
        let is_counted_as_wild = self.sees_nature && deck.is_wild(card);
        let nature = if is_counted_as_wild { Nature::Wild } else { Nature::Natural };
        if self.pattern.filter.views().all(|view| faces.seen(view) & self.usable_ranks == 0) {
            return Faces { nature, ..Faces::default() };
        }
        let suits = if self.pattern.looks_at_suits { blurred(faces.suits.into(), &self.suit_sets) } else { 0 };
        Faces {
            ranks: blurred(faces.ranks & self.usable_ranks, &self.rank_sets),
            suits: suits as SuitSet,
            nature: if self.sees_nature { faces.nature.max(nature) } else { nature },
        }
    }
}

/// Some members, joined by every other that lies in just the same sets as one of them.
fn blurred(members: u32, sets: &Option<Vec<u32>>) -> u32 {
    let Some(sets) = sets else { return members };
    let fellows =
        |member: usize| sets.iter().fold(u32::MAX, |all, &set| all & if set >> member & 1 == 1 { set } else { !set });
    descending(members).map(fellows).fold(0, |all, fellows| all | fellows)
}
