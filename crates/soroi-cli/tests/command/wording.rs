//! Messages say what is true of the case in hand.

use crate::{answer, folder_with, refusal, said, soroi, text};

fn notes(arguments: &str) -> String {
    text(&soroi(arguments).assert().success().get_output().stderr)
}

#[test]
fn a_chance_says_whether_it_is_of_containing_or_of_scoring() {
    let tuned = said("tune --aim one-pair --chance 45%");
    assert!(tuned.contains("Contains One pair") && tuned.contains("which `odds` shows, is then 39.1"), "{tuned}");
    assert!(said("hold As Ad 3c 5d 9h --aim two-pair+").contains("Scores Two pair or better"));
    assert!(said("odds").contains("for the best hand that it makes"));
    assert!(said("reach As Ad 3c 5d 9h").contains("contains that hand"));
}

#[test]
fn better_kinds_are_blamed_only_where_they_take_deals() {
    assert!(!refusal(&mut soroi("tune --aim royal-flush --chance 1%")).contains("better kinds"));
    assert!(refusal(&mut soroi("tune --aim straight --chance 90%")).contains("better kinds"));
}

#[test]
fn wild_cards_are_blamed_and_rarity_advised_only_where_that_is_so() {
    let tame = said("odds -r eight-card --order rarity");
    assert!(tame.contains("either way round") && !tame.contains("Wild"), "{tame}");
    assert!(said("odds --jokers 1 --order rarity").contains("Wild cards"));
    assert!(said("odds --suits 5").contains("--order rarity"));
    let folder = folder_with("dear.toml", "hand = [{ id = 'x', run = 4, rainbow = true, below = 'straight' }]");
    assert!(answer(soroi("odds -r dear.toml --deal 13").current_dir(&folder)).contains("--order rarity"));
    let hopeless = said("odds --jokers 1");
    assert!(hopeless.contains("comes more often") && !hopeless.contains("--order rarity"), "{hopeless}");
}

#[test]
fn a_deck_file_names_its_rules_and_may_be_compared() {
    let folder = folder_with("b.csv", "card,count\nAs,3\nKh,2\nQd,1\n");
    let rules = answer(soroi("rules --deck b.csv").current_dir(&folder));
    assert!(
        rules.contains("name = \"b\"") && !rules.contains("Standard") && !rules.contains("name_ja = \"ス"),
        "{rules}"
    );
    assert!(
        answer(soroi("odds --deal 3 --score 3 --vs b.csv").current_dir(&folder))
            .contains("The other rules are b: 3 cards from 6")
    );
    let refused = refusal(soroi("odds --rules b.csv").current_dir(&folder));
    assert!(refused.lines().count() == 1 && refused.contains("--deck"), "{refused}");
}

#[test]
fn likely_slips_get_a_note() {
    assert!(notes("showdown As Ks Qh Qd").contains("4 players hold one card each"));
    assert_eq!(notes("showdown AsKs QhQd"), "");
    assert!(!notes("showdown As Ks --deal 1 --score 1").contains("one card each"));
    assert!(notes("odds --deal 4 --json").contains("Flush, Straight"));
    assert!(said("equity QQ@0.5,JJ AsKs --board 2c3d8h").contains("`@0.5` is 0.5%"));
    assert!(!said("equity QQ@50,JJ@0.5%,TT:0.5 AsKs --board 2c3d8h").contains("is a percent"));
}

#[test]
fn great_luck_gives_bounds_in_place_of_strings_of_nines() {
    let table = said("odds --luck -60");
    assert!(table.contains("Royal flush 4 0.000154% <0.0000001% <0.0000001% "), "{table}");
    assert!(table.contains("50.118% >99.999999% 100%"), "{table}");
}

#[test]
fn prose_says_ten_in_digits() {
    assert!(said("showdown TsTd 9s9d").ends_with("10-10 beats 9-9."));
}

#[test]
fn pays_for_the_wrong_number_of_coins_get_a_note() {
    let five_coins =
        "payback --rules three-card --draws 1 --pay straight-flush=100,three-of-a-kind=50,straight=15,flush=5";
    assert!(said(five_coins).contains("give --bet 5"));
    assert!(!said(&format!("{five_coins} --bet 5")).contains("--bet"));
    assert!(!said("payback --rules three-card --pay straight-flush=400,flush=2").contains("--bet"));
    assert!(said("payback --rules three-card --pay flush=2 --bet 5").contains("less than the bet of 5"));
}

#[test]
fn numbers_as_suit_names_point_to_a_sweep() {
    assert!(notes("odds --suits 4,5,6").contains("`soroi sweep --vary suits=4,5,6`"));
    assert_eq!(notes("odds --suits cups,coins,5"), "");
}

#[test]
fn a_sweep_maps_the_orders_and_says_where_hands_change_places() {
    let map = said("sweep --vary suits=4,5,17 --vary ranks=13..14");
    assert!(map.contains("4 A A 5 B A 17 ? ?") || map.contains("4 A A 5 B B 17 ? ?"), "{map}");
    assert!(map.contains("Flush Full house suits 4 → 5 ranks 13") && map.contains("? suits 17, ranks 13: "), "{map}");
}

#[test]
fn a_return_that_no_table_reaches_is_said_to_be_so() {
    let game = "price --rules three-card --pay straight-flush=9,three-of-a-kind=5 --vary straight";
    assert!(said(&format!("{game} --return 500%")).contains("No table can reach the target"));
    assert!(refusal(&mut soroi(&format!("{game} --return 1%"))).contains("no table can reach 1%"));
}

#[test]
fn rates_are_labelled_wherever_luck_is() {
    let hand = "Ah Kh 3h";
    let (reach, hold) = (format!("reach {hand}"), format!("hold {hand}"));
    for command in ["odds", "simulate --trials 99", "deal", &reach, &hold, "payback --pay flush=1", "price --return 9%"]
    {
        let answer = said(&format!("{command} --rules three-card --rate Flush=10%"));
        assert!(answer.contains("Rates: not a fair deal, but Flush 10%"), "{command}: {answer}");
    }
}

#[test]
fn no_cell_leaves_the_reader_guessing() {
    for (arguments, words) in [
        ("hold 2c 3d 7h 9s Jc -r jacks-or-better --top 32", "nothing 2c 3d 7h 9s Jc"),
        ("odds --suits 5", "Full house * "),
        ("odds --suits 5", "* Full house ranks above Flush"),
        ("odds --suits 16 --vs standard", "297× rarer"),
        ("odds -r jacks-or-better", "before any draw"),
        ("odds -r jacks-or-better", "`payback` gives the chances after the draw"),
        ("odds --ranks 9-A --aim flush", "After 1 draw"),
        ("odds --luck 1", "Hand if fair if fair with luck with luck with luck"),
    ] {
        assert!(said(arguments).contains(words), "{arguments}: {}", said(arguments));
    }
    assert!(!said("equity AsAh 7c2d --board AdAcKs --by-hand").contains("-0.0"));
}

#[test]
fn pays_to_one_are_said_to_include_the_stake() {
    let game = "--rules three-card --to-one --pay straight-flush=40,flush=4";
    for command in ["payback", "hold As Ks 2s", "eval As Ks 5s", "price --return 90%"] {
        assert!(said(&format!("{command} {game}")).contains("Pays shown include the stake"), "{command}");
    }
    let table = said(&format!("payback {game}"));
    assert!(table.contains("Straight flush 41 40 to 1") && table.contains("Return as dealt"), "{table}");
    for command in ["payback", "price --return 90%"] {
        assert!(refusal(&mut soroi(&format!("{command} {game} --bet 5"))).contains("not both"), "{command}");
    }
}

#[test]
fn each_side_of_a_comparison_is_labelled_with_its_own_dealer() {
    let folder = folder_with("lucky.toml", "[dealer]\nluck = 1\n");
    let last_heading = |arguments: &str| {
        let page = answer(soroi(&format!("odds {arguments} --markdown")).current_dir(&folder));
        page.lines().rfind(|line| line.starts_with("| Hand")).unwrap().to_owned()
    };
    assert!(last_heading("--vs lucky.toml").contains("these rules | Chance, other rules with luck |"));
    assert!(last_heading("-r lucky.toml --vs standard").contains("these rules with luck | Chance, other rules |"));
    assert!(answer(soroi("sweep -r lucky.toml --vary suits=4").current_dir(&folder)).contains("a fair deal"));
}

#[test]
fn a_table_shows_what_its_order_and_its_runs_go_by() {
    assert!(said("odds --order contains").contains("contain it"));
    assert!(said("sweep --order contains --vary suits=4").contains("that a deal contains"));
    assert!(said("odds --ranks 12").contains("A also plays below 3"));
    assert!(!said("odds -r holdem --aim flush").contains("After"));
}
