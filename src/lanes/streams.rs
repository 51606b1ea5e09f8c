//! The random streams of many games, with the same bytes that [`Stream`](crate::Stream) gives each.

use fearless_simd::prelude::*;

use super::{Bytes, MAX_LANES, Mask, each_lane};
use crate::random::stream::{self, Keys};

pub const BYTES_A_WORD: usize = 8;

/// The multiplier of `Pcg64Mcg`.
const MULTIPLIER: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;

/// One `Pcg64Mcg` for each lane, with the halves of the states apart so that they vectorise.
#[repr(C, align(64))]
pub struct Streams {
    low: [u64; MAX_LANES],
    high: [u64; MAX_LANES],
    words: [u64; MAX_LANES],
    /// For lanes that use bytes at different rates: the previous word, and how many bits are used.
    earlier: [u64; MAX_LANES],
    used: [u64; MAX_LANES],
    choices: [u64; MAX_LANES],
    keys: Keys,
}

impl Streams {
    pub fn new(seed: u64) -> Self {
        Self {
            low: [0; _],
            high: [0; _],
            words: [0; _],
            earlier: [0; _],
            used: [64; _],
            choices: [0; _],
            keys: Keys::new(seed),
        }
    }

    /// Starts game `number` in a lane, and gives its first word, which picks the starter.
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, lane: usize, number: u64) -> u64 {
        let state = self.keys.state(number);
        self.choices[lane] = (state >> 64) as u64;
        let state = state.wrapping_mul(MULTIPLIER);
        let slot = slot::<S>(lane);
        (self.low[slot], self.high[slot]) = (state as u64, (state >> 64) as u64);
        output(self.low[slot], self.high[slot])
    }

    /// Shuffles with a lane's next words. Its bytes then come from [`bytes_after`](Self::bytes_after).
    #[inline(always)]
    pub fn shuffle<S: Simd>(&mut self, lane: usize, cards: &mut [u8]) {
        let slot = slot::<S>(lane);
        let mut state = u128::from(self.high[slot]) << 64 | u128::from(self.low[slot]);
        stream::shuffle(cards, cards.len(), || {
            state = state.wrapping_mul(MULTIPLIER);
            output(state as u64, (state >> 64) as u64)
        });
        (self.low[slot], self.high[slot]) = (state as u64, (state >> 64) as u64);
        self.used[slot] = 128;
    }

    /// A strategy's choice among this many `options`, in each of some lanes.
    #[inline(always)]
    pub fn choose<S: Simd>(&mut self, lanes: Mask<S>, options: Bytes<S>) -> Bytes<S> {
        let mut numbers = options.to_array();
        each_lane(
            lanes.to_bits(),
            #[inline(always)]
            |lane| {
                numbers[lane] = stream::choose(&mut self.choices[lane], numbers[lane].into()) as u8
            },
        );
        Bytes::load(options.simd(), &numbers)
    }

    /// Every lane's next word: a vector of all their first bytes, one of their second, and so on.
    #[inline(always)]
    pub fn next_bytes<S: Simd>(&mut self, simd: S) -> [Bytes<S>; BYTES_A_WORD] {
        for slot in 0..Bytes::<S>::LANES {
            (self.low[slot], self.high[slot]) = advanced(self.low[slot], self.high[slot]);
            self.words[slot] = output(self.low[slot], self.high[slot]);
        }
        self.sorted(simd)
    }

    /// Like `next_bytes`, when each lane has used only `taken` of its last eight bytes.
    #[inline(always)]
    pub fn bytes_after<S: Simd>(&mut self, taken: Bytes<S>) -> [Bytes<S>; BYTES_A_WORD] {
        let bytes = taken.to_array();
        let mut taken_by_slot = [0; MAX_LANES];
        for (row, slots) in taken_by_slot.chunks_mut(S::u64s::LEN).take(8).enumerate() {
            for (taken, &eight) in slots.iter_mut().zip(bytes.as_chunks().0) {
                *taken = u64::from_le_bytes(eight) >> (8 * row) & 0xff;
            }
        }
        for (slot, taken) in taken_by_slot[..Bytes::<S>::LANES].iter().enumerate() {
            let used = self.used[slot] + 8 * taken;
            let pick =
                |new: u64, old: u64| std::hint::select_unpredictable(used as i64 > 64, new, old);
            let now = (self.low[slot], self.high[slot]);
            let (low, high) = advanced(now.0, now.1);
            self.earlier[slot] = pick(output(now.0, now.1), self.earlier[slot]);
            (self.low[slot], self.high[slot]) = (pick(low, now.0), pick(high, now.1));
            self.used[slot] = pick(used.wrapping_sub(64), used);
            let rest = self.earlier[slot] >> (self.used[slot].wrapping_sub(1) & 63) >> 1;
            self.words[slot] = rest
                | output(self.low[slot], self.high[slot]) << (self.used[slot].wrapping_neg() & 63);
        }
        self.sorted(taken.simd())
    }

    /// Transposes each eight words, as a square of bytes: it swaps halves, then quarters, then bytes.
    #[inline(always)]
    fn sorted<S: Simd>(&self, simd: S) -> [Bytes<S>; BYTES_A_WORD] {
        let mut rows = [S::u64s::splat(simd, 0); BYTES_A_WORD];
        for (number, row) in rows.iter_mut().enumerate() {
            *row = S::u64s::from_slice(simd, &self.words[number * S::u64s::LEN..][..S::u64s::LEN]);
        }
        swap_blocks::<S, 4>(&mut rows, 0x0000_0000_ffff_ffff);
        swap_blocks::<S, 2>(&mut rows, 0x0000_ffff_0000_ffff);
        swap_blocks::<S, 1>(&mut rows, 0x00ff_00ff_00ff_00ff);
        let mut vectors = [Bytes::splat(simd, 0); BYTES_A_WORD];
        for (vector, row) in vectors.iter_mut().zip(&rows) {
            *vector = Bytes::of_words(*row);
        }
        vectors
    }
}

/// Swaps blocks of `BYTES` bytes across the diagonal. `low` has the first block of each two.
#[inline(always)]
fn swap_blocks<S: Simd, const BYTES: usize>(rows: &mut [S::u64s; 8], low: u64) {
    for pair in 0..4 {
        let first = pair / BYTES * 2 * BYTES + pair % BYTES;
        let swapped = ((rows[first] >> (8 * BYTES as u32)) ^ rows[first + BYTES]) & low;
        rows[first] ^= swapped << (8 * BYTES as u32);
        rows[first + BYTES] ^= swapped;
    }
}

/// Where a lane's generator is kept, so that [`Streams::sorted`] brings its bytes to that lane.
#[inline(always)]
fn slot<S: Simd>(lane: usize) -> usize {
    lane % 8 * S::u64s::LEN + lane / 8 % S::u64s::LEN
}

#[inline(always)]
fn output(low: u64, high: u64) -> u64 {
    (high ^ low).rotate_right((high >> 58) as u32)
}

/// The next state, from 32-bit pieces: vectors have no wider multiply.
#[inline(always)]
fn advanced(low: u64, high: u64) -> (u64, u64) {
    const HALF: u64 = 0xffff_ffff;
    let (by_low, by_high) = (MULTIPLIER as u64, (MULTIPLIER >> 64) as u64);
    let bottom = (low & HALF) * (by_low & HALF);
    let middle = (low >> 32) * (by_low & HALF) + (bottom >> 32);
    let upper = (low & HALF) * (by_low >> 32) + (middle & HALF);
    let carry = (low >> 32) * (by_low >> 32) + (middle >> 32) + (upper >> 32);
    let cross = low.wrapping_mul(by_high).wrapping_add(high.wrapping_mul(by_low));
    (upper << 32 | bottom & HALF, carry.wrapping_add(cross))
}
