//! All the causes for which a sheet is refused.

use super::fix::Fix;
use super::table::SheetTable;
use crate::settings::Mistakes;
use crate::{Error, Result};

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
    pub fn new(kinds: &[&'static str]) -> Self {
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
        let (sheet, problem) = (&table.grid.sheet.name, &self.problem);
        Error::input(match &self.rows[..] {
            [] => format!("{sheet}: {problem}"),
            rows => format!("{sheet}, {}: {problem}", table.grid.locate(rows, self.column)),
        })
    }
}
