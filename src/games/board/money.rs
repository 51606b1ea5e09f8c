//! Money, and who can hold it.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Sub, SubAssign};

use serde::{Serialize, Serializer};

use crate::settings::Node;
use crate::{Result, Seat};

/// Whole dollars, or whatever the rules' `currency` is. It prints as dollars.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Money(pub i64);

impl Money {
    /// No money.
    pub const ZERO: Self = Self(0);

    /// The most that a setting may be. The longest game then stays far from overflow.
    pub(crate) const MAX: Self = Self(100_000_000);

    pub(crate) fn read(node: &Node) -> Result<Self> {
        Ok(Self(node.whole(0..=Self::MAX.0 as u32)?.into()))
    }

    /// The amount as a counter takes it. Cash and payments are never negative.
    pub(crate) fn count(self) -> u64 {
        debug_assert!(self >= Self::ZERO);
        self.0 as u64
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Money {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<i64> for Money {
    type Output = Self;

    fn mul(self, factor: i64) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<i64> for Money {
    type Output = Self;

    fn div(self, divisor: i64) -> Self {
        Self(self.0 / divisor)
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Money {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// One side of a payment. In JSON it is `"bank"`, `"pot"` or a seat's number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Account {
    /// The bank, which never runs out.
    Bank,
    /// The Free Parking pot.
    Pot,
    /// A player.
    Seat(Seat),
}

impl Serialize for Account {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match self {
            Self::Bank => serializer.serialize_str("bank"),
            Self::Pot => serializer.serialize_str("pot"),
            Self::Seat(seat) => seat.serialize(serializer),
        }
    }
}
