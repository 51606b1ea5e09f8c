//! A byte in each lane, and a yes or no in each lane.

use std::ops::{
    Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr, Sub,
    SubAssign,
};

use fearless_simd::prelude::{Bytes as _, *};

/// The most lanes that any instruction set has.
pub const MAX_LANES: usize = 64;

/// A byte in each lane. Arithmetic wraps.
#[derive(Clone, Copy)]
pub struct Bytes<S: Simd>(S::u8s);

/// Yes or no in each lane, as all ones or all zeros. The masks of `fearless_simd` are integers
/// under AVX-512, and logic on them would make a slow round trip through the scalar registers.
#[derive(Clone, Copy)]
pub struct Mask<S: Simd>(S::i8s);

/// A byte that is known only at run time, copied to every lane in advance so that it loads quickly.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub struct Splat([u8; MAX_LANES]);

impl Splat {
    pub fn new(byte: u8) -> Self {
        Self([byte; _])
    }

    #[inline(always)]
    pub fn byte(&self) -> u8 {
        self.0[0]
    }
}

/// Bytes, or one byte for every lane.
pub trait Operand<S: Simd>: Copy {
    fn spread(self, simd: S) -> Bytes<S>;
}

impl<S: Simd> Operand<S> for Bytes<S> {
    #[inline(always)]
    fn spread(self, _simd: S) -> Self {
        self
    }
}

impl<S: Simd> Operand<S> for u8 {
    #[inline(always)]
    fn spread(self, simd: S) -> Bytes<S> {
        Bytes::splat(simd, self)
    }
}

impl<S: Simd> Operand<S> for &Splat {
    #[inline(always)]
    fn spread(self, simd: S) -> Bytes<S> {
        Bytes::load(simd, &self.0)
    }
}

/// Defines methods of two operands that `fearless_simd` has under other names.
macro_rules! binary {
    ($($visibility:vis fn $name:ident -> $result:ident = |$a:ident, $b:ident| $value:expr;)*) => {$(
        #[inline(always)]
        $visibility fn $name(self, other: impl Operand<S>) -> $result<S> {
            let ($a, $b) = (self.0, other.spread(self.simd()).0);
            $result($value)
        }
    )*};
}

impl<S: Simd> Bytes<S> {
    pub const LANES: usize = S::u8s::LEN;

    #[inline(always)]
    pub fn splat(simd: S, byte: u8) -> Self {
        Self(S::u8s::splat(simd, byte))
    }

    /// The first [`LANES`](Self::LANES) of `bytes`.
    #[inline(always)]
    pub fn load(simd: S, bytes: &[u8]) -> Self {
        Self(S::u8s::from_slice(simd, &bytes[..Self::LANES]))
    }

    #[inline(always)]
    pub fn to_array(self) -> [u8; MAX_LANES] {
        let mut bytes = [0; MAX_LANES];
        self.0.store_slice(&mut bytes[..Self::LANES]);
        bytes
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> u8 {
        self.0.as_slice()[lane % Self::LANES]
    }

    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, byte: u8) {
        self.0.as_mut_slice()[lane % Self::LANES] = byte;
    }

    /// The same bits as a mask. Every byte must be 0 or 255.
    #[inline(always)]
    pub fn as_mask(self) -> Mask<S> {
        Mask(self.0.bitcast())
    }

    #[inline(always)]
    pub fn simd(self) -> S {
        self.0.token()
    }

    binary! {
        pub fn equals -> Mask = |a, b| a.simd_eq(b).to_vector().bitcast();
        pub fn at_most -> Mask = |a, b| a.simd_le(b).to_vector().bitcast();
        pub fn signed_above -> Mask = |a, b| a.bitcast::<S::i8s>().simd_gt(b.bitcast::<S::i8s>()).to_vector().bitcast();
        pub fn min -> Bytes = |a, b| a.min(b);
        pub fn max -> Bytes = |a, b| a.max(b);
        pub fn saturating_add -> Bytes = |a, b| a.saturating_add(b);
    }

    #[inline(always)]
    pub fn is_zero(self) -> Mask<S> {
        self.equals(0)
    }

    /// This in the lanes of `mask`, and zero elsewhere.
    #[inline(always)]
    pub fn only(self, mask: Mask<S>) -> Self {
        self & mask.bytes()
    }

    /// `new` in the lanes of `mask`, and this elsewhere.
    #[inline(always)]
    pub fn or_where(self, mask: Mask<S>, new: impl Operand<S>) -> Self {
        Self(S::mask8s::from_vector(mask.0.bitcast()).select(new.spread(self.simd()).0, self.0))
    }

    /// Adds 1 in the lanes of `mask`.
    #[inline(always)]
    pub fn counting(self, mask: Mask<S>) -> Self {
        self - mask.bytes()
    }

    /// This modulo `modulus`, where it is less than twice that.
    #[inline(always)]
    pub fn wrapped(self, modulus: impl Operand<S>) -> Self {
        self.min(self - modulus)
    }

    #[inline(always)]
    pub fn lowest_bit(self) -> Self {
        self & !(self - 1)
    }

    /// Each lane's entry of the 16 that every block of `table` holds.
    #[inline(always)]
    pub(super) fn index_block(self, table: S::u8s) -> Self {
        Self(table.swizzle_dyn_within_blocks(self.0))
    }

    /// Each lane's entry of `table`.
    #[inline(always)]
    pub(super) fn index_vector(self, table: S::u8s) -> Self {
        Self(table.swizzle_dyn(self.0))
    }

    #[inline(always)]
    pub(super) fn of_words(words: S::u64s) -> Self {
        Self(words.bitcast())
    }
}

impl<S: Simd> Mask<S> {
    #[inline(always)]
    pub fn splat(simd: S, yes: bool) -> Self {
        Self(S::i8s::splat(simd, -i8::from(yes)))
    }

    /// From a bit for each lane.
    #[inline(always)]
    pub fn from_bits(simd: S, bits: u64) -> Self {
        Self(S::mask8s::from_bitmask(simd, bits).to_vector().bitcast())
    }

    #[inline(always)]
    pub fn to_bits(self) -> u64 {
        S::mask8s::from_vector(self.0.bitcast()).to_bitmask()
    }

    /// 255 for yes and 0 for no.
    #[inline(always)]
    pub fn bytes(self) -> Bytes<S> {
        Bytes(self.0.bitcast())
    }
}

/// Implements operators. `$part` converts the `$other` operand for `fearless_simd`'s operator.
macro_rules! operators {
    ($type:ident $(+ $generic:ident)?, |$own:ident, $other:ident: $with:ty| $part:expr, $operator:ident $method:ident $(, $more:ident $methods:ident)*) => {
        impl<S: Simd $(, $generic: Operand<S>)?> $operator<$with> for $type<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $with) -> Self {
                let $own = self;
                Self($own.0.$method($part))
            }
        }
        operators!($type $(+ $generic)?, |$own, $other: $with| $part $(, $more $methods)*);
    };
    ($type:ident $(+ $generic:ident)?, |$own:ident, $other:ident: $with:ty| $part:expr) => {};
}

operators!(Bytes + T, |own, other: T| other.spread(own.simd()).0, Add add, Sub sub, BitAnd bitand, BitOr bitor, BitXor bitxor);
operators!(Bytes, |own, bits: u32| bits, Shl shl, Shr shr);
operators!(Mask, |own, other: Self| other.0, BitAnd bitand, BitOr bitor, BitXor bitxor);

macro_rules! assignments {
    ($type:ident, $($operator:ident $method:ident $symbol:tt),*) => {$(
        impl<S: Simd> $operator for $type<S> {
            #[inline(always)]
            fn $method(&mut self, other: Self) {
                *self = *self $symbol other;
            }
        }
    )*};
}

assignments!(Bytes, SubAssign sub_assign -, BitOrAssign bitor_assign |, BitXorAssign bitxor_assign ^);
assignments!(Mask, BitAndAssign bitand_assign &, BitOrAssign bitor_assign |);

impl<S: Simd> Not for Bytes<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl<S: Simd> Not for Mask<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// Visits the lanes whose bits are set.
#[inline(always)]
pub fn each_lane(mut bits: u64, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as usize % MAX_LANES);
        bits &= bits - 1;
    }
}
