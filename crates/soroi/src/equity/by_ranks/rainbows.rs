//! Moving the boards on which someone has a rainbow, which the views count as if there were no such kind.
//!
//! Take `As Ks` against `Qh Qd`, with a rainbow run of four on the ladder, and the boards of the ranks Q-J-7-4-2. The first
//! player has the ranks of a run, but the ace and the king share a suit, so no board makes it. On J-10-9-4-2 the queens have
//! two choices of cards. `Qh` makes the run on the suitings in which the jack, the ten and the nine differ and none is a heart,
//! and `Qd` likewise. The union of those is counted at once, but for the few that are long in a suit, which are judged one by one.

use std::convert::Infallible;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::boards::{Boards, Seats};
use super::layers::is_long_enough;
use super::matchup::MatchupCounter;
use super::parts::BoardParts;
use super::scorer::{Scorer, SuitScorers};
use super::seen::PLAYERS;
use super::suitings::{Suitings, keep_within, those};
use super::symbols::Ranks;
use super::ties::Drawn;
use crate::base::{Arrange, Control, Result, ascending, multisets, ways};
use crate::enumerate::Symmetry;
use crate::equity::deals::Deals;
use crate::equity::range::Hole;
use crate::equity::spot::Spot;
use crate::equity::tally::Tally;
use crate::judge::{RainbowChoice, rainbow_choices};
use crate::model::{Card, Kind, Shape, SuitSet, Traits, descending};

const HANDLED: Traits = Traits::all_of(&[Traits::RAINBOW, Traits::NATURE, Traits::USE_HOLE]);
const MOST_SUITINGS: f64 = 40_000.0;
/// Steps for a choice of cards, and for each word of a set of its suitings.
const CHOICE_STEPS: f64 = 60.0;
const WORD_STEPS: f64 = 8.0;
/// Matchups to a task.
const BATCH: usize = 8;

/// A matchup that stands for all those that only swap alike suits.
struct RealMatchup {
    /// Among each player's hands.
    places: Vec<usize>,
    deals: Deals,
}

pub(super) struct Rainbows<'a> {
    spot: &'a Spot<'a>,
    kinds: Vec<&'a Kind>,
    matchups: Vec<RealMatchup>,
}

/// For a hand's ranks and each whole draw, the choices that would beat its unsuited kinds, the strongest first.
struct Choices {
    all: Vec<RainbowChoice>,
    ends: Vec<u32>,
}

impl Choices {
    #[inline]
    fn at(&self, place: usize) -> &[RainbowChoice] {
        &self.all[self.ends[place] as usize..self.ends[place + 1] as usize]
    }
}

fn suitings(spot: &Spot<'_>) -> f64 {
    (spot.rules.deck().suits().len() as f64).powi(spot.draws as i32)
}

impl<'a> Rainbows<'a> {
    pub fn are_handled(spot: &Spot<'_>) -> bool {
        let rules = spot.rules;
        rules.traits().are_within(HANDLED)
            && rules
                .kinds()
                .iter()
                .map(Kind::pattern)
                .all(|pattern| !pattern.is_tangled() || pattern.is_plain_rainbow())
            && rules.deck().pile.entries().all(|(_, copies)| copies == 1)
            && rules.deal() <= u16::BITS as usize
            && suitings(spot) <= MOST_SUITINGS
    }

    pub fn new(spot: &'a Spot<'a>) -> Self {
        let (symmetry, mut numbers) = (spot.keeping(&Symmetry::of_kinds(spot.rules)), FxHashMap::default());
        let kinds = spot.rules.kinds().iter().filter(|kind| kind.pattern().is_tangled()).collect();
        let mut rainbows = Self { spot, kinds, matchups: Vec::new() };
        let every_hand: Vec<Vec<usize>> =
            spot.players.iter().map(|player| (0..player.combos.len()).collect()).collect();
        let choices: Vec<&[usize]> = every_hand.iter().map(Vec::as_slice).collect();
        let Ok(()) = spot.for_each_matchup::<Infallible>(&choices, &mut |matchup| {
            let ranks_in = |&suit: &usize| -> SmallVec<[u32; 4]> {
                let hands =
                    spot.players.iter().zip(&matchup.places).map(|(player, &place)| &player.combos[place].cards);
                hands
                    .map(|hand| hand.iter().map(|card| u32::from(card.suit_index() == suit) << card.rank_index()).sum())
                    .collect()
            };
            let mut key = Vec::new();
            for alike in &symmetry.classes {
                key.extend(alike.iter().map(ranks_in));
                let first = key.len() - alike.len();
                key[first..].arrange();
            }
            let number = *numbers.entry(key).or_insert_with(|| {
                rainbows.matchups.push(RealMatchup { places: matchup.places.clone(), deals: Deals::default() });
                rainbows.matchups.len() - 1
            });
            rainbows.matchups[number].deals += matchup.deals();
            Ok(())
        });
        rainbows
    }

    /// The steps that [`count`](Self::count) would take.
    pub fn cost(&self) -> f64 {
        let rules = self.spot.rules;
        let choices = self.kinds.iter().map(|kind| match kind.pattern().shape() {
            Shape::Cards { count, .. } => ways(rules.deal(), *count) / 2.0,
            _ => ways(rules.deal(), kind.pattern().cards) / 80.0,
        });
        let hands = (self.matchups.len() * self.spot.players.len()) as f64
            * multisets(rules.deck().ranks().len(), self.spot.draws);
        hands * choices.sum::<f64>() * (CHOICE_STEPS + WORD_STEPS * suitings(self.spot) / 64.0)
    }

    /// `counter` is that of the view of no suits, and `scorer` is that of its high hands.
    pub fn count(&self, counter: &MatchupCounter<'_>, scorer: &Scorer<'_>, control: &Control) -> Result<Tally> {
        let (spot, hands) = (self.spot, &counter.view.hands);
        let mut choices = FxHashMap::<&Ranks, Choices>::default();
        for (hand, unsuited) in hands.iter().zip(&counter.unsuited) {
            control.poll()?;
            choices
                .entry(&hand.symbols)
                .or_insert_with(|| self.choices(&hand.symbols, counter.whole, &unsuited[0].best));
        }
        let suitings = &Suitings::new(spot.rules.deck().suits().len(), spot.draws);
        let count_batch = |number: u64| {
            let (mut tally, mut scorers) = (Tally::new(spot), SuitScorers::new(scorer, spot.board));
            for RealMatchup { places, deals } in self.matchups.chunks(BATCH).nth(number as usize).unwrap_or_default() {
                let seen: Vec<u32> =
                    counter.view.by_player.iter().zip(places).map(|(seen, &place)| seen[place]).collect();
                let mut table = Table::new(spot, places, suitings, &mut scorers);
                let choices: Vec<&Choices> = seen.iter().map(|&seen| &choices[&hands[seen as usize].symbols]).collect();
                let mut boards = Boards::new(seen.len(), counter.low_winners(&seen), None);
                for (place, ranks) in counter.whole.iter().enumerate() {
                    if choices.iter().any(|choices| !choices.at(place).is_empty()) {
                        let mut plain = [0; PLAYERS];
                        (0..seen.len())
                            .for_each(|seat| plain[seat] = counter.unsuited[seen[seat] as usize][0].best[place]);
                        table.sort_out(ranks, plain, choices.iter().map(|choices| choices.at(place)));
                        table.move_boards(ranks, place, &mut boards);
                    }
                }
                boards.credit((spot, counter.view), &seen, *deals, &mut tally);
            }
            Ok(tally)
        };
        let mut tally = Tally::new(spot);
        control.run(self.matchups.len().div_ceil(BATCH) as u64, count_batch, |more| tally.merge(more))?;
        Ok(tally)
    }

    fn choices(&self, own: &[u8], whole: &BoardParts, plain: &[u64]) -> Choices {
        let mut ranks: Ranks =
            own.iter().copied().chain(self.spot.board.iter().map(|card| card.rank_index() as u8)).collect();
        let (mut choices, known) = (Choices { all: Vec::new(), ends: vec![0] }, ranks.len());
        for (drawn, &plain) in whole.iter().zip(plain) {
            ranks.truncate(known);
            ranks.extend_from_slice(drawn);
            let first = choices.all.len();
            // A hand that cannot be dealt has no strength.
            for kind in self.kinds.iter().filter(|kind| plain != 0 && kind.index() < Scorer::kind_index(plain)) {
                rainbow_choices(self.spot.rules, kind, &ranks, &mut choices.all);
            }
            choices.all[first..].arrange_by_key(|choice| std::cmp::Reverse(choice.strength));
            choices.ends.push(choices.all.len() as u32);
        }
        choices
    }
}

/// One real matchup, and the suitings of one whole draw in **lots**, which give the players the same rainbows.
struct Table<'t, 'a> {
    suitings: &'t Suitings,
    /// By seat: the suits of the hand, in the order of its ranks, and then those of the board so far.
    suits: Vec<SmallVec<[u8; 16]>>,
    /// By rank, the suits that the board cannot draw.
    gone: Vec<SuitSet>,
    /// The suitings on which someone may have a flush.
    long: Vec<u64>,
    /// Each hand that may have one: its seat, the suit, its ranks in that suit, and the cards that it needs of the draw.
    flush_draws: Vec<(usize, usize, Ranks, usize)>,
    scorers: &'t mut SuitScorers<'a>,
    /// Each lot's strengths without flushes, and its suitings. In the first, nobody has a rainbow.
    lots: Vec<Seats>,
    sets: Vec<u64>,
    /// Room for the suitings of one choice, and for those of all that are as strong.
    spare: [Vec<u64>; 2],
}

impl<'t, 'a> Table<'t, 'a> {
    fn new(spot: &Spot<'_>, places: &[usize], suitings: &'t Suitings, scorers: &'t mut SuitScorers<'a>) -> Self {
        let (mut stock, mut suits, mut flush_draws) = (spot.stock.clone(), Vec::new(), Vec::new());
        for (seat, (player, &place)) in spot.players.iter().zip(places).enumerate() {
            let mut hand: Hole = player.hand(&player.combos[place]);
            hand.arrange();
            stock.remove(&player.combos[place].cards);
            suits.push(hand.iter().chain(spot.board).map(|card| card.suit_index() as u8).collect());
            for suit in 0..spot.rules.deck().suits().len() {
                let own: Ranks =
                    hand.iter().filter(|card| card.suit_index() == suit).map(|card| card.rank_index() as u8).collect();
                let shown = spot.board.iter().filter(|card| card.suit_index() == suit).count();
                let need = (0..=spot.draws).find(|more| is_long_enough(spot.rules, own.len(), shown + more));
                flush_draws.extend(need.map(|need| (seat, suit, own, need)));
            }
        }
        let gone_at = |rank: usize| {
            (0..spot.rules.deck().suits().len())
                .map(|suit| SuitSet::from(stock[Card::of(rank, suit)] == 0) << suit)
                .sum()
        };
        let is_long = |its: &[u8; 8]| {
            let length = |suit: usize| its[..spot.draws].iter().filter(|&&other| usize::from(other) == suit).count();
            flush_draws.iter().any(|&(_, suit, _, need)| length(suit) >= need)
        };
        Self {
            gone: (0..spot.rules.deck().ranks().len()).map(gone_at).collect(),
            long: those(&suitings.suits, &is_long),
            lots: Vec::new(),
            sets: Vec::new(),
            spare: [suitings.all.clone(), suitings.all.clone()],
            suitings,
            suits,
            flush_draws,
            scorers,
        }
    }

    /// Sorts the suitings of some drawn ranks into lots, given each seat's choices.
    fn sort_out<'c>(&mut self, ranks: &[u8], plain: Seats, choices: impl Iterator<Item = &'c [RainbowChoice]>) {
        let suitings = self.suitings;
        self.lots.clear();
        self.lots.push(plain);
        self.sets.clone_from(&suitings.all);
        for (card, &rank) in ranks.iter().enumerate() {
            for suit in descending(self.gone[usize::from(rank)].into()) {
                keep_within(&mut self.sets, &suitings.avoiding[card][suit]);
            }
            if ranks.get(card + 1) == Some(&rank) {
                keep_within(&mut self.sets, &suitings.rising[card]);
            }
        }
        for (seat, choices) in choices.enumerate() {
            for equals in choices.chunk_by(|one, other| one.strength == other.strength) {
                if self.find_making(seat, equals) {
                    self.split_lots(seat, equals[0].strength.to_word());
                }
            }
        }
    }

    /// Finds the suitings that make any of some choices, and says whether the known cards allow one.
    fn find_making(&mut self, seat: usize, choices: &[RainbowChoice]) -> bool {
        let ([making, any], known, mut is_possible) = (&mut self.spare, &self.suits[seat], false);
        any.fill(0);
        for cards in choices.iter().map(|choice| u32::from(choice.cards)) {
            let (held, drawn) = (cards % (1 << known.len()), cards >> known.len());
            let taken = descending(held).fold(0_u32, |suits, card| suits | 1 << known[card]);
            if taken.count_ones() == held.count_ones() {
                making.copy_from_slice(&self.suitings.differing[drawn as usize]);
                for card in descending(drawn) {
                    descending(taken).for_each(|suit| keep_within(making, &self.suitings.avoiding[card][suit]));
                }
                any.iter_mut().zip(making.iter()).for_each(|(any, making)| *any |= making);
                is_possible = true;
            }
        }
        is_possible
    }

    /// Gives a seat some strength on the suitings just found, in the lots where it has less.
    fn split_lots(&mut self, seat: usize, strength: u64) {
        let [part, making] = &mut self.spare;
        for lot in 0..self.lots.len() {
            let mut strengths = self.lots[lot];
            if std::mem::replace(&mut strengths[seat], strength) < strength {
                let (set, mut any) = (&mut self.sets[lot * part.len()..], 0);
                for ((word, part), making) in set.iter_mut().zip(part.iter_mut()).zip(making.iter()) {
                    (*part, *word) = (*word & making, *word & !making);
                    any |= *part;
                }
                if any != 0 {
                    self.lots.push(strengths);
                    self.sets.extend_from_slice(part);
                }
            }
        }
    }

    fn move_boards(&mut self, ranks: &[u8], place: usize, boards: &mut Boards<'_>) {
        let mut add = |strengths: &Seats, flushes: &Seats, count: i64| {
            let best: Seats = std::array::from_fn(|seat| strengths[seat].max(flushes[seat]));
            boards.add::<false>(&best[..self.suits.len()], place, count, |_| Drawn::default());
        };
        for (lot, set) in self.lots.iter().zip(self.sets.chunks(self.long.len())).skip(1) {
            let mut short = 0;
            for (word, (set, long)) in set.iter().zip(&self.long).enumerate() {
                short += i64::from((set & !long).count_ones());
                for suits in ascending(set & long).map(|bit| &self.suitings.suits[64 * word + bit]) {
                    let mut flushes = [0; PLAYERS];
                    for (seat, suit, own, need) in &self.flush_draws {
                        let inside = || ranks.iter().zip(suits).filter(|&(_, &its)| usize::from(its) == *suit);
                        if inside().count() >= *need {
                            let drawn: Ranks = inside().map(|(&rank, _)| rank).collect();
                            flushes[*seat] = self.scorers.of(*suit).strength_with(own, &drawn).max(flushes[*seat]);
                        }
                    }
                    add(lot, &flushes, 1);
                    add(&self.lots[0], &flushes, -1);
                }
            }
            add(lot, &[0; PLAYERS], short);
            add(&self.lots[0], &[0; PLAYERS], -short);
        }
    }
}
