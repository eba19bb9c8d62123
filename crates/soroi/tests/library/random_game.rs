//! Small random games that use the whole pattern language, described apart from the library's own types.

use std::fmt::{self, Display};

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use soroi::{Card, Rules};

const SUITS: [&str; 10] = ["c", "d", "h", "s", "x", "y", "z", "w", "v", "u"];

pub struct Dice(SplitMix64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub fn roll(&mut self, least: usize, most: usize) -> usize {
        least + self.0.next_u64() as usize % (most - least + 1)
    }

    pub fn one_in(&mut self, sides: usize) -> bool {
        self.roll(1, sides) == 1
    }

    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (1..items.len()).for_each(|last| items.swap(last, self.roll(0, last)));
        items
    }

    /// Some of the numbers below `count`, at least one.
    fn some_of(&mut self, count: usize) -> Vec<usize> {
        let sure = self.roll(0, count - 1);
        (0..count).filter(|&number| number == sure || !self.one_in(3)).collect()
    }
}

pub enum Shape {
    /// Each group's size and allowed ranks.
    Groups(Vec<(usize, Vec<usize>)>),
    Run {
        length: usize,
        width: usize,
        top: bool,
        ranks: Vec<usize>,
    },
    Cards {
        count: usize,
        ranks: Vec<usize>,
    },
}

pub struct Pattern {
    pub shape: Shape,
    pub suits: Option<Vec<usize>>,
    pub natural: bool,
    pub wilds: usize,
    pub pay: usize,
}

pub struct Game {
    pub ranks: usize,
    pub suits: usize,
    pub deck: Vec<Card>,
    pub wild: Vec<Card>,
    pub deal: usize,
    pub score: usize,
    pub board: usize,
    pub use_hole: Option<usize>,
    pub max_discards: Option<usize>,
    pub ace_low: bool,
    pub wrap: bool,
    pub tiebreak: &'static str,
    pub has_pays: bool,
    pub ladder: Vec<Pattern>,
}

impl Game {
    /// A game with `deal` cards from a deck of at most `most_cards`.
    pub fn random(dice: &mut Dice, deal: usize, most_cards: usize) -> Self {
        let suits = if dice.one_in(12) { dice.roll(5, 10) } else { dice.roll(1, 4) };
        let ranks = dice.roll(2, 7);
        let copies = if dice.one_in(3) { 2 } else { 1 };
        let column = |suit| (0..ranks * copies).map(move |place| Card::new(place / copies, suit).unwrap());
        let mut deck: Vec<Card> = (0..suits).flat_map(column).collect();
        // Half the decks keep their suits alike, which the library makes use of.
        if dice.one_in(2) {
            deck.extend(
                (0..dice.roll(0, 3)).map(|_| Card::new(dice.roll(0, ranks - 1), dice.roll(0, suits - 1)).unwrap()),
            );
            deck = dice.shuffled(deck);
            deck.pop();
        } else {
            deck.sort();
        }
        let jokers = if dice.one_in(3) { dice.roll(1, 3) } else { 0 };
        deck.truncate(most_cards - jokers);
        deck.extend(vec![Card::JOKER; jokers]);
        while deck.len() < (2 * deal + 1).min(most_cards) {
            deck.push(Card::new(dice.roll(0, ranks - 1), dice.roll(0, suits - 1)).unwrap());
        }
        let wild = match dice.roll(0, 7) {
            0 => vec![deck[0]],
            1 => deck.iter().copied().filter(|card| card.rank() == Some(0)).collect(),
            _ => Vec::new(),
        };
        let mut game = Self {
            ranks,
            suits,
            deck,
            wild,
            deal,
            score: dice.roll(deal.min(2), (deal + 1).min(5)),
            board: 0,
            use_hole: None,
            max_discards: dice.one_in(4).then(|| dice.roll(0, deal)),
            ace_low: dice.one_in(2),
            wrap: dice.one_in(4),
            tiebreak: ["off", "off", "off", "after-kickers", "before-kickers"][dice.roll(0, 4)],
            has_pays: false,
            ladder: Vec::new(),
        };
        game.ladder = (0..dice.roll(1, 6)).map(|_| game.random_pattern(dice)).collect();
        game
    }

    fn random_pattern(&self, dice: &mut Dice) -> Pattern {
        let size = if dice.one_in(2) { self.score } else { dice.roll(1, self.score) };
        let ranks = |dice: &mut Dice| if dice.one_in(4) { dice.some_of(self.ranks) } else { (0..self.ranks).collect() };
        let shape = match dice.roll(0, 9) {
            0..=3 => {
                let (mut left, mut groups) = (size, Vec::new());
                while left > 0 {
                    groups.push((dice.roll(1, left), ranks(dice)));
                    left -= groups[groups.len() - 1].0;
                }
                Shape::Groups(groups)
            }
            4..=6 => {
                let width = if size >= 2 && dice.one_in(4) { 2 } else { 1 };
                Shape::Run { length: size / width, width, top: dice.one_in(5), ranks: ranks(dice) }
            }
            7..=8 => Shape::Cards { count: size, ranks: ranks(dice) },
            _ => {
                let shape = Shape::Cards { count: 0, ranks: Vec::new() };
                return Pattern { shape, suits: None, natural: false, wilds: dice.roll(1, size), pay: dice.roll(0, 9) };
            }
        };
        let suits =
            dice.one_in(2).then(|| if dice.one_in(4) { dice.some_of(self.suits) } else { (0..self.suits).collect() });
        Pattern { shape, suits, natural: dice.one_in(6), wilds: usize::from(dice.one_in(10)), pay: dice.roll(0, 9) }
    }

    pub fn rules(&self) -> Rules {
        Rules::from_toml(&self.to_string()).unwrap_or_else(|error| panic!("{error}\n{self}"))
    }

    pub fn is_wild(&self, card: Card) -> bool {
        card.is_joker() || self.wild.contains(&card)
    }
}

fn name(card: &Card) -> String {
    card.rank().zip(card.suit()).map_or("Joker".into(), |(rank, suit)| format!("{}{}", rank + 1, SUITS[suit]))
}

fn quoted<T>(items: &[T], word: impl Fn(&T) -> String) -> String {
    format!("{:?}", items.iter().map(word).collect::<Vec<_>>().join(" "))
}

impl Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ranks, suits, deal, score, board, ace_low, wrap, tiebreak, .. } = self;
        let (cards, wild) = (quoted(&self.deck, name), quoted(&self.wild, name));
        writeln!(f, "format = 1\n[deck]\nranks = '1-{ranks}'\nsuits = {suits}\ncards = {cards}\nwild = {wild}")?;
        writeln!(f, "[game]\ndeal = {deal}\nscore = {score}\nboard = {board}\nace_low = {ace_low}\nwrap = {wrap}")?;
        writeln!(f, "suit_tiebreak = '{tiebreak}'")?;
        self.use_hole.iter().try_for_each(|used| writeln!(f, "use_hole = {used}"))?;
        self.max_discards.iter().try_for_each(|most| writeln!(f, "max_discards = {most}"))?;
        let allowed = |ranks: &[usize]| quoted(ranks, |rank| (rank + 1).to_string());
        for (index, Pattern { shape, suits, natural, wilds, pay }) in self.ladder.iter().enumerate() {
            writeln!(f, "[[hand]]\nid = 'k{index}'\nnatural = {natural}\nwilds = {wilds}")?;
            match shape {
                Shape::Groups(groups) => {
                    let (sizes, ranks): (Vec<_>, Vec<_>) =
                        groups.iter().map(|(size, ranks)| (*size, allowed(ranks))).unzip();
                    writeln!(f, "groups = {sizes:?}\nranks = [{}]", ranks.join(", "))?;
                }
                Shape::Run { length, width, top, ranks } => {
                    writeln!(f, "run = {length}\nwidth = {width}\ntop = {top}\nranks = {}", allowed(ranks))?;
                }
                Shape::Cards { count: 0, .. } => {}
                Shape::Cards { count, ranks } => writeln!(f, "cards = {count}\nranks = {}", allowed(ranks))?,
            }
            suits.iter().try_for_each(|suits| writeln!(f, "suits = {}", quoted(suits, |&suit| SUITS[suit].into())))?;
            if self.has_pays {
                writeln!(f, "pay = {pay}")?;
            }
        }
        Ok(())
    }
}
