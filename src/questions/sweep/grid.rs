//! A figure over a sweep's grid, as a heat map. A wide one is cut into parts that fit a phone.

use maud::{Markup, html};

use crate::experiment::{Plan, Scenario};
use crate::output::figures::Style;
use crate::output::report::heat::HeatScale;
use crate::output::report::marks::marked;
use crate::output::report::text::{breakable, widest_word, width};
use crate::output::series::Series;
use crate::text::distinct;

/// In ems: a phone's screen, and what a cell has beside its text.
const ROOM: f64 = 22.0;
const PADDING: f64 = 1.2;

/// The setting with the fewest values runs across, unless it is alone; all the others run down.
pub struct Grid<'a> {
    plan: &'a Plan,
    across: Option<usize>,
    columns: Vec<&'a str>,
    /// Each line's name, and its scenario in each column.
    lines: Vec<(String, Vec<Option<usize>>)>,
}

impl<'a> Grid<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let values = |key: usize| distinct(plan.scenarios.iter().map(|it| it.values[key].as_str()));
        let across = (0..plan.varied.len())
            .rev()
            .min_by_key(|&key| values(key).len())
            .filter(|_| plan.varied.len() > 1);
        let columns = across.map_or(vec![""], values);
        let name = |scenario: &Scenario| {
            let down = (0..plan.varied.len()).filter(|&key| Some(key) != across);
            let words: Vec<_> =
                down.map(|key| format!("{}={}", plan.varied[key], scenario.values[key])).collect();
            if across.is_some() { words.join(" ") } else { scenario.name.clone() }
        };
        let mut lines: Vec<(String, Vec<Option<usize>>)> = Vec::new();
        for (index, scenario) in plan.scenarios.iter().enumerate() {
            let (name, value) = (name(scenario), across.map_or("", |key| &scenario.values[key]));
            let column = columns.iter().position(|&it| it == value).expect("it has every value");
            let line = lines
                .iter()
                .position(|line| line.0 == name && line.1[column].is_none())
                .unwrap_or(lines.len());
            lines.resize(lines.len().max(line + 1), (name, vec![None; columns.len()]));
            lines[line].1[column] = Some(index);
        }
        Self { plan, across, columns, lines }
    }

    pub fn heat_map(&self, series: &Series) -> Markup {
        let (style, heat) = (Style::new(series.known()), HeatScale::new(series.known()));
        let widest = |widths: &mut dyn Iterator<Item = f64>| widths.fold(0.0, f64::max) + PADDING;
        let names = widest(&mut self.lines.iter().map(|line| widest_word(&line.0)));
        let figures = series.known().flat_map(|row| {
            [width(&style.for_row(row).value(row)), 0.8 * width(&style.margin(row))]
        });
        let cells = widest(&mut figures.chain(self.columns.iter().map(|it| widest_word(it))));
        let each = (((ROOM - names) / cells) as usize).max(1);
        html! {
            figure {
                figcaption { (series.title) }
                (heat.key())
                div.grids {
                    @for (part, columns) in self.columns.chunks(each).enumerate() {
                        table.grid {
                            @if let Some(key) = self.across {
                                thead {
                                    tr { td {} th colspan=(columns.len()) { (breakable(&self.plan.varied[key])) } }
                                    tr { td {} @for value in columns { th scope="col" { (breakable(value)) } } }
                                }
                            }
                            @for (name, scenarios) in &self.lines {
                                tr {
                                    th scope="row" { (breakable(name)) }
                                    @for &scenario in &scenarios[part * each..][..columns.len()] {
                                        @if let Some((index, row)) = scenario.and_then(|it| Some((it, series.rows[it].as_ref()?))) {
                                            td class=(heat.class(row)) {
                                                @if row.estimate.is_some() { (marked(&self.plan.scenarios[index].name, row, &style.for_row(row).value(row))) }
                                                small.whole { (style.margin(row)) }
                                            }
                                        } @else { td {} }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
