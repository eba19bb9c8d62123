//! Two ranges of two-card hands on one board: sort both, walk up them together, and correct for shared cards.

use crate::equity::deals::Deals;
use crate::equity::range::Combo;
use crate::equity::spot::{Player, Spot};
use crate::equity::tally::Tally;
use crate::judge::Strength;
use crate::model::{Card, Pile};

pub(crate) struct Duel<'a> {
    players: [&'a Player<'a>; 2],
    is_studied: bool,
    /// For each hand of each player, the very same two cards in the other's range.
    twins: [Vec<Deals<i64>>; 2],
}

/// Some hands of one player, kept so that those which miss two given cards are quick to count.
struct Rivals {
    all: Deals<i64>,
    /// Those that hold one given copy of each card.
    holding: [Deals<i64>; Card::CODES],
}

impl Rivals {
    fn new() -> Self {
        Self { all: Deals::default(), holding: [Deals::default(); Card::CODES] }
    }

    #[inline]
    fn add(&mut self, combo: &Combo, stock: &Pile) {
        let (one, other) = (combo.cards[0], combo.cards[1]);
        self.all += dealt(combo, stock);
        if one == other {
            self.holding[one.index()] += Deals::of(i64::from(stock[one]) - 1, combo.weight);
        } else {
            self.holding[one.index()] += Deals::of(stock[other].into(), combo.weight);
            self.holding[other.index()] += Deals::of(stock[one].into(), combo.weight);
        }
    }

    /// The hands that can be dealt beside this one. Its twin, if it is among them, is taken away twice.
    #[inline]
    fn beside(&self, combo: &Combo) -> Deals<i64> {
        self.all - self.holding[combo.cards[0].index()] - self.holding[combo.cards[1].index()]
    }
}

#[inline]
fn dealt(combo: &Combo, stock: &Pile) -> Deals<i64> {
    Deals::of(stock.ways(&combo.cards) as i64, combo.weight)
}

impl<'a> Duel<'a> {
    pub fn applies(spot: &Spot<'_>) -> bool {
        let are_ranges = spot.players.len() == 2
            && spot.players.iter().all(|player| player.known.is_empty() && !player.combos.is_empty());
        are_ranges && spot.rules.hole() == 2 && spot.rules.low_half().is_none()
    }

    /// Whether sorting beats trying every pair of hands.
    pub fn repays(spot: &Spot<'_>) -> bool {
        spot.players.iter().all(|player| player.combos.len() > 8)
    }

    pub fn new(spot: &'a Spot<'a>) -> Self {
        let twins = |seat: usize| {
            let twin =
                |combo: &Combo| spot.players[1 - seat].weight_of(&combo.cards).map(|weight| Deals::of(1, weight));
            spot.players[seat].combos.iter().map(|combo| twin(combo).unwrap_or_default()).collect()
        };
        let (players, is_studied) = ([&spot.players[0], &spot.players[1]], spot.is_studied);
        Self { players, is_studied, twins: [twins(0), twins(1)] }
    }

    pub fn count(&self, judged: &mut [Vec<Judged>], stock: &Pile, board: Deals, tally: &mut Tally) {
        judged.iter_mut().for_each(|hands| Judged::sort(hands));
        let combo = |seat: usize, hand: &Judged| &self.players[seat].combos[hand.place];

        let mut meetings = Deals::default();
        for seat in 0..2 {
            let mut rivals = Rivals::new();
            judged[1 - seat].iter().for_each(|hand| rivals.add(combo(1 - seat, hand), stock));
            meetings = Deals::default();
            for alike in judged[seat].chunk_by(|a, b| a.strength.kind_index() == b.strength.kind_index()) {
                let meets = |hand: &Judged| {
                    dealt(combo(seat, hand), stock) * (rivals.beside(combo(seat, hand)) + self.twins[seat][hand.place])
                };
                for hand in alike.iter().filter(|_| self.is_studied) {
                    tally.by_class[seat][combo(seat, hand).class].deals += board * meets(hand).wide();
                }
                let deals = alike.iter().map(meets).fold(Deals::default(), |sum, more| sum + more);
                tally.kinds(seat)[alike[0].strength.kind_index()] += board * deals.wide();
                meetings += deals;
            }
        }

        let side = |seat: usize| DuelSide { combos: &self.players[seat].combos, judged: &judged[seat] };
        let [mut wins, mut wins_or_ties] = [Deals::default(); 2];
        side(0).climb(&side(1), &self.twins[0], stock, |hand, beaten, has_ties| {
            *(if has_ties { &mut wins_or_ties } else { &mut wins }) += dealt(combo(0, hand), stock) * beaten;
        });
        for (winners, deals) in [(0b01, wins), (0b11, wins_or_ties - wins), (0b10, meetings - wins_or_ties)] {
            tally.by_winners[winners] += board * deals.wide();
        }
        for seat in (0..2).filter(|_| self.is_studied) {
            side(seat).climb(&side(1 - seat), &self.twins[seat], stock, |hand, beaten, _| {
                let combo = combo(seat, hand);
                tally.by_class[seat][combo.class].pots += board.weight * (dealt(combo, stock) * beaten).weight / 2.0;
            });
        }
    }
}

/// One player's hands on a board, weakest first.
pub(crate) struct DuelSide<'a> {
    pub combos: &'a [Combo],
    pub judged: &'a [Judged],
}

impl DuelSide<'_> {
    /// Visits each hand twice: with the rival's hands that it beats, and then with those that it beats or ties. The mean
    /// of the two is the pots that it wins.
    #[inline(always)]
    pub fn climb(
        &self,
        rival: &Self,
        twins: &[Deals<i64>],
        stock: &Pile,
        mut visit: impl FnMut(&Judged, Deals<i64>, bool),
    ) {
        let (mut beaten, mut rivals) = (Rivals::new(), rival.judged.iter().peekable());
        for equals in self.judged.chunk_by(|a, b| a.strength == b.strength) {
            while let Some(weaker) = rivals.next_if(|rival| rival.strength < equals[0].strength) {
                beaten.add(&rival.combos[weaker.place], stock);
            }
            equals.iter().for_each(|hand| visit(hand, beaten.beside(&self.combos[hand.place]), false));
            while let Some(equal) = rivals.next_if(|rival| rival.strength == equals[0].strength) {
                beaten.add(&rival.combos[equal.place], stock);
            }
            equals
                .iter()
                .for_each(|hand| visit(hand, beaten.beside(&self.combos[hand.place]) + twins[hand.place], true));
        }
    }
}

/// One of a player's hands on one board.
#[derive(Clone, Copy)]
pub(crate) struct Judged {
    pub strength: Strength,
    /// Its place among the player's hands.
    pub place: usize,
}

impl Judged {
    /// Weakest first.
    pub fn sort(hands: &mut [Self]) {
        hands.sort_unstable_by_key(|hand| hand.strength);
    }
}
