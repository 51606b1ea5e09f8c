//! Finding the spaces and colours that cards and positions refer to. A reference follows a space
//! that has been renamed, unless its old name now belongs to another space.

use super::{Layout, SpaceId, colours};
use crate::settings::{Node, Spelling, number};
use crate::{Numbered, Result};

impl Layout {
    /// A space, by its full name or its number.
    pub fn read_space(&self, node: &Node) -> Result<SpaceId> {
        if let Some(space) = self.named_space(node)? {
            return Ok(space);
        }
        let labels = self.names.labels();
        let Some(namesake) = self.names.spaces().find(|&space| node.is(self.names.name(space)))
        else {
            return node.among("a space of the board", &labels).map(SpaceId::at);
        };
        Err(node
            .error(format!("several spaces have this name; write \"{}\", say", labels[namesake])))
    }

    /// The one space that has this name or number, if there is one. Digits in quotes are a name, if
    /// a space has that one.
    pub(super) fn named_space(&self, node: &Node) -> Result<Option<SpaceId>> {
        let (text, spaces) = (node.text()?, self.written.len());
        let by_number = || Ok(Some(SpaceId::at(node.whole(0..=spaces as u32 - 1)? as usize)));
        if node.spelling() != Some(Spelling::Quoted) && text.parse::<u64>().is_ok() {
            return by_number();
        }
        let only = |is_meant: &dyn Fn(SpaceId) -> bool| {
            let mut meant = SpaceId::all(spaces).filter(|&space| is_meant(space));
            meant.next().filter(|_| meant.next().is_none())
        };
        let name = |space: SpaceId| self.written[space].name.as_ref();
        let usual = |space: SpaceId| self.written[space].usual_name;
        let was_then = |space: SpaceId| {
            let then = name(space).and_then(|name| name.text_in(node.layer));
            then.or(usual(space)).is_some_and(|name| node.is(name))
        };
        let ever_was = |space: SpaceId| {
            let all = name(space).into_iter().flat_map(Node::history).map(|(_, name)| name);
            all.chain(usual(space)).any(|name| node.is(name))
        };
        let is_labelled = |space| node.is(self.names.label(space));
        let is_shared = SpaceId::all(spaces).any(|space| node.is(self.names.name(space)));
        match only(&is_labelled).or_else(|| only(&was_then)).or_else(|| only(&ever_was)) {
            None if !is_shared && number::whole(text).is_some() => by_number(),
            space => Ok(space),
        }
    }

    /// Reads a list of colours. If all the properties of a colour were given a new one, that is
    /// used.
    pub fn read_colours(&self, node: &Node) -> Result<Vec<String>> {
        let tiles = self.names.tiles();
        let mut known: Vec<&str> = tiles.iter().filter_map(|tile| tile.colour.as_deref()).collect();
        known.dedup();
        let repainted = |item: &Node| {
            let had_it = |&space: &usize| {
                let then =
                    self.written[space].colour.as_ref().and_then(|it| it.text_in(item.layer));
                then.is_some_and(|then| item.is(then))
            };
            let mut now = (0..tiles.len()).filter(had_it).map(|space| &tiles[space].colour);
            now.next().filter(|&first| now.all(|other| other == first))?.clone()
        };
        let read = |item: &Node| match colours::read(item, known.iter().copied())? {
            colour if known.contains(&colour.as_str()) => Ok(colour),
            _ => match repainted(item) {
                Some(colour) => Ok(colour),
                None => Ok(known[item.among("a colour of the board", &known)?].to_owned()),
            },
        };
        node.items().iter().map(read).collect()
    }
}
