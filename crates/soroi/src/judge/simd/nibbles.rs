//! Looking up sixteen bytes in every lane of a vector at once.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

/// Hands to a vector.
pub(crate) const WIDTH: usize = 32;

/// A byte shuffle looks up this many entries, so a card is a byte: its rank or the wild, then its suit or the wild.
pub(crate) const NIBBLE: usize = 16;

/// Sixteen bytes, once for each half of a vector.
pub(crate) type Lookup = [u8; WIDTH];

pub(crate) fn lookup(entry: impl Fn(usize) -> usize) -> Lookup {
    std::array::from_fn(|index| entry(index % NIBBLE) as u8)
}

#[inline(always)]
pub(crate) fn look_up<S: Simd>(simd: S, table: &Lookup, nibbles: u8x32<S>) -> u8x32<S> {
    u8x32::from_slice(simd, table).swizzle_dyn_within_blocks(nibbles)
}

/// Every bit in the lanes where two vectors agree, and none in the others.
#[inline(always)]
pub(crate) fn where_equal<S: Simd>(one: u8x32<S>, other: u8x32<S>) -> u8x32<S> {
    one.simd_eq(other).to_vector().bitcast()
}
