//! A suit tie-break, for boards that are known by their ranks.
//!
//! Boards are first counted as if there were none. It can change who wins a half of the pot only where an unsuited kind leads,
//! and a player who contends for it holds a card of its leading rank. That player wins, unless the board has as high a suit of
//! that rank, which everyone shares.
//!
//! Take `Ah Kc` against `Ad Kd`, on the boards of the ranks A-9-7-4-2. Both have the same pair. The board's ace is a
//! club on half of them, which `Ah` then wins, and a spade on the other half, which stay tied.
//!
//! Under `use_hole` a player's suit is that of the leading cards which can play. With `Ah Kh Qc 2d` on A-K-7-7-4 those are the
//! player's ace and the board's. In a straight there is one, and it may have to be either.

use std::convert::Infallible;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::scorer::{Scorer, Strengths};
use super::seen::{PLAYERS, SuitView};
use crate::base::Arrange;
use crate::base::limits::RANKS;
use crate::equity::deals::Deals;
use crate::equity::spot::{Matchup, Spot};
use crate::equity::tally::{Pot, low_winners, winners};
use crate::judge::Strength;
use crate::model::{Card, Rules, SuitSet, SuitTiebreak, descending};

/// The cards of one rank that a board draws: how many outside the suits of a view, and which of those suits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Drawn {
    pub outside: u8,
    pub inside: SuitSet,
}

/// How one half of the pot stands on some boards.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Contest {
    rank: u8,
    /// The players whose own suits are compared, those who win without a tie-break, and those who do if the board's suit is
    /// as high.
    contenders: u16,
    winners: u16,
    sharers: u16,
    drawn: Drawn,
}

/// The high half and the low.
type Tie = [Contest; 2];

/// The boards of one matchup whose winners a tie-break may change.
pub(crate) struct Ties<'a> {
    halves: SmallVec<[&'a Rules; 2]>,
    /// By seat and by half.
    unsuited: SmallVec<[&'a [Strengths]; PLAYERS]>,
    /// The bits of a strength that count only after its suit.
    below_suit: u32,
    /// A bit for each kind of the high half. The strengths of these hold their tie-break already.
    suited_kinds: u128,
    /// By rank, the players who hold a natural card of it.
    holders: [u16; RANKS],
    boards: FxHashMap<Tie, i64>,
}

impl<'a> Ties<'a> {
    /// `None` under rules that have no tie-break.
    pub fn new(
        spot: &Spot<'a>,
        view: &SuitView,
        hands: &[u32],
        unsuited: SmallVec<[&'a [Strengths]; PLAYERS]>,
    ) -> Option<Self> {
        let rules = spot.rules;
        if rules.suit_tiebreak() == SuitTiebreak::Off {
            return None;
        }
        let mut holders = [0; RANKS];
        for (seat, &seen) in hands.iter().enumerate() {
            view.hands[seen as usize].symbols.iter().for_each(|&symbol| holders[usize::from(symbol)] |= 1 << seat);
        }
        let suited_kinds =
            rules.kinds().iter().map(|kind| u128::from(kind.pattern().is_suited()) << kind.index()).sum();
        let (halves, below_suit) = (spot.halves().collect(), Strength::bits_below_suit(rules));
        Some(Self { halves, unsuited, below_suit, suited_kinds, holders, boards: FxHashMap::default() })
    }

    /// The leading rank and the players who contend with it, if the tie-break may change who wins a half.
    #[inline(always)]
    pub fn contest(&self, half: usize, strengths: &[u64]) -> Option<(usize, u16)> {
        let best = strengths.iter().copied().max().unwrap_or(0);
        let contenders = strengths.iter().rev().fold(0, |set, &strength| set << 1 | self.contends(strength, best));
        // Boards that cannot be dealt are listed too, and have no strength.
        if contenders & (contenders - 1) == 0 || best == 0 {
            return None;
        }
        let rank = Strength::from_word(best).leading_rank(self.halves[half])?;
        let is_suited = half == 0 && self.suited_kinds >> Scorer::kind_index(best) & 1 == 1;
        (self.holders[rank] & contenders != 0 && !is_suited).then_some((rank, contenders))
    }

    #[inline(always)]
    fn contends(&self, strength: u64, best: u64) -> u16 {
        u16::from((strength ^ best) >> self.below_suit == 0)
    }

    /// Notes boards that have the whole draw at `place`.
    #[inline(always)]
    pub fn note(&mut self, strengths: &[u64], place: usize, boards: i64, drawn: impl Fn(usize) -> Drawn) {
        if self.halves.len() > 1 || self.contest(0, strengths).is_some() {
            self.add(strengths, place, boards, &drawn);
        }
    }

    #[inline(never)]
    fn add(&mut self, highs: &[u64], place: usize, boards: i64, drawn: &dyn Fn(usize) -> Drawn) {
        let mut tie = [self.standing(0, highs, place, drawn), Contest::default()];
        if let Some(low_half) = self.halves.get(1) {
            let lows: SmallVec<[u64; PLAYERS]> = self.unsuited.iter().map(|hand| hand[1].best[place]).collect();
            if low_winners(low_half, &[Strength::from_word(lows.iter().copied().fold(0, u64::max))]) != 0 {
                tie[1] = self.standing(1, &lows, place, drawn);
            }
        }
        if tie.iter().any(|contest| contest.contenders != 0) {
            *self.boards.entry(tie).or_default() += boards;
        }
    }

    #[inline(always)]
    fn standing(&self, half: usize, strengths: &[u64], place: usize, drawn: &dyn Fn(usize) -> Drawn) -> Contest {
        let won = winners(strengths) as u16;
        let settled = Contest { winners: won, sharers: won, ..Contest::default() };
        let Some((rank, contenders)) = self.contest(half, strengths) else { return settled };
        let mut contest = Contest { rank: rank as u8, contenders, drawn: drawn(rank), ..settled };
        if self.halves[half].use_hole().is_some() {
            let (best, hands) =
                (strengths[won.trailing_zeros() as usize], self.unsuited.iter().map(|hand| &hand[half]));
            let own =
                hands.clone().rev().fold(0, |set, hand| set << 1 | self.contends(hand.with_own_lead[place], best));
            let shared: SmallVec<[u64; PLAYERS]> = hands.map(|hand| hand.with_shared_lead[place]).collect();
            let sharers = winners(&shared) as u16;
            contest.contenders &= own;
            contest.sharers = sharers * self.contends(shared[sharers.trailing_zeros() as usize], best);
        }
        contest
    }

    /// Goes through the real hands that look like these, and tells `credit` what each pot gains or loses.
    pub fn settle(self, spot: &Spot<'_>, view: &SuitView, hands: &[u32], mut credit: impl FnMut(Pot, Deals)) {
        let mut ties: Vec<(Tie, i64)> = self.boards.into_iter().filter(|&(_, boards)| boards != 0).collect();
        if ties.is_empty() {
            return;
        }
        let rivals = |(tie, _): &(Tie, i64)| tie.map(|contest| (contest.rank, contest.contenders));
        ties.arrange_by_key(|tie| (rivals(tie), *tie));
        let choices: SmallVec<[&[usize]; PLAYERS]> =
            hands.iter().map(|&seen| view.hands[seen as usize].places.as_slice()).collect();
        let Ok(()) = spot.for_each_matchup::<Infallible>(&choices, &mut |matchup| {
            for &alike in &view.alike {
                let table = RealHands { spot, matchup, inside: view.layers.set, swapped: view.layers.set ^ alike };
                for ties in ties.chunk_by(|one, other| rivals(one) == rivals(other)) {
                    table.break_ties(ties, &mut credit);
                }
            }
            Ok(())
        });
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

/// The highest suit that some contenders hold of one rank.
#[derive(Default)]
struct TopSuit {
    suit: SuitSet,
    holders: u16,
    is_matched_by_board: bool,
    /// The cards of the rank that the board may draw outside the view, and those of them whose suit is lower.
    left: i64,
    lower: i64,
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

    fn top_suit(&self, contest: &Contest) -> TopSuit {
        let (rank, deck, mut top) = (usize::from(contest.rank), self.spot.rules.deck(), TopSuit::default());
        if contest.contenders == 0 {
            return top;
        }
        for seat in descending(contest.contenders.into()) {
            let player = &self.spot.players[seat];
            let own = self.highest(rank, player.known.iter().chain(&player.combos[self.matchup.places[seat]].cards));
            top.holders = if own > top.suit { 0 } else { top.holders } | u16::from(own >= top.suit) << seat;
            top.suit = top.suit.max(own);
        }
        top.is_matched_by_board = self.highest(rank, self.spot.board.iter()) >= top.suit;
        for suit in (0..deck.suits().len()).filter(|suit| self.inside >> suit & 1 == 0) {
            let copies = deck.naturals(&self.matchup.stock, rank, suit) as i64;
            top.left += copies;
            top.lower += if self.real(1 << suit) < top.suit { copies } else { 0 };
        }
        top
    }

    /// Of some boards, those on which the holders of the top suit win.
    fn won(&self, contest: &Contest, top: &TopSuit, boards: i64) -> i64 {
        let in_order = |cards: i64| {
            (0..contest.drawn.outside).map(|drawn| i128::from(cards) - i128::from(drawn)).product::<i128>()
        };
        match contest.sharers {
            _ if contest.contenders == 0 => 0,
            0 => boards,
            _ if top.is_matched_by_board || self.real(contest.drawn.inside) >= top.suit => 0,
            _ if contest.drawn.outside == 0 => boards,
            _ => (i128::from(boards) * in_order(top.lower) / in_order(top.left)) as i64,
        }
    }

    /// The ties have the same ranks and contenders.
    fn break_ties(&self, ties: &[(Tie, i64)], credit: &mut impl FnMut(Pot, Deals)) {
        let [high_top, low_top] = ties[0].0.each_ref().map(|contest| self.top_suit(contest));
        // Holders of the same card go on to their kickers.
        let takers = |contest: &Contest, top: &TopSuit| {
            Some(top.holders & contest.winners).filter(|&set| set != 0).unwrap_or(top.holders)
        };
        let pot = |high: u16, low: u16| Pot { high: high.into(), low: low.into() };
        for &([high, low], boards) in ties {
            let (high_won, low_won) = (self.won(&high, &high_top, boards), self.won(&low, &low_top, boards));
            // One rank's suits settle both halves together, and those of two ranks settle them apart.
            let both_won = match high.rank == low.rank {
                true => std::cmp::min_by_key(high_won, low_won, |boards| boards.abs()),
                false => self.won(&low, &low_top, high_won),
            };
            let (before, high_takers, low_takers) =
                (pot(high.winners, low.winners), takers(&high, &high_top), takers(&low, &low_top));
            let outcomes = [
                (pot(high_takers, low_takers), both_won),
                (pot(high_takers, low.sharers), high_won - both_won),
                (pot(high.sharers, low_takers), low_won - both_won),
                (pot(high.sharers, low.sharers), boards - high_won - low_won + both_won),
            ];
            for (after, boards) in outcomes.into_iter().filter(|&(after, boards)| after != before && boards != 0) {
                let deals = self.matchup.deals() * Deals::of(boards, 1.0).wide();
                credit(after, deals);
                credit(before, Deals::default() - deals);
            }
        }
    }
}
