//! What is to be played.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::journal::UnfinishedSearch;
use super::scenario::bots_in;
use super::{Question, Scenario, ScenarioRelation, Within};
use crate::any_game::{Dependency, Exhibit, GameKind};
use crate::settings::{BareNames, RulesFile, item_name};
use crate::stats::{ALL_LOSE, EXCLUDING_STOPPED, Estimates, TEAM_WINS};
use crate::text::{distinct, shown};
use crate::{Measure, Metric, Result, Row};

/// How an earlier version played or counted a saved run differently. The run opens, but cannot be resumed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outdated {
    Cards,
    /// That of formats 1 and 2.
    Expert,
    /// That of format 3.
    SecondExpert,
}

impl std::fmt::Display for Outdated {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Cards => "an earlier version counted cards in a way that very long games swayed",
            Self::Expert | Self::SecondExpert => {
                "it was played by an earlier version of the strategy expert"
            }
        })
    }
}

/// A run's game, question and scenarios, once planning has fixed them.
#[derive(Clone)]
pub struct Plan {
    pub kind: GameKind,
    pub question: Arc<dyn Question>,
    /// The settings that vary between the scenarios.
    pub varied: Vec<String>,
    pub scenarios: Vec<Scenario>,
    /// The names of the trackers that every scenario has.
    pub trackers: Vec<String>,
    pub within: Option<Within>,
    /// The words of the command that made this plan, if one did. They are shown, but never parsed.
    pub command: Option<Vec<String>>,
    /// The rules files that the scenarios were read from.
    pub files: Vec<RulesFile>,
    /// The saved runs that the plan was read from.
    pub saved_files: Vec<PathBuf>,
    /// What a user's code depends on.
    pub dependencies: Vec<Dependency>,
    pub outdated: Vec<Outdated>,
    pub unfinished_search: Option<UnfinishedSearch>,
}

impl Plan {
    pub fn title(&self) -> &str {
        &self.scenarios[0].game.title
    }

    /// The question and the game, such as "compare monopoly".
    pub fn name(&self) -> String {
        format!("{} {}", self.question.name(), self.kind.name)
    }

    /// Whether the first scenario has the rules as they were given.
    pub fn has_a_base(&self) -> bool {
        let scenarios = self.question.play_options().scenarios;
        scenarios == ScenarioRelation::Paired
            || scenarios != ScenarioRelation::Equal && self.varied.is_empty()
    }

    /// The scenario that the report gives in full: what a search has found, or else the first.
    pub fn main_scenario(&self) -> usize {
        if self.question.play_options().searches { self.scenarios.len() - 1 } else { 0 }
    }

    /// How many bots that were trained apart take its games by turns.
    pub fn bots(&self) -> usize {
        bots_in(&self.scenarios)
    }

    /// Whether its scenarios are repeated samples, with seeds or numbers of games of their own.
    pub fn has_samples(&self) -> bool {
        !self.scenarios[0].sample.is_the_runs()
    }

    /// The search that made this plan, if it was stopped.
    pub fn stopped_search(&self) -> Option<&UnfinishedSearch> {
        self.unfinished_search.as_ref().filter(|search| search.was_stopped)
    }

    /// If there is one, this version cannot play its games again.
    pub fn earlier_expert(&self) -> Option<Outdated> {
        self.outdated.iter().copied().find(|&it| it != Outdated::Cards)
    }

    /// The name of each file that the games come from, and its path if that is known. No output may
    /// replace them.
    pub fn inputs(&self) -> impl Iterator<Item = (&str, Option<&PathBuf>)> {
        let of_code = self.dependencies.iter().filter(|it| it.is_a_file);
        let rules = self.files.iter().map(|file| (file.name.as_str(), file.path.as_ref()));
        rules.chain(of_code.map(|it| (it.name.as_str(), it.path.as_ref())))
    }

    /// The names under which a report or a saved run gives its files.
    pub fn bare_names(&self) -> BareNames {
        let others = self.scenarios.iter().flat_map(|it| &it.game.other_files).map(shown);
        let rules = self.files.iter().map(|it| it.name.clone());
        BareNames::new(rules.chain(others).chain(self.kind.source.map(String::from)))
    }

    /// The name and the text of each rules file, as they may be shared.
    pub fn shareable_files(&self) -> Vec<[String; 2]> {
        self.bare_names().files(&self.files, self.kind.presets[0].sheet)
    }

    /// Takes the folders out of the scenarios' names and values, which a saved run must repeat.
    pub fn name_files_barely(&mut self) {
        let names = self.bare_names();
        for Scenario { name, values, .. } in &mut self.scenarios {
            values.iter_mut().chain([name]).for_each(|text| *text = names.in_text(text));
        }
    }

    /// Takes over the command and the files of a later plan that has the same scenarios.
    pub fn adopt_files_of(&mut self, later: Self) {
        if !later.files.is_empty() {
            (self.command, self.files) = (later.command, later.files);
        }
    }

    pub fn set_within(&mut self, within: Option<Within>) -> Result<()> {
        self.within = within;
        let check =
            |it: &Scenario| within.map_or(Ok(()), |within| within.turns(&it.game).map(drop));
        self.scenarios.iter().try_for_each(check)
    }

    /// The metrics of a user's game or trackers, which no exhibit shows.
    pub fn unexhibited_metrics(&self, results: &Estimates) -> Vec<Metric> {
        let declared = self.scenarios[0].game.own_measures(self.kind.exhibits.is_empty());
        let marked =
            results.marked_metrics.iter().filter(|it| ![TEAM_WINS, ALL_LOSE].contains(&it.name()));
        marked.cloned().chain(Measure::metrics(&declared)).collect()
    }

    /// Warnings about settings that are allowed, but probably not meant.
    pub fn warnings(&self) -> Vec<&str> {
        distinct(self.scenarios.iter().flat_map(|it| &it.game.warnings).map(String::as_str))
    }

    /// Whether a row is about a space or the like whose settings vary.
    pub fn is_about_what_varies(&self, row: &Row) -> bool {
        let metric = row.metric.trim_end_matches(EXCLUDING_STOPPED);
        self.kind.exhibits.iter().any(|exhibit| {
            let Exhibit::OfVaried(list, metrics) = *exhibit else { return false };
            let is_named = |key: &String| {
                let path = key.strip_prefix(list).and_then(|rest| rest.strip_prefix('.'));
                path.and_then(|path| path.rsplit_once('.')).is_some_and(|(item, _)| {
                    item_name(item) == item_name(&row.label)
                        || metrics[0] == metric && item.parse() == Ok(row.label_no)
                })
            };
            metrics.contains(&metric) && self.varied.iter().any(is_named)
        })
    }

    /// The number of the first player whose strategy varies between scenarios. Win rates by seat
    /// then say little, since each player takes every seat.
    pub fn varied_player(&self) -> Option<u32> {
        self.varied.iter().find_map(|key| match key.split_once('.') {
            Some((key, player)) if self.kind.blueprint.is_some() => {
                player.parse().ok().filter(|_| self.kind.keys_by_player.iter().any(|it| it == key))
            }
            Some((table, _)) => table.strip_prefix("player")?.parse().ok(),
            None => {
                let differ =
                    |it: &Scenario| it.ways_of_playing().windows(2).any(|it| it[0] != it[1]);
                let is_uneven = self.kind.blueprint.is_none() || self.scenarios.iter().any(differ);
                (self.kind.keys_by_player.contains(key) && is_uneven).then_some(1)
            }
        })
    }
}
