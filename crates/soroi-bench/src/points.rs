//! Points and rounds of plays under the `balatro` preset, timed against W.

use soroi::{Dealer, MarkedCard, Plan, Scorer, Setup};

use crate::counting::against_walk;
use crate::race::{Timing, alone, race};

const EIGHT_CARDS: &str = "As Ks 7s 4s 9h 9d 3c 2d";

fn balatro(bonuses: &[&str]) -> Setup {
    bonuses.iter().fold(Setup::preset("balatro").unwrap(), |setup, id| setup.bonus(id))
}

pub fn best_plays() -> Timing {
    let rules = balatro(&["jolly", "lusty", "fibonacci", "baron", "duo"]).build().unwrap();
    let mut dealer = Dealer::new(&rules, 1);
    let hand = |_| {
        dealer.shuffle();
        dealer.deal().unwrap().into_iter().map(MarkedCard::from).collect()
    };
    let hands: Vec<Vec<MarkedCard>> = (0..10_000).map(hand).collect();
    let best = || {
        let mut scorer = Scorer::new(&rules).unwrap();
        hands.iter().map(|hand| scorer.best(hand).unwrap().points()).collect::<Vec<f64>>()
    };
    against_walk(best, |points| {
        let first_five = hands.iter().map(|hand| rules.play(&hand[..5], &hand[5..]).unwrap().points());
        assert!(points.iter().zip(first_five).all(|(&best, some)| best >= some));
    })
}

fn plan(setup: Setup, target: f64, check: impl Fn(Plan)) -> Timing {
    let rules = setup.build().unwrap();
    let cards = rules.deck().parse(EIGHT_CARDS).unwrap();
    against_walk(|| alone(&rules).held(&cards).plan(Some(target)).unwrap(), check)
}

pub fn last_discard() -> Timing {
    plan(balatro(&[]).plays(1).draws(1), 260.0, |plan| assert!(plan.is_exact() && plan.moves().len() >= 218))
}

pub fn whole_round() -> Timing {
    plan(balatro(&[]), 600.0, |plan| {
        let (low, high) = plan.estimate().unwrap().interval();
        assert!(high - low <= 0.02);
    })
}

pub fn tangled_holds() -> Timing {
    let rules = balatro(&["four-fingers"]).draws(1).build().unwrap();
    let (cards, aim) = (rules.deck().parse(EIGHT_CARDS).unwrap(), rules.aim("straight-flush+").unwrap());
    against_walk(|| alone(&rules).held(&cards).holds(Some(&aim)).unwrap(), |holds| assert!(holds.is_exact()))
}

pub fn tangled_simulation() -> Timing {
    let [plain, tangled] = [&[][..], &["four-fingers"]].map(|bonuses| balatro(bonuses).build().unwrap());
    let simulate = |rules| alone(rules).simulate(10_000_000, 1).unwrap();
    race(
        5,
        || simulate(&plain),
        || simulate(&tangled),
        |_, sample| {
            assert!((sample.row("straight-flush").unwrap().probability() - 0.0641).abs() < 1e-3);
        },
    )
}

pub fn tangled_odds() -> Timing {
    let rules = balatro(&["four-fingers"]).build().unwrap();
    against_walk(
        || alone(&rules).odds().unwrap(),
        |odds| assert!((odds.row("straight-flush").unwrap().probability() - 0.0641).abs() < 1e-4),
    )
}
