//! Pay tables for a wanted return, checked against `payback`.

use soroi::{ErrorCode, Luck, Payback, PaybackRow, Rules, Setup};

use crate::paying::paid_game;
use crate::random_game::Dice;
use crate::{assert_near, assert_refused};

fn with_pays<'a>(rules: &Rules, pays: impl IntoIterator<Item = (&'a str, f64)>) -> Rules {
    let setup = Setup::from_toml(&rules.to_toml()).unwrap();
    pays.into_iter().fold(setup, |setup, (id, pay)| setup.pay(id, pay)).build().unwrap()
}

fn pays(table: &Payback) -> Vec<f64> {
    table.rows().iter().map(PaybackRow::pay).collect()
}

#[track_caller]
fn assert_as_payback_has_it(table: &Payback, rules: &Rules, luck: Luck, context: &str) {
    let priced = with_pays(rules, table.rows().iter().map(|row| (row.kind().id(), row.pay())));
    let payback = priced.query().luck(luck).payback().unwrap();
    assert_near(table.expected_return(), payback.expected_return(), context);
    assert_near(table.variance(), payback.variance(), context);
}

#[test]
fn varied_rows_give_the_nearest_of_all_tables() {
    const TOP_PAY: usize = 9;
    let mut compared = 0;
    for seed in 0..300 {
        let dice = &mut Dice::new(seed);
        let game = paid_game(dice);
        let (plain, luck) = (game.rules(), Luck::new([0.0, 0.0, 0.5][dice.roll(0, 2)]).unwrap());
        let odds = plain.query().odds().unwrap();
        let scored: Vec<&str> =
            odds.rows().iter().filter(|row| row.probability() > 0.0).map(|row| row.kind().id()).collect();
        if scored.len() < 3 {
            continue;
        }
        let mut start: Vec<f64> = scored.iter().map(|_| dice.roll(0, TOP_PAY) as f64).collect();
        start.sort_by(|a, b| b.total_cmp(a));
        let rules = with_pays(&plain, scored.iter().copied().zip(start.iter().copied()));
        // The top row stays fixed, so that there are few enough tables to try them all.
        let open = &dice.shuffled((1..scored.len()).collect())[..2];
        let target = (dice.roll(60, 130) as f64 / 100.0
            * rules.query().luck(luck).payback().unwrap().expected_return())
        .clamp(0.01, 10.0);

        let mut returns = Vec::new();
        for pair in 0..(TOP_PAY + 1).pow(2) {
            let mut tried = start.clone();
            (tried[open[0]], tried[open[1]]) = ((pair / (TOP_PAY + 1)) as f64, (pair % (TOP_PAY + 1)) as f64);
            if tried.is_sorted_by(|a, b| a >= b) {
                let rules = with_pays(&rules, scored.iter().copied().zip(tried));
                returns.push(rules.query().luck(luck).payback().unwrap().expected_return());
            }
        }
        returns.sort_by(|a, b| b.total_cmp(a));
        let is_out_of_reach = returns[0] < target - 1e-9;
        returns.retain(|&found| found <= target + 1e-12);

        let context = format!("seed {seed}, {target} from {start:?} by {open:?}\n{game}");
        let prices = match rules.query().luck(luck).price(target, &[scored[open[0]], scored[open[1]]]) {
            Err(error) if returns.is_empty() && error.code() == ErrorCode::Impossible => continue,
            prices => prices.unwrap(),
        };
        let found = (prices.tables().len(), prices.is_exhaustive(), prices.is_out_of_reach());
        assert_eq!(found, (returns.len().min(5), true, is_out_of_reach), "{context}");
        for (table, nearest) in prices.tables().iter().zip(returns) {
            assert_near(table.expected_return(), nearest, &context);
            assert_as_payback_has_it(table, &rules, luck, &context);
        }
        compared += 1;
    }
    assert!(compared > 20, "only {compared} games were compared");
}

#[test]
fn tables_from_nothing_fall_down_the_ladder_and_return_what_payback_says() {
    let mut tables = 0;
    for seed in 0..80 {
        let dice = &mut Dice::new(seed);
        let game = paid_game(dice);
        let (rules, luck) = (game.rules(), Luck::new([0.0, 0.0, -0.5][dice.roll(0, 2)]).unwrap());
        let (target, context) = (dice.roll(50, 400) as f64 / 100.0, format!("seed {seed}\n{game}"));
        let prices = match rules.query().luck(luck).price(target, &[]) {
            Err(error) if error.to_string().contains("no deal makes a hand") => continue,
            prices => prices.unwrap(),
        };
        assert!(prices.tables().is_sorted_by(|a, b| a.expected_return() >= b.expected_return() - 1e-12), "{context}");
        for table in prices.tables() {
            assert!(table.expected_return() <= target + 1e-12, "{context}");
            assert!(pays(table).is_sorted_by(|a, b| a >= b), "{context}");
            assert!(pays(table).iter().all(|pay| pay.fract() == 0.0), "{context}");
            assert_as_payback_has_it(table, &rules, luck, &context);
            tables += 1;
        }
    }
    assert!(tables > 50, "only {tables} tables were checked");
}

#[test]
fn a_table_from_nothing_is_round_and_within_half_a_point() {
    let small = || Setup::new().ranks("8");
    let setups = [small(), small().suits(5).jokers(1), small().suits(2).decks(3), Setup::preset("three-card").unwrap()];
    for rules in setups.map(|setup| setup.build().unwrap()) {
        for (target, coins) in [(0.85, 1), (0.97, 1), (1.005, 5)] {
            let prices = rules.query().price_for_bet(target, &[], coins).unwrap();
            let best = &prices.tables()[0];
            assert!((0.0..=0.005).contains(&(target - best.expected_return())), "{target}: {best:?}");
            assert!(pays(best).iter().all(|pay| pay.to_string().trim_end_matches('0').len() <= 2), "{best:?}");
        }
    }
}

#[test]
fn what_cannot_be_priced_is_refused() {
    let rules = Setup::preset("jacks-or-better").unwrap().ranks("7").build().unwrap();
    assert_refused(rules.query().price(0.1, &["flush"]), "no table can reach 10%");
    assert_refused(rules.query().price(97.0, &[]), "such as 97%");
    assert_refused(rules.query().price(f64::NAN, &[]), "such as 97%");
    assert_refused(rules.query().price(0.97, &["flsh"]), "did you mean `flush`");
    assert_refused(Rules::standard().query().price(0.97, &["five-of-a-kind"]), "no deal scores as");
    assert_refused(Rules::standard().query().price(0.97, &["flush"]), "vary `full-house` too");
    assert_refused(Rules::preset("holdem").unwrap().query().price(0.97, &[]), "at most 5");
}
