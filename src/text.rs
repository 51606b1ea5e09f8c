//! Comparing and printing words and numbers for people.

use std::fmt::Display;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

/// The form in which names are compared: "Light  Blue" and "light_blue" are the same.
pub fn fold(name: &str) -> String {
    let lower: String = name.nfc().flat_map(char::to_lowercase).collect();
    let is_gap = |c: char| c.is_whitespace() || c == '_' || c == '-';
    let words: Vec<&str> = lower.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").replace('’', "'")
}

/// The same with no gaps, so that "DarkBlue" is "dark blue" too.
pub fn squash(name: &str) -> String {
    fold(name).replace(' ', "")
}

/// The candidate that `typed` is probably a slip for.
pub fn near_miss<'a>(typed: &str, candidates: &[&'a str]) -> Option<&'a str> {
    let typed = fold(&excerpt(typed));
    let allowed = (typed.chars().count() / 3).clamp(1, 3);
    let distances = candidates.iter().map(|&c| (strsim::osa_distance(&typed, &fold(c)), c));
    distances.filter(|&(d, _)| d <= allowed).min_by_key(|&(d, _)| d).map(|(_, c)| c)
}

/// What to try in place of `typed`: the near miss, or else all the candidates.
pub fn advice(typed: &str, candidates: &[&str]) -> String {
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

/// Lines with no control code that a terminal would obey.
pub fn harmless(lines: &str) -> String {
    lines.chars().map(|c| if c == '\n' { c } else { printable(c) }).collect()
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

/// Words as a command line that a shell splits into the same words. Double quotes are used where
/// they are safe, since they work on Windows too.
pub fn shell_words<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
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

/// Text with spaces after it, to fill so many columns of a terminal.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}
