//! The before and after of `balance`, and what fairness costs in length.

use maud::{Markup, html};

use super::options::{By, Options};
use super::tried::SearchRecord;
use crate::Unit;
use crate::experiment::{Findings, Scenario};
use crate::output::report::axis::Axis;
use crate::output::report::plot::Plot;
use crate::output::report::scenario::{FAIR_SHARE, fair_share};
use crate::output::report::strips::{self, Strip, axis_for};
use crate::output::report::table;
use crate::output::series::Series;
use crate::questions::search::{Pair, pairs};
use crate::stats::Estimates;

pub fn charts(findings: &Findings, options: Options, found: &[SearchRecord]) -> Markup {
    let (plan, by) = (&findings.run.plan, options.by);
    let all: Vec<_> = findings
        .scenarios()
        .map(|(scenario, results)| (bars(by, scenario, results), fair_share(results)))
        .collect();
    let mut figures = if by.is_seat() { Series::of_gaps(findings) } else { Vec::new() };
    figures.extend(Series::of_length(findings));
    html! {
        section {
            h2 { "What does the new cash change?" }
            p.note { @if by.is_seat() { "Seat 1 goes first. " } @else { "Each name has its handicap beside it. " } (FAIR_SHARE) }
            @for pair in all.chunks(2) {
                @let axis = axis_for(pair.iter().flat_map(|(bars, _)| bars), None);
                div.pair {
                    @for ((bars, fair), when) in pair.iter().zip(["before", "after"]) {
                        (strips::chart(&format!("Wins of {} players, {when}", bars.len()), bars, &axis, Some(*fair)))
                    }
                }
            }
            (table::side_by_side(findings, "On fresh games", &figures))
        }
        @if found.iter().any(|found| !found.candidates.is_empty()) {
            section {
                h2 { "What does fairness cost in length?" }
                p.note {
                    "Each dot is some cash that the search tried, on its own games, and lower is fairer. "
                    "The orange one was chosen, and the dark one is the cash as it was. A hollow one breaks a limit."
                }
                div.pair {
                    @for (found, pair) in found.iter().zip(pairs(plan)) {
                        (trade_off(options, found, pair, findings.results[0].length_unit))
                    }
                }
            }
        }
    }
}

fn bars<'a>(by: By, scenario: &Scenario, results: &'a Estimates) -> Vec<Strip<'a>> {
    let seats = results.metric(by.rivals().metric).zip(by.amounts(scenario));
    seats
        .map(|(row, cash)| Strip {
            label: format!("{}, {}", row.label, scenario.currency().show(cash)),
            ..Strip::bar(&scenario.name, row)
        })
        .collect()
}

fn trade_off(options: Options, found: &SearchRecord, pair: Pair<'_>, unit: &str) -> Markup {
    let all = || found.candidates.iter();
    let plot = Plot {
        x: Axis::around(all().map(|it| it.length), Unit::Plain),
        y: Axis::around(all().map(|it| it.gap).chain([0.0]), Unit::Points),
    };
    let dots = html! {
        @for it in all().rev() {
            @let class = match it.fits {
                _ if it.cash == options.amounts(pair.after) => "dot chosen",
                _ if it.cash == options.amounts(pair.before) => "dot given",
                true => "dot fitting",
                false => "dot",
            };
            (plot.dot(class, (it.length, it.gap), &format!("{:?}", it.cash)))
        }
    };
    let kind = if found.is_by_median { "median" } else { "mean" };
    let caption = format!(
        "Gap between {} {}s, in points",
        pair.after.game.players().len(),
        options.by.word()
    );
    plot.frame(&caption, &format!("{kind} length, in {unit}s"), dots, html! {})
}
