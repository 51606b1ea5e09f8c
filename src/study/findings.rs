//! The estimates of a study, and the differences between its scenarios.

use std::borrow::Cow;

use super::{BASE, Question, Scenario, Study};
use crate::stats::Gap;
use crate::{Numbered, Results, Row, Seat};

/// The metrics that `--precision` watches.
const WIN_RATES: [&str; 2] = ["win_rate_by_seat", "win_rate_by_player"];

/// The differences that get a verdict.
const HEADLINES: [&str; 5] =
    ["win_rate_by_seat", "win_rate_by_player", "length_mean", "tie_rate", "unfinished_rate"];

pub struct Findings<'a> {
    pub study: &'a Study,
    /// One for each scenario.
    pub results: Vec<Results>,
    /// In a comparison, each scenario after the first minus the first.
    differences: Vec<Vec<Row>>,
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
    pub rows: Cow<'a, [Row]>,
}

/// A difference from the base that matters to people, with a verdict.
pub struct Headline<'a> {
    pub base: &'a Row,
    pub variant: &'a Row,
    pub difference: &'a Row,
    /// Whether it is beyond noise, given how many headlines were looked at.
    pub is_real: bool,
}

impl Headline<'_> {
    /// Whether what it counts happened at all, in either scenario.
    pub fn was_seen(&self) -> bool {
        self.base.estimate > Some(0.0) || self.variant.estimate > Some(0.0)
    }
}

impl<'a> Findings<'a> {
    pub fn new(study: &'a Study) -> Self {
        let scenarios = &study.design.scenarios;
        let results: Vec<Results> = scenarios
            .iter()
            .zip(&study.tallies)
            .map(|(s, tally)| s.game.results(tally.clone()))
            .collect();
        let minus_base = |(scenario, variant): (&Scenario, &Results)| {
            let rows = variant.minus(&results[0]);
            if scenario.game.settings != scenarios[0].game.settings {
                return rows;
            }
            // The same settings play the same games: nothing can have gone unseen.
            rows.into_iter()
                .map(|row| Row { ci_low: row.std_error, ci_high: row.std_error, ..row })
                .collect()
        };
        let differences = match study.design.question {
            Question::Compare => scenarios.iter().zip(&results).skip(1).map(minus_base).collect(),
            _ => Vec::new(),
        };
        Self { study, results, differences }
    }

    pub fn scenarios(&self) -> impl Iterator<Item = (&'a Scenario, &Results)> {
        self.study.design.scenarios.iter().zip(&self.results)
    }

    /// What to call the rows of this number in all scenarios: "Player 1" where their names differ.
    pub fn common_label(&self, row: &Row) -> String {
        let mut twins =
            self.results.iter().filter_map(|results| results.get(row.metric, row.label_no));
        match twins.all(|twin| twin.label == row.label) {
            true => row.label.clone(),
            false => format!("Player {}", row.label_no),
        }
    }

    /// The whole tidy table.
    pub fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        let plain = self.scenarios().map(|(scenario, results)| {
            let mut rows = Cow::from(results.rows());
            if self.study.design.question == Question::Balance && scenario.name != BASE {
                rows.to_mut().extend(starting_cash_rows(scenario));
            }
            Block { name: (&scenario.name).into(), values: &scenario.values, rows }
        });
        let paired = self.study.design.scenarios[1..].iter().zip(&self.differences).map(
            |(scenario, rows)| Block {
                name: scenario.paired_name().into(),
                values: &scenario.values,
                rows: rows.into(),
            },
        );
        plain.chain(paired)
    }

    /// The largest ± of a win rate, or in a comparison of a difference of win rates.
    pub fn widest_margin(&self) -> f64 {
        let rows: Vec<&Row> = match self.study.design.question {
            Question::Compare => self.differences.iter().flatten().collect(),
            _ => self.results.iter().flat_map(Results::rows).collect(),
        };
        let watched = rows.into_iter().filter(|row| WIN_RATES.contains(&row.metric));
        watched.map(|row| row.margin().unwrap_or(1.0)).fold(0.0, f64::max)
    }

    pub fn status(&self) -> Status {
        let Study { goal, played, .. } = self.study;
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

    /// The gap between seats and that between players, with intervals that hold together.
    pub fn edges(&self, scenario: usize) -> [Option<Gap>; 2] {
        WIN_RATES.map(|metric| self.results[scenario].gap(metric, WIN_RATES.len()))
    }

    /// The headlines of each variant of a comparison.
    pub fn headlines(&self) -> Vec<(&'a Scenario, Vec<Headline<'_>>)> {
        let matters = |row: &&Row| HEADLINES.contains(&row.metric);
        let base = &self.results[0];
        let family = self.differences.iter().flatten().filter(matters).count().max(1);
        let widening = base.critical(family) / base.critical(1);
        let variants = self.scenarios().skip(1).zip(&self.differences);
        let of_variant = variants.map(|((scenario, variant), differences)| {
            let headlines = differences.iter().filter(matters).filter_map(|difference| {
                let twin = |row: &&Row| row.label == difference.label;
                let size = difference.estimate?.abs();
                Some(Headline {
                    base: base.metric(difference.metric).find(twin)?,
                    variant: variant.metric(difference.metric).find(twin)?,
                    difference,
                    is_real: difference.margin().is_some_and(|margin| size > margin * widening),
                })
            });
            (scenario, headlines.collect())
        });
        of_variant.collect()
    }
}

fn starting_cash_rows(scenario: &Scenario) -> impl Iterator<Item = Row> {
    let cash = scenario.starting_cash();
    Seat::all(cash.len()).zip(cash).map(|(seat, cash)| {
        Row::new("starting_cash_by_seat", seat.number(), seat.to_string())
            .exactly(Some(cash as f64))
    })
}
