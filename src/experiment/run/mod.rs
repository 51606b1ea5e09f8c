//! An experiment's games so far.

mod packed_tally;
mod play;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub use packed_tally::{MAX_UNPACKED, PackedTally};

use super::workers::Workers;
use super::{Fingerprint, Goal, Plan, Scenario};
use crate::any_game::Dependency;
use crate::error::refuse;
use crate::text::excerpt;
use crate::{Result, Results};

/// The raw counts of an [`Experiment`](super::Experiment), whole or in part.
///
/// Every scenario plays the same games with the same seed, which pairs their results.
#[derive(Clone)]
pub struct Run {
    pub(crate) plan: Arc<Plan>,
    pub(crate) seed: u64,
    pub(crate) goal: Goal,
    pub(crate) played: Range<u64>,
    /// Each scenario's tally of exactly the games `played`.
    pub(super) tallies: Arc<Vec<PackedTally>>,
    /// Whether the players won and lost together in every game. It is known once there are findings.
    pub(crate) is_of_a_team: bool,
    /// Whether they even won every game together, as rivals do who always draw.
    pub(crate) is_always_shared: bool,
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { plan, seed, played, .. } = self;
        write!(f, "Run({}, seed {seed}, games {played:?})", plan.name())
    }
}

impl Run {
    pub(super) fn new(plan: Plan, seed: u64, goal: Goal) -> Self {
        let count = plan.scenarios.len();
        let empty = |it: &Scenario| PackedTally::new(it.game.empty_tally(), count);
        let tallies: Vec<_> = plan.scenarios.iter().map(empty).collect();
        let first = goal.range().start;
        Self {
            plan: plan.into(),
            seed,
            goal,
            played: first..first,
            tallies: tallies.into(),
            is_of_a_team: false,
            is_always_shared: false,
        }
    }

    /// Refuses a saved run whose strategies are missing, or now make other choices.
    pub(super) fn check_it_plays_alike(&self, workers: &Workers) -> Result<()> {
        self.plan.scenarios.iter().zip(self.tallies.iter()).try_for_each(|(scenario, tally)| {
            let seed = scenario.sample.seed.unwrap_or(self.seed);
            Fingerprint::check(scenario.fingerprint, &tally.tally(), &scenario.game, seed, workers)
        })
    }

    /// Refuses a run in whose course the code has begun to play differently. State that leaks is
    /// shared by all scenarios, so a few of them are enough.
    pub(super) fn check_nothing_has_leaked(&self, workers: &Workers) -> Result<()> {
        let scenarios =
            Vec::from_iter(self.plan.scenarios.iter().filter(|it| it.fingerprint.is_some()));
        for scenario in scenarios.iter().step_by(scenarios.len().div_ceil(8).max(1)) {
            let seed = scenario.sample.seed.unwrap_or(self.seed);
            scenario
                .fingerprint
                .map_or(Ok(()), |it| it.check_again(&scenario.game, seed, workers))?;
        }
        Ok(())
    }

    /// Learns what the code has come to depend on, and refuses to go on if any of that has changed.
    pub(super) fn note_dependencies(&mut self) -> Result<()> {
        let Some(host) = &self.plan.kind.host else { return Ok(()) };
        let mut now = host.dependencies()?;
        if let Some(name) = Dependency::first_changed(&self.plan.dependencies, &now) {
            refuse!("{} has been changed since the run began; start a new run", excerpt(name));
        }
        let is_new = |it: &&Dependency| {
            now.iter()
                .all(|other| other.name != it.name || it.path.is_some() && other.path != it.path)
        };
        now.extend(self.plan.dependencies.iter().filter(is_new).cloned().collect::<Vec<_>>());
        Arc::make_mut(&mut self.plan).dependencies = now;
        Ok(())
    }

    /// How many games each scenario has played.
    pub fn games(&self) -> u64 {
        self.played.end - self.played.start
    }

    /// The seed, which was picked at random if none was given.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Warnings about settings that are allowed, but probably not meant.
    pub fn warnings(&self) -> Vec<&str> {
        self.plan.warnings()
    }

    /// The estimates of one scenario.
    pub(crate) fn results(&self, scenario: usize) -> Results {
        let all = self.all_results(scenario);
        if self.is_always_shared { all } else { all.for_team(self.is_of_a_team) }
    }

    /// The same, with both the rows of a team and those of rivals.
    pub(crate) fn all_results(&self, scenario: usize) -> Results {
        let Plan { question, scenarios, within, .. } = &*self.plan;
        let tally = self.tallies[scenario].tally().into_owned().played_by(self.plan.bots());
        let results = question.results(&scenarios[scenario], tally);
        let Some(within) = within else { return results };
        within.added_to(results, &scenarios[scenario].game).expect("it was checked")
    }
}
