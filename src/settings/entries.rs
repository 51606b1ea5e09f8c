//! A setting that is a sheet or a dict. Each of its entries is a setting too: `cards.Ogre.cost`.

use std::sync::{Arc, OnceLock};

use serde_json::{Map, Value};

use super::full::toml_key;
use super::keys::{item_name, key_parts, normal_key};
use super::tree::Node;
use crate::Result;
use crate::text::{alphanumeric, excerpt, squash, suggestion};

/// A suggestion lists no more names than this.
const MAX_SUGGESTED: usize = 20;

/// The names that lead to one entry.
pub type Path = Vec<String>;

/// A sheet or a dict in one scenario. The scenarios share its `base`, however large that is.
#[derive(Debug, Clone)]
pub struct Entries {
    pub key: String,
    base: Arc<Value>,
    pub changes: Vec<(Path, Value)>,
    /// For a sheet, the heading of the column of names.
    pub heading: Option<String>,
    whole: OnceLock<Value>,
}

/// The entries that a part of a key names.
fn namesakes<'m>(map: &'m Map<String, Value>, typed: &str) -> Vec<(&'m String, &'m Value)> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(u8::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase())
    }
    let wanted = item_name(&normal_key(typed));
    let is_it = |(name, _): &(&String, _)| typed == "*" || item_name(&normal_key(name)) == wanted;
    // To fold every name of a long sheet would take longer than its games, so the likely ones come first.
    let likely = map.iter().filter(|(name, _)| typed != "*" && letters(name).eq(letters(typed)));
    let found: Vec<_> = likely.filter(is_it).collect();
    let found = if found.is_empty() { map.iter().filter(is_it).collect() } else { found };
    if !found.is_empty() {
        return found;
    }
    // A game in Python has the heading "Grip %" as `grip`, so that is a name for it too.
    let is_its_attribute = |(name, _): &(&String, _)| alphanumeric(name) == squash(typed);
    Some(map.iter().filter(is_its_attribute).collect::<Vec<_>>())
        .filter(|it| it.len() == 1)
        .unwrap_or_default()
}

/// Each plain value within a value, with its path.
fn leaves(value: &Value) -> Vec<(Path, &Value)> {
    let Value::Object(map) = value else { return vec![(Path::new(), value)] };
    let within = map.iter().flat_map(|(name, inner)| {
        leaves(inner).into_iter().map(|(path, leaf)| ([vec![name.clone()], path].concat(), leaf))
    });
    within.collect()
}

impl Entries {
    pub fn new(key: &str, base: Arc<Value>, heading: Option<String>) -> Self {
        Self { key: key.to_owned(), base, changes: Vec::new(), heading, whole: OnceLock::new() }
    }

    /// The same entries as changes to the `usual` ones, if they have the same names in the same order.
    pub fn rebased(&self, usual: &Arc<Value>) -> Option<Self> {
        let [ours, theirs] = [self.whole(), usual].map(leaves);
        ours.iter().map(|it| &it.0).eq(theirs.iter().map(|it| &it.0)).then_some(())?;
        let changed = ours.into_iter().zip(theirs).filter(|(ours, theirs)| ours.1 != theirs.1);
        let changes = changed.map(|((path, value), _)| (path, value.clone())).collect();
        Some(Self { changes, ..Self::new(&self.key, usual.clone(), self.heading.clone()) })
    }

    /// Every entry, with the changes made.
    pub fn whole(&self) -> &Value {
        if self.changes.is_empty() {
            return &self.base;
        }
        self.whole.get_or_init(|| {
            let mut whole = (*self.base).clone();
            for (path, value) in &self.changes {
                *path.iter().fold(&mut whole, |within, name| &mut within[name]) = value.clone();
            }
            whole
        })
    }

    /// The entries before any changes.
    pub fn base(&self) -> &Arc<Value> {
        &self.base
    }

    /// The key of an entry, as people write it.
    pub fn key_of(&self, path: &[String]) -> String {
        path.iter().fold(self.key.clone(), |key, name| format!("{key}.{}", name.replace('.', "")))
    }

    /// The same, as TOML needs it.
    pub fn toml_key_of(&self, path: &[String]) -> String {
        let names = path.iter().map(|name| toml_key(&name.replace('.', "")));
        [self.key.clone()].into_iter().chain(names).collect::<Vec<_>>().join(".")
    }

    /// The entries that a dotted key names, in which `*` is every name, with their present values.
    pub fn named(&self, key: &str) -> Vec<(Path, &Value)> {
        let mut parts = key_parts(key).map(|(part, _)| part);
        let is_ours = parts.next().is_some_and(|first| normal_key(first) == self.key);
        let mut found = Vec::from_iter(is_ours.then(|| (Path::new(), &*self.base)));
        for part in parts {
            let within = found.iter().filter_map(|(path, it)| Some((path, it.as_object()?)));
            let named = within.flat_map(|(path, map)| {
                let named = namesakes(map, part).into_iter();
                named.map(|(name, inner)| ([path.clone(), vec![name.clone()]].concat(), inner))
            });
            found = named.collect();
        }
        found.retain(|(_, value)| !value.is_object());
        for (path, value) in &mut found {
            *value = self.changes.iter().find(|it| it.0 == *path).map_or(value, |it| &it.1);
        }
        found
    }

    /// Makes a change to one of the names, or to what lies within it. `read` is given the value that
    /// it replaces.
    pub fn change(
        &mut self,
        change: &Node,
        read: &impl Fn(&Node, &Value) -> Result<Value>,
    ) -> Result<()> {
        let base = self.base.clone();
        self.change_within(&[], base.as_object().unwrap_or(&Map::new()), change, read)
    }

    fn change_within(
        &mut self,
        path: &[String],
        within: &Map<String, Value>,
        change: &Node,
        read: &impl Fn(&Node, &Value) -> Result<Value>,
    ) -> Result<()> {
        let named = namesakes(within, change.key());
        if named.is_empty() {
            let names: Vec<&str> = within.keys().map(String::as_str).collect();
            let hint = match crate::text::near_miss(change.key(), &names) {
                None if names.len() > MAX_SUGGESTED => {
                    format!("the first are {}", names[..3].join(", "))
                }
                _ => suggestion(change.key(), &names),
            };
            return Err(change.error(format!("`{}` has no such name; {hint}", self.key_of(path))));
        }
        for (name, was) in named {
            let path = [path, std::slice::from_ref(name)].concat();
            match (was, change.entries()) {
                (Value::Object(inner), []) => {
                    let example =
                        leaves(was).first().map(|it| self.key_of(&[&path[..], &it.0].concat()));
                    let problem = format!(
                        "this has {} values; name one, as in {}",
                        inner.len(),
                        excerpt(&example.unwrap_or_default())
                    );
                    return Err(change.error(problem));
                }
                (Value::Object(inner), changes) => {
                    changes.iter().try_for_each(|it| self.change_within(&path, inner, it, read))?
                }
                _ => {
                    let value = read(change, was)?;
                    self.changes.retain(|(earlier, _)| *earlier != path);
                    self.changes.extend((value != *was).then_some((path, value)));
                }
            }
        }
        Ok(())
    }
}
