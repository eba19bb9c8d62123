//! From a shape and a number of wilds to its diagram.

use rustc_hash::FxHashMap;

use super::Budget;
use super::diagram::{Children, Diagrams, NOTHING, Node};
use crate::Result;
use crate::cards::{RankSet, descending, lowest};
use crate::rules::pattern::{Group, Pattern, Shape};

/// The diagram that gives `label` when the natural cards and `wilds` held make the pattern's shape.
pub(super) fn compile(
    diagrams: &mut Diagrams,
    pattern: &Pattern,
    wilds: usize,
    label: Node,
    ranks: usize,
    budget: &Budget<'_>,
) -> Result<Node> {
    let Some(wilds) = pattern.usable_wilds(wilds) else { return Ok(NOTHING) };
    let wilds = wilds.min(pattern.cards);
    let mut compiler = Compiler { diagrams, ranks, label, budget, placed: FxHashMap::default() };
    match &pattern.shape {
        Shape::Groups(groups) => compiler.groups(groups, 0, lowest(groups.len()), wilds),
        Shape::Cards { count, ranks } => Ok(compiler.cards(*ranks, count - wilds, usize::MAX)),
        Shape::Run { width, windows, .. } => windows.iter().try_fold(NOTHING, |run, window| {
            let window = compiler.cards(window.ranks, pattern.cards - wilds, *width);
            compiler.diagrams.union(run, window, budget)
        }),
    }
}

struct Compiler<'a> {
    diagrams: &'a mut Diagrams,
    ranks: usize,
    label: Node,
    budget: &'a Budget<'a>,
    placed: FxHashMap<(usize, u32, usize), Node>,
}

impl Compiler<'_> {
    /// At least `count` cards among some ranks, of which each gives at most `per_rank`.
    fn cards(&mut self, allowed: RankSet, count: usize, per_rank: usize) -> Node {
        // From the highest rank back: `later[n]` is the node that still wants n cards.
        let mut later = vec![NOTHING; count + 1];
        later[0] = self.label;
        for rank in (0..self.ranks).rev() {
            let per_rank = if allowed >> rank & 1 == 1 { per_rank } else { 0 };
            // The ranks below cannot have given more than this, so smaller wants never arise.
            let below = (allowed & lowest(rank)).count_ones() as usize;
            let least = count.saturating_sub(below * (self.diagrams.width() - 1));
            for wanted in (least.max(1)..=count).rev() {
                later[wanted] = self.diagrams.branch(|cards| later[wanted.saturating_sub(cards.min(per_rank))]);
            }
        }
        later[count]
    }

    /// The groups in `left` find ranks from `rank` up, with `wilds` to spend.
    fn groups(&mut self, groups: &[Group], rank: usize, left: u32, wilds: usize) -> Result<Node> {
        if left == 0 {
            return Ok(self.label);
        } else if descending(left).any(|index| u64::from(groups[index].ranks) >> rank == 0) {
            return Ok(NOTHING);
        } else if let Some(&node) = self.placed.get(&(rank, left, wilds)) {
            return Ok(node);
        }
        let passed_over = self.groups(groups, rank + 1, left, wilds)?;
        let mut children = Children::from_elem(passed_over, self.diagrams.width());
        // Of equal groups only the first is tried, as the others would lead to the same nodes.
        let is_first = |index: usize| descending(left & lowest(index)).all(|other| groups[other] != groups[index]);
        for index in descending(left).filter(|&index| groups[index].ranks >> rank & 1 == 1 && is_first(index)) {
            let size = groups[index].size;
            for cards in size.saturating_sub(wilds)..children.len() {
                let rest = self.groups(groups, rank + 1, left ^ 1 << index, wilds - size.saturating_sub(cards))?;
                children[cards] = self.diagrams.union(children[cards], rest, self.budget)?;
            }
        }
        let node = self.diagrams.node(&children);
        self.placed.insert((rank, left, wilds), node);
        if self.placed.len().is_multiple_of(256) {
            self.budget.spend(256 * 200 * groups.len())?;
            self.budget.hold_nodes(self.placed.len())?;
        }
        Ok(node)
    }
}
