//! The lines of a rules file that would make a refused sheet load.

use std::path::Path;

use serde_json::Value;

use super::columns::{COLUMNS, Column};
use super::table::SheetTable;
use super::words::{BY_NAME, IGNORE, UNKNOWN};
use crate::UnknownWord;
use crate::settings::{self, BOARD_ENCODING, Node, inline_toml, normal_key, number, toml_key};
use crate::text::{excerpt, listed, near_miss, shown};

/// The most cells that show what a column holds.
const MAX_SAMPLES: usize = 4;

#[derive(Default)]
pub struct Fix {
    /// What `[kinds]` may say of a word, in this game.
    kinds: Vec<&'static str>,
    lines: Vec<Line>,
    /// The indices of the columns that already have a line, since every row may ask for the same.
    asked: Vec<usize>,
    /// Whether declaring an unknown column may fix the sheet, though no line says so.
    pub may_need_a_column: bool,
}

#[derive(Clone)]
struct Line {
    table: &'static str,
    key: String,
    normal_key: String,
    value: Value,
    remark: Option<String>,
    /// A line that is not needed is shown as a comment.
    is_needed: bool,
}

impl Fix {
    pub fn new(kinds: &[&'static str]) -> Self {
        Self { kinds: [kinds, &[BY_NAME]].concat(), ..Self::default() }
    }

    /// Asks what a column holds.
    pub fn ask_for_column(&mut self, table: &SheetTable<'_>, index: usize) {
        if !self.asked.contains(&index) {
            self.asked.push(index);
            add(&mut self.lines, Line::of_column(table, index));
        }
    }

    pub fn offer_column(&mut self, table: &SheetTable<'_>, index: usize, meanings: &[Column]) {
        let value = one_or_all(meanings.iter().map(|it| it.heading().into()));
        add(&mut self.lines, Line { value, ..Line::of_column(table, index) });
    }

    pub fn offer_kind(&mut self, word: &str, kind: &str) {
        add(&mut self.lines, Line::new(settings::KINDS, word, kind.into()));
    }

    /// Suggests the `usual` rents as the value if they `are_likely`, and otherwise as an example.
    pub fn offer_rents(&mut self, kind: &str, usual: &[u64], are_likely: bool) {
        let value = if are_likely { usual.into() } else { UNKNOWN.into() };
        let line = Line::new(settings::RENTS, kind, value);
        add(&mut self.lines, Line { remark: Some(format!("the preset's are {usual:?}")), ..line });
    }

    fn all_lines(&self, table: &SheetTable<'_>) -> Vec<Line> {
        let mut lines = self.lines.clone();
        if self.may_need_a_column || !lines.is_empty() {
            let optional = |index| Line { is_needed: false, ..Line::of_column(table, index) };
            table.unknown().for_each(|index| add(&mut lines, optional(index)));
        }
        lines
    }

    /// What a word may mean, in one of the tables.
    fn choices(&self, table: &str) -> Vec<&'static str> {
        match table {
            settings::COLUMNS => COLUMNS.iter().map(|it| it.0).chain([IGNORE]).collect(),
            settings::KINDS => [&self.kinds[..], &[IGNORE]].concat(),
            _ => Vec::new(),
        }
    }

    /// The lines, as data.
    pub fn words(&self, table: &SheetTable<'_>) -> Vec<UnknownWord> {
        let word = |line: Line| UnknownWord {
            table: line.table,
            word: line.key,
            choices: self.choices(line.table),
            likely: Some(line.value).filter(|it| it != UNKNOWN),
            cells: line.remark.filter(|_| line.table == settings::COLUMNS),
        };
        self.all_lines(table).into_iter().map(word).collect()
    }

    /// The instructions and the lines. They repeat the rules file's own entries, since TOML allows
    /// each table only once.
    pub fn text(&self, table: &SheetTable<'_>) -> Option<String> {
        let sheet = table.grid.sheet;
        let mut lines = self.all_lines(table);
        lines.first()?;
        let has_gaps = lines.iter().any(|line| line.is_needed && line.value == UNKNOWN);
        let gaps =
            if has_gaps { " Replace each \"?\", except in lines that begin with #." } else { "" };
        let options = &sheet.options;
        let mut text = match &options.named_in {
            Some(file) => {
                format!("End {file} with these tables, in place of any of the same name.{gaps}\n")
            }
            None => {
                let name = Value::from(shown(Path::new(&sheet.name).file_name()?));
                let encoding =
                    options.encoding.map(|it| format!("\n{BOARD_ENCODING} = \"{}\"", it.name()));
                format!(
                    "Save these lines as a rules file beside the sheet, and play that file.{gaps}\n\nboard = {name}{}",
                    encoding.unwrap_or_default()
                )
            }
        };
        let choices = |table| listed(self.choices(table), "or");
        let tables = [
            (settings::COLUMNS, &options.columns, choices(settings::COLUMNS)),
            (settings::KINDS, &options.kinds, choices(settings::KINDS)),
            (settings::RENTS, &options.rents, "for one owned, for two, and so on".to_owned()),
        ];
        for (name, written, remark) in tables {
            written.iter().for_each(|entry| add(&mut lines, Line::as_written(name, entry)));
            let entries: String =
                lines.iter().filter(|it| it.table == name).map(Line::text).collect();
            if !entries.is_empty() {
                text += &format!("\n[{name}]   # {remark}{entries}");
            }
        }
        Some(text)
    }
}

/// Adds a line, unless its table already has one with that key.
fn add(lines: &mut Vec<Line>, line: Line) {
    if !lines.iter().any(|it| it.table == line.table && it.normal_key == line.normal_key) {
        lines.push(line);
    }
}

impl Line {
    fn new(table: &'static str, key: &str, value: Value) -> Self {
        let normal_key = normal_key(key);
        Self { table, key: key.to_owned(), normal_key, value, remark: None, is_needed: true }
    }

    /// The line for a column. Its key is the heading if that is unambiguous, or else the number.
    fn of_column(table: &SheetTable<'_>, index: usize) -> Self {
        let grid = &table.grid;
        let heading = &grid.headings[index];
        let is_first = grid.headings.iter().position(|it| normal_key(it) == normal_key(heading))
            == Some(index);
        let key = if is_first { heading.clone() } else { (index + 1).to_string() };
        let mut cells: Vec<&str> = table.filled_cells(index).collect();
        cells.dedup();
        cells.truncate(MAX_SAMPLES);
        let meaning = likely_meaning(table, heading).unwrap_or(UNKNOWN);
        let remark = Some(excerpt(&cells.join(", ")));
        Self { remark, ..Self::new(settings::COLUMNS, &key, meaning.into()) }
    }

    fn as_written(table: &'static str, entry: &Node) -> Self {
        let value = |text: &str| number::whole(text).map_or(text.into(), Value::from);
        let values = entry.items().iter().filter_map(|item| item.text().ok()).map(value);
        Self::new(table, entry.key(), one_or_all(values))
    }

    /// The line as TOML, after a line break.
    fn text(&self) -> String {
        let key = toml_key(&self.key);
        let value = inline_toml(&self.value);
        let remark = self.remark.as_ref().map_or(String::new(), |remark| format!("   # {remark}"));
        format!("\n{}{key} = {value}{remark}", if self.is_needed { "" } else { "# " })
    }
}

/// The column that the sheet lacks, and of which this heading is a slight misspelling.
fn likely_meaning(table: &SheetTable<'_>, heading: &str) -> Option<&'static str> {
    let digits = |text: &str| text.matches(char::is_numeric).collect::<String>();
    let lacked =
        COLUMNS.iter().filter(|(name, it)| !table.has(*it) && digits(name) == digits(heading));
    near_miss(heading, &lacked.map(|(name, _)| *name).collect::<Vec<_>>())
}

fn one_or_all(values: impl Iterator<Item = Value>) -> Value {
    let mut all: Vec<Value> = values.collect();
    if all.len() == 1 { all.remove(0) } else { all.into() }
}
