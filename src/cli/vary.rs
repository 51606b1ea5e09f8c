//! The values of `--vary`.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::setting_flags::SettingFlags;
use super::values::{Change, whole};
use crate::error::refuse;
use crate::experiment::{MAX_SCENARIOS, Variant};
use crate::settings::{number, split_list, thousands};
use crate::text::{excerpt, grouped};
use crate::{Error, Result};

/// A variant for each value of a setting, if there are no more than `most`.
pub fn axis((key, values): &Change, settings: &SettingFlags, most: usize) -> Result<Vec<Variant>> {
    let origin = excerpt(&format!("--vary {key}={values}"));
    if settings.sets(key) {
        refuse!("{origin}: another flag fixes this setting, so it cannot also vary");
    }
    let values = alternatives(values, most).map_err(|problem| Error::input(problem).at(origin))?;
    Ok(values.iter().map(|value| Variant::new().set(key, value).given_by("--vary")).collect())
}

/// The axes of settings that are not tried in every combination.
pub fn axes(vary: &[Change], settings: &SettingFlags) -> Result<Vec<Vec<Variant>>> {
    vary.iter().map(|change| axis(change, settings, MAX_SCENARIOS)).collect()
}

/// The numbers that a `flag` gives as a list or a range.
pub fn whole_numbers(flag: &str, text: &str, range: RangeInclusive<u64>) -> Result<Vec<u32>> {
    let read =
        |all: Vec<String>| all.iter().map(|it| Ok(whole(it, range.clone())? as u32)).collect();
    let numbers = alternatives(text, 1_000).and_then(read);
    numbers.map_err(|why: String| Error::input(format!("{flag} {}: {why}", excerpt(text))))
}

/// Each value of `1,3..7:2,[4,4]`, if there are no more than `most`.
fn alternatives(text: &str, most: usize) -> std::result::Result<Vec<String>, String> {
    let mut values = Vec::new();
    for item in &thousands::numbers(&split_list(text), |_| true)? {
        match (range(item), item.strip_prefix('[').and_then(|list| list.strip_suffix(']'))) {
            _ if item.is_empty() => return Err("a value is missing".to_owned()),
            (Some(([first, last, step], _)), _) if first > last || step <= 0 => {
                return Err("a range goes upwards, by a step that is above 0".to_owned());
            }
            (Some(([first, last, step], parts)), _) => {
                let numbers = (first..=last).step_by(usize::try_from(step).unwrap_or(usize::MAX));
                let spelled = |it: i128| {
                    if parts == 1 { it.to_string() } else { (it as f64 / parts as f64).to_string() }
                };
                values.extend(numbers.take(most + 1).map(spelled));
            }
            (_, Some(list)) if !list.trim().is_empty() => values.push(list.to_owned()),
            _ => values.push(item.to_owned()),
        }
        if values.len() > most {
            let most = grouped(MAX_SCENARIOS as u64);
            return Err(format!(
                "the grid would have over {most} scenarios, which is the most; `sensitivity` and `tune` take more settings"
            ));
        }
    }
    let mut seen = HashSet::new();
    match values.iter().find(|&value| !seen.insert(value)) {
        Some(twice) => {
            Err(format!("{} is given twice; a list takes brackets, as in [16,16]", excerpt(twice)))
        }
        None => Ok(values),
    }
}

/// The two ends and the step, as whole numbers of some parts of one; and how many parts that has.
fn range(item: &str) -> Option<([i128; 3], i128)> {
    const MILLIONTHS: i128 = 1_000_000;
    let (first, rest) = item.split_once("..")?;
    let (last, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let all = [first, last.trim_start_matches('='), step];
    if let [Some(first), Some(last), Some(step)] = all.map(number::whole) {
        return Some(([first, last, step].map(i128::from), 1));
    }
    let [first, last, step] =
        all.map(|it| Some((number::real(it)? * MILLIONTHS as f64).round() as i128));
    Some(([first?, last?, step?], MILLIONTHS))
}
