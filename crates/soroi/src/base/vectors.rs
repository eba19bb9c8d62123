//! Which vector instructions the hot loops use.

use std::sync::atomic::{AtomicBool, Ordering};

use fearless_simd::Level;

static IS_HELD_TO_AVX2: AtomicBool = AtomicBool::new(false);

/// Keeps later jobs off AVX-512, so that the benchmark can show what most processors give. Answers do not change.
pub fn hold_to_avx2() {
    IS_HELD_TO_AVX2.store(true, Ordering::Relaxed);
}

pub(crate) fn best_level() -> Level {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    if IS_HELD_TO_AVX2.load(Ordering::Relaxed) {
        return best.as_avx2().map_or(best, Level::Avx2);
    }
    best
}
