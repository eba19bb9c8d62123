//! The lines that are worth trying, and what each would lose on each deal.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::line::{Line, Test};
use super::parts::{Family, PartMemo, Sight, Vocabulary};
use super::values::{deals, for_each_value};
use crate::base::{Random, Result};
use crate::model::{Query, Shape, descending};

/// A card is chosen by about so many deals at the most. Of more it takes a sample, in which large stakes are likelier.
const MOST_STUDIED: f64 = 200_000.0;
/// A family gets lines if it adds at least this share of the return.
const LEAST_GAIN: f64 = 2e-7;

/// Numbers things as they first come.
struct Numbered<T> {
    all: Vec<T>,
    numbers: FxHashMap<T, u32>,
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    fn starting_with(first: T) -> Self {
        Self { all: vec![first.clone()], numbers: FxHashMap::from_iter([(first, 0)]) }
    }

    fn number(&mut self, thing: &T) -> u32 {
        self.numbers.get(thing).copied().unwrap_or_else(|| {
            self.all.push(thing.clone());
            *self.numbers.entry(thing.clone()).or_insert(self.all.len() as u32 - 1)
        })
    }
}

/// Deals whose parts are all seen alike, so that every card plays them alike.
#[derive(Default)]
pub(super) struct Case {
    /// Each sight of a part, with what keeping it loses on all the deals. Of those that fit a line, the first is kept.
    pub options: Vec<(u32, f32)>,
    pub chance: f32,
    /// What best play gets from them all.
    pub worth: f32,
}

pub(super) struct Choices {
    pub sights: Vec<Sight>,
    pub cases: Vec<Case>,
    /// The first keeps nothing.
    pub lines: Vec<Line>,
    /// By sight: the lines that it fits.
    pub fitting: Vec<Vec<u32>>,
    /// A plain line for each sort of hold that is ever best, the most valuable first.
    pub plain: Vec<u32>,
    /// About the size of the return, to measure losses by.
    pub scale: f64,
}

/// Deals, each with its parts in the order that settles which is kept.
struct Studied {
    sights: Vec<Sight>,
    /// The lists of sights that parts have.
    lists: Vec<Vec<u32>>,
    /// A list, and what keeping such a part loses.
    parts: Vec<(u32, f32)>,
    /// Where a deal's parts end, its chance, and what its best hold is worth.
    deals: Vec<(usize, f32, f32)>,
}

impl Studied {
    fn new(query: &Query, words: &Vocabulary) -> Result<Self> {
        let (mut sights, mut lists) = (Numbered::starting_with(Sight::NOTHING), Numbered::starting_with(Vec::new()));
        let (mut memo, mut parts, mut studied) = (PartMemo::default(), Vec::new(), Vec::new());
        let (share, mut random, mut seen, mut stakes) =
            (MOST_STUDIED / deals(query, words)?, Random::new(0, 0), 0.0, 0.0);
        for_each_value(query, words, &mut |deal| {
            let (best, choosers) = (deal.best(), words.choosers(&deal.cards));
            let value = |part: usize| deal.values[words.padded(part, choosers)];
            let stake = best - value(0) + 0.1 * best.abs();
            (seen, stakes) = (seen + 1.0, stakes + stake);
            let taken = if share >= 1.0 { 1.0 } else { (share * stake * seen / stakes).min(1.0) };
            if random.fraction() >= taken {
                return;
            }
            let found = memo.look_up(words, &deal.cards, 0, &mut |part| {
                lists.number(&words.sights(part).iter().map(|sight| sights.number(sight)).collect())
            });
            for wilds in (0..=choosers.count_ones()).rev() {
                let listed = (0..1 << deal.cards.len())
                    .filter(|&part| found[part] != 0 && (part & choosers).count_ones() == wilds);
                parts.extend(listed.map(|part| (found[part], (best - value(part)) as f32)));
            }
            studied.push((parts.len(), (deal.chance / taken) as f32, best as f32));
        })?;
        Ok(Self { sights: sights.all, lists: lists.all, parts, deals: studied })
    }

    fn deals(&self) -> impl Iterator<Item = (&[(u32, f32)], f32, f32)> {
        let starts = [0].into_iter().chain(self.deals.iter().map(|deal| deal.0));
        starts.zip(&self.deals).map(|(start, &(end, chance, best))| (&self.parts[start..end], chance, best))
    }
}

/// Of the families that a part is in, a player would name the one that is least by this.
fn strangeness(family: Family, words: &Vocabulary) -> u8 {
    match family {
        Family::Nothing | Family::Made => 0,
        Family::Alike(_) | Family::Loose { others: 0 | 1, .. } => 1,
        Family::Loose { .. } => 3,
        Family::Draw { kind, .. } => match words.rules.kinds()[usize::from(kind)].pattern() {
            pattern if matches!(pattern.shape(), Shape::Groups(_)) => 5,
            pattern if pattern.is_suited() => 2,
            _ => 4,
        },
    }
}

impl Choices {
    pub fn new(query: &Query, words: &Vocabulary) -> Result<Self> {
        let studied = Studied::new(query, words)?;
        let (sights, mut families) = (&studied.sights, Numbered::starting_with(Family::Nothing));
        let family_of: Vec<usize> = sights.iter().map(|sight| families.number(&sight.family) as usize).collect();
        let oddness = |sight: &u32| strangeness(sights[*sight as usize].family, words);
        let named: Vec<u32> =
            studied.lists.iter().map(|list| list.iter().copied().min_by_key(oddness).unwrap_or(0)).collect();

        // By family, what it adds; and by sight, the chance that it is best, with what it is then worth.
        let (mut gains, mut bests, mut scale) = (vec![0.0; families.all.len()], vec![(0.0, 0.0); sights.len()], 0.0);
        for (parts, chance, best) in studied.deals() {
            let least =
                |above: f32| parts.iter().map(|part| part.1).filter(|&loss| loss > above).fold(f32::MAX, f32::min);
            let (tied, chance) = (least(-1.0) + 1e-6 * best.abs(), f64::from(chance));
            let best_parts = || parts.iter().filter(|part| part.1 <= tied).map(|part| part.0 as usize);
            let sight = best_parts().map(|list| named[list]).min_by_key(oddness).unwrap_or(0);
            gains[family_of[sight as usize]] += chance * f64::from((least(tied) - tied).min(best.abs()));
            for &sight in best_parts().flat_map(|list| &studied.lists[list]) {
                let (often, worth) = &mut bests[sight as usize];
                (*often, *worth) = (*often + chance, *worth + chance * f64::from(best));
            }
            scale += chance * f64::from(best.abs());
        }

        let (mut lines, mut fitting, mut plain) =
            (vec![Line::of(Family::Nothing)], vec![Vec::new(); sights.len()], Vec::new());
        fitting[0].push(0);
        for family in (1..gains.len()).filter(|&family| gains[family] > LEAST_GAIN * scale) {
            query.control.poll()?;
            let members: Vec<usize> = (0..sights.len()).filter(|&sight| family_of[sight] == family).collect();
            let is_useful = |sight: usize| bests[sight].0 > 0.0;
            let (first, found) = (lines.len(), lines_of(families.all[family], &members, sights, &is_useful, words));
            for &sight in members.iter().filter(|&&sight| is_useful(sight)) {
                let fits = |(line, _): &&(Line, Vec<usize>)| {
                    line.fits(&sights[sight]) && !line.tests.iter().any(|test| test.is_of_ranks())
                };
                let narrowest = (first as u32..)
                    .zip(&found)
                    .filter(|(_, found)| fits(found))
                    .min_by_key(|(_, found)| found.1.len());
                if let Some((line, (_, fitted))) =
                    narrowest.filter(|(line, _)| plain.iter().all(|known: &(f64, u32)| known.1 != *line))
                {
                    let (often, worth) =
                        fitted.iter().fold((0.0, 0.0), |sum, &sight| (sum.0 + bests[sight].0, sum.1 + bests[sight].1));
                    plain.insert(plain.partition_point(|known| known.0 >= worth / often), (worth / often, line));
                }
            }
            for (line, fitted) in found {
                fitted.into_iter().for_each(|sight| fitting[sight].push(lines.len() as u32));
                lines.push(line);
            }
        }
        let (cases, plain) = (merged(&studied, &fitting, &family_of), plain.into_iter().map(|known| known.1).collect());
        Ok(Self { sights: studied.sights, cases, lines, fitting, plain, scale })
    }
}

/// A family's lines, each with the sights that it fits. Of those that fit the same useful sights, only the simplest and the
/// narrowest are kept.
fn lines_of(
    family: Family,
    members: &[usize],
    sights: &[Sight],
    is_useful: &dyn Fn(usize) -> bool,
    words: &Vocabulary,
) -> Vec<(Line, Vec<usize>)> {
    let zones = |test: fn(u8) -> Test| descending(words.zone_starts & !1).map(move |rank| test(rank as u8));
    let counted = |count: usize, test: fn(u8) -> Test| (0..count as u8).map(test).collect::<Vec<_>>();
    let kinds = words.rules.patterned_kinds().len();
    let most_gaps = members.iter().map(|&sight| sights[sight].gaps).max().unwrap_or(0);
    let of_ranks: Vec<Test> =
        (counted(most_gaps.into(), Test::MostGaps).into_iter().chain(counted(words.rules.deal(), Test::FewestHighs)))
            .chain([Test::AllFrom, Test::AllBelow, Test::OneFrom].into_iter().flat_map(zones))
            .collect();
    // A line takes at most one test from each of these lists.
    let lists = [
        counted(words.rules.deal() + 1, Test::Wilds),
        [
            counted(words.odd_cards.len(), Test::Odd),
            counted(words.symmetry.classes.len(), Test::Suit),
            vec![Test::Suited, Test::Paired],
        ]
        .concat(),
        of_ranks.clone(),
        of_ranks,
    ];
    let narrowed = |(line, fitted): &(Line, Vec<usize>), test: Test| {
        let left: Vec<usize> = fitted.iter().copied().filter(|&sight| test.holds(&sights[sight])).collect();
        left.iter().any(|&sight| is_useful(sight)).then(|| (line.and(test), left))
    };
    let mut found = vec![(Line::of(family), members.to_vec())];
    if family == Family::Made {
        let tests = [counted(kinds, Test::Kind), counted(kinds, Test::KindOrBetter)].concat();
        found = tests.into_iter().filter_map(|test| narrowed(&found[0], test)).collect();
    }
    for tests in lists {
        for place in 0..found.len() {
            let is_broad = matches!(found[place].0.tests[..], [Test::KindOrBetter(_), ..]);
            for &test in tests.iter().filter(|test| !(is_broad && test.is_of_ranks())) {
                let size = found[place].1.len();
                found.extend(narrowed(&found[place], test).filter(|(_, left)| left.len() < size));
            }
        }
    }
    let (mut useful_sets, mut kept) = (Numbered::starting_with(Vec::new()), vec![[0; 2]]);
    for (place, (line, fitted)) in found.iter().enumerate() {
        let set =
            useful_sets.number(&fitted.iter().filter(|&&sight| is_useful(sight)).map(|&sight| sight as u32).collect());
        kept.resize(kept.len().max(set as usize + 1), [place; 2]);
        let [simplest, narrowest] = &mut kept[set as usize];
        let [burden, size] = [line.burden() as usize, fitted.len()];
        if [burden, size] < [found[*simplest].0.burden() as usize, found[*simplest].1.len()] {
            *simplest = place;
        }
        if [size, burden] < [found[*narrowest].1.len(), found[*narrowest].0.burden() as usize] {
            *narrowest = place;
        }
    }
    let mut kept = kept[1..].concat();
    kept.dedup();
    kept.into_iter().map(|place| found[place].clone()).collect()
}

fn merged(studied: &Studied, fitting: &[Vec<u32>], family_of: &[usize]) -> Vec<Case> {
    // Sights that fit the same lines are as one.
    let (mut alike, mut first_of) = (Numbered::starting_with(Vec::new()), vec![0]);
    let stand_in = |(sight, lines): (u32, &Vec<u32>)| {
        let number = alike.number(lines) as usize;
        first_of.resize(first_of.len().max(number + 1), sight);
        (number > 0).then(|| first_of[number])
    };
    let stand_ins: Vec<Option<u32>> = (0..).zip(fitting).map(stand_in).collect();
    let (mut keys, mut cases) = (Numbered::starting_with(Vec::new()), vec![Case::default()]);
    let (mut options, mut key) = (Vec::<(usize, u32, f32)>::new(), Vec::new());
    for (parts, chance, best) in studied.deals() {
        options.clear();
        for &(list, loss) in parts {
            for &sight in &studied.lists[list as usize] {
                let order = family_of[sight as usize] << 8 | usize::from(studied.sights[sight as usize].kind);
                if let Some(sight) =
                    stand_ins[sight as usize].filter(|&sight| options.iter().all(|option| option.1 != sight))
                {
                    options.insert(options.partition_point(|option| option.0 <= order), (order, sight, loss));
                }
            }
        }
        key.clear();
        key.extend(options.iter().map(|option| option.1));
        let number = keys.number(&key) as usize;
        if number == cases.len() {
            cases.push(Case { options: key.iter().map(|&sight| (sight, 0.0)).collect(), ..Case::default() });
        }
        let case = &mut cases[number];
        case.options.iter_mut().zip(&options).for_each(|(sum, option)| sum.1 += chance * option.2);
        (case.chance, case.worth) = (case.chance + chance, case.worth + chance * best);
    }
    cases.swap_remove(0);
    cases
}
