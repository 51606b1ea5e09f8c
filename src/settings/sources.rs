//! A rules file, and the files that it names as its `base` and its `board`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::Encoding;

use super::preset::{base, check_game, lay};
use super::tree::Layer;
use super::{Node, Preset, Sheet, encoding, toml_file};
use crate::error::refuse;
use crate::text::shown;
use crate::{Error, Result};

const MAX_FILE_BYTES: u64 = 1 << 20;
const MOST_FILES_DEEP: usize = 8;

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
    /// The deepest first.
    layers: Vec<Source>,
    pub files: Vec<RulesFile>,
}

#[derive(Debug, Clone)]
enum Source {
    Rules(Node),
    Board(Sheet),
}

struct Reading {
    sources: Sources,
    encoding: Option<&'static Encoding>,
    /// The files that have led to this one.
    trail: Vec<PathBuf>,
}

impl Sources {
    pub fn of(rules: Node) -> Self {
        Self { layers: vec![Source::Rules(rules)], ..Self::default() }
    }

    pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self> {
        let mut reading = Reading { sources: Self::default(), encoding, trail: Vec::new() };
        reading.rules(&shown(path), &bytes_of(path)?, Some(path), Layer::FILE)?;
        Ok(reading.sources)
    }

    /// Contents that are in no folder, and so can name no other file.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        let mut reading = Reading { sources: Self::default(), encoding: None, trail: Vec::new() };
        reading.rules(name, bytes, None, Layer::FILE)?;
        Ok(reading.sources)
    }

    /// All of them laid over their preset, and any warnings.
    pub fn tree(&self, game: &str, presets: &[Preset]) -> Result<(Node, Vec<String>)> {
        let mut named = self.base.clone();
        for (place, source) in self.layers.iter().enumerate() {
            match (source, presets[0].sheet) {
                (Source::Rules(file), _) => check_game(file, game)?,
                (Source::Board(sheet), None) => {
                    refuse!("{}: {game} has no board to read from a spreadsheet", sheet.name)
                }
                (Source::Board(sheet), Some(format)) if place == 0 => {
                    named = named.or(format.preset(sheet)?)
                }
                _ => {}
            }
        }
        let (mut tree, mut warnings) = (base(named.as_ref(), game, presets)?, Vec::new());
        for source in &self.layers {
            match (source, presets[0].sheet) {
                (Source::Rules(file), _) => lay(&mut tree, file.clone(), game)?,
                (Source::Board(sheet), Some(format)) => {
                    warnings.extend(format.lay(sheet, &mut tree)?)
                }
                _ => {}
            }
        }
        Ok((tree, warnings))
    }
}

impl Reading {
    fn rules(&mut self, name: &str, bytes: &[u8], path: Option<&Path>, layer: Layer) -> Result<()> {
        if is_a_sheet(name) {
            return self.board(name, bytes, path, layer);
        }
        let mut file = toml_file::read(name, &self.text(name, bytes, path)?, layer)?;
        let beside = |node: &Node| match path {
            Some(path) => Ok(path.parent().unwrap_or(path).join(node.text()?)),
            None => Err(node.error("only a file on disk can name another")),
        };
        match file.remove("base") {
            Some(base) if base.text()?.contains(['.', '/', '\\']) => {
                let next = beside(&base)?;
                self.trail.extend(path.and_then(|path| path.canonicalize().ok()));
                if next.canonicalize().is_ok_and(|next| self.trail.contains(&next)) {
                    return Err(
                        base.error(format!("{} leads back to this file, in a loop", shown(&next)))
                    );
                }
                if layer.0 < Layer::FILE.0 + 4 - 2 * MOST_FILES_DEEP as u32 {
                    return Err(base.error(format!("files go at most {MOST_FILES_DEEP} deep")));
                }
                let bytes = bytes_of(&next).map_err(|why| base.error(why))?;
                self.rules(&shown(&next), &bytes, Some(&next), Layer(layer.0 - 2))?;
            }
            preset => self.sources.base = preset,
        }
        if let Some(board) = file.entry("board").filter(|board| board.text().is_ok()).cloned() {
            let next = beside(&board)?;
            self.board(
                &shown(&next),
                &bytes_of(&next).map_err(|why| board.error(why))?,
                Some(&next),
                Layer(layer.0 - 1),
            )?;
            file.remove("board");
        }
        self.sources.layers.push(Source::Rules(file));
        Ok(())
    }

    fn board(&mut self, name: &str, bytes: &[u8], path: Option<&Path>, layer: Layer) -> Result<()> {
        let text = self.text(name, bytes, path)?;
        self.sources.layers.push(Source::Board(Sheet { name: name.to_owned(), text, layer }));
        Ok(())
    }

    fn text(&mut self, name: &str, bytes: &[u8], path: Option<&Path>) -> Result<Arc<str>> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            refuse!("{name}: a rules file may be at most 1 MiB");
        }
        let text: Arc<str> = encoding::decode(name, bytes, self.encoding)?.into();
        let path = path.and_then(|path| std::path::absolute(path).ok());
        self.sources.files.push(RulesFile { name: name.to_owned(), text: text.clone(), path });
        Ok(text)
    }
}

fn is_a_sheet(name: &str) -> bool {
    let ending = Path::new(name).extension().unwrap_or_default();
    ["csv", "tsv"].iter().any(|known| ending.eq_ignore_ascii_case(known))
}

fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    let (name, mut bytes) = (shown(path), Vec::new());
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::Input(format!("cannot read the rules file {name}: {cause}")))?;
    if bytes.is_empty() {
        refuse!("the rules file {name} is empty; the `rules` command writes one to start from");
    }
    Ok(bytes)
}
