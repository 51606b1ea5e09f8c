//! Full settings: every value that a game has read, as JSON.

use serde_json::Value;

use super::{Node, keys, thousands};

/// The settings of a game in their one standard spelling, with nothing left to a default. Of a
/// sheet or a dict they have only the entries that were changed, each under its dotted key.
pub type FullSettings = serde_json::Map<String, serde_json::Value>;

/// The value under a dotted key, as `--set` would take it. A list of equal items is one value.
pub fn value_at(full: &FullSettings, key: &str) -> Option<String> {
    spell_lists(vec![items_at(full, key)?]).pop()
}

/// Writes a column of lists. They are shortened to one value only if every list has equal items,
/// because programs that read CSV infer a column's type from its first rows.
pub fn spell_lists(mut lists: Vec<Vec<String>>) -> Vec<String> {
    if lists.iter().all(|items| items.windows(2).all(|pair| pair[0] == pair[1])) {
        lists.iter_mut().for_each(|items| items.truncate(1));
    }
    lists.iter().map(|items| thousands::spell(items)).collect()
}

/// The value under a dotted key, or each item of a list of plain values.
pub fn items_at(full: &FullSettings, key: &str) -> Option<Vec<String>> {
    let mut parts =
        keys::key_parts(key).map(|(part, is_quoted)| (keys::normal_key(part), is_quoted));
    let (first, _) = parts.next()?;
    let setting = Node::saved("", &first, full.get(&first)?);
    let nodes = parts.fold(vec![&setting], |nodes, (part, is_quoted)| {
        nodes.iter().flat_map(|node| node.children(&part, is_quoted)).collect()
    });
    nodes.first()?;
    let items = nodes.iter().flat_map(|node| node.items());
    items.map(|item| item.text().ok().map(str::to_owned)).collect()
}

/// A rules file that gives these settings.
pub fn as_toml(game: &str, full: &FullSettings) -> String {
    let line = |(key, value): (&String, &Value)| match value {
        Value::Array(items) if items.iter().any(|it| it.is_object() || it.is_array()) => {
            let items: String =
                items.iter().map(|item| format!("  {},\n", inline_toml(item))).collect();
            format!("{key} = [\n{items}]\n")
        }
        Value::Object(tables) if key == keys::BY_PLAYERS => {
            let lines = |(count, table): (&String, &Value)| match table
                .as_object()
                .filter(|it| !it.is_empty())
            {
                Some(own) => own
                    .iter()
                    .map(|(it, value)| format!("{key}.{count}.{it} = {}\n", inline_toml(value)))
                    .collect(),
                None => format!("{key}.{count} = {{}}\n"),
            };
            tables.iter().map(lines).collect()
        }
        // TOML cannot give a setting a value and entries too.
        _ if key.split_once('.').is_some_and(|(setting, _)| full.contains_key(setting)) => {
            format!("{} = {}\n", toml_key(key), inline_toml(value))
        }
        _ => format!("{key} = {}\n", inline_toml(value)),
    };
    format!("game = {}\n", Value::from(game)) + &full.iter().map(line).collect::<String>()
}

/// A value as TOML, on one line.
pub fn inline_toml(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inline_toml).collect::<Vec<_>>().join(", "))
        }
        Value::Object(map) => {
            let entries = map
                .iter()
                .map(|(key, value)| format!("{} = {}", toml_key(key), inline_toml(value)));
            format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))
        }
        // JSON writes strings, numbers and flags as TOML does.
        other => other.to_string(),
    }
}

/// A key as TOML, in quotes if it needs them.
pub fn toml_key(key: &str) -> String {
    let is_bare =
        !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    if is_bare { key.to_owned() } else { Value::from(key).to_string() }
}
