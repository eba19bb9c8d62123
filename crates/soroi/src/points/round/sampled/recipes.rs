//! The ways to make each kind, as so many cards from each of some sets.

use smallvec::SmallVec;

use crate::base::{Arrange, Random};
use crate::model::{Class, ClassList, Pattern, RankSet, Shape, Unplaced, View};
use crate::points::round::setting::Setting;
use crate::points::scorer::Scorer;

/// The most recipes of one kind that are kept.
const MOST_OF_A_KIND: usize = 600;
/// The hands made by a recipe whose middle one gives its usual points.
const EXAMPLES: usize = 5;

/// So many cards of some ranks, in a view.
type Want = (RankSet, View, usize);
type Wants = SmallVec<[Want; 6]>;

pub(super) struct Recipe {
    pub kind: usize,
    /// So many cards from each of some sets.
    pub parts: SmallVec<[(u16, u16); 6]>,
    pub points: f64,
}

#[derive(Default)]
pub(super) struct Recipes {
    pub all: Vec<Recipe>,
    /// The classes of each set, from the one that is worth least, and the sets of each class.
    pub sets: Vec<Vec<Class>>,
    pub sets_of: Vec<SmallVec<[u16; 8]>>,
}

impl Recipes {
    pub fn new(setting: &Setting<'_>, scorer: &mut Scorer) -> Self {
        let (rules, pool, mut random) = (setting.rules, setting.pool(), Random::new(0, 0));
        let mut by_worth: Vec<(u64, Class)> = setting
            .pieces
            .iter()
            .zip(0..)
            .map(|(piece, class)| (scorer.points(&[piece], 1).to_bits(), class))
            .collect();
        by_worth.arrange();
        let mut recipes = Self { sets_of: vec![SmallVec::new(); pool.len()], ..Self::default() };
        for kind in rules.patterned_kinds().iter().take(setting.kinds).filter(|kind| kind.pattern().cards > 0) {
            let ways = ways_to_make(kind.pattern(), rules.score());
            for wants in ways.iter().step_by(ways.len().div_ceil(MOST_OF_A_KIND).max(1)) {
                let part = |&(ranks, view, count): &Want| {
                    let fits = |&class: &Class| {
                        kind.pattern().faces(rules.deck(), setting.pieces[usize::from(class)].card.card()).seen(view)
                            & ranks
                            != 0
                    };
                    (recipes.set(by_worth.iter().map(|&(_, class)| class).filter(fits).collect()), count as u16)
                };
                let parts: SmallVec<[(u16, u16); 6]> = wants.iter().map(part).collect();
                let example = |_| {
                    Some(scorer.points(
                        &setting.pieces_of(&recipes.example(&parts, &pool, &mut random)?),
                        parts.iter().map(|part| usize::from(part.1)).sum(),
                    ))
                };
                let mut examples: Vec<f64> = (0..EXAMPLES).filter_map(example).collect();
                examples.arrange_by(f64::total_cmp);
                let points = examples.get(examples.len() / 2).copied().filter(|&points| points > 0.0);
                recipes.all.extend(points.map(|points| Recipe { kind: kind.index(), parts, points }));
            }
        }
        recipes
    }

    fn set(&mut self, classes: Vec<Class>) -> u16 {
        let place = self.sets.iter().position(|set| *set == classes).unwrap_or(self.sets.len());
        if place == self.sets.len() {
            classes.iter().for_each(|&class| self.sets_of[usize::from(class)].push(place as u16));
            self.sets.push(classes);
        }
        place as u16
    }

    /// Some cards of the pool that follow a recipe, if those picked at random leave enough for each part.
    fn example(&self, parts: &[(u16, u16)], pool: &[usize], random: &mut Random) -> Option<ClassList> {
        let mut cards = ClassList::new();
        for &(set, count) in parts {
            for _ in 0..count {
                let set = &self.sets[usize::from(set)];
                let left = || {
                    set.iter().map(|class| {
                        (pool[usize::from(*class)] - cards.iter().filter(|&card| card == class).count()) as f64
                    })
                };
                let total = Some(left().sum::<f64>()).filter(|&total| total > 0.0)?;
                let picked = set[random.weighted(left(), total)];
                cards.push(picked);
            }
        }
        cards.sort_unstable();
        Some(cards)
    }
}

/// What a pattern wants, for each layout and view. Its conditions are left out, but for a flush among them.
fn ways_to_make(pattern: &Pattern, score: usize) -> Vec<Wants> {
    let is_flush = |entry: &&Pattern| entry.is_suited() && !entry.shape().matches_ranks();
    let flush = pattern.all_of.iter().chain(&pattern.also).find(is_flush).filter(|_| !pattern.is_suited());
    let mut all = Vec::new();
    for outer in flush.unwrap_or(pattern).filter.views() {
        let mut ways = vec![Wants::new()];
        for part in &pattern.parts {
            let mut own = Vec::new();
            part.filter.views().for_each(|view| {
                layouts(&part.shape, view.within(outer), (0, part.shape.start()), Wants::new(), &mut own)
            });
            let joined =
                ways.iter().flat_map(|so_far| own.iter().map(move |more| so_far.iter().chain(more).copied().collect()));
            ways = joined.take(16 * MOST_OF_A_KIND).collect();
        }
        let Some(flush) = flush else {
            all.extend(ways);
            continue;
        };
        // The flush may have other cards besides, and the shape may have room for one of another suit.
        let room = if pattern.all_of.is_empty() { pattern.cards } else { score };
        let with_more = |mut wants: Wants, in_suit: usize| {
            wants.extend((in_suit < flush.cards).then(|| (RankSet::MAX, outer, flush.cards - in_suit)));
            wants.retain(|want| want.2 > 0);
            wants
        };
        for wants in ways {
            if flush.cards >= room {
                all.push(with_more(wants, pattern.cards));
                continue;
            }
            for stray in 0..wants.len() {
                let mut wants = wants.clone();
                wants[stray].2 -= 1;
                wants.push((wants[stray].0, View::EVERY_CARD, 1));
                all.push(with_more(wants, pattern.cards - 1));
            }
        }
    }
    all.retain(|wants| wants.iter().map(|want| want.2).sum::<usize>() <= score);
    all
}

fn layouts(shape: &Shape, view: View, (rank, unplaced): (usize, Unplaced), so_far: Wants, found: &mut Vec<Wants>) {
    if let &Shape::Cards { count, ranks } = shape {
        found.push(Wants::from_elem((ranks, view, count), 1));
    } else if unplaced == Unplaced::DONE {
        found.push(so_far);
    } else if found.len() < 4 * MOST_OF_A_KIND {
        for (pick, next) in shape.moves(unplaced, rank) {
            let wants = so_far.iter().copied().chain((pick.cards() > 0).then_some((1 << rank, view, pick.cards())));
            layouts(shape, view, (rank + 1, next), wants.collect(), found);
        }
    }
}
