//! Resuming a saved run.

use std::path::Path;
use std::sync::Arc;

use serde_json::json;

use super::journal::UnfinishedSearch;
use super::saved::{Registry, SavedRun};
use super::workers::Workers;
use super::{Budget, Experiment, Goal, Planner, Question, Run, Status, Watcher, Within};
use crate::Result;
use crate::any_game::SECONDS_PER_TURN;
use crate::error::refuse;
use crate::settings::BareNames;
use crate::text::{counted, shown};

impl Experiment {
    /// Opens the saved run, provided that this experiment asks only for more of the same games.
    pub(super) async fn resumed(
        &self,
        file: &Path,
        workers: &Workers,
        watcher: &mut dyn Watcher,
    ) -> Result<Run> {
        let blame = |why: crate::Error| why.at(shown(file)).of_argument("resume");
        let saved = SavedRun::from_file(file)?;
        if saved.name() != format!("{} {}", self.question.name(), self.kind.name) {
            refuse!("resume" => "{} is of another question or game: {}", shown(file), saved.name());
        }
        // Settings that an old format assumed need not be given again.
        let settings = self.settings.clone().inheriting(&saved.assumed);
        let known = Registry {
            kinds: std::slice::from_ref(&self.kind),
            questions: vec![self.question.clone()],
        };
        let mut run = saved.open(&known, self.engine)?;
        let plan = Arc::make_mut(&mut run.plan);
        let is_untimed = plan.scenarios[0].game.seconds_per_turn.is_none();
        if is_untimed && matches!(self.within, Some(Within::Minutes(_))) {
            refuse!("within" => "the file was saved without {SECONDS_PER_TURN}, so give it in turns");
        }
        plan.set_within(self.within.or(plan.within))?;
        let goes_on = |it: &&UnfinishedSearch| {
            it.was_stopped || self.budget.is_some_and(|new| Some(new) != it.budget)
        };
        if let Some(search) = run.plan.unfinished_search.as_ref().filter(goes_on) {
            self.check_it_can_go_on(&run, workers).map_err(blame)?;
            let again = self.searching_on(&run, search).map_err(blame)?;
            let mut resumed = again.fresh(workers, watcher, search.trials.clone()).await?;
            let plan = Arc::make_mut(&mut resumed.plan);
            plan.saved_files.clone_from(&run.plan.saved_files);
            plan.dependencies.clone_from(&run.plan.dependencies);
            return Ok(resumed);
        }
        run.goal = self.goal_after(&run).map_err(blame)?;
        self.check_it_can_go_on(&run, workers).map_err(blame)?;
        if !(self.settings.are_the_defaults() && self.question.is_blank()) {
            let search = run.plan.unfinished_search.clone();
            let budget = search.as_ref().map(|it| Budget::Games(it.games));
            let mut asked = Self { settings, within: run.plan.within, budget, ..self.clone() };
            // The file's own bots are not trained again.
            for game in run.plan.scenarios.iter().rev().map(|it| &it.game) {
                let trained =
                    game.bots.iter().filter(|it| game.bots_to_train.contains(&it.0.as_str()));
                asked.kind.bots.extend(trained.map(|(name, bot)| (name.clone(), bot.clone())));
            }
            let trials = search.map(|it| it.trials).unwrap_or_default();
            let ours = Planner::plan(&asked, run.seed, self.engine, workers, watcher, trials)
                .await
                .map_err(blame)?;
            if let Some(difference) = run.plan.difference(&ours) {
                refuse!(
                    "resume" => "{}: these are other settings than the file's: {difference}; leave them out to go on with the file's",
                    shown(file)
                );
            }
            Arc::make_mut(&mut run.plan).adopt_files_of(ours);
        }
        Ok(run)
    }

    /// The experiment whose search a saved run has begun.
    fn searching_on(&self, saved: &Run, search: &UnfinishedSearch) -> Result<Self> {
        let (plan, goal) = (&saved.plan, saved.goal);
        let Some(settings) = &search.settings else {
            refuse!(
                "its search was stopped by an earlier version, which kept too little of it; start again"
            )
        };
        let is_blank = self.settings.are_the_defaults() && self.question.is_blank();
        let files = self.settings.files();
        let names = BareNames::new(files.iter().map(|it| it.name.clone()));
        let options = |it: &dyn Question| {
            let mut options = names.in_json(&it.to_json());
            options["found"].take();
            options
        };
        let saved_files = plan.shareable_files();
        let is_the_same = names.in_json(&json!(self.settings.saved())) == json!(settings)
            && names
                .files(files, self.kind.presets[0].sheet)
                .iter()
                .all(|it| saved_files.contains(it))
            && options(&*self.question) == options(&*plan.question);
        if !is_blank && !is_the_same || self.seed.is_some_and(|seed| seed != saved.seed) {
            refuse!(
                "these are other settings than the file's; leave them out to go on with the file's"
            );
        }
        let keeps_goal = self.games.is_none() && self.precision.is_none() || goal.shard.is_some();
        let aimed = Self {
            games: goal.games,
            precision: goal.precision,
            aims_at_length: goal.aims_at_length,
            ..self.clone()
        };
        Ok(Self {
            settings: if is_blank {
                settings.restored(&plan.files)?
            } else {
                self.settings.clone()
            },
            question: plan.question.clone(),
            trackers: plan.trackers.clone(),
            within: plan.within,
            budget: self.budget.or(search.budget),
            seed: Some(saved.seed),
            shard: goal.shard,
            command: plan.command.clone(),
            ..if keeps_goal { aimed } else { self.clone() }
        })
    }

    fn check_it_can_go_on(&self, saved: &Run, workers: &Workers) -> Result<()> {
        if let Some(why) = saved.plan.outdated.first() {
            refuse!("it cannot go on, since {why}; start a new run");
        }
        if let Some(name) = self.trackers.iter().find(|name| !saved.plan.trackers.contains(name)) {
            refuse!("the file's games were played with no {name}");
        }
        saved.check_it_plays_alike(workers)
    }

    /// The goal of a saved run, with the changes that this experiment makes.
    fn goal_after(&self, saved: &Run) -> Result<Goal> {
        let Self { games, precision, shard, .. } = *self;
        if let Some(seed) = self.seed.filter(|&seed| seed != saved.seed) {
            refuse!("the file has the seed {}, not {seed}", saved.seed);
        }
        match saved.goal.shard {
            _ if shard.is_some() && shard != saved.goal.shard => {
                refuse!("shard" => "the file is not of that part")
            }
            Some(part) if precision.is_some() || games.is_some() && games != saved.goal.games => {
                refuse!(
                    "part {part} of a run cannot change its games; merge the parts, save the whole, and resume that"
                )
            }
            _ if games.is_some_and(|games| games < saved.played.end) => {
                refuse!("games" => "the file already has {}", counted(saved.games(), "game"))
            }
            _ if games.is_none() && precision.is_none() || saved.goal.shard.is_some() => {
                Ok(saved.goal)
            }
            _ if saved.plan.scenarios[0].sample.games.is_some() || saved.goal.has_no_games() => {
                refuse!("its scenarios fix their own numbers of games, so it cannot be extended")
            }
            _ => {
                let is_unmet = |_: &f64| saved.findings().status() != Status::PreciseEnough;
                Ok(Goal {
                    games,
                    precision: precision.or(saved.goal.precision.filter(is_unmet)),
                    aims_at_length: precision
                        .map_or(saved.goal.aims_at_length, |_| self.aims_at_length),
                    shard,
                })
            }
        }
    }
}
