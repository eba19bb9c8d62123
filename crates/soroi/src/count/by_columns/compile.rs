//! From a ladder to diagrams that read columns.

use rustc_hash::FxHashMap;

use super::columns::Columns;
use super::making::{Maker, Making};
use super::tracks::Track;
use crate::base::Result;
use crate::count::budget::Budget;
use crate::count::costs;
use crate::count::sweep::{Diagrams, Handful, NOTHING, Node};
use crate::model::{Pattern, Rules, SuitSet};

pub(super) struct Compiler<'a> {
    pub rules: &'a Rules,
    pub columns: &'a Columns,
    pub maker: Maker<'a>,
    /// Each with its label, the best first.
    pub patterns: &'a [(Track, Pattern, Node)],
    pub budget: &'a Budget<'a>,
    /// By pattern and rank.
    pub done: FxHashMap<(usize, usize, Making), Node>,
}

impl Compiler<'_> {
    /// The ladder's diagrams for a handful of floating cards. Makings share one if they are on one track and look at the same suits.
    pub fn roots(&mut self, diagrams: &mut Diagrams, handful: &Handful) -> Result<Vec<Node>> {
        let mut roots: Vec<((Vec<SuitSet>, Track), Node)> = Vec::new();
        for (place, &(track, ref pattern, _)) in
            self.patterns.iter().enumerate().filter(|(_, (_, pattern, _))| pattern.size() <= self.rules.deal())
        {
            // A making is listed for each choice of views, so their number is checked first.
            let choices = pattern.filters().iter().map(|(filter, _)| filter.views().count() as f64).product::<f64>();
            self.budget.afford(choices * (costs::MAKING * 1000) as f64)?;
            for start in self.maker.starts(pattern, handful, self.rules.score()) {
                let (key, node) = ((start.suit_sets(), track), self.node(diagrams, place, 0, start)?);
                let own = roots.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
                    // Knowing the better kinds, a rainbow forgets what could only finish within a straight.
                    let unsuited = roots.iter().find(|(other, _)| *other == (Vec::new(), Track::Plain));
                    let better = unsuited.filter(|_| track != Track::Plain).map_or(NOTHING, |&(_, root)| root);
                    roots.push((key, better));
                    roots.len() - 1
                });
                roots[own].1 = diagrams.union(roots[own].1, node, self.budget)?;
            }
        }
        Ok(roots.into_iter().map(|(_, root)| root).collect())
    }

    /// The diagram that finishes a making from `rank` up.
    fn node(&mut self, diagrams: &mut Diagrams, place: usize, rank: usize, making: Making) -> Result<Node> {
        let (&(_, ref pattern, label), columns, key) = (&self.patterns[place], self.columns, (place, rank, making));
        if key.2.is_done() {
            return Ok(label);
        } else if rank == self.rules.deck().ranks().len() {
            return Ok(NOTHING);
        } else if let Some(&node) = self.done.get(&key) {
            return Ok(node);
        }
        let deepest = if pattern.all_of.is_empty() { pattern.deepest() } else { usize::MAX };
        let (mut children, room) = (vec![NOTHING; columns.cards.len()], key.2.room(pattern).min(deepest));
        for (column, sorts) in columns.cards.iter().enumerate() {
            let mut child = NOTHING;
            if sorts.len() <= room {
                let nexts = self.maker.taking(pattern, &key.2, rank, &columns.faces(column, rank));
                self.budget.spend(costs::MAKING * (1 + nexts.len()))?;
                for next in nexts {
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
        let node = diagrams.node(&children);
        self.done.insert(key, node);
        self.budget.hold_states(self.done.len() * 256 + diagrams.len() * size_of_val(children.as_slice()))?;
        Ok(node)
    }
}
