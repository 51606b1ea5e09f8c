//! A game's sheets: in the report, and as the CSV of what a search has found.

use std::collections::BTreeMap;

use maud::{Markup, html};
use serde_json::{Map, Value};

use super::cells::{cells, escape_formula};
use crate::Result;
use crate::error::refuse;
use crate::experiment::{Findings, Plan, Scenario};
use crate::settings::{Entries, Given, differences};
use crate::text::{distinct, listed};

fn sheets(scenario: &Scenario) -> impl Iterator<Item = &Entries> {
    scenario.game.entries.iter().filter(|it| it.heading.is_some())
}

/// Each row's name and cells.
fn rows(sheet: &Value) -> impl Iterator<Item = (&String, &Map<String, Value>)> {
    sheet.as_object().into_iter().flatten().filter_map(|(name, row)| Some((name, row.as_object()?)))
}

fn headings(sheet: &Entries) -> impl Iterator<Item = &String> {
    sheet.heading.iter().chain(rows(sheet.base()).take(1).flat_map(|(_, row)| row.keys()))
}

fn spelled(cell: &Value) -> String {
    Given::Exact(cell.clone()).spelled()
}

/// Each sheet of a scenario, with the other values that its cells have anywhere in the run.
pub fn sections(plan: &Plan, scenario: &Scenario) -> Markup {
    let section = |sheet: &Entries| {
        let alike = plan
            .scenarios
            .iter()
            .flat_map(sheets)
            .filter(|it| it.key == sheet.key && it.base() == sheet.base());
        let mut changed: BTreeMap<&[String], Vec<String>> = BTreeMap::new();
        alike
            .flat_map(|it| &it.changes)
            .for_each(|(path, it)| changed.entry(path).or_default().push(spelled(it)));
        let others = |name: &String, heading: &String| {
            Some(
                distinct(
                    changed.get(&[name.clone(), heading.clone()][..])?.iter().map(String::as_str),
                )
                .join(", "),
            )
        };
        html! {
            section {
                h2 { "What is on the sheet " (sheet.key) "?" }
                details open[!changed.is_empty() && rows(sheet.base()).count() <= 60] {
                    summary { "Every row" @if !changed.is_empty() { ", with what was changed in bold" } }
                    div.scrolled { table.sheet {
                        thead { tr { @for heading in headings(sheet) { th scope="col" { (heading) } } } }
                        @for (name, row) in rows(sheet.base()) {
                            tr {
                                th scope="row" { (name) }
                                @for (heading, cell) in row { td { (spelled(cell)) @if let Some(others) = others(name, heading) { " → " b { (others) } } } }
                            }
                        }
                    } }
                }
            }
        }
    };
    html! { @for sheet in sheets(scenario) { (section(sheet)) } }
}

fn csv(sheet: &Entries) -> String {
    let line = |texts: Vec<String>| {
        String::from_utf8_lossy(&cells(texts.iter().map(String::as_str))[1..]).into_owned() + "\n"
    };
    let text = |it: &String| escape_formula(it).into_owned();
    let cell =
        |it: &Value| it.as_str().map_or_else(|| it.to_string(), |it| escape_formula(it).into());
    let row = |(name, row): (&String, &Map<String, Value>)| {
        line([text(name)].into_iter().chain(row.values().map(cell)).collect())
    };
    line(headings(sheet).map(text).collect()) + &rows(sheet.whole()).map(row).collect::<String>()
}

pub fn doubt_about(lacking: &[String]) -> Option<String> {
    let lacking = Some(listed(lacking, "and")).filter(|it| !it.is_empty())?;
    Some(format!(
        "the sheet lacks {lacking}, which was found too; a rules file, whose name ends in .toml, has it all"
    ))
}

impl Findings {
    /// The sheet that `tune` found, as CSV, and each other change that it found, which that lacks.
    pub fn found_sheet(&self) -> Result<(String, Vec<String>)> {
        let plan = &self.run.plan;
        let [.., before, after] = &plan.scenarios[..] else {
            refuse!("nothing was searched for, so there is no sheet to write")
        };
        let is_changed = |it: &&Entries| {
            sheets(before).all(|old| old.key != it.key || old.changes != it.changes)
        };
        let sheet = sheets(after).find(is_changed).or(sheets(after).next());
        let Some(sheet) = sheet.filter(|_| plan.question.play_options().searches) else {
            refuse!("this run has searched no sheet, so it has none to write")
        };
        let mut lacking = Vec::new();
        for pair in plan.scenarios.chunks_exact(2) {
            let is_on_the_sheet =
                |key: &str| key.starts_with(&format!("{}.", sheet.key)) || key == sheet.key;
            let changes = differences(&pair[1].game.settings, &pair[0].game.settings).into_iter();
            lacking.extend(
                changes
                    .filter(|it| !is_on_the_sheet(&it.0))
                    .map(|(key, value)| format!("{key}={value}")),
            );
            if sheets(&pair[1]).any(|it| it.key == sheet.key && it.changes != sheet.changes) {
                lacking.push(format!("the values for {} players", pair[1].game.players().len()));
            }
        }
        Ok((csv(sheet), distinct(lacking)))
    }
}
