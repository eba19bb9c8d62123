//! Where a deal stands in all of a ladder's diagrams, kept as plain as it can be, so that many deals share a state.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::columns::Columns;
use crate::count::sweep::{Children, Diagrams, NOTHING, Node};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct State {
    /// The best kind that is secured.
    pub label: u8,
    /// The cards to come, held or drawn.
    pub left: u8,
    /// Sorted. Each tells only of what is better than the label, and can be reached with the cards to come.
    pub nodes: SmallVec<[Node; 6]>,
}

pub(super) struct Stepper<'a> {
    pub diagrams: Diagrams,
    columns: &'a Columns,

    trimmed: FxHashMap<(Node, u8, u8), Node>,
    /// By node and pair of sorts. 0 until it is known.
    swapped: Vec<Node>,
    /// By node and sort: a hash of what the node makes of that sort, whichever places the other sorts have. 0 until it is known.
    prints: Vec<u64>,
}

impl<'a> Stepper<'a> {
    pub fn new(columns: &'a Columns) -> Self {
        let (trimmed, swapped, prints) = Default::default();
        Self { diagrams: Diagrams::new(columns.cards.len() - 1), columns, trimmed, swapped, prints }
    }

    /// The bytes that it holds, roughly.
    pub fn bytes(&self) -> usize {
        self.diagrams.len() * (32 + size_of::<Node>() * self.diagrams.width())
            + 16 * self.trimmed.len()
            + size_of_val(self.swapped.as_slice())
            + size_of_val(self.prints.as_slice())
    }

    pub fn start(&mut self, roots: &[Node], left: usize) -> State {
        let label = roots.iter().map(|&root| self.diagrams.secured(root)).fold(NOTHING as usize, usize::min) as u8;
        self.state(label, left as u8, roots.iter().copied(), true, &[])
    }

    /// The state after a column. Each list of `alike` sorts has the same cards at every rank to come.
    pub fn step(&mut self, state: &State, column: usize, alike: &[Vec<usize>]) -> State {
        let left = state.left - self.columns.cards[column].len() as u8;
        let child = |&node: &Node| self.diagrams.child(node, column);
        let label = state.nodes.iter().map(|node| self.diagrams.secured(child(node)) as u8).fold(state.label, u8::min);
        if label == 0 {
            return State { label, left, nodes: SmallVec::new() };
        }
        let nodes: SmallVec<[Node; 8]> = state.nodes.iter().map(child).collect();
        self.state(label, left, nodes.into_iter(), label < state.label, alike)
    }

    fn state(
        &mut self,
        label: u8,
        left: u8,
        nodes: impl Iterator<Item = Node>,
        trims: bool,
        alike: &[Vec<usize>],
    ) -> State {
        let nodes = nodes.map(|node| if trims { self.trim(node, left, label) } else { node });
        let mut nodes: SmallVec<[Node; 6]> = nodes.filter(|&node| node != NOTHING).collect();
        for sorts in if nodes.is_empty() { &[] } else { alike } {
            let mut prints: SmallVec<[u64; 8]> = SmallVec::from_elem(0, sorts.len());
            for &node in &nodes {
                let first = self.print(node);
                prints
                    .iter_mut()
                    .zip(sorts)
                    .for_each(|(print, sort)| *print = print.wrapping_add(self.prints[first + sort]));
            }
            // A selection sort, as it makes the fewest swaps.
            for place in 0..sorts.len() {
                let least = (place..sorts.len()).min_by_key(|&other| prints[other]).unwrap_or(place);
                if least != place {
                    prints.swap(place, least);
                    nodes.iter_mut().for_each(|node| *node = self.swap(*node, sorts[place], sorts[least]));
                }
            }
        }
        nodes.sort_unstable();
        nodes.dedup();
        State { label, left, nodes }
    }

    /// A diagram without the labels that are no better than `label`, or that take more than `left` cards.
    #[inline]
    fn trim(&mut self, node: Node, left: u8, label: u8) -> Node {
        if node <= NOTHING || left == 0 {
            let secured = self.diagrams.secured(node) as Node;
            return if secured < label.into() { secured } else { NOTHING };
        }
        self.trimmed.get(&(node, left, label)).copied().unwrap_or_else(|| self.trim_children(node, left, label))
    }

    fn trim_children(&mut self, node: Node, left: u8, label: u8) -> Node {
        let (mut children, mut is_even) = (Children::from_elem(NOTHING, self.diagrams.width()), true);
        for (column, cards) in self.columns.cards.iter().enumerate().filter(|(_, cards)| cards.len() <= left.into()) {
            children[column] = self.trim(self.diagrams.child(node, column), left - cards.len() as u8, label);
            is_even &= children[column] == children[0];
        }
        let trimmed =
            if is_even && children[0] <= NOTHING { children[0] } else { self.diagrams.node_as_it_is(&children) };
        self.trimmed.insert((node, left, label), trimmed);
        trimmed
    }

    /// The diagram that makes of one sort what this makes of a later one.
    #[inline]
    fn swap(&mut self, node: Node, one: usize, other: usize) -> Node {
        match self.swapped.get(self.place_of_swap(node, one, other)) {
            _ if node <= NOTHING => node,
            Some(&swapped) if swapped != 0 => swapped,
            _ => self.swap_children(node, one, other),
        }
    }

    fn place_of_swap(&self, node: Node, one: usize, other: usize) -> usize {
        let pairs = |sorts: usize| sorts * (sorts - 1) / 2;
        node as usize * pairs(self.columns.caps.len()) + pairs(other) + one
    }

    fn swap_children(&mut self, node: Node, one: usize, other: usize) -> Node {
        let (columns, place) = (self.columns, self.place_of_swap(node, one, other));
        let child = |column| self.swap(self.diagrams.child(node, columns.swapped(column, one, other)), one, other);
        let children: Children = (0..columns.cards.len()).map(child).collect();
        let swapped = self.diagrams.node_as_it_is(&children);
        self.swapped.resize(self.swapped.len().max(place + 1), 0);
        self.swapped[place] = swapped;
        swapped
    }

    /// Where a node's prints start.
    fn print(&mut self, node: Node) -> usize {
        let (columns, sorts) = (self.columns, self.columns.caps.len());
        let first = node as usize * sorts;
        if self.prints.len() <= first {
            self.prints.resize(self.diagrams.len() * sorts, 0);
        }
        if self.prints[first] == 0 {
            let mut prints: SmallVec<[u64; 8]> =
                SmallVec::from_elem(if node <= NOTHING { node.into() } else { 0 }, sorts);
            for (column, cards) in columns.cards.iter().enumerate().filter(|_| node > NOTHING) {
                let child = self.print(self.diagrams.child(node, column));
                for (sort, print) in prints.iter_mut().enumerate() {
                    let seen =
                        self.prints[child + sort] ^ ((cards.len() << 8 | columns.count(column, sort)) as u64) << 32;
                    let mixed = seen.wrapping_mul(0x9e37_79b9_7f4a_7c15);
                    *print = print.wrapping_add((mixed ^ mixed >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15));
                }
            }
            self.prints[first..].iter_mut().zip(prints).for_each(|(known, print)| *known = print | 1 << 63);
        }
        first
    }
}
