//! All the causes for which a sheet is refused.

use super::fix::Fix;
use super::table::SheetTable;
use crate::settings::Mistakes;
use crate::text::{excerpt, listed};
use crate::{Error, Result};

/// The most rows that one cause names.
const MAX_NAMED: usize = 3;

pub struct Refusal {
    /// The mistakes in the rules file that names the sheet.
    pub mistakes: Mistakes,
    causes: Vec<Cause>,
    pub fix: Fix,
}

/// One problem, with all the rows that have it. With no rows, it concerns the whole sheet.
struct Cause {
    rows: Vec<usize>,
    column: Option<usize>,
    problem: String,
}

impl Refusal {
    pub fn new(kinds: &'static [&'static str]) -> Self {
        Self { mistakes: Mistakes::default(), causes: Vec::new(), fix: Fix::new(kinds) }
    }

    pub fn of_sheet(&mut self, problem: impl Into<String>) {
        self.cause(None, problem.into());
    }

    pub fn of_row(&mut self, row: usize, column: Option<usize>, problem: impl Into<String>) {
        self.cause(column, problem.into()).rows.push(row);
    }

    fn cause(&mut self, column: Option<usize>, problem: String) -> &mut Cause {
        let same = self.causes.iter().position(|it| it.column == column && it.problem == problem);
        let at = same.unwrap_or(self.causes.len());
        self.causes.extend(same.is_none().then_some(Cause { rows: Vec::new(), column, problem }));
        &mut self.causes[at]
    }

    /// Fails if any cause has been noted, with all of them and the suggested fix.
    pub fn check(&mut self, table: &SheetTable<'_>) -> Result<()> {
        let mut mistakes = std::mem::take(&mut self.mistakes);
        mistakes.extend(self.causes.iter().map(|cause| cause.error(table)));
        mistakes.check().map_err(|causes| match self.fix.text(table) {
            Some(fix) => Error::input(format!("{causes}\n\n{fix}")),
            None => causes,
        })
    }
}

impl Cause {
    fn error(&self, table: &SheetTable<'_>) -> Error {
        let grid = &table.grid;
        let named = self.rows.iter().take(MAX_NAMED).map(|&row| grid.line_number(row).to_string());
        let more =
            (self.rows.len() > MAX_NAMED).then(|| format!("{} more", self.rows.len() - MAX_NAMED));
        let rows = match self.rows.len() {
            0 => String::new(),
            1 => format!(", row {}", grid.line_number(self.rows[0])),
            _ => format!(", rows {}", listed(named.chain(more), "and")),
        };
        let column = self.column.map(|it| format!(", column {}", excerpt(&grid.headings[it])));
        let column = column.unwrap_or_default();
        Error::input(format!("{}{rows}{column}: {}", grid.sheet.name, self.problem))
    }
}
