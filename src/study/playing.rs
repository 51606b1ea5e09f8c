//! Playing a study's games.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::ThreadPool;

use super::{Design, Findings, Study};
use crate::games::LoadedGame;
use crate::runner::{Pace, Schedule};
use crate::{Merge, Result, Tally};

/// Per-game rows wait in memory for their turn, so their chunks stay small.
const MOST_ROWS_IN_A_CHUNK: u64 = 4096;

/// The threads that play, and the flag that stops them.
pub struct Crew<'a> {
    pub pool: ThreadPool,
    pub stop: &'a AtomicBool,
}

impl Crew<'_> {
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub fn schedule(&self, games: Range<u64>, scenarios: usize, pace: Pace) -> Schedule<'_> {
        Schedule { pool: &self.pool, stop: self.stop, games, scenarios, pace }
    }
}

/// Is kept up to date while a study plays.
pub trait Watcher {
    fn wants_rows(&self) -> bool;

    /// Some more games of one scenario have been played, with their rows if those are wanted.
    fn played(&mut self, games: u64, rows: &[u8]) -> Result<()>;

    /// Every scenario has played exactly the games `played`.
    fn in_step(&mut self, study: Snapshot<'_>) -> Result<()>;

    /// About this many games will have been played in the end, over all scenarios.
    fn expect(&mut self, games: u64);
}

/// A study at one moment.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub design: &'a Design,
    pub seed: u64,
    pub goal: super::Goal,
    pub played: &'a Range<u64>,
    pub tallies: &'a [Tally],
}

impl Study {
    pub fn snapshot(&self) -> Snapshot<'_> {
        let Self { design, seed, goal, played, tallies } = self;
        Snapshot { design, seed: *seed, goal: *goal, played, tallies }
    }

    /// Plays until the goal is reached or the crew is stopped.
    pub fn play(&mut self, crew: &Crew<'_>, watcher: &mut impl Watcher) -> Result<()> {
        let (start, scenarios) = (self.played.end, self.design.scenarios.len() as u64);
        while self.played.end < self.goal.range().end && !crew.is_stopped() {
            let next_stop = self.goal.next_stop(self.played.end);
            let mut expected = next_stop;
            if let Some(precision) =
                self.goal.precision.filter(|_| self.goal.looks_at(self.played.end))
            {
                let margin = Findings::new(self).widest_margin();
                if margin <= precision {
                    break;
                }
                let needed = self.games() as f64 * (margin / precision).powi(2);
                expected = self.goal.next_stop(needed as u64).max(next_stop);
            }
            watcher.expect((expected - start).saturating_mul(scenarios));
            self.play_until(next_stop, crew, watcher)?;
        }
        Ok(())
    }

    fn play_until(&mut self, end: u64, crew: &Crew<'_>, watcher: &mut impl Watcher) -> Result<()> {
        let Self { design, seed, goal, played, tallies } = self;
        let with_rows = watcher.wants_rows();
        let pace = if with_rows { Pace::timed_up_to(MOST_ROWS_IN_A_CHUNK) } else { Pace::timed() };
        let play = |game: &LoadedGame, games| match with_rows {
            true => game.play_range_with_rows(*seed, games),
            false => (game.play_range(*seed, games), Vec::new()),
        };
        // A chunk counts only once every scenario has played it, so a stop leaves them level.
        let mut round = Vec::new();
        crew.schedule(played.end..end, tallies.len(), pace).run(
            |scenario, games| play(&design.scenarios[scenario].game, games),
            |chunk, (tally, rows)| {
                watcher.played(chunk.games.end - chunk.games.start, &rows)?;
                round.push(tally);
                if round.len() < tallies.len() {
                    return Ok(());
                }
                tallies.iter_mut().zip(round.drain(..)).for_each(|(sum, more)| sum.merge(more));
                played.end = chunk.games.end;
                watcher.in_step(Snapshot { design, seed: *seed, goal: *goal, played, tallies })
            },
        )
    }
}
