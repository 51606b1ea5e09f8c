//! The random streams of many games: the very bytes that [`Stream`](crate::Stream) gives each.

use fearless_simd::Simd;
use rand::Rng;
use rand_pcg::Pcg64Mcg;

use super::{Bytes, MOST_LANES};
use crate::random::stream::Keys;

pub const BYTES_A_WORD: usize = 8;

/// The multiplier of `Pcg64Mcg`, in halves.
const MULTIPLIER: [u64; 2] = [0x4385_df64_9fcc_f645, 0x2360_ed05_1fc6_5da4];

/// One `Pcg64Mcg` for each lane, with the halves of the states apart so that they vectorise.
#[repr(C, align(64))]
pub struct Streams {
    low: [u64; MOST_LANES],
    high: [u64; MOST_LANES],
    words: [[u8; BYTES_A_WORD]; MOST_LANES],
    keys: Keys,
}

impl Streams {
    pub fn new(seed: u64) -> Self {
        Self {
            low: [0; MOST_LANES],
            high: [0; MOST_LANES],
            words: [[0; BYTES_A_WORD]; MOST_LANES],
            keys: Keys::new(seed),
        }
    }

    /// Starts game `number` in a lane, and gives its first word, which picks the starter.
    #[inline(always)]
    pub fn start(&mut self, lane: usize, number: u64) -> u64 {
        let state = self.keys.state(number);
        let advanced =
            state.wrapping_mul(u128::from(MULTIPLIER[1]) << 64 | u128::from(MULTIPLIER[0]));
        (self.low[lane], self.high[lane]) = (advanced as u64, (advanced >> 64) as u64);
        Pcg64Mcg::new(state).next_u64()
    }

    /// Every lane's next word: a vector of all their first bytes, one of their second, and so on.
    #[inline(always)]
    pub fn next_bytes<S: Simd>(&mut self, simd: S) -> [Bytes<S>; BYTES_A_WORD] {
        let lanes = Bytes::<S>::LANES;
        for ((low, high), word) in
            self.low[..lanes].iter_mut().zip(&mut self.high).zip(&mut self.words)
        {
            let cross =
                low.wrapping_mul(MULTIPLIER[1]).wrapping_add(high.wrapping_mul(MULTIPLIER[0]));
            let (product, carry) = widening_product(*low, MULTIPLIER[0]);
            (*low, *high) = (product, carry.wrapping_add(cross));
            *word = (*high ^ *low).rotate_right((*high >> 58) as u32).to_le_bytes();
        }
        let mut vectors = [Bytes::splat(simd, 0); BYTES_A_WORD];
        for (vector, bytes) in vectors.iter_mut().zip(self.words.as_flattened().chunks(lanes)) {
            *vector = Bytes::load(simd, bytes);
        }
        // Parting even bytes from odd ones three times over sorts them by their place in the word.
        for _ in 0..3 {
            let mixed = vectors;
            for pair in 0..4 {
                (vectors[pair], vectors[pair + 4]) = mixed[2 * pair].unzip(mixed[2 * pair + 1]);
            }
        }
        vectors
    }
}

/// The low and high halves of a product, from 32-bit pieces: vectors have no wider multiply.
#[inline(always)]
fn widening_product(a: u64, b: u64) -> (u64, u64) {
    const HALF: u64 = 0xffff_ffff;
    let (a_low, a_high, b_low, b_high) = (a & HALF, a >> 32, b & HALF, b >> 32);
    let bottom = a_low * b_low;
    let middle = a_high * b_low + (bottom >> 32);
    let upper = a_low * b_high + (middle & HALF);
    (upper << 32 | bottom & HALF, a_high * b_high + (middle >> 32) + (upper >> 32))
}
