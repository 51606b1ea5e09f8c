//! `simulate balance`

use clap::{ArgMatches, Args};

use super::QuestionFlags;
use super::search::SearchFlags;
use crate::Result;
use crate::cli::batch::ParsedQuestion;
use crate::cli::setting_flags::SettingFlags;
use crate::cli::values;
use crate::experiment::{By, Keep};

/// Find the starting cash that gives every seat, or every player, the same chance
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  simulate balance monopoly --players 3
  simulate balance monopoly --keep length
  simulate balance monopoly --players Kid,Mum,Dad --strategy random,smart,smart --by player
  simulate balance monopoly --players 2..4 --within 45 --share 90% --write fair.toml
  simulate balance classic --step 50 --games 200k")]
pub struct Balance {
    /// seat: find each seat's cash; player: find a handicap that goes with each player [default: seat]
    #[arg(long, value_parser = values::by())]
    by: Option<By>,
    /// Change cash in multiples of this amount [default: the game's own, usually 1 or 10]
    #[arg(long, value_name = "DOLLARS", value_parser = values::step, allow_negative_numbers = true)]
    step: Option<u32>,
    /// length: games must not get longer; total: the seats' cash must add up to the same total
    #[arg(long, value_parser = values::keep())]
    keep: Option<Keep>,
    /// At least this share of games must be over by --within, such as 90%
    #[arg(long, value_name = "P", value_parser = values::share, allow_negative_numbers = true)]
    share: Option<f64>,
    #[command(flatten)]
    search: SearchFlags,
}

impl QuestionFlags for Balance {
    fn ask(self, _matches: &ArgMatches, settings: &mut SettingFlags) -> Result<ParsedQuestion> {
        let Self { by, step, keep, share, search } = self;
        search.asked(settings, move |experiment, counts| {
            let by = by.unwrap_or_default();
            experiment.balance().by(by).step(step).keep(keep).share(share).player_counts(counts)
        })
    }
}
