//! `simulate play`

use clap::Args;

use super::run_flags::new_seed;
use super::setting_flags::SettingFlags;
use super::{Ended, values};
use crate::Result;
use crate::games::{Engine, Entry};
use crate::output::destination::Destination;

/// Narrate one game, turn by turn
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  simulate play monopoly --seed 1 --game 41")]
pub struct Play {
    /// The game to play
    #[arg(value_name = "GAME", value_parser = values::game())]
    entry: &'static Entry,

    /// The seed of the run that the game belongs to [default: a new one]
    #[arg(long, value_name = "S", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// The game's number in that run, from 0
    #[arg(long, value_name = "I", default_value = "0", value_parser = values::game_number, allow_negative_numbers = true)]
    game: u64,

    /// Print the events as JSON Lines
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    settings: SettingFlags,
}

impl Play {
    pub fn execute(self) -> Result<Ended> {
        let game = self.entry.load(&self.settings.settings()?, Engine::Reference)?;
        let seed = self.seed.map_or_else(new_seed, Ok)?;
        Destination::Stdout.draft(|out| game.narrate(seed, self.game, self.json, out))?;
        Ok(Ended::Finished)
    }
}
