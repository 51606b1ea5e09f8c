//! Settings as a tree of text, in which every node knows where it was written.

use std::fmt::Display;
use std::sync::Arc;

use serde_json::Value as Json;

use super::Given;
use super::keys::{BY_PLAYERS, Item, key_parts, normal_key, normal_path, split_list};
use super::origin::Origin;
use crate::text::excerpt;
use crate::{Error, Result};

const MAX_KEY_PARTS: usize = 4;

/// Settings that were given together: a preset, a file, or some flags. Later layers override.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layer(pub(super) u32);

impl Layer {
    pub(super) const FIRST_PRESET: Self = Self(0);
    pub(super) const OTHER_PRESET: Self = Self(1);
    /// Files that are named by other files take the layers from this one up to `FILE`.
    pub(super) const DEEPEST_FILE: Self = Self(2);
    pub(super) const FILE: Self = Self(40);

    pub(super) fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

/// One setting's value. It knows where it was written, so that an error can point there.
#[derive(Debug, Clone)]
pub struct Node {
    /// The node's key. An item of a list has the list's key.
    pub(super) key: Arc<str>,
    /// The key as a user spelled it, for messages.
    pub(super) typed_key: Option<Arc<str>>,
    pub(super) has_quoted_key: bool,
    pub(super) origin: Origin,
    pub(crate) layer: Layer,
    /// Whether the value is still the preset's.
    pub(super) is_preset: bool,
    pub(super) value: Value,
    /// The node's text in earlier layers, oldest first.
    pub(super) former: Vec<(Layer, String)>,
    /// Whether a key under it names a seat or a player, as in `cash.2`.
    pub(super) has_seats: bool,
    /// Changes to single seats' values, which wait until the number of seats is known.
    pub(super) by_seat: Vec<Node>,
}

/// Numbers are kept as text too, so that one function reads `3`, `"3"` and `$3`.
#[derive(Debug, Clone)]
pub(super) enum Value {
    Text(String, Spelling),
    List(Vec<Node>),
    Table(Vec<Node>),
}

/// How a value was written: bare, in quotes, or in a saved run.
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
            typed_key: None,
            has_quoted_key: false,
            origin,
            layer,
            is_preset,
            value,
            former: Vec::new(),
            has_seats: key == super::CASH,
            by_seat: Vec::new(),
        }
    }

    /// Another value, written in the same place.
    pub(super) fn with(&self, value: Value) -> Self {
        Self::new(self.origin.clone(), self.layer, &self.key, value)
    }

    /// An error that says where this was written.
    pub fn error(&self, problem: impl Display) -> Error {
        let key = self.typed_key.as_ref().unwrap_or(&self.key);
        self.origin.error(problem).amended(|it| it.wording[0] += &format!("{}: ", excerpt(key)))
    }

    /// Tells each node within this one the dotted key that leads to it.
    pub(super) fn note_keys(&mut self, path: Option<&str>) {
        self.origin.key = path.map(Arc::from);
        let within =
            |part: &dyn Display| path.map_or(part.to_string(), |path| format!("{path}.{part}"));
        let (items, entries) = match &mut self.value {
            Value::List(items) => (&mut items[..], &mut [][..]),
            Value::Table(entries) => (&mut [][..], &mut entries[..]),
            Value::Text(..) => Default::default(),
        };
        items.iter_mut().enumerate().for_each(|(place, it)| it.note_keys(Some(&within(&place))));
        entries
            .iter_mut()
            .chain(&mut self.by_seat)
            .for_each(|it| it.note_keys(Some(&within(&it.key))));
    }

    pub(super) fn already_set(&self, earlier: &Self) -> Error {
        let by = if earlier.origin.typed.is_some() { "in" } else { "by" };
        self.error(format!("this is already set {by} {}", earlier.origin.place))
    }

    /// The tree of some full settings, which messages will call `name`.
    pub(super) fn saved(name: &str, key: &str, json: &Json) -> Self {
        let mut tree =
            Self::from_json(&Origin::named(name), Layer::FILE, Spelling::Saved, key, json);
        tree.nest_dotted_keys();
        tree
    }

    /// Makes `{ "a.b" = 1 }` into `{ a = { b = 1 } }`.
    fn nest_dotted_keys(&mut self) {
        let Value::Table(entries) = &mut self.value else { return };
        for entry in entries {
            if let (BY_PLAYERS, Value::Table(tables)) = (&*entry.key, &mut entry.value) {
                tables.iter_mut().for_each(Self::nest_dotted_keys);
            }
            let typed = entry.typed_key.clone().unwrap_or_default();
            let mut parts: Vec<&str> = key_parts(&typed).map(|(part, _)| part).collect();
            let named = |node: Self, key: &str| Self {
                key: normal_key(key).into(),
                typed_key: Some(key.into()),
                ..node
            };
            let Some(last) = parts.pop().filter(|_| !parts.is_empty()) else { continue };
            let wrap =
                |inner: Self, key: &&str| named(inner.with(Value::Table(vec![inner.clone()])), key);
            *entry = parts.iter().rev().fold(named(entry.clone(), last), wrap);
        }
    }

    /// The tree of a JSON value, whose strings get the given `spelling`.
    fn from_json(
        origin: &Origin,
        layer: Layer,
        spelling: Spelling,
        key: &str,
        json: &Json,
    ) -> Self {
        let child = |key: &str, json| Self::from_json(origin, layer, spelling, key, json);
        let value = match json {
            Json::String(text) => Value::Text(text.clone(), spelling),
            Json::Array(items) => Value::List(items.iter().map(|j| child(key, j)).collect()),
            Json::Object(map) => {
                let entry = |(key, json): (&String, _)| Self {
                    typed_key: Some(key.as_str().into()),
                    ..child(&normal_key(key), json)
                };
                Value::Table(map.iter().map(entry).collect())
            }
            other => Value::Text(other.to_string(), Spelling::Bare),
        };
        Self::new(origin.clone(), layer, key, value)
    }

    /// The tree of one change, such as `a.b=1,2`.
    pub(super) fn from_change(
        origin: &str,
        layer: Layer,
        key: &str,
        value: &Given,
    ) -> Result<Self> {
        let origin = Origin { key: Some(normal_path(key).into()), ..Origin::named(origin) };
        let mut keys: Vec<_> = key_parts(key).collect();
        if keys.len() > MAX_KEY_PARTS {
            return Err(origin.error(format!("a key has at most {MAX_KEY_PARTS} parts")));
        }
        let node = |(key, has_quoted_key): (&str, bool), entries| Self {
            typed_key: Some(key.into()),
            has_quoted_key,
            ..Self::new(origin.clone(), layer, &normal_key(key), Value::Table(entries))
        };
        let leaf = node(keys.pop().unwrap_or_default(), Vec::new());
        let leaf = match value {
            Given::Typed(text) => leaf.typed(text),
            Given::Exact(json) if has_a_null(json) => return Err(leaf.error("a value is missing")),
            Given::Exact(json) => Self {
                value: Self::from_json(&origin, layer, Spelling::Quoted, &leaf.key, json).value,
                ..leaf
            },
            Given::Unfit(why) => return Err(leaf.error(why)),
        };
        let parents = keys.into_iter().rev().chain([("rules", false)]);
        Ok(parents.fold(leaf, |child, key| node(key, vec![child])))
    }

    /// Replaces the value with text as it is typed after `--set KEY=`.
    pub(super) fn typed(self, value: &str) -> Self {
        let text = |Item { text, is_after_comma }| match text
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
        {
            Some(inner) => Value::Text(inner.replace("\"\"", "\""), Spelling::Quoted),
            None if is_after_comma => Value::Text(text.to_owned(), Spelling::AfterComma),
            None => Value::Text(text.to_owned(), Spelling::Bare),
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

    /// Whether a user wrote any part of this node, even if only to repeat the preset.
    pub(crate) fn is_written(&self) -> bool {
        self.latest_layer() >= Layer::DEEPEST_FILE || !self.by_seat.is_empty()
    }

    /// Whether it was set on top of the rules, and not by a preset, a file or a saved run.
    pub(crate) fn is_a_change(&self) -> bool {
        self.layer > Layer::FILE
    }

    /// The last layer that changed any part of this node.
    pub(super) fn latest_layer(&self) -> Layer {
        self.entries().iter().map(Self::latest_layer).fold(self.layer, Layer::max)
    }

    /// The text that this node had when `layer` was written.
    pub(crate) fn text_in(&self, layer: Layer) -> Option<&str> {
        self.history().rfind(|&(written, _)| written <= layer).map(|(_, text)| text)
    }

    /// Every text that this node has had, oldest first.
    pub(crate) fn history(&self) -> impl DoubleEndedIterator<Item = (Layer, &str)> {
        let former = self.former.iter().map(|(layer, text)| (*layer, text.as_str()));
        former.chain(self.text().ok().map(|text| (self.layer, text)))
    }

    pub(crate) fn entry(&self, key: &str) -> Option<&Self> {
        self.entries().iter().find(|entry| *entry.key == *key)
    }

    /// The items of the list under a key of this table. There are none if the key is absent.
    pub(crate) fn items_of(&self, key: &str) -> &[Self] {
        self.entry(key).map_or(&[], Self::items)
    }

    pub(crate) fn key(&self) -> &str {
        &self.key
    }
}

fn has_a_null(json: &Json) -> bool {
    match json {
        Json::Array(items) => items.iter().any(has_a_null),
        Json::Object(map) => map.values().any(has_a_null),
        other => other.is_null(),
    }
}
