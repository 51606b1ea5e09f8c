//! The metadata file beside a table.

use std::io::{self, Write};

use serde_json::json;

use super::tables::Heading;
use crate::study::Design;
use crate::text::shell_words;

pub fn write(
    out: &mut dyn Write,
    design: &Design,
    heading: Heading<'_>,
    first_game: u64,
    complete: bool,
    seconds: f64,
) -> io::Result<()> {
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    let scenarios = design
        .scenarios
        .iter()
        .map(|s| json!({"name": s.name, "engine": s.game.engine, "settings": s.game.settings}));
    let base = &design.scenarios[0].game;
    let mut meta = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "command": shell_words(["simulate"].into_iter().chain(words.iter().map(String::as_str))),
        "game": heading.game,
        "seed": heading.seed,
        "games": heading.games,
        "first_game": first_game,
        "complete": complete,
        "seconds": seconds,
        "engine": base.engine,
        "settings": base.settings,
    });
    if design.scenarios.len() > 1 {
        meta["scenarios"] = scenarios.collect();
    }
    serde_json::to_writer_pretty(&mut *out, &meta)?;
    writeln!(out)
}
