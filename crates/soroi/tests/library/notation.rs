use soroi::{Rules, Setup};

use crate::assert_refused;

fn read(rules: &Rules, text: &str) -> soroi::Result<String> {
    Ok(rules.deck().names(&rules.deck().parse(text)?).join(" "))
}

#[test]
fn every_notation_reads_alike() {
    let rules = Setup::new().suits(5).jokers(1).build().unwrap();
    let spellings = [
        "Ah Tc Kx Joker",
        "aHtCkXjk",
        "A♥ 10♧ K☆ *",
        "♡A,♣10,★K,🃏",
        "H1C10X13 JOKER",
        "14h;10c;13x;jk",
        "🂱🃚 Kx ジョーカー",
        "ハートのエース、クローバーの10、星のK、ｼﾞｮｰｶｰ",
        "Ａｈ　１０ｃ－Ｋｘ，＊",
        "[\"A♥\u{fe0f}\", 'Tc', (Kx), “Jk”]",
    ];
    for text in spellings {
        assert_eq!(read(&rules, text).unwrap(), "Ah Tc Kx Joker", "{text}");
    }
}

#[test]
fn a_decks_own_names_come_before_court_numbers() {
    let numbered = Setup::new().ranks("1-15").build().unwrap();
    assert_eq!(read(&numbered, "S1 S13 11h Td 1c11c").unwrap(), "1s 13s 11h 10d 1c 11c");
    assert_refused(read(&numbered, "Ks"), "`Ks`");

    let tarot = Setup::new().ranks("1 2 Page Knight King").suit_names("Cups Coins 剣").build().unwrap();
    assert_eq!(
        read(&tarot, "pagecups COINSknight 剣の2 KingCupsKing剣").unwrap(),
        "PageCups KnightCoins 2剣 KingCups King剣"
    );
}

#[test]
fn errors_quote_the_word_as_written() {
    let rules = Setup::new().ranks("6-A").remove_cards("7c").build().unwrap();
    for (text, word) in [
        ("As Zq", "`Zq`"),
        ("2h", "`2h`"),
        ("♣7", "`♣7`"),
        ("10h 10H", "`10H`"),
        ("🂬", "🂬"),
        ("AsK", "`AsK`"),
        ("Jk", "`Jk`"),
    ] {
        assert_refused(read(&rules, text), word);
    }
    assert_refused(read(&rules, "\u{1b}[2J"), "`\\u{1b}`");
    assert_refused(read(&rules, &"As".repeat(40_000)), "limit");
}
