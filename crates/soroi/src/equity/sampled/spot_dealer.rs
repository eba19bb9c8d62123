//! Dealing a spot at random, many deals side by side. Each row holds one card of every deal, as a place in the stock.
//!
//! The listed ranges are dealt first, and a deal in which two of them clash is thrown away whole, which keeps it unbiased.
//! The other cards can then always be dealt, and in equally many ways.

use std::ops::{BitAnd, BitOr, Range};

use fearless_simd::{Level, dispatch};
use smallvec::SmallVec;

use super::picker::Picker;
use crate::base::limits::PLAYERS;
use crate::base::{Control, Random, Result, ascending};
use crate::deal::{BatchDealer, LANES, Lanes};
use crate::equity::spot::{Player, Spot};
use crate::model::Card;

/// Tries at once, at least, so that the last few lanes do not take many rounds.
const FEWEST_TRIES: usize = 32;

pub(crate) struct SpotDealer<'a> {
    pub spot: &'a Spot<'a>,
    /// The card at each place.
    pub cards: Vec<Card>,
    listed: Vec<ListedRange>,
    /// The rows of each player's unknown cards, and those of the board's, which are the last.
    pub own_rows: Vec<Range<usize>>,
    pub board_rows: Range<usize>,
}

struct ListedRange {
    picker: Picker,
    /// Hand after hand, each card's first place and its copies.
    cards: Vec<(u16, u16)>,
    /// Each hand as a bit for each place, if the stock is small and has no copies of its cards.
    masks: Option<Vec<u128>>,
    /// The same, where the stock fits one word.
    narrow_masks: Option<Vec<u64>>,
}

/// One random stream's deals.
pub(crate) struct Batch {
    pub rows: Vec<Lanes>,
    level: Level,
    random: Random,
    rest: BatchDealer,
    /// For each place, the number of the latest hand that took it.
    takers: Vec<u64>,
    hands: u64,
    /// By listed range, the hand of each try.
    picked: Vec<[u32; LANES]>,
}

impl<'a> SpotDealer<'a> {
    /// Without `weighted`, every way to deal a range is as likely as any other.
    pub fn new(spot: &'a Spot<'a>, weighted: bool) -> Self {
        let cards: Vec<Card> = spot.stock.cards().collect();
        let is_listed = |player: &Player<'_>| !player.is_named() && !player.is_random();
        let list = |player: &Player<'_>| {
            let chances = player.combos.iter();
            let chances =
                chances.map(|combo| spot.stock.ways(&combo.cards) as f64 * if weighted { combo.weight } else { 1.0 });
            let places = |&card: &Card| (cards.partition_point(|&other| other < card) as u16, spot.stock[card]);
            let is_small = cards.len() <= u128::BITS as usize;
            let cards: Vec<(u16, u16)> = player.combos.iter().flat_map(|combo| &combo.cards).map(places).collect();
            let mask = |hand: &[(u16, u16)]| {
                hand.iter().map(|&(place, copies)| (is_small && copies == 1).then(|| 1_u128 << place)).sum()
            };
            let masks: Option<Vec<u128>> = cards.chunks(spot.rules.hole()).map(mask).collect();
            let narrow_masks =
                masks.as_ref().and_then(|masks| masks.iter().map(|&mask| mask.try_into().ok()).collect());
            ListedRange { picker: Picker::new(&chances.collect::<Vec<_>>()), cards, masks, narrow_masks }
        };
        let listed: Vec<ListedRange> = spot.players.iter().filter(|player| is_listed(player)).map(list).collect();
        let mut next_rows = [listed.len() * spot.rules.hole(), 0];
        let rows_of = |player: &Player<'_>| {
            let next = &mut next_rows[usize::from(is_listed(player))];
            *next += player.lacking();
            *next - player.lacking()..*next
        };
        let own_rows = spot.players.iter().map(rows_of).collect();
        Self { spot, cards, listed, own_rows, board_rows: next_rows[0]..next_rows[0] + spot.draws }
    }

    /// About what part of the tries give every listed range a hand. 0 if none of many did.
    pub fn acceptance(&self) -> f64 {
        const ENOUGH: u32 = 200;
        if self.listed.len() < 2 {
            return 1.0;
        }
        let mut batch = self.start(Level::baseline(), 0, 0);
        let (mut tries, mut hits) = (0, 0);
        while hits < ENOUGH && tries < 500_000 {
            hits += u32::from(self.try_ranges(&mut batch, 0));
            tries += 1;
        }
        f64::from(hits) / f64::from(tries)
    }

    pub fn start(&self, level: Level, seed: u64, stream: u64) -> Batch {
        let (taken, rows) = (self.listed_rows(), self.board_rows.end);
        Batch {
            rows: vec![[0; LANES]; rows],
            level,
            random: Random::new(seed, 2 * stream),
            rest: BatchDealer::new(level, Random::new(seed, 2 * stream + 1), self.cards.len() - taken, rows - taken),
            takers: vec![0; self.cards.len()],
            hands: 0,
            picked: vec![[0; LANES]; self.listed.len()],
        }
    }

    fn listed_rows(&self) -> usize {
        self.listed.len() * self.spot.rules.hole()
    }

    /// Deals anew in the first so many lanes.
    pub fn deal(&self, batch: &mut Batch, lanes: usize, control: &Control) -> Result<()> {
        let narrow: Option<SmallVec<[_; PLAYERS]>> =
            self.listed.iter().map(|range| range.narrow_masks.as_deref()).collect();
        let wide: Option<SmallVec<[_; PLAYERS]>> = self.listed.iter().map(|range| range.masks.as_deref()).collect();
        match (narrow, wide) {
            _ if self.listed.is_empty() => {}
            (Some(masks), _) => self.deal_ranges_by_masks(&masks, batch, lanes, control)?,
            (_, Some(masks)) => self.deal_ranges_by_masks(&masks, batch, lanes, control)?,
            _ => fill_lanes(lanes, control, |lane| self.try_ranges(batch, lane))?,
        }
        let (taken, rest) = batch.rows.split_at_mut(self.listed_rows());
        rest.copy_from_slice(batch.rest.deal());
        dispatch!(batch.level, _ => step_past(taken, rest));
        Ok(())
    }

    /// As [`try_ranges`](Self::try_ranges), but a range at a time for many tries, of which only those that fit go on.
    #[inline(never)]
    fn deal_ranges_by_masks<M: Copy + Default + Eq + BitAnd<Output = M> + BitOr<Output = M>>(
        &self,
        masks: &[&[M]],
        batch: &mut Batch,
        lanes: usize,
        control: &Control,
    ) -> Result<()> {
        let (picked, mut filled, hole) = (&mut batch.picked, 0, self.spot.rules.hole());
        let (mut taken, mut fitting) = ([M::default(); LANES], [0_u8; LANES]);
        for round in 1_u64.. {
            // A bit for each try that still fits. In a list, each load would wait to see where the last store went.
            let tries = (lanes - filled).max(FEWEST_TRIES);
            let mut alive: [u64; LANES / 64] =
                std::array::from_fn(|word| ((1_u128 << tries.saturating_sub(64 * word).min(64)) - 1) as u64);
            let mut random = batch.random.clone();
            for (picked, taken) in picked[0].iter_mut().zip(&mut taken).take(tries) {
                let hand = self.listed[0].picker.pick(&mut random);
                (*picked, *taken) = (hand as u32, masks[0][hand]);
            }
            for ((range, &masks), picked) in self.listed.iter().zip(masks).zip(&mut *picked).skip(1) {
                for ((alive, picked), taken) in
                    alive.iter_mut().zip(picked.as_chunks_mut::<64>().0).zip(taken.as_chunks_mut::<64>().0)
                {
                    *alive = ascending(*alive).fold(0, |fits, tried| {
                        let hand = range.picker.pick(&mut random);
                        let (before, mask) = (taken[tried], masks[hand]);
                        (picked[tried], taken[tried]) = (hand as u32, before | mask);
                        fits | u64::from(before & mask == M::default()) << tried
                    });
                }
            }
            batch.random = random;
            let mut count = 0;
            for (word, &alive) in alive.iter().enumerate() {
                for tried in ascending(alive) {
                    (fitting[count % LANES], count) = ((64 * word + tried) as u8, count + 1);
                }
            }
            let fitting = &fitting[..count.min(lanes - filled)];
            for ((range, picked), rows) in self.listed.iter().zip(&*picked).zip(batch.rows.chunks_mut(hole)) {
                let hands = fitting.iter().map(|&tried| picked[usize::from(tried)] as usize);
                if let [one, other] = rows {
                    let (cards, slots) =
                        (range.cards.as_chunks().0, one[filled..].iter_mut().zip(&mut other[filled..]));
                    slots.zip(hands).for_each(|((one, other), hand)| [(*one, _), (*other, _)] = cards[hand]);
                    continue;
                }
                for (card, row) in rows.iter_mut().enumerate() {
                    let slots = row[filled..].iter_mut().zip(hands.clone());
                    slots.for_each(|(slot, hand)| *slot = range.cards[hand * hole + card].0);
                }
            }
            filled += fitting.len();
            if filled == lanes {
                break;
            } else if round.is_multiple_of(1 << 10) {
                control.poll()?;
            }
        }
        Ok(())
    }

    /// Gives each listed range a hand, and says whether they fit together.
    #[inline(always)]
    fn try_ranges(&self, batch: &mut Batch, lane: usize) -> bool {
        let (hole, before, mut fits) = (self.spot.rules.hole(), batch.hands, true);
        let Batch { rows, random, takers, hands, .. } = batch;
        for (index, range) in self.listed.iter().enumerate() {
            *hands += 1;
            let hand = &range.cards[range.picker.pick(random) * hole..][..hole];
            for (row, &(first, copies)) in rows[index * hole..].iter_mut().zip(hand) {
                let mut place = usize::from(first);
                if copies > 1 {
                    place += random.below(copies.into());
                    while takers[place] == *hands {
                        place = usize::from(first) + random.below(copies.into());
                    }
                }
                fits &= takers[place] <= before;
                (takers[place], row[lane % LANES]) = (*hands, place as u16);
            }
            // A wrong guess at this branch costs about two more hands.
            if index + 2 < self.listed.len() && !fits {
                break;
            }
        }
        fits
    }
}

/// Tries each lane again and again until it succeeds.
#[inline(always)]
fn fill_lanes(lanes: usize, control: &Control, mut succeeds: impl FnMut(usize) -> bool) -> Result<()> {
    let (mut lane, mut tries) = (0, 0_u32);
    while lane < lanes {
        lane += usize::from(succeeds(lane));
        tries = tries.wrapping_add(1);
        if tries.is_multiple_of(1 << 16) {
            control.poll()?;
        }
    }
    Ok(())
}

/// Turns places among the cards that the ranges left into places in the stock, by stepping past those taken from the
/// lowest. Places are small, and signed comparisons are one instruction everywhere.
#[inline(always)]
fn step_past(taken: &[Lanes], rest: &mut [Lanes]) {
    let mut sorted = vec![[0_i16; LANES]; taken.len()];
    for (count, row) in taken.iter().enumerate() {
        let (lower, higher) = sorted.split_at_mut(count);
        higher[0].iter_mut().zip(row).for_each(|(high, &place)| *high = place as i16);
        for lower in lower {
            for (low, high) in lower.iter_mut().zip(&mut higher[0]) {
                (*low, *high) = ((*low).min(*high), (*low).max(*high));
            }
        }
    }
    // A few vectors at a time, so that they stay in registers.
    for row in rest {
        for (part, stored) in row.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let mut places = *stored;
            for taken in &sorted {
                for (place, &taken) in places.iter_mut().zip(&taken.as_chunks::<64>().0[part]) {
                    *place += u16::from(*place as i16 >= taken);
                }
            }
            *stored = places;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::test_levels;
    use crate::model::{Rules, Setup};

    #[test]
    fn every_back_end_deals_alike() {
        let rules = Setup::preset("holdem").unwrap().decks(2).build().unwrap();
        let (query, ranges) =
            (rules.query(), ["QQ+,AKs:0.2", "random", "AK,KQ"].map(|text| rules.range(text).unwrap()));
        let spot = Spot::new(&query, &ranges).unwrap();
        let dealer = SpotDealer::new(&spot, true);
        let deal = |level| {
            let mut batch = dealer.start(level, 1, 2);
            dealer.deal(&mut batch, LANES, &query.control).unwrap();
            batch.rows
        };
        let rows = deal(Level::new());
        assert!(test_levels().into_iter().all(|level| deal(level) == rows));
        assert!(
            (0..LANES).all(|lane| rows.iter().fold(0_u128, |cards, row| cards | 1 << row[lane]).count_ones() == 11)
        );
    }

    #[test]
    fn masks_deal_each_card_as_often_as_plain_tries_do() {
        let rules = Rules::preset("holdem").unwrap();
        let ranges = ["QQ+,AKs:0.2", "random", "22+,A2s+", "AK,KQ", "TT+,KTs+"].map(|text| rules.range(text).unwrap());
        let query = rules.query();
        let spot = Spot::new(&query, &ranges).unwrap();
        let tally = |dealer: &SpotDealer<'_>, seed| {
            let (mut batch, mut tally) = (dealer.start(Level::new(), seed, 0), [[0.0_f64; 52]; 15]);
            for lanes in [LANES, 7].repeat(200) {
                dealer.deal(&mut batch, lanes, &Control::new()).unwrap();
                for lane in 0..lanes {
                    assert_eq!(batch.rows.iter().fold(0_u64, |cards, row| cards | 1 << row[lane]).count_ones(), 15);
                    batch.rows.iter().zip(&mut tally).for_each(|(row, tally)| tally[usize::from(row[lane])] += 1.0);
                }
            }
            tally.concat()
        };
        let mut dealer = SpotDealer::new(&spot, true);
        let with_masks = tally(&dealer, 1);
        assert!(dealer.listed.iter_mut().all(|range| range.narrow_masks.take().is_some()));
        assert_eq!(tally(&dealer, 1), with_masks);
        assert!(dealer.listed.iter_mut().all(|range| range.masks.take().is_some()));
        for (one, other) in tally(&dealer, 2).into_iter().zip(with_masks) {
            assert!((one - other).abs() <= 4.5 * (one + other).sqrt(), "{one} {other}");
        }
    }
}
