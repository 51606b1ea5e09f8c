//! Which games a run is to play.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::runner::MAX_GAMES;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// The games of the whole run. With a precision they are a ceiling, which may be absent.
    pub games: Option<u64>,
    pub precision: Option<f64>,
    /// Whether the precision is of length, in turns, and not of win rates.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub aims_at_length: bool,
    pub shard: Option<Shard>,
}

/// Part `number`, from 1, of `of` parts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub number: u64,
    pub of: u64,
}

impl Shard {
    pub fn exists(self) -> bool {
        (1..=self.of).contains(&self.number)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl Goal {
    pub const fn of_games(games: u64) -> Self {
        Self { games: Some(games), precision: None, aims_at_length: false, shard: None }
    }

    pub fn has_no_games(&self) -> bool {
        self.games == Some(0)
    }

    /// The games of all shards together.
    pub fn range_of_all(&self) -> Range<u64> {
        0..self.games.unwrap_or(MAX_GAMES)
    }

    /// The games that this process is to play, at most.
    pub fn range(&self) -> Range<u64> {
        let Shard { number, of } = self.shard.unwrap_or(Shard { number: 1, of: 1 });
        let boundary = |part: u64| {
            (u128::from(self.range_of_all().end) * u128::from(part) / u128::from(of)) as u64
        };
        boundary(number - 1)..boundary(number)
    }

    /// The shard that plays this game, if the run is divided as this goal says.
    pub fn shard_with(&self, game: u64) -> Option<Shard> {
        let of = self.shard?.of;
        let number =
            (u128::from(game + 1) * u128::from(of)).div_ceil(self.range_of_all().end.into());
        Some(Shard { number: number as u64, of })
    }

    /// Whether the precision is checked after this many games. Checks come at fixed numbers, so
    /// that neither threads nor interruptions can change where a run stops.
    pub fn looks_at(&self, first_look: u64, played: u64) -> bool {
        played >= first_look
            && (played == self.range().end
                || looks(first_look).find(|&look| look >= played) == Some(played))
    }

    /// The number of games at which to pause next, either to check the precision or to finish.
    pub fn next_stop(&self, first_look: u64, played: u64) -> u64 {
        let look = self.precision.and_then(|_| looks(first_look).find(|&look| look > played));
        look.unwrap_or(MAX_GAMES).min(self.range().end)
    }
}

/// The numbers of games at which the precision is checked, such as 10,000, 12,000, 15,000, and so on.
fn looks(first_look: u64) -> impl Iterator<Item = u64> {
    let decades = std::iter::successors(Some(first_look), |&decade| {
        (decade < MAX_GAMES).then(|| decade * 10)
    });
    decades.flat_map(|decade| {
        [10, 12, 15, 20, 25, 30, 40, 50, 60, 80].map(|tenths| decade / 10 * tenths)
    })
}

/// Checks a precision. The finest that is allowed is about what the longest run can reach.
pub fn check_precision(share: f64, is_of_length: bool) -> Result<f64, &'static str> {
    if is_of_length {
        return (1e-5..1e9)
            .contains(&share)
            .then_some(share)
            .ok_or("must be at least 0.00001 turns, such as 0.5turns");
    }
    let problem = "must be at least 0.0000001 and under 1, such as 0.001 or 0.1%; or a length, such as 0.5turns";
    (1e-7..1.0).contains(&share).then_some(share).ok_or(problem)
}
