//! `simulate balance`

use clap::Args;

use super::batch::Batch;
use super::run_flags::RunFlags;
use super::setting_flags::SettingFlags;
use super::variant::Variant;
use super::{Ended, values};
use crate::Result;
use crate::games::Entry;
use crate::study::{Question, Scenario, Search};

/// Find the starting cash that gives every seat the same chance
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  simulate balance monopoly --players 3
  simulate balance classic --step 50 --games 200k")]
pub struct Balance {
    /// The game to play
    #[arg(value_name = "GAME", value_parser = values::game())]
    entry: &'static Entry,

    /// Change cash by multiples of this [default: the game's own, 1 or 10]
    #[arg(long, value_name = "DOLLARS", value_parser = values::step, allow_negative_numbers = true)]
    step: Option<u32>,

    #[command(flatten)]
    settings: SettingFlags,

    #[command(flatten)]
    run: RunFlags,
}

impl Balance {
    pub fn execute(self) -> Result<Ended> {
        let Self { entry, step, settings, run } = &self;
        let own_flags = step.iter().flat_map(|step| ["--step".into(), step.to_string()]).collect();
        let variants = vec![Variant::default()];
        let batch =
            Batch { entry, question: Question::Balance, settings, variants, own_flags, run };
        batch.execute_with(|workshop, mut scenarios| {
            let base = settings.settings()?;
            let with_cash = |cash: &[i64]| {
                let amounts: Vec<String> = cash.iter().map(i64::to_string).collect();
                entry.load(&base.clone().set("cash", amounts.join(",")), workshop.engine)
            };
            let search = Search {
                start: scenarios[0].game.handicap()?,
                with_cash: &with_cash,
                seed: workshop.seed,
                crew: workshop.crew,
                played: &|games| workshop.bar.inc(games),
            };
            let cash = search.fairest_cash(*step)?;
            scenarios.push(Scenario::plain("balanced", with_cash(&cash)?));
            Ok(scenarios)
        })
    }
}
