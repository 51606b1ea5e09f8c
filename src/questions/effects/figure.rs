//! The figures on which a setting has an effect.

use crate::Unit;
use crate::experiment::Findings;
use crate::stats::{MEAN_LENGTH, TEAM_WINS};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Length { is_by_mean: bool },
    Gap,
    TeamWins,
    Unfinished,
}

/// A figure's value in one scenario.
#[derive(Clone, Copy)]
pub struct Reading {
    pub value: f64,
    /// How far off it may be. See [`Noise`](super::Noise).
    pub doubt: f64,
}

impl Figure {
    /// The figure by which a run's wins are judged.
    pub fn of_wins(findings: &Findings) -> Self {
        if findings.run.is_of_a_team { Self::TeamWins } else { Self::Gap }
    }

    /// Its row in a scenario. The length and the wins have none where many games do not end.
    pub fn row(self, findings: &Findings, scenario: usize) -> Option<crate::Row> {
        let results = &findings.results[scenario];
        match self {
            Self::Unfinished => results.get("unfinished_rate", 0).cloned(),
            _ if results.is_often_unfinished() => None,
            Self::Length { is_by_mean: true } => results.get(MEAN_LENGTH.0, 0).cloned(),
            Self::Length { is_by_mean: false } => results.get("length_quantile", 50).cloned(),
            Self::Gap => findings.seat_gap(scenario),
            Self::TeamWins => results.get(TEAM_WINS, 0).cloned(),
        }
    }

    /// The metrics of the change from end to end, and of the largest change within the range.
    pub fn metrics(self) -> [&'static str; 2] {
        match self {
            Self::Length { .. } => ["effect_on_length", "swing_in_length"],
            Self::Gap => ["effect_on_seat_gap", "swing_in_seat_gap"],
            Self::TeamWins => ["effect_on_win_rate", "swing_in_win_rate"],
            Self::Unfinished => ["effect_on_unfinished_rate", "swing_in_unfinished_rate"],
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Length { is_by_mean: true } => "the mean length",
            Self::Length { is_by_mean: false } => "the median length",
            Self::Gap => "the gap between seats",
            Self::TeamWins => "how often the game is won",
            Self::Unfinished => "how many games do not end",
        }
    }

    pub fn unit(self) -> Unit {
        if matches!(self, Self::Length { .. }) { Unit::Plain } else { Unit::Points }
    }

    /// What it is counted in, for a game whose length is in this unit.
    pub fn units(self, length_unit: &str) -> String {
        if self.unit() == Unit::Plain { format!("{length_unit}s") } else { "points".to_owned() }
    }
}
