//! The points of a play, against every play in every order.

use soroi::{Lang, MarkedCard, Rules, Scorer, Setup};

use super::assert_refused;
use super::random_game::Dice;
use super::random_points::{PointsGame, partings};

#[test]
fn the_best_play_is_that_of_a_search_of_every_play_in_every_order() {
    for seed in 0..250 {
        let dice = &mut Dice::new(seed);
        let deal = dice.roll(3, 5);
        let game = PointsGame::random(dice, deal, 20);
        let rules = game.rules();
        assert_eq!(Rules::from_toml(&rules.to_toml()).unwrap(), rules);
        // One scorer serves several hands, so that what it remembers is tried too.
        let mut scorer = Scorer::new(&rules).unwrap();
        for _ in 0..3 {
            let cards = dice.shuffled(game.game.deck.clone());
            let hand: Vec<MarkedCard> =
                cards[..deal].iter().map(|&card| MarkedCard::new(card, dice.roll(0, 1) as u32)).collect();
            let mut all = Vec::new();
            for [played, held] in partings(&hand, rules.score()) {
                let (play, points) = (rules.play(&played, &held).unwrap(), game.points(&rules, &played, &held));
                let (names, last) = (rules.deck().marked_names(&played), *play.steps().last().unwrap());
                assert_eq!(
                    play.points(),
                    points,
                    "{names:?} of {:?}\n{}",
                    rules.deck().marked_names(&hand),
                    rules.to_toml()
                );
                assert_eq!((last.chips, last.mult), (play.chips(), play.mult()), "{names:?}\n{}", rules.to_toml());
                all.push(points);
            }
            all.sort_by(|a, b| b.total_cmp(a));
            let mut listed: Vec<f64> =
                scorer.plays(&hand, usize::MAX).unwrap().iter().map(|play| play.points()).collect();
            all.dedup();
            listed.dedup();
            assert_eq!((scorer.best(&hand).unwrap().points(), listed), (all[0], all), "{}", rules.to_toml());
        }
    }
}

fn balatro(bonuses: &str) -> Setup {
    bonuses.split_whitespace().fold(Setup::preset("balatro").unwrap(), Setup::bonus)
}

fn points(setup: Setup, played: &str, held: &str) -> soroi::Result<f64> {
    let rules = setup.build()?;
    Ok(rules.play(&rules.deck().parse_marked(played)?, &rules.deck().parse_marked(held)?)?.points())
}

#[test]
fn the_jokers_that_take_keys_of_their_own_score_as_the_game_does() {
    for (bonuses, played, held, chips, mult) in [
        ("smeared lusty", "2h 5h 7d 9h Jd", "", 68, 19),
        ("four-fingers", "2h 5h 7h 9h Jh", "", 68, 4),
        ("four-fingers shortcut", "2h 4h 6c 8h Kh", "", 130, 8),
        ("splash", "Kh Kd 2c", "", 32, 2),
        ("pareidolia smiley-face triboulet", "2h 2d", "", 14, 12),
        ("photograph", "Kh Kd.mult 2c.mult 2d", "", 44, 20),
        ("photograph hanging-chad", "Kh Kd 2c 2d", "", 64, 16),
        ("blackboard", "Ah", "2c 3s", 16, 3),
        ("blackboard", "Ah", "2c 3d", 16, 1),
        ("flower-pot", "2c 2d 3h 3s 4c", "", 30, 6),
        ("flower-pot seeing-double", "2c 2d 3h 4s", "", 14, 4),
        ("mime baron", "Ah", "Kc.steel.red", 16, 0),
    ] {
        let want = if mult == 0 { (16.0 * 1.5_f64.powi(6)).floor() } else { f64::from(chips * mult) };
        assert_eq!(points(balatro(bonuses), played, held), Ok(want), "{bonuses}: {played}");
    }
}

#[test]
fn decimals_are_not_rounded_down_a_point_short() {
    let setup = Setup::from_toml("[edit.high-card]\nchips = 100\n[[bonus]]\ntimes = 1.15").unwrap();
    assert_eq!(points(setup, "As", ""), Ok(115.0));
}

#[test]
fn vast_scores_stay_right_or_are_refused() {
    let kings = "Kh.steel.red Kd.steel.red Kc.steel.red Ks.steel.red";
    let with = |copies: usize| points(balatro(&"baron mime ".repeat(copies)), "2c", kings);
    assert!((with(15).unwrap() / (7.0 * 1.5_f64.powi(4 * 16 * 17)) - 1.0).abs() < 1e-12);
    assert_refused(with(25), "past the limit");
}

#[test]
fn marks_are_part_of_a_deck_and_nothing_to_other_questions() {
    let rules =
        balatro("").remove_cards("Kh 2").add_cards("Kh.glass.red Ax.foil Blank.poly Joker.holo").build().unwrap();
    assert_eq!(Rules::from_toml(&rules.to_toml()).unwrap(), rules);
    let deck = rules.deck();
    let marked: Vec<MarkedCard> = deck.marked_cards().into_iter().filter(|card| card.marks() != 0).collect();
    assert_eq!(deck.marked_names(&marked), ["Kh.glass.red", "Ax.foil", "Joker.holo", "Blank.poly"]);
    assert_eq!(deck.parse("ＫＨ．Ｒｅｄ 3c.steel"), deck.parse("Kh 3c"));
    assert_refused(deck.parse("Kh.glas"), "did you mean `glass`?");
    assert_refused(balatro("").remove_cards("Kh.glass").build(), "`Kh.glass`");
    assert_refused(Rules::standard().deck().parse("Kh.glass"), "no `[[bonus]]`");

    let dotted = Setup::from_toml("[deck]\nranks = ['1', '1.5']\n[[bonus]]\neach = 'scored'\nmark = '5c'\nchips = 1")
        .unwrap()
        .build()
        .unwrap();
    let names = dotted.deck().marked_names(&dotted.deck().parse_marked("1.5c 1.5d.5c").unwrap());
    assert_eq!(
        (names, dotted.deck().parse("1.5c").unwrap()[0].rank()),
        (vec!["1.5c".into(), "1.5d.5c".into()], Some(1))
    );
}

#[test]
fn a_preset_keeps_its_chips_and_bonuses_on_another_deck() {
    let short = || balatro("hack even-steven").ranks("6-A");
    assert_eq!(points(short(), "Tc", ""), Ok(75.0));
    assert!(short().build().unwrap().notes(Lang::English).any(|note| note.contains("`hack` never acts")));
    assert_eq!(points(balatro("smeared").suits(5), "2x 5x 7x 9x Jx", ""), Ok(272.0));
    assert_refused(balatro("").ranks("14").build(), "`11` is new");
    // A bonus that is switched off again leaves no edit behind.
    let file = balatro("four-fingers").build().unwrap().to_toml();
    let without: Vec<&str> = file.lines().filter(|line| !line.starts_with("bonuses")).collect();
    assert_eq!(Rules::from_toml(&without.join("\n")), balatro("").build());
}

#[test]
fn a_bonus_that_cannot_work_is_refused_by_name() {
    for (keys, naming) in [
        ("time = 2", "did you mean `times`?"),
        ("each = 'scoring'", "did you mean `scored`?"),
        ("ranks = 'K'", "`ranks`, which is about cards"),
        ("each = 'held'\nfirst = true", "`first`"),
        ("each = 'held'\nranks = 'Z'", "asks for the ranks `Z`"),
        ("each = 'held'\nmark = 'a.b'", "dot"),
        ("contains = 'flsh'", "did you mean `flush`?"),
        ("edit.flsh = { cards = 4 }", "did you mean `flush`?"),
        ("edit.flush = { chips = 4 }", "unknown key `chips`"),
        ("times = -1", "0 or more"),
        ("times = inf", "expected a number"),
        ("id = 'x'\n[[bonus]]\nid = 'X'", "two bonuses"),
    ] {
        assert_refused(Rules::from_toml(&format!("[[bonus]]\n{keys}")), naming);
    }
    assert_refused(balatro("barn").build(), "did you mean `baron`?");
    assert_refused(Setup::new().level("flush", 2).build(), "`level_chips`");
    assert_refused(points(Setup::new(), "As", ""), "`chips`");
    assert_refused(points(balatro("").board(3), "As", ""), "`board`");
}
