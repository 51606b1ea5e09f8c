//! The flags that say which rules to play.

use clap::Args;

use super::{Program, values};
use crate::any_game::GameKind;
use crate::experiment::Experiment;
use crate::settings::{Given, normal_path};
use crate::text::excerpt;
use crate::{Result, Settings};

#[derive(Debug, Args)]
#[command(next_help_heading = "Settings")]
pub struct SettingFlags {
    /// A preset or a rules file; `simulate rules` lists the presets
    #[arg(long, value_name = "PRESET|FILE")]
    pub rules: Option<String>,

    /// The encoding of rules files that are not UTF-8 or UTF-16, such as windows-1252
    #[arg(long, value_name = "LABEL", value_parser = values::encoding)]
    encoding: Option<String>,

    /// Change a setting, such as salary=3; repeat it for more. Separate a list with commas
    #[arg(long, value_name = "KEY=VALUE", value_parser = values::change)]
    set: Vec<(String, String)>,

    /// How many play, or their names
    #[arg(long, value_name = "N|NAMES", allow_negative_numbers = true)]
    pub players: Option<String>,

    /// Starting cash: one amount, or one for each seat
    #[arg(long, value_name = "AMOUNTS", allow_negative_numbers = true)]
    cash: Option<String>,

    /// How the players choose: one strategy for all, or one for each player
    #[arg(long, value_name = "NAMES")]
    strategy: Option<String>,

    /// How many rounds a card game has
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rounds: Option<String>,

    /// Stop a game after this many turns
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_turns: Option<String>,
}

impl SettingFlags {
    /// Each change as its key, its value, and the two words that gave it.
    fn changes(&self) -> Vec<(String, &str, [String; 2])> {
        let short = [
            ("players", &self.players),
            ("cash", &self.cash),
            ("strategy", &self.strategy),
            ("rounds", &self.rounds),
            ("max-turns", &self.max_turns),
        ];
        let short = short.into_iter().filter_map(|(key, value)| {
            let value = value.as_deref()?;
            Some((key.to_owned(), value, [format!("--{key}"), value.to_owned()]))
        });
        let long = self.set.iter().map(|(key, value)| {
            (key.clone(), value.as_str(), ["--set".to_owned(), format!("{key}={value}")])
        });
        short.chain(long).collect()
    }

    /// Whether these flags name no rules, and change nothing.
    pub fn are_empty(&self) -> bool {
        self.rules.is_none() && self.changes().is_empty()
    }

    /// The rules that these flags name, with their changes.
    pub fn settings(&self, program: &Program) -> Result<Settings> {
        let read =
            |name| Settings::preset_or_file(name, &program.presets(), self.encoding.as_deref());
        let mut settings = self.rules.as_deref().map_or(Ok(Settings::new()), read)?.overridden();
        for (key, value, words) in self.changes() {
            settings = settings.set_by(excerpt(&words.join(" ")), &key, Given::Typed(value.into()));
        }
        Ok(settings)
    }

    /// A plain run of these settings.
    pub fn experiment(&self, program: &Program, kind: &GameKind) -> Result<Experiment> {
        Ok(Experiment::new(kind.clone(), self.settings(program)?).encoding(self.encoding.clone()))
    }

    pub fn sets(&self, key: &str) -> bool {
        let key = normal_path(key);
        key == "rules" && self.rules.is_some()
            || self.changes().iter().any(|(other, ..)| normal_path(other) == key)
    }
}
