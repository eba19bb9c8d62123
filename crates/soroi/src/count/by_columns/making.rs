//! One way of making a pattern, followed rank by rank.

use smallvec::SmallVec;

use crate::base::Arrange;
use crate::count::sweep::{Handful, handfuls};
use crate::model::{Faces, Nature, Pattern, SuitSet, Unplaced, View, descending};

/// What a way of making a pattern has left to find. The default has found it all.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Making {
    parts: SmallVec<[PartLeft; 2]>,
    /// The floating cards of each class that it may still use.
    floating: SmallVec<[u8; 8]>,
    /// For an `all_of`, the cards that it may still take.
    room: usize,
    /// A making for each entry of its `all_of` or its `also`.
    wanted: Vec<Making>,
    /// Every making of each entry of its `unless`, with the entry's place. None of them may finish.
    barred: Vec<(usize, Making)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct PartLeft {
    unplaced: Unplaced,
    view: View,
    /// The suits that it has taken, where a rainbow minds that.
    taken: SuitSet,
}

/// Follows makings. It knows what the floating card of each class may be in a pattern.
pub(super) struct Maker<'a> {
    pub floating: &'a dyn Fn(&Pattern, usize) -> Faces,
}

/// The cards of one rank, as far as they have been given to parts.
#[derive(Clone)]
struct Sharing {
    parts: SmallVec<[PartLeft; 2]>,
    counts: SmallVec<[usize; 2]>,
    /// Each with the suit that it took, if that matters.
    own: SmallVec<[Faces; 8]>,
}

/// Each of some makings with each of some choices, as `add` joins them.
fn each_with<T>(makings: Vec<Making>, choices: &[T], add: impl Fn(&mut Making, &T)) -> Vec<Making> {
    let mut all = Vec::with_capacity(makings.len() * choices.len());
    for making in makings {
        for choice in choices {
            all.push(making.clone());
            add(all.last_mut().expect("one was just pushed"), choice);
        }
    }
    all
}

fn without_twins<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.arrange();
    items.dedup();
    items
}

impl Making {
    pub fn is_done(&self) -> bool {
        self.parts.is_empty() && self.wanted.is_empty()
    }

    /// The most cards that it may still take.
    pub fn room(&self, pattern: &Pattern) -> usize {
        self.room
            + self.parts.iter().zip(&pattern.parts).map(|(left, part)| part.shape.lacking(left.unplaced)).sum::<usize>()
    }

    /// The making as it goes on, unless it can no longer finish.
    fn settled(self, pattern: &Pattern) -> Option<Self> {
        let (room, entries) =
            (self.room(pattern), if pattern.all_of.is_empty() { &pattern.also } else { &pattern.all_of });
        let lacking = |(making, entry): (&Self, &Pattern)| {
            making.room(entry).saturating_sub(making.floating.iter().map(|&count| usize::from(count)).sum())
        };
        if self.wanted.iter().zip(entries).any(|entry| lacking(entry) > room) {
            return None;
        }
        let is_done =
            self.parts.iter().all(|part| part.unplaced == Unplaced::DONE) && self.wanted.iter().all(Self::is_done);
        Some(if is_done { Self::default() } else { self })
    }
}

impl Maker<'_> {
    /// The makings that a pattern may start as, with a handful of floating cards: one for each choice of views.
    pub fn starts(&self, pattern: &Pattern, handful: &Handful, score: usize) -> Vec<Making> {
        let mut starts = Vec::new();
        if pattern.all_of.is_empty() {
            let is_wild = |class: &usize| (self.floating)(pattern, *class).nature == Nature::Wild;
            let wilds: usize = (0..handful.len()).filter(is_wild).map(|class| handful[class]).sum();
            for outer in pattern.filter.views().filter(|_| wilds >= pattern.wilds) {
                starts.extend(self.starts_in(pattern, outer, handful));
            }
        } else {
            // The entries are judged apart, so each may use all the floating cards that are among the `score`.
            for taken in handfuls(handful, score) {
                let mut makings = vec![Making { room: score - taken.iter().sum::<usize>(), ..Making::default() }];
                for entry in &pattern.all_of {
                    makings = each_with(makings, &self.starts(entry, &taken, score), |making, start| {
                        making.wanted.push(start.clone())
                    });
                }
                starts.extend(makings);
            }
        }
        starts.into_iter().filter_map(|making| making.settled(pattern)).collect()
    }

    fn starts_in(&self, pattern: &Pattern, outer: View, handful: &Handful) -> Vec<Making> {
        let of_entry = |entry| self.starts(entry, &Handful::new(), 0);
        let barred = pattern
            .unless
            .iter()
            .enumerate()
            .flat_map(|(place, entry)| of_entry(entry).into_iter().map(move |start| (place, start)));
        let floating = handful.iter().map(|&count| count.min(pattern.cards) as u8).collect();
        let mut makings = vec![Making { floating, barred: barred.collect(), ..Making::default() }];
        for part in &pattern.parts {
            let views: Vec<View> = part.filter.views().map(|view| view.within(outer)).collect();
            makings = each_with(makings, &views, |making, &view| {
                making.parts.push(PartLeft { unplaced: part.shape.start(), view, taken: 0 })
            });
        }
        for entry in &pattern.also {
            makings = each_with(makings, &of_entry(entry), |making, start| making.wanted.push(start.clone()));
        }
        makings
    }

    /// What a making may become by taking just these cards of a rank, and any floating ones.
    pub fn taking(&self, pattern: &Pattern, making: &Making, rank: usize, cards: &[Faces]) -> Vec<Making> {
        let (mut found, room) = (Vec::new(), making.room(pattern));
        if cards.len() > room {
            return found;
        } else if !pattern.all_of.is_empty() {
            let next = vec![Making { room: room - cards.len(), ..Making::default() }];
            found = self.with_wanted(next, (&pattern.all_of, &making.wanted), rank, cards);
        } else {
            let caps: Vec<usize> = making.floating.iter().map(|&count| count.into()).collect();
            for used in handfuls(&caps, room - cards.len()) {
                let (mut own, mut left) = (SmallVec::<[Faces; 8]>::from_slice(cards), making.floating.clone());
                for (class, &count) in used.iter().enumerate() {
                    own.extend(std::iter::repeat_n((self.floating)(pattern, class), count));
                    left[class] -= count as u8;
                }
                let counts = SmallVec::from_elem(0, making.parts.len());
                let sharing = Sharing { parts: making.parts.clone(), counts, own: SmallVec::new() };
                share(pattern, rank, &own, sharing, &mut |sharing| {
                    found.extend(self.moved(pattern, making, rank, sharing, &left))
                });
            }
        }
        found.into_iter().filter_map(|making| making.settled(pattern)).collect()
    }

    /// As [`taking`](Self::taking), with any of the cards.
    fn among(&self, pattern: &Pattern, making: &Making, rank: usize, cards: &[Faces]) -> Vec<Making> {
        if making.is_done() {
            return vec![Making::default()];
        }
        let mut found = Vec::new();
        let twins = (1..cards.len())
            .filter(|&place| cards[place] == cards[place - 1])
            .fold(0, |twins, place| twins | 1 << place);
        for picked in (0..1_u32 << cards.len()).filter(|picked| (picked & twins) >> 1 & !picked == 0) {
            found.extend(self.taking(
                pattern,
                making,
                rank,
                &descending(picked).map(|place| cards[place]).collect::<SmallVec<[_; 8]>>(),
            ));
        }
        if found.iter().any(Making::is_done) { vec![Making::default()] } else { without_twins(found) }
    }

    fn with_wanted(
        &self,
        mut makings: Vec<Making>,
        (entries, wanted): (&[Pattern], &[Making]),
        rank: usize,
        cards: &[Faces],
    ) -> Vec<Making> {
        for (entry, wanted) in entries.iter().zip(wanted) {
            if !makings.is_empty() {
                makings = each_with(makings, &self.among(entry, wanted, rank, cards), |making, next| {
                    making.wanted.push(next.clone())
                });
            }
        }
        makings
    }

    /// The makings in which each part takes its share of a rank.
    fn moved(
        &self,
        pattern: &Pattern,
        making: &Making,
        rank: usize,
        sharing: &Sharing,
        floating: &[u8],
    ) -> Vec<Making> {
        let mut makings = vec![Making { floating: floating.into(), ..Making::default() }];
        for ((part, left), &count) in pattern.parts.iter().zip(&sharing.parts).zip(&sharing.counts) {
            let mut moves = part.shape.moves(left.unplaced, rank);
            moves.retain(|(pick, _)| pick.cards() == count);
            makings =
                each_with(makings, &moves, |making, &(_, unplaced)| making.parts.push(PartLeft { unplaced, ..*left }));
        }
        let mut barred = Vec::new();
        for (place, making) in making.barred.iter().filter(|_| !makings.is_empty()) {
            barred.extend(
                self.among(&pattern.unless[*place], making, rank, &sharing.own).into_iter().map(|next| (*place, next)),
            );
        }
        if barred.iter().any(|(_, making)| making.is_done()) {
            return Vec::new();
        }
        let barred = without_twins(barred);
        makings.iter_mut().for_each(|making| making.barred.clone_from(&barred));
        self.with_wanted(makings, (&pattern.also, &making.wanted), rank, &sharing.own)
    }
}

/// Visits each way to give some cards of a rank to the parts, and a suit to each where that matters.
fn share(pattern: &Pattern, rank: usize, cards: &[Faces], sharing: Sharing, visit: &mut dyn FnMut(&Sharing)) {
    let Some((card, rest)) = cards.split_first() else { return visit(&sharing) };
    for (place, (left, part)) in sharing.parts.iter().zip(&pattern.parts).enumerate() {
        if card.seen(left.view) >> rank & 1 == 0
            || sharing.counts[place] >= part.shape.deepest().min(part.shape.lacking(left.unplaced))
        {
            continue;
        }
        let taken = if pattern.filter.rainbow {
            sharing.parts.iter().fold(0, |all, part| all | part.taken)
        } else {
            left.taken
        };
        let free = card.suits & left.view.suits.unwrap_or(SuitSet::MAX) & !taken;
        let choices: SmallVec<[SuitSet; 8]> = match pattern.settles_suits() && card.suits != 0 {
            true => descending(free.into()).map(|suit| 1 << suit).collect(),
            false => SmallVec::from_elem(free, 1),
        };
        for suits in choices {
            let mut next = sharing.clone();
            next.counts[place] += 1;
            next.parts[place].taken |= if pattern.filter.rainbow || part.filter.rainbow { suits } else { 0 };
            next.own.push(Faces { ranks: 1 << rank, suits, ..*card });
            share(pattern, rank, rest, next, visit);
        }
    }
}
