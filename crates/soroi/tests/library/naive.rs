//! A judge that tries everything, written straight from the definitions.

use std::cmp::Reverse;

use soroi::Card;

use crate::random_game::{Game, Pattern, Shape};

/// Every way to pick `count` items, telling equal ones apart.
pub fn picks<T: Clone>(items: &[T], count: usize) -> Vec<Vec<T>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let led_by = |first: usize| {
        picks(&items[first + 1..], count - 1).into_iter().map(move |rest| [&items[first..=first], &rest].concat())
    };
    (0..items.len()).flat_map(led_by).collect()
}

pub fn without(cards: &[Card], gone: &[Card]) -> Vec<Card> {
    let mut rest = cards.to_vec();
    for card in gone {
        rest.remove(rest.iter().position(|other| other == card).unwrap());
    }
    rest
}

/// A hand, ordered as hands are.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Verdict {
    pub kind: Reverse<usize>,
    early_suit: Option<(usize, Option<usize>)>,
    pub ranks: Vec<usize>,
    late_suit: Option<usize>,
}

/// Cards, and the rank that each plays as.
type Play = Vec<(Card, usize)>;

impl Game {
    pub fn contains(&self, kind: usize, cards: &[Card]) -> bool {
        self.splits(cards)
            .iter()
            .any(|hand| kind == self.ladder.len() || !self.plays(&self.ladder[kind], hand).is_empty())
    }

    pub fn scored(&self, cards: &[Card]) -> usize {
        (0..).find(|&kind| self.contains(kind, cards)).unwrap()
    }

    pub fn verdict(&self, cards: &[Card]) -> Verdict {
        let kind = self.scored(cards);
        let best_of = |hand: &Vec<Card>| {
            let plays = self.ladder.get(kind).map_or(vec![Vec::new()], |pattern| self.plays(pattern, hand));
            plays.into_iter().map(|play| self.finish(kind, play, hand)).max()
        };
        self.splits(cards).iter().filter_map(best_of).max().unwrap()
    }

    fn splits(&self, cards: &[Card]) -> Vec<Vec<Card>> {
        let Some(used) = self.use_hole else { return vec![cards.to_vec()] };
        let (own, board) = cards.split_at(self.deal - self.board);
        let boards = picks(board, (self.score - used).min(board.len()));
        picks(own, used)
            .iter()
            .flat_map(|own| boards.iter().map(move |board| [own.as_slice(), board].concat()))
            .collect()
    }

    /// Adds the kickers.
    fn finish(&self, kind: usize, mut play: Play, cards: &[Card]) -> Verdict {
        let used: Vec<Card> = play.iter().map(|&(card, _)| card).collect();
        let as_kicker = |card: Card| (card, if self.is_wild(card) { self.ranks - 1 } else { card.rank().unwrap() });
        let mut kickers: Play = without(cards, &used).into_iter().map(as_kicker).collect();
        kickers.sort_by_key(|&(card, rank)| Reverse((rank, !self.is_wild(card), card)));
        play.extend(kickers);
        play.truncate(self.score);
        let leading = play.iter().filter(|&&(card, rank)| rank == play[0].1 && !self.is_wild(card));
        let suit = leading.filter_map(|(card, _)| card.suit()).max();
        Verdict {
            kind: Reverse(kind),
            early_suit: (self.tiebreak == "before-kickers").then_some((play[0].1, suit)),
            ranks: play.iter().map(|&(_, rank)| rank).collect(),
            late_suit: suit.filter(|_| self.tiebreak == "after-kickers"),
        }
    }

    /// Every way to make a pattern.
    fn plays(&self, pattern: &Pattern, cards: &[Card]) -> Vec<Play> {
        if cards.iter().filter(|&&card| self.is_wild(card)).count() < pattern.wilds {
            return Vec::new();
        }
        let suits = pattern.suits.as_ref().map_or(vec![None], |suits| suits.iter().copied().map(Some).collect());
        let in_suit = |suit: Option<usize>| {
            let may_play = |card: &Card| {
                if self.is_wild(*card) { !pattern.natural } else { suit.is_none() || card.suit() == suit }
            };
            let mut pool: Vec<Card> = cards.iter().copied().filter(may_play).collect();
            pool.sort_by_key(|&card| Reverse((!self.is_wild(card), card)));
            match &pattern.shape {
                Shape::Cards { count, ranks } => picks(&pool, *count)
                    .iter()
                    .filter_map(|pick| self.loose_cards(pick, ranks, suit.is_some()))
                    .collect(),
                shape => {
                    self.targets(shape).iter().filter_map(|ranks| self.fill(ranks, pool.clone())).collect::<Vec<_>>()
                }
            }
        };
        suits.into_iter().flat_map(in_suit).collect()
    }

    fn loose_cards(&self, pick: &[Card], allowed: &[usize], suited: bool) -> Option<Play> {
        let mut play = Play::new();
        for &card in pick {
            let lacking = allowed.iter().rfind(|&&rank| suited && play.iter().all(|&(_, other)| other != rank));
            let rank = if self.is_wild(card) { *lacking.or(allowed.last())? } else { card.rank()? };
            play.push((card, *allowed.iter().find(|&&other| other == rank)?));
        }
        play.sort_by_key(|&(_, rank)| Reverse(rank));
        Some(play)
    }

    /// Every list of ranks that groups or a run can be.
    fn targets(&self, shape: &Shape) -> Vec<Vec<usize>> {
        match shape {
            Shape::Groups(groups) => groups.iter().fold(vec![Vec::new()], |targets, (size, allowed)| {
                let longer = |target: &Vec<usize>| {
                    let free = allowed.iter().filter(|rank| !target.contains(rank));
                    free.map(|&rank| [target.clone(), vec![rank; *size]].concat()).collect::<Vec<_>>()
                };
                targets.iter().flat_map(longer).collect()
            }),
            Shape::Run { length, width, top, ranks } => {
                let mut line: Vec<usize> = (0..self.ranks).rev().collect();
                line.extend((0..self.ranks).rev().take(if self.wrap { self.ranks } else { self.ace_low.into() }));
                let is_sound = |run: &&[usize]| {
                    *length <= self.ranks
                        && run.iter().all(|rank| ranks.contains(rank))
                        && (!top || run[0] == self.ranks - 1)
                };
                line.windows(*length)
                    .filter(is_sound)
                    .map(|run| run.iter().flat_map(|&rank| vec![rank; *width]).collect())
                    .collect()
            }
            Shape::Cards { .. } => unreachable!(),
        }
    }

    /// The pool has its natural cards first, highest suits first.
    fn fill(&self, ranks: &[usize], mut pool: Vec<Card>) -> Option<Play> {
        let take = |&rank: &usize| {
            let place = pool.iter().position(|&card| self.is_wild(card) || card.rank() == Some(rank))?;
            Some((pool.remove(place), rank))
        };
        ranks.iter().map(take).collect()
    }
}

/// The chance that the dealer gives each of some equally likely tries, from the kinds that they score as.
pub fn lucky_chances(kinds: &[usize], luck: f64) -> Vec<f64> {
    let total = kinds.len() as f64;
    let chance_of = |kind: usize| {
        let same = kinds.iter().filter(|&&other| other == kind).count() as f64;
        let passed_over =
            kinds.iter().filter(|&&other| if luck < 0.0 { other < kind } else { other > kind }).count() as f64;
        let best_of =
            |tries: i32| (((same + passed_over) / total).powi(tries) - (passed_over / total).powi(tries)) / same;
        let (tries, more) = (1 + luck.abs() as i32, luck.abs().fract());
        (1.0 - more) * best_of(tries) + more * best_of(tries + 1)
    };
    let by_kind: Vec<f64> = (0..=kinds.iter().copied().max().unwrap_or(0)).map(chance_of).collect();
    kinds.iter().map(|&kind| by_kind[kind]).collect()
}
