//! Tools for playing many games at once, one in each byte of a vector. They know no game.
//!
//! Code here and in a lane engine is generic over [`Simd`], and is compiled once for each
//! instruction set. That takes `#[inline(always)]` on every function that touches a vector.

mod bit_counter;
mod instruction_set;
mod streams;
mod table;

use fearless_simd::prelude::*;

pub use bit_counter::BitCounter;
pub use instruction_set::InstructionSet;
pub use streams::{BYTES_A_WORD, Streams};
pub use table::{Table16, Table32};

/// The most lanes that any instruction set has.
pub const MOST_LANES: usize = 64;

/// A byte in each lane.
pub type Bytes<S> = <S as Simd>::u8s;

/// Yes or no in each lane.
pub type Mask<S> = <S as Simd>::mask8s;

/// What the rules of a game ask of [`Bytes`], beyond arithmetic and comparison.
pub trait Lanewise<S: Simd>: SimdInt<S, Element = u8> {
    /// This in the lanes of `mask`, and zero elsewhere.
    #[inline(always)]
    fn only(self, mask: Self::Mask) -> Self {
        mask.select(self, Self::splat(self.token(), 0))
    }

    /// `new` in the lanes of `mask`, and this elsewhere.
    #[inline(always)]
    fn or_where(self, mask: Self::Mask, new: impl SimdInto<Self, S>) -> Self {
        mask.select(new.simd_into(self.token()), self)
    }

    /// One more in the lanes of `mask`.
    #[inline(always)]
    fn counting(self, mask: Self::Mask) -> Self {
        self.or_where(mask, self + 1)
    }

    #[inline(always)]
    fn is_zero(self) -> Self::Mask {
        self.simd_eq(0)
    }

    /// This modulo `modulus`, where it is less than twice that.
    #[inline(always)]
    fn wrapped(self, modulus: u8) -> Self {
        self.min(self - modulus)
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & (self - 1)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u8>> Lanewise<S> for V {}

/// The numbers of the lanes whose bits are set.
#[inline(always)]
pub fn each_lane(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lane)
    })
}
