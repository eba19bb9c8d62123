//! Random games for points, and their scoring written straight from the definitions.

use soroi::{Card, MarkedCard, Rules, Setup};

use super::naive::picks;
use super::random_game::{Dice, Game};
use super::rules_text::SUITS;

#[derive(Clone, Default)]
struct Bonus {
    each: Option<&'static str>,
    first: bool,
    rank: Option<usize>,
    suit: Option<usize>,
    is_for_marked: bool,
    contains: Option<usize>,
    at_most: Option<usize>,
    scored_suits: Vec<usize>,
    held_suit: Option<usize>,
    chips: f64,
    mult: f64,
    times: f64,
    again: usize,
}

pub struct PointsGame {
    pub game: Game,
    rank_chips: Vec<f64>,
    /// By kind, `high-card` included.
    starts: Vec<(f64, f64)>,
    bonuses: Vec<Bonus>,
}

fn orders<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let led_by = |first: usize| {
        let rest = [&items[..first], &items[first + 1..]].concat();
        orders(&rest).into_iter().map(move |rest| [&items[first..=first], &rest].concat())
    };
    if items.is_empty() { vec![vec![]] } else { (0..items.len()).flat_map(led_by).collect() }
}

impl PointsGame {
    pub fn random(dice: &mut Dice, deal: usize, most_cards: usize) -> Self {
        let mut game = Game::random(dice, deal, most_cards);
        // What a wild that is only held adds to a way of making a kind is not defined.
        game.ladder.iter_mut().filter(|kind| kind.cards() > 0).for_each(|kind| kind.wilds = 0);
        let (has_chips, kinds) = (!dice.one_in(4), game.ladder.len());
        let rank_chips = (0..game.ranks).map(|_| if has_chips { dice.roll(0, 9) as f64 } else { 0.0 }).collect();
        let start =
            |kind| (if kind == 0 || dice.one_in(2) { dice.roll(1, 30) as f64 } else { 0.0 }, dice.roll(1, 4) as f64);
        let starts = (0..=kinds).map(start).collect();
        let bonus = |dice: &mut Dice| {
            let each = [None, Some("scored"), Some("scored"), Some("held")][dice.roll(0, 3)];
            let mut maybe = |applies: bool, sides: usize, end: usize| {
                (applies && dice.one_in(sides)).then(|| dice.roll(0, end - 1))
            };
            Bonus {
                each,
                first: maybe(each == Some("scored"), 4, 1).is_some(),
                rank: maybe(each.is_some(), 3, game.ranks),
                suit: maybe(each.is_some(), 3, game.suits),
                is_for_marked: maybe(each.is_some(), 3, 1).is_some(),
                contains: maybe(true, 4, kinds),
                at_most: maybe(true, 6, 3).map(|most| most + 1),
                scored_suits: [maybe(true, 9, game.suits), maybe(true, 9, game.suits)].into_iter().flatten().collect(),
                held_suit: maybe(true, 9, game.suits),
                again: maybe(each.is_some(), 4, 3).unwrap_or(0),
                chips: maybe(true, 3, 4).map_or(0.0, |place| [-3.0, 5.0, 10.0, 20.0][place]),
                mult: maybe(true, 2, 4).map_or(0.0, |place| [-1.0, 1.0, 4.0, 7.0][place]),
                times: maybe(true, 2, 6).map_or(1.0, |place| [0.0, 0.5, 1.5, 2.0, 2.0, 3.0][place]),
            }
        };
        let bonuses = (0..dice.roll(0, 5)).map(|_| bonus(dice)).collect();
        Self { game, rank_chips, starts, bonuses }
    }

    /// A card may have the one mark, `m`.
    pub fn setup(&self) -> Setup {
        let mut text = format!("{}[[bonus]]\nid = 'idle'\neach = 'held'\nmark = 'm'\n", self.game);
        for bonus in &self.bonuses {
            let Bonus { chips, mult, times, .. } = bonus;
            let suits: Vec<&str> = bonus.scored_suits.iter().map(|&suit| SUITS[suit]).collect();
            let keys = [
                bonus.each.map(|each| format!("each = '{each}'\nagain = {}\nfirst = {}", bonus.again, bonus.first)),
                bonus.rank.map(|rank| format!("ranks = '{}'", rank + 1)),
                bonus.suit.map(|suit| format!("suits = '{}'", SUITS[suit])),
                bonus.is_for_marked.then(|| "mark = 'm'".into()),
                bonus.contains.map(|kind| format!("contains = 'k{kind}'")),
                bonus.at_most.map(|most| format!("at_most = {most}")),
                (!suits.is_empty()).then(|| format!("scored_suits = {suits:?}")),
                bonus.held_suit.map(|suit| format!("held_suits = '{}'", SUITS[suit])),
            ];
            let keys: Vec<String> = keys.into_iter().flatten().collect();
            text += &format!("[[bonus]]\nchips = {chips}\nmult = {mult}\ntimes = {times}\n{}\n", keys.join("\n"));
        }
        for (kind, (chips, mult)) in self.starts.iter().enumerate() {
            let id = if kind == self.game.ladder.len() { "high-card".into() } else { format!("k{kind}") };
            text += &format!("[edit.{id}]\nchips = {chips}\nmult = {mult}\n");
        }
        Setup::from_toml(&text).unwrap().chips(&self.rank_chips)
    }

    pub fn rules(&self) -> Rules {
        self.setup().build().unwrap()
    }

    /// The points of a play in its best order.
    pub fn points(&self, rules: &Rules, played: &[MarkedCard], held: &[MarkedCard]) -> f64 {
        let (plain, deck): (Vec<Card>, _) = (played.iter().map(|card| card.card()).collect(), rules.deck());
        let (kind, places) = (self.game.scored(&plain), (0..played.len()).collect::<Vec<_>>());
        let top = |place: usize| deck.ranks_of(plain[place]).last().copied();
        let choices: Vec<Vec<usize>> = match self.game.ladder.get(kind) {
            Some(pattern) => {
                let is_way = |way: &Vec<usize>| {
                    self.game.contains(kind, &way.iter().map(|&place| plain[place]).collect::<Vec<_>>())
                };
                vec![picks(&places, pattern.cards().max(pattern.wilds)).into_iter().filter(is_way).flatten().collect()]
            }
            None => places
                .iter()
                .filter(|&&place| places.iter().all(|&other| top(other) <= top(place)))
                .map(|&place| vec![place])
                .collect(),
        };
        let mut best = 0.0_f64;
        for serving in choices {
            let scored: Vec<MarkedCard> = places
                .iter()
                .filter(|&&place| serving.contains(&place) || top(place).is_none())
                .map(|&place| played[place])
                .collect();
            let is_met = |bonus: &&Bonus| {
                let may_be = |card: &MarkedCard, suit: &usize| deck.suits_of(card.card()).contains(suit);
                let has_each = |order: Vec<MarkedCard>| {
                    order.len() >= bonus.scored_suits.len()
                        && order.iter().zip(&bonus.scored_suits).all(|(card, suit)| may_be(card, suit))
                };
                bonus.contains.is_none_or(|kind| self.game.contains(kind, &plain))
                    && bonus.at_most.is_none_or(|most| played.len() <= most)
                    && bonus.held_suit.is_none_or(|suit| held.iter().all(|card| may_be(card, &suit)))
                    && orders(&scored).into_iter().any(has_each)
            };
            let met: Vec<&Bonus> = self.bonuses.iter().filter(is_met).collect();
            for (scored, held) in
                orders(&scored).iter().flat_map(|scored| orders(held).into_iter().map(move |held| (scored, held)))
            {
                best = best.max(self.in_order(rules, kind, &met, [scored, &held]));
            }
        }
        best
    }

    fn in_order(&self, rules: &Rules, kind: usize, bonuses: &[&Bonus], cards: [&[MarkedCard]; 2]) -> f64 {
        let ((mut chips, mut mult), deck) = (self.starts[kind], rules.deck());
        let mut act = |own: f64, bonuses: &[&&Bonus]| {
            chips += own;
            bonuses.iter().for_each(|bonus| (chips, mult) = (chips + bonus.chips, (mult + bonus.mult) * bonus.times));
        };
        for (each, cards) in ["scored", "held"].into_iter().zip(cards) {
            for (place, card) in cards.iter().enumerate() {
                let is_for = |bonus: &Bonus, card: &MarkedCard| {
                    bonus.rank.is_none_or(|rank| deck.ranks_of(card.card()).contains(&rank))
                        && bonus.suit.is_none_or(|suit| deck.suits_of(card.card()).contains(&suit))
                        && (!bonus.is_for_marked || card.marks() != 0)
                };
                let is_late =
                    |bonus: &Bonus| bonus.first && cards[..place].iter().any(|earlier| is_for(bonus, earlier));
                let own: Vec<&&Bonus> = bonuses
                    .iter()
                    .filter(|bonus| bonus.each == Some(each) && is_for(bonus, card) && !is_late(bonus))
                    .collect();
                let rank_chips = match deck.ranks_of(card.card())[..] {
                    [rank] if each == "scored" => self.rank_chips[rank],
                    _ => 0.0,
                };
                (0..=own.iter().map(|bonus| bonus.again).sum::<usize>()).for_each(|_| act(rank_chips, &own));
            }
        }
        act(0.0, &bonuses.iter().filter(|bonus| bonus.each.is_none()).collect::<Vec<_>>());
        (chips.max(0.0) * mult.max(0.0)).floor()
    }
}

/// Each way to part some cards into 1 to `most` of them and the rest.
pub fn partings(cards: &[MarkedCard], most: usize) -> impl Iterator<Item = [Vec<MarkedCard>; 2]> {
    let part = move |set: u32, bit| {
        cards.iter().enumerate().filter(|(place, _)| set >> place & 1 == bit).map(|(_, &card)| card).collect()
    };
    (1..1_u32 << cards.len())
        .filter(move |set| set.count_ones() as usize <= most)
        .map(move |set| [part(set, 1), part(set, 0)])
}
