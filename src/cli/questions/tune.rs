//! `simulate tune`

use clap::{ArgMatches, Args};

use super::QuestionFlags;
use super::search::SearchFlags;
use crate::Result;
use crate::cli::batch::ParsedQuestion;
use crate::cli::setting_flags::SettingFlags;
use crate::cli::values::{self, Change};
use crate::cli::vary;

/// Find the smallest change of some settings that gives the game that you want
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  simulate tune monopoly --vary salary=1..3 cash=10..20 --target median=30
  simulate tune monopoly --vary cash.2=16..24 cash.3=16..26 cash.4=16..28 --target \"gap<2%\" --write fair.toml")]
pub struct Tune {
    /// A setting and the values that it may take: 1,2,3 or 2..4 or 0.5..2:0.25, or +-2 around the
    /// present one. In a key, * is every row of a sheet or a dict
    #[arg(long, value_name = "KEY=VALUES", num_args = 1.., value_parser = values::change)]
    #[arg(required_unless_present = "resume")]
    vary: Vec<Change>,
    /// A figure and what it should be, in quotes: "median=30", "mean<20min", "gap<2%", "Kid>45%",
    /// or any metric. Repeat it for more
    #[arg(long, required_unless_present = "resume")]
    target: Vec<String>,
    /// With several numbers of --players: a setting that may have another value at each
    #[arg(long, value_name = "KEY")]
    each: Vec<String>,
    #[command(flatten)]
    search: SearchFlags,
}

impl QuestionFlags for Tune {
    fn ask(self, _matches: &ArgMatches, settings: &mut SettingFlags) -> Result<ParsedQuestion> {
        let Self { vary, target, each, search } = self;
        let axes = vary::axes(&vary, settings)?;
        search.asked(settings, |it, counts| it.tune(axes, target).across_players(counts, each))
    }
}
