//! Rules files as a report or a saved run holds them. People share those, so they have no comment, no
//! column that was not used, and no folder.

use std::collections::HashMap;
use std::path::Path;

use serde_json::Value;

use super::encoding::BOARD_ENCODING;
use super::lenient_toml::to_strict;
use super::sheet::{Sheet, SheetFormat, SheetOptions, is_a_sheet};
use super::sources::RulesFile;
use super::toml_file;
use super::tree::Layer;
use crate::text::{distinct, shown};

/// Some paths as they were typed, longest first, each with the name under which it is shared.
pub struct BareNames(Vec<(String, String)>);

impl BareNames {
    /// Files of one name are told apart by their last folders: `v1-rules.toml`, `v2-rules.toml`.
    pub fn new(paths: impl IntoIterator<Item = String>) -> Self {
        let mut paths = distinct(paths);
        paths.sort_by_key(|path| std::cmp::Reverse(path.len()));
        let ending = |path: &str, count: usize| {
            let parts = path.rsplit(['/', '\\']).filter(|it| !["", "."].contains(it)).take(count);
            parts
                .map(|it| it.replace("..", "up"))
                .reduce(|later, earlier| format!("{earlier}-{later}"))
        };
        let bare = |path: &String| {
            let others = || {
                paths.iter().filter(|other| ending(other, usize::MAX) != ending(path, usize::MAX))
            };
            let count =
                (1..).find(|&it| others().all(|other| ending(other, it) != ending(path, it)))?;
            Some((path.clone(), ending(path, count)?))
        };
        Self(paths.iter().filter_map(bare).filter(|(path, name)| path != name).collect())
    }

    pub fn in_text(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, (path, name)| text.replace(path, name))
    }

    pub fn in_json(&self, json: &Value) -> Value {
        match json {
            Value::String(text) => self.in_text(text).into(),
            Value::Array(items) => items.iter().map(|it| self.in_json(it)).collect(),
            Value::Object(map) => {
                map.iter().map(|(key, it)| (self.in_text(key), self.in_json(it))).collect()
            }
            other => other.clone(),
        }
    }

    /// The name and the text of each file, in which a rules file comes before the sheet that it names.
    pub fn files(&self, files: &[RulesFile], format: Option<&dyn SheetFormat>) -> Vec<[String; 2]> {
        let mut options = HashMap::new();
        let share = |RulesFile { name, text, .. }: &RulesFile| {
            let understood = match is_a_sheet(Path::new(name), text.as_bytes()) {
                true => format.and_then(|format| {
                    let options = options.get(name).cloned().unwrap_or_default();
                    format
                        .understood(&Sheet {
                            name: name.clone(),
                            text: text.clone(),
                            layer: Layer::FILE,
                            options,
                        })
                        .ok()
                }),
                false => self.rules(name, text, &mut options),
            };
            [self.in_text(name), understood.unwrap_or_default()]
        };
        distinct(files.iter().map(share))
    }

    /// A rules file's text. It notes how that says to read the files that it names.
    fn rules(
        &self,
        name: &str,
        text: &str,
        options: &mut HashMap<String, SheetOptions>,
    ) -> Option<String> {
        let mut file = toml_file::read(name, text, Layer::FILE).ok()?;
        let span = |key| Some(file.entry(key)?.origin.typed.as_ref()?.1.clone());
        let dropped = to_strict(text).comments.into_iter().chain(span(BOARD_ENCODING));
        let mut edits: Vec<_> = dropped.map(|span| (span, String::new())).collect();
        let named = ["board", "base"].map(|key| {
            let typed = file.entry(key)?.text().ok().filter(|it| it.contains(['.', '/', '\\']))?;
            let path = shown(Path::new(name).parent()?.join(typed));
            edits.push((span(key)?, format!("{key} = {}", Value::from(self.in_text(&path)))));
            Some(path)
        });
        if let Some(sheet) = named.into_iter().flatten().next() {
            options.insert(sheet, SheetOptions::take(&mut file, Path::new(name)).ok()?);
        }
        edits.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        let mut text = text.to_owned();
        edits.into_iter().for_each(|(span, new)| text.replace_range(span, &new));
        Some(
            text.lines()
                .map(str::trim_end)
                .filter(|it| !it.is_empty())
                .flat_map(|it| [it, "\n"])
                .collect(),
        )
    }
}
