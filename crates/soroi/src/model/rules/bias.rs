use super::checked::Checked;
use super::luck::Luck;
use super::pity::Pity;
use super::rates::Rates;
use crate::base::{Count, Error, Result, say};

/// How a dealer departs from fairness. Luck and rates go by the kind scored, and treat a kind's deals alike. Pity goes by the
/// deals before, and leaves a draw fair.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Bias {
    Luck(Luck),
    Rates(Rates),
    Pity(Pity),
}

impl Bias {
    pub const FAIR: Self = Self::Luck(Luck::FAIR);

    pub fn is_fair(&self) -> bool {
        *self == Self::FAIR
    }

    pub fn pity(&self) -> Option<&Pity> {
        if let Self::Pity(pity) = self { Some(pity) } else { None }
    }

    /// What is left of it once the cards are dealt.
    pub fn of_draws(&self) -> Self {
        if self.pity().is_some() { Self::FAIR } else { self.clone() }
    }

    pub fn check(&self, rules: &std::sync::Arc<Checked>) -> Result<()> {
        match self {
            Self::Luck(_) => Ok(()),
            Self::Rates(rates) => rates.check(rules),
            Self::Pity(pity) if rules.ladder.kinds.contains(pity.aim().kind()) => Ok(()),
            Self::Pity(_) => {
                Err(Error::conflict(say!("the pity was set under other rules", "この天井は別のルールのものです")))
            }
        }
    }

    /// The chance of each kind in a draw, from its fair chance. Both run strongest first.
    pub fn adjust(&self, fair: &[f64]) -> Vec<f64> {
        match self {
            Self::Luck(luck) => luck.adjust(fair),
            Self::Rates(rates) => rates.adjust(fair),
            Self::Pity(_) => fair.to_vec(),
        }
    }

    /// The bias of a whole deal, given how many score as each kind. Rates stay exact when cards are out of the deck.
    pub fn of_whole_deal(&self, scored: &[Count]) -> Result<Self> {
        match self {
            Self::Luck(_) | Self::Pity(_) => Ok(self.clone()),
            Self::Rates(rates) => rates.refit(scored).map(Self::Rates),
        }
    }
}

/// The mean worth of a deal, given the deals that score as each kind and the sum of their worths.
///
/// A bias goes by the kind alone, so within a kind it changes nothing.
pub(crate) fn mean_worth(scored: &[Count], worths: &[f64], bias: &Bias) -> f64 {
    let total = Count::total(scored.iter().copied());
    if bias.is_fair() {
        // One division, so that equal values of different holds come out equal. Adding zero turns -0 into 0.
        return worths.iter().sum::<f64>() / total.to_f64() + 0.0;
    }
    let kinds = bias.adjust(&Count::shares(scored)).into_iter().zip(scored).zip(worths);
    kinds
        .filter(|((_, count), _)| **count != Count::ZERO)
        .map(|((chance, count), worth)| chance * (worth / count.to_f64()))
        .fold(0.0, |sum, more| sum + more)
}
