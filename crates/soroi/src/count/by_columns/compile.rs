//! From a ladder to diagrams that read columns.

use rustc_hash::FxHashMap;

use super::columns::Columns;
use super::making::{Maker, Making};
use crate::base::Result;
use crate::count::budget::Budget;
use crate::count::costs;
use crate::count::sweep::{Diagrams, Handful, NOTHING, Node};
use crate::model::{Pattern, Rules, SuitSet, Traits};

/// Makings that look at the same suits share a diagram, if they are on one track. A diagram is as large as all that it must
/// remember at once, and a rainbow remembers the suits that it has taken.
#[derive(Clone, Copy, PartialEq)]
enum Track {
    Plain,
    Rainbow,
    /// A run such as A-2-3-4, which remembers them all the way up to the ace.
    WrappingRainbow,
}

pub(super) struct Compiler<'a> {
    pub rules: &'a Rules,
    pub columns: &'a Columns,
    pub maker: Maker<'a>,
    /// Each with its label.
    pub patterns: &'a [(&'a Pattern, Node)],
    pub budget: &'a Budget<'a>,
    /// By pattern and rank.
    pub done: FxHashMap<(usize, usize, Making), Node>,
}

impl Compiler<'_> {
    /// The ladder's diagrams for a handful of floating cards.
    pub fn roots(&mut self, diagrams: &mut Diagrams, handful: &Handful) -> Result<Vec<Node>> {
        let mut roots: Vec<((Vec<SuitSet>, Track), Node)> = Vec::new();
        let top = self.rules.deck().ranks().len() - 1;
        for (place, (pattern, _)) in
            self.patterns.iter().enumerate().filter(|(_, (pattern, _))| pattern.size() <= self.rules.deal())
        {
            // A making is listed for each choice of views, so their number is checked first.
            let choices = pattern.filters().iter().map(|(filter, _)| filter.views().count() as f64).product::<f64>();
            self.budget.afford(choices * (costs::MAKING * 1000) as f64)?;
            let is_rainbow = pattern.traits.have(Traits::RAINBOW);
            let tracks = if is_rainbow { &[Track::Rainbow, Track::WrappingRainbow][..] } else { &[Track::Plain] };
            for start in self.maker.starts(pattern, handful, self.rules.score()) {
                for &track in tracks {
                    let follows =
                        |next: &Making| !is_rainbow || next.awaits(pattern, top) == (track == Track::WrappingRainbow);
                    let (key, node) =
                        ((start.suit_sets(), track), self.through(diagrams, (place, 0), &start, &follows)?);
                    match roots.iter_mut().find(|(other, _)| *other == key) {
                        Some((_, root)) => *root = diagrams.union(*root, node, self.budget)?,
                        None => roots.push((key, node)),
                    }
                }
            }
        }
        Ok(roots.into_iter().map(|(_, root)| root).collect())
    }

    /// The diagram that finishes a making from `rank` up.
    fn node(&mut self, diagrams: &mut Diagrams, place: usize, rank: usize, making: Making) -> Result<Node> {
        let key = (place, rank, making);
        if let Some(&node) = self.done.get(&key) {
            return Ok(node);
        }
        let node = self.through(diagrams, (place, rank), &key.2, &|_| true)?;
        self.done.insert(key, node);
        self.budget.hold_states(self.done.len() * 256 + diagrams.len() * diagrams.width() * size_of::<Node>())?;
        Ok(node)
    }

    /// The same, by just those ways through this rank that it `follows`.
    fn through(
        &mut self,
        diagrams: &mut Diagrams,
        (place, rank): (usize, usize),
        making: &Making,
        follows: &dyn Fn(&Making) -> bool,
    ) -> Result<Node> {
        let ((pattern, label), columns) = (self.patterns[place], self.columns);
        if making.is_done() {
            return Ok(label);
        } else if rank == self.rules.deck().ranks().len() {
            return Ok(NOTHING);
        }
        let deepest = if pattern.all_of.is_empty() { pattern.deepest() } else { usize::MAX };
        let (mut children, room) = (vec![NOTHING; columns.cards.len()], making.room(pattern).min(deepest));
        for (column, sorts) in columns.cards.iter().enumerate() {
            let mut child = NOTHING;
            if sorts.len() <= room {
                let nexts = self.maker.taking(pattern, making, rank, &columns.faces(column, rank));
                self.budget.spend(costs::MAKING * (1 + nexts.len()))?;
                for next in nexts.into_iter().filter(follows) {
                    let rest = self.node(diagrams, place, rank + 1, next)?;
                    child = diagrams.union(child, rest, self.budget)?;
                }
            }
            // A card may also be passed over.
            for &sort in sorts {
                child = diagrams.union(child, children[column - columns.strides[usize::from(sort)]], self.budget)?;
            }
            children[column] = child;
        }
        Ok(diagrams.node(&children))
    }
}
