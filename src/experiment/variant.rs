//! Some changes to an experiment's settings.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::BASE;
use crate::Result;
use crate::any_game::GameKind;
use crate::error::refuse;
use crate::settings::{FullSettings, Given, Settings, normal_path};
use crate::text::excerpt;

pub const MAX_SCENARIOS: usize = 2_500;
/// The key that names a preset or a rules file.
pub const RULES: &str = "rules";

/// Some changes to an experiment's settings. The key `rules` names another preset or rules file.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Changes", into = "Vec<(String, Given)>")]
#[must_use]
pub struct Variant {
    changes: Vec<(String, Given)>,
    name: Option<String>,
    /// What a message puts before a change, such as the flag that gave it.
    source: Option<String>,
}

/// A variant in JSON: as a request gives it, or as a saved run keeps it.
#[derive(Deserialize)]
#[serde(untagged, expecting = "some changes, as in { \"salary\": 3 }")]
enum Changes {
    ByKey(FullSettings),
    AsGiven(Vec<(String, Given)>),
}

impl From<Changes> for Variant {
    fn from(changes: Changes) -> Self {
        match changes {
            Changes::ByKey(changes) => changes.into(),
            Changes::AsGiven(changes) => Self { changes, ..Self::new() },
        }
    }
}

impl From<Variant> for Vec<(String, Given)> {
    fn from(variant: Variant) -> Self {
        variant.changes
    }
}

impl From<FullSettings> for Variant {
    fn from(changes: FullSettings) -> Self {
        changes.into_iter().fold(Self::new(), |variant, (key, value)| variant.with(&key, value))
    }
}

impl Variant {
    /// A variant with no changes yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a change, as [`Settings::with`] takes it.
    pub fn with(mut self, key: &str, value: impl Serialize) -> Self {
        self.changes.extend(Given::each_of(key, value));
        self
    }

    /// Adds a change, as [`Settings::set`] takes it.
    pub fn set(mut self, key: &str, value: impl Display) -> Self {
        self.changes.push((key.to_owned(), Given::Typed(value.to_string())));
        self
    }

    /// A variant for each value of a setting, which is an axis of a
    /// [sweep](super::Experiment::sweep).
    pub fn each(key: &str, values: impl IntoIterator<Item = impl Serialize>) -> Vec<Self> {
        let values = values.into_iter().take(MAX_SCENARIOS + 1);
        values.map(|value| Self::new().with(key, value)).collect()
    }

    /// An axis of a setting's present value, give or take so much. It never crosses zero. In the key
    /// of any axis, `*` stands for every row of a sheet or a dict.
    pub fn around(key: &str, reach: f64) -> Vec<Self> {
        vec![Self::new().set(key, format!("+-{reach}"))]
    }

    /// Names the variant. Its changes then get no columns in the table.
    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..self }
    }

    pub(crate) fn given_by(self, source: &str) -> Self {
        Self { source: Some(source.to_owned()), ..self }
    }

    /// A variant with the changes of both.
    pub(crate) fn and(&self, other: &Self) -> Self {
        let is_named = self.name.is_some() || other.name.is_some();
        let names = [self, other].into_iter().filter(|it| **it != Self::new()).map(Self::name);
        Self {
            changes: [&self.changes[..], &other.changes].concat(),
            name: is_named.then(|| names.collect::<Vec<_>>().join(" ")),
            source: self.source.clone().or(other.source.clone()),
        }
    }

    /// Its name in the column `scenario`.
    pub fn name(&self) -> String {
        if let Some(name) = &self.name {
            return name.clone();
        }
        let words: Vec<_> =
            self.changes.iter().map(|(key, value)| format!("{key}={}", value.spelled())).collect();
        if words.is_empty() { BASE.to_owned() } else { words.join(" ") }
    }

    pub(crate) fn is_named(&self) -> bool {
        self.name.is_some()
    }

    /// The keys that the variant changes, in their standard spelling.
    pub(crate) fn keys(&self) -> impl Iterator<Item = String> {
        self.changes.iter().map(|(key, _)| normal_path(key))
    }

    pub(crate) fn changes(&self) -> &[(String, Given)] {
        &self.changes
    }

    pub(crate) fn given(mut self, key: &str, value: Given) -> Self {
        self.changes.push((key.to_owned(), value));
        self
    }

    /// Another change, from the same source.
    pub(crate) fn changing(&self, key: &str, value: Given) -> Self {
        Self { source: self.source.clone(), ..Self::new() }.given(key, value)
    }

    pub(crate) fn value(&self, key: &str) -> Option<String> {
        let key = normal_path(key);
        let change = self.changes.iter().find(|(typed, _)| normal_path(typed) == key);
        change.map(|(_, value)| value.spelled())
    }

    /// How a message quotes `words` of this variant: after the flag that gave them, if there is
    /// one.
    pub(crate) fn blame(&self, words: &str) -> String {
        let source = self.source.as_ref().map(|source| format!("{source} "));
        excerpt(&(source.unwrap_or_default() + words))
    }

    /// The `settings` with this variant's changes, except those whose keys are `skipped`.
    pub(crate) fn applied_to(
        &self,
        mut settings: Settings,
        skipped: &[&str],
        kind: &GameKind,
        encoding: Option<&str>,
    ) -> Result<Settings> {
        for (index, (key, value)) in self.changes.iter().enumerate() {
            let origin = self.blame(&format!("{key}={}", value.spelled()));
            settings = match normal_path(key) {
                path if self.keys().take(index).any(|earlier| earlier == path) => {
                    refuse!("{origin}: this setting is given twice")
                }
                path if skipped.contains(&path.as_str()) => settings,
                path if path == RULES => settings.rebased(kind.rules(&value.spelled(), encoding)?),
                _ => settings.set_by(origin, key, value.clone()),
            };
        }
        Ok(settings)
    }
}
