//! What a search has played, so that it can keep to a budget, and go on after a stop.
//!
//! A search is fixed by its seed. To resume one, it is run again from the start, and every trial that
//! it has already played is answered from here.

use std::collections::BTreeMap;
use std::time::Instant;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::budget::Budget;
use crate::settings::SavedSettings;

/// A search that was stopped, or that ran out of its budget. A saved run keeps it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct UnfinishedSearch {
    pub was_stopped: bool,
    /// The games that it has played.
    pub games: u64,
    pub budget: Option<Budget>,
    /// The experiment's settings. Earlier formats have none, and so cannot go on.
    pub settings: Option<SavedSettings>,
    /// What each trial gave.
    pub trials: BTreeMap<String, Value>,
    /// A number of games that is quick to play, to confirm the best so far after a stop.
    #[serde(skip)]
    pub few_games: u64,
}

pub struct Journal {
    pub trials: BTreeMap<String, Value>,
    /// The games of the trials so far, with those that were played before a stop.
    pub games: u64,
    budget: Option<Budget>,
    /// Only a budget of time reads the clock, since a browser has none.
    began: Option<Instant>,
    /// The games that have really been played since then.
    timed_games: u64,
}

impl Journal {
    pub fn new(budget: Option<Budget>, trials: BTreeMap<String, Value>) -> Self {
        let began = matches!(budget, Some(Budget::Time(_))).then(Instant::now);
        Self { trials, games: 0, budget, began, timed_games: 0 }
    }

    /// About how many games the budget allows in all.
    pub fn most_games(&self) -> u64 {
        match (self.budget, self.began) {
            (Some(Budget::Games(most)), _) => most,
            (Some(Budget::Time(time)), Some(began)) if self.timed_games > 0 => {
                let spent = began.elapsed();
                let more =
                    time.saturating_sub(spent).div_duration_f64(spent) * self.timed_games as f64;
                self.games.saturating_add(more as u64)
            }
            _ => u64::MAX,
        }
    }

    /// Whether the budget allows so many more games. Those from before a stop take no time.
    pub fn allows(&self, games: u64, are_new: bool) -> bool {
        self.began.is_some() && !are_new || self.games + games <= self.most_games()
    }

    pub fn count(&mut self, games: u64, are_new: bool) {
        self.games += games;
        self.timed_games += if are_new { games } else { 0 };
    }
}
