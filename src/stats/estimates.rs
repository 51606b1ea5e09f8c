//! The rows of one run and a few facts about it, without the counts behind them.

use std::collections::BTreeMap;

use super::{Extreme, GROUPS, MIN_GAMES, Metric, Rivals, Row, student};
use crate::LengthRule;

/// Each of these three is a metric and a `label_no`.
pub const MEAN_LENGTH: (&str, u32) = ("length_mean", 0);
pub const MEDIAN_LENGTH: (&str, u32) = ("length_quantile", 50);
pub const NINTH_DECILE: (&str, u32) = ("length_quantile", 90);
pub const WITHIN: &str = "finished_within_rate";
/// See [`Estimates::is_often_unfinished`].
pub const MANY_UNFINISHED: f64 = 0.25;

/// The rows of one scenario, and a few facts about its games.
#[derive(Debug, Clone)]
pub struct Estimates {
    pub rows: Vec<Row>,
    /// The metrics that its game named as it played.
    pub marked_metrics: Vec<Metric>,
    pub players: usize,
    pub games: u64,
    /// If bots that were trained apart took the games by turns, how many they are.
    pub bots: Option<usize>,
    /// The games that reached the limit with no winner.
    pub unfinished: u64,
    /// Those, and the games that everyone lost.
    pub without_a_winner: u64,
    /// The games that reached the limit, with or without a winner.
    pub stopped: u64,
    /// The shortest and the longest game.
    pub extremes: Option<[Extreme; 2]>,
    /// The median length, between whole numbers.
    pub smooth_median: f64,
    /// Its kinds of tag.
    pub tags: Vec<Rivals>,
    /// By the metric of some rivals: an estimate of their gap that is too low on average, and one
    /// that is too high.
    pub gap_bounds: BTreeMap<&'static str, [f64; 2]>,
    pub length_unit: &'static str,
    pub length_rule: LengthRule,
}

impl Estimates {
    pub fn metric<'a>(&'a self, metric: &'a str) -> impl Iterator<Item = &'a Row> {
        self.rows.iter().filter(move |row| row.metric == metric)
    }

    pub fn get(&self, metric: &str, label_no: u32) -> Option<&Row> {
        self.rows.iter().find(|row| row.metric == metric && row.label_no == label_no)
    }

    /// The t at which `family` intervals from the groups all hold together 95% of the time, by
    /// Bonferroni's bound.
    pub fn critical(&self, family: usize) -> f64 {
        let groups = self.bots.unwrap_or(self.games.clamp(MIN_GAMES, GROUPS as u64) as usize);
        student::critical(0.05 / family as f64, groups as u32 - 1)
    }

    /// The factor by which to widen its intervals, so that `family` of them hold jointly.
    pub fn widening(&self, family: usize) -> f64 {
        self.critical(family.max(1)) / self.critical(1)
    }

    /// Whether the mean length would be the same with a higher limit.
    pub fn has_a_sure_mean_length(&self) -> bool {
        self.stopped == 0 && !self.length_rule.has_stalemates
    }

    /// Whether all its games were equally long.
    pub fn has_one_length(&self) -> bool {
        self.extremes.is_some_and(|[shortest, longest]| shortest.length == longest.length)
    }

    /// The share of games that reached the limit with no winner.
    pub fn unfinished_share(&self) -> f64 {
        self.unfinished as f64 / self.games.max(1) as f64
    }

    /// Whether so many games did not end that the rest say little about the game.
    pub fn is_often_unfinished(&self) -> bool {
        self.unfinished_share() > MANY_UNFINISHED
    }

    pub fn stopped_rate(&self) -> Row {
        Row::new("stopped_rate", 0, "all".to_owned()).with_rate(self.stopped, self.games)
    }

    /// The length at which games were stopped, if any was.
    pub fn limit(&self) -> Option<u32> {
        self.extremes.filter(|_| self.stopped > 0).map(|[_, longest]| longest.length)
    }
}
