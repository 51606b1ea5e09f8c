//! Is a comma in a list of numbers a thousands separator? `1,500` may be one number or two.

use super::keys::{Item, split_list};
use super::number::is_currency;

/// A list is taken for thousands only where a number is over this many times the one before.
const MAX_RATIO_IN_A_LIST: u32 = 10;

/// Reads the numbers of a list. `fits` says whether a list of some length would make sense.
pub fn numbers(items: &[Item<'_>], fits: impl Fn(usize) -> bool) -> Result<Vec<String>, String> {
    let apart: Vec<String> = items.iter().map(|item| item.text.to_owned()).collect();
    let uses_separators = items.windows(2).any(|pair| comma(pair[0], pair[1]) == Comma::Separator);
    let least = if uses_separators { Comma::Possible } else { Comma::Likely };

    let (mut joined, mut is_in_a_number, mut has_leftover) = (Vec::<String>::new(), false, false);
    for (index, &item) in items.iter().enumerate() {
        let joins = index > 0 && {
            let goes_on = is_in_a_number && items[index - 1].text.len() == 3;
            match thousand(item) {
                Some(digits) if goes_on => {
                    let next = items.get(index + 1).copied().and_then(thousand);
                    has_leftover |= digits >= 100 && next.is_none_or(|digits| digits >= 100);
                    digits < 100
                }
                _ => comma(items[index - 1], item) >= least,
            }
        };
        match joined.last_mut() {
            Some(number) if joins => *number += item.text,
            _ => joined.push(item.text.to_owned()),
        }
        is_in_a_number = joins;
    }

    let is_all_pairs = 2 * joined.len() == apart.len();
    let could_be_joined = uses_separators || fits(joined.len()) || is_all_pairs;
    let could_be_apart = !uses_separators && fits(apart.len());
    if joined == apart || !could_be_joined {
        return Ok(apart);
    }
    if !could_be_apart && !has_leftover {
        return Ok(joined);
    }
    let (thousands, list) =
        if has_leftover { (apart.concat(), joined) } else { (joined.join(","), apart) };
    Err(format!(
        "a comma here could mark thousands or part a list; write {thousands}, or with spaces {}",
        list.join(", ")
    ))
}

/// A list of numbers, written so that it cannot be taken for thousands.
pub fn spell(list: &[String]) -> String {
    let tight = list.join(",");
    let is_plain =
        numbers(&split_list(&tight), |_| true).is_ok_and(|read| read.len() >= list.len());
    if is_plain { tight } else { list.join(", ") }
}

/// Whether the comma between two items probably marks thousands.
pub fn is_likely(before: Item<'_>, after: Item<'_>) -> bool {
    comma(before, after) >= Comma::Likely
}

/// How much a comma looks like a thousands separator.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Comma {
    /// `100,200`
    OfAList,
    /// `50,100`
    Possible,
    /// `1,500`
    Likely,
    /// `2,000` or `$1,500`
    Separator,
}

fn comma(before: Item<'_>, after: Item<'_>) -> Comma {
    let digits = &before.text[before.text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    let head = digits.parse::<u32>().ok().filter(|_| digits.len() <= 3 && !digits.starts_with('0'));
    let has_one_sign = before.text.contains(is_currency) != after.text.contains(is_currency);
    match head.zip(thousand(after)) {
        Some((_, ..100)) => Comma::Separator,
        Some((..100, _)) if has_one_sign => Comma::Separator,
        Some((head @ ..100, tail)) if tail > MAX_RATIO_IN_A_LIST * head => Comma::Likely,
        Some((..100, _)) => Comma::Possible,
        _ => Comma::OfAList,
    }
}

/// The three digits with which an item begins, if it could be the rest of a number.
pub fn thousand(item: Item<'_>) -> Option<u32> {
    let (digits, rest) = item.text.split_at_checked(3)?;
    let is_thousand = item.is_after_comma
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && !rest.starts_with(char::is_alphanumeric);
    digits.parse().ok().filter(|_| is_thousand)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, counts: &[usize]) -> Option<String> {
        let fits = |count| counts.is_empty() || counts.contains(&count);
        numbers(&split_list(text), fits).ok().map(|numbers| numbers.join(" "))
    }

    #[test]
    fn a_comma_is_read_the_one_way_that_makes_sense() {
        let cases: [(&str, &[usize], &str); 13] = [
            ("1,500", &[1, 4], "1500"),
            ("$1,500", &[1, 2], "$1500"),
            ("15,000", &[1, 2], "15000"),
            ("1,500,000", &[1, 3], "1500000"),
            ("1,500, 1,500", &[1, 2], "1500 1500"),
            ("1,500,2,000", &[], "1500 2000"),
            ("100,000,200,000", &[], "100000 200000"),
            ("1,000..2,000:500", &[], "1000..2000:500"),
            ("1, 500", &[1, 2], "1 500"),
            ("100,200", &[1, 2], "100 200"),
            ("50,100,150", &[], "50 100 150"),
            ("0,500", &[], "0 500"),
            ("16,200,16,16", &[1, 4], "16 200 16 16"),
        ];
        for (text, counts, expected) in cases {
            assert_eq!(read(text, counts).as_deref(), Some(expected), "{text}");
        }
    }

    #[test]
    fn a_comma_that_makes_sense_both_ways_is_refused() {
        let cases: [(&str, &[usize]); 5] = [
            ("1,500", &[1, 2]),
            ("1,500", &[]),
            ("1,500,1,500", &[1, 4]),
            ("1,500,900", &[1, 2]),
            ("1,000,500", &[]),
        ];
        for (text, counts) in cases {
            assert_eq!(read(text, counts), None, "{text}");
        }
    }

    #[test]
    fn a_spelled_list_is_read_back_as_it_was() {
        let amounts = ["0", "1", "16", "50", "100", "500", "1500"].map(String::from);
        for list in amounts.iter().flat_map(|a| amounts.iter().map(|b| [a.clone(), b.clone()])) {
            assert_eq!(read(&spell(&list), &[1, 2]), Some(list.join(" ")));
        }
    }
}
