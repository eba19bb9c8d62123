//! The ways in which a hand that is known by its ranks could make a rainbow.

use smallvec::SmallVec;

use super::counts::RankCounts;
use super::fit::fits;
use super::views::best_play;
use crate::base::for_each_pick;
use crate::judge::strength::Strength;
use crate::model::{Kind, RankSet, Rules, Shape};

/// Some cards of a hand, a bit for each, and what they make if their suits all differ.
pub(crate) struct RainbowChoice {
    pub cards: u16,
    pub strength: Strength,
}

/// Adds the choices for a [plain](crate::model::Pattern::is_plain_rainbow) kind in a whole deal of ordinary cards, the player's own first.
pub(crate) fn rainbow_choices(rules: &Rules, kind: &Kind, ranks: &[u8], choices: &mut Vec<RainbowChoice>) {
    let (pattern, shape) = (kind.pattern(), kind.pattern().shape());
    let with = |mut counts: RankCounts, cards: &[u8]| {
        cards.iter().for_each(|&card| counts.add(ranks[usize::from(card)].into()));
        counts
    };
    let places: SmallVec<[u8; 16]> = (0..ranks.len() as u8).collect();
    let all = with(RankCounts::default(), &places);
    let useful: RankSet = match shape {
        Shape::Run { width, windows, .. } => {
            let held = windows.iter().filter(|window| window.ranks & !all.at_least(*width) == 0);
            held.fold(0, |useful, window| useful | window.ranks)
        }
        _ if fits(shape, &all, 0) => RankSet::MAX,
        _ => 0,
    };
    let candidates: SmallVec<[u8; 16]> =
        places.iter().copied().filter(|&card| useful >> ranks[usize::from(card)] & 1 == 1).collect();
    for_each_pick(&candidates, pattern.cards, |cards| {
        let chosen = with(RankCounts::default(), cards);
        if !fits(shape, &chosen, 0) {
            return;
        }
        let digits = |playing: &RankCounts| best_play(rules, pattern, &chosen, playing, 0).digits(rules.score());
        let mut best = rules.use_hole().is_none().then(|| digits(&all));
        if let Some(used) = rules.use_hole() {
            // Kickers must bring the player's own cards to just so many.
            let others: SmallVec<[u8; 16]> = places.iter().copied().filter(|card| !cards.contains(card)).collect();
            for_each_pick(&others, rules.score() - cards.len(), |kickers| {
                if cards.iter().chain(kickers).filter(|&&card| usize::from(card) < rules.hole()).count() == used {
                    best = best.max(Some(digits(&with(chosen, kickers))));
                }
            });
        }
        let cards = cards.iter().map(|card| 1 << card).sum();
        choices.extend(best.map(|digits| RainbowChoice { cards, strength: Strength::new(rules, kind, digits) }));
    });
}
