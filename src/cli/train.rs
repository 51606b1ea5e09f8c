//! `simulate train`

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::{print, warn};
use super::learning::Learning;
use super::setting_flags::SettingFlags;
use super::signals::Signals;
use super::{Program, values};
use crate::experiment::new_seed;
use crate::output::bots::destination;
use crate::settings::TRAINING_GAMES;
use crate::{Error, Result};

/// Have a bot teach itself a game of your own, and save it
#[derive(Debug, Args)]
#[command(after_help = "Example:
  simulate train pig.py --write pig.bot
  simulate pig.py --set bot=pig.bot")]
pub struct Train {
    /// The game to learn
    #[arg(id = "entry", value_name = "GAME")]
    kind: String,

    /// The file to save the bot in
    #[arg(long, value_name = "FILE.bot", value_hint = ValueHint::FilePath)]
    write: PathBuf,

    /// How many games to learn from, such as 200k [default: fitted to the game]
    #[arg(long, value_name = "N", value_parser = values::games, allow_negative_numbers = true)]
    games: Option<u64>,

    /// The same seed gives the same bot [default: a new one]
    #[arg(long, value_name = "S", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// How many threads play. It never changes the bot [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::threads, allow_negative_numbers = true)]
    threads: Option<usize>,

    /// Print no summary and no progress bar
    #[arg(long, short)]
    quiet: bool,

    #[command(flatten)]
    settings: SettingFlags,
}

impl Train {
    pub fn execute(self, program: &Program, signals: &Signals) -> Result<()> {
        let mut file = destination(&self.write)?;
        let mut experiment = self.settings.experiment(program, program.game(&self.kind))?;
        if let Some(games) = self.games.filter(|_| experiment.kind.has_bot_setting(TRAINING_GAMES))
        {
            experiment.settings = experiment.settings.with(TRAINING_GAMES, games);
        }
        experiment.rules()?.warnings.iter().for_each(|doubt| warn(doubt));
        let (title, seed) = (experiment.kind.title.clone(), self.seed.map_or_else(new_seed, Ok)?);
        let mut learning = Learning::new(self.quiet, Some(signals));
        let trained = experiment
            .seed(seed)
            .threads(self.threads)
            .cancel(signals.stop.clone())
            .train(&mut learning);
        learning.clear_the_bar();
        let bot = match (trained, learning.latest) {
            (Err(Error::Interrupted), Some(so_far)) => so_far,
            (trained, _) => trained?,
        };
        // A bot that is half trained does not replace a finished one.
        if bot.contents().was_stopped && file.exists() {
            file = (1..)
                .map(|it| file.partial(it))
                .find(|it| !it.exists())
                .expect("there is no end of them");
        }
        file.write(|out| out.write_all(&bot.to_bytes()))?;
        match self.quiet || file.real_path().is_none() {
            true => Ok(()),
            false => {
                print(&format!("{title}: seed {seed}\n\n{}\n\nWrote {file}.\n", bot.summary()))
            }
        }
    }
}
