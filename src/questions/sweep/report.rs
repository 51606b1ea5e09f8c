//! A sweep: lines along one numeric setting, heat maps for any other grid, and repeated samples.

use maud::{Markup, html};

use super::grid::Grid;
use super::samples::{self, Samples};
use crate::Unit;
use crate::experiment::Findings;
use crate::output::figures::Notation;
use crate::output::report::axis::Axis;
use crate::output::report::plot::{self, Plot, SERIES};
use crate::output::report::strips::{self, Mark, Strip, axis_for};
use crate::output::report::table;
use crate::output::series::Series;
use crate::settings::number;

pub fn charts(findings: &Findings) -> Markup {
    let mut main = Series::of_what_varies(findings);
    main.extend(Series::of_gaps(findings));
    main.extend(Series::of_length(findings));
    let (metric, by) = findings.main_wins();
    let has_rivals = !findings.run.is_of_a_team;
    let seats = if has_rivals { Series::of_metric(findings, metric) } else { Vec::new() };
    let tags = findings.tags.iter().map(|it| (it.kind, Series::of_metric(findings, it.metric)));
    let tags: Vec<_> = tags.filter(|(_, all)| all.len() <= SERIES).collect();
    html! {
        section {
            h2 { "How do the scenarios differ?" }
            p.note {
                @if has_rivals { "The gap is between the best and the worst seat, in points: the smaller, the fairer. " }
                "Lengths are in " (findings.results[0].length_unit) "s."
            }
            @if let Some(places) = places(findings) {
                div.pair {
                    @for series in main.chunks(1) { (lines(findings, &places, &series[0].title, series)) }
                    @if has_rivals { (lines(findings, &places, &format!("Wins by {by}"), &seats[..seats.len().min(SERIES)])) }
                    @for (kind, all) in &tags { (lines(findings, &places, &format!("Wins by {kind}"), all)) }
                }
                p.note { "Upright lines are 95% intervals; one may be hidden by its dot." }
            } @else {
                @let grid = Grid::new(&findings.run.plan);
                div.grids { @for series in &main { (grid.heat_map(series)) } }
            }
        }
        section {
            h2 { "What are the figures?" }
            (table::side_by_side(findings, "", &main))
            (table::side_by_side(findings, "", &seats))
            @for (_, all) in &tags { (table::side_by_side(findings, "", all)) }
        }
    }
}

/// Each scenario's number with its value, lowest first, if one numeric setting varies.
fn places(findings: &Findings) -> Option<Vec<(usize, f64)>> {
    let scenarios = &findings.run.plan.scenarios;
    let place = |index: usize| match &scenarios[index].values[..] {
        [value] => Some((index, number::any(value)?)),
        _ => None,
    };
    let mut places: Vec<(usize, f64)> = (0..scenarios.len()).map(place).collect::<Option<_>>()?;
    places.sort_by(|a, b| a.1.total_cmp(&b.1));
    Some(places)
}

fn lines(findings: &Findings, places: &[(usize, f64)], caption: &str, all: &[Series]) -> Markup {
    let plan = &findings.run.plan;
    let points = |series: usize| {
        places.iter().filter_map(move |&(index, x)| {
            Some((x, &plan.scenarios[index].name, all[series].rows[index].as_ref()?))
        })
    };
    let rows = || all.iter().flat_map(Series::known);
    let notation = rows().next().map_or(Unit::Plain.into(), Notation::from);
    let ticks: Vec<_> = places.iter().map(|&(_, x)| (x, x.to_string())).collect();
    let heights = rows().flat_map(|row| [row.ci_low, row.estimate, row.ci_high]).flatten();
    let plot = Plot { x: Axis::at(&ticks), y: Axis::around(heights, notation) };
    let contents = html! {
        @for n in 0..all.len() {
            (plot.line(n, points(n).filter_map(|(x, _, row)| Some((x, row.estimate?)))))
            @for (x, scenario, row) in points(n) { (plot.point(n, x, scenario, row)) }
        }
    };
    let key = if all.len() > 1 {
        plot::key(all.iter().map(|it| it.title.as_str()))
    } else {
        html! {}
    };
    plot.frame(caption, &plan.varied[0], contents, key)
}

pub fn samples(findings: &Findings) -> Markup {
    let groups = samples::groups(findings);
    let exact = |group: &Samples<'_>| group.exact.as_ref()?.estimate;
    let all: Vec<Vec<Strip<'_>>> = groups.iter().map(dots).collect();
    let axis = axis_for(all.iter().flatten(), groups.first().and_then(exact));
    html! {
        section.samples {
            h2 { "Where do the intervals fall?" }
            p.note {
                "Each whisker is the 95% interval of one sample."
                @if groups.iter().any(|group| group.exact.is_some()) { " The dashed line is the exact value, and a solid dot marks an interval that misses it." }
            }
            div.pair { @for (group, dots) in groups.iter().zip(&all) { (strips::chart(&group.title, dots, &axis, exact(group))) } }
        }
    }
}

fn dots<'a>(group: &Samples<'a>) -> Vec<Strip<'a>> {
    let dots = group.all.iter().map(|&(scenario, row)| Strip {
        label: match scenario.sample.seed {
            Some(seed) => format!("seed={seed}"),
            None => format!("games={}", scenario.sample.games.unwrap_or(0)),
        },
        mark: Mark::Dot { is_solid: group.holds(row) == Some(false) },
        ..Strip::bar(&scenario.name, row)
    });
    dots.collect()
}
