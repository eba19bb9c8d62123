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
            Self::Named(cards) => vec![(cards.clone(), Vec::new(), 1.0)],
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
    share: f64,
    kinds: [f64; 8],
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
            let strengths: Vec<_> =
                hands.iter().map(|hand| rules.strength(&[hand, board, &rest].concat()).unwrap()).collect();
            let best = *strengths.iter().max().unwrap();
            let winners = strengths.iter().filter(|&&strength| strength == best).count();
            for (player, strength) in players.iter_mut().zip(strengths) {
                player.kinds[strength.kind_index()] += weight;
                player.wins += u64::from(strength == best && winners == 1);
                player.ties += u64::from(strength == best && winners > 1);
                player.share += if strength == best { weight / winners as f64 } else { 0.0 };
            }
            (deals, total) = (deals + 1, total + weight);
        }
    }
    (deals, total, players)
}

#[test]
fn exact_equity_equals_brute_force_and_samples_cover_it() {
    let (mut intervals, mut covered) = (0, 0);
    for seed in 0..400 {
        let dice = &mut Dice::new(seed);
        let (hole, shared, players) = ([1, 2, 2, 2, 3][dice.roll(0, 4)], dice.roll(0, 3), [2, 2, 3][dice.roll(0, 2)]);
        let mut game = Game::random(dice, hole + shared, if players * hole > 4 { 10 } else { 13 });
        game.board = shared;
        game.use_hole = (1..=hole.min(game.score)).find(|used| game.score - used <= shared && dice.one_in(4));
        let (rules, mut stock) = (game.rules(), dice.shuffled(game.deck.clone()));
        if stock.len() < players * hole + shared + 1 {
            continue;
        }
        let board = stock.split_off(stock.len() - if dice.one_in(2) { dice.roll(0, shared) } else { 0 });
        let dead = stock.split_off(stock.len() - usize::from(dice.one_in(3)));
        let range = |_| match dice.roll(0, 3) {
            0 => Plain::Named(stock.split_off(stock.len() - hole)),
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
        for (got, want) in exact.players().iter().zip(want) {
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
    assert!(intervals > 200 && covered * 100 >= intervals * 93, "{covered} of {intervals} intervals cover");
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
        "AZs+", "AAs", "AKs-22", "AKs-Q9s", "AKs-AQo", "QQ:2", "QQ@101", "QQ:x", "As", "AsAs", "A11", "[70]", "[/70]",
        ":0.5",
    ] {
        assert_refused(holdem(&["22", &format!("KK,{word}")], ""), word);
    }
    assert_refused(Rules::preset("omaha").unwrap().range("AA"), "`AA`");
    assert_refused(Rules::standard().range("AsKs"), "holdem");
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
