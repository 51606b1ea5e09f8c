//! The metadata file beside a table.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;

use super::Program;
use crate::command_line::shell_words;
use crate::experiment::{Findings, Run};
use crate::output::caveats;
use crate::settings::FullSettings;

#[derive(Serialize)]
struct Meta<'a> {
    #[serde(flatten)]
    head: serde_json::Value,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    scenarios: Vec<Scenario<'a>>,
}

#[derive(Serialize)]
struct Scenario<'a> {
    name: &'a str,
    engine: &'a str,
    settings: &'a FullSettings,
}

pub fn write(
    out: &mut dyn Write,
    program: &Program,
    findings: &Findings,
    seconds: f64,
) -> io::Result<()> {
    let Run { plan, seed, played, .. } = &findings.run;
    let scenarios = plan.scenarios.iter().map(|s| Scenario {
        name: &s.name,
        engine: &s.game.engine,
        settings: &s.game.settings,
    });
    let base = &plan.scenarios[0].game;
    let head = json!({
        "version": program.version,
        "command": shell_words([program.name].into_iter().chain(program.arguments.iter().map(String::as_str))),
        "game": plan.kind.name,
        "seed": seed,
        "seed_text": seed.to_string(),
        "games": findings.run.games(),
        "first_game": played.start,
        "complete": findings.is_complete(),
        "seconds": seconds,
        "without_intervals": caveats::without_intervals(findings),
        "rules_files": plan.inputs().filter(|(name, _)| !name.is_empty()).map(from_here).collect::<Vec<_>>(),
        "engine": base.engine,
        "settings": base.settings,
    });
    let scenarios = if plan.scenarios.len() > 1 { scenarios.collect() } else { Vec::new() };
    serde_json::to_writer_pretty(&mut *out, &Meta { head, scenarios })?;
    writeln!(out)
}

/// A file's path from the current folder, if it is below that.
fn from_here((name, path): (&str, Option<&PathBuf>)) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.map_or(name.to_owned(), |path| {
        path.strip_prefix(here).unwrap_or(path).to_string_lossy().into()
    })
}
