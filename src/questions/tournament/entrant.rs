//! An entrant, and the line-ups in which it meets another.

use serde::Deserialize;

use crate::Result;
use crate::any_game::GameKind;
use crate::error::refuse;
use crate::experiment::{Scenario, Variant};
use crate::settings::{Given, normal_path};
use crate::text::{excerpt, listed};

const STRATEGY: &str = "strategy";

/// A way of playing, for a [tournament](crate::experiment::Experiment::tournament).
///
/// It is made from text, such as `standard` or `standard reserve=300`, or from a [`Variant`] whose
/// keys are those of one player.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(from = "Described")]
pub struct Entrant {
    pub(super) name: String,
    /// A change with an empty key is to the game's main setting for a player.
    changes: Vec<(String, Given)>,
}

/// An entrant in JSON: as text, or as a name with changes to the settings.
#[derive(Deserialize)]
#[serde(untagged)]
enum Described {
    Text(String),
    Named { name: String, changes: Variant },
}

impl From<Described> for Entrant {
    fn from(described: Described) -> Self {
        match described {
            Described::Text(text) => text.as_str().into(),
            Described::Named { name, changes } => changes.named(&name).into(),
        }
    }
}

impl From<&str> for Entrant {
    fn from(text: &str) -> Self {
        let mut changes: Vec<(String, String)> = Vec::new();
        for word in text.split_whitespace() {
            match (word.split_once('='), changes.last_mut()) {
                (Some((key, value)), _) => changes.push((key.to_owned(), value.to_owned())),
                (None, Some((_, value))) => value.extend([" ", word]),
                (None, None) => changes.push((String::new(), word.to_owned())),
            }
        }
        let changes = changes.into_iter().map(|(key, value)| (key, Given::Typed(value)));
        Self {
            name: text.split_whitespace().collect::<Vec<_>>().join(" "),
            changes: changes.collect(),
        }
    }
}

impl From<Variant> for Entrant {
    fn from(variant: Variant) -> Self {
        Self { name: variant.name(), changes: variant.changes().to_vec() }
    }
}

impl Entrant {
    /// Its changes, each with its key in the standard spelling.
    fn changes_in(&self, kind: &GameKind) -> Result<Vec<(String, Given)>> {
        let keys = &kind.keys_by_player;
        let Some(first) = keys.first() else {
            refuse!(
                "{} has no setting that goes with a player, so all play alike; give it one with ts.per_player",
                kind.name
            )
        };
        if self.changes.is_empty() {
            refuse!("an entrant needs a strategy, or a setting to change");
        }
        let own = keys.iter().filter(|key| !kind.has_bot_setting(key)).count();
        let main = keys.iter().find(|key| *key == STRATEGY).or(Some(first).filter(|_| own <= 1));
        let change = |(key, value): &(String, Given)| match (normal_path(key), main) {
            (key, Some(main)) if key.is_empty() => Ok((main.clone(), value.clone())),
            (key, _) if kind.blueprint.is_none() || keys.contains(&key) => Ok((key, value.clone())),
            _ => refuse!(
                "the entrant {} must give a setting that goes with a player, as in {first}=...; the game has {}",
                excerpt(&self.name),
                listed(keys, "and")
            ),
        };
        self.changes.iter().map(change).collect()
    }
}

/// The changes that make these entrants the players, for as many as there are.
pub fn line_up<'a>(
    kind: &GameKind,
    base: &Scenario,
    entrants: impl Iterator<Item = &'a Entrant>,
) -> Result<Variant> {
    let mut variant = Variant::new();
    let mut strategies = Vec::new();
    for (number, entrant) in (1..=base.game.players().len()).zip(entrants) {
        let mut strategy = base.game.settings.get(STRATEGY).map(|all| all[0].clone());
        for (key, value) in entrant.changes_in(kind)? {
            match &*key {
                _ if kind.blueprint.is_some() => {
                    variant = variant.given(&format!("{key}.{number}"), value)
                }
                STRATEGY => strategy = Some(value.spelled().into()),
                _ => variant = variant.given(&format!("player{number}.{key}"), value),
            }
        }
        strategies.extend(strategy);
    }
    Ok(if kind.blueprint.is_some() { variant } else { variant.with(STRATEGY, strategies) })
}
