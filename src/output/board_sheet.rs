//! A game's board, as a sheet that can be edited and played.

use super::csv_table::csv_line;
use crate::any_game::{Engine, GameKind};
use crate::error::refuse;
use crate::experiment::Experiment;
use crate::settings::{CASH, FullSettings, Preset};
use crate::text::distinct;
use crate::{Result, Settings};

impl Experiment {
    /// The board, as CSV. It names the preset that is nearest to the other rules.
    pub fn board_sheet(&self) -> Result<String> {
        Ok(board_sheet(&self.kind, &self.rules()?.settings, true)?.text)
    }
}

pub struct BoardSheet {
    pub text: String,
    /// The keys whose values it does not give when it is played alone, if it can be.
    pub lost: Result<Vec<String>>,
}

/// It names the nearest preset; the game's first one only if it must `always_name` one.
pub fn board_sheet(game: &GameKind, full: &FullSettings, always_name: bool) -> Result<BoardSheet> {
    let Some(format) = game.presets[0].sheet else { refuse!("{} has no board", game.name) };
    let with_preset = |preset: &Preset| {
        let named = Some(preset.name).filter(|&name| always_name || name != game.presets[0].name);
        let rows = format.write(full, named);
        let text: String =
            rows.iter().map(|row| csv_line(row.iter().map(String::as_str))).collect();
        BoardSheet { lost: lost_settings(game, &text, full), text }
    };
    let sheets = game.presets.iter().map(with_preset);
    let nearest = sheets.min_by_key(|it| it.lost.as_ref().map_or(usize::MAX, Vec::len));
    Ok(nearest.expect("a game has a preset"))
}

fn lost_settings(game: &GameKind, sheet: &str, full: &FullSettings) -> Result<Vec<String>> {
    let alone = Settings::parse("board.csv", sheet)?;
    let load = |settings: &Settings| game.load(settings, Engine::Reference);
    // A sheet with high prices is refused until some cash is given.
    let played = load(&alone).or_else(|_| load(&alone.with(CASH, 1)))?.settings;
    let keys = distinct(full.keys().chain(played.keys())).into_iter();
    Ok(keys.filter(|&key| full.get(key) != played.get(key)).map(|key| format!("`{key}`")).collect())
}
