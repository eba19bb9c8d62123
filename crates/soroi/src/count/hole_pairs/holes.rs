//! Counting every hole on one board, from a table of what each two cards make with it.

use super::hole_table::{HoleTable, KindSet};

/// A count for every set of kinds, so that no index needs a check. The spare ones keep two such lists out of step in the
/// processor's cache.
type ByKinds = [u64; (1 << KindSet::BITS) + 40];
/// Holes in a row mostly hold the same kinds, and in one list each would wait for the last to be added.
pub(crate) type Spread = [ByKinds; 4];

/// The hole cards picked so far.
#[derive(Clone, Copy)]
struct HolePicks {
    kinds: KindSet,
    ways: u64,
    lacking_live: usize,
}

/// The walk keeps a **row** of what each card would add to the hole so far, followed by what each two cards would. So the
/// last two cards of a hole take one long loop, which is several times quicker than a short loop within another.
pub(crate) struct HoleWalk<'a> {
    table: &'a HoleTable,
    /// The ways to draw each two cards in order, and where those that start at each card begin.
    ways: Vec<u32>,
    starts: Vec<usize>,
    /// By card, once it is needed: what it makes with either of each two cards after it.
    with_twos: Vec<Vec<KindSet>>,
    counts: &'a mut Spread,
}

impl<'a> HoleWalk<'a> {
    /// Counts the ways to add `draws` cards to the hole, on so many boards.
    pub fn count(table: &'a HoleTable, boards: u64, draws: usize, counts: &'a mut Spread) {
        let hole = HolePicks { kinds: table.kinds, ways: boards, lacking_live: table.lacking_live };
        let (copies, adds, width) = (&table.copies, &table.adds, table.copies.len());
        let most = width * (width + 1) / 2;
        let (mut ways, mut starts) = (Vec::with_capacity(most), Vec::with_capacity(width + 1));
        let mut rows = Vec::with_capacity((width + most) * draws);
        rows.extend(adds);
        for (one, kinds) in table.pairs.chunks(width.max(1)).enumerate() {
            starts.push(ways.len());
            let (first, so_far) = (copies[one] as u32, hole.kinds | adds[one]);
            ways.push(first * (first - 1) / 2);
            ways.extend(copies[one + 1..].iter().map(|&second| first * second as u32));
            rows.extend(kinds[one..].iter().zip(&adds[one..]).map(|(kinds, adds)| so_far | kinds | adds));
        }
        starts.push(ways.len());
        rows.resize(rows.len() * draws, 0);
        Self { table, ways, starts, with_twos: vec![Vec::new(); width], counts }.draw(hole, draws, 0, &mut rows);
    }

    /// Picks `left` more cards from the place `from` on. The first of `rows` is the hole's, and the rest are room.
    fn draw(&mut self, hole: HolePicks, left: usize, from: usize, rows: &mut [KindSet]) {
        let (&HoleTable { ref pairs, ref copies, live, .. }, width) = (self.table, self.table.copies.len());
        let (row, spare_rows) = rows.split_at_mut(width + self.ways.len());
        if left == 2 && hole.lacking_live == 0 {
            return self.add_last_two(hole, &row[width..], self.starts[from]);
        }
        let (adds, end) = (&row[..width], |hole: HolePicks| if hole.lacking_live > 0 { live } else { width });
        for card in from..end(hole) {
            let (with_card, mut longer) = (&pairs[card * width..][..width], hole);
            for count in 1..=left.min(copies[card] as usize) {
                if count == 1 {
                    (longer.kinds, longer.ways) = (longer.kinds | adds[card], longer.ways * copies[card]);
                } else {
                    longer.kinds |= with_card[card];
                    longer.ways = longer.ways * (copies[card] + 1 - count as u64) / count as u64;
                }
                longer.lacking_live = longer.lacking_live.saturating_sub(1);
                match left - count {
                    left if left < longer.lacking_live => {}
                    0 => self.counts[0][usize::from(longer.kinds)] += longer.ways,
                    1 => {
                        let lasts = adds.iter().zip(with_card).zip(&copies[..end(longer)]).skip(card + 1);
                        for ((adds, with_card), copies) in lasts {
                            self.counts[0][usize::from(longer.kinds | adds | with_card)] += longer.ways * copies;
                        }
                    }
                    left => {
                        self.join(longer.kinds, card, row, spare_rows);
                        self.draw(longer, left, card + 1, spare_rows);
                    }
                }
            }
        }
    }

    /// Writes the row of a hole that has gained a card. Only what may follow that card is filled.
    fn join(&mut self, kinds: KindSet, card: usize, row: &[KindSet], joined: &mut [KindSet]) {
        let width = self.table.copies.len();
        let (with_card, start) = (&self.table.pairs[card * width..][..width], self.starts[card + 1]);
        let with_twos = &mut self.with_twos[card];
        if with_twos.is_empty() {
            with_twos.reserve_exact(self.ways.len() - start);
            for one in card + 1..width {
                let with_one = with_card[one];
                with_twos.extend(with_card[one..].iter().map(|with_other| with_one | with_other));
            }
        }
        for (start, more) in [(0, with_card), (width + start, with_twos)] {
            let joined = joined[start..].iter_mut().zip(&row[start..]).zip(more);
            joined.for_each(|((joined, before), more)| *joined = kinds | before | more);
        }
    }

    fn add_last_two(&mut self, hole: HolePicks, kinds: &[KindSet], start: usize) {
        let ((fours, rest), (four_ways, rest_ways)) = (kinds[start..].as_chunks(), self.ways[start..].as_chunks());
        let mut add = |kinds: &[KindSet], ways: &[u32]| {
            for ((part, &kinds), &ways) in self.counts.iter_mut().zip(kinds).zip(ways) {
                part[usize::from(kinds)] += hole.ways * u64::from(ways);
            }
        };
        fours.iter().zip(four_ways).for_each(|(kinds, ways): (&[_; 4], &[_; 4])| add(kinds, ways));
        add(rest, rest_ways);
    }
}
