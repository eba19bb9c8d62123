use rustc_hash::FxHashMap;

use crate::base::{Arrange, Result, multiset_counts};
use crate::draw::several::hands::{each_smaller, for_each_hand, with};
use crate::draw::several::merged::{BYTES, Merged};
use crate::model::{Class, ClassList};

/// Past these, laying the game out is not worth trying.
const MOST_HANDS: f64 = 6e4;
const MOST_ROWS: f64 = 4e6;
/// The steps for each class in starting a row, and for each link between moves.
const ROW: f64 = 60.0;
const LINK: f64 = 1.2;

#[derive(Clone, PartialEq, Eq, Hash)]
enum GameMove {
    /// The bits of a last hand's worth.
    End(u64),
    /// The cards to come in this draw, and where each class leads.
    Draw(usize, Vec<u32>),
    Choose(Vec<u32>),
}

pub(crate) struct Layers<'a> {
    game: &'a Merged<'a>,
    /// Those that can come latest are first, and each choice comes after what it chooses from.
    moves: Vec<GameMove>,
    starts: Vec<u32>,
    /// By the number of cards drawn: how many moves can still come, and the ways to have drawn them.
    widths: Vec<usize>,
    rows: Vec<f64>,
}

impl<'a> Layers<'a> {
    /// `None` if the game is far too large.
    pub fn new(game: &'a Merged<'a>) -> Option<Self> {
        let (copies, later) = (game.classes.copies(), game.ahead.later);
        let most_drawn = game.stock_size().min(game.first_draw() + later.iter().sum::<usize>());
        let rows = multiset_counts(&game.unseen, most_drawn);
        let hands: f64 = multiset_counts(&copies, game.ahead.size()).iter().sum();
        if hands > game.control().allowance(MOST_HANDS).max(MOST_HANDS / 10.0) || rows.iter().sum::<f64>() > MOST_ROWS {
            return None;
        }
        let mut map =
            GameMap { game, copies, moves: Vec::new(), numbers: FxHashMap::default(), known: FxHashMap::default() };
        map.add(GameMove::End(0));
        let starts: Vec<u32> = game.keeps.iter().map(|keep| map.drawing(0, keep)).collect();

        // A move is always added after those that it leads to.
        let mut latest = vec![0; map.moves.len()];
        for (number, step) in map.moves.iter().enumerate().rev() {
            let drawn = latest[number] + usize::from(matches!(step, GameMove::Draw(..)));
            step.links().iter().for_each(|&next| latest[next as usize] = drawn.max(latest[next as usize]));
        }
        let mut order: Vec<usize> = (0..latest.len()).collect();
        order.arrange_by_key(|&number| std::cmp::Reverse(latest[number]));
        let mut places = vec![0; order.len()];
        (0..).zip(&order).for_each(|(place, &number)| places[number] = place);
        let renumbered = |links: &[u32]| links.iter().map(|&number| places[number as usize]).collect();
        let moved = |&number: &usize| match &map.moves[number] {
            &GameMove::End(worth) => GameMove::End(worth),
            GameMove::Draw(cards, links) => GameMove::Draw(*cards, renumbered(links)),
            GameMove::Choose(links) => GameMove::Choose(renumbered(links)),
        };
        let widths = (0..=most_drawn).map(|drawn| order.partition_point(|&number| latest[number] >= drawn)).collect();
        Some(Self { game, moves: order.iter().map(moved).collect(), starts: renumbered(&starts), widths, rows })
    }

    /// Infinite if two layers would not fit in memory.
    pub fn cost(&self) -> f64 {
        let bytes = |drawn: usize| self.rows[drawn] * (8 * self.widths[drawn] + 100) as f64;
        match (1..self.rows.len()).all(|drawn| bytes(drawn - 1) + bytes(drawn) <= BYTES) {
            true => (0..self.rows.len()).map(|drawn| self.layer_cost(drawn)).sum(),
            false => f64::INFINITY,
        }
    }

    fn layer_cost(&self, drawn: usize) -> f64 {
        let links: usize = self.moves[..self.widths[drawn]].iter().map(|step| step.links().len() + 2).sum();
        self.rows[drawn] * (LINK * links as f64 + ROW * self.game.unseen.len() as f64)
    }

    pub fn values(&self) -> Result<Vec<f64>> {
        const WORTH_THREADS: f64 = 1e7;
        let (control, total) = (self.game.control(), self.cost());
        let (mut next, mut done) = (FxHashMap::default(), 0.0);
        for drawn in (0..self.rows.len()).rev() {
            let mut gone = Vec::new();
            for_each_hand(&self.game.unseen, &[], drawn, control, |cards| gone.push(ClassList::from_slice(cards)))?;
            let cost = self.layer_cost(drawn);
            let control = control.part(done / total, cost / total);
            let control = if cost < WORTH_THREADS { control.threads(1) } else { control };
            let rows = control.map(&gone, |gone| Ok(self.row(gone, &next)))?;
            (next, done) = (gone.into_iter().zip(rows).collect(), done + cost);
        }
        Ok(self.starts.iter().map(|&start| next[&ClassList::new()][start as usize]).collect())
    }

    /// The value of each move once these cards are gone from the stock.
    fn row(&self, gone: &[Class], next: &FxHashMap<ClassList, Vec<f64>>) -> Vec<f64> {
        let left = self.game.stock_size() - gone.len();
        let draw = |(class, &copies): (Class, &usize)| {
            let unseen = copies - gone.iter().filter(|&&other| other == class).count();
            next.get(&with(gone, class)).map(|row| (usize::from(class), unseen as f64, row.as_slice()))
        };
        let draws: Vec<(usize, f64, &[f64])> = (0..).zip(&self.game.unseen).filter_map(draw).collect();
        let mut row: Vec<f64> = Vec::with_capacity(self.widths[gone.len()]);
        for step in &self.moves[..self.widths[gone.len()]] {
            row.push(match step {
                &GameMove::End(worth) => f64::from_bits(worth),
                GameMove::Draw(cards, _) if *cards > left => f64::NEG_INFINITY,
                GameMove::Draw(_, links) => {
                    draws.iter().map(|&(class, ways, next)| ways * next[links[class] as usize]).sum::<f64>()
                        / left as f64
                }
                GameMove::Choose(links) => {
                    links.iter().map(|&link| row[link as usize]).fold(f64::NEG_INFINITY, f64::max)
                }
            });
        }
        row
    }
}

impl GameMove {
    fn links(&self) -> &[u32] {
        match self {
            Self::End(_) => &[],
            Self::Draw(_, links) | Self::Choose(links) => links,
        }
    }
}

/// The moves that some keeps lead to.
struct GameMap<'a> {
    game: &'a Merged<'a>,
    copies: Vec<usize>,
    moves: Vec<GameMove>,
    numbers: FxHashMap<GameMove, u32>,
    /// By the later draws that have begun, whether cards may still be thrown, and the hand.
    known: FxHashMap<(usize, bool, ClassList), u32>,
}

impl GameMap<'_> {
    fn add(&mut self, step: GameMove) -> u32 {
        *self.numbers.entry(step).or_insert_with_key(|step| {
            self.moves.push(step.clone());
            self.moves.len() as u32 - 1
        })
    }

    fn remembered(&mut self, key: (usize, bool, ClassList), find: impl FnOnce(&mut Self) -> u32) -> u32 {
        if let Some(&number) = self.known.get(&key) {
            return number;
        }
        let number = find(self);
        self.known.insert(key, number);
        number
    }

    fn drawing(&mut self, turn: usize, hand: &ClassList) -> u32 {
        let (ahead, classes) = (self.game.ahead, self.copies.len() as Class);
        self.remembered((turn, false, hand.clone()), |map| {
            if let cards @ 1.. = ahead.size() - hand.len() {
                // A class that is all in the hand cannot come, so where it leads does not matter.
                let link = |class: Class| {
                    let is_left = hand.iter().filter(|&&other| other == class).count() < map.copies[usize::from(class)];
                    if is_left { map.drawing(turn, &with(hand, class)) } else { 0 }
                };
                let links = (0..classes).map(link).collect();
                return map.add(GameMove::Draw(cards, links));
            }
            match map.game.worth(hand) {
                worth if turn == ahead.later.len() || worth >= ahead.objective.most => {
                    map.add(GameMove::End(worth.to_bits()))
                }
                _ => map.throwing(turn + 1, hand),
            }
        })
    }

    fn throwing(&mut self, turn: usize, hand: &ClassList) -> u32 {
        let ahead = self.game.ahead;
        if ahead.size() - hand.len() == ahead.later[turn - 1] {
            return self.drawing(turn, hand);
        }
        self.remembered((turn, true, hand.clone()), |map| {
            let mut links = vec![map.drawing(turn, hand)];
            links.extend(each_smaller(hand).map(|fewer| map.throwing(turn, &fewer)));
            links.sort_unstable();
            links.dedup();
            map.add(GameMove::Choose(links))
        })
    }
}
