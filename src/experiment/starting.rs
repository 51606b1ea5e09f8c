//! From an experiment to its run: checking it, searching, resuming.

use std::path::Path;
use std::sync::Arc;

use rand::TryRng;
use rand::rngs::SysRng;

use super::goal::check_precision;
use super::saved::SavedRun;
use super::{Experiment, Fingerprint, Goal, Limits, Question, Run, Status, Watcher, Within};
use crate::any_game::{Engine, SECONDS_PER_TURN};
use crate::error::refuse;
use crate::runner::{Pool, check_games};
use crate::text::{counted, shown};
use crate::{Error, Result};

const USUAL_GAMES: u64 = 1_000_000;

impl Experiment {
    /// Plays under a watcher, and gives the raw counts. If it is [cancelled](Self::cancel) before
    /// any game counts, the error is [`Error::Interrupted`].
    pub fn play(&self, watcher: &mut dyn Watcher) -> Result<Run> {
        self.check()?;
        if self.resume.is_some() && (watcher.wants_rows() || watcher.wants_turns()) {
            refuse!(
                "{}: a saved run keeps no single games, so it has no rows for them",
                self.front.option("resume")
            );
        }
        let needs_reference =
            watcher.wants_rows() && !self.kind.has_fast_rows && self.engine == Engine::Auto;
        let engine = if needs_reference { Engine::Reference } else { self.engine };
        let pool = &self.pool()?;
        let mut run = match &self.resume {
            Some(file) => self.resumed(file, pool, watcher)?,
            None => {
                let seed = self.seed_or_new()?;
                let mut design = self.searched(self.design(engine, &[])?, seed, pool, watcher)?;
                if self.timeline {
                    design.add_timeline()?;
                }
                let own = || design.scenarios.iter().map(|it| it.sample);
                let goal = Goal {
                    games: own().filter_map(|it| it.games).max().or(self.goal().games),
                    ..self.goal()
                };
                if watcher.wants_rows() && own().any(|it| it.games.is_some()) {
                    refuse!(
                        "{}: every scenario must play the same number of games",
                        self.front.option("per-game")
                    );
                }
                let seed = design.scenarios[0].sample.seed.unwrap_or(seed);
                for scenario in &mut design.scenarios {
                    let games = goal.range_of_all().end;
                    let seed = scenario.sample.seed.unwrap_or(seed);
                    scenario.fingerprint = Fingerprint::take(&scenario.game, seed, games, pool)?;
                }
                Run::new(design, seed, goal)
            }
        };
        watcher.began(&run)?;
        run.play(pool, watcher)?;
        // What a stopped search has found is still worth a moment's play.
        if let Some(few) =
            run.design.found.iter().map(|it| it.few_games).min().filter(|_| run.games() == 0)
        {
            let end = run.goal.range().end.min(run.played.end + few);
            run.play_until(
                end,
                &self.clone().cancel(Arc::default()).pool()?,
                watcher,
                &mut Default::default(),
            )?;
        }
        if run.games() == 0 { Err(Error::Interrupted) } else { Ok(run) }
    }

    pub(super) fn pool(&self) -> Result<Pool> {
        Ok(Pool::new(self.threads, self.cancel.clone())?.wrapping(self.wrapper.clone()))
    }

    /// A new one is below 10^15, because spreadsheets keep 15 digits.
    pub(crate) fn seed_or_new(&self) -> Result<u64> {
        let failed = |cause| {
            Error::Failure(format!(
                "cannot pick a seed ({cause}); give one with {}",
                self.front.option("seed")
            ))
        };
        self.seed.map_or_else(|| Ok(SysRng.try_next_u64().map_err(failed)? % 10_u64.pow(15)), Ok)
    }

    fn check(&self) -> Result<()> {
        let option = |name| self.front.option(name);
        self.games.map_or(Ok(()), check_games)?;
        if let Some(Err(problem)) =
            self.precision.map(|it| check_precision(it, self.aims_at_length))
        {
            refuse!("{}: {problem}", option("precision"));
        }
        if self.timeline && self.engine == Engine::Lanes {
            refuse!("{}: the lane engine keeps no timeline", option("timeline"));
        }
        let is_of_balance = self.limits != Limits::default() || !self.counts.is_empty();
        if is_of_balance && self.question() != Question::Balance {
            refuse!(
                "only balance has something to keep, a share to reach, or several numbers of players"
            );
        }
        match self.limits.share {
            Some(share) if !(share > 0.0 && share <= 1.0) => {
                refuse!("{}: must be above 0 and at most 100%, such as 90% or 0.9", option("share"))
            }
            Some(_) if self.within.is_none() => refuse!(
                "{} needs {}, the length by which that share must be over",
                option("share"),
                option("within")
            ),
            _ => {}
        }
        if self.step == Some(0) {
            refuse!("{}: must be at least 1", option("step"));
        }
        let Some(shard) = self.shard else { return Ok(()) };
        let problem = match () {
            () if !shard.exists() => "the parts are numbered from 1 to their number",
            () if self.precision.is_some() => "a part cannot aim at a precision",
            () if self.resume.is_some() => return Ok(()),
            () if self.seed.is_none() => "every part needs the same seed",
            () if Some(shard.of) > self.goal().games => "there are more parts than games",
            () => return Ok(()),
        };
        refuse!("{} {shard}: {problem}", option("shard"))
    }

    fn goal(&self) -> Goal {
        let games = self.games.or(self.precision.is_none().then_some(USUAL_GAMES));
        Goal {
            games,
            precision: self.precision,
            aims_at_length: self.aims_at_length,
            shard: self.shard,
        }
    }

    /// The saved run, if this asks for nothing but more of it.
    fn resumed(&self, file: &Path, pool: &Pool, watcher: &mut dyn Watcher) -> Result<Run> {
        let blame = |why| match why {
            Error::Interrupted => why,
            _ => Error::Input(format!("{} {}: {why}", self.front.option("resume"), shown(file))),
        };
        let saved = SavedRun::read(file, &self.front)?;
        let theirs = saved.opening(&self.front);
        if theirs != self.front.opening(self.question().verb(), self.kind.name) {
            let why = match self.front.is_a_command() {
                true => format!("the file is of another command; resume it with `{theirs}`"),
                false => format!("the file is of another question or game: {theirs}"),
            };
            return Err(blame(Error::Input(why)));
        }
        let mut saved = saved.open(std::slice::from_ref(&self.kind), self.engine, &self.front)?;
        let design = Arc::get_mut(&mut saved.design).expect("it has just been read");
        let is_untimed = design.scenarios[0].game.seconds_per_turn.is_none();
        if is_untimed && matches!(self.within, Some(Within::Minutes(_))) {
            let within = self.front.option("within");
            refuse!("the file was saved without {SECONDS_PER_TURN}, so give {within} in turns");
        }
        design.set_within(self.within.or(design.within))?;
        design.files = self.settings.files().to_vec();
        let goal = self.goal_after(&saved).map_err(blame)?;
        if let Some(why) = saved.design.outdated.first() {
            return Err(blame(Error::Input(format!(
                "it cannot go on, since {why}; start a new run"
            ))));
        }
        saved.check_it_plays_alike(pool).map_err(blame)?;
        self.check_settings_of(&saved, pool, watcher).map_err(blame)?;
        Ok(Run { goal, ..saved })
    }

    fn check_settings_of(&self, saved: &Run, pool: &Pool, watcher: &mut dyn Watcher) -> Result<()> {
        if self.timeline && !saved.design.has_a_timeline {
            refuse!("the file's games were played without {}", self.front.option("timeline"));
        }
        if self.settings.are_the_defaults()
            && self.variants.is_empty()
            && self.step.is_none()
            && self.limits == Limits::default()
            && self.counts.is_empty()
        {
            return Ok(());
        }
        let ours = self.searched(
            self.design(self.engine, &saved.design.inherited)?,
            saved.seed,
            pool,
            watcher,
        )?;
        if let Some(difference) = saved.design.difference(&ours) {
            let given = if self.front.is_a_command() { "flags" } else { "arguments" };
            refuse!(
                "the {given} give other settings than the file's: {difference}; leave them out to go on with the file's"
            );
        }
        Ok(())
    }

    /// The goal of a saved run, as this changes it.
    fn goal_after(&self, saved: &Run) -> Result<Goal> {
        let Self { games, precision, shard, .. } = *self;
        if let Some(seed) = self.seed.filter(|&seed| seed != saved.seed) {
            refuse!("the file has the seed {}, not {seed}", saved.seed);
        }
        match saved.goal.shard {
            _ if shard.is_some() && shard != saved.goal.shard => {
                refuse!("{}: the file is not of that part", self.front.option("shard"))
            }
            Some(part) if precision.is_some() || games.is_some() && games != saved.goal.games => {
                refuse!(
                    "part {part} of a run cannot change its games; merge the parts with {}, and resume that",
                    self.front.option("save")
                )
            }
            _ if games.is_some_and(|games| games < saved.played.end) => {
                refuse!(
                    "{}: the file already has {}",
                    self.front.option("games"),
                    counted(saved.games(), "game")
                )
            }
            None if (games.is_some() || precision.is_some())
                && saved.design.scenarios[0].sample.games.is_some() =>
            {
                refuse!("a sweep of `games` cannot be extended")
            }
            None if games.is_some() || precision.is_some() => {
                let is_unmet = |_: &f64| saved.findings().status() != Status::PreciseEnough;
                Ok(Goal {
                    games,
                    precision: precision.or(saved.goal.precision.filter(is_unmet)),
                    aims_at_length: precision
                        .map_or(saved.goal.aims_at_length, |_| self.aims_at_length),
                    shard,
                })
            }
            _ => Ok(saved.goal),
        }
    }
}
