//! The boards of one matchup, by how they end, and moving some of them to what flushes make of them.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::scorer::Scorer;
use super::seen::{PLAYERS, SuitView};
use super::ties::{Drawn, Ties};
use crate::base::Arrange;
use crate::equity::deals::Deals;
use crate::equity::spot::Spot;
use crate::equity::tally::{Pot, Tally, winners};
use crate::model::descending;

/// A strength for each player.
pub(super) type Seats = [u64; PLAYERS];

/// The boards that have one inside, and each outside in turn.
pub(super) struct Row<'a> {
    /// By seat and by whole draw.
    pub unsuited: &'a [&'a [u64]],
    /// By suit and by seat: what this inside makes, or 0.
    pub flushes: &'a [Seats],
    /// For each outside: the place of the whole draw, and the ways to draw the outside.
    pub places: &'a [u32],
    pub ways: &'a [i64],
    /// The ways to draw the inside.
    pub times: i64,
}

/// Boards by who wins them, and by each player's kind, for one matchup.
pub(super) struct Boards<'a> {
    by_winners: Vec<i64>,
    by_kind: [[i64; 128]; PLAYERS],
    /// Where the pot is split: who wins the low half with each whole draw, and the boards on which someone does.
    pub low_winners: Vec<usize>,
    split_pots: FxHashMap<Pot, i64>,
    pub ties: Option<Ties<'a>>,
}

impl<'a> Boards<'a> {
    pub fn new(players: usize, low_winners: Vec<usize>, ties: Option<Ties<'a>>) -> Self {
        let (by_winners, by_kind) = (vec![0; 1 << players], [[0; 128]; PLAYERS]);
        Self { by_winners, by_kind, low_winners, split_pots: FxHashMap::default(), ties }
    }

    /// Adds these boards to a tally, for each of some deals of the hands that a view sees so.
    pub fn credit(self, (spot, view): (&Spot<'_>, &SuitView), hands: &[u32], deals: Deals, tally: &mut Tally) {
        let on = |boards: i64| deals * Deals::of(boards, 1.0).wide();
        for (player, by_kind) in self.by_kind[..hands.len()].iter().enumerate() {
            tally.kinds(player).iter_mut().zip(by_kind).for_each(|(sum, &boards)| *sum += on(boards));
        }
        let whole = self.by_winners.into_iter().enumerate().map(|(high, boards)| (Pot { high, low: 0 }, boards));
        let mut split: Vec<_> = self.split_pots.into_iter().collect();
        split.arrange();
        let classes: SmallVec<[usize; PLAYERS]> = hands.iter().map(|&seen| view.hands[seen as usize].class).collect();
        let mut credit = |pot: Pot, deals: Deals| {
            tally.add_pot(pot, deals);
            tally.add_to_classes(classes.iter().copied(), pot, deals);
        };
        whole.chain(split).filter(|&(_, boards)| boards != 0).for_each(|(pot, boards)| credit(pot, on(boards)));
        if let Some(ties) = self.ties {
            ties.settle(spot, view, hands, credit);
        }
    }

    /// Adds boards that have the whole draw at `place`. Plain ones have neither a low half nor a tie-break.
    #[inline(always)]
    pub fn add<const IS_PLAIN: bool>(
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
    pub fn move_row<const IS_PLAIN: bool>(&mut self, row: &Row<'_>, drawn: impl Fn(usize, usize) -> Drawn) {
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
    pub fn move_duels(&mut self, row: &Row<'_>) {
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
    pub fn move_duels_of_two_suits(&mut self, row: &Row<'_>, one: [u64; 2], other: [u64; 2]) {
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
    pub fn end_ties(&mut self, row: &Row<'_>, contested: &[bool], drawn: impl Fn(usize, usize) -> Drawn) {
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
