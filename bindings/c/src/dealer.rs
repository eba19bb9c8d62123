//! The seeded dealer.

use std::ffi::c_char;

use soroi::{Card, Dealer};
use soroi_api::Result;

use crate::arguments::{exclusive, hand_over, output, owned_output, release, room, shared, utf8};
use crate::cards::{card_array, fill};
use crate::position::one_thread;
use crate::status::guard;
use crate::{SoroiBias, SoroiCard, SoroiRules, SoroiStatus};

/// A seeded stock that deals and draws, fairly or with a bias. Cards dealt stay out until it is shuffled.
pub struct SoroiDealer(Dealer);

/// Makes a dealer with a full deck and the rules' own bias. The same seed and calls give the same cards everywhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_dealer_new(
    rules: *const SoroiRules,
    seed: u64,
    dealer: *mut *mut SoroiDealer,
) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid.
    guard(|| unsafe {
        let dealer = owned_output(dealer, "dealer")?;
        let mut made = Dealer::new(&shared(rules, "rules")?.rules, seed);
        made.set_control(one_thread());
        *dealer = hand_over(SoroiDealer(made));
        Ok(())
    })
}

/// Sets the bias of the deals and draws to come. NULL brings back the rules' own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_dealer_set_bias(dealer: *mut SoroiDealer, bias: *const SoroiBias) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid, and the dealer this thread's alone.
    guard(|| unsafe {
        let dealer = &mut exclusive(dealer, "dealer")?.0;
        match bias.as_ref() {
            Some(bias) => bias.give_to_dealer(dealer),
            None => SoroiBias::of(&Dealer::new(dealer.rules(), 0)).give_to_dealer(dealer),
        }
    })
}

/// Sets `misses` to the number of deals in a row that have missed the aim of its pity. It does not allocate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_dealer_misses(dealer: *const SoroiDealer, misses: *mut u64) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid.
    guard(|| unsafe {
        output(misses, "misses")?.write(shared(dealer, "dealer")?.0.misses());
        Ok(())
    })
}

/// Sets that count, as when a saved game is loaded. It does not allocate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_dealer_set_misses(dealer: *mut SoroiDealer, misses: u64) -> SoroiStatus {
    // SAFETY: the header's contract makes the pointer null or valid, and this thread's alone.
    guard(|| unsafe { exclusive(dealer, "dealer") }.map(|dealer| dealer.0.set_misses(misses)))
}

/// Brings every card back to the stock. It does not allocate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_dealer_shuffle(dealer: *mut SoroiDealer) -> SoroiStatus {
    // SAFETY: the header's contract makes the pointer null or valid, and this thread's alone.
    guard(|| unsafe { exclusive(dealer, "dealer") }.map(|dealer| dealer.0.shuffle()))
}

/// Sets `count` to the number of cards in the stock. It does not allocate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_dealer_remaining(dealer: *const SoroiDealer, count: *mut usize) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid.
    guard(|| unsafe {
        output(count, "count")?.write(shared(dealer, "dealer")?.0.remaining());
        Ok(())
    })
}

/// Deals a whole hand into `cards`, and sets `count`. Where the rules have a board, the player's own come first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_dealer_deal(
    dealer: *mut SoroiDealer,
    cards: *mut SoroiCard,
    capacity: usize,
    count: *mut usize,
) -> SoroiStatus {
    // SAFETY: the contract is the same, and an empty array may be null.
    unsafe { finish(dealer, (std::ptr::null(), 0), (cards, capacity, count), |dealer, _| Ok(dealer.deal()?)) }
}

/// Draws the cards that make a whole hand of those kept. The new ones alone go into `cards`, and `count` is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_dealer_draw(
    dealer: *mut SoroiDealer,
    keep: *const SoroiCard,
    keep_count: usize,
    cards: *mut SoroiCard,
    capacity: usize,
    count: *mut usize,
) -> SoroiStatus {
    // SAFETY: the contract is the same.
    unsafe { finish(dealer, (keep, keep_count), (cards, capacity, count), |dealer, keep| Ok(dealer.draw(keep)?)) }
}

/// As soroi_dealer_draw, among the draws that meet an aim, such as "full-house" or "flush+". All are equally likely,
/// whatever the bias. Keep no cards to deal a whole hand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_dealer_draw_to_aim(
    dealer: *mut SoroiDealer,
    keep: *const SoroiCard,
    keep_count: usize,
    aim: *const c_char,
    cards: *mut SoroiCard,
    capacity: usize,
    count: *mut usize,
) -> SoroiStatus {
    // SAFETY: the contract is the same, and makes `aim` null or valid.
    unsafe {
        finish(dealer, (keep, keep_count), (cards, capacity, count), |dealer, keep| {
            let aim = dealer.rules().aim(utf8(aim, "aim")?)?;
            Ok(dealer.draw_to_aim(keep, &aim)?)
        })
    }
}

/// Finishes a hand in one of the dealer's ways, and writes out the new cards.
unsafe fn finish(
    dealer: *mut SoroiDealer,
    (keep, keep_count): (*const SoroiCard, usize),
    (cards, capacity, count): (*mut SoroiCard, usize, *mut usize),
    draw: impl FnOnce(&mut Dealer, &[Card]) -> Result<Vec<Card>>,
) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid. `keep` is copied, as `cards` may overlap it.
    guard(|| unsafe {
        let count = output(count, "count")?.write(0);
        let (dealer, keep) = (&mut exclusive(dealer, "dealer")?.0, card_array(keep, keep_count, "keep")?.to_vec());
        // The room is checked first, so that a failure draws nothing.
        let places = room(cards, capacity, dealer.rules().deal().saturating_sub(keep.len()), "cards")?;
        *count = fill(places, &draw(dealer, &keep)?);
        Ok(())
    })
}

/// Takes given cards out of the stock, such as those dealt some other way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_dealer_remove(
    dealer: *mut SoroiDealer,
    cards: *const SoroiCard,
    count: usize,
) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid.
    guard(|| unsafe { Ok(exclusive(dealer, "dealer")?.0.remove(card_array(cards, count, "cards")?)?) })
}

/// Shuffles cards, such as discards, back into the stock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_dealer_put_back(
    dealer: *mut SoroiDealer,
    cards: *const SoroiCard,
    count: usize,
) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid.
    guard(|| unsafe { Ok(exclusive(dealer, "dealer")?.0.put_back(card_array(cards, count, "cards")?)?) })
}

/// Releases a dealer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_dealer_free(dealer: *mut SoroiDealer) {
    // SAFETY: the header's contract makes the handle null or live.
    unsafe { release(dealer) }
}
