use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering};

/// A seed for a request that names none, short enough to type again.
///
/// WebAssembly has no entropy of its own, so there the seeds repeat from one start to the next; pass your own.
pub fn fresh_seed() -> u64 {
    static CALLS: AtomicU64 = AtomicU64::new(0);
    RandomState::new().hash_one(CALLS.fetch_add(1, Ordering::Relaxed)) % 1_000_000_000_000
}
