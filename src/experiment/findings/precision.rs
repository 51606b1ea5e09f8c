//! Whether a run has reached its goal.

use super::{Findings, is_a_win_rate};
use crate::Row;
use crate::experiment::Run;
use crate::stats::MEAN_LENGTH;

/// Why play has stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    AllPlayed,
    PreciseEnough,
    CeilingFirst,
    Interrupted,
}

/// The figures that a precision is about.
pub struct WidestMargin {
    /// What one such figure is called, such as "win rate".
    pub figure: &'static str,
    /// The largest ± among them.
    pub margin: f64,
}

impl WidestMargin {
    /// The widest margin of some rates. A rate with no interval could be anything, so counts as 1.
    pub fn at_rates<'a>(figure: &'static str, rows: impl Iterator<Item = &'a Row>) -> Self {
        Self { figure, margin: rows.map(|row| row.margin().unwrap_or(1.0)).fold(0.0, f64::max) }
    }
}

impl Findings {
    pub(crate) fn widest_margin(&self) -> WidestMargin {
        self.run.plan.question.widest_margin(self)
    }

    /// The widest margin of any scenario's own win rates, or of its length.
    pub(crate) fn widest_margin_of_scenarios(&self) -> WidestMargin {
        let rows = self.results.iter().flat_map(|results| &results.rows);
        match self.run.goal.aims_at_length {
            true => WidestMargin { figure: "length", margin: self.length_margin(rows, false) },
            false => WidestMargin::at_rates("win rate", rows.filter(|row| is_a_win_rate(row))),
        }
    }

    /// The largest ± of the length of a scenario, or of its difference from the base's.
    pub(crate) fn length_margin<'a>(
        &self,
        rows: impl Iterator<Item = &'a Row>,
        is_paired: bool,
    ) -> f64 {
        let (metric, percent) = self.length();
        if (metric, percent) == MEAN_LENGTH {
            // A mean that has no interval has hardly varied.
            let lengths = rows.filter(|row| row.metric == metric);
            return lengths.filter_map(Row::margin).fold(0.0, f64::max);
        }
        let margin = |index| {
            let base = is_paired.then_some(&self.base);
            self.run.results(index).quantile_margin(base, percent, self.base.critical(1))
        };
        let scenarios = usize::from(is_paired)..self.results.len();
        scenarios.map(|index| margin(index).unwrap_or(f64::INFINITY)).fold(0.0, f64::max)
    }

    pub(crate) fn status(&self) -> Status {
        let Run { plan, goal, played, .. } = &self.run;
        let at_end = played.end == goal.range().end;
        match goal.precision {
            Some(precision)
                if goal.looks_at(plan.question.play_options().first_look, played.end)
                    && self.widest_margin().margin <= precision =>
            {
                Status::PreciseEnough
            }
            Some(_) if at_end => Status::CeilingFirst,
            None if at_end => Status::AllPlayed,
            _ => Status::Interrupted,
        }
    }
}

impl Run {
    /// Whether all the games were played that were asked for.
    pub(crate) fn is_complete(&self) -> bool {
        match self.goal.precision {
            _ if self.plan.stopped_search().is_some() => false,
            _ if self.played.end == self.goal.range().end => true,
            precision => precision.is_some() && self.findings().status() != Status::Interrupted,
        }
    }
}
