//! A spreadsheet's cells, as settings that know their row and column.

use std::cmp::Reverse;

use super::keys::Item;
use super::origin::Origin;
use super::sheet::{SEPARATORS, Sheet};
use super::tree::{Node, Spelling, Value};
use super::{number, thousands};
use crate::Result;
use crate::error::refuse;
use crate::text::{excerpt, listed_briefly};

/// Far more than any board has, with its title and notes.
const MAX_ROWS: usize = 500;
const MAX_COLUMNS: usize = 200;
/// A row above the header with more cells than this may be data.
const MAX_CELLS_OF_A_TITLE: usize = 2;
/// The most rows that a message names.
const MAX_NAMED_ROWS: usize = 3;

/// A sheet's header, and the rows under it that are not blank.
pub struct Grid<'a> {
    pub sheet: &'a Sheet,
    /// A column that has no heading has its number, from 1.
    pub headings: Vec<String>,
    pub separator: u8,
    rows: Vec<Line>,
}

struct Line {
    /// The line's number in the file.
    number: u64,
    cells: Vec<String>,
}

impl<'a> Grid<'a> {
    /// The header is the first row for which `is_a_header` is true. Failing that, it is the first
    /// row that is not a title, unless that row has a number in it or the rules file numbers the
    /// columns.
    pub fn new(sheet: &'a Sheet, is_a_header: impl Fn(&[String]) -> bool) -> Result<Self> {
        Self::read(sheet, is_a_header, MAX_ROWS)
    }

    /// The same for a sheet whose headings are not known.
    pub fn of_any_headings(sheet: &'a Sheet, most_rows: usize) -> Result<Self> {
        Self::read(sheet, |_| false, most_rows)
    }

    fn read(
        sheet: &'a Sheet,
        is_a_header: impl Fn(&[String]) -> bool,
        most_rows: usize,
    ) -> Result<Self> {
        let is_numbered = sheet.options.numbers_the_columns();
        let with_header = |separator| {
            let rows = split(&sheet.text, separator, most_rows);
            let is_header =
                |row: &Line| is_a_header(&row.cells) && !(is_numbered && row.has_a_number());
            (separator, rows.iter().position(is_header), rows)
        };
        let fit = |(_, header, rows): &(u8, Option<usize>, Vec<Line>)| {
            let header = header.map(|it| (Reverse(rows[it].number), rows[it].cells.len()));
            let is_even =
                |two: &&[Line]| two[0].cells.len() > 1 && two[0].cells.len() == two[1].cells.len();
            (
                header,
                rows.windows(2).filter(is_even).count(),
                rows.iter().map(|row| row.cells.len()).sum::<usize>(),
            )
        };
        let (separator, header, mut rows) =
            SEPARATORS.into_iter().map(with_header).max_by_key(fit).expect("there are separators");
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if rows.len() > most_rows || widest > MAX_COLUMNS {
            let name = &sheet.name;
            refuse!("{name}: a sheet may have at most {most_rows} rows and {MAX_COLUMNS} columns");
        }
        let past_titles = rows.iter().position(|row| row.filled() > MAX_CELLS_OF_A_TITLE);
        let header = header.or_else(|| {
            let first = past_titles.or_else(|| rows.iter().position(|row| row.filled() > 1))?;
            (!is_numbered && !rows[first].has_a_number()).then_some(first)
        });
        if let Some((data, header)) = past_titles.zip(header).filter(|(data, header)| data < header)
        {
            let [data, header] = [data, header].map(|row| rows[row].number);
            refuse!("{}, row {data}: this is above the header, which is row {header}", sheet.name);
        }
        let mut headings = match header {
            Some(header) => rows.drain(..=header).next_back().expect("it was found").cells,
            None => vec![String::new(); widest],
        };
        for (number, heading) in (1..).zip(&mut headings).filter(|(_, it)| it.is_empty()) {
            *heading = format!("{number}");
        }
        let grid = Self { sheet, headings, separator, rows };
        grid.check_widths()?;
        Ok(grid)
    }

    /// Refuses a row that an unquoted comma, as in 1,200, has shifted to the right. The cell that
    /// is pushed past the header may be an empty one, so split numbers are looked for too.
    fn check_widths(&self) -> Result<()> {
        let columns = self.headings.len();
        let usual = self.rows.iter().map(|row| row.cells.len()).min().unwrap_or(0).max(columns);
        let is_shifted = |row: &&Line| {
            row.cells.iter().skip(columns).any(|cell| !cell.is_empty())
                || self.separator == b',' && row.cells.len() > usual && row.has_a_split_number()
        };
        if let Some(row) = self.rows.iter().find(is_shifted) {
            refuse!(
                "{}, row {}, column {}: the header has only {columns} columns; a cell with a comma in it, such as 1,200, needs quotes",
                self.sheet.name,
                row.number,
                row.cells.len()
            );
        }
        Ok(())
    }

    pub fn rows(&self) -> std::ops::Range<usize> {
        0..self.rows.len()
    }

    /// A cell's text, without the apostrophe that keeps a spreadsheet from running it as a formula.
    pub fn text(&self, row: usize, column: usize) -> &str {
        let text = self.rows[row].cells.get(column).map_or("", String::as_str);
        let is_guarded =
            |rest: &&str| rest.trim_start_matches('\'').starts_with(['=', '+', '-', '@']);
        text.strip_prefix('\'').filter(is_guarded).unwrap_or(text)
    }

    /// Where some cells are, for a message: "rows 5 and 7, column Price".
    pub fn locate(&self, rows: &[usize], column: Option<usize>) -> String {
        let numbers = listed_briefly(rows.iter().map(|&row| self.rows[row].number), MAX_NAMED_ROWS);
        let column = column.map(|column| format!(", column {}", excerpt(&self.headings[column])));
        let plural = if rows.len() == 1 { "" } else { "s" };
        format!("row{plural} {numbers}{}", column.unwrap_or_default())
    }

    /// A mistake that some rows share. It is placed at the first of them.
    pub fn mistake(&self, rows: &[usize], column: Option<usize>, problem: &str) -> crate::Mistake {
        let mut mistake = crate::Mistake::of_file(&self.sheet.name, problem);
        if let Some(&first) = rows.first() {
            mistake.row = Some(self.rows[first].number);
            mistake.column = column.map(|it| self.headings[it].clone());
            mistake.wording[0] = format!("{}, {}: ", self.sheet.name, self.locate(rows, column));
        }
        mistake
    }

    fn node(&self, row: usize, column: Option<usize>, key: &str, value: Value) -> Node {
        let origin =
            Origin::named(&format!("{}, {}", self.sheet.name, self.locate(&[row], column)));
        let column = column.map(|it| self.headings[it].as_str().into());
        let (file, row) = (Some(self.sheet.name.as_str().into()), Some(self.rows[row].number));
        Node::new(Origin { file, row, column, ..origin }, self.sheet.layer, key, value)
    }

    pub fn error(&self, row: usize, column: Option<usize>, problem: &str) -> crate::Error {
        self.node(row, column, "", Value::List(Vec::new())).origin.error(problem)
    }

    /// A setting that a cell gives, or that follows from its row.
    pub fn setting(&self, row: usize, column: Option<usize>, key: &str, text: &str) -> Node {
        let is_digits = text.bytes().all(|byte| byte.is_ascii_digit());
        let spelling = if is_digits { Spelling::Bare } else { Spelling::Quoted };
        self.node(row, column, key, Value::Text(text.to_owned(), spelling))
    }

    pub fn list(&self, row: usize, key: &str, items: Vec<Node>) -> Node {
        self.node(row, None, key, Value::List(items))
    }

    /// An item of a list: the row's `own` settings, laid over those `kept` from the earlier item.
    pub fn item(&self, row: usize, list: &str, kept: Vec<Node>, own: Vec<Node>) -> Result<Node> {
        let mut item = self.node(row, None, list, Value::Table(kept));
        item.overlay(self.node(row, None, list, Value::Table(own)))?;
        Ok(item)
    }

    /// Replaces the list under `key` in the settings.
    pub fn replace(&self, settings: &mut Node, key: &str, items: Vec<Node>) -> Result<()> {
        let node =
            |key, value| Node::new(Origin::named(&self.sheet.name), self.sheet.layer, key, value);
        settings.overlay(node("rules", Value::Table(vec![node(key, Value::List(items))])))
    }
}

impl Line {
    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn has_a_number(&self) -> bool {
        self.cells.iter().any(|cell| number::in_a_cell(cell).is_some())
    }

    fn has_a_split_number(&self) -> bool {
        let item = |text| Item { text, is_after_comma: true };
        self.cells.windows(2).any(|pair| {
            pair[1].starts_with("00") || thousands::is_likely(item(&pair[0]), item(&pair[1]))
        })
    }
}

/// Splits text into rows, and drops those that are blank or only a ruled line.
fn split(text: &str, separator: u8, most_rows: usize) -> Vec<Line> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // The reader's position is before any empty lines that it skipped.
        let (line, start) = record.position().map_or((1, 0), |at| (at.line(), at.byte() as usize));
        let skipped = text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        let cells = record.iter().map(|cell| cell.trim().to_owned()).collect();
        Line { number: line + skipped as u64, cells }
    };
    let holds_something =
        |row: &Line| row.cells.iter().any(|cell| cell.contains(|c| c != '-' && c != ':'));
    reader.into_records().flatten().map(row).filter(holds_something).take(most_rows + 1).collect()
}
