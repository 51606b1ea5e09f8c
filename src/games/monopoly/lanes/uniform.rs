//! A random byte as a uniform draw below some bound, in every lane at once.

use fearless_simd::Simd;

use crate::lanes::{Bytes, Mask, Splat, Table16};

/// Turns random bytes into numbers below a bound, as `Stream::below` does.
#[derive(Debug, Clone)]
pub struct Uniform {
    bound: Splat,
    highest_fair_byte: Splat,
    /// The remainders of a byte's high and low nibble.
    remainders: [Table16; 2],
}

impl Uniform {
    pub fn below(bound: usize) -> Self {
        let remainders =
            [16, 1].map(|place| Table16::from_fn(|nibble| (nibble * place % bound) as u8));
        Self {
            bound: Splat::new(bound as u8),
            highest_fair_byte: Splat::new((255 - 256 % bound) as u8),
            remainders,
        }
    }

    /// The lanes whose byte is fair, and the byte modulo the bound.
    #[inline(always)]
    pub fn of<S: Simd>(&self, byte: Bytes<S>) -> (Mask<S>, Bytes<S>) {
        let [of_high, of_low] = &self.remainders;
        let sum = of_high.at(byte >> 4) + of_low.at(byte & 15);
        (byte.at_most(&self.highest_fair_byte), sum.wrapped(&self.bound))
    }

    /// A die's face, or 0.
    #[inline(always)]
    pub fn roll<S: Simd>(&self, byte: Bytes<S>) -> Bytes<S> {
        let (is_fair, face) = self.of(byte);
        (face + 1).only(is_fair)
    }
}
