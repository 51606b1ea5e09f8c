//! From presets, rules files and `--set` to checked values.
//!
//! Bytes are decoded and parsed into a tree whose every node knows where it was written. The trees
//! of the preset, the files and the changes are laid over each other, and a game reads the result
//! through [`Fields`], which refuses any key that was not asked for.

mod blueprint;
mod bot_settings;
mod by_players;
mod by_seat;
mod card_sheet;
mod changes;
pub(crate) mod encoding;
mod entries;
mod fields;
mod files;
mod full;
mod given;
mod grid;
mod keys;
mod lenient_toml;
mod mistakes;
pub(crate) mod number;
mod origin;
mod overlay;
mod own_setting;
mod players;
pub(crate) mod preset;
mod shareable;
mod sheet;
mod sources;
pub(crate) mod thousands;
mod toml_file;
mod tree;
mod values;

use std::fmt::Display;
use std::path::Path;

use serde::{Deserialize, Serialize};

pub use blueprint::{Arguments, Blueprint};
pub(crate) use blueprint::{MAX_CASH, MAX_TURNS};
pub(crate) use bot_settings::{BARRED, BOT, TRAINING_GAMES};
pub(crate) use by_seat::{CASH, CASH_BY_PLAYERS, HANDICAP};
pub use card_sheet::CardSheet;
pub(crate) use changes::{Changes, differences};
pub(crate) use encoding::BOARD_ENCODING;
pub(crate) use entries::Entries;
pub use fields::Fields;
pub(crate) use fields::ReadSettings;
pub use full::as_toml;
pub(crate) use full::{FullSettings, inline_toml, items_at, spell_lists, toml_key, value_at};
pub(crate) use given::Given;
pub(crate) use grid::Grid;
pub(crate) use keys::{BY_PLAYERS, item_name, key_parts, normal_key, normal_path, split_list};
pub(crate) use mistakes::Mistakes;
pub(crate) use own_setting::{Scope, Setting};
pub(crate) use players::misread_in_a_table;
pub use preset::Preset;

pub(crate) use shareable::BareNames;
pub(crate) use sheet::{COLUMNS, KINDS, RENTS, Sheet, SheetFormat};
pub(crate) use sources::RulesFile;
pub use tree::Node;
pub(crate) use tree::Spelling;

use self::files::Files;
use self::sources::Sources;
use self::tree::Layer;
use crate::Result;
use crate::error::refuse;
use crate::text::excerpt;

/// A preset or a rules file, and changes to it. A game checks them when it is made.
///
/// ```
/// use simulate::games::monopoly::Monopoly;
/// use simulate::{Game, Settings};
///
/// let settings = Settings::preset("junior-europe").set("players", "Ann,Ben").set("salary", 3);
/// assert_eq!(Monopoly::new(&settings)?.players(), ["Ann", "Ben"]);
///
/// let error = Monopoly::new(&Settings::new().set("salry", 3)).unwrap_err();
/// assert!(error.to_string().contains("did you mean \"salary\"?"));
/// # Ok::<(), simulate::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Settings {
    preset: Option<String>,
    sources: Option<Sources>,
    /// The rules file's name, as it was given.
    file_name: Option<String>,
    changes: Vec<Change>,
    /// The number of layers of changes so far. A later layer may override an earlier one.
    overrides: u32,
}

#[derive(Debug, Clone)]
struct Change {
    origin: String,
    layer: Layer,
    key: String,
    value: Given,
}

/// Settings as a saved run keeps them. It keeps their files too, by these names.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedSettings {
    preset: Option<String>,
    file_name: Option<String>,
    /// Each group of changes overrides those before it.
    changes: Vec<Vec<(String, Given)>>,
}

impl SavedSettings {
    pub fn restored(&self, files: &[RulesFile]) -> Result<Settings> {
        let base = match &self.file_name {
            Some(name) => Settings::from_files(name, files.iter().map(|it| (&it.name, &*it.text)))?,
            None => Settings { preset: self.preset.clone(), ..Settings::new() },
        };
        Ok(self.changes.iter().cloned().fold(base, Settings::changed))
    }
}

impl Settings {
    /// A game's own default rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// The preset of this name.
    pub fn preset(name: &str) -> Self {
        Self { preset: Some(name.to_owned()), ..Self::default() }
    }

    /// A rules file, or a board as CSV, in UTF-8 or UTF-16.
    pub fn file(path: impl AsRef<Path>) -> Result<Self> {
        Self::read(&Files::OnDisk, path.as_ref(), None)
    }

    /// The preset with this name, or else the rules file at this path, read in the given
    /// `encoding`.
    pub(crate) fn preset_or_file(
        name: &str,
        presets: &[Preset],
        encoding: Option<&str>,
    ) -> Result<Self> {
        if let Some(preset) = preset::find(name, presets) {
            let is_a_copy = || std::fs::read(name).is_ok_and(|file| file == preset.text.as_bytes());
            if Path::new(name).is_file() && !is_a_copy() {
                let name = excerpt(name);
                refuse!(
                    "\"{name}\" is both a preset and a file here; write ./{name} for the file, or rename it to play the preset"
                );
            }
            return Ok(Self::preset(name));
        }
        if !name.contains(['.', '/', '\\']) && !Path::new(name).exists() {
            let hint = preset::suggestion(name, presets);
            refuse!("there is no preset or rules file \"{}\"; {hint}", excerpt(name));
        }
        Self::read(&Files::OnDisk, Path::new(name), encoding.map(encoding::labelled).transpose()?)
    }

    fn read(
        files: &Files,
        path: &Path,
        encoding: Option<&'static encoding_rs::Encoding>,
    ) -> Result<Self> {
        let sources = Some(Sources::read(files, path, encoding)?);
        Ok(Self { sources, file_name: Some(path.to_string_lossy().into()), ..Self::default() })
    }

    /// The contents of a rules file, which messages will call `name`. A name that ends in `.csv`
    /// makes it a board.
    pub fn parse(name: &str, contents: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_files(name, [(name, contents)])
    }

    /// The rules file or board called `name` among `files`, which are names with their contents. It
    /// may name the others as its `base` or its `board`. Nothing is read from a disk.
    ///
    /// ```
    /// use simulate::Settings;
    /// use simulate::games::monopoly::Monopoly;
    ///
    /// let files = [
    ///     ("house.toml", "board = 'lanes.csv'\nsalary = 3"),
    ///     ("lanes.csv", "position,name,price\n4,Mill Lane,3"),
    /// ];
    /// let game = Monopoly::new(&Settings::from_files("house.toml", files)?)?;
    /// # Ok::<(), simulate::Error>(())
    /// ```
    pub fn from_files(
        name: &str,
        files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
    ) -> Result<Self> {
        let files =
            files.into_iter().map(|(name, bytes)| (name.as_ref().into(), bytes.as_ref().into()));
        Self::read(&Files::InMemory(files.collect()), Path::new(name), None)
    }

    /// Changes one setting, as `--set KEY=VALUE` does. A list has commas.
    pub fn set(self, key: &str, value: impl Display) -> Self {
        self.changed([(key.to_owned(), Given::Typed(value.to_string()))])
    }

    /// Changes one setting to a number, a string, a list or a map. A string is one value, whatever
    /// commas it has.
    ///
    /// ```
    /// use simulate::games::monopoly::Monopoly;
    /// use simulate::{Game, Settings};
    ///
    /// let settings = Settings::new().with("players", ["Lee, Ann", "Ben"]).with("cash", [1, 500]);
    /// assert_eq!(Monopoly::new(&settings)?.players(), ["Lee, Ann", "Ben"]);
    /// # Ok::<(), simulate::Error>(())
    /// ```
    pub fn with(self, key: &str, value: impl Serialize) -> Self {
        self.with_all([(key, value)])
    }

    /// Like [`with`](Self::with) for each, except that to set one thing twice is an error.
    pub fn with_all(
        self,
        changes: impl IntoIterator<Item = (impl AsRef<str>, impl Serialize)>,
    ) -> Self {
        self.changed(
            changes.into_iter().flat_map(|(key, value)| Given::each_of(key.as_ref(), value)),
        )
    }

    fn changed(self, changes: impl IntoIterator<Item = (String, Given)>) -> Self {
        changes.into_iter().fold(self.overridden(), |settings, (key, value)| {
            settings.set_by(excerpt(&format!("{key}={}", value.spelled())), &key, value)
        })
    }

    /// Adds values that apply unless a change overrides them.
    pub(crate) fn inheriting(mut self, inherited: &[(String, String)]) -> Self {
        let change = |(key, value): &(String, String)| Change {
            origin: format!("{key}={value}"),
            layer: Layer(Layer::FILE.0 + 1),
            key: key.clone(),
            value: Given::Typed(value.clone()),
        };
        self.changes.splice(..0, inherited.iter().map(change));
        self
    }

    /// The preset or file, as it was named.
    pub(crate) fn rules_name(&self) -> Option<&str> {
        self.file_name.as_deref().or(self.preset.as_deref())
    }

    pub(crate) fn files(&self) -> &[RulesFile] {
        self.sources.as_ref().map_or(&[], |sources| &sources.files)
    }

    pub(crate) fn saved(&self) -> SavedSettings {
        let groups = self.changes.chunk_by(|a, b| a.layer == b.layer);
        let changes =
            groups.map(|all| all.iter().map(|it| (it.key.clone(), it.value.clone())).collect());
        SavedSettings {
            preset: self.preset.clone(),
            file_name: self.file_name.clone(),
            changes: changes.collect(),
        }
    }

    /// Whether these are a preset of this game, or files that name the game or such a preset.
    pub(crate) fn name_the_game(&self, game: &str, presets: &[Preset]) -> bool {
        self.preset.as_ref().is_some_and(|name| preset::find(name, presets).is_some())
            || self.sources.as_ref().is_some_and(|sources| sources.name_the_game(game, presets))
    }

    pub(crate) fn are_the_defaults(&self) -> bool {
        self.rules_name().is_none() && self.changes.is_empty()
    }

    /// Whether a change or a rules file gives this key, so that it is not the preset's.
    pub(crate) fn gives(&self, key: &str) -> bool {
        self.sets(key) || self.sources.as_ref().is_some_and(|sources| sources.has(key))
    }

    /// Whether a change sets this key.
    pub(crate) fn sets(&self, key: &str) -> bool {
        self.changes.iter().any(|change| normal_path(&change.key) == normal_path(key))
    }

    /// Lets the changes that follow override those so far.
    pub(crate) fn overridden(self) -> Self {
        Self { overrides: self.overrides + 1, ..self }
    }

    /// Like [`set`](Self::set), with the `origin` that a message should blame. To set one thing
    /// twice is an error, unless [`overridden`](Self::overridden) comes between.
    pub(crate) fn set_by(mut self, origin: String, key: &str, value: Given) -> Self {
        let layer = Layer(Layer::FILE.0 + 1 + self.overrides);
        self.changes.push(Change { origin, layer, key: key.to_owned(), value });
        self
    }

    /// The same, without the changes at or around a dotted key. There is none if it has no such change.
    pub(crate) fn without(&self, key: &str) -> Option<Self> {
        let leads_to = |a: &str, b: &str| format!("{b}.").starts_with(&format!("{a}."));
        let is_of_it = |it: &Change| {
            leads_to(&normal_path(&it.key), key) || leads_to(key, &normal_path(&it.key))
        };
        let mut rest = self.clone();
        rest.changes.retain(|it| !is_of_it(it));
        (rest.changes.len() < self.changes.len()).then_some(rest)
    }

    /// These changes, made to another preset or file.
    pub(crate) fn rebased(self, base: Self) -> Self {
        Self { changes: self.changes, overrides: self.overrides, ..base }
    }

    pub(crate) fn from_full(name: &str, full: &FullSettings) -> Self {
        let file = Node::saved(name, "", &full.clone().into());
        Self { sources: Some(Sources::of(file)), ..Self::default() }
    }

    /// Lays the files and the changes over their preset, ready for the game to read. The first of
    /// the `presets` is the default.
    pub(crate) fn fields(&self, game: &str, presets: &[Preset]) -> Result<Fields> {
        if presets.is_empty() {
            refuse!("{game} has no preset; it needs one for its defaults");
        }
        let node = |it: &Change| Node::from_change(&it.origin, it.layer, &it.key, &it.value);
        let changes: Vec<Node> = self.changes.iter().map(node).collect::<Result<_>>()?;
        let (mut tree, warnings) = match (&self.sources, &self.preset) {
            (Some(sources), _) => sources.tree(game, presets, changes)?,
            (None, name) => {
                let mut tree =
                    preset::tree(name.as_deref().unwrap_or(presets[0].name), game, presets)?;
                changes.into_iter().try_for_each(|change| tree.overlay(change))?;
                (tree, Vec::new())
            }
        };
        tree.note_keys(None);
        let mut fields = tree.fields()?;
        fields.read.warnings = warnings;
        Ok(fields)
    }
}
