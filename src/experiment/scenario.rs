//! One of the games that an experiment plays side by side.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::any_game::LoadedGame;
use crate::currency::Currency;
use crate::settings::HANDICAP;

/// The name of the scenario that others are measured against.
pub const BASE: &str = "base";

/// One set of rules in an experiment, with its name and its loaded game.
#[derive(Clone)]
pub struct Scenario {
    pub name: String,
    /// Its value of each setting that varies between the scenarios.
    pub values: Vec<String>,
    pub game: LoadedGame,
    pub sample: Sample,
    /// Only a game with a user's own code has one.
    pub fingerprint: Option<Fingerprint>,
    /// If one of each trained bot's members is to play all its games, a number that picks it.
    pub one_bot: Option<u64>,
}

/// How many bots that were trained apart take the games of some scenarios by turns.
pub fn bots_in(scenarios: &[Scenario]) -> usize {
    scenarios
        .iter()
        .flat_map(|it| it.game.bots.values())
        .map(|bot| bot.members())
        .max()
        .unwrap_or(1)
}

/// A checksum of the tally of games 0 to `games - 1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    pub games: u64,
    pub checksum: u32,
}

/// A scenario's own seed and number of games, if they are not those of the run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    pub seed: Option<u64>,
    pub games: Option<u64>,
}

impl Sample {
    pub fn is_the_runs(&self) -> bool {
        *self == Self::default()
    }

    /// Those of the run's `games` that this scenario plays.
    pub fn of(self, games: Range<u64>) -> Range<u64> {
        let most = self.games.unwrap_or(u64::MAX);
        games.start.min(most)..games.end.min(most)
    }
}

impl Scenario {
    pub fn new(name: &str, game: LoadedGame) -> Self {
        let sample = Sample::default();
        Self {
            name: name.to_owned(),
            values: Vec::new(),
            game,
            sample,
            fingerprint: None,
            one_bot: None,
        }
    }

    /// The name of the rows of its differences from the base.
    pub fn paired_name(&self) -> String {
        format!("{} vs {BASE}", self.name)
    }

    /// Whether its games start from a position, in which each seat has one known player.
    pub fn is_in_progress(&self) -> bool {
        self.game.settings.contains_key("position")
    }

    /// How each player plays: their strategy, and its parameters.
    pub fn ways_of_playing(&self) -> Vec<Vec<Option<&Value>>> {
        let settings = &self.game.settings;
        let way = |index: usize| {
            let own = self.game.keys_by_player.iter().map(|key| settings.get(key)?.get(index));
            own.chain([settings.get(&format!("player{}", index + 1))]).collect()
        };
        (0..self.game.players().len()).map(way).collect()
    }

    /// Whether the players differ in how they play, or in a handicap.
    pub fn has_unequal_players(&self) -> bool {
        self.game.settings.contains_key(HANDICAP)
            || self.ways_of_playing().windows(2).any(|pair| pair[0] != pair[1])
    }

    /// Whether each player has the same seat in every game.
    pub fn has_fixed_seats(&self) -> bool {
        self.game.settings.get("starter").is_some_and(|starter| starter != "random")
    }

    /// The number of the only player whose strategy differs from that in `base`.
    pub fn changed_player(&self, base: &Self) -> Option<u32> {
        let ways = (1..).zip(self.ways_of_playing().into_iter().zip(base.ways_of_playing()));
        let mut changed =
            ways.filter(|(_, (ours, theirs))| ours != theirs).map(|(number, _)| number);
        changed.next().filter(|_| changed.next().is_none())
    }

    pub fn currency(&self) -> Currency {
        self.game.starting_cash().map(|cash| cash.currency).unwrap_or_default()
    }

    /// Each seat's starting cash. Empty in a game that has none.
    pub fn starting_cash(&self) -> Vec<i64> {
        self.game.starting_cash().map(|cash| cash.by_seat).unwrap_or_default()
    }
}
