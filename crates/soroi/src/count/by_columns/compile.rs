//! From a ladder's makings to threads.

use rustc_hash::FxHashMap;

use super::columns::Columns;
use super::making::{Maker, Making};
use super::threads::{Id, Threads};
use crate::base::Result;
use crate::count::budget::Budget;
use crate::count::costs;
use crate::count::sweep::Handful;
use crate::model::{Pattern, Rules};

pub(super) struct Compiler<'a> {
    pub rules: &'a Rules,
    pub columns: &'a Columns,
    pub maker: Maker<'a>,
    /// Each with its label, the best first.
    pub patterns: &'a [(&'a Pattern, Id)],
    pub budget: &'a Budget<'a>,
    /// By pattern and rank.
    pub done: FxHashMap<(usize, usize, Making), Option<Id>>,
}

impl Compiler<'_> {
    /// The threads that the ladder starts as, with a handful of floating cards.
    pub fn starts(&mut self, threads: &mut Threads<'_>, handful: &Handful) -> Result<Vec<Id>> {
        let mut starts = Vec::new();
        for (place, &(pattern, _)) in
            self.patterns.iter().enumerate().filter(|(_, (pattern, _))| pattern.size() <= self.rules.deal())
        {
            // A making is listed for each choice of views, so their number is checked first.
            let choices = pattern.filters().iter().map(|(filter, _)| filter.views().count() as f64).product::<f64>();
            self.budget.afford(choices * (costs::MAKING * 1000) as f64)?;
            for start in self.maker.starts(pattern, handful, self.rules.score()) {
                starts.extend(self.thread(threads, place, 0, start)?);
            }
        }
        Ok(starts)
    }

    /// The thread that finishes a making from `rank` up, if any cards can.
    fn thread(&mut self, threads: &mut Threads<'_>, place: usize, rank: usize, making: Making) -> Result<Option<Id>> {
        let ((pattern, label), columns, key) = (self.patterns[place], self.columns, (place, rank, making));
        if key.2.is_done() {
            return Ok(Some(label));
        } else if rank == self.rules.deck().ranks().len() {
            return Ok(None);
        } else if let Some(&thread) = self.done.get(&key) {
            return Ok(thread);
        }
        let deepest = if pattern.all_of.is_empty() { pattern.deepest() } else { usize::MAX };
        let (mut moves, room) = (Vec::new(), key.2.room(pattern).min(deepest));
        for column in (0..columns.cards.len()).filter(|&column| columns.cards[column].len() <= room) {
            let nexts = self.maker.taking(pattern, &key.2, rank, &columns.faces(column, rank));
            self.budget.spend(costs::MAKING * (1 + nexts.len()))?;
            for next in nexts {
                moves.extend(self.thread(threads, place, rank + 1, next)?.map(|next| (column as u32, next)));
            }
        }
        let thread = (!moves.is_empty()).then(|| threads.with_moves(rank, moves));
        self.done.insert(key, thread);
        self.budget.spend(std::mem::take(&mut threads.unpaid))?;
        self.budget.hold_states(self.done.len() * 256 + threads.bytes)?;
        Ok(thread)
    }
}
