//! Estimating the width of text, since there is no browser to measure it.

use maud::{Markup, html};
use unicode_width::UnicodeWidthChar;

/// The width of text in ems, assuming a wide font.
pub fn width(text: &str) -> f64 {
    let of = |c: char| match c {
        'i' | 'j' | 'l' | '.' | ',' | '\'' | ' ' => 0.33,
        'f' | 'r' | 't' | 'I' | '(' | ')' | '-' => 0.43,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 1.0,
        'a'..='z' | '0'..='9' => 0.65,
        _ if c.width() == Some(2) => 1.2,
        _ => 0.85,
    };
    text.chars().map(of).sum()
}

/// The parts between which a line may break, such as those of `player1.avoid=red,green`.
fn parts(text: &str) -> impl Iterator<Item = &str> {
    let mut following = text.chars().skip(1);
    text.split_inclusive(move |c| {
        let next = following.next();
        matches!(c, ',' | '=' | '/') || c == '.' && next.is_some_and(char::is_alphabetic)
    })
}

pub fn widest_word(text: &str) -> f64 {
    parts(text).flat_map(str::split_whitespace).map(width).fold(0.0, f64::max)
}

pub fn breakable(text: &str) -> Markup {
    html! { @for (index, part) in parts(text).enumerate() { @if index > 0 && !part.starts_with(' ') { wbr; } (part) } }
}
