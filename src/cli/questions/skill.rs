//! `simulate skill`

use clap::{ArgMatches, Args};

use super::QuestionFlags;
use crate::Result;
use crate::cli::batch::ParsedQuestion;
use crate::cli::setting_flags::SettingFlags;

/// Find how much skill counts, in a game of your own that has decisions
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  simulate skill pig.py
  simulate skill pig.py holds_at_20 old.bot")]
pub struct Skill {
    /// Bots of your own that join in: functions in the game's file, or saved bots
    #[arg(value_name = "BOT")]
    bots: Vec<String>,
}

impl QuestionFlags for Skill {
    fn ask(self, _matches: &ArgMatches, _settings: &mut SettingFlags) -> Result<ParsedQuestion> {
        Ok(ParsedQuestion::new(move |experiment| Ok(experiment.skill(self.bots))))
    }
}
