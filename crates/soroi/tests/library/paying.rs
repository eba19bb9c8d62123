//! Payback under a tilt or for an aim.

use soroi::{Card, Luck, Query, Rules};

use crate::drawing::{endings, keeps, pay};
use crate::naive::{lucky_chances, picks, without};
use crate::random_game::{Dice, Game};
use crate::{assert_near, assert_refused};

/// The chance of each of some outcomes, from the kinds that they score as.
type Weigh = Box<dyn Fn(&[usize]) -> Vec<f64>>;

pub fn paid_game(dice: &mut Dice) -> Game {
    let deal = dice.roll(1, 5);
    let game = Game::random(dice, deal, [14, 11, 9, 8, 8][deal - 1]).perhaps_low(dice);
    Game { has_pays: true, low_ladder: Vec::new(), ..game }
}

/// A fair dealer, a lucky one, or one with a rate for one kind.
fn tilted(dice: &mut Dice, game: &Game, rules: &Rules) -> (Query, Weigh) {
    let fresh: Vec<usize> = picks(&game.deck, game.deal).iter().map(|cards| game.scored(cards)).collect();
    let (kind, rate) = (fresh[dice.roll(0, fresh.len() - 1)], dice.roll(0, 4) as f64 / 4.0);
    let fair = fresh.iter().filter(|&&other| other == kind).count() as f64 / fresh.len() as f64;
    if fair == 1.0 || !dice.one_in(3) {
        let luck = [0.0, 1.5, -1.0][dice.roll(0, 2)];
        return (rules.query().luck(Luck::new(luck).unwrap()), Box::new(move |kinds| lucky_chances(kinds, luck)));
    }
    let weigh = move |kinds: &[usize]| {
        let factor = |&scored: &usize| if scored == kind { rate / fair } else { (1.0 - rate) / (1.0 - fair) };
        let total: f64 = kinds.iter().map(factor).sum();
        kinds.iter().map(|scored| if total > 0.0 { factor(scored) / total } else { 1.0 / kinds.len() as f64 }).collect()
    };
    (rules.query().rates(&rules.rates(&[(rules.kinds()[kind].id(), rate)]).unwrap()), Box::new(weigh))
}

#[test]
fn tilted_and_aimed_paybacks_equal_brute_force() {
    for seed in 0..30 {
        let dice = &mut Dice::new(seed);
        let game = paid_game(dice);
        let rules = game.rules();
        let (query, weigh) = tilted(dice, &game, &rules);
        let (kind, form) = (dice.roll(0, game.ladder.len()), dice.roll(0, 2));
        let id = rules.kinds()[kind].id();
        let aim = rules.aim(&[id.to_owned(), format!("{id}+"), format!("exactly:{id}")][form]).unwrap();
        let meets =
            |deal: &[Card]| [game.contains(kind, deal), game.scored(deal) <= kind, game.scored(deal) == kind][form];
        let chances = |deals: &[Vec<Card>]| weigh(&deals.iter().map(|cards| game.scored(cards)).collect::<Vec<_>>());

        // For best play and for the chase: the chance of the aim, the mean pay, and the mean of its square.
        let (deals, mut totals) = (picks(&game.deck, game.deal), [[0.0; 3]; 2]);
        for (hand, dealt) in deals.iter().zip(chances(&deals)) {
            let stock = without(&game.deck, hand);
            let means = |keep: &Vec<Card>| {
                let endings = endings(&game, keep, &stock);
                endings.iter().zip(chances(&endings)).fold([0.0; 3], |[hits, pays, squares], (cards, chance)| {
                    let paid = pay(&game, cards);
                    [hits + chance * f64::from(meets(cards)), pays + chance * paid, squares + chance * paid * paid]
                })
            };
            let holds: Vec<[f64; 3]> = keeps(&game, hand, stock.len()).iter().map(means).collect();
            for (totals, goals) in totals.iter_mut().zip([&[1][..], &[0, 1]]) {
                let mut best = holds.clone();
                for &goal in goals {
                    let most = best.iter().map(|hold| hold[goal]).fold(0.0, f64::max);
                    best.retain(|hold| hold[goal] >= most * (1.0 - 1e-12));
                }
                totals.iter_mut().zip(best[0]).for_each(|(total, mean)| *total += dealt * mean);
            }
        }
        let (payback, pursuit) = (query.payback().unwrap(), query.pursue(&aim).unwrap());
        let found = [
            (&payback, pursuit.best_play_chance(), totals[0]),
            (pursuit.best_play(), pursuit.best_play_chance(), totals[0]),
            (pursuit.payback(), pursuit.chance(), totals[1]),
        ];
        for (payback, chance, [hits, pays, squares]) in found {
            let context = format!("seed {seed}, {aim}\n{game}");
            assert_near(chance, hits, &context);
            assert_near(payback.expected_return(), pays, &context);
            assert_near(payback.variance(), squares - pays * pays, &context);
        }
    }
}

#[test]
fn a_bet_scales_the_return_and_not_the_pays() {
    let payback = |coins: f64| {
        let setup = soroi::Setup::preset("three-card").unwrap().pay("straight", 4.0 * coins).pay("flush", coins);
        setup.build().unwrap().query().payback().unwrap()
    };
    let (one, five) = (payback(1.0), payback(5.0).for_bet(5).unwrap());
    assert_near(five.expected_return(), one.expected_return(), "the return");
    assert_near(five.variance(), one.variance(), "the variance");
    assert!(five.rows().iter().zip(one.rows()).all(|(five, one)| five.pay() == 5.0 * one.pay()));
    assert_refused(one.for_bet(0), "from 1 to");
}
