//! The network that gives each option its chance.
//!
//! The rows of the situation's features add up to a first layer, which gives a second. The rows of an
//! option's features add up too, and its score is the product of that sum and the second layer. So
//! options need no fixed list, and those that share a part share what is learned about it.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use arrayvec::ArrayVec;
use fearless_simd::Simd;
use serde::{Deserialize, Serialize};

use super::inputs::Inputs;
use super::scales::{Role, Scales};
use crate::network::{active_units, add, dot, softmax, where_active};
use crate::{Luck, Stream};

pub const WIDTH: usize = 64;
// The first rows are the weights of the second layer, and then come these.
pub const BIAS: usize = WIDTH;
pub const VALUE: usize = WIDTH + 1;
pub const FIXED_ROWS: usize = WIDTH + 2;

/// A vector as wide as a layer of the network: a row of weights, or a layer's values.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "ArrayVec<f32, WIDTH>", into = "ArrayVec<f32, WIDTH>")]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0.0; WIDTH]);
}

impl From<Row> for ArrayVec<f32, WIDTH> {
    fn from(row: Row) -> Self {
        row.0.into()
    }
}

impl TryFrom<ArrayVec<f32, WIDTH>> for Row {
    type Error = &'static str;

    fn try_from(weights: ArrayVec<f32, WIDTH>) -> Result<Self, Self::Error> {
        weights.into_inner().map(Self).map_err(|_| "a row is too short")
    }
}

/// The hasher of keys that are hashes already.
#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are words of 64 bits")
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "(Vec<u64>, Vec<Row>)", into = "(Vec<u64>, Vec<Row>)")]
pub struct Policy {
    /// The feature of each row after the fixed ones.
    keys: Vec<u64>,
    places: HashMap<u64, u32, BuildHasherDefault<Unhashed>>,
    pub rows: Vec<Row>,
}

impl From<Policy> for (Vec<u64>, Vec<Row>) {
    fn from(policy: Policy) -> Self {
        (policy.keys, policy.rows)
    }
}

impl TryFrom<(Vec<u64>, Vec<Row>)> for Policy {
    type Error = &'static str;

    fn try_from((keys, rows): (Vec<u64>, Vec<Row>)) -> Result<Self, Self::Error> {
        let places = keys.iter().copied().zip(FIXED_ROWS as u32..).collect();
        let fits = rows.len() == FIXED_ROWS + keys.len();
        fits.then_some(Self { keys, places, rows }).ok_or("its rows do not fit its keys")
    }
}

impl Policy {
    /// It knows no feature, and so gives every option the same chance.
    pub fn blank() -> Self {
        Self { keys: Vec::new(), places: HashMap::default(), rows: vec![Row::ZERO; FIXED_ROWS] }
    }

    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    #[inline(always)]
    pub fn place(&self, key: u64) -> Option<u32> {
        self.places.get(&key).copied()
    }

    pub fn push(&mut self, key: u64, row: Row) -> u32 {
        let place = self.rows.len() as u32;
        self.places.insert(key, place);
        self.keys.push(key);
        self.rows.push(row);
        place
    }
}

/// A row, and how many times it is added.
pub type Term = (u32, f32);

/// The features of some decisions, as rows of a policy.
#[derive(Debug, Default)]
pub struct Terms {
    all: Vec<Term>,
    /// For each decision: where its situation begins and ends, and where each option ends.
    bounds: Vec<u32>,
}

/// The part of some [`Terms`] that is about one decision.
#[derive(Debug, Clone, Copy)]
pub struct Span {
    first_bound: u32,
    pub options: u32,
}

impl Terms {
    pub fn clear(&mut self) {
        self.all.clear();
        self.bounds.clear();
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// Adds a decision. `place` gives the row of a feature, if it has one.
    #[inline(always)]
    pub fn push(
        &mut self,
        inputs: &Inputs,
        scales: &Scales,
        mut place: impl FnMut(u64, Role) -> Option<u32>,
    ) -> Span {
        let span =
            Span { first_bound: self.bounds.len() as u32, options: inputs.options().len() as u32 };
        self.bounds.push(self.all.len() as u32);
        for (index, part) in [inputs.situation()].into_iter().chain(inputs.options()).enumerate() {
            for &input in part {
                scales.spread(input, index > 0, |key, amount, role| {
                    if let Some(row) = place(key, role) {
                        self.all.push((row, amount));
                    }
                });
            }
            self.bounds.push(self.all.len() as u32);
        }
        span
    }

    #[inline(always)]
    fn part(&self, bound: usize) -> &[Term] {
        &self.all[self.bounds[bound] as usize..self.bounds[bound + 1] as usize]
    }

    #[inline(always)]
    pub fn situation(&self, span: Span) -> &[Term] {
        self.part(span.first_bound as usize)
    }

    #[inline(always)]
    pub fn option(&self, span: Span, option: usize) -> &[Term] {
        self.part(span.first_bound as usize + 1 + option)
    }
}

/// The values of the layers and the options' chances, from one forward pass of the network.
#[derive(Debug)]
pub struct Pass {
    pub first: Row,
    /// A bit for each unit of the first layer that is above zero.
    active: u64,
    pub second: Row,
    pub chances: Vec<f32>,
    /// The logarithms of the chances.
    pub logs: Vec<f32>,
}

impl Default for Pass {
    fn default() -> Self {
        Self {
            first: Row::ZERO,
            active: 0,
            second: Row::ZERO,
            chances: Vec::new(),
            logs: Vec::new(),
        }
    }
}

#[inline(always)]
fn sum<S: Simd>(simd: S, rows: &[Row], terms: &[Term]) -> [f32; WIDTH] {
    let mut sum = [0.0; WIDTH];
    for &(row, amount) in terms {
        add(simd, &mut sum, &rows[row as usize].0, amount);
    }
    sum
}

impl Pass {
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, rows: &[Row], terms: &Terms, span: Span) {
        self.first.0 = sum(simd, rows, terms.situation(span));
        self.active = active_units(simd, &self.first.0);
        let mut second = rows[BIAS].0;
        for unit in self.active_units() {
            add(simd, &mut second, &rows[unit].0, self.first.0[unit]);
        }
        self.second.0 = where_active(simd, second, &second);
        // One unit is always on, so that an option can be good in itself.
        self.second.0[WIDTH - 1] = 1.0;
        self.logs.clear();
        for option in 0..span.options as usize {
            self.logs.push(dot(simd, &sum(simd, rows, terms.option(span, option)), &self.second.0));
        }
        self.chances.resize(self.logs.len(), 0.0);
        softmax(&mut self.logs, &mut self.chances);
    }

    #[inline(always)]
    pub fn active_units(&self) -> impl Iterator<Item = usize> + use<> {
        let mut left = self.active;
        std::iter::from_fn(move || {
            let unit = (left != 0).then(|| left.trailing_zeros() as usize % WIDTH)?;
            left &= left - 1;
            Some(unit)
        })
    }
}

/// The option at which some chances, added up in order, pass a `fraction` of their total.
pub fn pick(chances: &[f32], fraction: f32) -> usize {
    let mut left = fraction * chances.iter().sum::<f32>();
    let is_hit = |chance: &f32| {
        left -= chance;
        left < 0.0
    };
    let last = || chances.iter().rposition(|&it| it > 0.0).unwrap_or(0);
    chances.iter().position(is_hit).unwrap_or_else(last)
}

/// A number from 0 to just under 1 that does not change the dice.
pub fn fraction(luck: &mut Stream) -> f32 {
    luck.choose(1 << 24) as f32 / (1 << 24) as f32
}
