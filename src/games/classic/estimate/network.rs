//! A small neural network, which gives each player a score from their features and the table's.
//!
//! Every player goes through the same weights, so it serves any number of them. The chances are the
//! softmax of the scores.

use std::sync::{Arc, LazyLock};

use fearless_simd::Simd;

use crate::network::add;

/// The features that follow from a player's deeds, and those of the whole table.
pub const ESTATE: usize = 32;
/// The features that also depend on cash, and on where the tokens are.
pub const MEANS: usize = 24;
/// The width of the first hidden layer.
pub const FIRST: usize = 32;
/// The width of the second.
pub const SECOND: usize = 16;

/// The weights of the network. Each matrix has a row for each of its inputs.
#[derive(Debug, Clone)]
// No vector then lies across two cache lines.
#[repr(C, align(64))]
pub struct Network {
    /// Into the first layer. One feature is always 1, and serves as its bias.
    pub estate: [[f32; FIRST]; ESTATE],
    /// Into the first layer too.
    pub means: [[f32; FIRST]; MEANS],
    /// From a player's first layer into their second.
    pub own: [[f32; SECOND]; FIRST],
    /// From the mean of all the players' first layers into each one's second.
    pub field: [[f32; SECOND]; FIRST],
    /// Of the second layer.
    pub bias: [f32; SECOND],
    /// From the second layer into the score.
    pub score: [f32; SECOND],
}

impl Network {
    /// Every weight is zero.
    pub const ZERO: Self = Self {
        estate: [[0.0; _]; _],
        means: [[0.0; _]; _],
        own: [[0.0; _]; _],
        field: [[0.0; _]; _],
        bias: [0.0; _],
        score: [0.0; _],
    };

    /// The one that `tools/src/bin/fit_expert` wrote.
    pub fn fitted() -> Arc<Self> {
        static FITTED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Network::parse(include_str!("weights.txt")).into());
        FITTED.clone()
    }

    /// From its weights in order, with spaces or line ends between them.
    pub fn parse(text: &str) -> Self {
        let mut network = Self::ZERO;
        for (weight, word) in network.weights().zip(text.split_ascii_whitespace()) {
            *weight = word.parse().expect("a weight is a number");
        }
        network
    }

    /// All of them, in order.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let Self { estate, means, own, field, bias, score } = self;
        let first = estate.iter_mut().chain(means).flatten();
        first.chain(own.iter_mut().chain(field).chain([bias, score]).flatten())
    }
}

/// The sum of each input times its row of weights. Odd and even rows are summed apart, so that an
/// addition need not wait for the one before.
#[inline(always)]
pub(super) fn layer<S: Simd, const IN: usize, const OUT: usize>(
    simd: S,
    weights: &[[f32; OUT]; IN],
    inputs: &[f32; IN],
) -> [f32; OUT] {
    const { assert!(IN.is_multiple_of(2)) };
    let [mut even, mut odd] = [[0.0; OUT]; 2];
    for (rows, inputs) in weights.as_chunks::<2>().0.iter().zip(inputs.as_chunks::<2>().0) {
        add(simd, &mut even, &rows[0], inputs[0]);
        add(simd, &mut odd, &rows[1], inputs[1]);
    }
    add(simd, &mut even, &odd, 1.0);
    even
}

/// Brings any amount between -1 and 1, so that no board can give the network a wild input.
#[inline(always)]
pub(super) fn squash<const N: usize>(mut amounts: [f32; N]) -> [f32; N] {
    for amount in &mut amounts {
        *amount /= 1.0 + amount.abs();
    }
    amounts
}

/// Close to e^x for x up to 0, and the same on every machine.
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    let base = if x > -30.0 { 1.0 + x / 256.0 } else { 0.0 };
    (0..8).fold(base, |power, _| power * power)
}
