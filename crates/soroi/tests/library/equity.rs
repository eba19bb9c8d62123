use std::collections::BTreeMap;

use soroi::{Card, Control, Equity, Method, Range, Rules, Setup};

use crate::naive::{picks, without};
use crate::random_game::{Dice, Game};
use crate::{assert_near, assert_refused, cards};

/// A range as text, and the same as a weight for any sorted hand.
enum Plain {
    Named(Vec<Card>),
    Weighted(Vec<(Vec<Card>, f64)>),
    Random,
}

fn sorted(mut cards: Vec<Card>) -> Vec<Card> {
    cards.sort();
    cards
}

impl Plain {
    fn read(&self, rules: &Rules) -> Range {
        let hand = |cards: &[Card]| rules.deck().names(cards).concat();
        let text = match self {
            Self::Named(cards) => hand(cards),
            Self::Weighted(hands) => hands.iter().map(|(cards, weight)| format!("{}:{weight},", hand(cards))).collect(),
            Self::Random => "random".into(),
        };
        rules.range(&text).unwrap()
    }

    /// Each way to deal the range, the cards that it takes, and its weight.
    fn deals(&self, stock: &[Card], hole: usize) -> Vec<(Vec<Card>, Vec<Card>, f64)> {
        let weight = |cards: &Vec<Card>| match self {
            Self::Weighted(hands) => {
                hands.iter().rfind(|(hand, _)| *hand == sorted(cards.clone())).map(|&(_, weight)| weight)
            }
            _ => Some(1.0),
        };
        match self {
            Self::Named(cards) => picks(stock, hole - cards.len())
                .into_iter()
                .map(|more| ([&cards[..], &more].concat(), more, 1.0))
                .collect(),
            _ => picks(stock, hole)
                .into_iter()
                .filter_map(|cards| Some((cards.clone(), cards.clone(), weight(&cards)?)))
                .collect(),
        }
    }
}

#[derive(Clone, Default)]
struct Totals {
    wins: u64,
    ties: u64,
    scoops: u64,
    share: f64,
    low_share: f64,
    lows: f64,
    /// By the name of a class: its weight, and that of the pots that it wins.
    by_class: BTreeMap<String, (f64, f64)>,
    kinds: [f64; 8],
}

/// For hands of up to three cards.
fn class_name(rules: &Rules, hand: &[Card]) -> String {
    let (deck, high_first) = (rules.deck(), sorted(hand.to_vec()).into_iter().rev());
    let names = high_first.map(|card| card.rank().map_or_else(|| deck.name(card), |rank| deck.ranks()[rank].clone()));
    let shares_a_suit = picks(hand, 2).iter().any(|two| two[0].suit().is_some() && two[0].suit() == two[1].suit());
    let suffix = match hand {
        [one, other] if one.rank().zip(other.rank()).is_some_and(|(a, b)| a != b) => ["o", "s"],
        [_, _, _] => ["r", "ss"],
        _ => ["", ""],
    };
    names.collect::<String>() + suffix[usize::from(shares_a_suit)]
}

/// The number of deals, their weight, and each player's totals.
fn brute_force(rules: &Rules, ranges: &[Plain], board: &[Card], stock: &[Card]) -> (u64, f64, Vec<Totals>) {
    let mut matchups = vec![(Vec::<Vec<Card>>::new(), stock.to_vec(), 1.0)];
    for range in ranges {
        let seat = |(hands, stock, weight): &(Vec<Vec<Card>>, Vec<Card>, f64)| {
            let deals = range.deals(stock, rules.hole()).into_iter();
            deals
                .map(|(hand, taken, more)| ([&hands[..], &[hand]].concat(), without(stock, &taken), weight * more))
                .collect::<Vec<_>>()
        };
        matchups = matchups.iter().flat_map(seat).collect();
    }
    let (mut deals, mut total, mut players) = (0, 0.0, vec![Totals::default(); ranges.len()]);
    for (hands, stock, weight) in matchups {
        for rest in picks(&stock, rules.board() - board.len()) {
            let showdown = rules.showdown(&hands, &[board, &rest].concat()).unwrap();
            let (winners, low_winners) = (showdown.winners(), showdown.low_winners());
            for (seat, (player, share)) in players.iter_mut().zip(showdown.shares()).enumerate() {
                let hand = &showdown.players()[seat];
                player.kinds[hand.kind().index()] += weight;
                player.wins += u64::from(winners == [seat]);
                player.ties += u64::from(winners.contains(&seat) && winners.len() > 1);
                player.scoops += u64::from(share == 1.0);
                player.share += weight * share;
                player.low_share +=
                    if low_winners.contains(&seat) { weight / 2.0 / low_winners.len() as f64 } else { 0.0 };
                player.lows += if hand.low().is_some() { weight } else { 0.0 };
                let sums = player.by_class.entry(class_name(rules, &hands[seat])).or_default();
                *sums = (sums.0 + weight, sums.1 + weight * share);
            }
            (deals, total) = (deals + 1, total + weight);
        }
    }
    (deals, total, players)
}

#[test]
fn exact_equity_equals_brute_force_and_samples_cover_it() {
    let (mut intervals, mut covered) = (0, 0);
    for seed in 0..200 {
        let dice = &mut Dice::new(seed);
        let (hole, shared, players) = ([1, 2, 2, 2, 3][dice.roll(0, 4)], dice.roll(0, 3), [2, 2, 3][dice.roll(0, 2)]);
        let mut game = Game::random(dice, hole + shared, if players * hole > 4 { 9 } else { 11 });
        game.board = shared;
        game.use_hole = (1..=hole.min(game.score)).find(|used| game.score - used <= shared && dice.one_in(4));
        let game = game.perhaps_low(dice);
        let (rules, mut stock) = (game.rules(), dice.shuffled(game.deck.clone()));
        if stock.len() < players * hole + shared + 1 {
            continue;
        }
        let board = stock.split_off(stock.len() - if dice.one_in(2) { dice.roll(0, shared) } else { 0 });
        let dead = stock.split_off(stock.len() - usize::from(dice.one_in(3)));
        let range = |_| match dice.roll(0, 3) {
            0 => Plain::Named(stock.split_off(stock.len() - if shared == 0 { dice.roll(1, hole) } else { hole })),
            1 => Plain::Random,
            _ => {
                let hands = (0..dice.roll(2, 25)).map(|_| {
                    (
                        sorted(dice.shuffled(game.deck.clone())[..hole].to_vec()),
                        [1.0, 1.0, 0.3, 1.0, 0.0][dice.roll(0, 4)],
                    )
                });
                let mut hands: Vec<_> = hands.collect();
                hands.push((hands[0].0.clone(), 1.0));
                Plain::Weighted(hands)
            }
        };
        let plain: Vec<Plain> = (0..players).map(range).collect();
        let mut ranges: Vec<Range> = plain.iter().map(|range| range.read(&rules)).collect();
        let query = rules.query().board(&board).dead(&dead).control(Control::new().threads(1 + seed as usize % 2));

        let (deals, total, want) = brute_force(&rules, &plain, &board, &stock);
        if total == 0.0 {
            assert!(query.equity(&ranges, Method::Auto { seed }).is_err(), "{game}");
            continue;
        }
        let exact = query.equity(&ranges, Method::Auto { seed }).unwrap();
        assert!(exact.is_exact());
        assert_eq!(exact.total(), deals.into(), "{ranges:?}");
        let study = query.study(&ranges, Method::Exact).unwrap();
        for ((got, studied), want) in exact.players().iter().zip(study.players()).zip(want) {
            assert_eq!(got.split().is_some(), rules.low_half().is_some());
            if let Some(split) = got.split() {
                assert_eq!(split.scoops(), want.scoops.into(), "{game}");
                assert_near(split.low_equity(), want.low_share / total, &game);
                assert_near(split.high_equity() + split.low_equity(), got.equity(), &game);
                assert_near(split.low_probability(), want.lows / total, &game);
            }
            assert_near(studied.equity(), got.equity(), &game);
            for hand in studied.study().unwrap().starting_hands() {
                let (weight, pots) = want.by_class[hand.name()];
                assert_near(hand.equity(), pots / weight, format_args!("{hand:?}\n{game}"));
            }
            assert_eq!((got.wins(), got.ties()), (want.wins.into(), want.ties.into()), "{game}");
            assert_near(got.equity(), want.share / total, &game);
            got.kinds().for_each(|(kind, chance)| assert_near(chance, want.kinds[kind.index()] / total, &game));
            assert_near(got.kinds().map(|(_, chance)| chance).sum(), 1.0, &game);
        }
        assert_near(exact.players().iter().map(|player| player.equity()).sum(), 1.0, &game);

        let sample = query.equity(&ranges, Method::Sample { trials: 5000, seed }).unwrap();
        let ((low, high), share) = (sample.players()[0].interval().unwrap(), exact.players()[0].equity());
        assert!((share - sample.players()[0].equity()).abs() < 1.5 * (high - low), "{game}");
        (intervals, covered) = (intervals + 1, covered + usize::from((low..=high).contains(&share)));

        ranges.reverse();
        let swapped = query.equity(&ranges, Method::Exact).unwrap();
        for (one, other) in exact.players().iter().zip(swapped.players().iter().rev()) {
            assert_eq!((one.wins(), one.ties()), (other.wins(), other.ties()));
            assert_near(one.equity(), other.equity(), &game);
        }
    }
    assert!(intervals > 100 && covered * 100 >= intervals * 93, "{covered} of {intervals} intervals cover");
}

fn holdem(ranges: &[&str], board: &str) -> soroi::Result<Equity> {
    let rules = Rules::preset("holdem").unwrap();
    let ranges: Vec<Range> = ranges.iter().map(|text| rules.range(text)).collect::<Result<_, _>>()?;
    rules.query().board(&cards(&rules, board)).equity(&ranges, Method::Auto { seed: 1 })
}

#[test]
fn a_weight_of_zero_changes_shares_and_not_counts() {
    let [zero, whole, without] = ["QQ:0,KK", "QQ,KK", "KK"].map(|range| holdem(&[range, "AKs"], "").unwrap());
    let counts = |equity: &Equity| (equity.total(), equity.players()[0].wins(), equity.players()[0].ties());
    assert_eq!((counts(&zero), zero.total()), (counts(&whole), 61_642_944.into()));
    assert_eq!(zero.players()[0].equity(), without.players()[0].equity());
    assert!(holdem(&["QQ:0", "AKs"], "").is_err());
}

#[test]
fn ranges_have_the_usual_sizes() {
    let sizes = [
        ("77+", 48),
        ("ATs+", 16),
        ("99-22", 48),
        ("22 - 99", 48),
        ("AQs-A8s", 20),
        ("T9s-65s", 20),
        ("AK", 16),
        ("ako", 12),
        ("A10s", 4),
        ("T9s+", 4),
        ("random", 1326),
        ("QQ:0.7 KK@70,[70]JJ,TT[/70]", 24),
        ("QQ+,KK:0", 12),
        ("AsKs,AhKh", 2),
        ("ＱＱ＋、ＡＫｓ", 22),
        ("AA,random", 1326),
        ("AcJ", 4),
        ("AJc", 4),
        ("AhQh-Ah9h", 4),
        ("QdTd+", 2),
        ("JJ-", 60),
        ("A5s-", 16),
        ("KQ-T9s", 16),
        ("AK-87s", 28),
        ("Ax", 192),
        ("A*s", 48),
        ("100%", 1326),
        ("1.4%", 18),
        ("0.5-1.4%,AKs", 16),
    ];
    let rules = Rules::preset("holdem").unwrap();
    for (text, size) in sizes {
        let ranges = [rules.range(text).unwrap(), rules.range("random").unwrap()];
        let equity = rules.query().equity(&ranges, Method::Sample { trials: 1, seed: 0 }).unwrap();
        assert_eq!(equity.players()[0].combinations(), size.into(), "{text}");
    }
    assert_eq!(holdem(&["AA", "AsKd"], "Ah 2c 3d").unwrap().players()[0].combinations(), 1.into());
}

#[test]
fn no_word_of_a_range_is_dropped() {
    for word in [
        "AZs+",
        "AAs",
        "AKs-22",
        "AKs-Q9s",
        "AKs-AQo",
        "QQ:2",
        "QQ@101",
        "QQ:x",
        "As",
        "AsAs",
        "A11",
        "[70]",
        "[/70]",
        ":0.5",
        "0%",
        "0.1%",
        "101%",
        "x%",
        "Ax+",
        "AhQh-As9s",
        "AKQ",
    ] {
        assert_refused(holdem(&["22", &format!("KK,{word}")], ""), word);
    }
    assert_refused(Rules::preset("omaha").unwrap().range("AA"), "`AA`");
    assert_refused(Rules::preset("omaha").unwrap().range("15%"), "too much to count");
    assert_refused(Rules::preset("omaha").unwrap().range("AAKK+"), "only with two ranks");
    assert_refused(Rules::preset("stud").unwrap().range("AsKs,AhKh"), "one short hand or several");
}

#[test]
fn omaha_patterns_have_the_usual_sizes() {
    let rules = Rules::preset("omaha").unwrap();
    let sizes = [
        ("AAKK", 36),
        ("AAKKds", 6),
        ("AAKKss", 24),
        ("aakkr", 6),
        ("AAxx", 6961),
        ("AsKs**", 1225),
        ("AAK?,AAKK", 1108),
    ];
    for (text, size) in sizes {
        let ranges = [rules.range(text).unwrap(), rules.range("100%").unwrap()];
        let equity = rules.query().equity(&ranges, Method::Sample { trials: 1, seed: 0 }).unwrap();
        assert_eq!(equity.players()[0].combinations(), size.into(), "{text}");
    }
    let five_suits = Setup::preset("omaha").unwrap().suits(5).build().unwrap();
    assert_refused(five_suits.range("AAxx"), "`AAxx`");
    assert!(five_suits.range("AA??").is_ok());
}

#[test]
fn a_share_is_the_hands_with_most_equity_against_a_random_one() {
    let range = Rules::preset("holdem").unwrap().range("5.5%").unwrap();
    let classes = range.shares().next().unwrap().1.join(" ");
    assert_eq!(classes, "AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo");
}

#[test]
fn a_study_shows_what_is_made_and_what_each_card_does() {
    let rules = Rules::preset("holdem").unwrap();
    let ranges = ["9h8h", "AA,KQs:0.5"].map(|text| rules.range(text).unwrap());
    let study = rules.query().board(&cards(&rules, "Kh 7h 2c")).study(&ranges, Method::Exact).unwrap();
    let made: Vec<_> = study.players()[1].study().unwrap().made().map(|(kind, share)| (kind.id(), share)).collect();
    assert_eq!(made, [("one-pair", 1.0)]);
    let next_cards = study.players()[0].study().unwrap().next_cards();
    assert_eq!(next_cards.len(), 47);
    for next in next_cards {
        let turn = holdem(&["9h8h", "AA,KQs:0.5"], &format!("Kh 7h 2c {}", rules.deck().name(next.card()))).unwrap();
        assert_near(next.equity(), turn.players()[0].equity(), "");
    }
}

#[test]
fn ranges_that_cannot_be_dealt_together_are_refused() {
    assert_refused(holdem(&["AA", "AA", "AA"], ""), "cannot be dealt together");
    assert_refused(holdem(&["A2+,K2+"; 9], ""), "together");
    assert_refused(holdem(&["AsKs", "AsQd"], ""), "`As`");
    assert_refused(holdem(&["AA", "KK"], "As Ah Ad"), "no hand of `AA`");
}

#[test]
fn a_trailing_hand_lists_its_outs() {
    let (rules, equity) = (Rules::standard(), holdem(&["Ah Qd", "Ac 3d"], "As 9c 9d 2h").unwrap());
    assert_eq!(equity.players()[0].outs(), None);
    assert_eq!(equity.players()[1].outs().unwrap(), []);
    assert_eq!(equity.players()[1].split_outs().unwrap(), cards(&rules, "9h 9s Kc Kd Kh Ks Ad"));
    let draw = holdem(&["Ah Ad", "5s 6s"], "7s 8d Kc 2h").unwrap();
    assert_eq!(draw.players()[1].outs().unwrap(), cards(&rules, "4c 4d 4h 4s 9c 9d 9h 9s"));
}

#[test]
fn too_many_deals_are_sampled_alike_at_any_thread_count() {
    let rules = Setup::preset("omaha6").unwrap().build().unwrap();
    let ranges = vec![rules.range("random").unwrap(); 3];
    let on = |threads, method| rules.query().control(Control::new().threads(threads)).equity(&ranges, method);
    let method = Method::Sample { trials: 9000, seed: 2 };
    assert_eq!(on(1, method).unwrap(), on(3, method).unwrap());
    assert_refused(on(1, Method::Exact), "trials");
    assert_eq!(holdem(&["random"; 9], "").unwrap().seed(), Some(1));
}

#[test]
fn a_random_hand_that_is_too_long_to_list_is_still_counted() {
    let rules = Rules::standard();
    let ranges = ["8d 8h 8c 5c As", "random"].map(|text| rules.range(text).unwrap());
    let equity = rules.query().equity(&ranges, Method::Auto { seed: 0 }).unwrap();
    assert_eq!((equity.is_exact(), equity.total()), (true, 1_533_939.into()));

    let odds = rules.query().dead(ranges[0].known()).odds().unwrap();
    for (kind, chance) in equity.players()[1].kinds() {
        assert_near(chance, odds.row(kind.id()).unwrap().probability(), kind.id());
    }
}
