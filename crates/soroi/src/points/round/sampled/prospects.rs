//! The hands that some cards are near, and the moves that are worth weighing.

use smallvec::SmallVec;

use super::recipes::{Recipe, Recipes};
use crate::base::{Arrange, ascending, limits, ways};
use crate::model::{Class, ClassList};
use crate::points::round::setting::{Setting, Standing};
use crate::points::scorer::{Piece, Scorer, best_play};
use crate::points::total::Places;

/// The most cards that a prospect may lack, the prospects that are kept, and those of them that suggest a move.
const MOST_LACKING: usize = 3;
const PROSPECTS: usize = 14;
const AIMED_AT: usize = 5;
/// A hand that has at most this many cards has every move weighed.
const FEW_CARDS: usize = 5;

/// A recipe that the hand is near.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// The cards that serve it.
    pub have: Places,
    /// For each part that lacks cards: its set, the cards of that set in the stock, and how many it lacks.
    lacks: [(u16, u16, u16); MOST_LACKING],
    /// The other cards that add to it while they are held.
    helpers: Places,
    /// With poorer cards, and with better ones; and the same with the helpers held.
    points: [f64; 2],
    helped: [f64; 2],
    recipe: u32,
    promise: f64,
}

impl Prospect {
    /// Its points with poorer cards and with better ones, once some cards of the hand are gone.
    #[inline]
    pub fn points(&self, gone: Places) -> [f64; 2] {
        let kept = f64::from((self.helpers & !gone).count_ones()) / f64::from(self.helpers.count_ones().max(1));
        [0, 1].map(|which| self.points[which] + kept * (self.helped[which] - self.points[which]))
    }
}

/// What a hand could do.
pub(super) struct Options {
    pub cards: usize,
    pub left: usize,
    /// The best play, and the sets of cards that it may be well to part with. Each has its points, if it is a play.
    pub best: (Places, f64),
    pub moves: SmallVec<[(Places, f64); 16]>,
    /// From the most points down.
    pub prospects: SmallVec<[Prospect; PROSPECTS + 1]>,
}

pub(super) struct Scout<'a> {
    pub setting: &'a Setting<'a>,
    pub recipes: Recipes,
    /// The ways to pick some of so many cards.
    ways: Vec<[f64; limits::PLAY_CARDS + 1]>,
    /// The classes that add to a play while they are held.
    helpers: Vec<Class>,
    /// The most points of any recipe.
    most: f64,
}

impl<'a> Scout<'a> {
    pub fn new(setting: &'a Setting<'a>, scorer: &mut Scorer) -> Self {
        let ways =
            (0..=setting.pool().iter().sum()).map(|cards| std::array::from_fn(|picked| ways(cards, picked))).collect();
        let recipes = Recipes::new(setting, scorer);
        let most = recipes.all.iter().map(|recipe| recipe.points).fold(1.0, f64::max);
        let helps = |(_, piece): &(Class, &Piece)| piece.worth.when_held(setting.rules.scoring())[0] != 0;
        let helpers = (0..).zip(&setting.pieces).filter(helps).map(|(class, _)| class).collect();
        Self { setting, most, recipes, ways, helpers }
    }

    /// The chance that so many draws complete a prospect, taking one part after another.
    #[inline]
    pub fn chance(&self, prospect: &Prospect, mut draws: usize, mut left: usize) -> f64 {
        let mut chance = 1.0;
        for &(_, outs, lacking) in prospect.lacks.iter().take_while(|lack| lack.2 > 0) {
            let (outs, lacking) = (usize::from(outs).min(left), usize::from(lacking));
            if draws < lacking {
                return 0.0;
            }
            let misses: f64 =
                (0..lacking).map(|hits| self.ways[outs][hits] * self.ways[left - outs][draws - hits]).sum();
            chance *= 1.0 - misses / self.ways[left][draws];
            (draws, left) = (draws - lacking, left - lacking);
        }
        chance
    }

    /// `points` is filled with those of each set of the hand's cards.
    pub fn options(&self, scorer: &mut Scorer, standing: &Standing, points: &mut Vec<f64>) -> Options {
        let (cards, left) = (standing.hand.len(), standing.left);
        scorer.score_all(&self.setting.pieces_of(&standing.hand), points);
        let best = best_play(points);
        let mut options = Options {
            cards,
            left,
            best: (best, points[best as usize]),
            moves: SmallVec::new(),
            prospects: SmallVec::new(),
        };
        if options.best.1 < standing.need && standing.turn.plays + standing.turn.discards > 1 {
            options.prospects = self.prospects(standing);
            options.prospects.iter_mut().for_each(|prospect| self.score(scorer, standing, prospect));
            options.moves = self.moves(&options, points);
            options.prospects.arrange_by(|a, b| {
                (b.points[0] + b.points[1]).total_cmp(&(a.points[0] + a.points[1])).then(a.recipe.cmp(&b.recipe))
            });
        }
        options
    }

    /// From the most promising down. Large hands are what a round is won by, so points count twice over.
    fn prospects(&self, standing: &Standing) -> SmallVec<[Prospect; PROSPECTS + 1]> {
        // By set: the hand's cards, and how many the stock has.
        let mut sets: SmallVec<[(Places, u16); 128]> = SmallVec::from_elem((0, 0), self.recipes.sets.len());
        for (place, &class) in standing.hand.iter().enumerate() {
            self.recipes.sets_of[usize::from(class)].iter().for_each(|&set| sets[usize::from(set)].0 |= 1 << place);
        }
        for (its_sets, &copies) in self.recipes.sets_of.iter().zip(&standing.stock) {
            its_sets.iter().for_each(|&set| sets[usize::from(set)].1 += copies as u16);
        }
        let (mut best, most_moved) = (SmallVec::<[Prospect; PROSPECTS + 1]>::new(), self.setting.most_moved);
        for (number, recipe) in (0..).zip(&self.recipes.all) {
            let Some(mut prospect) = near(recipe, &sets) else { continue };
            let draws =
                (self.setting.rules.deal() - prospect.have.count_ones() as usize).min(most_moved).min(standing.left);
            let share = recipe.points.min(standing.need) / self.most;
            (prospect.recipe, prospect.promise) =
                (number, self.chance(&prospect, draws, standing.left) * share * share);
            if prospect.promise > best.get(PROSPECTS - 1).map_or(0.0, |least| least.promise) {
                best.insert(best.partition_point(|other| other.promise >= prospect.promise), prospect);
                best.truncate(PROSPECTS);
            }
        }
        best
    }

    /// Scores a prospect as made by its own cards and by some that are left, of which some may be helpers too.
    fn score(&self, scorer: &mut Scorer, standing: &Standing, prospect: &mut Prospect) {
        let recipe = &self.recipes.all[prospect.recipe as usize];
        let others = ascending(((1 << standing.hand.len()) - 1) & !prospect.have);
        prospect.helpers =
            others.filter(|&place| self.helpers.contains(&standing.hand[place])).map(|place| 1 << place).sum();
        let to_come =
            || self.helpers.iter().flat_map(|&class| std::iter::repeat_n(class, standing.stock[usize::from(class)]));
        let share = to_come().count() as f64 / standing.left.max(1) as f64;
        for (which, quarter) in [1, 3].into_iter().enumerate() {
            let mut play: ClassList = ascending(prospect.have).map(|place| standing.hand[place]).collect();
            for &(set, _, lacking) in prospect.lacks.iter().take_while(|lack| lack.2 > 0) {
                let set = &self.recipes.sets[usize::from(set)];
                let (poorer, better) = set.split_at(set.len() * quarter / 4);
                let left = better
                    .iter()
                    .chain(poorer.iter().rev())
                    .flat_map(|&class| std::iter::repeat_n(class, standing.stock[usize::from(class)]));
                left.take(lacking.into())
                    .for_each(|class: Class| play.insert(play.partition_point(|&other| other < class), class));
            }
            // Those cards may make another kind by chance.
            let is_made = scorer.kind(&self.setting.pieces_of(&play)) == recipe.kind;
            let mut with_held = |helpers: Places| {
                let (mut hand, deal) = (play.clone(), self.setting.rules.deal());
                hand.extend(ascending(helpers).map(|place| standing.hand[place]).take(deal.saturating_sub(play.len())));
                hand.extend(
                    to_come().take((deal.saturating_sub(hand.len()) as f64 * share + quarter as f64 / 4.0) as usize),
                );
                if is_made { scorer.points(&self.setting.pieces_of(&hand), play.len()) } else { recipe.points }
            };
            prospect.points[which] = with_held(0);
            prospect.helped[which] =
                if prospect.helpers == 0 { prospect.points[which] } else { with_held(prospect.helpers) };
        }
    }

    fn moves(&self, options: &Options, points: &[f64]) -> SmallVec<[(Places, f64); 16]> {
        let (all, mut moves) = ((1 << options.cards) - 1, SmallVec::<[(Places, f64); 16]>::new());
        let mut add = |places: Places| {
            moves.extend(
                (places != 0 && moves.iter().all(|other| other.0 != places)).then(|| (places, points[places as usize])),
            )
        };
        if options.cards <= FEW_CARDS {
            (1..=all).for_each(add);
            return moves;
        }
        let mut promises = [0.0; limits::PLAY_CARDS];
        for prospect in &options.prospects {
            ascending(prospect.have | prospect.helpers).for_each(|place| promises[place] += prospect.promise);
        }
        let least = |places: Places| {
            ascending(places)
                .min_by(|&one, &other| promises[one].total_cmp(&promises[other]))
                .map_or(0, |place| 1 << place)
        };

        // The best play takes along the cards that promise least, as long as that costs it no points.
        let (mut padded, mut others) = (options.best.0, all ^ options.best.0);
        add(padded);
        while others != 0 {
            let next = least(others);
            padded |= if points[(padded | next) as usize] >= options.best.1 { next } else { 0 };
            others ^= next;
        }
        add(padded);

        let mut aims = SmallVec::<[Places; PROSPECTS]>::new();
        for keep in options.prospects.iter().flat_map(|prospect| [prospect.have | prospect.helpers, prospect.have]) {
            aims.extend((!aims.contains(&keep)).then_some(keep));
        }
        for keep in aims.into_iter().take(AIMED_AT).chain([options.best.0]) {
            for most in self.setting.sizes() {
                add((0..most).fold(0, |thrown, _| thrown | least(all & !keep & !thrown)));
            }
        }
        moves
    }
}

/// A recipe as a prospect, if it lacks some cards, but few, and the stock has them.
#[inline]
fn near(recipe: &Recipe, sets: &[(Places, u16)]) -> Option<Prospect> {
    let (mut have, mut lacks, mut parts, mut lacking) = (0, [(0, 0, 0); MOST_LACKING], 0, 0);
    for &(set, count) in &recipe.parts {
        let ((mut spare, outs), mut count) = (sets[usize::from(set)], count);
        spare &= !have;
        // Wild cards lie last in a hand, so they are taken only where they are needed.
        while count > 0 && spare != 0 {
            (have, spare, count) = (have | spare & spare.wrapping_neg(), spare & (spare - 1), count - 1);
        }
        if count > 0 {
            lacking += usize::from(count);
            if lacking > MOST_LACKING || outs < count {
                return None;
            }
            (lacks[parts], parts) = ((set, outs, count), parts + 1);
        }
    }
    (lacking > 0 && have != 0).then_some(Prospect {
        have,
        lacks,
        helpers: 0,
        points: [0.0; 2],
        helped: [0.0; 2],
        recipe: 0,
        promise: 0.0,
    })
}
