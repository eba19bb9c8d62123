//! A round as its engines see it: classes of cards, turns and moves.

use smallvec::SmallVec;

use crate::base::{Arrange, Control, Error, Result, ascending, counted, limits, say, ways};
use crate::model::{Class, ClassList, MarkedCard, Pattern, PatternSight, Query, Rules};
use crate::points::scorer::{Piece, Scorer};
use crate::points::total::Places;

/// Values that are nearer than this share of their size differ only by rounding.
const ROUNDING: f64 = 1e-11;

/// The plays and the discards that are left.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Turn {
    pub plays: usize,
    pub discards: usize,
}

impl Turn {
    pub fn after(self, is_play: bool) -> Self {
        Self { plays: self.plays - usize::from(is_play), discards: self.discards - usize::from(!is_play) }
    }
}

/// Where a round stands.
#[derive(Clone)]
pub(crate) struct Standing {
    pub hand: ClassList,
    /// By class, and in all.
    pub stock: Vec<usize>,
    pub left: usize,
    pub turn: Turn,
    /// The points that the target still needs. With none, it is infinite.
    pub need: f64,
}

/// A move, with its own points, and what the round is then worth.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub is_play: bool,
    pub places: Places,
    pub points: f64,
    pub value: f64,
}

/// What a round is worth once some points are scored. `later` values the rest of it, for what is then needed.
#[inline]
pub(super) fn worth(need: f64, points: f64, later: impl FnOnce(f64) -> f64) -> f64 {
    match need {
        f64::INFINITY => points + later(need),
        _ if points >= need => 1.0,
        _ => later(need - points),
    }
}

/// Sorts choices from the best. Of equal ones, plays come first, then more points, and then fewer cards.
pub(super) fn best_first(choices: &mut [Choice]) {
    let order = |a: &Choice, b: &Choice| {
        let by_points = b.is_play.cmp(&a.is_play).then(b.points.total_cmp(&a.points));
        b.value
            .total_cmp(&a.value)
            .then(by_points)
            .then((a.places.count_ones(), a.places).cmp(&(b.places.count_ones(), b.places)))
    };
    choices.arrange_by(order);
    for place in 1..choices.len() {
        if choices[place - 1].value - choices[place].value <= ROUNDING * choices[place].value {
            choices[place].value = choices[place - 1].value;
        }
    }
    choices.arrange_by(order);
}

pub(crate) struct Setting<'a> {
    pub rules: &'a Rules,
    pub control: &'a Control,
    /// One for each class, in the scorer's order.
    pub pieces: Vec<Piece>,
    /// Every class, in lists of those that could change places.
    pub alike: Vec<Vec<usize>>,
    /// How many kinds, from the top, bear on points.
    pub kinds: usize,
    /// The limit at each discard, from the last.
    limits: Vec<usize>,
    /// The most cards that any move may take, and about how many moves a hand has.
    pub most_moved: usize,
    pub moves: f64,
    /// The hand, in the order of its classes. It is empty if it is still to be dealt.
    pub cards: Vec<MarkedCard>,
    pub start: Standing,
}

impl<'a> Setting<'a> {
    pub fn new(query: &'a Query, scorer: &Scorer, target: Option<f64>) -> Result<Self> {
        let (rules, [mut cards, dead]) = (&query.rules, query.marked());
        check_round(query, target)?;
        let stock = rules.deck().marked_less(&[cards.as_slice(), &dead].concat())?;
        if cards.is_empty() && stock.is_empty() {
            return Err(Error::card_count(say!(
                "the dead cards leave none to deal",
                "除外したカードを除くと、配るカードがありません"
            )));
        }
        let mut pool: Vec<Piece> = cards.iter().chain(&stock).map(|&card| scorer.piece(card)).collect();
        pool.arrange_by_key(|piece| (piece.class, piece.card));
        let (kinds, patterns) = patterns_that_bear(rules, &pool);
        let sight = PatternSight::new(rules, &patterns, false);
        let by_patterns = sight.classes(&pool.iter().map(|piece| piece.card.card()).collect::<Vec<_>>());

        // Which card is the highest matters only if a `high-card` can score, and cards differ when they do.
        let as_scored =
            |piece: &Piece| (piece.worth.chips, piece.worth.bonuses & rules.scoring().for_scored, piece.worth.suits);
        let differ = pool.iter().any(|piece| as_scored(piece) != as_scored(&pool[0]));
        let are_counted = differ || as_scored(&pool[0]).0 != 0.0 || as_scored(&pool[0]).1 != 0;
        let look = |piece: &Piece| {
            let top = rules.deck().faces(piece.card.card()).ranks.checked_ilog2();
            (
                piece.worth,
                top.map(|rank| if differ && kinds == rules.kinds().len() { rank } else { 0 })
                    .filter(|_| are_counted || rules.scoring().by_suits != 0),
            )
        };
        let pattern_class = |piece: &Piece| usize::from(by_patterns.of(piece.card.card()));
        let are_one =
            |one: &Piece, other: &Piece| pattern_class(one) == pattern_class(other) && look(one) == look(other);
        let mut pieces: Vec<Piece> = Vec::new();
        for piece in pool {
            pieces.extend((!pieces.iter().any(|other| are_one(other, &piece))).then_some(piece));
        }

        let (first_alike, mut alike) = (sight.alike(&by_patterns), Vec::<Vec<usize>>::new());
        let is_whole =
            |piece: &Piece| pieces.iter().filter(|other| pattern_class(other) == pattern_class(piece)).count() == 1;
        for (class, piece) in pieces.iter().enumerate() {
            let may_swap = |other: &Piece| {
                first_alike[pattern_class(other)] == first_alike[pattern_class(piece)]
                    && look(other) == look(piece)
                    && is_whole(other)
                    && is_whole(piece)
            };
            match alike.iter_mut().find(|others| may_swap(&pieces[others[0]])) {
                Some(others) => others.push(class),
                None => alike.push(vec![class]),
            }
        }

        let class_of = |card: MarkedCard| {
            let piece = scorer.piece(card);
            pieces.iter().position(|other| are_one(other, &piece)).unwrap_or(0)
        };
        cards.arrange_by_key(|&card| (class_of(card), card));
        let mut copies = vec![0; pieces.len()];
        stock.iter().for_each(|&card| copies[class_of(card)] += 1);
        let limits: Vec<usize> = query.discard_limits().into_iter().rev().filter(|&limit| limit > 0).collect();
        let start = Standing {
            hand: cards.iter().map(|&card| class_of(card) as Class).collect(),
            stock: copies,
            left: stock.len(),
            turn: Turn { plays: rules.plays() - query.plays_made, discards: limits.len() },
            need: target.unwrap_or(f64::INFINITY),
        };
        let most_moved = limits.iter().copied().fold(rules.score(), usize::max).min(rules.deal());
        let moves = 2.0 * (1..=most_moved).map(|cards| ways(rules.deal(), cards)).sum::<f64>();
        Ok(Self { rules, control: &query.control, pieces, alike, kinds, limits, most_moved, moves, cards, start })
    }

    /// The most cards that a move may take at a turn.
    #[inline]
    pub fn most(&self, turn: Turn, is_play: bool) -> usize {
        if is_play { self.rules.score() } else { turn.discards.checked_sub(1).map_or(0, |last| self.limits[last]) }
    }

    /// The different limits on a move.
    pub fn sizes(&self) -> SmallVec<[usize; 4]> {
        let mut sizes = SmallVec::from_elem(self.rules.score(), 1);
        for &limit in &self.limits {
            sizes.extend((!sizes.contains(&limit)).then_some(limit));
        }
        sizes
    }

    /// The cards of each class that are in play, held or to come.
    pub fn pool(&self) -> Vec<usize> {
        let mut pool = self.start.stock.clone();
        self.start.hand.iter().for_each(|&class| pool[usize::from(class)] += 1);
        pool
    }

    #[inline]
    pub fn pieces_of(&self, classes: &[Class]) -> SmallVec<[&Piece; limits::PLAY_CARDS]> {
        classes.iter().map(|&class| &self.pieces[usize::from(class)]).collect()
    }

    /// The moves of a hand whose plays have these points, as yet without values. No two take the same classes.
    pub fn choices(&self, hand: &[Class], turn: Turn, points: &[f64]) -> Vec<Choice> {
        let mut choices = Vec::new();
        for places in different_sets(hand).filter(|&places| places != 0) {
            let (size, own) = (places.count_ones() as usize, points[places as usize]);
            // Idle cards in the last play change nothing.
            let is_padded =
                || turn.plays == 1 && ascending(places).any(|place| points[(places ^ 1 << place) as usize] == own);
            if size <= self.most(turn, true) && !is_padded() {
                choices.push(Choice { is_play: true, places, points: own, value: 0.0 });
            }
            if size <= self.most(turn, false) {
                choices.push(Choice { is_play: false, places, points: 0.0, value: 0.0 });
            }
        }
        choices
    }
}

/// The sets of a sorted hand's places that differ in their classes. Of alike cards they take the first.
pub(super) fn different_sets(hand: &[Class]) -> impl Iterator<Item = Places> + use<> {
    let twins: Places = (1..hand.len()).filter(|&place| hand[place] == hand[place - 1]).map(|place| 1 << place).sum();
    (0..1 << hand.len()).filter(move |places: &Places| (places & twins) >> 1 & !places == 0)
}

/// How many kinds bear on points, and the patterns that do. Where only kinds give chips, those below the last that does
/// are all worth nothing.
fn patterns_that_bear<'r>(rules: &'r Rules, pool: &[Piece]) -> (usize, Vec<&'r Pattern>) {
    let (scoring, kinds) = (rules.scoring(), rules.kinds());
    let have_chips =
        pool.iter().any(|piece| piece.worth.chips != 0.0) || scoring.those(|bonus| bonus.chips != 0.0) != 0;
    let count = kinds.iter().rposition(|kind| have_chips || kind.chips() != 0.0).map_or(0, |last| last + 1);
    let wanted = scoring.on.iter().filter_map(|bonus| Some(&bonus.contains.as_ref()?.pattern));
    (count, rules.patterns().into_iter().take(count).chain(wanted).collect())
}

pub(crate) fn check_round(query: &Query, target: Option<f64>) -> Result<()> {
    let (rules, held) = (&query.rules, query.held.len());
    rules.check_points(rules.deal())?;
    query.control.check_threads()?;
    if !query.is_fair() {
        Err(Error::unsupported(say!(
            "a round of plays is dealt fairly, so it goes with none of `luck`, `rates` and `pity`; `fair` sets the rules' dealer aside",
            "得点のラウンドは補正なしで配るため、`luck`、`rates`、`pity` は使えません。`fair` でルールの補正を外せます"
        )))
    } else if !query.board.is_empty() {
        Err(Error::conflict(say!("a round of plays has no `board`", "得点のラウンドに `board` はありません")))
    } else if held > rules.deal() {
        let deal = counted(rules.deal(), "card");
        Err(Error::card_count(say!(
            "{held} cards are held, but a hand is {deal}; hold fewer or deal more",
            "手札が{held}枚ありますが、配るのは{deal}枚です。手札を減らすか、配る枚数を増やしてください",
            deal
        )))
    } else if query.plays_made >= rules.plays() || query.draws_made > rules.draws() {
        let (plays, draws) = (counted(rules.plays(), "play"), counted(rules.draws(), "discard"));
        Err(Error::bad_value(say!(
            "a round has only {plays} and {draws}, so it is over",
            "1ラウンドに出せるのは{plays}回、捨てられるのは{draws}回なので、もう終わっています",
            plays,
            draws
        )))
    } else if let Some(target) = target.filter(|target| !(target.is_finite() && *target > 0.0)) {
        Err(Error::bad_value(say!(
            "a target must be above 0, not {target}",
            "目標点は 0 より大きくしてください（指定は {target}）"
        )))
    } else {
        Ok(())
    }
}
