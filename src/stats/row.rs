//! One line of results.

use serde::Serialize;

use super::Unit;
use super::interval::{self, Z_95};
use super::verdict::{TINY_RATE, TINY_SHARE};
use crate::currency::Currency;

/// With fewer games behind it than this, an estimate gets no interval.
pub const MIN_GAMES: u64 = 30;

/// One estimate with its 95% interval: a line of the tidy table. `None` is an empty cell.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// What is measured, such as `win_rate_by_seat`.
    pub metric: &'static str,
    /// The number of the seat, player, space or length.
    pub label_no: u32,
    /// Its name.
    pub label: String,
    /// What the figure counts.
    pub unit: Unit,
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
    /// Why the estimate has no interval, where its sample cannot support one.
    #[serde(skip)]
    pub no_interval: Option<NoInterval>,
    #[serde(skip)]
    pub(crate) currency: Currency,
    #[serde(skip)]
    pub(crate) is_exact: bool,
    /// Whether it is of a metric that the user wrote for this run.
    #[serde(skip)]
    pub(crate) is_asked_for: bool,
    /// Whether it is the win rate of a tag, whose number depends on which others were seen.
    #[serde(skip)]
    pub(crate) is_of_a_tag: bool,
}

/// Why a sample cannot support an interval. It prints as a clause.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum NoInterval {
    /// Fewer than 30 games lie behind the estimate.
    TooFewGames,
    /// Nearly every game gave the same value, so the size of the others is unknown.
    TooFewDiffer,
    /// A few very long games sway the estimate.
    LongTail,
}

impl std::fmt::Display for NoInterval {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::TooFewGames => "fewer than 30 games lie behind the estimate",
            Self::TooFewDiffer => "too few games differed from the rest to show the spread",
            Self::LongTail => "a few very long games sway the estimate",
        })
    }
}

impl Row {
    pub(crate) fn new(metric: &'static str, label_no: u32, label: String) -> Self {
        let (estimate, std_error, ci_low, ci_high, total) = Default::default();
        Self {
            metric,
            label_no,
            label,
            unit: Unit::Plain,
            estimate,
            std_error,
            ci_low,
            ci_high,
            total,
            no_interval: None,
            currency: Currency::default(),
            is_exact: false,
            is_asked_for: false,
            is_of_a_tag: false,
        }
    }

    /// The wider side of the interval, which is the figure shown after a ±.
    pub fn margin(&self) -> Option<f64> {
        Some((self.ci_high? - self.estimate?).max(self.estimate? - self.ci_low?))
    }

    /// The estimate, or 0 if there is none.
    pub(crate) fn value(&self) -> f64 {
        self.estimate.unwrap_or(0.0)
    }

    /// The row with an amount added to its estimate and to both ends of its interval.
    pub(crate) fn shifted(&self, by: f64) -> Self {
        let [estimate, ci_low, ci_high] =
            [self.estimate, self.ci_low, self.ci_high].map(|it| Some(it? + by));
        Self { estimate, ci_low, ci_high, ..self.clone() }
    }

    /// The size of a difference, with its interval.
    pub(crate) fn unsigned(&self) -> Self {
        let [estimate, ci_high, ci_low] =
            [self.estimate, self.ci_low, self.ci_high].map(|it| Some(-it?));
        if estimate > Some(0.0) {
            Self { estimate, ci_low, ci_high, ..self.clone() }
        } else {
            self.clone()
        }
    }

    fn is_a_rate(&self) -> bool {
        matches!(self.unit, Unit::Percent | Unit::Points)
    }

    /// How large a change of this figure is: in points for a rate, and else as a share of it.
    pub(crate) fn size_of(&self, change: f64) -> f64 {
        (if self.is_a_rate() { change } else { change / self.value() }).abs()
    }

    /// Whether no player would notice such a change of this figure.
    pub(crate) fn is_tiny(&self, change: f64) -> bool {
        self.size_of(change) < if self.is_a_rate() { TINY_RATE } else { TINY_SHARE }
    }

    /// Both ends of the interval, if it has both.
    pub(crate) fn interval(&self) -> Option<(f64, f64)> {
        self.ci_low.zip(self.ci_high)
    }

    pub(super) fn with_interval(self, std_error: f64, (low, high): (f64, f64)) -> Self {
        Self { std_error: Some(std_error), ci_low: Some(low), ci_high: Some(high), ..self }
    }

    pub(super) fn without_interval(self, why: NoInterval) -> Self {
        Self { no_interval: self.estimate.and(Some(why)), ..self }
    }

    /// Sets a value that is known without error.
    pub(crate) fn exactly(self, value: Option<f64>) -> Self {
        let std_error = value.and(Some(0.0));
        Self {
            estimate: value,
            std_error,
            ci_low: value,
            ci_high: value,
            total: None,
            no_interval: None,
            ..self
        }
    }

    /// Sets a yes/no rate and its Wilson interval.
    pub(super) fn with_rate(self, count: u64, games: u64) -> Self {
        self.with_widened_rate(count, games, 1.0)
    }

    pub(super) fn with_widened_rate(self, count: u64, games: u64, widening: f64) -> Self {
        let (rate, trials) = (count as f64 / games as f64, games as f64);
        let row = Self {
            estimate: (games > 0).then_some(rate),
            total: Some(count as f64),
            unit: Unit::Percent,
            ..self
        };
        if games < MIN_GAMES {
            return row.without_interval(NoInterval::TooFewGames);
        }
        let error = interval::binomial_error(rate, trials);
        row.with_interval(error, interval::wilson(rate, trials, widening * Z_95))
    }
}
