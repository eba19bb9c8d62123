//! Exact answers that the peer cannot give, timed against W and checked against what is known of them.

use soroi::{Luck, Odds, Rules, Setup};

use crate::peer;
use crate::race::{Timing, alone, race};

const PAIRS: usize = 9;

pub fn against_walk<T>(ours: impl FnMut() -> T, check: impl Fn(T)) -> Timing {
    race(PAIRS, peer::walk, ours, |walk, ours| {
        assert_eq!(walk.iter().sum::<u64>(), 133_784_560);
        check(ours);
    })
}

/// Times the whole report, and checks every row against a sample.
fn odds(setup: Setup) -> Timing {
    const TRIALS: u64 = 300_000;
    let rules = setup.build().unwrap();
    let sample = rules.query().simulate(TRIALS, 1).unwrap();
    against_walk(
        || alone(&rules).odds().unwrap(),
        |odds| {
            for row in odds.rows() {
                let (expected, seen) =
                    (row.probability() * TRIALS as f64, sample.row(row.kind().id()).unwrap().count());
                assert!((seen as f64 - expected).abs() <= 5.0 * expected.sqrt() + 1.0, "{} is off", row.kind().id());
            }
        },
    )
}

pub fn odds7() -> Timing {
    let rules = Setup::new().deal(7).build().unwrap();
    let tally = |odds: Odds| peer::tally(odds.rows().iter().map(|row| (row.kind().id(), row.count().to_f64() as u64)));
    race(PAIRS, peer::walk, || alone(&rules).odds().unwrap(), |walk, odds| assert_eq!(walk, tally(odds)))
}

pub fn odds8_uneven() -> Timing {
    let eight_card = Setup::preset("eight-card").unwrap().jokers(2);
    let copied = "2d 3h 5s 5s 7c 8d 9h 9h 9h Ts Jc Qd Kh As";
    odds(eight_card.add_cards(copied).remove_cards("2c 3s 4h 4d 6c 6s 7d 8h Tc Jh Qs Kd"))
}

pub fn odds13() -> Timing {
    odds(Setup::new().deal(13))
}

pub fn odds13_large() -> Timing {
    odds(Setup::new().ranks("4-A").suits(5).decks(2).jokers(6).deal(13))
}

/// Eight of 52 cards, of which twelve are odd, with four-card flushes, gapped straights and one-colour flushes.
pub fn odds8_odd() -> Timing {
    const LADDER: &str = r#"
        base = "eight-card"
        hand = [
            { id = "flush-five" },
            { id = "flush-house" },
            { id = "five-of-a-kind" },
            { id = "straight-flush", run = 4, steps = [1, 2] },
            { id = "four-of-a-kind" },
            { id = "full-house" },
            { id = "flush", cards = 4 },
            { id = "one-colour", cards = 5, suit_sets = ["d h", "c s"] },
            { id = "straight", steps = [1, 2] },
            { id = "three-of-a-kind" },
            { id = "two-pair" },
            { id = "one-pair" },
        ]"#;
    let setup = Setup::from_toml(LADDER).unwrap().remove_cards("2c 3s 4h 6d 7c 8s 9h 9d Tc Jh Kc As");
    odds(setup.add_cards("2_ 4_ 7_ 9_ 9_ T_ J_ K_ A_ Blank Blank Blank"))
}

pub fn odds7_bug() -> Timing {
    odds(Setup::new().add_cards("Bug").deal(7))
}

pub fn omaha() -> Timing {
    odds(Setup::preset("omaha").unwrap())
}

pub fn razz() -> Timing {
    odds(Setup::preset("razz").unwrap())
}

pub fn holds() -> Timing {
    let rules = Rules::preset("jacks-or-better").unwrap();
    let cards = rules.deck().parse("Jc Jd Qd Kh 4s").unwrap();
    against_walk(
        || alone(&rules).held(&cards).holds(None).unwrap(),
        |holds| {
            // A high pair, drawing three, returns 24,915 coins over its 16,215 draws.
            assert_eq!((holds.all().len(), holds.best().value()), (32, 24_915.0 / 16_215.0));
        },
    )
}

/// Thirteen cards that make only two pair, so that most of the ladder is within reach.
const THIRTEEN: &str = "As Ks Qs 9s Jh 8h 7h 4h 6d 3d 2d 9c 4c";

pub fn reach13() -> Timing {
    let rules = Setup::new().decks(2).jokers(4).deal(13).build().unwrap();
    let cards = rules.deck().parse(THIRTEEN).unwrap();
    against_walk(
        || alone(&rules).held(&cards).reach().unwrap(),
        |reaches| {
            assert!(reaches.all().len() >= 6);
            for reach in reaches.all() {
                let thrown: Vec<_> = cards.iter().copied().filter(|card| !reach.keep().contains(card)).collect();
                let odds = rules.query().held(reach.keep()).dead(&thrown).odds().unwrap();
                assert_eq!(odds.row(reach.kind().id()).unwrap().contained(), reach.ways());
            }
        },
    )
}

pub fn reach13_luck() -> Timing {
    let (rules, luck) = (Setup::new().deal(13).build().unwrap(), Luck::new(1.0).unwrap());
    let cards = rules.deck().parse(THIRTEEN).unwrap();
    against_walk(
        || alone(&rules).held(&cards).luck(luck).reach().unwrap(),
        |reaches| {
            assert!(reaches.all().len() >= 6);
            for reach in reaches.all() {
                let thrown: Vec<_> = cards.iter().copied().filter(|card| !reach.keep().contains(card)).collect();
                let query = rules.query().held(reach.keep()).dead(&thrown).luck(luck);
                assert!(
                    (query.chance(&rules.aim(reach.kind().id()).unwrap()).unwrap() - reach.probability()).abs() < 1e-12
                );
            }
        },
    )
}

pub fn payback() -> Timing {
    let rules = Rules::preset("jacks-or-better").unwrap();
    against_walk(
        || alone(&rules).payback().unwrap(),
        |payback| assert!((payback.expected_return() - 0.995_439_04).abs() < 1e-8),
    )
}
