//! Reading a table key by key, so that none is ignored.

use std::path::PathBuf;

use serde::Serialize;

use super::entries::Entries;
use super::tree::{Layer, Value};
use super::{FullSettings, Node};
use crate::bots::Bots;
use crate::text::{distinct, near_miss};
use crate::{Error, Player, Result};

/// A table of settings being read. It writes down each value in its standard spelling as it goes,
/// and a key that nothing asks for is refused.
#[derive(Debug)]
pub struct Fields {
    table: Node,
    asked: Vec<String>,
    /// Keys from before this layer belong to something that has been replaced.
    replaced_in: Option<Layer>,
    pub(crate) read: ReadSettings,
    /// The names that [`strategies`](Self::strategies) takes beside the game's own.
    pub(crate) own_strategies: Vec<String>,
    /// The trained bots that the setting `bot` may name.
    pub(crate) bots: Bots,
}

/// The result of reading a table of settings.
#[derive(Debug, Clone, Default)]
pub struct ReadSettings {
    pub full: FullSettings,
    /// Keys that were read, but whose effect is all in other keys.
    pub absorbed: FullSettings,
    pub warnings: Vec<crate::Mistake>,
    /// The settings that are sheets or dicts.
    pub entries: Vec<Entries>,
    /// The files that settings name, such as sheets and bots.
    pub other_files: Vec<PathBuf>,
    /// The players who have a strategy of the user's own, with its name.
    pub own_strategies: Vec<(Player, String)>,
    /// The trained bots that play.
    pub bots: Bots,
    /// The names of those that play, and that a question trains.
    pub bots_to_train: Vec<&'static str>,
}

impl Node {
    pub(super) fn fields(&self) -> Result<Fields> {
        match self.value {
            Value::Table(_) => Ok(Fields {
                table: self.clone(),
                asked: Vec::new(),
                replaced_in: None,
                read: ReadSettings::default(),
                own_strategies: Vec::new(),
                bots: Bots::new(),
            }),
            _ => Err(self.error("takes keys of its own, as in { key = value }")),
        }
    }
}

impl Fields {
    pub(crate) fn entry(&self, key: &str) -> Option<&Node> {
        self.table.entry(key)
    }

    /// The items of the list under a key. There are none if the key is absent.
    pub(crate) fn items_of(&self, key: &str) -> &[Node] {
        self.table.items_of(key)
    }

    fn unread(&self) -> impl Iterator<Item = &Node> {
        let is_asked = |entry: &Node| self.asked.iter().any(|key| key == entry.key());
        let entries = self.table.entries().iter();
        entries.filter(move |entry| Some(entry.layer) >= self.replaced_in && !is_asked(entry))
    }

    /// If a later layer has changed this key, such as a space's `kind`, the keys of earlier layers
    /// belong to the old kind, and need not be read.
    pub(crate) fn replace_by(&mut self, key: &str) {
        let is_an_override = |entry: &&Node| {
            let was = self.table.entries().iter().any(|other| other.layer < entry.layer);
            was && entry.history().rev().nth(1).is_none_or(|(_, former)| !entry.is(former))
        };
        let layer = self.entry(key).filter(is_an_override).map(|entry| entry.layer);
        self.replaced_in = self.replaced_in.max(layer);
    }

    /// Of some keys that exclude each other, gives the one that was written last.
    pub(crate) fn latest<'k>(&mut self, keys: &[&'k str]) -> Option<&'k str> {
        let given = keys.iter().rev().filter_map(|&key| Some((key, self.entry(key)?.layer)));
        let (latest, layer) = given.max_by_key(|&(_, layer)| layer)?;
        for key in keys {
            if self.entry(key).is_some_and(|entry| entry.layer < layer) {
                self.take(key);
            }
        }
        Some(latest)
    }

    pub(super) fn take(&mut self, key: &str) -> Option<Node> {
        self.asked.push(key.to_owned());
        self.entry(key).cloned()
    }

    /// Whether the key is there.
    pub fn has(&self, key: &str) -> bool {
        self.entry(key).is_some()
    }

    /// Whether the user has left this key as the preset has it.
    pub fn is_preset(&self, key: &str) -> bool {
        self.entry(key).is_none_or(|entry| entry.is_preset)
    }

    /// An error at the key, or at the table if the key is not there.
    pub fn error(&self, key: &str, problem: impl std::fmt::Display) -> Error {
        self.entry(key).unwrap_or(&self.table).error(problem)
    }

    /// Like [`error`](Self::error), for what is allowed but probably not meant.
    pub fn warn(&mut self, key: &str, doubt: impl std::fmt::Display) {
        self.read.warnings.extend(self.error(key, doubt).mistakes());
    }

    pub(crate) fn warn_at(&mut self, node: &Node, doubt: impl std::fmt::Display) {
        self.read.warnings.extend(node.error(doubt).mistakes());
    }

    /// Records the value that the full settings have for a key, in place of what was read.
    pub fn settle(&mut self, key: &str, value: impl Serialize) {
        self.asked.push(key.to_owned());
        self.read.full.insert(key.to_owned(), serde_json::json!(value));
    }

    /// Like `settle`, for a key of a list's item that can be understood only after the whole list.
    pub(crate) fn settle_in(&mut self, list: &str, item: usize, key: &str, value: impl Serialize) {
        self.read.full[list][item][key] = serde_json::json!(value);
    }

    /// Leaves a key out of the full settings, because other keys already show its whole effect.
    pub(crate) fn absorb(&mut self, key: &str) {
        self.read.absorbed.extend(self.read.full.shift_remove_entry(key));
    }

    /// Skips a key that can have no effect, and refuses it if the user has changed it.
    pub(crate) fn rule_out(&mut self, key: &str, reason: &str) -> Result<()> {
        match self.take(key) {
            Some(entry) if !entry.is_preset || !entry.by_seat.is_empty() => {
                Err(entry.error(reason))
            }
            _ => Ok(()),
        }
    }

    /// Reads a key that may be absent.
    pub fn get<T: Serialize>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Node) -> Result<T>,
    ) -> Result<Option<T>> {
        let value = self.take(key).map(|entry| read(&entry)).transpose()?;
        Ok(value.inspect(|value| self.settle(key, value)))
    }

    /// Reads a key that has a default.
    pub fn get_or<T: Serialize>(
        &mut self,
        key: &str,
        default: T,
        read: impl FnOnce(&Node) -> Result<T>,
    ) -> Result<T> {
        let value = self.get(key, read)?.unwrap_or(default);
        self.settle(key, &value);
        Ok(value)
    }

    /// Reads a key that must be there, if only in the first preset.
    pub fn need<T: Serialize>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Node) -> Result<T>,
    ) -> Result<T> {
        self.get(key, read)?.ok_or_else(|| self.missing(key))
    }

    /// The error for a key that must be there. It blames a misspelling if it finds one.
    pub(crate) fn missing(&self, key: &str) -> Error {
        match self.unread().find(|entry| near_miss(&entry.key, &[key]).is_some()) {
            Some(slip) => slip.error(format!("unknown key; did you mean \"{key}\"?")),
            None => self.table.error(format!("`{key}` is missing")),
        }
    }

    /// Reads the table under a key, or an empty one if there is none.
    pub fn table<T>(&mut self, key: &str, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let empty = self.table.with(Value::Table(Vec::new()));
        let mut fields = self.take(key).unwrap_or(empty).fields()?;
        let value = read(&mut fields)?;
        let full = self.close(fields)?;
        self.settle(key, full);
        Ok(value)
    }

    /// Reads a list of at most `most` tables.
    pub fn tables<T>(
        &mut self,
        key: &str,
        most: usize,
        mut read: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let list = self.take(key).ok_or_else(|| self.missing(key))?;
        if list.text().is_ok_and(|text| text.contains('.')) {
            return Err(list.error("only a rules file can name a file here; a board in CSV can also be the rules itself"));
        }
        if list.items().len() > most {
            return Err(list.error(format!("has {} items; the most is {most}", list.items().len())));
        }
        let read_item = |item: &Node| {
            let mut fields = item.fields()?;
            Ok((read(&mut fields)?, self.close(fields)?))
        };
        let (values, full): (Vec<T>, Vec<FullSettings>) =
            list.items().iter().map(read_item).collect::<Result<_>>()?;
        self.settle(key, full);
        Ok(values)
    }

    fn close(&mut self, inner: Self) -> Result<FullSettings> {
        let ReadSettings { full, warnings, .. } = inner.finish()?;
        self.read.warnings.extend(warnings);
        Ok(full)
    }

    /// An error for each key that was not asked for. Those keys then count as read.
    pub(crate) fn unknown_keys(&mut self) -> Vec<Error> {
        let known = distinct(self.asked.iter().map(String::as_str));
        let within = match &*self.table.key {
            "rules" => String::new(),
            table => format!(" in `{table}`"),
        };
        let refusal = |unknown: &Node| {
            (
                unknown.key.to_string(),
                unknown.error(format!("unknown key{within}")).not_among(&unknown.key, &known),
            )
        };
        let (keys, errors): (Vec<_>, _) = self.unread().map(refusal).unzip();
        self.asked.extend(keys);
        errors
    }

    /// Refuses any key that was not asked for.
    pub(crate) fn finish(mut self) -> Result<ReadSettings> {
        self.unknown_keys().into_iter().next().map_or(Ok(self.read), Err)
    }
}
