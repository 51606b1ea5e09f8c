//! Starting cash, which may be given for all seats, for each seat, or by the number of players.

use serde::Serialize;

use super::{Fields, Node};
use crate::Result;
use crate::text::listed;

pub const CASH: &str = "cash";
pub const CASH_BY_PLAYERS: &str = "cash_by_players";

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
            Some(table) => (self.for_players(table, players)?, table.latest_layer()),
            None => (&plain, plain.layer),
        };
        let amounts = given.numbers(|count| count == 1 || count == players)?;
        let mut cash = amounts.one_or_each(players, "seat", &amount)?;
        for change in plain.by_seat.iter().filter(|change| change.layer >= layer) {
            let seat = change.key.parse().ok().filter(|seat| (1..=players).contains(seat));
            let problem = format!("`cash` has no such seat; they are numbered from 1 to {players}");
            cash[seat.ok_or_else(|| change.error(problem))? - 1] = amount(change)?;
        }
        self.settle(CASH, &cash);
        Ok(cash)
    }

    /// The entry for this many players, in a table whose keys are numbers of players.
    pub(crate) fn for_players<'t>(&self, table: &'t Node, players: usize) -> Result<&'t Node> {
        let (key, entries) = (&table.key, table.entries());
        if entries.is_empty() {
            let problem = "takes a table by the number of players, as in { 2 = 20, 3 = 18 }";
            return Err(table.error(problem));
        }
        if let Some(odd) = entries.iter().find(|entry| entry.key.parse::<u8>().is_err()) {
            return Err(odd.error(format!("a key of `{key}` is a number of players")));
        }
        entries.iter().find(|entry| entry.key.parse() == Ok(players)).ok_or_else(|| {
            let known = |conjunction| listed(entries.iter().map(|entry| &entry.key), conjunction);
            // Whichever was written last is the likelier mistake.
            match self.entry("players").filter(|count| count.layer > table.latest_layer()) {
                Some(count) => count.error(format!(
                    "these rules are for {} players, not {players}; to play with {players}, set `{key}.{players}` too",
                    known("or")
                )),
                None => table.error(format!("has nothing for {players} players, only for {}", known("and"))),
            }
        })
    }
}
