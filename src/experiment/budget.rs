//! How much a search may play.

use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::settings::number;
use crate::text::excerpt;
use crate::{Error, Result};

/// The most that the search of `balance` or `tune` may play. It parses from `5M`, `30s` or `2min`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Budget {
    /// So many games, which gives the same answer on any machine.
    Games(u64),
    /// So much time. The answer then says how many games that came to.
    Time(Duration),
}

impl FromStr for Budget {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let size = text.trim().trim_end_matches(char::is_alphabetic);
        let time = |each: f64| Duration::try_from_secs_f64(number::real(size)? * each).ok();
        let budget = match &text.trim()[size.len()..] {
            "s" | "sec" | "second" | "seconds" => time(1.0).map(Self::Time),
            // This could be minutes or millions.
            "m" => None,
            "min" | "mins" | "minute" | "minutes" => time(60.0).map(Self::Time),
            "h" | "hour" | "hours" => time(3_600.0).map(Self::Time),
            _ => number::whole(text.trim().trim_end_matches("games")).map(Self::Games),
        };
        let is_some = |it: &Self| ![Self::Games(0), Self::Time(Duration::ZERO)].contains(it);
        budget.filter(is_some).ok_or_else(|| {
            let typed = excerpt(text);
            Error::input(format!(
                "must be games, such as 5M, or a time, such as 30s or 2min, not \"{typed}\""
            ))
        })
    }
}
