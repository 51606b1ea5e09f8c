//! What goes on while games are played: the bar, per-game rows and checkpoints.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::progress;
use crate::Result;
use crate::output::destination::{Destination, Draft};
use crate::study::{Snapshot, Watcher};

/// Checkpoints start often, so that a short run has one, and then come ever more seldom.
const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// However large the tallies, play gets this many times as long as saving them took.
const PLAY_PER_SAVE: u32 = 20;

pub struct Watch<'a> {
    bar: &'a ProgressBar,
    pub rows: Option<Draft>,
    checkpoint: Option<Destination>,
    wait: Duration,
    saved: Instant,
}

impl<'a> Watch<'a> {
    pub fn new(bar: &'a ProgressBar, rows: Option<Draft>, checkpoint: Option<Destination>) -> Self {
        progress::aim(bar);
        Self { bar, rows, checkpoint, wait: FIRST_WAIT, saved: Instant::now() }
    }
}

impl Watcher for Watch<'_> {
    fn wants_rows(&self) -> bool {
        self.rows.is_some()
    }

    fn played(&mut self, games: u64, rows: &[u8]) -> Result<()> {
        self.bar.inc(games);
        self.rows.as_mut().map_or(Ok(()), |draft| draft.write(|out| out.write_all(rows)))
    }

    fn in_step(&mut self, study: Snapshot<'_>) -> Result<()> {
        if let Some(file) = self.checkpoint.as_ref().filter(|_| self.saved.elapsed() >= self.wait) {
            let saving = Instant::now();
            file.draft(|out| study.save(out))?.publish()?;
            self.wait = (self.wait * 2).min(LONGEST_WAIT).max(saving.elapsed() * PLAY_PER_SAVE);
            self.saved = Instant::now();
        }
        Ok(())
    }

    fn expect(&mut self, games: u64) {
        self.bar.set_length(games);
    }
}
