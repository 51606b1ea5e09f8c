//! A measure, applied to a tally.

use super::interval::{self, Z_95};
use super::measure::Kind;
use super::row::FEWEST_GAMES;
use super::{GROUPS, Measure, Row, Tally};

/// A ratio of two sums over games, with each group's pull on it.
#[derive(Debug, Clone)]
pub struct Estimate {
    pub value: f64,
    pub total: f64,
    /// The games behind it, as far as its denominator tells.
    pub games: u64,
    /// How far one more of what it counts would move it.
    pub grain: f64,
    /// The groups that have any game.
    pub groups: u32,
    /// Each group's residual in the linearised ratio estimator. They sum to zero.
    residuals: [f64; GROUPS],
}

impl Estimate {
    /// `None` where the denominator is zero.
    pub fn new(measure: &Measure, tally: &Tally) -> Option<Self> {
        let games = tally.by_group(&[tally.outcomes.games()]);
        let tops = tally.by_group(&measure.top);
        let bottoms =
            if measure.bottom.is_empty() { games } else { tally.by_group(&measure.bottom) };
        let (top, bottom): (u128, u128) = (tops.iter().sum(), bottoms.iter().sum());
        let scale = bottom as f64 * measure.unit * measure.divisor;
        let ratio = top as f64 / bottom as f64;
        (scale > 0.0).then(|| Self {
            value: top as f64 / scale,
            total: top as f64 / measure.unit,
            games: bottom.min(games.iter().sum()) as u64,
            grain: measure.unit / scale,
            groups: games.iter().filter(|&&games| games > 0).count() as u32,
            residuals: std::array::from_fn(|g| {
                (tops[g] as f64 - ratio * bottoms[g] as f64) / scale
            }),
        })
    }

    /// The difference from an estimate on the same games. What they share cancels group by group.
    pub fn minus(&self, other: &Self) -> Self {
        Self {
            value: self.value - other.value,
            total: self.total - other.total,
            games: self.games.min(other.games),
            grain: self.grain.max(other.grain),
            groups: self.groups,
            residuals: std::array::from_fn(|g| self.residuals[g] - other.residuals[g]),
        }
    }

    /// The standard error from the spread between groups; `None` with too few games.
    pub fn std_error(&self) -> Option<f64> {
        let groups = f64::from(self.groups);
        let squares: f64 = self.residuals.iter().map(|residual| residual * residual).sum();
        (self.games >= FEWEST_GAMES).then(|| (squares * groups / (groups - 1.0)).sqrt())
    }

    /// The interval of a mean: `margin` each way, and further on the side of a long tail.
    ///
    /// A sample that lacks its share of very long games has both a low mean and a small error.
    /// The allowance is the first Cornish-Fisher term of a t statistic.
    pub fn skewed_interval(&self, margin: f64, t: f64) -> (f64, f64) {
        let squares: f64 = self.residuals.iter().map(|r| r * r).sum();
        let cubes: f64 = self.residuals.iter().map(|r| r * r * r).sum();
        let tail = if squares > 0.0 { cubes / squares * (2.0 * t * t + 1.0) / 6.0 } else { 0.0 };
        (self.value - margin + tail.min(0.0), self.value + margin + tail.max(0.0))
    }
}

impl Measure {
    pub(super) fn empty_row(&self) -> Row {
        Row::new(self.metric, self.label_no, self.label.clone())
    }

    /// Its row. `t` is the 95% point for errors that come from the groups.
    pub(super) fn row(&self, tally: &Tally, t: f64) -> Row {
        let Some(estimate) = Estimate::new(self, tally) else { return self.empty_row() };
        let (value, games) = (estimate.value, estimate.games as f64);
        let row = Row { estimate: Some(value), total: Some(estimate.total), ..self.empty_row() };
        let Some(error) = estimate.std_error() else { return row };
        match self.kind {
            Kind::YesNo => row.with_rate(estimate.total as u64, estimate.games),
            Kind::Share => {
                row.with_interval(error, interval::wilson_with_error(value, error, games, t))
            }
            Kind::Mean if value == 0.0 => {
                row.with_interval(0.0, (0.0, interval::UNSEEN * estimate.grain))
            }
            Kind::Mean => {
                let (low, high) = estimate.skewed_interval(t * error, t);
                row.with_interval(error, (low.max(0.0), high))
            }
            Kind::WinRate => {
                let squares: Vec<usize> = self.top.iter().map(|counter| counter + 1).collect();
                let mean_square = tally.sum(&squares) as f64 / (self.unit * self.unit * games);
                let error = ((mean_square - value * value).max(0.0) / (games - 1.0)).sqrt();
                row.with_interval(error, interval::wilson_with_error(value, error, games, Z_95))
            }
        }
    }
}
