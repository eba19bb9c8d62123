//! Counting the boards of one matchup in one view.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::boards::{Boards, Row, Seats};
use super::layers::{LayerBoards, each_of};
use super::parts::{BoardParts, crossed};
use super::scorer::Strengths;
use super::seen::{PLAYERS, SuitView};
use super::symbols::Ranks;
use super::ties::{Drawn, Ties};
use crate::base::limits::RANKS;
use crate::equity::deals::Deals;
use crate::equity::spot::Spot;
use crate::equity::tally::{Tally, low_winners};
use crate::judge::Strength;

pub(crate) struct ScoredLayer<'a> {
    pub boards: LayerBoards,
    /// For each suit, by a hand's symbols in it if they are enough: its suited strength with each inside, as the suit
    /// sees them.
    pub suited: Vec<FxHashMap<&'a Ranks, Vec<u64>>>,
}

pub(crate) struct MatchupCounter<'a> {
    pub spot: &'a Spot<'a>,
    pub view: &'a SuitView,
    pub whole: &'a BoardParts,
    /// By hand and by half of the pot.
    pub unsuited: Vec<&'a [Strengths]>,
    /// Those that are live for some matchup. The view of no suits has none.
    pub layers: Vec<Option<ScoredLayer<'a>>>,
}

impl MatchupCounter<'_> {
    pub fn count(&self, hands: &[u32], deals: Deals, tally: &mut Tally) {
        let unsuited = hands.iter().map(|&seen| self.unsuited[seen as usize]).collect();
        let mut boards =
            Boards::new(hands.len(), self.low_winners(hands), Ties::new(self.spot, self.view, hands, unsuited));
        // A fixed number of players lets the loops over them unroll.
        match (boards.low_winners.is_empty() && boards.ties.is_none(), hands.len()) {
            (true, 2) => self.count_boards::<true>(&hands[..2], &mut boards),
            (true, 3) => self.count_boards::<true>(&hands[..3], &mut boards),
            (true, _) => self.count_boards::<true>(hands, &mut boards),
            (false, 2) => self.count_boards::<false>(&hands[..2], &mut boards),
            (false, _) => self.count_boards::<false>(hands, &mut boards),
        }
        boards.credit((self.spot, self.view), hands, deals, tally);
        // The view of a suit only moves boards from one high hand to another.
        if self.spot.rules.low_half().is_some() && self.view.layers.suits.is_empty() {
            for (place, ways) in self.whole.ways(&self.taken(hands)[0]).into_iter().enumerate() {
                for (seat, low) in self.lows(hands, place).into_iter().enumerate() {
                    tally.low_kinds(seat)[low.kind_index()] += deals * Deals::of(ways, 1.0).wide();
                }
            }
        }
    }

    fn lows(&self, hands: &[u32], place: usize) -> SmallVec<[Strength; PLAYERS]> {
        hands.iter().map(|&seen| Strength::from_word(self.unsuited[seen as usize][1].best[place])).collect()
    }

    /// With each whole draw, if the pot is split.
    pub fn low_winners(&self, hands: &[u32]) -> Vec<usize> {
        let Some(low_half) = self.spot.rules.low_half() else { return Vec::new() };
        (0..self.whole.len()).map(|place| low_winners(low_half, &self.lows(hands, place))).collect()
    }

    /// By group, the cards of each symbol that the players take from the stock.
    fn taken(&self, hands: &[u32]) -> SmallVec<[[usize; RANKS]; 2]> {
        let mut taken = SmallVec::from_elem([0; RANKS], self.view.layers.groups.len());
        for (&seen, _) in hands.iter().zip(&self.spot.players).filter(|(_, player)| !player.is_named()) {
            for &(group, symbol) in &self.view.hands[seen as usize].cards {
                let of_group: &mut [usize; RANKS] = &mut taken[usize::from(group)];
                of_group[usize::from(symbol)] += 1;
            }
        }
        taken
    }

    /// The view of no suits adds every board, as it would end without flushes. The view of some suits goes through the
    /// boards that are long in them, and moves each to the result that the flushes give.
    ///
    /// Take `Ah Kh` against `Qs Qd` in the view of hearts. One inside is the hearts 9-7-2, which gives the first player a
    /// flush. Its row has every outside, from 2-2 to A-A. With the outside J-4 the queens had won, so those 3 × 3 boards go
    /// from their count to that of `Ah Kh`. With 9-9 the queens have a full house, and the boards stay where they were.
    #[inline(always)]
    fn count_boards<const IS_PLAIN: bool>(&self, hands: &[u32], boards: &mut Boards<'_>) {
        let (players, taken) = (hands.len(), self.taken(hands));
        let unsuited: [&[u64]; PLAYERS] =
            std::array::from_fn(|seat| hands.get(seat).map_or(&[][..], |&seen| &self.unsuited[seen as usize][0].best));
        let unsuited = &unsuited[..players];
        if self.view.layers.suits.is_empty() {
            let mut plain = [0; PLAYERS];
            for (place, ways) in self.whole.ways(&taken[0]).into_iter().enumerate() {
                (0..players).for_each(|seat| plain[seat] = unsuited[seat][place]);
                let drawn = |rank| Drawn { outside: self.whole.cards_of(place, rank) as u8, inside: 0 };
                boards.add::<IS_PLAIN>(&plain[..players], place, ways, drawn);
            }
            return;
        }
        let is_duel =
            players == 2 && (IS_PLAIN || (boards.low_winners.is_empty() && self.view.layers.suits.len() == 1));
        let contested = boards.ties.as_ref().filter(|_| !IS_PLAIN && is_duel).map(|ties| {
            unsuited[0].iter().zip(unsuited[1]).map(|(&one, &other)| ties.contest(0, &[one, other]).is_some()).collect()
        });
        let contested = contested.filter(|contested: &Vec<bool>| contested.contains(&true));
        for layer in each_of(self.view.live_layers(hands)).filter_map(|layer| self.layers[layer].as_ref()) {
            let (inside_ways, outside_ways) = ways_in(&layer.boards, &taken);
            let suited = self.suited(layer, hands);
            if let (true, [one, other], [one_sight, other_sight]) = (is_duel, &suited[..], &layer.boards.sights[..]) {
                let rows = inside_ways
                    .iter()
                    .zip(layer.boards.places.chunks(outside_ways.len()))
                    .zip(one_sight.iter().zip(other_sight));
                for ((&times, places), (&one_seen, &other_seen)) in rows.filter(|((times, _), _)| **times > 0) {
                    let flushes = |suited: &[&[u64]; PLAYERS], seen: u32| {
                        [0, 1].map(|seat| suited[seat].get(seen as usize).copied().unwrap_or(0))
                    };
                    let row = Row { unsuited, flushes: &[], places, ways: &outside_ways, times };
                    boards.move_duels_of_two_suits(&row, flushes(one, one_seen), flushes(other, other_seen));
                }
                continue;
            }
            let mut flushes = SmallVec::<[Seats; 4]>::from_elem([0; PLAYERS], suited.len());
            let rows = inside_ways.into_iter().zip(layer.boards.places.chunks(outside_ways.len())).enumerate();
            for (inside, (times, places)) in rows.filter(|(_, (ways, _))| *ways > 0) {
                for ((flush, suited), sight) in flushes.iter_mut().zip(&suited).zip(&layer.boards.sights) {
                    let seen = sight[inside] as usize;
                    (0..players).for_each(|seat| flush[seat] = suited[seat].get(seen).copied().unwrap_or(0));
                }
                let row = Row { unsuited, flushes: &flushes, places, ways: &outside_ways, times };
                let drawn = |outside, rank| self.drawn(&layer.boards, inside, outside, rank);
                if is_duel {
                    boards.move_duels(&row);
                    contested.iter().for_each(|contested| boards.end_ties(&row, contested, drawn));
                } else {
                    boards.move_row::<IS_PLAIN>(&row, drawn);
                }
            }
        }
    }

    /// By suit and by seat, the suited strengths, which are empty for a hand that is too short.
    fn suited<'l>(&self, layer: &'l ScoredLayer<'_>, hands: &[u32]) -> SmallVec<[[&'l [u64]; PLAYERS]; 1]> {
        let of_seat = |suit: usize, seat: usize| {
            let (own, _) = &self.view.hands[*hands.get(seat)? as usize].suited[suit];
            layer.suited[suit].get(own).map(Vec::as_slice)
        };
        (0..layer.suited.len()).map(|suit| std::array::from_fn(|seat| of_seat(suit, seat).unwrap_or(&[]))).collect()
    }

    /// The natural cards of a rank that one board of a layer draws.
    fn drawn(&self, boards: &LayerBoards, mut inside: usize, outside: usize, rank: usize) -> Drawn {
        let mut drawn = Drawn { outside: 0, inside: 0 };
        for (&(suits, _), parts) in self.view.layers.groups.iter().zip(&boards.parts).rev() {
            if suits == 0 {
                drawn.outside = parts.cards_of(outside, rank) as u8;
            } else {
                let part;
                (inside, part) =
                    if inside < parts.len() { (0, inside) } else { (inside / parts.len(), inside % parts.len()) };
                drawn.inside |= if parts.cards_of(part, rank) > 0 { suits } else { 0 };
            }
        }
        drawn
    }
}

/// The ways to draw each inside of a layer, and each outside part.
fn ways_in(boards: &LayerBoards, taken: &[[usize; RANKS]]) -> (Vec<i64>, Vec<i64>) {
    let mut ways = boards.parts.iter().zip(taken).map(|(parts, taken)| parts.ways(taken));
    let outside = ways.next_back().unwrap_or_default();
    (ways.reduce(|ways, more| crossed(&ways, &more, |one, other| one * other)).unwrap_or_default(), outside)
}
