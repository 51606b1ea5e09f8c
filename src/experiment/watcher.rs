//! Following an experiment while it plays.

use super::Run;
use crate::any_game::GameRows;
use crate::bots::Bot;
use crate::{Result, Table};

/// How far play has come, over all scenarios.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The games played. The count starts again when a search ends.
    pub played: u64,
    /// About how many there will be, if that is known yet.
    pub expected: Option<u64>,
    /// Whether they are the games of a search, which come before those of the results.
    pub is_searching: bool,
    /// Whether they are games that bots play to learn, which have a count of their own.
    pub is_learning: bool,
}

/// Follows an experiment's play, on the thread that started it. An error ends the experiment.
///
/// A closure that takes a [`Progress`] is a watcher.
pub trait Watcher {
    /// More games have been played. It is called about thirty times a second for each thread.
    fn progress(&mut self, _progress: Progress) {}

    /// The bot `learned` has learned some more.
    fn learned(&mut self, _bot: &Bot) {}

    /// The settings have been checked, and play is about to begin.
    fn began(&mut self, _run: &Run) -> Result<()> {
        Ok(())
    }

    /// Every scenario has played the same games, so the run may be saved.
    fn in_step(&mut self, _run: &Run) -> Result<()> {
        Ok(())
    }

    /// Play has failed, and the experiment is about to end with that error. These are the games so far.
    fn failed(&mut self, _run: &Run) {}

    /// Whether to call [`rows`](Self::rows).
    fn wants_rows(&self) -> bool {
        false
    }

    /// The next games, in order.
    fn rows(&mut self, _rows: &GameRows) -> Result<()> {
        Ok(())
    }

    /// Whether to call [`turns`](Self::turns). Each game is then played once more, on this thread.
    fn wants_turns(&self) -> bool {
        false
    }

    /// A row for each turn of the next games, in order.
    fn turns(&mut self, _rows: Table) -> Result<()> {
        Ok(())
    }

    /// The kinds to call [`events`](Self::events) with, if any; an empty list stands for them all.
    /// Each game is then played once more, on this thread.
    fn wants_events(&self) -> Option<Vec<String>> {
        None
    }

    /// A row for each such event of the next games, in order.
    fn events(&mut self, _rows: Table) -> Result<()> {
        Ok(())
    }
}

/// Whether it wants any table that is made from single games.
pub fn wants_single_games(watcher: &dyn Watcher) -> bool {
    watcher.wants_rows() || watcher.wants_turns() || watcher.wants_events().is_some()
}

impl<F: FnMut(Progress)> Watcher for F {
    fn progress(&mut self, progress: Progress) {
        self(progress);
    }
}
