//! What AVX2 can do and the portable vectors cannot say. Other processors take a longer way.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{
    __m256i, _MM_HINT_T0, _MM_HINT_T1, _mm_prefetch, _mm256_unpackhi_epi16, _mm256_unpacklo_epi16,
};

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

/// The bytes that memory hands over at once.
pub(crate) const CACHE_LINE: usize = 64;

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn prefetch_avx2(avx2: Avx2, address: *const u8, is_soon: bool) {
        if is_soon {
            _mm_prefetch::<_MM_HINT_T0>(address.cast());
        } else {
            _mm_prefetch::<_MM_HINT_T1>(address.cast());
        }
    }
);

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn interleave_avx2(avx2: Avx2, one: __m256i, other: __m256i) -> (__m256i, __m256i) {
        (_mm256_unpacklo_epi16(one, other), _mm256_unpackhi_epi16(one, other))
    }
);

/// Has the line at an address sent to the first cache if it is wanted soon, and otherwise to the second. It is only a hint, so any address will do.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) fn prefetch<S: Simd>(simd: S, address: *const u8, is_soon: bool) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        prefetch_avx2(avx2, address, is_soon);
    }
}

/// Fetches so many bytes of a long array that are wanted soon, and as many from further on. It gives the address after the first.
#[inline(always)]
pub(crate) fn prefetch_on<S: Simd>(simd: S, start: *const u8, bytes: usize) -> *const u8 {
    const FURTHER: usize = 19 << 10;
    for line in 0..bytes / CACHE_LINE {
        prefetch(simd, start.wrapping_add(FURTHER + line * CACHE_LINE), false);
        prefetch(simd, start.wrapping_add(line * CACHE_LINE), true);
    }
    start.wrapping_add(bytes)
}

/// The high nibbles of some bytes, to be looked up. Where a low nibble is 8 or more, the byte before may look up 0.
#[inline(always)]
pub(crate) fn high_nibbles<S: Simd>(bytes: u8x32<S>) -> u8x32<S> {
    // Its shuffle ignores the three bits that a shift of whole words brings in.
    #[cfg(target_arch = "x86_64")]
    if bytes.simd.level().as_avx2().is_some() {
        return (bytes.bitcast::<u16x16<S>>() >> 4).bitcast();
    }
    bytes >> 4
}

/// Interleaves the lower halves of two vectors, and apart from them the upper halves.
#[inline(always)]
pub(crate) fn interleave_halves<S: Simd>(one: u16x16<S>, other: u16x16<S>) -> (u16x16<S>, u16x16<S>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = one.simd.level().as_avx2() {
        let (first, second) = interleave_avx2(avx2, one.into(), other.into());
        return (first.simd_into(one.simd), second.simd_into(one.simd));
    }
    let (one, other) = (one.split(), other.split());
    let (lower, upper) = (one.0.interleave(other.0), one.1.interleave(other.1));
    (lower.0.combine(upper.0), lower.1.combine(upper.1))
}
