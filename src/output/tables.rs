//! The tidy table, and the wide tables of `--out dir/`.

use std::collections::HashMap;
use std::io::{self, Write};

use super::cells::{inert, io_error, measured, total, unmistakable};
use crate::Row;
use crate::any_game::{Exhibit, GameKind};
use crate::experiment::{Block, Heading, SHARED_HEADINGS, TIDY_HEADINGS};

/// A table with one row for each seat, player, space or length, and four columns for each figure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Wide {
    pub file: &'static str,
    /// The columns for `label_no` and `label`.
    keys: [&'static str; 2],
    figures: &'static [&'static str],
    /// For each kind of row: its word in the column `by`, and the metric behind each figure.
    /// With none, the figures are the metrics.
    sections: &'static [(&'static str, &'static [&'static str])],
}

const WIN_RATES: Wide = Wide {
    file: "win_rates.csv",
    keys: ["number", "name"],
    figures: &["win_rate", "sole_win_rate"],
    sections: &[
        ("seat", &["win_rate_by_seat", "sole_win_rate_by_seat"]),
        ("player", &["win_rate_by_player"]),
    ],
};
const LENGTHS: Wide = Wide {
    file: "lengths.csv",
    keys: ["length", "label"],
    figures: &["length_share", "length_cumulative"],
    sections: &[],
};

/// The wide tables of a game.
pub fn wide(kind: &GameKind) -> Vec<Wide> {
    let own = kind.exhibits.iter().filter_map(|exhibit| match *exhibit {
        Exhibit::SpaceFile(file, figures) => {
            Some(Wide { file, keys: ["space", "name"], figures, sections: &[] })
        }
        _ => None,
    });
    [WIN_RATES].into_iter().chain(own).chain([LENGTHS]).collect()
}

/// A CSV writer that puts the heading's columns around each row.
struct Table<'a> {
    csv: csv::Writer<&'a mut dyn Write>,
    heading: Heading<'a>,
}

impl<'a> Table<'a> {
    fn new(out: &'a mut dyn Write, heading: Heading<'a>, columns: Vec<String>) -> io::Result<Self> {
        let mut csv = csv::Writer::from_writer(out);
        let first = SHARED_HEADINGS.map(String::from).into_iter();
        let varied = heading.varied.iter().map(|key| inert(key).into_owned());
        csv.write_record(first.chain(columns).chain(varied)).map_err(io_error)?;
        Ok(Self { csv, heading })
    }

    fn write(&mut self, block: &Block<'_>, cells: Vec<String>) -> io::Result<()> {
        let (game, Block { seed, games, .. }) = (self.heading.game, block);
        let first =
            [game.to_owned(), inert(&block.name).into(), seed.to_string(), games.to_string()];
        let varied = block.values.iter().map(|value| unmistakable(inert(value).into_owned()));
        self.csv.write_record(first.into_iter().chain(cells).chain(varied)).map_err(io_error)
    }
}

fn label_cells(row: &Row) -> [String; 2] {
    [row.label_no.to_string(), inert(&row.label).into()]
}

fn figure_cells(row: Option<&Row>) -> [String; 4] {
    row.map_or([None; 4], |row| [row.estimate, row.std_error, row.ci_low, row.ci_high])
        .map(measured)
}

pub fn write_tidy<'a>(
    out: &mut dyn Write,
    heading: Heading<'_>,
    blocks: impl Iterator<Item = Block<'a>>,
) -> io::Result<()> {
    let mut table = Table::new(out, heading, TIDY_HEADINGS.map(String::from).to_vec())?;
    for block in blocks {
        for row in block.rows.iter() {
            let cells = [
                &[row.metric.to_owned()][..],
                &label_cells(row),
                &figure_cells(Some(row)),
                &[total(row.total)],
            ];
            table.write(&block, cells.concat())?;
        }
    }
    table.csv.flush()
}

impl Wide {
    pub fn write<'a>(
        &self,
        out: &mut dyn Write,
        heading: Heading<'_>,
        blocks: impl Iterator<Item = Block<'a>>,
    ) -> io::Result<()> {
        let by = |word: &str| (self.sections.len() > 1).then(|| word.to_owned()).into_iter();
        let figures = self.figures.iter().flat_map(|figure| {
            ["", "_std_error", "_ci_low", "_ci_high"].map(|part| format!("{figure}{part}"))
        });
        let mut table = Table::new(
            out,
            heading,
            by("by").chain(self.keys.map(String::from)).chain(figures).collect(),
        )?;
        let only = [("", self.figures)];
        let sections = if self.sections.is_empty() { &only } else { self.sections };
        for block in blocks {
            let rows: HashMap<_, _> =
                block.rows.iter().map(|row| ((row.metric, row.label_no), row)).collect();
            for &(word, metrics) in sections {
                for key in block.rows.iter().filter(|row| Some(&row.metric) == metrics.first()) {
                    let row =
                        |figure: usize| rows.get(&(*metrics.get(figure)?, key.label_no)).copied();
                    let figures =
                        (0..self.figures.len()).flat_map(|figure| figure_cells(row(figure)));
                    table
                        .write(&block, by(word).chain(label_cells(key)).chain(figures).collect())?;
                }
            }
        }
        table.csv.flush()
    }
}
