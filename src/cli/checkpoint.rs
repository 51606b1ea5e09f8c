//! Checkpoints: saving a run from time to time while it plays.

use std::path::Path;
use std::time::{Duration, Instant};

use super::console::warn;
use super::output_flags::{Content, OutputFiles};
use crate::experiment::Run;
use crate::output::destination::Destination;

/// The first checkpoint comes early, so that a short run has one. The wait then doubles each time.
const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// However large the run, play gets at least this many times as long as saving it took.
const PLAY_PER_SAVE: u32 = 20;

/// The file to which a run is saved during play, and when it was last saved.
pub struct Checkpoint {
    file: Destination,
    is_beside: bool,
    wait: Duration,
    saved: Instant,
    has_warned: bool,
}

impl Checkpoint {
    /// Checkpoints go to the file of `--save`, or beside it if it holds another run. A pipe or a
    /// device gets no checkpoints.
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

    /// The checkpoint's file, unless that is the file of `--save`.
    pub fn file_beside(&self) -> Option<&Destination> {
        self.is_beside.then_some(&self.file)
    }
}
