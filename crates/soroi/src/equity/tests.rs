//! The two exact methods must agree. The library's tests check whichever is chosen against brute force.

use super::by_boards;
use super::by_ranks::ByRanks;
use super::spot::Spot;
use crate::{Control, Range, Setup};

#[test]
fn counting_by_ranks_equals_counting_by_boards() {
    let preset = |name| Setup::preset(name).unwrap();
    let four_card_flush = "base = 'holdem'\n[deck]\nranks = '8-A'\n[game]\ndeal = 5\nboard = 3\nscore = 4\n\
                           [[hand]]\nid = 'flush'\nsuits = 'h s'\n[[hand]]\nid = 'straight'\n[[hand]]\nid = 'one-pair'";
    let spots: [(Setup, &[&str], &str); 13] = [
        (preset("holdem"), &["AsKs", "QsJs"], ""),
        (preset("holdem").suits(3).without("royal-flush"), &["Ah5h", "KK,65s"], "4h"),
        (preset("holdem").remove_cards("7 Ks"), &["AsTs", "9s8s", "2c2d"], "Qs"),
        (preset("holdem").suits(1), &["AcKc", "random"], "2c 9c"),
        (preset("short-deck"), &["AsKs", "QhQd"], ""),
        (preset("short-deck"), &["KK+,AKs:0.3", "AQ,9h8h,JJ@40"], ""),
        (preset("holdem"), &["random", "77+,A5s"], "2s 9s Td"),
        (preset("holdem"), &["AsKs", "TT+", "T9s,87s"], "Js 7h"),
        (preset("holdem").ranks("9-A").suits(5).remove_cards("Ax Td"), &["AK", "QQ,JTs"], "9x"),
        (preset("holdem").ranks("T-A").suits(2).decks(3).with("flush-house"), &["AA,KQs", "random"], "Tc"),
        (preset("omaha").ranks("8-A"), &["AsAhKsKh", "JdTd9c8c"], ""),
        (preset("omaha").ranks("T-A"), &["AsQsJs Kd", "random"], "Ts Th"),
        (Setup::from_toml(four_card_flush).unwrap(), &["random", "AQ+", "JhTh"], ""),
    ];
    for (setup, texts, board) in spots {
        let rules = setup.build().unwrap();
        let ranges: Vec<Range> = texts.iter().map(|text| rules.range(text).unwrap()).collect();
        let (query, control) = (rules.query().board(&rules.deck().parse(board).unwrap()), Control::new());
        let spot = Spot::new(&query, &ranges).unwrap();
        let by_ranks = ByRanks::new(&spot, &spot.symmetry(), 0.0, &control).unwrap().expect("the method applies");
        let mut sums =
            [by_ranks.count(&control).unwrap(), by_boards::count(&spot, &spot.symmetry(), &control).unwrap()];
        let [one, other] = sums.each_mut().map(|sums| {
            let kinds: Vec<_> = (0..ranges.len()).flat_map(|player| sums.kinds(player).to_vec()).collect();
            [kinds, sums.by_winners.clone()].concat()
        });
        for (one, other) in one.iter().zip(other) {
            assert_eq!(one.count, other.count, "{texts:?}");
            assert!((one.weight - other.weight).abs() < 1e-9 * other.weight.max(1e3), "{texts:?}");
        }
    }
}
