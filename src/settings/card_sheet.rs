//! A sheet of cards, or of anything else that has a name and some figures, as a game's setting.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::encoding;
use super::files::MAX_FILE_BYTES;
use super::grid::Grid;
use super::keys::{item_name, normal_key};
use super::mistakes::Mistakes;
use super::number::{self, is_currency};
use super::sheet::{Sheet, SheetOptions};
use super::tree::Layer;
use crate::Result;
use crate::error::refuse;
use crate::text::{excerpt, fold, shown, suggestion};

const MAX_ROWS: usize = 5_000;
/// A row of this name adds up the others.
const SUMS: [&str; 6] = ["total", "totals", "sum", "grand total", "average", "mean"];

/// The rows of a spreadsheet, by the names in its first column.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CardSheet {
    /// The heading of the column of names.
    pub heading: String,
    /// For each name, its other cells by their headings. A column has numbers, truths or text.
    pub rows: Map<String, Value>,
    /// Doubts about cells that are allowed, but may not be meant.
    #[serde(default, skip_deserializing)]
    pub warnings: Vec<String>,
}

/// What a column holds.
#[derive(Clone, Copy, PartialEq)]
enum Contents {
    Numbers,
    Truths,
    Text,
}

/// What is known of a sheet's columns before it is read.
#[derive(Clone, Copy)]
pub enum Columns<'a> {
    /// These are text, whatever they look like.
    OfText(&'a [String]),
    /// It must have those of this row.
    Like(&'a Map<String, Value>),
}

impl CardSheet {
    /// Reads a sheet that messages will call `name`. The columns named as `text` stay text, whatever
    /// they look like. A file that is not UTF-8 or UTF-16 needs the label of its `encoding`.
    pub fn parse(
        name: &str,
        bytes: &[u8],
        text: &[String],
        encoding: Option<&str>,
    ) -> Result<Self> {
        Self::with_columns(name, bytes, Columns::OfText(text), encoding)
    }

    pub(super) fn with_columns(
        name: &str,
        bytes: &[u8],
        columns: Columns<'_>,
        encoding: Option<&str>,
    ) -> Result<Self> {
        let name = shown(name);
        encoding::check_is_text(&name, bytes)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            refuse!("{name}: a sheet may be at most 1 MiB");
        }
        let text =
            encoding::decode(&name, bytes, encoding.map(encoding::labelled).transpose()?, None)?;
        let sheet =
            Sheet { name, text: text.into(), layer: Layer::FILE, options: SheetOptions::default() };
        let grid = Grid::of_any_headings(&sheet, MAX_ROWS)?;
        let mut reader =
            Reader { grid: &grid, mistakes: Mistakes::default(), warnings: Vec::new() };
        let headed = reader.headed_columns()?;
        let rows = reader.rows(&headed);
        let mut cells: Vec<Map<String, Value>> = vec![Map::new(); rows.len()];
        for (heading, column, contents) in reader.wanted(&headed[1..], columns)? {
            for (row, value) in cells.iter_mut().zip(reader.column(&rows, column, contents)) {
                row.insert(heading.clone(), value);
            }
        }
        let Reader { mistakes, warnings, .. } = reader;
        mistakes.check()?;
        let names = rows.iter().map(|&row| grid.text(row, headed[0]).to_owned());
        let rows = names.zip(cells.into_iter().map(Value::Object)).collect();
        Ok(Self { heading: grid.headings[headed[0]].clone(), rows, warnings })
    }
}

struct Reader<'a> {
    grid: &'a Grid<'a>,
    mistakes: Mistakes,
    warnings: Vec<String>,
}

impl Reader<'_> {
    fn error(&self, row: usize, column: usize, problem: &str) -> crate::Error {
        self.grid.error(row, Some(column), problem)
    }

    /// The columns that have a heading. Any others are notes, or numbers for the rows.
    fn headed_columns(&self) -> Result<Vec<usize>> {
        let (headings, name) = (&self.grid.headings, &self.grid.sheet.name);
        let headed: Vec<usize> =
            (0..headings.len()).filter(|&it| headings[it] != (it + 1).to_string()).collect();
        if headed.len() < 2 || self.grid.rows().is_empty() {
            refuse!(
                "{name}: a sheet needs a row of headings, such as name,cost, and a row for each name under it"
            );
        }
        for (place, &column) in headed.iter().enumerate() {
            if headed[..place].iter().any(|&it| same(&headings[it], &headings[column])) {
                refuse!("{name}: two columns are headed \"{}\"", excerpt(&headings[column]));
            }
        }
        Ok(headed)
    }

    /// The rows that are data, once their names are checked.
    fn rows(&mut self, headed: &[usize]) -> Vec<usize> {
        let mut rows = Vec::new();
        let mut names = std::collections::HashMap::new();
        for row in self.grid.rows() {
            let name = self.grid.text(row, headed[0]);
            let is_bare = headed[1..].iter().all(|&it| self.grid.text(row, it).is_empty());
            let problem = match name {
                "" if is_bare => continue,
                _ if is_bare => {
                    let doubt = format!(
                        "\"{}\" has nothing beside it, so it is taken for a note",
                        excerpt(name)
                    );
                    self.warnings.push(self.error(row, headed[0], &doubt).to_string());
                    continue;
                }
                "" => "the name is missing".to_owned(),
                _ if name.contains(char::is_control) => "a name must be on one line".to_owned(),
                _ if SUMS.contains(&fold(name).trim_end_matches(':')) => {
                    format!(
                        "\"{name}\" seems to add up the other rows; remove it, or give it another name"
                    )
                }
                _ => match names.insert(item_name(&normal_key(name)), row) {
                    Some(first) => format!(
                        "\"{}\" is in {} too; names must differ",
                        excerpt(name),
                        self.grid.locate(&[first], None)
                    ),
                    None => {
                        rows.push(row);
                        continue;
                    }
                },
            };
            self.mistakes.add(self.error(row, headed[0], &problem));
        }
        rows
    }

    /// Each column to read: its heading, its place, and its contents if they are known.
    fn wanted(
        &self,
        headed: &[usize],
        columns: Columns<'_>,
    ) -> Result<Vec<(String, usize, Option<Contents>)>> {
        let headings = &self.grid.headings;
        let place = |wanted: &str| match headed.iter().find(|&&it| same(&headings[it], wanted)) {
            Some(&column) => Ok(column),
            None => {
                let known: Vec<&str> = headed.iter().map(|&it| headings[it].as_str()).collect();
                refuse!(
                    "{}: there is no column \"{}\"; {}",
                    self.grid.sheet.name,
                    excerpt(wanted),
                    suggestion(wanted, &known)
                )
            }
        };
        match columns {
            Columns::OfText(text) => {
                let text: Vec<usize> = text.iter().map(|it| place(it)).collect::<Result<_>>()?;
                Ok(headed
                    .iter()
                    .map(|&it| {
                        (headings[it].clone(), it, text.contains(&it).then_some(Contents::Text))
                    })
                    .collect())
            }
            Columns::Like(row) => {
                let contents = |cell: &Value| match cell {
                    Value::Number(_) => Contents::Numbers,
                    Value::Bool(_) => Contents::Truths,
                    _ => Contents::Text,
                };
                row.iter()
                    .map(|(it, cell)| Ok((it.clone(), place(it)?, Some(contents(cell)))))
                    .collect()
            }
        }
    }

    /// The values of a column. An empty cell is 0, false or no text, as it is in a spreadsheet.
    fn column(&mut self, rows: &[usize], column: usize, known: Option<Contents>) -> Vec<Value> {
        let grid = self.grid;
        let cells: Vec<&str> = rows.iter().map(|&row| grid.text(row, column)).collect();
        let filled = cells.iter().filter(|it| !is_empty(it)).count();
        let are_most = |is_one: fn(&str) -> bool| {
            filled > 0 && 2 * cells.iter().filter(|it| is_one(it)).count() >= filled
        };
        let contents = known.unwrap_or(match () {
            () if are_most(|it| figure(it, b',').is_some()) => Contents::Numbers,
            () if are_most(|it| truth(it).is_some()) => Contents::Truths,
            () => Contents::Text,
        });
        let remedy = match known {
            Some(_) => String::new(),
            None => format!(
                "; if the column is text, give text=[\"{}\"]",
                excerpt(&grid.headings[column])
            ),
        };
        let mut values = Vec::new();
        for (&row, &cell) in rows.iter().zip(&cells) {
            let unlike = |what| {
                format!(
                    "\"{}\" is not {what}, as the others in its column are{remedy}",
                    excerpt(cell)
                )
            };
            let value = match contents {
                Contents::Text => Ok(cell.into()),
                Contents::Truths if is_empty(cell) => Ok(false.into()),
                Contents::Truths => truth(cell).map(Value::from).ok_or_else(|| unlike("yes or no")),
                Contents::Numbers if is_empty(cell) => {
                    if cell.is_empty() && 4 * (cells.len() - filled) <= cells.len() {
                        self.warnings.push(
                            self.error(row, column, "this is empty, and is taken for 0")
                                .to_string(),
                        );
                    }
                    Ok(0.into())
                }
                Contents::Numbers => {
                    figure(cell, grid.separator).unwrap_or_else(|| Err(unlike("a number")))
                }
            };
            values.push(
                self.mistakes
                    .note(value.map_err(|it| grid.error(row, Some(column), &it)))
                    .unwrap_or_default(),
            );
        }
        if values.iter().any(Value::is_f64) {
            values.iter_mut().for_each(|it| *it = json!(it.as_f64()));
        }
        values
    }
}

fn same(heading: &str, other: &str) -> bool {
    crate::text::alphanumeric(&normal_key(heading)) == crate::text::alphanumeric(&normal_key(other))
}

fn is_empty(cell: &str) -> bool {
    ["", "-", "–", "—"].contains(&cell)
}

fn truth(cell: &str) -> Option<bool> {
    match &*fold(cell) {
        "true" | "yes" | "y" => Some(true),
        "false" | "no" | "n" => Some(false),
        _ => None,
    }
}

/// The number in a cell, if it looks like one, or the reason why it could be two. On a card `2k` and
/// `1/2` are more likely text than numbers.
fn figure(cell: &str, separator: u8) -> Option<std::result::Result<Value, String>> {
    let bare: String =
        cell.replace(['–', '−'], "-").replace(|c: char| is_currency(c) || c.is_whitespace(), "");
    let (digits, divisor) = bare.strip_suffix('%').map_or((&*bare, 1.0), |it| (it, 100.0));
    let (sign, digits) =
        digits.strip_prefix('-').map_or((1.0, digits.trim_start_matches('+')), |it| (-1.0, it));
    digits.chars().all(|c| c.is_ascii_digit() || ".,".contains(c)).then_some(())?;
    let (units, last) = digits.rsplit_once(['.', ',']).unwrap_or((digits, ""));
    let is_a_thousand = last.len() == 3 && !units.is_empty() && !units.starts_with('0');
    let marks: Vec<char> = digits.chars().filter(|c| !c.is_ascii_digit()).collect();
    let size: f64 = match marks[..] {
        [_] if is_a_thousand && separator != b',' => {
            return Some(Err(format!(
                "{digits} could be {units}{last} or a fraction; write {units}{last} or {digits}0"
            )));
        }
        [','] if is_a_thousand => number::whole(digits)? as f64,
        [.., before, mark] if before == mark => number::whole(&digits.replace('.', ","))? as f64,
        [] | [_] => digits.replace(',', ".").parse().ok()?,
        _ => format!("{}.{last}", number::whole(&units.replace('.', ","))?).parse().ok()?,
    };
    let value = Some(sign * size / divisor).filter(|it: &f64| it.abs() <= 1e12)?;
    Some(Ok(if value.fract() == 0.0 && divisor == 1.0 {
        json!(value as i64)
    } else {
        json!(value)
    }))
}
