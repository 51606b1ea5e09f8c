//! The flags that say which rules to play.

use std::path::Path;

use clap::Args;

use super::values;
use crate::error::refuse;
use crate::games::CATALOGUE;
use crate::settings::normal_path;
use crate::text::{advice, excerpt, fold};
use crate::{Result, Settings};

#[derive(Debug, Args)]
#[command(next_help_heading = "Settings")]
pub struct SettingFlags {
    /// A preset or a rules file; `simulate rules` lists the presets
    #[arg(long, value_name = "PRESET|FILE")]
    pub rules: Option<String>,

    /// Change a setting; repeat it for more. Lists take commas
    #[arg(long, value_name = "KEY=VALUE", value_parser = values::change)]
    set: Vec<(String, String)>,

    /// How many play, or their names
    #[arg(long, value_name = "N|NAMES", allow_negative_numbers = true)]
    players: Option<String>,

    /// Starting cash: one amount, or one for each seat
    #[arg(long, value_name = "AMOUNTS", allow_negative_numbers = true)]
    cash: Option<String>,

    /// One strategy, or one for each player
    #[arg(long, value_name = "NAMES")]
    strategy: Option<String>,

    /// The rounds of a card game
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

    pub fn settings(&self) -> Result<Settings> {
        let mut settings = self.rules.as_deref().map_or(Ok(Settings::new()), preset_or_file)?;
        let changes = self.changes();
        for (index, (key, value, words)) in changes.iter().enumerate() {
            let origin = excerpt(&words.join(" "));
            if let Some((.., earlier)) =
                changes[..index].iter().find(|(other, ..)| normal_path(other) == normal_path(key))
            {
                refuse!("{origin}: this is already set by {}", excerpt(&earlier.join(" ")));
            }
            settings = settings.set_by(origin, key, value);
        }
        Ok(settings)
    }

    pub fn sets(&self, key: &str) -> bool {
        let key = normal_path(key);
        key == "rules" && self.rules.is_some()
            || self.changes().iter().any(|(other, ..)| normal_path(other) == key)
    }

    /// These flags again, as words.
    pub fn words(&self) -> Vec<String> {
        let rules = self.rules.iter().map(|rules| ["--rules".to_owned(), rules.clone()]);
        let pairs = rules.chain(self.changes().into_iter().map(|(.., words)| words));
        pairs
            .flat_map(
                |pair| if pair[1].starts_with('-') { vec![pair.join("=")] } else { pair.to_vec() },
            )
            .collect()
    }
}

pub fn preset_names() -> Vec<&'static str> {
    CATALOGUE.iter().flat_map(|game| game.presets).map(|preset| preset.name).collect()
}

/// A preset wins over a file of the same name, which can still be given as `./NAME`.
pub fn preset_or_file(name: &str) -> Result<Settings> {
    let presets = preset_names();
    if presets.iter().any(|preset| fold(preset) == fold(name)) {
        return Ok(Settings::preset(name));
    }
    if !name.contains(['.', '/', '\\']) && !Path::new(name).exists() {
        refuse!(
            "there is no preset or rules file \"{}\"; {}",
            excerpt(name),
            advice(name, &presets)
        );
    }
    Settings::file(name)
}
