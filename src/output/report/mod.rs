//! The report: one page that needs no script and no network. maud escapes all text.
//!
//! `strips`, `plot`, `table`, `grid` and `board` draw. The others choose what to draw.

mod axis;
mod balance;
mod board;
mod comparison;
mod grid;
mod heat;
mod lengths;
mod plot;
mod rules;
mod scenario;
mod strips;
mod sweep;
mod table;
mod text;
mod timeline;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::text::breakable;
use super::answers;
use super::figures::Style;
use super::series::Series;
use crate::Row;
use crate::experiment::{Findings, Question};
use crate::stats::SEAT_GAP;

pub fn page(findings: &Findings) -> String {
    let (run, design) = (&findings.run, &findings.run.design);
    let question = answers::question(design);
    let (overview, in_detail) = match design.question {
        Question::Run => (None, 0),
        Question::Compare => (Some(comparison::forest(findings)), 0),
        Question::Sweep if design.has_samples() => (Some(sweep::samples(findings)), 0),
        Question::Sweep => (Some(sweep::charts(findings)), 0),
        Question::Balance => (Some(balance::charts(findings)), design.scenarios.len() - 1),
    };
    let (scenario, results) = (&design.scenarios[in_detail], run.results(in_detail));
    let middle = Series::of_the_middle(findings);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:";
                title { (question) }
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("style.css"))) (PreEscaped(board::style(&scenario.game.board()))) }
            }
            body {
                header {
                    h1 { (breakable(&question)) }
                    p { (answers::title(findings)) @if let Some(rules) = answers::rules(design) { br; (breakable(&rules)) } }
                }
                ul.answers { @for answer in answers::answers(findings) { li { (answer) } } }
                @if let Some(overview) = overview {
                    (overview)
                    (table::side_by_side(findings, "How games unfold", &middle))
                    p.divider { "The rest of this page is about the scenario " b { (breakable(&scenario.name)) } "." }
                }
                (scenario::sections(findings, scenario, &results))
                (rules::section(run, in_detail))
                footer { @if !design.is_exact { (answers::MARGINS) } " Made by " (design.front.name) " " (design.front.version) "." }
            }
        }
    };
    page.into_string() + "\n"
}

/// A figure's text, marked with its row of the tidy table.
fn marked(scenario: &str, row: &Row, text: &str) -> Markup {
    html! {
        @if row.metric == SEAT_GAP && scenario.ends_with(" vs base") {
            span.whole { (text) }
        } @else {
            span.figure.whole data-scenario=(scenario) data-metric=(row.metric) data-label-no=(row.label_no) data-label=(row.label) { (text) }
        }
    }
}

/// A figure and its margin.
fn with_margin(scenario: &str, row: &Row, style: Style) -> Markup {
    html! { @if row.estimate.is_some() { (marked(scenario, row, &style.full(row))) } }
}
