//! The value that a change gives a setting.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::thousands;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Given {
    /// Text as it follows `--set KEY=`, where commas make a list.
    Typed(String),
    /// A value from a program. Commas and quotes in it have no special meaning.
    Exact(Value),
    /// A value from a program that cannot be a setting, with the reason.
    Unfit(String),
}

impl Given {
    /// The changes that a program's value makes. A map makes one for each of its keys.
    pub fn each_of(key: &str, value: impl Serialize) -> Vec<(String, Self)> {
        match serde_json::to_value(value) {
            Ok(Value::Object(map)) if !map.is_empty() => {
                let within = |(inner, value)| Self::each_of(&format!("{key}.{inner}"), value);
                map.into_iter().flat_map(within).collect()
            }
            Ok(value) => vec![(key.to_owned(), Self::Exact(value))],
            Err(why) => vec![(key.to_owned(), Self::Unfit(why.to_string()))],
        }
    }

    /// The value as a program would give it.
    pub fn typed(&self) -> Value {
        match self {
            Self::Exact(value) => value.clone(),
            _ => serde_json::from_str(&self.spelled()).unwrap_or_else(|_| self.spelled().into()),
        }
    }

    /// The value as `--set` would take it.
    pub fn spelled(&self) -> String {
        match self {
            Self::Typed(text) => text.clone(),
            Self::Exact(value) => spelled(value),
            Self::Unfit(_) => "?".to_owned(),
        }
    }
}

fn spelled(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) if !items.is_empty() => {
            thousands::spell(&items.iter().map(spelled).collect::<Vec<_>>())
        }
        other => other.to_string(),
    }
}
