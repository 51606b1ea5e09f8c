//! Settings as a tree of text, in which every node knows where it was written.

use std::fmt::Display;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::tidy::is_blank;
use crate::text::{advice, excerpt, fold};
use crate::{Error, Result};

const MAX_KEY_PARTS: usize = 4;

#[derive(Debug, Clone)]
pub struct Node {
    /// Its key, or that of the list that it is in.
    pub(super) key: Arc<str>,
    /// A file and line, or a flag.
    origin: Arc<str>,
    /// Whether it still says what the preset says.
    pub(super) is_preset: bool,
    pub(super) value: Value,
}

/// Numbers are text too, so that `3`, `"3"` and `$3` meet in one reader.
#[derive(Debug, Clone)]
pub(super) enum Value {
    Text(String),
    List(Vec<Node>),
    Table(Vec<Node>),
}

/// A key as the readers spell it.
fn normal_key(key: &str) -> String {
    match fold(key).replace(' ', "_") {
        key if key == "color" || key.ends_with("colors") => key.replace("color", "colour"),
        key => key,
    }
}

/// The same for each part of a dotted key.
pub fn normal_path(path: &str) -> String {
    key_parts(path).collect::<Vec<_>>().join(".")
}

/// Splits at dots, except one in double quotes or before a space: `board.St. James Place.price`.
fn key_parts(path: &str) -> impl Iterator<Item = String> {
    let (mut quoted, mut following) = (false, path.chars().skip(1));
    let is_separator = move |c: char| {
        quoted ^= c == '"';
        (following.next() != Some(' ')) && c == '.' && !quoted
    };
    path.split(is_separator).map(|part| normal_key(part.trim().trim_matches('"')))
}

/// Splits at commas, except those within double quotes or square brackets.
pub fn split_list(text: &str) -> Vec<&str> {
    let (mut depth, mut quoted) = (0, false);
    let is_separator = |c: char| {
        quoted ^= c == '"';
        if !quoted {
            depth += i32::from(c == '[') - i32::from(c == ']');
        }
        c == ',' && depth == 0 && !quoted
    };
    text.split(is_separator).map(str::trim).collect()
}

impl Node {
    fn new(origin: &str, key: &str, value: Value) -> Self {
        Self { key: key.into(), origin: origin.into(), is_preset: false, value }
    }

    /// An error that says where this was written.
    pub fn error(&self, problem: impl Display) -> Error {
        Error::Input(format!("{}: {}: {problem}", self.origin, excerpt(&self.key)))
    }

    pub(super) fn from_toml(name: &str, text: &str, is_preset: bool) -> Result<Self> {
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        let file = TomlFile { name, text, line_ends, is_preset };
        let table = DeTable::parse(text).map_err(|error| {
            let line = file.line(error.span().map_or(0, |span| span.start));
            let shown = excerpt(text.lines().nth(line - 1).unwrap_or_default().trim());
            let cause = excerpt(error.message());
            Error::Input(format!("{name}, line {line}: cannot read `{shown}`: {cause}"))
        })?;
        Ok(Self::new(name, "rules", file.table(table.get_ref())?))
    }

    pub(super) fn from_json(origin: &str, key: &str, json: &serde_json::Value) -> Self {
        let child = |key, json| Self::from_json(origin, key, json);
        let value = match json {
            serde_json::Value::String(text) => Value::Text(text.clone()),
            serde_json::Value::Array(items) => {
                Value::List(items.iter().map(|j| child(key, j)).collect())
            }
            serde_json::Value::Object(map) => {
                Value::Table(map.iter().map(|(k, j)| child(k, j)).collect())
            }
            other => Value::Text(other.to_string()),
        };
        Self::new(origin, key, value)
    }

    /// The tree of `a.b=1,2`.
    pub(super) fn from_change(origin: &str, key: &str, value: &str) -> Result<Self> {
        let mut keys: Vec<String> = key_parts(key).collect();
        if keys.len() > MAX_KEY_PARTS {
            return Err(Error::Input(format!("{origin}: a key has at most {MAX_KEY_PARTS} parts")));
        }
        let key = keys.pop().unwrap_or_default();
        let text = |item: &str| {
            let inner = item.strip_prefix('"').and_then(|item| item.strip_suffix('"'));
            Value::Text(inner.map_or(item.to_owned(), |inner| inner.replace("\"\"", "\"")))
        };
        let list = |items: &str| {
            let items = split_list(items).into_iter().filter(|_| !items.trim().is_empty());
            Value::List(items.map(|item| Self::new(origin, &key, text(item))).collect())
        };
        let value = match value.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(items) => list(items),
            None if split_list(value).len() > 1 => list(value),
            None => text(value.trim()),
        };
        let parents = keys.iter().rev().map(String::as_str).chain(["rules"]);
        let wrap = |child, key| Self::new(origin, key, Value::Table(vec![child]));
        Ok(parents.fold(Self::new(origin, &key, value), wrap))
    }

    pub(super) fn remove(&mut self, key: &str) -> Option<Self> {
        let Value::Table(entries) = &mut self.value else { return None };
        Some(entries.remove(entries.iter().position(|entry| *entry.key == *key)?))
    }

    /// Lays `top` over this. Tables merge, and a table over a list changes the items it names.
    pub(super) fn overlay(&mut self, top: Self) -> Result<()> {
        match (&mut self.value, top.value) {
            (Value::Table(entries), Value::Table(changes)) => {
                for change in changes {
                    match entries.iter_mut().find(|entry| entry.key == change.key) {
                        Some(entry) => entry.overlay(change)?,
                        None => entries.push(change),
                    }
                }
            }
            (Value::List(items), Value::Table(changes)) => {
                self.is_preset = false;
                for change in changes {
                    let item = item_named(items, &change.key, &self.key)
                        .map_err(|why| change.error(why))?;
                    items[item].overlay(change)?;
                }
            }
            (old, value) => {
                let same =
                    matches!((old, &value), (Value::Text(a), Value::Text(b)) if fold(a) == fold(b));
                *self = Self { value, is_preset: top.is_preset || same && self.is_preset, ..top };
            }
        }
        Ok(())
    }

    /// An entry of a table, or an item of a list by its name or number.
    pub(super) fn child(&self, key: &str) -> Option<&Self> {
        match &self.value {
            Value::Table(entries) => entries.iter().find(|entry| *entry.key == *key),
            Value::List(items) => items.get(item_named(items, key, &self.key).ok()?),
            Value::Text(_) => None,
        }
    }

    fn name(&self) -> Option<&str> {
        let Value::Table(entries) = &self.value else { return None };
        let entry = |key: &str| entries.iter().find(|entry| *entry.key == *key);
        entry("name").or(entry("player"))?.text().ok()
    }
}

/// The index of the item whose name or number is `key`.
fn item_named(items: &[Node], key: &str, list: &str) -> std::result::Result<usize, String> {
    if let Ok(number) = key.parse::<usize>() {
        let problem = || format!("`{list}` has {} items, numbered from 0", items.len());
        return if number < items.len() { Ok(number) } else { Err(problem()) };
    }
    // A dot would split the key, so "St James Place" must do for "St. James Place".
    let plain = |name: &str| fold(&name.replace('.', ""));
    let is_named = |&item: &usize| items[item].name().is_some_and(|name| plain(name) == plain(key));
    match (0..items.len()).filter(is_named).collect::<Vec<_>>()[..] {
        [item] => Ok(item),
        [] => {
            let names: Vec<&str> = items.iter().filter_map(Node::name).collect();
            Err(format!("no item of `{list}` has this name; {}", advice(key, &names)))
        }
        _ => Err(format!("several items of `{list}` have this name; use a number")),
    }
}

struct TomlFile<'a> {
    name: &'a str,
    text: &'a str,
    line_ends: Vec<usize>,
    is_preset: bool,
}

impl TomlFile<'_> {
    fn line(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    fn node(&self, key: &str, offset: usize, toml: &Spanned<DeValue<'_>>) -> Result<Node> {
        let value = match toml.get_ref() {
            DeValue::String(text) => Value::Text(text.trim_matches(is_blank).to_owned()),
            DeValue::Table(table) => self.table(table)?,
            DeValue::Array(items) => {
                let items = items.iter().map(|item| self.node(key, item.span().start, item));
                Value::List(items.collect::<Result<_>>()?)
            }
            _ => Value::Text(self.text.get(toml.span()).unwrap_or_default().to_owned()),
        };
        let origin = format!("{}, line {}", self.name, self.line(offset));
        Ok(Node { is_preset: self.is_preset, ..Node::new(&origin, key, value) })
    }

    fn table(&self, table: &DeTable<'_>) -> Result<Value> {
        const MAX_KEYS: usize = 200;
        let mut entries: Vec<Node> = Vec::new();
        for (key, value) in table {
            let entry = self.node(&normal_key(key.get_ref()), key.span().start, value)?;
            if let Some(earlier) = entries.iter().find(|earlier| earlier.key == entry.key) {
                return Err(entry.error(format!("this is already set in {}", earlier.origin)));
            }
            if entries.len() == MAX_KEYS {
                return Err(entry.error(format!("a table may have at most {MAX_KEYS} keys")));
            }
            entries.push(entry);
        }
        Ok(Value::Table(entries))
    }
}
