//! Cuts games into chunks, and puts the chunks' results back in order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use super::Pace;

/// For each worker: chunks queued or in play, and chunks handed out but not yet taken back.
/// The second bounds memory when one slow chunk holds up the rest.
const QUEUED: usize = 2;
const OUTSTANDING: usize = 8;

/// Some games of one scenario.
#[derive(Debug, Clone)]
pub struct Chunk {
    /// How many chunks were handed out before it.
    place: usize,
    pub scenario: usize,
    pub games: Range<u64>,
}

/// Hands out the same games for each of some scenarios. It starts no thread and reads no clock.
///
/// Results come out as the first games of every scenario in turn, then the next games of every
/// scenario, and so on, so what has come out never has a hole.
pub struct Schedule<T> {
    games: Range<u64>,
    scenarios: usize,
    pace: Pace,
    latest: Option<Chunk>,
    played: usize,
    taken: usize,
    waiting: BTreeMap<usize, (Chunk, T)>,
}

impl<T> Schedule<T> {
    pub fn new(games: Range<u64>, scenarios: usize, pace: Pace) -> Self {
        Self { games, scenarios, pace, latest: None, played: 0, taken: 0, waiting: BTreeMap::new() }
    }

    fn handed(&self) -> usize {
        self.latest.as_ref().map_or(0, |chunk| chunk.place + 1)
    }

    /// The next chunk to play. `None` if this many `workers` have enough to do, or no game is left.
    pub fn hand_out(&mut self, workers: usize) -> Option<Chunk> {
        let place = self.handed();
        if place - self.played >= QUEUED * workers || place - self.taken >= OUTSTANDING * workers {
            return None;
        }
        let chunk = match &self.latest {
            Some(latest) if latest.scenario + 1 < self.scenarios => {
                Chunk { place, scenario: latest.scenario + 1, games: latest.games.clone() }
            }
            latest => {
                let start = latest.as_ref().map_or(self.games.start, |chunk| chunk.games.end);
                let left = self.games.end - start;
                let fair = left / (2 * workers - 1).div_ceil(self.scenarios) as u64;
                Chunk { place, scenario: 0, games: start..start + self.pace.next(fair).min(left) }
            }
        };
        (!chunk.games.is_empty()).then(|| self.latest.insert(chunk).clone())
    }

    /// Whether a chunk that was handed out has yet to be taken.
    pub fn is_waiting(&self) -> bool {
        self.taken < self.handed()
    }

    /// Notes a chunk's result, and gives all those that are now next in order.
    pub fn finish(
        &mut self,
        chunk: Chunk,
        took: Duration,
        result: T,
    ) -> impl Iterator<Item = (Chunk, T)> {
        self.played += 1;
        self.pace.record(chunk.scenario, chunk.games.end - chunk.games.start, took);
        self.waiting.insert(chunk.place, (chunk, result));
        std::iter::from_fn(|| self.waiting.remove(&self.taken).inspect(|_| self.taken += 1))
    }
}
