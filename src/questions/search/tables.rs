//! The game at each number of players that a search is asked about.

use serde_json::Value;

use crate::error::refuse;
use crate::experiment::{Planner, Scenario, Variant};
use crate::settings::HANDICAP;
use crate::text::distinct;
use crate::{Result, Settings};

/// The game as it is, at one number of players.
#[derive(Clone)]
pub struct PlayerTable {
    pub settings: Settings,
    pub before: Scenario,
}

impl PlayerTable {
    /// Whether a key is of no single seat, or of one that this table has.
    pub fn has_the_seat_of(&self, key: &str) -> bool {
        let (game, players) = (&self.before.game, self.before.game.players().len());
        let Some((setting, Ok(seat))) = key.split_once('.').map(|(a, b)| (a, b.parse::<usize>()))
        else {
            return true;
        };
        let values = game.settings.get(setting).and_then(Value::as_array);
        seat <= players || values.is_some_and(|all| all.len() != players)
    }

    /// The scenario of the game with some changes, which a `word` such as "tuned" names.
    pub fn after(
        &self,
        planner: &mut Planner<'_>,
        changes: &Variant,
        word: &str,
    ) -> Result<Scenario> {
        let Scenario { name, values, .. } = &self.before;
        let name = if values.is_empty() { word.to_owned() } else { format!("{name} {word}") };
        let settings = planner.changed(&self.settings, changes, &[])?;
        Ok(Scenario { values: values.clone(), ..planner.load(&name, &settings)? })
    }
}

/// A table for each of the `counts`, or just that of the settings. Where the players have names or
/// differ, a smaller table has the first of them.
pub fn tables(planner: &mut Planner<'_>, counts: &[u32]) -> Result<Vec<PlayerTable>> {
    let base = planner.experiment.settings.clone().overridden();
    let Some(&most) = counts.iter().max() else {
        let before = planner.scenario(&base, &Variant::new(), &[])?;
        return Ok(vec![PlayerTable { settings: base, before }]);
    };
    let named = planner.load("", &base).ok().filter(|it| it.game.players().len() >= most as usize);
    let named = named.filter(|_| base.gives("players"));
    let has_names = named.is_some();
    let largest = match named {
        Some(scenario) => scenario.game,
        None => planner.scenario(&base, &Variant::new().with("players", most), &[])?.game,
    };
    let keys = largest.keys_by_player.iter().map(String::as_str).chain([HANDICAP]);
    let lists = keys.chain(has_names.then_some("players"));
    let lists: Vec<(&str, &Vec<Value>)> =
        lists.filter_map(|key| Some((key, largest.settings.get(key)?.as_array()?))).collect();
    let table = |&count: &u32| {
        let name = format!("players={count}");
        let counted = base.clone().with("players", count);
        let given = lists.iter().filter(|(key, _)| base.gives(key));
        let settings =
            counted.with_all(given.map(|(key, all)| (key, &all[..count as usize]))).overridden();
        let before = planner
            .load(&name, &settings)
            .map_err(|why| why.at(format!("in the scenario {name}")))?;
        Ok(PlayerTable { settings, before: Scenario { values: vec![count.to_string()], ..before } })
    };
    if distinct(counts).len() < counts.len() {
        refuse!("players" => "a number of players is given twice");
    }
    counts.iter().map(table).collect()
}
