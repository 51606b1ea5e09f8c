//! Each player's chance in some scenarios.

use std::collections::HashMap;

use serde::Serialize;

use crate::experiment::Findings;
use crate::games::classic::rollout::CHANCE;
use crate::stats::TINY_RATE;
use crate::{Results, Row, Verdict};

/// The scenario in which the two sides of a trade never trade with each other.
pub const NO_DEAL: &str = "never trade with each other";

/// The results of some scenarios on the same games, by the scenarios' names.
pub struct ScenarioResults(pub HashMap<String, Results>);

/// What a move does for a player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Good,
    Bad,
    WithinNoise,
}

impl ScenarioResults {
    pub fn of(findings: &Findings) -> Self {
        let names = findings.names().enumerate();
        Self(names.map(|(place, name)| (name.to_owned(), findings.run.results(place))).collect())
    }

    /// Each player's chance in a scenario.
    pub fn chances(&self, scenario: &str) -> Vec<Row> {
        self.0.get(scenario).into_iter().flat_map(|it| it.metric(CHANCE)).cloned().collect()
    }

    /// A player's chance in one scenario, less that in another. The row is empty if a damaged file
    /// names a scenario or a player that it lacks.
    pub fn gain(&self, scenario: &str, against: &str, player: &str) -> Row {
        let both = self.0.get(scenario).zip(self.0.get(against));
        let rows = both.map(|(ours, theirs)| ours.minus(theirs)).unwrap_or_default();
        let row = rows.into_iter().find(|row| row.metric == CHANCE && row.label == player);
        row.unwrap_or_else(|| Row::new(CHANCE, 0, player.to_owned()))
    }

    pub fn effect(&self, scenario: &str, against: &str, player: &str) -> Effect {
        Effect::of(&self.gain(scenario, against, player))
    }
}

/// Whether a gain, or a loss, is beyond noise.
pub fn verdict(gain: &Row) -> Verdict {
    Verdict::of_a_difference(gain.interval(), gain.value().abs() < TINY_RATE)
}

impl Effect {
    pub fn of(gain: &Row) -> Self {
        match gain.interval() {
            Some((low, _)) if low > 0.0 => Self::Good,
            Some((_, high)) if high < 0.0 => Self::Bad,
            _ => Self::WithinNoise,
        }
    }

    /// "good for Ann"
    pub fn for_player(self, player: &str) -> String {
        match self {
            Self::Good => format!("good for {player}"),
            Self::Bad => format!("bad for {player}"),
            Self::WithinNoise => format!("too close to call for {player}"),
        }
    }
}
