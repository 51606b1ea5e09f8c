//! The summary in the terminal.

use unicode_width::UnicodeWidthStr;

use super::figures::Style;
use super::sentences;
use super::series::Series;
use crate::Row;
use crate::experiment::Findings;
use crate::stats::Estimates;
use crate::text::padded;

/// A ranking with more rows than this is cut short.
pub const MAX_LINES: usize = 12;
/// More scenarios are for the table, not the terminal.
const MAX_SCENARIO_LINES: usize = 60;

pub fn summary(findings: &Findings) -> String {
    let plan = &findings.run.plan;
    let opening: Vec<String> =
        [sentences::title(findings)].into_iter().chain(sentences::rules(plan)).collect();
    let mut parts = vec![opening.join("\n"), findings.answers().join("\n")];
    parts.extend(plan.question.summary(findings));
    parts.extend((!findings.is_exact()).then(|| sentences::margins(plan).to_owned()));
    parts.join("\n\n") + "\n"
}

/// Lines of cells in aligned columns, under a heading.
pub fn section(heading: &str, lines: Vec<Vec<String>>) -> String {
    let width = |column: usize| {
        lines.iter().filter_map(|line| line.get(column)).map(|cell| cell.width()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let align = |line: &Vec<String>| {
        let cells = line.iter().zip(&widths).map(|(cell, &width)| padded(cell, width));
        format!("\n  {}", cells.collect::<Vec<_>>().join("   ").trim_end())
    };
    heading.to_owned() + &lines.iter().map(align).collect::<String>()
}

pub fn listing(heading: &str, rows: &[&Row]) -> Option<String> {
    let style = Style::new(rows.iter().copied());
    let lines = rows.iter().map(|row| vec![row.label.clone(), style.full(row)]);
    (!rows.is_empty()).then(|| section(heading, lines.collect()))
}

/// The rows of a metric, highest first.
pub fn ranked<'a>(results: &'a Estimates, metric: &'a str) -> Vec<&'a Row> {
    let mut rows: Vec<&Row> = results.metric(metric).collect();
    rows.sort_by(|a, b| b.value().total_cmp(&a.value()));
    rows
}

/// The highest rows of a metric, at most `count` of them.
pub fn highest<'a>(results: &'a Estimates, metric: &'a str, count: usize) -> Vec<&'a Row> {
    ranked(results, metric).into_iter().filter(|row| row.estimate > Some(0.0)).take(count).collect()
}

/// The main figures of a timeline, if there is one, in each scenario.
pub fn unfolding(findings: &Findings, by_values: bool) -> Option<String> {
    let middle = Series::of_the_timeline(findings);
    (!middle.is_empty()).then(|| side_by_side(findings, "How games unfold", &middle, by_values))
}

/// A line for each scenario, and a column for each series. A line begins with the scenario's name,
/// or with its values of the settings that vary.
pub fn side_by_side(
    findings: &Findings,
    heading: &str,
    series: &[Series],
    is_by_values: bool,
) -> String {
    let plan = &findings.run.plan;
    let keys = if is_by_values { plan.varied.clone() } else { vec![String::new()] };
    let mut lines =
        vec![keys.into_iter().chain(series.iter().map(|it| it.title.clone())).collect()];
    for (index, scenario) in plan.scenarios.iter().enumerate().take(MAX_SCENARIO_LINES) {
        let keys = if is_by_values { scenario.values.clone() } else { vec![scenario.name.clone()] };
        let cell = |it: &Series| Some(Style::new(it.known()).full(it.rows[index].as_ref()?));
        let cells = series.iter().map(|it| cell(it).unwrap_or_default());
        lines.push(keys.into_iter().chain(cells).collect());
    }
    if plan.scenarios.len() <= MAX_SCENARIO_LINES {
        return section(heading, lines);
    }
    let table = findings.invocation.table();
    section(&format!("{heading}: the first {MAX_SCENARIO_LINES} ({table} has them all)"), lines)
}
