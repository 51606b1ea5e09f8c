//! Rows for games, turns or events, kept in memory.

use std::ops::Range;

use super::{Experiment, Progress, Run, Watcher};
use crate::any_game::{GameRows, SHARED_COLUMNS};
use crate::error::refuse;
use crate::text::grouped;
use crate::{Result, Table};

/// This many cells take about 2 GB.
const MAX_CELLS: u64 = 250_000_000;

/// Whether there is a row for each game, turn or event.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Each {
    /// Each game of each scenario.
    Game,
    /// Each turn of each game.
    Turn,
    /// Each event of these kinds, or of every kind if none is named.
    Event(Vec<String>),
}

impl Experiment {
    /// Plays, and gives a row for each game. They may have 250 million cells; a [`Watcher`] can
    /// stream any number.
    pub fn per_game(&self) -> Result<Table> {
        self.collected(Each::Game)
    }

    /// Like [`per_game`](Self::per_game), with a row for each turn.
    pub fn per_turn(&self) -> Result<Table> {
        self.collected(Each::Turn)
    }

    /// Like [`per_game`](Self::per_game), with a row for each event of these kinds, or of every kind
    /// if none is named.
    ///
    /// ```
    /// use simulate::experiment::Experiment;
    /// use simulate::{Settings, catalogue};
    ///
    /// let experiment = Experiment::new(catalogue::game("classic")?, Settings::new()).games(10);
    /// let table = experiment.events(&["jailed"])?;
    /// assert!(table.columns().map(|(name, _)| name).eq(["number", "turn", "event", "seat"]));
    /// # Ok::<(), simulate::Error>(())
    /// ```
    pub fn events(&self, kinds: &[&str]) -> Result<Table> {
        self.collected(Each::Event(kinds.iter().map(ToString::to_string).collect()))
    }

    fn collected(&self, each: Each) -> Result<Table> {
        let mut table = Table::default();
        self.rows_in_parts(each, |_| {}, |part| table.append(part))?;
        Ok(table)
    }

    /// Plays, and passes the rows to `take` in parts, for a caller that stores them itself.
    pub fn rows_in_parts(
        &self,
        each: Each,
        progress: impl FnMut(Progress),
        take: impl FnMut(Table),
    ) -> Result<Run> {
        self.play(&mut Collector { each, rows: 0, progress, take })
    }
}

/// The watcher that hands tables of rows, and progress, to a caller's functions.
struct Collector<P, T> {
    each: Each,
    rows: u64,
    progress: P,
    take: T,
}

impl<P: FnMut(Progress), T: FnMut(Table)> Watcher for Collector<P, T> {
    fn progress(&mut self, progress: Progress) {
        (self.progress)(progress);
    }

    fn began(&mut self, run: &Run) -> Result<()> {
        let Run { plan, seed, .. } = run;
        match &self.each {
            Each::Turn => check_room_by_sample(run, |games, take| plan.turns(*seed, games, take)),
            Each::Event(kinds) => {
                check_room_by_sample(run, |games, take| plan.events(kinds, *seed, games, take))
            }
            Each::Game => {
                let rows = games_asked(run).saturating_mul(plan.scenarios.len() as u64);
                check_room(rows, SHARED_COLUMNS.len() + plan.no_rows().columns.len())
            }
        }
    }

    fn wants_rows(&self) -> bool {
        self.each == Each::Game
    }

    fn rows(&mut self, rows: &GameRows) -> Result<()> {
        self.turns(rows.table())
    }

    fn wants_turns(&self) -> bool {
        self.each == Each::Turn
    }

    fn turns(&mut self, rows: Table) -> Result<()> {
        self.rows += rows.rows() as u64;
        check_room(self.rows, rows.columns().count())?;
        (self.take)(rows);
        Ok(())
    }

    fn wants_events(&self) -> Option<Vec<String>> {
        if let Each::Event(kinds) = &self.each { Some(kinds.clone()) } else { None }
    }

    fn events(&mut self, rows: Table) -> Result<()> {
        self.turns(rows)
    }
}

/// None if a precision is to decide.
fn games_asked(Run { goal, .. }: &Run) -> u64 {
    if goal.precision.is_some() { 0 } else { goal.range().end - goal.range().start }
}

/// The rows that `play` gives for the first games tell about how many there will be.
fn check_room_by_sample(
    run: &Run,
    play: impl FnOnce(Range<u64>, &mut dyn FnMut(Table) -> Result<()>) -> Result<()>,
) -> Result<()> {
    let asked = games_asked(run);
    let (sample, mut rows, mut columns) = (asked.min(20), 0, 1);
    play(0..sample, &mut |part| {
        (rows, columns) = (rows + part.rows() as u64, part.columns().count());
        Ok(())
    })?;
    check_room(asked.saturating_mul(rows) / sample.max(1), columns)
}

fn check_room(rows: u64, columns: usize) -> Result<()> {
    let most = MAX_CELLS / columns as u64;
    if rows > most {
        refuse!(
            "at most {} rows of this game are held in memory; ask for fewer games",
            grouped(most)
        );
    }
    Ok(())
}
