//! The estimates of a run, and the differences between its scenarios.

mod invocation;
mod precision;
mod tables;

use std::collections::{BTreeMap, BTreeSet};

pub use invocation::Invocation;
pub use precision::{Status, WidestMargin};
pub use tables::{Block, Blocks, floats, labels};

use super::run::MAX_UNPACKED;
use super::{Finding, Run, Scenario, ScenarioRelation};
use crate::stats::{
    ALL_LOSE, BY_PLAYER, BY_SEAT, Estimates, Gap, MEAN_LENGTH, MEDIAN_LENGTH, NINTH_DECILE,
    Ranking, Rivals, SEAT_GAP, TEAM_WINS, WITHIN, WON_SEAT_GAP,
};
use crate::{NoInterval, Results, Row};

/// The win rates of rivals.
pub const WIN_RATES: [&str; 2] = [BY_SEAT, BY_PLAYER];

/// The rates whose differences get a verdict. So does the length.
const RATES: [&str; 7] =
    [BY_SEAT, BY_PLAYER, TEAM_WINS, ALL_LOSE, "tie_rate", "unfinished_rate", WITHIN];

/// The metrics that summarise a timeline when scenarios are shown side by side.
pub const TIMELINE_HEADLINES: [&str; 3] =
    ["halfway_leader_win_rate", "halfway_last_win_rate", "lead_changes_per_game"];

/// What a [`Run`] shows: estimates, verdicts, a summary and a report.
pub struct Findings {
    pub(crate) run: Run,
    /// Each scenario's estimates. For the later scenarios of a large run, only the main rows are
    /// kept.
    pub(crate) results: Vec<Estimates>,
    /// For each scenario, its gaps by the metrics of their rivals. Their intervals hold jointly.
    pub(crate) gaps: Vec<BTreeMap<&'static str, Gap>>,
    /// The kinds of tag of all the scenarios.
    pub(crate) tags: Vec<Rivals>,
    /// The metrics that have an estimate without an interval, by the reason.
    pub(crate) without_intervals: BTreeMap<NoInterval, BTreeSet<&'static str>>,
    /// In a comparison, the headline rows of each scenario after the first, minus the first's.
    pub(crate) differences: Vec<Vec<Row>>,
    pub(crate) base: Results,
    pub(crate) invocation: Box<dyn Invocation>,
}

fn is_a_headline(row: &Row) -> bool {
    row.is_asked_for
        || row.is_of_a_tag
        || RATES.contains(&row.metric)
        || [MEAN_LENGTH, MEDIAN_LENGTH, NINTH_DECILE].contains(&(row.metric, row.label_no))
}

/// Whether a precision is about this row.
pub fn is_a_win_rate(row: &Row) -> bool {
    WIN_RATES.contains(&row.metric) || row.metric == TEAM_WINS || row.is_of_a_tag
}

impl Findings {
    pub(super) fn new(mut run: Run) -> Self {
        run.is_of_a_team = run.tallies.iter().all(|tally| tally.tally().is_of_a_team());
        run.is_always_shared = run.is_of_a_team
            && run.plan.scenarios.iter().all(|it| it.game.players().len() > 1)
            && run.tallies.iter().all(|tally| tally.tally().unfinished() == 0);
        let base = run.results(0);
        let mut results = Vec::new();
        let mut gaps = Vec::new();
        let mut tags = BTreeMap::new();
        let mut differences = Vec::new();
        let mut without_intervals = BTreeMap::<_, BTreeSet<_>>::new();
        for scenario in 0..run.tallies.len() {
            let whole = if scenario == 0 { base.clone() } else { run.results(scenario) };
            let paired = run.paired_rows(scenario, &whole, &base);
            for row in whole.rows().iter().chain(paired.iter().flatten()) {
                // The summary says so itself if all games were equally long.
                let is_told = row.metric == MEAN_LENGTH.0
                    && run.plan.kind.blueprint.is_some()
                    && whole.estimates.has_one_length();
                if let Some(why) = row.no_interval.filter(|_| !is_told) {
                    without_intervals.entry(why).or_default().insert(row.metric);
                }
            }
            differences.extend(paired.map(|rows| rows.into_iter().filter(is_a_headline).collect()));
            let of_tags = whole.estimates.tags.iter().map(|it| it.metric);
            let metrics: Vec<_> = WIN_RATES.into_iter().chain(of_tags).collect();
            let gap = |&metric| Some((metric, whole.gap(metric, metrics.len())?));
            gaps.push(metrics.iter().filter_map(gap).collect());
            for &tag in &whole.estimates.tags {
                tags.entry(tag.kind).or_insert(tag).is_late |= tag.is_late;
            }
            let mut estimates = whole.estimates;
            if scenario >= MAX_UNPACKED {
                estimates.rows.retain(|row| {
                    is_a_headline(row)
                        || TIMELINE_HEADLINES.contains(&row.metric)
                        || run.plan.is_about_what_varies(row)
                });
                estimates.rows.shrink_to_fit();
            }
            results.push(estimates);
        }
        differences.iter_mut().for_each(Vec::shrink_to_fit);
        let tags = tags.into_values().collect();
        Self {
            run,
            results,
            gaps,
            tags,
            without_intervals,
            differences,
            base,
            invocation: Box::new(()),
        }
    }

    /// The raw counts behind these findings.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Whether all the games were played that were asked for.
    pub fn is_complete(&self) -> bool {
        self.status() != Status::Interrupted && self.run.plan.stopped_search().is_none()
    }

    /// Whether the findings were calculated exactly, with no game played.
    pub(crate) fn is_exact(&self) -> bool {
        self.run.goal.has_no_games()
    }

    /// The question, in words.
    pub fn heading(&self) -> String {
        self.run.plan.question.heading(self)
    }

    /// Each finding, with its kind, figures and verdict. The largest comes first.
    pub fn list(&self) -> Vec<Finding> {
        self.run.plan.question.answers(self)
    }

    /// The sentences with which the summary and the report begin.
    pub fn answers(&self) -> Vec<String> {
        self.list().into_iter().map(|finding| finding.text).collect()
    }

    /// The question's results besides its table, as JSON, such as the cash that `balance` found.
    pub fn details(&self) -> serde_json::Value {
        self.run.plan.question.details(self)
    }

    /// The names of the scenarios. Unless this is a sweep, the first is `base`.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.run.plan.scenarios.iter().map(|scenario| scenario.name.as_str())
    }

    /// The estimates of the scenario of this name.
    pub fn scenario(&self, name: &str) -> Option<Results> {
        Some(self.run.results(self.names().position(|known| known == name)?))
    }

    pub(crate) fn scenarios(&self) -> impl Iterator<Item = (&Scenario, &Estimates)> {
        self.run.plan.scenarios.iter().zip(&self.results)
    }

    /// The row by which lengths are compared: the mean, or the median if a limit could bias the
    /// mean.
    pub(crate) fn length(&self) -> (&'static str, u32) {
        // A script cannot say that all its games are equally long, and their mean has no interval.
        let is_unvaried =
            |it: &Estimates| self.run.plan.kind.blueprint.is_some() && it.has_one_length();
        if self.results.iter().all(|it| it.has_a_sure_mean_length() && !is_unvaried(it)) {
            MEAN_LENGTH
        } else {
            MEDIAN_LENGTH
        }
    }

    /// What to call the rows of this number in all scenarios: "Player 1" where their names differ.
    pub(crate) fn common_label(&self, row: &Row) -> String {
        let mut same_rows =
            self.results.iter().filter_map(|results| results.get(row.metric, row.label_no));
        match row.metric != WIN_RATES[1] || same_rows.all(|same_row| same_row.label == row.label) {
            true => row.label.clone(),
            false => format!("Player {}", row.label_no),
        }
    }

    /// The win rates to show, and what to call them: by seat, or by name in a game in progress.
    pub(crate) fn main_wins(&self) -> (&'static str, &'static str) {
        match self.run.plan.scenarios[0].is_in_progress() {
            _ if self.run.is_of_a_team => (TEAM_WINS, "team"),
            true => (WIN_RATES[1], "player"),
            false => (WIN_RATES[0], "seat"),
        }
    }

    /// The factor by which to widen intervals so that `family` of them hold jointly.
    pub(crate) fn widening(&self, family: usize) -> f64 {
        self.base.estimates.widening(family)
    }

    /// Ranks some rows, with an allowance for how many they are.
    pub(crate) fn ranking(&self, rows: &[&Row]) -> Ranking {
        // Two intervals that do not overlap are more than enough, so half the usual allowance does.
        Ranking::of_rows(rows, self.widening(rows.len() / 2))
    }

    /// The gap between the best and the worst of a metric's rivals, in one scenario.
    pub(crate) fn gap(&self, scenario: usize, metric: &str) -> Option<&Gap> {
        self.gaps[scenario].get(metric)
    }

    /// The rivals by whose gaps fairness is judged: the seats, unless all play as a team, and the
    /// tags that are given at the start.
    pub(crate) fn judged_rivals(&self) -> impl Iterator<Item = Rivals> + Clone {
        let seats = (!self.run.is_of_a_team).then_some(Rivals::SEATS);
        seats.into_iter().chain(self.tags.iter().copied().filter(|it| !it.is_late))
    }

    /// The metric of the gap between some rivals, in points of the games that someone won.
    pub(crate) fn gap_metric(&self, rivals: Rivals) -> &'static str {
        match rivals {
            Rivals::SEATS if self.results.iter().any(|it| it.without_a_winner > 0) => WON_SEAT_GAP,
            Rivals::SEATS => SEAT_GAP,
            _ => rivals.gap_metric(),
        }
    }

    /// That gap in one scenario.
    pub(crate) fn gap_row(&self, scenario: usize, rivals: Rivals) -> Option<Row> {
        Some(self.gap(scenario, rivals.metric)?.row(self.gap_metric(rivals)))
    }
}

impl std::fmt::Debug for Findings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Findings").field(&self.run).finish()
    }
}

impl Run {
    /// The estimates.
    pub fn findings(&self) -> Findings {
        Findings::new(self.clone())
    }

    /// A scenario's results minus the base's, if it is a variant in a comparison.
    fn paired_rows(&self, scenario: usize, variant: &Results, base: &Results) -> Option<Vec<Row>> {
        (self.plan.question.play_options().scenarios == ScenarioRelation::Paired && scenario > 0)
            .then_some(())?;
        let [ours, theirs] = [scenario, 0].map(|index| &self.plan.scenarios[index].game);
        // The same settings and strategies play the same games, so every difference is exactly
        // zero.
        let certain = |row: Row| match row.no_interval {
            None if row.ci_low.is_none() => row,
            Some(NoInterval::TooFewGames) => row,
            _ => Row { total: row.total, ..row.exactly(Some(0.0)) },
        };
        let rows = variant.minus(base);
        let are_alike = ours.settings == theirs.settings && ours.strategies == theirs.strategies;
        Some(if are_alike { rows.into_iter().map(certain).collect() } else { rows })
    }
}
