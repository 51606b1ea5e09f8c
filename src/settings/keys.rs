//! Keys and lists, as `--set` takes them.

use crate::text::fold;

/// The table of the rules that differ by the number of players.
pub const BY_PLAYERS: &str = "by_players";

/// A key in its standard spelling: lower case, with underscores, and "colour" for "color".
pub fn normal_key(key: &str) -> String {
    match fold(key).replace(' ', "_") {
        key if key == "color" || key.ends_with("colors") => key.replace("color", "colour"),
        key => key,
    }
}

/// A dotted key with each part in its standard spelling.
pub fn normal_path(path: &str) -> String {
    key_parts(path).map(|(part, _)| normal_key(part)).collect::<Vec<_>>().join(".")
}

/// The form in which a key is compared with an item's name. A dot would split the key, so
/// "St James Place" must match "St. James Place".
pub fn item_name(name: &str) -> String {
    fold(&name.replace('.', ""))
}

/// Splits at dots, except one in double quotes or before a space: `board.St. James Place.price`.
/// Each part is as it was typed, less any quotes, and comes with whether it had them.
pub fn key_parts(path: &str) -> impl Iterator<Item = (&str, bool)> {
    let (mut quoted, mut following) = (false, path.chars().skip(1));
    let is_separator = move |c: char| {
        quoted ^= c == '"';
        (following.next() != Some(' ')) && c == '.' && !quoted
    };
    let parts = path.split(is_separator).map(str::trim);
    parts.map(|part| (part.trim_matches('"'), part.starts_with('"')))
}

/// The name and number in a label such as "Chance (3)", which is how tables tell namesakes apart.
pub fn split_label(label: &str) -> Option<(&str, usize)> {
    let (name, number) = label.strip_suffix(')')?.rsplit_once('(')?;
    Some((name, number.parse().ok()?))
}

/// One item of a list.
#[derive(Debug, Clone, Copy)]
pub struct Item<'a> {
    pub text: &'a str,
    /// Whether it follows a comma with no space on either side, as in `1,500`.
    pub is_after_comma: bool,
}

/// Splits at commas, except those within double quotes or square brackets.
pub fn split_list(text: &str) -> Vec<Item<'_>> {
    let (mut depth, mut quoted) = (0, false);
    let is_separator = |c: char| {
        quoted ^= c == '"';
        if !quoted {
            depth += i32::from(c == '[') - i32::from(c == ']');
        }
        c == ',' && depth == 0 && !quoted
    };
    let mut is_tight = false;
    let mut items = Vec::new();
    for part in text.split(is_separator) {
        let is_after_comma = is_tight && !part.starts_with(char::is_whitespace);
        is_tight = !part.ends_with(char::is_whitespace);
        items.push(Item { text: part.trim(), is_after_comma });
    }
    items
}
