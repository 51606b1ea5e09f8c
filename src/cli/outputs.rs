//! The files that a command writes: checked before play, and published together after it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::{print, remark};
use crate::error::refuse;
use crate::output::destination::{Destination, Draft, names_a_folder};
use crate::output::tables::{Heading, WIDE, Wide, write_tidy};
use crate::output::{meta, report};
use crate::study::{BASE, Block, Design, Findings, Status};
use crate::text::listed;
use crate::{Error, Result, Row};

#[derive(Debug, Args)]
#[command(next_help_heading = "Output")]
pub struct OutputFlags {
    /// The table: FILE.csv, - for standard output, or FOLDER/ for separate tables
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    out: Option<PathBuf>,

    /// One page of charts, which needs no network
    #[arg(long, value_name = "FILE.html", value_hint = ValueHint::FilePath)]
    report: Option<PathBuf>,

    /// Keep the raw tallies, for --resume and `simulate merge`
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub save: Option<PathBuf>,

    /// Show no summary and no progress bar
    #[arg(long, short)]
    pub quiet: bool,
}

#[derive(Clone, Copy)]
enum Content {
    Tidy,
    Wide(&'static Wide),
    Meta,
    PerGame,
    Report,
    Tallies,
}

pub struct Outputs {
    planned: Vec<(Content, Destination)>,
    drafts: Vec<Draft>,
    /// A folder made for `--out`, to remove if nothing comes to be in it.
    new_folder: Option<PathBuf>,
    quiet: bool,
}

impl Outputs {
    /// Checks that every output can be written, and that none is another or one of the `inputs`.
    pub fn check(flags: &OutputFlags, per_game: Option<&Path>, inputs: &[PathBuf]) -> Result<Self> {
        let mut outputs =
            Self { planned: Vec::new(), drafts: Vec::new(), new_folder: None, quiet: flags.quiet };
        if let Some(out) = &flags.out {
            outputs.plan_tables(out)?;
        }
        let others = [
            ("--per-game", Content::PerGame, per_game),
            ("--report", Content::Report, flags.report.as_deref()),
            ("--save", Content::Tallies, flags.save.as_deref()),
        ];
        for (flag, content, path) in others {
            path.map(|path| outputs.plan(flag, content, path)).transpose()?;
        }
        for input in inputs.iter().filter_map(|input| input.canonicalize().ok()) {
            if let Some((_, clash)) =
                outputs.planned.iter().find(|(_, to)| to.real_path() == Some(&input))
            {
                refuse!("{clash} is read by this command, and writing to it would lose it");
            }
        }
        Ok(outputs)
    }

    fn plan_tables(&mut self, out: &Path) -> Result<()> {
        if !names_a_folder(out) || out == Path::new("-") {
            let is_file = self.plan("--out", Content::Tidy, out)?.real_path().is_some();
            return if is_file {
                self.plan("--out", Content::Meta, &out.with_extension("meta.json")).map(drop)
            } else {
                Ok(())
            };
        }
        if !out.is_dir() {
            let folder: PathBuf = out.components().collect();
            let made = Destination::check(&folder).and_then(|_| std::fs::create_dir(&folder));
            made.map_err(|cause| {
                Error::Input(format!("--out: cannot make the folder {}: {cause}", out.display()))
            })?;
            self.new_folder = Some(folder);
        }
        let wide = WIDE.iter().map(|wide| (Content::Wide(wide), wide.file));
        for (content, file) in
            wide.chain([(Content::Tidy, "stats.csv"), (Content::Meta, "meta.json")])
        {
            self.plan("--out", content, &out.join(file))?;
        }
        Ok(())
    }

    fn plan(&mut self, flag: &str, content: Content, path: &Path) -> Result<Destination> {
        let cannot =
            |cause| Error::Input(format!("{flag}: cannot write {}: {cause}", path.display()));
        let destination = Destination::check(path).map_err(cannot)?;
        if self.planned.iter().any(|(_, other)| other.collides_with(&destination)) {
            refuse!("{flag}: another output already goes to {destination}");
        }
        self.planned.push((content, destination.clone()));
        Ok(destination)
    }

    /// Starts the per-game file, if there is one.
    pub fn open_rows(&self, header: &[u8]) -> Result<Option<Draft>> {
        let Some((_, destination)) =
            self.planned.iter().find(|(content, _)| matches!(content, Content::PerGame))
        else {
            return Ok(None);
        };
        let mut draft = destination.open()?;
        draft.write(|out| out.write_all(header))?;
        Ok(Some(draft))
    }

    /// Where to keep the tallies during play. A pipe or a device gets them once, at the end.
    pub fn checkpoint(&self) -> Option<Destination> {
        let saved = self.planned.iter().find(|(content, _)| matches!(content, Content::Tallies));
        saved.map(|(_, to)| to.clone()).filter(|to| to.real_path().is_some())
    }

    /// Writes everything, and returns a line that says what.
    pub fn write(
        &mut self,
        findings: &Findings<'_>,
        rows: Option<Draft>,
        seconds: f64,
    ) -> Result<String> {
        let study = findings.study;
        let design = &study.design;
        let heading = Heading {
            game: design.entry.name,
            seed: study.seed,
            games: study.games(),
            varied: &design.varied,
        };
        let complete = findings.status() != Status::Interrupted;
        if let Some(mut rows) = rows {
            rows.seal()?;
            self.drafts.push(rows);
        }
        self.publish(|content, out| match content {
            Content::Tidy => write_tidy(out, heading, findings.blocks()),
            Content::Wide(wide) => wide.write(out, heading, findings.blocks()),
            Content::Meta => {
                meta::write(out, design, heading, study.played.start, complete, seconds)
            }
            Content::Report => out.write_all(report::page(findings).as_bytes()),
            Content::Tallies => study.snapshot().save(out),
            Content::PerGame => unreachable!("rows are written during play"),
        })
    }

    /// Like [`write`](Self::write), for values that took no games and no seed.
    pub fn write_exact(&mut self, design: &Design, rows: &[Row]) -> Result<String> {
        let heading = Heading { game: design.entry.name, seed: 0, games: 0, varied: &[] };
        let blocks = || [Block { name: BASE.into(), values: &[], rows: rows.into() }].into_iter();
        self.publish(|content, out| match content {
            Content::Tidy => write_tidy(out, heading, blocks()),
            Content::Wide(wide) => wide.write(out, heading, blocks()),
            Content::Meta => meta::write(out, design, heading, 0, true, 0.0),
            _ => unreachable!("--exact conflicts with the other outputs"),
        })
    }

    /// No file is put in place until all have been written.
    fn publish(
        &mut self,
        write: impl Fn(Content, &mut dyn Write) -> io::Result<()>,
    ) -> Result<String> {
        for (content, destination) in
            self.planned.iter().filter(|(content, _)| !matches!(content, Content::PerGame))
        {
            match destination.draft(|out| write(*content, out)) {
                Ok(draft) => self.drafts.push(draft),
                // A reader that has seen enough is no reason to lose the other files.
                Err(Error::ClosedPipe) => self.quiet = true,
                Err(error) => return Err(error),
            }
        }
        self.drafts.drain(..).try_for_each(Draft::publish)?;
        let files = self.planned.iter().map(|(_, to)| to).filter(|to| to.real_path().is_some());
        Ok(match listed(files, "and") {
            none if none.is_empty() => none,
            files => format!("Wrote {files}.\n"),
        })
    }

    /// Shows text to the user, out of the way of any data on standard output.
    pub fn tell(&self, text: &str) -> Result<()> {
        match self.planned.iter().any(|(_, to)| matches!(to, Destination::Stdout)) {
            _ if self.quiet => {}
            true => remark(text.trim_end()),
            false => drop(print(text)?),
        }
        Ok(())
    }
}

impl Drop for Outputs {
    fn drop(&mut self) {
        self.drafts.clear();
        if let Some(folder) = &self.new_folder {
            // This fails, as it should, once the folder has files in it.
            std::fs::remove_dir(folder).ok();
        }
    }
}
