use std::sync::Arc;

use super::ahead::DrawsAhead;
use super::merged::Merged;
use super::sampled::{HandGraph, Trials};
use crate::base::{Random, for_each_pick};
use crate::draw::endings::{Endings, PotJudge, Shares};
use crate::draw::keeps::Keeps;
use crate::draw::objective::Objective;
use crate::model::{Bias, Card, Rules, Setup, SuitTiebreak};

const AIMS: [&str; 7] =
    ["flush", "full-house", "straight", "two-pair+", "exactly:one-pair", "straight-flush", "flush+"];

/// Calls `check` with a hand dealt from a seed, and every way to hold it.
fn with_hand<T>(rules: &Rules, aim: Option<&str>, seed: u64, check: impl Fn(&DrawsAhead<'_>, &[Vec<Card>]) -> T) -> T {
    let mut deck: Vec<Card> = rules.deck().cards().collect();
    let query = rules.query().held(Random::new(seed, 0).pick(&mut deck, rules.deal()));
    let (keeps, aim) = (Keeps::of(&query, "hold", 13).unwrap(), aim.map(|aim| rules.aim(aim).unwrap()));
    let objective = aim.map_or_else(|| Objective::of_fresh_deal(&query), |aim| Objective::of_aim(rules, &aim)).unwrap();
    let ahead = DrawsAhead {
        query: &query,
        position: &keeps.position,
        objective: &objective,
        later: &rules.discard_limits()[1..],
        bias: &Bias::FAIR,
    };
    check(&ahead, &keeps.all.iter().map(|&keep| keeps.kept(keep)).collect::<Vec<_>>())
}

#[test]
fn classes_are_as_few_as_the_pattern_allows() {
    let rules = Setup::preset("jacks-or-better").unwrap().add_cards("9_ K_ Blank").draws(2).build().unwrap();
    let classes = |aim| with_hand(&rules, Some(aim), 0, |ahead, keeps| Merged::new(ahead, keeps).classes.len());
    assert_eq!(["flush", "full-house", "royal-flush", "jacks-or-better"].map(classes), [6, 14, 22, 5]);
}

#[test]
fn sampled_play_comes_within_two_points_of_best_play() {
    let games = [
        Setup::new().ranks("9-A").suits(3).discard_limits(&[3, 2, 2]),
        Setup::new().ranks("9-A").suits(3).deal(6).discard_limits(&[2, 2, 2]),
        Setup::new().ranks("8-A").suits(3).jokers(1).draws(2),
        Setup::new().ranks("6-A").draws(2),
    ];
    let cases = games.iter().flat_map(|game| AIMS.map(Some).into_iter().chain([None]).map(move |aim| (game, aim)));
    // Each game gets half of the aims, and each aim half of the games.
    for (seed, (game, aim)) in (0..).zip(cases).filter(|(seed, _)| (seed + seed / 8) % 2 == 0) {
        with_hand(&game.clone().build().unwrap(), aim, seed, |ahead, keeps| {
            let (values, _) = Merged::new(ahead, keeps).solve().unwrap().unwrap();
            let (keep, best) = keeps.iter().zip(values).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
            let trials = Trials::new(ahead, None).unwrap();
            let sampled = trials.play(keep, 30_000, 0, &ahead.query.control).unwrap().mean();
            assert!((best - 0.02..best + 0.01).contains(&sampled), "{aim:?} {seed}: {sampled} against {best}");
        });
    }
}

#[test]
fn a_graph_that_is_blind_to_a_tiebreak_ends_as_its_hands_do() {
    let setup = Setup::new().ranks("7-A").add_cards("Ah").jokers(1).suit_tiebreak(SuitTiebreak::BeforeKickers);
    let (rules, mut dealt) = (setup.build().unwrap(), Endings::default());
    let (query, judge) = (rules.query(), Arc::new(PotJudge::new(&rules, 1e6)));
    let deck: Vec<Card> = rules.deck().cards().collect();
    for_each_pick(&deck, 5, |hand| dealt.add(judge.judge(hand), 1.0));

    let (position, objective) = (&query.position().unwrap(), &Objective::of_share(&rules, &judge, &dealt, 1));
    let ahead = DrawsAhead { query: &query, position, objective, later: &[5], bias: &Bias::FAIR };
    let graph = HandGraph::new(&ahead).unwrap().unwrap();
    assert!(graph.nodes(5).len() < 60_000);
    let shares = [dealt, graph.endings_of(&graph.dealt())].map(|endings| Shares::new(&endings, 1));
    for seed in 0..200 {
        let ending = judge.judge(Random::new(seed, 0).pick(&mut deck.clone(), 5));
        assert!((shares[0].of(ending) - shares[1].of(ending)).abs() < 1e-9, "{ending:?}");
    }
}
