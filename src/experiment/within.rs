//! A limit on how long a game may take, in turns or in minutes.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::any_game::{LoadedGame, SECONDS_PER_TURN};
use crate::error::refuse;
use crate::settings::number;
use crate::text::{counted, excerpt};
use crate::{Error, Result, Results};

/// How long a game may take. It parses from `45`, `45turns`, `15min` or `1.5h`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Within {
    /// A length in the game's [unit](crate::Game::length_unit).
    Turns(u32),
    /// A time, which the setting `seconds_per_turn` converts to turns.
    Minutes(f64),
}

impl FromStr for Within {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        let size = lower.trim_end_matches(char::is_alphabetic);
        let minutes = |each: f64| {
            number::real(size).filter(|&it| it > 0.0).map(|it| Self::Minutes(it * each))
        };
        let within = match &lower[size.len()..] {
            "" | "turn" | "turns" | "card" | "cards" => number::whole(size)
                .and_then(|it| it.try_into().ok())
                .filter(|&it| it > 0)
                .map(Self::Turns),
            "m" | "min" | "mins" | "minute" | "minutes" => minutes(1.0),
            "h" | "hour" | "hours" => minutes(60.0),
            _ => None,
        };
        within.ok_or_else(|| {
            Error::input(format!(
                "must be turns, such as 45, or a time, such as 15min or 1.5h, not \"{}\"",
                excerpt(text)
            ))
        })
    }
}

impl Within {
    /// The number of turns that fit into this limit.
    pub(crate) fn turns(self, game: &LoadedGame) -> Result<u32> {
        match (self, game.seconds_per_turn) {
            (Self::Turns(turns), _) => Ok(turns),
            // The slack keeps 0.3 / 0.1 at three.
            (Self::Minutes(minutes), Some(seconds)) if minutes > 0.0 => {
                Ok((minutes * 60.0 / seconds + 1e-9) as u32)
            }
            (Self::Minutes(_), Some(_)) => refuse!("within" => "the minutes must be above 0"),
            (Self::Minutes(_), None) => refuse!(
                "within" => "minutes need the setting {SECONDS_PER_TURN}; time a few turns, and set {SECONDS_PER_TURN}=20, say"
            ),
        }
    }

    /// The results of a game, with the share of its games that are over by then.
    pub(crate) fn added_to(self, results: Results, game: &LoadedGame) -> Result<Results> {
        Ok(results.with_deadline(self.turns(game)?, &self.label(game.length_unit())))
    }

    /// The limit in words: "45 turns" or "15 minutes".
    pub(crate) fn label(self, unit: &str) -> String {
        match self {
            Self::Turns(turns) => counted(turns.into(), unit),
            Self::Minutes(1.0) => "1 minute".to_owned(),
            Self::Minutes(minutes) => format!("{minutes} minutes"),
        }
    }
}
