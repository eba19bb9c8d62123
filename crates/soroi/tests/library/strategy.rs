//! Strategy cards, replayed deal by deal with the naive judge.

use soroi::{Card, Lang, Luck, Rules, Setup, StrategyCard};

use crate::drawing::{endings, keeps, pay};
use crate::naive::{lucky_chances, picks, without};
use crate::paying::paid_game;
use crate::random_game::Dice;
use crate::{assert_near, assert_refused, cards};

fn texts(card: &StrategyCard, lang: Lang) -> Vec<&str> {
    card.lines().iter().map(|line| line.text(lang)).collect()
}

/// Plays every deal by a card, and checks all that the card says of itself. `worth` values a keep of a hand.
fn replay(card: &StrategyCard, deals: &[(Vec<Card>, f64)], worth: &dyn Fn(&[Card], &[Card]) -> f64, context: &str) {
    let (mut reader, mut paid, mut chances) = (card.reader(), 0.0, vec![0.0; card.lines().len()]);
    for (hand, chance) in deals {
        let advice = reader.advise(hand).unwrap();
        paid += chance * worth(hand, &advice.keep);
        chances[advice.line] += chance;
    }
    assert_near(card.expected_return(), paid, context);
    for (place, (line, chance)) in card.lines().iter().zip(chances).enumerate() {
        assert_near(line.probability(), chance, context);
        if line.example().is_empty() {
            assert!(chance == 0.0 && place + 1 == card.lines().len(), "{context}");
            continue;
        }
        let advice = reader.advise(line.example()).unwrap();
        assert_eq!((advice.line, &advice.keep[..]), (place, line.keep()), "{context}");
    }
    for slip in card.slips() {
        assert_near(slip.cost, worth(&slip.cards, &slip.best_keep) - worth(&slip.cards, &slip.keep), context);
    }
}

#[test]
fn a_card_returns_what_it_says_in_random_games() {
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let (game, luck, length) =
            (paid_game(dice), [0.0, 0.0, 1.5][dice.roll(0, 2)], [None, Some(3)][dice.roll(0, 1)]);
        let (query, context) = (game.rules().query().luck(Luck::new(luck).unwrap()), format!("seed {seed}\n{game}"));
        let chances =
            |deals: &[Vec<Card>]| lucky_chances(&deals.iter().map(|deal| game.scored(deal)).collect::<Vec<_>>(), luck);
        let worth = |hand: &[Card], keep: &[Card]| {
            let stock = without(&game.deck, hand);
            assert!(keeps(&game, hand, stock.len()).iter().any(|allowed| allowed.len() == keep.len()), "{context}");
            let ends = endings(&game, keep, &stock);
            ends.iter().zip(chances(&ends)).map(|(end, chance)| chance * pay(&game, end)).sum()
        };
        let (card, deals) = (query.strategy(length).unwrap(), picks(&game.deck, game.deal));
        replay(&card, &deals.iter().cloned().zip(chances(&deals)).collect::<Vec<_>>(), &worth, &context);
        assert_near(card.best_return(), query.payback().unwrap().expected_return(), &context);
        assert!(card.lines().len() <= length.unwrap_or(60), "{context}");
    }
}

#[test]
fn the_order_of_suits_is_allowed_for() {
    // With two of three to keep, a card often has to pick between two of one rank.
    let three = Setup::preset("three-card").unwrap().draws(1).ranks("9-A").pay("straight", 3.0).pay("flush", 5.0);
    for setup in
        [three.clone().max_discards(1), three.clone().remove_cards("9h 9s").jokers(1), three.add_cards("Bug K_")]
    {
        let rules = setup.build().unwrap();
        let (deck, card): (Vec<Card>, _) = (rules.deck().cards().collect(), rules.query().strategy(Some(4)).unwrap());
        let worth =
            |hand: &[Card], keep: &[Card]| rules.query().held(hand).holds(None).unwrap().keeping(keep).unwrap().value();
        let deals = picks(&deck, 3);
        replay(
            &card,
            &deals.iter().map(|deal| (deal.clone(), 1.0 / deals.len() as f64)).collect::<Vec<_>>(),
            &worth,
            "",
        );
    }
}

#[test]
fn a_short_card_for_jacks_or_better_reads_as_players_write_it() {
    let rules = Rules::preset("jacks-or-better").unwrap();
    let card = rules.query().strategy(Some(16)).unwrap();
    assert!(card.lines().len() == 16 && card.expected_return() >= 0.9945);
    for (hand, keep, english, japanese) in [
        ("5h 5c Kh 9h 2h", "5h Kh 9h 2h", "Four to a flush", "フラッシュ狙いの4枚"),
        ("5h 5c Kd Qs 2h", "5h 5c", "A low pair", "ローペア"),
        ("Ah Qh Th 9c 2d", "Ah Qh Th", "Three to a royal", "ロイヤル狙いの3枚"),
        ("Ah Qd Jc 6c 2d", "Qd Jc", "Two high cards", "ハイカード2枚"),
    ] {
        let advice = card.reader().advise(&cards(&rules, hand)).unwrap();
        assert_eq!(advice.keep, cards(&rules, keep));
        assert_eq!([Lang::English, Lang::Japanese].map(|lang| texts(&card, lang)[advice.line]), [english, japanese]);
    }
    assert_refused(card.reader().advise(&cards(&rules, "Ah Kh")), "5 cards");
}

#[test]
fn every_paying_preset_has_a_card_near_best_play() {
    let presets = Setup::presets().filter_map(|name| Some((name, Rules::preset(name).ok().filter(Rules::has_pays)?)));
    for (name, rules) in presets {
        let card = rules.query().strategy(None).unwrap();
        let (most_lines, most_lost) = if name == "jacks-or-better" { (36, 0.000_039) } else { (60, 0.0005) };
        assert!(card.lines().len() <= most_lines && card.best_return() - card.expected_return() <= most_lost, "{name}");
    }
}

#[test]
fn rules_without_an_exact_return_are_refused() {
    let paid = Setup::preset("jacks-or-better").unwrap();
    assert_refused(Rules::standard().query().strategy(None), "no pays");
    assert_refused(paid.clone().draws(2).build().unwrap().query().strategy(None), "draws");
    assert_refused(paid.clone().pity("flush", 9).build().unwrap().query().strategy(None), "pity");
    assert_refused(paid.build().unwrap().query().strategy(Some(0)), "1 to");
}
