//! The colours of properties, however they are spelled.

use crate::Result;
use crate::settings::{Node, Spelling};
use crate::text::{fold, near_miss, squash};

const PRINTED: [&str; 8] =
    ["brown", "light blue", "pink", "orange", "red", "yellow", "green", "dark blue"];

/// A colour, spelled as the printed boards or one of `known` spell it.
pub fn read<'a>(node: &Node, known: impl Iterator<Item = &'a str>) -> Result<String> {
    let colour = fold(&node.printable()?).replace("gray", "grey");
    if colour.is_empty() {
        return Err(node.error("a colour needs a name"));
    }
    let is_same =
        |other: &&str| node.spelling() != Some(Spelling::Saved) && squash(other) == squash(&colour);
    Ok(known.chain(PRINTED).find(is_same).map_or(colour.clone(), str::to_owned))
}

/// The colour of which a rare one is probably a misspelling. `all` has each property's colour.
pub fn meant<'a>(colour: &str, all: &[&'a str]) -> Option<&'a str> {
    let count = |colour: &str| all.iter().filter(|&&other| other == colour).count();
    let letters = |colour: &str| colour.replace(|c: char| c.is_ascii_digit(), "");
    let is_more_usual = |&other: &&str| {
        letters(other) != letters(colour)
            && (PRINTED.contains(&other) || count(other) > count(colour))
    };
    let others: Vec<&str> = all.iter().copied().filter(is_more_usual).collect();
    let is_part_of =
        |other: &&str| count(colour) == 1 && other.split(' ').any(|word| word == colour);
    let longer = others.iter().copied().filter(is_part_of).min_by_key(|other| count(other));
    near_miss(colour, &others).or(longer).filter(|_| !PRINTED.contains(&colour))
}
