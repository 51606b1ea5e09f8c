//! A sheet's cells, looked up by what their columns mean.

use super::columns::Column;
use super::words;
use crate::output::csv_table::csv_line;
use crate::settings::{Grid, number};

/// A sheet whose headings are understood.
pub struct SheetTable<'a> {
    pub grid: Grid<'a>,
    /// Each known column, with its index. `[columns]` may give one index several meanings.
    pub meanings: Vec<(Column, usize)>,
    /// The indices of the columns that `[columns]` mentions.
    pub declared: Vec<usize>,
}

impl SheetTable<'_> {
    pub fn find(&self, column: Column) -> Option<usize> {
        self.meanings.iter().find(|(it, _)| *it == column).map(|&(_, index)| index)
    }

    pub fn has(&self, column: Column) -> bool {
        self.find(column).is_some()
    }

    pub fn is_declared(&self, column: Column) -> bool {
        self.find(column).is_some_and(|index| self.declared.contains(&index))
    }

    pub fn meanings_at(&self, index: usize) -> impl Iterator<Item = Column> {
        self.meanings.iter().filter(move |(_, it)| *it == index).map(|&(column, _)| column)
    }

    pub fn is_ignored(&self, index: usize) -> bool {
        self.declared.contains(&index) && self.meanings_at(index).next().is_none()
    }

    /// The cells of a column that are not blank.
    pub fn filled_cells(&self, index: usize) -> impl Iterator<Item = &str> {
        let cells = self.grid.rows().map(move |row| self.grid.text(row, index));
        cells.filter(|cell| !words::is_blank(cell))
    }

    /// The indices of the columns that are filled in, but are neither understood nor ignored.
    pub fn unknown(&self) -> impl Iterator<Item = usize> {
        (0..self.grid.headings.len()).filter(|&index| {
            let is_filled = self.filled_cells(index).next().is_some();
            is_filled && !self.declared.contains(&index) && self.meanings_at(index).next().is_none()
        })
    }

    /// A cell's text, unless it is blank.
    pub fn text(&self, row: usize, column: Column) -> Option<&str> {
        let text = self.grid.text(row, self.find(column)?);
        let is_blank =
            if column == Column::Name { ["", "-"].contains(&text) } else { words::is_blank(text) };
        (!is_blank).then_some(text)
    }

    /// The known columns, as CSV. Where `[columns]` may go by number, the others stay, but are empty.
    pub fn understood(&self) -> String {
        let is_known = |index| self.meanings_at(index).next().is_some();
        let kept: Vec<usize> = (0..self.grid.headings.len())
            .filter(|&it| is_known(it) || !self.declared.is_empty())
            .collect();
        let heading = |&index: &usize| {
            let heading = self.grid.headings[index].as_str();
            if (is_known(index) || self.declared.contains(&index))
                && heading != (index + 1).to_string()
            {
                heading
            } else {
                ""
            }
        };
        let line = |row| {
            csv_line(kept.iter().map(|&it| if is_known(it) { self.grid.text(row, it) } else { "" }))
        };
        csv_line(kept.iter().map(heading)) + &self.grid.rows().map(line).collect::<String>()
    }

    pub fn number_in(&self, row: usize, column: Column) -> Option<u64> {
        number::in_a_cell(self.text(row, column)?)
    }
}
