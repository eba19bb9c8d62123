use soroi::{Control, Count, Effort, ErrorKind, Luck, Order, Rules, Setup};

use crate::naive::{lucky_chances, picks};
use crate::random_game::{Dice, Game};
use crate::{assert_near, assert_refused, cards};

fn count(number: usize) -> Count {
    (number as u64).into()
}

#[test]
fn the_sweep_equals_judging_every_deal() {
    for seed in 0..400 {
        let dice = &mut Dice::new(seed);
        let deal = dice.roll(1, 9);
        let game = Game::random(
            dice,
            deal,
            if deal < 4 {
                16
            } else if deal < 7 {
                11
            } else {
                12
            },
        )
        .perhaps_low(dice);
        let (rules, deck) = (game.rules(), dice.shuffled(game.deck.clone()));
        let (held, rest) = deck.split_at(if dice.one_in(2) { dice.roll(0, deal) } else { 0 });
        let (dead, stock) = rest.split_at(if dice.one_in(3) { dice.roll(0, deal.min(3)) } else { 0 });
        let luck = [0.0, 1.0, 2.5, -0.25][dice.roll(0, 3)];
        let odds = rules.query().held(held).dead(dead).luck(Luck::new(luck).unwrap()).odds().unwrap();

        let deals: Vec<_> = picks(stock, deal - held.len()).iter().map(|drawn| [held, drawn].concat()).collect();
        let holds: Vec<Vec<bool>> = deals
            .iter()
            .map(|cards| (0..=game.ladder.len()).map(|kind| game.contains(kind, cards)).collect())
            .collect();
        let scored: Vec<usize> = holds.iter().map(|kinds| kinds.iter().position(|&has| has).unwrap()).collect();
        let chances = lucky_chances(&scored, luck);
        assert_eq!(odds.total(), count(deals.len()));
        for kind in rules.kinds() {
            let context = format!("{}, held {held:?}, dead {dead:?}\n{game}", kind.id());
            let contained = holds.iter().filter(|kinds| kinds[kind.index()]).count();
            let scoring = || (0..deals.len()).filter(|&deal| scored[deal] == kind.index());
            let got = odds.row(kind.id()).map(|row| (row.count(), row.contained()));
            assert_eq!(got, (contained > 0).then(|| (count(scoring().count()), count(contained))), "{context}");
            let probability = odds.row(kind.id()).map_or(0.0, |row| row.probability());
            assert_near(probability, scoring().map(|deal| chances[deal]).sum(), context);
        }
    }
}

#[test]
fn odds_under_use_hole_equal_judging_every_deal() {
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let mut game = Game::random(dice, 4, 9);
        let (used, hole) = ([1, 2, 2, 2][dice.roll(0, 3)], dice.roll(2, 4));
        let board = (game.score - used + dice.roll(0, 1)).min(8 - hole);
        (game.deal, game.board, game.use_hole) = (hole + board, board, Some(used));
        let (rules, deck) = (game.rules(), dice.shuffled(game.deck.clone()));
        let (held, rest) = deck.split_at(dice.roll(0, 2));
        let (shared, stock) = rest.split_at(dice.roll(0, board.min(1)));
        let odds = rules.query().held(held).board(shared).odds().unwrap();
        let mut counts = vec![0; rules.kinds().len()];
        for own in picks(stock, hole - held.len()) {
            for later in picks(&crate::naive::without(stock, &own), board - shared.len()) {
                counts[game.scored(&[held, &own, shared, &later].concat())] += 1;
            }
        }
        assert_eq!(odds.total(), count(counts.iter().sum()));
        odds.rows().iter().for_each(|row| assert_eq!(row.count(), count(counts[row.kind().index()]), "{game}"));
    }
}

#[test]
fn every_omaha_deal_is_counted() {
    let odds = Rules::preset("omaha").unwrap().query().odds().unwrap();
    // Two of the five cards in the hole, three on the board, and any others besides.
    let royals = 4 * 10 * (47 * 46 / 2) * (45 * 44 / 2);
    assert_eq!((odds.total(), odds.rows()[0].count()), ((270_725 * 1_712_304).into(), royals.into()));
}

#[test]
fn the_rarity_order_follows_its_definition() {
    for seed in 0..200 {
        let game = Game::random(&mut Dice::new(seed), 4, 14);
        let kinds = game.ladder.len();
        let deals = picks(&game.deck, 4);
        let holds: Vec<Vec<bool>> =
            deals.iter().map(|cards| (0..kinds).map(|kind| game.contains(kind, cards)).collect()).collect();
        let scored = |order: &[usize], place| {
            holds.iter().filter(|has| order.iter().position(|&kind| has[kind]) == Some(place)).count()
        };
        let is_sound = |order: &[usize], place| scored(order, place) <= scored(order, place + 1);
        let swapped = |order: &[usize], place: usize| {
            let mut order = order.to_vec();
            order.swap(place, place + 1);
            order
        };
        let mut order: Vec<usize> = (0..kinds).collect();
        order.sort_by_key(|&kind| scored(&[kind], 0));
        while let Some(place) =
            (0..kinds - 1).find(|&place| !is_sound(&order, place) && is_sound(&swapped(&order, place), place))
        {
            order = swapped(&order, place);
        }
        let ranked = Setup::from_toml(&game.to_string()).unwrap().order(Order::Rarity).build().unwrap();
        let ids = ranked.kinds()[..kinds].iter().map(|kind| kind.id().to_owned());
        assert!(ids.eq(order.iter().map(|kind| format!("k{kind}"))), "{game}");
    }
}

#[test]
fn one_joker_makes_a_paradox() {
    let odds = Setup::new().jokers(1).order(Order::Rarity).build().unwrap().query().odds().unwrap();
    let pairs: Vec<_> = odds.out_of_order().map(|(upper, lower)| (upper.kind().id(), lower.kind().id())).collect();
    assert_eq!(pairs, [("three-of-a-kind", "two-pair")]);
    assert!(odds.has_paradox());
    assert!(!Setup::new().suits(5).build().unwrap().query().odds().unwrap().has_paradox());
}

#[test]
fn counts_outgrow_128_bits_exactly() {
    let text = "[deck]\nranks = '1-2'\nsuits = 2\ncopies = 256\n[game]\ndeal = 52\nscore = 13\n\
                [[hand]]\nid = 'a'\ngroups = [1]\nranks = '2'\nsuits = 'c'\n[[hand]]\nid = 'b'\ngroups = [1]\nranks = '2'";
    let odds = Rules::from_toml(text).unwrap().query().odds().unwrap();
    // 52 of 1,024, and the deals that miss rank 2 altogether: 52 of 512.
    assert_eq!(
        odds.total().to_string(),
        "11399862017836821670306735699709968626738549160912346999986436673168521898660147368385280"
    );
    assert_eq!(
        odds.row("high-card").unwrap().count().to_string(),
        "646999684650229359516384588319083118267130063862913421099006477341664640"
    );
    assert_eq!(odds.total().to_u128(), None);
}

#[test]
fn a_ladder_too_tangled_to_sweep_is_still_counted() {
    let mut game = Game::random(&mut Dice::new(1), 3, 30);
    let dice = &mut Dice::new(2);
    (game.ranks, game.suits, game.score, game.wild, game.odd) = (32, 1, 3, Vec::new(), Vec::new());
    game.deck = (0..32).map(|rank| soroi::Card::new(rank, 0).unwrap()).collect();
    let pattern = |_| {
        let shape = crate::random_game::Shape::Cards { count: 3, ranks: (0..32).filter(|_| dice.one_in(3)).collect() };
        crate::random_game::Pattern::of(shape)
    };
    game.ladder = (0..64).map(pattern).collect();
    let odds = game.rules().query().control(Control::new().effort(Effort::Quick)).odds().unwrap();
    let scored: Vec<usize> = picks(&game.deck, 3).iter().map(|cards| game.scored(cards)).collect();
    for row in odds.rows() {
        assert_eq!(row.count(), count(scored.iter().filter(|&&kind| kind == row.kind().index()).count()));
    }
}

/// The first two counts are from trying all 752,538,150 deals.
#[test]
fn a_rainbow_run_is_counted_where_it_wraps_and_in_a_large_deal() {
    let rainbow = "[[hand]]\nid = 'rainbow'\nrun = 4\nrainbow = true\nbelow = 'straight'";
    let counts = |setup: Setup| {
        let odds = setup.build().unwrap().query().odds().unwrap();
        odds.row("rainbow").map(|row| (row.count(), row.contained())).unwrap()
    };
    let wrapping = Setup::from_toml(&format!("[game]\nwrap = true\n{rainbow}")).unwrap();
    assert_eq!(counts(wrapping.deal(8)), (count(26_305_890), count(53_286_090)));
    let (scored, contained) = counts(Setup::from_toml(rainbow).unwrap().decks(2).deal(20));
    assert!(scored == Count::ZERO && contained > Count::ZERO);
}

/// Five cards of five suits are a rainbow unless some suit is missing, so that count follows from the suits alone.
#[test]
fn rainbows_of_six_suits_are_counted_at_eight_cards() {
    let kinds = "hand = [{ id = 'run', run = 5, rainbow = true, above = 'straight' },
        { id = 'any', cards = 5, rainbow = true, above = 'two-pair' }]";
    let odds = Setup::from_toml(kinds).unwrap().suits(6).deal(8).build().unwrap().query().odds().unwrap();
    let within = |suits: i64| (0..8).fold(1, |ways, dealt| ways * (13 * suits - dealt) / (dealt + 1));
    let at_most_four_suits = 15 * within(4) - 40 * within(3) + 45 * within(2) - 24 * within(1);
    assert_eq!(odds.row("any").unwrap().contained(), count((within(6) - at_most_four_suits) as _));
    assert!(odds.row("run").unwrap().contained() < odds.row("straight").unwrap().contained());
}

#[test]
fn a_count_over_budget_points_to_simulate() {
    let rules = Setup::new().ranks("1-32").suits(16).jokers(2).deal(40).build().unwrap();
    let error = rules.query().control(Control::new().effort(Effort::Quick)).odds().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OverBudget);
    assert!(error.to_string().contains("simulate"));
}

#[test]
fn known_cards_must_fit_the_deal() {
    let rules = Rules::standard();
    let ace = cards(&rules, "As");
    assert_refused(rules.query().held(&ace).dead(&ace).odds(), "`As`");
    assert_refused(rules.query().held(&cards(&rules, "2c 3c 4c 5c 6c 7c")).odds(), "6 cards");
    assert_refused(rules.query().dead(&rules.deck().cards().skip(4).collect::<Vec<_>>()).odds(), "only 4");
}
