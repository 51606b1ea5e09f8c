//! A question, the scenarios that answer it, and the games played of them so far.

mod findings;
mod goal;
mod joining;
mod playing;
mod saved;
mod search;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use findings::{Block, Findings, Headline, Status};
pub use goal::{FIRST_LOOK, Goal, Shard};
pub use playing::{Crew, Snapshot, Watcher};
pub use search::Search;

use crate::Tally;
use crate::games::{Entry, LoadedGame};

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
    /// The word between `simulate` and the game.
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
}

impl Scenario {
    pub fn plain(name: &str, game: LoadedGame) -> Self {
        Self { name: name.to_owned(), values: Vec::new(), game }
    }

    /// The name of its differences from the base.
    pub fn paired_name(&self) -> String {
        format!("{} vs {BASE}", self.name)
    }

    /// By seat; empty in a game that deals none.
    pub fn starting_cash(&self) -> Vec<i64> {
        self.game.handicap().map(|cash| cash.by_seat).unwrap_or_default()
    }
}

/// What is to be played.
pub struct Design {
    pub entry: &'static Entry,
    pub question: Question,
    /// The settings that vary between the scenarios.
    pub varied: Vec<String>,
    pub scenarios: Vec<Scenario>,
    /// The flags that gave these scenarios, for commands that reproduce them.
    pub flags: Vec<String>,
}

impl Design {
    /// The number of the first player whose own play varies. Seats then say little, since each
    /// player sits in them all.
    pub fn varied_player(&self) -> Option<u32> {
        self.varied.iter().find_map(|key| match key.split_once('.') {
            Some((table, _)) => table.strip_prefix("player")?.parse().ok(),
            None => (key == "strategy").then_some(1),
        })
    }
}

/// How a command begins: "simulate compare monopoly".
pub fn opening(verb: Option<&str>, entry: &Entry) -> String {
    let words: Vec<&str> = ["simulate"].into_iter().chain(verb).chain([entry.name]).collect();
    words.join(" ")
}

/// Every scenario plays the same games with the same seed, which pairs their results.
pub struct Study {
    pub design: Design,
    pub seed: u64,
    pub goal: Goal,
    pub played: Range<u64>,
    /// One for each scenario, of exactly the games `played`.
    pub tallies: Vec<Tally>,
}

impl Study {
    pub fn new(design: Design, seed: u64, goal: Goal) -> Self {
        let tallies = design.scenarios.iter().map(|scenario| scenario.game.empty_tally()).collect();
        let first = goal.range().start;
        Self { design, seed, goal, played: first..first, tallies }
    }

    /// How many games each scenario has played.
    pub fn games(&self) -> u64 {
        self.played.end - self.played.start
    }

    /// The command that gives these results again.
    pub fn command(&self) -> String {
        let extent = match self.goal.shard {
            Some(shard) => format!(
                "--games {} --shard {shard} --save part.tallies",
                self.goal.range_of_all().end
            ),
            None => format!("--games {}", self.games()),
        };
        format!("{} {extent}", self.invocation(self.design.question.verb()))
    }

    /// The command that narrates one game of a plain run.
    pub fn replay_command(&self, number: u64) -> String {
        format!("{} --game {number}", self.invocation(Some("play")))
    }

    fn invocation(&self, verb: Option<&str>) -> String {
        let opening = opening(verb, self.design.entry);
        let words = opening.split(' ').chain(self.design.flags.iter().map(String::as_str));
        format!("{} --seed {}", crate::text::shell_words(words), self.seed)
    }
}
