//! Findings as typed tables.

use std::borrow::Cow;

use super::{Findings, WIN_RATES};
use crate::experiment::Scenario;
use crate::experiment::run::MAX_UNPACKED;
use crate::stats::{Rivals, SEAT_GAP};
use crate::text::unmistakable;
use crate::{Column, Row, Table};

/// The rows of a table that share a scenario's name.
pub struct Block<'a> {
    pub name: Cow<'a, str>,
    /// The values of the settings that vary. A block that is not about one scenario has none.
    pub values: &'a [String],
    pub seed: u64,
    pub games: u64,
    pub rows: Vec<Row>,
}

/// Blocks are made one at a time, since all those of a large run would not fit in memory.
pub type Blocks<'a> = Box<dyn Iterator<Item = Block<'a>> + 'a>;

impl Findings {
    /// The tidy table.
    pub fn table(&self) -> Table {
        self.tidy(&self.blocks().collect::<Vec<_>>())
            .with_typed_settings(self.run.plan.varied.len())
    }

    pub(crate) fn blocks(&self) -> Blocks<'_> {
        self.run.plan.question.blocks(self)
    }

    pub(crate) fn block<'a>(&self, scenario: &'a Scenario, rows: Vec<Row>) -> Block<'a> {
        let games = scenario.sample.of(self.run.played.clone());
        Block {
            name: (&scenario.name).into(),
            values: &scenario.values,
            seed: scenario.sample.seed.unwrap_or(self.run.seed),
            games: games.end - games.start,
            rows,
        }
    }

    /// A block of rows that are about all the scenarios together.
    pub(crate) fn block_of_all(&self, name: &'static str, rows: Vec<Row>) -> Block<'_> {
        Block { name: name.into(), values: &[], seed: self.run.seed, games: self.run.games(), rows }
    }

    /// A block for each scenario, and then one for each scenario's differences from the base.
    pub(crate) fn scenario_blocks(&self) -> Blocks<'_> {
        let run = &self.run;
        let scenarios = &run.plan.scenarios;
        let plain = scenarios.iter().enumerate().map(move |(index, scenario)| {
            let mut rows = match index {
                ..MAX_UNPACKED => self.results[index].rows.clone(),
                _ => run.results(index).estimates.rows,
            };
            if self.gap_metric(Rivals::SEATS) != SEAT_GAP {
                let gap = run.results(index).seat_gap_in_all_games(WIN_RATES.len());
                rows.extend(gap.map(|gap| gap.row(SEAT_GAP)));
            }
            let rivals = [Rivals::SEATS].into_iter().chain(self.tags.iter().copied());
            rows.extend(rivals.filter_map(|it| self.gap_row(index, it)));
            self.block(scenario, rows)
        });
        let paired = (1..=self.differences.len()).filter_map(move |index| {
            let rows = run.paired_rows(index, &run.results(index), &self.base)?;
            let name = scenarios[index].paired_name().into();
            Some(Block { name, ..self.block(&scenarios[index], rows) })
        });
        Box::new(plain.chain(paired))
    }

    /// The part of the tidy table that some blocks make, with the settings that vary as text.
    pub(crate) fn tidy(&self, blocks: &[Block<'_>]) -> Table {
        let (places, rows): (Vec<&Block<'_>>, Vec<&Row>) =
            blocks.iter().flat_map(|block| block.rows.iter().map(move |row| (block, row))).unzip();
        let figure =
            |name: &str, of: fn(&Row) -> Option<f64>| floats(name, rows.iter().map(|row| of(row)));
        let figures = [
            figure("estimate", |row| row.estimate),
            figure("std_error", |row| row.std_error),
            figure("ci_low", |row| row.ci_low),
            figure("ci_high", |row| row.ci_high),
            figure("total", |row| row.total),
        ];
        self.framed(&places, labels(&rows).into_iter().chain(figures))
    }

    /// A table with a row for each of the `places`: the columns that say which run and scenario it is
    /// of, then its `own`, and then the settings that vary.
    pub(crate) fn framed(
        &self,
        places: &[&Block<'_>],
        own: impl IntoIterator<Item = (String, Column)>,
    ) -> Table {
        let plan = &self.run.plan;
        let shared = [
            ("game", Column::of_texts(places.iter().map(|_| plan.kind.name))),
            ("scenario", Column::of_texts(places.iter().map(|it| &*it.name))),
            ("seed", Column::Seeds(places.iter().map(|it| it.seed).collect())),
            ("games", Column::Integers(places.iter().map(|it| Some(it.games as i64)).collect())),
        ];
        let mut columns = Vec::from(shared.map(|(name, column)| (name.to_owned(), column)));
        columns.extend(own);
        for (index, key) in plan.varied.iter().enumerate() {
            let cell =
                |it: &&Block<'_>| unmistakable(it.values.get(index).cloned().unwrap_or_default());
            // A game's own setting may have the name of a column, such as `total`.
            let mut name = key.clone();
            while columns.iter().any(|(taken, _)| *taken == name)
                || name != *key && plan.varied.contains(&name)
            {
                name.insert_str(0, "setting_");
            }
            columns.push((name, Column::of_texts(places.iter().map(cell))));
        }
        Table::new(columns)
    }
}

/// The columns `metric`, `label_no` and `label`.
pub fn labels(rows: &[&Row]) -> [(String, Column); 3] {
    [
        ("metric", Column::of_texts(rows.iter().map(|row| row.metric))),
        ("label_no", Column::Integers(rows.iter().map(|row| Some(row.label_no.into())).collect())),
        ("label", Column::of_texts(rows.iter().map(|row| row.label.as_str()))),
    ]
    .map(|(name, column)| (name.to_owned(), column))
}

pub fn floats(name: &str, cells: impl Iterator<Item = Option<f64>>) -> (String, Column) {
    let cells = cells.map(|cell| cell.filter(|value| value.is_finite()));
    (name.to_owned(), Column::Floats(cells.collect()))
}
