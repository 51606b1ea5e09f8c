//! Sets of properties: a bit for each, in board order, in two bytes.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::Simd;

use crate::Set;
use crate::games::board::SpaceId;
use crate::lanes::{BIT, Bytes, Mask, Operand, Splat, Table16, Table32};

/// A board's properties, for turning sets of spaces into bits and back.
#[derive(Clone, Copy)]
pub struct PropertyBits(pub Set<SpaceId>);

impl PropertyBits {
    pub fn of(self, spaces: Set<SpaceId>) -> u16 {
        self.0.iter().enumerate().map(|(bit, space)| u16::from(spaces.contains(space)) << bit).sum()
    }
}

/// A table of 16 sets of properties.
#[derive(Debug, Clone, Copy)]
pub struct Sets16([Table16; 2]);
/// A table of 32 sets of properties.
#[derive(Debug, Clone, Copy)]
pub struct Sets32([Table32; 2]);

impl Sets16 {
    pub fn from_fn(set: impl Fn(usize) -> u16) -> Self {
        Self([0, 1].map(|half| Table16::from_fn(|index| set(index).to_le_bytes()[half])))
    }

    #[inline(always)]
    pub fn at<S: Simd>(&self, index: Bytes<S>) -> Properties<S> {
        Properties([self.0[0].at(index), self.0[1].at(index)])
    }
}

impl Sets32 {
    pub fn from_fn(set: impl Fn(usize) -> u16) -> Self {
        Self([0, 1].map(|half| Table32::from_fn(|index| set(index).to_le_bytes()[half])))
    }

    #[inline(always)]
    pub fn at<S: Simd>(&self, index: Bytes<S>) -> Properties<S> {
        Properties([self.0[0].at(index), self.0[1].at(index)])
    }
}

const MEMBERS: Table16 = Table16::new([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);

/// A set of properties in each lane.
#[derive(Clone, Copy)]
pub struct Properties<S: Simd>(pub [Bytes<S>; 2]);

impl<S: Simd> Properties<S> {
    /// The property with this number; none for a space of another kind.
    #[inline(always)]
    pub fn of(property: Bytes<S>) -> Self {
        Sets16(BIT).at(property)
    }

    #[inline(always)]
    pub fn everywhere(simd: S, [low, high]: &[Splat; 2]) -> Self {
        Self([low.spread(simd), high.spread(simd)])
    }

    #[inline(always)]
    pub fn all_or_none(all: Mask<S>) -> Self {
        Self([all.bytes(); 2])
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> u16 {
        u16::from_le_bytes([self.0[0].lane(lane), self.0[1].lane(lane)])
    }

    #[inline(always)]
    pub fn is_empty(self) -> Mask<S> {
        (self.0[0] | self.0[1]).is_zero()
    }

    #[inline(always)]
    pub fn only(self, lanes: Mask<S>) -> Self {
        Self([self.0[0].only(lanes), self.0[1].only(lanes)])
    }

    #[inline(always)]
    pub fn or_where(self, lanes: Mask<S>, new: Self) -> Self {
        Self([self.0[0].or_where(lanes, new.0[0]), self.0[1].or_where(lanes, new.0[1])])
    }

    /// This set, or `others` in the lanes where this one is empty.
    #[inline(always)]
    pub fn or_else(self, others: Self) -> Self {
        self | others.only(self.is_empty())
    }

    #[inline(always)]
    pub fn nibbles(self) -> [Bytes<S>; 4] {
        let [low, high] = self.0;
        [low & 15, low >> 4, high & 15, high >> 4]
    }

    #[inline(always)]
    pub fn len(self) -> Bytes<S> {
        let [a, b, c, d] = self.nibbles();
        MEMBERS.at(a) + MEMBERS.at(b) + MEMBERS.at(c) + MEMBERS.at(d)
    }

    /// The number of the first property in the set; anything below 16 if the set is empty.
    #[inline(always)]
    pub fn first(self) -> Bytes<S> {
        const OF_LOW: Table16 = Table16::new([7, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0]);
        const OF_HIGH: Table16 = Table16::new([7, 4, 5, 4, 6, 4, 5, 4, 7, 4, 5, 4, 6, 4, 5, 4]);
        let in_second = self.0[0].is_zero();
        let byte = self.0[0] | self.0[1].only(in_second);
        OF_LOW.at(byte & 15).min(OF_HIGH.at(byte >> 4)) | (in_second.bytes() & 8)
    }

    /// The set of only the first property.
    #[inline(always)]
    pub fn lowest(self) -> Self {
        Self([self.0[0].lowest_bit(), self.0[1].lowest_bit().only(self.0[0].is_zero())])
    }

    /// The set of only the `n`th property, counted from 0.
    #[inline(always)]
    pub fn nth(self, mut n: Bytes<S>) -> Self {
        let [low, high] = self.0;
        let in_low = MEMBERS.at(low & 15) + MEMBERS.at(low >> 4);
        let is_high = in_low.at_most(n);
        n -= in_low.only(is_high);
        let mut byte = low.or_where(is_high, high);
        let in_nibble = MEMBERS.at(byte & 15);
        let is_past = in_nibble.at_most(n);
        n -= in_nibble.only(is_past);
        byte = byte & !(is_past.bytes() & 15);
        for skipped in 0..3 {
            byte = byte & (byte + n.signed_above(skipped).bytes());
        }
        Self([byte.lowest_bit().only(!is_high), byte.lowest_bit().only(is_high)])
    }
}

macro_rules! bytewise {
    ($($operator:ident $method:ident),*) => {$(
        impl<S: Simd> $operator for Properties<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    )*};
}
bytewise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<S: Simd> Not for Properties<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]])
    }
}
