//! Counting the boards of one matchup in one view.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::layers::{LayerBoards, each_of};
use super::parts::{BoardParts, crossed};
use super::scorer::Scorer;
use super::seen::{PLAYERS, SuitView};
use super::symbols::Ranks;
use super::ties::{Drawn, Ties};
use crate::base::Arrange;
use crate::base::limits::RANKS;
use crate::equity::deals::Deals;
use crate::equity::spot::Spot;
use crate::equity::tally::{Pot, Tally, low_winners, winners};
use crate::judge::Strength;
use crate::model::{Rules, descending};

/// A strength for each player.
type Seats = [u64; PLAYERS];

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
    /// By hand and by half of the pot: its strength with each whole draw, if suits did not matter.
    pub unsuited: Vec<&'a [Vec<u64>]>,
    /// Those that are live for some matchup. The view of no suits has none.
    pub layers: Vec<Option<ScoredLayer<'a>>>,
}

/// The boards that have one inside, and each outside in turn.
struct Row<'a> {
    /// By seat and by whole draw.
    unsuited: &'a [&'a [u64]],
    /// By suit and by seat: what this inside makes, or 0.
    flushes: &'a [Seats],
    /// For each outside: the place of the whole draw, and the ways to draw the outside.
    places: &'a [u32],
    ways: &'a [i64],
    /// The ways to draw the inside.
    times: i64,
}

/// Boards by who wins them, and by each player's kind, for one matchup.
struct Boards<'a> {
    by_winners: Vec<i64>,
    by_kind: [[i64; 128]; PLAYERS],
    /// Where the pot is split: who wins the low half with each whole draw, and the boards on which someone does.
    low_winners: Vec<usize>,
    split_pots: FxHashMap<Pot, i64>,
    ties: Option<Ties<'a>>,
}

impl Boards<'_> {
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
            ties.note(strengths, place, boards, drawn);
        }
        self.by_kind
            .iter_mut()
            .zip(strengths)
            .for_each(|(kinds, &strength)| kinds[Scorer::kind_index(strength) % 128] += boards);
    }

    /// Moves a row's boards from the result without flushes to the one with them. `drawn` takes an outside and a rank.
    #[inline(always)]
    fn move_row<const IS_PLAIN: bool>(&mut self, row: &Row<'_>, drawn: impl Fn(usize, usize) -> Drawn) {
        let (&Row { unsuited, flushes, .. }, players) = (row, row.unsuited.len());
        let (mut plain, mut best) = ([0; PLAYERS], [0; PLAYERS]);
        for (outside, (&place, ways)) in row.places.iter().zip(row.ways).enumerate() {
            let (place, ways, drawn) = (place as usize, row.times * ways, |rank| drawn(outside, rank));
            (0..players).for_each(|seat| plain[seat] = unsuited[seat][place]);
            if let [flush] = flushes {
                (0..players).for_each(|seat| best[seat] = plain[seat].max(flush[seat]));
                self.add::<IS_PLAIN>(&best[..players], place, ways, drawn);
                self.add::<IS_PLAIN>(&plain[..players], place, -ways, drawn);
            } else if flushes.iter().all(|flush| (0..players).any(|seat| flush[seat] > plain[seat])) {
                self.add_jointly(&plain[..players], flushes, place, ways, &drawn);
            }
        }
    }

    /// The same for plain boards of two players, which is most of the work for two ranges. Several suits go by inclusion
    /// and exclusion, as in [`add_jointly`](Self::add_jointly).
    #[inline(never)]
    fn move_duels(&mut self, row: &Row<'_>) {
        for suits in 1..1_u32 << row.flushes.len() {
            let is_added = (row.flushes.len() - suits.count_ones() as usize).is_multiple_of(2);
            let times = if is_added { row.times } else { -row.times };
            match [0, 1].map(|seat| descending(suits).fold(0, |best, suit| row.flushes[suit][seat].max(best))) {
                [flush, 0] => self.move_duels_of([true, false], row, [flush, 0], times),
                [0, flush] => self.move_duels_of([false, true], row, [0, flush], times),
                flushes => self.move_duels_of([true, true], row, flushes, times),
            }
        }
    }

    /// This loop is quick only while it is small enough to stay in registers.
    #[inline(always)]
    fn move_duels_of(&mut self, has_flush: [bool; 2], row: &Row<'_>, flushes: [u64; 2], times: i64) {
        let (unsuited, places, ways) = ([row.unsuited[0], row.unsuited[1]], row.places, row.ways);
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
        self.add_duels(ahead, behind);
    }

    /// Such rows are many and short, as a board that is long in two suits has few cards outside them.
    #[inline(always)]
    fn move_duels_of_two_suits(&mut self, row: &Row<'_>, one: [u64; 2], other: [u64; 2]) {
        for (&place, ways) in row.places.iter().zip(row.ways) {
            let (plain, boards) = ([0, 1].map(|seat| row.unsuited[seat][place as usize]), ways * row.times);
            let with = |hands: [u64; 2], flushes: [u64; 2]| [hands[0].max(flushes[0]), hands[1].max(flushes[1])];
            let terms = [plain, with(with(plain, one), other), with(plain, one), with(plain, other)];
            let joint = |holds: [bool; 4]| {
                boards * (i64::from(holds[0]) + i64::from(holds[1]) - i64::from(holds[2]) - i64::from(holds[3]))
            };
            let (ahead, behind) =
                (joint(terms.map(|[ours, theirs]| ours > theirs)), joint(terms.map(|[ours, theirs]| ours < theirs)));
            self.add_duels(ahead, behind);
            // A player who has both flushes was given each, and keeps only the better.
            for seat in (0..2).filter(|&seat| one[seat].min(other[seat]) > plain[seat]) {
                self.by_kind[seat][Scorer::kind_index(one[seat].min(other[seat])) % 128] -= boards;
                self.by_kind[seat][Scorer::kind_index(plain[seat]) % 128] += boards;
            }
        }
    }

    /// Adds boards that each of two players wins, and takes them from those that are tied.
    #[inline(always)]
    fn add_duels(&mut self, ahead: i64, behind: i64) {
        self.by_winners[0b01] += ahead;
        self.by_winners[0b10] += behind;
        self.by_winners[0b11] -= ahead + behind;
    }

    /// Takes back the ties of two players on the boards where a flush in one suit now wins. `contested` is by whole draw.
    #[inline(always)]
    fn end_ties(&mut self, row: &Row<'_>, contested: &[bool], drawn: impl Fn(usize, usize) -> Drawn) {
        let Some(ties) = &mut self.ties else { return };
        for (outside, &place) in row.places.iter().enumerate().filter(|&(_, &place)| contested[place as usize]) {
            let (plain, boards) =
                ([0, 1].map(|seat| row.unsuited[seat][place as usize]), row.times * row.ways[outside]);
            if boards != 0 && (0..2).any(|seat| row.flushes[0][seat] > plain[seat]) {
                ties.note(&plain, place as usize, -boards, |rank| drawn(outside, rank));
            }
        }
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
    pub fn count(&self, hands: &[u32], deals: Deals, tally: &mut Tally) {
        let mut boards = Boards {
            by_winners: vec![0; 1 << hands.len()],
            by_kind: [[0; 128]; PLAYERS],
            low_winners: self.spot.rules.low_half().map_or(Vec::new(), |low| self.count_lows(low, hands, deals, tally)),
            split_pots: FxHashMap::default(),
            ties: Ties::new(self.spot, self.whole, self.view, hands),
        };
        // A fixed number of players lets the loops over them unroll.
        match (boards.low_winners.is_empty() && boards.ties.is_none(), hands.len()) {
            (true, 2) => self.count_boards::<true>(&hands[..2], &mut boards),
            (true, 3) => self.count_boards::<true>(&hands[..3], &mut boards),
            (true, _) => self.count_boards::<true>(hands, &mut boards),
            (false, 2) => self.count_boards::<false>(&hands[..2], &mut boards),
            (false, _) => self.count_boards::<false>(hands, &mut boards),
        }
        let on = |boards: i64| deals * Deals::of(boards, 1.0).wide();
        for (player, by_kind) in boards.by_kind[..hands.len()].iter().enumerate() {
            tally.kinds(player).iter_mut().zip(by_kind).for_each(|(sum, &boards)| *sum += on(boards));
        }
        let whole = boards.by_winners.into_iter().enumerate().map(|(high, boards)| (Pot { high, low: 0 }, boards));
        let mut split: Vec<_> = boards.split_pots.into_iter().collect();
        split.arrange();
        let classes: SmallVec<[usize; PLAYERS]> =
            hands.iter().map(|&seen| self.view.hands[seen as usize].class).collect();
        let mut credit = |pot: Pot, deals: Deals| {
            tally.add_pot(pot, deals);
            tally.add_to_classes(classes.iter().copied(), pot, deals);
        };
        whole.chain(split).filter(|&(_, boards)| boards != 0).for_each(|(pot, boards)| credit(pot, on(boards)));
        if let Some(ties) = boards.ties {
            ties.settle(self.spot, self.view, hands, |high, deals| credit(Pot { high, low: 0 }, deals));
        }
    }

    /// Counts each player's kinds of low, and gives the winners of the low half with each whole draw.
    fn count_lows(&self, low_half: &Rules, hands: &[u32], deals: Deals, tally: &mut Tally) -> Vec<usize> {
        let lows = |place: usize| -> SmallVec<[Strength; PLAYERS]> {
            hands.iter().map(|&seen| Strength::from_word(self.unsuited[seen as usize][1][place])).collect()
        };
        // The view of a suit only moves boards from one high hand to another.
        if self.view.layers.suits.is_empty() {
            for (place, ways) in self.whole.ways(&self.taken(hands)[0]).into_iter().enumerate() {
                for (seat, low) in lows(place).into_iter().enumerate() {
                    tally.low_kinds(seat)[low.kind_index()] += deals * Deals::of(ways, 1.0).wide();
                }
            }
        }
        (0..self.whole.len()).map(|place| low_winners(low_half, &lows(place))).collect()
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
            std::array::from_fn(|seat| hands.get(seat).map_or(&[][..], |&seen| &self.unsuited[seen as usize][0]));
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
        let is_duel = players == 2 && (IS_PLAIN || (boards.ties.is_some() && self.view.layers.suits.len() == 1));
        let contested = boards.ties.as_ref().filter(|_| !IS_PLAIN && is_duel).map(|ties| {
            unsuited[0].iter().zip(unsuited[1]).map(|(&one, &other)| ties.contest(&[one, other]).is_some()).collect()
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
