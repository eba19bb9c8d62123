//! Settings that meet: a preset's with a file's, a file's with a call's, and calls in any order.

use soroi::{
    CardSetup, Dealer, Kind, KindSetup, Lang, Luck, Method, Order, PatternSetup, Reshuffle, Rules, Setup, Side,
};

use crate::random_game::Dice;
use crate::{assert_near, assert_refused, cards};

fn ids(rules: &Rules) -> Vec<&str> {
    rules.kinds().iter().map(Kind::id).collect()
}

fn file(text: &str) -> Rules {
    let rules = Rules::from_toml(text).unwrap();
    assert_eq!(Rules::from_toml(&rules.to_toml()).unwrap(), rules, "{text}");
    rules
}

#[test]
fn each_preset_has_the_draws_of_its_real_game() {
    for name in Setup::presets() {
        let is_dealt_out = ["three-card", "holdem", "short-deck", "razz"].contains(&name)
            || name.starts_with("omaha")
            || name.starts_with("stud");
        let draws = if ["triple-draw", "badugi", "balatro"].contains(&name) { 3 } else { usize::from(!is_dealt_out) };
        assert_eq!(Rules::preset(name).unwrap().draws(), draws, "{name}");
    }
}

#[test]
fn pair_plus_returns_what_is_dealt() {
    let posted = [("straight-flush", 40.0), ("3 of a Kind", 30.0), ("straight", 6.0), ("flush", 4.0), ("Pair", 1.0)];
    let setup =
        posted.iter().fold(Setup::preset("three-card").unwrap().to_one(), |setup, &(id, pay)| setup.pay(id, pay));
    assert_near(setup.build().unwrap().query().payback().unwrap().expected_return(), 21_588.0 / 22_100.0, "Pair Plus");
}

#[test]
fn of_draws_and_limits_that_disagree_the_later_holds() {
    let limits = |setup: Setup| setup.build().unwrap().discard_limits();
    let (stud, stored) = (|| Setup::preset("stud").unwrap(), || Setup::from_toml("[game]\nmax_discards = 0").unwrap());
    assert_eq!([limits(stud().max_discards(2)), limits(stud().draws(2))], [vec![2], vec![7, 7]]);
    assert_eq!([limits(stored()), limits(stored().draws(2))], [vec![], vec![5, 5]]);
    assert_eq!(limits(Setup::preset("eight-card").unwrap().draws(0)).len(), 0);
    assert_eq!(file("base = 'three-card'\n[game]\nmax_discards = 2").discard_limits(), [2]);
    assert_refused(Setup::new().draws(0).max_discards(2).build(), "`draws` is 0");
}

#[test]
fn numbers_in_quotes_and_ids_in_any_case_are_understood() {
    let plain = file("[deck]\nsuits = 5\njokers = 2\n[[hand]]\nid = 'flush'\npay = 2.5\nunless = ['straight']");
    assert_eq!(
        file("[deck]\nsuits = '5'\njokers = '２'\n[[hand]]\nid = 'FLUSH'\npay = '2.5'\nunless = ['straight']"),
        plain
    );
    assert_eq!(
        ids(&file("[[hand]]\nid = '4 of a Kind'\n[[hand]]\nname = '2 Pair'\nunless = ['Flush']"))[..2],
        ["four-of-a-kind", "two-pair"]
    );
    assert_eq!(ids(&file("[[hand]]\nid = '2-pair'\ngroups = [2, 2, 1]"))[0], "2-pair");

    let deuces = Rules::preset("deuces-wild").unwrap();
    let printed = ["Wild Royal", "4 Deuces", "5 of a kind", "QUADS", "Full House"];
    let meant = ["wild-royal", "four-deuces", "five-of-a-kind", "four-of-a-kind", "full-house"];
    assert_eq!(printed.map(|words| deuces.kind(words).unwrap().id()), meant);
    assert_refused(deuces.kind("flush+"), "no hand kind");
}

#[test]
fn an_edit_changes_one_kind_and_keeps_the_rest() {
    let edited =
        file("base = 'jacks-or-better'\n[edit.jacks-or-better]\nranks = 'T-A'\n[edit.Flush]\ncards = 4\npay = 2");
    assert_eq!(ids(&edited), ids(&Rules::preset("jacks-or-better").unwrap()));
    let scored = |text| edited.evaluate(&cards(&edited, text)).unwrap().kind().clone();
    assert_eq!((scored("Tc Td 2h 5s 8s").pay(), scored("2h 5h 9h Kh 3c").pay()), (Some(1.0), Some(2.0)));
    assert_eq!(scored("2h 5h 9h Kd 3c").id(), "high-card");
    assert_refused(Rules::from_toml("[edit.flsh]\ncards = 4"), "did you mean `flush`");
    assert_refused(Rules::from_toml("[edit.flush]\ncards = 6"), "line 2");

    let wiped = file("[[hand]]\nid = 'flush'\ncards = 4");
    assert!(wiped.notes(Lang::English).any(|note| note.contains("[edit.flush]")));
}

#[test]
fn a_place_outlasts_an_inherited_order() {
    let moved = file("base = 'five-suit'\n[[hand]]\nid = 'straight'\nabove = 'flush'");
    assert_eq!(ids(&moved)[3..6], ["straight", "flush", "full-house"]);
    let flagged = Setup::preset("five-suit").unwrap().suits(4).below("straight", "two-pair").build().unwrap();
    assert_eq!(ids(&flagged)[3..8], ["full-house", "flush", "three-of-a-kind", "two-pair", "straight"]);

    let both = Setup::new().above("straight", "flush").order(Order::Rarity).build().unwrap();
    assert_eq!(ids(&both), ids(&Rules::standard()));
    assert!(both.notes(Lang::English).any(|note| note.contains("counting decides where `straight` stands")));
}

#[test]
fn the_order_by_what_is_contained_has_no_paradox() {
    let odds = |order| Setup::new().jokers(1).order(order).build().unwrap().query().odds().unwrap();
    let by_contained = odds(Order::Contains);
    assert!(odds(Order::Rarity).has_paradox() && by_contained.is_consistent());
    assert!(by_contained.rows().is_sorted_by_key(soroi::OddsRow::contained));
}

#[test]
fn the_rules_own_dealer_serves_until_another_is_asked_for() {
    let (lucky, rigged) = (file("[dealer]\nluck = 1.5"), file("[dealer]\nrates = { Flush = '10%', straight = 0.007 }"));
    let flush = |query: soroi::Query| query.odds().unwrap().row("flush").unwrap().probability();
    let (fair, luck) = (Rules::standard(), Luck::new(1.5).unwrap());
    assert_eq!([flush(lucky.query()), flush(rigged.query())], [flush(fair.query().luck(luck)), 0.1]);
    assert_eq!(flush(rigged.query().luck(Luck::FAIR)), flush(fair.query()));
    assert!(rigged.to_toml().contains("straight = \"0.7%\""));

    let mut told = Dealer::new(&fair, 3);
    told.set_luck(luck);
    assert_eq!(Dealer::new(&lucky, 3).deal().unwrap(), told.deal().unwrap());
    let seats = |setup: soroi::RoundSetup| setup.replay(&[soroi::Action::Deal]).unwrap().seats().to_vec();
    assert_eq!(seats(lucky.round(3)), seats(fair.round(3).luck(luck)));

    let random = [lucky.range("random").unwrap(), lucky.range("random").unwrap()];
    assert_refused(lucky.query().equity(&random, Method::Auto { seed: 0 }), "`[dealer]`");
    assert_eq!(Setup::from_toml(&rigged.to_toml()).unwrap().luck(0.0).build().unwrap().dealer_rates(), None);
    assert_refused(Rules::from_toml("[dealer]\nluck = 1\nrates = { flush = 0.1 }"), "not both");
    assert_refused(Rules::from_toml("[dealer]\nrates = { five-of-a-kind = 0.1 }"), "dealer.rates.five-of-a-kind");
}

#[test]
fn calls_in_any_order_set_all_that_a_file_does() {
    let wanted = file(
        "name = 'Mine'\n[deck]\nranks = '8-A'\njokers = 1\n[game]\ndeal = 7\nscore = 4\nboard = 4\nuse_hole = 2\ndraws = 0\n\
         reshuffle = 'others'\n[dealer]\nluck = 2\n[[card]]\nid = 'Red9'\nranks = '9'\nsuits = 'd h'\ncount = 2\n\
         [[hand]]\nid = 'steps'\nrun = 2\nwidth = 2\nunless = ['flush']\nabove = 'flush'\npay = 6\n[edit.straight]\nsteps = [1, 2]",
    );
    let steps = || PatternSetup::new().run(2).width(2).unless(vec![PatternSetup::builtin("flush")]);
    let calls: [&dyn Fn(Setup) -> Setup; 14] = [
        &|setup| setup.name("Mine"),
        &|setup| setup.ranks("8-A"),
        &|setup| setup.jokers(1),
        &|setup| setup.deal(7),
        &|setup| setup.score(4),
        &|setup| setup.board(4),
        &|setup| setup.use_hole(2),
        &|setup| setup.draws(0),
        &|setup| setup.reshuffle(Reshuffle::Others).luck(2.0),
        &|setup| setup.card(CardSetup::new("Red9", "9", "d h").count(2)),
        &|setup| setup.hands([KindSetup::new("steps").pattern(steps()).above("flush")]),
        &|setup| setup.pay("steps", 5.0),
        &Setup::to_one,
        &|setup| setup.edit(KindSetup::new("straight").pattern(PatternSetup::new().steps(&[1, 2]))),
    ];
    for seed in 0..20 {
        let setup = Dice::new(seed).shuffled(calls.to_vec()).into_iter().fold(Setup::new(), |setup, call| call(setup));
        assert_eq!(setup.build().unwrap().to_toml(), wanted.to_toml());
    }
    let (hi_lo, listed) = (|| Setup::preset("stud-hi-lo").unwrap(), "2c 3c 4c 5c 6c");
    assert_eq!(
        hi_lo().side(Side::Low).pay("high-card", 1.0).build(),
        hi_lo().pay("high-card", 1.0).side(Side::Low).build()
    );
    assert_eq!(Setup::new().jokers(1).cards(listed).build(), Setup::new().cards(listed).jokers(1).build());
}

#[test]
fn a_low_ladder_is_made_for_any_ranks_and_size() {
    let standard = Rules::standard();
    let low = Setup::new().low(true).hands(standard.low_ladder()).build().unwrap();
    assert_eq!(ids(&low), ids(&Rules::preset("ace-to-five").unwrap()));
    let split = Setup::preset("stud").unwrap().low_hands(standard.low_half_ladder()).build().unwrap();
    assert_eq!(split.low_half().unwrap().kinds(), Rules::preset("stud-hi-lo").unwrap().low_half().unwrap().kinds());

    for (ranks, size) in [("one two Page Knight 王 A", 3), ("1-9", 6), ("Q-A", 5), ("2-A", 1)] {
        let setup = Setup::new().ranks(ranks).suits(3).deal(size).score(size);
        let high = setup.build().unwrap();
        let low = file(&setup.clone().low(true).hands(high.low_ladder()).build().unwrap().to_toml());
        let odds = low.query().odds().unwrap();
        assert_eq!(odds.row("high-card").unwrap().count(), 0.into(), "{ranks}");
        assert!(setup.low_hands(high.low_half_ladder()).build().unwrap().low_half().is_some());
    }
}

#[test]
fn a_hand_plays_the_equal_card_that_wins_a_tie_break() {
    let text = "[game]\ndeal = 7\nsuit_tiebreak = 'after-kickers'\n[[card]]\nid = 'Plain'\nranks = 'Q'\nsuits = 'none'\n\
                [[card]]\nid = 'Low'\nranks = 'Q'\nsuits = 'c'";
    let rules = file(text);
    for (hands, board) in [
        (["Qs Plain", "Qc 2d"], "Jh Td 9c 8c 3s"),
        (["Qs Low", "Qh 2d"], "Jh Td 9c 8c 3s"),
        (["Plain Qs", "Qh Low"], "Kh Kd Kc 2c 3s"),
    ] {
        let showdown = rules.showdown(&hands.map(|hand| cards(&rules, hand)), &cards(&rules, board)).unwrap();
        let is_led_by_queens = !board.starts_with('K');
        assert_eq!(showdown.winners(), if is_led_by_queens { &[0][..] } else { &[0, 1] }, "{hands:?}");
    }
}

#[test]
fn rules_with_a_board_take_no_more_cards_than_they_deal() {
    let rules = Rules::preset("holdem").unwrap();
    let (two, three, board) = (cards(&rules, "Qh Qd"), cards(&rules, "As Ks Qs"), cards(&rules, "Js Ts 2c 3d 4h 5h"));
    assert_refused(rules.showdown(&[&three, &two], &board[..5]), "2 hole cards");
    assert_refused(rules.showdown(&[&three[..2], &two], &board), "5 board cards");
    assert_refused(rules.evaluate_with_board(&three, &board[..3]), "2 hole cards");
    assert_refused(rules.query().held(&three).board(&board[..3]).odds(), "2 hole cards");
}

#[test]
fn range_words_mean_what_players_mean_or_say_how_to_write_it() {
    let (holdem, omaha) = (Rules::preset("holdem").unwrap(), Rules::preset("omaha").unwrap());
    let hands = |word: &str| {
        let ranges = [word, "random"].map(|word| holdem.range(word).unwrap());
        holdem.query().equity(&ranges, Method::Sample { trials: 1, seed: 0 }).unwrap().players()[0].combinations()
    };
    assert_eq!(["AXo", "AXs", "XA", "AsX", "A?", "XX"].map(hands), [144, 48, 192, 48, 198, 1326].map(Into::into));
    assert_refused(omaha.range("AKQJs"), "`AKQJss` for single-suited or `AKQJds` for double-suited, or `JsAKQ`");
    assert!(["JsAKQ", "AKQJss", "AhKQJs", "AAxx"].iter().all(|word| omaha.range(word).is_ok()));
    assert_refused(holdem.range("AxKx"), "here `AKs`");
    assert_eq!(holdem.range("98s+").unwrap().connectors().next(), Some(("98s+", "AKs-98s".to_owned())));
    assert_refused(holdem.deck().parse("Stone"), "`Blank`");
    assert_refused(Setup::new().add_cards("Wild 9h").build(), "`9_`");
}
