//! One game, written as it is played: in words, or as JSON Lines.

use std::io::{self, Write};

use serde::Serialize;

use crate::text::listed;
use crate::{Observer, Outcome, Seat};

/// An observer that tells a game in words.
pub trait Narrate<E>: Observer<E> {
    /// What it has written since this was last called.
    fn take_text(&mut self) -> String;
}

/// The narrator of a game that has none of its own.
pub struct EventLines<'g> {
    players: &'g [String],
    text: String,
}

impl<'g> EventLines<'g> {
    pub fn new(players: &'g [String]) -> Self {
        Self { players, text: String::new() }
    }
}

impl<E: Serialize> Observer<E> for EventLines<'_> {
    fn observe(&mut self, event: &E) {
        self.text += &json_line(event);
    }

    fn game_ended(&mut self, outcome: &Outcome) {
        let name = |seat: Seat| &self.players[seat.player(outcome.starter, self.players.len())];
        self.text += &match outcome.winners.is_empty() {
            true => "Nobody won.\n".to_owned(),
            false => format!("{} won.\n", listed(outcome.winners.iter().map(name), "and")),
        };
    }
}

impl<E: Serialize> Narrate<E> for EventLines<'_> {
    fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text)
    }
}

/// Text that is written while a game is played. After a failure to write, the rest is dropped.
pub struct Lines<'a> {
    out: &'a mut dyn Write,
    pub(crate) result: io::Result<()>,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(out: &'a mut dyn Write) -> Self {
        Self { out, result: Ok(()) }
    }

    /// Writes text as it is.
    pub fn write(&mut self, text: &str) {
        if self.result.is_ok() {
            self.result = self.out.write_all(text.as_bytes());
        }
    }

    /// Writes a value as a line of JSON.
    pub fn write_json(&mut self, value: &impl Serialize) {
        self.write(&json_line(value));
    }
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|why| why.to_string()) + "\n"
}
