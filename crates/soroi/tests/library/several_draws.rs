use std::collections::HashMap;

use soroi::{Action, Against, Card, Control, Effort, Luck, Phase, Rules, Setup, Strategy};

use crate::good_play::{share, verdicts};
use crate::naive::{lucky_chances, picks, without};
use crate::random_game::{Dice, Game};
use crate::{assert_near, assert_refused, cards};

/// Best play as its definition has it: every hold, and every draw.
struct Recursion<'a> {
    size: usize,
    worth: &'a dyn Fn(&[Card]) -> f64,
    known: HashMap<(Vec<Card>, Vec<Card>, usize), f64>,
}

impl Recursion<'_> {
    fn after_keeping(&mut self, keep: &[Card], stock: &[Card], later: &[usize]) -> f64 {
        let draws = picks(stock, self.size - keep.len());
        let values = draws.iter().map(|drawn| self.holding([keep, drawn].concat(), without(stock, drawn), later));
        values.sum::<f64>() / draws.len() as f64
    }

    fn holding(&mut self, mut hand: Vec<Card>, stock: Vec<Card>, later: &[usize]) -> f64 {
        hand.sort();
        let key = (hand, if later.is_empty() { Vec::new() } else { stock }, later.len());
        if !self.known.contains_key(&key) {
            let (hand, stock, _) = &key;
            let value = match later {
                [] => (self.worth)(hand),
                [limit, later @ ..] => (0..=stock.len().min(*limit).min(self.size))
                    .flat_map(|thrown| picks(hand, hand.len() - thrown))
                    .map(|keep| self.after_keeping(&keep, stock, later))
                    .fold(f64::MIN, f64::max),
            };
            self.known.insert(key.clone(), value);
        }
        self.known[&key]
    }
}

fn with_limits(game: &Game, limits: &[usize]) -> Rules {
    Setup::from_toml(&game.to_string()).unwrap().discard_limits(limits).build().unwrap()
}

type Worth<'a> = Box<dyn Fn(&[Card]) -> f64 + 'a>;

fn random_aim<'a>(dice: &mut Dice, game: &'a Game, rules: &Rules) -> (String, Worth<'a>) {
    let kind = dice.roll(0, game.ladder.len());
    let id = rules.kinds()[kind].id();
    match dice.roll(0, 3) {
        0 => (format!("{id}+"), Box::new(move |cards| f64::from(game.scored(cards) <= kind))),
        1 => (format!("exactly:{id}"), Box::new(move |cards| f64::from(game.scored(cards) == kind))),
        _ => (id.to_owned(), Box::new(move |cards| f64::from(game.contains(kind, cards)))),
    }
}

#[test]
fn holds_equal_a_plain_recursion_and_never_lose_by_one_more_draw() {
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let deal = dice.roll(2, 4);
        let mut game = Game::random(dice, deal, 10).perhaps_low(dice);
        game.has_pays = dice.one_in(2);
        let limits: Vec<usize> = (0..dice.roll(2, 4)).map(|_| dice.roll(usize::from(seed % 5 > 0), deal)).collect();
        let rules = with_limits(&game, &limits);
        let mut stock = dice.shuffled(game.deck.clone());
        let hand = stock.split_off(stock.len() - deal + usize::from(dice.one_in(5)));
        let dead = stock.split_off(stock.len() - dice.roll(0, 1));

        let fresh = std::cell::LazyCell::new(|| {
            picks(&game.deck, deal).iter().map(|cards| verdicts(&game, cards)).collect::<Vec<_>>()
        });
        let winning = |cards: &[Card]| {
            let ours = verdicts(&game, cards);
            fresh.iter().map(|theirs| share(&[&ours, theirs])).sum::<f64>() / fresh.len() as f64
        };
        let pay = |cards: &[Card]| game.ladder.get(game.scored(cards)).map_or(0.0, |pattern| pattern.pay as f64);
        let aimed = dice.one_in(2).then(|| random_aim(dice, &game, &rules));
        let worth: &dyn Fn(&[Card]) -> f64 = match &aimed {
            Some((_, hits)) => hits,
            None if game.has_pays => &pay,
            None => &winning,
        };
        let holds = |rules: &Rules| {
            let aim = aimed.as_ref().map(|(aim, _)| rules.aim(aim).unwrap());
            let query = rules.query().held(&hand).dead(&dead).against(Against::Dealt);
            query.control(Control::new().threads(1)).holds(aim.as_ref()).unwrap()
        };
        let (all, fewer) = (holds(&rules), holds(&with_limits(&game, &limits[..limits.len() - 1])));
        assert!(all.is_exact() && all.all().is_sorted_by(|a, b| a.value() >= b.value()));
        let mut recursion = Recursion { size: deal, worth, known: HashMap::new() };
        for hold in all.all() {
            let context = format!("{limits:?} {:?} of {hand:?}\n{game}", hold.keep());
            assert_near(hold.value(), recursion.after_keeping(hold.keep(), &stock, &limits[1..]), &context);
            let sooner = fewer.all().iter().find(|other| other.keep() == hold.keep()).unwrap();
            assert!(hold.value() >= sooner.value() - 1e-10, "{context}");
        }
    }
}

#[test]
fn an_aim_from_a_fresh_deal_equals_a_plain_recursion() {
    for seed in 0..120 {
        let dice = &mut Dice::new(seed);
        let deal = dice.roll(2, 4);
        let game = Game::random(dice, deal, 9);
        let limits: Vec<usize> = (0..dice.roll(1, 3)).map(|_| dice.roll(0, deal)).collect();
        let rules = with_limits(&game, &limits);
        let (aim, hits) = random_aim(dice, &game, &rules);
        let mut stock = dice.shuffled(game.deck.clone());
        let held = stock.split_off(stock.len() - usize::from(dice.one_in(3)));
        let after = rules.query().held(&held).aim_by_draws(&rules.aim(&aim).unwrap()).unwrap();
        assert_eq!(after.len(), if limits.iter().all(|&most| most == 0) { 1 } else { limits.len() + 1 });
        for (draws, chance) in after.iter().enumerate() {
            let want = Recursion { size: deal, worth: &hits, known: HashMap::new() }.after_keeping(
                &held,
                &stock,
                &limits[..draws],
            );
            assert_near(chance.probability(), want, format_args!("{aim} {limits:?} {draws}\n{game}"));
        }
    }
}

#[test]
fn a_board_stays_while_the_hand_is_drawn_to() {
    for seed in 0..40 {
        let dice = &mut Dice::new(seed);
        let mut game = Game::random(dice, 4, 10);
        game.board = 1;
        let rules = with_limits(&game, &[2, 2, 1][..dice.roll(2, 3)]);
        let (aim, hits) = random_aim(dice, &game, &rules);
        let mut stock = dice.shuffled(game.deck.clone());
        let (hand, board) = (stock.split_off(stock.len() - 3), stock.split_off(stock.len() - 1));
        let (query, aim) = (rules.query().held(&hand), rules.aim(&aim).unwrap());
        assert_refused(query.holds(Some(&aim)), "whole board");

        let holds = query.board(&board).holds(Some(&aim)).unwrap();
        let worth = |own: &[Card]| hits(&[own, &board].concat());
        let mut recursion = Recursion { size: 3, worth: &worth, known: HashMap::new() };
        let want = recursion.after_keeping(holds.best().keep(), &stock, &rules.discard_limits()[1..]);
        assert_near(holds.best().value(), want, &game);
    }
}

#[test]
fn past_the_budget_holds_are_sampled_alike_on_any_threads() {
    let rules = Setup::preset("eight-card").unwrap().draws(3).build().unwrap();
    let (hand, aim) = (cards(&rules, "As Ks 7s 4s 9h 9d 3c 2d"), rules.aim("straight").unwrap());
    let holds = |threads| {
        let control = Control::new().threads(threads).effort(Effort::Quick);
        rules.query().held(&hand).seed(5).control(control).holds(Some(&aim)).unwrap()
    };
    let (one, estimate) = (holds(1), holds(3).best().estimate().copied().unwrap());
    assert_eq!((one.is_exact(), one.best().estimate()), (false, Some(&estimate)));
    assert_eq!(estimate.strategy(), Strategy::Planned);
    assert!(estimate.interval().0 < one.best().value() && one.best().value() < estimate.interval().1);
}

#[test]
fn the_strategies_for_large_hands_gain_from_a_second_draw() {
    let games = [
        (Setup::new().ranks("6-A").deal(7), Strategy::SuitsApart),
        (Setup::new().suits(8).deal(13), Strategy::Nearest),
    ];
    for (setup, strategy) in games {
        let rules = setup.max_discards(3).draws(2).build().unwrap();
        let query = rules.query().control(Control::new().effort(Effort::Quick));
        let after = query.aim_by_draws(&rules.aim("flush+").unwrap()).unwrap();
        assert_eq!(after[2].estimate().unwrap().strategy(), strategy);
        for draws in 1..=2 {
            assert!(after[draws].estimate().unwrap().interval().0 > after[draws - 1].probability(), "{after:?}");
        }
    }
}

#[test]
fn luck_helps_at_every_draw() {
    let rules = Setup::preset("three-card").unwrap().ranks("9-A").draws(2).build().unwrap();
    let (query, aim) = (rules.query().control(Control::new().effort(Effort::Quick)), rules.aim("flush+").unwrap());
    let (fair, lucky) =
        (query.aim_by_draws(&aim).unwrap(), query.luck(Luck::new(1.0).unwrap()).aim_by_draws(&aim).unwrap());
    assert_near(lucky[0].probability(), 1.0 - (1.0 - fair[0].probability()).powi(2), "the deal");
    assert!(lucky[1].estimate().is_none() && lucky[1].probability() > fair[1].probability());
    assert!(lucky[2].estimate().unwrap().interval().0 > fair[2].probability());
}

/// Best play against a dealer who is not fair. `adjust` turns the kinds of some fair draws into the chance of each.
struct Rigged<'a> {
    rules: &'a Rules,
    adjust: &'a dyn Fn(&[usize]) -> Vec<f64>,
    known: HashMap<(Vec<Card>, Vec<Card>, usize), f64>,
}

impl Rigged<'_> {
    fn after_keeping(&mut self, keep: &[Card], stock: &[Card], draws_left: usize) -> f64 {
        let draws = picks(stock, self.rules.deal() - keep.len());
        let kind = |drawn: &Vec<Card>| self.rules.strength(&[keep, drawn].concat()).unwrap().kind_index();
        let kinds: Vec<usize> = draws.iter().map(kind).collect();
        let mut value = 0.0;
        for ((drawn, kind), chance) in draws.iter().zip(&kinds).zip((self.adjust)(&kinds)) {
            let mut key = ([keep, drawn].concat(), without(stock, drawn), draws_left);
            key.0.sort();
            if draws_left > 0 && !self.known.contains_key(&key) {
                let keeps = (0..=key.0.len()).flat_map(|kept| picks(&key.0, kept));
                let best = keeps.map(|keep| self.after_keeping(&keep, &key.1, draws_left - 1)).fold(f64::MIN, f64::max);
                self.known.insert(key.clone(), best);
            }
            value += chance
                * if draws_left == 0 { self.rules.kinds()[*kind].pay().unwrap_or(0.0) } else { self.known[&key] };
        }
        value
    }
}

#[test]
fn play_is_planned_for_the_dealer_that_it_has() {
    let setup = Setup::preset("three-card").unwrap().ranks("T-A").suits(3).pay("straight", 1.0).pay("flush", 0.6);
    let rules = setup.pay("one-pair", 0.3).draws(2).build().unwrap();
    let (fair, rates) = (rules.query().odds().unwrap(), rules.rates(&[("flush", 0.5), ("straight", 0.01)]).unwrap());
    let rigged = rules.query().rates(&rates).odds().unwrap();
    let weight = |kind: &usize| {
        let id = rules.kinds()[*kind].id();
        rigged.row(id).unwrap().probability() / fair.row(id).unwrap().probability()
    };
    let at_rates = |kinds: &[usize]| {
        let total: f64 = kinds.iter().map(weight).sum();
        kinds.iter().map(|kind| weight(kind) / total).collect()
    };
    let unlucky = |kinds: &[usize]| lucky_chances(kinds, -1.5);
    type Adjust<'a> = &'a dyn Fn(&[usize]) -> Vec<f64>;
    let dealers: [(_, Adjust<'_>); 2] =
        [(rules.query().rates(&rates), &at_rates), (rules.query().luck(Luck::new(-1.5).unwrap()), &unlucky)];
    for (query, adjust) in dealers {
        let (hand, deck) = (cards(&rules, "Tc Jd Ad"), rules.deck().cards().collect::<Vec<_>>());
        let holds = query.held(&hand).control(Control::new().effort(Effort::Quick)).holds(None).unwrap();
        let mut recursion = Rigged { rules: &rules, adjust, known: HashMap::new() };
        let values = holds.all().iter().map(|hold| recursion.after_keeping(hold.keep(), &without(&deck, &hand), 1));
        let (best, sampled) = (values.fold(0.0, f64::max), holds.best().value());
        assert!((best - 0.025..best + 0.015).contains(&sampled), "{sampled} against {best}");
    }
}

#[test]
fn one_more_draw_never_lowers_a_return_or_a_chance() {
    for seed in 0..8 {
        let dice = &mut Dice::new(seed);
        let setup = Setup::preset("three-card").unwrap().ranks("8-A").jokers(dice.roll(0, 1));
        let setup = setup.pay("straight-flush", 9.0).pay("straight", 3.0).pay("flush", dice.roll(1, 3) as f64);
        let setup = if dice.one_in(2) { setup.rate("flush", 0.4) } else { setup.luck(dice.roll(0, 6) as f64 - 3.0) };
        let query =
            |draws| setup.clone().draws(draws).build().unwrap().query().control(Control::new().effort(Effort::Quick));
        let returns = [0, 1, 2].map(|draws| query(draws).seed(seed).payback().unwrap().expected_return());
        assert!(returns.is_sorted(), "{seed}: {returns:?}");
        let after = query(3).aim_by_draws(&setup.build().unwrap().aim("straight").unwrap()).unwrap();
        assert!(after.is_sorted_by_key(soroi::AimChance::probability), "{seed}: {after:?}");
    }
}

#[test]
fn luck_that_is_tuned_after_the_draws_gives_that_chance() {
    for seed in 0..8 {
        let dice = &mut Dice::new(seed);
        let (draws, aim) = (dice.roll(0, 2), ["flush+", "straight+", "three-of-a-kind+"][dice.roll(0, 2)]);
        let rules = Setup::preset("three-card").unwrap().ranks("7-A").draws(draws).build().unwrap();
        let (aim, wanted) = (rules.aim(aim).unwrap(), dice.roll(1, 8) as f64 / 10.0);
        let query = rules.query().control(Control::new().effort(Effort::Quick));
        let (luck, tuned) = query.tune_after_draws(&aim, wanted).unwrap();
        let found = query.luck(luck).seed(1).aim_by_draws(&aim).unwrap()[draws];
        let room = found.estimate().map_or(1e-9, |sample| sample.interval().1 - sample.interval().0);
        assert!(
            (tuned.probability() - wanted).abs().max((found.probability() - wanted).abs()) <= room,
            "{seed}: {found:?}"
        );
    }
}

#[test]
fn the_best_of_thousands_of_holds_has_earned_its_place() {
    let rules = Setup::new().deal(11).draws(2).build().unwrap();
    let query = rules.query().held(&cards(&rules, "As Ks 7s 4s 9h 9d 3c 2d Jc Qh 5d")).seed(4);
    let holds =
        query.control(Control::new().effort(Effort::Quick)).holds(Some(&rules.aim("straight-flush").unwrap())).unwrap();
    let (best, (low, high)) = (holds.best(), holds.best().estimate().unwrap().interval());
    assert!(best.value() - low <= 0.02 && high - best.value() <= 0.02 && best.discard().len() >= 6, "{best:?}");
    assert!(holds.all().iter().take(5).all(|hold| hold.estimate().unwrap().trials() >= 600));
}

#[test]
fn limits_are_one_for_each_draw_and_are_written_back() {
    let rules = Rules::from_toml("[game]\nmax_discards = [3, 0, 9]").unwrap();
    assert_eq!((rules.draws(), rules.discard_limits()), (3, vec![3, 0, 5]));
    assert_eq!(Rules::from_toml(&rules.to_toml()).unwrap(), rules);
    assert_refused(Rules::from_toml("[game]\ndraws = 2\nmax_discards = [3, 2, 1]"), "3 limits for 2 draws");
    assert_refused(Rules::from_toml("[game]\nmax_discards = []"), "draws");
    assert_refused(Setup::new().draws(11).build(), "draws");
}

#[test]
fn a_round_goes_round_once_for_each_draw_even_when_the_stock_runs_out() {
    let rules = Setup::new().ranks("8-A").discard_limits(&[4, 0, 3, 2]).build().unwrap();
    let mut reshuffles = 0;
    for seed in 0..12 {
        let setup = rules.round(seed).seats(4);
        let (mut round, mut turns) = (setup.start().unwrap(), Vec::new());
        round.apply(Action::Deal).unwrap();
        while let Phase::Exchange { seat } = round.phase() {
            let (limit, stock) = (round.draws_left(seat)[0], round.remaining());
            let too_many = round.seats()[seat].hand()[..=limit].to_vec();
            assert_refused(round.check(&Action::Exchange { seat, discard: too_many }), "at most");
            round.apply(round.best_action(&Control::new()).unwrap()).unwrap();
            turns.push((seat, limit));
            reshuffles += usize::from(round.seats()[seat].drawn().len() > stock);
            let held: Vec<Card> = round.seats().iter().flat_map(|seat| seat.hand()).copied().collect();
            rules.deck().check(&[held, round.dead_to(seat).unwrap()].concat()).unwrap();
        }
        let expected: Vec<_> = [4, 3, 2].into_iter().flat_map(|limit| (0..4).map(move |seat| (seat, limit))).collect();
        assert_eq!(turns, expected);
        assert_eq!(setup.replay(round.actions()).unwrap().seats(), round.seats());
    }
    assert!(reshuffles > 5);
}

#[test]
fn the_computer_plans_for_the_draws_left() {
    let with_draws = |draws| Setup::preset("jacks-or-better").unwrap().ranks("8-A").draws(draws).build().unwrap();
    let (one_draw, two_draws) = (with_draws(1), with_draws(2));
    let (mut lost, mut lost_by_one_draw) = (0.0, 0.0);
    for seed in 0..25 {
        let mut round = two_draws.round(seed).seats(1).start().unwrap();
        round.apply(Action::Deal).unwrap();
        let holds = round.query(0).unwrap().holds(None).unwrap();
        let loss = |discard: &[Card]| {
            let hold = holds.all().iter().find(|hold| hold.discard() == discard).unwrap();
            1.0 - hold.value() / holds.best().value()
        };
        let Action::Exchange { discard, .. } = round.best_action(&Control::new()).unwrap() else { unreachable!() };
        lost += loss(&discard);
        lost_by_one_draw += loss(one_draw.query().held(round.seats()[0].hand()).holds(None).unwrap().best().discard());
    }
    assert!(lost < lost_by_one_draw / 2.0, "{lost} against {lost_by_one_draw}");
}
