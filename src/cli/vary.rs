//! The values of `--vary`.

use std::collections::HashSet;

use super::setting_flags::SettingFlags;
use super::values::Change;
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
    let values = alternatives(values, most).map_err(|problem| Error::Input(problem).at(origin))?;
    Ok(values.iter().map(|value| Variant::new().set(key, value).given_by("--vary")).collect())
}

/// The flags again, as words.
pub fn words(vary: &[Change]) -> Vec<String> {
    vary.iter().flat_map(|(key, values)| ["--vary".to_owned(), format!("{key}={values}")]).collect()
}

/// Each value of `1,3..7:2,[4,4]`, if there are no more than `most`.
pub fn alternatives(text: &str, most: usize) -> std::result::Result<Vec<String>, String> {
    let mut values = Vec::new();
    for item in &thousands::numbers(&split_list(text), |_| true)? {
        match (range(item), item.strip_prefix('[').and_then(|list| list.strip_suffix(']'))) {
            _ if item.is_empty() => return Err("a value is missing".to_owned()),
            (Some([first, last, step]), _) if first > last || step == 0 => {
                return Err("a range goes upwards, by a step of at least 1".to_owned());
            }
            (Some([first, last, step]), _) => {
                let numbers = (first..=last).step_by(usize::try_from(step).unwrap_or(usize::MAX));
                values.extend(numbers.take(most + 1).map(|number| number.to_string()));
            }
            (_, Some(list)) if !list.trim().is_empty() => values.push(list.to_owned()),
            _ => values.push(item.to_owned()),
        }
        if values.len() > most {
            let most = grouped(MAX_SCENARIOS as u64);
            return Err(format!("the grid would have over {most} scenarios, which is the most"));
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

/// The two ends and the step.
fn range(item: &str) -> Option<[u64; 3]> {
    let (first, rest) = item.split_once("..")?;
    let (last, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let last = last.trim_start_matches('=');
    Some([number::whole(first)?, number::whole(last)?, number::whole(step)?])
}
