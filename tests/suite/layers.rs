//! What docs/design.md says of the source.

use std::path::{Path, PathBuf};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let all = entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

/// Each line of a folder of `src` that is code, and not a comment, a public re-export or a test.
fn code_of(folder: &str) -> Vec<(PathBuf, String)> {
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
    let lines_of = |path: PathBuf| {
        let text = std::fs::read_to_string(&path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines().map(str::trim);
        let code = lines.filter(|line| !line.starts_with("//") && !line.starts_with("pub use "));
        code.map(|line| (path.clone(), line.to_owned())).collect::<Vec<_>>()
    };
    files.into_iter().filter(|path| !path.ends_with("tests.rs")).flat_map(lines_of).collect()
}

const LAYERS: &[&[&str]] = &[
    &["game", "random", "stats"],
    &["cards"],
    &["bots"],
    &["runner"],
    &["settings"],
    &["any_game"],
    &["own_game"],
    &["experiment"],
    &["output"],
    &["lanes"],
    &["games"],
    &["questions"],
    &["cli"],
];

#[test]
fn a_folder_imports_only_from_those_above_it() {
    for (place, layer) in LAYERS.iter().enumerate() {
        let later = LAYERS[place + 1..].concat();
        for (path, line) in layer.iter().flat_map(|folder| code_of(folder)) {
            let imports = |folder: &&str| line.contains(&format!("crate::{folder}::"));
            assert!(!later.iter().any(imports), "{}: {line}", path.display());
        }
    }
}

#[test]
fn no_text_of_the_library_spells_a_flag() {
    for (path, line) in LAYERS.concat().into_iter().filter(|&it| it != "cli").flat_map(code_of) {
        let is_a_flag = |rest: &str| {
            let name = rest.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '-');
            // A style sheet's variables have two dashes too, and then a colon.
            rest.starts_with(|c: char| c.is_ascii_lowercase()) && !name.starts_with(':')
        };
        let spells_one = line.split("--").skip(1).any(is_a_flag);
        assert!(!spells_one || path.ends_with("migration.rs"), "{}: {line}", path.display());
    }
}
