//! An experiment's rules, as they were read.

use serde::Serialize;

use super::Experiment;
use crate::any_game::Engine;
use crate::settings::{FullSettings, as_toml};
use crate::{Mistake, Result};

/// The rules that an experiment's settings give, with nothing left to a default.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Rules {
    /// The game's name in summaries.
    pub title: String,
    /// The value of every setting.
    pub settings: FullSettings,
    /// The same, as a rules file.
    pub file: String,
    /// Warnings about settings that are allowed, but probably not meant.
    pub warnings: Vec<String>,
    /// The same, as data.
    pub doubts: Vec<Mistake>,
}

impl Experiment {
    /// Everything that is wrong with the settings. No game is played.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let (mut all, mut settings) = (Vec::new(), self.settings.clone());
        // Reading stops at a mistake, so the change that made it is left out to find the next.
        while let Err(error) = self.kind.load(&settings, Engine::Reference) {
            let found = error.mistakes();
            let rest = found.iter().find_map(|it| settings.without(it.key.as_ref()?));
            all.extend(found.into_iter().filter(|it| !all.contains(it)).collect::<Vec<_>>());
            let Some(rest) = rest else { break };
            settings = rest;
        }
        all
    }

    /// Checks the settings, and gives the rules. No game is played.
    pub fn rules(&self) -> Result<Rules> {
        let game = self.kind.load(&self.settings, Engine::Reference)?;
        let file = as_toml(self.kind.name, &game.settings);
        Ok(Rules {
            title: game.title,
            settings: game.settings,
            file,
            warnings: game.warnings,
            doubts: game.doubts,
        })
    }
}
