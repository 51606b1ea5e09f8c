//! Everything that is written: tables, summaries and files. Nothing here knows a particular game.

pub mod answers;
pub mod caveats;
mod cells;
mod commands;
pub mod destination;
pub mod figures;
pub mod litter;
pub mod meta;
pub mod per_game;
pub mod report;
mod series;
pub mod summary;
pub mod tables;
pub mod typed;

use std::io::{self, Write};
use std::path::Path;

use self::destination::Destination;
use crate::error::refuse;
use crate::experiment::{Findings, Run};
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

    /// Writes the tidy table. Like all files, it appears whole or not at all, and a name that ends
    /// in `.gz` gets gzip.
    pub fn write_csv(&self, file: impl AsRef<Path>) -> Result<()> {
        self.write(file.as_ref(), |out| tables::write_tidy(out, self.heading(), self.blocks()))
    }

    /// Writes the [`balanced_rules`](Self::balanced_rules).
    pub fn write_rules(&self, file: impl AsRef<Path>) -> Result<()> {
        let rules = self.balanced_rules()?;
        self.write(file.as_ref(), |out| out.write_all(rules.as_bytes()))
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
        let design = &self.run.design;
        let destination = checked(file)?;
        destination.spare(design.rules_paths().chain(&design.saved_files))?;
        destination.write(contents)
    }
}

impl Run {
    /// Writes the tallies, to [`load`](Self::load), [`join`](Self::join) or resume.
    pub fn save(&self, file: impl AsRef<Path>) -> Result<()> {
        if self.design.is_exact {
            refuse!("exact values have no tallies to save");
        }
        // A run may replace the one file that it goes on from, but not one of its parts.
        let parts = self.design.saved_files.iter().filter(|_| self.design.saved_files.len() > 1);
        let destination = checked(file.as_ref())?;
        destination.spare(self.design.rules_paths().chain(parts))?;
        destination.write(|out| self.write(out))
    }
}

fn checked(file: &Path) -> Result<Destination> {
    Destination::check(file).map_err(|cause| Error::writing(shown(file), &cause))
}
