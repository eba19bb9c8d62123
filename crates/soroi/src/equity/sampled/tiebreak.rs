//! A suit tie-break is left out of a batch at first, and then only the hands that it may tell apart are judged again.

use super::hand::Hand;
use super::spot_dealer::SpotDealer;
use crate::base::ascending;
use crate::deal::{LANES, Lanes};
use crate::equity::lead::Lead;
use crate::judge::{Judge, Strength};
use crate::model::SuitTiebreak;

/// Amends each lane's winners by ranks. `kinds` is by seat and by lane.
pub(super) fn break_ties(
    judge: &Judge<Strength>,
    dealer: &SpotDealer<'_>,
    rows: &[Lanes],
    kinds: &[[u8; LANES]],
    winners: &mut [u16],
) {
    let board = (dealer.spot.board, &rows[dealer.board_rows.clone()]);
    let seats = dealer.spot.players.iter().zip(&dealer.own_rows);
    let mut hands: Vec<_> =
        seats.map(|(player, own)| Hand::new(dealer, [(player.known, &rows[own.clone()]), board])).collect();
    for (lane, set) in winners.iter_mut().enumerate().filter(|(_, set)| **set != 0) {
        // Before the kickers, any hand of the best kind may win by its suit.
        let rivals = match dealer.spot.rules.suit_tiebreak() {
            SuitTiebreak::BeforeKickers => {
                let best = kinds[set.trailing_zeros() as usize][lane];
                kinds.iter().rev().fold(0, |rivals, kinds| rivals << 1 | u16::from(kinds[lane] == best))
            }
            _ => *set,
        };
        if !rivals.is_power_of_two() {
            let shown = |lead: Lead, seat: usize| lead.after(seat, judge.judge(hands[seat].at(lane)));
            *set = ascending(rivals).fold(Lead::NOBODY, shown).1 as u16;
        }
    }
}
