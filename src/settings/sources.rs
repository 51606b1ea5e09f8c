//! A rules file, and the files that it names as its `base` and its `board`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::Encoding;

use super::files::{Contents, Files, MAX_FILE_BYTES};
use super::keys::normal_key;
use super::preset::{apply, base, check_game};
use super::sheet::{SheetOptions, is_a_sheet};
use super::tree::{Layer, Value};
use super::{Node, Preset, Sheet, encoding, toml_file};
use crate::error::refuse;
use crate::text::{excerpt, shown};
use crate::{Mistake, Result};

const MAX_NESTING: usize = 8;

/// A file as it was named, and its text.
#[derive(Debug, Clone, PartialEq)]
pub struct RulesFile {
    pub name: String,
    pub text: Arc<str>,
    /// Where it was read from, if it was on a disk.
    pub path: Option<PathBuf>,
}

#[derive(Debug, Clone, Default)]
pub struct Sources {
    /// The preset that the deepest file names.
    base: Option<Node>,
    /// In the order in which they apply: a file comes after those that it names.
    layers: Vec<Source>,
    pub files: Vec<RulesFile>,
}

/// One layer of settings from a file: rules in TOML, or a board in a sheet.
#[derive(Debug, Clone)]
enum Source {
    Rules(Node),
    Board(Sheet),
}

struct Loader<'a> {
    files: &'a Files,
    encoding: Option<&'static Encoding>,
    sources: Sources,
    /// The files that have led to the one being read.
    ancestors: Vec<PathBuf>,
}

impl Sources {
    pub fn of(rules: Node) -> Self {
        Self { layers: vec![Source::Rules(rules)], ..Self::default() }
    }

    /// Whether one of the rules files has this key.
    pub fn has(&self, key: &str) -> bool {
        self.layers.iter().any(|layer| match layer {
            Source::Rules(Node { value: Value::Table(entries), .. }) => {
                entries.iter().any(|it| normal_key(&it.key) == key)
            }
            _ => false,
        })
    }

    /// Whether a file names this game, or one of its presets.
    pub fn name_the_game(&self, game: &str, presets: &[Preset]) -> bool {
        let is_its_preset = |name: &Node| presets.iter().any(|preset| name.is(preset.name));
        let names_it = |source: &Source| match source {
            Source::Rules(file) => file.entry("game").is_some_and(|name| name.is(game)),
            Source::Board(sheet) => {
                let preset = presets[0].sheet.and_then(|format| format.preset(sheet).ok()?);
                preset.as_ref().is_some_and(is_its_preset)
            }
        };
        self.base.as_ref().is_some_and(is_its_preset) || self.layers.iter().any(names_it)
    }

    pub fn read(files: &Files, path: &Path, encoding: Option<&'static Encoding>) -> Result<Self> {
        let mut loader =
            Loader { files, encoding, sources: Self::default(), ancestors: Vec::new() };
        loader.file(path, files.get(path)?, Layer::FILE, None)?;
        Ok(loader.sources)
    }

    /// Lays every file over the preset, and the `changes` over those. Also gives any warnings.
    pub fn tree(
        &self,
        game: &str,
        presets: &[Preset],
        changes: Vec<Node>,
    ) -> Result<(Node, Vec<Mistake>)> {
        let format = |sheet: &Sheet| match presets[0].sheet {
            Some(format) => Ok(format),
            None => refuse!("{}: {game} has no board to read from a spreadsheet", sheet.name),
        };
        let mut named = self.base.clone();
        let mut warnings = Vec::new();
        for (depth, source) in self.layers.iter().enumerate() {
            match source {
                Source::Rules(file) => check_game(file, game)?,
                Source::Board(sheet) => match format(sheet)?.preset(sheet)? {
                    Some(own) if depth == 0 && named.is_none() => named = Some(own),
                    Some(own) => {
                        let played = named.as_ref().map_or(Ok(presets[0].name), Node::text)?;
                        warnings.extend(overridden_preset(&own, played));
                    }
                    None => {}
                },
            }
        }
        let preset = base(named.as_ref(), game, presets)?;
        let mut tree = preset.clone();
        let mut last_sheet = None;
        for source in &self.layers {
            match source {
                Source::Rules(file) => apply(&mut tree, file.clone(), game)?,
                Source::Board(sheet) => {
                    warnings.extend(format(sheet)?.apply(sheet, &mut tree)?);
                    last_sheet = Some(sheet);
                }
            }
        }
        tree.change(changes)?;
        if let Some(sheet) = last_sheet {
            warnings.extend(format(sheet)?.check_money(sheet, &preset, &tree)?);
        }
        Ok((tree, warnings))
    }
}

fn overridden_preset(own: &Node, played: &str) -> Option<Mistake> {
    let doubt = format!(
        "\"{}\" was not used, since the rules file's `base` leads to {}",
        excerpt(own.text().ok()?),
        excerpt(played)
    );
    own.error(doubt).mistakes().pop().filter(|_| !own.is(played))
}

impl Loader<'_> {
    /// Loads a rules file or a sheet. For a sheet, the file that `named_it` says how to read it.
    fn file(
        &mut self,
        path: &Path,
        contents: Contents,
        layer: Layer,
        named_it: Option<(&Path, &mut Node)>,
    ) -> Result<()> {
        if is_a_sheet(path, &contents.bytes) {
            return self.sheet(path, &contents, layer, named_it);
        }
        let text = self.text(path, &contents, self.encoding, None)?;
        let mut file = toml_file::read(&shown(path), &text, layer)?;
        self.ancestors.push(contents.identity);
        let board = file.entry("board").filter(|board| board.text().is_ok()).cloned();
        match file.remove("base") {
            Some(base) if base.text()?.contains(['.', '/', '\\']) => {
                let (next, contents) = self.named(path, &base)?;
                if self.ancestors.contains(&contents.identity) {
                    let problem = format!("{} leads back to this file, in a loop", shown(&next));
                    return Err(base.error(problem));
                }
                if self.ancestors.len() == MAX_NESTING {
                    return Err(base.error(format!("files go at most {MAX_NESTING} deep")));
                }
                let named_it = board.is_none().then_some((path, &mut file));
                self.file(&next, contents, Layer(layer.0 - 2), named_it)?;
            }
            preset => self.sources.base = preset,
        }
        if let Some(board) = board {
            let (next, contents) = self.named(path, &board)?;
            self.sheet(&next, &contents, Layer(layer.0 - 1), Some((path, &mut file)))?;
            file.remove("board");
        }
        self.sources.layers.push(Source::Rules(file));
        Ok(())
    }

    fn sheet(
        &mut self,
        path: &Path,
        contents: &Contents,
        layer: Layer,
        named_it: Option<(&Path, &mut Node)>,
    ) -> Result<()> {
        let mut options = match named_it {
            Some((path, file)) => SheetOptions::take(file, path)?,
            None => SheetOptions::default(),
        };
        options.encoding = options.encoding.or(self.encoding);
        let text = self.text(path, contents, options.encoding, options.named_in.as_deref())?;
        self.sources.layers.push(Source::Board(Sheet { name: shown(path), text, layer, options }));
        Ok(())
    }

    /// The file that a setting names, from the folder of the file at `path`.
    fn named(&self, path: &Path, setting: &Node) -> Result<(PathBuf, Contents)> {
        let next = path.parent().unwrap_or(path).join(setting.text()?);
        let contents = self.files.get(&next).map_err(|why| setting.error(why))?;
        Ok((next, contents))
    }

    fn text(
        &mut self,
        path: &Path,
        contents: &Contents,
        given: Option<&'static Encoding>,
        named_in: Option<&str>,
    ) -> Result<Arc<str>> {
        let name = shown(path);
        encoding::check_is_text(&name, &contents.bytes)?;
        if contents.bytes.len() as u64 > MAX_FILE_BYTES {
            refuse!("{name}: a rules file may be at most 1 MiB");
        }
        let text: Arc<str> = encoding::decode(&name, &contents.bytes, given, named_in)?.into();
        let path = contents.path_on_disk.clone();
        self.sources.files.push(RulesFile { name, text: text.clone(), path });
        Ok(text)
    }
}
