//! The cells of one row, as settings. What is blank must come from the preset.

use super::board::Board;
use super::columns::Column;
use super::refusal::Refusal;
use super::table::SheetTable;
use super::words;
use crate::settings::Node;
use crate::text::{excerpt, squash};

pub struct Cells<'a> {
    pub board: &'a Board<'a>,
    pub table: &'a SheetTable<'a>,
    pub row: usize,
    pub kind: &'static str,
    /// The preset's space that supplies what the row does not give.
    pub usual: Option<&'a Node>,
    pub refusal: &'a mut Refusal,
}

impl Cells<'_> {
    pub fn number_in(&self, column: Column) -> Option<u64> {
        self.table.number_in(self.row, column)
    }

    /// The setting `key`, from a cell that is not blank.
    pub fn setting(&self, column: Column, key: &str) -> Option<Node> {
        let text = match column.is_an_amount() {
            true => self.number_in(column)?.to_string(),
            false => self.table.text(self.row, column)?.to_owned(),
        };
        Some(self.table.grid.setting(self.row, self.table.find(column), key, &text))
    }

    /// A column's own setting. If its cell is blank, the preset or a default must supply it.
    pub fn given(&mut self, column: Column) -> Option<Node> {
        self.setting(column, column.key()).or_else(|| self.left_out(column, column.key()))
    }

    /// Refuses the row unless something else supplies the setting `key`. It gives no setting.
    pub fn left_out(&mut self, column: Column, key: &str) -> Option<Node> {
        let has_a_default = match key {
            "name" => !words::can_be_owned(self.kind),
            "amount" => self.kind == "send",
            _ => key == "rent",
        };
        let is_supplied = has_a_default || self.usual.is_some_and(|it| it.entry(key).is_some());
        if !self.refuse_hints(column) && !is_supplied {
            let heading = column.heading();
            self.refuse(None, format!("`{heading}` is missing, and the preset has none to supply"));
            for &index in &self.board.unknown {
                if words::holds_something(self.table.grid.text(self.row, index)) {
                    self.refusal.fix.ask_for_column(self.table, index);
                }
            }
        }
        None
    }

    /// Refuses any unknown column that may hold this missing value, unless it says what the preset
    /// does. Returns whether there was one.
    pub fn refuse_hints(&mut self, column: Column) -> bool {
        let usual = self.usual.and_then(|it| it.entry(column.key())?.text().ok()).map(squash);
        let mut has_any = false;
        for &(_, index) in self.board.hints.iter().filter(|(hinted, _)| *hinted == column) {
            let cell = self.table.grid.text(self.row, index);
            if !words::is_blank(cell) && usual != Some(squash(cell)) {
                self.refuse_unknown(index, column);
                has_any = true;
            }
        }
        has_any
    }

    /// Refuses the unknown column at `index`, since it may be this `column`.
    pub fn refuse_unknown(&mut self, index: usize, column: Column) {
        let heading = excerpt(&self.table.grid.headings[index]);
        let lacked = column.heading();
        let problem = format!("the column {heading} is not understood, and may hold the {lacked}");
        self.refusal.of_sheet(problem);
        self.refusal.fix.ask_for_column(self.table, index);
    }

    pub fn refuse(&mut self, column: Option<Column>, problem: impl Into<String>) {
        self.refusal.of_row(self.row, column.and_then(|it| self.table.find(it)), problem);
    }
}
