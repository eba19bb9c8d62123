//! A deal from one deck against a deal from another.

use std::collections::BTreeMap;

use super::finish::Finish;
use crate::base::{Count, Error, Result, Z, say};
use crate::deal::Dealer;
use crate::enumerate::Symmetry;
use crate::judge::{Judge, Strength};
use crate::model::{Bias, Kind, Query, Rules, SuitTiebreak};

/// Steps for each side at normal effort, and what a deal costs to visit and to sample besides its judging.
const STEPS: f64 = 6e8;
const VISIT_STEPS: f64 = 25.0;
const SAMPLE_STEPS: f64 = 1500.0;
const LOOKUP_STEPS: f64 = 8.0;

/// How a deal from one deck fares against a deal from another. See [`Query::versus`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Versus {
    wins: f64,
    ties: f64,
    losses: f64,
    trials: Option<u64>,
}

impl Versus {
    /// The chance that the first deal is the stronger.
    pub fn win_probability(self) -> f64 {
        self.wins
    }

    /// The chance that the two are equal.
    pub fn tie_probability(self) -> f64 {
        self.ties
    }

    /// The chance that the second is the stronger.
    pub fn loss_probability(self) -> f64 {
        self.losses
    }

    /// If a deck had too many deals to judge them all, the fewest that were sampled from one.
    pub fn trials(self) -> Option<u64> {
        self.trials
    }

    /// For a sample, a 95% margin that holds for each of the chances.
    pub fn margin(self) -> Option<f64> {
        self.trials.map(|trials| Z / 2.0 / (trials as f64).sqrt())
    }
}

/// The chance of each strength, weakest first, and the size of the sample if it is one.
type Spread = (Vec<(Strength, f64)>, Option<u64>);

impl Query {
    /// The chance that this deal beats one from another deck, kickers counted. The two share no cards.
    ///
    /// ```
    /// let thinned = soroi::Setup::new().remove_cards("2 3 4").build()?;
    /// let versus = thinned.query().versus(&soroi::Rules::standard().query())?;
    /// assert!(versus.win_probability() > 0.6 && versus.margin().is_none());
    /// # Ok::<(), soroi::Error>(())
    /// ```
    ///
    /// # Errors
    /// The two sets of rules rank hands differently, or the cards do not fit the deck or the deal.
    pub fn versus(&self, other: &Self) -> Result<Versus> {
        check_comparable(&self.rules, &other.rules)?;
        let ((ours, our_trials), (theirs, their_trials)) = (self.spread(self.seed)?, other.spread(!self.seed)?);
        let (mut wins, mut ties, mut below, mut theirs) = (0.0, 0.0, 0.0, theirs.into_iter().peekable());
        for (strength, chance) in ours {
            while let Some((_, weaker)) = theirs.next_if(|&(other, _)| other < strength) {
                below += weaker;
            }
            wins += chance * below;
            ties += chance * theirs.peek().filter(|&&(other, _)| other == strength).map_or(0.0, |&(_, equal)| equal);
        }
        let losses = Some(1.0 - wins - ties).filter(|&losses| losses > 1e-14).unwrap_or(0.0);
        Ok(Versus { wins, ties, losses, trials: our_trials.into_iter().chain(their_trials).min() })
    }

    fn spread(&self, seed: u64) -> Result<Spread> {
        let (rules, position, steps) = (&self.rules, self.position()?, self.control.allowance(STEPS));
        let judging = |deals: f64| LOOKUP_STEPS * Judge::<Strength>::cost(rules, deals);
        let finish =
            Finish::new(position.known(), position.stock.clone(), &Symmetry::of_strengths(rules), position.draws);
        let visits = finish.visits();
        let pity = self.pity_at(&position);
        let goes_by_kind = pity.is_none_or(|pity| pity.aim().probe(rules).is_none());
        if goes_by_kind && position.partial(rules).own_draws == 0 && visits * (VISIT_STEPS + judging(visits)) <= steps {
            let strengths = finish.strengths(&Judge::new(rules, visits), &self.control)?;
            let mut scored = vec![0; rules.kinds().len()];
            strengths.iter().for_each(|&(strength, deals)| scored[strength.kind_index()] += deals);
            let counts: Vec<_> = scored.iter().map(|&deals| deals.into()).collect();
            let chances = match pity {
                Some(pity) => pity.adjust(&counts, &pity.aim().hits(&counts, None))?,
                None => self.bias_at(&position, &counts)?.adjust(&Count::shares(&counts)),
            };
            let chance = |(strength, deals): (Strength, u64)| {
                (strength, chances[strength.kind_index()] * deals as f64 / scored[strength.kind_index()] as f64)
            };
            return Ok((strengths.into_iter().map(chance).collect(), None));
        }
        let tries = match self.bias {
            Bias::Luck(luck) => luck.value().abs().ceil(),
            Bias::Rates(_) | Bias::Pity(_) => 4.0,
        };
        let trials =
            (steps / (SAMPLE_STEPS + judging(1e5) + tries * judging(0.0)) / 1000.0).ceil().min(200.0) as u64 * 1000;
        let (mut dealer, judge) = (Dealer::new(rules, seed), Judge::<Strength>::new(rules, trials as f64));
        dealer.set_bias(self.bias.clone())?;
        let mut deals = BTreeMap::<Strength, f64>::new();
        for _ in 0..trials {
            self.control.poll()?;
            *deals.entry(judge.judge(&dealer.deal_afresh(self, None)?)).or_default() += 1.0;
        }
        Ok((deals.into_iter().map(|(strength, deals)| (strength, deals / trials as f64)).collect(), Some(trials)))
    }
}

fn check_comparable(one: &Rules, other: &Rules) -> Result<()> {
    let tiebreak = |rules: &Rules| {
        (rules.suit_tiebreak() != SuitTiebreak::Off).then(|| (rules.suit_tiebreak(), rules.deck().suits().to_vec()))
    };
    let manner = |rules: &Rules| (rules.score(), rules.is_low(), rules.is_low() && rules.ace_low(), tiebreak(rules));
    let difference = if !one.kinds().iter().map(Kind::id).eq(other.kinds().iter().map(Kind::id)) {
        say!("their ladders differ", "役の種類か順位が違う")
    } else if one.deck().ranks() != other.deck().ranks() {
        say!(
            "their lists of ranks differ; take cards out with `remove` to keep the list",
            "ランクの並びが違う（`remove` でカードを除けば並びは変わりません）"
        )
    } else if manner(one) != manner(other) {
        say!("they settle equal kinds differently", "同じ役どうしの比べ方が違う")
    } else {
        return Ok(());
    };
    Err(Error::unsupported(say!(
        "neither deal can be said to beat the other, because {difference}",
        "{difference}ため、どちらの手が勝つかは決められません",
        difference
    )))
}
