//! One row for each turn.

use super::scoreboard::Standing;
use super::timeline_counters::TimelineCounters;
use super::{LoadedGame, Record, Scoreboard};
use crate::{Column, Numbered, Result, Seat, Table};

/// The turns of some games, in the scenarios of one run.
#[derive(Debug, Default)]
pub struct TurnRows {
    /// The names of the scenarios. A plain run has none.
    scenarios: Vec<String>,
    /// The largest number of players in any scenario.
    players: usize,
    has_cash: bool,
    has_a_board: bool,
    turns: Vec<Turn>,
    standings: Vec<Standing>,
}

#[derive(Debug)]
struct Turn {
    scenario: u32,
    number: u64,
    turn: usize,
    round: usize,
    seat: Seat,
    /// Where this turn's standings, one for each seat, are in `TurnRows::standings`.
    standings: std::ops::Range<usize>,
}

impl TurnRows {
    pub fn new(scenarios: Vec<String>) -> Self {
        Self { scenarios, ..Self::default() }
    }

    /// Makes room for the columns of a game, and gives a scoreboard for [`add`](Self::add).
    pub fn admit(&mut self, game: &LoadedGame) -> Result<Scoreboard> {
        let timeline = TimelineCounters::new(game.course(), game.players().len())?;
        self.players = self.players.max(game.players().len());
        self.has_cash |= timeline.course.currency.is_some();
        self.has_a_board |= !game.tiles().is_empty();
        Ok(timeline.scoreboard())
    }

    /// Adds the turns of one game, as those of a scenario.
    pub fn add(
        &mut self,
        scenario: u32,
        game: &LoadedGame,
        board: &mut Scoreboard,
        seed: u64,
        number: u64,
    ) -> Result<()> {
        board.clear();
        board.turns = Some(Default::default());
        game.replay(seed, number, &mut Record { board: Some(board), ..Record::default() })?;
        board.end_turn();
        let (turns, standings) = board.turns.take().unwrap_or_default();
        let players = game.players().len();
        for (index, (round, seat)) in turns.into_iter().enumerate() {
            let first = self.standings.len() + index * players;
            let standings = first..first + players;
            self.turns.push(Turn { scenario, number, turn: index + 1, round, seat, standings });
        }
        self.standings.extend(standings);
        Ok(())
    }

    pub fn rows(&self) -> usize {
        self.turns.len()
    }

    /// Removes the rows so far, and gives them as a table.
    pub fn take(&mut self) -> Table {
        let column = |name: &str, cell: &dyn Fn(&Turn, &[Standing]) -> Option<i64>| {
            let cells = self.turns.iter().map(|it| cell(it, &self.standings[it.standings.clone()]));
            (name.to_owned(), Column::Integers(cells.collect()))
        };
        let by_seat = |name: &str, figure: fn(Standing) -> i64| {
            let of = |seat: Seat| {
                let cell = |_: &Turn, all: &[Standing]| all.get(seat.index()).copied().map(figure);
                column(&format!("{name}_seat_{}", seat.number()), &cell)
            };
            Seat::all(self.players).map(of).collect::<Vec<_>>()
        };
        let mut columns = Vec::new();
        if !self.scenarios.is_empty() {
            let picks = self.turns.iter().map(|it| Some(it.scenario));
            columns.push(("scenario".to_owned(), Column::of_words(self.scenarios.clone(), picks)));
        }
        columns.extend([
            column("number", &|it, _| Some(it.number as i64)),
            column("turn", &|it, _| Some(it.turn as i64)),
            column("round", &|it, _| Some(it.round as i64)),
            column("seat", &|it, _| Some(it.seat.number().into())),
        ]);
        if self.has_a_board {
            columns.push(column("space", &|it, all| Some(all[it.seat].at as i64)));
        }
        if self.has_cash {
            columns.extend(by_seat("cash", |it| it.cash));
        }
        columns.extend(by_seat("worth", Standing::worth));
        self.turns.clear();
        self.standings.clear();
        Table::new(columns)
    }
}
