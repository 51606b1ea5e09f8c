//! `simulate sweep`

use clap::{ArgMatches, Args};

use super::QuestionFlags;
use crate::Result;
use crate::cli::batch::ParsedQuestion;
use crate::cli::setting_flags::SettingFlags;
use crate::cli::values;
use crate::cli::vary;
use crate::experiment::MAX_SCENARIOS;
use crate::settings::normal_path;

/// Play every combination of some settings
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  simulate sweep monopoly --vary players=2..4 --vary salary=1,2,3 --out grid.csv
  simulate sweep monopoly --players 2 --vary \"cash=[20,20],[20,22]\"
  simulate sweep classic --vary player1.reserve=0..500:100 --games 100k
  simulate sweep higher-card --vary seed=1..30 --vary games=100,1000 --report samples.html")]
pub struct Sweep {
    /// A setting and the values to try: 1,2,3 or 2..4 or 100..500:50. Put a list in brackets
    #[arg(long, value_name = "KEY=VALUES", num_args = 1.., value_parser = values::change)]
    #[arg(required_unless_present = "resume")]
    vary: Vec<(String, String)>,
}

impl QuestionFlags for Sweep {
    fn ask(self, _matches: &ArgMatches, settings: &mut SettingFlags) -> Result<ParsedQuestion> {
        let mut axes: Vec<Vec<_>> = Vec::new();
        for change in &self.vary {
            let room = MAX_SCENARIOS / axes.iter().map(Vec::len).product::<usize>();
            axes.push(vary::axis(change, settings, room)?);
        }
        let gives_games = self.vary.iter().any(|(key, _)| normal_path(key) == "games");
        let asked = ParsedQuestion::new(|experiment| Ok(experiment.sweep(axes)));
        Ok(ParsedQuestion { announces_size: true, gives_games, ..asked })
    }
}
