//! `simulate merge`

use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::{Args, ValueHint};

use super::Program;
use super::checkpoint::Checkpoint;
use super::output_flags::{Content, OutputFiles, OutputFlags};
use super::outputs::Outputs;
use super::signals::Signals;
use crate::Result;
use crate::experiment::Run;

/// Show the results of a saved run, or join the saved parts of one
#[derive(Debug, Args)]
#[command(after_help = "Example:
  simulate monopoly --games 2M --seed 1 --shard 1/2 --save 1.tallies
  simulate monopoly --games 2M --seed 1 --shard 2/2 --save 2.tallies
  simulate merge 1.tallies 2.tallies --out stats.csv")]
pub struct Merge {
    /// Files written by --save, in any order
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// Write a rules file with the settings that balance or tune found
    #[arg(long, value_name = "FILE.toml", value_hint = ValueHint::FilePath)]
    write: Option<PathBuf>,

    #[command(flatten)]
    outputs: OutputFlags,
}

impl Merge {
    pub fn execute(self, program: &Program, signals: &Signals) -> Result<()> {
        let started = Instant::now();
        let files: Vec<PathBuf> = self.files.iter().flat_map(|file| matching(file)).collect();
        let run = Run::join(&files, &program.games)?;
        if self.write.is_some() {
            run.findings().found_rules().map_err(|why| why.of_argument("write"))?;
        }
        let own = [("--write", Content::Rules, &self.write)];
        let files = OutputFiles::new(&self.outputs, &own, &run.plan.kind, &files)?;
        files.protect(&run.plan)?;
        let checkpoint = Checkpoint::new(&files, None);
        Outputs::new(program, &self.outputs, files, signals)
            .write_all(&run, checkpoint, started, "")
    }
}

/// The files that a pattern such as `parts/*.tallies` stands for. Windows shells leave that to us.
fn matching(typed: &Path) -> Vec<PathBuf> {
    let pattern = typed.to_str().filter(|_| !typed.exists());
    let found = pattern.and_then(|pattern| glob::glob(pattern).ok()).into_iter().flatten();
    let found: Vec<PathBuf> = found.flatten().collect();
    if found.is_empty() { vec![typed.to_owned()] } else { found }
}
