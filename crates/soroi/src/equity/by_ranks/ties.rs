//! A suit tie-break, for boards that are known by their ranks.
//!
//! Boards are first counted as if there were none. It can change the winner only where an unsuited kind leads, and a
//! player who contends for the pot holds a card of its leading rank. That player wins, unless the board has as high a suit
//! of that rank, which everyone shares.
//!
//! Take `Ah Kc` against `Ad Kd`, on the boards of the ranks A-9-7-4-2. Both have the same pair. The board's ace is a
//! club on half of them, which `Ah` then wins, and a spade on the other half, which stay tied.
//!
//! Under `use_hole` a player's suit is that of the leading cards which can play. With `Ah Kh Qc 2d` on A-K-7-7-4 those are the
//! player's ace and the board's. In a straight there is one, and it may have to be either.

use std::convert::Infallible;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::parts::BoardParts;
use super::scorer::Scorer;
use super::seen::{PLAYERS, SuitView};
use crate::base::Arrange;
use crate::base::limits::RANKS;
use crate::equity::deals::Deals;
use crate::equity::spot::{Matchup, Spot};
use crate::equity::tally::winners;
use crate::judge::Strength;
use crate::model::{Card, Rules, SuitSet, SuitTiebreak, descending};

/// The cards of one rank that a board draws: how many outside the suits of a view, and which of those suits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Drawn {
    pub outside: u8,
    pub inside: SuitSet,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Tie {
    rank: u8,
    /// The players whose own suits are compared, those who win without a tie-break, and those who do if the board's suit is
    /// as high.
    contenders: u16,
    winners: u16,
    sharers: u16,
    drawn: Drawn,
}

/// The boards of one matchup whose winners a tie-break may change.
pub(crate) struct Ties<'a> {
    rules: &'a Rules,
    whole: &'a BoardParts,
    /// By seat and by rank, the cards held; and the same for the board so far.
    held: [[u8; RANKS]; PLAYERS],
    shown: [u8; RANKS],
    below_lead: u32,
    below_contest: u32,
    /// A bit for each kind. The strengths of these hold their tie-break already.
    suited_kinds: u128,
    /// By rank, the players who hold a natural card of it.
    holders: [u16; RANKS],
    boards: FxHashMap<Tie, i64>,
}

impl<'a> Ties<'a> {
    /// `None` under rules that have no tie-break.
    pub fn new(spot: &Spot<'a>, whole: &'a BoardParts, view: &SuitView, hands: &[u32]) -> Option<Self> {
        let rules = spot.rules;
        if rules.suit_tiebreak() == SuitTiebreak::Off {
            return None;
        }
        let (mut holders, mut held, mut shown) = ([0; RANKS], [[0; RANKS]; PLAYERS], [0; RANKS]);
        for (seat, &seen) in hands.iter().enumerate() {
            for symbol in view.hands[seen as usize].symbols.iter().map(|&symbol| usize::from(symbol)) {
                holders[symbol] |= 1 << seat;
                held[seat][symbol] += 1;
            }
        }
        spot.board.iter().filter_map(|card| card.rank()).for_each(|rank| shown[rank] += 1);
        let suited_kinds =
            rules.kinds().iter().map(|kind| u128::from(kind.pattern().is_suited()) << kind.index()).sum();
        let (below_lead, below_contest) = Strength::bits_below_lead_and_suit(rules);
        Some(Self {
            rules,
            whole,
            held,
            shown,
            below_lead,
            below_contest,
            suited_kinds,
            holders,
            boards: FxHashMap::default(),
        })
    }

    /// The leading rank and the players who contend with it, if the tie-break may change who wins.
    #[inline(always)]
    pub fn contest(&self, strengths: &[u64]) -> Option<(usize, u16)> {
        let best = strengths.iter().copied().max().unwrap_or(0);
        let contends = |strength: u64| u16::from((strength ^ best) >> self.below_contest == 0);
        let contenders = strengths.iter().rev().fold(0, |set, &strength| set << 1 | contends(strength));
        // Boards that cannot be dealt are listed too, and have no strength.
        if contenders & (contenders - 1) == 0 || best == 0 {
            return None;
        }
        let rank = Strength::last_rank(best >> self.below_lead);
        (self.holders[rank] & contenders != 0 && self.suited_kinds >> Scorer::kind_index(best) & 1 == 0)
            .then_some((rank, contenders))
    }

    /// Notes boards that have the whole draw at `place`.
    #[inline(always)]
    pub fn note(&mut self, strengths: &[u64], place: usize, boards: i64, drawn: impl Fn(usize) -> Drawn) {
        if let Some((rank, contenders)) = self.contest(strengths) {
            let winners = winners(strengths) as u16;
            let tie = Tie { rank: rank as u8, contenders, winners, sharers: winners, drawn: drawn(rank) };
            self.add(tie, strengths[winners.trailing_zeros() as usize], place, boards);
        }
    }

    #[inline(never)]
    fn add(&mut self, mut tie: Tie, best: u64, place: usize, boards: i64) {
        if let Some(used) = self.rules.use_hole() {
            for seat in descending(tie.winners.into()) {
                let (plays_own, plays_shared) = self.leading_cards(seat, used, best, place);
                tie.contenders &= !(u16::from(!plays_own) << seat);
                tie.sharers &= !(u16::from(!plays_shared) << seat);
            }
        }
        if tie.contenders != 0 {
            *self.boards.entry(tie).or_default() += boards;
        }
    }

    /// Whether a player can make this strength with an own card of its leading rank, and whether with one of the board's.
    fn leading_cards(&self, seat: usize, used: usize, strength: u64, place: usize) -> (bool, bool) {
        let played: SmallVec<[usize; 8]> = Strength::from_word(strength).ranks(self.rules).collect();
        // For each rank: the cards that play, and the fewest and the most of them that can be the player's own.
        let mut bounds = (0..played.len()).filter(|&slot| !played[..slot].contains(&played[slot])).map(|slot| {
            let (rank, cards) = (played[slot], played.iter().filter(|&&rank| rank == played[slot]).count());
            let shared = usize::from(self.shown[rank]) + self.whole.cards_of(place, rank);
            (cards, cards.saturating_sub(shared), cards.min(self.held[seat][rank].into()))
        });
        let (leading, fewest, most) = bounds.next().unwrap_or_default();
        let others = bounds.fold((0, 0), |sums, (_, fewest, most)| (sums.0 + fewest, sums.1 + most));
        (most > 0 && others.0 < used, fewest < leading && leading + others.1 > used)
    }

    /// Goes through the real hands that look like these, and tells `credit` what each set of winners gains or loses.
    pub fn settle(self, spot: &Spot<'_>, view: &SuitView, hands: &[u32], mut credit: impl FnMut(usize, Deals)) {
        let mut ties: Vec<(Tie, i64)> = self.boards.into_iter().filter(|&(_, boards)| boards != 0).collect();
        if ties.is_empty() {
            return;
        }
        ties.arrange();
        let choices: SmallVec<[&[usize]; PLAYERS]> =
            hands.iter().map(|&seen| view.hands[seen as usize].places.as_slice()).collect();
        let mut gains = vec![Deals::default(); 1 << hands.len()];
        let Ok(()) = spot.for_each_matchup::<Infallible>(&choices, &mut |matchup| {
            for &alike in &view.alike {
                let table = RealHands { spot, matchup, inside: view.layers.set, swapped: view.layers.set ^ alike };
                for ties in ties.chunk_by(|(a, _), (b, _)| (a.rank, a.contenders) == (b.rank, b.contenders)) {
                    table.break_ties(ties, &mut gains);
                }
            }
            Ok(())
        });
        gains
            .into_iter()
            .enumerate()
            .filter(|(_, deals)| *deals != Deals::default())
            .for_each(|(set, deals)| credit(set, deals));
    }
}

struct RealHands<'a> {
    spot: &'a Spot<'a>,
    matchup: &'a Matchup,
    /// The suits of the view.
    inside: SuitSet,
    /// Two suits that trade places, where the view of one stands for that of the other.
    swapped: SuitSet,
}

impl RealHands<'_> {
    /// Some suits as they really rank.
    fn real(&self, suits: SuitSet) -> SuitSet {
        if (suits & self.swapped).is_power_of_two() { suits ^ self.swapped } else { suits }
    }

    /// The highest suit of the natural cards of a rank, as a bit, or 0.
    fn highest<'c>(&self, rank: usize, cards: impl Iterator<Item = &'c Card>) -> SuitSet {
        let naturals = cards.filter(|&&card| card.rank() == Some(rank) && !self.spot.rules.deck().is_wild(card));
        naturals.map(|card| self.real(1 << card.suit_index())).max().unwrap_or(0)
    }

    /// The ties have the same rank and contenders.
    fn break_ties(&self, ties: &[(Tie, i64)], gains: &mut [Deals]) {
        let (rank, deck) = (usize::from(ties[0].0.rank), self.spot.rules.deck());
        let (mut top, mut holders) = (0, 0);
        for seat in descending(ties[0].0.contenders.into()) {
            let player = &self.spot.players[seat];
            let own = self.highest(rank, player.known.iter().chain(&player.combos[self.matchup.places[seat]].cards));
            holders = if own > top { 0 } else { holders } | u16::from(own >= top) << seat;
            top = top.max(own);
        }
        let shown = self.highest(rank, self.spot.board.iter());
        let (mut left, mut lower) = (0, 0);
        for suit in (0..deck.suits().len()).filter(|suit| self.inside >> suit & 1 == 0) {
            let copies = deck.naturals(&self.matchup.stock, rank, suit) as i128;
            left += copies;
            lower += if self.real(1 << suit) < top { copies } else { 0 };
        }
        for &(tie, boards) in ties {
            let in_order =
                |cards: i128| (0..i128::from(tie.drawn.outside)).map(|drawn| cards - drawn).product::<i128>();
            let won = match tie.sharers {
                0 => boards,
                _ if shown.max(self.real(tie.drawn.inside)) >= top => 0,
                _ => (i128::from(boards) * in_order(lower) / in_order(left)) as i64,
            };
            // Holders of the same card go on to their kickers.
            let winners = if holders & tie.winners != 0 { holders & tie.winners } else { holders };
            for (takers, boards) in [(winners, won), (tie.sharers, boards - won)] {
                if takers != tie.winners && boards != 0 {
                    let deals = self.matchup.deals() * Deals::of(boards, 1.0).wide();
                    gains[usize::from(takers)] += deals;
                    gains[usize::from(tie.winners)] = gains[usize::from(tie.winners)] - deals;
                }
            }
        }
    }
}
