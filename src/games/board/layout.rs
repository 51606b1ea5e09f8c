//! Reading a board: what must be true of its shape in any Monopoly game.

use super::{Common, MAX_SPACES, Names, SpaceId};
use crate::games::Tile;
use crate::settings::{Fields, Node};
use crate::{Numbered, Result, Set};

const FEWEST_SPACES: usize = 4;
const NO_JAIL: &str = "the board has no jail; add a space of kind \"jail\"";

/// A kind of space, and the name of one that has none. A property must have its own.
pub type Kind = (&'static str, Option<&'static str>);

const COMMON_KINDS: [Kind; 7] = [
    ("property", None),
    ("go", Some("GO")),
    ("chance", Some("Chance")),
    ("jail", Some("Jail")),
    ("go to jail", Some("Go To Jail")),
    ("free parking", Some("Free Parking")),
    ("tax", Some("Tax")),
];

/// The kinds and the names of a board's spaces.
#[derive(Debug)]
pub struct Layout {
    kinds: Vec<&'static str>,
    pub names: Names,
}

impl Layout {
    /// Reads `board`. `read_space` reads what a space of some kind has besides a name and colour.
    pub fn read<S>(
        fields: &mut Fields,
        common: &Common,
        own_kinds: &[Kind],
        mut read_space: impl FnMut(&'static str, &mut Fields) -> Result<S>,
    ) -> Result<(Self, Vec<S>)> {
        let known = [&COMMON_KINDS, own_kinds].concat();
        let (mut kinds, mut tiles, mut needs_jail) = (Vec::new(), Vec::new(), None);
        let spaces = fields.tables("board", MAX_SPACES, |entry| {
            let (kind, tile) = read_tile(entry, &known)?;
            let space = read_space(kind, entry)?;
            if (kind == "go") != kinds.is_empty() {
                let problem = "the first space, and no other, must be of kind \"go\"";
                return Err(entry.error("kind", problem));
            }
            if kind == "jail" && kinds.contains(&kind) {
                return Err(entry.error("kind", "a board has only one jail"));
            }
            if kind == "go to jail" {
                needs_jail = Some(entry.error("kind", NO_JAIL));
            }
            kinds.push(kind);
            tiles.push(tile);
            Ok(space)
        })?;
        if spaces.len() < FEWEST_SPACES {
            let problem = format!("needs from {FEWEST_SPACES} to {MAX_SPACES} spaces");
            return Err(fields.error("board", problem));
        }
        needs_jail.filter(|_| !kinds.contains(&"jail")).map_or(Ok(()), Err)?;
        if common.parking_pot && !kinds.contains(&"free parking") {
            return Err(fields.error("parking_pot", "the board has no Free Parking to pay it out"));
        }
        Ok((Self { kinds, names: Names::new(tiles) }, spaces))
    }

    /// The spaces of one kind.
    pub fn all(&self, kind: &str) -> Set<SpaceId> {
        SpaceId::all(self.kinds.len()).filter(|&space| self.kinds[space] == kind).collect()
    }

    pub fn jail(&self) -> Option<SpaceId> {
        self.all("jail").first()
    }

    /// Refuses a card that speaks of a jail, if there is none.
    pub fn need_jail(&self, card: &Fields) -> Result<()> {
        self.jail().map(drop).ok_or_else(|| card.error("kind", NO_JAIL))
    }
}

fn read_tile(entry: &mut Fields, known: &[Kind]) -> Result<(&'static str, Tile)> {
    if !["kind", "price", "colour"].iter().any(|key| entry.has(key)) {
        return Err(entry.missing("kind"));
    }
    let words: Vec<&str> = known.iter().map(|(kind, _)| *kind).collect();
    let kind = entry.get_or("kind", "property", |node| node.word(&words))?;
    let name = match known.iter().find_map(|&(word, name)| name.filter(|_| word == kind)) {
        Some(usual) => entry.get_or("name", usual.to_owned(), Node::printable)?,
        None => entry.need("name", Node::printable)?,
    };
    let colour = (kind == "property").then(|| entry.need("colour", super::names::colour_name));
    Ok((kind, Tile { name, colour: colour.transpose()? }))
}
