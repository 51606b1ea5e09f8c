//! Findings and runs as text, as bytes and as files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::{csv_table, report, summary};
use crate::error::refuse;
use crate::experiment::{Findings, Plan, Run};
use crate::text::shown;
use crate::{Error, Result};

impl Findings {
    /// The answers and the main figures, as the command prints them.
    pub fn summary(&self) -> String {
        summary::summary(self)
    }

    /// One page of charts, as HTML that needs no network.
    pub fn report(&self) -> String {
        report::page(self)
    }

    /// The tidy table, as CSV.
    pub fn csv(&self) -> String {
        let mut bytes = Vec::new();
        self.write_tidy(&mut bytes).expect("memory takes any write");
        String::from_utf8(bytes).expect("it is made of text")
    }

    pub(crate) fn write_tidy(&self, out: &mut dyn Write) -> io::Result<()> {
        csv_table::write(out, self.blocks().map(|block| self.tidy(&[block])))
    }

    /// Writes the tidy table. Like all files, it appears whole or not at all, and a name that ends
    /// in `.gz` gets gzip.
    pub fn write_csv(&self, file: impl AsRef<Path>) -> Result<()> {
        self.write(file.as_ref(), |out| self.write_tidy(out))
    }

    /// A rules file that plays what a search found, and needs no other file.
    pub fn found_rules(&self) -> Result<String> {
        self.run.plan.question.rules_file(self)
    }

    /// Writes the [`found_rules`](Self::found_rules).
    pub fn write_rules(&self, file: impl AsRef<Path>) -> Result<()> {
        let rules = self.found_rules()?;
        self.write(file.as_ref(), |out| out.write_all(rules.as_bytes()))
    }

    /// Writes the [`found_sheet`](Self::found_sheet), and gives a warning if that lacks anything.
    pub fn write_sheet(&self, file: impl AsRef<Path>) -> Result<Option<String>> {
        let (sheet, lacking) = self.found_sheet()?;
        self.write(file.as_ref(), |out| out.write_all(sheet.as_bytes()))?;
        Ok(super::sheets::doubt_about(&lacking))
    }

    /// Writes the [`report`](Self::report).
    pub fn write_report(&self, file: impl AsRef<Path>) -> Result<()> {
        self.write(file.as_ref(), |out| out.write_all(self.report().as_bytes()))
    }

    fn write(
        &self,
        file: &Path,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let plan = &self.run.plan;
        let destination = checked(file)?;
        destination.check_not_among(&plan.saved_files)?;
        destination.check_it_spares(plan)?;
        destination.write(contents)
    }
}

impl Run {
    /// Writes the tallies, to [`load`](Self::load), [`join`](Self::join) or resume.
    pub fn save(&self, file: impl AsRef<Path>) -> Result<()> {
        // A run may replace the one file that it was resumed from, but not a part that it was
        // joined from.
        let parts = self.plan.saved_files.iter().filter(|_| self.plan.saved_files.len() > 1);
        let destination = checked(file.as_ref())?;
        destination.check_not_among(parts)?;
        destination.check_it_spares(&self.plan)?;
        destination.write(|out| self.write(out))
    }

    /// Saves it in the system's folder for temporary files, after a failure, and gives the path.
    pub fn rescue(&self) -> Option<PathBuf> {
        let file =
            tempfile::Builder::new().prefix("simulate-").suffix(".tallies").tempfile().ok()?;
        file.as_file().write_all(&self.to_bytes()).ok()?;
        Some(file.keep().ok()?.1)
    }
}

impl Destination {
    /// Refuses to replace a file that a plan's games come from. A saved run has only the names of
    /// those, and no output is ever Python.
    pub fn check_it_spares(&self, plan: &Plan) -> Result<()> {
        self.check_not_among(plan.inputs().filter_map(|(_, path)| path))?;
        let Some(file) = self.real_path().filter(|_| self.exists()) else { return Ok(()) };
        let is_named = |(name, path): (&str, Option<_>)| {
            path.is_none() && file.file_name() == Path::new(name).file_name()
        };
        if file.extension().is_some_and(|it| it == "py")
            || !plan.saved_files.is_empty() && plan.inputs().any(is_named)
        {
            refuse!("{self} may be read by this run's game, and writing to it would lose it");
        }
        Ok(())
    }
}

fn checked(file: &Path) -> Result<Destination> {
    Destination::check(file).map_err(|cause| Error::writing(shown(file), &cause))
}
