//! Brings the saved runs of earlier formats up to the present one. Nothing else knows of them.
//!
//! Format 1 lacks the bands of lengths, and formats 1 to 3 the counts of stopped games. A tally can do
//! without both.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::{Value, json};

use super::contents::{Contents, SavedScenario};
use crate::Tally;
use crate::any_game::TIMELINE;
use crate::experiment::Outdated;
use crate::experiment::journal::UnfinishedSearch;
use crate::experiment::run::PackedTally;

const PRESETS: &str =
    "junior junior-europe junior-park classic classic-uk classic-short higher-card";

/// What formats 1 and 2 have that the present one has not.
#[derive(Deserialize)]
struct LegacyFields {
    flags: Option<Vec<String>>,
    #[serde(default)]
    inherited: Vec<(String, String)>,
    #[serde(default)]
    timeline: bool,
    #[serde(default)]
    found: Vec<Value>,
}

/// Upgrades `contents`, and returns the settings that the old version assumed, as keys and values.
pub fn migrate(
    format: u32,
    json: &[u8],
    contents: &mut Contents<'_>,
) -> serde_json::Result<Vec<(String, String)>> {
    if format == 3 {
        upgrade_question(contents);
        let is_its_own = has_an_expert(contents) && !contents.outdated.contains(&Outdated::Expert);
        contents.outdated.extend(is_its_own.then_some(Outdated::SecondExpert));
        return Ok(Vec::new());
    }
    let LegacyFields { flags, mut inherited, timeline, found } = serde_json::from_slice(json)?;
    if format == 1 && contents.game == "classic" {
        inherited.push(("late_jail_card".to_owned(), "true".to_owned()));
    }
    for scenario in &mut contents.scenarios {
        for (key, value) in &inherited {
            scenario.settings.to_mut().entry(key).or_insert(value.as_str().into());
        }
    }
    contents.details =
        if contents.question == "balance" { json!({ "found": found }) } else { json!({}) };
    upgrade_question(contents);
    contents.command = flags.filter(|flags| !names_a_file(flags)).map(|flags| {
        let verb = Some(contents.question.to_string()).filter(|verb| verb != "run");
        let added = inherited
            .iter()
            .flat_map(|(key, value)| ["--set".to_owned(), format!("{key}={value}")]);
        verb.into_iter().chain([contents.game.to_string()]).chain(flags).chain(added).collect()
    });
    contents.outdated.extend(has_an_expert(contents).then_some(Outdated::Expert));
    if timeline {
        contents.trackers.push(TIMELINE.to_owned());
        contents.outdated.extend(counted_too_many_draws(contents).then_some(Outdated::Cards));
    }
    Ok(inherited)
}

/// `sensitivity` had only the ends of each range, and each search had its own note of a stop.
fn upgrade_question(contents: &mut Contents<'_>) {
    let details = &mut contents.details;
    for list in ["settings", "backgrounds"] {
        let items = details.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        for item in items.filter_map(Value::as_object_mut) {
            item.extend(item.get("ends").cloned().map(|ends| ("levels".to_owned(), ends)));
        }
    }
    let details = &contents.details;
    let mut found = details["found"].as_array().into_iter().flatten();
    let was_stopped = details["few_games"].is_u64() || found.any(|it| it["was_stopped"] == true);
    contents.unfinished_search =
        was_stopped.then(|| UnfinishedSearch { was_stopped, ..Default::default() });
}

fn has_an_expert(contents: &Contents<'_>) -> bool {
    let has_one = |it: &SavedScenario<'_>| {
        let strategies = it.settings.get("strategy").and_then(Value::as_array);
        strategies.is_some_and(|all| all.contains(&"expert".into()))
    };
    contents.game == "classic" && contents.scenarios.iter().any(has_one)
}

/// These formats did not keep rules files, so a command that names one may now play other games.
fn names_a_file(flags: &[String]) -> bool {
    let after_the_flag =
        flags.windows(2).filter(|pair| pair[0] == "--rules").map(|pair| pair[1].as_str());
    let in_a_change = flags.iter().filter_map(|word| Some(word.split_once("rules=")?.1));
    let mut names = after_the_flag.chain(in_a_change).flat_map(|list| list.split(','));
    names.any(|name| !PRESETS.split(' ').any(|preset| preset == name))
}

/// Format 2 counted every draw of a card, which is right only if no game was endless or very long.
fn counted_too_many_draws(contents: &Contents<'_>) -> bool {
    contents.game == "classic"
        || contents.scenarios.iter().any(|scenario| {
            let tally = scenario.tally.tally();
            let players =
                scenario.settings.get("players").and_then(Value::as_array).map_or(1, Vec::len);
            let longest = tally.extremes().map_or(0, |[_, longest]| longest.length as usize);
            tally.unfinished() > 0 || longest > 200 * players
        })
}

/// An earlier tally, with zeros for the counters that timelines have gained at their end.
pub fn widened(tally: Cow<'_, PackedTally>, empty: &Tally) -> Tally {
    let mut tally = tally.into_owned().into_tally();
    tally.append_counters(empty, tally.own_counters());
    tally
}
