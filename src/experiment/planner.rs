//! The tools that a question uses to make its scenarios, and to search for them.

use std::collections::HashSet;
use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::axes;
use super::journal::{Journal, UnfinishedSearch};
use super::run::PackedTally;
use super::scenario::bots_in;
use super::workers::{Batch, Workers};
use super::{Experiment, Fingerprint, Progress, RULES, Scenario, Variant, Watcher};
use crate::any_game::{Engine, LoadedGame};
use crate::bots::Bots;
use crate::error::refuse;
use crate::runner::Chunk;
use crate::settings::{Given, RulesFile, items_at, normal_path, spell_lists};
use crate::text::{distinct, excerpt};
use crate::{Error, Merge, Result, Results, Settings, Tally};

/// No run reaches this game's number, so what a search finds is confirmed on fresh games.
pub const FIRST_TRIAL_GAME: u64 = 1 << 62;
const MAX_TALLY_BYTES: usize = 2_000_000_000;
const MAX_NAMED_ENTRIES: usize = 3;
const BYTES_A_COUNTER: usize = 8;

pub struct Planner<'a> {
    pub experiment: &'a Experiment,
    pub seed: u64,
    pub engine: Engine,
    pub(super) workers: &'a Workers,
    pub(super) watcher: &'a mut dyn Watcher,
    /// The bots that play in its games, and whether they are those of the answer too.
    pub(super) bots: Bots,
    pub(super) are_bots_final: bool,
    pub(super) progress: Progress,
    pub(super) files: Vec<RulesFile>,
    pub(super) journal: Journal,
    /// A game as it played before the search.
    pub(super) checked: Option<(Fingerprint, LoadedGame)>,
    pub(super) unfinished_search: Option<UnfinishedSearch>,
}

impl Planner<'_> {
    pub fn track(&self, game: &mut LoadedGame) -> Result<()> {
        for name in &self.experiment.trackers {
            let tracker = self.experiment.kind.tracker(name).expect("the experiment has added it");
            let is_of_metrics = self.experiment.kind.metrics.as_ref() == Some(name);
            let argument = if is_of_metrics { "metrics" } else { crate::text::intern(name) };
            game.track(tracker).map_err(|why| why.of_argument(argument))?;
        }
        Ok(())
    }

    /// The `base` settings with a variant's changes, except those whose keys are `skipped`.
    pub fn changed(
        &mut self,
        base: &Settings,
        variant: &Variant,
        skipped: &[&str],
    ) -> Result<Settings> {
        let Experiment { kind, encoding, .. } = self.experiment;
        let settings = variant.applied_to(base.clone(), skipped, kind, encoding.as_deref())?;
        for file in settings.files() {
            self.files.extend((!self.files.contains(file)).then(|| file.clone()));
        }
        Ok(settings)
    }

    pub fn load(&self, name: &str, settings: &Settings) -> Result<Scenario> {
        if self.workers.is_stopped() && self.unfinished_search.is_none() {
            return Err(Error::Interrupted);
        }
        let Experiment { kind, question, .. } = self.experiment;
        let mut game = kind.load(settings, self.engine)?;
        for name in question.play_options().trackers {
            game.track(kind.tracker(name).expect("the question has checked the game"))?;
        }
        Ok(Scenario::new(name, game))
    }

    /// The settings that vary, and a scenario for each variant. All are loaded, so that a wrong one
    /// is refused before any is played.
    pub fn scenarios(
        &mut self,
        base: &Settings,
        variants: &[Variant],
        skipped: &[&str],
    ) -> Result<(Vec<String>, Vec<Scenario>)> {
        let mut names = HashSet::new();
        if let Some(twice) = variants.iter().find(|variant| !names.insert(variant.name())) {
            refuse!("{}: this variant is given twice", twice.blame(&twice.name()));
        }
        // Loading the first and the last shows early if the scenarios would not fit in memory.
        if let [first, _, .., last] = variants {
            let mut smallest = usize::MAX;
            for variant in [first, last] {
                let mut game = self.scenario(base, variant, skipped)?.game;
                self.track(&mut game)?;
                smallest = smallest.min(tally_bytes(&game));
            }
            check_memory(smallest.saturating_mul(variants.len()))?;
        }
        let scenarios = variants.iter().map(|variant| self.scenario(base, variant, skipped));
        let mut scenarios: Vec<Scenario> = scenarios.collect::<Result<_>>()?;
        let keys = variants.iter().filter(|variant| !variant.is_named()).flat_map(Variant::keys);
        let varied = distinct(keys.filter(|key| !skipped.contains(&key.as_str())));
        for key in &varied {
            let cells = self.values_of(key, variants, &scenarios);
            scenarios.iter_mut().zip(cells).for_each(|(scenario, cell)| scenario.values.push(cell));
        }
        let names: Vec<String> = variants
            .iter()
            .zip(&scenarios)
            .map(|(it, own)| self.name_by_entries(it, &own.game))
            .collect();
        if distinct(&names).len() == names.len() {
            scenarios.iter_mut().zip(names).for_each(|(scenario, name)| scenario.name = name);
        }
        let varied = varied.iter().map(|key| scenarios[0].game.spelled_key(key)).collect();
        Ok((varied, scenarios))
    }

    /// A variant's name, in which another sheet or a long dict is named by the entries that differ.
    fn name_by_entries(&self, variant: &Variant, game: &LoadedGame) -> String {
        let differing = |(key, value): &(String, Given)| {
            let entries = game.entries.iter().find(|it| it.key == normal_path(key))?;
            let near = entries
                .rebased(self.experiment.kind.blueprint.as_ref()?.usual_entries(&entries.key)?)?;
            let is_plainer = (1..=MAX_NAMED_ENTRIES).contains(&near.changes.len())
                && !value.spelled().starts_with('{');
            let change = |it: Variant, (path, value): &(Vec<String>, Value)| {
                it.with(&near.key_of(path), value)
            };
            is_plainer.then(|| near.changes.iter().fold(Variant::new(), change))
        };
        let each = variant
            .changes()
            .iter()
            .map(|it| differing(it).unwrap_or_else(|| Variant::new().given(&it.0, it.1.clone())));
        if variant.is_named() {
            variant.name()
        } else {
            each.fold(Variant::new(), |all, it| all.and(&it)).name()
        }
    }

    /// Some axes, with each `*` and `+-` spelled out for the game with these settings.
    pub fn axes(&self, settings: &Settings, axes: &[Vec<Variant>]) -> Result<Vec<Vec<Variant>>> {
        match axes::are_in_short(axes) {
            true => axes::in_full(axes, &self.load("", settings)?.game, &self.experiment.settings),
            false => Ok(axes.to_vec()),
        }
    }

    pub fn scenario(
        &mut self,
        base: &Settings,
        variant: &Variant,
        skipped: &[&str],
    ) -> Result<Scenario> {
        let name = variant.name();
        let scenario = self.changed(base, variant, skipped).and_then(|it| self.load(&name, &it));
        match variant.keys().next() {
            Some(_) => {
                scenario.map_err(|why| why.at(format!("in the scenario {}", excerpt(&name))))
            }
            None => scenario,
        }
    }

    /// Refuses, before a search spends time on it, a user's strategy that no seed could reproduce.
    pub fn check_strategies(&mut self, scenario: &Scenario) -> Result<()> {
        let game = self.seated(scenario)?.game;
        self.checked = Fingerprint::take(&game, self.seed, 0, self.workers)?.map(|it| (it, game));
        Ok(())
    }

    /// Plays some games in each scenario, for a search. It is an error if they are stopped.
    pub async fn play(
        &mut self,
        scenarios: &[Scenario],
        seed: u64,
        games: Range<u64>,
    ) -> Result<Vec<Results>> {
        let scenarios = &scenarios.iter().map(|it| self.seated(it)).collect::<Result<Vec<_>>>()?;
        let empty = |it: &Scenario| it.game.empty_tally().played_by(bots_in(scenarios));
        let mut tallies: Vec<_> = scenarios.iter().map(empty).collect();
        let batch = Batch::new(scenarios, seed, games);
        let Self { workers, watcher, progress, .. } = self;
        let take = &mut |chunk: &Chunk, tally: PackedTally, _| {
            progress.played += chunk.games.end - chunk.games.start;
            progress.expected = progress.expected.map(|games| games.max(progress.played));
            watcher.progress(*progress);
            tallies[chunk.scenario].merge(tally.into_tally());
            Ok(())
        };
        workers.play(batch, take).await?;
        if workers.is_stopped() {
            return Err(Error::Interrupted);
        }
        let Experiment { question, within, .. } = self.experiment;
        let results = |(it, tally): (&Scenario, Tally)| match within {
            Some(within) => within.added_to(question.results(it, tally), &it.game),
            None => Ok(question.results(it, tally)),
        };
        scenarios.iter().zip(tallies).map(results).collect()
    }

    /// Plays some of a search's own games in each scenario, and gives what `read` makes of each. A
    /// trial is known by its scenario's name. It is an error if play is stopped or the budget is spent.
    pub async fn trials<T: Serialize + DeserializeOwned>(
        &mut self,
        scenarios: &[Scenario],
        games: Range<u64>,
        read: impl Fn(&Scenario, Results) -> T,
    ) -> Result<Vec<T>> {
        let key = |scenario: &Scenario| format!("{games:?} {}", scenario.name);
        let recalled = |it: &Scenario| T::deserialize(self.journal.trials.get(&key(it))?).ok();
        let recalled: Option<Vec<T>> = scenarios.iter().map(recalled).collect();
        let in_all = (games.end - games.start) * scenarios.len() as u64;
        if !self.journal.allows(in_all, recalled.is_none()) {
            return Err(Error::Interrupted);
        }
        if let Some(recalled) = recalled {
            self.journal.count(in_all, false);
            return Ok(recalled);
        }
        let numbers = FIRST_TRIAL_GAME + games.start..FIRST_TRIAL_GAME + games.end;
        let results = self.play(scenarios, self.seed, numbers).await?;
        let all: Vec<T> =
            scenarios.iter().zip(results).map(|(it, results)| read(it, results)).collect();
        self.journal.count(in_all, true);
        self.journal
            .trials
            .extend(scenarios.iter().map(key).zip(all.iter().map(|it| serde_json::json!(it))));
        Ok(all)
    }

    /// Tells the watcher about how many more games the search will play.
    pub fn forecast(&mut self, games: u64) {
        let allowed = self.journal.most_games().saturating_sub(self.journal.games);
        self.progress.expected = Some(self.progress.played + games.min(allowed));
        self.watcher.progress(self.progress);
    }

    /// Notes that the search has not run its course. If it was stopped, it is confirmed on `few_games`.
    pub fn end_early(&mut self, few_games: u64) {
        self.unfinished_search = Some(UnfinishedSearch {
            was_stopped: self.workers.is_stopped(),
            games: self.journal.games,
            budget: self.experiment.budget,
            settings: Some(self.experiment.settings.saved()),
            trials: std::mem::take(&mut self.journal.trials),
            few_games,
        });
    }

    /// Each scenario's value of a setting, as it was read.
    fn values_of(&self, key: &str, variants: &[Variant], scenarios: &[Scenario]) -> Vec<String> {
        let Experiment { settings, kind, .. } = self.experiment;
        let usual_rules = settings.rules_name().unwrap_or(kind.presets[0].name);
        let mut player_lists: Vec<_> =
            scenarios.iter().map(|scenario| scenario.game.players()).collect();
        player_lists.sort_by_key(|names| names.len());
        let counts_tell_apart =
            player_lists.windows(2).all(|pair| pair[0].len() < pair[1].len() || pair[0] == pair[1]);
        let items = |(variant, Scenario { game, .. }): (&Variant, &Scenario)| match key {
            RULES => vec![variant.value(RULES).unwrap_or(usual_rules.to_owned())],
            "players" if counts_tell_apart => vec![game.players().len().to_string()],
            key => game
                .value(key)
                .or_else(|| variant.value(key).and_then(|_| items_at(&game.absorbed, key)))
                .unwrap_or_else(|| variant.value(key).into_iter().collect()),
        };
        spell_lists(variants.iter().zip(scenarios).map(items).collect())
    }
}

pub(super) fn tally_bytes(game: &LoadedGame) -> usize {
    BYTES_A_COUNTER * Tally::size(game.counters(), game.players().len())
}

pub(super) fn check_memory(bytes: usize) -> Result<()> {
    if bytes > MAX_TALLY_BYTES {
        refuse!(
            "these scenarios would need {:.1} GB of memory, and the most is 2 GB; ask for fewer",
            bytes as f64 / 1e9
        );
    }
    Ok(())
}
