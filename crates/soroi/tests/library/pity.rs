//! A dealer with pity, and sessions of real games.

use soroi::{Action, Aim, Card, Control, Dealer, Effort, Method, Rules, Setup};

use crate::drawing::{endings, keeps, pay};
use crate::naive::{picks, without};
use crate::paying::paid_game;
use crate::random_game::{Dice, Game};
use crate::{assert_near, assert_refused, cards};

fn meets(game: &Game, aim: &Aim, deal: &[Card]) -> bool {
    let (kind, scored) = (aim.kind().index(), game.scored(deal));
    if aim.is_exact() || aim.is_or_better() {
        scored == kind || (scored < kind && aim.is_or_better())
    } else {
        game.contains(kind, deal)
    }
}

/// An aim that one of the deals meets.
fn some_aim(dice: &mut Dice, game: &Game, rules: &Rules, deals: &[Vec<Card>]) -> Aim {
    let id = rules.kinds()[game.scored(&deals[dice.roll(0, deals.len() - 1)])].id();
    rules.aim(&[id.to_owned(), id.to_owned(), format!("{id}+"), format!("exactly:{id}")][dice.roll(0, 3)]).unwrap()
}

#[test]
fn long_run_chances_equal_brute_force() {
    for seed in 0..18 {
        let dice = &mut Dice::new(seed);
        let game = paid_game(dice);
        let (rules, deals) = (game.rules(), picks(&game.deck, game.deal));
        let [promised, aim] = [(); 2].map(|()| some_aim(dice, &game, &rules, &deals));
        let within = dice.roll(1, 6);
        let query = rules.query().pity(&rules.pity(&promised.to_string(), within as u64).unwrap());

        // Each count of misses is as common as getting that far.
        let (all, hits) =
            (deals.len() as f64, deals.iter().filter(|deal| meets(&game, &promised, deal)).count() as f64);
        let counts: Vec<f64> = (0..within).map(|misses| (1.0 - hits / all).powi(misses as i32)).collect();
        let forced = counts[within - 1] / counts.iter().sum::<f64>();
        let long_run = |worth: &dyn Fn(&[Card]) -> f64| -> f64 {
            let chance =
                |deal: &[Card]| (1.0 - forced) / all + forced * f64::from(meets(&game, &promised, deal)) / hits;
            deals.iter().map(|deal| chance(deal) * worth(deal)).sum()
        };
        let best = |hand: &[Card], worth: &dyn Fn(&[Card]) -> f64| {
            let stock = without(&game.deck, hand);
            let mean = |ends: Vec<Vec<Card>>| ends.iter().map(|end| worth(end)).sum::<f64>() / ends.len() as f64;
            keeps(&game, hand, stock.len()).iter().map(|keep| mean(endings(&game, keep, &stock))).fold(0.0, f64::max)
        };
        let (context, is_met) =
            (format!("seed {seed}, {aim}, {promised}"), |deal: &[Card]| meets(&game, &aim, deal).into());
        for row in query.odds().unwrap().rows() {
            assert_near(
                row.probability(),
                long_run(&|deal| (game.scored(deal) == row.kind().index()).into()),
                &context,
            );
        }
        let after = query.aim_by_draws(&aim).unwrap();
        assert_near(after[0].probability(), long_run(&is_met), &context);
        assert_near(after[after.len() - 1].probability(), long_run(&|hand| best(hand, &is_met)), &context);
        let paid = query.session(3).aim(&aim).play().unwrap().credits.unwrap().expected_return;
        assert_near(paid, long_run(&|hand| best(hand, &|end| pay(&game, end))), &context);
    }
}

#[test]
fn a_dealer_keeps_the_promise_and_is_fair_until_it_is_due() {
    let rules = Rules::from_toml("[dealer]\npity = { 'Two Pair+' = 5 }").unwrap();
    assert_eq!(Rules::from_toml(&rules.to_toml()).unwrap().dealer_pity(), rules.dealer_pity());
    let (mut dealer, mut fair) = (Dealer::new(&rules, 3), Dealer::new(&Rules::standard(), 3));
    assert_eq!(dealer.deal().unwrap(), fair.deal().unwrap());
    let (mut misses, mut hits) = (dealer.misses(), 0.0);
    for _ in 0..4000 {
        dealer = Dealer::restore(&rules, &dealer.save()).unwrap();
        dealer.shuffle();
        let hand = dealer.deal().unwrap();
        dealer.draw(&hand[..2]).unwrap();
        let is_met = rules.evaluate(&hand).unwrap().kind().index() <= rules.kind("two-pair").unwrap().index();
        (misses, hits) = if is_met { (0, hits + 1.0) } else { (misses + 1, hits) };
        assert!(misses < 5 && dealer.misses() == misses);
    }
    let chance = rules.query().chance(&rules.aim("two-pair+").unwrap()).unwrap();
    assert!((hits / 4000.0 - chance).abs() < 0.01, "{hits}");
}

#[test]
fn a_stock_that_cannot_keep_the_promise_deals_on() {
    let rules = Setup::new().pity("royal-flush", 1).build().unwrap();
    let mut dealer = Dealer::new(&rules, 1);
    let misses = [(); 6].map(|()| dealer.deal().map(|_| dealer.misses()).unwrap());
    assert_eq!(misses, [0, 0, 0, 0, 1, 2]);
}

#[test]
fn samples_agree_with_the_long_run() {
    let rules = Setup::new().ranks("9-A").deal(6).draws(2).pity("flush", 4).build().unwrap();
    let (odds, sample) = (rules.query().odds().unwrap(), rules.query().simulate(20_000, 1).unwrap());
    for row in odds.rows() {
        assert!((sample.row(row.kind().id()).unwrap().probability() - row.probability()).abs() < 0.01);
    }
    // With a second draw that changes nothing, the sample must find what one draw gives exactly.
    let setup = Setup::preset("three-card").unwrap().ranks("9-A").pity("flush", 3);
    let [exact, sampled] = [setup.clone().draws(1), setup.draws(2).discard_limits(&[0, 3])].map(|setup| {
        let rules = setup.build().unwrap();
        rules
            .query()
            .control(Control::new().effort(Effort::Quick))
            .session(5)
            .aim(&rules.aim("straight").unwrap())
            .play()
            .unwrap()
    });
    let (margins, exact, sampled) = (sampled.margins.unwrap(), exact.aim.unwrap(), sampled.aim.unwrap());
    assert!((exact.at_least_once - sampled.at_least_once).abs() < 2.0 * margins.at_least_once, "{exact:?} {sampled:?}");
    assert!(margins.probability < 0.02);
}

#[test]
fn each_seat_of_a_round_has_its_own_count() {
    let rules = Rules::preset("holdem").unwrap();
    let (pity, mut misses) = (rules.pity("flush+", 3).unwrap(), vec![0, 1]);
    for seed in 0..60 {
        let round = rules.round(seed).pity(&pity).misses(&misses).replay(&[Action::Deal]).unwrap();
        for (seat, misses) in round.seats().iter().zip(&mut misses) {
            let kind = rules.evaluate_with_board(seat.hand(), round.board()).unwrap().kind().index();
            *misses = if kind <= pity.aim().kind().index() { 0 } else { *misses + 1 };
            assert!(*misses < 3 && seat.misses() == *misses, "seed {seed}");
        }
    }
    assert_refused(rules.round(1).misses(&[1]).start(), "pity");
}

#[test]
fn a_draw_is_fair_and_one_game_alone_is_refused() {
    let fair = Setup::preset("jacks-or-better").unwrap().ranks("9-A");
    let [fair, rules] = [fair.clone(), fair.pity("flush", 2)].map(|setup| setup.build().unwrap());
    let [ours, theirs] = [&rules, &fair].map(|rules| rules.query().held(&cards(rules, "Ah Kh 9h 9c Td")).holds(None));
    assert_eq!(ours.unwrap().best().value(), theirs.unwrap().best().value());
    assert_refused(rules.query().payback(), "pity");
    assert_refused(rules.query().price(0.9, &["flush"]), "pity");
    assert_refused(rules.query().table(Method::Exact, None), "pity");
    assert_refused(rules.query().dead(&cards(&rules, "Ah Kh Ad Kd Ac Kc As Ks")).odds(), "flush");
    assert_refused(fair.pity("flush", 0), "1 to");
    for dealer in
        ["pity = { five-of-a-kind = 3 }", "pity = { flush = 2, straight = 2 }", "luck = 1\npity = { flush = 2 }"]
    {
        assert_refused(Rules::from_toml(&format!("[dealer]\n{dealer}")), "pity");
    }
}

#[test]
fn a_session_that_means_nothing_is_refused() {
    let (unpaid, paid) = (Rules::standard(), Rules::preset("jacks-or-better").unwrap());
    assert_refused(unpaid.query().session(5).play(), "no pays");
    assert_refused(unpaid.query().session(5).aim(&unpaid.aim("flush").unwrap()).bankroll(5.0).play(), "no pays");
    assert_refused(unpaid.query().session(5).aim(&unpaid.aim("five-of-a-kind").unwrap()).play(), "five-of-a-kind");
    assert_refused(paid.query().session(5).bankroll(0.5).play(), "bankroll");
    assert_refused(paid.query().session(5).risk(1.0).play(), "risk");
    assert_refused(paid.query().session(0).play(), "games");
}
