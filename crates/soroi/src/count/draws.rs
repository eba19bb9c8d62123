//! Every way to draw some cards, visiting one from each set that differs only by swapping alike suits.

use smallvec::SmallVec;

use crate::cards::Pile;
use crate::choose::{for_each_multiset, multiset_counts, ways};
use crate::{Card, Control, Result, Rules, SuitTiebreak};

/// The suits, in classes whose members could swap without changing an answer.
#[derive(Clone, Debug)]
pub(crate) struct Symmetry {
    pub classes: Vec<Vec<usize>>,
}

impl Symmetry {
    /// Suits are alike when the deck, its wilds and every pattern treat them alike.
    pub fn of_kinds(rules: &Rules) -> Self {
        let deck = rules.deck();
        let everything = Self { classes: vec![(0..deck.suits().len()).collect()] };
        everything.refined(|a, b| {
            let allows_both = |kind: &crate::Kind| kind.pattern().allows_suit(a) == kind.pattern().allows_suit(b);
            deck.wild[a] == deck.wild[b] && same_cards(&deck.pile, a, b) && rules.kinds().iter().all(allows_both)
        })
    }

    /// As [`of_kinds`](Self::of_kinds), except that a suit tie-break tells all suits apart.
    pub fn of_strengths(rules: &Rules) -> Self {
        Self::of_kinds(rules).refined(|_, _| rules.suit_tiebreak() == SuitTiebreak::Off)
    }

    /// Also tells apart the suits that these cards do.
    pub fn fixing(&self, cards: &[Card]) -> Self {
        let mut pile = Pile::EMPTY;
        pile.add(cards);
        self.fixing_pile(&pile)
    }

    pub fn fixing_pile(&self, pile: &Pile) -> Self {
        self.refined(|a, b| same_cards(pile, a, b))
    }

    /// Keeps together only the suits that are `alike`, which must be an equivalence.
    pub fn refined(&self, alike: impl Fn(usize, usize) -> bool) -> Self {
        let mut classes: Vec<Vec<usize>> = Vec::new();
        for class in &self.classes {
            let first_new = classes.len();
            for &suit in class {
                match classes[first_new..].iter_mut().find(|class| alike(class[0], suit)) {
                    Some(class) => class.push(suit),
                    None => classes.push(vec![suit]),
                }
            }
        }
        Self { classes }
    }
}

fn same_cards(pile: &Pile, a: usize, b: usize) -> bool {
    (0..crate::limits::RANKS).all(|rank| pile[Card::of(rank, a)] == pile[Card::of(rank, b)])
}

/// The draws of `size` cards from a stock whose alike suits hold the same cards.
pub(crate) struct Draws {
    classes: Vec<Class>,
    size: usize,
}

/// Alike suits. Jokers count as one more suit, with a single rank.
struct Class {
    suits: Vec<usize>,
    /// What one suit can give to a draw, largest first. Suits take them in this order.
    parts: Vec<Part>,
    /// For each size, the first part that is no larger.
    first_within: Vec<usize>,
}

struct Part {
    ranks: SmallVec<[u8; 16]>,
    ways: u64,
}

/// Each class's suits, and the copies of each rank in one of them.
fn columns(stock: &Pile, symmetry: &Symmetry) -> Vec<(Vec<usize>, Vec<usize>)> {
    let joker_rank = Card::JOKER.rank_index();
    let jokers = (0..=joker_rank).map(|rank| if rank == joker_rank { stock[Card::JOKER].into() } else { 0 });
    let column = |suit| (0..joker_rank).map(|rank| usize::from(stock[Card::of(rank, suit)])).collect();
    let suited = symmetry.classes.iter().map(|suits| (suits.clone(), column(suits[0])));
    let all = [(vec![Card::JOKER.suit_index()], jokers.collect())].into_iter().chain(suited);
    all.filter(|(_, caps): &(_, Vec<usize>)| caps.iter().any(|&cap| cap > 0)).collect()
}

impl Draws {
    /// How many draws would be visited, or infinity if they are past listing.
    pub fn visits(stock: &Pile, symmetry: &Symmetry, size: usize) -> f64 {
        const MOST_PARTS: f64 = 4e6;
        let mut totals = vec![0.0; size + 1];
        totals[0] = 1.0;
        let mut parts_listed = 0.0;
        for (suits, caps) in columns(stock, symmetry) {
            // `by_suits[used][cards]`: the ways to give that many cards from that many suits of this class.
            let mut by_suits = vec![vec![0.0; size + 1]; suits.len() + 1];
            by_suits[0] = totals;
            for (part_size, &parts) in multiset_counts(&caps, size).iter().enumerate().skip(1) {
                parts_listed += parts;
                for used in (1..=suits.len()).rev() {
                    let mut picks = 1.0;
                    for more in 1..=used.min(size / part_size) {
                        picks *= (parts + more as f64 - 1.0) / more as f64;
                        for cards in more * part_size..=size {
                            by_suits[used][cards] += picks * by_suits[used - more][cards - more * part_size];
                        }
                    }
                }
            }
            totals = (0..=size).map(|cards| by_suits.iter().map(|row| row[cards]).sum()).collect();
        }
        let ways_fit = (0..=size).all(|cards| ways(stock.len(), cards) < 2_f64.powi(58));
        if parts_listed <= MOST_PARTS && ways_fit { totals[size] } else { f64::INFINITY }
    }

    /// Call this only when [`visits`](Self::visits) is affordable.
    pub fn new(stock: &Pile, symmetry: &Symmetry, size: usize) -> Self {
        let class = |(suits, caps): (Vec<usize>, Vec<usize>)| {
            let (mut parts, mut first_within) = (Vec::new(), vec![0; size + 1]);
            let add = |part: &Part, rank: usize| {
                let earlier = part.ranks.iter().rev().take_while(|&&other| usize::from(other) == rank).count();
                let ways = part.ways * (caps[rank] - earlier) as u64 / (earlier as u64 + 1);
                Part { ranks: part.ranks.iter().copied().chain([rank as u8]).collect(), ways }
            };
            for part_size in (1..=size).rev() {
                first_within[part_size] = parts.len();
                let empty = Part { ranks: SmallVec::new(), ways: 1 };
                let mut keep = |part: &Part| parts.push(Part { ranks: part.ranks.clone(), ways: part.ways });
                for_each_multiset(&caps, part_size, empty, &add, &mut keep);
            }
            first_within[0] = parts.len();
            Class { suits, parts, first_within }
        };
        Self { classes: columns(stock, symmetry).into_iter().map(class).collect(), size }
    }

    /// Calls `visit` with `start` followed by each draw, and the number of draws that it stands for.
    /// Equal cards of a draw stand together.
    pub fn for_each(
        &self,
        start: &[Card],
        control: &Control,
        visit: impl FnMut(&[Card], u64) -> Result<()>,
    ) -> Result<()> {
        self.walk_share(start, 0, 1, control, visit)
    }

    /// As [`for_each`](Self::for_each), shared among threads that each fill a `T` for `merge`.
    pub fn fold<T: Send>(
        &self,
        start: &[Card],
        control: &Control,
        empty: impl Fn() -> T + Sync,
        visit: impl Fn(&mut T, &[Card], u64) -> Result<()> + Sync,
        merge: impl FnMut(T),
    ) -> Result<()> {
        let shares = self.classes.iter().map(|class| class.parts.len()).max().unwrap_or(0).clamp(1, 97);
        let share = |share| {
            let mut result = empty();
            self.walk_share(start, share as usize, shares, control, |cards, ways| visit(&mut result, cards, ways))?;
            Ok(result)
        };
        control.run(shares as u64, share, merge)
    }

    /// Visits the draws whose first part falls to one of several shares.
    fn walk_share(
        &self,
        start: &[Card],
        share: usize,
        shares: usize,
        control: &Control,
        mut visit: impl FnMut(&[Card], u64) -> Result<()>,
    ) -> Result<()> {
        if self.size == 0 {
            return visit(start, 1);
        }
        let mut walk = Walk { classes: &self.classes, cards: start.to_vec(), visit, control, visits: 0 };
        for (class, Class { parts, .. }) in self.classes.iter().enumerate() {
            for part in (share..parts.len()).step_by(shares) {
                walk.take(Slot { class, suit: 0, part, repeats: 1 }, self.size, 1)?;
            }
        }
        Ok(())
    }
}

/// A part given to a suit, and how many suits in a row have now had that part.
#[derive(Clone, Copy)]
struct Slot {
    class: usize,
    suit: usize,
    part: usize,
    repeats: u64,
}

struct Walk<'a, F> {
    classes: &'a [Class],
    cards: Vec<Card>,
    visit: F,
    control: &'a Control,
    visits: usize,
}

impl<F: FnMut(&[Card], u64) -> Result<()>> Walk<'_, F> {
    #[inline]
    fn take(&mut self, slot: Slot, left: usize, ways: u64) -> Result<()> {
        let class = &self.classes[slot.class];
        let (part, before) = (&class.parts[slot.part], self.cards.len());
        self.cards.extend(part.ranks.iter().map(|&rank| Card::of(rank.into(), class.suits[slot.suit])));
        // Any suit that is still free could have taken the part, and equal parts may come in any order.
        let ways = ways * part.ways * (class.suits.len() - slot.suit) as u64;
        let ways = if slot.repeats == 1 { ways } else { ways / slot.repeats };
        if left > part.ranks.len() {
            self.go_on(slot, left - part.ranks.len(), ways)?;
        } else {
            (self.visit)(&self.cards, ways)?;
            self.visits += 1;
            if self.visits.is_multiple_of(1024) {
                self.control.poll()?;
            }
        }
        self.cards.truncate(before);
        Ok(())
    }

    fn go_on(&mut self, last: Slot, left: usize, ways: u64) -> Result<()> {
        for (index, class) in self.classes.iter().enumerate().skip(last.class) {
            let (suit, least) = if index == last.class { (last.suit + 1, last.part) } else { (0, 0) };
            if suit == class.suits.len() {
                continue;
            }
            // The last class must supply all that is left, and its parts only get smaller.
            let smallest = if index + 1 == self.classes.len() { left.div_ceil(class.suits.len() - suit) } else { 1 };
            for part in least.max(class.first_within[left])..class.first_within[smallest - 1] {
                let repeats = if suit > 0 && part == last.part { last.repeats + 1 } else { 1 };
                self.take(Slot { class: index, suit, part, repeats }, left, ways)?;
            }
        }
        Ok(())
    }
}
