//! Tables of figures, cut up so that none is wider than a page.

use maud::{Markup, html};

use super::marks::with_margin;
use super::text::breakable;
use crate::experiment::Findings;
use crate::output::figures::Style;
use crate::output::series::Series;

const MAX_COLUMNS: usize = 5;

/// A name, and a cell for each heading.
pub type Line = (String, Vec<Markup>);

pub fn figures(caption: &str, headings: &[String], lines: &[Line]) -> Markup {
    let each = headings.len().div_ceil(headings.len().div_ceil(MAX_COLUMNS).max(1)).max(1);
    html! {
        @for (part, headings) in headings.chunks(each).enumerate() {
            table.figures.wide[headings.len() > 1] {
                @if part == 0 && !caption.is_empty() { caption { (caption) } }
                thead { tr { td {} @for heading in headings { th scope="col" { (heading) } } } }
                @for (name, cells) in lines {
                    tr {
                        th scope="row" { (breakable(name)) }
                        @for (heading, cell) in headings.iter().zip(&cells[part * each..]) {
                            td { small aria-hidden="true" { (heading) } (cell) }
                        }
                    }
                }
            }
        }
    }
}

/// A line for each scenario, and a column for each series.
pub fn side_by_side(findings: &Findings, caption: &str, series: &[Series]) -> Markup {
    let styles: Vec<Style> = series.iter().map(|it| Style::new(it.known())).collect();
    let line = |(index, name): (usize, &str)| {
        let cell = |(it, &style): (&Series, _)| html! { @if let Some(row) = &it.rows[index] { (with_margin(name, row, style)) } };
        (name.to_owned(), series.iter().zip(&styles).map(cell).collect())
    };
    let headings: Vec<String> = series.iter().map(|it| it.title.clone()).collect();
    figures(caption, &headings, &findings.names().enumerate().map(line).collect::<Vec<_>>())
}
