//! Every play of a hand, quickly.
//!
//! What the patterns make of a play is remembered. Most plays have no long suit, so their ranks tell all: those lie in a
//! tree with a branch for each rank, and a play is one step from the play without its last card. The few others are
//! looked up by their cards' classes.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::made::Made;
use super::play::Play;
use super::total::{Places, Total, in_hand};
use super::worth::Worth;
use crate::base::{Arrange, Error, Result, ascending, limits, say};
use crate::model::{Card, CardClasses, MarkedCard, OddCards, PatternSight, Rules, SuitSet};

/// With more plays remembered than this, it starts afresh.
const MOST_REMEMBERED: usize = 1 << 20;
/// A play's word of counters has a byte for each set of suits. Its top bit comes on once a pattern could use the set.
const LONG_SUIT: u64 = 0x8080_8080_8080_8080;
const UNKNOWN: u32 = u32::MAX;
/// The points of a set of cards that is too large to play.
pub(super) const NO_PLAY: f64 = -1.0;

/// A card, made ready for a [`Scorer`]. A hand's pieces are sorted by class.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub card: MarkedCard,
    pub worth: Worth,
    pub class: u16,
    branch: u16,
    counters: u64,
    pub acts_when_held: bool,
}

/// A play in the making.
#[derive(Clone, Copy)]
struct Start {
    places: Places,
    node: u32,
    counters: u64,
}

/// Finds the best plays of many hands. It remembers what it has judged, so keep one for as long as the rules stay the same.
///
/// ```
/// let rules = soroi::Rules::preset("balatro")?;
/// let mut scorer = soroi::Scorer::new(&rules)?;
/// let best = scorer.best(&rules.deck().parse_marked("As Ks 7s 4s 2s 9h 9d 9c")?)?;
/// assert_eq!((best.kind().id(), best.points()), ("flush", 276.0));
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scorer {
    rules: Rules,
    branches: CardClasses,
    classes: CardClasses,
    /// For each counter, its suits.
    counted: [SuitSet; 8],
    no_cards: u64,
    /// By node and branch: the next node, or 0.
    next: Vec<u32>,
    /// Places in `made`, by node and by classes.
    by_ranks: Vec<u32>,
    by_classes: FxHashMap<u128, u32>,
    made: Vec<Made>,
    numbers: FxHashMap<Made, u32>,
    /// For the hand being scored, by the cards that score: the last play that had just those, and its points.
    twins: Vec<(u32, f64)>,
    total: Total,
}

impl Scorer {
    /// A scorer for these rules.
    ///
    /// # Errors
    /// The rules give no points, or have a board.
    pub fn new(rules: &Rules) -> Result<Self> {
        rules.check_points(0)?;
        let (branches, patterns) = (CardClasses::of_ranks(rules, OddCards::ByNature), rules.patterns());
        let sight = PatternSight::new(rules, &patterns, false);
        let cards = (0..branches.len()).flat_map(|branch| branches.members(branch)).copied();
        let classes = CardClasses::new(cards, |card| (branches.of(card), sight.look(card)));
        let (mut sets, mut counted, mut starts) = (Vec::new(), [0; 8], [0_u8; 8]);
        for (filter, size) in patterns.iter().flat_map(|pattern| pattern.filters()) {
            for suits in filter.views().filter_map(|view| view.suits) {
                sets.extend((!sets.contains(&suits)).then_some(suits));
                let counter = sets.iter().position(|&set| set == suits).unwrap_or(0) % counted.len();
                (counted[counter], starts[counter]) =
                    (counted[counter] | suits, starts[counter].max(0x80 - size as u8));
            }
        }
        let (next, by_ranks, no_cards) = (vec![0; branches.len()], vec![UNKNOWN], u64::from_le_bytes(starts));
        let (by_classes, made, numbers, twins) = Default::default();
        Ok(Self {
            rules: rules.clone(),
            branches,
            classes,
            counted,
            no_cards,
            next,
            by_ranks,
            by_classes,
            made,
            numbers,
            twins,
            total: Total::new(),
        })
    }

    /// The play of a hand that scores most. Of equal ones, it has the fewest cards.
    ///
    /// # Errors
    /// There are no cards, or as for [`Rules::play`].
    pub fn best(&mut self, hand: &[MarkedCard]) -> Result<Play> {
        let (order, points) = self.all_points(hand)?;
        self.play(hand, &order, best_play(&points))
    }

    /// The best plays of a hand, at most so many, from the best down. One that only adds idle cards to another is left out.
    ///
    /// # Errors
    /// As for [`best`](Self::best).
    pub fn plays(&mut self, hand: &[MarkedCard], most: usize) -> Result<Vec<Play>> {
        let (order, points) = self.all_points(hand)?;
        let mut sets: Vec<(u64, u32, Places)> = (0..)
            .zip(&points)
            .filter(|(_, points)| **points != NO_PLAY)
            .map(|(set, points): (Places, _)| (!points.to_bits(), set.count_ones(), set))
            .collect();
        sets.arrange();
        let (mut plays, mut seen) = (Vec::new(), rustc_hash::FxHashSet::default());
        for (bits, _, set) in sets {
            if plays.len() == most {
                break;
            }
            let play = self.play(hand, &order, set)?;
            let mut scored = play.scored().to_vec();
            scored.sort_unstable();
            plays.extend(seen.insert((bits, play.kind().index(), scored)).then_some(play));
        }
        Ok(plays)
    }

    /// The places of a hand's cards by class, and the points of each set of those.
    fn all_points(&mut self, hand: &[MarkedCard]) -> Result<(SmallVec<[usize; limits::PLAY_CARDS]>, Vec<f64>)> {
        self.rules.check_points(hand.len())?;
        self.rules.deck().check_marked(hand)?;
        if hand.is_empty() {
            return Err(Error::card_count(say!(
                "there are no cards to play; give some, such as `As Kd`",
                "出すカードがありません。`As Kd` のように指定してください"
            )));
        }
        let pieces: SmallVec<[Piece; 8]> = hand.iter().map(|&card| self.piece(card)).collect();
        let (mut order, mut points): (SmallVec<[usize; limits::PLAY_CARDS]>, _) =
            ((0..hand.len()).collect(), Vec::new());
        order.arrange_by_key(|&place| pieces[place].class);
        self.score_all(
            &order.iter().map(|&place| &pieces[place]).collect::<SmallVec<[_; limits::PLAY_CARDS]>>(),
            &mut points,
        );
        Ok((order, points))
    }

    fn play(&self, hand: &[MarkedCard], order: &[usize], set: Places) -> Result<Play> {
        let played: Places = ascending(set).map(|place| 1 << order[place]).sum();
        let cards =
            |places: Places| ascending(places).map(|place| hand[place]).collect::<SmallVec<[_; limits::PLAY_CARDS]>>();
        self.rules.play(&cards(played), &cards(((1 << hand.len()) - 1) ^ played))
    }

    pub(super) fn piece(&self, card: MarkedCard) -> Piece {
        let (worth, suits) = (Worth::of(&self.rules, card), self.rules.suits_in_any_kind(card.card()));
        Piece {
            card,
            worth,
            class: self.classes.of(card.card()),
            branch: self.branches.of(card.card()),
            counters: u64::from_le_bytes(self.counted.map(|counted| u8::from(counted & suits != 0))),
            acts_when_held: worth.when_held(self.rules.scoring()) != [0; 2],
        }
    }

    /// Fills in the points of each set of a hand's cards, or [`NO_PLAY`].
    pub(super) fn score_all(&mut self, hand: &[&Piece], points: &mut Vec<f64>) {
        self.make_room();
        points.clear();
        points.resize(1 << hand.len(), NO_PLAY);
        // Where no held card matters, a play scores as any other does that has the same kind and scored cards.
        self.twins.clear();
        self.twins.resize(if hand.iter().any(|piece| piece.acts_when_held) { 0 } else { points.len() }, (UNKNOWN, 0.0));
        let worths: SmallVec<[&Worth; limits::PLAY_CARDS]> = hand.iter().map(|piece| &piece.worth).collect();
        self.extend(
            (hand, &worths),
            Start { places: 0, node: 0, counters: self.no_cards },
            0,
            self.rules.score(),
            points,
        );
    }

    fn extend(
        &mut self,
        (hand, worths): (&[&Piece], &[&Worth]),
        start: Start,
        from: usize,
        room: usize,
        points: &mut [f64],
    ) {
        for (place, piece) in hand.iter().enumerate().skip(from) {
            let play = self.with(start, place, piece);
            let number = self.number(hand, play);
            let made = &self.made[number as usize];
            points[play.places as usize] = if self.twins.is_empty() || made.highest != 0 {
                self.total.add_up(&self.rules, made, worths, play.places, ((1 << hand.len()) - 1) ^ play.places)
            } else {
                let twin = &mut self.twins[in_hand(made.scored, play.places) as usize];
                if self.made.get(twin.0 as usize).is_none_or(|other| (other.kind, other.met) != (made.kind, made.met)) {
                    *twin = (number, self.total.add_up(&self.rules, made, worths, play.places, 0));
                }
                twin.1
            };
            if room > 1 {
                self.extend((hand, worths), play, place + 1, room - 1, points);
            }
        }
    }

    /// The points of the first so many pieces, which are sorted, with the rest held.
    pub(super) fn points(&mut self, hand: &[&Piece], played: usize) -> f64 {
        self.make_room();
        let start = Start { places: 0, node: 0, counters: self.no_cards };
        let play = (0..played).fold(start, |start, place| self.with(start, place, hand[place]));
        let (number, mut worths) = (self.number(hand, play), [&hand[0].worth; limits::PLAY_CARDS]);
        worths.iter_mut().zip(hand).for_each(|(worth, piece)| *worth = &piece.worth);
        self.total.add_up(
            &self.rules,
            &self.made[number as usize],
            &worths,
            play.places,
            ((1 << hand.len()) - 1) ^ play.places,
        )
    }

    /// The place on the ladder of the kind that some sorted pieces score as.
    pub(super) fn kind(&mut self, play: &[&Piece]) -> usize {
        let start = Start { places: 0, node: 0, counters: self.no_cards };
        let whole = play.iter().enumerate().fold(start, |start, (place, piece)| self.with(start, place, piece));
        let number = self.number(play, whole);
        self.made[number as usize].kind.into()
    }

    #[inline(always)]
    fn with(&mut self, start: Start, place: usize, piece: &Piece) -> Start {
        let branch = start.node as usize * self.branches.len() + usize::from(piece.branch);
        if self.next[branch] == 0 {
            self.next[branch] = self.by_ranks.len() as u32;
            self.by_ranks.push(UNKNOWN);
            self.next.resize(self.by_ranks.len() * self.branches.len(), 0);
        }
        Start { places: start.places | 1 << place, node: self.next[branch], counters: start.counters + piece.counters }
    }

    /// The place in `made` of what a play makes.
    #[inline(always)]
    fn number(&mut self, hand: &[&Piece], play: Start) -> u32 {
        match self.by_ranks[play.node as usize] {
            number if number != UNKNOWN && play.counters & LONG_SUIT == 0 => number,
            _ => self.look_up(hand, play),
        }
    }

    #[inline(never)]
    fn look_up(&mut self, hand: &[&Piece], play: Start) -> u32 {
        let pieces = || ascending(play.places).map(|place| hand[place]);
        let key = pieces().fold(0, |key, piece| key * (self.classes.len() as u128 + 1) + u128::from(piece.class) + 1);
        let number = match play.counters & LONG_SUIT {
            0 => &mut self.by_ranks[play.node as usize],
            _ => self.by_classes.entry(key).or_insert(UNKNOWN),
        };
        if *number == UNKNOWN {
            let made =
                Made::of(&self.rules, &pieces().map(|piece| piece.card.card()).collect::<SmallVec<[Card; 16]>>());
            *number = *self.numbers.entry(made).or_insert_with(|| {
                self.made.push(made);
                self.made.len() as u32 - 1
            });
        }
        *number
    }

    #[inline]
    fn make_room(&mut self) {
        if self.next.len() / 8 + self.by_classes.len() > MOST_REMEMBERED {
            (self.next, self.by_ranks) = (vec![0; self.branches.len()], vec![UNKNOWN]);
            (self.by_classes, self.made, self.numbers) = Default::default();
        }
    }
}

/// The set with the most points, and of equal ones the fewest cards.
pub(super) fn best_play(points: &[f64]) -> Places {
    let most = points.iter().fold(NO_PLAY, |most, &points| if points > most { points } else { most });
    (0..points.len() as Places)
        .filter(|&set| points[set as usize] == most)
        .min_by_key(|set| set.count_ones())
        .unwrap_or(0)
}
