//! From one state to the next, which is kept as plain as it can be, so that many deals share it.

use super::bits::{Bits, for_each_bit};
use super::columns::Columns;
use super::layer::State;
use super::threads::{Id, Threads};
use crate::base::limits;
use crate::count::costs;

pub(super) struct Stepper<'a> {
    pub threads: Threads<'a>,
    columns: &'a Columns,
    rank: usize,
    /// The lists of sorts that have the same cards at every rank to come.
    alike: Vec<Vec<usize>>,
    /// By thread and column, where its row starts. 0 until it is known.
    places: Vec<u32>,
    /// A **row** is two sets, word by word: what a thread becomes by taking any of a column's cards, and what those cover.
    rows: Vec<[u64; 2]>,
    /// By the cards to come, the threads of the next rank that those could finish.
    in_reach: Vec<Bits>,
    /// The state that is being made: as a row, as a list with its prints, and as it is stored.
    row: Vec<[u64; 2]>,
    list: Vec<Id>,
    prints: Vec<u64>,
    bits: Bits,
}

impl<'a> Stepper<'a> {
    pub fn new(columns: &'a Columns, threads: Threads<'a>) -> Self {
        let (alike, places, rows, in_reach, row, list, bits) = Default::default();
        let prints = vec![0; columns.caps.len()];
        Self { threads, columns, rank: 0, alike, places, rows, in_reach, row, list, prints, bits }
    }

    /// The bytes that it holds at a rank, roughly.
    pub fn bytes(&self, rank: usize) -> usize {
        let places = self.threads.by_rank[rank].all.len() * self.columns.cards.len();
        self.threads.bytes + size_of::<u32>() * places + size_of_val(self.rows.as_slice())
    }

    pub fn start(&mut self, starts: &[Id], label: u8, left: u8) -> State<'_> {
        self.list = starts.to_vec();
        self.state(0, label, left)
    }

    /// Gets ready for the columns of a rank.
    pub fn turn_to(&mut self, rank: usize, alike: Vec<Vec<usize>>) {
        let above = &self.threads.by_rank[rank + 1].all;
        self.in_reach = vec![Bits::default(); limits::SCORED + 1];
        for (id, thread) in (0..).zip(above) {
            self.in_reach[thread.need.into()..].iter_mut().for_each(|threads| threads.add(id));
        }
        self.places = vec![0; self.threads.by_rank[rank].all.len() * self.columns.cards.len()];
        (self.rank, self.alike, self.rows, self.row) =
            (rank, alike, vec![[0; 2]], vec![[0; 2]; above.len().div_ceil(64)]);
    }

    pub fn step(&mut self, state: State<'_>, column: usize) -> State<'_> {
        self.row.fill([0; 2]);
        for_each_bit(state.threads.iter().copied(), |thread| {
            let entry = thread as usize * self.columns.cards.len() + column;
            if self.places[entry] == 0 {
                self.places[entry] = self.add_row(thread, column);
            }
            for (ours, more) in self.row.iter_mut().zip(&self.rows[self.places[entry] as usize..]) {
                *ours = [ours[0] | more[0], ours[1] | more[1]];
            }
            self.threads.unpaid += costs::THREAD_OUT + self.row.len();
        });
        let left = state.left - self.columns.cards[column].len() as u8;
        let in_reach = &self.in_reach[limits::SCORED.min(left.into())].0;
        let kept = self.row.iter().zip(in_reach).map(|([reached, covered], near)| reached & !covered & near);
        self.list.clear();
        for_each_bit(kept, |thread| self.list.push(thread));
        self.threads.unpaid += costs::THREAD_IN * self.list.len();
        self.state(self.rank + 1, state.label, left)
    }

    #[inline(never)]
    fn add_row(&mut self, thread: Id, column: usize) -> u32 {
        let (place, above) = (self.rows.len(), &self.threads.by_rank[self.rank + 1].all);
        self.rows.resize(place + self.row.len(), [0; 2]);
        let (row, moves) = (&mut self.rows[place..], &self.threads.by_rank[self.rank].all[thread as usize].moves);
        for &(_, next) in moves.iter().filter(|(taken, _)| self.columns.holds(column, *taken as usize)) {
            row[next as usize / 64][0] |= 1 << (next % 64);
            row.iter_mut().zip(&above[next as usize].covers.0).for_each(|([_, covered], more)| *covered |= more);
        }
        place as u32
    }

    /// The state of the listed threads, which are about to read a rank.
    #[inline(always)]
    fn state(&mut self, rank: usize, before: u8, left: u8) -> State<'_> {
        let (all, list) = (&self.threads.by_rank[rank].all, &mut self.list);
        let certain =
            |&thread: &Id| if all[thread as usize].enough <= left { all[thread as usize].label } else { before };
        let label = list.iter().map(certain).fold(before, u8::min);
        if label < before || label == 0 {
            list.retain(|&thread| all[thread as usize].label < label);
        }
        if !list.is_empty() {
            self.put_sorts_in_order(rank);
        }
        self.bits.0.fill(0);
        self.list.iter().for_each(|&thread| self.bits.add(thread));
        let words = self.bits.0.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
        State { label, left, threads: &self.bits.0[..words] }
    }

    /// Swaps alike sorts until their prints ascend. It is a selection sort, as that makes the fewest swaps.
    #[inline(always)]
    fn put_sorts_in_order(&mut self, rank: usize) {
        let (prints, sorts) = (&mut self.prints, self.columns.caps.len());
        prints.fill(0);
        for &thread in &self.list {
            let more = &self.threads.by_rank[rank].prints[thread as usize * sorts..];
            prints.iter_mut().zip(more).for_each(|(print, more)| *print = print.wrapping_add(*more));
        }
        for sorts in &self.alike {
            for (place, &sort) in sorts.iter().enumerate() {
                let least = sorts[place..].iter().copied().min_by_key(|&other| prints[other]).unwrap_or(sort);
                if least != sort {
                    prints.swap(sort, least);
                    self.list.iter_mut().for_each(|thread| *thread = self.threads.swap(rank, *thread, sort, least));
                }
            }
        }
    }
}
