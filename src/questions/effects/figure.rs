//! The figures on which a setting has an effect.

use crate::Unit;
use crate::experiment::Findings;
use crate::stats::{MEAN_LENGTH, Rivals, TEAM_WINS, gap_words};
use crate::text::intern;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Length { is_by_mean: bool },
    Gap(Rivals),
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
    /// The figures by which a run's wins are judged.
    pub fn of_wins(findings: &Findings) -> impl Iterator<Item = Self> {
        let of_a_team = findings.run.is_of_a_team.then_some(Self::TeamWins);
        of_a_team.into_iter().chain(findings.judged_rivals().map(Self::Gap))
    }

    /// Its row in a scenario. The length and the wins have none where many games do not end.
    pub fn row(self, findings: &Findings, scenario: usize) -> Option<crate::Row> {
        let results = &findings.results[scenario];
        match self {
            Self::Unfinished => results.get("unfinished_rate", 0).cloned(),
            _ if results.is_often_unfinished() => None,
            Self::Length { is_by_mean: true } => results.get(MEAN_LENGTH.0, 0).cloned(),
            Self::Length { is_by_mean: false } => results.get("length_quantile", 50).cloned(),
            Self::Gap(rivals) => findings.gap_row(scenario, rivals),
            Self::TeamWins => results.get(TEAM_WINS, 0).cloned(),
        }
    }

    /// The metrics of the change from end to end, and of the largest change within the range.
    pub fn metrics(self) -> [&'static str; 2] {
        let name = match self {
            Self::Length { .. } => "length",
            Self::Gap(rivals) => rivals.gap_metric(),
            Self::TeamWins => TEAM_WINS,
            Self::Unfinished => "unfinished_rate",
        };
        ["effect_on", "swing_in"].map(|change| intern(&format!("{change}_{name}")))
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Length { is_by_mean: true } => "the mean length",
            Self::Length { is_by_mean: false } => "the median length",
            Self::Gap(rivals) => {
                intern(&format!("the {}", gap_words(rivals.gap_metric()).unwrap_or_default()))
            }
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
