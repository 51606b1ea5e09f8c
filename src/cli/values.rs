//! Parsers for the values of flags. clap puts the flag's name in front of their messages.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, FromArgMatches};

use crate::any_game::Engine;
use crate::experiment::{By, Keep, Shard, check_precision};
use crate::runner::{LAST_GAME, MAX_GAMES, MAX_THREADS};
use crate::settings::number;
use crate::text::grouped;

type Parsed<T> = Result<T, String>;

/// The flags of a subcommand, which clap has already checked.
pub fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> T {
    T::from_arg_matches(matches).unwrap_or_else(|error| error.exit())
}

pub fn whole(text: &str, range: RangeInclusive<u64>) -> Parsed<u64> {
    let problem =
        || format!("must be a whole number from {} to {}", range.start(), grouped(*range.end()));
    number::whole(text).filter(|number| range.contains(number)).ok_or_else(problem)
}

pub fn games(text: &str) -> Parsed<u64> {
    whole(text, 1..=MAX_GAMES).map_err(|problem| problem + ", such as 250k or 1M")
}

pub fn game_number(text: &str) -> Parsed<u64> {
    whole(text, 0..=LAST_GAME)
}

pub fn seed(text: &str) -> Parsed<u64> {
    whole(text, 0..=u64::MAX)
}

pub fn threads(text: &str) -> Parsed<usize> {
    Ok(whole(text, 1..=MAX_THREADS as u64)? as usize)
}

pub fn step(text: &str) -> Parsed<u32> {
    Ok(whole(text, 1..=1_000_000)? as u32)
}

#[derive(Debug, Clone, Copy)]
pub enum Precision {
    Share(f64),
    /// A share, typed in percent.
    Percent(f64),
    Turns(f64),
}

pub fn precision(text: &str) -> Parsed<Precision> {
    let text = text.trim().trim_start_matches('±').replace(',', ".").to_lowercase();
    let size = text.trim_end_matches(|c: char| c.is_alphabetic() || c == '%');
    let number = size.trim().parse().unwrap_or(f64::NAN);
    Ok(match &text[size.len()..] {
        "" => Precision::Share(check_precision(number, false)?),
        "%" => Precision::Percent(check_precision(number / 100.0, false)?),
        "turn" | "turns" | "card" | "cards" => Precision::Turns(check_precision(number, true)?),
        _ => Precision::Share(check_precision(f64::NAN, false)?),
    })
}

pub fn share(text: &str) -> Parsed<f64> {
    let share = number::real(&text.replace(',', ".")).filter(|&share| share > 0.0 && share <= 1.0);
    share.ok_or("must be above 0 and at most 100%, such as 90% or 0.9".to_owned())
}

pub fn by() -> impl TypedValueParser<Value = By> {
    PossibleValuesParser::new(["seat", "player"])
        .map(|name| if name == "player" { By::Player } else { By::Seat })
}

pub fn keep() -> impl TypedValueParser<Value = Keep> {
    PossibleValuesParser::new(["length", "total"])
        .map(|name| if name == "total" { Keep::Total } else { Keep::Length })
}

pub fn shard(text: &str) -> Parsed<Shard> {
    let parts = text.split_once('/').and_then(|(k, n)| number::whole(k).zip(number::whole(n)));
    let shard = parts.map(|(number, of)| Shard { number, of }).filter(|shard| shard.exists());
    shard.ok_or("write K/N with K from 1 to N, such as 2/8".to_owned())
}

/// A key and a value, as they were typed.
pub type Change = (String, String);

pub fn change(text: &str) -> Parsed<Change> {
    match text.split_once('=') {
        Some((key, value)) if !key.trim().is_empty() => {
            Ok((key.trim().to_owned(), value.trim().to_owned()))
        }
        _ => Err("write KEY=VALUE, such as salary=3".to_owned()),
    }
}

pub fn engine() -> impl TypedValueParser<Value = Engine> {
    PossibleValuesParser::new(["auto", "reference", "lanes"]).map(|name| match name.as_str() {
        "reference" => Engine::Reference,
        "lanes" => Engine::Lanes,
        _ => Engine::Auto,
    })
}

pub fn encoding(label: &str) -> crate::Result<String> {
    crate::settings::encoding::labelled(label).map(|_| label.to_owned())
}

pub fn payment(text: &str) -> Parsed<i64> {
    number::integer(text)
        .filter(|&amount| amount > i64::MIN)
        .ok_or("must be a whole number, such as 150 or -150".to_owned())
}

/// A kind of event, without the space that may follow a comma.
pub fn kind(text: &str) -> std::result::Result<String, std::convert::Infallible> {
    Ok(text.trim().to_owned())
}
