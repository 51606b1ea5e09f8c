//! What a saved run holds.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::any_game::{Dependency, SavedTracker, StrategyId};
use crate::bots::Bot;
use crate::experiment::journal::UnfinishedSearch;
use crate::experiment::run::PackedTally;
use crate::experiment::{Fingerprint, Goal, Outdated, Run, Sample, Within};
use crate::settings::{Blueprint, FullSettings};

/// A field that an older format lacks has its default until the migration fills it in.
#[derive(Serialize, Deserialize)]
pub struct Contents<'a> {
    written_by: Cow<'a, str>,
    pub game: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub game_version: Cow<'a, str>,
    /// Only a game at a table of its own has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub blueprint: Option<Blueprint>,
    pub question: Cow<'a, str>,
    /// The question's options, and what its search found.
    #[serde(default)]
    pub details: Value,
    #[serde(default)]
    pub command: Option<Vec<String>>,
    /// Each rules file's name and text.
    #[serde(default)]
    pub rules_files: Vec<[String; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dependencies: Vec<Dependency>,
    #[serde(default)]
    pub trackers: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub within: Option<Within>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outdated: Vec<Outdated>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unfinished_search: Option<UnfinishedSearch>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<Bot>,
    pub varied: Vec<String>,
    pub seed: u64,
    pub goal: Goal,
    pub played: Range<u64>,
    pub scenarios: Vec<SavedScenario<'a>>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedScenario<'a> {
    pub name: Cow<'a, str>,
    pub values: Cow<'a, [String]>,
    pub settings: Cow<'a, FullSettings>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub strategies: Cow<'a, [StrategyId]>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub own_trackers: Cow<'a, [SavedTracker]>,
    #[serde(default, skip_serializing_if = "Sample::is_the_runs")]
    pub sample: Sample,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<Fingerprint>,
    /// The place of each of its bots among those of the run.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub bots: BTreeMap<String, usize>,
    pub tally: Cow<'a, PackedTally>,
}

impl<'a> Contents<'a> {
    pub fn of(run: &'a Run) -> Self {
        let Run { plan, seed, goal, played, tallies, .. } = run;
        let mut bots: Vec<Bot> = Vec::new();
        let mut place = |(name, bot): (&String, &Bot)| {
            bots.extend((!bots.contains(bot)).then(|| bot.clone()));
            (name.clone(), bots.iter().position(|it| it == bot).expect("it was just added"))
        };
        let scenarios = plan
            .scenarios
            .iter()
            .zip(tallies.iter())
            .map(|(it, tally)| SavedScenario {
                name: (&it.name).into(),
                values: (&it.values).into(),
                settings: Cow::Borrowed(&it.game.settings),
                strategies: (&it.game.strategies).into(),
                own_trackers: (&it.game.own_trackers).into(),
                sample: it.sample,
                fingerprint: it.fingerprint,
                bots: it.game.bots.iter().map(&mut place).collect(),
                tally: Cow::Borrowed(tally),
            })
            .collect();
        let names = plan.bare_names();
        let search = names.in_json(&serde_json::json!(plan.unfinished_search));
        Self {
            written_by: env!("CARGO_PKG_VERSION").into(),
            game: plan.kind.name.into(),
            game_version: (&plan.kind.version).into(),
            blueprint: plan.kind.blueprint.as_deref().cloned(),
            question: plan.question.name().into(),
            details: names.in_json(&plan.question.to_json()),
            command: plan
                .command
                .as_ref()
                .map(|words| words.iter().map(|it| names.in_text(it)).collect()),
            rules_files: plan.shareable_files(),
            dependencies: plan
                .dependencies
                .iter()
                .filter(|it| !it.name.is_empty())
                .cloned()
                .collect(),
            trackers: plan.trackers.clone(),
            within: plan.within,
            outdated: plan.outdated.clone(),
            unfinished_search: serde_json::from_value(search).expect("only names have changed"),
            varied: plan.varied.clone(),
            seed: *seed,
            goal: *goal,
            played: played.clone(),
            scenarios,
            bots,
        }
    }

    /// Whether its games and scenarios agree, as they do unless it was altered.
    pub fn is_coherent(&self) -> bool {
        let Self { goal, played, scenarios, .. } = self;
        let fewest = played.start.saturating_add(u64::from(!goal.has_no_games()));
        !scenarios.is_empty()
            && scenarios.iter().all(|it| it.sample.games != Some(0))
            && scenarios.iter().all(|scenario| scenario.values.len() == self.varied.len())
            && goal.games <= Some(crate::runner::MAX_GAMES)
            && goal.shard.is_none_or(|shard| shard.exists())
            && played.start == goal.range().start
            && (fewest..=goal.range().end).contains(&played.end)
    }
}
