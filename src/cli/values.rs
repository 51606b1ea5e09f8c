//! Parsers for the values of flags. clap puts the flag's name in front of their messages.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::games::{CATALOGUE, Engine, Entry};
use crate::runner::{MAX_GAMES, MAX_THREADS};
use crate::settings::number;
use crate::text::grouped;

type Parsed<T> = Result<T, String>;

pub fn whole(text: &str, range: RangeInclusive<u64>) -> Parsed<u64> {
    let problem =
        || format!("must be a whole number from {} to {}", range.start(), grouped(*range.end()));
    number::whole(text).filter(|number| range.contains(number)).ok_or_else(problem)
}

pub fn games(text: &str) -> Parsed<u64> {
    whole(text, 1..=MAX_GAMES).map_err(|problem| problem + ", such as 250k or 1M")
}

pub fn game_number(text: &str) -> Parsed<u64> {
    whole(text, 0..=MAX_GAMES - 1)
}

pub fn seed(text: &str) -> Parsed<u64> {
    whole(text, 0..=u64::MAX)
}

pub fn threads(text: &str) -> Parsed<usize> {
    Ok(whole(text, 1..=MAX_THREADS as u64)? as usize)
}

pub fn change(text: &str) -> Parsed<(String, String)> {
    match text.split_once('=') {
        Some((key, value)) if !key.trim().is_empty() => {
            Ok((key.trim().to_owned(), value.trim().to_owned()))
        }
        _ => Err("write KEY=VALUE, such as salary=3".to_owned()),
    }
}

pub fn game() -> impl TypedValueParser<Value = &'static Entry> {
    let names = CATALOGUE.iter().map(|entry| PossibleValue::new(entry.name).help(entry.title));
    PossibleValuesParser::new(names).map(|name| Entry::named(&name).expect("clap has checked it"))
}

pub fn engine() -> impl TypedValueParser<Value = Engine> {
    PossibleValuesParser::new(["auto", "reference", "lanes"]).map(|name| match name.as_str() {
        "reference" => Engine::Reference,
        "lanes" => Engine::Lanes,
        _ => Engine::Auto,
    })
}
