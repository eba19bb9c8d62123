//! Decision diagrams that read how many cards a deal has of each rank, from the lowest, and give a label.
//!
//! Equal nodes are stored once, so each diagram is the smallest automaton for what it decides.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};
use smallvec::SmallVec;

use crate::base::{Result, limits};
use crate::count::budget::Budget;
use crate::count::costs;

/// A node. The first few are leaves, numbered by their label; a lower label is a stronger kind.
pub(crate) type Node = u32;
pub(crate) type Children = SmallVec<[Node; 16]>;

/// The leaf for a deal that contains none of the kinds.
pub(crate) const NOTHING: Node = limits::KINDS as Node;
/// Room for the usual ladder, as growing the maps would take a tenth of a small count.
const USUAL_NODES: usize = 800;

pub(crate) struct Diagrams {
    /// Children of each node: for no card, one card and so on. The last serves for any more.
    width: usize,
    children: Vec<Node>,
    /// The label if no more cards come, and the best that more cards can bring.
    bounds: Vec<(u8, u8)>,
    /// Found by their children.
    known: HashTable<Node>,
    unions: FxHashMap<(Node, Node), Node>,
}

pub(crate) fn hash(children: &[Node]) -> u64 {
    let mut hasher = FxHasher::default();
    children.iter().for_each(|&child| hasher.write_u32(child));
    hasher.finish()
}

impl Diagrams {
    /// Diagrams that tell apart up to `deepest` cards of a rank.
    pub fn new(deepest: usize) -> Self {
        let width = deepest + 1;
        Self {
            width,
            children: (0..=NOTHING).flat_map(|leaf| std::iter::repeat_n(leaf, width)).collect(),
            bounds: (0..=NOTHING as u8).map(|label| (label, label)).collect(),
            known: HashTable::with_capacity(USUAL_NODES),
            unions: FxHashMap::with_capacity_and_hasher(USUAL_NODES, FxBuildHasher),
        }
    }

    pub fn len(&self) -> usize {
        self.bounds.len()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    #[inline]
    pub fn child(&self, node: Node, cards: usize) -> Node {
        self.children[node as usize * self.width + cards.min(self.width - 1)]
    }

    /// The label that a node has secured already.
    #[inline]
    pub fn secured(&self, node: Node) -> usize {
        usize::from(self.bounds[node as usize].0)
    }

    fn best_possible(&self, node: Node) -> usize {
        usize::from(self.bounds[node as usize].1)
    }

    /// The node that leads to a child for each number of cards.
    pub fn node(&mut self, children: &[Node]) -> Node {
        let (fewest, most) = (children[0], children[self.width - 1]);
        // More cards never weaken a hand, so equal ends mean that all between are equal.
        if fewest == most && fewest <= NOTHING {
            return fewest;
        }
        let of = |node: &Node| &self.children[*node as usize * self.width..][..self.width];
        let entry = self.known.entry(hash(children), |node| of(node).iter().eq(children), |node| hash(of(node)));
        *entry
            .or_insert_with(|| {
                self.children.extend(children.iter().copied());
                self.bounds.push((self.bounds[fewest as usize].0, self.bounds[most as usize].1));
                self.bounds.len() as Node - 1
            })
            .get()
    }

    /// A diagram from another set, as far as these tell cards apart. Any `label` takes the place of all of its own.
    pub fn copy(&mut self, other: &Self, root: Node, label: Option<Node>) -> Node {
        let leaves = (0..NOTHING).map(|leaf| label.unwrap_or(leaf)).chain([NOTHING]);
        let mut copies: Vec<Option<Node>> = leaves.map(Some).collect();
        copies.resize(other.len(), None);
        self.copy_node(other, root, &mut copies)
    }

    fn copy_node(&mut self, other: &Self, node: Node, copies: &mut [Option<Node>]) -> Node {
        if let Some(copy) = copies[node as usize] {
            return copy;
        }
        let children: Children =
            (0..self.width).map(|cards| self.copy_node(other, other.child(node, cards), copies)).collect();
        *copies[node as usize].insert(self.node(&children))
    }

    /// The diagram that gives the stronger of two diagrams' labels.
    #[inline(always)]
    pub fn union(&mut self, a: Node, b: Node, budget: &Budget<'_>) -> Result<Node> {
        if a == b || self.secured(a) <= self.best_possible(b) {
            Ok(a)
        } else if self.secured(b) <= self.best_possible(a) {
            Ok(b)
        } else {
            self.merge(a, b, budget)
        }
    }

    /// Most unions are settled at a glance, and need not pay for this call.
    #[inline(never)]
    fn merge(&mut self, a: Node, b: Node, budget: &Budget<'_>) -> Result<Node> {
        let pair = (a.min(b), a.max(b));
        if let Some(&node) = self.unions.get(&pair) {
            return Ok(node);
        }
        let mut children = Children::new();
        for cards in 0..self.width {
            children.push(self.union(self.child(a, cards), self.child(b, cards), budget)?);
        }
        let node = self.node(&children);
        self.unions.insert(pair, node);
        if self.unions.len().is_multiple_of(256) {
            budget.spend(256 * costs::UNION * self.width)?;
            budget.hold_nodes(self.unions.len() + self.known.len())?;
        }
        Ok(node)
    }
}
