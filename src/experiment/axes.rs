//! Axes in short: `*` in a key is every row, and `+-2` is the present value give or take 2.

use serde_json::Value;

use super::variant::{MAX_SCENARIOS, Variant};
use crate::any_game::LoadedGame;
use crate::error::refuse;
use crate::settings::{Given, key_parts, normal_path, number};
use crate::{Result, Settings};

/// A range of fractions, or a wide one, is cut into this many steps each way.
const STEPS: f64 = 4.0;
const WIDEST_IN_ONES: f64 = 100.0;

/// The reach and any step of `+-2`, `±10%` or `+-2:0.5`.
fn around(value: &str) -> Option<(&str, Option<&str>)> {
    let rest = ["+-", "+/-", "±"].iter().find_map(|sign| value.trim().strip_prefix(sign))?;
    Some(rest.split_once(':').map_or((rest, None), |(reach, step)| (reach, Some(step))))
}

fn has_a_star(key: &str) -> bool {
    key_parts(key).any(|part| part == ("*", false))
}

/// The key that every variant of an axis changes alone, if the axis is in short.
fn short_key(axis: &[Variant]) -> Option<&str> {
    let [(key, _)] = axis.first()?.changes() else { return None };
    let is_alike = |it: &Variant| matches!(it.changes(), [(other, _)] if other == key);
    let is_short = has_a_star(key)
        || axis.iter().any(|it| it.changes().iter().any(|it| around(&it.1.spelled()).is_some()));
    (is_short && axis.iter().all(is_alike)).then_some(key)
}

pub fn are_in_short(axes: &[Vec<Variant>]) -> bool {
    axes.iter().any(|axis| short_key(axis).is_some())
}

/// The axes in full, for a `game` with these `settings`. A `*` leaves out whatever the settings fix or
/// another axis names.
pub fn in_full(
    axes: &[Vec<Variant>],
    game: &LoadedGame,
    settings: &Settings,
) -> Result<Vec<Vec<Variant>>> {
    let named: Vec<String> = axes.iter().filter_map(|axis| axis.first()?.keys().next()).collect();
    let mut all = Vec::new();
    for axis in axes {
        let Some(pattern) = short_key(axis) else {
            all.push(axis.clone());
            continue;
        };
        let blame = axis[0].blame(&axis[0].name());
        let is_free = |key: &String| !settings.sets(key) && !named.contains(&normal_path(key));
        let keys = match has_a_star(pattern) {
            true => keys_like(pattern, game).into_iter().filter(is_free).collect(),
            false => vec![pattern.to_owned()],
        };
        if keys.is_empty() {
            let example = game.entries.iter().flat_map(|it| {
                it.named(&format!("{}.*.*", it.key))
                    .into_iter()
                    .take(1)
                    .map(|(path, _)| format!(", as {}.*.{} would", it.key, path[1]))
            });
            refuse!(
                "{blame}: this names no setting that is free to vary{}",
                example.take(1).collect::<String>()
            );
        }
        for key in &keys {
            let values = axis.iter().map(|it| values(key, it, game).map_err(|why| why.at(&blame)));
            let values = values.collect::<Result<Vec<_>>>()?.concat();
            all.extend((values.len() > 1 || keys.len() == 1).then_some(values));
        }
    }
    Ok(all)
}

/// The keys that a key with a `*` stands for: entries of a sheet or a dict, seats, or items of a list.
fn keys_like(pattern: &str, game: &LoadedGame) -> Vec<String> {
    let entries = game
        .entries
        .iter()
        .flat_map(|it| it.named(pattern).into_iter().map(|(path, _)| it.key_of(&path)));
    let list = normal_path(pattern.split_once(".*").map_or("", |(list, _)| list));
    let items = game.settings.get(&list).and_then(Value::as_array).map_or(0, Vec::len);
    let numbered = (0..=items).map(|number| pattern.replacen('*', &number.to_string(), 1));
    entries.chain(numbered.filter(|key| game.value(key).is_some())).collect()
}

/// The variants for one key that a variant in short stands for.
fn values(key: &str, short: &Variant, game: &LoadedGame) -> Result<Vec<Variant>> {
    let given = &short.changes()[0].1;
    let spelled = given.spelled();
    let Some((reach, step)) = around(&spelled) else {
        return Ok(vec![short.changing(key, given.clone())]);
    };
    let present = match normal_path(key).as_str() {
        "players" => Some(game.players().len() as f64),
        _ => game
            .value(key)
            .filter(|all| all.windows(2).all(|it| it[0] == it[1]))
            .and_then(|it| number::any(it.first()?)),
    };
    let Some(present) = present else {
        refuse!("{key} is not one number in this game, so there is nothing to go around")
    };
    let size = |text: &str| {
        let scale = if text.trim_end().ends_with('%') { present.abs() } else { 1.0 };
        Some(number::any(text).filter(|&it| it > 0.0)? * scale)
    };
    let (Some(far), Some(step)) = (size(reach), step.map_or(Some(None), |it| size(it).map(Some)))
    else {
        refuse!("write how far to go each way, as in +-2, +-10% or +-1:0.5")
    };
    let is_whole = !game.value(key).into_iter().flatten().any(|it| it.contains('.'));
    let step = step.unwrap_or(match is_whole {
        true if far <= WIDEST_IN_ONES => 1.0,
        true => (far / WIDEST_IN_ONES).round(),
        false => far / STEPS,
    });
    let steps = ((far / step + 1e-9) as i64).min(MAX_SCENARIOS as i64);
    let all = (-steps..=steps).map(|it| ((present + it as f64 * step) * 1e9).round() / 1e9 + 0.0);
    let kept = all.filter(|&it| if present < 0.0 { it <= 0.0 } else { it >= 0.0 });
    Ok(kept.map(|it| short.changing(key, Given::Typed(it.to_string()))).collect())
}
