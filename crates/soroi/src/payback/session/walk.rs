//! The credits as a walk over whole steps.

use super::fourier::Complex;
use crate::base::{Error, Result, say};
use crate::payback::one_game::OneGame;

/// Less than e to the minus this is as good as never.
pub(super) const NEVER: f64 = 36.0;
/// The most parts that a credit is cut into.
const FINEST: u32 = 10_000;

/// Each step with its chance.
pub(super) type Steps = Vec<(i64, f64)>;

#[derive(Clone, Debug)]
pub(super) struct Walk {
    pub games: usize,
    /// The credits in a step, as a fraction.
    unit: (f64, f64),
    /// The steps after a fair deal that misses pity's aim, which are all of them if there is no pity; after one that meets it;
    /// and after a forced one.
    pub steps: [Steps; 3],
    /// The deals within which pity comes.
    pub pity: Option<usize>,
    /// The share of deals that it forces.
    forced: f64,
}

/// Where a walk ends.
pub(super) struct Ends {
    /// Each place with its chance, from the lowest.
    pub places: Steps,
    pub ruin: f64,
}

impl Walk {
    /// With `unless_aim`, the games that meet the aim are left out, so the chances add up to that of never meeting it.
    pub fn new(game: &OneGame, games: usize, unless_aim: bool) -> Result<Self> {
        let nets = |parts: f64| game.ways.iter().map(move |way| (way.pay - 1.0) * parts);
        let is_whole = |&parts: &f64| nets(parts).all(|net| (net - net.round()).abs() <= 1e-9 + 1e-15 * net.abs());
        let parts = (1..=FINEST).map(f64::from).find(is_whole).ok_or_else(|| {
            Error::unsupported(say!(
                "a session counts credits in at most {FINEST} parts; round the pays to four decimals",
                "クレジットは {FINEST} 分の1の単位までしか数えられません。配当を小数第4位までにしてください"
            ))
        })?;
        let unit = nets(parts).fold(0, |unit, net| common_factor(unit, net.round().abs() as i64)).max(1);
        let mut steps = [Steps::new(), Steps::new(), Steps::new()];
        for (way, net) in game.ways.iter().zip(nets(parts)).filter(|(way, _)| !(unless_aim && way.meets_aim)) {
            let (steps, step) = (&mut steps[usize::from(way.meets_pity)], net.round() as i64 / unit);
            match steps.iter_mut().find(|known| known.0 == step) {
                Some(known) => known.1 += way.chance,
                None => steps.push((step, way.chance)),
            }
        }
        let promised = game.chance_that(|way| way.meets_pity);
        steps[2] = steps[1].iter().map(|&(step, chance)| (step, chance / promised)).collect();
        let pity = game.pity.as_ref().map(|pity| pity.deals() as usize);
        let pity =
            pity.filter(|&deals| deals <= games && (deals - 1) as f64 * -(-promised).ln_1p() < NEVER || deals == 1);
        if pity.is_none() {
            steps = [steps[..2].concat(), Steps::new(), Steps::new()];
        }
        let forced = pity.and(game.pity.as_ref()).map_or(0.0, |pity| pity.forced_share(promised));
        Ok(Self { games, unit: (unit as f64, parts), steps, pity, forced })
    }

    pub fn credits(&self, steps: i64) -> f64 {
        steps as f64 * self.unit.0 / self.unit.1
    }

    /// The steps down at which a bankroll falls under one credit, unless the games are too few to get there.
    pub fn depth(&self, bankroll: f64) -> Option<i64> {
        let depth = ((bankroll - 1.0) * self.unit.1 / self.unit.0 + 1e-9).floor() + 1.0;
        (depth <= -(self.span().0 as f64) * self.games as f64).then_some(depth as i64)
    }

    /// The lowest step and the highest.
    pub fn span(&self) -> (i64, i64) {
        self.steps.iter().flatten().fold((0, 0), |(low, high), &(step, _)| (low.min(step), high.max(step)))
    }

    /// The mean product, over all the games, of a factor for each step.
    ///
    /// Under pity, `renewed` has the part of the product that was at a count of no misses, after each of the latest games.
    /// What was there N - 1 games ago, and has missed ever since, is what is now forced.
    pub fn mean_product(&self, factor: impl Fn(i64) -> Complex) -> Complex {
        let mean =
            |steps: &Steps| steps.iter().fold(Complex::default(), |sum, &(step, chance)| sum + factor(step) * chance);
        let [miss, hit, forced] = self.steps.each_ref().map(mean);
        let Some(deals) = self.pity else { return miss.power(self.games) };
        let (all_miss, mut total, mut renewed, mut quiet) =
            (miss.power(deals - 1), Complex::ONE, vec![Complex::ONE], 0);
        for game in 0..self.games {
            let due = (game + 1).checked_sub(deals).map_or(Complex::default(), |then| renewed[then] * all_miss);
            let anew = (total - due) * hit + due * forced;
            total = anew + (total - due) * miss;
            renewed.push(anew);
            quiet = if total.size_squared() + (anew * all_miss).size_squared() > 1e-34 { 0 } else { quiet + 1 };
            if quiet > deals || !total.re.is_finite() {
                break;
            }
        }
        total
    }

    /// The lowest and the highest place where the walk would end, were it never stopped.
    pub fn window(&self) -> (i64, i64) {
        let games = self.games as f64;
        let mean = |steps: &Steps| steps.iter().map(|&(step, chance)| step as f64 * chance).sum::<f64>();
        let [miss, hit, forced] = self.steps.each_ref().map(mean);
        let drift = (1.0 - self.forced) * (miss + hit) + self.forced * forced;
        let beyond = |sign: f64| {
            let spread =
                |rate: f64| self.mean_product(|step| Complex::real((sign * rate * (step as f64 - drift)).exp())).re;
            sign * farthest(|rate| Some(spread(rate)).filter(|&spread| spread > 1e-12).map_or(f64::NAN, f64::ln))
        };
        let (low, high) = self.span();
        let first = (games * drift + beyond(-1.0)).max(games * low as f64).floor();
        (first as i64, (games * drift + beyond(1.0)).min(games * high as f64).ceil().max(first) as i64)
    }
}

/// How far something can stray, by Chernoff's bound, given the logarithm of the mean of e^(rate × it).
pub(super) fn farthest(log_mean: impl Fn(f64) -> f64) -> f64 {
    rates().map(|rate| (NEVER + log_mean(rate)) / rate).fold(f64::INFINITY, f64::min)
}

/// Any rate gives a true bound, so a coarse choice of them only costs a little room.
pub(super) fn rates() -> impl Iterator<Item = f64> {
    (-56..6).map(|power| (f64::from(power) / 2.0).exp2())
}

fn common_factor(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { common_factor(other, one % other) }
}
