//! Settings that have a value for each seat, such as the starting cash.

use serde::Serialize;

use super::tree::Layer;
use super::{Fields, Node, number};
use crate::Result;
use crate::text::{fold, listed};

pub const CASH: &str = "cash";
pub const CASH_BY_PLAYERS: &str = "cash_by_players";
pub const HANDICAP: &str = "handicap";

impl Fields {
    /// Reads each seat's cash, as `balance` needs it. `cash` is one amount, or one for each seat.
    /// The table `cash_by_players` has that for each number of players, and `cash.2` changes seat
    /// 2's alone.
    pub fn cash<T: Serialize + Clone>(
        &mut self,
        players: usize,
        amount: impl Fn(&Node) -> Result<T>,
    ) -> Result<Vec<T>> {
        let plain = self.entry(CASH).cloned().ok_or_else(|| self.missing(CASH))?;
        let table = self.take(CASH_BY_PLAYERS).filter(|table| table.latest_layer() >= plain.layer);
        let (given, layer) = match &table {
            Some(table) if table.latest_layer() == plain.layer && !plain.is_preset => {
                return Err(table.error("`cash` is set here too; keep one of them"));
            }
            Some(table) => {
                (table.entry_for_players(players, self.entry("players"))?, table.latest_layer())
            }
            None => (&plain, plain.layer),
        };
        let amounts = given.numbers(|count| count == 1 || count == players)?;
        let mut cash = amounts.as_written(players, "seat", &amount)?;
        plain.change_seats(&mut cash, layer, &[], &amount)?;
        self.settle(CASH, &cash);
        Ok(cash)
    }

    /// Reads each player's extra starting cash. If nobody has any, the full settings leave it out.
    pub(crate) fn handicaps<T: Serialize + Clone + Default + PartialEq>(
        &mut self,
        players: &[String],
        amount: impl Fn(&Node) -> Result<T>,
    ) -> Result<Vec<T>> {
        let handicaps = self.each(HANDICAP, (players.len(), players), amount)?;
        if handicaps.iter().all(|it| *it == T::default()) {
            self.absorb(HANDICAP);
        }
        Ok(handicaps)
    }

    /// Reads a setting that has one value for all, or one for each seat. `KEY.2` changes the second
    /// alone. If it goes with the players, give their `names`, which then serve as keys too.
    pub(crate) fn each<T: Serialize + Clone>(
        &mut self,
        key: &str,
        (count, names): (usize, &[String]),
        read: impl Fn(&Node) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.need(key, |node| {
            let is_a_number = |item: &Node| item.text().is_ok_and(|it| number::real(it).is_some());
            let given = match node.items().iter().all(is_a_number) {
                true => node.numbers(|given| given == 1 || given == count)?,
                false => node.clone(),
            };
            let whom = if names.is_empty() { "seat" } else { "player" };
            let mut values = given.as_written(count, whom, &read)?;
            node.change_seats(&mut values, node.layer, names, &read).map(|()| values)
        })
    }
}

impl Node {
    /// Makes the changes to single seats, or to players with these names, from `layer` on.
    pub(super) fn change_seats<T>(
        &self,
        values: &mut [T],
        layer: Layer,
        names: &[String],
        read: impl Fn(&Self) -> Result<T>,
    ) -> Result<()> {
        let (key, count) = (&self.key, values.len());
        for change in self.by_seat.iter().filter(|change| change.layer >= layer) {
            let numbered = change.key.parse().ok().filter(|seat| (1..=count).contains(seat));
            let named = || Some(names.iter().position(|it| fold(it) == fold(&change.key))? + 1);
            let (whom, called) = match names {
                [] => ("seat", String::new()),
                _ => ("player", format!(", and called {}", listed(names, "and"))),
            };
            let problem =
                format!("`{key}` has no such {whom}; they are numbered from 1 to {count}{called}");
            values[numbered.or_else(named).ok_or_else(|| change.error(problem))? - 1] =
                read(change)?;
        }
        Ok(())
    }
}
