//! The shortest rules file that plays what a search has found.

use serde_json::{Value, json};

use super::pairs::{pairs, search_notes};
use crate::any_game::{Engine, LoadedGame};
use crate::error::refuse;
use crate::experiment::{Findings, Plan};
use crate::settings::{BY_PLAYERS, CASH, CASH_BY_PLAYERS, FullSettings, as_toml};
use crate::{Result, Settings};

/// The file begins with the `notes` as comments. It has the keys to `keep` even if they are as usual.
pub fn rules_file(findings: &Findings, keep: &[&str], notes: &[&str]) -> Result<String> {
    let plan = &findings.run.plan;
    let games: Vec<&LoadedGame> = pairs(plan).map(|pair| &pair.after.game).collect();
    let each = games.iter().map(|game| shortest(plan, game, keep));
    let file = match each.collect::<Vec<_>>() {
        mut only if plan.varied.is_empty() => only.remove(0),
        files => {
            let by_players = joined(&games, files);
            let ways = [with_cash_by_players(by_players.clone()), by_players];
            let plays_all =
                |file: &FullSettings| games.iter().all(|it| plays(plan, file, it, true));
            match ways.into_iter().find(plays_all) {
                Some(file) => file,
                None => {
                    refuse!("no one rules file can give these settings to each number of players")
                }
            }
        }
    };
    let early =
        search_notes(findings).map(|_| "The search ended early, so this is the best so far.");
    let comments = early.iter().chain(notes).map(|note| format!("# {note}\n"));
    Ok(comments.collect::<String>() + &as_toml(plan.kind.name, &file))
}

/// Whether a file gives a game's settings. With `by_count`, the number of players is set on top of it.
fn plays(plan: &Plan, file: &FullSettings, game: &LoadedGame, by_count: bool) -> bool {
    let mut settings = Settings::from_full("", file);
    if by_count {
        settings = settings.with("players", game.players().len());
    }
    let loaded = plan.kind.load_saved(&settings, Engine::Reference, &game.strategies, &game.bots);
    loaded.is_ok_and(|loaded| Value::from(loaded.settings) == Value::from(game.settings.clone()))
}

/// A game's settings, each left out or made one value where that changes nothing.
fn shortest(plan: &Plan, game: &LoadedGame, keep: &[&str]) -> FullSettings {
    let mut file = game.settings.clone();
    for (key, value) in &game.settings {
        let one = if key == "players" {
            Some(game.players().len().into())
        } else {
            value.get(0).cloned()
        };
        let [mut without, mut with_one] = [file.clone(), file.clone()];
        without.shift_remove(key);
        with_one.extend(one.map(|one| (key.clone(), one)));
        let ways = [without, with_one].into_iter().skip(keep.contains(&key.as_str()).into());
        file = ways.into_iter().find(|it| plays(plan, it, game, false)).unwrap_or(file);
    }
    file
}

/// One file for several numbers of players: what they share, and a table of what each has besides.
fn joined(games: &[&LoadedGame], mut files: Vec<FullSettings>) -> FullSettings {
    files.iter_mut().for_each(|file| file.retain(|key, it| key != "players" || it.is_array()));
    let mut shared = files[0].clone();
    shared.retain(|key, value| key != CASH && files.iter().all(|it| it.get(key) == Some(value)));
    let counts = games.iter().map(|game| game.players().len());
    let own = counts.clone().zip(files).map(|(count, mut file)| {
        file.retain(|key, _| !shared.contains_key(key));
        (count.to_string(), Value::from(file))
    });
    let own: Value = own.collect();
    shared.insert("players".to_owned(), json!(counts.max()));
    shared.insert(BY_PLAYERS.to_owned(), own);
    shared
}

/// The same, with the cash in the plainer table that the Monopoly games have for it.
fn with_cash_by_players(mut file: FullSettings) -> FullSettings {
    let tables = file[BY_PLAYERS].as_object_mut().into_iter().flatten();
    let cash = tables
        .filter_map(|(count, it)| Some((count.clone(), it.as_object_mut()?.shift_remove(CASH)?)));
    let cash: Value = cash.collect();
    if file[BY_PLAYERS].as_object().into_iter().flatten().all(|(_, it)| *it == json!({})) {
        file.shift_remove(BY_PLAYERS);
    }
    file.insert(CASH_BY_PLAYERS.to_owned(), cash);
    file
}
