//! A request as the command that does the same, and words as a shell takes them.

use serde_json::{Map, Value};

/// The `simulate` command for a [`Request`](crate::Request) in JSON. `rules` is a preset or a file.
/// Its question may also be `play`, with the option `game`.
///
/// ```
/// let request = serde_json::json!({ "settings": { "cash": [20, 22] }, "seed": 1 });
/// let line = simulate::command_line("monopoly", None, request.as_object().unwrap());
/// assert_eq!(line, "simulate monopoly --set \"cash=20, 22\" --seed 1");
/// ```
pub fn command_line(game: &str, rules: Option<&str>, request: &Map<String, Value>) -> String {
    let question = request.get("question").and_then(Value::as_str).filter(|&it| it != "run");
    let mut flags = Vec::from_iter(rules.map(|rules| ("rules".to_owned(), rules.to_owned())));
    flags.extend(entries(request.get("settings")).map(|it| ("set".to_owned(), change(it))));
    let others = request
        .iter()
        .filter(|(key, _)| !["question", "settings", "options"].contains(&key.as_str()));
    for (name, value) in others.chain(entries(request.get("options"))) {
        let items = || value.as_array().into_iter().flatten();
        let variant = |it| entries(Some(it)).map(change).collect::<Vec<_>>().join(" ");
        let (flag, values): (&str, Vec<String>) = match name.as_str() {
            _ if value.is_null() => continue,
            "variants" => ("vs", items().map(variant).collect()),
            "axes" => ("vary", items().filter_map(axis).collect()),
            "targets" => ("target", items().map(bare).collect()),
            "give" | "get" | "each" => (name, items().map(bare).collect()),
            "player" => ("for", vec![bare(value)]),
            "partner" => ("with", vec![bare(value)]),
            "player_counts" => ("players", vec![bare(value)]),
            _ => (name, vec![bare(value)]),
        };
        flags.extend(values.into_iter().map(|value| (flag.replace('_', "-"), value)));
    }
    let flags: Vec<String> =
        flags.iter().flat_map(|(name, value)| flag_words(name, value)).collect();
    shell_words(
        ["simulate"]
            .into_iter()
            .chain(question)
            .chain([game])
            .chain(flags.iter().map(String::as_str)),
    )
}

/// A flag and its value. A value that begins with a dash would be taken for a flag on its own.
pub(crate) fn flag_words(name: &str, value: &str) -> Vec<String> {
    if value.starts_with('-') {
        vec![format!("--{name}={value}")]
    } else {
        vec![format!("--{name}"), value.to_owned()]
    }
}

fn entries(object: Option<&Value>) -> impl Iterator<Item = (&String, &Value)> {
    object.and_then(Value::as_object).into_iter().flatten()
}

fn change((key, value): (&String, &Value)) -> String {
    format!("{key}={}", typed(value))
}

fn axis(variants: &Value) -> Option<String> {
    let changes = variants.as_array()?.iter().flat_map(|it| entries(Some(it)));
    let (keys, values): (Vec<&String>, Vec<Value>) =
        changes.map(|(key, it)| (key, it.clone())).unzip();
    Some(change((keys.first()?, &values.into())))
}

fn bare(value: &Value) -> String {
    value.as_str().map_or_else(|| typed(value), str::to_owned)
}

/// A value as it follows `--set KEY=`. The space after each comma keeps 1,100 from being one number.
fn typed(value: &Value) -> String {
    let item = |it: &Value| if it.is_array() { format!("[{}]", typed(it)) } else { typed(it) };
    match value {
        Value::String(text) if text.contains([',', '"', '[', '=']) => {
            format!("\"{}\"", text.replace('"', "\"\""))
        }
        Value::String(text) => text.clone(),
        Value::Array(items) if !items.is_empty() => {
            items.iter().map(item).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}

/// Words as a command line that a shell splits into the same words. Double quotes are used where
/// they are safe, since they work on Windows too.
pub(crate) fn shell_words<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let quoted = |word: &'a str| {
        // shlex would quote these too, which only makes `--set cash=17,16` harder to read.
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./,:=".contains(c);
        match word.starts_with(|c| c != '=') && word.chars().all(is_plain) {
            true => word.into(),
            false if word.contains(char::is_control) => escaped(word).into(),
            false if !word.contains(['"', '$', '`', '\\', '!', '“', '”', '„']) => {
                format!("\"{word}\"").into()
            }
            false => shlex::Quoter::new().allow_nul(true).quote(word).unwrap_or_default(),
        }
    };
    words.into_iter().map(quoted).collect::<Vec<_>>().join(" ")
}

/// A word in the shell's `$'...'` quotes, which spell out control codes.
fn escaped(word: &str) -> String {
    let octal = |c: char| c.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect();
    let spelled =
        |c: char| if c.is_control() || "\\'".contains(c) { octal(c) } else { c.to_string() };
    format!("$'{}'", word.chars().map(spelled).collect::<String>())
}
