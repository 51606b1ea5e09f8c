//! One game of a run, told again.

use std::io::{self, Write};
use std::sync::Arc;

use super::{Design, Experiment, Fingerprint, Question};
use crate::Result;
use crate::any_game::Engine;
use crate::error::refuse;
use crate::runner::MAX_GAMES;
use crate::text::{grouped, shown};

/// One game, which is played each time that it is written.
#[derive(Clone)]
pub struct Replay {
    design: Arc<Design>,
    seed: u64,
    number: u64,
}

impl Experiment {
    /// The game that has this number, from 0, in a plain run or in the one to
    /// [resume](Self::resume).
    pub fn replay(&self, number: u64) -> Result<Replay> {
        if number >= MAX_GAMES {
            refuse!("a game's number must be from 0 to {}", grouped(MAX_GAMES - 1));
        }
        if self.question() != Question::Run {
            refuse!("only a plain run has a game to replay");
        }
        let pool = &self.clone().threads(1).pool()?;
        let (design, seed) = match &self.resume {
            Some(file) => {
                let saved = super::saved::SavedRun::read(file, &self.front)?;
                if saved.opening(&self.front) != self.front.opening(None, self.kind.name) {
                    refuse!(
                        "{}: {} is not of a plain run of {}",
                        self.front.option("saved"),
                        shown(file),
                        self.kind.name
                    );
                }
                let run =
                    saved.open(std::slice::from_ref(&self.kind), Engine::Reference, &self.front)?;
                run.check_it_plays_alike(pool)?;
                (run.design, run.seed)
            }
            None => {
                let design = self.design(Engine::Reference, &[])?;
                let seed = self.seed_or_new()?;
                Fingerprint::take(&design.scenarios[0].game, seed, 0, pool)?;
                (design.into(), seed)
            }
        };
        Ok(Replay { design, seed, number })
    }
}

impl Replay {
    /// The seed of its run.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// What is allowed in the settings, but probably not meant.
    pub fn warnings(&self) -> Vec<&str> {
        self.design.warnings()
    }

    /// Tells it in words.
    pub fn write_story(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}: game {} of seed {}\n", self.design.title(), self.number, self.seed)?;
        self.design.scenarios[0].game.narrate(self.seed, self.number, false, out)
    }

    /// Writes its events as JSON Lines.
    pub fn write_events(&self, out: &mut dyn Write) -> io::Result<()> {
        self.design.scenarios[0].game.narrate(self.seed, self.number, true, out)
    }
}
