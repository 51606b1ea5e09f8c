//! The arithmetic of small neural networks, with the same result on every processor.
//!
//! Sums are taken in a fixed order, and no multiplication is fused with an addition. A width is a
//! multiple of 16. As in [`lanes`](crate::lanes), whatever touches a vector must be inlined.

use std::sync::LazyLock;

use fearless_simd::{Level, f32x16, prelude::*};

use crate::lanes::InstructionSet;

/// The instruction set to `dispatch!` to.
pub fn level() -> Level {
    static LEVEL: LazyLock<Level> = LazyLock::new(|| {
        InstructionSet::chosen().ok().flatten().map_or(Level::baseline(), |set| set.level)
    });
    *LEVEL
}

/// Adds a row, so many times, to some sums.
#[inline(always)]
pub fn add<S: Simd, const N: usize>(simd: S, sums: &mut [f32; N], row: &[f32; N], times: f32) {
    let times = f32x16::splat(simd, times);
    for (sums, row) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        (f32x16::load_array_ref(simd, sums) + f32x16::load_array_ref(simd, row) * times)
            .store_array(sums);
    }
}

/// The sum of the products.
#[inline(always)]
pub fn dot<S: Simd, const N: usize>(simd: S, a: &[f32; N], b: &[f32; N]) -> f32 {
    let (a, b) = (a.as_chunks().0, b.as_chunks().0);
    let mut sums = f32x16::load_array_ref(simd, &a[0]) * f32x16::load_array_ref(simd, &b[0]);
    for (a, b) in a[1..].iter().zip(&b[1..]) {
        sums += f32x16::load_array_ref(simd, a) * f32x16::load_array_ref(simd, b);
    }
    let (low, high) = simd.split_f32x16(sums);
    let (low, high) = simd.split_f32x8(low + high);
    let four = (low + high).to_array();
    (four[0] + four[2]) + (four[1] + four[3])
}

/// The `values` where a layer is above zero, and zero elsewhere. Of a layer itself, that is its ReLU.
#[inline(always)]
pub fn where_active<S: Simd, const N: usize>(
    simd: S,
    mut values: [f32; N],
    layer: &[f32; N],
) -> [f32; N] {
    let zero = f32x16::splat(simd, 0.0);
    for (values, layer) in values.as_chunks_mut().0.iter_mut().zip(layer.as_chunks().0) {
        let is_active = f32x16::load_array_ref(simd, layer).simd_gt(zero);
        is_active.select(f32x16::load_array_ref(simd, values), zero).store_array(values);
    }
    values
}

/// Turns scores into the logarithms of their chances, and fills in those chances.
#[inline(always)]
pub fn softmax(scores: &mut [f32], chances: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    for (chance, &score) in chances.iter_mut().zip(&*scores) {
        *chance = if score == best { 1.0 } else { libm::expf((score - best).max(-30.0)) };
    }
    let total: f32 = chances.iter().sum();
    let offset = best + libm::logf(total);
    scores.iter_mut().for_each(|score| *score -= offset);
    chances.iter_mut().for_each(|chance| *chance /= total);
}

/// One step of Adam for a row of weights. `moments` are running means of its slopes and their squares.
#[inline(always)]
pub fn descend<S: Simd, const N: usize>(
    simd: S,
    weights: &mut [f32; N],
    [means, squares]: [&mut [f32; N]; 2],
    slopes: &[f32; N],
    rate: f32,
) {
    // It keeps the means from sinking to where floats are very slow.
    const TRACE: f32 = 1e-12;
    for part in 0..N / 16 {
        let [weight, mean, square] =
            [&mut *weights, means, squares].map(|it| &mut it.as_chunks_mut().0[part]);
        let slope = f32x16::load_array_ref(simd, &slopes.as_chunks().0[part]);
        let (old_mean, old_square) =
            (f32x16::load_array_ref(simd, mean), f32x16::load_array_ref(simd, square));
        let new_mean = old_mean + (slope + TRACE - old_mean) * 0.1;
        let new_square = old_square + (slope * slope + TRACE - old_square) * 0.005;
        (f32x16::load_array_ref(simd, weight) - new_mean * rate / (new_square.sqrt() + 1e-2))
            .store_array(weight);
        new_mean.store_array(mean);
        new_square.store_array(square);
    }
}

/// A bit for each unit of a layer that is above zero.
#[inline(always)]
pub fn active_units<S: Simd>(simd: S, layer: &[f32; 64]) -> u64 {
    let mut bits = 0;
    for (part, units) in layer.as_chunks().0.iter().enumerate() {
        let is_active = f32x16::load_array_ref(simd, units).simd_gt(f32x16::splat(simd, 0.0));
        bits |= is_active.to_bitmask() << (16 * part);
    }
    bits
}
