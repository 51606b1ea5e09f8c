//! `simulate play`

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::warn;
use super::setting_flags::SettingFlags;
use super::{Program, values};
use crate::output::destination::Destination;
use crate::{Error, Result};

/// Narrate one game, turn by turn
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  simulate play monopoly --seed 1 --game 41")]
pub struct Play {
    /// The game to play
    #[arg(id = "entry", value_name = "GAME")]
    kind: String,

    /// The seed of the run that the game belongs to [default: a new one]
    #[arg(long, value_name = "S", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// The game's number in that run, from 0
    #[arg(long, value_name = "I", default_value = "0", value_parser = values::game_number, allow_negative_numbers = true)]
    game: u64,

    /// Take the seed and the settings from a run that was saved with --save
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["seed", "SettingFlags"])]
    saved: Option<PathBuf>,

    /// Print the events as JSON Lines
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    settings: SettingFlags,
}

impl Play {
    pub fn execute(self, program: &Program) -> Result<()> {
        let experiment = self.settings.experiment(program, program.game(&self.kind))?;
        let replay = match self.saved {
            Some(file) => experiment.resume(file).replay(self.game).map_err(of_saved)?,
            None => experiment.seed(self.seed).replay(self.game)?,
        };
        replay.warnings().into_iter().for_each(warn);
        Destination::Stdout
            .write(|out| if self.json { replay.write_events(out) } else { replay.write_story(out) })
    }
}

/// Here the file to resume is given by `--saved`.
fn of_saved(error: Error) -> Error {
    match error {
        Error::Argument { name: "resume", problem } => Error::argument("saved", problem),
        other => other,
    }
}
