//! `simulate chain`

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command};

use super::QuestionFlags;
use crate::Result;
use crate::cli::batch::ParsedQuestion;
use crate::cli::invocation::flag;
use crate::cli::setting_flags::SettingFlags;
use crate::cli::vary;
use crate::error::refuse;

/// The shared flags that ask for something of the games.
const OF_GAMES: [&str; 12] = [
    "games",
    "precision",
    "within",
    "exact",
    "timeline",
    "shard",
    "resume",
    "save",
    "per_game",
    "per_turn",
    "events",
    "kinds",
];
/// Those that could change no result.
const IDLE: [&str; 3] = ["seed", "threads", "engine"];

/// Calculate exactly where a token rests in classic, with no games played
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  simulate chain classic
  simulate chain classic --after 1..10 --out shares.csv
  simulate chain classic --set everyone.stay_in_jail=always --report chain.html")]
pub struct Chain {
    /// Give the shares after these numbers of rolls from GO [default: 1,2,5,20]
    #[arg(long, value_name = "ROLLS", allow_negative_numbers = true)]
    after: Option<String>,
}

impl QuestionFlags for Chain {
    fn ask(self, matches: &ArgMatches, _settings: &mut SettingFlags) -> Result<ParsedQuestion> {
        let is_given = |id: &&str| matches.value_source(id) == Some(ValueSource::CommandLine);
        if let Some(id) = OF_GAMES.into_iter().find(is_given) {
            refuse!("{}: the chain plays no games, so this does not apply", flag(id));
        }
        let rolls = |text| vary::whole_numbers("--after", text, 0..=u32::MAX.into());
        let after = self.after.as_deref().map_or(Ok(Vec::new()), rolls)?;
        Ok(ParsedQuestion::new(move |experiment| Ok(experiment.chain(after))))
    }
}

/// Leaves out of the help the shared flags that do not apply.
pub fn without_games(command: Command) -> Command {
    command.mut_args(|arg| {
        let is_idle = OF_GAMES.iter().chain(&IDLE).any(|id| arg.get_id() == id);
        if is_idle { arg.hide(true) } else { arg }
    })
}
