//! Comparing and printing words and numbers for people.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Display;
use std::hash::Hash;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

/// Keeps a name for the life of the process. Each different name is stored only once.
pub fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names.get(name).copied().unwrap_or_else(|| String::leak(name.to_owned()));
    names.insert(kept);
    kept
}

/// The form in which names are compared: "Light  Blue" and "light_blue" are the same.
pub fn fold(name: &str) -> String {
    let lower: String = name.nfc().flat_map(char::to_lowercase).collect();
    let is_gap = |c: char| c.is_whitespace() || c == '_' || c == '-';
    let words: Vec<&str> = lower.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").replace('’', "'")
}

/// Like [`fold`], without spaces, so that "DarkBlue" is "dark blue" too.
pub fn squash(name: &str) -> String {
    fold(name).replace(' ', "")
}

/// Like [`fold`], with only the letters and digits.
pub fn alphanumeric(name: &str) -> String {
    fold(name).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The candidate of which `typed` is probably a misspelling.
pub fn near_miss<'a>(typed: &str, candidates: &[&'a str]) -> Option<&'a str> {
    let typed = fold(&excerpt(typed));
    let allowed = (typed.chars().count() / 3).clamp(1, 3);
    let distances = candidates.iter().map(|&c| (strsim::osa_distance(&typed, &fold(c)), c));
    distances.filter(|&(d, _)| d <= allowed).min_by_key(|&(d, _)| d).map(|(_, c)| c)
}

/// What to try in place of `typed`: the near miss, or else all the candidates.
pub fn suggestion(typed: &str, candidates: &[&str]) -> String {
    match near_miss(typed, candidates) {
        Some(candidate) => format!("did you mean \"{candidate}\"?"),
        None if candidates.is_empty() => "there are none".to_owned(),
        None => format!("use one of: {}", candidates.join(", ")),
    }
}

/// A user's text, cut short and made safe to show in a one-line message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 100;
    let shown: String = text.chars().take(LONGEST).map(printable).collect();
    if text.chars().nth(LONGEST).is_some() { shown + "..." } else { shown }
}

fn printable(c: char) -> char {
    if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }
}

/// A file's name, made safe to show.
pub fn shown(path: impl AsRef<Path>) -> String {
    path.as_ref().to_string_lossy().chars().map(printable).collect()
}

/// Replaces the control codes that a terminal would obey, except for line ends.
pub fn strip_controls(lines: &str) -> String {
    lines.chars().map(|c| if c == '\n' { c } else { printable(c) }).collect()
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// 1234567 as "1,234,567".
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let threes: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    threes.join(",")
}

/// "1 game", "2,000 games".
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// Like [`listed`], but names only the first few: "a, b, c and 5 more".
pub fn listed_briefly(items: impl IntoIterator<Item = impl Display>, most: usize) -> String {
    let mut items = items.into_iter();
    let named: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    let more = Some(items.count()).filter(|&more| more > 0).map(|more| format!("{more} more"));
    listed(named.into_iter().chain(more), "and")
}

/// The items in order, without those that are equal to an earlier one.
pub fn distinct<T: Clone + Eq + Hash>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.into_iter().filter(|item| seen.insert(item.clone())).collect()
}

/// Pads text with spaces to a width in the columns of a terminal.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// A number with three decimals gets a fourth. Where a point marks thousands, as in German, a
/// spreadsheet would read 0.178 as 178.
pub fn unmistakable(cell: String) -> String {
    let has_three = cell.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
    if has_three && cell.parse::<f64>().is_ok() && !cell.contains(['e', 'E']) {
        cell + "0"
    } else {
        cell
    }
}
