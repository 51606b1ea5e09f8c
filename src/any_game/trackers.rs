//! Trackers of any type behind one interface, so that an experiment can take them.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::AnyGame;
use super::timeline_counters::TimelineCounters;
use crate::error::refuse;
use crate::text::excerpt;
use crate::{Measure, Result, Tally};

pub const TIMELINE: &str = "timeline";

/// A tracker that has been made for one particular game.
pub trait AnyTracker: Send + Sync {
    fn counters(&self) -> usize;

    fn measures(&self) -> Vec<Measure>;

    /// The game's tally, with this tracker's counters after its own.
    fn tally(&self, game: &dyn AnyGame, seed: u64, games: Range<u64>) -> Result<Tally>;
}

type MakeTracker = dyn Fn(&dyn AnyGame) -> Result<Arc<dyn AnyTracker>> + Send + Sync;

/// A way to make a tracker for the game of each scenario.
#[derive(Clone)]
pub struct TrackerKind {
    pub name: String,
    /// Whether every program that opens a saved run has it.
    pub is_built_in: bool,
    pub fit: Arc<MakeTracker>,
}

impl TrackerKind {
    pub fn timeline() -> Self {
        let fit = |game: &dyn AnyGame| {
            Ok(Arc::new(TimelineCounters::new(game.course(), game.players().len())?) as _)
        };
        Self { name: TIMELINE.to_owned(), is_built_in: true, fit: Arc::new(fit) }
    }
}

impl AnyTracker for TimelineCounters {
    fn counters(&self) -> usize {
        self.counters()
    }

    fn measures(&self) -> Vec<Measure> {
        self.measures()
    }

    fn tally(&self, game: &dyn AnyGame, seed: u64, games: Range<u64>) -> Result<Tally> {
        game.tally_with_timeline(seed, games)
    }
}

/// What a saved run keeps of a user's tracker: enough to give its rows, but not to count more.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SavedTracker {
    pub name: String,
    pub counters: u32,
    pub measures: Vec<Measure>,
}

impl SavedTracker {
    /// Whether the tracker fits a tally with this many counters. One from a file might not.
    pub fn is_valid(&self, counters: usize) -> bool {
        let own = self.counters as usize;
        own <= counters && self.measures.iter().all(|measure| measure.is_within(own))
    }
}

impl AnyTracker for SavedTracker {
    fn counters(&self) -> usize {
        self.counters as usize
    }

    fn measures(&self) -> Vec<Measure> {
        self.measures.clone()
    }

    fn tally(&self, _game: &dyn AnyGame, _seed: u64, _games: Range<u64>) -> Result<Tally> {
        refuse!("the run needs the tracker {}, which is not at hand", excerpt(&self.name))
    }
}
