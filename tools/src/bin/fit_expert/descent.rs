//! Gradient descent on the cross-entropy of the network's chances, by Adam.

use rayon::prelude::*;
use simulate::games::classic::fitting::network::{FIRST, Network, SECOND, exp};

use crate::samples::Sample;

const BATCH: usize = 512;
/// A batch is summed in parts of this size, in order, so that threads cannot change the sum.
const PART: usize = 128;

/// A network that is being fitted by gradient descent.
pub struct Descent {
    pub network: Network,
    /// Running means of the gradient, and of its square.
    moments: [Network; 2],
    steps: i32,
}

impl Descent {
    pub fn new(network: Network) -> Self {
        Self { network, moments: [Network::ZERO; 2], steps: 0 }
    }

    pub fn learn(&mut self, samples: &[&Sample], rate: f32) {
        for batch in samples.chunks(BATCH) {
            let of_a_part = |part: &[&Sample]| {
                let mut gradient = Network::ZERO;
                part.iter().for_each(|it| Pass::new(&self.network, it).add_to(&mut gradient));
                gradient
            };
            let mut parts: Vec<Network> = batch.par_chunks(PART).map(of_a_part).collect();
            let mut sum = Network::ZERO;
            for part in &mut parts {
                sum.weights().zip(part.weights()).for_each(|(sum, more)| *sum += *more);
            }
            self.step(&mut sum, rate);
        }
    }

    fn step(&mut self, gradient: &mut Network, rate: f32) {
        self.steps += 1;
        // The first steps are short, since the running means start at zero.
        let rate = rate * (self.steps as f32 / 1e3).min(1.0);
        let [means, squares] = &mut self.moments;
        let moments = means.weights().zip(squares.weights());
        for ((weight, slope), (mean, square)) in
            self.network.weights().zip(gradient.weights()).zip(moments)
        {
            *mean += 0.1 * (*slope - *mean);
            *square += 0.005 * (*slope * *slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-3) + 1e-3 * *weight);
        }
    }
}

/// The root mean square of the differences between chances and their targets.
pub fn error(network: &Network, samples: &[Sample]) -> f32 {
    let misses = samples.iter().step_by(4).flat_map(|it| Pass::new(network, it).misses);
    let (count, sum) =
        misses.fold((0.0, 0.0), |(count, sum), it| (count + 1.0, sum + f64::from(it * it)));
    (sum / count).sqrt() as f32
}

/// One position's way through the network, by player.
struct Pass<'a> {
    network: &'a Network,
    sample: &'a Sample,
    first: Vec<[f32; FIRST]>,
    field: [f32; FIRST],
    second: Vec<[f32; SECOND]>,
    /// Each chance less its target, which is the slope of the loss by that score.
    misses: Vec<f32>,
}

impl<'a> Pass<'a> {
    fn new(network: &'a Network, sample: &'a Sample) -> Self {
        let first: Vec<_> = (sample.features.iter())
            .map(|(estate, means)| {
                let sums = add_layer([0.0; FIRST], &network.estate, estate);
                rectify(add_layer(sums, &network.means, means))
            })
            .collect();
        let mut field = [0.0; FIRST];
        first.iter().for_each(|own| add(&mut field, own, 1.0 / first.len() as f32));
        let shared = add_layer(network.bias, &network.field, &field);
        let second: Vec<_> =
            first.iter().map(|own| rectify(add_layer(shared, &network.own, own))).collect();
        let scores: Vec<f32> = second.iter().map(|own| dot(own, &network.score)).collect();
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        let weights: Vec<f32> = scores.iter().map(|score| exp(score - best)).collect();
        let total: f32 = weights.iter().sum();
        let misses =
            weights.iter().zip(&sample.targets).map(|(it, target)| it / total - target).collect();
        Self { network, sample, first, field, second, misses }
    }

    /// Backpropagation.
    fn add_to(&self, gradient: &mut Network) {
        let network = self.network;
        let mut by_second = Vec::with_capacity(self.misses.len());
        let mut by_shared = [0.0; SECOND];
        for (second, &miss) in self.second.iter().zip(&self.misses) {
            add(&mut gradient.score, second, miss);
            let slopes = where_active(network.score.map(|weight| weight * miss), second);
            add(&mut by_shared, &slopes, 1.0);
            by_second.push(slopes);
        }
        add(&mut gradient.bias, &by_shared, 1.0);
        add_outer(&mut gradient.field, &self.field, &by_shared);
        let by_field = network.field.map(|row| dot(&row, &by_shared) / self.first.len() as f32);
        for ((first, slopes), (estate, means)) in
            self.first.iter().zip(&by_second).zip(&self.sample.features)
        {
            add_outer(&mut gradient.own, first, slopes);
            let by_first =
                std::array::from_fn(|unit| by_field[unit] + dot(&network.own[unit], slopes));
            let by_first = where_active(by_first, first);
            add_outer(&mut gradient.estate, estate, &by_first);
            add_outer(&mut gradient.means, means, &by_first);
        }
    }
}

fn add<const N: usize>(sums: &mut [f32; N], more: &[f32; N], times: f32) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more * times);
}

fn add_layer<const N: usize>(mut sums: [f32; N], rows: &[[f32; N]], inputs: &[f32]) -> [f32; N] {
    rows.iter().zip(inputs).for_each(|(row, &input)| add(&mut sums, row, input));
    sums
}

fn dot(a: &[f32; SECOND], b: &[f32; SECOND]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn rectify<const N: usize>(sums: [f32; N]) -> [f32; N] {
    where_active(sums, &sums)
}

fn add_outer<const N: usize>(rows: &mut [[f32; N]], inputs: &[f32], slopes: &[f32; N]) {
    rows.iter_mut().zip(inputs).for_each(|(row, &input)| add(row, slopes, input));
}

fn where_active<const N: usize>(slopes: [f32; N], layer: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|unit| if layer[unit] > 0.0 { slopes[unit] } else { 0.0 })
}
