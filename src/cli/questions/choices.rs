//! `simulate choices`

use clap::{ArgMatches, Args};

use super::QuestionFlags;
use crate::Result;
use crate::cli::batch::ParsedQuestion;
use crate::cli::setting_flags::SettingFlags;

/// Find the options that are too strong or never worth taking, in a game of your own
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  simulate choices factions.py --report options.html")]
pub struct Choices {}

impl QuestionFlags for Choices {
    fn ask(self, _matches: &ArgMatches, _settings: &mut SettingFlags) -> Result<ParsedQuestion> {
        Ok(ParsedQuestion::new(|experiment| Ok(experiment.choices())))
    }
}
