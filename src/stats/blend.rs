//! Sums of figures from several scenarios that played the same games, and means of plain samples.

use super::interval::error_between_bots;
use super::ratio::Ratio;
use super::{GROUPS, NoInterval, Results, Row, student};

/// A weighted sum of figures on the same games. It keeps what is needed for a paired interval.
#[derive(Debug, Clone)]
pub struct WeightedSum(pub(super) Ratio);

impl Results {
    /// Each row of a metric, as a part of a blend.
    pub(crate) fn blends(&self, metric: &str) -> Vec<WeightedSum> {
        let measures = self.measures.iter().filter(|measure| measure.metric.name == metric);
        measures.filter_map(|measure| Ratio::new(measure, &self.tally)).map(WeightedSum).collect()
    }
}

impl WeightedSum {
    /// Panics if there are no parts.
    pub fn of<'a>(parts: impl IntoIterator<Item = (f64, &'a Self)>) -> Self {
        let parts: Vec<(f64, &Ratio)> =
            parts.into_iter().map(|(weight, it)| (weight, &it.0)).collect();
        let sum =
            |of: &dyn Fn(&Ratio) -> f64| parts.iter().map(|(weight, it)| weight * of(it)).sum();
        Self(Ratio {
            value: sum(&|it| it.value),
            step: parts.iter().map(|(weight, it)| weight.abs() * it.step).fold(0.0, f64::max),
            residuals: std::array::from_fn::<_, GROUPS, _>(|group| sum(&|it| it.residuals[group])),
            ..parts[0].1.clone()
        })
    }

    pub fn value(&self) -> f64 {
        self.0.value
    }

    /// Half of its interval, where that is `t` standard errors wide each way.
    pub fn margin(&self, t: f64) -> Option<f64> {
        self.0.margin(t)
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self(self.0.minus(&other.0))
    }

    pub fn plus(self, amount: f64) -> Self {
        Self(Ratio { value: self.0.value + amount, ..self.0 })
    }

    pub fn is_surely_positive(&self, t: f64) -> bool {
        self.margin(t).is_some_and(|margin| self.value() > margin)
    }

    /// This rate as a share of a `whole` that has so many games behind it.
    pub(super) fn out_of(&self, whole: &Self, games: u64) -> Self {
        let (part, whole) = (&self.0, &whole.0);
        let value = part.value / whole.value;
        let residual = |group: usize| part.residuals[group] - value * whole.residuals[group];
        let residuals = std::array::from_fn(|group| residual(group) / whole.value);
        Self(Ratio { value, games, step: part.step / whole.value, residuals, ..part.clone() })
    }

    pub fn figure(&self, row: Row, t: f64) -> Row {
        let (value, row) = (self.value(), Row { estimate: Some(self.value()), ..row });
        match self.0.std_error().zip(self.margin(t)) {
            Some((error, margin)) => row.with_interval(error, (value - margin, value + margin)),
            None => row.without_interval(NoInterval::TooFewGames),
        }
    }

    /// Fills in a row with this plus `offset`, which is a rate.
    pub fn rate(&self, row: Row, offset: f64, t: f64) -> Row {
        let value = (self.value() + offset).clamp(0.0, 1.0);
        let row = Row { estimate: Some(value), unit: super::Unit::Percent, ..row };
        match self.0.std_error().zip(self.margin(t)) {
            Some((error, margin)) => {
                row.with_interval(error, ((value - margin).max(0.0), (value + margin).min(1.0)))
            }
            None => row.without_interval(NoInterval::TooFewGames),
        }
    }
}

/// The mean of independent values.
#[derive(Debug, Clone, Copy)]
pub struct Mean {
    pub value: f64,
    pub std_error: f64,
    freedom: u32,
    /// The third moment over the second, which tells how long the tail is.
    skew: f64,
}

impl Mean {
    /// Fewer values than this give no honest interval.
    const FEWEST: usize = 12;

    pub fn of(values: &[f64]) -> Option<Self> {
        (values.len() >= Self::FEWEST).then_some(())?;
        let count = values.len() as f64;
        let value = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|it| (it - value) * (it - value)).sum();
        let cubes: f64 = values.iter().map(|it| (it - value) * (it - value) * (it - value)).sum();
        let skew = if squares > 0.0 { cubes / squares / count } else { 0.0 };
        let std_error = (squares / (count - 1.0) / count).sqrt();
        Some(Self { value, std_error, freedom: values.len() as u32 - 1, skew })
    }

    /// Allows for values that so many bots gave by turns. Those that are missing are `None`.
    pub fn between_bots(self, values: impl Iterator<Item = Option<f64>>, bots: usize) -> Self {
        let count = f64::from(self.freedom + 1);
        let residual = |value: Option<f64>| value.map_or(0.0, |it| (it - self.value) / count);
        let error = error_between_bots(&values.map(residual).collect::<Vec<_>>(), bots);
        Self { std_error: self.std_error.max(error), freedom: bots as u32 - 1, ..self }
    }

    /// This mean minus that of other values.
    pub fn minus(self, other: Self) -> Self {
        let std_error =
            (self.std_error * self.std_error + other.std_error * other.std_error).sqrt();
        Self {
            value: self.value - other.value,
            std_error,
            freedom: self.freedom.min(other.freedom),
            skew: 0.0,
        }
    }

    /// An interval of which `family` hold together 95% of the time. Like that of any mean, it is
    /// longer on the side of a long tail.
    pub fn interval(self, family: usize) -> (f64, f64) {
        let t = student::critical(0.05 / family as f64, self.freedom);
        let (margin, tail) = (t * self.std_error, self.skew * (2.0 * t * t + 1.0) / 6.0);
        (self.value - margin + tail.min(0.0), self.value + margin + tail.max(0.0))
    }
}
