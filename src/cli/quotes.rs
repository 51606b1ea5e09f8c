//! Quotes in command lines: those that the program prints, and the single ones that cmd.exe passes
//! on.

use std::ffi::OsString;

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

/// The words that another shell would have made of what was typed: `'Ann,Ben'` loses its quotes, and
/// `'Park` and `Place'` become one word. Any other apostrophe stays.
pub fn unquoted(words: Vec<OsString>) -> Vec<OsString> {
    let mut rest = &words[..];
    let mut all = Vec::new();
    while let Some(word) = rest.first() {
        let (word, used) = quoted_at_start(rest).unwrap_or((word.clone(), 1));
        all.push(word);
        rest = &rest[used..];
    }
    all
}

/// The quoted word with which `words` begin, and how many of them it takes.
fn quoted_at_start(words: &[OsString]) -> Option<(OsString, usize)> {
    let (lead, first) = words[0].to_str()?.split_once('\'')?;
    if !(lead.is_empty() || lead.ends_with('=')) {
        return None;
    }
    let following =
        words[1..].iter().map_while(|word| word.to_str().filter(|it| !it.starts_with("--")));
    let mut parts = Vec::new();
    for part in [first].into_iter().chain(following) {
        match part.split_once('\'') {
            None => parts.push(part),
            Some((last, "")) => {
                parts.push(last);
                return Some((format!("{lead}{}", parts.join(" ")).into(), parts.len()));
            }
            Some(_) => return None,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_go_and_apostrophes_stay() {
        let cases = [
            ("--players 'Ann,Ben' -q", "--players|Ann,Ben|-q"),
            ("--give 'St. James Place' 'Short Line'", "--give|St. James Place|Short Line"),
            ("--set name='Our game' --cash='1, 500'", "--set|name=Our game|--cash=1, 500"),
            ("--players O'Neil,James' --players 'Tis", "--players|O'Neil,James'|--players|'Tis"),
            ("--players 'Tis,Ann --set name=James'", "--players|'Tis,Ann|--set|name=James'"),
        ];
        for (typed, meant) in cases {
            let words = unquoted(typed.split(' ').map(OsString::from).collect());
            assert_eq!(words.join("|".as_ref()), meant);
        }
    }
}
