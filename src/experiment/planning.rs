//! From an experiment to its plan.

use std::collections::BTreeMap;

use serde_json::Value;

use super::journal::Journal;
use super::planner::{check_memory, tally_bytes};
use super::seating::untrained;
use super::workers::Workers;
use super::{Experiment, Plan, Planned, Planner, Progress, Watcher};
use crate::Result;
use crate::any_game::{Dependency, Engine};
use crate::text::distinct;

impl<'a> Planner<'a> {
    /// Has the experiment's question make its scenarios, and gives each the experiment's trackers.
    pub(super) async fn plan(
        experiment: &'a Experiment,
        seed: u64,
        engine: Engine,
        workers: &'a Workers,
        watcher: &'a mut dyn Watcher,
        earlier_trials: BTreeMap<String, Value>,
    ) -> Result<Plan> {
        let files = experiment.settings.files().to_vec();
        let progress = Progress { is_searching: true, ..Progress::default() };
        let journal = Journal::new(experiment.budget, earlier_trials);
        let mut planner = Self {
            experiment,
            seed,
            engine,
            workers,
            watcher,
            progress,
            files,
            journal,
            bots: untrained(experiment),
            are_bots_final: false,
            unfinished_search: None,
            checked: None,
        };
        let Planned { question, varied, mut scenarios } =
            experiment.question.plan(&mut planner).await?;
        if let Some((fingerprint, game)) = planner.checked.take().filter(|_| !workers.is_stopped())
        {
            fingerprint.check_again(&game, seed, workers)?;
        }
        scenarios.iter_mut().try_for_each(|scenario| planner.track(&mut scenario.game))?;
        check_memory(scenarios.iter().map(|scenario| tally_bytes(&scenario.game)).sum())?;
        planner.seat_bots(&mut scenarios)?;
        let sheets = distinct(scenarios.iter().flat_map(|it| &it.game.other_files));
        let dependencies = sheets.into_iter().map(|path| Dependency::of_a_file(path)).collect();
        let mut plan = Plan {
            kind: experiment.kind.clone(),
            question,
            varied,
            scenarios,
            trackers: experiment
                .question
                .play_options()
                .trackers
                .iter()
                .map(|&it| it.to_owned())
                .chain(experiment.trackers.clone())
                .collect(),
            within: None,
            command: experiment.command.clone(),
            files: planner.files,
            saved_files: Vec::new(),
            dependencies,
            outdated: Vec::new(),
            unfinished_search: planner.unfinished_search,
        };
        plan.name_files_barely();
        plan.set_within(experiment.within)?;
        Ok(plan)
    }
}
