//! `simulate sensitivity`

use clap::{ArgMatches, Args};

use super::QuestionFlags;
use crate::Result;
use crate::cli::batch::ParsedQuestion;
use crate::cli::setting_flags::SettingFlags;
use crate::cli::values::{self, Change};
use crate::cli::vary;

/// Rank up to 100 settings by what they do to the length and to the gap between seats
#[derive(Debug, Args)]
#[command(after_help = "Example:
  simulate sensitivity monopoly --vary salary=1..3 jail_fee=0..3 die_sides=4..8 --report what.html

Each combination plays 2,000 games, unless --games is given.")]
pub struct Sensitivity {
    /// A setting and its values: 1,2,3 or 2..4 or 0.5..2:0.25, or +-2 around the
    /// present one. In a key, * is every row of a sheet or a dict
    #[arg(long, value_name = "KEY=VALUES", num_args = 1.., value_parser = values::change)]
    #[arg(required_unless_present = "resume")]
    vary: Vec<Change>,
}

impl QuestionFlags for Sensitivity {
    fn ask(self, _matches: &ArgMatches, settings: &mut SettingFlags) -> Result<ParsedQuestion> {
        let axes = vary::axes(&self.vary, settings)?;
        Ok(ParsedQuestion::new(|experiment| Ok(experiment.sensitivity(axes))))
    }
}
