//! A team is a set of suits that must all win their chases.
//!
//! By inclusion and exclusion, the deals in which no suit wins are all deals, less those in which one given
//! suit wins, plus those in which two given suits win, and so on. Few suits can win at once, so teams are
//! small, and the suits outside a team need no memory at all. A suit that has won leaves its team.

use hashbrown::HashTable;
use smallvec::SmallVec;

use super::Budget;
use super::chase::{Chase, Chases, LOST, WON};
use super::diagram::hash;
use super::number::Ways;
use crate::Result;

/// The chases of a team, sorted.
pub(super) type Team = SmallVec<[Chase; 4]>;

/// One way for a team to get through a rank.
#[derive(Clone)]
pub(super) struct Move<T, W> {
    pub team: T,
    /// The cards drawn of this rank, and the fewest that the team needs afterwards.
    pub drawn: usize,
    pub need: usize,
    pub ways: W,
}

/// Pascal's triangle, as far as a sweep needs it.
pub(super) struct Binomials<W> {
    stride: usize,
    table: Vec<W>,
}

impl<W: Ways> Binomials<W> {
    pub fn new(most: usize, most_picked: usize) -> Self {
        let stride = most_picked + 1;
        let mut table = vec![W::default(); (most + 1) * stride];
        for n in 0..=most {
            table[n * stride] = W::ONE;
            for k in 1..=n.min(most_picked) {
                table[n * stride + k] = table[(n - 1) * stride + k - 1] + table[(n - 1) * stride + k];
            }
        }
        Self { stride, table }
    }

    #[inline]
    pub fn choose(&self, n: usize, k: usize) -> W {
        self.table[n * self.stride + k]
    }
}

fn joined(team: &Team, chase: Chase) -> Team {
    let mut team = team.clone();
    if chase != WON {
        team.insert(team.partition_point(|&other| other < chase), chase);
    }
    team
}

/// Adds up the moves that lead to the same place.
fn merge<T: Ord, W: Ways>(moves: &mut Vec<Move<T, W>>) {
    moves.sort_unstable_by(|a, b| (&a.team, a.drawn).cmp(&(&b.team, b.drawn)));
    moves.dedup_by(|later, kept| {
        let is_same = (&later.team, later.drawn) == (&kept.team, kept.drawn);
        if is_same {
            kept.ways += later.ways;
        }
        is_same
    });
}

/// Every team that can win within `draws` cards, with its sign and its number in `ways`.
pub(super) fn opening<W: Ways>(chases: &Chases, suits: &[Chase], draws: usize) -> Vec<Move<Team, W>> {
    let mut teams = vec![Move { team: Team::new(), drawn: 0, need: 0, ways: W::ONE }];
    for &chase in suits.iter().filter(|&&chase| chase != LOST) {
        for index in 0..teams.len() {
            let Move { team, need, ways, .. } = &teams[index];
            let need = need + chases.need(chase);
            if need <= draws {
                teams.push(Move { team: joined(team, chase), drawn: 0, need, ways: W::default() - *ways });
            }
        }
        merge(&mut teams);
    }
    teams
}

/// The teams in play at one rank, numbered as they are met.
#[derive(Default)]
pub(super) struct Roster {
    pub teams: Vec<Team>,
    numbers: HashTable<u32>,
}

impl Roster {
    pub fn number(&mut self, team: Team) -> u32 {
        let of = |number: &u32| &self.teams[*number as usize];
        let entry = self.numbers.entry(hash(&team), |number| of(number).iter().eq(&team), |number| hash(of(number)));
        let add = || {
            self.teams.push(team);
            self.teams.len() as u32 - 1
        };
        *entry.or_insert_with(add).get()
    }

    pub fn clear(&mut self) {
        self.teams.clear();
        self.numbers.clear();
    }
}

/// Works out teams' moves, keeping its buffers from one to the next.
pub(super) struct Mover<'a, W> {
    chases: &'a Chases,
    binomials: &'a Binomials<W>,
    partial: Vec<Move<Team, W>>,
    longer: Vec<Move<Team, W>>,
    moves: Vec<Move<u32, W>>,
}

impl<'a, W: Ways> Mover<'a, W> {
    pub fn new(chases: &'a Chases, binomials: &'a Binomials<W>) -> Self {
        Self { chases, binomials, partial: Vec::new(), longer: Vec::new(), moves: Vec::new() }
    }

    /// The ways through a rank that has `copies` cards in all suits, when `room` cards are left to draw.
    pub fn moves(
        &mut self,
        team: &Team,
        copies: usize,
        room: usize,
        roster: &mut Roster,
        budget: &Budget<'_>,
    ) -> Result<&[Move<u32, W>]> {
        let Self { chases, binomials, partial, longer, moves } = self;
        let mut outside = copies;
        let mut need_of_rest: usize = team.iter().map(|&chase| chases.need(chase)).sum();
        partial.clear();
        partial.push(Move { team: Team::new(), drawn: 0, need: 0, ways: W::ONE });
        for &chase in team {
            let step = chases.step(chase);
            outside -= step.copies;
            need_of_rest -= chases.need(chase);
            longer.clear();
            for so_far in partial.iter() {
                for (taken, &next) in step.next.iter().enumerate() {
                    let (drawn, need) = (so_far.drawn + taken, so_far.need + chases.need(next));
                    if drawn + need + need_of_rest <= room {
                        let ways = so_far.ways * binomials.choose(step.copies, taken);
                        longer.push(Move { team: joined(&so_far.team, next), drawn, need, ways });
                    }
                }
            }
            if longer.len() > 4 {
                budget.spend(100 * longer.len())?;
                budget.hold_states(4 * longer.len() * size_of::<Move<Team, W>>())?;
                merge(longer);
            }
            std::mem::swap(partial, longer);
        }
        moves.clear();
        let can_repeat = partial.len() > 1;
        for Move { team, drawn, need, ways } in partial.drain(..) {
            let team = roster.number(team);
            let extras = 0..=outside.min(room - drawn - need);
            moves.extend(extras.map(|extra| Move {
                team,
                drawn: drawn + extra,
                need,
                ways: ways * binomials.choose(outside, extra),
            }));
        }
        if can_repeat && moves.len() > 8 {
            merge(moves);
        }
        Ok(moves)
    }
}
