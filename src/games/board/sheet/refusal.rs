//! All the causes for which a sheet is refused.

use super::fix::Fix;
use super::table::SheetTable;
use crate::settings::Mistakes;
use crate::{Error, Remedy, Result};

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
    /// What the message adds for someone who can edit a rules file.
    ending: String,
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

    /// Like `of_row`, for a problem that the rules file can mend in the way that the `ending` says.
    pub fn of_row_ending(
        &mut self,
        row: usize,
        column: Option<usize>,
        problem: String,
        ending: String,
    ) {
        let cause = self.cause(column, problem);
        cause.rows.push(row);
        cause.ending = ending;
    }

    fn cause(&mut self, column: Option<usize>, problem: String) -> &mut Cause {
        let same = self.causes.iter().position(|it| it.column == column && it.problem == problem);
        let at = same.unwrap_or(self.causes.len());
        self.causes.extend(same.is_none().then_some(Cause {
            rows: Vec::new(),
            column,
            problem,
            ending: String::new(),
        }));
        &mut self.causes[at]
    }

    /// Fails if any cause has been noted, with all of them and the suggested fix.
    pub fn check(&mut self, table: &SheetTable<'_>) -> Result<()> {
        let mut mistakes = std::mem::take(&mut self.mistakes);
        mistakes.extend(self.causes.iter().map(|cause| cause.error(table)));
        mistakes.check().map_err(|causes| {
            let words = self.fix.words(table);
            causes.amended(|first| {
                first.postscript = self.fix.text(table);
                first.remedy =
                    (!words.is_empty()).then_some(Remedy::Explain(words)).or(first.remedy.take());
            })
        })
    }
}

impl Cause {
    fn error(&self, table: &SheetTable<'_>) -> Error {
        let mut mistake = table.grid.mistake(&self.rows, self.column, &self.problem);
        mistake.wording[1].clone_from(&self.ending);
        Error::Input(vec![mistake])
    }
}
