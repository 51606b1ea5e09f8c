//! A number for each of three time horizons, so that one vector operation handles all three.

use std::ops::{Add, AddAssign, Div, Mul, Sub};

/// The horizons are the next turn, the next few turns, and the far future.
pub const HORIZONS: usize = 3;

/// A number for each horizon. The fourth number is padding, which fills a vector register.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(16))]
pub struct Horizons(pub [f32; 4]);

impl Horizons {
    #[inline(always)]
    pub fn all(figure: f32) -> Self {
        Self([figure; 4])
    }

    #[inline(always)]
    pub fn with(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self(std::array::from_fn(|horizon| combine(self.0[horizon], other.0[horizon])))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Horizons {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.with(other, f32::$method)
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);

impl AddAssign for Horizons {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
