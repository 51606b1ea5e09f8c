//! Rules that differ by the number of players: the table `by_players` of a rules file.

use super::keys::BY_PLAYERS;
use super::number;
use super::tree::{Layer, Node, Value};
use crate::text::listed;
use crate::{Remedy, Result};

impl Node {
    /// Lays the `changes` over the rules, and before them the rules for that number of players.
    pub(super) fn change(&mut self, mut changes: Vec<Self>) -> Result<()> {
        if let Some(table) = self.remove(BY_PLAYERS) {
            let given = changes.iter().rev().chain([&*self]).find_map(|it| it.entry("players"));
            let typed = given.and_then(|it| number::whole(it.text().ok()?));
            let count = typed.map_or(given.map_or(0, |it| it.items().len()), |it| it as usize);
            let mut own = table.entry_for_players(count, given)?.clone();
            own.fields()?;
            own.lift_above_files();
            // Only to say how many play does not take away the names that the rules give them.
            if typed.is_some() && own.entry("players").is_some() {
                changes.retain(|change| change.entry("players").is_none());
            }
            self.overlay(own)?;
        }
        changes.into_iter().try_for_each(|change| self.overlay(change))
    }

    fn lift_above_files(&mut self) {
        self.layer = Layer(Layer::FILE.0 + 1);
        if let Value::List(inner) | Value::Table(inner) = &mut self.value {
            inner.iter_mut().for_each(Self::lift_above_files);
        }
    }

    /// The entry for this many players, in a table whose keys are numbers of players. `count` is
    /// where that number was set.
    pub(crate) fn entry_for_players(&self, players: usize, count: Option<&Self>) -> Result<&Self> {
        let (key, entries) = (&self.key, self.entries());
        if entries.is_empty() {
            let problem = "takes a table by the number of players, as in { 2 = 20, 3 = 18 }";
            return Err(self.error(problem));
        }
        if let Some(odd) = entries.iter().find(|entry| entry.key.parse::<u8>().is_err()) {
            return Err(odd.error(format!("a key of `{key}` is a number of players")));
        }
        entries.iter().find(|entry| entry.key.parse() == Ok(players)).ok_or_else(|| {
            let known = |conjunction| listed(entries.iter().map(|entry| &entry.key), conjunction);
            // Whichever was written last is the likelier mistake.
            match count.filter(|count| count.layer > self.latest_layer()) {
                Some(count) => count
                    .error(format!("these rules are for {} players, not {players}", known("or")))
                    .remedied(
                        Remedy::Set(format!("{key}.{players}")),
                        format!("to play with {players}, they need `{key}.{players}` too"),
                    ),
                None => self
                    .error(format!("has nothing for {players} players, only for {}", known("and"))),
            }
        })
    }
}
