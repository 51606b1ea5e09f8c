//! The names and colours of a board's spaces.

use super::SpaceId;
use crate::games::Tile;
use crate::settings::{Node, number};
use crate::text::fold;
use crate::{Numbered, Result, Set};

#[derive(Debug, Clone)]
pub struct Names {
    tiles: Vec<Tile>,
    /// Names that tell spaces apart: "Chance (3)".
    labels: Vec<String>,
}

/// A colour in its standard spelling.
pub fn colour_name(node: &Node) -> Result<String> {
    let colour = fold(&node.printable()?).replace("gray", "grey");
    if colour.is_empty() { Err(node.error("a colour needs a name")) } else { Ok(colour) }
}

impl Names {
    pub fn new(tiles: Vec<Tile>) -> Self {
        let folded: Vec<String> = tiles.iter().map(|tile| fold(&tile.name)).collect();
        let label = |(number, tile): (usize, &Tile)| match folded
            .iter()
            .filter(|&name| *name == folded[number])
            .count()
        {
            1 => tile.name.clone(),
            _ => format!("{} ({number})", tile.name),
        };
        Self { labels: tiles.iter().enumerate().map(label).collect(), tiles }
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn name(&self, space: SpaceId) -> &str {
        &self.tiles[space].name
    }

    pub fn label(&self, space: SpaceId) -> &str {
        &self.labels[space]
    }

    /// All the spaces of the colour of this one.
    pub fn same_colour(&self, space: SpaceId) -> Set<SpaceId> {
        self.tiles[space].colour.as_ref().map_or(Set::EMPTY, |colour| self.of_colour(colour))
    }

    pub fn of_colour(&self, colour: &str) -> Set<SpaceId> {
        let has_it = |&space: &SpaceId| self.tiles[space].colour.as_deref() == Some(colour);
        SpaceId::all(self.tiles.len()).filter(has_it).collect()
    }

    /// A space, by its label or its number.
    pub fn read_space(&self, node: &Node) -> Result<SpaceId> {
        let text = node.text()?;
        if number::whole(text).is_some() {
            return Ok(SpaceId::at(node.whole(0..=self.tiles.len() as u32 - 1)? as usize));
        }
        let labels: Vec<&str> = self.labels.iter().map(String::as_str).collect();
        node.among("a space of the board", &labels).map(SpaceId::at).map_err(|unknown| {
            match SpaceId::all(labels.len()).find(|&space| node.is(self.name(space))) {
                Some(twin) => node.error(format!(
                    "several spaces have this name; write \"{}\", say",
                    labels[twin]
                )),
                None => unknown,
            }
        })
    }

    /// A list of colours that the board has.
    pub fn read_colours(&self, node: &Node) -> Result<Vec<String>> {
        let mut known: Vec<&str> =
            self.tiles.iter().filter_map(|tile| tile.colour.as_deref()).collect();
        known.dedup();
        let read = |item: &Node| match colour_name(item)? {
            colour if known.contains(&colour.as_str()) => Ok(colour),
            _ => Ok(known[item.among("a colour of the board", &known)?].to_owned()),
        };
        node.items().iter().map(read).collect()
    }
}
