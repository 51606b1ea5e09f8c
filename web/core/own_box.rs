//! Rules as a box: the fewest settings that give them, for any number of players.

use std::ops::RangeInclusive;

use serde_json::Value;
use simulate::any_game::GameKind;
use simulate::experiment::Experiment;
use simulate::settings::as_toml;
use simulate::{Result, Settings};

use crate::ask::Object;

const PLAYER_COUNTS: RangeInclusive<usize> = 2..=8;
/// Who plays, and how their game stands. The page has fields for these.
const OF_THE_TABLE: [&str; 5] = ["players", "strategy", "turn", "position", "pot"];

pub struct OwnBox {
    pub settings: Object,
    /// What the rules said of who plays, and of a game in progress.
    pub table: Object,
}

impl OwnBox {
    pub fn new(kind: &GameKind, rules: &Settings) -> Result<Self> {
        let load =
            |settings: Settings| Ok(Experiment::new(kind.clone(), settings).rules()?.settings);
        let from = |file: &Object| Settings::parse("box.toml", as_toml(kind.name(), file));
        let full: Object = load(rules.clone())?;
        let mut settings =
            shortest(&full, |file| from(file).and_then(load).is_ok_and(|it| it == full));
        let is_seated = ["players", "strategy"].iter().any(|&key| settings.contains_key(key));
        let mut table = full.clone();
        table.retain(|key, _| OF_THE_TABLE.contains(&key.as_str()));
        table.retain(|_, _| is_seated || full.contains_key("position"));
        settings
            .retain(|key, value| !OF_THE_TABLE.contains(&key.as_str()) && !is_by_seat(key, value));

        let shared = from(&settings)?;
        let own_at = |count: usize| -> Result<Object> {
            let is_as_given = full["players"].as_array().is_some_and(|it| it.len() == count);
            let mut own = if is_as_given {
                full.clone()
            } else {
                load(rules.clone().with("players", count))?
            };
            let seated = shared.clone().with("players", count).with("strategy", &own["strategy"]);
            let usual = load(seated)?;
            own.retain(|key, it| {
                !OF_THE_TABLE.contains(&key.as_str()) && usual.get(key) != Some(it)
            });
            Ok(own)
        };
        // A number of players for which the rules say nothing gets only what all have in common.
        let by_players =
            PLAYER_COUNTS.map(|count| (count.to_string(), own_at(count).unwrap_or_default()));
        let by_players: Vec<_> = by_players.collect();
        if by_players.iter().any(|(_, own)| !own.is_empty()) && !full.contains_key("position") {
            settings.insert("by_players".to_owned(), by_players.into_iter().collect());
        }
        Ok(Self { settings, table })
    }
}

/// Leaves out each setting, or makes it one value for all seats, where that `gives_the_same` rules.
fn shortest(full: &Object, gives_the_same: impl Fn(&Object) -> bool) -> Object {
    let mut file = full.clone();
    for (key, value) in full {
        let mut without = file.clone();
        without.retain(|other, _| other != key);
        let with_one = value.get(0).filter(|_| is_by_seat(key, value)).map(|one| {
            let mut file = file.clone();
            file[key] = one.clone();
            file
        });
        file = [without].into_iter().chain(with_one).find(&gives_the_same).unwrap_or(file);
    }
    file
}

/// Whether a setting fits only one number of players, as `cash = [20, 22]` and `player4` do.
fn is_by_seat(key: &str, value: &Value) -> bool {
    let is_of_a_player = key.strip_prefix("player").is_some_and(|it| it.parse::<u8>().is_ok());
    is_of_a_player || ["cash", "handicap"].contains(&key) && value.is_array()
}
