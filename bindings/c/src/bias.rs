//! How a dealer departs from fair.

use std::ffi::c_char;

use soroi::{Dealer, Luck, Pity, Query, Rates};
use soroi_api::Result;

use crate::arguments::{array, hand_over, owned_output, release, shared, utf8};
use crate::position::one_thread;
use crate::status::guard;
use crate::{SoroiRules, SoroiStatus};

/// How a dealer departs from fair, for dealing and for the hints that must agree with it. Wherever one is taken, NULL
/// stands for the rules' own: their `[dealer]` table, or else a fair deal.
pub struct SoroiBias(Bias);

enum Bias {
    Luck(Luck),
    Rates(Rates),
    Pity(Pity),
}

impl SoroiBias {
    /// The bias that a dealer has now.
    pub(crate) fn of(dealer: &Dealer) -> Self {
        let other = dealer.rates().cloned().map(Bias::Rates).or(dealer.pity().cloned().map(Bias::Pity));
        Self(other.unwrap_or(Bias::Luck(dealer.luck())))
    }

    pub(crate) fn give_to_dealer(&self, dealer: &mut Dealer) -> Result<()> {
        match &self.0 {
            Bias::Luck(luck) => dealer.set_luck(*luck),
            Bias::Rates(rates) => dealer.set_rates(rates)?,
            Bias::Pity(pity) => dealer.set_pity(pity)?,
        }
        Ok(())
    }

    pub(crate) fn give_to_query(&self, query: Query) -> Query {
        match &self.0 {
            Bias::Luck(luck) => query.luck(*luck),
            Bias::Rates(rates) => query.rates(rates),
            Bias::Pity(pity) => query.pity(pity),
        }
    }
}

/// How often one kind is to come.
#[repr(C)]
pub struct SoroiRate {
    /// The kind's id or name.
    pub kind: *const c_char,
    /// The chance that a deal scores as it, from 0 to 1.
    pub rate: f64,
}

/// Makes each deal or draw the best of 1 + `luck` fair tries, or the worst if it is negative. A luck of 0 is fair,
/// whatever the rules say.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_bias_luck(luck: f64, bias: *mut *mut SoroiBias) -> SoroiStatus {
    // SAFETY: the header's contract makes the pointer null or valid.
    guard(|| unsafe {
        let bias = owned_output(bias, "bias")?;
        *bias = hand_over(SoroiBias(Bias::Luck(Luck::new(luck)?)));
        Ok(())
    })
}

/// Fixes how often each of `count` kinds is dealt under these rules. The other kinds share the rest in their fair
/// proportions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_bias_rates(
    rules: *const SoroiRules,
    wanted: *const SoroiRate,
    count: usize,
    bias: *mut *mut SoroiBias,
) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid.
    guard(|| unsafe {
        let bias = owned_output(bias, "bias")?;
        let wanted = array(wanted, count, "wanted")?.iter().map(|item| Ok((utf8(item.kind, "kind")?, item.rate)));
        let wanted = wanted.collect::<Result<Vec<_>>>()?;
        let rates = shared(rules, "rules")?.rules.rates_with(&wanted, &one_thread())?;
        *bias = hand_over(SoroiBias(Bias::Rates(rates)));
        Ok(())
    })
}

/// Promises an aim, such as "two-pair+", at least once in so many `deals` under these rules. Other deals are fair, and so
/// are all draws. The dealer keeps the count; see soroi_dealer_misses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_bias_pity(
    rules: *const SoroiRules,
    aim: *const c_char,
    deals: u64,
    bias: *mut *mut SoroiBias,
) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid.
    guard(|| unsafe {
        let bias = owned_output(bias, "bias")?;
        let pity = shared(rules, "rules")?.rules.pity_with(utf8(aim, "aim")?, deals, &one_thread())?;
        *bias = hand_over(SoroiBias(Bias::Pity(pity)));
        Ok(())
    })
}

/// Releases a bias. A dealer that was given it keeps its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_bias_free(bias: *mut SoroiBias) {
    // SAFETY: the header's contract makes the handle null or live.
    unsafe { release(bias) }
}
