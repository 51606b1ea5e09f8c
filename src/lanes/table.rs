//! Small tables that every lane looks up at once, with byte shuffles.

use fearless_simd::{prelude::*, u8x16};

use super::{Bytes, Lanewise, MOST_LANES};

/// Sixteen bytes. An index must be below 16.
#[derive(Debug, Clone, Copy)]
pub struct Table16([u8; 16]);

impl Table16 {
    pub const fn new(entries: [u8; 16]) -> Self {
        Self(entries)
    }

    pub fn from_fn(entry: impl FnMut(usize) -> u8) -> Self {
        Self(std::array::from_fn(entry))
    }

    #[inline(always)]
    pub fn at<S: Simd>(&self, simd: S, index: Bytes<S>) -> Bytes<S> {
        Bytes::<S>::block_splat(u8x16::load_array(simd, self.0)).swizzle_dyn_within_blocks(index)
    }
}

/// Thirty-two bytes. An index must be below 32.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub struct Table32([u8; MOST_LANES]);

impl Table32 {
    pub fn from_fn(mut entry: impl FnMut(usize) -> u8) -> Self {
        Self(std::array::from_fn(|index| if index < 32 { entry(index) } else { 0 }))
    }

    #[inline(always)]
    pub fn at<S: Simd>(&self, simd: S, index: Bytes<S>) -> Bytes<S> {
        if Bytes::<S>::LEN == MOST_LANES {
            return Bytes::<S>::from_slice(simd, &self.0).swizzle_dyn(index);
        }
        let halves = self.0.as_chunks().0;
        let (low, high) =
            (Table16(halves[0]).at(simd, index & 15), Table16(halves[1]).at(simd, index & 15));
        high.or_where((index & 15).simd_eq(index), low)
    }
}
