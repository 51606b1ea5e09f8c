//! From the text of a rules file to a tree.

use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::normal_key;
use super::lenient_toml::{StrictToml, is_blank, to_strict};
use super::origin::Origin;
use super::tree::{Layer, Node, Spelling, Value};
use crate::text::excerpt;
use crate::{Error, Result};

const MAX_KEYS: usize = 200;

/// Deeper than any setting goes, and shallow enough for the smallest stack.
const MAX_DEPTH: usize = 8;

pub fn read(name: &str, typed: &str, layer: Layer) -> Result<Node> {
    let file = TomlFile {
        name,
        typed: typed.into(),
        strict: to_strict(typed),
        line_ends: typed.match_indices('\n').map(|(at, _)| at).collect(),
        layer,
    };
    if let Some(at) = file.strict.first_nested_over(MAX_DEPTH) {
        return Err(file.too_deep(at..at + 1));
    }
    let table = DeTable::parse(&file.strict.text).map_err(|error| file.unreadable(&error))?;
    Ok(Node::new(Origin::named(name), layer, "rules", file.table(table.get_ref(), 0)?))
}

struct TomlFile<'a> {
    name: &'a str,
    typed: Arc<str>,
    strict: StrictToml,
    line_ends: Vec<usize>,
    layer: Layer,
}

impl TomlFile<'_> {
    fn origin(&self, typed: Range<usize>) -> Origin {
        let line = self.line_ends.partition_point(|&end| end < typed.start) + 1;
        Origin {
            place: format!("{}, line {line}", self.name).into(),
            typed: (self.layer >= Layer::DEEPEST_FILE).then(|| (self.typed.clone(), typed)),
            file: (self.layer >= Layer::DEEPEST_FILE).then(|| self.name.into()),
            row: Some(line as u64),
            ..Origin::default()
        }
    }

    /// Where a span of the strict text is in the text as it was typed.
    fn typed_span(&self, strict: Range<usize>) -> Range<usize> {
        let typed = |at| {
            let at = self.strict.typed_offset(at).min(self.typed.len());
            (0..=at).rfind(|&at| self.typed.is_char_boundary(at)).unwrap_or(0)
        };
        typed(strict.start)..typed(strict.end)
    }

    fn too_deep(&self, typed: Range<usize>) -> Error {
        self.origin(typed).error(format!("tables and lists nest at most {MAX_DEPTH} deep"))
    }

    fn unreadable(&self, error: &toml::de::Error) -> Error {
        let origin = self.origin(self.typed_span(error.span().unwrap_or_default()));
        let line = origin.line().unwrap_or_default();
        let cause = match other_language(&self.typed, &line) {
            Some(language) => {
                format!("this looks like {language}, but rules files are TOML, as in `salary = 3`")
            }
            None => excerpt(error.message()),
        };
        origin.error(format!("cannot read `{line}`: {cause}"))
    }

    fn table(&self, table: &DeTable<'_>, depth: usize) -> Result<Value> {
        let mut entries: Vec<Node> = Vec::new();
        for (key, value) in table {
            let mut entry = self.node(&normal_key(key.get_ref()), key.span(), value, depth)?;
            entry.typed_key = Some(key.get_ref().as_ref().into());
            entry.has_quoted_key = self.strict.text[key.span()].starts_with(['"', '\'']);
            if let Some(earlier) = entries.iter().find(|earlier| earlier.key == entry.key) {
                return Err(entry.already_set(earlier));
            }
            if entries.len() == MAX_KEYS {
                return Err(entry.error(format!("a table may have at most {MAX_KEYS} keys")));
            }
            entries.push(entry);
        }
        Ok(Value::Table(entries))
    }

    /// `start` is the span of the key, or of the value if that is an item of a list.
    fn node(
        &self,
        key: &str,
        start: Range<usize>,
        toml: &Spanned<DeValue<'_>>,
        depth: usize,
    ) -> Result<Node> {
        if depth == MAX_DEPTH {
            return Err(self.too_deep(self.typed_span(start)));
        }
        let node = |end: usize, value| {
            Node::new(self.origin(self.typed_span(start.start..end)), self.layer, key, value)
        };
        let text = match toml.get_ref() {
            DeValue::Table(table) => return Ok(node(start.end, self.table(table, depth + 1)?)),
            DeValue::Array(items) => {
                let items = items.iter().map(|item| self.node(key, item.span(), item, depth + 1));
                return Ok(node(toml.span().end, Value::List(items.collect::<Result<_>>()?)));
            }
            DeValue::String(text) => text.trim_matches(is_blank),
            _ => &self.strict.text[toml.span()],
        };
        let (before, typed) = self.typed.split_at(self.typed_span(toml.span()).start);
        let spelling = if typed.starts_with(['"', '\'', '“', '„', '”', '‘']) {
            Spelling::Quoted
        } else if before.strip_suffix(',').is_some_and(|item| !item.ends_with(['"', '\'', ' '])) {
            Spelling::AfterComma
        } else {
            Spelling::Bare
        };
        let node = node(toml.span().end, Value::Text(text.to_owned(), spelling));
        Ok(if spelling != Spelling::Quoted && text.contains(',') { node.typed(text) } else { node })
    }
}

/// Guesses the file's real format from a line that is not TOML.
fn other_language(file: &str, line: &str) -> Option<&'static str> {
    let start = file.trim_start_matches(|c: char| c.is_whitespace() || c == '[');
    let has_a_colon_for_equals = line.find(':').is_some_and(|at| !line[..at].contains('='));
    if start.starts_with('{') {
        Some("JSON")
    } else {
        (has_a_colon_for_equals || line.starts_with("---") || line.starts_with("- "))
            .then_some("YAML or JSON")
    }
}
