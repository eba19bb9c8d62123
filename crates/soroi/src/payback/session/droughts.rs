//! The longest run of games without an aim.
//!
//! To find the chance that no run is longer than L, the games are followed one by one. At each, what started a run L + 1 games
//! ago, and has missed ever since, is dropped. Under pity all of that is kept by the count of deals that have missed its aim.

use std::collections::BTreeMap;

use super::plan::too_long;
use super::walk::NEVER;
use crate::base::{Control, Result};
use crate::payback::one_game::OneGame;

/// Chances that are moved for all the lengths together, at normal effort, and that are held at once.
const MOST_MOVES: f64 = 4e10;
const MOST_HELD: usize = 20_000_000;

pub(super) struct Droughts<'a> {
    games: usize,
    /// The counts of misses that are told apart: one, if there is no pity to follow.
    counts: usize,
    /// For a game that misses the aim and for one that meets it: the chance that it does so and raises the count, that it does
    /// so and clears the count, and that it does so when its deal is forced.
    moves: [[f64; 3]; 2],
    /// No run is longer.
    longest: usize,
    known: BTreeMap<usize, f64>,
    moves_left: f64,
    control: &'a Control,
}

impl<'a> Droughts<'a> {
    pub fn new(game: &OneGame, games: usize, control: &'a Control) -> Self {
        let chance = |aim, pity| game.chance_that(|way| (way.meets_aim, way.meets_pity) == (aim, pity));
        let [miss, hit] = [false, true].map(|aim| [chance(aim, false), chance(aim, true)]);
        let (deals, promised) = (game.pity.as_ref().map_or(usize::MAX, |pity| pity.deals() as usize), miss[1] + hit[1]);
        let longest = if miss[1] == 0.0 { games.min(deals - 1) } else { games };
        // Where the two aims are one, pity acts only on a run that has reached the longest.
        let is_idle = deals > games || miss[1] + hit[0] == 0.0 || (deals - 1) as f64 * -(-promised).ln_1p() > NEVER;
        let moves = [miss, hit]
            .map(|[raises, clears]| [raises, clears, if is_idle { raises + clears } else { clears / promised }]);
        let (counts, moves_left) = (if is_idle { 1 } else { deals }, control.allowance(MOST_MOVES));
        Self { games, counts, moves, longest, known: BTreeMap::new(), moves_left, control }
    }

    /// Moves chances through a game that misses the aim, or one that meets it.
    fn play(&self, meets_aim: bool, from: &[f64], to: &mut [f64]) {
        let ([raises, clears, forced], (undue, due)) =
            (self.moves[usize::from(meets_aim)], from.split_at(self.counts - 1));
        to[0] = clears * undue.iter().sum::<f64>() + forced * due[0];
        to[1..].iter_mut().zip(undue).for_each(|(to, from)| *to = raises * from);
    }

    fn spend(&mut self, game: usize, moves: usize) -> Result<()> {
        self.moves_left -= moves as f64;
        if self.moves_left < 0.0 {
            return Err(too_long());
        }
        if game.is_multiple_of(1024) { self.control.poll() } else { Ok(()) }
    }

    /// The chance that no run is longer than this.
    pub fn within(&mut self, length: usize) -> Result<f64> {
        if length >= self.longest {
            return Ok(1.0);
        } else if let Some(&known) = self.known.get(&length) {
            return Ok(known);
        }
        let chance = self.follow(length + 1)?.clamp(0.0, 1.0);
        self.known.insert(length, chance);
        Ok(chance)
    }

    /// What becomes of a run that starts at some count, and goes on for so many games.
    fn missing(&mut self, start: usize, run: usize) -> Result<Vec<f64>> {
        let (mut now, mut next) = (vec![0.0; self.counts], vec![0.0; self.counts]);
        now[start] = 1.0;
        for game in 0..run {
            self.spend(game, 4 * self.counts)?;
            self.play(false, &now, &mut next);
            std::mem::swap(&mut now, &mut next);
            if game.is_multiple_of(64) && now.iter().sum::<f64>() < 1e-30 {
                break;
            }
        }
        Ok(now)
    }

    /// The chance of missing the aim in every game.
    pub fn never(&mut self) -> Result<f64> {
        Ok(if self.longest < self.games { 0.0 } else { self.missing(0, self.games)?.iter().sum() })
    }

    /// The chance that there is no run of this length.
    fn follow(&mut self, run: usize) -> Result<f64> {
        // If meeting the aim always clears the count, every run starts from none.
        let (counts, starts) = (self.counts, if self.moves[1][0] > 0.0 { self.counts } else { 1 });
        if starts.saturating_mul(run.max(counts)) > MOST_HELD {
            return Err(too_long());
        }
        let too_far = (0..starts).map(|start| self.missing(start, run)).collect::<Result<Vec<_>>>()?;
        let [mut now, mut missed, mut met] = [(); 3].map(|()| vec![0.0; counts]);
        let (mut started, block, mut earlier) = (vec![0.0; starts * run], run + counts + 16, [1.0; 3]);
        (now[0], started[0]) = (1.0, 1.0);
        for game in 1..=self.games {
            self.spend(game, (starts + 8) * counts)?;
            self.play(false, &now, &mut missed);
            self.play(true, &now, &mut met);
            now.iter_mut().zip(missed.iter().zip(&met)).for_each(|(now, (missed, met))| *now = missed + met);
            for ((started, too_far), met) in started[game % run * starts..].iter_mut().zip(&too_far).zip(&met) {
                let then = std::mem::replace(started, *met);
                now.iter_mut().zip(too_far).for_each(|(now, too_far)| *now -= then * too_far);
            }
            // Once the start is forgotten, every block of games keeps the same share.
            if (self.games - game).is_multiple_of(block) {
                let left: f64 = now.iter().sum();
                let kept = [left / earlier[0], earlier[0] / earlier[1], earlier[1] / earlier[2]];
                if left < 1e-12 {
                    return Ok(0.0);
                } else if game > 4 * block && (kept[0] - kept[1]).abs() + (kept[1] - kept[2]).abs() < 1e-14 {
                    return Ok(left * kept[0].powi(((self.games - game) / block) as i32));
                }
                earlier = [left, earlier[0], earlier[1]];
            }
        }
        Ok(now.iter().sum())
    }
}
