//! Small tables that every lane looks up at once, with byte shuffles.

use fearless_simd::{prelude::*, u8x16};

use super::Bytes;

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
        index.index_block(S::u8s::block_splat(u8x16::load_array(simd, self.0)))
    }
}

/// Thirty-two bytes. An index must be below 32.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub struct Table32([u8; 64]);

impl Table32 {
    pub fn from_fn(mut entry: impl FnMut(usize) -> u8) -> Self {
        Self(std::array::from_fn(|index| if index < 32 { entry(index) } else { 0 }))
    }

    #[inline(always)]
    pub fn at<S: Simd>(&self, simd: S, index: Bytes<S>) -> Bytes<S> {
        if S::u8s::LEN == self.0.len() {
            return index.index_vector(S::u8s::from_slice(simd, &self.0));
        }
        let halves = self.0.as_chunks().0;
        let (low, high) =
            (Table16(halves[0]).at(simd, index & 15), Table16(halves[1]).at(simd, index & 15));
        high.or_where((index & 15).equals(index), low)
    }
}
