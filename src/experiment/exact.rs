//! Values that take no games and no seed.

use super::{Experiment, Findings, Goal, Question, Run};
use crate::any_game::Engine;
use crate::error::refuse;
use crate::{Error, Result};

impl Experiment {
    /// The figures as arithmetic gives them, if the game knows them for every scenario. The table
    /// has 0 as its seed and its games.
    pub fn exact(&self) -> Result<Findings> {
        let option = self.front.option("exact");
        let mut design = self.design(Engine::Reference, &[])?;
        if self.question() == Question::Balance
            || self.timeline
            || self.within.is_some()
            || design.has_samples()
        {
            refuse!(
                "{option}: there are exact values only for the plain figures of a run, a comparison or a sweep of settings"
            );
        }
        for scenario in &design.scenarios {
            scenario.game.exact_rows().map_err(|why| Error::Input(format!("{option}: {why}")))?;
        }
        design.is_exact = true;
        Ok(Run::new(design, 0, Goal { games: Some(0), ..Goal::default() }).findings())
    }
}
