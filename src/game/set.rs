//! Small numbered things, and sets of them in one machine word.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Serialize, Serializer};

/// One of at most 64 numbered things: a seat, a player, a space or a card of a deck.
pub trait Numbered: Copy {
    /// The one at this index, from 0.
    fn at(index: usize) -> Self;

    /// Its index, from 0.
    fn index(self) -> usize;

    /// The first `count` of them.
    fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(Self::at)
    }
}

/// Declares a [`Numbered`] type that indexes slices and is shown counting from `$first`.
macro_rules! numbered {
    ($(#[$doc:meta])* pub struct $name:ident from $first:literal) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u8);

        impl $name {
            #[doc = concat!("Its number in files and tables, from ", $first, ".")]
            pub fn number(self) -> u32 {
                u32::from(self.0) + $first
            }
        }

        impl $crate::Numbered for $name {
            #[inline]
            fn at(index: usize) -> Self {
                debug_assert!(index < 64);
                Self(index as u8)
            }

            #[inline]
            fn index(self) -> usize {
                self.0.into()
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
                to.serialize_u32(self.number())
            }
        }

        numbered!(@index $name, [T]);
        numbered!(@index $name, Vec<T>);
    };
    (@index $name:ident, $list:ty) => {
        impl<T> std::ops::Index<$name> for $list {
            type Output = T;

            #[inline]
            fn index(&self, at: $name) -> &T {
                &self[usize::from(at.0)]
            }
        }

        impl<T> std::ops::IndexMut<$name> for $list {
            #[inline]
            fn index_mut(&mut self, at: $name) -> &mut T {
                &mut self[usize::from(at.0)]
            }
        }
    };
}
pub(crate) use numbered;

/// A set of seats, spaces or the like. `&`, `|` and `-` combine sets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<T>(u64, PhantomData<T>);

impl<T: Numbered> Set<T> {
    /// The empty set.
    pub const EMPTY: Self = Self::from_bits(0);

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// The set of only `item`.
    pub fn of(item: T) -> Self {
        Self::from_bits(1 << item.index())
    }

    /// The set of the first `count` items. `count` is from 1 to 64.
    pub fn all(count: usize) -> Self {
        Self::from_bits(u64::MAX >> (64 - count))
    }

    /// The items with the highest score. There are several if they tie.
    ///
    /// ```
    /// use simulate::{Numbered, Seat, Set};
    ///
    /// let points = [3, 1, 3];
    /// let best = Set::best(Seat::all(3), |seat| points[seat]);
    /// assert_eq!(best.iter().map(Seat::number).collect::<Vec<_>>(), [1, 3]);
    /// ```
    #[inline]
    pub fn best<K: Ord + Copy>(items: impl IntoIterator<Item = T>, score: impl Fn(T) -> K) -> Self {
        let mut items = items.into_iter();
        let Some(first) = items.next() else { return Self::EMPTY };
        let (mut best, mut top) = (Self::of(first).0, score(first));
        for item in items {
            // This has no branches, which would be mispredicted half the time.
            let score = score(item);
            best *= u64::from(score <= top);
            best |= u64::from(score >= top) << item.index();
            top = top.max(score);
        }
        Self::from_bits(best)
    }

    /// Whether the set contains `item`.
    pub fn contains(self, item: T) -> bool {
        self.0 >> item.index() & 1 == 1
    }

    /// Whether the set contains all of `other`.
    pub fn includes(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// Adds `item`.
    pub fn insert(&mut self, item: T) {
        self.0 |= 1 << item.index();
    }

    /// Takes `item` out.
    pub fn remove(&mut self, item: T) {
        self.0 &= !(1 << item.index());
    }

    /// The number of members.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no members.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lowest member.
    pub fn first(self) -> Option<T> {
        (self.0 != 0).then(|| T::at(self.0.trailing_zeros() as usize))
    }

    /// The highest member.
    pub fn last(self) -> Option<T> {
        self.0.checked_ilog2().map(|index| T::at(index as usize))
    }

    /// The first member after `from`, wrapping round; `from` itself is a full lap away.
    pub fn next_after(self, from: T) -> Option<T> {
        let ahead = self.0 & (!1 << from.index());
        Self::from_bits(if ahead == 0 { self.0 } else { ahead }).first()
    }

    /// Its members in order from `first`, wrapping round.
    #[inline]
    pub(crate) fn round_from(self, first: T) -> impl Iterator<Item = T> {
        let later = self & Self::from_bits(!0 << first.index());
        later.iter().chain((self - later).iter())
    }

    /// Its members, lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = T> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl<T: Numbered> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Numbered> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.0 & other.0)
    }
}

impl<T: Numbered> BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.0 | other.0)
    }
}

impl<T: Numbered> Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_bits(self.0 & !other.0)
    }
}

impl<T: Numbered> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::EMPTY, |set, item| set | Self::of(item))
    }
}

impl<T: Numbered + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Numbered + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
