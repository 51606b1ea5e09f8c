//! Keeping the tallies during play.

use std::path::Path;
use std::time::{Duration, Instant};

use super::console::warn;
use super::output_flags::{Content, OutputFiles};
use crate::experiment::Run;
use crate::output::destination::Destination;

/// Checkpoints start often, so that a short run has one, and then come ever more seldom.
const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// However large the tallies, play gets this many times as long as saving them took.
const PLAY_PER_SAVE: u32 = 20;

/// Where the tallies are kept during play.
pub struct Checkpoint {
    file: Destination,
    is_beside: bool,
    wait: Duration,
    saved: Instant,
    has_warned: bool,
}

impl Checkpoint {
    /// It is the file of `--save`, unless that holds another run: then it is one beside it.
    /// A pipe or a device gets the tallies once, at the end.
    pub fn new(files: &OutputFiles, resumed: Option<&Path>) -> Option<Self> {
        let saved = files.place_of(Content::Tallies)?;
        saved.real_path()?;
        let is_beside = saved.exists() && !resumed.is_some_and(|file| saved.is_the_file(file));
        let file = match is_beside {
            true => (1..).map(|number| saved.partial(number)).find(|file| !file.exists())?,
            false => saved.clone(),
        };
        Some(Self { file, is_beside, wait: FIRST_WAIT, saved: Instant::now(), has_warned: false })
    }

    pub fn save_if_due(&mut self, run: &Run) {
        if self.saved.elapsed() < self.wait {
            return;
        }
        let saving = Instant::now();
        if let Err(error) = self.file.write(|out| run.write(out))
            && !std::mem::replace(&mut self.has_warned, true)
        {
            warn(&format!("{error}; play goes on, and so do the tries to save it"));
        }
        self.wait = (self.wait * 2).min(LONGEST_WAIT).max(saving.elapsed() * PLAY_PER_SAVE);
        self.saved = Instant::now();
    }

    /// Its file, if that is not the one of `--save`.
    pub fn file_beside(&self) -> Option<&Destination> {
        self.is_beside.then_some(&self.file)
    }
}
