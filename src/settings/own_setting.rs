//! One setting of a game of one's own, and reading its value.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::card_sheet::{CardSheet, Columns};
use super::entries::Entries;
use super::fields::Fields;
use super::files::Files;
use super::keys::normal_key;
use super::number;
use super::tree::Node;
use crate::Result;
use crate::text::{excerpt, suggestion};

/// A sheet that differs from the usual one in more cells than this is saved whole.
const MAX_CHANGED_CELLS: usize = 100;

/// The entries of the sheets and dicts that settings may name.
pub type Named = BTreeMap<String, Arc<Value>>;

/// One of a game's own settings.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub name: String,
    pub scope: Scope,
    pub kind: Kind,
    pub default: Value,
    /// If it is a sheet or a dict, the entries of its default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entries: Option<Arc<Value>>,
}

/// Whether a setting has one value, or one for each seat or player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Game,
    Seat,
    Player,
}

/// What a setting takes. All but text may also name one of a Python game's objects.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Flag,
    Whole,
    Number,
    Text,
    Words(Vec<String>),
    List(Box<Self>),
    /// Only an object.
    Object,
    /// A truth, a number or text.
    Any,
    /// A sheet, which has the heading of its names, or a map in Rust. An empty list is the usual one.
    Entries {
        heading: Option<String>,
    },
    /// The three settings that every game with decisions has.
    Bot,
    Barred,
    TrainingGames,
}

impl Setting {
    pub fn new(name: &str, scope: Scope, default: Value) -> Self {
        let sample = default.get(0).filter(|_| scope != Scope::Game).unwrap_or(&default);
        let setting =
            Self { name: name.to_owned(), scope, kind: Kind::of(sample), default, entries: None };
        match setting.default.is_object() {
            true => Self::of_entries(name, setting.default, None),
            false => setting,
        }
    }

    pub fn of_entries(name: &str, entries: Value, heading: Option<String>) -> Self {
        let (name, kind) = (name.to_owned(), Kind::Entries { heading });
        Self { name, scope: Scope::Game, kind, default: json!([]), entries: Some(entries.into()) }
    }

    pub fn key(&self) -> String {
        normal_key(&self.name)
    }

    /// Whether it is one of the game's own, and not one of its bots'.
    pub fn is_a_rule(&self) -> bool {
        !matches!(self.kind, Kind::Bot | Kind::Barred | Kind::TrainingGames)
    }

    /// Reads a sheet or a dict. Its value is the whole that it starts from, and the changes to that.
    pub fn read_entries(
        &self,
        usual: &Arc<Value>,
        named: &Named,
        fields: &mut Fields,
    ) -> Result<Value> {
        let key = self.key();
        let node = fields.take(&key).ok_or_else(|| fields.missing(&key))?;
        let (mut base, mut entries) = match &self.kind {
            Kind::Entries { heading } => {
                let of = |base| Entries::new(&key, base, heading.clone());
                let other = other_sheet(&node, usual, named, fields)?.map(|rows| of(rows.into()));
                let near = other.as_ref().and_then(|it| it.rebased(usual));
                match (near.filter(|it| it.changes.len() <= MAX_CHANGED_CELLS), other) {
                    (None, Some(other)) => (as_lists(other.whole()), other),
                    (near, _) => (self.default.clone(), near.unwrap_or_else(|| of(usual.clone()))),
                }
            }
            kind => {
                let name = kind.read(&node, &fields.own_strategies)?;
                let own =
                    name.as_str().and_then(|it| named.get(it)).filter(|_| name != self.default);
                let base = own.cloned().or_else(|| (name == self.default).then(|| usual.clone()));
                (name, Entries::new(&key, base.unwrap_or_default(), None))
            }
        };
        for change in node.by_seat.iter().filter(|change| change.layer >= node.layer) {
            entries.change(change, &|node, was| Kind::of(was).read(node, &[]))?;
        }
        if base.get(0).is_some() {
            entries = Entries::new(&key, entries.whole().clone().into(), entries.heading);
            base = as_lists(entries.whole());
        }
        if base != self.default || self.kind == Kind::Object && entries.changes.is_empty() {
            fields.settle(&key, &base);
        }
        entries.changes.sort_by(|a, b| a.0.cmp(&b.0));
        entries.changes.iter().for_each(|(path, value)| {
            fields.read.full.insert(entries.toml_key_of(path), value.clone());
        });
        let value = json!({ "base": base, "changes": entries.changes });
        fields.read.entries.push(entries);
        Ok(value)
    }
}

/// A sheet as it is saved: a list for each row, which begins with its name.
fn as_lists(rows: &Value) -> Value {
    let list = |(name, cells): (&String, &Value)| {
        let cells = cells.as_object().into_iter().flat_map(Map::values).cloned();
        [json!(name)].into_iter().chain(cells).collect::<Value>()
    };
    rows.as_object().into_iter().flatten().map(list).collect()
}

/// The rows that a setting gives in place of the `usual` ones, whose columns they must have.
fn other_sheet(
    node: &Node,
    usual: &Value,
    named: &Named,
    fields: &mut Fields,
) -> Result<Option<Value>> {
    let sample = usual.as_object().and_then(|rows| rows.values().next()?.as_object());
    let (Some(sample), [first, ..]) = (sample, node.items()) else {
        return if node.items().is_empty() {
            Ok(None)
        } else {
            Err(node.error("name one of its entries after a dot"))
        };
    };
    if first.items().len() > 1 {
        let row = |row: &Node| match row.items() {
            [name, cells @ ..] if cells.len() == sample.len() => {
                let cell = |((heading, like), cell): ((&String, &Value), &Node)| {
                    let whole = Kind::of(like).read(cell, &[]);
                    Ok((
                        heading.clone(),
                        whole.or_else(|why| {
                            cell.number(-1e12..=1e12).map(Value::from).map_err(|_| why)
                        })?,
                    ))
                };
                Ok((
                    name.text()?.to_owned(),
                    sample.iter().zip(cells).map(cell).collect::<Result<Value>>()?,
                ))
            }
            _ => Err(row.error(format!("a row needs a name and {} more cells", sample.len()))),
        };
        return node.items().iter().map(row).collect::<Result<Value>>().map(Some);
    }
    let name = node.text()?;
    if let Some(rows) = named.get(name) {
        return Ok(Some((**rows).clone()));
    }
    let path = node.beside_its_file(name);
    let file = Files::OnDisk.get(&path).map_err(|why| node.error(why))?;
    let sheet =
        CardSheet::with_columns(&path.to_string_lossy(), &file.bytes, Columns::Like(sample), None)?;
    fields.read.other_files.push(path);
    fields
        .read
        .warnings
        .extend(sheet.warnings.iter().flat_map(|it| crate::Error::input(it).mistakes()));
    Ok(Some(sheet.rows.into()))
}

impl Kind {
    fn of(sample: &Value) -> Self {
        match sample {
            Value::Bool(_) => Self::Flag,
            Value::Number(number) if number.is_f64() => Self::Number,
            Value::Number(_) => Self::Whole,
            Value::String(_) => Self::Text,
            Value::Array(items) => Self::List(items.first().map_or(Self::Any, Self::of).into()),
            _ => Self::Any,
        }
    }

    pub fn takes_objects(&self) -> bool {
        !matches!(self, Self::Text | Self::Words(_) | Self::Barred | Self::TrainingGames)
    }

    pub fn read(&self, node: &Node, objects: &[String]) -> Result<Value> {
        let text = node.text();
        if let Ok(name) = text
            && self.takes_objects()
            && objects.iter().any(|it| it == name)
        {
            return Ok(name.into());
        }
        Ok(match self {
            Self::Flag => node.flag()?.into(),
            Self::Whole => node.integer(-1_000_000_000_000..=1_000_000_000_000)?.into(),
            Self::Number => node.number(-1e12..=1e12)?.into(),
            Self::Text | Self::Bot | Self::Barred => text?.into(),
            Self::TrainingGames => node.integer(0..=1_000_000_000)?.into(),
            Self::Words(words) => {
                let words: Vec<&str> = words.iter().map(String::as_str).collect();
                words[node.among("allowed here", &words)?].into()
            }
            Self::List(item) => {
                node.items().iter().map(|node| item.read(node, &[])).collect::<Result<_>>()?
            }
            Self::Object => {
                let (name, known) = (text?, objects.iter().map(String::as_str).collect::<Vec<_>>());
                let problem =
                    format!("the game has no \"{}\"; {}", excerpt(name), suggestion(name, &known));
                return Err(node.error(problem));
            }
            Self::Any | Self::Entries { .. } => match text? {
                flag @ ("true" | "false") => (flag == "true").into(),
                text if node.is_quoted() => text.into(),
                text => (number::integer(text).filter(|_| !text.contains('.')).map(Value::from))
                    .or_else(|| number::real(text).map(Value::from))
                    .unwrap_or_else(|| text.into()),
            },
        })
    }
}
