//! From inputs to the features that a network has rows for.
//!
//! A number is one feature that grows with it, and a share of each of the two nearest of some evenly
//! spaced knots. The first lets a bot guess beyond what it has met, and the knots let it learn any curve.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::inputs::{Input, Kind, join};

/// The weight of the feature that grows with a number, for each standard deviation.
const SLOPE: f32 = 0.4;
const MAX_DEVIATIONS: f32 = 6.0;
const KNOTS_A_DEVIATION: f32 = 3.0;
/// Beyond this many knots from the mean, they are ever further apart.
const EVEN_KNOTS: f32 = 32.0;

/// How one number varied in a survey.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Scale {
    mean: f32,
    deviation: f32,
    /// The distance between knots.
    step: f32,
}

impl Scale {
    /// That of a number that no survey has met.
    const UNKNOWN: Self = Self { mean: 0.0, deviation: 3.0, step: 1.0 };

    pub fn new(mean: f32, deviation: f32, is_whole: bool) -> Self {
        let least = if is_whole { 0.5 } else { 1e-3 * mean.abs().max(1e-3) };
        let deviation = deviation.max(least);
        let step = deviation / KNOTS_A_DEVIATION;
        let step = if is_whole { step.round().max(1.0) } else { step };
        Self { mean: (mean / step).round() * step, deviation, step }
    }
}

/// What a row of a network is for, which decides how it starts and how fast it learns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Slope,
    Knot,
    Word,
    Setting,
    Option,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Scales {
    pub by_key: BTreeMap<u64, Scale>,
    /// Where a game shows very much, or very many settings vary, each counts for less than 1.
    pub weight_of_a_fact: f32,
    pub weight_of_a_setting: f32,
}

impl Scales {
    /// Gives `take` the key, amount and role of each feature of an input.
    #[inline(always)]
    pub fn spread(&self, input: Input, is_an_option: bool, mut take: impl FnMut(u64, f32, Role)) {
        let Input { key, amount, kind } = input;
        let mut take = |key, amount: f32, role| match role {
            _ if is_an_option => take(key, amount, Role::Option),
            Role::Setting => take(key, amount * self.weight_of_a_setting, role),
            _ => take(key, amount * self.weight_of_a_fact, role),
        };
        let slope = |deviations: f32| SLOPE * deviations.clamp(-MAX_DEVIATIONS, MAX_DEVIATIONS);
        match kind {
            Kind::Word => take(key, amount, Role::Word),
            Kind::Setting => take(key, amount, Role::Setting),
            Kind::Change => {
                let usual = self.by_key.get(&key).map_or(amount.abs(), |it| it.deviation);
                take(key, slope(2.0 * amount / usual), Role::Setting);
            }
            Kind::Number | Kind::Numeral => {
                let scale = self.by_key.get(&key).unwrap_or(&Scale::UNKNOWN);
                take(key, slope((amount - scale.mean) / scale.deviation), Role::Slope);
                let place = among_knots((amount - scale.mean) / scale.step);
                let (below, part) = (place.floor() as i64, place - place.floor());
                take(join(key, below as u64), 1.0 - part, Role::Knot);
                if part > 0.0 {
                    take(join(key, (below + 1) as u64), part, Role::Knot);
                }
                if kind == Kind::Numeral && scale.step > 1.0 && amount.fract() == 0.0 {
                    take(join(!key, amount as i64 as u64), 1.0, Role::Word);
                }
            }
        }
    }
}

#[inline(always)]
fn among_knots(steps: f32) -> f32 {
    match steps.abs() - EVEN_KNOTS {
        ..=0.0 => steps,
        beyond => (EVEN_KNOTS + 8.0 * libm::log1pf(beyond.min(1e30) / 8.0)).copysign(steps),
    }
}
