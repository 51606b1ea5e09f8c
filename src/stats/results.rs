//! All the estimates of one run.

use super::row::FEWEST_GAMES;
use super::{Extreme, GROUPS, Measure, Row, Tally, student};
use crate::Game;

/// The estimates from some games of one game, each with a 95% interval.
///
/// ```
/// use simulate::Runner;
/// use simulate::games::higher_card::HigherCard;
///
/// let results = Runner::new(1).run(&HigherCard::default(), 10_000)?;
/// let total: f64 = results.metric("win_rate_by_seat").filter_map(|row| row.estimate).sum();
/// assert!((total - 1.0).abs() < 1e-12);
/// # Ok::<(), simulate::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Results {
    pub(crate) length_unit: &'static str,
    pub(super) measures: Vec<Measure>,
    pub(crate) tally: Tally,
    /// One for each measure, then those of the length histogram.
    rows: Vec<Row>,
}

impl Results {
    /// The estimates from a tally of `game`. Panics if it is the tally of another game.
    pub fn new(game: &(impl Game + ?Sized), tally: Tally) -> Self {
        assert_eq!(tally.outcomes, Tally::new(game).outcomes, "the tally is of another game");
        let mut measures = tally.outcomes.measures(game.players());
        measures.extend(game.measures());
        let length_unit = game.length_unit();
        let mut results = Self { length_unit, measures, tally, rows: Vec::new() };
        let t = results.critical(1);
        results.rows = results.measures.iter().map(|m| m.row(&results.tally, t)).collect();
        results.rows.extend(results.length_rows(&results));
        results
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.tally.games()
    }

    /// Every row of the tidy table.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The rows of one metric.
    pub fn metric<'a>(&'a self, metric: &'a str) -> impl Iterator<Item = &'a Row> {
        self.rows.iter().filter(move |row| row.metric == metric)
    }

    /// The first row with this metric and `label_no`.
    pub fn get(&self, metric: &str, label_no: u32) -> Option<&Row> {
        self.rows.iter().find(|row| row.metric == metric && row.label_no == label_no)
    }

    pub(crate) fn unfinished(&self) -> u64 {
        self.tally.sum(&[self.tally.outcomes.unfinished()]) as u64
    }

    /// The shortest and the longest game.
    pub(crate) fn extremes(&self) -> Option<[Extreme; 2]> {
        self.tally.lengths.extremes
    }

    /// The t at which `family` intervals from the groups all hold together 95% of the time,
    /// by Bonferroni's bound.
    pub(crate) fn critical(&self, family: usize) -> f64 {
        let groups = self.games().clamp(FEWEST_GAMES, GROUPS as u64) as u32;
        student::critical(0.05 / family as f64, groups - 1)
    }

    /// The rows of the length histogram, over the lengths that occur here or in `also`.
    pub(super) fn length_rows(&self, also: &Self) -> Vec<Row> {
        self.tally.lengths.rows(self.length_unit, self.unfinished(), &also.tally.lengths)
    }
}
