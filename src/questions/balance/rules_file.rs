//! The rules file that plays what `balance` found.

use serde_json::{Value, json};

use super::pairs::pairs;
use super::search::BalanceResult;
use crate::any_game::Engine;
use crate::error::refuse;
use crate::experiment::{Findings, Scenario};
use crate::settings::{CASH, CASH_BY_PLAYERS, FullSettings, as_toml};
use crate::{Result, Settings};

pub fn rules_file(findings: &Findings, found: &[BalanceResult]) -> Result<String> {
    let plan = &findings.run.plan;
    let balanced = || pairs(plan, found).map(|pair| pair.after);
    let largest = balanced().max_by_key(|it| it.game.players().len()).expect("there is a pair");
    let plays_them = |file: &FullSettings| {
        balanced().all(|Scenario { game, .. }| {
            let mut settings = Settings::from_full("", file);
            if !plan.varied.is_empty() {
                settings = settings.with("players", game.players().len());
            }
            let loaded = plan.kind.load_saved(&settings, Engine::Reference, &game.strategies);
            loaded.is_ok_and(|loaded| {
                Value::from(loaded.settings) == Value::from(game.settings.clone())
            })
        })
    };
    let mut file = largest.game.settings.clone();
    if !plan.varied.is_empty() {
        for_any_count(&mut file, largest.game.players().len());
        let by_count = balanced()
            .map(Scenario::starting_cash)
            .map(|cash| (cash.len().to_string(), json!(cash)));
        file.insert(CASH_BY_PLAYERS.to_owned(), by_count.collect());
    }
    if !plays_them(&file) {
        refuse!("no one rules file can give these settings to each number of players");
    }
    for key in file.clone().keys() {
        let mut shorter = file.clone();
        shorter.shift_remove(key);
        if ![CASH, CASH_BY_PLAYERS, "players"].contains(&key.as_str()) && plays_them(&shorter) {
            file = shorter;
        }
    }
    let mut notes = String::new();
    if found.iter().any(|it| it.was_stopped) {
        notes += "# The search was stopped, so this is the best cash so far.\n";
    }
    if found.iter().any(|it| !it.fits) {
        notes += "# No cash met the limits. This is the nearest.\n";
    }
    if pairs(plan, found).any(|pair| pair.over_at_once(findings).is_some()) {
        notes += "# With this little cash, many games are over at once.\n";
    }
    Ok(notes + &as_toml(plan.kind.name, &file))
}

/// Rewrites the settings that are given for each player so that they suit any number of players.
fn for_any_count(file: &mut FullSettings, players: usize) {
    file.shift_remove(CASH);
    file.insert("players".to_owned(), players.into());
    if let Some(first) = file.get("strategy").and_then(|all| all.get(0)).cloned() {
        file.insert("strategy".to_owned(), first);
    }
    if let Some(last) = file.get(&format!("player{players}")).cloned() {
        file.retain(|key, value| !(key.starts_with("player") && *value == last));
        file.insert("everyone".to_owned(), last);
    }
}
