//! The section that says how to reproduce the report's results.

use maud::{Markup, html};

use crate::experiment::{Findings, Scenario};
use crate::settings::as_toml;
use crate::text::counted;

pub fn section(findings: &Findings, scenario: &Scenario) -> Markup {
    let plan = &findings.run.plan;
    let command = findings.invocation.again();
    let files = command.as_ref().map(|_| plan.shareable_files()).unwrap_or_default();
    html! {
        section {
            h2 { "How can this be played again?" }
            @if let Some(command) = &command {
                p.note {
                    "This command gives the same results on any machine"
                    @if files.is_empty() { "." } @else { ", with " (counted(files.len() as u64, "file")) " saved as shown below." }
                }
                pre.command { (command) }
            }
            @for [name, text] in &files {
                h3 { (name) }
                pre.file data-name=(name) { "\n" (text) }
            }
            details open[command.is_none()] {
                summary { "Every setting" @if plan.scenarios.len() > 1 { " of " (scenario.name) } ", as a rules file" }
                pre.rules { (as_toml(plan.kind.name, &scenario.game.settings)) }
            }
        }
    }
}
