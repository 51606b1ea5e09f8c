//! The single quotes that cmd.exe passes on in the words of a command.

use std::ffi::OsString;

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
