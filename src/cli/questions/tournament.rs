//! `simulate tournament`

use clap::{ArgMatches, Args};

use super::QuestionFlags;
use crate::Result;
use crate::cli::batch::ParsedQuestion;
use crate::cli::setting_flags::SettingFlags;

/// Have strategies meet each other in every seat, and rank them
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  simulate tournament classic random standard expert
  simulate tournament monopoly nearest greedy smart --players 4
  simulate tournament classic standard \"standard reserve=300\" \"standard houses=3\"
  simulate tournament pig.py learned random holds_at_20")]
pub struct Tournament {
    /// From 2 to 20 strategies, each with any parameters. By default they meet one against one,
    /// until win rates are known to ± 0.5%
    #[arg(value_name = "ENTRANT", required_unless_present = "resume")]
    entrants: Vec<String>,
}

impl QuestionFlags for Tournament {
    fn ask(self, _matches: &ArgMatches, _settings: &mut SettingFlags) -> Result<ParsedQuestion> {
        Ok(ParsedQuestion::new(move |experiment| {
            Ok(experiment.tournament(self.entrants.iter().map(String::as_str)))
        }))
    }
}
