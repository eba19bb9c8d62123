use soroi::{Against, Card, Goal, Luck, Rules, Setup};

use crate::good_play::{share, verdicts};
use crate::naive::{lucky_chances, picks, without};
use crate::random_game::{Dice, Game};
use crate::{assert_near, assert_refused, cards};

/// Every hold that the rules and the stock allow, those that settle ties first.
pub fn keeps(game: &Game, hand: &[Card], stock: usize) -> Vec<Vec<Card>> {
    let allowed = |&kept: &usize| hand.len() - kept <= game.max_discards.unwrap_or(99) && game.deal - kept <= stock;
    let mut keeps: Vec<Vec<Card>> = (0..=hand.len()).filter(allowed).flat_map(|kept| picks(hand, kept)).collect();
    keeps.sort_by_key(|keep| {
        let mut high_first = keep.clone();
        high_first.sort_by(|a, b| b.cmp(a));
        std::cmp::Reverse((keep.len(), high_first))
    });
    keeps
}

pub fn endings(game: &Game, keep: &[Card], stock: &[Card]) -> Vec<Vec<Card>> {
    picks(stock, game.deal - keep.len()).iter().map(|drawn| [keep, drawn].concat()).collect()
}

fn mean(game: &Game, endings: &[Vec<Card>], luck: f64, worth: impl Fn(&[Card]) -> f64) -> f64 {
    let kinds: Vec<usize> = endings.iter().map(|cards| game.scored(cards)).collect();
    endings.iter().zip(lucky_chances(&kinds, luck)).map(|(cards, chance)| chance * worth(cards)).sum()
}

pub fn pay(game: &Game, cards: &[Card]) -> f64 {
    game.ladder.get(game.scored(cards)).map_or(0.0, |pattern| pattern.pay as f64)
}

/// A game, a hand that may be a card short, some dead cards, the stock and the luck.
fn situation(dice: &mut Dice, most_dealt: usize) -> (Game, Vec<Card>, Vec<Card>, Vec<Card>, f64) {
    let deal = dice.roll(2, most_dealt);
    let game = Game::random(dice, deal, if deal > 4 { 10 } else { 13 }).perhaps_low(dice);
    let mut stock = dice.shuffled(game.deck.clone());
    let hand = stock.split_off(stock.len() - deal + usize::from(dice.one_in(5)));
    let dead = stock.split_off(stock.len() - dice.roll(0, 2));
    (game, hand, dead, stock, [0.0, 0.0, 1.5, -1.0][dice.roll(0, 3)])
}

#[test]
fn holds_equal_brute_force() {
    for seed in 0..200 {
        let dice = &mut Dice::new(seed);
        let (mut game, hand, dead, stock, luck) = situation(dice, 6);
        game.has_pays = dice.one_in(3);
        let rules = game.rules();
        let (kind, or_better) = (dice.roll(0, game.ladder.len()), dice.one_in(2));
        let aim = dice
            .one_in(3)
            .then(|| rules.aim(&format!("{}{}", rules.kinds()[kind].id(), ["", "+"][usize::from(or_better)])).unwrap());
        let query = rules.query().held(&hand).dead(&dead).luck(Luck::new(luck).unwrap());
        let holds = query.against(Against::Dealt).holds(aim.as_ref()).unwrap();

        let fresh = std::cell::LazyCell::new(|| {
            picks(&game.deck, game.deal).iter().map(|cards| verdicts(&game, cards)).collect::<Vec<_>>()
        });
        type Worth<'a> = &'a dyn Fn(&[Card]) -> f64;
        let (goal, worth): (Goal, Worth) = match aim {
            Some(_) if or_better => (Goal::Aim, &|cards| f64::from(game.scored(cards) <= kind)),
            Some(_) => (Goal::Aim, &|cards| f64::from(game.contains(kind, cards))),
            None if game.has_pays => (Goal::Pay, &|cards| pay(&game, cards)),
            None => (Goal::Winning, &|cards| {
                let ours = verdicts(&game, cards);
                fresh.iter().map(|theirs| share(&[&ours, theirs])).sum::<f64>() / fresh.len() as f64
            }),
        };
        assert_eq!((holds.goal(), holds.all().len()), (goal, keeps(&game, &hand, stock.len()).len()));
        assert!(holds.all().is_sorted_by(|a, b| a.value() >= b.value()));
        for hold in holds.all() {
            let endings = endings(&game, hold.keep(), &stock);
            assert_near(hold.value(), mean(&game, &endings, luck, worth), format_args!("{hold:?}\n{game}"));
            assert_near(hold.fair_value(), mean(&game, &endings, 0.0, worth), &game);
            assert_eq!(hold.total(), (endings.len() as u64).into());
            for row in hold.rows() {
                let scoring = endings.iter().filter(|cards| game.scored(cards) == row.kind().index());
                assert_eq!(row.count(), (scoring.count() as u64).into());
            }
        }
    }
}

#[test]
fn payback_equals_brute_force() {
    for seed in 0..80 {
        let dice = &mut Dice::new(seed);
        let deal = dice.roll(1, 5);
        let mut game = Game::random(dice, deal, [16, 12, 10, 8, 8][deal - 1]);
        game.has_pays = true;
        let payback = game.rules().query().payback().unwrap();

        let deals = picks(&game.deck, deal);
        let mut chances = vec![0.0; game.ladder.len() + 1];
        for hand in &deals {
            let stock = without(&game.deck, hand);
            let options = keeps(&game, hand, stock.len()).into_iter().map(|keep| endings(&game, &keep, &stock));
            let valued = options.map(|endings| {
                (endings.iter().map(|cards| pay(&game, cards)).sum::<f64>() / endings.len() as f64, endings)
            });
            let (_, best) = valued.reduce(|best, next| if next.0 > best.0 { next } else { best }).unwrap();
            best.iter().for_each(|cards| chances[game.scored(cards)] += 1.0 / (best.len() * deals.len()) as f64);
        }
        payback.rows().iter().for_each(|row| assert_near(row.probability(), chances[row.kind().index()], &game));
        assert_near(payback.rows().iter().map(|row| row.probability()).sum(), 1.0, &game);
    }
}

#[test]
fn the_presets_return_what_is_published() {
    let returns = [
        ("jacks-or-better", "99.5439"),
        ("bonus-poker", "99.1660"),
        ("double-bonus", "100.1725"),
        ("double-double-bonus", "98.9808"),
        ("deuces-wild", "100.7620"),
        ("joker-poker", "100.6463"),
    ];
    for (preset, percent) in returns {
        let payback = Rules::preset(preset).unwrap().query().payback().unwrap();
        assert_eq!(format!("{:.4}", 100.0 * payback.expected_return()), percent, "{preset}");
    }
}

/// The fewest cards of the stock that complete a kind, if no more than `most` do.
fn need(game: &Game, kind: usize, held: &[Card], stock: &[Card], most: usize) -> Option<usize> {
    (0..=most).find(|&size| picks(stock, size).iter().any(|more| game.contains(kind, &[held, more].concat())))
}

#[test]
fn an_out_lowers_the_need_and_no_other_card_does() {
    let mut seen = 0;
    for seed in 0..600 {
        let (game, hand, dead, stock, luck) = situation(&mut Dice::new(seed), 5);
        let rules = game.rules();
        let reaches = rules.query().held(&hand).dead(&dead).luck(Luck::new(luck).unwrap()).reach().unwrap();
        let odds = rules.query().odds().unwrap();
        let near =
            |kind: usize| need(&game, kind, &hand, &stock, 2).filter(|_| odds.row(rules.kinds()[kind].id()).is_some());
        let want: Vec<_> = (0..game.scored(&hand)).filter_map(|kind| Some((kind, near(kind)?))).collect();
        assert_eq!(
            reaches.all().iter().map(|reach| (reach.kind().index(), reach.need())).collect::<Vec<_>>(),
            want,
            "{game}"
        );
        for reach in reaches.all() {
            let (kind, context) = (reach.kind().index(), format!("{hand:?} {reach:?}\n{game}"));
            for &card in &stock {
                let after =
                    need(&game, kind, &[&hand[..], &[card]].concat(), &without(&stock, &[card]), reach.need() - 1);
                assert_eq!(reach.outs().contains(&card), after.is_some(), "{context}");
            }
            let is_enough = |part: &[Card]| need(&game, kind, part, &stock, reach.need()).is_some();
            let fewest = (0..).find(|&size| picks(&hand, size).iter().any(|part| is_enough(part))).unwrap();
            let serving: Vec<Card> =
                picks(&hand, fewest).into_iter().filter(|part| is_enough(part)).flatten().collect();
            assert!(hand.iter().filter(|card| serving.contains(card)).eq(reach.using()), "{context}");

            let chance = |keep: &[Card]| {
                mean(&game, &endings(&game, keep, &stock), luck, |cards| game.contains(kind, cards).into())
            };
            let best = keeps(&game, &hand, stock.len()).iter().map(|keep| chance(keep)).fold(0.0, f64::max);
            assert_near(reach.probability(), best, &context);
            assert_near(chance(reach.keep()), best, &context);
            seen += 1;
        }
    }
    assert!(seen > 150, "only {seen} reaches were checked");
}

#[test]
fn lamps_claim_outs_in_order_and_own_kinds_get_their_own() {
    let rules = Rules::preset("jacks-or-better").unwrap();
    let reaches = rules.query().held(&cards(&rules, "Kd 3h 5d 7s 8d")).reach().unwrap();
    assert_eq!(
        reaches.lamps().iter().map(|lamp| lamp.id()).collect::<Vec<_>>(),
        ["flush", "straight", "jacks-or-better"]
    );
    let marks = cards(&rules, "6d 6c Kc 3c").into_iter().map(|card| reaches.mark(card).map(|lamp| lamp.id()));
    assert!(marks.eq([Some("flush"), Some("straight"), Some("jacks-or-better"), None]));
}

#[test]
fn tuning_finds_the_luck_or_says_why_not() {
    let rules = Rules::standard();
    let tune = |aim, chance| rules.query().tune(&rules.aim(aim).unwrap(), chance);
    for (aim, chance) in [("two-pair+", 0.25), ("two-pair+", 0.01), ("flush", 0.1), ("straight", 0.001)] {
        let tuned = rules.query().luck(tune(aim, chance).unwrap());
        assert_near(tuned.chance(&rules.aim(aim).unwrap()).unwrap(), chance, aim);
    }
    assert_refused(tune("five-of-a-kind", 0.1), "no deal meets it");
    assert_refused(tune("one-pair+", 1.0), "never certain");
    assert_refused(tune("royal-flush+", 0.5), "luck from -1000 to 1000");
    assert_refused(tune("flush", 25.0), "25");
}

#[test]
fn questions_that_do_not_apply_are_refused() {
    let omaha = Rules::preset("omaha").unwrap();
    assert_refused(omaha.query().held(&cards(&omaha, "As Ks Qd")).reach(), "all 4 hole cards");
    assert_refused(Rules::standard().query().payback(), "no pays");
    let long = Setup::new().deal(14).pay("flush", 1.0).build().unwrap();
    assert_refused(long.query().held(&long.deck().cards().take(14).collect::<Vec<_>>()).holds(None), "at most 13");
    assert_refused(long.query().payback(), "at most 5");
}

#[test]
fn under_use_hole_an_out_is_a_card_for_the_board() {
    let mut seen = 0;
    for seed in 0..300 {
        let dice = &mut Dice::new(seed);
        let mut game = Game::random(dice, 4, 12);
        let (used, hole) = (dice.roll(1, 2), 3);
        (game.board, game.use_hole, game.max_discards) = (game.score - used + 1, Some(used), Some(0));
        game.deal = hole + game.board;
        let (rules, mut stock) = (game.rules(), dice.shuffled(game.deck.clone()));
        let known = stock.split_off(stock.len() + 1 - game.deal);
        let reaches = rules.query().held(&known).reach().unwrap();
        let contains = |kind: usize, more: &[Card]| {
            let boards = picks(&[&known[hole..], more].concat(), game.score - used);
            let alone = Game { use_hole: None, ..game.clone() };
            picks(&known[..hole], used)
                .iter()
                .any(|own| boards.iter().any(|board| alone.contains(kind, &[&own[..], board].concat())))
        };
        for kind in 0..game.scored(&known) {
            let outs: Vec<Card> = stock.iter().copied().filter(|&card| contains(kind, &[card])).collect();
            let reach = reaches.all().iter().find(|reach| reach.kind().index() == kind && reach.need() == 1);
            assert_eq!(reach.is_some(), !outs.is_empty(), "{known:?}\n{game}");
            if let Some(reach) = reach {
                assert!(stock.iter().all(|card| reach.outs().contains(card) == outs.contains(card)), "{game}");
                assert_near(reach.probability(), outs.len() as f64 / stock.len() as f64, &game);
                seen += 1;
            }
        }
    }
    assert!(seen > 40, "only {seen} reaches were checked");
    let omaha = Rules::preset("omaha").unwrap();
    let flush_draw = |hand| {
        let reaches = omaha.query().held(&cards(&omaha, hand)).board(&cards(&omaha, "Qh 7h 2c")).reach().unwrap();
        reaches
            .all()
            .iter()
            .find(|reach| reach.kind().id() == "flush")
            .map(|reach| (reach.outs().len(), reach.using().len()))
    };
    assert_eq!([flush_draw("Ah Kh 3h 9s"), flush_draw("Ah Ks 3d 9s")], [Some((8, 5)), None]);
}

#[test]
fn one_deck_against_another_equals_every_pair_of_deals() {
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let game = Game::random(dice, 3, 11).perhaps_low(dice);
        let (rules, luck, gone) =
            (game.rules(), [0.0, 1.0][dice.roll(0, 1)], dice.shuffled(game.deck.clone()).split_off(4));
        let versus = rules.query().luck(Luck::new(luck).unwrap()).versus(&rules.query().dead(&gone)).unwrap();
        let theirs: Vec<_> = picks(&without(&game.deck, &gone), 3).iter().map(|cards| game.verdict(cards)).collect();
        let chance = |result| {
            let beaten =
                |cards: &[Card]| theirs.iter().filter(|other| game.verdict(cards).cmp(other) == result).count();
            mean(&game, &picks(&game.deck, 3), luck, |cards| beaten(cards) as f64 / theirs.len() as f64)
        };
        assert_near(versus.win_probability(), chance(std::cmp::Ordering::Greater), &game);
        assert_near(versus.tie_probability(), chance(std::cmp::Ordering::Equal), &game);
    }
    let many = Setup::new().deal(13).build().unwrap();
    let sampled = many.query().versus(&many.query()).unwrap();
    assert!((sampled.win_probability() - sampled.loss_probability()).abs() < 3.0 * sampled.margin().unwrap());
    assert_refused(many.query().versus(&Rules::preset("short-deck").unwrap().query()), "ladders differ");
}
