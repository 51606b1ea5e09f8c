//! Turns TOML as people type it into strict TOML, line for line.
//!
//! Values without quotes (`$3`, `light blue`, `Yes`) get them, curly quotes are straightened, and
//! odd spaces become plain ones. Strings and comments are left alone.

use std::ops::Range;

use super::keys::Item;
use super::thousands::thousand;

/// What the innermost open bracket holds.
#[derive(Clone, Copy, PartialEq)]
enum Inside {
    List,
    Table,
}

pub struct StrictToml {
    pub text: String,
    /// Pairs of matching offsets in this text and the typed one, wherever the two get out of step.
    anchors: Vec<(usize, usize)>,
    /// Where the first bracket of each depth was typed.
    first_at_depth: Vec<usize>,
    /// Where the typed text has comments.
    pub comments: Vec<Range<usize>>,
}

impl StrictToml {
    pub fn typed_offset(&self, offset: usize) -> usize {
        let (strict, typed) = self.anchors[self.anchors.partition_point(|at| at.0 <= offset) - 1];
        typed + offset - strict
    }

    pub fn first_nested_over(&self, depth: usize) -> Option<usize> {
        self.first_at_depth.get(depth).copied()
    }
}

pub fn to_strict(text: &str) -> StrictToml {
    let mut strict = String::with_capacity(text.len());
    let (mut anchors, mut first_at_depth) = (vec![(0, 0)], Vec::new());
    let (mut open, mut wants_value) = (Vec::new(), false);
    let mut comments = Vec::new();
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let (mut used, written) = (next.len_utf8(), strict.len());
        match next {
            '#' => {
                used = rest.find('\n').unwrap_or(rest.len());
                comments.push(text.len() - rest.len()..text.len() - rest.len() + used);
                strict += &rest[..used];
            }
            '"' | '\'' => {
                used = string_length(rest, next);
                strict += &rest[..used];
                wants_value = false;
            }
            '“' | '„' | '”' | '‘' => {
                match curly_string(rest, next) {
                    Some((inner, length)) => (used, strict) = (length, strict + &quoted(inner)),
                    None => strict.push('"'),
                }
                wants_value = false;
            }
            '=' | '[' | ']' | '{' | '}' | ',' | '\n' => {
                match next {
                    '[' if wants_value => open.push(Inside::List),
                    '{' => open.push(Inside::Table),
                    ']' | '}' => drop(open.pop()),
                    _ => {}
                }
                wants_value = match next {
                    '=' => true,
                    '\n' => wants_value && !open.is_empty(),
                    '[' | ',' => open.last() == Some(&Inside::List),
                    _ => false,
                };
                strict.push(next);
            }
            _ if is_blank(next) => strict.push(' '),
            _ if wants_value => {
                used = bare_length(rest, open.last().copied());
                strict += &quoted(rest[..used].trim_end_matches(is_blank));
                wants_value = false;
            }
            _ => strict.push(next),
        }
        if open.len() > first_at_depth.len() {
            first_at_depth.push(text.len() - rest.len());
        }
        rest = &rest[used..];
        if strict.len() - written != used {
            anchors.push((strict.len(), text.len() - rest.len()));
        }
    }
    StrictToml { text: strict, anchors, first_at_depth, comments }
}

/// The length of the unquoted value that `text` starts with. Outside a list, `1,500` is one value.
fn bare_length(text: &str, inside: Option<Inside>) -> usize {
    let ends = |&(at, end): &(usize, &str)| {
        let next = || text[at + 1..].split(['#', ',', '}', '\n']).next().unwrap_or_default();
        let goes_on = || {
            text[..at].ends_with(|c: char| c.is_ascii_digit())
                && thousand(Item { text: next(), is_after_comma: true }).is_some()
                && !next().contains('=')
        };
        end != "," || inside == Some(Inside::List) || !goes_on()
    };
    let mut marks = text.match_indices(['#', '=', '"', '[', ']', '{', '}', ',', '\n']);
    marks.find(ends).map_or(text.len(), |(at, _)| at)
}

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// The length of the string that `text` starts with, even if it has no closing quote.
fn string_length(text: &str, quote: char) -> usize {
    let triple = String::from_iter([quote; 3]);
    let fence = if text.starts_with(&triple) { &triple } else { &triple[..1] };
    let mut inside = text.char_indices().skip(fence.len());
    while let Some((at, c)) = inside.next() {
        if c == '\\' && quote == '"' {
            inside.next();
        } else if c == '\n' && fence.len() == 1 {
            return at;
        } else if text[at..].starts_with(fence) {
            // Up to two quotes just before a triple fence belong to the string.
            let run = text[at..].chars().take(2 * fence.len() - 1).take_while(|&c| c == quote);
            return at + run.count();
        }
    }
    text.len()
}

/// The contents and the full length of the curly-quoted string that `text` starts with.
fn curly_string(text: &str, quote: char) -> Option<(&str, usize)> {
    let inner = &text[quote.len_utf8()..];
    let closes = |&(at, c): &(usize, char)| match quote {
        // An apostrophe has a letter after it.
        '‘' => c == '’' && !inner[at + c.len_utf8()..].starts_with(char::is_alphabetic),
        _ => matches!(c, '”' | '“' | '"'),
    };
    let line = inner.char_indices().take_while(|&(_, c)| c != '\n');
    let (end, close) = line.take(500).find(closes)?;
    Some((&inner[..end], quote.len_utf8() + end + close.len_utf8()))
}
