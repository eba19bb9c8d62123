//! Rounds of plays, against a search of every move and every draw.

use std::collections::HashMap;

use soroi::{Control, Goal, MarkedCard, Move, PointsPhase, PointsRound, Rules, Setup};

use super::naive::picks;
use super::random_game::Dice;
use super::random_points::{PointsGame, partings};
use super::{assert_near, assert_refused};

type Cards = Vec<MarkedCard>;
/// The plays and the discards left.
type Turn = (usize, usize);

struct Search<'a> {
    rules: &'a Rules,
    known: HashMap<(Cards, Cards, Turn, Option<u64>), f64>,
}

impl Search<'_> {
    /// The mean over every way to fill the hand.
    fn refilled(&mut self, mut kept: Cards, stock: &[MarkedCard], turn: Turn, need: Option<f64>) -> f64 {
        kept.sort();
        let key = (kept.clone(), stock.to_vec(), turn, need.map(f64::to_bits));
        if turn.0 == 0 || self.known.contains_key(&key) {
            return self.known.get(&key).copied().unwrap_or(0.0);
        }
        let draws = picks(&(0..stock.len()).collect::<Vec<_>>(), (self.rules.deal() - kept.len()).min(stock.len()));
        let mut sum = 0.0;
        for drawn in &draws {
            let hand: Cards = kept.iter().copied().chain(drawn.iter().map(|&place| stock[place])).collect();
            let rest: Cards =
                (0..stock.len()).filter(|place| !drawn.contains(place)).map(|place| stock[place]).collect();
            let moves = [(true, self.rules.score()), (false, if turn.1 > 0 { self.rules.max_discards() } else { 0 })];
            let moves = moves
                .into_iter()
                .flat_map(|(is_play, most)| partings(&hand, most).map(move |parting| (is_play, parting)));
            sum += moves
                .map(|(is_play, [cards, held])| self.after(is_play, &cards, held, &rest, turn, need))
                .fold(0.0, f64::max);
        }
        *self.known.entry(key).or_insert(sum / draws.len() as f64)
    }

    fn after(
        &mut self,
        is_play: bool,
        cards: &[MarkedCard],
        held: Cards,
        stock: &[MarkedCard],
        turn: Turn,
        need: Option<f64>,
    ) -> f64 {
        let points = if is_play { self.rules.play(cards, &held).unwrap().points() } else { 0.0 };
        let turn = if is_play { (turn.0 - 1, turn.1) } else { (turn.0, turn.1 - 1) };
        match need {
            None => points + self.refilled(held, stock, turn, None),
            Some(need) if points >= need => 1.0,
            Some(need) => self.refilled(held, stock, turn, Some(need - points)),
        }
    }
}

fn with_discards(setup: Setup, discards: usize, most: usize) -> Setup {
    if discards == 0 { setup.draws(0) } else { setup.draws(discards).max_discards(most) }
}

/// Checks a plan's value and each of its moves, with a hand or with none.
fn check_plan(rules: &Rules, dice: &mut Dice, held: usize) {
    let deck = dice.shuffled(rules.deck().marked_cards());
    let (dead, (hand, stock)) = (&deck[..1], deck[1..].split_at(held));
    let (mut search, turn) = (Search { rules, known: HashMap::new() }, (rules.plays(), rules.draws()));
    let query = rules.query().held_marked(hand).dead_marked(dead).control(Control::new().effort(soroi::Effort::Quick));
    let target = dice.one_in(2).then(|| query.plan(None).unwrap().value().floor() + 1.0);
    let (plan, context) = (
        query.plan(target).unwrap(),
        format!("{:?} {target:?}\n{}", rules.deck().marked_names(&deck), rules.to_toml()),
    );
    assert!(plan.is_exact(), "{context}");
    if held == 0 || held == rules.deal() {
        assert_near(plan.value(), search.refilled(hand.to_vec(), stock, turn, target), &context);
    }
    for planned in plan.moves() {
        let (is_play, cards) = (matches!(planned.action(), Move::Play(_)), planned.action().cards());
        assert_near(
            planned.value(),
            search.after(is_play, cards, planned.held().to_vec(), stock, turn, target),
            &context,
        );
    }
}

#[test]
fn an_exact_plan_is_that_of_a_search_of_every_move() {
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let (deal, (plays, discards)) =
            (dice.roll(2, 4), [(1, 0), (1, 1), (1, 1), (2, 0), (2, 1), (1, 2), (3, 0)][dice.roll(0, 6)]);
        let game = PointsGame::random(dice, deal, if plays + discards > 2 { 7 } else { 9 });
        let marked = format!("{}.m", game.rules().deck().name(game.game.deck[0]));
        let setup = game.setup().add_cards(&marked).plays(plays);
        let rules = with_discards(setup, discards, dice.roll(1, deal)).build().unwrap();
        let held = [0, deal - 1, deal, deal, deal][dice.roll(0, 4)];
        check_plan(&rules, dice, held);
    }
}

#[test]
fn suits_that_could_change_places_are_planned_as_a_search_does() {
    let hearts = "[[bonus]]\neach = 'held'\nsuits = 'h'\nmult = 1";
    for (seed, bonus) in (0..6).zip(["", hearts].into_iter().cycle()) {
        let text = format!(
            "[deck]\nranks = 3\nsuits = 3\n[game]\ndeal = 3\nscore = 2\nplays = 2\n[[hand]]\nid = 'flush'\nchips = 3\n{bonus}"
        );
        check_plan(&Rules::from_toml(&text).unwrap(), &mut Dice::new(seed), if seed < 2 { 0 } else { 3 });
    }
}

#[test]
fn flushes_from_52_cards_are_planned_as_holds_are() {
    let rules =
        Rules::from_toml("[game]\ndeal = 8\ndraws = 3\nmax_discards = 5\n[[hand]]\nid = 'flush'\nchips = 1").unwrap();
    let query = rules.query().held(&super::cards(&rules, "As Ks 7s 4s 9h 9d 3c 2d"));
    let (for_points, for_aim) = (query.holds(None).unwrap(), query.holds(Some(&rules.aim("flush").unwrap())).unwrap());
    assert!(for_points.is_exact() && for_points.goal() == Goal::Points);
    assert_near(for_points.best().value(), for_aim.best().value(), "");
}

/// A poker of few cards, with chips as the preset has them.
fn small_game(dice: &mut Dice) -> Rules {
    let (ranks, suits, deal) = [("T-A", 2, 4), ("Q-A", 3, 4), ("J-A", 2, 3), ("Q-A", 3, 5)][dice.roll(0, 3)];
    let (plays, discards) = [(2, 1), (1, 2), (3, 0)][dice.roll(0, 2)];
    let setup = Setup::preset("balatro").unwrap().ranks(ranks).suits(suits).deal(deal).score(3).plays(plays);
    let setup = with_discards(setup, discards, dice.roll(2, 3));
    let bonuses = ["jolly", "greedy", "baron", "scholar", "crafty", "triboulet"];
    (0..dice.roll(0, 2)).fold(setup, |setup, _| setup.bonus(bonuses[dice.roll(0, 5)])).build().unwrap()
}

#[test]
fn the_sampled_strategy_is_within_two_points_of_exact_play_on_small_decks() {
    for seed in 0..6 {
        let dice = &mut Dice::new(seed);
        let rules = small_game(dice);
        let hand = &dice.shuffled(rules.deck().marked_cards())[..if seed % 4 == 0 { 0 } else { rules.deal() }];
        let query = rules.query().held_marked(hand).seed(seed);
        let mean = query.plan(None).unwrap().value();
        for target in [None, Some(mean.floor())] {
            let (exact, sampled) = (query.plan(target).unwrap(), query.sample_plan(target, 5000).unwrap());
            let gap = (exact.value() - sampled.value()) / if target.is_some() { 1.0 } else { mean };
            assert!(exact.is_exact() && !sampled.is_exact() && gap.abs() < 0.02, "seed {seed}: {gap}");
        }
    }
}

#[test]
fn a_sample_is_the_same_on_any_threads_and_can_be_stopped() {
    let rules = Rules::preset("balatro").unwrap();
    let query = |control: Control| rules.query().seed(3).control(control.effort(soroi::Effort::Quick));
    let plan = query(Control::new().threads(1)).plan(Some(800.0)).unwrap();
    assert_eq!(query(Control::new().threads(3)).plan(Some(800.0)).unwrap(), plan);
    // One who only hunts flushes gets there in 65.7% of rounds.
    assert!(plan.estimate().unwrap().interval().0 > 0.7, "{plan:?}");
    assert_refused(query(Control::new().on_progress(|_| std::ops::ControlFlow::Break(()))).plan(None), "cancelled");
}

#[test]
fn a_round_deals_as_its_seed_says_and_refuses_what_is_illegal() {
    let rules = Setup::preset("balatro").unwrap().plays(2).discard_limits(&[0, 2, 0]).build().unwrap();
    let (mut round, deck) = (PointsRound::new(&rules, 7, Some(5000.0), &[]).unwrap(), rules.deck());
    let hand = round.hand().to_vec();
    assert_eq!(deck.marked_names(&hand).join(" "), "Kc 4s 8h 5h Jc 8s Th Ac");
    assert_refused(round.apply(&Move::Discard(hand[..3].to_vec())), "1 to 2 cards");
    assert_refused(round.apply(&Move::Play(hand[..6].to_vec())), "1 to 5 cards");
    round.apply(&Move::Discard(hand[1..3].to_vec())).unwrap();
    assert_eq!((round.hand()[0], &round.hand()[1..3], round.gone()), (hand[0], round.drawn(), &hand[1..3]));
    assert_refused(round.apply(&Move::Discard(hand[..1].to_vec())), "no discard");
    assert_refused(round.apply(&Move::Play(hand[1..2].to_vec())), "not in the hand");

    round.apply(&Move::Play(hand[..1].to_vec())).unwrap();
    let last = round.query().plan(None).unwrap();
    let before = round.points();
    round.apply(last.moves()[0].action()).unwrap();
    assert_eq!((round.phase(), round.points(), round.remaining()), (PointsPhase::Lost, before + last.value(), 41));
    assert_refused(round.apply(&Move::Play(round.hand()[..1].to_vec())), "over");
    assert_refused(
        PointsRound::new(&Setup::preset("balatro").unwrap().luck(1.0).build().unwrap(), 7, None, &[]),
        "`luck`",
    );
}
