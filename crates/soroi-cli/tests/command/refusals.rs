//! Bad input exits with 2, prints no answer, and names the cause.

use crate::{folder_with, refusal, soroi};

#[test]
fn a_refusal_names_the_cause() {
    let cases = [
        ("ods", "'odds'"),
        ("odds --suit 5", "'--suits'"),
        ("odds --suits -1", "`-1`"),
        ("odds --rules jacks-or-beter", "did you mean `jacks-or-better`?"),
        ("odds --rules missing.toml", "cannot open missing.toml"),
        ("odds --vs holdm", "did you mean `holdem`?"),
        ("odds --json --csv", "--csv"),
        ("odds --luck lots", "`lots`"),
        ("odds --pay flush", "KIND=N"),
        ("simulate --trials 1.5", "`1.5`"),
        ("eval As Zq", "`Zq`"),
        ("eval As Ks --board Ah 7c 2d", "quote them"),
        ("eval --file .", "cannot "),
        ("showdown AsKs", "not 1"),
        ("showdown AsKs ''", "hand 2"),
        ("hold As Ks --top 0", "top"),
        ("hold As Ks 7s 4s 9h 9d 3c 2d --rules balatro --draws 2 --keep 9h3c2d4s --seed 1", "leading holds"),
        ("deal --count 0", "count"),
        ("deal --luck 1e9", "luck"),
        ("tune --aim flush --chance 25", "25%"),
        ("equity AA KK,AZs+", "`AZs+`"),
        ("payback", "pay"),
        ("price --return 97", "97%"),
        ("price --return lots", "`lots`"),
        ("sweep --vary siuts=3..5", "did you mean `suits`?"),
        ("sweep --vary suits=8..3", "`8..3`"),
        ("sweep --vary suits=0..18446744073709551615", "limit of 2000"),
        ("sweep --vary suits=3..5 --suits 4", "both set and varied"),
        ("sweep --vary suits=3..5 --without flsh", "`flsh`"),
    ];
    for (arguments, cause) in cases {
        let message = refusal(&mut soroi(arguments));
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_refusal_is_in_the_language_asked_for() {
    let folder = folder_with("r.toml", "[deck]\nsiuts = 5\n[game]\ndeal = 0\n");
    let cases = [
        ("eval As As", "`As` が2回使われています"),
        ("eval -f -", "標準入力: 2行目: `Zq` はこのデッキのカードではありません"),
        ("odds -r r.toml", "r.toml: ルールに誤りが2か所あります:\n  2行目、1文字目: deck.siuts: `siuts` というキーは"),
        ("odds --vs none.toml", "none.toml を開けません"),
        ("odds --without flsh", "`flsh` という役はありません。`flush` の間違い"),
        ("equity AsKsQs KK", "`AsKsQs` は3枚ですが、このルールの手札は2枚です"),
        ("deal --count 0", "1 以上"),
    ];
    for (arguments, cause) in cases {
        let mut command = soroi(arguments);
        let message = refusal(command.env("SOROI_LANG", "ja").current_dir(&folder).write_stdin("cards\nAs Kd Qh Zq"));
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_rules_file_has_every_fault_listed_under_its_name() {
    let folder = folder_with("r.toml", "[deck]\nsiuts = 5\n[game]\ndeal = 0\n");
    let message = refusal(soroi("odds --rules r.toml").current_dir(&folder));
    assert!(
        message.starts_with("error: r.toml: ") && message.contains("line 2") && message.contains("line 4"),
        "{message}"
    );
}

#[test]
fn a_sign_that_only_looks_like_toml_is_pointed_out() {
    for (line, cause) in [("suits =\u{3000}5", "full-width"), ("suits ＝ ５", "full-width"), ("wild = “2”", "curly")]
    {
        let message = refusal(soroi("odds --rules -").write_stdin(format!("[deck]\n{line}")));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn no_escape_sequence_is_echoed() {
    let folder = folder_with("r.toml", "name = \"\\u001b]0;x\\u0007\"");
    let runs = [
        "odds -r r.toml",
        "eval '\x1b]0;x'",
        "odds -r '\x1b]0;x.toml'",
        "odds '--\x1b]0;x'",
        "odds --order '\x1b]0;x'",
        "eval -f -",
    ];
    for arguments in runs {
        let mut command = soroi(arguments);
        let message = refusal(command.env("CLICOLOR_FORCE", "1").current_dir(&folder).write_stdin("As Kd \x1b]0;x"));
        assert!(!message.contains("\x1b]"), "{arguments:?}: {message:?}");
    }
}
