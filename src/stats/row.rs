//! One line of results.

use super::interval::{self, Z_95};

/// With fewer games behind it than this, an estimate gets no interval.
pub const FEWEST_GAMES: u64 = 30;

/// One estimate with its 95% interval: a line of the tidy table. `None` is an empty cell.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// What is measured, such as `win_rate_by_seat`.
    pub metric: &'static str,
    /// The number of the seat, player, space or length.
    pub label_no: u32,
    /// Its name.
    pub label: String,
    /// The figure.
    pub estimate: Option<f64>,
    /// Its standard error.
    pub std_error: Option<f64>,
    /// The low end of its interval.
    pub ci_low: Option<f64>,
    /// The high end of its interval.
    pub ci_high: Option<f64>,
    /// The sum over all games behind the estimate.
    pub total: Option<f64>,
}

impl Row {
    pub(crate) fn new(metric: &'static str, label_no: u32, label: String) -> Self {
        let (estimate, std_error, ci_low, ci_high, total) = Default::default();
        Self { metric, label_no, label, estimate, std_error, ci_low, ci_high, total }
    }

    /// The wider side of its interval: the figure after a ±.
    pub fn margin(&self) -> Option<f64> {
        Some((self.ci_high? - self.estimate?).max(self.estimate? - self.ci_low?))
    }

    pub(super) fn with_interval(self, std_error: f64, (low, high): (f64, f64)) -> Self {
        Self { std_error: Some(std_error), ci_low: Some(low), ci_high: Some(high), ..self }
    }

    /// With a value that is known without error.
    pub(crate) fn exactly(self, value: Option<f64>) -> Self {
        let std_error = value.and(Some(0.0));
        Self { estimate: value, std_error, ci_low: value, ci_high: value, total: None, ..self }
    }

    /// With a yes/no rate and its Wilson interval.
    pub(super) fn with_rate(self, count: u64, games: u64) -> Self {
        let (rate, trials) = (count as f64 / games as f64, games as f64);
        let row = Self { estimate: (games > 0).then_some(rate), total: Some(count as f64), ..self };
        if games < FEWEST_GAMES {
            return row;
        }
        row.with_interval(
            interval::binomial_error(rate, trials),
            interval::wilson(rate, trials, Z_95),
        )
    }
}
