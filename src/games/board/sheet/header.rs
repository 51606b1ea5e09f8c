//! Reading a sheet's header: which column holds what.

use super::refusal::Refusal;
use super::table::SheetTable;
use super::words::{self, COLUMNS, Column, IGNORE, UNKNOWN};
use crate::Result;
use crate::error::refuse;
use crate::settings::{Grid, Node, Sheet, normal_key, number};
use crate::text::excerpt;

/// A row with fewer known headings than this may be a title, or match only by chance.
const MIN_HEADINGS: usize = 2;

impl<'a> SheetTable<'a> {
    /// Fails if the rows cannot be read at all. Lesser problems are noted in `refusal`.
    pub fn new(sheet: &'a Sheet, refusal: &mut Refusal) -> Result<Self> {
        let entries = &sheet.options.columns;
        let is_known = |cell: &&String| {
            let key = normal_key(cell);
            let is_declared = entries.iter().any(|entry| entry.key() == key);
            words::column(cell).is_some() || is_declared && number::whole(cell).is_none()
        };
        let is_a_header = |cells: &[String]| cells.iter().filter(is_known).count() >= MIN_HEADINGS;
        let grid = Grid::new(sheet, is_a_header)?;
        if grid.rows().is_empty() {
            refuse!("{}: there is no row under the header", sheet.name);
        }
        let mut table = Self { grid, meanings: Vec::new(), declared: Vec::new() };
        for entry in entries {
            refusal.mistakes.note(table.declare(entry));
        }
        if refusal.mistakes.count() > 0 {
            refusal.fix.may_need_a_column = true;
            refusal.check(&table)?;
        }
        table.recognise_headings(refusal);
        if entries.is_empty() && table.meanings.len() < MIN_HEADINGS {
            let problem = "no row has the headings of a board, such as name, colour and price";
            refusal.of_sheet(problem);
            table.unknown().for_each(|index| refusal.fix.ask_for_column(&table, index));
            refusal.check(&table)?;
        }
        Ok(table)
    }

    /// Applies one entry of `[columns]`.
    fn declare(&mut self, entry: &Node) -> Result<()> {
        let headings = &self.grid.headings;
        let by_heading = headings.iter().position(|heading| normal_key(heading) == entry.key());
        let by_number = entry.key().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let Some(index) = by_heading.or(by_number).filter(|&index| index < headings.len()) else {
            return Err(entry.error(format!("{} has no such column", self.grid.sheet.name)));
        };
        self.declared.push(index);
        for meaning in entry.items().iter().filter(|meaning| !meaning.is(IGNORE)) {
            let column = match words::column(meaning.text()?) {
                Some(column) => column,
                None if meaning.is(UNKNOWN) => {
                    return Err(entry.error("say what this column holds"));
                }
                None => COLUMNS[meaning.among("a column", &COLUMNS.map(|(name, _)| name))?].1,
            };
            if let Some(other) = self.find(column) {
                let other = excerpt(&headings[other]);
                return Err(entry.error(format!("the column {other} is {} too", column.heading())));
            }
            self.meanings.push((column, index));
        }
        Ok(())
    }

    /// Recognises the headings of the columns that `[columns]` does not mention.
    fn recognise_headings(&mut self, refusal: &mut Refusal) {
        let mut indices: Vec<usize> =
            (0..self.grid.headings.len()).filter(|it| !self.declared.contains(it)).collect();
        indices.sort_by_key(|&index| words::may_be_a_count(&self.grid.headings[index]));
        for index in indices {
            let Some(column) = self.meaning_of_heading(index) else { continue };
            let Some(other) = self.find(column) else {
                self.meanings.push((column, index));
                continue;
            };
            let [one, another] = [other, index].map(|it| excerpt(&self.grid.headings[it]));
            let yields = words::may_be_a_count(&another) && !words::may_be_a_count(&one);
            if !yields && !self.declared.contains(&other) {
                refusal.of_sheet(format!("the columns {one} and {another} mean the same"));
                refusal.fix.ask_for_column(self, index);
            }
        }
    }

    /// A column headed "Space" may hold kinds, positions or names, so its cells decide.
    fn meaning_of_heading(&self, index: usize) -> Option<Column> {
        let heading = &self.grid.headings[index];
        if !heading.eq_ignore_ascii_case("space") {
            return words::column(heading);
        }
        let cells = || self.grid.rows().map(|row| self.grid.text(row, index));
        let has_names = self.has(Column::Name)
            || self.grid.headings.iter().any(|it| words::column(it) == Some(Column::Name));
        Some(if cells().all(|cell| number::whole(cell).is_some()) {
            Column::Position
        } else if has_names || cells().all(|cell| words::kind(cell).is_some()) {
            Column::Kind
        } else {
            Column::Name
        })
    }
}
