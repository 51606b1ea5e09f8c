//! The flags that `balance` and `tune` share.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use crate::Result;
use crate::cli::batch::ParsedQuestion;
use crate::cli::setting_flags::SettingFlags;
use crate::cli::vary;
use crate::experiment::{Budget, Experiment};

#[derive(Debug, Args)]
pub struct SearchFlags {
    /// The most that the search may play: games, such as 5M, or a time, such as 2min
    #[arg(long, value_name = "GAMES|TIME", allow_negative_numbers = true)]
    budget: Option<Budget>,
    /// Write the settings that are found as a rules file, or a game's tuned sheet as FILE.csv
    #[arg(long, value_name = "FILE.toml", value_hint = ValueHint::FilePath)]
    write: Option<PathBuf>,
}

impl SearchFlags {
    /// The question. `ask` is given the numbers of players, if `--players` has several.
    pub fn asked(
        self,
        settings: &mut SettingFlags,
        ask: impl FnOnce(Experiment, Vec<u32>) -> Experiment + 'static,
    ) -> Result<ParsedQuestion> {
        let are_counts =
            |text: &mut String| text.contains([',', '.']) && !text.contains(char::is_alphabetic);
        let typed = settings.players.take_if(are_counts);
        let counts = typed
            .as_deref()
            .map_or(Ok(Vec::new()), |it| vary::whole_numbers("--players", it, 1..=64))?;
        let asked =
            ParsedQuestion::new(move |experiment| Ok(ask(experiment, counts).budget(self.budget)));
        Ok(ParsedQuestion { rules_file: self.write, ..asked })
    }
}
