//! What is to be played.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Findings, Fingerprint, Found, Front, Within};
use crate::any_game::{Exhibit, GameKind, LoadedGame};
use crate::currency::Currency;
use crate::settings::RulesFile;
use crate::text::fold;
use crate::{Error, Metric, Result, Row};

/// The name of the scenario that others are measured against.
pub const BASE: &str = "base";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Run,
    Compare,
    Sweep,
    Balance,
}

impl Question {
    /// The word between the program and the game.
    pub fn verb(self) -> Option<&'static str> {
        match self {
            Self::Run => None,
            Self::Compare => Some("compare"),
            Self::Sweep => Some("sweep"),
            Self::Balance => Some("balance"),
        }
    }
}

/// One set of rules.
pub struct Scenario {
    pub name: String,
    /// Its value of each setting that varies between the scenarios.
    pub values: Vec<String>,
    pub game: LoadedGame,
    pub sample: Sample,
    /// Only a game with a user's own strategy has one.
    pub fingerprint: Option<Fingerprint>,
}

/// A scenario's own seed and number of games, where a sweep varies them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    pub seed: Option<u64>,
    pub games: Option<u64>,
}

impl Sample {
    pub fn is_the_runs(&self) -> bool {
        *self == Self::default()
    }

    /// Its part of some games of the run.
    pub fn of(self, games: Range<u64>) -> Range<u64> {
        let most = self.games.unwrap_or(u64::MAX);
        games.start.min(most)..games.end.min(most)
    }
}

impl Scenario {
    pub fn plain(name: &str, game: LoadedGame) -> Self {
        Self {
            name: name.to_owned(),
            values: Vec::new(),
            game,
            sample: Sample::default(),
            fingerprint: None,
        }
    }

    /// The name of its differences from the base.
    pub fn paired_name(&self) -> String {
        format!("{} vs {BASE}", self.name)
    }

    /// How each player plays: their strategy, and its parameters.
    pub fn ways_of_playing(&self) -> Vec<[Option<&Value>; 2]> {
        let settings = &self.game.settings;
        let way = |index: usize| {
            [
                settings.get("strategy").and_then(|all| all.get(index)),
                settings.get(&format!("player{}", index + 1)),
            ]
        };
        (0..self.game.player_names().len()).map(way).collect()
    }

    /// The number of the only player who plays otherwise than in `base`.
    pub fn changed_player(&self, base: &Self) -> Option<u32> {
        let ways = (1..).zip(self.ways_of_playing().into_iter().zip(base.ways_of_playing()));
        let mut changed =
            ways.filter(|(_, (ours, theirs))| ours != theirs).map(|(number, _)| number);
        changed.next().filter(|_| changed.next().is_none())
    }

    pub fn currency(&self) -> Currency {
        self.game.handicap().map(|cash| cash.currency).unwrap_or_default()
    }

    /// By seat; empty in a game that deals none.
    pub fn starting_cash(&self) -> Vec<i64> {
        self.game.handicap().map(|cash| cash.by_seat).unwrap_or_default()
    }
}

/// What an earlier version did otherwise in a saved run. The run opens, but cannot go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outdated {
    Cards,
}

impl std::fmt::Display for Outdated {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Cards => "an earlier version counted cards in a way that very long games swayed",
        })
    }
}

pub type Answer = Arc<dyn Fn(&Findings) -> Vec<String> + Send + Sync>;

pub struct Design {
    pub kind: GameKind,
    pub question: Question,
    /// The settings that vary between the scenarios.
    pub varied: Vec<String>,
    pub scenarios: Vec<Scenario>,
    pub front: Front,
    /// The flags that gave these scenarios, if a command did.
    pub flags: Option<Vec<String>>,
    /// Settings that an older version had without being told, as keys and values.
    pub inherited: Vec<(String, String)>,
    /// The saved tallies, if the flags no longer give their settings: a rules file has changed.
    pub only_in: Option<PathBuf>,
    pub has_a_timeline: bool,
    pub is_exact: bool,
    pub within: Option<Within>,
    /// What `balance` found for each pair of scenarios. Format 1 has none.
    pub found: Vec<Found>,
    /// The rules files that its flags name.
    pub files: Vec<RulesFile>,
    /// The saved runs that it was read from.
    pub saved_files: Vec<PathBuf>,
    pub outdated: Vec<Outdated>,
    /// Advice has its own words. Saved, it is a plain comparison.
    pub answer: Option<Answer>,
}

impl Design {
    pub fn title(&self) -> &str {
        &self.scenarios[0].game.title
    }

    /// The rules files that it was read from, which no output may replace.
    pub fn rules_paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().filter_map(|file| file.path.as_ref())
    }

    pub fn has_samples(&self) -> bool {
        !self.scenarios[0].sample.is_the_runs()
    }

    /// The scenarios that `balance` found. Each follows the one that it began from.
    pub fn balanced(&self) -> impl Iterator<Item = &Scenario> {
        self.scenarios.iter().skip(1).step_by(2).filter(|_| self.question == Question::Balance)
    }

    pub fn set_within(&mut self, within: Option<Within>) -> Result<()> {
        self.within = within;
        let check =
            |it: &Scenario| within.map_or(Ok(()), |within| within.turns(&it.game).map(drop));
        self.scenarios
            .iter()
            .try_for_each(check)
            .map_err(|why| Error::Input(format!("{}: {why}", self.front.option("within"))))
    }

    pub fn add_timeline(&mut self) -> Result<()> {
        self.has_a_timeline = true;
        let added = self.scenarios.iter_mut().try_for_each(|it| it.game.add_timeline());
        added.map_err(|why| Error::Input(format!("{}: {why}", self.front.option("timeline"))))
    }

    /// How its command begins.
    pub fn opening(&self) -> String {
        self.front.opening(self.question.verb(), self.kind.name)
    }

    /// The game's own metrics, if it has not said how to show them.
    pub fn unexhibited_metrics(&self) -> Vec<Metric> {
        if self.kind.exhibits.is_empty() {
            self.scenarios[0].game.own_metrics()
        } else {
            Vec::new()
        }
    }

    /// What is allowed in the settings, but probably not meant.
    pub fn warnings(&self) -> Vec<&str> {
        let mut seen = std::collections::HashSet::new();
        let all = self.scenarios.iter().flat_map(|scenario| &scenario.game.warnings);
        all.map(String::as_str).filter(|&warning| seen.insert(warning)).collect()
    }

    /// Whether a row is about a space or the like whose settings vary.
    pub fn is_about_what_varies(&self, row: &Row) -> bool {
        let plain = |name: &str| fold(&name.replace('.', ""));
        self.kind.exhibits.iter().any(|exhibit| {
            let Exhibit::OfVaried(list, metrics) = *exhibit else { return false };
            let is_named = |key: &String| {
                let item = key
                    .strip_prefix(list)
                    .and_then(|rest| rest.strip_prefix('.')?.rsplit_once('.'));
                item.is_some_and(|(item, _)| {
                    plain(item) == plain(&row.label)
                        || metrics[0] == row.metric && item.parse() == Ok(row.label_no)
                })
            };
            metrics.contains(&row.metric) && self.varied.iter().any(is_named)
        })
    }

    /// The number of the first player whose own play varies. Seats then say little, since each
    /// player sits in them all.
    pub fn varied_player(&self) -> Option<u32> {
        self.varied.iter().find_map(|key| match key.split_once('.') {
            Some((table, _)) => table.strip_prefix("player")?.parse().ok(),
            None => (key == "strategy").then_some(1),
        })
    }
}
