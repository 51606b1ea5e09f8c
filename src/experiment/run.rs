//! An experiment's games so far.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::{Design, Findings, Fingerprint, Goal, Kept};
use crate::Result;
use crate::runner::Pool;

/// The raw counts of an [`Experiment`](super::Experiment), whole or in part.
///
/// Every scenario plays the same games with the same seed, which pairs their results.
#[derive(Clone)]
pub struct Run {
    pub(crate) design: Arc<Design>,
    pub(crate) seed: u64,
    pub(crate) goal: Goal,
    pub(crate) played: Range<u64>,
    /// One for each scenario, of exactly the games `played`.
    pub(super) tallies: Arc<Vec<Kept>>,
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { design, seed, played, .. } = self;
        write!(f, "Run({}, seed {seed}, games {played:?})", design.opening())
    }
}

impl Run {
    pub(super) fn new(design: Design, seed: u64, goal: Goal) -> Self {
        let count = design.scenarios.len();
        let tallies: Vec<_> =
            design.scenarios.iter().map(|it| Kept::new(it.game.empty_tally(), count)).collect();
        let first = goal.range().start;
        Self { design: design.into(), seed, goal, played: first..first, tallies: tallies.into() }
    }

    /// Refuses a saved run whose strategies are missing, or now make other choices.
    pub(super) fn check_it_plays_alike(&self, pool: &Pool) -> Result<()> {
        self.design.scenarios.iter().zip(self.tallies.iter()).try_for_each(|(scenario, tally)| {
            let seed = scenario.sample.seed.unwrap_or(self.seed);
            Fingerprint::check(scenario.fingerprint, &tally.tally(), &scenario.game, seed, pool)
        })
    }

    /// How many games each scenario has played.
    pub fn games(&self) -> u64 {
        self.played.end - self.played.start
    }

    /// Whether all the games were played that were asked for.
    pub(crate) fn is_complete(&self) -> bool {
        match self.goal.precision {
            _ if self.design.found.iter().any(|it| it.was_stopped) => false,
            _ if self.played.end == self.goal.range().end => true,
            precision => precision.is_some() && self.findings().is_complete(),
        }
    }

    /// The seed, which was picked at random if none was given.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// What is allowed in the settings, but probably not meant.
    pub fn warnings(&self) -> Vec<&str> {
        self.design.warnings()
    }

    /// The estimates.
    pub fn findings(&self) -> Findings {
        Findings::new(self.clone())
    }
}
