//! Reading a board: what must be true of its shape in any Monopoly game.

use super::{Basics, MAX_SPACES, Names, SpaceId, colours};
use crate::any_game::Tile;
use crate::settings::{BOARD_ENCODING, COLUMNS, Fields, KINDS, Node, RENTS, misread_in_a_table};
use crate::{Numbered, Result, Set};

const MIN_SPACES: usize = 4;
const NO_JAIL: &str = "the board has no jail; add a space of kind \"jail\"";

/// A kind of space, with its default name. A property has no default name.
pub type Kind = (&'static str, Option<&'static str>);

pub const COMMON_KINDS: [Kind; 8] = [
    ("property", None),
    ("go", Some("GO")),
    ("chance", Some("Chance")),
    ("jail", Some("Jail")),
    ("go to jail", Some("Go To Jail")),
    ("free parking", Some("Free Parking")),
    ("tax", Some("Tax")),
    ("rest", Some("Rest")),
];

/// The kinds and the names of a board's spaces.
#[derive(Debug)]
pub struct Layout {
    kinds: Vec<&'static str>,
    pub names: Names,
    pub(super) written: Vec<WrittenSpace>,
}

/// The nodes that gave a space's name and colour. They remember their earlier values.
#[derive(Debug)]
pub(super) struct WrittenSpace {
    pub name: Option<Node>,
    pub usual_name: Option<&'static str>,
    pub colour: Option<Node>,
}

impl Layout {
    /// Reads `board`. `read_space` reads what a space of some kind has besides a name and colour.
    pub fn read<S>(
        fields: &mut Fields,
        basics: &Basics,
        own_kinds: &[Kind],
        mut read_space: impl FnMut(&'static str, &mut Fields) -> Result<S>,
    ) -> Result<(Self, Vec<S>)> {
        if let Some(key) =
            [COLUMNS, KINDS, RENTS, BOARD_ENCODING].into_iter().find(|key| fields.has(key))
        {
            let problem =
                "this belongs in the rules file that names a sheet, beside board = \"FILE\"";
            return Err(fields.error(key, problem));
        }
        let known = [&COMMON_KINDS, own_kinds].concat();
        let (mut kinds, mut tiles, mut needs_jail) = (Vec::new(), Vec::new(), None);
        let mut written = Vec::new();
        let spaces = fields.tables("board", MAX_SPACES, |entry| {
            let (kind, tile, as_written) = read_tile(entry, &known, &tiles)?;
            written.push(as_written);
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
        if spaces.len() < MIN_SPACES {
            let problem = format!("needs from {MIN_SPACES} to {MAX_SPACES} spaces");
            return Err(fields.error("board", problem));
        }
        needs_jail.filter(|_| !kinds.contains(&"jail")).map_or(Ok(()), Err)?;
        if basics.parking_pot && !kinds.contains(&"free parking") {
            return Err(fields.error("parking_pot", "the board has no Free Parking to pay it out"));
        }
        let layout = Self { kinds, names: Names::new(tiles), written };
        layout.doubts().for_each(|(node, doubt)| fields.warn_at(node, doubt));
        Ok((layout, spaces))
    }

    /// Warnings about names and colours that are allowed, but may be mistyped or misread.
    fn doubts(&self) -> impl Iterator<Item = (&Node, String)> {
        let spaces = || self.names.tiles().iter().zip(&self.written);
        let all: Vec<&str> = spaces().filter_map(|(tile, _)| tile.colour.as_deref()).collect();
        let misspelt_colours = spaces().filter_map(move |(tile, written)| {
            let colour = tile.colour.as_deref()?;
            let meant = colours::meant(colour, &all)?;
            let doubt = format!("\"{colour}\" is a colour of its own; did you mean \"{meant}\"?");
            Some((written.colour.as_ref()?, doubt))
        });
        let misread_names = spaces().filter_map(|(tile, written)| {
            written.name.as_ref().zip(misread_in_a_table(&tile.name))
        });
        let numeric_names = spaces().enumerate().find_map(|(space, (tile, written))| {
            let is_another = |&other: &usize| other != space && other < self.kinds.len();
            let other = tile.name.parse().ok().filter(is_another)?;
            let doubt = format!(
                "\"{other}\" in quotes means this space, \
                 but a bare {other} means space number {other}"
            );
            Some((written.name.as_ref()?, doubt))
        });
        misspelt_colours.chain(misread_names).chain(numeric_names)
    }

    /// The spaces of one kind.
    pub fn all(&self, kind: &str) -> Set<SpaceId> {
        SpaceId::all(self.kinds.len()).filter(|&space| self.kinds[space] == kind).collect()
    }

    pub fn jail(&self) -> Option<SpaceId> {
        self.all("jail").first()
    }

    /// Refuses a card that needs a jail, if the board has none.
    pub fn need_jail(&self, card: &Fields) -> Result<()> {
        self.jail().map(drop).ok_or_else(|| card.error("kind", NO_JAIL))
    }
}

fn read_tile(
    entry: &mut Fields,
    known: &[Kind],
    earlier: &[Tile],
) -> Result<(&'static str, Tile, WrittenSpace)> {
    if !["kind", "price", "colour"].iter().any(|key| entry.has(key)) {
        return Err(entry.missing("kind"));
    }
    let words: Vec<&str> = known.iter().map(|(kind, _)| *kind).collect();
    let kind = entry.get_or("kind", "property", |node| node.word(&words))?;
    entry.replace_by("kind");
    let usual_name = known.iter().find_map(|&(word, name)| name.filter(|_| word == kind));
    let name = match usual_name {
        Some(usual) => entry.get_or("name", usual.to_owned(), Node::printable)?,
        None => entry.need("name", Node::printable)?,
    };
    let earlier = earlier.iter().filter_map(|tile| tile.colour.as_deref());
    let colour =
        (kind == "property").then(|| entry.need("colour", |node| colours::read(node, earlier)));
    let [name_node, colour_node] = ["name", "colour"].map(|key| entry.entry(key).cloned());
    let written = WrittenSpace { name: name_node, usual_name, colour: colour_node };
    Ok((kind, Tile { name, colour: colour.transpose()? }, written))
}
