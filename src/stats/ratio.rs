//! The ratio estimator, which applies a measure to a tally.

use super::interval::{self, UNSEEN, Z_95};
use super::measure::Kind;
use super::row::MIN_GAMES;
use super::tail::Tail;
use super::{GROUPS, Measure, NoInterval, Row, Tally};

/// A mean gets an interval only if this many groups differ from the most common value.
const MIN_DIFFERING: usize = 8;

/// A ratio of two sums over games, with each group's residual.
#[derive(Debug, Clone)]
pub struct Ratio {
    pub value: f64,
    pub total: f64,
    /// The number of games behind the ratio, as far as its denominator tells.
    pub games: u64,
    /// How far one more count in the numerator would move the ratio.
    pub step: f64,
    /// The number of groups that have at least one game.
    pub groups: u32,
    /// Each group's residual in the linearised ratio estimator. They sum to zero.
    pub(super) residuals: [f64; GROUPS],
    /// Each group's own estimate; NaN where it has none.
    pub(super) by_group: [f64; GROUPS],
    /// See [`Tally::played_by`].
    pub(super) bots: Option<usize>,
}

impl Ratio {
    /// `None` where the denominator is zero.
    pub fn new(measure: &Measure, tally: &Tally) -> Option<Self> {
        let games = tally.by_group(&[tally.outcomes.games()]);
        let below =
            if measure.bottom.is_empty() { &[tally.outcomes.games()] } else { &measure.bottom[..] };
        let (tops, top) = tally.weighted(&measure.top, &measure.weights[0]);
        let (bottoms, bottom) = tally.weighted(below, &measure.weights[1]);
        let (scale, ratio) = (bottom * measure.unit * measure.divisor, top / bottom);
        (scale > 0.0).then(|| Self {
            bots: tally.bots,
            value: top / scale - measure.offset,
            total: top / measure.unit - measure.offset * bottom,
            games: tally.sum(below).min(games.iter().sum()) as u64,
            step: measure.weights[0].first().unwrap_or(&1.0) * measure.unit / scale,
            groups: games.iter().filter(|&&games| games > 0).count() as u32,
            by_group: std::array::from_fn(|g| {
                tops[g] / (bottoms[g] * measure.unit * measure.divisor)
            }),
            residuals: std::array::from_fn(|g| (tops[g] - ratio * bottoms[g]) / scale),
        })
    }

    /// The difference from an estimate on the same games. What they share cancels group by group.
    pub fn minus(&self, other: &Self) -> Self {
        Self {
            value: self.value - other.value,
            total: self.total - other.total,
            games: self.games.min(other.games),
            step: self.step.max(other.step),
            groups: self.groups,
            bots: self.bots,
            by_group: std::array::from_fn(|g| self.by_group[g] - other.by_group[g]),
            residuals: std::array::from_fn(|g| self.residuals[g] - other.residuals[g]),
        }
    }

    /// The standard error from the spread between groups, or between bots if that is larger; `None` with
    /// too few games.
    pub fn std_error(&self) -> Option<f64> {
        let groups = f64::from(self.groups);
        let squares: f64 = self.residuals.iter().map(|residual| residual * residual).sum();
        let of_bots =
            self.bots.map_or(0.0, |bots| interval::error_between_bots(&self.residuals, bots));
        (self.games >= MIN_GAMES).then(|| (squares * groups / (groups - 1.0)).sqrt().max(of_bots))
    }

    /// Half the interval of a difference. It allows for events too rare to have been seen, so a
    /// difference that has not shown up yet is not reported as a precise zero.
    pub fn margin(&self, t: f64) -> Option<f64> {
        let (seen, unseen) = (t * self.std_error()?, UNSEEN * self.step);
        Some((seen * seen + unseen * unseen).sqrt())
    }

    /// Whether enough groups differ from the rest for their spread to mean something.
    pub fn check_spread(&self) -> Result<(), NoInterval> {
        let mut values: Vec<f64> =
            self.by_group.into_iter().filter(|value| value.is_finite()).collect();
        values.sort_by(f64::total_cmp);
        let alike = values.chunk_by(|a, b| b - a <= 1e-13 * a.abs()).map(<[f64]>::len).max();
        match values.len() - alike.unwrap_or(0) {
            MIN_DIFFERING.. => Ok(()),
            _ => Err(NoInterval::TooFewDiffer),
        }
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
        Row {
            unit: self.metric.unit,
            currency: self.metric.currency,
            is_asked_for: self.metric.is_asked_for,
            is_of_a_tag: self.in_won_games.is_some(),
            ..Row::new(self.metric.name, self.label_no, self.label.clone())
        }
    }

    /// The measure's row. `t` is the 95% critical value for errors that come from the groups.
    pub(super) fn row(&self, tally: &Tally, tail: &Tail, t: f64) -> Row {
        let Some(estimate) = Ratio::new(self, tally) else { return self.empty_row() };
        let (value, games) = (estimate.value, estimate.games as f64);
        let row = Row { estimate: Some(value), total: Some(estimate.total), ..self.empty_row() };
        let Some(error) = estimate.std_error() else {
            return row.without_interval(NoInterval::TooFewGames);
        };
        match self.kind {
            Kind::YesNo | Kind::WinRate if tally.bots.is_some() => {
                row.with_interval(error, interval::wilson_with_error(value, error, games, t))
            }
            Kind::YesNo => row.with_rate(estimate.total.round() as u64, estimate.games),
            Kind::Share => match tail.check(self) {
                Ok(()) => {
                    // Noise can take an adjusted win rate just past 0 or 1.
                    let value = if self.offset == 0.0 { value } else { value.clamp(0.0, 1.0) };
                    Row { estimate: Some(value), ..row }
                        .with_interval(error, interval::wilson_with_error(value, error, games, t))
                }
                Err(why) => row.without_interval(why),
            },
            Kind::Fixed => row.with_interval(0.0, (value, value)),
            Kind::Mean => {
                let (low, high) = estimate.skewed_interval(t * error, t);
                let mut terms = self.top.iter().zip(&self.weights[0]);
                let is_signed = terms.any(|(&it, &weight)| weight < 0.0 && tally.sum(&[it]) > 0);
                match estimate.check_spread().and(tail.allowance(self, value.abs(), t * error)) {
                    Ok(more) if is_signed => row.with_interval(error, (low - more, high + more)),
                    Ok(more) => row.with_interval(error, (low.max(0.0), high + more)),
                    Err(why) => row.without_interval(why),
                }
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
