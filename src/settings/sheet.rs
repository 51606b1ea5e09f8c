//! A board in a spreadsheet, and what the rules file that names it says of it.

use std::fmt::Debug;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};

use super::encoding::{self, BOARD_ENCODING};
use super::full::FullSettings;
use super::tree::{Layer, Node};
use crate::text::shown;
use crate::{Mistake, Result};

pub const COLUMNS: &str = "columns";
pub const KINDS: &str = "kinds";
pub const RENTS: &str = "rents";

/// If two separators fit equally well, the later is taken: any commas are then decimal commas.
pub(super) const SEPARATORS: [u8; 4] = *b",|;\t";

/// How a game's board is read from a spreadsheet, and written as one.
pub trait SheetFormat: Debug + Sync {
    /// The cell that names the preset which the board belongs to.
    fn preset(&self, sheet: &Sheet) -> Result<Option<Node>>;

    /// Puts the sheet's board in the settings, and gives any warnings.
    fn apply(&self, sheet: &Sheet, settings: &mut Node) -> Result<Vec<Mistake>>;

    /// Refuses or warns of prices that do not fit the other amounts of the finished `settings`.
    fn check_money(&self, sheet: &Sheet, preset: &Node, settings: &Node) -> Result<Vec<Mistake>>;

    /// The sheet as CSV, with nothing in it that is not used.
    fn understood(&self, sheet: &Sheet) -> Result<String>;

    /// A header, and a row for each space.
    fn write(&self, settings: &FullSettings, preset: Option<&str>) -> Vec<Vec<String>>;
}

#[derive(Debug, Clone)]
pub struct Sheet {
    pub name: String,
    pub(super) text: Arc<str>,
    pub layer: Layer,
    pub options: SheetOptions,
}

#[derive(Debug, Clone, Default)]
pub struct SheetOptions {
    /// The rules file that gave these options.
    pub named_in: Option<String>,
    pub encoding: Option<&'static Encoding>,
    /// The entries of `[columns]`, `[kinds]` and `[rents]`.
    pub columns: Vec<Node>,
    pub kinds: Vec<Node>,
    pub rents: Vec<Node>,
}

impl SheetOptions {
    /// Removes the options from the rules file at `path`, which names a sheet.
    pub(super) fn take(file: &mut Node, path: &Path) -> Result<Self> {
        let labelled = |node: Node| encoding::labelled(node.text()?).map_err(|why| node.error(why));
        let encoding = file.remove(BOARD_ENCODING).map(labelled).transpose()?;
        let mut entries = |key| match file.remove(key) {
            Some(table) => table.fields().map(|_| table.entries().to_vec()),
            None => Ok(Vec::new()),
        };
        Ok(Self {
            named_in: Some(shown(path)),
            encoding,
            columns: entries(COLUMNS)?,
            kinds: entries(KINDS)?,
            rents: entries(RENTS)?,
        })
    }

    /// Whether `[columns]` goes by number alone, as it must for a sheet with no header.
    pub(super) fn numbers_the_columns(&self) -> bool {
        !self.columns.is_empty() && self.columns.iter().all(|it| it.key().parse::<usize>().is_ok())
    }
}

/// A `.txt` file may be a sheet saved as "Unicode Text", or rules saved by an editor. In rules, the
/// first line that is not a comment has an `=` or begins with the bracket of a table.
pub(super) fn is_a_sheet(path: &Path, bytes: &[u8]) -> bool {
    let ends_in = |ending| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    if !ends_in("txt") {
        return ends_in("csv") || ends_in("tsv");
    }
    // Only punctuation matters here, so it does no harm if names are garbled.
    let (text, ..) = UTF_8.decode(bytes);
    let first =
        text.split(['\r', '\n']).map(str::trim).find(|it| !it.is_empty() && !it.starts_with('#'));
    first.is_some_and(|line| !line.contains('=') && !line.starts_with('['))
        && text.bytes().any(|byte| SEPARATORS.contains(&byte))
}
