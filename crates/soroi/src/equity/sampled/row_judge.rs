//! Judging each player's hand in a batch of deals, and finding who wins one half of the pot.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::hand::Hand;
use super::spot_dealer::SpotDealer;
use super::tiebreak::break_ties;
use crate::base::{best_level, limits};
use crate::deal::{LANES, Lanes};
use crate::judge::{
    Choice, Grade, Holding, Job, Join, Judge, LookupTable, StockBytes, Strength, UsualDeck, choose_judge,
};
use crate::model::{Card, Rules, SuitSet, SuitTiebreak, Traits};

/// Rules under which a hand is the best of its unsuited kinds and of what each suit's cards make alone.
const JOINS_SUITS: Traits = Traits::all_of(&[Traits::WILDS, Traits::ODD_CARDS, Traits::NATURE]);
/// Long suits that one thread keeps, at most.
const MOST_KEPT: usize = 200_000;

/// Strengths that no table has, which one thread keeps as it finds them.
#[derive(Default)]
pub(crate) struct Learnt {
    /// Those of long suits with odd cards, by their sorted cards.
    long_suits: FxHashMap<SmallVec<[Card; 8]>, Strength>,
    /// Those of suspect hands that proved to hold no tangled kind, by their ranks' key.
    untangled: FxHashMap<u64, Strength>,
}

/// By lane, a bit for each seat that has the best hand.
pub(crate) type Winners = [u16; LANES];
/// The most seats whose hands are judged side by side.
pub(crate) const SEATS_IN_ROWS: usize = u16::BITS as usize;

/// What the seats have shown for one half of the pot.
pub(crate) struct KindTally {
    /// By seat, the hands that score as each kind.
    pub counts: Vec<[u32; 128]>,
    /// By seat and by lane, the kinds of the latest batch. It is empty unless they are wanted.
    pub latest: Vec<[u8; LANES]>,
}

pub(crate) struct RowJudge<'a> {
    /// Without any tie-break, and the judge that has it.
    rules: Rules,
    tiebreak: Option<Judge<Strength>>,
    /// Nobody wins such a half with a hand of no kind.
    is_low_half: bool,
    dealer: &'a SpotDealer<'a>,
    judge: Judge<Strength>,
    /// The usual deck needs no table.
    usual: Option<(UsualDeck, StockBytes)>,
    /// Where hands with no long suit can be looked up: their grades, and the strength of each.
    table: Option<(LookupTable<Grade>, Vec<Strength>)>,
    /// The least grade of each kind, from the lowest, with the kind's place.
    least_grades: Vec<(Grade, usize)>,
    /// What a card adds to a hand's key, by its place in the stock.
    keys: Box<[u64; limits::CARDS]>,
    /// By seat, the same for the cards that are known.
    known: Vec<u64>,
    /// By card, where long suits are kept.
    suits: Option<Vec<SuitSet>>,
    level: Level,
}

impl<'a> RowJudge<'a> {
    pub fn new((half, rules): (usize, &'a Rules), dealer: &'a SpotDealer<'a>, hands: f64) -> Self {
        let tiebreak = (rules.suit_tiebreak() != SuitTiebreak::Off).then(|| Judge::new(rules, hands / 8.0));
        let untied = rules.without_tiebreak();
        let rules = &untied;
        let (spot, choice) = (dealer.spot, choose_judge::<Strength>(rules, Job::Batches(hands)));
        let (usual, judge) = match choice {
            Choice::UsualDeck(usual) => (Some(usual), Judge::of(rules, &Choice::General)),
            choice => (None, Judge::<Strength>::of(rules, &choice)),
        };
        let table = judge.unsuited_table().and_then(LookupTable::numbered);
        let key = |card: Card| table.as_ref().map_or(0, |(table, _)| table.card_key(card));
        let mut keys = Box::new([0; limits::CARDS]);
        keys.iter_mut().zip(&dealer.cards).for_each(|(slot, &card)| *slot = key(card));
        let empty = table.as_ref().map_or(0, |(table, _)| table.key_of(&[]));
        let sum = |known: &[Card]| known.iter().chain(spot.board).fold(empty, |sum, &card| sum.wrapping_add(key(card)));
        let known = spot.players.iter().map(|player| sum(player.known)).collect();
        let least_grades = match &table {
            Some((_, by_grade)) => Grade::least_of_each_kind(by_grade),
            None => usual.map_or(Vec::new(), UsualDeck::least_grades),
        };
        let keeps_suits = rules.traits().have(Traits::ODD_CARDS) && rules.traits().are_within(JOINS_SUITS);
        let suits = keeps_suits.then(|| Card::all().map(|card| rules.suits_in_any_kind(card)).collect());
        Self {
            rules: untied,
            tiebreak,
            is_low_half: half == 1,
            dealer,
            judge,
            usual: usual.map(|usual| (usual, StockBytes::new(&dealer.cards))),
            table,
            least_grades,
            keys,
            known,
            suits,
            level: best_level(),
        }
    }

    /// Settles the first so many lanes, and adds their hands to `kinds`.
    pub fn show_down(&self, rows: &[Lanes], lanes: usize, learnt: &mut Learnt, kinds: &mut KindTally) -> Winners {
        let mut winners = self.show_down_by_ranks(rows, lanes, learnt, kinds);
        if let Some(judge) = &self.tiebreak {
            break_ties(judge, self.dealer, rows, &kinds.latest, &mut winners[..lanes]);
        }
        winners
    }

    fn show_down_by_ranks(&self, rows: &[Lanes], lanes: usize, learnt: &mut Learnt, kinds: &mut KindTally) -> Winners {
        let floor = self.rules.patterned_kinds().len();
        let least_low = self.least_grades.iter().find(|&&(_, kind)| kind != floor).map(|&(grade, _)| grade);
        let has_low = |grade: Grade| least_low.is_some_and(|least| grade >= least);
        match (&self.usual, &self.table) {
            (Some((usual, stock)), _) => {
                let (dealer, spot) = (self.dealer, self.dealer.spot);
                let cards_of = |known: &[Card], dealt: &[Lanes]| -> SmallVec<[[u8; LANES]; 5]> {
                    let known = known.iter().map(|card| [card.code() as u8; LANES]);
                    known.chain(dealt.iter().map(|places| usual.row(stock, places))).collect()
                };
                let board = cards_of(spot.board, &rows[dealer.board_rows.clone()]);
                self.settle(has_low, |seat, grades| {
                    let own = cards_of(spot.players[seat].known, &rows[dealer.own_rows[seat].clone()]);
                    usual.grade(own.iter().chain(&board), grades);
                    self.tally_grades(&grades[..lanes], seat, kinds);
                })
            }
            (None, Some((table, _))) if self.judge.whole_table().is_some() => {
                self.settle_by_keys(rows, has_low, |seat, hand, keys, grades| {
                    let suited = |lane: usize, grade: Grade| grade.join(table.suited(keys[lane], hand.at(lane)));
                    look_up(keys, &mut grades[..lanes], table.unsuited_lookup(), |_| false, suited);
                    self.tally_grades(&grades[..lanes], seat, kinds);
                })
            }
            (None, _) => self.settle_by_keys(
                rows,
                |best: Strength| best.kind_index() != floor,
                |seat, hand, keys, strengths| {
                    self.find_strengths(hand, keys, learnt, &mut strengths[..lanes]);
                    strengths[..lanes].iter().for_each(|strength| kinds.counts[seat][strength.kind_index() % 128] += 1);
                    if let Some(latest) = kinds.latest.get_mut(seat) {
                        latest
                            .iter_mut()
                            .zip(strengths)
                            .for_each(|(kind, strength)| *kind = strength.kind_index() as u8);
                    }
                },
            ),
        }
    }

    /// As [`settle`](Self::settle), but `judge` is given the seat's hands and their keys too.
    #[inline(always)]
    fn settle_by_keys<T: Join + Ord>(
        &self,
        rows: &[Lanes],
        has_low: impl Fn(T) -> bool,
        mut judge: impl FnMut(usize, &mut Hand<'_>, &[u64; LANES], &mut [T; LANES]),
    ) -> Winners {
        let (dealer, spot) = (self.dealer, self.dealer.spot);
        let (board_rows, mut board_keys, mut keys) = (&rows[dealer.board_rows.clone()], [0; LANES], [0; LANES]);
        self.sum_keys(board_rows, &keys, 0, &mut board_keys);
        self.settle(has_low, |seat, values| {
            let own_rows = &rows[dealer.own_rows[seat].clone()];
            self.sum_keys(own_rows, &board_keys, self.known[seat], &mut keys);
            let parts = [(spot.players[seat].known, own_rows), (spot.board, board_rows)];
            judge(seat, &mut Hand::new(dealer, parts), &keys, values);
        })
    }

    /// `judge` is given a seat, and fills in something that orders as its strengths do. Grades are short enough to be compared
    /// in vectors.
    #[inline(always)]
    fn settle<T: Join + Ord>(
        &self,
        has_low: impl Fn(T) -> bool,
        mut judge: impl FnMut(usize, &mut [T; LANES]),
    ) -> Winners {
        let (mut winners, mut values, mut best) = ([0; LANES], [T::NOTHING; LANES], [T::NOTHING; LANES]);
        for seat in 0..self.known.len() {
            judge(seat, &mut values);
            dispatch!(self.level, _ => for ((set, best), &value) in winners.iter_mut().zip(&mut best).zip(&values) {
                *set = select_unpredictable(value > *best, 0, *set) | u16::from(value >= *best) << seat;
                *best = select_unpredictable(value > *best, value, *best);
            });
        }
        if self.is_low_half {
            winners.iter_mut().zip(best).filter(|&(_, best)| !has_low(best)).for_each(|(set, _)| *set = 0);
        }
        winners
    }

    fn find_strengths(
        &self,
        hand: &mut Hand<'_>,
        keys: &[u64; LANES],
        learnt: &mut Learnt,
        strengths: &mut [Strength],
    ) {
        let Some((table, by_grade)) = &self.table else {
            return (0..).zip(strengths).for_each(|(lane, strength)| *strength = self.judge.judge(hand.at(lane)));
        };
        let unsuited = table.unsuited_lookup();
        let suited = |lane: usize, unsuited: Strength| match &self.suits {
            Some(suits) => unsuited.max(self.best_long_suit(hand.at(lane), suits, learnt)),
            None if LookupTable::<Strength>::may_be_suited(keys[lane]) => self.judge.judge(hand.at(lane)),
            None => self.settle_suspect(hand.at(lane), keys[lane], unsuited, learnt),
        };
        look_up(
            keys,
            strengths,
            |key| by_grade[unsuited(key).number()],
            |strength| self.judge.is_suspect(strength),
            suited,
        );
    }

    fn tally_grades(&self, grades: &[Grade], seat: usize, tally: &mut KindTally) {
        if let Some(latest) = tally.latest.get_mut(seat) {
            for &(least, kind) in &self.least_grades {
                latest
                    .iter_mut()
                    .zip(grades)
                    .for_each(|(so_far, &grade)| *so_far = if grade >= least { kind as u8 } else { *so_far });
            }
        }
        let (kinds, mut above) = (&mut tally.counts[seat], 0);
        dispatch!(self.level, _ => for &(least, kind) in self.least_grades.iter().rev() {
            let count = |grades: &[Grade]| grades.iter().map(|&grade| u16::from(grade >= least)).sum();
            // A fixed length lets the loop unroll.
            let as_good: u16 = if grades.len() == LANES { count(&grades[..LANES]) } else { count(grades) };
            kinds[kind] += u32::from(as_good - std::mem::replace(&mut above, as_good));
        });
    }

    /// Fills `sums` with `before`, `known` and the keys of some rows. The usual hand takes one pass, and a board two.
    fn sum_keys(&self, rows: &[Lanes], before: &[u64; LANES], known: u64, sums: &mut [u64; LANES]) {
        let key = |row: &Lanes, lane: usize| self.keys[usize::from(row[lane]) % limits::CARDS];
        let start = |lane: usize| before[lane].wrapping_add(known);
        let rest = if let [one, other, rest @ ..] = rows {
            (0..LANES)
                .for_each(|lane| sums[lane] = start(lane).wrapping_add(key(one, lane)).wrapping_add(key(other, lane)));
            rest
        } else {
            (0..LANES).for_each(|lane| sums[lane] = start(lane));
            rows
        };
        let (threes, rest) = rest.as_chunks::<3>();
        for rows in threes {
            (0..LANES).for_each(|lane| {
                sums[lane] = rows.iter().fold(sums[lane], |sum, row| sum.wrapping_add(key(row, lane)))
            });
        }
        for row in rest {
            (0..LANES).for_each(|lane| sums[lane] = sums[lane].wrapping_add(key(row, lane)));
        }
    }

    /// Most suspects hold no tangled kind. With no long suit, they are then as strong as the last such hand of their ranks.
    fn settle_suspect(&self, cards: &[Card], key: u64, screened: Strength, learnt: &mut Learnt) -> Strength {
        let ranks = LookupTable::<Strength>::ranks_of(key);
        if let Some(&plain) = learnt.untangled.get(&ranks) {
            let between = &self.rules.kinds()[screened.kind_index()..plain.kind_index()];
            return Holding::new(&self.rules, cards).tangled_strength(between).unwrap_or(plain);
        }
        let strength = self.judge.settled(screened, || cards);
        if !self.judge.is_suspect(strength) {
            learnt.untangled.insert(ranks, strength);
        }
        strength
    }

    fn best_long_suit(&self, cards: &[Card], suits: &[SuitSet], learnt: &mut Learnt) -> Strength {
        let known = &mut learnt.long_suits;
        if known.len() > MOST_KEPT {
            known.clear();
        }
        let (mut best, holding) = (Strength::WEAKEST, Holding::new(&self.rules, cards));
        for suit in 0..self.rules.deck().suits().len() {
            let inside = || cards.iter().copied().filter(|card| suits[card.index()] >> suit & 1 == 1);
            let searched = || {
                let mut inside: SmallVec<[Card; 8]> = inside().collect();
                inside.sort_unstable();
                *known.entry(inside).or_insert_with_key(|cards| Holding::new(&self.rules, cards).strength())
            };
            if inside().count() >= self.rules.score() {
                best = best.max(holding.strength_with_odd_cards(Some(suit)).unwrap_or_else(searched));
            }
        }
        best
    }
}

/// Fills in what each key's unsuited kinds give, and then has `suited` amend the lanes that have a long suit or are suspect.
#[inline(always)]
fn look_up<T: Copy>(
    keys: &[u64; LANES],
    values: &mut [T],
    unsuited: impl Fn(u64) -> T,
    is_suspect: impl Fn(T) -> bool,
    mut suited: impl FnMut(usize, T) -> T,
) {
    // Long suits are rare, so they are put aside without a branch.
    let (mut long, mut count) = ([0; LANES], 0);
    for (lane, (value, &key)) in values.iter_mut().zip(keys).enumerate() {
        *value = unsuited(key);
        long[count % LANES] = lane as u16;
        count += usize::from(LookupTable::<Strength>::may_be_suited(key) | is_suspect(*value));
    }
    for lane in long[..count].iter().map(|&lane| usize::from(lane)) {
        values[lane] = suited(lane, values[lane]);
    }
}
