//! Counting in every lane at once.

use fearless_simd::Simd;

use super::{Bytes, MAX_LANES};

const LEVELS: usize = 32;

/// For each lane and each bit of some vectors, counts how often the bit was set.
///
/// Counts are kept in binary, each digit in a vector of its own, and added with carry-save adders
/// (the Harley-Seal method). One adder then counts eight things in every lane.
pub struct BitCounter<S: Simd> {
    /// One for each of the vectors.
    columns: Vec<Column<S>>,
    added: u32,
}

/// The binary digits of one vector's counts.
#[derive(Clone, Copy)]
struct Column<S: Simd> {
    /// For each level: its digit, and an input that waits for a second one, since an adder takes
    /// two. An input is waiting while the level's bit is set in `added`.
    levels: [[Bytes<S>; 2]; LEVELS],
    /// Keeps the columns' first levels apart in the cache.
    _gap: [Bytes<S>; 7],
}

/// Adds `a` and `b` to `digit`, and gives the carry.
#[inline(always)]
fn add<S: Simd>(digit: &mut Bytes<S>, a: Bytes<S>, b: Bytes<S>) -> Bytes<S> {
    let (either, before) = (a ^ b, *digit);
    *digit = before ^ either;
    (a & b) | (before & either)
}

impl<S: Simd> BitCounter<S> {
    #[inline(always)]
    pub fn new(simd: S, vectors: usize) -> Self {
        let zero = Bytes::splat(simd, 0);
        Self {
            columns: vec![Column { levels: [[zero; 2]; LEVELS], _gap: [zero; _] }; vectors],
            added: 0,
        }
    }

    /// Adds eight rounds of one vector's bits. Once each vector has had them, call
    /// [`end_eight`](Self::end_eight).
    #[inline(always)]
    pub fn add_eight(&mut self, vector: usize, bits: impl Fn(usize) -> Bytes<S>) {
        let [[one, _], [two, _], [four, _], higher @ ..] = &mut self.columns[vector].levels;
        let first = add(two, add(one, bits(0), bits(1)), add(one, bits(2), bits(3)));
        let second = add(two, add(one, bits(4), bits(5)), add(one, bits(6), bits(7)));
        let mut carry = add(four, first, second);
        let full = (self.added >> 3).trailing_ones() as usize;
        for [digit, waiting] in &mut higher[..full] {
            carry = add(digit, *waiting, carry);
        }
        higher[full][1] = carry;
    }

    #[inline(always)]
    pub fn end_eight(&mut self) {
        self.added += 8;
    }

    /// Each lane's count of one bit. Bit 8 is the first of the second vector.
    #[inline(always)]
    pub fn counts(&self, bit: usize) -> [u32; MAX_LANES] {
        let mut counts = [0; MAX_LANES];
        let shift = bit as u32 % 8;
        let used = (u32::BITS - self.added.leading_zeros()) as usize;
        for (level, &[digit, waiting]) in self.columns[bit / 8].levels[..used].iter().enumerate() {
            let is_waiting = (self.added >> level & 1) as u8;
            let sum = (digit >> shift & 1) + (waiting >> shift & is_waiting);
            for (count, &sum) in counts.iter_mut().zip(&sum.to_array()[..Bytes::<S>::LANES]) {
                *count += u32::from(sum) << level;
            }
        }
        counts
    }
}
