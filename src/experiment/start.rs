//! From an experiment to its run: checking it, planning and playing.

use std::collections::BTreeMap;

use serde_json::Value;

use super::goal::check_precision;
use super::watcher::wants_single_games;
use super::workers::{Workers, finish};
use super::{Budget, Experiment, Fingerprint, Goal, Planner, Run, Watcher};
use crate::any_game::{Engine, TIMELINE};
use crate::error::refuse;
use crate::runner::{HAS_THREADS, check_games};
use crate::{Error, Result};

/// Python is a hundred times slower than an engine, so by default it plays no more than this.
const GAMES_IF_INTERPRETED: u64 = 100_000;

/// The scenarios share their code, so it is enough to check so many of them.
const MAX_FINGERPRINTS: usize = 64;

impl Experiment {
    /// Plays under a watcher, and gives the raw counts. If it is [cancelled](Self::cancel) before
    /// any game counts, the error is [`Error::Interrupted`].
    pub fn play(&self, watcher: &mut dyn Watcher) -> Result<Run> {
        finish(self.play_with(&self.workers()?, watcher))
    }

    /// The run before any of its games, checked and ready to play.
    pub(crate) fn prepare(&self, watcher: &mut dyn Watcher) -> Result<Run> {
        finish(self.begin(&self.workers()?, watcher))
    }

    pub(super) fn workers(&self) -> Result<Workers> {
        Workers::threads(self.threads, self.cancel.clone())
    }

    pub(super) async fn play_with(
        &self,
        workers: &Workers,
        watcher: &mut dyn Watcher,
    ) -> Result<Run> {
        let mut run = self.begin(workers, watcher).await?;
        run.note_dependencies()?;
        watcher.began(&run)?;
        if let Err(why) = run.play(workers, watcher).await {
            if run.games() > 0 && matches!(why, Error::Play(_) | Error::Failure(_)) {
                watcher.failed(&run);
            }
            return Err(why);
        }
        // A stopped search still plays a few games with its best result, so that there is something
        // to show.
        if let Some(few) =
            run.plan.stopped_search().map(|it| it.few_games).filter(|_| run.games() == 0)
        {
            let end = run.goal.range().end.min(run.played.end + few);
            run.play_until(end, &workers.unstopped()?, watcher, &mut Default::default()).await?;
        }
        if run.games() == 0 && !run.goal.has_no_games() {
            return Err(Error::Interrupted);
        }
        if run.plan.scenarios.iter().any(|it| it.fingerprint.is_some()) {
            match run.check_nothing_has_leaked(&workers.unstopped()?) {
                // A stop may cut this check short too, and must not lose the games.
                Err(Error::Play(_) | Error::Failure(_)) if workers.is_stopped() => {}
                checked => checked?,
            }
        }
        run.note_dependencies().map(|()| run)
    }

    async fn begin(&self, workers: &Workers, watcher: &mut dyn Watcher) -> Result<Run> {
        self.validate()?;
        match &self.resume {
            Some(_) if wants_single_games(watcher) => {
                refuse!("resume" => "a saved run keeps no single games, so it has no rows for them")
            }
            Some(file) => self.resumed(file, workers, watcher).await,
            None => self.fresh(workers, watcher, BTreeMap::new()).await,
        }
    }

    /// A run with no games yet. Its search need not play the `trials` again.
    pub(super) async fn fresh(
        &self,
        workers: &Workers,
        watcher: &mut dyn Watcher,
        trials: BTreeMap<String, Value>,
    ) -> Result<Run> {
        let needs_reference =
            watcher.wants_rows() && !self.kind.has_fast_rows && self.engine == Engine::Auto;
        let engine = if needs_reference { Engine::Reference } else { self.engine };
        let mut goal = self.goal();
        let seed = match self.seed {
            _ if goal.has_no_games() => 0,
            Some(seed) => seed,
            None if self.question.play_options().has_own_seeds => 0,
            None => new_seed()?,
        };
        let mut plan = Planner::plan(self, seed, engine, workers, watcher, trials).await?;
        if let Some(games) = plan.scenarios.iter().filter_map(|it| it.sample.games).max() {
            if watcher.wants_rows() {
                refuse!("per_game" => "every scenario must play the same number of games");
            }
            goal.games = Some(games);
        }
        // More games cannot make up for the differences between a few bots, so a precision may never come.
        if plan.bots() > 1 {
            goal.games.get_or_insert(GAMES_IF_INTERPRETED);
        }
        // A stopped search has checked its strategies, and is to be confirmed without delay.
        // An interpreter's one game is played alone, so that what it prints is about that game.
        let is_checked = !(workers.is_stopped()
            || (self.kind.is_slow || self.kind.blueprint.is_some()) && goal.games == Some(1));
        let every = plan.scenarios.len().div_ceil(MAX_FINGERPRINTS);
        for scenario in plan.scenarios.iter_mut().step_by(every).filter(|_| is_checked) {
            let (seed, games) = (scenario.sample.seed.unwrap_or(seed), goal.range_of_all().end);
            scenario.fingerprint = Fingerprint::take(&scenario.game, seed, games, workers)?;
        }
        let seed = plan.scenarios[0].sample.seed.unwrap_or(seed);
        Ok(Run::new(plan, seed, goal))
    }

    fn validate(&self) -> Result<()> {
        self.mistake.clone().map_or(Ok(()), Err)?;
        self.games.map_or(Ok(()), check_games)?;
        if let Some(Err(problem)) =
            self.precision.map(|it| check_precision(it, self.aims_at_length))
        {
            refuse!("precision" => "{problem}");
        }
        let needs_events = self.trackers.iter().find(|name| *name != TIMELINE);
        if let Some(tracker) = needs_events.filter(|_| self.engine == Engine::Lanes) {
            refuse!("engine" => "the lane engine keeps no {tracker}");
        }
        match self.budget {
            Some(_) if !self.question.play_options().searches => {
                refuse!("budget" => "only balance and tune have one")
            }
            Some(Budget::Time(_)) if self.shard.is_some() || !HAS_THREADS => {
                refuse!("budget" => "it must be the same everywhere, so give it in games")
            }
            _ => {}
        }
        let Some(shard) = self.shard else { return Ok(()) };
        let problem = match () {
            () if !shard.exists() => "the parts are numbered from 1 to their number",
            () if self.precision.is_some() => "a part cannot aim at a precision",
            () if self.resume.is_some() => return Ok(()),
            () if self.seed.is_none() => "every part needs the same seed",
            () if self.goal().games.is_none() => "every part needs the same number of games",
            () if Some(shard.of) > self.goal().games => "there are more parts than games",
            () => return Ok(()),
        };
        refuse!("shard" => "{shard}: {problem}")
    }

    fn goal(&self) -> Goal {
        let Self { games, precision, aims_at_length, shard, .. } = *self;
        match self.question.play_options().usual_goal {
            usual if usual.has_no_games() => usual,
            usual if games.is_none() && precision.is_none() => {
                let most = if self.kind.is_slow { GAMES_IF_INTERPRETED } else { u64::MAX };
                Goal { games: usual.games.map(|games| games.min(most)), shard, ..usual }
            }
            _ => Goal { games, precision, aims_at_length, shard },
        }
    }
}

/// A random seed. It is below 10^15, because spreadsheets keep only 15 digits.
#[cfg(not(target_family = "wasm"))]
pub fn new_seed() -> Result<u64> {
    let random = rand::TryRng::try_next_u64(&mut rand::rngs::SysRng);
    let failed = |cause| Error::Failure(format!("cannot pick a seed ({cause}); give one"));
    Ok(random.map_err(failed)? % 10_u64.pow(15))
}

#[cfg(target_family = "wasm")]
pub fn new_seed() -> Result<u64> {
    refuse!("seed" => "there is nothing here to pick one with; give one")
}
