//! One figure, across the scenarios of a run.

use super::exhibits;
use super::sentences::{common_subject, subject};
use crate::Row;
use crate::experiment::{Findings, TIMELINE_HEADLINES};
use crate::stats::{
    EXCLUDING_STOPPED, Estimates, MEAN_LENGTH, MEDIAN_LENGTH, NINTH_DECILE, Rivals, StoppedGames,
    TEAM_WINS, WITHIN,
};

pub struct Series {
    pub title: String,
    /// The figure's row in each scenario that has one.
    pub rows: Vec<Option<Row>>,
}

impl Series {
    /// The series of the rows that have the same metric and number as `like`.
    pub fn of(findings: &Findings, like: &Row) -> Self {
        // A limit in minutes may be a different number of turns in each scenario.
        let is_like = |row: &&Row| match like.is_of_a_tag {
            true => row.label == like.label,
            false => row.label_no == like.label_no || like.metric == WITHIN,
        };
        let row_in = |results: &Estimates| {
            results.metric(results.to_show(like.metric)).find(is_like).cloned()
        };
        let rows = findings.results.iter().map(row_in);
        let mut stopped = findings.results.iter().map(|it| it.stopped_games(like.metric));
        let title = match stopped.find(|it| *it != StoppedGames::DoNotMatter) {
            Some(stopped) => exhibits::title(&common_subject(findings, like), stopped).to_owned(),
            None => common_subject(findings, like),
        };
        Self { title, rows: rows.collect() }
    }

    pub fn of_a_gap(findings: &Findings, rivals: Rivals) -> Self {
        let rows = (0..findings.results.len()).map(|scenario| findings.gap_row(scenario, rivals));
        let title = subject(&Row::new(rivals.gap_metric(), 0, String::new()));
        Self { title, rows: rows.collect() }
    }

    /// The gaps by which fairness is judged.
    pub fn of_gaps(findings: &Findings) -> Vec<Self> {
        findings.judged_rivals().map(|rivals| Self::of_a_gap(findings, rivals)).collect()
    }

    /// A series for each row of a metric, such as each seat, in the scenario that has most rows.
    pub fn of_metric(findings: &Findings, metric: &str) -> Vec<Self> {
        let fullest = findings.results.iter().max_by_key(|results| results.metric(metric).count());
        let rows = fullest.into_iter().flat_map(|results| results.metric(metric));
        rows.map(|row| Self::of(findings, row)).collect()
    }

    /// The wins of a player whose play varies, the earnings of a space whose settings do, a team's
    /// wins, and the user's own metrics.
    pub fn of_what_varies(findings: &Findings) -> Vec<Self> {
        let (plan, first) = (&findings.run.plan, &findings.results[0]);
        let wins = plan.varied_player().and_then(|player| first.get("win_rate_by_player", player));
        let is_shown = |row: &&Row| {
            row.is_asked_for || row.metric == TEAM_WINS || plan.is_about_what_varies(row)
        };
        let plain = first.rows.iter().filter(|row| !row.metric.ends_with(EXCLUDING_STOPPED));
        let rows = wins.into_iter().chain(plain.filter(is_shown));
        rows.map(|row| Self::of(findings, row)).collect()
    }

    /// The mean length if no limit biases it, the median, the ninth decile, and the share over in
    /// time.
    pub fn of_length(findings: &Findings) -> Vec<Self> {
        let first = &findings.results[0];
        let mean = (findings.length() == MEAN_LENGTH).then_some(MEAN_LENGTH);
        let any_unfinished = findings.results.iter().any(|results| results.unfinished > 0);
        let unfinished = any_unfinished.then_some(("unfinished_rate", 0));
        let keys =
            [mean, Some(MEDIAN_LENGTH), Some(NINTH_DECILE), unfinished].into_iter().flatten();
        let rows = keys.filter_map(|(metric, number)| first.get(metric, number));
        rows.chain(first.metric(WITHIN)).map(|row| Self::of(findings, row)).collect()
    }

    /// The main figures of the timeline. There are none if the run has no timeline.
    pub fn of_the_timeline(findings: &Findings) -> Vec<Self> {
        TIMELINE_HEADLINES
            .into_iter()
            .flat_map(|metric| Self::of_metric(findings, metric))
            .collect()
    }

    pub fn known(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().flatten()
    }
}
