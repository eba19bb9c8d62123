//! `all_of`, against every set of `score` cards.

use soroi::{Card, Dealer, Lang, Rules, Setup};

use super::naive::{Verdict, picks};
use super::random_game::{Dice, Game, Pattern, Shape};
use super::{assert_refused, cards};

/// The best that the first of some kinds can be, among the sets of cards that contain them all.
fn best_of_all(game: &Game, entries: &[usize], hand: &[Card]) -> Option<Verdict> {
    let mut alone = game.clone();
    for (_, kind) in alone.ladder.iter_mut().enumerate().filter(|(place, _)| *place != entries[0]) {
        *kind = Pattern { wilds: 99, ..Pattern::of(Shape::Cards { count: 0, ranks: vec![] }) };
    }
    let sets = picks(hand, game.score.min(hand.len()));
    sets.iter().filter(|set| entries.iter().all(|&kind| game.contains(kind, set))).map(|set| alone.verdict(set)).max()
}

#[test]
fn some_scored_cards_contain_every_entry_and_the_first_is_compared() {
    let (mut made, mut kept_apart) = (0, 0);
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let deal = dice.roll(3, 6);
        let game = Game::random(dice, deal, 16);
        let entries: Vec<usize> = (0..dice.roll(2, 3)).map(|_| dice.roll(0, game.ladder.len() - 1)).collect();
        let ids: Vec<String> = entries.iter().map(|kind| format!("k{kind}")).collect();
        let rules = Rules::from_toml(&format!("{game}[[hand]]\nid = 'all'\nall_of = {ids:?}\nabove = 'k0'")).unwrap();
        assert_eq!(Rules::from_toml(&rules.to_toml()).unwrap(), rules);
        let mut judged = Vec::new();
        for _ in 0..12 {
            let hand = &dice.shuffled(game.deck.clone())[..deal];
            let (verdict, strength) = (best_of_all(&game, &entries, hand), rules.evaluate(hand).unwrap().strength());
            assert_eq!(
                strength.kind_index() == 0,
                verdict.is_some(),
                "{:?}\n{}",
                rules.deck().names(hand),
                rules.to_toml()
            );
            kept_apart += usize::from(verdict.is_none() && entries.iter().all(|&kind| game.contains(kind, hand)));
            judged.extend(verdict.map(|verdict| (verdict, strength)));
        }
        for pair in judged.windows(2) {
            assert_eq!(pair[0].0.cmp(&pair[1].0), pair[0].1.cmp(&pair[1].1), "{pair:?}\n{}", rules.to_toml());
        }
        made += judged.len();
    }
    assert!(made > 300 && kept_apart > 10, "{made} {kept_apart}");
}

fn four_fingers() -> Setup {
    Setup::preset("balatro").unwrap().bonus("four-fingers")
}

#[test]
fn a_straight_and_a_flush_need_not_be_of_the_same_cards() {
    let rules = four_fingers().build().unwrap();
    let kind = |text: &str| rules.evaluate(&cards(&rules, text)).unwrap().kind().id().to_owned();
    assert_eq!([kind("5h 6h 7h 8c Ah 2s"), kind("5h 6h 7c 8c Ah Kh")], ["straight-flush", "flush"]);
    assert_eq!(
        rules.explain(rules.kind("straight-flush").unwrap(), Lang::English),
        "Straight and Flush, within the same 5 cards."
    );

    let (mut dealer, aim) = (Dealer::new(&rules, 1), rules.aim("straight-flush").unwrap());
    assert_eq!(kind(&rules.deck().names(&dealer.draw_to_aim(&[], &aim).unwrap()).join(" ")), "straight-flush");
    assert_eq!(rules.example(rules.kind("flush-house").unwrap()), None);
    assert_eq!(kind(&rules.deck().names(&rules.example(aim.kind()).unwrap()).join(" ")), "straight-flush");
}

#[test]
fn eight_of_52_are_counted_and_a_simulation_agrees() {
    let query = four_fingers().build().unwrap().query();
    let (odds, sample) = (query.odds().unwrap(), query.simulate(100_000, 1).unwrap());
    for row in odds.rows() {
        assert!(
            (sample.row(row.kind().id()).map_or(0.0, |row| row.probability()) - row.probability()).abs() < 0.006,
            "{row:?}"
        );
    }
    assert!((odds.row("straight-flush").unwrap().probability() - 0.0641).abs() < 5e-5);
}

#[test]
fn an_all_of_that_cannot_be_is_refused_by_name() {
    let with = |keys: &str| Rules::from_toml(&format!("[edit.straight-flush]\n{keys}"));
    assert_refused(with("all_of = ['straight', 'flsh']"), "did you mean `flush`?");
    assert_refused(with("all_of = ['straight-flush', 'flush']"), "circle");
    assert_refused(with("all_of = ['straight', 'flush']\nnatural = true"), "every other pattern key");
    assert_refused(with("all_of = []"), "1 to 16");
    let without_flushes = Setup::preset("balatro").unwrap().without("flush").build().unwrap();
    assert_eq!(without_flushes.set_aside().len(), 3);
}
