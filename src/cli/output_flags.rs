//! The flags that say what to write, and the files that follow from them.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::warn;
use crate::any_game::GameKind;
use crate::error::refuse;
use crate::experiment::Plan;
use crate::output::destination::{Destination, extended, is_gzip, names_a_folder};
use crate::output::temp_files::TempFile;
use crate::output::wide_tables::{self, Wide};
use crate::text::shown;
use crate::{Error, Result};

/// Extensions that promise a format.
const FORMATS: [&str; 27] = [
    "7z", "arrow", "avro", "bz2", "csv", "db", "docx", "duckdb", "feather", "html", "jpg", "json",
    "jsonl", "md", "ndjson", "ods", "parquet", "pdf", "png", "sqlite", "svg", "tsv", "xls", "xlsx",
    "xz", "zip", "zst",
];

#[derive(Debug, Args)]
#[command(next_help_heading = "Output")]
pub struct OutputFlags {
    /// Write the results: FILE.csv, FILE.csv.gz, - for standard output, or FOLDER/ for separate
    /// tables
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    out: Option<PathBuf>,

    /// Write a web page of charts, which works offline
    #[arg(long, value_name = "FILE.html", value_hint = ValueHint::FilePath)]
    report: Option<PathBuf>,

    /// Save the run, so that --resume can continue it and `simulate merge` can read it
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub save: Option<PathBuf>,

    /// Begin each table with a byte-order mark, so that Excel reads accents right
    #[arg(long)]
    pub bom: bool,

    /// Show no summary and no progress bar
    #[arg(long, short)]
    pub quiet: bool,
}

/// What one output file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Tallies,
    PerGame,
    PerTurn,
    Events,
    Tidy,
    Wide(Wide),
    Verdicts,
    Rules,
    Sheet,
    /// The metadata of the output before it in the list.
    Meta,
    Report,
}

impl Content {
    pub fn is_a_table(self) -> bool {
        self.is_streamed() || matches!(self, Self::Tidy | Self::Wide(_) | Self::Verdicts)
    }

    pub fn is_streamed(self) -> bool {
        matches!(self, Self::PerGame | Self::PerTurn | Self::Events)
    }
}

/// An output that only some commands have: its flag, and its file.
pub type OwnFile<'a> = (&'static str, Content, &'a Option<PathBuf>);

/// What is to be written, and where. Each place has been checked.
#[derive(Default)]
pub struct OutputFiles {
    pub outputs: Vec<(Content, Destination)>,
    /// A folder made for `--out`, to remove if nothing comes to be in it.
    new_folder: Option<TempFile>,
}

impl OutputFiles {
    /// Checks that every output can be written, and that none is another or one of the `inputs`.
    pub fn new(
        flags: &OutputFlags,
        own: &[OwnFile<'_>],
        kind: &GameKind,
        inputs: &[PathBuf],
    ) -> Result<Self> {
        let mut files = Self::default();
        if let Some(save) = &flags.save {
            files.add("--save", Content::Tallies, save)?;
        }
        if let Some(out) = &flags.out {
            files.add_tables(out, kind)?;
        }
        for &(flag, content, path) in own {
            let Some(path) = path else { continue };
            if files.add(flag, content, path)? && content.is_streamed() {
                files.add_meta_of_rows(flag, &meta_path(path))?;
            }
        }
        if let Some(report) = &flags.report {
            files.add("--report", Content::Report, report)?;
        }
        files.outputs.iter().try_for_each(|(_, to)| to.check_not_among(inputs))?;
        Ok(files)
    }

    /// Refuses to replace any file that the games come from.
    pub fn protect(&self, plan: &Plan) -> Result<()> {
        self.outputs.iter().try_for_each(|(_, to)| to.check_it_spares(plan))
    }

    /// If any of these outputs would replace an earlier file, sends them all to `.partial` files.
    /// Returns the names of the earlier files that are kept.
    pub fn divert_to_partial(&mut self, is_meant: impl Fn(Content) -> bool) -> Vec<String> {
        let meant =
            || self.outputs.iter().filter(|(content, _)| is_meant(*content)).map(|it| &it.1);
        let kept: Vec<String> = meant().filter(|to| to.exists()).map(ToString::to_string).collect();
        let free = (1..).find(|&number| meant().all(|to| !to.partial(number).exists()));
        if let Some(number) = free.filter(|_| !kept.is_empty()) {
            for (_, to) in self.outputs.iter_mut().filter(|(content, _)| is_meant(*content)) {
                *to = to.partial(number);
            }
        }
        kept
    }

    pub fn has(&self, content: Content) -> bool {
        self.place_of(content).is_some()
    }

    pub fn place_of(&self, content: Content) -> Option<&Destination> {
        self.outputs.iter().find(|(planned, _)| *planned == content).map(|(_, to)| to)
    }

    /// Rows do not hold their seed, so they get a metadata file unless another output has one. A
    /// file left by an earlier run is replaced in any case, so that it cannot pass for theirs.
    fn add_meta_of_rows(&mut self, flag: &str, meta: &Path) -> Result<()> {
        let is_taken = Destination::check(meta)
            .is_ok_and(|meta| self.outputs.iter().any(|(_, other)| meta.collides_with(other)));
        if !self.has(Content::Meta) || meta.exists() && !is_taken {
            self.add(flag, Content::Meta, meta)?;
        }
        Ok(())
    }

    fn add_tables(&mut self, out: &Path, kind: &GameKind) -> Result<()> {
        if !names_a_folder(out) || out == Path::new("-") {
            if self.add("--out", Content::Tidy, out)? {
                self.add("--out", Content::Meta, &meta_path(out))?;
            }
            return Ok(());
        }
        if !out.is_dir() {
            let folder: PathBuf = out.components().collect();
            let made = Destination::check(&folder).and_then(|_| std::fs::create_dir(&folder));
            made.map_err(|cause| {
                Error::input(format!("--out: cannot make the folder {}: {cause}", shown(out)))
            })?;
            self.new_folder = Some(TempFile::new(&folder));
        }
        let wide = wide_tables::wide(kind).into_iter().map(|wide| (Content::Wide(wide), wide.file));
        for (content, file) in wide.chain([
            (Content::Verdicts, "verdicts.csv"),
            (Content::Tidy, "stats.csv"),
            (Content::Meta, "meta.json"),
        ]) {
            self.add("--out", content, &out.join(file))?;
        }
        Ok(())
    }

    /// Checks and adds an output. Returns whether it is an ordinary file, and not a pipe or a
    /// device.
    fn add(&mut self, flag: &str, content: Content, path: &Path) -> Result<bool> {
        let cannot = |cause| Error::input(format!("{flag}: cannot write {}: {cause}", shown(path)));
        let destination = Destination::check(path).map_err(cannot)?;
        if self.outputs.iter().any(|(_, other)| other.collides_with(&destination)) {
            refuse!("{flag}: another output already goes to {destination}");
        }
        let written = match content {
            Content::Tallies => "tallies",
            Content::Meta => "JSON",
            Content::Report => "HTML",
            Content::Rules => "TOML",
            _ => "CSV",
        };
        if let Some(promised) =
            format_of(path).filter(|format| !format.eq_ignore_ascii_case(written))
        {
            let name = shown(path);
            warn(&format!(
                "{flag} writes {written}, not {promised}, whatever the name {name} says"
            ));
        }
        let is_file = destination.real_path().is_some();
        self.outputs.push((content, destination));
        Ok(is_file)
    }
}

impl Drop for OutputFiles {
    fn drop(&mut self) {
        if let Some(folder) = &self.new_folder {
            // This fails, as it should, once the folder has files in it.
            std::fs::remove_dir(folder.path()).ok();
        }
    }
}

pub fn format_of(path: &Path) -> Option<&'static str> {
    let inner = if is_gzip(path) { path.with_extension("") } else { path.into() };
    FORMATS
        .into_iter()
        .find(|format| inner.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(format)))
}

/// `x.meta.json` for `x.csv`. Most other endings stay, so that `run.1` and `run.2` have one each.
fn meta_path(table: &Path) -> PathBuf {
    match is_gzip(table) || format_of(table) == Some("csv") {
        true => table.with_extension("meta.json"),
        false => extended(table, "meta.json"),
    }
}
