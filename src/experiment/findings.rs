//! The estimates of a run, and the differences between its scenarios.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::kept::MOST_UNPACKED;
use super::{Question, Run, Scenario};
use crate::stats::{Estimates, Gap, MEAN_LENGTH, MEDIAN_LENGTH, NINTH_DECILE, SEAT_GAP, WITHIN};
use crate::{NoInterval, Numbered, Results, Row, Seat};

/// The metrics that `--precision` watches.
const WIN_RATES: [&str; 2] = ["win_rate_by_seat", "win_rate_by_player"];

/// The rates whose differences get a verdict. So does the length.
const RATES: [&str; 5] =
    ["win_rate_by_seat", "win_rate_by_player", "tie_rate", "unfinished_rate", WITHIN];

/// What stands for a timeline where scenarios are side by side.
pub const OF_THE_MIDDLE: [&str; 3] =
    ["halfway_leader_win_rate", "halfway_last_win_rate", "lead_changes_per_game"];

/// What a [`Run`] shows: estimates, verdicts, a summary and a report.
pub struct Findings {
    pub(crate) run: Run,
    /// One for each scenario. Of a large run's later ones, only the headline rows are kept.
    pub(crate) results: Vec<Estimates>,
    /// For each scenario, the gap between seats and that between players. They hold together.
    pub(crate) edges: Vec<[Option<Gap>; 2]>,
    /// The metrics that have an estimate without an interval, by the reason.
    pub(crate) without_intervals: BTreeMap<NoInterval, BTreeSet<&'static str>>,
    /// In a comparison, the headline rows of each scenario after the first, minus the first's.
    pub(super) differences: Vec<Vec<Row>>,
    pub(super) base: Results,
}

fn is_a_headline(row: &Row) -> bool {
    RATES.contains(&row.metric)
        || [MEAN_LENGTH, MEDIAN_LENGTH, NINTH_DECILE].contains(&(row.metric, row.label_no))
}

/// Why play has stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    AllPlayed,
    PreciseEnough,
    CeilingFirst,
    Interrupted,
}

/// The rows of a table that share a scenario's name.
pub struct Block<'a> {
    pub name: Cow<'a, str>,
    pub values: &'a [String],
    pub seed: u64,
    pub games: u64,
    pub rows: Cow<'a, [Row]>,
}

impl Findings {
    pub(super) fn new(run: Run) -> Self {
        let base = run.results(0);
        let mut results = Vec::new();
        let mut edges = Vec::new();
        let mut differences = Vec::new();
        let mut without_intervals = BTreeMap::<_, BTreeSet<_>>::new();
        for scenario in 0..run.tallies.len() {
            let whole = if scenario == 0 { base.clone() } else { run.results(scenario) };
            let paired = run.paired_rows(scenario, &whole, &base);
            for row in whole.rows().iter().chain(paired.iter().flatten()) {
                if let Some(why) = row.no_interval {
                    without_intervals.entry(why).or_default().insert(row.metric);
                }
            }
            differences.extend(paired.map(|rows| rows.into_iter().filter(is_a_headline).collect()));
            edges.push(WIN_RATES.map(|metric| whole.gap(metric, WIN_RATES.len())));
            let mut estimates = whole.estimates;
            if scenario >= MOST_UNPACKED {
                estimates.rows.retain(|row| {
                    is_a_headline(row)
                        || OF_THE_MIDDLE.contains(&row.metric)
                        || run.design.is_about_what_varies(row)
                });
                estimates.rows.shrink_to_fit();
            }
            results.push(estimates);
        }
        differences.iter_mut().for_each(Vec::shrink_to_fit);
        Self { run, results, edges, without_intervals, differences, base }
    }

    /// The raw counts behind them.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Whether all the games were played that were asked for.
    pub fn is_complete(&self) -> bool {
        self.status() != Status::Interrupted
            && !self.run.design.found.iter().any(|it| it.was_stopped)
    }

    /// The names of the scenarios. Unless this is a sweep, the first is `base`.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.run.design.scenarios.iter().map(|scenario| scenario.name.as_str())
    }

    /// The estimates of the scenario of this name.
    pub fn scenario(&self, name: &str) -> Option<Results> {
        Some(self.run.results(self.names().position(|known| known == name)?))
    }

    pub(crate) fn scenarios(&self) -> impl Iterator<Item = (&Scenario, &Estimates)> {
        self.run.design.scenarios.iter().zip(&self.results)
    }

    /// The row that stands for length across scenarios: the median, if a limit could sway a mean.
    pub(crate) fn length(&self) -> (&'static str, u32) {
        if self.results.iter().all(Estimates::has_a_sure_mean_length) {
            MEAN_LENGTH
        } else {
            MEDIAN_LENGTH
        }
    }

    /// What to call the rows of this number in all scenarios: "Player 1" where their names differ.
    pub(crate) fn common_label(&self, row: &Row) -> String {
        let mut twins =
            self.results.iter().filter_map(|results| results.get(row.metric, row.label_no));
        match row.metric != WIN_RATES[1] || twins.all(|twin| twin.label == row.label) {
            true => row.label.clone(),
            false => format!("Player {}", row.label_no),
        }
    }

    /// How much wider intervals must be, for so many to hold together.
    pub(crate) fn widening(&self, family: usize) -> f64 {
        self.base.critical(family.max(1)) / self.base.critical(1)
    }

    pub(super) fn block<'a>(
        &self,
        scenario: &'a Scenario,
        name: Cow<'a, str>,
        rows: Cow<'a, [Row]>,
    ) -> Block<'a> {
        let (seed, games) = (
            scenario.sample.seed.unwrap_or(self.run.seed),
            scenario.sample.of(self.run.played.clone()),
        );
        Block { name, values: &scenario.values, seed, games: games.end - games.start, rows }
    }

    /// The gap between the best and the worst seat of a scenario.
    pub(crate) fn seat_gap(&self, scenario: usize) -> Option<Row> {
        self.edges[scenario][0].as_ref().map(Gap::row)
    }

    /// The whole tidy table.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        let run = &self.run;
        let scenarios = &run.design.scenarios;
        let plain = scenarios.iter().enumerate().map(move |(index, scenario)| {
            let mut rows = match index {
                ..MOST_UNPACKED => Cow::from(&self.results[index].rows),
                _ => run.results(index).estimates.rows.into(),
            };
            rows.to_mut().extend(self.seat_gap(index));
            if run.design.question == Question::Balance && index % 2 == 1 {
                rows.to_mut().extend(starting_cash_rows(scenario));
            }
            self.block(scenario, (&scenario.name).into(), rows)
        });
        let paired = (1..=self.differences.len()).filter_map(move |index| {
            let rows = run.paired_rows(index, &run.results(index), &self.base)?.into();
            Some(self.block(&scenarios[index], scenarios[index].paired_name().into(), rows))
        });
        plain.chain(paired)
    }

    /// The largest ± of what the precision aims at: in a comparison, of differences.
    pub(crate) fn widest_margin(&self) -> f64 {
        let is_paired = self.run.design.question == Question::Compare;
        let judged: Vec<Row> =
            (1..=self.differences.len()).flat_map(|it| self.judged(it)).collect();
        let rows: Vec<&Row> = match is_paired {
            true if self.run.goal.aims_at_length => self.differences.iter().flatten().collect(),
            true => judged.iter().collect(),
            false => self.results.iter().flat_map(|results| &results.rows).collect(),
        };
        let of = |metrics: &[&str]| {
            rows.iter()
                .filter(|row| metrics.contains(&row.metric))
                .map(|row| row.margin())
                .collect()
        };
        let margins: Vec<Option<f64>> = match (self.run.goal.aims_at_length, self.length()) {
            (false, _) => of(&[WIN_RATES[0], WIN_RATES[1], SEAT_GAP]),
            (true, MEAN_LENGTH) => of(&[MEAN_LENGTH.0]),
            (true, (_, percent)) => {
                let margin = |index| {
                    self.run.results(index).quantile_margin(
                        is_paired.then_some(&self.base),
                        percent,
                        self.base.critical(1),
                    )
                };
                (usize::from(is_paired)..self.results.len())
                    .map(|index| margin(index).or(Some(f64::INFINITY)))
                    .collect()
            }
        };
        // A mean that has no interval has hardly varied.
        let unknown = if self.run.goal.aims_at_length { 0.0 } else { 1.0 };
        margins.into_iter().map(|margin| margin.unwrap_or(unknown)).fold(0.0, f64::max)
    }

    pub(crate) fn status(&self) -> Status {
        let Run { goal, played, .. } = &self.run;
        let at_end = played.end == goal.range().end;
        match goal.precision {
            Some(precision) if goal.looks_at(played.end) && self.widest_margin() <= precision => {
                Status::PreciseEnough
            }
            Some(_) if at_end => Status::CeilingFirst,
            None if at_end => Status::AllPlayed,
            _ => Status::Interrupted,
        }
    }
}

impl std::fmt::Debug for Findings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Findings").field(&self.run).finish()
    }
}

impl Run {
    pub(crate) fn results(&self, scenario: usize) -> Results {
        let game = &self.design.scenarios[scenario].game;
        if self.design.is_exact {
            return game
                .results(game.play_range(0, 0..1))
                .exactly(game.exact_rows().expect("they were checked"));
        }
        let results = game.results(self.tallies[scenario].tally().into_owned());
        let Some(within) = self.design.within else { return results };
        let label = within.label(results.estimates.length_unit);
        results.with_deadline(within.turns(game).expect("it was checked"), &label)
    }

    /// A scenario's results minus the base's, if it is a variant in a comparison.
    fn paired_rows(&self, scenario: usize, variant: &Results, base: &Results) -> Option<Vec<Row>> {
        (self.design.question == Question::Compare && scenario > 0).then_some(())?;
        let [ours, theirs] = [scenario, 0].map(|index| &self.design.scenarios[index].game);
        // The same settings and code play the same games: nothing can have gone unseen.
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

fn starting_cash_rows(scenario: &Scenario) -> impl Iterator<Item = Row> {
    let cash = scenario.starting_cash();
    Seat::all(cash.len()).zip(cash).map(|(seat, cash)| {
        Row::new("starting_cash_by_seat", seat.number(), seat.to_string())
            .exactly(Some(cash as f64))
    })
}
