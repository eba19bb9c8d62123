//! One view of `by_ranks`: the matchups, as they look to the flushes of some suits.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::layers::{LayerSet, Layers};
use super::symbols::{Ranks, Symbols};
use crate::base::{Arrange, Control, Error, Result};
use crate::equity::deals::Deals;
use crate::equity::range::Combo;
use crate::equity::spot::{Player, Spot};
use crate::model::SuitSet;

/// The most players, as each set of them has a count of its own.
pub(crate) const PLAYERS: usize = 9;
/// Different matchups in one view, at most.
const MOST_MATCHUPS: usize = 300_000;

/// For each player, the place of a hand among the view's.
pub(crate) type SeenMatchup = SmallVec<[u32; 4]>;

/// All that a view sees of a hand.
pub(crate) struct SeenHand {
    /// The group and the symbol of each card.
    pub cards: SmallVec<[(u8, u8); 8]>,
    pub class: usize,
    pub symbols: Ranks,
    /// For each suit of the view, the symbols that may be of it, and the layers on which they are enough.
    pub suited: SmallVec<[(Ranks, LayerSet); 1]>,
    /// The places of the player's hands that look so.
    pub places: Vec<usize>,
}

pub(crate) struct SuitView {
    pub layers: Layers,
    /// The sets of suits that play just as this one does, itself included.
    pub alike: Vec<SuitSet>,
    pub hands: Vec<SeenHand>,
    /// For each hand of each player, its place among those.
    pub by_player: Vec<Vec<u32>>,
    /// The matchups that look so, under all those sets. Those to which some suit never matters are left out.
    pub matchups: Vec<(SeenMatchup, Deals)>,
}

impl SuitView {
    /// `None` if the matchups are too many, or `cost` adds up to more than `steps` over them. Otherwise it is taken from
    /// those steps.
    pub fn new(
        spot: &Spot<'_>,
        symbols: &Symbols<'_>,
        (layers, alike): (Layers, Vec<SuitSet>),
        steps: &mut f64,
        cost: impl Fn(&Layers, LayerSet) -> f64,
        control: &Control,
    ) -> Result<Option<Self>> {
        let mut view = Self { layers, alike, hands: Vec::new(), by_player: Vec::new(), matchups: Vec::new() };
        let by_player: Vec<Vec<u32>> =
            spot.players.iter().map(|player| view.see_hands(spot, symbols, player)).collect();
        let every_hand: Vec<Vec<usize>> = by_player.iter().map(|hands| (0..hands.len()).collect()).collect();

        let mut merged = FxHashMap::<SeenMatchup, Deals>::default();
        let (mut seen, copies) = (0_u32, Deals::of(view.alike.len() as i64, 1.0).wide());
        let choices: Vec<&[usize]> = every_hand.iter().map(Vec::as_slice).collect();
        let listed = spot.for_each_matchup::<Option<Error>>(&choices, &mut |matchup| {
            seen = seen.wrapping_add(1);
            if seen.is_multiple_of(1 << 16) {
                control.poll()?;
            }
            let hands: SeenMatchup =
                matchup.places.iter().zip(&by_player).map(|(&place, hands)| hands[place]).collect();
            let live = view.live_layers(&hands);
            if live != 0 {
                *merged.entry(hands).or_insert_with(|| {
                    *steps -= cost(&view.layers, live);
                    Deals::default()
                }) += copies * matchup.deals();
            }
            if merged.len() <= MOST_MATCHUPS && *steps >= 0.0 { Ok(()) } else { Err(None) }
        });
        if let Err(error) = listed {
            return error.map_or(Ok(None), Err);
        }
        view.matchups = merged.into_iter().collect();
        // Sorted, so that weights add up in the same order on every platform.
        view.matchups.arrange_by(|a, b| a.0.cmp(&b.0));
        Ok(Some(Self { by_player, ..view }))
    }

    /// Adds what the view sees of a player's hands, and gives the place there of each.
    fn see_hands(&mut self, spot: &Spot<'_>, symbols: &Symbols<'_>, player: &Player<'_>) -> Vec<u32> {
        let (layers, hands, mut places) = (&self.layers, &mut self.hands, FxHashMap::default());
        let place = |(index, combo): (usize, &Combo)| {
            let hand = player.hand(combo);
            let cards =
                hand.iter().map(|&card| (layers.group_of(spot.rules.suits_in_any_kind(card)) as u8, symbols.of(card)));
            let mut cards: SmallVec<[_; 8]> = cards.collect();
            cards.arrange();
            let place = *places.entry((cards, combo.class)).or_insert_with_key(|(cards, class)| {
                let suited = layers.suits.iter().enumerate().map(|(place, &suit)| {
                    let own = symbols.in_suit(&hand, Some(suit));
                    let long = layers.long_enough(spot.rules, place, own.len());
                    (own, long)
                });
                let (symbols, suited) = (symbols.in_suit(&hand, None), suited.collect());
                hands.push(SeenHand { cards: cards.clone(), class: *class, symbols, suited, places: Vec::new() });
                hands.len() - 1
            });
            hands[place].places.push(index);
            place as u32
        };
        player.combos.iter().enumerate().map(place).collect()
    }

    /// The layers on which each suit of the view is long enough for someone.
    #[inline]
    pub fn live_layers(&self, hands: &[u32]) -> LayerSet {
        let anyone = |suit: usize| hands.iter().fold(0, |set, &seen| set | self.hands[seen as usize].suited[suit].1);
        (0..self.layers.suits.len()).map(anyone).reduce(|one, other| one & other).unwrap_or(1)
    }
}
