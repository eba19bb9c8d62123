use std::collections::HashSet;

use soroi::{Card, ErrorKind, FastJudge, Grade, Lang, Rules, Setup, SuitTiebreak};

use crate::naive::{picks, without};
use crate::random_game::{Dice, Game};
use crate::{assert_refused, cards};

#[test]
fn the_general_judge_equals_trying_everything() {
    for seed in 0..1500 {
        let dice = &mut Dice::new(seed);
        let deal = dice.roll(1, 8);
        let game = Game::random(dice, deal, 40).perhaps_low(dice);
        let rules = game.rules();
        let mut seen = Vec::new();
        for _ in 0..20 {
            let hand = &dice.shuffled(game.deck.clone())[..dice.roll(deal.saturating_sub(1).max(1), deal)];
            let (want, got) = (game.verdict(hand), rules.evaluate(hand).unwrap());
            let ranks: Vec<usize> = got.played().iter().map(|card| card.rank()).collect();
            let context = || format!("{:?}\n{game}", rules.deck().names(hand));
            assert_eq!((got.kind().index(), &ranks), (want.kind.0, &want.ranks), "{}", context());
            assert_eq!(rules.strength(hand).unwrap(), got.strength());
            let played: Vec<Card> = got.played().iter().map(|card| card.card()).collect();
            assert_eq!(without(hand, &played).len() + ranks.len(), hand.len());
            assert!(got.played().iter().all(|card| card.is_wild() || card.plays_as() == card.card()));
            let want_low =
                game.low_half().map(|low| low.verdict(hand)).filter(|low| low.kind.0 < game.low_ladder.len());
            let got_low =
                got.low().map(|low| (low.kind().index(), low.played().iter().map(|card| card.rank()).collect()));
            assert_eq!(got_low, want_low.map(|low| (low.kind.0, low.ranks)), "{}", context());
            for (verdict, strength) in &seen {
                assert_eq!(got.strength().cmp(strength), want.cmp(verdict), "{verdict:?} {want:?} {}", context());
            }
            seen.push((want, got.strength()));
        }
    }
}

#[test]
fn rules_that_have_begun_to_remember_judge_and_refuse_as_before() {
    for seed in 0..300 {
        let dice = &mut Dice::new(seed);
        let deal = dice.roll(2, 7);
        let mut game = Game::random(dice, deal, 70).perhaps_low(dice);
        if dice.one_in(4) && game.score < deal {
            let used = dice.roll(1, game.score);
            (game.board, game.use_hole) = (dice.roll(game.score - used, deal - used), Some(used));
        }
        let (rules, size) = (game.rules(), deal - usize::from(game.use_hole.is_none() && dice.one_in(3)));
        let hands: Vec<Vec<Card>> = (0..100).map(|_| dice.shuffled(game.deck.clone())[..size].to_vec()).collect();
        let strengths: Vec<_> = hands.iter().map(|hand| rules.evaluate(hand).unwrap().strength()).collect();
        for (hand, &strength) in hands.iter().zip(&strengths).cycle().take(4400) {
            assert_eq!(rules.strength(hand).unwrap(), strength, "{hand:?}\n{game}");
        }
        for mut hand in hands {
            hand[0] = [hand[size - 1], Card::new(20, 3).unwrap(), Card::JOKER][dice.roll(0, 2)];
            assert_eq!(rules.strength(&hand).ok(), rules.evaluate(&hand).ok().map(|hand| hand.strength()), "{game}");
        }
    }
}

#[test]
fn single_calls_on_the_usual_deck_equal_the_general_judge() {
    let setups =
        [Setup::new().deal(7), Setup::new().suits(2).without("royal-flush"), Setup::new().remove_cards("As 2-6")];
    for (seed, rules) in (0..).zip(setups.map(|setup| setup.build().unwrap())) {
        let (dice, deck) = (&mut Dice::new(seed), rules.deck().cards().collect::<Vec<_>>());
        for _ in 0..20_000 {
            let mut hand = dice.shuffled(deck.clone())[..dice.roll(4, 8)].to_vec();
            if dice.one_in(10) {
                hand[0] = Card::new(dice.roll(0, 13), dice.roll(0, 4)).unwrap();
            }
            assert_eq!(rules.strength(&hand).ok(), rules.evaluate(&hand).ok().map(|hand| hand.strength()), "{hand:?}");
        }
    }
}

#[test]
fn the_fast_judge_equals_the_general_one() {
    let mut covered = 0;
    for seed in 0..1200 {
        let dice = &mut Dice::new(seed);
        let deal = dice.roll(1, 8);
        let game = Game::random(dice, deal, 60).perhaps_low(dice);
        let rules = game.rules();
        let Ok(judge) = FastJudge::new(&rules) else { continue };
        covered += 1;
        let deals: Vec<Card> = (0..50).flat_map(|_| dice.shuffled(game.deck.clone()).into_iter().take(deal)).collect();
        let mut grades = [Grade::default(); 50];
        judge.grade_cards(&deals, &mut grades).unwrap();
        for (hand, grade) in deals.chunks(deal).zip(grades) {
            assert_eq!(judge.strength(grade), rules.evaluate(hand).unwrap().strength(), "{hand:?}\n{game}");
            assert_eq!(judge.grade(judge.hand(hand).unwrap()), grade);
            assert_eq!(grade.cmp(&grades[0]), judge.strength(grade).cmp(&judge.strength(grades[0])));
        }
    }
    assert!(covered > 75, "only {covered} games had a fast judge");
}

#[test]
fn the_five_card_hands_give_the_known_counts_and_strengths() {
    let rules = Rules::standard();
    let (judge, deck) = (FastJudge::new(&rules).unwrap(), rules.deck().cards().collect::<Vec<_>>());
    let (mut counts, mut strengths) = ([0; 11], HashSet::new());
    for (last, &top) in deck.iter().enumerate() {
        let hands: Vec<Card> =
            picks(&deck[..last], 4).into_iter().flat_map(|rest| rest.into_iter().chain([top])).collect();
        let mut grades = vec![Grade::default(); hands.len() / 5];
        judge.grade_cards(&hands, &mut grades).unwrap();
        for (hand, grade) in hands.chunks(5).zip(grades) {
            let strength = rules.strength(hand).unwrap();
            assert_eq!(judge.strength(grade), strength);
            counts[strength.kind_index()] += 1;
            strengths.insert(strength);
        }
    }
    assert_eq!(counts, [0, 4, 36, 624, 3744, 5108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540]);
    assert_eq!(strengths.len(), 7462);
}

/// A seven-card strength depends only on the ranks, and on those of a suit with five or more. So one hand
/// for each multiset of ranks, without a flush and with every possible one, meets them all.
#[test]
fn seven_cards_give_4824_strengths() {
    let rules = Rules::preset("holdem").unwrap();
    let mut hands = Vec::new();
    for bars in picks(&(0..19).collect::<Vec<usize>>(), 7) {
        let ranks: Vec<usize> = bars.iter().enumerate().map(|(place, bar)| bar - place).collect();
        let flushes = (5..=7).flat_map(|size| picks(&[0, 1, 2, 3, 4, 5, 6], size));
        let in_spades =
            |flush: Vec<usize>| (0..7).map(|place| if flush.contains(&place) { 3 } else { place % 3 }).collect();
        for suits in flushes.map(in_spades).chain([vec![0, 1, 2, 3, 0, 1, 2]]) {
            let hand: Vec<Card> = ranks.iter().zip(suits).map(|(&rank, suit)| Card::new(rank, suit).unwrap()).collect();
            hands.extend(rules.deck().check(&hand).map_or(Vec::new(), |()| hand));
        }
    }
    let (judge, mut grades) = (FastJudge::new(&rules).unwrap(), vec![Grade::default(); hands.len() / 7]);
    judge.grade_cards(&hands, &mut grades).unwrap();
    for (hand, &grade) in hands.chunks(7).zip(&grades) {
        assert_eq!(judge.strength(grade), rules.strength(hand).unwrap());
        assert_eq!(judge.grade(judge.hand(hand).unwrap()), grade);
    }
    assert_eq!(grades.iter().collect::<HashSet<_>>().len(), 4824);
}

#[test]
fn a_batch_names_its_bad_hand() {
    for rules in [Rules::preset("holdem").unwrap(), Setup::new().suits(5).deal(7).build().unwrap()] {
        let judge = FastJudge::new(&rules).unwrap();
        let bad_cards = [cards(&rules, "9d")[0], Card::JOKER, Card::new(20, 1).unwrap(), Card::new(13, 0).unwrap()];
        for bad in bad_cards.into_iter().chain(Card::new(0, 5)) {
            // Some lie in each half of a vector's deals, and the last is past the whole batches.
            for hand in [3, 20, 100, 127, 139] {
                let mut deals = cards(&rules, "9d 3c 4c 5c 6c 7c 8c").repeat(140);
                deals[hand * 7 + 1 + hand % 6] = bad;
                assert_refused(judge.grade_cards(&deals, &mut [Grade::default(); 140]), &format!("hand {hand}"));
                assert_refused(judge.hands(&deals), &format!("hand {hand}"));
                assert_refused(judge.grade_cards(&deals[1..], &mut [Grade::default(); 140]), "979 cards");
            }
        }
    }
    for (rules, lacked) in
        [(Setup::new().suits(3), 3), (Setup::new().deal(6).remove_cards("Kh"), 16 * 11 + 2), (Setup::new(), 5000)]
    {
        let rules = rules.build().unwrap();
        let (judge, hand) = (FastJudge::new(&rules).unwrap(), &[0_u16, 17, 34, 48, 65, 82][..rules.deal()]);
        assert!(judge.grade_codes(&hand.repeat(128), &mut [Grade::default(); 128]).is_ok());
        for place in (0..128 * hand.len()).step_by(7) {
            for bad in [lacked, hand[(place + 1) % hand.len()], 256 + hand[place % hand.len()]] {
                let mut codes = hand.repeat(128);
                codes[place] = bad;
                assert_refused(
                    judge.grade_codes(&codes, &mut [Grade::default(); 128]),
                    &format!("hand {}:", place / hand.len()),
                );
            }
        }
    }
    assert_eq!(FastJudge::new(&Rules::preset("omaha").unwrap()).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn omaha_plays_exactly_two_hole_cards() {
    let rules = Rules::preset("omaha").unwrap();
    let kind = |own, board| {
        rules.evaluate_with_board(&cards(&rules, own), &cards(&rules, board)).map(|hand| hand.kind().id().to_owned())
    };
    assert_eq!(kind("As 7d 8c 2h", "Ks Qs Js Ts 3s").unwrap(), "high-card");
    assert_eq!(kind("As Ad Ac Ah", "Ks Qd 7s 4c 2h").unwrap(), "one-pair");
    assert_eq!(kind("As 7d 8c 2h Ks Qs Js Ts 3s", "").unwrap(), "high-card");
    assert_refused(kind("As", "Ks Qs Js"), "exactly 2 hole cards");
}

#[test]
fn a_showdown_says_why() {
    let reason = |mode, hands: &[&str], board| {
        let rules = Setup::new().suit_tiebreak(mode).build().unwrap();
        let hands: Vec<Vec<Card>> = hands.iter().map(|hand| cards(&rules, hand)).collect();
        rules.showdown(&hands, &cards(&rules, board)).unwrap().reason(Lang::English)
    };
    let plain = |hands, board| reason(SuitTiebreak::Off, hands, board);
    let kings = ["Kh Kd 9c 5c 4c", "Ks Kc 9d 5d 3d"];
    assert_eq!(plain(&["2h 5h 7h 9h Jh", "2c 3d 4s 5s 6d"], ""), "Flush beats straight.");
    assert_eq!(
        plain(&["3c 3d 3h Ac Ad", "4c 4d 4h 2c 2d"], ""),
        "Both hands make full house, and 4-4-4-2-2 beats 3-3-3-A-A."
    );
    assert_eq!(plain(&kings, ""), "Both hands make one pair with K-K, so a kicker decides: 4 beats 3.");
    assert_eq!(plain(&["As Ad", "Ah Ac 5d"], ""), "Both hands make one pair with A-A, so one more kicker wins: 5.");
    assert_eq!(
        reason(SuitTiebreak::BeforeKickers, &kings, ""),
        "Both hands make one pair led by K, so its suit decides: ♠ beats ♥."
    );
    assert_eq!(
        plain(&["Qc 5h", "5d Jd"], "9c Kh Kd 9s Ah"),
        "The pot is split: each winner makes two pair with K-K-9-9-A, only the best 5 cards count, and suits do not break ties."
    );
}

#[test]
fn each_presets_examples_score_as_their_kinds() {
    for rules in Setup::presets().map(|name| Rules::preset(name).unwrap()).filter(|rules| rules.use_hole().is_none()) {
        for (kind, cards) in rules.kinds().iter().filter_map(|kind| Some((kind, rules.example(kind)?))) {
            assert_eq!(rules.evaluate(&cards).unwrap().kind().id(), kind.id(), "{}", rules.name(Lang::English));
        }
    }
}

#[test]
fn an_example_contains_its_kind() {
    for seed in 0..500 {
        let dice = &mut Dice::new(seed);
        let game = Game::random(dice, 5, 14);
        let rules = game.rules();
        let odds = rules.query().odds().unwrap();
        for kind in rules.kinds() {
            let example = rules.example(kind);
            assert_eq!(example.is_some(), odds.row(kind.id()).is_some(), "{}\n{game}", kind.id());
            assert!(
                example.is_none_or(|cards| rules.deck().check(&cards).is_ok() && game.contains(kind.index(), &cards)),
                "{game}"
            );
        }
    }
}
