//! The rules files that a game has built in.

use super::tree::{Layer, Value};
use super::{Node, SheetFormat, toml_file};
use crate::Result;
use crate::error::refuse;
use crate::text::{excerpt, fold};

/// A rules file that is built in. A game's first preset holds the default of every setting.
#[derive(Debug, Clone, Copy)]
pub struct Preset {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) text: &'static str,
    /// How the board is read from a spreadsheet, if it can be. Only a game's first preset has this.
    pub(crate) sheet: Option<&'static dyn SheetFormat>,
    /// The keys that have a value for each seat or player, as `cash` does, with spaces between.
    pub(crate) keys_by_seat: &'static str,
}

impl Preset {
    /// `about` is a few words for the list of presets, and `text` is TOML.
    pub const fn new(name: &'static str, about: &'static str, text: &'static str) -> Self {
        Self { name, about, text, sheet: None, keys_by_seat: "" }
    }

    pub(crate) const fn with_sheet(self, sheet: &'static dyn SheetFormat) -> Self {
        Self { sheet: Some(sheet), ..self }
    }

    pub(crate) const fn with_keys_by_seat(self, keys_by_seat: &'static str) -> Self {
        Self { keys_by_seat, ..self }
    }
}

pub fn find<'p>(name: &str, presets: &'p [Preset]) -> Option<&'p Preset> {
    presets.iter().find(|preset| fold(preset.name) == fold(name))
}

/// What to try in place of a name that no preset has.
pub fn suggestion(name: &str, presets: &[Preset]) -> String {
    crate::text::suggestion(name, &presets.iter().map(|preset| preset.name).collect::<Vec<_>>())
}

/// The settings of the preset with this name, laid over those of its base.
pub fn tree(name: &str, game: &str, presets: &[Preset]) -> Result<Node> {
    let Some(preset) = find(name, presets) else {
        refuse!("\"{}\" is not a preset of {game}; {}", excerpt(name), suggestion(name, presets));
    };
    let read = |layer| toml_file::read(&format!("preset {}", preset.name), preset.text, layer);
    if preset.name != presets[0].name {
        let mut file = read(Layer::OTHER_PRESET)?;
        let mut tree = base(file.remove("base").as_ref(), game, presets)?;
        return apply(&mut tree, file, game).map(|()| tree);
    }
    let mut tree = read(Layer::FIRST_PRESET)?;
    tree.remove("game");
    if let Value::Table(entries) = &mut tree.value {
        for entry in entries {
            entry.has_seats |= preset.keys_by_seat.split(' ').any(|key| *key == *entry.key);
        }
    }
    Ok(tree)
}

/// The preset that a file names as its base, or else the first.
pub fn base(name: Option<&Node>, game: &str, presets: &[Preset]) -> Result<Node> {
    match name {
        Some(name) => tree(name.text()?, game, presets).map_err(|cause| name.error(cause)),
        None => tree(presets[0].name, game, presets),
    }
}

pub fn check_game(file: &Node, game: &str) -> Result<()> {
    match file.entry("game") {
        Some(named) if fold(named.text()?) != fold(game) => Err(named
            .error(format!("these are rules for \"{}\", not for {game}", excerpt(named.text()?)))),
        _ => Ok(()),
    }
}

pub fn apply(tree: &mut Node, mut file: Node, game: &str) -> Result<()> {
    check_game(&file, game)?;
    file.remove("game");
    tree.overlay(file)
}
