//! Rivals who draw, and whole tables.

use std::collections::HashMap;

use soroi::{Against, Card, Control, Method, Phase, Round, Rules, Setup, Table};

use crate::naive::{Verdict, picks, without};
use crate::random_game::{Dice, Game};
use crate::{assert_near, assert_refused, cards};

/// A hand's standing in each half of the pot.
pub type Halves<T> = (T, Option<T>);

pub fn verdicts(game: &Game, cards: &[Card]) -> Halves<Verdict> {
    let low =
        game.low_half().and_then(|low| Some(low.verdict(cards)).filter(|verdict| verdict.kind.0 < low.ladder.len()));
    (game.verdict(cards), low)
}

/// The first hand's share of the pot.
pub fn share<T: Ord>(hands: &[&Halves<T>]) -> f64 {
    let of_half = |standings: Vec<Option<&T>>| {
        let best = standings.iter().copied().max().flatten()?;
        let equals = standings.iter().filter(|&&standing| standing == Some(best)).count();
        Some(f64::from(standings[0] == Some(best)) / equals as f64)
    };
    let high = of_half(hands.iter().map(|hand| Some(&hand.0)).collect()).unwrap();
    of_half(hands.iter().map(|hand| hand.1.as_ref()).collect()).map_or(high, |low| (high + low) / 2.0)
}

#[test]
fn shares_against_two_dealt_rivals_on_a_board_equal_brute_force() {
    for seed in 0..40 {
        let dice = &mut Dice::new(seed);
        let mut game = Game::random(dice, 3, 11).perhaps_low(dice);
        game.board = dice.roll(0, 1);
        let Some(rules) = Some(game.rules()).filter(|rules| 3 * rules.hole() + rules.board() <= game.deck.len()) else {
            continue;
        };
        let mut stock = dice.shuffled(game.deck.clone());
        let (board, hand) = (stock.split_off(stock.len() - game.board), stock.split_off(stock.len() - rules.hole()));
        let ending = |own: &Vec<Card>| verdicts(&game, &[own.as_slice(), &board].concat());
        let rivals: Vec<_> = picks(&without(&game.deck, &board), rules.hole()).iter().map(ending).collect();
        let holds = rules.query().held(&hand).board(&board).players(3).against(Against::Dealt).holds(None).unwrap();
        for hold in holds.all().iter().filter(|hold| hold.discard().len() <= 1) {
            let draws = picks(&stock, hold.discard().len());
            let ours = draws.iter().map(|drawn| ending(&[hold.keep(), drawn].concat()));
            let against = |ours| {
                rivals
                    .iter()
                    .flat_map(|one| rivals.iter().map(|other| share(&[&ours, one, other])).collect::<Vec<_>>())
                    .sum::<f64>()
            };
            let want = ours.map(against).sum::<f64>() / (draws.len() * rivals.len().pow(2)) as f64;
            assert_near(hold.value(), want, format_args!("{hold:?}\n{game}"));
        }
    }
}

/// One player's game on a small deck, by brute force.
struct Alone<'a> {
    rules: &'a Rules,
    deck: Vec<Card>,
    judged: HashMap<Vec<Card>, Halves<u128>>,
    endings: HashMap<Halves<u128>, f64>,
    values: HashMap<(usize, Vec<Card>, Vec<Card>), f64>,
}

impl Alone<'_> {
    fn ending(&mut self, hand: &[Card]) -> Halves<u128> {
        let mut hand = hand.to_vec();
        hand.sort();
        *self.judged.entry(hand).or_insert_with_key(|hand| {
            let hand = self.rules.evaluate(hand).unwrap();
            (hand.strength().to_u128(), hand.low().map(|low| low.strength().to_u128()))
        })
    }

    /// Follows the best hold that `holds` gives, through every draw.
    fn play_well(&mut self, draw: usize, hand: &[Card], gone: &[Card], chance: f64) {
        if draw == self.rules.draws() {
            let ending = self.ending(hand);
            *self.endings.entry(ending).or_default() += chance;
            return;
        }
        let holds = self
            .rules
            .query()
            .held(hand)
            .dead(gone)
            .draws_made(draw)
            .control(Control::new().threads(1))
            .holds(None)
            .unwrap();
        let (best, stock) = (holds.best(), without(&self.deck, &[hand, gone].concat()));
        let draws = picks(&stock, best.discard().len());
        for drawn in &draws {
            self.play_well(
                draw + 1,
                &[best.keep(), drawn].concat(),
                &[gone, best.discard()].concat(),
                chance / draws.len() as f64,
            );
        }
    }

    fn best_reply(&mut self, draw: usize, mut hand: Vec<Card>, mut gone: Vec<Card>) -> f64 {
        hand.sort();
        gone.sort();
        let key = (draw, hand, if draw == self.rules.draws() { Vec::new() } else { gone });
        if !self.values.contains_key(&key) {
            let (_, hand, gone) = &key;
            let value = if draw == self.rules.draws() {
                let ours = self.ending(hand);
                self.endings.iter().map(|(theirs, chance)| chance * share(&[&ours, theirs])).sum()
            } else {
                let stock = without(&self.deck, &[hand.as_slice(), gone].concat());
                let most = self.rules.discard_limits()[draw].min(stock.len());
                let of_discard = |discard: Vec<Card>| {
                    let (keep, draws) = (without(hand, &discard), picks(&stock, discard.len()));
                    let after = |drawn: &Vec<Card>| {
                        self.best_reply(
                            draw + 1,
                            [keep.as_slice(), drawn].concat(),
                            [gone.as_slice(), &discard].concat(),
                        )
                    };
                    draws.iter().map(after).sum::<f64>() / draws.len() as f64
                };
                (0..=most).flat_map(|thrown| picks(hand, thrown)).map(of_discard).fold(0.0, f64::max)
            };
            self.values.insert(key.clone(), value);
        }
        self.values[&key]
    }
}

#[test]
fn the_best_reply_to_good_play_takes_little_more_than_half() {
    let three = || Setup::preset("three-card").unwrap().draws(1);
    let split = "base = 'three-card'\n[[low_hand]]\nid = 'five-low'\ngroups = [1, 1, 1]\nranks = 'A-5'";
    let mut games = vec![
        three().ranks("9-A").suits(3),
        three().ranks("T-A").suits(3).jokers(1).add_cards("Q_"),
        Setup::preset("badugi").unwrap().ranks("A-4").remove_cards("Ac 2d 3h").draws(1),
        Setup::from_toml(split).unwrap().ranks("2-6 A").suits(3).draws(1),
    ];
    for seed in 0..16 {
        let dice = &mut Dice::new(seed);
        let (deal, draws) = [(3, 1), (3, 1), (2, 1), (2, 2)][seed as usize % 4];
        let game =
            Game { max_discards: None, ..Game::random(dice, deal, if draws == 1 { 13 } else { 8 }).perhaps_low(dice) };
        games.push(Setup::from_toml(&game.to_string()).unwrap().draws(draws));
    }
    for rules in games.iter().map(|setup| setup.build().unwrap()) {
        let (deck, (judged, endings, values)) = (rules.deck().cards().collect::<Vec<_>>(), Default::default());
        let (deals, mut alone) = (picks(&deck, rules.deal()), Alone { rules: &rules, deck, judged, endings, values });
        deals.iter().for_each(|hand| alone.play_well(0, hand, &[], 1.0 / deals.len() as f64));
        let taken =
            deals.iter().map(|hand| alone.best_reply(0, hand.clone(), Vec::new())).sum::<f64>() / deals.len() as f64;
        assert!((0.5 - 1e-9..=0.505).contains(&taken), "{taken}\n{}", rules.to_toml());
    }
}

#[test]
fn ranks_count_at_every_size_of_deal() {
    let value = |rules: &Rules, hand, board| {
        rules.query().held(&cards(rules, hand)).board(&cards(rules, board)).holds(None).unwrap().best().value()
    };
    let holdem = Rules::preset("holdem").unwrap();
    assert!(value(&holdem, "As Ah", "") > 0.83 && value(&holdem, "2s 2h", "") < 0.52);
    assert!((value(&holdem, "2c 3d", "As Ks Qs Js Ts") - 0.5).abs() < 1e-12);
    let six = Setup::new().ranks("6-A").deal(6).max_discards(2).build().unwrap();
    let holds = six.query().held(&cards(&six, "9c 9d As Kh 7d 6s")).holds(None).unwrap();
    let worth = |keep| holds.all().iter().find(|hold| hold.keep() == cards(&six, keep)).unwrap().value();
    assert!(worth("9c 9d As Kh") > worth("9c 9d Kh 6s"));
}

/// Plays a round out with the computer in every seat.
fn played(mut round: Round) -> Round {
    while round.phase() != Phase::Over {
        round.apply(round.best_action(&Control::new().threads(1)).unwrap()).unwrap();
    }
    round
}

/// For each kind: its chance for a player, and that someone has it, that it wins and that it is beaten; and its pots.
fn add_showdown(sums: &mut [[f64; 5]], rules: &Rules, hands: &[&[Card]], board: &[Card], weight: f64) {
    let showdown = rules.showdown(hands, board).unwrap();
    let kinds: Vec<usize> = showdown.players().iter().map(|hand| hand.kind().index()).collect();
    for (kind, sums) in sums.iter_mut().enumerate() {
        let holders: Vec<usize> = (0..hands.len()).filter(|&seat| kinds[seat] == kind).collect();
        let wins = |seat: &usize| showdown.winners().contains(seat);
        let pots = holders.iter().map(|&seat| showdown.shares()[seat]).sum::<f64>();
        let events = [!holders.is_empty(), holders.iter().any(wins), !holders.iter().all(wins)].map(f64::from);
        let more =
            [holders.len() as f64 / hands.len() as f64, events[0], events[1], events[2], pots / hands.len() as f64];
        sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += weight * more);
    }
}

#[track_caller]
fn assert_table(table: &Table, rules: &Rules, sums: &[[f64; 5]], within: f64) {
    for (kind, want) in rules.kinds().iter().zip(sums) {
        let figures = |row: &soroi::TableRow| {
            [row.probability(), row.someone(), row.wins(), row.beaten(), row.holds_up() * row.probability()]
        };
        let got = table.row(kind.id()).map_or([0.0; 5], figures);
        assert!(
            got.iter().zip(want).all(|(got, want)| (got - want).abs() <= within),
            "{got:?} {want:?}\n{}",
            rules.to_toml()
        );
    }
}

#[test]
fn tables_without_draws_equal_brute_force_and_samples_come_near() {
    for seed in 0..30 {
        let dice = &mut Dice::new(seed);
        let (deal, players) = [(3, 2), (2, 3)][dice.roll(0, 1)];
        let game =
            Game { board: dice.roll(0, 1), max_discards: Some(0), ..Game::random(dice, deal, 9).perhaps_low(dice) };
        let rules = game.rules();
        if players * rules.hole() + rules.board() > game.deck.len() {
            continue;
        }
        let mut tables: Vec<Vec<Vec<Card>>> =
            picks(&game.deck, game.board).into_iter().map(|board| vec![board]).collect();
        for _ in 0..players {
            let seated = |table: &Vec<Vec<Card>>| {
                let hands = picks(&without(&game.deck, &table.concat()), rules.hole());
                hands.into_iter().map(|hand| [table.clone(), vec![hand]].concat()).collect::<Vec<_>>()
            };
            tables = tables.iter().flat_map(seated).collect();
        }
        let mut sums = vec![[0.0; 5]; rules.kinds().len()];
        for table in &tables {
            let hands: Vec<&[Card]> = table[1..].iter().map(Vec::as_slice).collect();
            add_showdown(&mut sums, &rules, &hands, &table[0], 1.0 / tables.len() as f64);
        }
        let table = |method| rules.query().players(players).table(method, None).unwrap();
        assert!(table(Method::Auto { seed }).is_exact());
        assert_table(&table(Method::Exact), &rules, &sums, 1e-10);
        assert_table(&table(Method::Sample { trials: 20_000, seed }), &rules, &sums, 0.016);
    }
}

#[test]
fn a_table_with_draws_ends_as_rounds_do_even_when_the_stock_runs_out() {
    let three = || Setup::preset("three-card").unwrap().ranks("J-A").suits(3);
    let low = Setup::preset("badugi").unwrap().ranks("A-5").draws(2).max_discards(2);
    let games =
        [(three().draws(1).deal(2).score(2), 2), (three().suits(2).draws(1), 2), (three().luck(1.0), 3), (low, 4)];
    let mut counted = 0;
    for (rules, players) in games.map(|(setup, players)| (setup.build().unwrap(), players)) {
        let (rounds, within) = if players < 4 { (2500, 0.05) } else { (600, 0.07) };
        let mut sums = vec![[0.0; 5]; rules.kinds().len()];
        for round in (0..rounds).map(|seed| played(rules.round(seed).seats(players).start().unwrap())) {
            let hands: Vec<&[Card]> = round.seats().iter().map(|seat| seat.hand()).collect();
            add_showdown(&mut sums, &rules, &hands, &[], 1.0 / rounds as f64);
        }
        let table = |method| rules.query().players(players).table(method, None).unwrap();
        let is_small = rules.deck().size() <= 12 && players == 2;
        let sampled = table(Method::Sample { trials: if is_small { 40_000 } else { 4000 }, seed: 1 });
        assert_table(&sampled, &rules, &sums, within);
        if is_small {
            let exact = table(Method::Exact);
            counted += 1;
            assert!(
                exact
                    .rows()
                    .iter()
                    .all(|row| (row.wins() - sampled.row(row.kind().id()).map_or(0.0, |row| row.wins())).abs() < 0.011)
            );
            assert!((exact.drawn()[0] - sampled.drawn()[0]).abs() < 0.02);
        }
    }
    assert_eq!(counted, 2);
}

#[test]
fn a_bad_beat_equals_brute_force_with_and_without_the_hole_cards() {
    let rules =
        Rules::from_toml("base = 'holdem'\n[deck]\nranks = 'Q-A'\n[game]\ndeal = 5\nboard = 3\nscore = 3").unwrap();
    let (deck, least) = (rules.deck().cards().collect::<Vec<_>>(), rules.strength(&cards(&rules, "Kc Kd Qh")).unwrap());
    let (mut tables, mut beats) = (0.0, [0.0; 2]);
    for board in picks(&deck, 3) {
        let judge = |own: &Vec<Card>| {
            let best = rules.strength(&[own.as_slice(), &board].concat()).unwrap();
            (best, board.iter().any(|&shared| rules.strength(&[own[0], own[1], shared]).unwrap() == best))
        };
        for own in picks(&without(&deck, &board), 2) {
            for (one, other) in picks(&without(&deck, &[own.as_slice(), &board].concat()), 2)
                .iter()
                .map(|other| (judge(&own), judge(other)))
            {
                let is_beat = one.0 != other.0 && one.0.min(other.0) >= least;
                (tables, beats) =
                    (tables + 1.0, [beats[0] + f64::from(is_beat), beats[1] + f64::from(is_beat && one.1 && other.1)]);
            }
        }
    }
    let plain = rules.bad_beat("KKQ").unwrap();
    for (bad_beat, beats) in [plain.clone(), plain.with_both_hole_cards()].iter().zip(beats) {
        let chance = |method| rules.query().table(method, Some(bad_beat)).unwrap().bad_beat().unwrap().probability();
        assert_near(chance(Method::Exact), beats / tables, "");
        assert!(beats > 0.0 && (chance(Method::Sample { trials: 30_000, seed: 1 }) - beats / tables).abs() < 0.012);
    }
    assert_refused(rules.bad_beat("flash"), "`flush`");
    let stud = Rules::preset("stud").unwrap();
    assert_refused(
        stud.query().table(Method::Exact, Some(&stud.bad_beat("8888").unwrap().with_both_hole_cards())),
        "board",
    );
}

#[test]
fn the_deck_must_serve_the_players() {
    let (rules, sample) = (Rules::preset("holdem").unwrap(), Method::Sample { trials: 3000, seed: 1 });
    assert_refused(Rules::standard().query().players(11).table(sample, None), "at most 10");
    assert_refused(rules.query().players(24).table(sample, None), "2 to 23");
    assert_near(
        rules.query().players(23).table(sample, None).unwrap().rows().iter().map(|row| row.wins()).sum(),
        1.0,
        "",
    );
    for players in [12, 23] {
        let equity = rules.query().equity(&vec![rules.range("random").unwrap(); players], sample).unwrap();
        assert_near(equity.players().iter().map(|player| player.equity()).sum(), 1.0, "");
        assert!(equity.players().iter().all(|player| (player.equity() - 1.0 / players as f64).abs() < 0.02));
    }
}

#[test]
fn a_lone_drawer_plays_against_the_hand_that_stands() {
    let rules = Setup::preset("three-card").unwrap().ranks("9-A").suits(3).draws(2).build().unwrap();
    let (kept, pat) = (cards(&rules, "Ac Kd"), cards(&rules, "Jd Jh Tc"));
    let mut alone = Alone {
        judged: HashMap::new(),
        rules: &rules,
        deck: without(&rules.deck().cards().collect::<Vec<_>>(), &pat),
        endings: HashMap::new(),
        values: HashMap::new(),
    };
    let standing = alone.ending(&pat);
    alone.endings.insert(standing, 1.0);
    let stock = without(&alone.deck, &kept);
    let best = stock.iter().map(|&card| alone.best_reply(1, vec![kept[0], kept[1], card], Vec::new())).sum::<f64>()
        / stock.len() as f64;
    let ranges = ["Ac Kd", "Jd Jh Tc"].map(|text| rules.range(text).unwrap());
    let equity = rules.query().equity(&ranges, Method::Sample { trials: 100_000, seed: 1 }).unwrap();
    let [drawer, stander] = equity.players() else { unreachable!() };
    assert!((drawer.equity() - best).abs() < 0.005, "{} against {best}", drawer.equity());
    assert!(drawer.drawn()[0] == 1.0 && drawer.drawn()[1] > 0.0 && stander.drawn() == [0.0, 0.0]);
    assert_refused(rules.query().equity(&ranges, Method::Exact), "sampled");
}

#[test]
fn a_short_hand_beside_a_board_is_filled_by_the_draw() {
    for (game, kept, other) in [("holdem", "As", "Kd Kc"), ("omaha", "As Ks Qh", "Kd Kc Jd Th")] {
        let rules = Setup::preset(game).unwrap().ranks("9-A").draws(1).build().unwrap();
        for board in ["", "9s Ts Ad"] {
            let share = |hand: &str, method| {
                let ranges = [hand, other].map(|text| rules.range(text).unwrap());
                rules.query().board(&cards(&rules, board)).equity(&ranges, method).unwrap().players()[0].equity()
            };
            let deck: Vec<Card> = rules.deck().cards().collect();
            let stock = rules.deck().names(&without(&deck, &cards(&rules, &format!("{kept} {other} {board}"))));
            let sum: f64 = stock.iter().map(|drawn| share(&format!("{kept} {drawn}"), Method::Exact)).sum();
            assert_near(share(kept, Method::Exact), sum / stock.len() as f64, game);
            assert!((share(kept, Method::Sample { trials: 20_000, seed: 1 }) - sum / stock.len() as f64).abs() < 0.015);
        }
    }
}
