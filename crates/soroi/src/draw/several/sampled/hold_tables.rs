//! Best play for a player who forgets what was thrown away. A hold's value then depends on the hold alone, so a table for
//! each draw has them all.
//!
//! A dealer who is not fair goes by the kind that a draw scores as. The tables are then made kind by kind, and each kind is
//! weighed as that dealer would weigh it for that hold.

use smallvec::SmallVec;

use crate::base::{Arrange, Control, Result, multiset_counts, ways};
use crate::draw::several::hands::{Numbering, for_each_hand, ways_to_draw};
use crate::model::{Bias, Card, CardClasses, Class, ClassList};

/// How many holds are weighed again against the cards really left: more, the more that a discard changes the deck.
const SHORTLIST: std::ops::RangeInclusive<usize> = 6..=32;
const SHORTLIST_BY_SQUARED_DECK: usize = 16_000;
/// The steps for each card of a table's entry.
const ENTRY: f64 = 12.0;

#[derive(Clone, Debug)]
pub(crate) struct HoldTables {
    classes: CardClasses,
    copies: Vec<usize>,
    numbering: Numbering,
    /// For each draw, the value of each hold.
    values: Vec<Vec<f32>>,
    shortlist: usize,
    is_fair: bool,
    /// The most that any hand is worth.
    top: f32,
    /// The mean worth of a hand that is dealt and not drawn to.
    pub mean: f64,
}

/// A hold, as the places of its cards in a sorted hand.
#[derive(Clone, Copy)]
struct Candidate {
    value: f32,
    places: u64,
}

impl HoldTables {
    /// The steps that a plan takes to make, and its bytes. A fair dealer tells no `kinds` apart, and has 1.
    pub fn cost(classes: &CardClasses, size: usize, limits: &[usize], worth: f64, kinds: usize) -> (f64, f64) {
        let hands = multiset_counts(&classes.copies(), size);
        let entries = hands[size] + hands[..size].iter().sum::<f64>() * kinds as f64;
        let by_kind = if kinds > 1 { 8.0 * kinds as f64 * Numbering::count(classes.len(), size - 1) } else { 0.0 };
        let steps = hands[size] * worth + entries * ENTRY * (size * limits.len()) as f64;
        (steps, Numbering::count(classes.len(), size) * 4.0 * (limits.len() + 1) as f64 + by_kind)
    }

    /// `judge` gives a hand's kind, which only a dealer who is not fair looks at, and its worth, which may not be negative.
    pub fn new(
        classes: CardClasses,
        (size, limits): (usize, &[usize]),
        (bias, kinds): (&Bias, usize),
        judge: impl Fn(&[Card]) -> (usize, f64),
        control: &Control,
    ) -> Result<Self> {
        let (copies, numbering) = (classes.copies(), Numbering::new(classes.len(), size));
        let (pool, holds) = (copies.iter().sum::<usize>(), Numbering::count(classes.len(), size - 1) as usize);
        let (mut full, mut total) = (vec![0.0; Numbering::count(classes.len(), size) as usize], 0.0);
        let mut scored = vec![0; if bias.is_fair() { 0 } else { full.len() }];
        for_each_hand(&copies, &[], size, control, |hand| {
            let ((kind, worth), number) = (classes.with_example(hand, &judge), numbering.number(hand));
            full[number] = worth as f32;
            scored.get_mut(number).into_iter().for_each(|scored| *scored = kind as u8);
            total += if worth > 0.0 { worth * ways_to_draw(hand, &copies) } else { 0.0 };
        })?;
        let shortlist = (SHORTLIST_BY_SQUARED_DECK / (pool * pool)).clamp(*SHORTLIST.start(), *SHORTLIST.end());
        let (top, mean) = (full.iter().copied().fold(0.0, f32::max), total / ways(pool, size));
        let mut plan =
            Self { classes, copies, numbering, values: Vec::new(), shortlist, is_fair: bias.is_fair(), top, mean };

        let mut weights = Vec::new();
        if !plan.is_fair {
            let most_thrown = limits.iter().copied().max().unwrap_or(0);
            weights = plan.means(size, most_thrown, kinds, |hand| (scored[hand].into(), 1.0), control)?;
            weights.chunks_exact_mut(kinds).for_each(|chances| weigh(chances, bias));
        }
        for (draw, &limit) in limits.iter().enumerate().rev() {
            let means = match plan.is_fair {
                true => plan.means(size, limit, 1, |hand| (0, full[hand]), control)?,
                false => {
                    let by_kind = plan.means(size, limit, kinds, |hand| (scored[hand].into(), full[hand]), control)?;
                    let rows = by_kind.chunks_exact(kinds).zip(weights.chunks_exact(kinds));
                    rows.map(|(means, weights)| means.iter().zip(weights).map(|(mean, weight)| mean * weight).sum())
                        .collect()
                }
            };
            full[..holds].copy_from_slice(&means);
            plan.values.insert(0, if draw == 0 { std::mem::take(&mut full) } else { full.clone() });
            // A hand at this draw is worth its best hold, and that is what the draw before plays for.
            for cards in (size - limit + 1..=size).filter(|_| draw > 0) {
                for_each_hand(&plan.copies, &[], cards, control, |hand| {
                    let number = plan.numbering.number(hand);
                    plan.numbering.for_each_smaller(hand, |_, _, fewer| full[number] = full[number].max(full[fewer]));
                })?;
            }
        }
        Ok(plan)
    }

    /// A row for each hold of up to `limit` cards fewer than a hand: the mean, over its fair draws, of what `of_hand` puts in
    /// each column.
    #[inline(always)]
    fn means(
        &self,
        size: usize,
        limit: usize,
        columns: usize,
        of_hand: impl Fn(usize) -> (usize, f32),
        control: &Control,
    ) -> Result<Vec<f32>> {
        let Self { copies, numbering, .. } = self;
        let mut means = vec![0.0; Numbering::count(copies.len(), size - 1) as usize * columns];
        for cards in (size - limit + 1..=size).rev() {
            let chance = 1.0 / (copies.iter().sum::<usize>() + 1 - cards) as f32;
            for_each_hand(copies, &[], cards, control, |hand| {
                let number = numbering.number(hand);
                let whole = (cards == size).then(|| of_hand(number));
                for column in whole.map_or(0..columns, |(column, _)| column..column + 1) {
                    let share = whole.map_or_else(|| means[number * columns + column], |(_, value)| value) * chance;
                    if share > 0.0 {
                        numbering.for_each_smaller(hand, |class, held, fewer| {
                            means[fewer * columns + column] += (copies[class] + 1 - held) as f32 * share;
                        });
                    }
                }
            })?;
        }
        Ok(means)
    }

    /// What a hold is worth at a draw. It is 0 if the first draw that is planned does not allow it.
    pub fn promise(&self, draw: usize, keep: &[Card]) -> f64 {
        self.values[draw][self.numbering.number(&self.classes.list(keep))].into()
    }

    /// Roughly the steps that [`choose`](Self::choose) takes.
    pub fn cost_of_choosing(&self, size: usize, limit: usize) -> f64 {
        let holds: f64 = (0..=limit).map(|thrown| ways(size, thrown)).sum();
        8.0 * holds.min(Numbering::count(self.classes.len(), size))
            + (self.shortlist * (8 * self.classes.len() + 60)) as f64
    }

    /// The best hold that throws at most `limit` cards, and its value. `gone` are the cards known to be thrown away.
    pub fn choose(&self, draw: usize, limit: usize, cards: &[Card], gone: &[Card]) -> (SmallVec<[Card; 16]>, f32) {
        let mut cards = SmallVec::<[Card; 16]>::from_slice(cards);
        cards.arrange_by_key(|&card| (self.classes.of(card), std::cmp::Reverse(card)));
        let hand: ClassList = cards.iter().map(|&card| self.classes.of(card)).collect();
        let mut shortlist = [Candidate { value: -1.0, places: 0 }; *SHORTLIST.end()];
        let shortlist = &mut shortlist[..self.shortlist];
        Shortlisting { plan: self, values: &self.values[draw], hand: &hand, limit, shortlist }.visit(0, 0, 0, 0);

        let mut unseen: SmallVec<[f32; 64]> = self.copies.iter().map(|&copies| copies as f32).collect();
        cards.iter().chain(gone).for_each(|&card| unseen[usize::from(self.classes.of(card))] -= 1.0);
        let weighed = shortlist.iter().filter(|hold| hold.value >= 0.0).map(|hold| {
            let kept: ClassList = at_places(&hand, hold.places).collect();
            (hold.places, self.remembering(draw, &kept, hand.len() - kept.len(), &unseen))
        });
        let (places, value) = weighed.fold((0, -1.0), |best, hold| if hold.1 > best.1 { hold } else { best });
        (at_places(&cards, places).collect(), value)
    }

    /// A hold's value, put right for the cards really unseen. The table tells exactly how much those change it through
    /// the first card drawn, and each further card is taken to change its odds by the same factor.
    fn remembering(&self, draw: usize, kept: &[Class], thrown: usize, unseen: &[f32]) -> f32 {
        let values = &self.values[draw];
        let forgetful = values[self.numbering.number(kept)];
        if thrown == 0 || forgetful == 0.0 || forgetful >= self.top {
            return forgetful;
        }
        let real = self.after_one_card(values, kept, |class| unseen[class]);
        // A dealer who is not fair treats a hold of one more card otherwise, so the hold's own value is then no guide.
        let unheld = |class: usize| {
            (self.copies[class] - kept.iter().filter(|&&held| usize::from(held) == class).count()) as f32
        };
        let usual = if self.is_fair { forgetful } else { self.after_one_card(values, kept, unheld) };
        if usual == 0.0 || usual >= self.top {
            return forgetful;
        }
        let (up, down) = (real / usual, (self.top - real) / (self.top - usual));
        let (gain, loss) =
            (0..thrown).fold((forgetful, self.top - forgetful), |(gain, loss), _| (gain * up, loss * down));
        self.top * gain / (gain + loss)
    }

    #[inline]
    fn after_one_card(&self, values: &[f32], kept: &[Class], unseen: impl Fn(usize) -> f32) -> f32 {
        let (mut sum, mut cards) = (0.0, 0.0);
        self.numbering.for_each_larger(kept, |class, larger| {
            (sum, cards) = (sum + unseen(class) * values[larger], cards + unseen(class));
        });
        (sum / cards).min(self.top)
    }
}

/// Turns a hold's fair chance of each kind into how many times likelier a dealer makes it.
fn weigh(chances: &mut [f32], bias: &Bias) {
    let total: f64 = chances.iter().copied().map(f64::from).sum();
    if total > 0.0 {
        let fair: SmallVec<[f64; 16]> = chances.iter().map(|&chance| f64::from(chance) / total).collect();
        for ((weight, adjusted), fair) in chances.iter_mut().zip(bias.adjust(&fair)).zip(fair) {
            *weight = if fair > 0.0 { (adjusted / fair) as f32 } else { 0.0 };
        }
    }
}

fn at_places<T: Copy>(items: &[T], places: u64) -> impl Iterator<Item = T> {
    items.iter().enumerate().filter(move |(place, _)| places >> place & 1 == 1).map(|(_, &item)| item)
}

struct Shortlisting<'a> {
    plan: &'a HoldTables,
    values: &'a [f32],
    hand: &'a [Class],
    /// The most cards that may be thrown.
    limit: usize,
    /// Best first.
    shortlist: &'a mut [Candidate],
}

impl Shortlisting<'_> {
    /// Tries every way to keep or throw the cards from `place` on. Of equal cards, those that are kept come first.
    #[inline(always)]
    fn visit(&mut self, place: usize, kept: usize, places: u64, number: usize) {
        if place < self.hand.len() {
            self.keep_or_throw(place, kept, places, number);
        } else if self.values[number] > self.shortlist[self.shortlist.len() - 1].value {
            self.admit(Candidate { value: self.values[number], places });
        }
    }

    fn keep_or_throw(&mut self, place: usize, kept: usize, places: u64, number: usize) {
        let class = self.hand[place];
        self.visit(place + 1, kept + 1, places | 1 << place, number + self.plan.numbering.term(kept, class));
        let next = place + 1 + self.hand[place + 1..].iter().take_while(|&&other| other == class).count();
        if next - kept <= self.limit {
            self.visit(next, kept, places, number);
        }
    }

    #[inline(never)]
    fn admit(&mut self, hold: Candidate) {
        let mut rank = self.shortlist.len() - 1;
        while rank > 0 && self.shortlist[rank - 1].value < hold.value {
            self.shortlist[rank] = self.shortlist[rank - 1];
            rank -= 1;
        }
        self.shortlist[rank] = hold;
    }
}
