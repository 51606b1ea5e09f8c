//! Counting in every lane at once.

use fearless_simd::Simd;

use super::{Bytes, MOST_LANES};

const LEVELS: usize = 32;

/// For each lane and each bit of `N` vectors, counts how often the bit was set.
///
/// Counts are kept in binary, each digit in a vector of its own, and added with carry-save adders
/// (the Harley-Seal method). One adder then counts eight things in every lane.
pub struct BitCounter<S: Simd, const N: usize> {
    digits: [[Bytes<S>; N]; LEVELS],
    /// An adder takes two inputs, so one waits at each level whose bit is set in `added`.
    waiting: [[Bytes<S>; N]; LEVELS],
    added: u32,
}

/// Adds `a` and `b` to `digit`, and gives the carry.
#[inline(always)]
fn add<S: Simd>(digit: &mut Bytes<S>, a: Bytes<S>, b: Bytes<S>) -> Bytes<S> {
    let (either, before) = (a ^ b, *digit);
    *digit = before ^ either;
    (a & b) | (before & either)
}

impl<S: Simd, const N: usize> BitCounter<S, N> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zeros = [[Bytes::splat(simd, 0); N]; LEVELS];
        Self { digits: zeros, waiting: zeros, added: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, bits: [Bytes<S>; N]) {
        self.add_at(0, bits);
    }

    /// Adds eight rounds of bits with no bookkeeping between them. `bits(round, n)` is vector `n`.
    #[inline(always)]
    pub fn add_eight(&mut self, bits: impl Fn(usize, usize) -> Bytes<S>) {
        let [ones, twos, fours, ..] = &mut self.digits;
        let mut eights = *ones;
        for n in 0..N {
            let (one, two) = (&mut ones[n], &mut twos[n]);
            let first =
                add(two, add(one, bits(0, n), bits(1, n)), add(one, bits(2, n), bits(3, n)));
            let second =
                add(two, add(one, bits(4, n), bits(5, n)), add(one, bits(6, n), bits(7, n)));
            eights[n] = add(&mut fours[n], first, second);
        }
        self.add_at(3, eights);
    }

    #[inline(always)]
    fn add_at(&mut self, first: usize, mut bits: [Bytes<S>; N]) {
        let last = first + (self.added >> first).trailing_ones() as usize;
        for (digits, waiting) in self.digits[first..last].iter_mut().zip(&self.waiting[first..]) {
            for n in 0..N {
                bits[n] = add(&mut digits[n], waiting[n], bits[n]);
            }
        }
        self.waiting[last] = bits;
        self.added += 1 << first;
    }

    /// Each lane's count of one bit. Bit 8 is the first of the second vector.
    #[inline(always)]
    pub fn counts(&self, bit: usize) -> [u32; MOST_LANES] {
        let (mut counts, n, shift) = ([0; MOST_LANES], bit / 8, bit as u32 % 8);
        for level in 0..(u32::BITS - self.added.leading_zeros()) as usize {
            let is_waiting = (self.added >> level & 1) as u8;
            let sum = (self.digits[level][n] >> shift & 1)
                + (self.waiting[level][n] >> shift & is_waiting);
            for (count, &sum) in counts.iter_mut().zip(&sum.to_array()[..Bytes::<S>::LANES]) {
                *count += u32::from(sum) << level;
            }
        }
        counts
    }
}
