//! `simulate advise`

use clap::{ArgMatches, Args};

use super::QuestionFlags;
use crate::Result;
use crate::cli::batch::ParsedQuestion;
use crate::cli::setting_flags::SettingFlags;
use crate::cli::values;

use crate::advice::Ask;

/// Advise a player in a game of classic that is in progress
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  simulate advise classic --rules stopped.toml
  simulate advise classic --rules stopped.toml --give \"Park Place\" --get \"New York Avenue\" --pay 100
  simulate advise classic --rules stopped.toml --bid-on Boardwalk

Everyone plays on as expert, unless --strategy or the file says otherwise, until chances are known to ± 1 point.")]
pub struct Advise {
    /// The player to advise [default: the one whose turn it is]
    #[arg(long = "for", value_name = "PLAYER")]
    player: Option<String>,
    /// Judge a trade in which the player gives these deeds, or a "jail card"
    #[arg(long, value_name = "DEED", num_args = 1..)]
    give: Vec<String>,
    /// ... and gets these
    #[arg(long, value_name = "DEED", num_args = 1..)]
    get: Vec<String>,
    /// The other player, where the deeds do not tell
    #[arg(long, value_name = "PLAYER")]
    with: Option<String>,
    /// The cash in the trade; negative if it is received [default: find the fair prices]
    #[arg(long, value_name = "N", value_parser = values::payment, allow_negative_numbers = true)]
    pay: Option<i64>,
    /// Find the highest bid for this deed that still pays
    #[arg(long, value_name = "DEED", conflicts_with_all = ["give", "get", "with", "pay"])]
    bid_on: Option<String>,
}

impl QuestionFlags for Advise {
    fn ask(self, _matches: &ArgMatches, _settings: &mut SettingFlags) -> Result<ParsedQuestion> {
        let Self { player, give, get, with, pay, bid_on } = self;
        let ask = Ask::trade(give, get).with(with).pay(pay).bid_on(bid_on).for_player(player);
        Ok(ParsedQuestion::new(move |experiment| experiment.advise(&ask)))
    }
}
