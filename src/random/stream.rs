//! A game's own random stream. Tests pin every value, since a seed must always give the same games.

use rand::Rng;
use rand_pcg::Pcg64Mcg;

use super::{Luck, fisher_yates};
use crate::{Numbered, Player};

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// The luck of one game, which depends on the seed and the game's number alone.
#[derive(Debug, Clone)]
pub struct Stream {
    generator: Pcg64Mcg,
    first_word: u64,
    /// The unused bytes of the latest word, low byte next.
    bytes: u64,
    bytes_left: u8,
    /// The SplitMix64 state behind strategies' choices.
    choices: u64,
}

impl Stream {
    /// The stream of game `number` in a run with this seed.
    #[inline]
    pub fn new(seed: u64, number: u64) -> Self {
        let state = Keys::new(seed).state(number);
        let mut generator = Pcg64Mcg::new(state);
        let first_word = generator.next_u64();
        Self { generator, first_word, bytes: 0, bytes_left: 0, choices: (state >> 64) as u64 }
    }

    #[inline]
    fn byte(&mut self) -> u32 {
        if self.bytes_left == 0 {
            (self.bytes, self.bytes_left) = (self.generator.next_u64(), 8);
        }
        let byte = self.bytes as u8;
        self.bytes >>= 8;
        self.bytes_left -= 1;
        byte.into()
    }
}

impl Luck for Stream {
    #[inline]
    fn starter(&mut self, players: usize) -> Player {
        Player::at((self.first_word % players as u64) as usize)
    }

    /// The next byte under `256 - 256 % bound`, modulo `bound`.
    #[inline(always)]
    fn below(&mut self, bound: usize) -> usize {
        let Some(&reciprocal) = RECIPROCALS.get(bound.wrapping_sub(1)) else {
            return scaled(bound, || self.generator.next_u64());
        };
        loop {
            let byte = self.byte();
            let multiple = ((byte * reciprocal) >> 16) * bound as u32;
            if multiple + bound as u32 <= 256 {
                return (byte - multiple) as usize;
            }
        }
    }

    fn choose(&mut self, options: usize) -> usize {
        choose(&mut self.choices, options)
    }

    /// The two digits, in base `sides`, of one draw from a whole word. It needs no division.
    #[inline(always)]
    fn roll_two(&mut self, sides: u8) -> [u8; 2] {
        let (sides, mut word) = (usize::from(sides), 0);
        let both = scaled(sides * sides, || {
            word = self.generator.next_u64();
            word
        });
        let first = ((u128::from(word) * sides as u128) >> 64) as usize;
        [first as u8 + 1, (both - first * sides) as u8 + 1]
    }

    /// Uses whole words, since up to a fifth of bytes would be rejected, each a mispredicted
    /// branch.
    #[inline]
    fn shuffle<T>(&mut self, items: &mut [T], count: usize) {
        let mut generator = self.generator.clone();
        shuffle(items, count, || generator.next_u64());
        self.generator = generator;
    }
}

/// A strategy's next choice, from the SplitMix64 state `choices`.
#[inline(always)]
pub fn choose(choices: &mut u64, options: usize) -> usize {
    scaled(options, || {
        *choices = choices.wrapping_add(GOLDEN_GAMMA);
        split_mix(*choices)
    })
}

#[inline(always)]
pub fn shuffle<T>(items: &mut [T], count: usize, mut word: impl FnMut() -> u64) {
    fisher_yates(items, count, |bound| scaled(bound, &mut word));
}

/// `byte * RECIPROCALS[n - 1] >> 16` is `byte / n`, without a division.
static RECIPROCALS: [u32; 256] = {
    let mut table = [0; 256];
    let mut n = 1;
    while n <= 256 {
        table[n - 1] = 65_536_u32.div_ceil(n as u32);
        n += 1;
    }
    table
};

/// An unbiased number below `bound` from whole words, by Lemire's multiply-and-reject method.
#[inline(always)]
fn scaled(bound: usize, mut word: impl FnMut() -> u64) -> usize {
    assert!(bound > 0, "there is no number below 0");
    let bound = bound as u64;
    loop {
        let product = u128::from(word()) * u128::from(bound);
        let low = product as u64;
        if low >= bound || low >= bound.wrapping_neg() % bound {
            return (product >> 64) as usize;
        }
    }
}

/// The hash of a seed, from which each game's stream starts. `seed + number` would correlate dice.
#[derive(Debug, Clone, Copy)]
pub struct Keys {
    low: u64,
    high: u64,
}

impl Keys {
    #[inline]
    pub fn new(seed: u64) -> Self {
        let low = split_mix(seed.wrapping_add(GOLDEN_GAMMA));
        Self { low, high: split_mix(low.wrapping_add(GOLDEN_GAMMA)) }
    }

    /// The generator's first state in game `number`.
    #[inline(always)]
    pub fn state(self, number: u64) -> u128 {
        let low = split_mix(self.low.wrapping_add(number.wrapping_mul(GOLDEN_GAMMA)));
        u128::from(split_mix(low.wrapping_add(self.high))) << 64 | u128::from(low | 1)
    }
}

#[inline(always)]
pub fn split_mix(mut z: u64) -> u64 {
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_is_the_next_fair_byte_modulo_the_bound() {
        for bound in 1..=256 {
            let (mut fast, mut bytes) = (Stream::new(3, 4), Stream::new(3, 4));
            let mut fair = std::iter::repeat_with(|| bytes.byte() as usize)
                .filter(|&byte| byte < 256 - 256 % bound);
            for _ in 0..5_000 {
                assert_eq!(fast.below(bound), fair.next().unwrap() % bound);
            }
        }
    }
}
