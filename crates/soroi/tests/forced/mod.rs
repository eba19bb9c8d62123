//! Every engine, forced in turn on the same random games, gives the figures of the plain way.
//!
//! This is compiled into the library's own tests, as only they can force an engine. `tests/library` checks whichever engine
//! is chosen against brute force.

#[allow(dead_code)]
#[path = "../library/random_game.rs"]
mod random_game;
#[allow(dead_code)]
#[path = "../library/rules_text.rs"]
mod rules_text;

use self::random_game::{Dice, Game};
use crate::base::Engine::{self, *};
use crate::judge::{Contained, Judge, Strength};
use crate::{Card, Control, Effort, Equity, FastJudge, Method, Query, Range, Result, Rules, Setup, SuitTiebreak};

const TIEBREAKS: [SuitTiebreak; 2] = [SuitTiebreak::AfterKickers, SuitTiebreak::BeforeKickers];

/// A question about some rules. It may roll for the cards.
type Job = fn(&Rules, &mut Dice) -> Result<Vec<f64>>;

/// Asks a job of many games: the `plain` way, and then with each set of engines. Each set must run in some of them.
fn compare(games: impl Fn(&mut Dice) -> Setup, count: u64, job: Job, plain: &[Engine], sets: &[&[Engine]]) {
    let mut runs = vec![0; sets.len()];
    for seed in 0..count {
        let setup = games(&mut Dice::new(seed));
        // Rules remember what they have found, so each run has its own.
        let ask = |engines: &[Engine]| Engine::forcing(engines, || job(&setup.build()?, &mut Dice::new(!seed)));
        let (Ok(expected), _) = ask(plain) else { continue };
        for (engines, runs) in sets.iter().zip(&mut runs) {
            let (Ok(figures), true) = ask(engines) else { continue };
            let is_near = |(one, other): (&f64, &f64)| (one - other).abs() <= 1e-9 * other.abs().max(1.0);
            let agrees = figures.len() == expected.len() && figures.iter().zip(&expected).all(is_near);
            assert!(
                agrees,
                "{engines:?}, seed {seed}:\n{figures:?}\n{expected:?}\n{}",
                setup.build().unwrap().to_toml()
            );
            *runs += 1;
        }
    }
    assert!(runs.iter().all(|&runs| runs >= 4), "{sets:?} ran only {runs:?} times");
}

fn one_of<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.roll(0, choices.len() - 1)]
}

/// A preset on a deck of few ranks, with some oddities.
fn odd_preset(dice: &mut Dice, presets: &[&str]) -> Setup {
    let setup = Setup::from_toml(one_of(dice, presets)).unwrap().remove_cards("6 7 8 9 T J Q");
    (0..dice.roll(0, 3)).fold(setup, |setup, _| match dice.roll(0, 9) {
        0 => setup.jokers(1),
        1 => setup.jokers(3).with("natural-royal"),
        2 => setup.wild(one_of(dice, &["2", "Ah", "3c 3d"])),
        3 => setup.add_cards(one_of(dice, &["A_", "_h", "Blank", "4_ _c Blank", "Bug"])),
        4 => setup.suits(3),
        5 => setup.suits(3).decks(2).with("flush-house"),
        6 => setup.suit_tiebreak(one_of(dice, &TIEBREAKS)),
        7 => setup.remove_cards("Kc"),
        _ => setup,
    })
}

/// A game with patterns of its own, or else five-card draw with oddities.
fn draw_game(dice: &mut Dice) -> Setup {
    if dice.one_in(3) {
        return odd_preset(dice, &["", "base = 'jacks-or-better'"]).remove_cards("2");
    }
    let deal = dice.roll(2, 5);
    let game = Game { has_pays: dice.one_in(2), ..Game::random(dice, deal, 14) };
    Setup::from_toml(&game.to_string()).unwrap()
}

fn board_game(dice: &mut Dice) -> Setup {
    let short =
        ["base = 'holdem'\n[game]\ndeal = 6\nboard = 4\nscore = 4", "base = 'holdem'\n[game]\ndeal = 5\nboard = 3"];
    odd_preset(
        dice,
        &["base = 'holdem'", "base = 'holdem'", short[0], short[1], "base = 'omaha'", "base = 'omaha-hi-lo'"],
    )
}

const GAMES_OF_FOUR_BOARD_CARDS: [&str; 4] = [
    "base = 'holdem'\n[game]\ndeal = 6\nboard = 4",
    "base = 'omaha'\n[game]\ndeal = 8\nboard = 4",
    "base = 'omaha-hi-lo'\n[game]\ndeal = 8\nboard = 4",
    "base = 'stud-hi-lo'\n[game]\ndeal = 7\nboard = 4",
];

/// A board game on few ranks, with a rainbow or two anywhere on its ladder.
fn rainbow_game(dice: &mut Dice) -> Setup {
    let shapes =
        ["run = 4", "run = 3", "run = 2\nwidth = 2", "cards = 4", "cards = 3\nranks = '2-4'", "groups = [2, 2]"];
    let mut text = one_of(dice, &GAMES_OF_FOUR_BOARD_CARDS).to_owned();
    for own in 0..dice.roll(1, 2) {
        let (shape, above) = (one_of(dice, &shapes), one_of(dice, &["royal-flush", "flush", "straight", "two-pair"]));
        text += &format!("\n[[hand]]\nid = 'own{own}'\nabove = '{above}'\nrainbow = true\n{shape}");
    }
    let setup = Setup::from_toml(&text).unwrap().remove_cards(one_of(dice, &["6 7 8 9 T J Q", "7 8 9 T J Q K 2h"]));
    if dice.one_in(4) { setup.suits(5) } else { setup }
}

fn any_game(dice: &mut Dice) -> Setup {
    if dice.one_in(2) { draw_game(dice) } else { board_game(dice) }
}

/// Engines are forced on one thread only.
fn query(rules: &Rules) -> Query {
    rules.query().control(Control::new().threads(1))
}

fn some_cards(rules: &Rules, dice: &mut Dice, count: usize) -> Vec<Card> {
    dice.shuffled(rules.deck().cards().collect())[..count].to_vec()
}

#[test]
fn every_judge_gives_the_strength_that_a_search_does() {
    let job: Job = |rules, dice| {
        let hands: Vec<Vec<Card>> = (0..60).map(|_| some_cards(rules, dice, rules.deal())).collect();
        let fast = FastJudge::new(rules).ok();
        let strengths = hands.iter().chain(&hands).map(|hand| {
            let strength = rules.strength(hand)?;
            let in_bulk = fast
                .as_ref()
                .map_or(Ok(strength), |fast| fast.hand(hand).map(|hand| fast.strength(fast.grade(hand))))?;
            // Each half of the number must come out as it is, and not just nearly.
            Ok([strength, in_bulk]
                .map(|strength| [strength.to_u128() % (1 << 24), strength.to_u128() >> 24].map(|half| half as f64)))
        });
        Ok(strengths.collect::<Result<Vec<_>>>()?.concat().concat())
    };
    compare(any_game, 60, job, &[], &[&[BitTests], &[Table], &[Memo], &[Memo, Table], &[UsualHand], &[UsualDeck]]);
}

#[test]
fn every_judge_tallies_a_simulation_alike() {
    let job: Job = |rules, _| Ok(query(rules).simulate(300, 1)?.rows().iter().map(|row| row.count() as f64).collect());
    compare(any_game, 60, job, &[BitTests], &[&[Table], &[Table, FiveCards]]);
}

#[test]
fn every_count_of_deals_agrees_with_judging_them_all() {
    let odds: Job = |rules, dice| {
        let known = some_cards(rules, dice, 1 + rules.board().saturating_sub(2));
        let odds = query(rules).dead(&known[..1]).board(&known[1..]).odds()?;
        Ok(odds.rows().iter().flat_map(|row| [row.count().to_f64(), row.contained().to_f64()]).collect())
    };
    compare(draw_game, 40, odds, &[BitTests], &[&[Sweep], &[Table]]);
    let omaha = |dice: &mut Dice| odd_preset(dice, &["base = 'omaha'\n[game]\ndeal = 7\nboard = 4"]).remove_cards("2");
    compare(omaha, 12, odds, &[BitTests, Table], &[&[BitTests, HolePairs]]);
}

/// A usual ladder on a small deck, with one or two of the tangled kinds that have bit tests or screens.
fn screened_game(dice: &mut Dice) -> Setup {
    let patterns = [
        "run = 4\nrainbow = true",
        "run = 3\nrainbow = true\nsteps = [1, 2]",
        "cards = 3\nrainbow = true\nranks = '2-4'",
        "groups = [2]\nrainbow = true",
        "all_of = ['straight', 'flush']",
        "all_of = ['flush', 'two-pair']",
        "cards = 5\nalso = [{ run = 4 }, { cards = 4, suited = true }]",
        "run = 4\nalso = [{ cards = 3, suits = 'h' }]",
        "run = 3\nunless = [{ cards = 3, suited = true }]",
        "parts = [{ groups = [2] }, { run = 3, suited = true }]",
    ];
    let flush = one_of(dice, &["", "cards = 4", "cards = 4", "cards = 3\nsuit_sets = ['d h', 's']"]);
    let mut text = format!("[edit.straight]\nrun = 4\n[edit.flush]\nname = 'Flush'\n{flush}\n");
    for own in 0..dice.roll(1, 2) {
        let (pattern, above) = (one_of(dice, &patterns), one_of(dice, &["royal-flush", "flush", "two-pair"]));
        text += &format!("[[hand]]\nid = 'own{own}'\nabove = '{above}'\n{pattern}\n");
    }
    odd_preset(dice, &[&text]).deal(dice.roll(5, 7))
}

#[test]
fn screens_and_bit_tests_judge_tangled_kinds_as_a_search_does() {
    let job: Job = |rules, dice| {
        let judges = (Judge::<Strength>::new(rules, 1e6), Judge::<Contained>::new(rules, 1e6));
        let judged = |hand: Vec<Card>| [judges.0.judge(&hand).to_u128() as u64, judges.1.judge(&hand).0];
        let numbers = (0..60).flat_map(|_| judged(some_cards(rules, dice, rules.deal())));
        let counts = query(rules).simulate(100, 1)?.rows().iter().map(|row| row.count()).collect::<Vec<_>>();
        Ok(numbers
            .flat_map(|number| [number % (1 << 24), number >> 24])
            .chain(counts)
            .map(|part| part as f64)
            .collect())
    };
    compare(screened_game, 40, job, &[], &[&[BitTests], &[Table, BitTests]]);
    compare(tangled_game, 40, job, &[], &[&[BitTests], &[Table, BitTests]]);
}

/// A game that has a kind which the sweep cannot take, and often an `all_of`.
fn tangled_game(dice: &mut Dice) -> Setup {
    loop {
        let deal = dice.roll(3, 6);
        let game = Game::random(dice, deal, 14);
        let [one, other, below] = [0; 3].map(|_| dice.roll(0, game.ladder.len() - 1));
        let all_of = format!("[[hand]]\nid = 'all'\nall_of = ['k{one}', 'k{other}']\nabove = 'k{below}'");
        let setup = Setup::from_toml(&format!("{game}{}", if dice.one_in(4) { &all_of } else { "" })).unwrap();
        let rules = setup.build().unwrap();
        if !rules.patterns().iter().all(|pattern| crate::count::SweptLadder::handles(&rules, pattern)) {
            return setup;
        }
    }
}

/// Rainbow runs that may go past the ace, above the straight and below it.
fn wrapping_rainbow_game(dice: &mut Dice) -> Setup {
    let patterns = [
        "run = 4\nrainbow = true",
        "run = 3\nrainbow = true\nsteps = [1, 2]",
        "cards = 4\nalso = [{ run = 3, rainbow = true }]",
        "parts = [{ groups = [2] }, { run = 3, rainbow = true }]",
        "all_of = ['own0', 'one-pair']",
    ];
    let mut text = format!("[game]\nwrap = {}", !dice.one_in(3));
    for own in 0..dice.roll(1, 2) {
        let (pattern, side) = (one_of(dice, &patterns[..4 + own]), one_of(dice, &["above", "below"]));
        text += &format!("\n[[hand]]\nid = 'own{own}'\n{side} = 'straight'\n{pattern}");
    }
    Setup::from_toml(&text).unwrap().ranks("9-A").jokers(dice.roll(0, 1)).deal(dice.roll(5, 6))
}

/// So much of a small deck is dealt that some kinds are certain, or become so part of the way through.
fn crowded_rainbow_game(dice: &mut Dice) -> Setup {
    let pattern =
        one_of(dice, &["run = 3", "groups = [2, 2]", "groups = [3]", "parts = [{ groups = [2] }, { run = 2 }]"]);
    let above = one_of(dice, &["four-of-a-kind", "flush", "straight", "two-pair"]);
    let text = format!("[game]\nscore = 4\n[[hand]]\nid = 'own'\nrainbow = true\nabove = '{above}'\n{pattern}");
    let (ranks, suits) = one_of(dice, &[("9-A", 3), ("T-A", 4), ("J-A", 5), ("J-A", 6)]);
    Setup::from_toml(&text).unwrap().ranks(ranks).suits(suits).jokers(dice.one_in(4).into()).deal(dice.roll(6, 16))
}

#[test]
fn columns_count_tangled_kinds_as_judging_every_deal_does() {
    let odds: Job = |rules, dice| {
        let count = dice.roll(0, 2);
        let odds = query(rules).held(&some_cards(rules, dice, count)).odds()?;
        Ok(odds.rows().iter().flat_map(|row| [row.count().to_f64(), row.contained().to_f64()]).collect())
    };
    compare(tangled_game, 60, odds, &[BitTests], &[&[ByColumns]]);
    compare(wrapping_rainbow_game, 24, odds, &[BitTests, Table], &[&[ByColumns]]);
    compare(crowded_rainbow_game, 30, odds, &[BitTests, Table], &[&[ByColumns, Sweep]]);
    compare(tangled_game, 20, holds, &[Once, BitTests], &[&[Once, ByColumns, BitTests]]);
}

#[test]
fn the_last_turn_is_planned_as_a_whole_round_is() {
    let games = |dice: &mut Dice| {
        let bonuses = ["baron", "shoot-the-moon", "blackboard", "four-fingers", "half", "photograph", "smeared"];
        let setup = Setup::preset("balatro").unwrap().ranks("T-A").suits(3).deal(6).add_cards("Kh.steel Blank Q_.red");
        let plays = dice.roll(1, 2);
        (0..2).fold(setup.plays(plays).draws(2 - plays).max_discards(3), |setup, _| setup.bonus(one_of(dice, &bonuses)))
    };
    let job: Job = |rules, dice| {
        let plan = query(rules).held(&some_cards(rules, dice, 6)).plan(dice.one_in(2).then_some(900.0))?;
        Ok(plan.moves().iter().map(|planned| planned.value()).collect())
    };
    compare(games, 8, job, &[ByClasses, BitTests], &[&[LastTurn, BitTests]]);
}

fn holds(rules: &Rules, dice: &mut Dice) -> Result<Vec<f64>> {
    let aim = rules.aim(rules.kinds()[dice.roll(0, rules.kinds().len() - 1)].id())?;
    // Where the forced engine does not apply, holds are sampled and then dropped, so little effort is asked.
    let query = rules.query().control(Control::new().threads(1).effort(Effort::Quick));
    let holds = query.held(&some_cards(rules, dice, rules.deal())).holds(dice.one_in(2).then_some(&aim))?;
    let mut holds: Vec<_> = holds.all().iter().filter(|_| holds.is_exact()).collect();
    holds.sort_by_key(|hold| hold.keep());
    match holds.as_slice() {
        [] => Err(crate::count::Budget::refusal()),
        holds => Ok(holds.iter().map(|hold| hold.value()).collect()),
    }
}

#[test]
fn every_engine_values_holds_alike() {
    let sets: [&[Engine]; 4] =
        [&[Once, Sweep], &[Once, Sweep, OneKind], &[Once, Sweep, ShortHolds], &[BySubsets, BitTests]];
    compare(draw_game, 50, holds, &[Once, BitTests], &sets);
    let several = |dice: &mut Dice| draw_game(dice).discard_limits(one_of(dice, &[&[2, 2][..], &[1, 1, 1]]));
    compare(several, 40, holds, &[ByLayers, BitTests], &[&[BySubsets, BitTests], &[BySymmetry, BitTests]]);
}

#[test]
fn ceilings_leave_out_no_best_hold_of_a_reach() {
    let job: Job = |rules, dice| {
        let (query, kind) =
            (query(rules).held(&some_cards(rules, dice, rules.deal())), dice.roll(0, rules.kinds().len() - 1));
        let query = match one_of(dice, &[0.0, 0.3, 2.0, -1.0]) {
            0.0 => query.rates(&rules.rates(&[(rules.kinds()[kind].id(), one_of(dice, &[0.0, 0.3]))])?),
            luck => query.luck(crate::Luck::new(luck)?),
        };
        let figures = |reach: &crate::Reach| [reach.probability(), reach.ways().to_f64(), reach.keep().len() as f64];
        Ok(query.reach()?.all().iter().flat_map(figures).collect())
    };
    compare(draw_game, 60, job, &[Sweep, BitTests], &[&[Ceilings, Sweep, BitTests]]);
}

#[test]
fn both_engines_return_alike() {
    let job: Job = |rules, _| Ok(vec![query(rules).payback()?.expected_return()]);
    compare(draw_game, 30, job, &[Table, BitTests], &[&[ByPays, Table], &[ByPays, BitTests]]);
}

/// Two or three short ranges, on a board that may be begun.
fn spot(rules: &Rules, dice: &mut Dice, shown: usize) -> Result<(Query, Vec<Range>)> {
    let (players, is_symmetric) = (2 + usize::from(dice.one_in(4)), rules.hole() == 2 && dice.one_in(3));
    let board = some_cards(rules, dice, shown);
    let range = |seat: usize| {
        let weights = &["", ":0.3", ""][..dice.roll(1, 3)];
        let hands =
            weights.iter().map(|weight| rules.deck().names(&some_cards(rules, dice, rules.hole())).concat() + weight);
        let text = hands.collect::<Vec<_>>().join(",");
        rules.range(if is_symmetric { ["AK", "A5s,KK", "54s"][seat] } else { &text })
    };
    Ok((query(rules).board(&board), (0..players).map(range).collect::<Result<_>>()?))
}

fn figures(equity: &Equity) -> Vec<f64> {
    let mut figures = vec![equity.total().to_f64()];
    for player in equity.players() {
        figures.extend([player.equity(), player.wins().to_f64(), player.ties().to_f64()]);
        let lows = player.split().into_iter().flat_map(|split| split.low_kinds());
        figures.extend(player.kinds().chain(lows).map(|(_, chance)| chance));
        figures.extend(player.split().map(|split| split.scoops().to_f64()));
        figures.extend(player.study().iter().flat_map(|study| study.starting_hands()).map(|hand| hand.equity()));
    }
    figures
}

#[test]
fn every_engine_shares_a_pot_alike() {
    let exact: Job = |rules, dice| {
        let shown = dice.roll(0, 2);
        let (query, ranges) = spot(rules, dice, shown)?;
        Ok(figures(&if shown == 0 {
            query.study(&ranges, Method::Exact)
        } else {
            query.equity(&ranges, Method::Exact)
        }?))
    };
    let sets: [&[Engine]; 5] =
        [&[ByRanks], &[ByRanks, UsualDeck], &[ByRanks, ListedDeals], &[Duel, Table], &[PickTable, Table]];
    compare(board_game, 60, exact, &[Table, BitTests], &sets);
    // So few ranks that hands often tie.
    let tied = |dice: &mut Dice| {
        let game = one_of(dice, &GAMES_OF_FOUR_BOARD_CARDS);
        let setup = Setup::from_toml(game).unwrap().suit_tiebreak(one_of(dice, &TIEBREAKS));
        let setup = if game.contains("lo") { setup.remove_cards("6 7 8 9 T J Q") } else { setup.ranks("9-A") };
        if dice.one_in(3) { setup.suits(5) } else { setup }
    };
    compare(tied, 50, exact, &[Table, BitTests], &[&[ByRanks]]);
    compare(rainbow_game, 50, exact, &[Table, BitTests], &[&[ByRanks]]);

    let sampled: Job = |rules, dice| {
        let (query, mut ranges) = spot(rules, dice, 0)?;
        ranges.insert(1, rules.range("random")?);
        Ok(figures(&query.equity(&ranges, Method::Sample { trials: 100, seed: 1 })?))
    };
    let sets: [&[Engine]; 3] = [&[Batches, BitTests], &[Batches, Table], &[Batches, UsualDeck]];
    compare(board_game, 60, sampled, &[BitTests], &sets);
    compare(tied, 12, sampled, &[BitTests], &sets[..2]);
    compare(rainbow_game, 12, sampled, &[BitTests], &[&[Batches, Table, BitTests]]);
}

#[test]
fn folded_boards_share_a_pot_of_random_hands_as_every_board_does() {
    let job: Job = |rules, dice| {
        let (known, shown) = (some_cards(rules, dice, 3), dice.roll(0, 2));
        let query = query(rules).board(&known[..shown]).dead(&known[2..dice.roll(2, 3)]);
        let ranges = vec![Range::random(rules); 2];
        Ok(figures(&if shown < 2 {
            query.study(&ranges, Method::Exact)
        } else {
            query.equity(&ranges, Method::Exact)
        }?))
    };
    let games = |dice: &mut Dice| odd_preset(dice, &["base = 'holdem'\n[game]\ndeal = 6\nboard = 4"]).remove_cards("2");
    compare(games, 16, job, &[Duel, Table, BitTests], &[&[FoldedBoards, Table]]);
}

/// Small decks are solved even in a sample, so the strategy for large ones has to be forced.
#[test]
fn the_strategy_for_large_decks_comes_within_two_points_of_best_play_on_average() {
    let gap = |seed| {
        let dice = &mut Dice::new(seed);
        let ((ranks, suits), (plays, discards)) =
            (one_of(dice, &[("Q-A", 2), ("K-A", 3)]), one_of(dice, &[(2, 1), (1, 2), (3, 0)]));
        let setup = Setup::preset("balatro").unwrap().ranks(ranks).suits(suits).decks(3).deal(4).score(3);
        let bonus = one_of(dice, &["jolly", "greedy", "baron", "crafty", "triboulet"]);
        let query = query(&setup.plays(plays).draws(discards).bonus(bonus).build().unwrap()).seed(seed);
        let target = Some(query.plan(None).unwrap().value().floor());
        let (sampled, _) = Engine::forcing(&[BitTests], || query.sample_plan(target, 4000).unwrap());
        query.plan(target).unwrap().value() - sampled.value()
    };
    let gaps: Vec<f64> = (0..6).map(gap).collect();
    assert!(gaps.iter().sum::<f64>() < 6.0 * 0.02 && gaps.iter().all(|gap| gap.abs() < 0.06), "{gaps:?}");
}
