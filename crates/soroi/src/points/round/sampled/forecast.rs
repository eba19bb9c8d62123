//! What a move is roughly worth, from its prospects and from what later turns were worth to some sample hands.

use super::prospects::{Options, Scout};
use crate::base::{Arrange, Random, Result};
use crate::model::Class;
use crate::points::round::setting::{Choice, Standing, Turn, worth};
use crate::points::scorer::Scorer;
use crate::points::total::Places;

/// The sample hands at full size, and the steps into which a target is cut.
const HANDS: f64 = 120.0;
const LEVELS: usize = 20;
/// The part of the sample hands, by their best plays from the least, that stands for a hand whose draw has missed.
const UNLUCKY: f64 = 0.8;

pub(super) struct Forecast<'a> {
    pub scout: Scout<'a>,
    /// None without a target.
    levels: usize,
    /// By turn and level: the worth of a fresh hand, and of one that has no luck.
    values: Vec<[f64; 2]>,
}

impl<'a> Forecast<'a> {
    /// `scale` is the part of the full work that may be done.
    pub fn new(scout: Scout<'a>, scorer: &mut Scorer, scale: f64) -> Result<Self> {
        let (setting, start) = (scout.setting, &scout.setting.start);
        let levels = if start.need.is_finite() { LEVELS } else { 0 };
        let mut forecast =
            Self { scout, levels, values: vec![[0.0; 2]; start.turn.plays * (start.turn.discards + 1) * (levels + 1)] };
        let need_at = |level: usize| {
            if levels == 0 { start.need } else { (start.need * level as f64 / levels as f64).max(f64::MIN_POSITIVE) }
        };

        let (pool, mut random, mut points, mut hands) = (setting.pool(), Random::new(0, 1), Vec::new(), Vec::new());
        let mut cards: Vec<Class> =
            (0..).zip(&pool).flat_map(|(class, &copies)| std::iter::repeat_n(class, copies)).collect();
        for _ in 0..(HANDS * scale.sqrt()).max(20.0) as usize {
            setting.control.poll()?;
            let size = setting.rules.deal().min(cards.len());
            let mut standing = Standing {
                left: cards.len() - size,
                hand: random.pick(&mut cards, size).into(),
                stock: pool.clone(),
                ..start.clone()
            };
            standing.hand.sort_unstable();
            standing.hand.iter().for_each(|&class| standing.stock[usize::from(class)] -= 1);
            let by_level = (0..=levels).map(|level| {
                standing.need = need_at(level);
                forecast.scout.options(scorer, &standing, &mut points)
            });
            hands.push(by_level.collect::<Vec<Options>>());
        }
        let mut order: Vec<(u64, Class)> =
            hands.iter().zip(0..).map(|(options, hand)| (options[0].best.1.to_bits(), hand)).collect();
        order.arrange();

        // A turn is valued by those after it alone.
        let unlucky = (UNLUCKY * hands.len() as f64) as usize;
        for turn in (1..=start.turn.plays)
            .flat_map(|plays| (0..=start.turn.discards).map(move |discards| Turn { plays, discards }))
        {
            setting.control.poll()?;
            for (level, need) in (0..=levels).map(|level| (level, need_at(level))) {
                let values: Vec<f64> = order
                    .iter()
                    .map(|&(_, hand)| forecast.best(&hands[usize::from(hand)][level], turn, need).value)
                    .collect();
                let place = forecast.place(turn) + level;
                forecast.values[place] =
                    [&values[..], &values[..unlucky]].map(|values| values.iter().sum::<f64>() / values.len() as f64);
            }
        }
        Ok(forecast)
    }

    #[inline]
    fn place(&self, turn: Turn) -> usize {
        ((turn.plays - 1) * (self.scout.setting.start.turn.discards + 1) + turn.discards) * (self.levels + 1)
    }

    /// The worth of a turn to a fresh hand, and to an unlucky one.
    #[inline]
    fn usual(&self, turn: Turn, need: f64) -> [f64; 2] {
        if turn.plays == 0 {
            return [0.0; 2];
        } else if self.levels == 0 {
            return self.values[self.place(turn)];
        }
        let height = need / self.scout.setting.start.need * self.levels as f64;
        let level = (height as usize).min(self.levels - 1);
        let (below, above) = (self.values[self.place(turn) + level], self.values[self.place(turn) + level + 1]);
        [0, 1].map(|which| below[which] + (above[which] - below[which]) * (height - level as f64))
    }

    /// The best of a hand's options.
    pub fn best(&self, options: &Options, turn: Turn, need: f64) -> Choice {
        let (places, points) = options.best;
        let mut best =
            Choice { is_play: true, places, points, value: self.value(options, turn, need, (true, places, points)) };
        for &(places, points) in &options.moves {
            for (is_play, points) in [(true, points), (false, 0.0)] {
                if places.count_ones() as usize <= self.scout.setting.most(turn, is_play)
                    && (!is_play || turn.plays > 1)
                {
                    let value = self.value(options, turn, need, (is_play, places, points));
                    best = if value > best.value { Choice { is_play, places, points, value } } else { best };
                }
            }
        }
        best
    }

    pub fn value(
        &self,
        options: &Options,
        turn: Turn,
        need: f64,
        (is_play, places, points): (bool, Places, f64),
    ) -> f64 {
        worth(need, points, |need| self.keeping(options, places, turn.after(is_play), need))
    }

    /// The worth of coming to a turn without some cards.
    fn keeping(&self, options: &Options, gone: Places, turn: Turn, need: f64) -> f64 {
        let (setting, kept) = (self.scout.setting, options.cards - gone.count_ones() as usize);
        let draws = (setting.rules.deal() - kept).min(options.left);
        if turn.plays == 0 || kept + draws == 0 {
            return 0.0;
        }
        let cashed = |points: f64, turn: Turn| worth(need, points, |need| self.usual(turn.after(true), need)[0]);
        let chances: smallvec::SmallVec<[(f64, [f64; 2]); 16]> = options
            .prospects
            .iter()
            .filter(|prospect| prospect.have & gone == 0)
            .map(|prospect| (self.scout.chance(prospect, draws, options.left), prospect.points(gone)))
            .collect();
        // Each prospect in turn is taken if it comes, unless a miss is worth more.
        let drawing = |turn: Turn, missed: f64| {
            let missed = if options.best.0 & gone == 0 { missed.max(cashed(options.best.1, turn)) } else { missed };
            let gains = chances.iter().map(|(chance, points)| {
                (chance, (cashed(points[0], turn).max(missed) + cashed(points[1], turn).max(missed)) / 2.0)
            });
            gains.rev().fold(missed, |rest, (chance, hit)| rest + chance * (hit - rest).max(0.0))
        };
        // After a miss the same draw can be tried again, by a discard or else by a poor play.
        let ([fresh, unlucky], next) = (self.usual(turn, need), turn.after(turn.discards == 0));
        let again = if next.plays > 0 { drawing(next, self.usual(next, need)[1]) } else { 0.0 };
        let luck = (draws as f64 / setting.most_moved as f64).min(1.0);
        drawing(turn, unlucky.max(again)).max(unlucky + luck * (fresh - unlucky))
    }
}
