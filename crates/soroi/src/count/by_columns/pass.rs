//! One pass over the ranks, for any number of deals from one stock.

use rustc_hash::FxHashMap;

use super::bundle::bundled;
use super::columns::Columns;
use super::compile::Compiler;
use super::layer::Layer;
use super::making::Maker;
use super::stepper::Stepper;
use super::threads::{Id, Threads};
use crate::base::{Arrange, Count, Result, limits, multiset_counts};
use crate::count::budget::Budget;
use crate::count::costs;
use crate::count::sweep::{Handful, Role, Roles, handfuls};
use crate::model::{Card, Faces, Partial, Pattern, Pile, Rules};

/// Some cards, sorted out.
#[derive(Clone)]
struct Sorted {
    /// By rank, and by sort.
    fixed: Vec<Vec<usize>>,
    floating: Handful,
    blanks: usize,
}

impl Sorted {
    fn new(cards: impl Iterator<Item = Card>, rules: &Rules, roles: &Roles, columns: &Columns) -> Self {
        let fixed = vec![vec![0; columns.caps.len()]; rules.deck().ranks().len()];
        let mut sorted = Self { fixed, floating: Handful::from_elem(0, roles.floating.len()), blanks: 0 };
        for card in cards {
            match roles.of(card) {
                Role::Fixed { rank, .. } => sorted.fixed[rank][columns.sort_of(rules, card)] += 1,
                Role::Floating(class) => sorted.floating[class] += 1,
                Role::Blank => sorted.blanks += 1,
            }
        }
        sorted
    }

    fn above(&self, rank: usize) -> usize {
        self.fixed[rank + 1..].iter().flatten().sum()
    }
}

/// Deals whose known cards agree so far, and the ways to reach each state with them.
struct Bundle {
    deals: Vec<usize>,
    ways: Vec<(u32, u128)>,
}

fn choose(n: usize, k: usize) -> u128 {
    Count::choose(n, k).to_u128().unwrap_or(0)
}

/// As [`count_by_columns`](super::count_by_columns).
pub(super) fn count_in_one_pass(
    rules: &Rules,
    (order, merged): (&[usize], usize),
    (stock, deals): (&Pile, &[Partial]),
    budget: &Budget<'_>,
) -> Result<Option<Vec<Vec<Count>>>> {
    let ladder = || order.iter().map(|&kind| rules.kinds()[kind].pattern());
    let patterns: Vec<_> =
        ladder().enumerate().map(|(place, pattern)| (pattern, if place < merged { 0 } else { place as Id })).collect();
    let entries: Vec<&Pattern> = ladder().flat_map(Pattern::entries).collect();
    let counts_own_wilds =
        entries.iter().flat_map(|entry| entry.also.iter().chain(&entry.unless)).any(|entry| entry.wilds > 0);
    if rules.use_hole().is_some() || counts_own_wilds || choose(stock.len(), rules.deal().min(stock.len() / 2)) == 0 {
        return Ok(None);
    }
    let roles = Roles::new(rules.deck(), &entries)?;
    let columns = Columns::new(rules, &entries, &roles)?;
    let sorted = |cards: &mut dyn Iterator<Item = Card>| Sorted::new(cards, rules, &roles, &columns);
    let held = deals.iter().map(|deal| sorted(&mut deal.known().into_iter())).collect();
    let mut pass = Pass {
        stock: sorted(&mut stock.cards()),
        held,
        columns: &columns,
        stepper: Stepper::new(&columns, Threads::new(&columns, rules.deck().ranks().len(), order.len())),
        layer: Layer::default(),
        budget,
    };

    let floating = &|pattern: &Pattern, class: usize| {
        let faces = pattern.faces(rules.deck(), roles.floating.example(class));
        Faces { nature: faces.nature, ..columns.as_seen(faces) }
    };
    let mut compiler = Compiler {
        rules,
        columns: &columns,
        maker: Maker { floating },
        patterns: &patterns,
        budget,
        done: FxHashMap::default(),
    };
    let mut bundles = pass.open(&mut compiler, deals)?;
    drop(compiler);
    for rank in 0..rules.deck().ranks().len() {
        bundles = pass.advance(rank, bundles)?;
    }

    let mut counts = vec![Vec::new(); deals.len()];
    for Bundle { deals, ways } in bundles {
        let mut by_label = [0; limits::KINDS + 1];
        ways.iter().for_each(|&(state, ways)| by_label[usize::from(pass.layer.state(state).label)] += ways);
        deals
            .into_iter()
            .for_each(|deal| counts[deal] = by_label[..=order.len()].iter().copied().map(Count::of).collect());
    }
    Ok(Some(counts))
}

struct Pass<'a> {
    stock: Sorted,
    /// By deal.
    held: Vec<Sorted>,
    columns: &'a Columns,
    stepper: Stepper<'a>,
    layer: Layer,
    budget: &'a Budget<'a>,
}

impl Pass<'_> {
    /// Draws the cards that have no one rank.
    fn open(&mut self, compiler: &mut Compiler<'_>, deals: &[Partial]) -> Result<Vec<Bundle>> {
        let (held, stock, mut bundles) = (&self.held, &self.stock, Vec::new());
        let key = |deal: usize| {
            (held[deal].floating.clone(), held[deal].fixed.iter().flatten().sum::<usize>() + deals[deal].draws())
        };
        for ((floating, room), deals) in bundled(&(0..deals.len()).collect::<Vec<_>>(), key) {
            self.budget.afford(multiset_counts(&stock.floating, room).iter().sum::<f64>() * 100.0 * costs::HANDFUL)?;
            let mut ways = Vec::new();
            for drawn in handfuls(&stock.floating, room) {
                let handful =
                    drawn.iter().zip(&floating).map(|(drawn, held)| compiler.rules.score().min(drawn + held)).collect();
                let (starts, room) =
                    (compiler.starts(&mut self.stepper.threads, &handful)?, room - drawn.iter().sum::<usize>());
                let picks: u128 =
                    stock.floating.iter().zip(&drawn).map(|(&copies, &drawn)| choose(copies, drawn)).product();
                for blanks in 0..=stock.blanks.min(room) {
                    ways.push((
                        self.layer.number(self.stepper.start(
                            &starts,
                            compiler.patterns.len() as u8,
                            (room - blanks) as u8,
                        )),
                        picks * choose(stock.blanks, blanks),
                    ));
                }
            }
            bundles.push(Bundle { deals, ways });
        }
        Ok(bundles)
    }

    /// The sorts that have the same cards at every rank above this one, in the stock and in each deal.
    fn alike_above(&self, rank: usize) -> Vec<Vec<usize>> {
        let cards = |sort: usize| {
            let by_rank = [&self.stock].into_iter().chain(&self.held).flat_map(|cards| &cards.fixed[rank + 1..]);
            (self.columns.caps[sort], by_rank.map(|by_sort| by_sort[sort]).collect::<Vec<_>>())
        };
        let alike = bundled(&(0..self.columns.caps.len()).collect::<Vec<_>>(), cards);
        alike.into_iter().map(|(_, sorts)| sorts).filter(|sorts| sorts.len() > 1).collect()
    }

    /// The columns that can be drawn at a rank, the smallest first, each with its size and its ways.
    fn draws(&self, rank: usize) -> Vec<(usize, usize, u128)> {
        let ways = |column| {
            self.stock.fixed[rank]
                .iter()
                .enumerate()
                .map(|(sort, &copies)| choose(copies, self.columns.count(column, sort)))
                .fold(1, u128::saturating_mul)
        };
        let mut draws: Vec<_> = self
            .columns
            .cards
            .iter()
            .enumerate()
            .map(|(column, cards)| (cards.len(), column, ways(column)))
            .filter(|draw| draw.2 > 0)
            .collect();
        draws.arrange();
        draws
    }

    fn advance(&mut self, rank: usize, bundles: Vec<Bundle>) -> Result<Vec<Bundle>> {
        const UNKNOWN: u32 = u32::MAX;
        let (draws, width) = (self.draws(rank), self.columns.cards.len());
        let (states, mut next) = (std::mem::take(&mut self.layer), Vec::new());
        // Several deals take the same steps, so those are kept, by state and column.
        let kept = if self.held.len() > 1 { states.len() * width } else { 0 };
        self.budget.hold_states(kept * size_of::<u32>() + self.stepper.bytes(rank))?;
        self.stepper.turn_to(rank, self.alike_above(rank));
        let (mut steps, mut sums, mut reached, mut listed) = (vec![UNKNOWN; kept], Vec::<u128>::new(), Vec::new(), 0);
        for bundle in bundles {
            for (own, deals) in bundled(&bundle.deals, |deal| self.held[deal].fixed[rank].clone()) {
                let own_column: usize =
                    own.iter().zip(&self.columns.strides).map(|(count, stride)| count * stride).sum();
                let above = || deals.iter().map(|&deal| self.held[deal].above(rank));
                let (least, most) = (above().min().unwrap_or(0), above().max().unwrap_or(0) + self.stock.above(rank));
                let taken = own.iter().sum::<usize>();
                for &(number, ways) in &bundle.ways {
                    let (state, mut spent) = (states.state(number), 0);
                    let left = usize::from(state.left);
                    for &(size, column, more) in draws.iter().take_while(|draw| taken + draw.0 + least <= left) {
                        let place = number as usize * width + own_column + column;
                        let to = match steps.get(place) {
                            _ if taken + size + most < left => continue,
                            Some(&to) if to != UNKNOWN => to,
                            _ => {
                                let to = self.layer.number(self.stepper.step(state, own_column + column));
                                sums.resize(self.layer.len(), 0);
                                steps.get_mut(place).into_iter().for_each(|step| *step = to);
                                to
                            }
                        };
                        reached.extend((sums[to as usize] == 0).then_some(to));
                        sums[to as usize] += ways * more;
                        spent += costs::KNOWN_COLUMN;
                    }
                    self.budget.spend(spent + std::mem::take(&mut self.stepper.threads.unpaid))?;
                    self.budget.hold_states(
                        self.stepper.bytes(rank)
                            + self.layer.bytes()
                            + size_of::<(u32, u128)>() * (sums.len() + listed),
                    )?;
                }
                listed += reached.len();
                next.push(Bundle {
                    deals,
                    ways: reached.drain(..).map(|to| (to, std::mem::take(&mut sums[to as usize]))).collect(),
                });
            }
        }
        Ok(next)
    }
}
