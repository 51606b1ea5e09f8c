//! A question as the page asks it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};
use simulate::experiment::{Experiment, Run};
use simulate::settings::as_toml;
use simulate::{Error, Request, Result, Settings, catalogue, command_line};

pub type Object = Map<String, Value>;

/// Each file's bytes, as the characters with those codes.
pub type Files = BTreeMap<String, String>;

pub fn read(name: &str, files: &Files) -> Result<Settings> {
    let bytes = |text: &String| text.chars().map(|code| code as u8).collect::<Vec<_>>();
    Settings::from_files(name, files.iter().map(|(name, text)| (name, bytes(text))))
}

#[derive(Clone, Deserialize)]
pub struct Ask {
    pub game: String,
    pub rules: Source,
    /// A [`Request`].
    pub request: Object,
}

/// The rules to which a request makes its changes.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Source {
    Preset(String),
    OwnBox {
        settings: Object,
    },
    /// A link of the first format holds the files that were opened.
    Files {
        name: String,
        files: Files,
    },
}

impl Ask {
    /// The rules, with the request's changes.
    pub fn settings(&self) -> Result<Settings> {
        let rules = match &self.rules {
            Source::Preset(name) => Settings::preset(name),
            Source::OwnBox { settings } => {
                Settings::parse("box.toml", as_toml(&self.game, settings))?
            }
            Source::Files { name, files } => read(name, files)?,
        };
        Ok(rules.with_all(self.changes()))
    }

    pub fn changes(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.request.get("settings").and_then(Value::as_object).into_iter().flatten()
    }

    pub fn experiment(&self) -> Result<Experiment> {
        let mut request = self.request.clone();
        request.remove("settings");
        Request::deserialize(Value::from(request))
            .map_err(Error::input)?
            .experiment(catalogue::game(&self.game)?, self.settings()?)
    }

    /// The rules that the page shows, as a file. In a comparison they have the house rules too.
    pub fn shown_rules(&self) -> Result<String> {
        let house_rules = self.option("variants")[0].as_object().into_iter().flatten();
        let settings = self.settings()?.with_all(house_rules);
        Ok(Experiment::new(catalogue::game(&self.game)?, settings).rules()?.file)
    }

    /// The name of the rules file that the command needs, if it needs one.
    pub fn file_for_command(&self) -> Option<&'static str> {
        let is_plain = matches!(self.rules, Source::Preset(_))
            && !self.changes().any(|(_, value)| has_a_table(value));
        let name = if self.option("variants").is_null() { "game.toml" } else { "printed.toml" };
        (!is_plain).then_some(name)
    }

    /// The command that gives the table of this run.
    pub fn command(&self, run: &Run) -> String {
        let (mut request, file) = (self.request.clone(), self.file_for_command());
        let stop = run.findings().list().into_iter().find(|it| it.kind == "search_stopped");
        request.extend(stop.map(|it| ("budget".to_owned(), it.figures["games"].clone())));
        request.insert("games".to_owned(), run.games().into());
        request.insert("out".to_owned(), "stats.csv".into());
        let axes = || self.option("axes").as_array().into_iter().flatten();
        request.retain(|key, _| match key.as_str() {
            "settings" => file.is_none(),
            "games" | "seed" => axes().all(|axis| axis[0].get(key).is_none()),
            _ => true,
        });
        let preset = if let Source::Preset(name) = &self.rules { Some(&**name) } else { None };
        command_line(&self.game, file.or(preset), &request)
    }

    fn option(&self, name: &str) -> &Value {
        self.request.get("options").map_or(&Value::Null, |options| &options[name])
    }
}

fn has_a_table(value: &Value) -> bool {
    value.is_object() || value.as_array().is_some_and(|items| items.iter().any(has_a_table))
}
