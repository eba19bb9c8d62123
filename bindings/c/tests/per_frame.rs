//! The calls that the header says do not allocate, under an allocator that counts.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use soroi_c::*;

const NONE: SoroiCards = SoroiCards { cards: null(), count: 0 };

fn rules(json: &CStr) -> *mut SoroiRules {
    let mut rules = null_mut();
    // SAFETY: both pointers are valid.
    assert_eq!(unsafe { soroi_rules_from_json(json.as_ptr(), &mut rules) }, SoroiStatus::Ok);
    rules
}

fn allocations(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).count_total
}

/// How many items a look-up lends before it gives null.
fn length<T>(get: impl Fn(usize) -> *const T) -> usize {
    (0..).take_while(|&place| !get(place).is_null()).count()
}

#[test]
fn judging_allocates_nothing_under_any_rules() {
    for json in [
        c"{}",
        cr#"{"rules": "omaha6"}"#,
        cr#"{"rules": "deuces-wild", "jokers": 4}"#,
        cr#"{"rules": "double-double-bonus", "jokers": 2, "deal": 9}"#,
        cr#"{"rules": "eight-card", "decks": 3, "jokers": 6, "suit_tiebreak": true}"#,
        cr#"{"suits": 16, "ranks": "1-32", "jokers": 40, "deal": 52, "score": 13}"#,
    ] {
        let (rules, mut dealer) = (rules(json), null_mut());
        let (mut cards, mut count) = ([0; 52], 0);
        // SAFETY: every pointer is to a live handle or a local, and `cards` has the room stated.
        unsafe {
            assert_eq!(soroi_dealer_new(rules, 1, &mut dealer), SoroiStatus::Ok);
            for _ in 0..500 {
                let dealing = allocations(|| {
                    assert_eq!(soroi_dealer_deal(dealer, cards.as_mut_ptr(), 52, &mut count), SoroiStatus::Ok);
                });
                assert!(dealing > 0, "the counter must see the library's allocations");
                let judging = allocations(|| {
                    let mut score = SoroiScore::default();
                    assert_eq!(soroi_judge(rules, cards.as_ptr(), count, &mut score), SoroiStatus::Ok);
                    assert_eq!(soroi_compare(score, SoroiScore::default()), 1);
                    assert!(!soroi_rules_kind(rules, score.kind).is_null());
                    assert!(!soroi_card_name(rules, cards[0]).is_null());
                    assert_eq!(soroi_dealer_shuffle(dealer), SoroiStatus::Ok);
                    assert_eq!(soroi_dealer_remaining(dealer, &mut count), SoroiStatus::Ok);
                    assert_eq!(count, (*soroi_rules_info(rules)).deck.count);
                });
                assert_eq!(judging, 0, "{json:?}");
            }
            soroi_dealer_free(dealer);
            soroi_rules_free(rules);
        }
    }
}

#[test]
fn reading_results_allocates_nothing() {
    let rules = rules(c"{}");
    let (mut reaches, mut holds, mut showdown) = (null_mut(), null_mut(), null_mut());
    let (mut cards, mut count) = ([0; 5], 0);
    // SAFETY: every pointer is to a live handle or a local, and `cards` has the room stated.
    unsafe {
        let text = c"2h 6h 9h Kh 4c".as_ptr();
        assert_eq!(soroi_parse_cards(rules, text, cards.as_mut_ptr(), 5, &mut count), SoroiStatus::Ok);
        let held = SoroiCards { cards: cards.as_ptr(), count };
        let position =
            SoroiPosition { held, board: NONE, dead: NONE, bias: std::ptr::null(), draws_made: 0, players: 0 };
        assert_eq!(soroi_reaches_new(rules, &position, &mut reaches), SoroiStatus::Ok);
        assert_eq!(soroi_holds_new(rules, &position, c"".as_ptr(), &mut holds), SoroiStatus::Ok);
        assert_eq!(soroi_showdown_new(rules, &held, 1, NONE, &mut showdown), SoroiStatus::Ok);
        let reading = allocations(|| {
            assert_eq!(length(|place| soroi_reaches_get(reaches, place)), 5);
            assert_eq!(length(|place| soroi_reaches_lamp(reaches, place)), 3);
            assert_eq!(length(|place| soroi_holds_get(holds, place)), 32);
            assert_eq!(length(|seat| soroi_showdown_player(showdown, seat)), 1);
            assert!(soroi_showdown_low(showdown, 0).is_null());
            assert!(!soroi_showdown_info(showdown).is_null());
            let flush = soroi_reaches_lamp(reaches, 0);
            assert_eq!((0..=SoroiCard::MAX).filter(|&card| soroi_reaches_mark(reaches, card) == flush).count(), 9);
        });
        assert_eq!(reading, 0);
        soroi_reaches_free(reaches);
        soroi_holds_free(holds);
        soroi_showdown_free(showdown);
        soroi_rules_free(rules);
    }
}

#[test]
fn scoring_a_play_allocates_nothing() {
    let rules =
        rules(cr#"{"rules": "balatro", "add": "9_ Blank", "bonus": "four-fingers,smeared,photograph,baron,duo"}"#);
    let (mut cards, mut count, mut play) = ([SoroiMarkedCard::default(); 8], 0, SoroiPlay::default());
    // SAFETY: every pointer is to a live handle or a local, and `cards` has the room stated.
    unsafe {
        let text = c"2c Kh.glass Kd.red 9_ Qh Jd Blank Ks.steel".as_ptr();
        assert_eq!(soroi_parse_marked_cards(rules, text, cards.as_mut_ptr(), 8, &mut count), SoroiStatus::Ok);
        let mut score = |cards: &[SoroiMarkedCard], size: usize| {
            let (played, held) = cards.split_at(size);
            assert_eq!(soroi_play(rules, played.as_ptr(), size, held.as_ptr(), held.len(), &mut play), SoroiStatus::Ok);
        };
        for turn in 0..40 {
            assert_eq!(allocations(|| score(&cards, 1 + turn % 5)), 0);
            cards.rotate_left(1);
        }
        score(&cards, 3);
        // Two kings, of which the red one goes first and acts twice; and a steel king in hand.
        assert_eq!((play.scored, play.chips, play.mult), (0b110, 40.0, 2.0 * 4.0 * 2.0 * 1.5 * 1.5 * 2.0));
        soroi_rules_free(rules);
    }
}
