//! The tracker of how often each option is offered and taken.

use std::ops::Range;
use std::sync::Arc;

use crate::any_game::{AnyGame, AnyTracker, Guest, Record, TrackerKind, tally_each};
use crate::{Measure, Result, Tally};

pub const OPTION_COUNTS: &str = "option counts";

pub fn kind() -> TrackerKind {
    let fit = |_: &dyn AnyGame| Ok(Arc::new(OptionCounts) as _);
    TrackerKind { name: OPTION_COUNTS.to_owned(), is_built_in: true, fit: Arc::new(fit) }
}

/// Its counts are marks, so it has no counters of its own.
struct OptionCounts;

impl AnyTracker for OptionCounts {
    fn counters(&self) -> usize {
        0
    }

    fn measures(&self) -> Vec<Measure> {
        Vec::new()
    }

    fn tally(&self, game: &dyn AnyGame, seed: u64, games: Range<u64>) -> Result<Tally> {
        tally_each(game, 0, games, |number, counters, marks| {
            let guest = Some(Guest::OptionCounter);
            game.replay(seed, number, &mut Record { guest, ..Record::counting(counters, marks) })
        })
    }
}
