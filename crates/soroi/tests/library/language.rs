//! Odd cards and the pattern keys, as people write them.

use soroi::{Lang, Rules, Setup};

use crate::{assert_refused, cards};

fn rules(text: &str) -> Rules {
    Rules::from_toml(text).unwrap()
}

/// The kind, and the faces played.
fn judged(rules: &Rules, hand: &str) -> String {
    let hand = rules.evaluate(&cards(rules, hand)).unwrap();
    let faces: Vec<_> = hand.played().iter().map(|card| card.plays_as()).collect();
    format!("{}: {}", hand.kind().id(), rules.deck().names(&faces).join(" "))
}

fn notes(setup: Setup) -> String {
    setup.build().unwrap().notes(Lang::English).collect::<Vec<_>>().join("\n")
}

fn ids(rules: &Rules) -> Vec<&str> {
    rules.kinds().iter().map(|kind| kind.id()).collect()
}

#[test]
fn each_odd_card_shows_the_face_that_it_took() {
    let rules = Setup::new().add_cards("Bug 9_ _s Blank").build().unwrap();
    assert_eq!(judged(&rules, "Bug Kc Kd 7h 2s"), "one-pair: Kd Kc As 7h 2s");
    assert_eq!(judged(&rules, "Bug 9c 8d 7h 5s"), "straight: 9c 8d 7h 6s 5s");
    assert_eq!(judged(&rules, "9_ 2h 5h Jh Kh"), "flush: Kh Jh 9h 5h 2h");
    assert_eq!(judged(&rules, "_s 2s 5s Js As"), "flush: As Ks Js 5s 2s");
    assert_eq!(judged(&rules, "Blank Ks Kd 4c 2h"), "one-pair: Ks Kd 4c 2h");
    assert_eq!(judged(&rules, "Blank"), "high-card: ");
    assert_eq!(cards(&rules, "9＿ ♠_ BUGblank"), cards(&rules, "_9 _s Bug Blank"));
}

#[test]
fn the_bug_gives_the_published_odds() {
    let odds = Setup::new().add_cards("Bug").build().unwrap().query().odds().unwrap();
    let counts: Vec<String> = odds.rows().iter().map(|row| row.count().to_string()).collect();
    assert_eq!(counts[..7], ["1", "24", "180", "828", "4368", "7804", "20532"]);
}

#[test]
fn a_decks_own_names_win_over_the_built_in_cards() {
    let own = rules("[[card]]\nid = 'Bug'\nname = 'Beetle'\nranks = '2'\nsuits = 'none'");
    assert_eq!(judged(&own, "Bug 2c"), "one-pair: 2c Bug");
    assert_eq!(own.card_label(cards(&own, "bug")[0], Lang::Japanese), "Beetle");
    let suit = Setup::new().suit_names("_ o").build().unwrap();
    assert_eq!(cards(&suit, "9_")[0].suit(), Some(0));
}

#[test]
fn a_listed_deck_does_not_count_an_own_card_twice() {
    let table = "[[card]]\nid = 'Red9'\nranks = '9'\nsuits = 'd h'\n";
    let size = |setup: Setup| setup.deal(1).build().unwrap().deck().size();
    let read = |deck: &str| Setup::from_toml(&format!("[deck]\n{deck}\n{table}")).unwrap();
    assert_eq!([size(read("")), size(read("cards = 'As Red9 Red9'")), size(read("").cards("As Ks"))], [53, 3, 2]);
}

#[test]
fn a_built_in_id_keeps_its_other_keys_except_in_format_1() {
    let hand = "[[hand]]\nid = 'flush'\ncards = 4";
    let [unsaid, second, first] = ["", "format = 2", "format = 1"].map(|format| rules(&format!("{format}\n{hand}")));
    assert_eq!(unsaid, second);
    assert!(judged(&second, "As Kh 7d 2c").starts_with("high-card"));
    assert!(judged(&first, "As Kh 7d 2c").starts_with("flush"));
    assert!(first.notes(Lang::English).any(|note| note.contains("`flush`") && note.contains("suited = true")));

    let migrated = rules(&first.to_toml());
    assert!(first.to_toml().starts_with("format = 2"));
    assert_eq!(migrated, first);
    assert!(migrated.notes(Lang::English).all(|note| !note.contains("suited")));
}

#[test]
fn surprises_are_noted() {
    let read = |text| Setup::from_toml(text).unwrap();
    let noted = [
        (Setup::new().deal(4), "Flush, Straight"),
        (Setup::new().score(4), "Five of a kind, Full house"),
        (Setup::new().ranks("1-13"), "10-J-Q-K-A"),
        (Setup::new().ranks("A-K"), "10-J-Q-K-A"),
        (read("base = 'jacks-or-better'\n[[hand]]\nid = 'flush'"), "pays"),
        (read("[[hand]]\nid = 'x'\ngroups = [4]\nnatural = true\nwilds = 2"), "`x` takes 6 cards"),
        (read("[[hand]]\nid = 'one-pair'\nunless = ['three-of-a-kind']"), "never found"),
    ];
    for (setup, words) in noted {
        assert!(notes(setup.clone()).contains(words), "{words:?} is not in {:?}", notes(setup));
    }
    for setup in
        Setup::presets().map(|name| Setup::preset(name).unwrap()).chain([Setup::new().ranks("1-13").wrap(true)])
    {
        assert_eq!(notes(setup), "");
    }
}

#[test]
fn an_optional_hand_is_set_aside_and_kept() {
    let text =
        "[[hand]]\nname = 'Three pairs'\ngroups = [2, 2, 2]\npay = 7\noptional = true\n[[hand]]\nname = 'One pair'";
    let five = rules(text);
    assert_eq!((ids(&five), five.set_aside()[0].id()), (vec!["one-pair", "high-card"], "three-pairs"));
    assert!(five.set_aside()[0].reason(Lang::English).contains("takes 6 cards"));
    let six = Setup::from_toml(&five.to_toml()).unwrap().deal(6).score(6).build().unwrap();
    assert_eq!((six.kinds()[0].pay(), six.set_aside().len()), (Some(7.0), 0));
}

#[test]
fn one_hand_is_added_or_moved_without_the_rest() {
    let text = "base = 'jacks-or-better'\n[[hand]]\nid = 'flush'\nabove = 'full-house'\n\
                [[hand]]\nid = 'blaze'\ncards = 5\nranks = 'J-K'\nbelow = 'straight'";
    let rules = rules(text);
    assert_eq!(ids(&rules)[3..7], ["flush", "full-house", "straight", "blaze"]);
    assert_eq!((rules.kinds()[3].pay(), rules.notes(Lang::English).count()), (Some(6.0), 0));
    let moved = Setup::new().below("flush", "straight").above("flush-house", "full-house").build().unwrap();
    assert_eq!(ids(&moved)[4..8], ["flush-house", "full-house", "straight", "flush"]);
    assert_refused(Setup::new().above("flush", "fulhouse").build(), "`full-house`?");
}

#[test]
fn faulty_cards_and_patterns_are_refused_with_their_line_and_cure() {
    let refusals = [
        ("[[card]]\nid = 'As'\nranks = 'any'\nsuits = 's'", "line 2, column 1: card[0].id: the card id `As` already"),
        (
            "[[card]]\nid = 'Odd'\nranks = 'Z'\nsuits = 's'",
            "line 3, column 1: card[0].ranks: `Odd` asks for the ranks `Z`",
        ),
        ("[[card]]\nid = 'Odd'\nranks = 'A'", "needs `suits`"),
        ("[[card]]\nid = 'Odd'\nranks = 'A'\nsuits = 'any'\nwild_in = ['strait']", "did you mean `straight`?"),
        ("[[hand]]\nid = 'x'\nparts = [{ groups = [3] }, { run = 4 }]", "takes 7 cards"),
        ("[[hand]]\nid = 'x'\nparts = [\n{ run = 2 },\n{ rnu = 2 }]", "line 5, column 3: hand[0].parts[1].rnu"),
        ("[[hand]]\nid = 'x'\nparts = [{ run = 2, also = ['one-pair'] }]", "put them on the hand"),
        ("[[hand]]\nid = 'x'\nparts = [{ run = 2, wilds = 1 }]", "move the key"),
        ("[[hand]]\nid = 'x'\nparts = []", "must be from 1"),
        ("[[hand]]\nid = 'x'\ncards = 5\nunless = ['flsh']", "did you mean `flush`?"),
        ("[[hand]]\nid = 'flush'\nrainbow = true", "suited = false"),
        ("[[hand]]\nid = 'flush'\nsuit_sets = ['d q']", "`d q`"),
        ("[[hand]]\nid = 'x'\ncards = 3\nsteps = [2]", "goes only with `run`"),
        ("[[hand]]\nid = 'straight'\nsteps = [0]", "must be from 1"),
        ("[deck]\nranks = '1-32'\n[game]\nscore = 9\n[[hand]]\nid = 'straight'\nsteps = [1, 2, 3]", "fewer `steps`"),
        (
            "[deck]\njokers = 13\n[game]\ndeal = 20\nscore = 13\n[[hand]]\nid = 'x'\ncards = 13\nunless = ['flush']",
            "tries",
        ),
    ];
    for (text, cause) in refusals {
        assert_refused(Rules::from_toml(text), cause);
    }
}

#[test]
fn a_suit_keeps_its_symbol_and_colour_for_as_long_as_the_deck_has_it() {
    let deck = "[deck]\nsuits = ['Cups', 'Coins', 'h']\n";
    let text = format!("{deck}symbols = {{ coins = '◎' }}\ncolours = {{ hearts = '#123abc' }}");
    let chosen = rules(&text);
    assert_eq!([0, 1, 2].map(|suit| chosen.suit_symbol(suit)), [None, Some("◎"), Some("♥")]);
    assert!(chosen.to_toml().contains(r##"colours = { h = "#123abc" }"##));
    assert_eq!(rules(&chosen.to_toml()), chosen);
    assert!(!Setup::from_toml(&text).unwrap().suits(4).build().unwrap().to_toml().contains("symbols"));
    for (key, cause) in [
        ("symbols = { Coin = '◎' }", "Coins"),
        ("symbols = { Coins = 'coin' }", "one character"),
        ("colours = { Coins = 'red' }", "#a86400"),
    ] {
        let error = Setup::from_toml(&format!("{deck}{key}")).unwrap().build().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn every_key_is_said_back() {
    let rules = rules(
        "[game]\nscore = 7\ndeal = 7\n[[hand]]\nid = 'a'\nparts = [{ groups = [3] }, { run = 4, suited = true }]\n\
         [[hand]]\nid = 'b'\nrun = 4\nsteps = [1, 2]\nsuit_sets = ['d h', 'c s']\nunless = ['one-pair']\n\
         [[hand]]\nid = 'c'\ncards = 4\nrainbow = true\nranks = 'J-A'\nalso = [{ groups = [2] }]",
    );
    let said: Vec<String> = rules.kinds().iter().map(|kind| rules.explain(kind, Lang::English)).collect();
    let want = [
        "3 cards of one rank, plus (a run of 4 ranks, all of one suit).",
        "A run of 4 ranks, each 1 or 2 above the last, all diamonds or hearts, or else all clubs or spades, unless they hold 2 cards of one rank.",
        "4 cards, from the ranks J-A, each of a different suit, that also hold 2 cards of one rank.",
    ];
    assert_eq!(said[..3], want);
}
