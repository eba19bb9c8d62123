//! Makings, reduced to what they will do: the cards that each may take at a rank, and what it then becomes.

use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::columns::Columns;
use crate::base::Arrange;
use crate::count::costs;

/// A thread's number among those of its rank. The first are the finished ones, numbered by their label.
pub(super) type Id = u32;
/// The cards that a thread takes at a rank, as a column, and the thread that it then is.
pub(super) type Move = (u32, Id);

pub(super) struct Threads<'a> {
    columns: &'a Columns,
    /// Those that are about to read each rank, and last those that have read them all.
    pub by_rank: Vec<Waiting>,
    /// Steps that have been taken, and are yet to be spent from the budget.
    pub unpaid: usize,
    /// The bytes that it holds, roughly.
    pub bytes: usize,
}

/// The threads that are about to read one rank. Equal ones are stored once.
#[derive(Default)]
pub(super) struct Waiting {
    pub all: Vec<Thread>,
    numbers: FxHashMap<Vec<Move>, Id>,
    /// By thread and sort, its **print**: a hash of what the thread makes of that sort, whichever places the other sorts have.
    pub prints: Vec<u64>,
    /// By thread and pair of sorts. 0 until it is known.
    swapped: Vec<Id>,
}

pub(super) struct Thread {
    /// The place of its kind on the ladder.
    pub label: u8,
    /// The fewest cards that can finish it, and a number that is sure to.
    pub need: u8,
    pub enough: u8,
    /// In order. None is matched by another.
    pub moves: Vec<Move>,
    /// The other threads that it covers, unless it is finished.
    pub covers: Bits,
}

impl Waiting {
    /// Whether one thread is sure to finish when another does, and as a kind that is no worse.
    fn covers(&self, one: Id, other: Id) -> bool {
        let (ours, theirs) = (&self.all[one as usize], &self.all[other as usize]);
        one == other || (ours.moves.is_empty() && ours.label <= theirs.label) || ours.covers.has(other)
    }

    /// Whether one move that leads here takes only cards that another does, and becomes a thread that covers the other's.
    fn matches(&self, columns: &Columns, (taken, next): Move, (other_taken, other_next): Move) -> bool {
        columns.holds(other_taken as usize, taken as usize) && self.covers(next, other_next)
    }

    /// The print of a thread whose moves lead here.
    fn print_of(&self, columns: &Columns, moves: &[Move], sort: usize) -> u64 {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let of_move = |&(taken, next): &Move| {
            let cards = columns.cards[taken as usize].len() << 8 | columns.count(taken as usize, sort);
            let mixed =
                (self.prints[next as usize * columns.caps.len() + sort] ^ (cards as u64) << 32).wrapping_mul(MIXER);
            (mixed ^ mixed >> 29).wrapping_mul(MIXER)
        };
        moves.iter().map(of_move).fold(0, u64::wrapping_add)
    }
}

impl<'a> Threads<'a> {
    pub fn new(columns: &'a Columns, ranks: usize, labels: usize) -> Self {
        let finished = |label: usize| Thread {
            label: label as u8,
            need: 0,
            enough: 0,
            moves: Vec::new(),
            covers: Bits::default(),
        };
        let waiting = |_| Waiting {
            all: (0..labels).map(finished).collect(),
            prints: (0..labels * columns.caps.len()).map(|place| (place / columns.caps.len()) as u64).collect(),
            ..Waiting::default()
        };
        Self { columns, by_rank: (0..=ranks).map(waiting).collect(), unpaid: 0, bytes: 0 }
    }

    /// The thread that has these moves at a rank. There must be some.
    pub fn with_moves(&mut self, rank: usize, mut all: Vec<Move>) -> Id {
        all.arrange();
        all.dedup();
        let (columns, above) = (self.columns, &self.by_rank[rank + 1]);
        let is_matched = |one: &Move| all.iter().any(|other| other != one && above.matches(columns, *other, *one));
        let moves: Vec<Move> = all.iter().copied().filter(|one| !is_matched(one)).collect();
        self.unpaid += costs::COMPARISON * all.len().pow(2);
        self.by_rank[rank].numbers.get(&moves).copied().unwrap_or_else(|| self.add(rank, moves))
    }

    /// A number of cards that is sure to finish a thread, however they fall. Seven in the last three ranks hold three of a kind.
    fn enough(&mut self, rank: usize, moves: &[Move]) -> u8 {
        let (columns, above) = (self.columns, &self.by_rank[rank + 1].all);
        let too_many = (self.by_rank.len() - rank - 2) * columns.caps.iter().sum::<usize>() + 1;
        let after = |column: usize| {
            let nexts = moves.iter().filter(|(taken, _)| columns.holds(column, *taken as usize));
            match nexts.map(|&(_, next)| above[next as usize].enough.into()).fold(too_many, usize::min) {
                0 => 0,
                more => columns.cards[column].len() + more,
            }
        };
        self.unpaid += costs::COMPARISON * columns.cards.len() * moves.len();
        (0..columns.cards.len()).map(after).fold(0, usize::max).min(u8::MAX.into()) as u8
    }

    fn add(&mut self, rank: usize, moves: Vec<Move>) -> Id {
        let (enough, columns, sorts) = (self.enough(rank, &moves), self.columns, self.columns.caps.len());
        let [here, above, ..] = &mut self.by_rank[rank..] else { unreachable!("no thread moves past the last rank") };
        let need = |&(taken, next): &Move| columns.cards[taken as usize].len() as u8 + above.all[next as usize].need;
        let (label, need) = (above.all[moves[0].1 as usize].label, moves.iter().map(need).fold(u8::MAX, u8::min));
        let (id, mut thread) = (here.all.len() as Id, Thread { label, need, enough, moves, covers: Bits::default() });
        let mut covers = |ours: &Thread, theirs: &Thread| {
            self.unpaid += costs::COMPARISON;
            let is_matched = |&their: &Move| {
                let ours = ours.moves.iter().take_while(|our| our.0 <= their.0);
                ours.inspect(|_| self.unpaid += costs::COMPARISON).any(|&our| above.matches(columns, our, their))
            };
            ours.label <= theirs.label && ours.need <= theirs.need && theirs.moves.iter().all(is_matched)
        };
        for (place, other) in (0..).zip(&mut here.all).filter(|(_, other)| !other.moves.is_empty()) {
            if covers(other, &thread) {
                other.covers.add(id);
            } else if covers(&thread, other) {
                thread.covers.add(place);
            }
        }
        self.bytes += 128 + 2 * size_of_val(thread.moves.as_slice()) + (8 + 2 * sorts) * sorts + here.all.len() / 4;
        here.prints.extend((0..sorts).map(|sort| above.print_of(columns, &thread.moves, sort)));
        here.numbers.insert(thread.moves.clone(), id);
        here.all.push(thread);
        id
    }

    /// The thread that makes of one sort what this makes of a later one.
    #[inline]
    pub fn swap(&mut self, rank: usize, thread: Id, one: usize, other: usize) -> Id {
        let pairs = |sorts: usize| sorts * (sorts - 1) / 2;
        let place = thread as usize * pairs(self.columns.caps.len()) + pairs(other) + one;
        match self.by_rank[rank].swapped.get(place) {
            Some(&swapped) if swapped != 0 => swapped,
            _ => self.swap_moves(rank, thread, (one, other), place),
        }
    }

    #[inline(never)]
    fn swap_moves(&mut self, rank: usize, thread: Id, (one, other): (usize, usize), place: usize) -> Id {
        let mut moves = self.by_rank[rank].all[thread as usize].moves.clone();
        if moves.is_empty() {
            return thread;
        }
        for (taken, next) in &mut moves {
            (*taken, *next) =
                (self.columns.swapped(*taken as usize, one, other) as u32, self.swap(rank + 1, *next, one, other));
        }
        let (swapped, known) = (self.with_moves(rank, moves), &mut self.by_rank[rank].swapped);
        known.resize(known.len().max(place + 1), 0);
        known[place] = swapped;
        swapped
    }
}
