//! The boards on which each of some suits is long enough for a flush.
//!
//! Cards fall into **groups** by which of those suits they may be. For hearts and spades, in a deck with a joker, the
//! groups are hearts, spades, the joker, and the rest, which lie outside. A **layer** is the boards that draw a given
//! number of cards from each group. Here there is just one: two hearts, two spades and the joker.

use smallvec::SmallVec;

use super::parts::{BoardParts, crossed};
use super::symbols::Symbols;
use crate::base::{for_each_multiset, multiset_counts};
use crate::equity::spot::Spot;
use crate::model::{Rules, SuitSet, descending};

/// A bit for each layer.
pub(crate) type LayerSet = u128;
pub(crate) type Sizes = SmallVec<[usize; 4]>;

pub(crate) struct Layers {
    pub set: SuitSet,
    pub suits: Sizes,
    /// The suits that each group may be, and the stock's copies of each symbol in it. The outside group is the last.
    pub groups: Vec<(SuitSet, Vec<usize>)>,
    pub layers: Vec<Layer>,
}

pub(crate) struct Layer {
    /// The cards drawn from each group.
    sizes: Sizes,
    /// For each suit, the cards of the finished board that may be of it.
    lengths: Sizes,
    /// How many different boards there are, as the groups tell them apart.
    pub boards: f64,
    /// The same for the cards that are not outside.
    pub insides: f64,
}

/// A layer's boards, listed. An **inside** is a part of each group but the last.
pub(crate) struct LayerBoards {
    /// By group.
    pub parts: Vec<BoardParts>,
    /// For each inside and each outside part, the place of the two together among the whole draws.
    pub places: Vec<u32>,
    /// For each suit and each inside, its place among the insides as that suit alone sees them.
    pub sights: Vec<Vec<u32>>,
}

/// Whether a hand with `own` cards of a suit, and a board with `shared`, are enough for a suited kind.
pub(super) fn is_long_enough(rules: &Rules, own: usize, shared: usize) -> bool {
    let used = rules.use_hole().unwrap_or(own);
    own >= used && used + shared >= rules.score()
}

impl Layers {
    pub fn new(spot: &Spot<'_>, symbols: &Symbols<'_>, set: SuitSet) -> Self {
        let (rules, suits): (_, Sizes) = (spot.rules, descending(set.into()).collect());
        let mut groups = vec![(0, vec![0; symbols.len()])];
        for (card, _) in rules.deck().pile.entries() {
            let its = rules.suits_in_any_kind(card) & set;
            let place = groups.partition_point(|group| group.0 > its);
            if groups[place].0 != its {
                groups.insert(place, (its, vec![0; symbols.len()]));
            }
            groups[place].1[usize::from(symbols.of(card))] += usize::from(spot.stock[card]);
        }
        let known: Sizes = suits.iter().map(|&suit| symbols.in_suit(spot.board, Some(suit)).len()).collect();
        let caps: Vec<usize> = groups.iter().map(|(_, copies)| copies.iter().sum()).collect();
        let counts: Vec<Vec<f64>> = groups.iter().map(|(_, copies)| multiset_counts(copies, spot.draws)).collect();
        let add = |(sizes, lengths): &(Sizes, Sizes), group: usize| {
            let (mut sizes, mut lengths) = (sizes.clone(), lengths.clone());
            sizes[group] += 1;
            lengths
                .iter_mut()
                .zip(&suits)
                .for_each(|(length, suit)| *length += usize::from(groups[group].0 >> suit & 1));
            (sizes, lengths)
        };
        let (mut layers, start) = (Vec::new(), (Sizes::from_elem(0, groups.len()), known));
        for_each_multiset(&caps, spot.draws, start, &add, &mut |(sizes, lengths)| {
            if lengths.iter().all(|&length| is_long_enough(rules, rules.hole(), length)) {
                let parts = || counts.iter().zip(sizes).map(|(counts, &size)| counts[size]);
                let (boards, insides) = (parts().product(), parts().rev().skip(1).product());
                layers.push(Layer { sizes: sizes.clone(), lengths: lengths.clone(), boards, insides });
            }
        });
        Self { set, suits, groups, layers }
    }

    /// The layers on which `own` cards of one of the suits, given by its place, are enough for a suited kind.
    pub fn long_enough(&self, rules: &Rules, suit: usize, own: usize) -> LayerSet {
        let bit = |layer: &Layer| LayerSet::from(is_long_enough(rules, own, layer.lengths[suit]));
        self.layers.iter().rev().fold(0, |set, layer| set << 1 | bit(layer))
    }

    pub fn group_of(&self, suits: SuitSet) -> usize {
        self.groups.partition_point(|group| group.0 > suits & self.set)
    }

    pub fn list(&self, layer: &Layer, whole: &BoardParts) -> LayerBoards {
        let groups = self.groups.iter().zip(&layer.sizes);
        let parts: Vec<BoardParts> = groups.map(|((_, copies), &size)| BoardParts::possible(copies, size)).collect();
        let sight = |&suit: &usize| {
            let inside = self.groups.iter().zip(&parts).filter(|((suits, _), _)| *suits != 0);
            inside.fold(vec![0], |places, ((suits, _), parts)| {
                let (is_seen, own): (_, Vec<u32>) = (suits >> suit & 1 == 1, (0..parts.len() as u32).collect());
                crossed(&places, &own, |place, part| if is_seen { place * own.len() as u32 + part } else { place })
            })
        };
        LayerBoards { places: whole.places_of_sums(&parts), sights: self.suits.iter().map(sight).collect(), parts }
    }

    /// The parts of the groups that may be of a suit.
    pub fn seen<'b>(&self, boards: &'b LayerBoards, suit: usize) -> Vec<&'b BoardParts> {
        let seen = self.groups.iter().zip(&boards.parts).filter(|((suits, _), _)| suits >> suit & 1 == 1);
        seen.map(|(_, parts)| parts).collect()
    }
}

/// The places of the layers in a set.
pub(crate) fn each_of(mut set: LayerSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}
