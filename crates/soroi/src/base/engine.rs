//! The engines that a job's plan may take in place of its plain one.

/// Every answer is the same whichever of these run. A test holds them to that by forcing each in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    // In `judge`, in place of a search.
    BitTests,
    Table,
    FiveCards,
    UsualDeck,
    UsualHand,
    Memo,
    // In `count`, in place of judging every deal.
    Sweep,
    OneKind,
    ShortHolds,
    HolePairs,
    ByColumns,
    // In `points`, in place of playing rounds out.
    LastTurn,
    ByClasses,
    // In `draw`, in place of playing games out.
    Once,
    ByLayers,
    BySubsets,
    BySymmetry,
    // In `draw`, in place of counting the whole ladder for every hold of a reach.
    Ceilings,
    // In `payback`, in place of listing every hold's endings.
    ByPays,
    // In `payback`, in place of following a session game by game.
    ByFrequencies,
    // In `equity`, in place of settling each deal alone.
    ByRanks,
    ListedDeals,
    Duel,
    PickTable,
    FoldedBoards,
    Batches,
}

impl Engine {
    /// Whether a plan takes this engine, which applies to the job.
    #[inline(always)]
    pub fn is_taken(self, repays: bool) -> bool {
        self.attempt(repays, || Some(())).is_some()
    }

    /// The steps within which this engine repays, where the plain one would take so many.
    pub fn steps_to_beat(self, plain: f64) -> f64 {
        if self.is_forced() { f64::INFINITY } else { plain }
    }

    #[cfg(not(test))]
    fn is_forced(self) -> bool {
        false
    }

    /// Starts this engine if it is thought to repay. `start` gives `None` where it turns out not to apply.
    #[cfg(not(test))]
    #[inline(always)]
    pub fn attempt<T>(self, repays: bool, start: impl FnOnce() -> Option<T>) -> Option<T> {
        repays.then(start)?
    }
}

/// Every vector back end that this processor can run, the plainest first.
#[cfg(test)]
pub(crate) fn test_levels() -> Vec<fearless_simd::Level> {
    use fearless_simd::Level;

    let best = Level::new();
    let mut levels = vec![Level::baseline(), best];
    #[cfg(feature = "scalar-back-end")]
    levels.insert(0, Level::fallback());
    #[cfg(target_arch = "x86_64")]
    levels.extend(best.as_sse4_2().map(Level::Sse4_2).into_iter().chain(best.as_avx2().map(Level::Avx2)));
    levels.dedup_by_key(|level| format!("{level:?}"));
    levels
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    thread_local! {
        /// While engines are forced: a bit for each that is allowed, and for each that has run.
        static FORCED: Cell<Option<(u32, u32)>> = const { Cell::new(None) };
    }

    impl Engine {
        /// Runs a job on this thread with just these engines, whether they repay or not, and says if they all ran.
        pub fn forcing<T>(engines: &[Self], job: impl FnOnce() -> T) -> (T, bool) {
            let allowed = engines.iter().map(|&engine| 1 << engine as u32).sum();
            FORCED.set(Some((allowed, 0)));
            (job(), FORCED.take() == Some((allowed, allowed)))
        }

        pub fn is_forced(self) -> bool {
            FORCED.get().is_some_and(|(allowed, _)| allowed >> self as u32 & 1 == 1)
        }

        pub fn attempt<T>(self, repays: bool, start: impl FnOnce() -> Option<T>) -> Option<T> {
            let started = (self.is_forced() || (repays && FORCED.get().is_none())).then(start)??;
            FORCED.set(FORCED.get().map(|(allowed, ran)| (allowed, ran | 1 << self as u32)));
            Some(started)
        }
    }
}
