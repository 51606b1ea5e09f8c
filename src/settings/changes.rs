//! How some settings differ from a preset's.

use std::fmt;

use serde_json::Value;

use super::{FullSettings, thousands};
use crate::text::counted;

/// A list with more changes than this is described as a list "of its own".
const MAX_CHANGES_IN_A_LIST: usize = 12;
const OF_ITS_OWN: &str = " of its own)";

/// Settings, described as a preset and changes to it.
#[derive(Debug, Clone)]
pub struct Changes {
    pub preset: &'static str,
    /// Each key, and its value as it was read.
    pub changed: Vec<(String, String)>,
}

impl Changes {
    /// How far the settings are from the preset. A wholly new list counts as many changes.
    pub fn size(&self) -> usize {
        let own = self.changed.iter().filter(|(_, value)| value.ends_with(OF_ITS_OWN));
        self.changed.len() + own.count() * MAX_CHANGES_IN_A_LIST
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.preset)?;
        for (index, (key, value)) in self.changed.iter().enumerate() {
            write!(f, "{} {key}={value}", if index == 0 { ", with" } else { ";" })?;
        }
        Ok(())
    }
}

/// Each value of `ours` that differs from `theirs`, with its dotted key.
pub fn differences(ours: &FullSettings, theirs: &FullSettings) -> Vec<(String, String)> {
    let of_key = |(key, value): (&String, &Value)| of_value(key, value, theirs.get(key));
    ours.iter().flat_map(of_key).collect()
}

fn of_value(key: &str, ours: &Value, theirs: Option<&Value>) -> Vec<(String, String)> {
    let within = |(inner, value)| (format!("{key}.{inner}"), value);
    match (ours, theirs) {
        _ if Some(ours) == theirs => Vec::new(),
        (Value::Object(ours), Some(Value::Object(theirs))) => {
            differences(ours, theirs).into_iter().map(within).collect()
        }
        (Value::Array(items), _) if items.iter().any(|it| it.is_object() || it.is_array()) => {
            let theirs = theirs.and_then(Value::as_array).filter(|list| list.len() == items.len());
            let of_item = |(number, item)| {
                let theirs = theirs?;
                Some(of_value(&item_key(theirs, number), item, theirs.get(number)))
            };
            let changes: Option<Vec<_>> = items.iter().enumerate().map(of_item).collect();
            match changes.map(|changes| changes.concat()) {
                Some(few) if few.len() <= MAX_CHANGES_IN_A_LIST => {
                    few.into_iter().map(within).collect()
                }
                _ => {
                    let size = counted(items.len() as u64, "item");
                    vec![(key.to_owned(), format!("({size}{OF_ITS_OWN}"))]
                }
            }
        }
        _ if Some(spelled(ours)) == theirs.map(spelled) => Vec::new(),
        _ => vec![(key.to_owned(), spelled(ours))],
    }
}

/// An item's name if that tells it apart, and else its number.
fn item_key(list: &[Value], number: usize) -> String {
    let name = list[number]["name"].as_str();
    let is_unique = |name: &&str| list.iter().filter(|item| item["name"] == *name).count() == 1;
    name.filter(is_unique).map_or(number.to_string(), str::to_owned)
}

fn spelled(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) if items.windows(2).all(|pair| pair[0] == pair[1]) => {
            items.first().map_or("[]".to_owned(), spelled)
        }
        Value::Array(items) => thousands::spell(&items.iter().map(spelled).collect::<Vec<_>>()),
        other => other.to_string(),
    }
}
