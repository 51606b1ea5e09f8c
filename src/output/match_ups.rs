//! Who beats whom, as a grid in the summary and in the report.

use std::cmp::Ordering;

use maud::{Markup, html};

use super::figures::Style;
use super::report::marks::marked;
use super::report::text::breakable;
use super::summary::section;
use crate::Row;

/// With more rivals than this, the grid is too wide for a terminal.
const MAX_IN_A_TERMINAL: usize = 6;
/// This many columns fit a phone.
const COLUMNS: usize = 4;

/// How often each of some rivals wins against each other.
pub struct MatchUps<'a> {
    /// What a rival is, such as an entrant.
    pub kind: &'a str,
    /// From the best down.
    pub names: Vec<&'a str>,
    /// For each two that have met: the first one's win rate, and how that surely compares with an even one.
    pub cells: Vec<Vec<Option<(Row, Ordering)>>>,
}

impl MatchUps<'_> {
    pub fn table(&self, heading: &str) -> Option<String> {
        let line = |(name, cells): (&&str, &Vec<Option<(Row, Ordering)>>)| {
            let cells =
                cells.iter().map(|it| it.as_ref().map(|(row, _)| Style::new([row]).full(row)));
            [name.to_string()].into_iter().chain(cells.map(Option::unwrap_or_default)).collect()
        };
        let names = [""].iter().chain(&self.names).map(|it| it.to_string()).collect();
        let lines = [names].into_iter().chain(self.names.iter().zip(&self.cells).map(line));
        (self.names.len() <= MAX_IN_A_TERMINAL).then(|| section(heading, lines.collect()))
    }

    /// Its rows are in the block of this name in the table.
    pub fn grid(&self, block: &str) -> Markup {
        let places: Vec<usize> = (0..self.names.len()).collect();
        html! {
            p.note { "Each cell is how often the line's " (self.kind) " wins against the one with the column's number. \"Even\" means within noise." }
            div.grids {
                @for columns in places.chunks(places.len().div_ceil(places.len().div_ceil(COLUMNS))) {
                    table.grid {
                        thead { tr { td {} @for place in columns { th scope="col" { (place + 1) } } } }
                        @for (place, name) in self.names.iter().enumerate() {
                            tr {
                                th.entrant scope="row" { (place + 1) ". " (breakable(name)) }
                                @for &column in columns { (cell(block, self.cells[place][column].as_ref())) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn cell(block: &str, meeting: Option<&(Row, Ordering)>) -> Markup {
    let Some((row, lead)) = meeting else { return html! { td {} } };
    let (shade, verdict) = match lead {
        Ordering::Greater => ("heat-5", "wins"),
        Ordering::Less => ("heat-0", "loses"),
        Ordering::Equal => ("heat-2", "even"),
    };
    html! { td class=(shade) { (marked(block, row, &Style::new([row]).brief(row))) small { (verdict) } } }
}
