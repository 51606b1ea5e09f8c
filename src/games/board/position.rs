//! What a game in progress says of each player, in any Monopoly game.
//!
//! A position is typed in haste from a real table, so reading goes on after a mistake, and all the
//! mistakes are refused together.

use serde::Serialize;

use super::basics::{read_player, read_turn};
use super::held_cards::{self, SpareCard};
use super::typed_names::{NoSpace, OtherPreset};
use super::{Basics, Layout, MAX_PLAYERS, Money, Opening, SpaceId};
use crate::settings::{Fields, Mistakes, Node};
use crate::text::{distinct, excerpt, fold, listed};
use crate::{Error, Numbered, Player, Result, Seat, Set};

/// No real list in a position is this long.
const MAX_ITEMS: usize = 200;

/// One player's part of a position.
#[derive(Debug, Clone, Copy)]
pub struct PlayerPosition {
    pub player: Player,
    pub seat: Seat,
    pub cash: Money,
    pub at: SpaceId,
    pub jailed: bool,
    pub owns: Set<SpaceId>,
    owns_is_complete: bool,
}

impl PlayerPosition {
    /// Whether the player owns these, or a mistake in `owns` leaves that open.
    pub fn may_own(self, spaces: Set<SpaceId>) -> bool {
        self.owns.includes(spaces) || !self.owns_is_complete
    }
}

/// Reads the setting `position`, and gathers its mistakes.
pub struct PositionReader<'a> {
    game: &'a str,
    basics: &'a Basics,
    layout: &'a Layout,
    properties: Set<SpaceId>,
    placed: Set<Player>,
    owned: Set<SpaceId>,
    pub mistakes: Mistakes,
    /// Names that belong to other presets. They are reported as one mistake for each preset.
    foreign_names: Vec<(OtherPreset, Node)>,
}

impl<'a> PositionReader<'a> {
    pub fn new(
        game: &'a str,
        basics: &'a Basics,
        layout: &'a Layout,
        properties: Set<SpaceId>,
    ) -> Self {
        Self {
            game,
            basics,
            layout,
            properties,
            placed: Set::EMPTY,
            owned: Set::EMPTY,
            mistakes: Mistakes::default(),
            foreign_names: Vec::new(),
        }
    }

    /// Reads `position`, if the game is in progress: one table for each player.
    /// `place` reads the rest of each table.
    pub fn read_all(
        mut self,
        fields: &mut Fields,
        mut place: impl FnMut(&mut Self, PlayerPosition, &mut Fields),
    ) -> Result<()> {
        let Opening::InProgress { turn } = self.basics.opening else { return Ok(()) };
        let players = &self.basics.players;
        self.mistakes.note(read_turn(fields, players));
        let entries = fields.tables("position", MAX_PLAYERS, |entry| {
            let placing = self.placing(entry, turn);
            place(&mut self, placing, entry);
            self.mistakes.extend(entry.unknown_keys());
            Ok(())
        });
        // Players are reported missing only if entries are too few, since one may just be misnamed.
        if self.mistakes.note(entries).is_some_and(|entries| entries.len() < players.len()) {
            let absent = Player::all(players.len()).filter(|&it| !self.placed.contains(it));
            let absent = listed(absent.map(|player| &players[player]), "or");
            let problem = format!("says nothing of {absent}; it needs all of `players`");
            self.mistakes.add(fields.error("position", problem));
        }
        let errors = self.foreign_name_errors();
        self.mistakes.prepend(errors);
        self.mistakes.check()
    }

    fn placing(&mut self, entry: &mut Fields, starter: Player) -> PlayerPosition {
        let (players, amounts) = (&self.basics.players, self.basics.amounts);
        let named = self.need(entry, "player", |node| read_player(node, players));
        let player = named.unwrap_or(starter);
        entry.settle("player", &players[player]);
        if named.is_some() {
            if self.placed.contains(player) {
                let problem = format!("{} is placed twice", players[player]);
                self.mistakes.add(entry.error("player", problem));
            }
            self.placed.insert(player);
        }
        let cash = self.need(entry, "cash", |node| amounts.unscaled(node)).unwrap_or_default();
        let jailed = self.mistakes.note(entry.get_or("in_jail", false, Node::flag)) == Some(true);
        let at = self.at(entry, jailed);
        let mistakes = self.mistake_count();
        let owns = self.spaces(entry, "owns", Self::claim);
        let owns_is_complete = self.mistake_count() == mistakes;
        let seat = player.seat(starter, players.len());
        PlayerPosition { player, seat, cash, at, jailed, owns, owns_is_complete }
    }

    fn at(&mut self, entry: &mut Fields, jailed: bool) -> SpaceId {
        let jail = self.layout.jail();
        let usual = jail.filter(|_| jailed).unwrap_or(SpaceId::GO);
        let typed = entry.entry("at").cloned();
        let at = typed.as_ref().and_then(|node| self.space(node)).unwrap_or(usual);
        entry.settle("at", at);
        let could_be_either =
            typed.as_ref().and_then(|node| node.text().ok()).is_some_and(|text| {
                text.contains(char::is_alphabetic) && !fold(text).contains("visit")
            });
        if jailed && Some(at) != jail {
            self.mistakes
                .add(entry.error("in_jail", "a player in jail must be at the board's jail"));
        } else if Some(at) == jail && could_be_either && !entry.has("in_jail") {
            let question =
                "is this player in jail, or just visiting? Add in_jail = true, or in_jail = false";
            self.mistakes.add(entry.error("at", question));
        }
        at
    }

    fn claim(&mut self, space: SpaceId) -> std::result::Result<(), &'static str> {
        if !self.properties.contains(space) {
            return Err("cannot be owned");
        }
        if self.owned.contains(space) {
            return Err("is owned twice");
        }
        self.owned.insert(space);
        Ok(())
    }

    /// Reads a key that must be there.
    pub fn need<T: Serialize>(
        &mut self,
        entry: &mut Fields,
        key: &str,
        read: impl FnOnce(&Node) -> Result<T>,
    ) -> Option<T> {
        let value = self.mistakes.note(entry.get(key, read))?;
        self.mistakes.note(value.ok_or_else(|| entry.error(key, format!("`{key}` is missing"))))
    }

    /// Reads a list of spaces and colours. `admit` says what is wrong with a space, if anything is.
    pub fn spaces(
        &mut self,
        entry: &mut Fields,
        key: &str,
        mut admit: impl FnMut(&mut Self, SpaceId) -> std::result::Result<(), &'static str>,
    ) -> Set<SpaceId> {
        let mut all = Set::EMPTY;
        for node in self.items(entry, key) {
            for space in self.space_or_colour(&node).iter() {
                match admit(self, space) {
                    Ok(()) => all.insert(space),
                    Err(problem) => self.refuse_space(&node, space, problem),
                }
            }
        }
        entry.settle(key, all);
        all
    }

    /// The space that a node names, or all the streets of its colour. Empty after a mistake.
    pub fn space_or_colour(&mut self, node: &Node) -> Set<SpaceId> {
        let names = &self.layout.names;
        let text = node.text().unwrap_or_default();
        let is_a_name = matches!(self.layout.named_space(node), Ok(Some(_)));
        let Some(streets) = names.of_typed_colour(text).filter(|_| !is_a_name) else {
            return self.space(node).into_iter().collect();
        };
        match names.matching(text).iter().find(|&it| !streets.contains(it)) {
            Some(space) => {
                self.refuse_space(node, space, "begins like this colour; write the names in full");
                Set::EMPTY
            }
            None => streets,
        }
    }

    fn space(&mut self, node: &Node) -> Option<SpaceId> {
        if let Some(space) = self.mistakes.note(self.layout.named_space(node))? {
            return Some(space);
        }
        match self.layout.names.find(node.text().ok()?, self.game) {
            Ok(space) => return Some(space),
            Err(NoSpace::Elsewhere(preset)) => self.foreign_names.push((preset, node.clone())),
            Err(NoSpace::Other(problem)) => self.mistakes.add(node.error(problem)),
        }
        None
    }

    pub fn refuse_space(&mut self, node: &Node, space: SpaceId, problem: &str) {
        self.mistakes.add(node.error(format!("{} {problem}", self.layout.names.label(space))));
    }

    /// Reads `cards`, and gives those of the `spare` cards that the list names.
    pub fn cards<Id>(
        &mut self,
        entry: &mut Fields,
        kinds: &[(&'static str, &str)],
        mut spare: Vec<SpareCard<'_, Id>>,
    ) -> Vec<Id> {
        let items = self.items(entry, "cards");
        let take = |node| self.mistakes.note(held_cards::take(node, kinds, &mut spare));
        let (cards, names): (Vec<Id>, Vec<&str>) = items.iter().filter_map(take).unzip();
        entry.settle("cards", names);
        cards
    }

    fn items(&mut self, entry: &Fields, key: &str) -> Vec<Node> {
        let items = entry.items_of(key);
        if items.len() > MAX_ITEMS {
            self.mistakes.add(entry.error(key, format!("has over {MAX_ITEMS} items")));
            return Vec::new();
        }
        items.to_vec()
    }

    pub fn mistake_count(&self) -> usize {
        self.mistakes.count() + self.foreign_names.len()
    }

    fn foreign_name_errors(&mut self) -> Vec<Error> {
        let mut errors = Vec::new();
        while let Some((preset, first)) = self.foreign_names.first().cloned() {
            let of_preset = self.foreign_names.extract_if(.., |(other, _)| *other == preset);
            let names = distinct(of_preset.map(|(_, it)| excerpt(it.text().unwrap_or_default())));
            let mut problem = format!("{} is in {preset}", names[0]);
            if names.len() > 1 {
                problem += &format!(". That preset also has {}", listed(&names[1..], "and"));
            }
            errors.push(first.error(problem));
        }
        errors
    }
}
