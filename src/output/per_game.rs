//! One CSV row for each game.
//!
//! Lanes play a game in the time that a CSV writer takes for two fields. So each name and word is
//! quoted only once, and rows are put together from those bytes.

use std::io::{self, Write};

use super::cells::{cells, escape_formula, push_number};
use crate::any_game::{GameRows, SHARED_COLUMNS};
use crate::{Numbered, Outcome, Seat};

/// Rows are passed on once they fill this many bytes.
const BUFFER: usize = 1 << 16;

pub struct PerGameTable {
    header: Vec<u8>,
    scenarios: Vec<Scenario>,
    /// For each of the game's own columns, its words as cells.
    words: Vec<Option<Vec<Vec<u8>>>>,
    /// Programs infer a column's type from its first rows, and would fail at the first `1|3` after
    /// many plain numbers. So the first winner is written `+1`, which they take for text, and which
    /// still parses as a number.
    needs_a_sign: bool,
}

/// The CSV cells of one scenario that are formatted once and used in many rows.
struct Scenario {
    /// The scenario's cell and a comma. Empty in a plain run.
    lead: Vec<u8>,
    names: Vec<String>,
    /// By starter, then by the seat that wins alone: the cells from `starter` to `winners`.
    of_sole_wins: Vec<Vec<u8>>,
}

impl PerGameTable {
    /// A table for rows with the same columns and players as `rows`.
    pub fn new(rows: &GameRows, has_rare_ties: bool) -> Self {
        let own: Vec<_> = rows.columns.iter().map(|column| escape_formula(&column.name)).collect();
        let names = rows.scenarios.first().map(|_| "scenario").into_iter().chain(SHARED_COLUMNS);
        let word_cells = |words: &Vec<String>| {
            words.iter().map(|word| cells([&*escape_formula(word)])).collect()
        };
        let scenario = |(place, players): (usize, &Vec<String>)| {
            Scenario::new(rows.scenarios.get(place), players)
        };
        let words = rows.columns.iter().map(|column| column.words.as_ref().map(word_cells));
        Self {
            header: cells(names.chain(own.iter().map(|name| &**name))),
            scenarios: rows.players.iter().enumerate().map(scenario).collect(),
            words: words.collect(),
            needs_a_sign: has_rare_ties,
        }
    }

    pub fn write_header(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&self.header[1..])?;
        writeln!(out)
    }

    pub fn write(&mut self, rows: &GameRows, out: &mut dyn Write) -> io::Result<()> {
        let mut text = Vec::with_capacity(2 * BUFFER);
        for ((number, scenario), outcome, cells) in rows.iter() {
            let scenario = &self.scenarios[scenario];
            if !scenario.lead.is_empty() {
                text.extend(&scenario.lead);
            }
            push_number(&mut text, number as i64);
            let winners = outcome.winners;
            let is_signed = !winners.is_empty() && std::mem::take(&mut self.needs_a_sign);
            match winners.first().filter(|_| winners.len() == 1) {
                Some(_) if is_signed => text.extend(scenario.of_winners(outcome, "+")),
                Some(seat) => text.extend(
                    &scenario.of_sole_wins
                        [outcome.starter.index() * scenario.names.len() + seat.index()],
                ),
                None => text.extend(scenario.of_winners(outcome, "")),
            }
            text.push(b',');
            push_number(&mut text, outcome.length.into());
            for (cell, words) in cells.zip(&self.words) {
                match (cell, words) {
                    (Some(word), Some(words)) => text.extend(&words[word as usize]),
                    _ => {
                        text.push(b',');
                        cell.inspect(|&number| push_number(&mut text, number));
                    }
                }
            }
            text.push(b'\n');
            if text.len() >= BUFFER {
                out.write_all(&text)?;
                text.clear();
            }
        }
        out.write_all(&text)
    }
}

impl Scenario {
    fn new(name: Option<&String>, players: &[String]) -> Self {
        let mut scenario = Self {
            lead: name
                .map_or(Vec::new(), |name| [&cells([&*escape_formula(name)])[1..], b","].concat()),
            names: players.iter().map(|name| escape_formula(name).into_owned()).collect(),
            of_sole_wins: Vec::new(),
        };
        let count = players.len();
        let alone = |index: usize| {
            Outcome::new(Numbered::at(index / count), crate::Set::of(Seat::at(index % count)), 0)
        };
        scenario.of_sole_wins =
            (0..count * count).map(|index| scenario.of_winners(&alone(index), "")).collect();
        scenario
    }

    fn of_winners(&self, outcome: &Outcome, sign: &str) -> Vec<u8> {
        let name = |seat: Seat| &*self.names[seat.player(outcome.starter, self.names.len())];
        let seats: Vec<_> = outcome.winners.iter().map(|seat| seat.number().to_string()).collect();
        let names: Vec<_> = outcome.winners.iter().map(name).collect();
        let seats = sign.to_owned() + &seats.join("|");
        cells([&*self.names[outcome.starter], &seats, &names.join("|")])
    }
}
