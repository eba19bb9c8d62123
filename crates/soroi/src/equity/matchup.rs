//! Counting the boards of one matchup in one view of `by_ranks`.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::layers::{LayerBoards, each_of};
use super::outlook::Outlook;
use super::parts::{BoardParts, crossed};
use super::scorer::Scorer;
use super::spot::Spot;
use super::sums::{Deals, Pot, Sums, low_winners, winners};
use super::symbols::Ranks;
use super::ties::{Drawn, Ties};
use crate::cards::descending;
use crate::limits::{PLAYERS, RANKS};
use crate::{Rules, Strength};

/// A strength for each player.
type Seats = [u64; PLAYERS];

pub(super) struct ScoredLayer<'a> {
    pub boards: LayerBoards,
    /// For each suit, by a hand's symbols in it if they are enough: its suited strength with each inside, as the suit
    /// sees them.
    pub suited: Vec<FxHashMap<&'a Ranks, Vec<u64>>>,
}

pub(super) struct MatchupCounter<'a> {
    pub spot: &'a Spot<'a>,
    pub view: &'a Outlook,
    pub whole: &'a BoardParts,
    /// By look and by half of the pot: its strength with each whole draw, if suits did not matter.
    pub unsuited: Vec<&'a [Vec<u64>]>,
    /// Those that are live for some matchup. The view of no suits has none.
    pub layers: Vec<Option<ScoredLayer<'a>>>,
}

/// Boards by who wins them, and by each player's kind, for one matchup.
struct Boards {
    by_winners: Vec<i64>,
    by_kind: [[i64; 128]; PLAYERS],
    /// Where the pot is split: who wins the low half with each whole draw, and the boards on which someone does.
    low_winners: Vec<usize>,
    split_pots: FxHashMap<Pot, i64>,
    ties: Option<Ties>,
}

impl Boards {
    /// Adds boards that have the whole draw at `place`. Plain ones have neither a low half nor a tie-break.
    #[inline(always)]
    fn add<const IS_PLAIN: bool>(
        &mut self,
        strengths: &[u64],
        place: usize,
        boards: i64,
        drawn: impl Fn(usize) -> Drawn,
    ) {
        let high = winners(strengths);
        match self.low_winners.get(place) {
            Some(&low) if !IS_PLAIN && low != 0 => *self.split_pots.entry(Pot { high, low }).or_default() += boards,
            _ => self.by_winners[high] += boards,
        }
        if let Some(ties) = self.ties.as_mut().filter(|_| !IS_PLAIN && boards != 0) {
            ties.note(strengths, high, boards, drawn);
        }
        self.by_kind
            .iter_mut()
            .zip(strengths)
            .for_each(|(kinds, &strength)| kinds[Scorer::kind_index(strength) % 128] += boards);
    }

    /// Moves plain boards of two players from their unsuited result to the one that their flushes give. This is most of
    /// the work for two ranges, and is quick only while it is small enough to stay in registers.
    #[inline(never)]
    fn move_duels(&mut self, unsuited: [&[u64]; 2], flushes: [u64; 2], places: &[u32], ways: &[i64], times: i64) {
        match flushes {
            [flush, 0] => self.move_duels_of([true, false], unsuited, [flush, 0], places, ways, times),
            [0, flush] => self.move_duels_of([false, true], unsuited, [0, flush], places, ways, times),
            _ => self.move_duels_of([true, true], unsuited, flushes, places, ways, times),
        }
    }

    #[inline(always)]
    fn move_duels_of(
        &mut self,
        has_flush: [bool; 2],
        unsuited: [&[u64]; 2],
        flushes: [u64; 2],
        places: &[u32],
        ways: &[i64],
        times: i64,
    ) {
        let (mut ahead, mut behind, mut improved) = (0, 0, [0; 2]);
        let when = |applies: bool, boards: i64| std::hint::select_unpredictable(applies, boards, 0);
        for (&place, ways) in places.iter().zip(ways) {
            let (plain, boards) = (unsuited.map(|strengths| strengths[place as usize]), ways * times);
            let best = [0, 1].map(|seat| plain[seat].max(flushes[seat]));
            ahead += when(best[0] > best[1], boards) - when(plain[0] > plain[1], boards);
            behind += when(best[0] < best[1], boards) - when(plain[0] < plain[1], boards);
            for seat in (0..2).filter(|&seat| has_flush[seat]) {
                let boards = when(flushes[seat] > plain[seat], boards);
                improved[seat] += boards;
                self.by_kind[seat][Scorer::kind_index(plain[seat]) % 128] -= boards;
            }
        }
        (0..2).for_each(|seat| self.by_kind[seat][Scorer::kind_index(flushes[seat]) % 128] += improved[seat]);
        self.by_winners[0b01] += ahead;
        self.by_winners[0b10] += behind;
        self.by_winners[0b11] -= ahead + behind;
    }

    /// Adds what some suits' flushes change together, beyond what any fewer of them do.
    #[inline(never)]
    fn add_jointly(
        &mut self,
        plain: &[u64],
        flushes: &[Seats],
        place: usize,
        boards: i64,
        drawn: &dyn Fn(usize) -> Drawn,
    ) {
        for left_out in 0..1_usize << flushes.len() {
            let mut best = [0; PLAYERS];
            let best = &mut best[..plain.len()];
            best.copy_from_slice(plain);
            for (_, flush) in flushes.iter().enumerate().filter(|(suit, _)| left_out >> suit & 1 == 0) {
                best.iter_mut().zip(flush).for_each(|(best, &flush)| *best = flush.max(*best));
            }
            self.add::<false>(best, place, if left_out.count_ones() % 2 == 0 { boards } else { -boards }, drawn);
        }
    }
}

impl MatchupCounter<'_> {
    pub fn count(&self, looks: &[u32], deals: Deals, sums: &mut Sums) {
        let mut boards = Boards {
            by_winners: vec![0; 1 << looks.len()],
            by_kind: [[0; 128]; PLAYERS],
            low_winners: self.spot.rules.low_half().map_or(Vec::new(), |low| self.count_lows(low, looks, deals, sums)),
            split_pots: FxHashMap::default(),
            ties: Ties::new(self.spot.rules, self.view, looks),
        };
        // A fixed number of players lets the loops over them unroll.
        match (boards.low_winners.is_empty() && boards.ties.is_none(), looks.len()) {
            (true, 2) => self.count_boards::<true>(&looks[..2], &mut boards),
            (true, 3) => self.count_boards::<true>(&looks[..3], &mut boards),
            (true, _) => self.count_boards::<true>(looks, &mut boards),
            (false, 2) => self.count_boards::<false>(&looks[..2], &mut boards),
            (false, _) => self.count_boards::<false>(looks, &mut boards),
        }
        let on = |boards: i64| deals * Deals::of(boards, 1.0).wide();
        for (player, by_kind) in boards.by_kind[..looks.len()].iter().enumerate() {
            sums.kinds(player).iter_mut().zip(by_kind).for_each(|(sum, &boards)| *sum += on(boards));
        }
        let whole = boards.by_winners.into_iter().enumerate().map(|(high, boards)| (Pot { high, low: 0 }, boards));
        let mut split: Vec<_> = boards.split_pots.into_iter().collect();
        split.sort_unstable();
        let classes: SmallVec<[usize; PLAYERS]> =
            looks.iter().map(|&look| self.view.looks[look as usize].class).collect();
        let mut credit = |pot: Pot, deals: Deals| {
            sums.add_pot(pot, deals);
            sums.add_to_classes(&classes, pot, deals);
        };
        whole.chain(split).filter(|&(_, boards)| boards != 0).for_each(|(pot, boards)| credit(pot, on(boards)));
        if let Some(ties) = boards.ties {
            ties.settle(self.spot, self.view, looks, |high, deals| credit(Pot { high, low: 0 }, deals));
        }
    }

    /// Counts each player's kinds of low, and gives the winners of the low half with each whole draw.
    fn count_lows(&self, low_half: &Rules, looks: &[u32], deals: Deals, sums: &mut Sums) -> Vec<usize> {
        let lows = |place: usize| -> SmallVec<[Strength; PLAYERS]> {
            looks.iter().map(|&look| Strength::from_word(self.unsuited[look as usize][1][place])).collect()
        };
        // The view of a suit only moves boards from one high hand to another.
        if self.view.layers.suits.is_empty() {
            for (place, ways) in self.whole.ways(&self.taken(looks)[0]).into_iter().enumerate() {
                for (seat, low) in lows(place).into_iter().enumerate() {
                    sums.low_kinds(seat)[low.kind_index()] += deals * Deals::of(ways, 1.0).wide();
                }
            }
        }
        (0..self.whole.len()).map(|place| low_winners(low_half, &lows(place))).collect()
    }

    /// By group, the cards of each symbol that the players take from the stock.
    fn taken(&self, looks: &[u32]) -> SmallVec<[[usize; RANKS]; 2]> {
        let mut taken = SmallVec::from_elem([0; RANKS], self.view.layers.groups.len());
        for (&look, _) in looks.iter().zip(&self.spot.players).filter(|(_, player)| !player.is_named()) {
            for &(group, symbol) in &self.view.looks[look as usize].cards {
                let of_group: &mut [usize; RANKS] = &mut taken[usize::from(group)];
                of_group[usize::from(symbol)] += 1;
            }
        }
        taken
    }

    #[inline(always)]
    fn count_boards<const IS_PLAIN: bool>(&self, looks: &[u32], boards: &mut Boards) {
        let (players, taken) = (looks.len(), self.taken(looks));
        let unsuited: [&[u64]; PLAYERS] =
            std::array::from_fn(|seat| looks.get(seat).map_or(&[][..], |&look| &self.unsuited[look as usize][0]));
        let (mut plain, mut best) = ([0; PLAYERS], [0; PLAYERS]);
        if self.view.layers.suits.is_empty() {
            for (place, ways) in self.whole.ways(&taken[0]).into_iter().enumerate() {
                (0..players).for_each(|seat| plain[seat] = unsuited[seat][place]);
                let drawn = |rank| Drawn { outside: self.whole.cards_of(place, rank) as u8, inside: 0 };
                boards.add::<IS_PLAIN>(&plain[..players], place, ways, drawn);
            }
            return;
        }
        for layer in each_of(self.view.live_layers(looks)).filter_map(|layer| self.layers[layer].as_ref()) {
            let (inside_ways, outside_ways) = ways_in(&layer.boards, &taken);
            let suited = self.suited(layer, looks);
            let mut flushes = SmallVec::<[Seats; 4]>::from_elem([0; PLAYERS], suited.len());
            let rows = inside_ways.into_iter().zip(layer.boards.places.chunks(outside_ways.len())).enumerate();
            for (inside, (inside_ways, places)) in rows.filter(|(_, (ways, _))| *ways > 0) {
                for ((flush, suited), sight) in flushes.iter_mut().zip(&suited).zip(&layer.boards.sights) {
                    let seen = sight[inside] as usize;
                    (0..players).for_each(|seat| flush[seat] = suited[seat].get(seen).copied().unwrap_or(0));
                }
                // One suit is most of the work for two ranges, and the loop for several would add a fifth to it.
                if let (true, 2, [[one, other, ..]]) = (IS_PLAIN, players, &flushes[..]) {
                    boards.move_duels([unsuited[0], unsuited[1]], [*one, *other], places, &outside_ways, inside_ways);
                    continue;
                } else if IS_PLAIN && players == 2 {
                    // By inclusion and exclusion, as in `add_jointly`.
                    for suits in 1..1_u32 << flushes.len() {
                        let best = |seat: usize| descending(suits).fold(0, |best, suit| flushes[suit][seat].max(best));
                        let is_added = (flushes.len() - suits.count_ones() as usize).is_multiple_of(2);
                        let times = if is_added { inside_ways } else { -inside_ways };
                        boards.move_duels([unsuited[0], unsuited[1]], [0, 1].map(best), places, &outside_ways, times);
                    }
                    continue;
                }
                let row = places.iter().zip(&outside_ways).enumerate();
                let row = row.map(|(outside, (&place, &ways))| (outside, place as usize, inside_ways * ways));
                let drawn = |outside: usize| move |rank| self.drawn(&layer.boards, inside, outside, rank);
                if let [flush] = flushes[..] {
                    for (outside, place, ways) in row {
                        for seat in 0..players {
                            plain[seat] = unsuited[seat][place];
                            best[seat] = plain[seat].max(flush[seat]);
                        }
                        boards.add::<IS_PLAIN>(&best[..players], place, ways, drawn(outside));
                        boards.add::<IS_PLAIN>(&plain[..players], place, -ways, drawn(outside));
                    }
                    continue;
                }
                for (outside, place, ways) in row {
                    (0..players).for_each(|seat| plain[seat] = unsuited[seat][place]);
                    if flushes.iter().all(|flush| (0..players).any(|seat| flush[seat] > plain[seat])) {
                        boards.add_jointly(&plain[..players], &flushes, place, ways, &drawn(outside));
                    }
                }
            }
        }
    }

    /// By suit and by seat, the suited strengths, which are empty for a hand that is too short.
    fn suited<'l>(&self, layer: &'l ScoredLayer<'_>, looks: &[u32]) -> SmallVec<[[&'l [u64]; PLAYERS]; 1]> {
        let of_seat = |suit: usize, seat: usize| {
            let (own, _) = &self.view.looks[*looks.get(seat)? as usize].suited[suit];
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
                drawn.inside |= if parts.cards_of(inside % parts.len(), rank) > 0 { suits } else { 0 };
                inside /= parts.len();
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
