//! Settings as a tree of text, in which every node knows where it was written.

use std::fmt::Display;
use std::sync::Arc;

use super::Given;
use super::cash::CASH;
use super::keys::{Item, key_parts, normal_key, split_list};
use super::origin::Origin;
use crate::text::{advice, excerpt, fold, squash};
use crate::{Error, Result};

const MAX_KEY_PARTS: usize = 4;

/// What was written together: a preset, a file, or some flags. A later layer overrides an earlier.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layer(pub(super) u32);

impl Layer {
    pub(super) const FIRST_PRESET: Self = Self(0);
    pub(super) const OTHER_PRESET: Self = Self(1);
    /// Below the file that was named lie those that it names, down to this one.
    pub(super) const DEEPEST_FILE: Self = Self(2);
    pub(super) const FILE: Self = Self(40);
}

/// One setting's value, which knows where it was written. Its readers blame that place.
#[derive(Debug, Clone)]
pub struct Node {
    /// Its key, or that of the list that it is in.
    pub(super) key: Arc<str>,
    pub(super) has_quoted_key: bool,
    origin: Origin,
    pub(crate) layer: Layer,
    /// Whether it still says what the preset says.
    pub(super) is_preset: bool,
    pub(super) value: Value,
    /// What it said in earlier layers, oldest first.
    former: Vec<(Layer, String)>,
    /// Changes to single seats' cash, which wait until the number of seats is known.
    pub(super) by_seat: Vec<Node>,
}

/// Numbers are text too, so that `3`, `"3"` and `$3` meet in one reader.
#[derive(Debug, Clone)]
pub(super) enum Value {
    Text(String, Spelling),
    List(Vec<Node>),
    Table(Vec<Node>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Bare,
    /// Bare, and with no space after the comma before it.
    AfterComma,
    Quoted,
    /// From a saved run, so it is to be taken exactly as it is.
    Saved,
}

impl Node {
    pub(super) fn new(origin: Origin, layer: Layer, key: &str, value: Value) -> Self {
        let is_preset = layer < Layer::DEEPEST_FILE;
        Self {
            key: key.into(),
            has_quoted_key: false,
            origin,
            layer,
            is_preset,
            value,
            former: Vec::new(),
            by_seat: Vec::new(),
        }
    }

    /// Another value, written in the same place.
    pub(super) fn with(&self, value: Value) -> Self {
        Self::new(self.origin.clone(), self.layer, &self.key, value)
    }

    /// An error that says where this was written.
    pub fn error(&self, problem: impl Display) -> Error {
        self.origin.error(format_args!("{}: {problem}", excerpt(&self.key)))
    }

    pub(super) fn already_set(&self, earlier: &Self) -> Error {
        let by = if earlier.origin.typed.is_some() { "in" } else { "by" };
        self.error(format!("this is already set {by} {}", earlier.origin.place))
    }

    /// Its strings get the `spelling`.
    pub(super) fn from_json(
        origin: &Origin,
        layer: Layer,
        spelling: Spelling,
        key: &str,
        json: &serde_json::Value,
    ) -> Self {
        let child = |key: &str, json| Self::from_json(origin, layer, spelling, key, json);
        let value = match json {
            serde_json::Value::String(text) => Value::Text(text.clone(), spelling),
            serde_json::Value::Array(items) => {
                Value::List(items.iter().map(|j| child(key, j)).collect())
            }
            serde_json::Value::Object(map) => {
                Value::Table(map.iter().map(|(k, j)| child(&normal_key(k), j)).collect())
            }
            other => Value::Text(other.to_string(), Spelling::Bare),
        };
        Self::new(origin.clone(), layer, key, value)
    }

    /// The tree of `a.b=1,2`.
    pub(super) fn from_change(
        origin: &str,
        layer: Layer,
        key: &str,
        value: &Given,
    ) -> Result<Self> {
        let origin = Origin::named(origin);
        let mut keys: Vec<_> = key_parts(key).collect();
        if keys.len() > MAX_KEY_PARTS {
            return Err(origin.error(format!("a key has at most {MAX_KEY_PARTS} parts")));
        }
        let node = |(key, has_quoted_key): (String, bool), entries| Self {
            has_quoted_key,
            ..Self::new(origin.clone(), layer, &key, Value::Table(entries))
        };
        let leaf = node(keys.pop().unwrap_or_default(), Vec::new());
        let leaf = match value {
            Given::Typed(text) => leaf.typed(text),
            Given::Exact(json) if has_a_gap(json) => return Err(leaf.error("a value is missing")),
            Given::Exact(json) => Self {
                value: Self::from_json(&origin, layer, Spelling::Quoted, &leaf.key, json).value,
                ..leaf
            },
            Given::Unfit(why) => return Err(leaf.error(why)),
        };
        let parents = keys.into_iter().rev().chain([("rules".to_owned(), false)]);
        Ok(parents.fold(leaf, |child, key| node(key, vec![child])))
    }

    /// With a value as it is typed after `--set KEY=`.
    pub(super) fn typed(self, value: &str) -> Self {
        let text = |item: Item<'_>| match item
            .text
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
        {
            Some(inner) => Value::Text(inner.replace("\"\"", "\""), Spelling::Quoted),
            None if item.is_after_comma => Value::Text(item.text.to_owned(), Spelling::AfterComma),
            None => Value::Text(item.text.to_owned(), Spelling::Bare),
        };
        let bracketed = value.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let value = match split_list(bracketed.unwrap_or(value))[..] {
            [only] if bracketed.is_none() => text(only),
            [only] if only.text.is_empty() => Value::List(Vec::new()),
            ref items => Value::List(items.iter().map(|&item| self.with(text(item))).collect()),
        };
        Self { value, ..self }
    }

    pub(super) fn remove(&mut self, key: &str) -> Option<Self> {
        let Value::Table(entries) = &mut self.value else { return None };
        Some(entries.remove(entries.iter().position(|entry| *entry.key == *key)?))
    }

    /// Lays `top` over this. Tables merge, and a table over a list changes the items it names.
    pub(crate) fn overlay(&mut self, mut top: Self) -> Result<()> {
        match (&mut self.value, &mut top.value) {
            (Value::Table(entries), Value::Table(changes)) => {
                for change in changes.drain(..) {
                    match entries.iter_mut().find(|entry| entry.key == change.key) {
                        Some(entry) => entry.overlay(change)?,
                        None => entries.push(change),
                    }
                }
            }
            (_, Value::Table(changes)) if *self.key == *CASH => {
                for change in changes.drain(..) {
                    if let Some(twin) = self
                        .by_seat
                        .iter()
                        .find(|it| (&it.key, it.layer) == (&change.key, change.layer))
                    {
                        return Err(change.already_set(twin));
                    }
                    self.by_seat.push(change);
                }
            }
            (Value::List(items), Value::Table(changes)) => {
                self.is_preset &= top.is_preset;
                for change in changes.drain(..) {
                    for item in
                        change.picks_from(items, &self.key).map_err(|why| change.error(why))?
                    {
                        items[item].overlay(change.clone())?;
                    }
                }
            }
            _ if self.layer == top.layer => return Err(top.already_set(self)),
            _ => {
                let old = self.text().ok().map(str::to_owned);
                top.is_preset |= self.is_preset && old.as_ref().is_some_and(|old| top.is(old));
                top.by_seat = std::mem::take(&mut self.by_seat);
                top.former = std::mem::take(&mut self.former);
                top.former.extend(old.map(|old| (self.layer, old)));
                *self = top;
            }
        }
        Ok(())
    }

    /// Whether a user wrote it or any part of it, even if only to repeat the preset.
    pub(crate) fn is_written(&self) -> bool {
        self.latest_layer() >= Layer::DEEPEST_FILE || !self.by_seat.is_empty()
    }

    /// The last layer that changed anything in it.
    pub(super) fn latest_layer(&self) -> Layer {
        match &self.value {
            Value::Table(entries) => {
                entries.iter().map(Self::latest_layer).fold(self.layer, Layer::max)
            }
            _ => self.layer,
        }
    }

    /// What it said when a layer was written.
    pub(crate) fn text_in(&self, layer: Layer) -> Option<&str> {
        self.history().rfind(|&(written, _)| written <= layer).map(|(_, text)| text)
    }

    /// All that it has said, oldest first.
    pub(crate) fn history(&self) -> impl DoubleEndedIterator<Item = (Layer, &str)> {
        let former = self.former.iter().map(|(layer, text)| (*layer, text.as_str()));
        former.chain(self.text().ok().map(|text| (self.layer, text)))
    }

    /// An entry of a table, or the items of a list that a key means.
    pub(super) fn children(&self, key: &str, has_quoted_key: bool) -> Vec<&Self> {
        let Value::List(items) = &self.value else { return self.entry(key).into_iter().collect() };
        if *self.key == *CASH {
            return key
                .parse::<usize>()
                .ok()
                .and_then(|seat| items.get(seat.checked_sub(1)?))
                .into_iter()
                .collect();
        }
        let asking = Self {
            key: key.into(),
            has_quoted_key,
            layer: Layer(self.layer.0 + 1),
            ..self.with(Value::List(Vec::new()))
        };
        asking
            .picks_from(items, &self.key)
            .unwrap_or_default()
            .into_iter()
            .map(|item| &items[item])
            .collect()
    }

    pub(crate) fn entry(&self, key: &str) -> Option<&Self> {
        let Value::Table(entries) = &self.value else { return None };
        entries.iter().find(|entry| *entry.key == *key)
    }

    fn name(&self) -> Option<&Self> {
        self.entry("name").or(self.entry("player"))
    }

    /// The items that this node's key means: one by its number, by the name that it had before this
    /// layer or has had at all, or by its kind; or else all of a colour.
    fn picks_from(&self, items: &[Self], list: &str) -> std::result::Result<Vec<usize>, String> {
        // A dot would split the key, so "St James Place" must do for "St. James Place".
        let plain = |name: &str| fold(&name.replace('.', ""));
        let is_key = |name: &str| plain(name) == plain(&self.key);
        let before = Layer(self.layer.0.saturating_sub(1));
        type Test<'a> = &'a dyn Fn(&Node) -> Option<bool>;
        let tests: [Test<'_>; 3] = [
            &|item| item.name()?.text_in(before).map(is_key),
            &|item| Some(item.name()?.history().any(|(_, name)| is_key(name))),
            &|item| item.entry("kind")?.text_in(before).map(is_key),
        ];
        let of_the_colour: Test<'_> =
            &|item| Some(squash(item.entry("colour")?.text_in(before)?) == squash(&self.key));
        let passing = |test: Test<'_>| -> Vec<usize> {
            (0..items.len()).filter(|&item| test(&items[item]) == Some(true)).collect()
        };
        let named = || tests.into_iter().map(passing).find(|found| !found.is_empty());
        if let Ok(number) = self.key.parse::<usize>()
            && !(self.has_quoted_key && named().is_some())
        {
            let problem = || format!("`{list}` has {} items, numbered from 0", items.len());
            return if number < items.len() { Ok(vec![number]) } else { Err(problem()) };
        }
        match named().as_deref() {
            Some(&[item]) => Ok(vec![item]),
            Some(_) => Err(format!("several items of `{list}` have this name; use a number")),
            None if !passing(of_the_colour).is_empty() => Ok(passing(of_the_colour)),
            None => {
                let mut names: Vec<_> =
                    items.iter().filter_map(|item| item.name()?.text().ok()).collect();
                names.extend(items.iter().filter_map(|item| item.entry("colour")?.text().ok()));
                names.dedup();
                Err(format!("no item of `{list}` has this name; {}", advice(&self.key, &names)))
            }
        }
    }
}

fn has_a_gap(json: &serde_json::Value) -> bool {
    match json {
        serde_json::Value::Array(items) => items.iter().any(has_a_gap),
        serde_json::Value::Object(map) => map.values().any(has_a_gap),
        other => other.is_null(),
    }
}
