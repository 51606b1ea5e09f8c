//! The metadata file beside a table.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use crate::experiment::Design;
use crate::experiment::Heading;
use crate::settings::FullSettings;
use crate::text::shell_words;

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
    design: &Design,
    heading: Heading<'_>,
    first_game: u64,
    complete: bool,
    seconds: f64,
    without_intervals: &[String],
) -> io::Result<()> {
    let front = &design.front;
    let scenarios = design.scenarios.iter().map(|s| Scenario {
        name: &s.name,
        engine: &s.game.engine,
        settings: &s.game.settings,
    });
    let base = &design.scenarios[0].game;
    let head = json!({
        "version": front.version,
        "command": shell_words([front.name].into_iter().chain(front.arguments.iter().flatten().map(String::as_str))),
        "game": heading.game,
        "seed": heading.seed,
        "seed_text": heading.seed.to_string(),
        "games": heading.games,
        "first_game": first_game,
        "complete": complete,
        "seconds": seconds,
        "without_intervals": without_intervals,
        "rules_files": design.files.iter().map(|file| &file.name).collect::<Vec<_>>(),
        "engine": base.engine,
        "settings": base.settings,
    });
    let scenarios = if design.scenarios.len() > 1 { scenarios.collect() } else { Vec::new() };
    serde_json::to_writer_pretty(&mut *out, &Meta { head, scenarios })?;
    writeln!(out)
}
