//! `simulate play`

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::warn;
use super::learning::Learning;
use super::setting_flags::SettingFlags;
use super::{Program, person, values};
use crate::any_game::Engine;
use crate::error::refuse;
use crate::experiment::Experiment;
use crate::output::destination::Destination;
use crate::{Error, Numbered, Result, Seat};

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

    /// Take this seat yourself, in a game of your own that has decisions
    #[arg(long = "as", value_name = "SEAT", value_parser = clap::value_parser!(u8).range(1..=64))]
    seat: Option<u8>,

    /// Print the events as JSON Lines
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    settings: SettingFlags,
}

impl Play {
    pub fn execute(self, program: &Program) -> Result<()> {
        let experiment = self.settings.experiment(program, program.game(&self.kind))?;
        if let Some(seat) = self.seat {
            check_the_seat(&experiment, seat, self.saved.is_none())?;
        }
        let replay = |experiment: Experiment| {
            experiment.replay_under(self.game, &mut Learning::new(false, None))
        };
        let mut replay = match self.saved {
            Some(file) => replay(experiment.resume(file)).map_err(of_saved)?,
            None => replay(experiment.seed(self.seed))?,
        };
        if let Some(seat) = self.seat {
            replay = replay.with_person(Seat::at(usize::from(seat) - 1), person::ask);
        }
        replay.warnings().into_iter().for_each(warn);
        Destination::Stdout
            .write(|out| if self.json { replay.write_events(out) } else { replay.write_story(out) })
    }
}

/// Refuses a seat before any bot is trained.
fn check_the_seat(experiment: &Experiment, seat: u8, has_its_settings: bool) -> Result<()> {
    if experiment.kind.blueprint.as_ref().is_none_or(|it| it.aim.is_none()) {
        refuse!("as" => "{} has no decisions; a game of your own makes them with table.decide", experiment.kind.name);
    }
    let players = experiment.kind.load(&experiment.settings, Engine::Reference)?.players().len();
    if has_its_settings && usize::from(seat) > players {
        refuse!("as" => "a seat must be from 1 to {players}, not {seat}");
    }
    Ok(())
}

/// Here the file to resume is given by `--saved`.
fn of_saved(error: Error) -> Error {
    match error {
        Error::Argument { name: "resume", problem } => Error::argument("saved", problem),
        other => other,
    }
}
