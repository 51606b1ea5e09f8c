//! One CSV row for each game.

use std::ops::Range;

use super::cells::inert;
use crate::games::{Builtin, Cell};
use crate::{Observer, Outcome, Tally, Tallying};

const IN_MEMORY: &str = "writing to memory does not fail";

pub fn header(game: &impl Builtin) -> Vec<u8> {
    let shared = ["number", "starter", "winner_seats", "winners", "length"].map(String::from);
    ([&shared[..], &game.columns()].concat().join(",") + "\n").into_bytes()
}

/// Plays some games on the reference engine, for both their tally and their rows.
pub fn play(game: &impl Builtin, seed: u64, games: Range<u64>) -> (Tally, Vec<u8>) {
    let rows = Rows {
        game,
        number: 0,
        names: game.players().iter().map(|name| inert(name).into_owned()).collect(),
        cells: vec![Cell::Empty; game.columns().len()],
        winners: Default::default(),
        csv: csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new()),
    };
    let mut both = (Tallying::new(game), rows);
    for number in games {
        game.replay(seed, number, &mut both);
    }
    (both.0.tally, both.1.csv.into_inner().expect(IN_MEMORY))
}

struct Rows<'g, G> {
    game: &'g G,
    number: u64,
    names: Vec<String>,
    cells: Vec<Cell>,
    /// The winners' seats and names, kept to save allocating them for each game.
    winners: (String, String),
    csv: csv::Writer<Vec<u8>>,
}

impl<G: Builtin> Observer<G::Event> for Rows<'_, G> {
    fn game_started(&mut self, number: u64) {
        self.number = number;
        self.cells.fill(Cell::Empty);
    }

    #[inline(always)]
    fn observe(&mut self, event: &G::Event) {
        self.game.record(event, &mut self.cells);
    }

    fn game_ended(&mut self, outcome: &Outcome) {
        use std::fmt::Write;
        let (seats, names) = &mut self.winners;
        seats.clear();
        names.clear();
        for seat in outcome.winners.iter() {
            let gap = if seats.is_empty() { "" } else { "|" };
            write!(seats, "{gap}{}", seat.number()).expect(IN_MEMORY);
            names.extend([gap, &self.names[seat.player(outcome.starter, self.names.len())]]);
        }
        let row =
            (self.number, &self.names[outcome.starter], seats, names, outcome.length, &self.cells);
        self.csv.serialize(row).expect(IN_MEMORY);
    }
}
