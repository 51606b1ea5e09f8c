//! How many games to hand a thread at a time.

use std::time::Duration;

/// Long enough that handing out work costs nothing, short enough that Ctrl-C feels instant.
const CHUNK_SECONDS: f64 = 0.03;

/// Towards the end chunks shrink, so that the threads finish together, but not below this.
const LAST_CHUNK_SECONDS: f64 = 0.002;

/// A few quick games say little about the next, so chunks grow by at most this factor.
const GROWTH: u64 = 8;

/// Among more scenarios than this, some chunk is always slow by chance, or because its game had to be
/// loaded. So the middle one sets the pace, and not the slowest.
const MANY_SCENARIOS: usize = 64;

/// Sizes chunks. A game may take nanoseconds or milliseconds, so the clock usually decides.
#[derive(Debug, Clone)]
pub enum Pace {
    Fixed(u64),
    Timed {
        most: u64,
        /// The games and seconds of each scenario's latest chunk.
        latest: Vec<(u64, f64)>,
    },
}

impl Pace {
    pub fn timed() -> Self {
        Self::timed_up_to(1 << 22)
    }

    pub fn timed_up_to(most: u64) -> Self {
        Self::Timed { most, latest: Vec::new() }
    }

    pub(super) fn record(&mut self, scenario: usize, games: u64, took: Duration) {
        if let Self::Timed { latest, .. } = self {
            latest.resize(latest.len().max(scenario + 1), (1, 0.0));
            latest[scenario] = (games, took.as_secs_f64());
        }
    }

    /// The size of every scenario's next chunk. A size of `fair` would keep all threads busy until
    /// the last game.
    pub(super) fn next(&self, fair: u64) -> u64 {
        match self {
            Self::Fixed(games) => *games,
            Self::Timed { most, latest } => {
                let size = |&(games, seconds): &(u64, f64)| {
                    let games_in = |time: f64| (games as f64 * time / seconds) as u64;
                    let wanted = fair.clamp(games_in(LAST_CHUNK_SECONDS), games_in(CHUNK_SECONDS));
                    wanted.min(games * GROWTH)
                };
                let mut sizes: Vec<u64> = latest.iter().map(size).collect();
                sizes.sort_unstable();
                let place = if sizes.len() > MANY_SCENARIOS { sizes.len() / 2 } else { 0 };
                sizes.get(place).map_or(1, |&it| it.clamp(1, *most))
            }
        }
    }
}
