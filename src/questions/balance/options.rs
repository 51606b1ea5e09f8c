//! The options of `balance`: whom it makes equal, and what it must keep to.

use serde::{Deserialize, Serialize};

use crate::experiment::Scenario;
use crate::settings::{CASH, HANDICAP};
use crate::stats::Rivals;

/// Whom `balance` makes equal.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum By {
    /// The seats, by the setting `cash`.
    #[default]
    Seat,
    /// The players, wherever they sit, by the setting `handicap`.
    Player,
}

impl By {
    pub(super) fn is_seat(&self) -> bool {
        *self == Self::Seat
    }

    pub(super) fn word(self) -> &'static str {
        ["seat", "player"][self as usize]
    }

    pub(super) fn setting(self) -> &'static str {
        [CASH, HANDICAP][self as usize]
    }

    pub(super) fn rivals(self) -> Rivals {
        [Rivals::SEATS, Rivals::PLAYERS][self as usize]
    }

    /// The metric of the amounts that were found.
    pub(super) fn metric(self) -> &'static str {
        ["starting_cash_by_seat", "handicap_by_player"][self as usize]
    }

    /// A scenario's value of the setting.
    pub(super) fn amounts(self, scenario: &Scenario) -> Vec<i64> {
        let Ok(start) = scenario.game.starting_cash() else { return Vec::new() };
        if self.is_seat() { start.by_seat } else { start.handicaps.unwrap_or_default() }
    }
}

/// What `balance` must leave as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Keep {
    /// Games are no longer: by the mean, or by the median where a turn limit could sway that.
    Length,
    /// The seats have as much cash in all.
    Total,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    #[serde(skip_serializing_if = "By::is_seat")]
    pub by: By,
    pub step: Option<u32>,
    pub keep: Option<Keep>,
    /// The share of games that must be over in time.
    pub share: Option<f64>,
}

impl Options {
    pub fn has_limits(self) -> bool {
        self.keep.is_some() || self.share.is_some()
    }

    /// Whose amounts may change. A handicap only adds cash, so a limit needs the seats' cash too.
    pub fn adjusted(self) -> &'static [By] {
        match self.by {
            By::Seat => &[By::Seat],
            By::Player if self.has_limits() => &[By::Player, By::Seat],
            By::Player => &[By::Player],
        }
    }

    /// All those amounts in a scenario.
    pub fn amounts(self, scenario: &Scenario) -> Vec<i64> {
        self.adjusted().iter().flat_map(|by| by.amounts(scenario)).collect()
    }
}
