//! A question as the page asks it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};
use simulate::experiment::Experiment;
use simulate::{Error, Request, Result, Settings, catalogue, command_line};

/// The name under which the page offers its rules.
pub const RULES_FILE: &str = "game.toml";

#[derive(Clone, Deserialize)]
pub struct Ask {
    pub game: String,
    /// A preset, or one of the `files`.
    pub rules: String,
    /// Each file's bytes, as the characters with those codes.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    /// A [`Request`].
    pub request: Map<String, Value>,
}

impl Ask {
    pub fn experiment(&self) -> Result<Experiment> {
        let bytes = |text: &String| text.chars().map(|code| code as u8).collect::<Vec<_>>();
        let rules = match self.files.contains_key(&self.rules) {
            true => Settings::from_files(
                &self.rules,
                self.files.iter().map(|(name, text)| (name, bytes(text))),
            )?,
            false => Settings::preset(&self.rules),
        };
        let request = Request::deserialize(Value::from(self.request.clone()));
        request
            .map_err(|why| Error::input(why.to_string()))?
            .experiment(catalogue::game(&self.game)?, rules)
    }

    /// The command that gives the same table, and whether it needs the rules file. `games` is 0 for
    /// an exact question.
    pub fn command(&self, games: u64) -> (String, bool) {
        let mut request = self.request.clone();
        let mut settings = request.get("settings").and_then(Value::as_object).into_iter().flatten();
        let needs_file = !self.files.is_empty() || settings.any(|(_, value)| has_a_table(value));
        let axes = request
            .get("options")
            .and_then(|it| it["axes"].as_array())
            .cloned()
            .unwrap_or_default();
        request.insert("games".to_owned(), games.into());
        request.insert("out".to_owned(), "stats.csv".into());
        request.retain(|key, _| match key.as_str() {
            "settings" => !needs_file,
            "games" | "seed" => games > 0 && axes.iter().all(|axis| axis[0].get(key).is_none()),
            _ => true,
        });
        let rules = if needs_file { RULES_FILE } else { &self.rules };
        (command_line(&self.game, Some(rules), &request), needs_file)
    }
}

fn has_a_table(value: &Value) -> bool {
    value.is_object() || value.as_array().is_some_and(|items| items.iter().any(has_a_table))
}
