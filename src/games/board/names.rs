//! The names and colours of a board's spaces.

use super::SpaceId;
use crate::any_game::Tile;
use crate::text::fold;
use crate::{Numbered, Set};

/// The name and the colour of each of a board's spaces.
#[derive(Debug, Clone)]
pub struct Names {
    tiles: Vec<Tile>,
    /// Names that tell spaces apart: "Chance (3)".
    labels: Vec<String>,
}

impl Names {
    pub fn new(tiles: Vec<Tile>) -> Self {
        let mut labels: Vec<String> = tiles.iter().map(|tile| tile.name.clone()).collect();
        // A second pass is needed if a space's own name is another's label, such as "Chance (3)".
        loop {
            let folded: Vec<String> = labels.iter().map(|label| fold(label)).collect();
            let is_shared =
                |&space: &usize| folded.iter().filter(|&label| *label == folded[space]).count() > 1;
            let shared: Vec<usize> = (0..labels.len()).filter(is_shared).collect();
            if shared.is_empty() {
                return Self { tiles, labels };
            }
            shared.into_iter().for_each(|space| labels[space] += &format!(" ({space})"));
        }
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn spaces(&self) -> impl Iterator<Item = SpaceId> + use<> {
        SpaceId::all(self.tiles.len())
    }

    /// The label of each space.
    pub fn labels(&self) -> Vec<&str> {
        self.labels.iter().map(String::as_str).collect()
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

    /// Each colour's first space, its name and all its spaces, in the order of the board.
    pub fn colours(&self) -> impl Iterator<Item = (SpaceId, &str, Set<SpaceId>)> {
        self.spaces().filter_map(|space| {
            let (name, all) = (self.tiles[space].colour.as_deref()?, self.same_colour(space));
            (all.first() == Some(space)).then_some((space, name, all))
        })
    }

    pub fn of_colour(&self, colour: &str) -> Set<SpaceId> {
        let has_it = |&space: &SpaceId| self.tiles[space].colour.as_deref() == Some(colour);
        self.spaces().filter(has_it).collect()
    }
}
