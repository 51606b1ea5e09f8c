//! The report: one page that needs no script and no network. maud escapes all text.
//!
//! `strips`, `plot`, `table` and `board` draw. The others, and each question, choose what to draw.

pub mod axis;
pub mod board;
pub mod heat;
mod lengths;
pub mod marks;
pub mod plot;
mod rules;
pub mod scenario;
pub mod strips;
pub mod table;
pub mod text;
mod timeline;

use maud::{DOCTYPE, PreEscaped, html};

use self::text::breakable;
use super::sentences;
use crate::experiment::Findings;

pub fn page(findings: &Findings) -> String {
    let plan = &findings.run.plan;
    let heading = findings.heading();
    let main = &plan.scenarios[plan.main_scenario()];
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:";
                title { (heading) }
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("style.css"))) (PreEscaped(board::style(&main.game.tiles()))) }
            }
            body {
                header {
                    h1 { (breakable(&heading)) }
                    p { (sentences::title(findings)) @if let Some(rules) = sentences::rules(plan) { br; (breakable(&rules)) } }
                }
                ul.answers { @for answer in findings.answers() { li { (answer) } } }
                (plan.question.report(findings))
                (super::sheets::sections(plan, main))
                (rules::section(findings, main))
                footer { @if !findings.is_exact() { (sentences::margins(plan)) } " Made by " (findings.invocation.program()) "." }
            }
        }
    };
    page.into_string() + "\n"
}
